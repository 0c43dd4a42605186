# Hungarian. Written by a language model, and not yet read by a native speaker.

closed = takarva
cards_left = még { $count }
last_trick = Utolsó ütés
move_close = Takarás
move_exchange = Aducsere
move_lay_down = Terítés
move_claim = Megvan a 66
ask_snapszer = Ütésvesztés nélkül kell elérned a 66-ot. 6 pontot ér: a tiéd, ha sikerül, különben az ellenfélé.
ask_close = Nincs több húzás, és el kell érned a 66-ot. Ha sikerül, { $stake } pontot kapsz; ha nem, az ellenfél kap { $failed_stake } pontot.
ask_close_all = Egyetlen elvesztett ütés is bukás.
ask_lay_down = Az összes hátralévő ütést magadnak kéred. Ha akár egyet is elveszíthetnél, mind az ellenfélé.
deal_started = { $deal }. osztás kezdődik
trump_exchanged = { $name } adut cserélt: { $took }
talon_closed = { $name } takart
trick_won = { $name } ütött: { $points } pont
laid_down = { $name } terített, és viszi a többit
laid_down_wrongly = { $name } rosszul terített, és elveszíti a többit
won_sixty_six = { $name } elérte a 66-ot.
won_last_trick = { $name } vitte az utolsó ütést.
won_close_made = { $name } takart, és elérte a 66-ot.
won_close_failed =
    { $loser } takart, de { $failure ->
        [trick] elvesztett egy ütést, pedig mindet vinnie kellett volna.
        [outrun] { $name } előbb érte el a 66-ot.
       *[short] csak { $reached } pontig jutott.
    }
won_snapszer_made = { $name } ütésvesztés nélkül érte el a 66-ot.
won_snapszer_failed =
    { $loser } snapszert mondott be, de { $failure ->
        [trick] elvesztett egy ütést.
       *[short] csak { $reached } pontig jutott.
    }
paid_no_trick = Ez 3 pontot ér, mert { $other }{ $when } még nem ütött.
paid_under_33 = Ez 2 pontot ér, mert { $other }{ $when } 33 alatt állt.
paid_at_least_33 = Ez 1 pontot ér, mert { $other }{ $when } legalább 33-on állt.
at_the_close = { " " }a takaráskor
paid_failed_close_minimum = A bukott takarás legalább 2 pontot ér.
paid_failed_close_fixed = A bukott takarás 1 pontot ér.
paid_last_trick = Ez 1 pontot ér, mert a 66 nem döntött.
paid_snapszer = A snapszer 6 pontot ér.
guide_pass = Te osztasz, ezért te döntesz a snapszerről: ütésvesztés nélkül kellene 66-ot elérned. A legtöbb kézzel passzolj.
guide_snapszer = A lapod elég erős a snapszerhez: 6 pontot ér, ha ütésvesztés nélkül eléred a 66-ot.
guide_lead = Hívj bármit. A szín magasabb lapja üt, hacsak nem kerül rá adu ({ $suit }). 66 pontot kell ütnöd.
guide_answer = Bármivel válaszolhatsz. A szín magasabb lapja vagy az adu ({ $suit }) üt. Az ász 11-et ér, a tízes 10-et.
guide_exchange = Nálad az adu alsó: cseréld ki a talon alatti jobb adura.
guide_endgame = Nincs több húzás. Mostantól színre színt kell tenni, vagy aduval ütni.
guide_close = Takarás után nincs húzás, és színre színt kell tenni. Arra fogadsz, hogy a lapjaiddal megvan a 66.
guide_lay_down = Terítéssel lejátszás nélkül kéred az összes hátralévő ütést.
guide_claim = Megvan a 66 pontod. Mondd be, és tiéd az osztás.
