//! Seats a pool's callers a batch at a time: one reading of the pool, one plan, and then all its tables at once.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use futures_util::future::join_all;
use talon_engine::id::Id;
use talon_engine::table::{Game, Person, Setup, Wait};
use talon_engine::time::{Millis, SECOND};
use tokio::spawn;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::pairing::Standards;
use super::pool::{Table, seeker};
use super::walkouts::unless_cooling_off;
use super::{Matchmaker, walkouts};
use crate::error::{Denial, Error, Outage, Result};
use crate::games::{Call, Reply};
use crate::limits;
use crate::store::schema::PlayerRow;
use crate::store::{Conn, players};

const BATCH: usize = 256;
/// In one pool. With that many, a caller takes any.
const MOST_TABLES: u8 = 32;
/// Each lost race means that another instance got through, so this many in a row is overload.
const ATTEMPTS: u8 = 16;
/// For this long, a table that another instance's batch is filling is left to it.
const FILLING_TIME: Millis = 2 * SECOND;

pub struct Request {
    pub call: Call,
    pub entropy: String,
    /// After this long, they would rather play bots.
    pub patience: Option<Millis>,
    /// How long they count as having waited already.
    pub waited: Millis,
}

/// A caller who is still to be seated.
pub struct Arrival {
    request: Request,
    attempts: u8,
    answer: oneshot::Sender<Result<Reply>>,
}

/// A caller who has been given a table.
struct Guest {
    arrival: Arrival,
    person: Person,
    wait: Wait,
}

impl Matchmaker {
    pub(super) async fn seat(self: &Arc<Self>, setup: Setup, request: Request) -> Result<Reply> {
        let (answer, answered) = oneshot::channel();
        match self.arrivals.lock().entry(setup.pool_key()) {
            Entry::Occupied(mut pool) => pool.get_mut().push(Arrival { request, attempts: 0, answer }),
            Entry::Vacant(pool) => {
                pool.insert(vec![Arrival { request, attempts: 0, answer }]);
                spawn(self.clone().seat_everyone(setup));
            }
        }
        timeout(limits::MATCHMAKING_TIME, answered).await.ok().and_then(Result::ok).ok_or(Outage::Overload)?
    }

    async fn seat_everyone(self: Arc<Self>, setup: Setup) {
        let mut batch = Vec::new();
        while self.fill_batch(&setup.pool_key(), &mut batch) {
            match self.plan(&setup, &mut batch).await {
                Ok(plan) => batch.extend(
                    join_all(plan.into_iter().map(|(game, guests)| self.seat_at(game, guests)))
                        .await
                        .into_iter()
                        .flatten(),
                ),
                Err(error) => batch.drain(..).for_each(|arrival| drop(arrival.answer.send(Err(error.clone())))),
            }
        }
    }

    /// False if there is nobody left to seat, which ends the pool's task.
    fn fill_batch(&self, pool_key: &[u8], batch: &mut Vec<Arrival>) -> bool {
        let mut pools = self.arrivals.lock();
        batch.retain(|arrival| arrival.attempts < ATTEMPTS);
        if let Some(waiting) = pools.get_mut(pool_key) {
            waiting.retain(|arrival| !arrival.answer.is_closed());
            batch.extend(waiting.drain(..waiting.len().min(BATCH - batch.len())));
        }
        if batch.is_empty() {
            pools.remove(pool_key);
        }
        !batch.is_empty()
    }

