//! Requests end, and each takes effect once.

use super::*;
use crate::simulation::history::Request;

pub fn every_request_ends(history: &History) -> Verdict {
    for it in &history.exchanges {
        require!(it.outcome != Outcome::Hung, it.who, "{} is never answered", it.request.path());
    }
    Ok(())
}

pub fn no_request_gets_a_500(history: &History) -> Verdict {
    for it in history.exchanges.iter().filter(|it| it.outcome == Outcome::Answered(500)) {
        let is_our_doing = it.answer["code"] == "game_unreadable" && !history.damaged.is_empty();
        require!(is_our_doing, it.who, "{} gets {}", it.request.path(), it.answer);
    }
    Ok(())
}

pub fn an_acknowledged_move_is_there_exactly_once(history: &History) -> Verdict {
    let mut attempts = BTreeMap::<_, Vec<_>>::new();
    for it in history.of(&["make_move"]).filter(|it| !it.is_refusal()) {
        attempts.entry((it.request.subject.as_str(), it.who.as_str())).or_default().push(it);
    }
    for ((id, player), attempts) in attempts {
        let game = &history.games[id];
        let Some((seat, _)) = game.seated().find(|(_, seated)| *seated == player) else { continue };
        // A move is identified by the version that it is for, or else by its idempotency key.
        let name = |it: &Exchange| it.request.version.map(|version| version.to_string()).or(it.request.key.clone());
        let answered = || attempts.iter().filter(|it| it.is_success());
        // Count by key and by answer. Two different moves that were answered with the same version count as two, which
        // shows that one was lost.
        let by_key = BTreeSet::from_iter(answered().filter_map(|it| it.request.key.as_ref()));
        let by_answer =
            BTreeSet::from_iter(answered().map(|it| (it.answer["version"].as_i64(), it.request.body.to_string())));
        let acknowledged = by_key.len().max(by_answer.len());
        let tried = BTreeSet::from_iter(attempts.iter().map(|it| name(it))).len();
        let stored =
            items(&game.record["moves"]).iter().filter(|it| it["seat"] == seat && !it["move"].is_null()).count();
        let has_had_help = game.events.iter().any(|it| it["type"] == "timed_out" || it["type"] == "bot_took_over");
        require!(stored >= acknowledged, id, "a move of {player}'s is lost");
        require!(has_had_help || stored <= tried, id, "a move of {player}'s is made twice");
    }
    Ok(())
}

pub fn a_repeat_gets_the_first_answer(history: &History) -> Verdict {
    let (mut first_answers, deletions) = (BTreeMap::<_, &Exchange>::new(), history.deletions());
    for it in history.exchanges.iter().filter(|it| it.request.operation != "refresh_tokens") {
        let Request { operation, subject, body, version, .. } = &it.request;
        let guarded_move =
            version.filter(|_| *operation == "make_move").map(|at| format!("{} {subject} {at} {body}", it.who));
        let Some(key) = it.request.key.clone().or(guarded_move) else { continue };
        let is_turned_away = !matches!(it.outcome, Outcome::Answered(200..400 | 404..500));
        match first_answers.get(&key) {
            None if it.is_success() => drop(first_answers.insert(key, it)),
            Some(first) if !is_turned_away && it.sent > first.answered => {
                // A repeat shows names, tournaments and the operator's files as they now stand, so only these fields
                // must match.
                let essence = |answer: &Value| {
                    let of_a_view = ["version", "seat", "status", "state", "deadline", "legal_moves"];
                    let view = answer.get("legal_moves").map(|_| of_a_view.map(|field| answer[field].clone()));
                    json!([answer["id"], answer["recovery_code"], answer["count"], answer["player"]["id"], view])
                };
                let is_about_the_deleted =
                    deletions.contains_key(&*it.request.subject) || deletions.contains_key(&*it.who);
                let is_same = it.outcome == first.outcome && essence(&it.answer) == essence(&first.answer);
                require!(
                    is_same || is_about_the_deleted,
                    it.who,
                    "{} first gets {}, then {}",
                    it.request.path(),
                    first.answer,
                    it.answer
                );
            }
            _ => {}
        }
    }
    Ok(())
}

