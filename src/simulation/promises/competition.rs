//! A tournament is fair, and keeps moving.

use super::*;

fn may_have(history: &History, operations: &[&str], player: &str, subject: &str) -> bool {
    history.of(operations).any(|it| it.who == player && it.request.subject == subject && !it.is_refusal())
}

fn has_surely_moved(history: &History, player: &str, game: &GameAtRest) -> bool {
    history.acknowledged(&["make_move"]).any(|it| it.who == player && it.request.subject == game.id)
}

/// Whether the player's clock ran out in a pairing's first match, in which they never tried to move or resign.
fn is_no_show(history: &History, (seat, player): (usize, &str), game: &GameAtRest) -> bool {
    game.events.iter().any(|event| event["type"] == "timed_out" && event["seat"] == seat)
        && !may_have(history, &["make_move", "resign"], player, &game.id)
        && game.summary["series"]["previous_id"].is_null()
}

pub fn whoever_never_came_ranks_below_all_who_played(history: &History) -> Verdict {
    for (id, tournament) in history.tournaments.iter().filter(|(_, it)| it["status"] == "finished") {
        let (mut played, mut never_came) = (Vec::new(), Vec::new());
        for entrant in items(&tournament["standings"]) {
            let (player, place) = (text(&entrant["player_id"]), entrant["place"].as_u64());
            let seat_in = |game| Some((GameAtRest::seated(game).find(|(_, seated)| *seated == player)?, game));
            let own = Vec::from_iter(games_of(history, tournament).filter_map(seat_in));
            let has_missed = |(seat, game): &(_, &GameAtRest)| {
                is_no_show(history, *seat, game) && game.summary["abort_reason"] != "by_operator"
            };
            if own.iter().any(|(_, game)| has_surely_moved(history, player, game)) {
                played.push(place);
            } else if !own.is_empty() && own.iter().all(has_missed) {
                never_came.push(place);
            }
        }
        let is_just = never_came.iter().all(|place| *place > Some(1) && played.iter().all(|other| other < place));
        require!(is_just, id, "those who played have the places {played:?}, and those who never came {never_came:?}");
    }
    Ok(())
}

pub fn a_no_show_is_not_waited_for_again_unless_they_check_in(history: &History) -> Verdict {
    for (id, tournament) in &history.tournaments {
        for missed in games_of(history, tournament) {
            for (seat, player) in missed.seated().filter(|seat| is_no_show(history, *seat, missed)) {
                let is_later =
                    |game: &&GameAtRest| game.id != missed.id && game.started_at() >= Some(missed.ended_at());
                let is_awaited =
                    games_of(history, tournament).filter(is_later).any(|it| it.people.contains(&missed.people[seat]));
                let is_back = may_have(history, &["check_in"], player, id)
                    || history.of(&["join_tournament"]).any(|it| it.who == player && it.answered >= missed.ended_at());
                require!(is_back || !is_awaited, id, "{player} is waited for again after {}", missed.id);
            }
        }
    }
    Ok(())
}

pub fn a_swiss_repeats_no_pair_and_no_bye(history: &History) -> Verdict {
    for (id, tournament) in history.tournaments.iter().filter(|(_, it)| it["format"] == "swiss" && it["seats"] == 2) {
        let mut tables = BTreeSet::new();
        for pairing in pairings(tournament).filter(|it| items(&it["player_ids"]).iter().all(Value::is_string)) {
            let table = BTreeSet::from_iter(items(&pairing["player_ids"]).iter().map(text));
            require!(tables.insert(table), id, "this comes twice: {pairing}");
        }
    }
    Ok(())
}

pub fn nobody_plays_two_games_of_a_tournament_at_once(history: &History) -> Verdict {
    for (id, tournament) in &history.tournaments {
        for (game, later) in
            games_of(history, tournament).flat_map(|it| games_of(history, tournament).map(move |later| (it, later)))
        {
            let Some(start) = later.started_at().filter(|start| game.started_at().is_some_and(|it| it < *start)) else {
                continue;
            };
            for (seat, player) in game.seated().filter(|(seat, _)| later.people.contains(&game.people[*seat])) {
                require!(game.out_at(seat) <= start, id, "{player} plays {} and {} at once", game.id, later.id);
            }
        }
    }
    Ok(())
}

pub fn whoever_is_removed_stays_out(history: &History) -> Verdict {
    for removal in history.acknowledged(&["remove_entrant", "remove_any_entrant"]) {
        let (id, player) = removal.request.subject.split_once('/').unwrap_or_default();
        for it in tournament_answers(history).filter(|it| it.answer["id"] == id && it.sent > removal.answered) {
            let is_in = |entrant: &Value| entrant["player_id"] == player && entrant["withdrawn"] == false;
            require!(!items(&it.answer["standings"]).iter().any(is_in), id, "{player} is back after their removal");
        }
    }
    Ok(())
}

pub fn friends_share_no_rated_quick_match_of_three_or_more(history: &History) -> Verdict {
    let is_rated_table = |game: &GameAtRest| game.people.len() > 2 && game.summary["rated"] == true;
    for (game, start) in
        started_games(history).filter(|(game, _)| is_rated_table(game) && is_quick_match(game, history))
    {
        for (one, other) in game.seated().flat_map(|(_, one)| game.seated().map(move |(_, other)| (one, other))) {
            require!(
                !history.friendship(one, other).is_surely_on(start, start),
                game.id,
                "the friends {one} and {other} share {}",
                game.id
            );
        }
    }
    Ok(())
}

pub fn a_started_clock_is_on_another_player_for_two_minutes_or_more(history: &History) -> Verdict {
    for it in history.acknowledged(&["start_clock"]).filter(|it| it.first_sent() == it.sent) {
        let (view, id) = (&it.answer, &it.request.subject);
        require!(view["deadline"].is_string() && view["turn"] != view["seat"], id, "no clock is on another: {view}");
        // A move that keeps the turn does not restart the clock, so only the event that started it shows its full length.
        let events = &history.games[id].events;
        let until_the_answer = events.iter().filter(|it| it["version"].as_i64() <= view["version"].as_i64());
        let turns_latest_first = until_the_answer.filter(|it| it["type"] == "turn_started").rev();
        let is_long_enough = turns_latest_first
            .take_while(|it| it["seat"] == view["turn"] && it["deadline"].is_string())
            .any(|it| millis(&it["deadline"]) >= millis(&it["at"]) + 120 * SECOND);
        require!(view["turn_seconds"].is_number() || is_long_enough, id, "the clock is too short: {view}");
    }
    Ok(())
}
