# Spanish. Written by a language model, and not yet read by a native speaker.

language = Español

## Cards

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

## Emotes

emote =
    .hello = ¡Hola!
    .good_luck = ¡Suerte!
    .well_played = ¡Bien jugado!
    .oops = ¡Uy!
    .thanks = ¡Gracias!
    .good_game = ¡Buena partida!

## Push messages

push =
    .turn = Es tu turno.
    .challenge = { $name } te desafía a una partida.
    .rematch = { $name } quiere la revancha.
    .won = ¡Has ganado la partida!
    .lost = Has perdido la partida.
    .called_off = La partida se ha cancelado.

## Problems

not_your_turn = No es tu turno: espera a que te toque.
    .taken = Otra jugada tuya llegó antes: vuelve a mirar la partida.
game_not_active = Esta partida ha terminado.
    .waiting = Esta partida aún espera jugadores.
    .called_off = Esta partida se canceló antes de empezar.
game_not_over = Espera a que termine la partida.
game_full = Todos los asientos de esta partida están ocupados.
already_out = Ya estás fuera de esta partida.
not_the_creator = Solo quien creó la mesa puede completarla con bots.
hints_off = Esta partida no tiene pistas: hay que activarlas al crearla.
too_many_games = Tienes { $limit } partidas abiertas: termina o abandona una primero.
version_mismatch = La partida ya va por la versión { $version }: vuelve a mirarla.

unknown_move = No existe la jugada «{ $text }»: usa una de estas: { $valid }.
unknown_card = No existe la carta «{ $text }» en esta baraja: indica un valor y un palo, como en { $examples }.
card_not_in_hand = No tienes esa carta ({ $card }). Tus cartas son: { $hand }.
cannot_close = Sin esa carta ({ $card }) te quedan { $loose_cards ->
        [one] una carta suelta
       *[other] { $loose_cards } cartas sueltas
    } y { $loose_points } puntos; para cerrar, el máximo es de { $max_cards } y { $max_points } puntos.
    .first_turn = Nadie puede cerrar en su primer turno de la ronda: descarta y cierra más tarde.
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

unknown_pile = No existe el montón «{ $text }»: usa uno de estos: { $valid }.
must_draw_first = Primero roba, del mazo o del pozo.
already_drawn = Ya has robado: ahora descarta o cierra.
discard_pile_empty = No hay ningún descarte: roba del mazo.
no_chinchon = Un chinchón es una escalera de siete cartas del mismo palo.
    .natural = Un chinchón es una escalera de siete en la que ninguna carta sustituye a otra.
must_answer_reentry = Estás fuera: decide si te reenganchas.
no_reentry_offered = Sigues en la partida: juega tu turno.

unknown_game = No existe el juego «{ $text }»: usa uno de estos: { $valid }.
invalid_options = La opción { $field } no es válida: { $why }.
    .preset = No existe la variante «{ $text }»: usa una de estas: { $valid }.
    .option = No existe la opción «{ $text }»: usa una de estas: { $valid }.
    .bot = No existe el bot «{ $text }»: usa uno de estos: { $valid }.
    .range = { $field } debe estar entre { $min } y { $max }, y no puede ser { $value }.
    .fixed = { $field } debe ser { $min }, no { $value }.
    .too_many = { $field } admite como máximo { $max }.
    .wild_card = wild_card: no existe la carta «{ $text }» en esta baraja: indica un valor y un palo, como en { $examples }.
    .joker = wild_card debe ser una carta con palo: los comodines ya lo son.
    .no_stock = Con una baraja no queda mazo para { $seats } jugadores: pon packs a 2.
    .surplus_card = decks[{ $deck }] no es una baraja completa. Sobra: { $card }.
    .missing_cards = decks[{ $deck }] no es una baraja completa. Faltan: { $cards }.
    .opponents = to debe nombrar al menos a un rival, y a cada uno una sola vez.
