//! What an app is told as it follows play.

use super::*;

pub fn an_app_shows_what_a_fresh_read_does(history: &History) -> Verdict {
    for it in &history.disagreements {
        let (id, Disagreement { player, subject, shown, fresh }) =
            (it.subject.rsplit(' ').next().unwrap_or_default(), it);
        require!(
            history.damaged.iter().any(|damaged| damaged == id),
            id,
            "{player} has {subject} as {shown}, not {fresh}"
        );
    }
    Ok(())
}

/// A stream does not replay the moves that were made while it was disconnected. A poll does, until its player is out of
/// the game.
pub fn an_app_gets_each_event_once(history: &History) -> Verdict {
    let mut reached = BTreeMap::<(&str, &str), i64>::new();
    for it in
        history.acknowledged(&["stream_updates", "list_updates"]).filter(|it| it.request.query.starts_with(FOLLOWING))
    {
        let is_first_poll = it.request.query.contains("cursor=0&");
        let mut is_catching_up = it.answer.is_array() || is_first_poll;
        for update in
            items(it.answer.get("updates").unwrap_or(&it.answer)).iter().filter(|it| it["type"] != "standings")
        {
            let (player, id) = (it.who.as_str(), text(&update["game_id"]));
            if is_catching_up && update["type"] == "ready" {
                is_catching_up = false;
                // A game that began and ended while the app was catching up is not followed. Only its end is told.
                let is_open = |id: &str| items(&update["open_game_ids"]).iter().any(|open| open == id);
                reached.retain(|(whose, id), _| *whose != player || is_open(id));
            }
            let Some(version) = update["version"].as_i64().filter(|_| !history.damaged.iter().any(|it| it == id))
            else {
                if update["type"] == "left" {
                    reached.remove(&(player, id));
                }
                continue;
            };
            let before = reached.insert((player, id), version).filter(|_| !is_catching_up);
            let has_sat_down =
                items(&update["events"]).iter().any(|event| event["type"] == "player_joined") && before > Some(version);
            if update["open"] == false && !it.answer.is_array() && history.games[id].people.len() > 2 {
                reached.remove(&(player, id));
            }
            let (Some(before), Some(all)) = (before.filter(|_| !has_sat_down), history.games[id].events_of.get(player))
            else {
                continue;
            };
            // Names are left out, since an event shows a player's present name.
            let nameless =
                |event: &Value| json!([event["version"], event["index"], event["type"], event["hand"], event["card"]]);
            let is_due = |event: &&Value| (before + 1..=version).contains(&event["version"].as_i64().unwrap_or(0));
            let is_exact = items(&update["events"]).iter().map(nameless).eq(all.iter().filter(is_due).map(nameless));
            let is_out = update["open"] == false && history.games[id].people.len() > 2;
            require!(
                is_exact || is_out && version > before,
                id,
                "{player} has version {before}, and is told {}",
                json!([version, update["events"]])
            );
        }
    }
    Ok(())
}
