# Hungarian. Written by a language model, and not yet read by a native speaker.

## Emotes

emote =
    .hello = Szia!
    .good_luck = Sok szerencsét!
    .well_played = Szép volt!
    .oops = Hoppá!
    .thanks = Köszönöm!
    .good_game = Jó játék volt!

## Push messages

push =
    .turn = Te következel.
    .challenge = { $name } kihívott egy játékra.
    .rematch = { $name } visszavágót kér.
    .challenge_over = { $name } kihívása már nem érvényes.
    .won = Megnyerted a játszmát!
    .lost = Elvesztetted a játszmát.
    .called_off = A játszma félbeszakadt.

## Refusals, by code. An attribute is one case of its code, and each variable is one of its `params`.

too_many_games = { $limit } nyitott játékod van: előbb fejezz be vagy adj fel egyet.
version_mismatch = A játék közben megváltozott (verzió: { $version }): nézd meg újra.
invalid_avatar = Az avatár azonosítója legfeljebb { $limit } betűből, számjegyből, kötőjelből és aláhúzásból állhat.
unknown_language = Nincs ilyen nyelv: „{ $text }”. Ezek közül választhatsz: { $valid }.
invalid_name = A név 1–{ $limit } karakter lehet, köztük legalább egy látható, vezérlőkarakterek és egymásra halmozott ékezetek nélkül.
    .not_allowed = Ez a név itt nem használható: válassz másikat.
invalid_note = A megjegyzés legfeljebb { $limit } karakter lehet, vezérlőkarakterek nélkül.
too_many_blocks = Már { $limit } játékost tiltottál le: előbb oldd fel valamelyik tiltást.
too_many_challenges = Ennek a játékosnak már { $limit } kihívásra kell válaszolnia: próbáld újra később.
not_another_player = Ez te vagy: adj meg egy másik játékost.
suspended = Ezt a fiókot felfüggesztették: kérj segítséget az alkalmazás ügyfélszolgálatától.
invalid_device_token = Az eszköz tokenje 1–{ $limit } nyomtatható ASCII-karakter, szóköz nélkül.
unknown_kind = Nincs „{ $text }” fajtájú értesítés: ezek közül válassz: { $valid }.
unknown_emote = Nincs ilyen üzenet: „{ $text }”. Ezek közül választhatsz: { $valid }.
unknown_reason = Nincs „{ $text }” indok. Ezek közül válassz: { $valid }.
unauthenticated = Ez a token itt nem érvényes: jelentkezz be újra.
    .no_token = Küldd el az `Authorization: Bearer <access_token>` fejlécet. Tokent a POST /v1/players ad.
    .revoked = Ezt a tokent visszavonták: jelentkezz be újra.
    .deleted = Ezt a fiókot törölték.
    .unknown_refresh = Ez a frissítő token ismeretlen, vagy visszavonták: jelentkezz be újra.
    .replaced_refresh = Ezt a frissítő tokent már lecserélték, ezért a munkamenete véget ért.
    .recovery_code = Ez a helyreállító kód hibás, vagy újabb váltotta fel: ellenőrizd, és próbáld újra.
    .issuer = Ez a token olyan szolgáltatótól származik, amelyet a szerver nem ismer.
    .audience = Ezt a tokent másik alkalmazásnak állították ki.
    .no_audience = Ez a token nem nevezi meg az alkalmazást: a szolgáltatónál állíts be `aud`, `azp` vagy `client_id` mezőt.
    .nonce = Ehhez a tokenhez nonce is kell: az `id_token` mellé küldd el azt a `nonce`-ot, amelynek az SHA-256-ját a szolgáltató megkapta.
    .signature = Ezt a tokent nem a szolgáltató kulcsával írták alá: jelentkezz be újra.
    .early = Ez a token még nem érvényes: próbáld újra egy kicsit később.
    .kind = Ez a token nem bejelentkezésre szolgál.
    .no_provider = Ez a szerver csak a saját tokenjeit fogadja el: regisztrálj a POST /v1/players hívással.
    .operator = Bearer tokenként a szerver --admin-token értékét küldd el.
