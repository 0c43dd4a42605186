# English, in Fluent (https://projectfluent.org).

## Refusals, by code. An attribute is one case of its code, and each variable is one of its `params`.

cannot_close =
    .talon = Closing needs the lead and an open talon, and is barred against a snapszer.
must_pass_or_declare = As dealer, first pass or declare snapszer.
must_follow_suit = You must follow suit: play one of { $playable }.
must_trump = You must trump: play one of { $playable }.
must_head = You must beat the lead: play one of { $playable }.
cannot_pass = Only the dealer passes, when asked about snapszer: play a card.
cannot_declare = Snapszer is declared once, before the first lead, and only where the option is on.
cannot_marry = A marriage needs the lead, and the king and ober of a suit, one of which you lead.
cannot_exchange = The exchange needs the lead, the { $card }, and an open talon with { $min_talon } or more cards face down.
cannot_lay_down = Laying down needs the lead, and a talon that is closed or used up.
cannot_claim = You need 66 points to go out, and have { $points }.

## The game, its presets and its options. Each has a label, an `about`, and a label for each choice.

title_snapszer = Snapszer
how_to_play_snapszer =
    Win tricks to reach 66 points. That earns game points, and enough of those win the match.
    Ace 11, ten 10, king 4, ober 3, unter 2: that is their order too. A trump beats any other suit.
    While cards are drawn from the talon, you may play anything. After that you must follow suit, or else trump.
    On lead, a king and ober of one suit score 20, or 40 in trumps, and the unter of trumps can be swapped for the trump card.
    A deal pays 3 game points if the loser took no trick, 2 if they have under 33, and otherwise 1.
    Closing the talon, declaring snapszer (worth 6) and laying down are bets: if one fails, the other player gains.
about_snapszer = Hungarian tricks for two: be the first to reach 66.
preset_snapszer_hungarian = Hungarian
    .about = With the snapszer declaration; whoever closes must take every trick.
preset_snapszer_friendly = Friendly
    .about = As Hungarian, but whoever closes may lose tricks on the way to 66.
preset_snapszer_classic = Classic
    .about = As most rule books give it: as Friendly, and the lead must be beaten if it can be.
preset_snapszer_schnapsen = Schnapsen
    .about = The Austrian game: no declaration, and the lead must be beaten if it can be.
option_snapszer_snapszer = Snapszer
    .about = Before the first lead, a player may undertake to reach 66 without losing a trick.
option_snapszer_closer_takes_all = The closer takes all
    .about = One lost trick fails a close.
option_snapszer_failed_close = A failed close costs
    .about = What the other player gets when a close fails.
    .stake = The stake
    .at_least_two = At least 2
    .one = Always 1
option_snapszer_must_head = Must beat the lead
    .about = Once following suit is compulsory, so is beating the lead.
option_snapszer_exchange_min_talon = Talon for the exchange
    .about = The face-down cards that must be left for the trump card to be exchanged.
option_snapszer_auto_claim = Go out automatically
    .about = The deal ends as soon as a player has 66.
option_snapszer_match_points = Points to win
    .about = The game points that win the match.