invalid_entropy = entropy puede tener hasta { $limit } bytes.
invalid_avatar = Un avatar es un identificador de hasta { $limit } letras, cifras, guiones y guiones bajos.
unknown_language = Aquí no existe el idioma «{ $text }»: usa uno de estos: { $valid }.
invalid_name = Un nombre tiene de 1 a { $limit } caracteres, al menos uno visible, sin caracteres de control ni acentos amontonados.
    .not_allowed = Este nombre no se permite aquí: elige otro.
invalid_note = Una nota tiene hasta { $limit } caracteres, ninguno de control.
too_many_blocks = Ya has bloqueado a { $limit } jugadores: desbloquea antes a uno.
not_another_player = Ese eres tú: indica otro jugador.
suspended = Esta cuenta está suspendida: pide ayuda al soporte de la aplicación.
own_challenge = Este desafío es tuyo: solo puedes retirarlo.
invalid_device_token = El token de un dispositivo tiene de 1 a { $limit } caracteres ASCII imprimibles, sin espacios.
unknown_emote = No existe el mensaje «{ $text }»: elige uno de { $valid }.
unknown_reason = No existe el motivo «{ $text }»: elige uno de { $valid }.

unauthenticated = Este token no es válido aquí: vuelve a iniciar sesión.
    .no_token = Envía `Authorization: Bearer <access_token>`. POST /v1/players te da uno.
    .revoked = Este token se ha revocado: vuelve a iniciar sesión.
    .deleted = Esta cuenta se ha eliminado.
    .unknown_refresh = Este token de renovación no existe o se ha revocado: vuelve a iniciar sesión.
    .replaced_refresh = Este token de renovación ya se sustituyó, así que su sesión ha terminado.
    .recovery_code = Este código de recuperación es incorrecto, o lo ha sustituido otro: revísalo y vuelve a intentarlo.
    .issuer = Este token es de un proveedor de identidad que el servidor no conoce.
    .audience = Este token se emitió para otra aplicación.
    .signature = Este token no está firmado con ninguna clave de su proveedor: vuelve a iniciar sesión.
    .early = Este token aún no es válido: vuelve a intentarlo en un momento.
    .kind = Este token no sirve para iniciar sesión.
    .no_provider = Este servidor solo acepta sus propios tokens: regístrate con POST /v1/players.
    .operator = Envía el --admin-token del servidor como token bearer.
token_expired = Este token ha caducado: pide uno nuevo.
identity_in_use = Esta identidad ya tiene un jugador: inicia sesión con ella.
last_sign_in = Esta es tu única forma de iniciar sesión: antes pide un código de recuperación o vincula otra identidad.

not_found = No hay nada en esta dirección: las rutas están en /docs/.
    .game = No tienes asiento en ninguna partida con este identificador.
    .player = No hay ningún jugador con este identificador.
    .identity = No tienes ninguna identidad con este identificador.
    .invite = Ninguna mesa tiene este código de invitación: son ocho letras y cifras, como 7K3M-9QXD.
    .report = No hay ninguna denuncia con este identificador.
    .operator = La API del operador está desactivada: inicia Talon con --admin-token.
    .challenge = No tienes ningún desafío con este id.
    .watchable = No hay ninguna partida que mirar con este id.
rate_limited = Demasiadas peticiones: ve más despacio.
    .sign_ups = Demasiados registros desde tu dirección: espera un momento.
    .guesses = Demasiados códigos de invitación incorrectos desde tu dirección: espera un momento.
    .watches = Tienes { $limit } conexiones en directo abiertas: cierra una primero.
    .walkouts = Has dejado varias partidas rápidas nada más empezar: espera { $retry_after } segundos para la siguiente.
    .reports = Ya has enviado { $limit } denuncias en un día: inténtalo más tarde.
    .emotes = Demasiados mensajes: espera un momento.
unavailable = El servidor está muy ocupado: vuelve a intentarlo en un momento.
    .database = La base de datos no responde: vuelve a intentarlo en un momento.
    .shutdown = Este servidor se está apagando: vuelve a intentarlo.
    .provider = El proveedor de identidad no responde: vuelve a intentarlo en un momento.
game_unreadable = No se pueden leer los datos de esta partida. Avisa a quien administra el servidor.
internal_error = Algo ha fallado en el servidor.

