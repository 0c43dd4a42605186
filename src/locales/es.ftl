# Spanish. Written by a language model, and not yet read by a native speaker.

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
    .challenge_over = El desafío de { $name } ya no sigue en pie.
    .won = ¡Has ganado la partida!
    .lost = Has perdido la partida.
    .called_off = La partida se ha cancelado.

## Refusals, by code. An attribute is one case of its code, and each variable is one of its `params`.

too_many_games = Tienes { $limit } partidas abiertas: termina o abandona una primero.
version_mismatch = La partida ya va por la versión { $version }: vuelve a mirarla.
invalid_avatar = Un avatar es un identificador de hasta { $limit } letras, cifras, guiones y guiones bajos.
unknown_language = Aquí no existe el idioma «{ $text }»: usa uno de estos: { $valid }.
invalid_name = Un nombre tiene de 1 a { $limit } caracteres, al menos uno visible, sin caracteres de control ni acentos amontonados.
    .not_allowed = Este nombre no se permite aquí: elige otro.
invalid_note = Una nota tiene hasta { $limit } caracteres, ninguno de control.
too_many_blocks = Ya has bloqueado a { $limit } jugadores: desbloquea antes a uno.
too_many_challenges = Ese jugador ya tiene { $limit } desafíos por responder: inténtalo más tarde.
not_another_player = Ese eres tú: indica otro jugador.
suspended = Esta cuenta está suspendida: pide ayuda al soporte de la aplicación.
invalid_device_token = El token de un dispositivo tiene de 1 a { $limit } caracteres ASCII imprimibles, sin espacios.
unknown_kind = No existe el tipo de notificación «{ $text }»: elige entre { $valid }.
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
    .no_audience = Este token no indica para qué aplicación es: haz que su proveedor añada `aud`, `azp` o `client_id`.
    .nonce = Este token necesita su nonce: envía `id_token` junto con el `nonce` cuyo SHA-256 recibió el proveedor.
    .signature = Este token no está firmado con ninguna clave de su proveedor: vuelve a iniciar sesión.
    .early = Este token aún no es válido: vuelve a intentarlo en un momento.
    .kind = Este token no sirve para iniciar sesión.
    .no_provider = Este servidor solo acepta sus propios tokens: regístrate con POST /v1/players.
    .operator = Envía el --admin-token del servidor como token bearer.
token_expired = Este token ha caducado: pide uno nuevo.
identity_in_use = Esta identidad ya tiene un jugador: inicia sesión con ella.
invalid_apple_code = Apple no aceptó este código de autorización: vuelve a iniciar sesión con Apple para obtener otro.
    .no_key = Este servidor no puede revocar tokens de Apple: inicia Talon con --apple-key, u omite apple_code.
last_sign_in = Esta es tu única forma de iniciar sesión: antes pide un código de recuperación o vincula otra identidad.
not_found = No hay nada en esta dirección: las rutas están en /docs/.
    .player = No hay ningún jugador con este identificador.
    .identity = No tienes ninguna identidad con este identificador.
    .invite = Ninguna mesa tiene este código de invitación: son ocho letras y cifras, como 7K3M-9QXD.
    .report = No hay ninguna denuncia con este identificador.
    .operator = La API del operador está desactivada: inicia Talon con --admin-token.
    .watchable = No hay ninguna partida que mirar con este id.
rate_limited = Demasiadas peticiones: ve más despacio.
    .sign_ups = Demasiados registros desde tu dirección: espera un momento.
    .guesses = Demasiados códigos de invitación incorrectos: espera un momento.
    .challenges = Ese jugador no ha aceptado tus últimos desafíos: espera a que lo haga, o hasta mañana.
    .watches = Tienes { $limit } conexiones en directo abiertas: cierra una primero.
    .walkouts = Has dejado varias partidas rápidas nada más empezar: espera { $retry_after } segundos para la siguiente.
    .reports = Ya has enviado { $limit } denuncias en un día: inténtalo más tarde.
    .emotes = Demasiados mensajes: espera un momento.
unavailable = El servidor está muy ocupado: vuelve a intentarlo en un momento.
    .database = La base de datos no responde: vuelve a intentarlo en un momento.
    .shutdown = Este servidor se está apagando: vuelve a intentarlo.
    .apple = No se puede contactar con Apple: inténtalo de nuevo en un momento.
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
    .one_credential = El cuerpo necesita exactamente uno de estos: { $valid }.
    .query = El parámetro `{ $name }`: { $why }.
    .query_range = El parámetro `{ $name }` debe estar entre { $min } y { $max }.
    .idempotency_key = Idempotency-Key debe tener de { $min } a { $limit } caracteres ASCII: usa un UUID.
    .event_id = Last-Event-ID debe ser el identificador de un evento de este flujo, como 12.0.
    .cursor = Este cursor no lo dio este servidor: empieza de nuevo sin él.
