//! Keeps count of the challenges that have not been accepted, so that nobody can be pestered, and so that two players
//! who challenge each other get one game. A block changes none of this, so none of it gives a block away.

use diesel::dsl;
use diesel::prelude::*;
use talon_engine::id::{GameId, PlayerId};
use talon_engine::table::{Offer, OfferStatus, Setup};
use talon_engine::time::{DAY, Millis, SECOND};

use crate::common::error::{Error, Result};
use crate::common::limits;
use crate::games::{Change, Consequence};
use crate::store::schema::{SentChallengeRow, sent_challenges as sent};
use crate::store::{Conn, Tx, games, on};

const REMEMBERED: Millis = DAY;

pub struct SentChallenges;

/// Equal for two challenges that one game would answer. `None` for one that no other could.
fn terms_of(offer: &Offer, setup: &Setup) -> Option<Vec<u8>> {
    let is_plain = setup.seats == 2 && offer.recipients().count() == 1 && offer.rematch_of.is_none();
    let best_of = setup.series.map(|series| series.best_of);
    is_plain.then(|| setup.pool_key().into_iter().chain([setup.watchable.into()]).chain(best_of).collect())
}

#[dsl::auto_type]
fn from_to(sender: PlayerId, player: PlayerId) -> _ {
    sent::table.filter(sent::sender_id.eq(sender)).filter(sent::player_id.eq(player))
}

/// The pending challenge that offers the same game in the other direction.
pub fn mirror_of(conn: &mut Conn, offer: &Offer, setup: &Setup) -> Result<Option<GameId>> {
    let Some(terms) = terms_of(offer, setup) else { return Ok(None) };
    let theirs = from_to(offer.to[0], offer.from).filter(sent::terms.eq(terms));
    on!(conn, theirs.select(sent::game_id).first(conn).optional())
}

/// For a challenge that no other may answer any more.
pub fn forget_terms(conn: &mut Conn, sender: PlayerId, player: PlayerId, game: GameId) -> Result<()> {
    let own = sent::table.find((sender, player, game));
    on!(conn, diesel::update(own).set(sent::terms.eq(None::<Vec<u8>>)).execute(conn)).map(drop)
}

/// Everyone whom the offer names must be locked.
pub fn check_limits(conn: &mut Conn, offer: &Offer, now: Millis) -> Result<()> {
    for &player in &offer.to {
        let lately = from_to(offer.from, player).filter(sent::sent_at.gt(now - REMEMBERED).and(sent::weight.gt(0)));
        let lately: Vec<SentChallengeRow> = on!(conn, lately.order(sent::sent_at).load(conn))?;
        if lately.iter().map(|row| row.weight).sum::<i64>() >= limits::UNACCEPTED_CHALLENGES {
            let seconds = ((lately[0].sent_at + REMEMBERED - now) / SECOND) as u64 + 1;
            return Err(Error::TooManyChallengesSent { seconds });
        }
        let seated = games::open_ids(conn, player)?;
        let unanswered = games::pending_offers(conn, player)?.into_iter().filter(|game| !seated.contains(game));
        if unanswered.count() >= limits::CHALLENGES {
            return Err(Error::TooManyChallengesWaiting);
        }
    }
    Ok(())
}

impl Consequence for SentChallenges {
    fn write(&self, tx: &mut Tx, change @ Change { game, .. }: &Change) -> Result<()> {
        let Some(offer) = change.offer_opened_or_settled() else { return Ok(()) };
        tx.lock([offer.from])?;
        for &player in &offer.to {
            let row = SentChallengeRow {
                sender_id: offer.from,
                player_id: player,
                game_id: game.id,
                sent_at: game.progress.updated_at,
                weight: if offer.declined_by == Some(player) { 2 } else { 1 },
                terms: terms_of(offer, game.setup()),
            };
            match offer.status() {
                OfferStatus::Pending => add(tx, &row)?,
                _ if game.seat_of(player).is_ok() => reset_counts(tx, &row)?,
                _ => settle(tx, &row)?,
            }
        }
        Ok(())
    }
}

fn add(conn: &mut Conn, row: &SentChallengeRow) -> Result<()> {
    let old = sent::table.filter(
        sent::sender_id.eq(row.sender_id).and(sent::sent_at.lt(row.sent_at - REMEMBERED)).and(sent::terms.is_null()),
    );
    on!(conn, diesel::delete(old).execute(conn))?;
    on!(conn, diesel::insert_into(sent::table).values(row).execute(conn)).map(drop)
}

fn settle(conn: &mut Conn, row: &SentChallengeRow) -> Result<()> {
    let own = sent::table.find((row.sender_id, row.player_id, row.game_id));
    on!(conn, diesel::update(own).set((sent::weight.eq(row.weight), sent::terms.eq(None::<Vec<u8>>))).execute(conn))
        .map(drop)
}

/// Accepting shows that the two want to play, so nothing that either has sent the other counts any more.
fn reset_counts(conn: &mut Conn, row: &SentChallengeRow) -> Result<()> {
    on!(conn, diesel::delete(sent::table.find((row.sender_id, row.player_id, row.game_id))).execute(conn))?;
    [(row.sender_id, row.player_id), (row.player_id, row.sender_id)].into_iter().try_for_each(|(sender, player)| {
        on!(conn, diesel::update(from_to(sender, player)).set(sent::weight.eq(0)).execute(conn)).map(drop)
    })
}
