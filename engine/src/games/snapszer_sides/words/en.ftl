# English, in Fluent (https://projectfluent.org).

## Refusals, by code. An attribute is one case of its code, and each variable is one of its `params`.

unknown_suit = There is no suit “{ $text }”: use one of { $valid }.
must_call = You are the caller: make your call first.
cannot_call = The call has been made already.
must_pass_or_declare =
    .sides = The declarations are not over: pass or declare.
cannot_pass =
    .sides = The declarations are over: play a card.
cannot_throw_in = Only the caller may throw the deal in, when first asked.
cannot_declare =
    .sides = Snapszer is declared once, by the caller's side, and by each of its members only when first asked.
cannot_double = The sides double by turns during the declarations, the defenders first, up to { $max_doubles } times in all.
must_head =
    .sides = You must beat the cards in the trick: play one of { $playable }.

## The games, their presets and their options. Each has a label and an `about`.

about_snapszer-3 = Hungarian tricks for three: the caller names trumps, and plays alone against the other two.
about_snapszer-4 = Hungarian tricks for four: the caller names a card, and whoever holds it is a secret partner.
preset_snapszer-3_hungarian = Hungarian
    .about = With snapszer, doubles and throwing in.
preset_snapszer-4_hungarian = { preset_snapszer-3_hungarian }
    .about = { preset_snapszer-3_hungarian.about }
option_snapszer-3_max_doubles = Most doubles
    .about = How often the value of a deal may be doubled: kontra, rekontra and so on.
option_snapszer-4_max_doubles = { option_snapszer-3_max_doubles }
    .about = { option_snapszer-3_max_doubles.about }
option_snapszer-3_match_points = Points to win
    .about = The game points that win the match.
option_snapszer-4_match_points = { option_snapszer-3_match_points }
    .about = { option_snapszer-3_match_points.about }
