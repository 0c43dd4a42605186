# Spanish. Written by a language model, and not yet read by a native speaker.

## Refusals, by code. An attribute is one case of its code, and each variable is one of its `params`.

cannot_close =
    .talon = Para cerrar hay que tener la salida y el mazo abierto, y no se puede contra un snapszer.
must_pass_or_declare = Como repartes tú, primero pasa o declara snapszer.
must_follow_suit = Debes asistir al palo. Juega una de estas: { $playable }.
must_trump = Debes jugar triunfo. Juega una de estas: { $playable }.
must_head = Debes superar la carta de salida. Juega una de estas: { $playable }.
cannot_pass = Solo pasa quien reparte, al decidir sobre el snapszer: juega una carta.
cannot_declare = El snapszer se declara una vez, antes de la primera salida, y solo si las reglas lo permiten.
cannot_marry = Para cantar necesitas la salida, y el rey y el caballo de un palo, uno de los cuales juegas.
cannot_exchange = Para el cambio necesitas la salida, la { $card } y el mazo abierto con { $min_talon } o más cartas boca abajo.
cannot_lay_down = Para tender las cartas necesitas la salida, y que el mazo esté cerrado o agotado.
cannot_claim = Necesitas 66 puntos para salir, y tienes { $points }.

## The game, its presets and its options. Each has a label, an `about`, and a label for each choice.

title_snapszer = Snapszer
how_to_play_snapszer =
    Gana bazas hasta sumar 66. Eso da puntos de partida, y gana quien reúna antes los necesarios.
    As 11, diez 10, rey 4, ober 3, unter 2: ese es también su orden. El triunfo gana a cualquier otro palo.
    Mientras se roba del mazo, puedes jugar lo que quieras. Después hay que asistir al palo o, si no, fallar con triunfo.
    Al salir, rey y ober de un palo valen 20, o 40 en triunfos, y el unter de triunfos se puede cambiar por la muestra.
    Una mano vale 3 puntos de partida si quien pierde no hizo baza, 2 si tiene menos de 33 y, si no, 1.
    Cerrar el mazo, declarar snapszer (vale 6) y tender son apuestas: si fallan, gana el rival.
about_snapszer = Juego húngaro de bazas para dos: llega antes a 66.
preset_snapszer_hungarian = Húngaro
    .about = Con declaración de snapszer; quien cierra debe ganar todas las bazas.
preset_snapszer_friendly = Amistoso
    .about = Como el húngaro, pero quien cierra puede perder bazas camino de los 66.
preset_snapszer_classic = Clásico
    .about = Como en la mayoría de los reglamentos: el amistoso, con obligación de montar.
preset_snapszer_schnapsen = Schnapsen
    .about = El juego austriaco: sin declaración y con obligación de montar.
option_snapszer_snapszer = Snapszer
    .about = Antes de la primera salida, un jugador puede comprometerse a llegar a 66 sin perder una baza.
option_snapszer_closer_takes_all = Quien cierra lo gana todo
    .about = Una sola baza perdida hace fracasar el cierre.
option_snapszer_failed_close = Un cierre fallido cuesta
    .about = Lo que gana el rival cuando un cierre fracasa.
    .stake = Lo apostado
    .at_least_two = Al menos 2
    .one = Siempre 1
option_snapszer_must_head = Obligación de montar
    .about = Cuando es obligatorio asistir, también lo es superar la carta de salida.
option_snapszer_exchange_min_talon = Mazo para el cambio
    .about = Las cartas boca abajo que deben quedar para cambiar el triunfo.
option_snapszer_auto_claim = Salir automáticamente
    .about = La mano termina en cuanto un jugador tiene 66.
option_snapszer_match_points = Puntos para ganar
    .about = Los puntos de juego que ganan la partida.
