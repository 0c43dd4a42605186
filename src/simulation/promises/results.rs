//! Statistics, ratings, leaderboards, webhooks and seeds agree with the games that were played.

use super::*;

pub fn statistics_and_ratings_agree_with_the_games(history: &History) -> Verdict {
    for (player, standing) in
        history.stats.iter().flat_map(|(id, it)| items(&it["standings"]).iter().map(move |it| (id, it)))
    {
        let (mut wins, mut losses, mut changes) = (0, 0, Vec::<i32>::new());
        for game in history.games.values().filter(|it| it.summary["game"] == standing["game"] && counts(it)) {
            for (seat, _) in game.seated().filter(|(_, seated)| seated == player) {
                *if game.summary["places"][seat] == 1 { &mut wins } else { &mut losses } += 1;
                changes.extend(game.rating_changes.get(seat).copied());
            }
        }
        let rating = (!changes.is_empty()).then(|| 1500 + changes.iter().copied().sum::<i32>());
        let expected = json!([wins, losses, changes.len(), rating]);
        let counted = json!(["wins", "losses", "rated_games", "rating"].map(|field| &standing[field]));
        require!(counted == expected, player, "{player} has {counted}, but their games give {expected}");
    }
    Ok(())
}

pub fn a_rated_game_moves_every_seat_by_its_place(history: &History) -> Verdict {
    for game in history.games.values().filter(|it| it.summary["rated"] == true && it.summary["status"] == "finished") {
        let (places, changes) = (items(&game.summary["places"]), &game.rating_changes);
        require!(changes.len() == places.len(), game.id, "{} is rated, and changes no rating", game.id);
        let worst = places.iter().filter_map(Value::as_u64).max().filter(|worst| *worst > 1);
        for (place, change) in places.iter().zip(changes).filter(|_| worst.is_some()) {
            let is_sole_loser = place.as_u64() == worst && places.iter().filter(|other| *other == place).count() == 1;
            let is_fair = (place != 1 || *change > 0) && (!is_sole_loser || *change < 0);
            require!(is_fair, game.id, "the places {} of {} give {changes:?}", game.summary["places"], game.id);
        }
    }
    Ok(())
}

/// Each pair of consecutive matches in a series, the earlier one first.
fn later_matches(history: &History) -> impl Iterator<Item = (&GameAtRest, &GameAtRest)> {
    history
        .games
        .values()
        .filter_map(|game| Some((history.games.get(text(&game.summary["series"]["previous_id"]))?, game)))
}

pub fn a_series_is_rated_throughout_or_not_at_all(history: &History) -> Verdict {
    for (earlier, later) in later_matches(history) {
        require!(
            earlier.summary["rated"] == later.summary["rated"],
            earlier.id,
            "{} and {} differ",
            earlier.id,
            later.id
        );
    }
    Ok(())
}

pub fn a_board_has_the_ranked_players_in_order(history: &History) -> Verdict {
    for (game, board) in &history.boards {
        let standing = |stats: &Value| items(&stats["standings"]).iter().find(|it| it["game"] == *game).cloned();
        let ranked = history.stats.iter().filter_map(|(player, stats)| Some((player, standing(stats)?)));
        let mut ranked: Vec<(&String, Value)> =
            ranked.filter(|(_, standing)| standing["provisional"] == false).collect();
        ranked.sort_by_key(|(_, standing)| standing["rank"].as_u64());
        let leaders = items(&board["leaders"]);
        let gist =
            |standing: &Value| json!(["rank", "rating", "uncertainty", "unproven"].map(|field| &standing[field]));
        let listed = leaders.iter().map(|leader| (text(&leader["player"]["id"]), gist(&leader["standing"])));
        require!(listed.eq(ranked.iter().map(|(id, it)| (id.as_str(), gist(it)))), game, "{board} is not {ranked:?}");
        require!(
            leaders.iter().rev().is_sorted_by_key(|leader| leader["points"].as_i64()),
            game,
            "{board} is out of order"
        );
    }
    Ok(())
}

pub fn a_board_counts_rated_games_only(history: &History) -> Verdict {
    for (kind, leader) in
        history.boards.iter().flat_map(|(kind, it)| items(&it["leaders"]).iter().map(move |it| (kind, it)))
    {
        let (player, mut results) = (text(&leader["player"]["id"]), [0, 0]);
        for game in history
            .games
            .values()
            .filter(|it| it.summary["game"] == *kind && counts(it) && !it.rating_changes.is_empty())
        {
            for (seat, _) in game.seated().filter(|(_, seated)| *seated == player) {
                results[usize::from(game.summary["places"][seat] != 1)] += 1;
            }
        }
        let shown = json!([leader["standing"]["wins"], leader["standing"]["losses"]]);
        require!(
            shown == json!(results),
            player,
            "the board gives {player} {shown}, and their rated games {results:?}"
        );
    }
    Ok(())
}

pub fn each_end_has_one_webhook(history: &History) -> Verdict {
    let mut counts = BTreeMap::<_, usize>::new();
    for message in history.webhooks.values() {
        let subject = message["data"].get("game_id").unwrap_or(&message["data"]["tournament_id"]);
        *counts.entry((text(&message["type"]).to_owned(), text(subject))).or_default() += 1;
    }
    let count = |kind: &str, id| counts.get(&(kind.to_owned(), id)).copied().unwrap_or(0);
    for (id, game) in &history.games {
        let ends_series = game.started_at().is_some() && game.summary["series"]["is_over"] == true;
        let counted = (count("game.ended", id), count("series.ended", id));
        require!(counted == (1, ends_series.into()), id, "{id} has {counted:?} webhooks for its end and its series'");
    }
    for (id, tournament) in &history.tournaments {
        require!(
            count(&format!("tournament.{}", text(&tournament["status"])), id) == 1,
            id,
            "{id} has no single webhook"
        );
    }
    Ok(())
}

pub fn every_deal_has_its_players_entropy(history: &History) -> Verdict {
    // Games that the operator arranged are skipped, since their players are not asked for entropy.
    for (game, _) in started_games(history).filter(|(game, _)| game.summary["labels"].is_null()) {
        for (seat, player) in game.seated() {
            require!(game.record["seats"][seat]["entropy"] != "", game.id, "{} has no entropy of {player}'s", game.id);
        }
    }
    Ok(())
}

pub fn a_later_match_is_committed_to_by_the_seed_of_the_one_before(history: &History) -> Verdict {
    for (earlier, later) in later_matches(history).filter(|(_, later)| later.started_at().is_some()) {
        // The exception is a match that a tournament replays after it was called off, which has a seed of its own.
        let is_bound =
            later.record["commitment"] == earlier.record["seed"] || earlier.summary["series"]["next_id"] != later.id;
        require!(is_bound, earlier.id, "the server was free to choose the seed of {}", later.id);
    }
    Ok(())
}
