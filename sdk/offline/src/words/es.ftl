malformed_request = No se entiende la petición: { $why }.
version_mismatch = La partida ya va por la versión { $version }: vuelve a mirarla.
game_unreadable = No se puede leer esta partida guardada.
internal_error = Algo ha fallado en el motor.
needs_server = Esto necesita un servidor y no se puede hacer sin conexión.
    .people = Sin conexión, todos los demás asientos necesitan un bot.
    .clock = Una partida sin conexión no tiene reloj: omite turn_seconds.
    .series = Sin conexión no se puede jugar una serie: omite best_of.
