# The page’s words for two-handed Snapszer.

closed = closed
cards_left = { $count } left
last_trick = Last trick
move_close = Close the talon
move_exchange = Exchange the trump
move_lay_down = Lay down
move_claim = Claim 66
ask_snapszer = You must reach 66 without losing a trick. It is worth 6 game points: yours if you do, theirs if not.
ask_close = No more cards are drawn, and you must reach 66. Game points: { $stake } to you if you do, { $failed_stake } to them if not.
ask_close_all = One lost trick fails it.
ask_lay_down = You claim every remaining trick. If even one could be lost, all of them go to the other player.
deal_started = Deal { $deal } began
trump_exchanged = { $name } exchanged for the { $took }
talon_closed = { $name } closed the talon
trick_won = { $name } took the trick: { $points } points
laid_down = { $name } laid down, and takes the rest
laid_down_wrongly = { $name } laid down wrongly, and loses the rest
won_sixty_six = { $name } reached 66.
won_last_trick = { $name } took the last trick.
won_close_made = { $name } closed the talon, and reached 66.
won_close_failed =
    { $loser } closed the talon, but { $failure ->
        [trick] lost a trick, when every one had to be won.
        [outrun] { $name } reached 66 first.
       *[short] ended on { $reached }, short of 66.
    }
won_snapszer_made = { $name } reached 66 without losing a trick.
won_snapszer_failed =
    { $loser } declared snapszer, but { $failure ->
        [trick] lost a trick.
       *[short] ended on { $reached }, short of 66.
    }
paid_no_trick = That pays 3, as { $other } had taken no trick{ $when }.
paid_under_33 = That pays 2, as { $other } had under 33{ $when }.
paid_at_least_33 = That pays 1, as { $other } had 33 or more{ $when }.
at_the_close = { " " }at the close
paid_failed_close_minimum = A failed close pays at least 2.
paid_failed_close_fixed = A failed close pays 1.
paid_last_trick = That pays 1, as 66 did not settle it.
paid_snapszer = A snapszer pays 6.
guide_pass = You deal, so you are asked about snapszer: a bet that you reach 66 without losing a trick. With most hands, pass.
guide_snapszer = Your hand is strong enough for snapszer: a bet of 6 that you reach 66 without losing a trick.
guide_lead = Lead any card. The higher card of that suit wins, unless a trump ({ $suit }) is played. You need 66 points in tricks.
guide_answer = Any card may answer. A higher one of that suit, or a trump ({ $suit }), takes the trick. An ace is worth 11, and a ten 10.
guide_exchange = You hold the unter of trumps: swap it for the better trump under the talon.
guide_endgame = No more cards are drawn. Now you must follow suit, or else play a trump.
guide_close = Closing the talon stops the drawing, and suit must be followed. It is a bet that your cards make 66.
guide_lay_down = Laying down claims all the tricks that are left, without playing them out.
guide_claim = You have 66 points. Claim them to win the deal.
