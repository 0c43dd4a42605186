//! Writes changes to games, each with everything that must stand or fall with it.

use diesel::prelude::*;

use super::{
    Advance, Conn, Notice,
    advance::advance_all,
    insert_all,
    notices::announce,
    on,
    schema::{GameRow, OutboxRow, PageRow, ReplyRow, SeatRow, games, outbox, pages, replies, seats},
    standings::{self, Finish},
};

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