token_expired = Ez a token lejárt: kérj újat.
identity_in_use = Ehhez a fiókhoz már tartozik játékos: inkább jelentkezz be vele.
invalid_apple_code = Az Apple nem fogadta el ezt az engedélyezési kódot: jelentkezz be újra az Apple-lel.
    .no_key = Ez a szerver nem tud Apple-tokent visszavonni: indítsd a Talont --apple-key kapcsolóval, vagy hagyd el az apple_code-ot.
last_sign_in = Csak így tudsz bejelentkezni: előbb kérj helyreállító kódot, vagy kapcsolj hozzá másik fiókot.
not_found = Ezen a címen nincs semmi: az útvonalakat a /docs/ sorolja fel.
    .player = Nincs ilyen azonosítójú játékos.
    .identity = Nincs ilyen azonosítójú összekapcsolt fiókod.
    .invite = Nincs asztal ezzel a meghívókóddal. A kód nyolc betűből és számjegyből áll, például: 7K3M-9QXD.
    .report = Nincs ilyen azonosítójú bejelentés.
    .operator = Az üzemeltetői API ki van kapcsolva: indítsd a Talont az --admin-token kapcsolóval.
    .watchable = Nincs ilyen azonosítójú nézhető játszma.
rate_limited = Túl sok kérés: lassíts.
    .sign_ups = Túl sok regisztráció érkezett a címedről: várj egy kicsit.
    .guesses = Túl sok hibás meghívókód: várj egy kicsit.
    .challenges = Ez a játékos nem fogadta el a legutóbbi kihívásaidat: várd meg, amíg elfogad egyet, vagy várj holnapig.
    .watches = { $limit } élő kapcsolatod van nyitva: előbb zárj be egyet.
    .walkouts = Több gyors játékot is otthagytál a legelején: a következőig várj { $retry_after } másodpercet.
    .reports = Egy nap alatt már { $limit } bejelentést küldtél: próbáld újra később.
    .emotes = Túl sok üzenet: várj egy kicsit.
unavailable = A szerver túlterhelt: próbáld újra egy kicsit később.
    .database = Az adatbázis nem érhető el: próbáld újra egy kicsit később.
    .shutdown = Ez a szerver éppen leáll: próbáld újra.
    .apple = Az Apple nem érhető el: próbáld újra kicsit később.
    .provider = A bejelentkezési szolgáltató nem érhető el: próbáld újra egy kicsit később.
game_unreadable = Ennek a játéknak az adatai nem olvashatók. Szólj a szerver üzemeltetőjének.
internal_error = Hiba történt a szerveren.
idempotency_key_reused = Ez az Idempotency-Key már másik kéréshez tartozik: minden kéréshez új kulcs kell.
method_not_allowed = Ez az útvonal ezeket fogadja: { $allowed }.
request_timeout = A kérés törzse túl lassan érkezett.
too_large = A kérés törzse legfeljebb { $limit } bájt lehet.
malformed_request = A kérés nem érthető: { $why }.
    .not_text = A kérés törzse nem UTF-8 szöveg.
    .not_an_object = A kérés törzsének JSON-objektumnak kell lennie.
    .too_deep = A kérés törzse legfeljebb { $limit } szint mély lehet.
    .not_json = A kérés törzse nem JSON: { $why }.
    .field = Hiba a kérés törzsében, itt: `{ $path }` ({ $why }).
    .ended_early = A kérés törzse félbeszakadt.
    .one_credential = A kérés törzsében pontosan egy kell ezek közül: { $valid }.
    .query = Hibás paraméter: `{ $name }` ({ $why }).
    .query_range = `{ $name }`: a paraméternek { $min } és { $max } között kell lennie.
    .idempotency_key = Az Idempotency-Key { $min }–{ $limit } ASCII-karakter lehet: használj UUID-t.
    .event_id = A Last-Event-ID ennek a folyamnak egy eseményét azonosítsa, például: 12.0.
    .cursor = Ezt a kurzort nem ez a szerver adta: kezdd újra nélküle.
