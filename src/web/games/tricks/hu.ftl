# Hungarian. Written by a language model, and not yet read by a native speaker.

suit_hearts = piros
suit_bells = tök
suit_leaves = zöld
suit_acorns = makk
first_to = { $match_points } pontig
points_of_66 = { $points } a 66-ból
tricks = { $count } ütés
the_trick = Az ütés
took_it = { $name } vitte
deal = { $deal }. osztás
deal_won = { $name } { $game_points } pontot kap.
ended_on_points = Az nyer, aki előbb elér { $match_points } pontot.
status_play = Te jössz: játssz ki egy lapot
status_pass = Te jössz: passz vagy bemondás
move_play = Kijátszás: { $card }
move_marriage = Bemondás és hívás: { $card }
move_pass = Passz
move_snapszer = Snapszer bemondása
passed = { $name } passzolt
snapszer_declared = { $name } snapszert mondott be
marriage_announced = { $name } bemondott: { $suit } { $points }
card_played = { $name } kijátszotta: { $card }
guide_marriage = Az azonos színű király és felső 20-at ér, aduban 40-et. Koppints a kiemelt lapra, aztán mondd be.
