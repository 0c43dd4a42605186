malformed_request = A kérés nem érthető: { $why }.
version_mismatch = A játék közben megváltozott (verzió: { $version }): nézd meg újra.
game_unreadable = Ez a mentett játék nem olvasható.
internal_error = Hiba történt a játékmotorban.
needs_server = Ehhez szerver kell, kapcsolat nélkül nem megy.
    .people = Kapcsolat nélkül minden más helyre gépi játékos kell.
    .clock = A kapcsolat nélküli játékban nincs óra: hagyd el a turn_seconds mezőt.
    .series = Kapcsolat nélkül nem lehet sorozatot játszani: hagyd el a best_of mezőt.
