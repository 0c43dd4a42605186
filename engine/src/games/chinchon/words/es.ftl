# Spanish. Written by a language model, and not yet read by a native speaker.

## Refusals, by code. An attribute is one case of its code, and each variable is one of its `params`.

cannot_close = Sin esa carta ({ $card }) te quedan { $loose_cards ->
        [one] una carta suelta
       *[other] { $loose_cards } cartas sueltas
    } y { $loose_points } puntos; para cerrar, el máximo es de { $max_cards } y { $max_points } puntos.
    .first_turn = Nadie puede cerrar en su primer turno de la ronda: descarta y cierra más tarde.
unknown_pile = No existe el montón «{ $text }»: usa uno de estos: { $valid }.
must_draw_first = Primero roba, del mazo o del pozo.
already_drawn = Ya has robado: ahora descarta o cierra.
discard_pile_empty = No hay ningún descarte: roba del mazo.
no_chinchon = Un chinchón es una escalera de siete cartas del mismo palo.
    .natural = Un chinchón es una escalera de siete en la que ninguna carta sustituye a otra.
must_answer_reentry = Estás fuera: decide si te reenganchas.
no_reentry_offered = Sigues en la partida: juega tu turno.
invalid_options =
    .wild_card = wild_card: no existe la carta «{ $text }» en esta baraja: indica un valor y un palo, como en { $examples }.
    .joker = wild_card debe ser una carta con palo: los comodines ya lo son.
    .no_stock = Con una baraja no queda mazo para { $seats } jugadores: pon packs a 2.

## The game, its presets and its options. Each has a label, an `about`, and a label for each choice.

title_chinchon = Chinchón
how_to_play_chinchon =
    Mantén bajo tu total: al llegar al límite quedas fuera, y gana quien quede en juego.
    En cada turno, roba del mazo o toma el descarte, y luego tira una carta.
    Liga tres o cuatro cartas del mismo número, o tres o más seguidas de un palo. Un comodín vale por cualquiera.
    Las demás quedan sueltas. Un número cuesta lo que marca, y las reglas de la casa fijan las figuras y los comodines.
    Cuando tus cartas sueltas sean tan pocas y bajas como piden las reglas de la casa, puedes cerrar. Entonces cada cual suma las suyas.
    Una escalera de siete es un chinchón, la mejor mano.
about_chinchon = Escaleras y grupos, de dos a ocho jugadores: suma lo menos posible.
preset_chinchon_spanish = Español
    .about = 48 cartas y dos comodines; se sale al pasar de 100.
preset_chinchon_spanish-40 = Español, 40 cartas
    .about = Sin ochos, nueves ni comodines.
preset_chinchon_comodines = Con comodines
    .about = 40 cartas y dos comodines, que no valen para el chinchón.
preset_chinchon_traditional = Tradicional
    .about = 40 cartas, el as de oros de comodín, se acomoda, un reenganche; el chinchón gana la partida.
preset_chinchon_argentine = Argentino
    .about = Solo se cierra sin cartas sueltas; se sale con 100, con un reenganche.
preset_chinchon_rioplatense = Rioplatense
    .about = Se corta con hasta tres cartas sueltas y se puede acomodar; el chinchón natural gana, y con comodín resta 25.
preset_chinchon_conga = Conga
    .about = Se cierra con hasta 5 puntos sueltos; desde 96, con cualquier mano.
preset_chinchon_french-40 = Francés, 40 cartas
    .about = Baraja francesa sin ochos, nueves, dieces ni comodines.
preset_chinchon_french-52 = Francés, 52 cartas
    .about = Baraja francesa completa, sin comodines; las figuras valen diez.
option_chinchon_pack = Baraja
    .about = Las cartas con las que se juega.
    .spanish-40 = Española, 40 cartas
    .spanish-48 = Española, 48 cartas
    .french-40 = Francesa, 40 cartas
    .french-52 = Francesa, 52 cartas
option_chinchon_packs = Número de barajas
    .about = Normalmente una hasta cuatro jugadores; si no, dos.
option_chinchon_jokers = Comodines
    .about = En cada baraja.
option_chinchon_wild_card = Carta comodín
    .about = Una carta de la baraja que puede sustituir a cualquier otra.
option_chinchon_wild_points = Valor del comodín
    .about = Lo que cuesta un comodín suelto.
option_chinchon_one_wild_per_meld = Un comodín por juego
    .about = Ninguna escalera ni grupo puede llevar más de uno.
option_chinchon_face_points = Valor de las figuras
    .about = Lo que cuestan las tres figuras si quedan sueltas.
    .ranked = 8, 9 y 10
    .ten = 10 cada una
    .index = 10, 11 y 12
option_chinchon_close_max_cards = Cartas sueltas al cerrar
    .about = El máximo que puede quedar al cerrar.
option_chinchon_close_max_points = Puntos sueltos al cerrar
    .about = El máximo que puede quedar al cerrar.
option_chinchon_desperate_close_at = Cierre libre desde
    .about = A partir de este total se puede cerrar con cualquier mano.
option_chinchon_close_in_first_turn = Cerrar en el primer turno
    .about = Un jugador puede cerrar en su primer turno de la ronda.
option_chinchon_clean_close_bonus = Premio por cierre limpio
    .about = Se resta a quien cierra sin cartas sueltas.
option_chinchon_lay_off = Acomodar
    .about = Los demás pueden añadir cartas a los juegos de quien cierra, salvo en un cierre limpio.
option_chinchon_chinchon = El chinchón
    .about = Lo que consigue una escalera de siete.
    .minus_ten = Resta 10
    .minus_fifty = Resta 50
    .reset = Pone el total a cero
    .wins_match = Gana la partida
option_chinchon_chinchon_full_hands = Manos enteras tras un chinchón
    .about = Los demás pagan las siete cartas, ligadas o no.
option_chinchon_natural_chinchon = Chinchón natural
    .about = Ninguna carta del chinchón puede sustituir a otra.
option_chinchon_wild_chinchon_bonus = Premio por escalera con comodín
    .about = Si el chinchón debe ser natural, lo que resta una escalera de siete con comodín.
option_chinchon_out_at = Límite
    .about = El total con el que un jugador queda fuera.
option_chinchon_reentries = Reenganches
    .about = Cuántas veces puede volver cada jugador.
option_chinchon_max_rounds = Máximo de rondas
    .about = Tras esta ronda gana el total más bajo.
