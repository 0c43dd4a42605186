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
