//! Writes changes to games, each with everything that must stand or fall with it.

use diesel::{
    pg::Pg,
    prelude::*,
    query_builder::{AstPass, Query, QueryFragment, QueryId},
    sql_types::{Array, BigInt, Binary, Nullable},
};

use super::{
    Conn, Notice, insert_all,
    notices::announce,
    on,
    schema::{GameRow, OutboxRow, PageRow, ReplyRow, SeatRow, games, outbox, pages, replies, seats},
    standings::{self, Finish},
};

/// The columns that an ordinary move changes.
pub struct Advance {
    pub id: i64,
    pub version: i64,
    pub turn_player: Option<i64>,
    pub progress: Vec<u8>,
    /// `None` leaves it as it is.
    pub due_at: Option<i64>,
}

/// Other than `Insert`, each takes effect only if the stored game is at the version before its own.
pub enum GameWrite {
    Advance(Advance),
    Rewrite(GameRow),
    Insert(GameRow),
}

/// All or nothing.
#[derive(Default)]
pub struct Save {
    pub game: Option<GameWrite>,
    /// A game that is created along with the change, as a rematch is.
    pub offspring: Option<GameRow>,
    pub page: Option<PageRow>,
    pub unseated: Vec<SeatRow>,
    pub seated: Vec<SeatRow>,
    pub finish: Option<Finish>,
    pub reply: Option<ReplyRow>,
    pub webhooks: Vec<OutboxRow>,
}

/// Returns which of the saves passed their version check and were written.
pub fn commit_all(conn: &mut Conn, saves: &[&Save]) -> QueryResult<Vec<bool>> {
    let mut saved = vec![true; saves.len()];
    let (mut places, mut advances) = (Vec::new(), Vec::new());
    for (place, save) in saves.iter().enumerate() {
        match &save.game {
            Some(GameWrite::Advance(advance)) => {
                places.push(place);
                advances.push(advance);
            }
            Some(GameWrite::Rewrite(row)) => saved[place] = rewrite(conn, row)?,
            Some(GameWrite::Insert(_)) | None => {}
        }
    }
    places.into_iter().zip(advance_all(conn, &advances)?).for_each(|(place, advanced)| saved[place] = advanced);

    let winners = || saves.iter().zip(&saved).filter(|(_, saved)| **saved).map(|(save, _)| *save);
    let inserted =
        winners().filter_map(|save| if let Some(GameWrite::Insert(row)) = &save.game { Some(row) } else { None });
    insert_all!(conn, games::table, inserted.chain(winners().flat_map(|save| &save.offspring)).collect::<Vec<_>>())?;
    insert_all!(conn, pages::table, winners().flat_map(|save| &save.page).collect::<Vec<_>>())?;
    insert_all!(conn, replies::table, winners().flat_map(|save| &save.reply).collect::<Vec<_>>())?;
    insert_all!(conn, outbox::table, winners().flat_map(|save| &save.webhooks).collect::<Vec<_>>())?;
    for seat in winners().flat_map(|save| &save.unseated) {
        on!(conn, diesel::delete(seats::table.find((seat.player_id, seat.is_open, seat.game_id))).execute(conn))?;
    }
    insert_all!(conn, seats::table, winners().flat_map(|save| &save.seated).collect::<Vec<_>>())?;
    winners().flat_map(|save| &save.finish).try_for_each(|finish| standings::count(conn, finish))?;
    let changed = winners().filter_map(|save| match &save.game {
        Some(GameWrite::Advance(Advance { id, .. }) | GameWrite::Rewrite(GameRow { id, .. })) => {
            Some(Notice::Game(*id))
        }
        _ => None,
    });
    announce(conn, changed)?;
    Ok(saved)
}

fn rewrite(conn: &mut Conn, row: &GameRow) -> QueryResult<bool> {
    let changes = (
        games::version.eq(row.version),
        games::status.eq(row.status),
        games::turn_player.eq(row.turn_player),
        games::due_at.eq(row.due_at),
        games::listed_as.eq(&row.listed_as),
        games::match_key.eq(&row.match_key),
        games::seating.eq(&row.seating),
        games::progress.eq(&row.progress),
    );
    let unchanged = games::table.find(row.id).filter(games::version.eq(row.version - 1));
    Ok(on!(conn, diesel::update(unchanged).set(changes).execute(conn))? == 1)
}

fn advance_all(conn: &mut Conn, advances: &[&Advance]) -> QueryResult<Vec<bool>> {
    match conn {
        _ if advances.is_empty() => Ok(Vec::new()),
        Conn::Sqlite(conn) => advances.iter().map(|advance| advance_one(conn, advance)).collect(),
        Conn::Postgres(conn) => {
            let advanced: Vec<i64> = AdvanceAll::of(advances).load(&mut **conn)?;
            Ok((1..=advances.len() as i64).map(|place| advanced.contains(&place)).collect())
        }
    }
}

fn advance_one(conn: &mut SqliteConnection, advance: &Advance) -> QueryResult<bool> {
    let game = games::table.find(advance.id);
    let changes = (
        games::version.eq(advance.version),
        games::turn_player.eq(advance.turn_player),
        games::progress.eq(&advance.progress),
    );
    let advanced = diesel::update(game.filter(games::version.eq(advance.version - 1))).set(changes).execute(conn)? == 1;
    if advanced && advance.due_at.is_some() {
        diesel::update(game).set(games::due_at.eq(advance.due_at)).execute(conn)?;
    }
    Ok(advanced)
}

/// `advance_one` for a whole batch in one round trip. It yields the places, from 1, of those that took effect.
#[derive(QueryId)]
struct AdvanceAll<'a> {
    ids: Vec<i64>,
    versions: Vec<i64>,
    turn_players: Vec<Option<i64>>,
    due_ats: Vec<Option<i64>>,
    progress: Vec<&'a [u8]>,
}

impl<'a> AdvanceAll<'a> {
    fn of(advances: &[&'a Advance]) -> Self {
        AdvanceAll {
            ids: advances.iter().map(|advance| advance.id).collect(),
            versions: advances.iter().map(|advance| advance.version).collect(),
            turn_players: advances.iter().map(|advance| advance.turn_player).collect(),
            due_ats: advances.iter().map(|advance| advance.due_at).collect(),
            progress: advances.iter().map(|advance| &advance.progress[..]).collect(),
        }
    }
}

impl Query for AdvanceAll<'_> {
    type SqlType = BigInt;
}

impl<C> RunQueryDsl<C> for AdvanceAll<'_> {}

impl QueryFragment<Pg> for AdvanceAll<'_> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        out.push_sql(
            "UPDATE games SET version = new.version, turn_player = new.turn_player, progress = new.progress, \
             due_at = coalesce(new.due_at, games.due_at) FROM unnest(",
        );
        for column in [&self.ids, &self.versions] {
            out.push_bind_param::<Array<BigInt>, _>(column)?;
            out.push_sql(", ");
        }
        for column in [&self.turn_players, &self.due_ats] {
            out.push_bind_param::<Array<Nullable<BigInt>>, _>(column)?;
            out.push_sql(", ");
        }
        out.push_bind_param::<Array<Binary>, _>(&self.progress)?;
        out.push_sql(
            ") WITH ORDINALITY AS new (id, version, turn_player, due_at, progress, place) \
             WHERE games.id = new.id AND games.version = new.version - 1 RETURNING new.place",
        );
        Ok(())
    }
}
