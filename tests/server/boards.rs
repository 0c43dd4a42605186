//! Leaderboards and ranks.

use crate::support::*;

fn ranks(player: &Client, query: &str) -> Vec<(i64, Value)> {
    let page = player.get(&format!("/v1/leaderboards/snapszer?{query}")).ok();
    items(&page["leaders"]).iter().map(|it| (it["rank"].as_i64().unwrap(), it["player"]["id"].clone())).collect()
}

fn own_rank(player: &Client) -> Value {
    player.get("/v1/players/me/stats").ok()["standings"][0]["rank"].take()
}

#[test]
fn ranks_are_exact_at_any_depth_and_have_no_gaps_after_a_suspension_or_a_deletion() {
    let server = Server::with(&["--admin-token", ADMIN_TOKEN]);
    // Two players for each half point from 1,000 to 1,600, and none on a whole point.
    let numbers = "WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < 2401)";
    server.database.execute(&format!(
        "{numbers} INSERT INTO players (id, name) SELECT n, 'Many' FROM numbers;
         INSERT INTO board_entries SELECT id, 'snapszer', 1000 * 4096 + id / 2 * 2048 - 1, TRUE FROM players;
         INSERT INTO board_moves SELECT board, score >> 8, 0, count(*) FROM board_entries GROUP BY 1, 2"
    ));
    let [first, second, third, deep] = [2100, 1500, 1400, 1100].map(|rating| server.rated_player(rating));
    assert_eq!([&first, &second, &third, &deep].map(own_rank), [1, 402, 803, 2004]);
    let admin = |deed| format!("/v1/admin/players/{}/{deed}", text(second.id()));
    server.anyone().bearing(ADMIN_TOKEN).post(&admin("suspend"), json!({})).ok();
    third.delete("/v1/players/me").ok();
    let is_folded =
        "CREATE TABLE none_left (n BIGINT CHECK (n = 0)); INSERT INTO none_left SELECT count(*) FROM board_moves";
    eventually("the moves are counted in", || {
        server.database.try_execute(&format!("DROP TABLE IF EXISTS none_left; {is_folded}")).ok()
    });

    let (mut all, mut cursor) = (Vec::new(), json!(""));
    while let Some(after) = cursor.as_str() {
        all.extend(ranks(&deep, &format!("limit=100&cursor={after}")));
        cursor = deep.get(&format!("/v1/leaderboards/snapszer?limit=100&cursor={after}")).ok()["next_cursor"].take();
    }
    assert!(all.iter().map(|(rank, _)| *rank).eq(1..=2402));
    assert_eq!((own_rank(&deep), &all[2001].1), (json!(2002), deep.id()));
    assert_eq!(ranks(&deep, "around=me&limit=5"), all[1999..2004]);
    assert_eq!(ranks(&first, "around=Me&limit=5"), all[..5]);
    assert_eq!(ranks(&server.player("New"), "around=me&limit=2"), all[400..402]);
    server.anyone().bearing(ADMIN_TOKEN).post(&admin("restore"), json!({})).ok();
    assert_eq!([&second, &deep].map(own_rank), [402, 2003]);
    for query in ["around=you", "among=foes", "month=2027-13", "month=January", "cursor=7"] {
        deep.get(&format!("/v1/leaderboards/snapszer?{query}")).problem(400, "malformed_request");
    }
}

#[test]
fn a_board_can_be_of_friends_or_of_a_month() {
    let server = Server::start();
    let [anna, bela, cili, dani] = [1500, 1600, 1700, 1800].map(|rating| server.rated_player(rating));
    for (one, other) in [(&anna, &cili), (&cili, &anna), (&anna, &dani)] {
        one.put(&format!("/v1/players/me/friends/{}", text(other.id()))).ok();
    }
    let in_order = |players: &[&Client]| (1..).zip(players.iter().map(|it| it.id().clone())).collect::<Vec<_>>();
    assert_eq!(ranks(&anna, "among=friends"), in_order(&[&cili, &anna]));
    assert_eq!(ranks(&anna, "among=friends&around=me&limit=1"), [(2, anna.id().clone())]);

    let views = [&anna, &bela].map(|player| player.post("/v1/games/quick-match", json!({"game": "snapszer"})).ok());
    let game = Game::of(&views[1], &[&anna, &bela]);
    game.play(2);
    let month = text(&game.resign(0)["updated_at"])[..7].to_owned();
    assert_eq!(ranks(&dani, &format!("month={month}")), in_order(&[&bela, &anna]));
    assert_eq!(ranks(&cili, &format!("month={month}&among=friends")), in_order(&[&anna]));
    assert_eq!(ranks(&dani, "month=2020-1"), []);
}

#[test]
fn newcomers_are_ranked_on_their_first_day_and_a_farmer_is_not() {
    let FullServer { server, operator, .. } = &FullServer::start();
    let beats = |winner: &Client, loser: &Client| {
        let request = json!({"game": "snapszer", "players": [winner.id(), loser.id()], "rated": true});
        let game = Game::of(&operator.post("/v1/admin/games", request).ok(), &[winner, loser]);
        assert!(game.resign(1)["rating_changes"][0].as_i64() > Some(0));
    };
    let (club, farmer): (Vec<_>, _) = ((0..10).map(|_| server.player("Anna")).collect(), server.player("Farmer"));
    for (round, one) in (0..9).flat_map(|round| (0..9).map(move |one| (round, one))) {
        let other = if (round + 9 - one) % 9 == one { 9 } else { (round + 9 - one) % 9 };
        if one < other {
            beats(&club[one], &club[other]);
        }
    }
    let board = ranks(&farmer, "");
    for _ in 0..10 {
        [&farmer, &club[9]].into_iter().for_each(|winner| beats(winner, &server.player("Guest")));
    }
    assert_eq!((board.len(), &board[0].1, &board[9].1), (10, club[0].id(), club[9].id()));
    assert_eq!((ranks(&farmer, ""), own_rank(&farmer)), (board, Value::Null));
}

#[test]
fn a_program_is_shown_as_one_and_can_be_challenged_but_is_never_paired_or_rated() {
    let FullServer { server, operator, .. } = &FullServer::start();
    let bot =
        server.anyone().signed_in(server.anyone().post("/v1/players", json!({"name": "Deep Ace", "bot": true})).ok());
    let anna = server.player("Anna");
    assert_eq!(anna.get(&format!("/v1/players/{}", text(bot.id()))).ok()["bot"], true);
    bot.post("/v1/games/quick-match", json!({"game": "snapszer"})).problem(409, "bot_account");
    let challenge = anna.post("/v1/challenges", json!({"game": "snapszer", "to": [bot.id()]})).ok();
    assert!(covers(&challenge["seats"][1], &json!({"name": "Deep Ace", "player_id": null, "bot_account": true})));
    let view = bot.post(&format!("/v1/challenges/{}/accept", text(&challenge["id"])), json!({})).ok();
    assert_eq!([&view["seats"][0]["bot_account"], &view["seats"][1]["bot_account"]], [&Value::Null, &json!(true)]);
    let request = json!({"game": "snapszer", "players": [anna.id(), bot.id()], "rated": true});
    assert_eq!(operator.post("/v1/admin/games", request).ok()["rated"], false);
}
