//! Offering a game to named players, as a challenge or a rematch, and answering.

pub mod routes;
mod sent;

use std::sync::Arc;

pub use sent::SentChallenges;
use talon_engine::id::Id;
use talon_engine::refusal::Refusal;
use talon_engine::table::{Draft, Game, NewChallenge, Offer, Status};
use talon_engine::time::{Millis, SECOND};

use crate::error::{Error, Result};
use crate::games::{Call, Games, Reply};
use crate::lobby::Entrant;
use crate::store::{blocks, games, players};

/// A game that is no challenge of the caller's is none at all.
fn as_challenge<T>(result: Result<T>) -> Result<T> {
    result.map_err(|error| if error == Error::NoSuchGame { Refusal::NoSuchChallenge.into() } else { error })
}

/// Whoever has a block with the sender is not told.
async fn offer(games: &Games, from: Id, to: Vec<Id>, rematch_of: Option<Id>) -> Result<Offer> {
    let ids: Vec<_> = to.iter().map(|player| player.0).collect();
    let unheard = games.base.store.look_up(move |conn| blocks::among(conn, from.0, &ids)).await?;
    Ok(Offer::new(from, to, unheard.into_iter().map(Id).collect(), rematch_of))
}

/// If the other player has just offered the same game, this accepts it.
pub async fn challenge(games: &Games, call: &Call, request: &NewChallenge) -> Result<Reply> {
    let (setup, seconds) = request.settle()?;
    let ids: Vec<_> = request.to.iter().map(|player| player.0).collect();
    if request.to.contains(&call.player) {
        return Err(Error::Oneself);
    }
    if games.base.store.look_up(move |conn| players::players(conn, &ids)).await?.len() < request.to.len() {
        return Err(Error::NoSuchPlayer);
    }
    let sender = Entrant::new(games, call.player, request.entropy.as_deref()).await?;
    let offer = offer(games, call.player, request.to.clone(), None).await?;
    let lasts = seconds.map(|seconds| Millis::from(seconds) * SECOND);
    let theirs_or_new = || async {
        match sent::mirror_of(games, &offer, &setup).await? {
            Some(id) => games.load(id).await,
            None => sent::unless_too_many(games, &offer).await.map(|()| games.blank(&setup)),
        }
    };
    let accept_or_offer = |draft: &mut Draft| {
        sender.sit(draft, &[])?;
        if draft.before.version == 0 {
            draft.make_offer(offer.clone(), lasts);
        }
        Ok(())
    };
    games.find_and_change(call, theirs_or_new, accept_or_offer).await
}

/// The first caller offers the new table to the others, for whom the same call accepts.
pub async fn rematch(games: &Games, call: &Call, id: Id, entropy: Option<&str>) -> Result<Reply> {
    let (old, seat) = games.seat(call.player, id).await?;
    old.unless_over()?;
    let (id, entrant) = (old.id, Entrant::new(games, call.player, entropy).await?);
    let (setup, others, bots) = old.rematch_by(seat);
    let offer = offer(games, call.player, others, Some(id)).await?;
    let is_welcome = !games.open_to(call.player, vec![old]).await?.is_empty();
    let offer_or_join = |draft: &mut Draft| {
        if !is_welcome {
            return Err(Refusal::CalledOff.into());
        }
        if draft.game.id != id {
            return entrant.sit(draft, &[]);
        }
        let mut rematch = games.draft(games.blank(&setup));
        entrant.sit(&mut rematch, &bots)?;
        rematch.make_offer(offer.clone(), None);
        draft.offer_rematch(seat, rematch);
        Ok(())
    };
    games.find_and_change(call, || rematch_or_original(games, id, &offer), offer_or_join).await
}

/// The rematch that is on offer in a game. With none, the game itself, if the caller may make their `own` offer.
async fn rematch_or_original(games: &Games, id: Id, own: &Offer) -> Result<Arc<Game>> {
    let game = games.load(id).await?;
    if let Some(offered) = game.seating.rematch
        && let rematch = games.load(offered).await?
        && rematch.status() != Status::Aborted
    {
        return Ok(rematch);
    }
    sent::unless_too_many(games, own).await.map(|()| game)
}

/// A block that is made after the offer hides it from its recipient too.
async fn find(games: &Games, player: Id, id: Id) -> Result<Arc<Game>> {
    let game = as_challenge(games.load(id).await)?;
    if game.offer_known_to(player)?.from == player {
        return Ok(game);
    }
    Ok(games.open_to(player, vec![game]).await?.pop().ok_or(Refusal::NoSuchChallenge)?)
}

/// Those that the player has made or been offered, newest first.
async fn pending(games: &Games, player: Id) -> Result<Vec<Arc<Game>>> {
    let mut challenges = Vec::new();
    for id in games.base.store.look_up(move |conn| games::pending_offers(conn, player.0)).await? {
        match find(games, player, Id(id)).await {
            Err(error) if error.is_unavailable() => return Err(error),
            found => challenges.extend(found),
        }
    }
    Ok(challenges)
}

async fn accept(games: &Games, call: &Call, id: Id, entropy: Option<&str>) -> Result<Reply> {
    if find(games, call.player, id).await?.offer_known_to(call.player)?.from == call.player {
        return Err(Refusal::OwnChallenge.into());
    }
    let entrant = Entrant::new(games, call.player, entropy).await?;
    games.change(call, id, |draft| entrant.sit(draft, &[])).await
}
