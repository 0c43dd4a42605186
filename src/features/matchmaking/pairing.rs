//! Which table a caller of a quick match is given.

use talon_engine::id::PlayerId;
use talon_engine::time::{Millis, SECOND};

/// The gap in rating that anyone accepts at once, and how much more for each second of waiting.
const WINDOW: f64 = 50.0;
const WIDENING: f64 = 20.0;
/// After this long anyone will do, so that with a merge each second nobody waits more than ten for a nearer rating.
const LONGEST_WAIT_FOR_A_RATING: Millis = 8 * SECOND;
/// Under a short clock, someone who is not there this long after calling is passed over until they come back.
pub const AWAY_AFTER: Millis = 60 * SECOND;
/// With fewer callers than this in the last minute, waiting for a better opponent would not pay.
const BUSY_CALLERS: usize = 8;
const BUSY_SPAN: Millis = 60 * SECOND;

#[derive(Clone, Copy)]
pub struct Seeker {
    pub rating: f64,
    pub uncertainty: f64,
    pub waited: Millis,
    pub is_present: bool,
}

/// How strict the matchmaker is, which depends on how busy the pool is.
#[derive(Clone, Copy)]
pub struct PairingPolicy {
    pub minds_rating: bool,
    pub minds_absence: bool,
}

impl Seeker {
    /// A placeholder for a new caller, for when ratings are not minded.
    pub const ANYONE: Seeker = Seeker { rating: 0.0, uncertainty: 0.0, waited: 0, is_present: true };

    pub fn is_gone(&self, policy: PairingPolicy) -> bool {
        policy.minds_absence && !self.is_present && self.waited >= AWAY_AFTER
    }

    fn gap(&self, other: &Seeker) -> f64 {
        (self.rating - other.rating).abs()
    }

    /// An uncertain rating is no reason to keep two people apart.
    fn suits(&self, other: &Seeker, policy: PairingPolicy) -> bool {
        let waited = self.waited.max(other.waited);
        let window = WINDOW + WIDENING * waited as f64 / SECOND as f64 + self.uncertainty.max(other.uncertainty) / 2.0;
        let is_near_enough = !policy.minds_rating || waited >= LONGEST_WAIT_FOR_A_RATING || self.gap(other) <= window;
        !self.is_gone(policy) && !other.is_gone(policy) && is_near_enough
    }
}

/// The place of the best table that suits `seeker`: one whose callers are all there, then the fullest, then the
/// nearest in rating, then the first.
pub fn choose<'a>(seeker: &Seeker, tables: impl Iterator<Item = &'a [Seeker]>, policy: PairingPolicy) -> Option<usize> {
    let demerits = |table: &[Seeker]| {
        let widest_gap = table.iter().map(|other| seeker.gap(other) as u32).max();
        (table.iter().any(|other| !other.is_present), std::cmp::Reverse(table.len()), widest_gap)
    };
    let suitable = tables.enumerate().filter(|(_, table)| table.iter().all(|other| seeker.suits(other, policy)));
    suitable.min_by_key(|(_, table)| demerits(table)).map(|(place, _)| place)
}

/// The latest callers for one kind of match.
#[derive(Clone, Default)]
pub struct Traffic(Vec<(PlayerId, Millis)>);

impl Traffic {
    /// Notes a call, and says whether the pool is busy.
    pub fn is_busy_with(&mut self, caller: PlayerId, now: Millis) -> bool {
        self.0.retain(|(earlier, at)| *earlier != caller && now - at < BUSY_SPAN);
        self.0.insert(0, (caller, now));
        self.0.truncate(BUSY_CALLERS);
        self.0.len() == BUSY_CALLERS
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    const PICKY: PairingPolicy = PairingPolicy { minds_rating: true, minds_absence: true };

    fn seeker(rating: f64, seconds: Millis, is_present: bool) -> Seeker {
        Seeker { rating, uncertainty: 200.0, waited: seconds * SECOND, is_present }
    }

    #[test]
    fn those_who_are_there_come_first_then_the_nearest_within_a_window_that_widens() {
        let pick = |waiting: &[Seeker]| choose(&seeker(1500.0, 0, true), waiting.chunks(1), PICKY);
        assert_eq!(pick(&[seeker(1600.0, 0, true), seeker(1450.0, 0, true)]), Some(1));
        assert_eq!(pick(&[seeker(1500.0, 30, false), seeker(1900.0, 30, true)]), Some(1));
        assert_eq!((pick(&[seeker(1740.0, 4, true)]), pick(&[seeker(1740.0, 5, true)])), (None, Some(0)));
        assert_eq!((pick(&[seeker(3000.0, 7, true)]), pick(&[seeker(3000.0, 8, true)])), (None, Some(0)));
        assert_eq!((pick(&[seeker(1500.0, 59, false)]), pick(&[seeker(1500.0, 60, false)])), (Some(0), None));
    }

    /// The mean wait in seconds, and the mean gap, of 20,000 callers who arrive at random and stay.
    fn simulate(an_hour: f64, is_first_come: bool) -> (f64, f64) {
        const CALLERS: i64 = 20_000;
        let dice = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let (mut waiting, mut traffic) = (Vec::<Seeker>::new(), Traffic::default());
        let (mut now, mut waited, mut gaps) = (0, 0, 0.0);
        let mut seat = |seeker: Seeker, waiting: &mut Vec<Seeker>, policy| {
            let Some(place) = choose(&seeker, waiting.chunks(1), policy) else { return waiting.push(seeker) };
            let other = waiting.remove(place);
            (waited, gaps) = (waited + seeker.waited + other.waited, gaps + 2.0 * seeker.gap(&other));
        };
        for caller in 0..CALLERS {
            let arrival = now + (-(1.0 - dice.random::<f64>()).ln() * 3_600_000.0 / an_hour) as Millis;
            while now < arrival {
                // Tables are merged once a second.
                let next = if waiting.len() > 1 { arrival.min((now / SECOND + 1) * SECOND) } else { arrival };
                waiting.iter_mut().for_each(|seeker| seeker.waited += next - now);
                now = next;
                if now < arrival {
                    std::mem::take(&mut waiting).into_iter().for_each(|seeker| seat(seeker, &mut waiting, PICKY));
                }
            }
            // Close to normal, with a deviation of 300.
            let rating = 1500.0 + 300.0 * ((0..12).map(|_| dice.random::<f64>()).sum::<f64>() - 6.0);
            let minds_rating = traffic.is_busy_with(PlayerId(caller), now) && !is_first_come;
            seat(seeker(rating, 0, true), &mut waiting, PairingPolicy { minds_rating, ..PICKY });
        }
        (waited as f64 / (SECOND * CALLERS) as f64, gaps / CALLERS as f64)
    }

    #[test]
    fn simulation_a_busy_pool_trades_seconds_for_nearer_opponents_and_a_quiet_one_waits_no_longer() {
        for (an_hour, most_extra_wait, most_gap_share) in [(10.0, 0.1, 1.0), (1000.0, 2.0, 0.8), (100_000.0, 0.2, 0.3)]
        {
            let ((wait, gap), (first_come_wait, first_come_gap)) = (simulate(an_hour, false), simulate(an_hour, true));
            println!(
                "{an_hour} an hour: {wait:.2} s, gap {gap:.0}; first come: {first_come_wait:.2} s, gap {first_come_gap:.0}"
            );
            assert!(wait <= first_come_wait + most_extra_wait && gap <= first_come_gap * most_gap_share);
        }
    }
}
