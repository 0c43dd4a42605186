//! What the operator and their staff can rely on.

use super::*;

pub fn no_new_game_starts_while_the_server_is_closed(history: &History) -> Verdict {
    let closure = history.closure();
    for (game, start) in started_games(history) {
        let is_sequel = game.summary["tournament_id"].is_string() || game.summary["series"]["previous_id"].is_string();
        require!(is_sequel || !closure.is_surely_on(start, start), game.id, "{} starts while it is closed", game.id);
    }
    for (id, tournament) in &history.tournaments {
        let start = games_of(history, tournament).filter_map(GameAtRest::started_at).min();
        require!(start.is_none_or(|start| !closure.is_surely_on(start, start)), id, "{id} starts while it is closed");
    }
    Ok(())
}

/// The member of staff whose token a request has.
fn sender<'a>(history: &'a History, request: &Exchange) -> Option<&'a Value> {
    let token = request.request.token.as_ref()?;
    history.acknowledged(&["add_staff"]).map(|it| &it.answer).find(|member| member["token"] == *token)
}

pub fn staff_do_only_what_their_token_allows(history: &History) -> Verdict {
    for it in history.exchanges.iter().filter(|it| it.is_success() && it.who == OPERATOR) {
        let (Some(member), operation) = (sender(history, it), it.request.operation) else { continue };
        let is_revoked = history
            .acknowledged(&["revoke_staff"])
            .any(|revocation| member["id"] == revocation.request.subject && revocation.answered < it.sent);
        let only_reads = it.request.method() == "GET" && operation != "export_player";
        let is_allowed = !is_revoked && !operation.ends_with("_staff") && (only_reads || member["may_act"] == true);
        require!(is_allowed, text(&member["id"]), "{member} has done {operation}");
    }
    Ok(())
}

pub fn each_action_names_its_author(history: &History) -> Verdict {
    for action in &history.actions {
        let Some(order) = history.exchanges.iter().find(|it| it.request.body["note"] == action["note"]) else {
            continue;
        };
        let author = sender(history, order).map_or(&Value::Null, |member| &member["id"]);
        require!(action["staff_id"] == *author, text(&action["subject_id"]), "{action} is by {author}");
    }
    Ok(())
}

pub fn what_staff_arrange_is_on_record_exactly_once(history: &History) -> Verdict {
    for (operation, deed) in [("arrange_game", "arrange_game"), ("arrange_tournament", "hold_tournament")] {
        for request in history.acknowledged(&[operation]).filter(|it| sender(history, it).is_some()) {
            let id = text(&request.answer["id"]);
            let entries = history.actions.iter().filter(|it| it["action"] == deed && it["subject_id"] == id).count();
            require!(entries == 1, id, "{deed} of {id} is on record {entries} times");
        }
    }
    Ok(())
}

pub fn a_player_cannot_change_what_the_operator_has_stored(history: &History) -> Verdict {
    for write in history.acknowledged(&["put_players_data"]) {
        let (player, key) = write.request.subject.split_once('/').unwrap_or_default();
        let is_later = |it: &&Exchange| it.who == player && it.request.subject == key && it.sent > write.answered;
        for attempt in history.acknowledged(&["put_data", "delete_data"]).filter(is_later) {
            let frees = |it: &Exchange| it.request.subject == write.request.subject && it.sent <= attempt.answered;
            require!(history.of(&["delete_players_data"]).any(frees), player, "{player} changes their {key}");
        }
    }
    Ok(())
}

pub fn tallies_agree_with_the_events(history: &History) -> Verdict {
    for (player, standing) in
        history.stats.iter().flat_map(|(id, it)| items(&it["standings"]).iter().map(move |it| (id, it)))
    {
        let is_chinchon = standing["game"] == "chinchon";
        let (tally, kind) = if is_chinchon { ("closes", "round_ended") } else { ("marriages", "marriage_announced") };
        let mut seen = 0;
        for game in history.games.values().filter(|it| it.summary["game"] == standing["game"] && counts(it)) {
            for (seat, _) in game.seated().filter(|(_, seated)| seated == player) {
                let has_left = |event: &Value| event["type"] == "bot_took_over" && event["seat"] == seat;
                let is_theirs = |event: &&Value| {
                    event["type"] == kind && *event.pointer("/result/closer").unwrap_or(&event["seat"]) == seat
                };
                seen += game.events.iter().take_while(|event| !has_left(event)).filter(is_theirs).count();
            }
        }
        require!(
            standing["tallies"][tally] == seen,
            player,
            "{player} has {standing}, and their games have {seen} {tally}"
        );
    }
    Ok(())
}

fn webhooks_about_players<'a>(history: &'a History, kind: &'a str) -> impl Iterator<Item = &'a str> {
    history.webhooks.values().filter(move |it| it["type"] == kind).map(|it| text(&it["data"]["player_id"]))
}

pub fn the_overview_counts_each_sign_up_and_finished_game_once(history: &History) -> Verdict {
    let total = |field: &str| {
        items(&history.overview["days"]).iter().filter_map(|day| day[field].as_u64()).sum::<u64>() as usize
    };
    let finished = history.games.values().filter(|game| game.summary["status"] == "finished").count();
    let expected = (webhooks_about_players(history, "player.created").count(), finished);
    require!(
        (total("sign_ups"), total("finished_games")) == expected,
        OPERATOR,
        "{} is not {expected:?}",
        history.overview
    );
    Ok(())
}

pub fn each_sign_up_and_deletion_has_one_webhook(history: &History) -> Verdict {
    let signed_up = history.acknowledged(&["sign_up"]).map(|it| ("player.created", text(&it.answer["player"]["id"])));
    for (kind, player) in signed_up.chain(history.deletions().into_keys().map(|player| ("player.deleted", player))) {
        let count = webhooks_about_players(history, kind).filter(|about| *about == player).count();
        require!(count == 1, player, "{player} has {count} of {kind}");
    }
    Ok(())
}
