# Hungarian. Written by a language model, and not yet read by a native speaker.

## Every screen

you = { $name } (te)
guest = Vendég
empty_seat = Üres hely
tab_games = Játékok
tab_tournaments = Versenyek
tab_friends = Barátok
tab_boards = Ranglisták
language = Nyelv
close = Bezár
cancel = Mégse
continue = Tovább
yes = Igen
no = Nem
off = Nincs
more = Mutass többet
try_again = Újra
failed = Hiba történt
offline = A szerver nem válaszol. Újrapróbáljuk…
no_answer = A szerver nem válaszolt. Próbáld újra kicsit később.
signed_out = Kijelentkeztél. Ülj le egy asztalhoz az újrakezdéshez.
not_your_table = Ennél az asztalnál nincs helyed. Kérj meghívót, vagy kezdj saját játékot.
moved_on = A játék közben továbbment, ezért a lépésed elmaradt.
out_of_range = „{ $label }”: { $min } és { $max } között lehet.
wrong_starts_at = A kezdés a jövőben, { $days } napon belül legyen.
storage_blocked = Ez a böngésző semmit sem enged tárolni, így az újratöltés kijelentkeztet. Kérj helyreállító kódot a Fiók alatt.

## What waits for the player

call_turn = Te következel ({ $names } ellen), és megy az órád.
call_started = Elkezdődött a játékod: { $names }.
later = Később
title_turn = Te következel
title_started = Elkezdődött a játékod
title_offer = Kihívtak

## Getting to a table

take_a_seat = Ülj le játszani
your_name = A neved
game = Játék
opponents = Ellenfelek
friends = Barátok, linkkel
anyone = Bárki
challenge_name = Kihívás: { $name }
rules = Szabályok
house_rules = Házi szabályok
players = Játékosok
clock = Óra
no_clock = Nincs
clock_of = { $time } lépésenként
without_clock = óra nélkül
unrated_by_rules = Házi szabályt módosítottál ({ $rules }), ezért a játék nem számít az értékszámba, és csak azzal kerülsz össze, aki ugyanezt választotta.
matches = Játszmák
one_match = Egy
best_of = Legfeljebb { $best_of } játszma
watchable = Mások is nézhetik
play = Játék indítása
learn = Tanulás segítővel
have_code = Van meghívókódom
join_table = Csatlakozás egy asztalhoz
invite_code = Meghívókód
join = Leülök
your_games = A játékaid
past_games = Korábbi játékok
watch_a_game = Nézz meg egy játékot
offer_game = { $name } kihív: { $game }.
offer_rematch = { $name } visszavágót kér: { $game }.
accept = Elfogadom
decline = Elutasítom
offer_pending = Várjuk a választ
offer_declined = Az ajánlatot elutasították
share = Oszd meg a linket, vagy mondd be a kódot.
invite_link = Meghívó link
copy = Link másolása
copied = Kimásolva.
bot_level = A gépek szintje
fill = Feltöltés gépekkel
status_searching = Ellenfeleket keresünk…
seats_taken = Foglalt helyek: { $taken }/{ $seats }
is_rated = Ez a játék számít az értékszámba.
is_unrated = Ez a játék nem számít az értékszámba, mert nem idegenek játsszák.
about_search = Közben körülnézhetsz: szólunk, ha kezdődik.
stop_search = Keresés leállítása
table_full = Ez az asztal megtelt, a játék elkezdődött.
not_watchable = A házigazda nem engedélyezett nézőket.
watch = Megnézem
watch_link = Link nézőknek

## Reporting and blocking

report_or_block = Jelentés vagy tiltás
reason = Indok
reason_name = Sértő név
reason_stalling = Időhúzás
reason_cheating = Csalás
reason_other = Egyéb
report = Jelentés
reported = Jelentve.
block = Tiltás
blocked = Letiltva: többé nem kerültök össze.
blocked_players = Letiltott játékosok
unblock = Feloldás

## At the table

