# Spanish. Written by a language model, and not yet read by a native speaker.

language = Español

## Cards. $rank and $suit are the two halves of a card's canonical name.

card_hungarian =
    { $rank ->
        [ace] as
        [king] rey
        [ober] caballo
        [unter] sota
       *[other] { $rank }
    } de { $suit ->
        [hearts] corazones
        [bells] cascabeles
        [leaves] hojas
       *[other] bellotas
    }
card_latin =
    { $rank ->
        [1] as
        [ace] as
        [jack] jota
        [queen] reina
        [king] rey
       *[other] { $rank }
    } de { $suit ->
        [coins] oros
        [cups] copas
        [swords] espadas
        [batons] bastos
        [spades] picas
        [hearts] corazones
        [diamonds] diamantes
       *[other] tréboles
    }
card_joker = comodín

## Bots

bot =
    .novice = Bot novato
    .regular = Bot intermedio
    .expert = Bot experto
    .master = Bot maestro

## Refusals, by code. An attribute is one case of its code, and each variable is one of its `params`.

not_your_turn = No es tu turno: espera a que te toque.
    .taken = Otra jugada tuya llegó antes: vuelve a mirar la partida.
game_not_active = Esta partida ha terminado.
    .nobody_to_wait_for = Solo puedes poner el reloj cuando le toca a otro jugador.
    .waiting = Esta partida aún espera jugadores.
    .called_off = Esta partida se canceló antes de empezar.
game_not_over = Espera a que termine la partida.
game_full = Todos los asientos de esta partida están ocupados.
already_started = Esta partida ya ha empezado: juégala o abandona.
already_out = Ya estás fuera de esta partida.
not_the_creator = Solo quien creó la mesa puede completarla con bots.
hints_off = Esta partida no tiene pistas: hay que activarlas al crearla.
unknown_move = No existe la jugada «{ $text }»: usa una de estas: { $valid }.
unknown_card = No existe la carta «{ $text }» en esta baraja: indica un valor y un palo, como en { $examples }.
card_not_in_hand = No tienes esa carta ({ $card }). Tus cartas son: { $hand }.
unknown_game = No existe el juego «{ $text }»: usa uno de estos: { $valid }.
invalid_options = La opción { $field } no es válida: { $why }.
    .preset = No existe la variante «{ $text }»: usa una de estas: { $valid }.
    .option = No existe la opción «{ $text }»: usa una de estas: { $valid }.
    .bot = No existe el bot «{ $text }»: usa uno de estos: { $valid }.
    .range = { $field } debe estar entre { $min } y { $max }, y no puede ser { $value }.
    .fixed = { $field } debe ser { $min }, no { $value }.
    .too_many = { $field } admite como máximo { $max }.
    .surplus_card = decks[{ $deck }] no es una baraja completa. Sobra: { $card }.
    .opponents = to debe nombrar al menos a un rival, y a cada uno una sola vez.
    .too_few = Para este juego, to debe nombrar a { $min } rivales.
    .series = best_of debe ser 1, 3, 5, 7 o 9, y una serie necesita una mesa de dos.
invalid_entropy = entropy puede tener hasta { $limit } bytes.
own_challenge = Este desafío es tuyo: solo puedes retirarlo.
not_found =
    .game = No tienes asiento en ninguna partida con este identificador.
    .challenge = No tienes ningún desafío con este id.
malformed_request =
    .needs_field = Esta jugada necesita el campo `{ $field }`.
    .takes_no_field = Esta jugada no admite el campo `{ $field }`.

## Emotes

emote =
    .hello = ¡Hola!
    .good_luck = ¡Suerte!
    .well_played = ¡Bien jugado!
    .oops = ¡Uy!
    .thanks = ¡Gracias!
    .good_game = ¡Buena partida!
