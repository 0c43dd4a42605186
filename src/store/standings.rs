//! Wins, losses and ratings.

use diesel::prelude::*;
use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};

use super::{
    Conn, on,
    schema::{StandingRow, players, standings},
};

/// Weng-Lin's usual constants, scaled by 60 so that ratings look like Elo's.
const NEWCOMER: WengLinRating = WengLinRating { rating: 1500.0, uncertainty: 500.0 };
const SKILL_CLASS: f64 = 250.0;

/// A result that counts.
pub struct Finish {
    pub game: &'static str,
    pub rated: bool,
    /// Each person, and whether they won. Sorted, so that transactions lock rows in one order.
    pub people: Vec<(i64, bool)>,
}

pub(super) fn count(conn: &mut Conn, finish: &Finish) -> QueryResult<()> {
    for &(player, won) in &finish.people {
        let (wins, losses) = (i64::from(won), i64::from(!won));
        let first = StandingRow {
            player_id: player,
            game: finish.game.to_owned(),
            wins,
            losses,
            rated_games: 0,
            rating: None,
            uncertainty: None,
        };
        let more = (standings::wins.eq(standings::wins + wins), standings::losses.eq(standings::losses + losses));
        let key = (standings::player_id, standings::game);
        on!(
            conn,
            diesel::insert_into(standings::table).values(&first).on_conflict(key).do_update().set(more).execute(conn)
        )?;
    }
    if finish.rated && finish.people.len() > 1 { rate(conn, finish) } else { Ok(()) }
}

/// The winner comes first, and the others share second place. `count` has locked their rows.
fn rate(conn: &mut Conn, finish: &Finish) -> QueryResult<()> {
    let mut before = Vec::new();
    for &(player, won) in &finish.people {
        let row: StandingRow = on!(conn, standings::table.find((player, finish.game)).get_result(conn))?;
        let rating = row.rating.zip(row.uncertainty).map_or(NEWCOMER, WengLinRating::from);
        before.push(([rating], MultiTeamOutcome::new(if won { 1 } else { 2 })));
    }
    let teams: Vec<_> = before.iter().map(|(team, place)| (&team[..], *place)).collect();
    let after = weng_lin_multi_team(&teams, &WengLinConfig { beta: SKILL_CLASS, ..WengLinConfig::new() });
    for (&(player, _), team) in finish.people.iter().zip(after) {
        let rated = (
            standings::rating.eq(team[0].rating),
            standings::uncertainty.eq(team[0].uncertainty),
            standings::rated_games.eq(standings::rated_games + 1),
        );
        on!(conn, diesel::update(standings::table.find((player, finish.game))).set(rated).execute(conn))?;
    }
    Ok(())
}

pub fn of_player(conn: &mut Conn, player: i64) -> QueryResult<Vec<StandingRow>> {
    on!(conn, standings::table.filter(standings::player_id.eq(player)).load(conn))
}

/// The highest ratings, with their players' names.
pub fn leaders(conn: &mut Conn, game: &str, limit: i64) -> QueryResult<Vec<(StandingRow, String)>> {
    let ranked = standings::table
        .inner_join(players::table.on(players::id.eq(standings::player_id)))
        .filter(standings::game.eq(game).and(standings::rating.is_not_null()).and(players::erase_at.is_null()))
        .order((standings::rating.desc(), standings::player_id))
        .select((standings::all_columns, players::name));
    on!(conn, ranked.limit(limit).load(conn))
}