hint = Tipp
hint_is = Tipp: { $move } ({ $chance } esély)
guide_try = Javaslat – { $move }
stop_guide = Segítő kikapcsolása
review = Elemzés
winning_chance = A nyerési esélyed
chart = A nyerési esélyed grafikonja: { $low } és { $high } között mozgott
mistake = { $place }/{ $count }. hiba: −{ $cost }
best = legjobb
made = a te lépésed
no_mistake = Egyik döntésed sem került sokba.
no_decision = Ebben a játékban nem hoztál döntést.
previous = Előző
next = Következő
say = Üzenet
rematch = Visszavágó
leave = Felállok
resign = Feladom
start_clock = Induljon az órája
ask_resign = Elveszíted a játszmát.
last_result = Utolsó eredmény
save_record = Jegyzőkönyv mentése
commitment = Az osztások lenyomata: { $hash }
score_sheet = Pontozólap
to_side_panel = Pontozólap, napló és egyebek
back_to_table = Vissza az asztalhoz
back_on = vissza: { $score }
your_hand = A lapjaid
in_meld = kombinációban
dealer = osztó
away = nincs itt
stand_in = gép játszik helyette
slow_move = A lépésed még nem ért célba. Újraküldjük.
player = Játékos
score = Pont
rating = Értékszám
final_standings = Végeredmény
rating_change = Az értékszámod: { $change }
status_waiting = Várjuk a játékosokat
status_turn = { $name } következik
status_yours = Te következel
status_won = Megnyerted a játszmát
status_winner = { $name } nyerte a játszmát
status_aborted = Félbeszakadt
ended_no_person = Nem maradt ember a játékban, ezért a legjobban álló gép nyer.
aborted_cancelled = Az asztalt megszüntették.
aborted_never_filled = Senki sem jött.
aborted_abandoned = Mindenki elment.
aborted_move_limit = A játék túl sokáig tartott.
aborted_by_operator = Az üzemeltető leállította.
aborted_no_show = Egy játékos egyszer sem lépett.
aborted_left_early = Egy játékos az elején elment.
player_joined = { $name } leült
player_left = { $name } elment
resigned = { $name } feladta
forfeited = { $name } háromszor kifutott az időből, és veszít
timed_out = { $name } kifutott az időből, a szerver lépett helyette
timed_out_again = { $name } megint kifutott az időből: még egy, és veszít
bot_took_over = { $name } helyett gép játszik tovább
rank_king = király
rank_ober = felső
rank_unter = alsó
rank_queen = dáma
rank_jack = bubi
rank_rey = király
rank_caballo = lovag
rank_sota = apród
rank_joker = dzsóker

## Series

series_score = Párharc: { $score }
series_won = { $name } nyerte a párharcot
series_resigned = { $name } feladta a párharcot
next_match_soon = Mindjárt kezdődik a következő játszma
next_match = Következő játszma
resign_series = Párharc feladása
ask_resign_series = Elveszíted ezt és az összes hátralévő játszmát.

## Replays

replay = Visszajátszás
share_replay = Megosztás
about_replay = Akinél megvan ez a link, regisztráció nélkül végignézheti a játszmát úgy, ahogy te láttad.
replay_link = Link a visszajátszáshoz
stop_sharing = Megosztás visszavonása
sharing_stopped = A link már nem működik.
run = Lejátszás
pause = Szünet
step = Lépés
play_yourself = Játssz te is

## Friends

add_friend = Barát felvétele
their_code = Az ő barátkódja
own_code = A te barátkódod:
friend_link = A barátlinked
send_request = Kérés küldése
request_sent = Elküldve.
requests = Barátkérések
your_friends = A barátaid
challenge_to = A kihívás játéka
challenge = Kihívás
remove = Törlés
ask_remove = Te és { $name } nem lesztek többé barátok.
friend_online = elérhető
friend_playing = játszik
friend_offline = nem elérhető

## Leaderboards

board = Lista
board_top = A legjobbak
board_around = Körülöttem
board_friends = Barátok
board_month = Ebben a hónapban
points = Pont
won_lost = Nyert–vesztett
empty_board = Itt még senkinek sincs helyezése.
unrated = Ebben a játékban még nincs értékszámod. Válaszd ellenfélnek ezt: „Bárki”.
not_yet_ranked = A helyezéshez még { $opponents_needed } ellenfél kell. Mindegyik akkor számít, ha már három másikkal is játszott.
own_rank = A fő ranglistán a helyezésed { $rank }.
own_points =
    { $unproven ->
        [0] Az értékszámod { $rating }, és az egész pontnak számít.
       *[other] Az értékszámod { $rating }, ebből { $points } számít pontnak. A többit ({ $unproven }) újoncoktól vagy újra meg újra ugyanattól az ellenféltől nyerted.
    }
about_board_friends = Lent csak a barátaid közötti sorrend látszik.
about_board_month = Lent csak azok szerepelnek, akik ebben a hónapban játszottak, az utolsó játékuk utáni pontjukkal.

## The account

