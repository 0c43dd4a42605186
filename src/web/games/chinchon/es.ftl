# Spanish. Written by a language model, and not yet read by a native speaker.

out_at = Fuera con { $out_at }
out = fuera
loose_points = sueltos: { $points }
reentries =
    { $count ->
        [one] 1 reenganche
       *[other] { $count } reenganches
    }
stock = Mazo · { $count }
discards = Pozo
closes = cierra la ronda
status_draw = Tu turno: roba una carta
status_discard = Tu turno: descarta
status_reenter = Tu turno: ¿te reenganchas?
move_stock = Robar del mazo
move_discard_pile = Tomar el descarte
move_discard = Descartar { $card }
move_close_with = Cerrar con { $card }
move_chinchon = ¡Chinchón!
move_reenter = Reengancharme con { $score }
move_stay_out = Quedarme fuera
ask_stay_out = Quedas fuera de esta partida para siempre.
round_started = Empieza la ronda { $round }
drew_unseen = { $name } roba del mazo
drew_stock = { $name } roba { $card }
drew_discard = { $name } toma { $card }
card_discarded = { $name } descarta { $card }
stock_reshuffled = El pozo se ha barajado para hacer un mazo nuevo
eliminated = { $name } queda fuera
reentered = { $name } se reengancha con { $score }
stayed_out = { $name } se queda fuera
round = Ronda { $round }
round_closed = { $name } ha cerrado la ronda.
round_chinchon = { $name } ha hecho chinchón: ¡escalera de siete!
why_loose = Paga las cartas sueltas.
why_laid_off = Paga solo las sueltas: las punteadas se acomodaron en los juegos de quien cerró.
why_nothing = Sin cartas sueltas, no paga nada.
why_clean = Cerró sin cartas sueltas: premio de { $points }.
why_wild_run = Escalera de siete con comodín: premio de { $points }.
why_chinchon = El chinchón resta { $points } del total.
why_reset = El chinchón borra los puntos acumulados.
why_wins_match = El chinchón gana la partida.
why_full_hand = Contra un chinchón cuentan las siete cartas, ligadas o no.
why_out = Ha llegado a { $out_at }, y queda fuera.
why_no_reentry = Para reengancharse tienen que quedar dos en juego.
ended_by_chinchon = Un chinchón gana la partida en el acto.
ended_last_in = Los demás han quedado fuera.
ended_all_out = Todos los que quedaban llegaron a { $out_at }, así que gana el total más bajo.
ended_by_rounds = La ronda { $max_rounds } era la última, así que gana el total más bajo.
ended_on_a_tie = En un empate gana el primero en el turno, contando desde quien cerró.
guide_draw_stock = Junta tres del mismo número, o tres seguidas de un palo. El descarte ayuda poco, así que roba del mazo.
guide_draw_discard = Junta tres del mismo número, o tres seguidas de un palo. Este descarte te sirve, así que tómalo.
guide_discard = Ahora tira una carta. Las subrayadas están ligadas, y las demás te cuentan. Si quedan pocas, podrás cerrar.
guide_close_round = Puedes acabar la ronda: toca una carta con ★, y cierra con ella. Todos pagan sus cartas sueltas.
guide_chinchon = Tus siete cartas son una escalera: chinchón, la mejor forma de cerrar.
guide_reenter = Has llegado al límite, pero puedes reengancharte con la puntuación más alta en juego.
