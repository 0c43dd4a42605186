# Spanish. Written by a language model, and not yet read by a native speaker.

## Every screen

you = { $name } (tú)
guest = Invitado
empty_seat = Sitio libre
tab_games = Partidas
tab_tournaments = Torneos
tab_friends = Amigos
tab_boards = Clasificación
language = Idioma
close = Cerrar
cancel = Cancelar
continue = Seguir
yes = Sí
no = No
off = Ninguna
more = Ver más
try_again = Reintentar
failed = Algo ha fallado
offline = El servidor no responde. Reintentando…
no_answer = El servidor no ha respondido. Prueba de nuevo en un momento.
signed_out = Tu sesión ha terminado. Siéntate para empezar de nuevo.
not_your_table = No tienes sitio en esa mesa. Pide su invitación, o empieza tu propia partida.
moved_on = La partida siguió antes, así que tu jugada no se hizo.
out_of_range = «{ $label }» debe estar entre { $min } y { $max }.
wrong_starts_at = El comienzo debe ser futuro, y en menos de { $days } días.
storage_blocked = Este navegador no deja guardar nada, así que recargar cierra tu sesión. Pide un código de recuperación en Cuenta.

## What waits for the player

call_turn = Te toca contra { $names }, y tu reloj corre.
call_started = Ha empezado tu partida con { $names }.
later = Luego
title_turn = Tu turno
title_started = Tu partida ha empezado
title_offer = Te desafían

## Getting to a table

take_a_seat = Toma asiento
your_name = Tu nombre
game = Juego
opponents = Rivales
friends = Amigos, por enlace
anyone = Cualquiera
challenge_name = Desafiar a { $name }
rules = Reglas
house_rules = Reglas de la casa
players = Jugadores
clock = Reloj
no_clock = Sin reloj
clock_of = { $time } por turno
without_clock = sin reloj
unrated_by_rules = Has cambiado una regla de la casa ({ $rules }), así que no puntúa, y solo juegas con quien eligió lo mismo.
matches = Partidas
one_match = Una
best_of = Al mejor de { $best_of }
watchable = Otros pueden mirar
play = Jugar
learn = Aprender con guía
have_code = Tengo un código de invitación
join_table = Unirse a una mesa
invite_code = Código de invitación
join = Sentarme
your_games = Tus partidas
past_games = Partidas anteriores
watch_a_game = Mirar una partida
offer_game = { $name } te desafía a { $game }.
offer_rematch = { $name } quiere la revancha en { $game }.
accept = Aceptar
decline = Rechazar
offer_pending = Esperando respuesta
offer_declined = La oferta fue rechazada
share = Comparte este enlace, o dicta el código.
invite_link = Enlace de invitación
copy = Copiar enlace
copied = Copiado.
bot_level = Nivel de los bots
fill = Completar con bots
status_searching = Buscando rivales…
seats_taken = Asientos ocupados: { $taken } de { $seats }
is_rated = Esta partida puntúa.
is_unrated = Esta partida no puntúa, porque no es entre desconocidos.
about_search = Mientras tanto puedes mirar otras pantallas: te avisaremos al empezar.
stop_search = Dejar de buscar
table_full = Esta mesa está llena, y la partida ha empezado.
not_watchable = Su anfitrión no admite espectadores.
watch = Mirar
watch_link = Enlace para espectadores

## Reporting and blocking

report_or_block = Denunciar o bloquear
reason = Motivo
reason_name = Nombre ofensivo
reason_stalling = Pierde tiempo
reason_cheating = Trampas
reason_other = Otra cosa
report = Denunciar
reported = Denunciado.
block = Bloquear
blocked = Bloqueado: no volveréis a coincidir.
blocked_players = Jugadores bloqueados
unblock = Desbloquear

## At the table