account = Fiók
about_account = Csak ez a böngésző ismer. Néhány, például a Safari, egy hét távollét után felejt. A helyreállító kóddal visszajöhetsz, itt vagy bármely más eszközön.
keep_account = Őrizd meg a játékaidat: kérj helyreállító kódot
get_recovery_code = Helyreállító kód kérése
ask_get_recovery_code = A korábban kapott kódod érvényét veszti.
recovery_code = Helyreállító kód
copy_code = Másolás
about_recovery_code = Írd fel, és tartsd titokban: akinél megvan, a nevedben játszhat. Többször nem mutatjuk meg.
sign_in = Belépés helyreállító kóddal
ask_sign_in = { $name } kijelentkezik ebből a böngészőből, és csak helyreállító kóddal térhet vissza.
sign_out = Kijelentkezés
ask_sign_out = Helyreállító kód nélkül nem térhetsz vissza a játékaidhoz és az értékszámodhoz.
delete_account = Fiók törlése
ask_delete_account = Minden nyitott játékodat feladod, a neved, a barátaid és az értékszámaid pedig végleg törlődnek.

## Tournaments

tournament = Verseny
about_tournaments = Ossz meg egyetlen linket, és a fordulók maguktól indulnak.
your_tournaments = A versenyeid
public_tournaments = Nyílt versenyek
hold = Verseny rendezése
tournament_name = A verseny neve
format = Lebonyolítás
format_groups = Csoportkör és kiesés
format_knockout = Egyenes kiesés
format_round_robin = Körmérkőzés
group_size = Csoportlétszám
qualifiers = Továbbjutók száma
starts_at = Kezdés
about_start = Hagyd üresen, ha te indítanád.
i_play_too = Én is játszom
make_public = Nyílt: bárki nevezhet, és bármely képernyőn követhető
create = Létrehozás
enter = Nevezek
start = Indítás
ask_start = A nevezés lezárul, és azonnal indul az első forduló.
ask_start_swiss = Azonnal indul az első forduló. A késők az utolsó fordulóig még nevezhetnek.
entries_closed = Már nem lehet nevezni.
entries_full = Minden hely betelt.
follow = Követem
scan_to_enter = Olvasd be a nevezéshez
champion =
    { $count ->
        [one] Győztes
       *[other] Győztesek
    }
withdraw = Visszalépek
ask_withdraw = Az összes hátralévő mérkőzésedet elveszíted.
call_off = Lefújom
ask_call_off = A verseny mindenkinek véget ér, győztes nélkül.
hall = Kivetítő
about_seating = Aki nyitva tartja az oldalt, azt minden mérkőzéséhez odavisszük.
go_to_table = Az asztalhoz
back_to_tournament = Vissza a versenyhez
tournament_waiting = Lehet nevezni
tournament_active = Zajlik
tournament_finished = Véget ért
tournament_cancelled = Elmaradt
starts = Kezdés: { $time }
entrants = { $entrants } nevező
standings = Állás
group = { $number }. csoport
tie_breaks = Egyenlőségnél dönt: A, az egymás elleni pontok; B, a játszmakülönbség; C, a legyőzöttek pontjai.
now_playing = Most zajlik
earlier_rounds = Korábbi fordulók
round_number = { $number }. forduló
bracket = Ágrajz
final = Döntő
round_of =
    { $players ->
        [4] Elődöntő
        [8] Negyeddöntő
        [16] Nyolcaddöntő
       *[other] Legjobb { $players }
    }
third_place = a harmadik helyért
playing = zajlik
playing_match = { $number }. játszma zajlik
bye = erőnyerő
forfeit = nem állt ki
withdrawn = visszalépett
format_swiss = Svájci: mindenki minden fordulóban játszik
rounds = Fordulók
check_in = Itt vagyok
absent = hiányzik
change = Módosítás
save = Mentés
remove_entrant = Nevező kizárása
ask_remove_entrant = Az összes hátralévő mérkőzését elveszíti, és nem nevezhet újra.
bots_would_fill = Ha most indulna, { $count } gépi játékos ülne a hiányos asztalokhoz.
called_off = elmaradt
waits_for_players = a játékosaira vár
about_buchholz = Először a Bh dönt: az összes ellenfél pontjainak összege.

## Set by the operator

closed_for_maintenance = Karbantartás miatt most nem indulhat új játék. A megkezdettek folytatódnak.
official = Hivatalos
voided = Ezt az eredményt érvénytelenítették, nem számít.
report_note = Mi történt? (nem kötelező)
deleted_player = Törölt játékos
