//! Keeps count of the challenges that have not been accepted, so that nobody can be pestered, and so that two players
//! who challenge each other get one game. A block changes none of this, so none of it gives a block away.

use diesel::dsl;
use diesel::prelude::*;
use talon_engine::id::Id;
use talon_engine::table::{Change, Offer, OfferStatus, Setup};
use talon_engine::time::{Millis, SECOND};

use crate::error::{Error, Result};
use crate::games::{Consequence, Games};
use crate::limits;
use crate::store::schema::{SentChallengeRow, sent_challenges as sent};
use crate::store::{Commit, Conn, games, on, unless_changed};

const REMEMBERED: Millis = 86_400 * SECOND;

pub struct SentChallenges;

/// Equal for two challenges that one game would answer. `None` for one that no other could.
fn terms_of(offer: &Offer, setup: &Setup) -> Option<Vec<u8>> {
    let is_plain = offer.to.len() == 1 && offer.recipients().count() == 1 && offer.rematch_of.is_none();
    let best_of = setup.series.map(|series| series.best_of);
    is_plain.then(|| setup.pool_key().into_iter().chain([setup.watchable.into()]).chain(best_of).collect())
}

#[dsl::auto_type]
fn from_to(sender: i64, player: i64) -> _ {
    sent::table.filter(sent::sender_id.eq(sender)).filter(sent::player_id.eq(player))
}

fn find_with_terms(conn: &mut Conn, sender: i64, player: i64, terms: &[u8]) -> QueryResult<Option<i64>> {
    on!(conn, from_to(sender, player).filter(sent::terms.eq(terms)).select(sent::game_id).first(conn)).optional()
}

/// The pending challenge that offers the same game in the other direction.
pub async fn mirror_of(games: &Games, offer: &Offer, setup: &Setup) -> Result<Option<Id>> {
    let Some(terms) = terms_of(offer, setup) else { return Ok(None) };
    let (from, to) = (offer.from.0, offer.to[0].0);
    Ok(games.base.store.look_up(move |conn| find_with_terms(conn, to, from, &terms)).await?.map(Id))
}

pub async fn unless_too_many(games: &Games, offer: &Offer) -> Result<()> {
    let (sender, to, now) = (offer.from.0, offer.to.clone(), games.base.clock.now());
    let check = move |conn: &mut Conn| {
        for player in &to {
            let lately = from_to(sender, player.0)
                .filter(sent::sent_at.gt(now - REMEMBERED).and(sent::weight.gt(0)))
                .order(sent::sent_at);
            let lately: Vec<SentChallengeRow> = on!(conn, lately.load(conn))?;
            if lately.iter().map(|row| row.weight).sum::<i64>() >= limits::UNACCEPTED_CHALLENGES {
                return Ok(Err(Error::TooManyChallengesSent {
                    seconds: ((lately[0].sent_at + REMEMBERED - now) / SECOND) as u64 + 1,
                }));
            }
            if games::unanswered_offers(conn, player.0)?.len() >= limits::CHALLENGES {
                return Ok(Err(Error::TooManyChallengesWaiting));
            }
        }
        Ok(Ok(()))
    };
    games.base.store.look_up(check).await?
}

impl Consequence for SentChallenges {
    fn write(&self, change @ Change { game, .. }: &Change, commit: &mut Commit) {
        let Some(offer) = change.offer_opened_or_settled() else { return };
        for player in &offer.to {
            let row = SentChallengeRow {
                sender_id: offer.from.0,
                player_id: player.0,
                game_id: game.id.0,
                sent_at: game.progress.updated_at,
                weight: if offer.declined_by == Some(*player) { 2 } else { 1 },
                terms: terms_of(offer, game.setup()),
            };
            match offer.status() {
                OfferStatus::Pending => commit.also(move |conn| add(conn, &row)),
                _ if game.seat_of(*player).is_ok() => commit.also(move |conn| forgive(conn, &row)),
                _ => commit.also(move |conn| settle(conn, &row)),
            }
        }
    }
}

fn add(conn: &mut Conn, row: &SentChallengeRow) -> QueryResult<()> {
    // If the other player's challenge has landed meanwhile, this one is drafted again, and accepts it.
    if let Some(terms) = &row.terms {
        unless_changed(find_with_terms(conn, row.player_id, row.sender_id, terms)?.is_none())?;
    }
    let old = sent::table.filter(
        sent::sender_id.eq(row.sender_id).and(sent::sent_at.lt(row.sent_at - REMEMBERED)).and(sent::terms.is_null()),
    );
    on!(conn, diesel::delete(old).execute(conn))?;
    on!(conn, diesel::insert_into(sent::table).values(row).execute(conn)).map(drop)
}

fn settle(conn: &mut Conn, row: &SentChallengeRow) -> QueryResult<()> {
    let own = sent::table.find((row.sender_id, row.player_id, row.game_id));
    on!(conn, diesel::update(own).set((sent::weight.eq(row.weight), sent::terms.eq(None::<Vec<u8>>))).execute(conn))
        .map(drop)
}

/// Accepting shows that the two want to play, so nothing that either has sent the other counts any more.
fn forgive(conn: &mut Conn, row: &SentChallengeRow) -> QueryResult<()> {
    on!(conn, diesel::delete(sent::table.find((row.sender_id, row.player_id, row.game_id))).execute(conn))?;
    [(row.sender_id, row.player_id), (row.player_id, row.sender_id)].into_iter().try_for_each(|(sender, player)| {
        on!(conn, diesel::update(from_to(sender, player)).set(sent::weight.eq(0)).execute(conn)).map(drop)
    })
}
