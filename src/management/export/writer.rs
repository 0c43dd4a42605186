//! Writes an export a game at a time, away from the threads that serve moves.

use std::collections::VecDeque;
use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use actix_web::web::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;
use parking_lot::Mutex;
use talon_engine::bots::BotNames;
use talon_engine::id::PlayerId;
use talon_engine::rules::Viewer;
use talon_engine::table::Game;

use super::{Export, ExportedGame};
use crate::base::{Actor, Lane, Paging};
use crate::common::error::{Error, Outage, Result};
use crate::games::{GameQuery, Games};
use crate::http::to_json;

const GAMES_AT_ONCE: u32 = 20;
/// What closes an [`Export`], after its last game.
const ENDING: &[u8] = b"]}";

/// Compresses the parts of the answer as one text, if that is wanted.
#[derive(Clone)]
struct Compressor(Option<Arc<Mutex<GzEncoder<Vec<u8>>>>>);

impl Compressor {
    fn pack(&self, text: Vec<u8>, is_last: bool) -> Bytes {
        let Some(mut gzip) = self.0.as_ref().map(|gzip| gzip.lock()) else { return text.into() };
        gzip.write_all(&text)
            .and_then(|()| if is_last { gzip.try_finish() } else { Ok(()) })
            .expect("a Vec takes any bytes");
        std::mem::take(gzip.get_mut()).into()
    }
}

pub struct Writer {
    games: Arc<Games>,
    asker: Actor,
    player: PlayerId,
    bots: &'static BotNames,
    compressor: Compressor,
    /// The JSON that must precede the next game or the ending. `None` once everything is written.
    opening: Option<Vec<u8>>,
    games_written: usize,
    page: VecDeque<Game>,
    /// `None` once the last page has been read.
    next_page: Option<Paging>,
}

impl Writer {
    /// `head` is the export without its games.
    pub fn new(games: Arc<Games>, asker: Actor, head: &Export, bots: &'static BotNames, gzips: bool) -> Writer {
        let gzip = || Arc::new(Mutex::new(GzEncoder::new(Vec::new(), Compression::default())));
        let json = to_json(head);
        Writer {
            games,
            asker,
            player: head.player.id,
            bots,
            compressor: Compressor(gzips.then(gzip)),
            opening: Some(json[..json.len() - ENDING.len()].to_vec()),
            games_written: 0,
            page: VecDeque::new(),
            next_page: Some(Paging { before: None, limit: GAMES_AT_ONCE }),
        }
    }

    /// `None` after the last.
    pub async fn next_part(&mut self) -> Result<Option<Bytes>> {
        let Some(mut text) = self.opening.take() else { return Ok(None) };
        let Some(game) = self.next_game().await? else {
            return Ok(Some(self.compressor.pack([&text[..], ENDING].concat(), true)));
        };
        text.extend((self.games_written > 0).then_some(b','));
        (self.opening, self.games_written) = (Some(Vec::new()), self.games_written + 1);

        let game = Arc::new(game);
        let names = self.games.base.names(game.named_players(), self.bots).await?;
        let pages = self.games.full_pages(&game).await?;
        let player = self.player;
        let compressor = self.compressor.clone();
        let write = Arc::new(move || -> Result<Bytes> {
            let (seat, log) = (game.seat_of(player)?, game.whole_log(&pages)?);
            let exported =
                ExportedGame { view: game.view(seat, &names)?, events: game.events(&log, Viewer::Seat(seat), &names)? };
            Ok(compressor.pack([&text[..], &to_json(&exported)].concat(), false))
        });
        loop {
            let write = write.clone();
            match self.games.base.compute_pool.run(Lane::Records, self.asker, move |_| write()).await {
                // The answer has begun, so it is too late to tell the caller to come back.
                Err(Error::Unavailable(Outage::Busy { seconds })) => {
                    tokio::time::sleep(Duration::from_secs(seconds)).await
                }
                written => return written?.map(Some),
            }
        }
    }

    async fn next_game(&mut self) -> Result<Option<Game>> {
        while self.page.is_empty()
            && let Some(paging) = self.next_page
        {
            let query = GameQuery { status: None, my_turn: None, paging };
            let (mut page, cursor) = self.games.of_player(self.player, query).await?;
            // Only the player may see the cards of a game in play.
            page.retain(|game| self.asker == self.player.into() || game.status().is_over());
            (self.page, self.next_page) = (page.into(), cursor.map(|_| Paging { before: cursor, ..paging }));
        }
        Ok(self.page.pop_front())
    }
}
