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
