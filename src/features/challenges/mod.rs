//! Offering a game to named players, as a challenge or a rematch, and answering.

mod pending;
pub mod routes;
mod sent;

use std::sync::Arc;

pub use pending::{PendingOffers, end_offers_between};
pub use sent::SentChallenges;
use talon_engine::id::{GameId, PlayerId};
use talon_engine::refusal::Refusal;
use talon_engine::table::{Draft, Game, NewChallenge, Offer, OfferStatus, Status};
use talon_engine::time::{Millis, SECOND};

use crate::common::error::{Error, Result};
use crate::games::Joiner;
use crate::games::{Call, Games, Reply};
use crate::store::{Conn, Tx, blocks, players};

/// If the other player has just offered the same game, this accepts it.
pub async fn challenge(games: &Arc<Games>, call: &Call, request: &NewChallenge) -> Result<Reply> {
    let (setup, bots, seconds) = request.settle()?;
    let sender = Joiner::new(call.player, request.entropy.as_deref())?;
    let to = request.to.clone();
    if to.contains(&sender.player) {
        return Err(Error::Oneself);
    }
    let challenge = move |games: &Arc<Games>, tx: &mut Tx| {
        tx.lock(to.iter().copied().chain([sender.player]))?;
        if players::players(tx, &to)?.len() < to.len() {
            return Err(Error::NoSuchPlayer);
        }
        // Whoever has a block with the sender is not told.
        let offer = Offer::new(sender.player, to.clone(), blocks::among(tx, sender.player, &to)?, None);
        if let Some(theirs) = sent::mirror_of(tx, &offer, &setup)? {
            let mut table = games.lock(tx, theirs)?;
            sender.sit(tx, &mut table, &[])?;
            return games.save_for(tx, sender.player, table);
        }
        let mut table = games.open_table(&setup);
        sent::check_limits(tx, &offer, table.now)?;
        sender.sit(tx, &mut table, &bots)?;
        table.make_offer(offer, seconds.map(|seconds| Millis::from(seconds) * SECOND));
        games.save_for(tx, sender.player, table)
    };
    games.transact(call.player, &call.key, challenge).await
}

/// The first caller offers the new table to the others, for whom the same call accepts.
pub async fn rematch(games: &Arc<Games>, call: &Call, id: GameId, entropy: Option<&str>) -> Result<Reply> {
    let joiner = Joiner::new(call.player, entropy)?;
    let rematch = move |games: &Arc<Games>, tx: &mut Tx| {
        let (player, mut old) = (joiner.player, games.lock_for(tx, joiner.player, id)?);
        let seat = old.game.seat_of(player)?;
        old.game.require_over()?;
        let offered = old.game.seating.rematch.map(|offered| games.lock(tx, offered)).transpose()?;
        let people: Vec<_> = old.game.named_players().collect();
        tx.lock(people.iter().copied())?;
        let blocks = blocks::between(tx, &people)?;
        let has_block = |player: &PlayerId| blocks.iter().any(|(one, other)| one == player || other == player);
        // A block with someone who was only invited is no reason to refuse, as that would reveal it. As in a
        // challenge, they are just not told.
        let is_seated = |player: &PlayerId| old.game.seat_of(*player).is_ok();
        if blocks.iter().any(|(one, other)| (*one == player || *other == player) && is_seated(one) && is_seated(other))
        {
            return Err(Refusal::CalledOff.into());
        }
        if let Some(mut table) = offered.filter(|table| table.game.status() != Status::Aborted) {
            joiner.sit(tx, &mut table, &[])?;
            return games.save_for(tx, player, table);
        }
        let living = players::players(tx, &people)?;
        let is_there = |id| id == player || living.iter().any(|account| account.id == id);
        let (setup, others, bots) = old.game.rematch_by(seat, is_there);
        let unheard = others.iter().copied().filter(has_block).collect();
        let offer = Offer::new(player, others, unheard, Some(old.game.id));
        let mut table = games.open_table(&setup);
        sent::check_limits(tx, &offer, table.now)?;
        joiner.sit(tx, &mut table, &bots)?;
        table.make_offer(offer, None);
        old.offer_rematch(seat, table.game.id);
        Ok(Reply::to(player, table.before.clone(), &games.save(tx, vec![old, table])?))
    };
    games.transact(call.player, &call.key, rematch).await
}

/// A challenge is not there for someone whom it does not name, or whom a block has parted from it.
pub fn check_known_to(conn: &mut Conn, player: PlayerId, game: &Game) -> Result<()> {
    let offer = game.offer_known_to(player)?;
    let is_known = match game.offer_status_for(player)? {
        OfferStatus::Pending => !pending::holders(conn, game.id, &[player])?.is_empty(),
        _ => offer.from == player || blocks::among(conn, player, &[offer.from])?.is_empty(),
    };
    if is_known { Ok(()) } else { Err(Refusal::NoSuchChallenge.into()) }
}

/// A game that is no challenge of the caller's is none at all.
fn as_challenge<T>(result: Result<T>) -> Result<T> {
    result.map_err(|error| if error == Error::NoSuchGame { Refusal::NoSuchChallenge.into() } else { error })
}

async fn find(games: &Games, player: PlayerId, id: GameId) -> Result<Arc<Game>> {
    let game = as_challenge(games.load(id).await)?;
    games.base.store.read(move |conn| check_known_to(conn, player, &game).map(|()| game.clone())).await
}

/// Accepts, declines or withdraws, as `answer` does.
async fn answer(
    games: &Arc<Games>,
    call: &Call,
    id: GameId,
    answer: impl Fn(&mut Tx, &mut Draft) -> Result<()> + Send + 'static,
) -> Result<Reply> {
    let player = call.player;
    let work = move |games: &Arc<Games>, tx: &mut Tx| {
        let mut table = as_challenge(games.lock(tx, id))?;
        check_known_to(tx, player, &table.game)?;
        answer(tx, &mut table)?;
        games.save_for(tx, player, table)
    };
    games.transact(player, &call.key, work).await
}

async fn accept(games: &Arc<Games>, call: &Call, id: GameId, entropy: Option<&str>) -> Result<Reply> {
    let joiner = Joiner::new(call.player, entropy)?;
    let accept = move |tx: &mut Tx, table: &mut Draft| {
        if table.game.offer_known_to(joiner.player)?.from == joiner.player {
            return Err(Refusal::OwnChallenge.into());
        }
        joiner.sit(tx, table, &[])
    };
    answer(games, call, id, accept).await
}
