# Hungarian. Written by a language model, and not yet read by a native speaker.

language = Magyar

## Cards. $rank and $suit are the two halves of a card's canonical name.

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
        [9] kilences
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

## Refusals, by code. An attribute is one case of its code, and each variable is one of its `params`.

not_your_turn = Nem te következel: várd meg a sorodat.
    .taken = Egy másik lépésed hamarabb ért be: nézd meg újra a játékot.
game_not_active = Ez a játék véget ért.
    .nobody_to_wait_for = Órát csak akkor indíthatsz, ha egy másik játékos következik.
    .waiting = Ez a játék még játékosokra vár.
    .called_off = Ezt a játékot a kezdés előtt lefújták.
game_not_over = Várd meg a játék végét.
game_full = Ennél az asztalnál minden hely foglalt.
already_started = Ez a játék már elkezdődött: játszd végig, vagy add fel.
already_out = Már kiestél ebből a játszmából.
not_the_creator = Csak az asztal létrehozója ültethet le gépi játékosokat.
hints_off = Ebben a játékban nincsenek tippek: a létrehozáskor kell bekapcsolni őket.
unknown_move = Nincs ilyen lépés: „{ $text }”. Ezek közül választhatsz: { $valid }.
unknown_card = Nincs ilyen lap ebben a pakliban: „{ $text }”. Add meg az értékét és a színét, például: { $examples }.
card_not_in_hand = Ez a lap nincs a kezedben: { $card }. A lapjaid: { $hand }.
unknown_game = Nincs ilyen játék: „{ $text }”. Ezek közül választhatsz: { $valid }.
invalid_options = Hibás beállítás: { $field } ({ $why }).
    .preset = Nincs ilyen szabálykészlet: „{ $text }”. Ezek közül választhatsz: { $valid }.
    .option = Nincs ilyen beállítás: „{ $text }”. Ezek közül választhatsz: { $valid }.
    .bot = Nincs ilyen gépi játékos: „{ $text }”. Ezek közül választhatsz: { $valid }.
    .range = { $field }: { $min } és { $max } között kell lennie, nem lehet { $value }.
    .fixed = { $field }: csak { $min } lehet, { $value } nem.
    .too_many = { $field }: legfeljebb { $max } eleme lehet.
    .surplus_card = decks[{ $deck }] nem teljes pakli. Ebből eggyel több van: { $card }.
    .opponents = A to mezőben legalább egy ellenfél kell, mindegyik csak egyszer.
    .too_few = Ehhez a játékhoz a to mezőben { $min } ellenfél kell.
    .series = A best_of értéke 1, 3, 5, 7 vagy 9 lehet, és sorozatot csak ketten játszhatnak.
invalid_entropy = Az entropy legfeljebb { $limit } bájt lehet.
own_challenge = Ez a te kihívásod: csak visszavonni tudod.
not_found =
    .game = Ilyen azonosítójú játékban nincs helyed.
    .challenge = Nincs ilyen azonosítójú kihívásod.
malformed_request =
    .needs_field = Ehhez a lépéshez kell ez a mező: `{ $field }`.
    .takes_no_field = Ehhez a lépéshez nem adható meg ez a mező: `{ $field }`.

## Emotes

emote =
    .hello = Szia!
    .good_luck = Sok szerencsét!
    .well_played = Szép volt!
    .oops = Hoppá!
    .thanks = Köszönöm!
    .good_game = Jó játék volt!
