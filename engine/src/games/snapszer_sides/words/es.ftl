# Spanish. Written by a language model, and not yet read by a native speaker.

## Refusals, by code. An attribute is one case of its code, and each variable is one of its `params`.

unknown_suit = No existe el palo «{ $text }»: usa uno de estos: { $valid }.
must_call = Te toca pedir: elige primero el triunfo.
cannot_call = El triunfo ya está elegido.
must_pass_or_declare =
    .sides = Las declaraciones no han terminado: pasa o declara.
cannot_pass =
    .sides = Las declaraciones han terminado: juega una carta.
cannot_throw_in = Solo quien pide puede abandonar la mano, la primera vez que habla.
cannot_declare =
    .sides = El snapszer lo declara una sola vez el bando de quien pide, y cada uno solo la primera vez que habla.
cannot_double = Los bandos doblan por turnos durante las declaraciones, primero la defensa, hasta { $max_doubles } veces en total.
must_head =
    .sides = Debes superar las cartas de la baza. Juega una de estas: { $playable }.

## The games, their presets and their options. Each has a label and an `about`.

-tricks_and_scoring =
    As 11, diez 10, rey 4, ober 3, unter 2, nueve 0: ese es también su orden. El triunfo gana a cualquier otro palo.
    Debes asistir, o si no fallar, y superar la baza si puedes. Al salir, el rey y el ober de un palo valen 20, o 40 en triunfos.
    Cada ganador recibe 3 puntos de juego si los rivales no hicieron baza, 2 si tienen menos de 33, y si no 1. El snapszer vale 6, y cada doble lo duplica.
title_snapszer-3 = Snapszer para tres
how_to_play_snapszer-3 =
    Quien pide elige el triunfo, y juega solo contra los otros dos por 66 puntos en bazas.
    { -tricks_and_scoring }
title_snapszer-4 = Snapszer para cuatro
how_to_play_snapszer-4 =
    Quien pide nombra una carta: su palo es el triunfo, y quien la tiene es su compañero secreto. Juegan por 66 puntos en bazas, pero nadie gana hasta que sale esa carta.
    { -tricks_and_scoring }
about_snapszer-3 = Juego húngaro de bazas para tres: uno elige el triunfo y juega solo contra los otros dos.
about_snapszer-4 = Juego húngaro de bazas para cuatro: uno pide una carta, y quien la tiene es su compañero secreto.
preset_snapszer-3_hungarian = Húngaro
    .about = Con snapszer, dobles y abandono de la mano.
preset_snapszer-4_hungarian = { preset_snapszer-3_hungarian }
    .about = { preset_snapszer-3_hungarian.about }
option_snapszer-3_max_doubles = Máximo de dobles
    .about = Cuántas veces puede doblarse el valor de una mano: kontra, rekontra, etcétera.
option_snapszer-4_max_doubles = { option_snapszer-3_max_doubles }
    .about = { option_snapszer-3_max_doubles.about }
option_snapszer-3_match_points = Puntos para ganar
    .about = Los puntos de juego que ganan la partida.
option_snapszer-4_match_points = { option_snapszer-3_match_points }
    .about = { option_snapszer-3_match_points.about }
