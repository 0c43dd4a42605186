//! What nobody may be shown, and what is not kept.

use super::*;

pub fn a_hand_is_shown_only_to_its_holder(history: &History) -> Verdict {
    let has_cards = |holder: &&Value| !items(&holder["hand"]).is_empty() || !items(&holder["packet"]).is_empty();
    for it in history
        .exchanges
        .iter()
        .filter(|it| !matches!(it.request.operation, "get_replay" | "get_review" | "export_player"))
    {
        for view in objects_with(&it.answer, "legal_moves").into_iter().filter(|view| has_cards(&&view["state"])) {
            let holder = history.games[text(&view["id"])].people[view["seat"].as_u64().unwrap_or(0) as usize].as_ref();
            require!(holder == Some(&it.who), it.who, "{} is shown another's hand: {view}", it.who);
        }
        let is_outsider = it.request.path().contains("watch") || it.request.path().contains("/admin/");
        let is_past = it.request.operation == "inspect_replay"
            && history.games.get(&it.request.subject).is_some_and(|game| game.ended_at() <= it.answered);
        let hands = objects_with(&it.answer, "hand");
        require!(
            !is_outsider || is_past || !hands.iter().any(has_cards),
            it.request.subject,
            "{} shows a hand",
            it.request.path()
        );
    }
    for game in history.games.values() {
        let mut dealt = BTreeMap::new();
        for (seat, player) in game.seated() {
            for event in game.events_of.get(player).into_iter().flatten() {
                let is_blind_draw = event["from"] == "stock" && event["seat"] != seat;
                require!(!is_blind_draw || event["card"].is_null(), game.id, "{player} sees {event}");
                for card in items(&event["hand"]).iter().chain(items(&event["packet"])).filter(|card| *card != "joker")
                {
                    let holder =
                        dealt.entry(json!([event["version"], event["index"], card]).to_string()).or_insert(seat);
                    require!(*holder == seat, game.id, "two seats are shown {card} in {event}");
                }
            }
        }
    }
    Ok(())
}

pub fn the_operator_exports_no_game_in_play(history: &History) -> Verdict {
    for it in history.of(&["export_player"]) {
        for id in items(&it.answer["games"]).iter().map(|game| text(&game["view"]["id"])) {
            require!(history.games[id].ended_at() <= it.answered, id, "the operator is shown the cards of {id}");
        }
    }
    Ok(())
}

pub fn a_partner_is_secret_until_revealed(history: &History) -> Verdict {
    for view in history.exchanges.iter().flat_map(|it| objects_with(&it.answer, "abort_reason")) {
        let (id, partner) = (text(&view["id"]), &view["state"]["partner"]);
        let so_far = history.games[id].events.iter().filter(|it| it["version"].as_i64() <= view["version"].as_i64());
        let mut this_deal = so_far.rev().take_while(|event| event["type"] != "cards_dealt");
        let may_know =
            partner.is_null() || *partner == view["seat"] || this_deal.any(|it| it["type"] == "partner_revealed");
        require!(may_know, id, "the partner is shown too soon: {view}");
    }
    Ok(())
}

pub fn a_seed_is_secret_until_its_game_is_over(history: &History) -> Verdict {
    let games: BTreeMap<_, _> = history.games.values().map(|game| (text(&game.record["seed"]), game)).collect();
    for it in &history.exchanges {
        let shows_a_tournaments = it.answer["format"].is_string() && it.answer["seed"].is_string();
        require!(
            !shows_a_tournaments || is_over(&it.answer),
            text(&it.answer["id"]),
            "a live tournament shows its seed"
        );
        for field in ["seed", "commitment"] {
            for game in objects_with(&it.answer, field).iter().filter_map(|holder| games.get(holder[field].as_str()?)) {
                require!(
                    game.ended_at() <= it.answered,
                    game.id,
                    "{} shows the live seed of {}",
                    it.request.path(),
                    game.id
                );
            }
        }
    }
    Ok(())
}

/// Each name, with its player and the attempts that gave it to them.
fn names(history: &History) -> BTreeMap<&str, (&str, Vec<&Exchange>)> {
    let mut names = BTreeMap::<_, (&str, Vec<_>)>::new();
    for it in history.of(&["sign_up", "rename_me", "rename_player"]) {
        let (player, attempts) = names.entry(text(&it.request.body["name"])).or_default();
        *player = match it.request.operation {
            "sign_up" => it.answer["player"]["id"].as_str().unwrap_or(player),
            "rename_me" => &it.who,
            _ => &it.request.subject,
        };
        attempts.push(it);
    }
    names
}

pub fn no_answer_shows_a_name_that_has_been_replaced_or_deleted(history: &History) -> Verdict {
    let (names, deletions) = (names(history), history.deletions());
    let gone_at = |(player, attempts): &(&str, Vec<&Exchange>)| {
        let given_by = attempts.iter().map(|it| it.answered).max();
        let others = names.values().filter(|(other, _)| other == player).flat_map(|(_, attempts)| attempts);
        let later = others.filter(|it| it.is_success() && Some(it.first_sent()) > given_by).map(|it| it.answered);
        later.chain(deletions.get(player).copied()).min()
    };
    let gone: BTreeMap<_, _> = names.iter().filter_map(|(name, it)| Some((*name, (it.0, gone_at(it)?)))).collect();
    for it in &history.exchanges {
        for (player, at) in objects_with(it.shown(), "name").iter().filter_map(|named| gone.get(text(&named["name"]))) {
            // Allow a second for the other instance to hear of the change.
            require!(
                it.sent < at + SECOND,
                player,
                "{} shows an old name of {player}: {:?}",
                it.request.path(),
                it.outcome
            );
        }
    }
    Ok(())
}

pub fn nothing_of_a_deleted_player_is_stored(history: &History) -> Verdict {
    // These tables keep what others did about the player, under an id that no longer leads to anyone.
    let kept = ["reports", "actions", "presence", "sent_challenges"];
    let deletions = history.deletions();
    let with_names: Vec<_> =
        history.rows.iter().filter(|(_, row)| row.contains(NAME_MARK) || row.contains(&bytes_of(NAME_MARK))).collect();
    for (name, (player, _)) in names(history).iter().filter(|(_, (player, _))| deletions.contains_key(player)) {
        for (table, row) in &with_names {
            require!(!row.contains(name) && !row.contains(&bytes_of(name)), player, "{table} has their name: {row}");
        }
    }
    for player in deletions.keys() {
        let id = i64::from_str_radix(player, 16).unwrap_or_default().to_string();
        for (table, row) in history.rows.iter().filter(|(table, _)| !kept.contains(table)) {
            require!(!row.contains(&id) && !row.contains(player), player, "{table} still has {player}: {row}");
        }
    }
    Ok(())
}

/// `text` as it appears in the dump of a binary column.
fn bytes_of(text: &str) -> String {
    format!("{:?}", text.as_bytes()).trim_matches(['[', ']']).to_owned()
}
