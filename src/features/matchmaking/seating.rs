//! Seats a pool's callers a batch at a time, each batch in one transaction.

use std::collections::HashSet;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use talon_engine::table::{Person, Setup, Status, Wait};
use talon_engine::time::Millis;
use tokio::spawn;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::pairing::{PairingPolicy, Seeker};
use super::pool::{Pool, WaitingTable, seeker};
use super::{Matchmaker, walkouts};
use crate::base::{Receipt, Switches};
use crate::common::error::{AuthError, Error, Outage, Result};
use crate::common::limits;
use crate::games::{Call, Reply, game_of};
use crate::services::ratings::ratings_of;
use crate::store::{Conn, Tx, games, players};

/// Few enough that moves hardly feel the transaction.
const BATCH: usize = 32;
/// In one pool. With that many, a caller takes any.
const MOST_TABLES: usize = 32;

pub struct SeatRequest {
    pub call: Call,
    /// All that they accept, their first choice first.
    pub setups: Arc<[Setup]>,
    pub entropy: String,
    /// After this long, they would rather play bots.
    pub bots_after: Option<Millis>,
    /// How long they count as having waited already.
    pub waited: Millis,
    /// False if the server asks for them, after a match that was walked out of.
    pub has_asked: bool,
}

/// A caller who is still to be seated.
pub struct Arrival {
    request: SeatRequest,
    answer: oneshot::Sender<Result<SeatingResult>>,
}

pub enum SeatingResult {
    Seated(Reply),
    Repeat(Receipt),
    /// They have not asked, and a short clock runs for them in another game.
    Busy,
}

impl Matchmaker {
    pub(super) async fn seat(self: &Arc<Self>, request: SeatRequest) -> Result<SeatingResult> {
        let setup = self.best_pool(request.call.player, request.setups.clone()).await?;
        let (answer, answered) = oneshot::channel();
        match self.arrivals.lock().entry(setup.pool_key()) {
            Entry::Occupied(mut pool) => pool.get_mut().push(Arrival { request, answer }),
            Entry::Vacant(pool) => {
                pool.insert(vec![Arrival { request, answer }]);
                spawn(self.clone().seat_everyone(setup));
            }
        }
        timeout(limits::MATCHMAKING_TIME, answered).await.ok().and_then(Result::ok).ok_or(Outage::Overload)?
    }

    async fn seat_everyone(self: Arc<Self>, setup: Setup) {
        while let Some(batch) = self.next_batch(&setup.pool_key()) {
            let (requests, answers): (Vec<_>, Vec<_>) = batch.into_iter().map(|it| (it.request, it.answer)).unzip();
            let (matchmaker, setup) = (self.clone(), setup.clone());
            match self.games.base.store.write(move |tx| matchmaker.seat_batch(tx, &setup, &requests)).await {
                Ok(seatings) => {
                    answers.into_iter().zip(seatings).for_each(|(answer, seating)| drop(answer.send(seating)))
                }
                Err(error) => answers.into_iter().for_each(|answer| drop(answer.send(Err(error.clone())))),
            }
        }
    }

    /// It has each player once. `None` if there is nobody left to seat, which ends the pool's task.
    fn next_batch(&self, pool_key: &[u8]) -> Option<Vec<Arrival>> {
        let (mut pools, mut players) = (self.arrivals.lock(), HashSet::new());
        let waiting = pools.get_mut(pool_key)?;
        waiting.retain(|arrival| !arrival.answer.is_closed());
        let batch: Vec<_> = waiting.extract_if(.., |it| players.insert(it.request.call.player)).take(BATCH).collect();
        if batch.is_empty() {
            pools.remove(pool_key);
        }
        Some(batch).filter(|batch| !batch.is_empty())
    }

