//! Offering a game to named players, as a challenge or a rematch, and answering.

use std::sync::Arc;

use super::{Call, Games, Reply, change::Subject};
use crate::{
    clock::{Millis, SECOND},
    error::{Error, Result},
    id::Id,
    limits,
    store::{Conn, accounts, affairs, blocks},
    table::{Draft, Game, NewChallenge, Offer},
};

/// A game that is no challenge of the caller's is none at all.
fn as_challenge<T>(result: Result<T>) -> Result<T> {
    result.map_err(|error| if error == Error::NoSuchGame { Error::NoSuchChallenge } else { error })
}

impl Games {
    /// Whoever has a block with the sender, or too many offers already, is not told.
    async fn offer(&self, from: Id, to: Vec<Id>, rematch_of: Option<Id>) -> Result<Offer> {
        let ids: Vec<_> = to.iter().map(|player| player.0).collect();
        let find_unheard = move |conn: &mut Conn| {
            let mut unheard = blocks::among(conn, from.0, &ids)?;
            for player in &ids {
                unheard.extend((affairs::pending_offers(conn, *player)?.len() >= limits::CHALLENGES).then_some(player));
            }
            Ok(unheard.into_iter().map(Id).collect())
        };
        Ok(Offer::new(from, to, self.base.store.look_up(find_unheard).await?, rematch_of))
    }

    pub async fn challenge(self: &Arc<Self>, call: &Call, request: &NewChallenge) -> Result<Reply> {
        let (setup, seconds) = request.settle()?;
        let ids: Vec<_> = request.to.iter().map(|player| player.0).collect();
        if request.to.contains(&call.player) {
            return Err(Error::Oneself);
        }
        if self.base.store.look_up(move |conn| accounts::players(conn, &ids)).await?.len() < request.to.len() {
            return Err(Error::NoSuchPlayer);
        }
        let sender = self.entrant(call.player, request.entropy.as_deref()).await?;
        let offer = self.offer(call.player, request.to.clone(), None).await?;
        let lasts = seconds.map(|seconds| Millis::from(seconds) * SECOND);
        let open = |draft: &mut Draft| sender.sit(draft, &[]).map(|()| draft.make_offer(offer.clone(), lasts));
        self.change(call, Subject::New(&setup), open).await
    }

    /// The first caller offers the new table to the others, for whom the same call accepts.
    pub async fn rematch(self: &Arc<Self>, call: &Call, id: Id, entropy: Option<&str>) -> Result<Reply> {
        let (old, seat) = self.seat(call.player, id).await?;
        old.unless_over()?;
        let (id, entrant) = (old.id, self.entrant(call.player, entropy).await?);
        let (setup, bots): (_, Vec<_>) = (old.setup().for_rematch(), old.bots().map(|(_, level)| level).collect());
        let others = old.people().map(|(_, player)| player).filter(|player| *player != call.player).collect();
        let offer = self.offer(call.player, others, Some(id)).await?;
        let is_welcome = !self.open_to(call.player, vec![old]).await?.is_empty();
        let offer_or_join = |draft: &mut Draft| {
            if !is_welcome {
                return Err(Error::CalledOff);
            }
            if draft.game.id != id {
                return entrant.sit(draft, &[]);
            }
            let mut rematch = self.draft(self.blank(&setup));
            entrant.sit(&mut rematch, &bots)?;
            rematch.make_offer(offer.clone(), None);
            draft.offer_rematch(seat, rematch);
            Ok(())
        };
        self.change(call, Subject::Rematch(id), offer_or_join).await
    }

    /// A block that is made after the offer hides it from its recipient too.
    pub async fn find_challenge(&self, player: Id, id: Id) -> Result<Arc<Game>> {
        let game = as_challenge(self.load(id).await)?;
        if game.offer_known_to(player)?.from == player {
            return Ok(game);
        }
        self.open_to(player, vec![game]).await?.pop().ok_or(Error::NoSuchChallenge)
    }

    /// Those that the player has made or been offered, newest first.
    pub async fn pending_challenges(&self, player: Id) -> Result<Vec<Arc<Game>>> {
        let mut games = Vec::new();
        for id in self.base.store.read(move |conn| affairs::pending_offers(conn, player.0)).await? {
            match self.find_challenge(player, Id(id)).await {
                Err(error) if error.is_unavailable() => return Err(error),
                found => games.extend(found),
            }
        }
        Ok(games)
    }

    pub async fn accept(self: &Arc<Self>, call: &Call, id: Id, entropy: Option<&str>) -> Result<Reply> {
        if self.find_challenge(call.player, id).await?.offer_known_to(call.player)?.from == call.player {
            return Err(Error::OwnChallenge);
        }
        let entrant = self.entrant(call.player, entropy).await?;
        self.change(call, Subject::Game(id), |draft| entrant.sit(draft, &[])).await
    }

    pub async fn decline(self: &Arc<Self>, call: &Call, id: Id) -> Result<Reply> {
        as_challenge(self.change(call, Subject::Game(id), |draft| draft.decline(call.player)).await)
    }

    pub async fn withdraw(self: &Arc<Self>, call: &Call, id: Id) -> Result<Reply> {
        as_challenge(self.change(call, Subject::Game(id), |draft| draft.withdraw(call.player)).await)
    }
}
