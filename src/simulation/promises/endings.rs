//! Everything ends, and stays as it has ended.

use super::*;

pub fn every_game_series_and_tournament_ends(history: &History) -> Verdict {
    for GameAtRest { id, summary, .. } in history.games.values() {
        require!(summary["status"] == "finished" || summary["status"] == "aborted", id, "{id} never ends: {summary}");
        let series = &summary["series"];
        require!(series["is_over"] != false || series["next_id"].is_string(), id, "the series stops at {id}");
    }
    for (id, tournament) in &history.tournaments {
        require!(is_over(tournament), id, "the tournament never ends: {tournament}");
    }
    Ok(())
}

pub fn no_game_outlives_its_tournament(history: &History) -> Verdict {
    for it in tournament_answers(history).filter(|it| is_over(&it.answer)) {
        for game in games_of(history, &it.answer) {
            require!(game.ended_at() <= it.answered, text(&it.answer["id"]), "{} is played after the end", game.id);
        }
    }
    Ok(())
}

pub fn whoever_withdraws_is_out_of_its_games(history: &History) -> Verdict {
    for it in tournament_answers(history) {
        let has_withdrawn = |player| {
            items(&it.answer["standings"]).iter().any(|it| it["player_id"] == player && it["withdrawn"] == true)
        };
        for game in games_of(history, &it.answer) {
            for (seat, player) in game.seated().filter(|(_, player)| has_withdrawn(*player)) {
                require!(game.out_at(seat) <= it.answered, text(&it.answer["id"]), "{player} plays on in {}", game.id);
            }
        }
    }
    Ok(())
}

pub fn a_result_once_given_stands(history: &History) -> Verdict {
    for view in history.exchanges.iter().flat_map(|it| objects_with(&it.answer, "abort_reason")) {
        let (id, result) = (text(&view["id"]), |it: &Value| json!([it["status"], it["places"], it["abort_reason"]]));
        let is_over = view["status"] == "finished" || view["status"] == "aborted";
        require!(!is_over || result(view) == result(&history.games[id].summary), id, "the result of {id} changes");
    }
    for Exchange { answer, .. } in tournament_answers(history) {
        let (id, places) = (text(&answer["id"]), |it: &Value| {
            Vec::from_iter(items(&it["standings"]).iter().map(|it| json!([it["seed"], it["place"]])))
        });
        for (then, now) in pairings(answer).zip(pairings(&history.tournaments[id])) {
            require!(then["places"].is_null() || then["places"] == now["places"], id, "{then} becomes {now}");
        }
        require!(
            answer["status"] != "finished" || places(answer) == places(&history.tournaments[id]),
            id,
            "the places change"
        );
    }
    Ok(())
}

pub fn a_pairing_has_the_result_of_its_games(history: &History) -> Verdict {
    for (id, tournament) in history.tournaments.iter().filter(|(_, it)| it["status"] == "finished") {
        for pairing in pairings(tournament) {
            let Some(game) = items(&pairing["game_ids"]).last().map(|id| &history.games[text(id)]) else { continue };
            let winner = game.summary["series"].get("winner").unwrap_or(&game.summary["winner"]).as_u64();
            let has_everyone = game.seated().count() == items(&pairing["places"]).len();
            if let Some(place) = winner.filter(|_| has_everyone).and_then(|seat| pairing["places"].get(seat as usize)) {
                require!(place == 1, id, "the winner of {} does not win {pairing}", game.id);
            }
        }
    }
    Ok(())
}