    /// Gives each caller the table at which they wait already, else the one that suits them best, else a new one.
    fn seat_batch(&self, tx: &mut Tx, setup: &Setup, requests: &[SeatRequest]) -> Result<Vec<Result<SeatingResult>>> {
        let callers: Vec<_> = requests.iter().map(|request| request.call.player).collect();
        let mut pool = self.lock_pool(tx, &setup.pool_key(), &callers)?;
        let now = self.games.base.clock.now();
        let accounts = players::players(tx, &callers)?;
        let open_games = games::count_open(tx, &callers)?;
        let walkouts = walkouts::recent(tx, &callers, now)?;
        let connected = self.presence.read_among(tx, &callers)?;
        let mut settled = Vec::new();
        for (request, rating) in requests.iter().zip(ratings_of(tx, setup.kind(), &callers)?) {
            let player = request.call.player;
            let is_waiting = pool.tables.iter().any(|table| table.draft.game.seat_of(player).is_ok());
            let account = accounts.iter().find(|account| account.id == player);
            // `None` for someone who has a seat in the pool, whose answer is known once the tables are saved.
            settled.push(match (request.call.key.receipt(tx), account) {
                (Err(failure), _) if !failure.is_refusal() => return Err(failure),
                (Err(refusal), _) => Some(Err(refusal)),
                (Ok(Some(receipt)), _) => Some(Ok(SeatingResult::Repeat(receipt))),
                (_, None) => Some(Err(AuthError::AccountDeleted.into())),
                (_, Some(account)) if account.suspended_at.is_some() => Some(Err(Error::Suspended)),
                (_, Some(account)) if account.is_bot => Some(Err(Error::BotAccount)),
                _ if let Err(refusal) = walkouts::require_not_cooling_off(player, &walkouts, now) => Some(Err(refusal)),
                _ if is_waiting => None,
                _ if Switches::is_closed(tx)? => Some(Err(Error::Closed)),
                _ if open_games.get(&player) >= Some(&limits::OPEN_GAMES) => Some(Err(Error::TooManyGames)),
                _ if !request.has_asked && is_busy(tx, request)? => Some(Ok(SeatingResult::Busy)),
                _ => {
                    let person =
                        Person { rating: rating.earned().map(|it| it.round() as i32), ..Person::unrated(player) };
                    let seeker = seeker(&rating, request.waited, connected.contains(&player));
                    self.find_seat(&mut pool, setup, request, person, seeker)?;
                    None
                }
            });
        }
        let tables: Vec<_> = pool
            .tables
            .iter()
            .map(|it| (it.draft.before.clone(), Vec::from_iter(it.draft.game.player_ids())))
            .collect();
        let changes = self.games.save(tx, pool.tables.into_iter().map(|table| table.draft).collect())?;
        let mut answer = |SeatRequest { call, .. }: &SeatRequest| {
            let (table, _) =
                tables.iter().find(|(_, people)| people.contains(&call.player)).ok_or(Error::NoSuchGame)?;
            let reply = Reply::to(call.player, table.clone(), &changes);
            call.key.keep(tx, Receipt::of_game(&reply.game)).map(|()| Ok(SeatingResult::Seated(reply)))
        };
        requests.iter().zip(settled).map(|(request, settled)| settled.map_or_else(|| answer(request), Ok)).collect()
    }

    fn find_seat(
        &self,
        pool: &mut Pool,
        setup: &Setup,
        request: &SeatRequest,
        person: Person,
        seeker: Seeker,
    ) -> Result<()> {
        let now = self.games.base.clock.now();
        let mut traffic = self.traffic.get(&setup.pool_key()).unwrap_or_default();
        let is_crowded = pool.tables.iter().filter(|table| table.has_room()).count() >= MOST_TABLES;
        let policy = PairingPolicy {
            minds_rating: traffic.is_busy_with(person.id, now) && !is_crowded,
            minds_absence: setup.has_short_clock() && !is_crowded,
        };
        self.traffic.insert(setup.pool_key(), traffic);
        let place = pool.choose(person.id, &seeker, policy, |_, table| table.has_room()).unwrap_or_else(|| {
            pool.tables.push(WaitingTable { draft: self.games.open_table(setup), seekers: Vec::new() });
            pool.tables.len() - 1
        });
        let WaitingTable { draft, seekers } = &mut pool.tables[place];
        let bots = request.bots_after.map(|span| (draft.now + span, setup.kind().bot_nearest_to(seeker.rating)));
        seekers.push(seeker);
        Ok(draft.await_others(
            Wait::new(person.id, draft.now - request.waited, bots),
            person,
            &request.entropy,
            &request.setups,
        )?)
    }
}

fn is_busy(conn: &mut Conn, request: &SeatRequest) -> Result<bool> {
    let in_play = games::open_for_any(conn, &[request.call.player], Status::Active)?;
    let mut others = games::find_all(conn, &in_play)?.into_iter().flat_map(|row| game_of(&row));
    Ok(request.setups.iter().any(Setup::has_short_clock) && others.any(|game| game.setup().has_short_clock()))
}
