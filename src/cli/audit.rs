//! `talon audit`.

use anyhow::{Result, ensure};
use clap::Args;
use talon_engine::id::GameId;

use super::Database;
use crate::games::game_of;
use crate::server::upgrade;
use crate::store::schema::GameRow;
use crate::store::{Conn, games, maintenance};

#[derive(Args)]
pub struct Audit {
    #[command(flatten)]
    database: Database,
}

fn check(conn: &mut Conn, row: &GameRow) -> Result<()> {
    let game = game_of(row)?;
    let pages = conn.reading(|conn| games::full_pages(conn, &game))?;
    talon_engine::table::audit(&game, &game.whole_log(&pages)?)
}

impl Audit {
    pub fn run(self) -> Result<()> {
        let conn = &mut maintenance::open_existing(&self.database.location()?)?;
        upgrade(conn)?;
        let mut last = GameId(i64::MIN);
        let mut checked = 0;
        let mut faulty = 0;
        while let rows @ [.., newest] = &conn.reading(|conn| games::after(conn, last, 500))?[..] {
            for row in rows {
                if let Err(why) = check(conn, row) {
                    println!("Game {}: {why:#}", row.id);
                    faulty += 1;
                }
            }
            (last, checked) = (newest.id, checked + rows.len());
        }
        ensure!(faulty == 0, "{faulty} of {checked} games do not replay to their stored state");
        println!("All {checked} games replay to their stored state");
        Ok(())
    }
}
