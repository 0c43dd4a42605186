# Spanish. Written by a language model, and not yet read by a native speaker.

suit_hearts = corazones
suit_bells = cascabeles
suit_leaves = hojas
suit_acorns = bellotas
first_to = A { $match_points } puntos
points_of_66 = { $points } de 66
tricks =
    { $count ->
        [one] 1 baza
       *[other] { $count } bazas
    }
the_trick = La baza
took_it = Para { $name }
deal = Mano { $deal }
deal_won =
    { $game_points ->
        [one] 1 punto de partida para { $name }.
       *[other] { $game_points } puntos de partida para { $name }.
    }
ended_on_points =
    { $match_points ->
        [one] Gana quien logra el primer punto de partida.
       *[other] Gana quien llega antes a { $match_points } puntos de partida.
    }
status_play = Tu turno: juega una carta
status_pass = Tu turno: pasa o declara
move_play = Jugar { $card }
move_marriage = Cantar y salir con { $card }
move_pass = Pasar
move_snapszer = Declarar snapszer
passed = { $name } pasa
snapszer_declared = { $name } declara snapszer
marriage_announced = { $name } canta { $points } en { $suit }
card_played = { $name } juega { $card }
guide_marriage = Rey y ober de un palo valen 20, o 40 en triunfos. Toca la carta resaltada, y canta.
