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

-tricks_and_scoring =
    Ace 11, ten 10, king 4, ober 3, unter 2, nine 0: that is their order too. A trump beats any other suit.
    You must follow suit, or else trump, and beat the trick if you can. On lead, a king and ober of one suit score 20, or 40 in trumps.
    Each winner gets 3 game points if the losers took no trick, 2 if they have under 33, and otherwise 1. A snapszer is worth 6, and each double makes it twice as much.
title_snapszer-3 = Snapszer for three
how_to_play_snapszer-3 =
    The caller names trumps, and plays alone against the other two for 66 points in tricks.
    { -tricks_and_scoring }
title_snapszer-4 = Snapszer for four
how_to_play_snapszer-4 =
    The caller names a card: its suit is trumps, and its holder is their secret partner. They play the others for 66 points in tricks, but nobody goes out until that card is played.
    { -tricks_and_scoring }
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
