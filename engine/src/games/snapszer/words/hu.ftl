# Hungarian. Written by a language model, and not yet read by a native speaker.

## Refusals, by code. An attribute is one case of its code, and each variable is one of its `params`.

cannot_close =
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

## The game, its presets and its options. Each has a label, an `about`, and a label for each choice.

title_snapszer = Snapszer
how_to_play_snapszer =
    Ütésekkel kell elérned a 66-ot. Ezért pont jár, és az nyer, aki előbb gyűjti össze a játszmához szükséges pontokat.
    Ász 11, tízes 10, király 4, felső 3, alsó 2: ez az erősorrend is. Az adu minden más színt üt.
    Amíg a talonból húztok, bármit tehetsz. Utána színre színt kell tenni, vagy aduval ütni.
    Híváskor az azonos színű király és felső 20-at ér, aduban 40-et, az adu alsó pedig kicserélhető a felfordított adura.
    Az osztás 3 pontot ér, ha a vesztes nem ütött, 2-t, ha 33 alatt maradt, különben 1-et.
    A takarás, a snapszer (6 pont) és a terítés kockázat: ha nem sikerül, az ellenfél nyer vele.
about_snapszer = Kétszemélyes ütésjáték: érd el elsőként a 66-ot.
preset_snapszer_hungarian = Magyar
    .about = Snapszer bemondással; aki takar, annak minden ütést vinnie kell.
preset_snapszer_friendly = Baráti
    .about = Mint a magyar, de aki takar, veszíthet ütést a 66-ig.
preset_snapszer_classic = Klasszikus
    .about = Ahogy a legtöbb leírás adja: mint a baráti, felülütési kényszerrel.
preset_snapszer_schnapsen = Schnapsen
    .about = Az osztrák változat: nincs bemondás, és felülütési kényszer van.
option_snapszer_snapszer = Snapszer
    .about = Az első hívás előtt vállalható, hogy ütés elvesztése nélkül meglesz a 66.
option_snapszer_closer_takes_all = A takaró mindent visz
    .about = Egyetlen elvesztett ütéssel elbukik a takarás.
option_snapszer_failed_close = A bukott takarás ára
    .about = Ennyit kap az ellenfél, ha a takarás elbukik.
    .stake = A tét
    .at_least_two = Legalább 2
    .one = Mindig 1
option_snapszer_must_head = Felülütési kényszer
    .about = Amikor színre színt kell tenni, felül is kell ütni.
option_snapszer_exchange_min_talon = Talon az aducseréhez
    .about = Ennyi lefordított lapnak kell maradnia, hogy az adu cserélhető legyen.
option_snapszer_auto_claim = Automatikus kiszállás
    .about = A leosztás véget ér, amint valakinek megvan a 66.
option_snapszer_match_points = Pontok a győzelemhez
    .about = Ennyi játékpont nyeri a játszmát.
