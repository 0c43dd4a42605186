# Hungarian. Written by a language model, and not yet read by a native speaker.

## Refusals, by code. An attribute is one case of its code, and each variable is one of its `params`.

cannot_close = Ha ezt dobod el ({ $card }), { $loose_cards } szabad lapod marad, { $loose_points } pont értékben; zárni legfeljebb { $max_cards } lappal és { $max_points } ponttal lehet.
    .first_turn = A menet első körében senki sem zárhat: dobj el egy lapot, és zárj később.
unknown_pile = Nincs ilyen pakli: „{ $text }”. Ezek közül választhatsz: { $valid }.
must_draw_first = Előbb húzz a húzó- vagy a dobópakliból.
already_drawn = Már húztál: most dobj el egy lapot, vagy zárj.
discard_pile_empty = A dobópakli üres: húzz a húzópakliból.
no_chinchon = A Chinchón hét azonos színű lapból álló sor.
    .natural = A Chinchón hétlapos sor, amelyben egyik lap sem helyettesít másikat.
must_answer_reentry = Kiestél: döntsd el, visszaszállsz-e.
no_reentry_offered = Még játékban vagy: te következel.
invalid_options =
    .wild_card = wild_card: nincs ilyen lap ebben a pakliban: „{ $text }”. Add meg az értékét és a színét, például: { $examples }.
    .joker = A wild_card nem lehet dzsóker: az eleve helyettesít.
    .no_stock = Egy pakliból { $seats } játékosnak nem marad húzópakli: állítsd a packs értékét 2-re.

## The game, its presets and its options. Each has a label, an `about`, and a label for each choice.

title_chinchon = Chinchón
how_to_play_chinchon =
    Tartsd alacsonyan a pontjaidat: a határt elérve kiesel, és az nyer, aki utolsónak marad.
    Minden körben húzz a pakliból, vagy vedd fel az eldobott lapot, aztán dobj el egyet.
    Gyűjts kombinációkat: három-négy azonos értékű lapot, vagy legalább hármat sorban, egy színből. A dzsóker bármit helyettesít.
    A többi lap szabad. A számos lap annyit ér, amennyi rajta áll, a figurák és a dzsóker értékét a házi szabályok adják meg.
    Ha már csak annyi szabad lapod van, amennyit a házi szabályok engednek, zárhatsz. Ekkor mindenki felírja a szabad pontjait.
    A hétlapos sor a Chinchón, a legjobb kéz.
about_chinchon = Spanyol játék sorokkal és csoportokkal, 2–8 főre: gyűjts minél kevesebb pontot.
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
preset_chinchon_rioplatense = Río de la Plata-i
    .about = Legfeljebb három szabad lappal lehet zárni, és van hozzárakás; a tiszta Chinchón nyer, a dzsókeres levon 25-öt.
preset_chinchon_conga = Conga
    .about = Legfeljebb 5 pontnyi szabad lappal lehet zárni; 96-tól bármilyen kézzel.
preset_chinchon_french-40 = Francia, 40 lappal
    .about = Francia kártya nyolcasok, kilencesek, tízesek és dzsókerek nélkül.
preset_chinchon_french-52 = Francia, 52 lappal
    .about = Teljes francia kártya dzsókerek nélkül; a figurák tízet érnek.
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
    .minus_fifty = Levon 50 pontot
    .reset = Lenullázza a pontokat
    .wins_match = Megnyeri a játszmát
option_chinchon_chinchon_full_hands = Teljes kéz Chinchón után
    .about = A többiek mind a hét lapjukért fizetnek, a kombinációkért is.
option_chinchon_natural_chinchon = Tiszta Chinchón
    .about = A Chinchónban egyik lap sem helyettesíthet másikat.
option_chinchon_wild_chinchon_bonus = Jutalom a dzsókeres sorért
    .about = Ha a Chinchónnak tisztának kell lennie, ennyit von le a dzsókeres hétlapos sor.
option_chinchon_out_at = Kiesési határ
    .about = Ennyi pontnál esik ki a játékos.
option_chinchon_reentries = Visszaszállások
    .about = Ennyiszer szállhat vissza egy játékos.
option_chinchon_max_rounds = Körök száma
    .about = Ennyi kör után a legkevesebb pont nyer.
