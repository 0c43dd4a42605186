# Hungarian. Written by a language model, and not yet read by a native speaker.

language = Magyar

## Cards

card_hungarian =
    { $suit ->
        [hearts] piros
        [bells] tök
        [leaves] zöld
       *[other] makk
    } { $rank ->
        [ace] ász
        [10] tízes
        [king] király
        [ober] felső
       *[other] alsó
    }
card_latin =
    { $suit ->
        [coins] érme
        [cups] kehely
        [swords] kard
        [batons] bot
        [spades] pikk
        [hearts] kőr
        [diamonds] káró
       *[other] treff
    } { $rank ->
        [1] ász
        [ace] ász
        [2] kettes
        [3] hármas
        [4] négyes
        [5] ötös
        [6] hatos
        [7] hetes
        [8] nyolcas
        [9] kilences
        [10] tízes
        [sota] apród
        [caballo] lovag
        [jack] bubi
        [queen] dáma
       *[other] király
    }
card_joker = dzsóker

## Bots

bot =
    .novice = Kezdő gép
    .regular = Haladó gép
    .expert = Profi gép
    .master = Mester gép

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
    .won = Megnyerted a játszmát!
    .lost = Elvesztetted a játszmát.
    .called_off = A játszma félbeszakadt.

## Problems

not_your_turn = Nem te következel: várd meg a sorodat.
    .taken = Egy másik lépésed hamarabb ért be: nézd meg újra a játékot.
game_not_active = Ez a játék véget ért.
    .waiting = Ez a játék még játékosokra vár.
    .called_off = Ezt a játékot a kezdés előtt lefújták.
game_not_over = Várd meg a játék végét.
game_full = Ennél az asztalnál minden hely foglalt.
already_out = Már kiestél ebből a játszmából.
not_the_creator = Csak az asztal létrehozója ültethet le gépi játékosokat.
hints_off = Ebben a játékban nincsenek tippek: a létrehozáskor kell bekapcsolni őket.
too_many_games = { $limit } nyitott játékod van: előbb fejezz be vagy adj fel egyet.
version_mismatch = A játék közben megváltozott (verzió: { $version }): nézd meg újra.

unknown_move = Nincs ilyen lépés: „{ $text }”. Ezek közül választhatsz: { $valid }.
unknown_card = Nincs ilyen lap ebben a pakliban: „{ $text }”. Add meg az értékét és a színét, például: { $examples }.
card_not_in_hand = Ez a lap nincs a kezedben: { $card }. A lapjaid: { $hand }.
cannot_close = Ha ezt dobod el ({ $card }), { $loose_cards } szabad lapod marad, { $loose_points } pont értékben; zárni legfeljebb { $max_cards } lappal és { $max_points } ponttal lehet.
    .first_turn = A menet első körében senki sem zárhat: dobj el egy lapot, és zárj később.
    .talon = Takarni csak hívás előtt, nyitott talonnál lehet, snapszer ellen pedig nem.

must_pass_or_declare = Osztóként előbb passzolj, vagy mondj be snapszert.
must_follow_suit = Színre színt kell tenned. Ezek közül választhatsz: { $playable }.
must_trump = Adut kell tenned. Ezek közül választhatsz: { $playable }.
must_head = Felül kell ütnöd. Ezek közül választhatsz: { $playable }.
cannot_pass = Csak az osztó passzolhat, amikor a snapszerről dönt: játssz ki egy lapot.
cannot_declare = Snapszert egyszer, az első hívás előtt lehet bemondani, ha a szabályok engedik.
cannot_marry = Húszat vagy negyvenet híváskor mondhatsz be, azonos színű királlyal és felsővel, amelyek egyikét kihívod.
cannot_exchange = A cseréhez neked kell hívnod, nálad kell lennie ennek a lapnak: { $card }, és a nyitott talonban legalább { $min_talon } lefordított lapnak kell lennie.
cannot_lay_down = Teríteni csak híváskor lehet, ha a talon le van takarva vagy elfogyott.
cannot_claim = A kiszálláshoz 66 pont kell, neked { $points } van.

