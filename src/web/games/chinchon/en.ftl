# The page’s words for Chinchón.

out_at = Out at { $out_at }
out = out
loose_points = loose: { $points }
reentries =
    { $count ->
        [one] 1 re-entry
       *[other] { $count } re-entries
    }
stock = Stock · { $count }
discards = Discards
closes = ends the round
status_draw = Your turn: draw a card
status_discard = Your turn: discard a card
status_reenter = Your turn: come back?
move_stock = Draw from the stock
move_discard_pile = Take the discard
move_discard = Discard { $card }
move_close_with = Close with { $card }
move_chinchon = Chinchón!
move_reenter = Come back on { $score }
move_stay_out = Stay out
ask_stay_out = You are out of this match for good.
round_started = Round { $round } began
drew_unseen = { $name } drew from the stock
drew_stock = { $name } drew the { $card }
drew_discard = { $name } took the { $card }
card_discarded = { $name } discarded the { $card }
stock_reshuffled = The discards were shuffled into a new stock
eliminated = { $name } is out of the match
reentered = { $name } came back on { $score }
stayed_out = { $name } stayed out
round = Round { $round }
round_closed = { $name } closed the round.
round_chinchon = { $name } made a Chinchón: a run of seven!
why_loose = Pays for the loose cards.
why_laid_off = Pays only for loose cards: the dotted ones were laid off on the closer's melds.
why_nothing = No loose card, so nothing to pay.
why_clean = Closed with no loose card: a bonus of { $points }.
why_wild_run = A run of seven with a wild card: a bonus of { $points }.
why_chinchon = A Chinchón takes { $points } off the total.
why_reset = A Chinchón wipes out any total above 0.
why_wins_match = A Chinchón wins the match.
why_full_hand = Against a Chinchón all seven cards count, melded or not.
why_out = Has reached { $out_at }, and is out.
why_no_reentry = A re-entry needs two players who are still in.
ended_by_chinchon = A Chinchón wins the match at once.
ended_last_in = Everyone else is out.
ended_all_out = All who were left reached { $out_at }, so the lowest total wins.
ended_by_rounds = Round { $max_rounds } was the last, so the lowest total wins.
ended_on_a_tie = A tie goes to the first in order of play, from the player who closed.
guide_draw_stock = Collect melds: three of a rank, or three in a row of one suit. The discard is little help, so draw an unseen card.
guide_draw_discard = Collect melds: three of a rank, or three in a row of one suit. This discard helps your hand, so take it.
guide_discard = Now throw a card. Underlined ones are in melds, and the rest count against you. With few enough left, you can close.
guide_close_round = You can end the round: tap a card marked ★, then close with it. Everyone pays for their loose cards.
guide_chinchon = Your seven cards are one run: a Chinchón, the best way to close a round.
guide_reenter = You have reached the limit, but may come back on the highest score that is still in.
