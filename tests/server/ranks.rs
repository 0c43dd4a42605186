//! Ranks, past the thousand that are counted.

use crate::support::*;

#[test]
fn a_rank_is_exact_near_the_top_close_further_down_and_leaves_out_the_suspended() {
    let server = Server::start();
    // Four players for each point from 1,000 to 2,000. Every tenth is suspended.
    let numbers = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 4000)";
    server.database.execute(&format!(
        "{numbers} INSERT INTO players (id, name, suspended_at) SELECT n, 'Many', CASE WHEN n % 10 = 0 THEN 1 END FROM numbers;
         {numbers} INSERT INTO standings (player_id, game, wins, losses, rated_games, rating, uncertainty)
         SELECT n, 'snapszer', 20, 20, 40, 1000.1 + n / 4.0, 100 FROM numbers"
    ));
    let players = [2100, 1900, 1500, 900].map(|rating| server.rated_player(rating));
    let ranks = players.map(|player| player.get("/v1/players/me/stats").ok()["standings"][0]["rank"].as_i64().unwrap());
    assert_eq!([ranks[0], ranks[1], ranks[3]], [1, 362, 3604]);
    assert!((ranks[2] - 1803).abs() <= 2, "{ranks:?}");
}
