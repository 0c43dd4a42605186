# Hungarian. Written by a language model, and not yet read by a native speaker.

## Refusals, by code. An attribute is one case of its code, and each variable is one of its `params`.

unknown_suit = Nincs ilyen szín: „{ $text }”. Ezek közül választhatsz: { $valid }.
must_call = Te vagy a hívó: előbb hívj adut.
cannot_call = Az aduhívás már megtörtént.
must_pass_or_declare =
    .sides = Még tartanak a bemondások: passzolj, vagy mondj be valamit.
cannot_pass =
    .sides = A bemondásoknak vége: játssz ki egy lapot.
cannot_throw_in = Csak a hívó dobhatja be a lapjait, amikor először szól.
cannot_declare =
    .sides = Snapszert egyszer, a hívó oldala mondhat be, és mindenki csak akkor, amikor először szól.
cannot_double = A bemondások alatt a két oldal felváltva kontrázhat, először az ellenfelek, összesen legfeljebb { $max_doubles } alkalommal.
must_head =
    .sides = Felül kell ütnöd az asztalon lévő lapokat. Ezek közül választhatsz: { $playable }.

## The games, their presets and their options. Each has a label and an `about`.

-tricks_and_scoring =
    Ász 11, tízes 10, király 4, felső 3, alsó 2, kilences 0: ez az erősorrend is. Az adu minden más színt üt.
    Színre színt kell tenni, különben adut, és ha tudsz, felül kell ütni. Híváskor az azonos színű király és felső 20-at ér, aduban 40-et.
    Minden győztes 3 pontot kap, ha a vesztesek nem ütöttek, 2-t, ha 33 alatt maradtak, különben 1-et. A snapszer 6-ot ér, és minden kontra megduplázza.
title_snapszer-3 = Hármas snapszer
how_to_play_snapszer-3 =
    A hívó adut választ, és egyedül játszik a másik kettő ellen 66 ütéspontért.
    { -tricks_and_scoring }
title_snapszer-4 = Négyes snapszer
how_to_play_snapszer-4 =
    A hívó megnevez egy lapot: annak színe az adu, és akinél van, az a titkos társa. 66 ütéspontért játszanak a többiek ellen, de amíg az a lap ki nem jön, senki sem mehet ki.
    { -tricks_and_scoring }
about_snapszer-3 = Háromszemélyes ütésjáték: a hívó adut választ, és egyedül játszik a másik kettő ellen.
about_snapszer-4 = Négyszemélyes ütésjáték: a hívó meghív egy lapot, és akinél az van, a titkos társa.
preset_snapszer-3_hungarian = Magyar
    .about = Snapszerrel, kontrával és bedobással.
preset_snapszer-4_hungarian = { preset_snapszer-3_hungarian }
    .about = { preset_snapszer-3_hungarian.about }
option_snapszer-3_max_doubles = Kontrák száma
    .about = Hányszor duplázható a leosztás értéke: kontra, rekontra és így tovább.
option_snapszer-4_max_doubles = { option_snapszer-3_max_doubles }
    .about = { option_snapszer-3_max_doubles.about }
option_snapszer-3_match_points = Pontok a győzelemhez
    .about = Ennyi játékpont nyeri a játszmát.
option_snapszer-4_match_points = { option_snapszer-3_match_points }
    .about = { option_snapszer-3_match_points.about }
