//! Who sits with whom.

use super::*;

pub fn no_game_starts_with_a_suspended_or_deleted_player(history: &History) -> Verdict {
    let deletions = history.deletions();
    for (game, start) in started_games(history) {
        for (_, player) in game.seated() {
            require!(
                !history.suspension(player).is_surely_on(start, start),
                player,
                "{} starts while {player} is suspended",
                game.id
            );
            require!(
                deletions.get(player).is_none_or(|at| *at >= start),
                player,
                "{} starts after {player} is deleted",
                game.id
            );
        }
    }
    Ok(())
}

/// The player whose challenge made this game. `None` if anyone may have joined by its invite code, since a block does
/// not keep such a player out.
fn challenger<'a>(game: &GameAtRest, history: &'a History) -> Option<&'a str> {
    let may_have_let_in = |join: &Exchange| match join.outcome {
        Outcome::Answered(200..500) => join.answer["id"] == game.id,
        _ => game.seated().any(|(_, player)| player == join.who),
    };
    let offer = history.webhook("challenge.created", &game.id)?;
    (!history.of(&["join_game"]).any(may_have_let_in)).then(|| text(&offer["player_ids"][0]))
}

pub fn no_one_is_paired_across_a_block(history: &History) -> Verdict {
    for (game, start) in started_games(history) {
        let (is_quick_match, challenger) = (is_quick_match(game, history), challenger(game, history));
        for (_, one) in game.seated().filter(|(_, player)| is_quick_match || Some(*player) == challenger) {
            for (_, other) in game.seated() {
                let has_block = history.blocks(one, other).iter().any(|block| block.is_surely_on(start, start));
                require!(!has_block, game.id, "{} pairs {one} and {other}, who have a block", game.id);
            }
        }
    }
    Ok(())
}

pub fn no_one_is_paired_unasked_while_their_clock_runs_elsewhere(history: &History) -> Verdict {
    let has_short_clock = |game: &GameAtRest| game.summary["turn_seconds"].as_u64().is_some_and(|it| it <= 600);
    for (game, start) in
        started_games(history).filter(|(game, _)| has_short_clock(game) && is_quick_match(game, history))
    {
        for (other, since) in started_games(history).filter(|(other, since)| has_short_clock(other) && *since < start) {
            for (_, player) in other.seated().filter(|(seat, _)| other.out_at(*seat) > start) {
                let mut requests =
                    history.of(&["quick_match", "join_game"]).filter(|it| it.who == player && it.sent <= start);
                // A request whose client has hung up may still be carried out.
                let has_asked = requests.any(|it| it.answered + if it.is_success() { 0 } else { 20 * SECOND } >= since);
                let is_seated = game.seated().any(|(_, seated)| seated == player);
                require!(
                    has_asked || !is_seated,
                    player,
                    "{player} is put into {} while playing {}",
                    game.id,
                    other.id
                );
            }
        }
    }
    Ok(())
}

pub fn only_a_walkout_leads_to_another_table(history: &History) -> Verdict {
    for it in history.acknowledged(&["get_next_table"]) {
        let (Some(left), Some(next)) =
            (history.games.get(&it.request.subject), history.games.get(text(&it.answer["game_id"])))
        else {
            continue;
        };
        let is_flexible = history
            .of(&["quick_match"])
            .any(|asked| asked.who == it.who && asked.request.body["also_turn_seconds"].is_array());
        let is_same = |term: &str| next.summary[term] == left.summary[term];
        let is_alike = is_same("game") && is_same("options") && (is_flexible || is_same("turn_seconds"));
        require!(
            left.summary["status"] == "aborted" && next.id != left.id && next.ended_at() >= it.sent && is_alike,
            it.who,
            "{} is led from {} to {}",
            it.who,
            left.id,
            next.id
        );
    }
    Ok(())
}

pub fn a_suspension_withdraws_and_unlists_at_once(history: &History) -> Verdict {
    let is_suspended =
        |player: &Value, it: &Exchange| history.suspension(text(player)).is_surely_on(it.sent, it.answered);
    for it in tournament_answers(history).filter(|it| !is_over(&it.answer)) {
        for entrant in items(&it.answer["standings"]).iter().filter(|entrant| entrant["withdrawn"] == false) {
            require!(!is_suspended(&entrant["player_id"], it), text(&entrant["player_id"]), "still entered: {entrant}");
        }
    }
    for it in history.acknowledged(&["list_tournaments"]) {
        for listed in items(&it.answer["tournaments"]) {
            require!(
                !is_suspended(&listed["organiser_id"], it),
                text(&listed["organiser_id"]),
                "still listed: {listed}"
            );
        }
    }
    Ok(())
}

pub fn an_offer_that_all_accept_starts(history: &History) -> Verdict {
    for offer in history.exchanges.iter().flat_map(|it| objects_with(&it.answer, "declined_by")) {
        let has_accepted = |player: &Value| items(&offer["seats"]).iter().any(|seat| seat["player_id"] == *player);
        let is_stuck = offer["status"] == "pending" && items(&offer["to"]).iter().all(has_accepted);
        require!(!is_stuck, text(&offer["id"]), "all have accepted {offer}");
    }
    Ok(())
}

pub fn whoever_resigns_is_free_to_go(history: &History) -> Verdict {
    for resigned in history.acknowledged(&["resign"]).filter(|it| it.answer["status"] == "active") {
        let id = &resigned.answer["id"];
        for it in
            history.acknowledged(&["list_updates"]).filter(|it| it.who == resigned.who && it.sent > resigned.answered)
        {
            let is_open =
                items(&it.answer["updates"]).iter().any(|update| items(&update["open_game_ids"]).contains(id));
            require!(!is_open, text(id), "{id} is still among the open games of {}", it.who);
        }
    }
    Ok(())
}

pub fn a_friend_request_arrives_unless_there_is_a_block(history: &History) -> Verdict {
    for (player, list) in &history.friends {
        for other in
            items(&list["friends"]).iter().filter(|it| it["status"] == "asked").map(|it| text(&it["player_id"]))
        {
            let has_arrived = items(&history.friends[other]["friends"]).iter().any(|it| it["player_id"] == *player);
            let asking =
                history.acknowledged(&["add_friend"]).filter(|it| it.who == *player && it.request.subject == other);
            let Some(last) = asking.last() else { continue };
            let may_be_blocked = history.blocks(player, other).iter().any(|it| it.may_be_on(last.sent, Millis::MAX));
            require!(has_arrived || may_be_blocked, other, "{other} never sees the request of {player}");
        }
    }
    Ok(())
}