    /// Gives each caller the table at which they wait already, else the one that suits them best, else a new one.
    /// Those who are left in `batch` are to be planned for again.
    async fn plan(&self, setup: &Setup, batch: &mut Vec<Arrival>) -> Result<Vec<(Arc<Game>, Vec<Guest>)>> {
        let (base, players): (_, Vec<_>) =
            (&self.games.base, batch.iter().map(|arrival| arrival.request.call.player).collect());
        let (accounts, ratings) =
            (self.accounts_of_the_welcome(&players).await?, self.ratings.of(setup.kind(), players.clone()).await?);
        let connected = self
            .presence
            .among(batch.iter().filter(|it| it.request.waited > 0).map(|it| it.request.call.player).collect::<Vec<_>>())
            .await?;
        let (mut pool, now) = (self.pool(setup.pool_key(), players).await?, base.clock.now());
        let mut traffic = self.traffic.get(&setup.pool_key()).unwrap_or_default();
        let has_room = |table: &Table| {
            let is_spoken_for = table.game.setup().table_number == Setup::FILLED_AT_ONCE
                && now - table.game.origin.created_at < FILLING_TIME;
            table.people.len() < setup.seats && !is_spoken_for
        };

        let (mut guests, mut planned) = (BTreeMap::<usize, Vec<Guest>>::new(), HashSet::new());
        for ((arrival, account), rating) in std::mem::take(batch).into_iter().zip(accounts).zip(ratings) {
            let Request { call: Call { player, .. }, patience, waited, .. } = arrival.request;
            let person = match account {
                Ok(account) if planned.insert(player) => account.person(rating.earned()),
                Ok(_) => {
                    batch.push(arrival);
                    continue;
                }
                Err(error) => {
                    arrival.answer.send(Err(error)).ok();
                    continue;
                }
            };
            let seeker = seeker(&rating, waited, connected.contains(&player));
            let is_crowded = pool.tables.iter().filter(|table| has_room(table)).count() >= usize::from(MOST_TABLES);
            let standards = Standards {
                minds_rating: traffic.is_busy_with(player.0, now) && !is_crowded,
                minds_absence: setup.has_short_clock() && !is_crowded,
            };
            let own = pool.tables.iter().position(|table| table.people.contains(&player));
            let place = own
                .or_else(|| pool.choose(player, &seeker, standards, |_, table| has_room(table)))
                .unwrap_or_else(|| {
                    pool.tables.push(Table {
                        game: self.games.blank(&Setup { table_number: 0, ..setup.clone() }),
                        seekers: Vec::new(),
                        people: Vec::new(),
                    });
                    pool.tables.len() - 1
                });
            if own.is_none() {
                // Someone with no patience has bots in the other seats at once.
                let seats_taken = if patience == Some(0) { setup.seats } else { 1 };
                pool.tables[place].people.extend(std::iter::repeat_n(player, seats_taken));
                pool.tables[place].seekers.push(seeker);
            }
            let bots = patience.map(|span| (now + span, setup.kind().bot_nearest_to(rating.value)));
            guests.entry(place).or_default().push(Guest {
                arrival,
                person,
                wait: Wait::new(player, now - waited, bots),
            });
        }
        self.traffic.insert(setup.pool_key(), traffic);

        let mut free = (0..Setup::FILLED_AT_ONCE).filter(|number| !pool.numbers_taken.contains(number));
        let with_its_table = |(place, guests): (usize, Vec<Guest>)| {
            let Table { game, people, .. } = &pool.tables[place];
            if game.version > 0 {
                return (game.clone(), guests);
            }
            let table_number =
                (people.len() < setup.seats).then(|| free.next()).flatten().unwrap_or(Setup::FILLED_AT_ONCE);
            (self.games.blank(&Setup { table_number, ..setup.clone() }), guests)
        };
        Ok(guests.into_iter().map(with_its_table).collect())
    }

    /// Each player's account, or why they may not have a quick match.
    async fn accounts_of_the_welcome(&self, players: &[Id]) -> Result<Vec<Result<PlayerRow>>> {
        let (ids, now): (Vec<_>, _) = (players.iter().map(|player| player.0).collect(), self.games.base.clock.now());
        let read = move |conn: &mut Conn| Ok((players::players(conn, &ids)?, walkouts::recent(conn, &ids, now)?));
        let (accounts, walkouts) = self.games.base.store.look_up(read).await?;
        let account = |player: &Id| match accounts.iter().find(|row| row.id == player.0) {
            None => Err(Denial::AccountDeleted.into()),
            Some(row) if row.suspended_at.is_some() => Err(Error::Suspended),
            Some(row) if row.is_bot => Err(Error::BotAccount),
            Some(row) => unless_cooling_off(*player, &walkouts, now).map(|()| row.clone()),
        };
        Ok(players.iter().map(account).collect())
    }

    /// Seats them in turn, and returns those whom another change has got ahead of.
    async fn seat_at(&self, mut game: Arc<Game>, guests: Vec<Guest>) -> Vec<Arrival> {
        let mut overtaken = Vec::new();
        for Guest { arrival, person, wait } in guests {
            let mut draft = self.games.draft(game.clone());
            let is_seated = game.seat_of(wait.player).is_ok()
                || draft.await_others(wait, &person, &arrival.request.entropy).is_ok();
            let outcome = if is_seated && overtaken.is_empty() {
                self.games.commit(&arrival.request.call, draft).await
            } else {
                Ok(None)
            };
            match outcome.transpose() {
                Some(answer) => {
                    game = answer.as_ref().map_or(game, |reply| reply.game.clone());
                    arrival.answer.send(answer).ok();
                }
                None => overtaken.push(Arrival { attempts: arrival.attempts + 1, ..arrival }),
            }
        }
        overtaken
    }
}