hint = Pista
hint_is = Pista: { $move } ({ $chance } de ganar)
guide_try = Prueba esto: { $move }
stop_guide = Quitar la guía
review = Análisis
winning_chance = Tu probabilidad de ganar
chart = Gráfico de tu probabilidad de ganar, que estuvo entre { $low } y { $high }
mistake = Error { $place } de { $count }: −{ $cost }
best = la mejor
made = tu jugada
no_mistake = Ninguna decisión tuya costó mucho.
no_decision = No tomaste ninguna decisión en esta partida.
previous = Anterior
next = Siguiente
say = Decir
rematch = Revancha
leave = Salir
resign = Abandonar
start_clock = Poner su reloj en marcha
ask_resign = Pierdes la partida.
last_result = Último resultado
save_record = Guardar el acta
commitment = Compromiso de los repartos: { $hash }
score_sheet = Hoja de puntos
to_side_panel = Marcador, jugadas y más
back_to_table = Volver a la mesa
back_on = vuelve con { $score }
your_hand = Tu mano
in_meld = ligada
dealer = reparte
away = ausente
stand_in = juega un bot
slow_move = Tu jugada aún no ha llegado. Se enviará de nuevo.
player = Jugador
score = Puntos
rating = Nivel
final_standings = Clasificación final
rating_change = Tu nivel: { $change }
status_waiting = Esperando jugadores
status_turn = Le toca a { $name }
status_yours = Tu turno
status_won = Has ganado la partida
status_winner = { $name } ha ganado la partida
status_aborted = Cancelada
ended_no_person = No quedaba ninguna persona, así que gana el bot mejor situado.
aborted_cancelled = La mesa se ha levantado.
aborted_never_filled = No ha venido nadie.
aborted_abandoned = Se han ido todos.
aborted_move_limit = La partida ha durado demasiado.
aborted_by_operator = La ha terminado el operador.
aborted_no_show = Un jugador no llegó a jugar.
aborted_left_early = Un jugador se fue al empezar.
player_joined = { $name } se ha sentado
player_left = { $name } se ha ido
resigned = { $name } ha abandonado
forfeited = { $name } ha agotado su tiempo tres veces, y pierde
timed_out = { $name } ha agotado su tiempo, y ha jugado el servidor
timed_out_again = { $name } ha vuelto a agotar su tiempo: una vez más y pierde
bot_took_over = Un bot sigue por { $name }
rank_king = rey
rank_ober = ober
rank_unter = unter
rank_queen = dama
rank_jack = jota
rank_rey = rey
rank_caballo = caballo
rank_sota = sota
rank_joker = comodín

## Series

series_score = Serie { $score }
series_won = { $name } ha ganado la serie
series_resigned = { $name } ha abandonado la serie
next_match_soon = La siguiente partida empieza enseguida
next_match = Siguiente partida
resign_series = Abandonar la serie
ask_resign_series = Pierdes esta partida y todas las que quedan.

## Replays

replay = Repetición
share_replay = Compartir
about_replay = Con este enlace, cualquiera puede repasar la partida tal como la viste, sin registrarse.
replay_link = Enlace a la repetición
stop_sharing = Dejar de compartir
sharing_stopped = El enlace ya no funciona.
run = Ver
pause = Pausa
step = Paso
play_yourself = Juega tú también

## Friends

add_friend = Añadir un amigo
their_code = Su código de amigo
own_code = Tu código de amigo:
friend_link = Tu enlace de amigo
send_request = Enviar solicitud
request_sent = Enviada.
requests = Solicitudes de amistad
your_friends = Tus amigos
challenge_to = Desafiar a una partida de
challenge = Desafiar
remove = Quitar
ask_remove = { $name } y tú dejaréis de ser amigos.
friend_online = en línea
friend_playing = jugando
friend_offline = sin conexión

## Leaderboards

board = Tabla
board_top = Los mejores
board_around = A mi alrededor
board_friends = Amigos
board_month = Este mes
points = Puntos
won_lost = Ganadas–perdidas
empty_board = Aquí aún no hay nadie clasificado.
unrated = Aún no tienes nivel en este juego. Juega contra «Cualquiera» para conseguirlo.
not_yet_ranked =
    { $opponents_needed ->
        [one] Te falta un rival para tener puesto.
       *[other] Te faltan { $opponents_needed } rivales para tener puesto.
    } Cada uno cuenta cuando ha jugado con otros tres.
own_rank = En la tabla principal tu puesto es el { $rank }.
own_points =
    { $unproven ->
        [0] Tu nivel es { $rating }, y todo cuenta como puntos.
       *[other] Tu nivel es { $rating }, y { $points } cuentan como puntos. Los otros { $unproven } los ganaste a novatos, o una y otra vez al mismo rival.
    }
about_board_friends = Abajo, el puesto es solo entre tus amigos.
about_board_month = Abajo solo figuran quienes jugaron este mes, con sus puntos tras su última partida.

## The account