unknown_pile = Nincs ilyen pakli: „{ $text }”. Ezek közül választhatsz: { $valid }.
must_draw_first = Előbb húzz a húzó- vagy a dobópakliból.
already_drawn = Már húztál: most dobj el egy lapot, vagy zárj.
discard_pile_empty = A dobópakli üres: húzz a húzópakliból.
no_chinchon = A Chinchón hét azonos színű lapból álló sor.
    .natural = A Chinchón hétlapos sor, amelyben egyik lap sem helyettesít másikat.
must_answer_reentry = Kiestél: döntsd el, visszaszállsz-e.
no_reentry_offered = Még játékban vagy: te következel.

unknown_game = Nincs ilyen játék: „{ $text }”. Ezek közül választhatsz: { $valid }.
invalid_options = Hibás beállítás: { $field } ({ $why }).
    .preset = Nincs ilyen szabálykészlet: „{ $text }”. Ezek közül választhatsz: { $valid }.
    .option = Nincs ilyen beállítás: „{ $text }”. Ezek közül választhatsz: { $valid }.
    .bot = Nincs ilyen gépi játékos: „{ $text }”. Ezek közül választhatsz: { $valid }.
    .range = { $field }: { $min } és { $max } között kell lennie, nem lehet { $value }.
    .fixed = { $field }: csak { $min } lehet, { $value } nem.
    .too_many = { $field }: legfeljebb { $max } eleme lehet.
    .wild_card = wild_card: nincs ilyen lap ebben a pakliban: „{ $text }”. Add meg az értékét és a színét, például: { $examples }.
    .joker = A wild_card nem lehet dzsóker: az eleve helyettesít.
    .no_stock = Egy pakliból { $seats } játékosnak nem marad húzópakli: állítsd a packs értékét 2-re.
    .surplus_card = decks[{ $deck }] nem teljes pakli. Ebből eggyel több van: { $card }.
    .missing_cards = decks[{ $deck }] nem teljes pakli. Hiányzik: { $cards }.
    .opponents = A to mezőben legalább egy ellenfél kell, mindegyik csak egyszer.
invalid_entropy = Az entropy legfeljebb { $limit } bájt lehet.
invalid_avatar = Az avatár azonosítója legfeljebb { $limit } betűből, számjegyből, kötőjelből és aláhúzásból állhat.
unknown_language = Nincs ilyen nyelv: „{ $text }”. Ezek közül választhatsz: { $valid }.
invalid_name = A név 1–{ $limit } karakter lehet, köztük legalább egy látható, vezérlőkarakterek és egymásra halmozott ékezetek nélkül.
    .not_allowed = Ez a név itt nem használható: válassz másikat.
invalid_note = A megjegyzés legfeljebb { $limit } karakter lehet, vezérlőkarakterek nélkül.
too_many_blocks = Már { $limit } játékost tiltottál le: előbb oldd fel valamelyik tiltást.
not_another_player = Ez te vagy: adj meg egy másik játékost.
suspended = Ezt a fiókot felfüggesztették: kérj segítséget az alkalmazás ügyfélszolgálatától.
own_challenge = Ez a te kihívásod: csak visszavonni tudod.
invalid_device_token = Az eszköz tokenje 1–{ $limit } nyomtatható ASCII-karakter, szóköz nélkül.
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
    .signature = Ezt a tokent nem a szolgáltató kulcsával írták alá: jelentkezz be újra.
    .early = Ez a token még nem érvényes: próbáld újra egy kicsit később.
    .kind = Ez a token nem bejelentkezésre szolgál.
    .no_provider = Ez a szerver csak a saját tokenjeit fogadja el: regisztrálj a POST /v1/players hívással.
    .operator = Bearer tokenként a szerver --admin-token értékét küldd el.
token_expired = Ez a token lejárt: kérj újat.
identity_in_use = Ehhez a fiókhoz már tartozik játékos: inkább jelentkezz be vele.
last_sign_in = Csak így tudsz bejelentkezni: előbb kérj helyreállító kódot, vagy kapcsolj hozzá másik fiókot.