idempotency_key_reused = Esta Idempotency-Key se usó para otra petición: crea una clave nueva para cada una.
method_not_allowed = Esta ruta admite { $allowed }.
request_timeout = El cuerpo de la petición tardó demasiado en llegar.
too_large = El cuerpo de una petición puede tener hasta { $limit } bytes.
malformed_request = No se entiende la petición: { $why }.
    .not_text = El cuerpo no es texto UTF-8.
    .not_an_object = El cuerpo debe ser un objeto JSON.
    .too_deep = El cuerpo tiene más de { $limit } niveles.
    .not_json = El cuerpo no es JSON: { $why }.
    .field = El cuerpo tiene un error en `{ $path }`: { $why }.
    .ended_early = El cuerpo llegó incompleto.
    .needs_field = Esta jugada necesita el campo `{ $field }`.
    .takes_no_field = Esta jugada no admite el campo `{ $field }`.
    .one_credential = El cuerpo necesita exactamente uno de estos: { $valid }.
    .query = El parámetro `{ $name }`: { $why }.
    .query_range = El parámetro `{ $name }` debe estar entre { $min } y { $max }.
    .idempotency_key = Idempotency-Key debe tener de 1 a { $limit } caracteres ASCII: usa un UUID.
    .event_id = Last-Event-ID debe ser el identificador de un evento de este flujo, como 12.0.
    .cursor = Este cursor no lo dio este servidor: empieza de nuevo sin él.

## Games, presets and options, for `GET /v1/rules`. Each has a label, an `about`, and a label for each choice.

about_snapszer = Juego húngaro de bazas para dos: llega antes a 66.
about_chinchon = Escaleras y grupos, de dos a ocho jugadores: suma lo menos posible.
preset_snapszer_hungarian = Húngaro
    .about = Con declaración de snapszer; quien cierra debe ganar todas las bazas.
preset_snapszer_friendly = Amistoso
    .about = Como el húngaro, pero quien cierra puede perder bazas camino de los 66.
preset_snapszer_schnapsen = Schnapsen
    .about = El juego austriaco: sin declaración y con obligación de montar.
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
preset_chinchon_conga = Conga
    .about = Se cierra con hasta 5 puntos sueltos; desde 96, con cualquier mano.
preset_chinchon_french-40 = Francés, 40 cartas
    .about = Baraja francesa sin ochos, nueves, dieces ni comodines.
preset_chinchon_french-52 = Francés, 52 cartas
    .about = Baraja francesa completa, sin comodines; las figuras valen diez.
option_snapszer_snapszer = Snapszer
    .about = Antes de la primera salida, un jugador puede comprometerse a llegar a 66 sin perder una baza.
option_snapszer_closer_takes_all = Quien cierra lo gana todo
    .about = Una sola baza perdida hace fracasar el cierre.
option_snapszer_failed_close = Un cierre fallido cuesta
    .about = Lo que gana el rival cuando un cierre fracasa.
    .stake = Lo apostado
    .at_least_two = Al menos 2
option_snapszer_must_head = Obligación de montar
    .about = Cuando es obligatorio asistir, también lo es superar la carta de salida.
option_snapszer_exchange_min_talon = Mazo para el cambio
    .about = Las cartas boca abajo que deben quedar para cambiar el triunfo.
option_snapszer_auto_claim = Salir automáticamente
    .about = La mano termina en cuanto un jugador tiene 66.
option_snapszer_match_points = Puntos para ganar
    .about = Los puntos de juego que ganan la partida.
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
    .reset = Pone el total a cero
    .wins_match = Gana la partida
option_chinchon_chinchon_full_hands = Manos enteras tras un chinchón
    .about = Los demás pagan las siete cartas, ligadas o no.
option_chinchon_natural_chinchon = Chinchón natural
    .about = Ninguna carta del chinchón puede sustituir a otra.
option_chinchon_out_at = Límite
    .about = El total con el que un jugador queda fuera.
option_chinchon_reentries = Reenganches
    .about = Cuántas veces puede volver cada jugador.
