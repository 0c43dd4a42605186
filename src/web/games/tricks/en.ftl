# The page’s words that the games of tricks share.

suit_hearts = hearts
suit_bells = bells
suit_leaves = leaves
suit_acorns = acorns
first_to = First to { $match_points }
points_of_66 = { $points } of 66
tricks =
    { $count ->
        [one] 1 trick
       *[other] { $count } tricks
    }
the_trick = The trick
took_it = { $name } took it
deal = Deal { $deal }
deal_won =
    { $game_points ->
        [one] 1 game point to { $name }.
       *[other] { $game_points } game points to { $name }.
    }
ended_on_points =
    { $match_points ->
        [one] The first game point wins the match.
       *[other] The first to { $match_points } game points wins the match.
    }
status_play = Your turn: play a card
status_pass = Your turn: pass, or declare
move_play = Play { $card }
move_marriage = Announce and lead { $card }
move_pass = Pass
move_snapszer = Declare snapszer
passed = { $name } passed
snapszer_declared = { $name } declared snapszer
marriage_announced = { $name } announced { $points } in { $suit }
card_played = { $name } played the { $card }
guide_marriage = A king and ober of one suit score 20, or 40 in trumps. Tap the lit card, then announce.