not_found = Ezen a címen nincs semmi: az útvonalakat a /docs/ sorolja fel.
    .game = Ilyen azonosítójú játékban nincs helyed.
    .player = Nincs ilyen azonosítójú játékos.
    .identity = Nincs ilyen azonosítójú összekapcsolt fiókod.
    .invite = Nincs asztal ezzel a meghívókóddal. A kód nyolc betűből és számjegyből áll, például: 7K3M-9QXD.
    .report = Nincs ilyen azonosítójú bejelentés.
    .operator = Az üzemeltetői API ki van kapcsolva: indítsd a Talont az --admin-token kapcsolóval.
    .challenge = Nincs ilyen azonosítójú kihívásod.
    .watchable = Nincs ilyen azonosítójú nézhető játszma.
rate_limited = Túl sok kérés: lassíts.
    .sign_ups = Túl sok regisztráció érkezett a címedről: várj egy kicsit.
    .guesses = Túl sok hibás meghívókód érkezett a címedről: várj egy kicsit.
    .watches = { $limit } élő kapcsolatod van nyitva: előbb zárj be egyet.
    .walkouts = Több gyors játékot is otthagytál a legelején: a következőig várj { $retry_after } másodpercet.
    .reports = Egy nap alatt már { $limit } bejelentést küldtél: próbáld újra később.
    .emotes = Túl sok üzenet: várj egy kicsit.
unavailable = A szerver túlterhelt: próbáld újra egy kicsit később.
    .database = Az adatbázis nem érhető el: próbáld újra egy kicsit később.
    .shutdown = Ez a szerver éppen leáll: próbáld újra.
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
    .needs_field = Ehhez a lépéshez kell ez a mező: `{ $field }`.
    .takes_no_field = Ehhez a lépéshez nem adható meg ez a mező: `{ $field }`.
    .one_credential = A kérés törzsében pontosan egy kell ezek közül: { $valid }.
    .query = Hibás paraméter: `{ $name }` ({ $why }).
    .query_range = `{ $name }`: a paraméternek { $min } és { $max } között kell lennie.
    .idempotency_key = Az Idempotency-Key 1–{ $limit } ASCII-karakter lehet: használj UUID-t.
    .event_id = A Last-Event-ID ennek a folyamnak egy eseményét azonosítsa, például: 12.0.
    .cursor = Ezt a kurzort nem ez a szerver adta: kezdd újra nélküle.

## Games, presets and options, for `GET /v1/rules`. Each has a label, an `about`, and a label for each choice.

about_snapszer = Kétszemélyes ütésjáték: érd el elsőként a 66-ot.
about_chinchon = Spanyol játék sorokkal és csoportokkal, 2–8 főre: gyűjts minél kevesebb pontot.
preset_snapszer_hungarian = Magyar
    .about = Snapszer bemondással; aki takar, annak minden ütést vinnie kell.
preset_snapszer_friendly = Baráti
    .about = Mint a magyar, de aki takar, veszíthet ütést a 66-ig.
preset_snapszer_schnapsen = Schnapsen
    .about = Az osztrák változat: nincs bemondás, és felülütési kényszer van.
preset_chinchon_spanish = Spanyol
    .about = 48 lap és két dzsóker; 100 pont fölött kiesés.
preset_chinchon_spanish-40 = Spanyol, 40 lappal
    .about = Nyolcasok, kilencesek és dzsókerek nélkül.
preset_chinchon_comodines = Dzsókerekkel
    .about = 40 lap és két dzsóker; Chinchón nem rakható velük.
preset_chinchon_traditional = Hagyományos
    .about = 40 lap, az érme ász helyettesít, hozzárakás, egy visszaszállás; a Chinchón megnyeri a játszmát.
preset_chinchon_argentine = Argentin
    .about = Csak szabad lap nélkül lehet zárni; kiesés 100-nál, egy visszaszállással.
preset_chinchon_conga = Conga
    .about = Legfeljebb 5 pontnyi szabad lappal lehet zárni; 96-tól bármilyen kézzel.
