malformed_request = The request is not understood: { $why }.
version_mismatch = The game is now at version { $version }: look at it again.
game_unreadable = This saved game cannot be read.
internal_error = Something went wrong in the engine.
needs_server = This needs a server, and cannot be done offline.
    .people = Offline, every other seat needs a bot.
    .clock = An offline game has no clock: leave out turn_seconds.
    .series = A series cannot be played offline: leave out best_of.