account = Cuenta
about_account = Solo este navegador te conoce. Algunos, como Safari, olvidan tras una semana sin visitas. Un código de recuperación te devuelve aquí o en otro dispositivo.
keep_account = Conserva tus partidas: pide un código de recuperación
get_recovery_code = Pedir un código de recuperación
ask_get_recovery_code = Cualquier código anterior deja de valer.
recovery_code = Código de recuperación
copy_code = Copiar
about_recovery_code = Anótalo y guárdalo en secreto: quien lo tenga puede jugar como tú. No se vuelve a mostrar.
sign_in = Entrar con un código de recuperación
ask_sign_in = { $name } sale de este navegador, y solo podrá volver con un código de recuperación.
sign_out = Cerrar sesión
ask_sign_out = Sin un código de recuperación no podrás volver a tus partidas ni a tu nivel.
delete_account = Borrar la cuenta
ask_delete_account = Abandonas todas tus partidas, y tu nombre, tus amigos y tu nivel se borran para siempre.

## Tournaments

tournament = Torneo
about_tournaments = Comparte un enlace, y cada ronda se organiza sola.
your_tournaments = Tus torneos
public_tournaments = Abiertos a todos
hold = Organizar un torneo
tournament_name = Nombre del torneo
format = Formato
format_groups = Grupos y eliminatoria
format_knockout = Eliminatoria
format_round_robin = Liguilla
group_size = Máximo por grupo
qualifiers = Pasan de cada grupo
starts_at = Comienzo
about_start = Déjalo vacío para empezarlo tú.
i_play_too = Yo también juego
make_public = Público: cualquiera puede entrar y seguirlo, en cualquier pantalla
create = Crear
enter = Inscribirme
start = Empezar
ask_start = Se cierran las inscripciones, y la primera ronda empieza en el acto.
ask_start_swiss = La primera ronda empieza en el acto. Quien llegue tarde puede inscribirse hasta la última.
entries_closed = Ya no se puede uno inscribir.
entries_full = No quedan plazas.
follow = Seguirlo
scan_to_enter = Escanea para inscribirte
champion =
    { $count ->
        [one] Gana
       *[other] Ganan
    }
withdraw = Retirarme
ask_withdraw = Pierdes todas las partidas que te quedan en él.
call_off = Suspenderlo
ask_call_off = El torneo termina para todos, sin ganador.
hall = Pantalla para la sala
about_seating = A quien deje esta página abierta se le lleva a cada una de sus partidas.
go_to_table = Ir a la mesa
back_to_tournament = Volver al torneo
tournament_waiting = Inscripción abierta
tournament_active = En juego
tournament_finished = Terminado
tournament_cancelled = Suspendido
starts = Empieza: { $time }
entrants =
    { $entrants ->
        [one] 1 inscrito
       *[other] { $entrants } inscritos
    }
standings = Clasificación
group = Grupo { $number }
tie_breaks = Desempates: A, puntos entre los empatados; B, diferencia de partidas; C, puntos de los rivales vencidos.
now_playing = Ahora se juega
earlier_rounds = Rondas anteriores
round_number = Ronda { $number }
bracket = Cuadro
final = Final
round_of =
    { $players ->
        [4] Semifinales
        [8] Cuartos de final
        [16] Octavos de final
       *[other] Ronda de { $players }
    }
third_place = por el tercer puesto
playing = en juego
playing_match = partida { $number } en juego
bye = exento
forfeit = no jugó
withdrawn = se retiró
format_swiss = Suizo: todos juegan cada ronda
rounds = Rondas
check_in = Ya estoy aquí
absent = ausente
change = Cambiar
save = Guardar
remove_entrant = Expulsar a un inscrito
ask_remove_entrant = Pierde todas las partidas que le quedan, y no puede volver a inscribirse.
bots_would_fill =
    { $count ->
        [one] Si empezara ahora, un bot completaría una mesa.
       *[other] Si empezara ahora, { $count } bots completarían las mesas.
    }
called_off = suspendida
waits_for_players = espera a sus jugadores
about_buchholz = Primero decide Bh: los puntos de todos los rivales.

## Set by the operator

closed_for_maintenance = Cerrado por mantenimiento: no puede empezar ninguna partida. Las que están en juego siguen.
official = Oficial
voided = Este resultado se ha anulado, y no cuenta.
report_note = ¿Qué ha pasado? (opcional)
deleted_player = Jugador eliminado