preset_chinchon_french-40 = Francia, 40 lappal
    .about = Francia kártya nyolcasok, kilencesek, tízesek és dzsókerek nélkül.
preset_chinchon_french-52 = Francia, 52 lappal
    .about = Teljes francia kártya dzsókerek nélkül; a figurák tízet érnek.
option_snapszer_snapszer = Snapszer
    .about = Az első hívás előtt vállalható, hogy ütés elvesztése nélkül meglesz a 66.
option_snapszer_closer_takes_all = A takaró mindent visz
    .about = Egyetlen elvesztett ütéssel elbukik a takarás.
option_snapszer_failed_close = A bukott takarás ára
    .about = Ennyit kap az ellenfél, ha a takarás elbukik.
    .stake = A tét
    .at_least_two = Legalább 2
option_snapszer_must_head = Felülütési kényszer
    .about = Amikor színre színt kell tenni, felül is kell ütni.
option_snapszer_exchange_min_talon = Talon az aducseréhez
    .about = Ennyi lefordított lapnak kell maradnia, hogy az adu cserélhető legyen.
option_snapszer_auto_claim = Automatikus kiszállás
    .about = A leosztás véget ér, amint valakinek megvan a 66.
option_snapszer_match_points = Pontok a győzelemhez
    .about = Ennyi játékpont nyeri a játszmát.
option_chinchon_pack = Kártya
    .about = Ezekkel a lapokkal folyik a játék.
    .spanish-40 = Spanyol, 40 lap
    .spanish-48 = Spanyol, 48 lap
    .french-40 = Francia, 40 lap
    .french-52 = Francia, 52 lap
option_chinchon_packs = Paklik száma
    .about = Négy játékosig általában egy, fölötte kettő.
option_chinchon_jokers = Dzsókerek
    .about = Paklinként.
option_chinchon_wild_card = Helyettesítő lap
    .about = A pakli egy lapja, amely bármelyik másikat pótolhatja.
option_chinchon_wild_points = A dzsóker értéke
    .about = Ennyibe kerül egy szabadon maradt dzsóker vagy helyettesítő lap.
option_chinchon_one_wild_per_meld = Kombinációnként egy dzsóker
    .about = Egy sorban vagy csoportban sem lehet egynél több.
option_chinchon_face_points = A figurák értéke
    .about = Ennyibe kerül a három figura, ha szabadon marad.
    .ranked = 8, 9 és 10
    .ten = Mind 10
    .index = 10, 11 és 12
option_chinchon_close_max_cards = Szabad lapok záráskor
    .about = Legfeljebb ennyi maradhat.
option_chinchon_close_max_points = Szabad pontok záráskor
    .about = Legfeljebb ennyi maradhat.
option_chinchon_desperate_close_at = Szabad zárás ettől
    .about = Ettől a pontszámtól bármilyen kézzel lehet zárni.
option_chinchon_close_in_first_turn = Zárás az első körben
    .about = A játékos már a menet első körében is zárhat.
option_chinchon_clean_close_bonus = Jutalom a tiszta zárásért
    .about = Ennyit vonnak le attól, aki szabad lap nélkül zár.
option_chinchon_lay_off = Hozzárakás
    .about = A többiek hozzárakhatnak a záró kombinációihoz, ha a zárás nem volt tiszta.
option_chinchon_chinchon = A Chinchón
    .about = Ezt éri a hétlapos sor.
    .minus_ten = Levon 10 pontot
    .reset = Lenullázza a pontokat
    .wins_match = Megnyeri a játszmát
option_chinchon_chinchon_full_hands = Teljes kéz Chinchón után
    .about = A többiek mind a hét lapjukért fizetnek, a kombinációkért is.
option_chinchon_natural_chinchon = Tiszta Chinchón
    .about = A Chinchónban egyik lap sem helyettesíthet másikat.
option_chinchon_out_at = Kiesési határ
    .about = Ennyi pontnál esik ki a játékos.
option_chinchon_reentries = Visszaszállások
    .about = Ennyiszer szállhat vissza egy játékos.
