# Spanish. Written by a language model, and not yet read by a native speaker.

closed = cerrado
cards_left = quedan { $count }
last_trick = Última baza
move_close = Cerrar el mazo
move_exchange = Cambiar el triunfo
move_lay_down = Tender
move_claim = Cantar 66
ask_snapszer = Debes llegar a 66 sin perder una baza. Vale 6 puntos de partida: tuyos si lo logras, del rival si no.
ask_close = Ya no se roba, y debes llegar a 66. Puntos de partida: { $stake } para ti si lo logras, { $failed_stake } para el rival si no.
ask_close_all = Una sola baza perdida lo hace fracasar.
ask_lay_down = Reclamas todas las bazas que quedan. Si pudieras perder una sola, todas son del rival.
deal_started = Empieza la mano { $deal }
trump_exchanged = { $name } cambia el triunfo: { $took }
talon_closed = { $name } cierra el mazo
trick_won = { $name } gana la baza: { $points } puntos
laid_down = { $name } tiende, y se lleva el resto
laid_down_wrongly = { $name } tiende mal, y pierde el resto
won_sixty_six = { $name } ha llegado a 66.
won_last_trick = { $name } ha ganado la última baza.
won_close_made = { $name } cerró el mazo, y ha llegado a 66.
won_close_failed =
    { $loser } cerró el mazo, pero { $failure ->
        [trick] perdió una baza, y debía ganarlas todas.
        [outrun] { $name } llegó antes a 66.
       *[short] se quedó en { $reached }, sin llegar a 66.
    }
won_snapszer_made = { $name } ha llegado a 66 sin perder una baza.
won_snapszer_failed =
    { $loser } declaró snapszer, pero { $failure ->
        [trick] perdió una baza.
       *[short] se quedó en { $reached }, sin llegar a 66.
    }
paid_no_trick = Vale 3, porque { $other } no tenía ninguna baza{ $when }.
paid_under_33 = Vale 2, porque { $other } tenía menos de 33{ $when }.
paid_at_least_33 = Vale 1, porque { $other } tenía 33 o más{ $when }.
at_the_close = { " " }al cerrarse
paid_failed_close_minimum = Un cierre fallido vale al menos 2.
paid_failed_close_fixed = Un cierre fallido paga 1.
paid_last_trick = Vale 1, porque los 66 no lo decidieron.
paid_snapszer = Un snapszer vale 6.
guide_pass = Repartes tú, y decides sobre el snapszer: apostar a llegar a 66 sin perder baza. Casi siempre, pasa.
guide_snapszer = Tu mano da para un snapszer: apuestas 6 a que llegas a 66 sin perder baza.
guide_lead = Sal con cualquier carta. Gana la más alta del palo, salvo que caiga un triunfo ({ $suit }). Necesitas 66 puntos.
guide_answer = Vale cualquier carta. Gana una más alta del palo, o un triunfo ({ $suit }). El as vale 11, y el diez 10.
guide_exchange = Tienes el unter de triunfos: cámbialo por la muestra, que es mejor.
guide_endgame = Ya no se roba. Ahora hay que asistir al palo o, si no, fallar con triunfo.
guide_close = Al cerrar el mazo ya no se roba, y hay que asistir. Apuestas a que tus cartas llegan a 66.
guide_lay_down = Al tender reclamas todas las bazas que quedan, sin jugarlas.
guide_claim = Tienes 66 puntos. Cántalos para ganar la mano.