pub fn a_repeat_undoes_no_later_entry_or_withdrawal(history: &History) -> Verdict {
    let changes: Vec<_> = history.of(&["join_tournament", "withdraw_from_tournament"]).collect();
    for repeat in changes.iter().filter(|it| it.is_success() && it.answer["status"] == "waiting") {
        let who = &repeat.who;
        let earlier =
            Vec::from_iter(changes.iter().filter(|it| it.who == *who && it.sent < repeat.answered && *it != repeat));
        let Some((last, before)) = earlier.split_last() else { continue };
        let is_settled =
            |change: &Exchange| before.iter().any(|it| it.request.key == change.request.key && it.is_success());
        // If no other request of theirs was in flight, the answer to their last change says whether they are entered.
        let is_known = last.answer["id"] == repeat.answer["id"]
            && last.answered < repeat.sent
            && before.iter().all(|it| it.answered < last.sent && (it.is_refusal() || is_settled(it)))
            && !history.suspension(who).may_be_on(last.sent, repeat.answered)
            && !history.of(&["remove_entrant", "remove_any_entrant"]).any(|it| it.request.subject.ends_with(who))
            && !history.deletions().contains_key(who.as_str());
        let is_entered =
            |it: &Exchange| items(&it.answer["standings"]).iter().any(|entrant| entrant["player_id"] == *who);
        let has_acted = is_known && is_settled(repeat) && is_entered(repeat) != is_entered(last);
        require!(!has_acted, who, "a repeat of {} acts again", repeat.request.path());
    }
    Ok(())
}

pub fn an_order_of_the_operators_is_carried_out_once(history: &History) -> Verdict {
    let mut notes = BTreeSet::new();
    for action in history.actions.iter().filter(|action| {
        action["note"] != "" && history.exchanges.iter().any(|it| it.request.body["note"] == action["note"])
    }) {
        require!(notes.insert(text(&action["note"])), text(&action["subject_id"]), "this is done twice: {action}");
    }
    Ok(())
}

pub fn no_background_work_is_left_over(history: &History) -> Verdict {
    for (table, row) in &history.rows {
        require!(!matches!(*table, "jobs" | "failed_webhooks"), table, "this is never done: {row}");
    }
    Ok(())
}

pub fn a_legal_move_lands_unless_the_play_has_moved_on(history: &History) -> Verdict {
    for it in history.of(&["make_move"]).filter(|it| matches!(it.outcome, Outcome::Answered(404 | 409 | 412 | 422))) {
        let events = history.games[&it.request.subject].events.iter();
        let mut since = events.filter(|event| event["version"].as_i64() > it.request.seen["version"].as_i64());
        let is_play = |event: &Value| event["type"] != "turn_started";
        let has_moved_on = since.any(|event| is_play(event) && millis(&event["at"]) <= it.answered);
        require!(has_moved_on, it.request.subject, "a legal move gets {}", it.answer);
    }
    Ok(())
}

pub fn a_refresh_token_lasts_as_long_as_its_account(history: &History) -> Verdict {
    for it in history.of(&["refresh_tokens"]).filter(|it| it.request.body["refresh_token"].is_string()) {
        let is_same = it.answer["refresh_token"] == it.request.body["refresh_token"];
        let may_be_gone = it.is_refusal() && history.deletions().contains_key(it.who.as_str());
        require!(
            is_same || may_be_gone || !(it.is_success() || it.is_refusal()),
            it.who,
            "a refresh gets {}",
            it.answer
        );
    }
    Ok(())
}

pub fn a_suspended_player_can_take_their_data_and_leave(history: &History) -> Verdict {
    for it in history.of(&["refresh_tokens", "log_out", "export_me", "delete_me"]) {
        require!(it.outcome != Outcome::Answered(403), it.who, "{} gets {}", it.request.path(), it.answer);
    }
    Ok(())
}
