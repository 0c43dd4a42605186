//! Wins, losses and ratings.

use std::collections::BTreeMap;

use diesel::prelude::*;

use super::{
    Conn, on,
    schema::{PlayerRow, StandingRow, players, standings},
};

type Count = dyn Fn(&mut [StandingRow]) + Send;

/// A change to the standings of some players in one game.
pub struct Tally {
    pub game: &'static str,
    pub players: Vec<i64>,
    /// Is given their rows, in that order.
    pub count: Box<Count>,
}

pub fn count_all(conn: &mut Conn, tallies: &[&Tally]) -> QueryResult<()> {
    let keys = |tally: &Tally| tally.players.iter().map(|player| (*player, tally.game)).collect::<Vec<_>>();
    let mut rows: BTreeMap<_, _> =
        tallies.iter().flat_map(|tally| keys(tally)).zip(std::iter::repeat_with(StandingRow::default)).collect();
    for (&(player, game), row) in &mut rows {
        *row = lock(conn, player, game)?;
    }
    for tally in tallies {
        let mut theirs: Vec<_> = keys(tally).iter().map(|key| rows[key].clone()).collect();
        (tally.count)(&mut theirs);
        rows.extend(keys(tally).into_iter().zip(theirs));
    }
    rows.into_iter().try_for_each(|(key, row)| {
        let results = (standings::wins.eq(row.wins), standings::losses.eq(row.losses));
        let rating = (standings::rating.eq(row.rating), standings::uncertainty.eq(row.uncertainty));
        let bots = (
            standings::wins_against_bots.eq(row.wins_against_bots),
            standings::losses_against_bots.eq(row.losses_against_bots),
        );
        let changes = (results, bots, standings::rated_games.eq(row.rated_games), rating);
        on!(conn, diesel::update(standings::table.find(key)).set(changes).execute(conn)).map(drop)
    })
}

/// The row, made if need be, and locked until the transaction ends.
fn lock(conn: &mut Conn, player: i64, game: &str) -> QueryResult<StandingRow> {
    let first = StandingRow { player_id: player, game: game.to_owned(), ..StandingRow::default() };
    on!(conn, {
        let insert = diesel::insert_into(standings::table).values(&first);
        let conflict = insert.on_conflict((standings::player_id, standings::game));
        conflict.do_update().set(standings::wins.eq(standings::wins)).get_result(conn)
    })
}

pub fn of_player(conn: &mut Conn, player: i64) -> QueryResult<Vec<StandingRow>> {
    on!(conn, standings::table.filter(standings::player_id.eq(player)).load(conn))
}

/// The highest ratings, with their players.
pub fn leaders(conn: &mut Conn, game: &str, limit: i64) -> QueryResult<Vec<(StandingRow, PlayerRow)>> {
    let ranked = standings::table
        .inner_join(players::table.on(players::id.eq(standings::player_id)))
        .filter(standings::game.eq(game).and(standings::rating.is_not_null()).and(players::erase_at.is_null()))
        .filter(players::suspended_at.is_null())
        .order((standings::rating.desc(), standings::player_id))
        .select((standings::all_columns, players::all_columns));
    on!(conn, ranked.limit(limit).load(conn))
}
