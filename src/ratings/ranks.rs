//! A player's rank, at a cost that does not grow with the number of players.
//!
//! Near the top it is counted. Further down it is read off a census of all ratings, which is about a minute old.

use std::collections::BTreeMap;
use std::sync::Arc;

use talon_engine::games::Kind;
use talon_engine::time::{Millis, SECOND};
use tokio::spawn;

use super::formula::CERTAIN_ENOUGH;
use super::queries;
use crate::base::Base;
use crate::error::{Outage, Result};
use crate::store::schema::StandingRow;

/// Up to here a rank is exact.
const COUNTED: i64 = 1000;
const CENSUS_LASTS: Millis = 60 * SECOND;
/// The points of rating that one query of a census covers, so that none holds the database for long.
const BAND: f64 = 16.0;

/// For each whole rating, the highest first: that rating, how many ranked players have it, and how many have more.
struct Census(Vec<(i64, i64, i64)>);

impl Census {
    /// Those who share a whole rating are taken to be spread evenly over it.
    fn count_ahead(&self, rating: f64) -> i64 {
        let whole = rating.round() as i64;
        match self.0.get(self.0.partition_point(|(other, ..)| *other > whole)) {
            Some(&(other, count, above)) if other == whole => {
                above + (count as f64 * (whole as f64 + 0.5 - rating)) as i64
            }
            Some(&(_, _, above)) => above,
            None => self.0.last().map_or(0, |(_, count, above)| count + above),
        }
    }
}

/// The ranks of one game.
pub struct Ranks {
    base: Base,
    game: &'static str,
    /// With the time at which the next one is due.
    census: tokio::sync::Mutex<Option<(Arc<Census>, Millis)>>,
}

impl Ranks {
    pub fn new(base: Base, game: Kind) -> Arc<Ranks> {
        Ranks { base, game: game.name(), census: None.into() }.into()
    }

    /// From 1, for a standing whose rating is certain enough.
    pub async fn of(self: &Arc<Self>, row: StandingRow) -> Result<usize> {
        let rating = row.rating.unwrap_or_default();
        let ahead =
            match self.base.store.read(move |conn| queries::count_ahead(conn, &row, CERTAIN_ENOUGH, COUNTED)).await? {
                // A task of its own, so that a first census is not wasted if its caller hangs up.
                COUNTED => {
                    spawn(self.clone().census()).await.map_err(|_| Outage::Shutdown)??.count_ahead(rating).max(COUNTED)
                }
                counted => counted,
            };
        Ok(ahead as usize + 1)
    }

    /// Only the first is waited for. After that, an old one serves while the next is taken.
    async fn census(self: Arc<Self>) -> Result<Arc<Census>> {
        let (mut held, now) = (self.census.lock().await, self.base.clock.now());
        let (census, due_at) = match &mut *held {
            Some(held) => held,
            None => held.insert((self.take_census().await?, now + CENSUS_LASTS)),
        };
        if *due_at <= now {
            *due_at = now + CENSUS_LASTS;
            let ranks = self.clone();
            spawn(async move {
                if let Ok(census) = ranks.take_census().await {
                    *ranks.census.lock().await = Some((census, now + CENSUS_LASTS));
                }
            });
        }
        Ok(census.clone())
    }

    async fn take_census(&self) -> Result<Arc<Census>> {
        let (store, game, mut counts) = (&self.base.store, self.game, BTreeMap::<i64, i64>::new());
        let mut below = f64::MAX;
        while let Some(top) = store.read(move |conn| queries::highest_up_to(conn, game, below)).await? {
            below = top - BAND;
            let band =
                store.read(move |conn| queries::count_by_rating(conn, game, CERTAIN_ENOUGH, (below, top))).await?;
            band.into_iter().for_each(|(rating, count)| *counts.entry(rating).or_default() += count);
        }
        for rating in store.read(move |conn| queries::ratings_left_out(conn, game, CERTAIN_ENOUGH)).await? {
            counts.entry(rating.round() as i64).and_modify(|count| *count -= 1);
        }
        let with_sum = |above: &mut i64, (rating, count): (i64, i64)| {
            Some((rating, count, std::mem::replace(above, *above + count)))
        };
        Ok(Census(counts.into_iter().rev().scan(0, with_sum).collect()).into())
    }
}
