//! A racing algorithm: finds the best of several candidates by repeated trials, and drops those that fall clearly
//! behind.

/// The number of trials between checks for candidates to drop.
const HEAT: usize = 16;
/// A candidate is dropped once it trails the leader by about this many standard errors.
const DOUBT: f32 = 1.5;
/// A gain this small is not worth more trials.
const NEGLIGIBLE: f32 = 0.005;
/// The weight of a candidate's prior guess, as a number of trials.
const TRUST: f32 = 28.0;
/// A candidate that is guessed to be this far behind is not tried at all.
const MARGIN: f32 = 0.35;

struct Runner {
    candidate: usize,
    guess: f32,
    results: Vec<f32>,
}

impl Runner {
    fn estimate(&self) -> f32 {
        (self.guess * TRUST + self.results.iter().sum::<f32>()) / (TRUST + self.results.len() as f32)
    }

    fn may_beat(&self, leader: &Runner) -> bool {
        let gain = self.estimate() - leader.estimate();
        let count = self.results.len() as f32;
        if self.results.is_empty() {
            return gain > -MARGIN;
        }
        let squares = self.results.iter().zip(&leader.results).map(|(own, leaders)| (own - leaders - gain).powi(2));
        gain + DOUBT * squares.sum::<f32>().sqrt() / count > NEGLIGIBLE
    }
}

/// Refines `guesses` at the candidates' worth, until the budget is spent or no rival can plausibly beat the leader.
///
/// `trial` samples one deal, sets each remaining candidate's worth in it, and returns the work done. Using the same
/// deals for all candidates cancels most of the luck. A dropped candidate keeps the gap to the leader that it had then.
pub fn estimates(guesses: &[f32], budget: u64, mut trial: impl FnMut(&mut [(usize, f32)]) -> u64) -> Vec<f32> {
    let enter = |(candidate, &guess)| Runner { candidate, guess, results: Vec::new() };
    let mut field: Vec<_> = guesses.iter().enumerate().map(enter).collect();
    let mut estimates = guesses.to_vec();
    let mut dropped = Vec::new();
    let mut work = 0;
    loop {
        field.sort_by(|a, b| b.estimate().total_cmp(&a.estimate()));
        let rivals = field.split_off(1);
        for rival in rivals {
            if work < budget && rival.may_beat(&field[0]) {
                field.push(rival);
            } else {
                dropped.push((rival.candidate, field[0].candidate, field[0].estimate() - rival.estimate()));
            }
        }
        if field.len() == 1 {
            break;
        }
        let mut results: Vec<_> = field.iter().map(|runner| (runner.candidate, 0.0)).collect();
        for _ in 0..HEAT {
            if work < budget {
                work += trial(&mut results).max(1);
                field.iter_mut().zip(&results).for_each(|(runner, (_, worth))| runner.results.push(*worth));
            }
        }
    }
    estimates[field[0].candidate] = field[0].estimate();
    dropped.into_iter().rev().for_each(|(candidate, leader, gap)| estimates[candidate] = estimates[leader] - gap);
    estimates
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trials_overrule_a_close_guess_and_a_hopeless_candidate_gets_none() {
        let mut luck = 1.0;
        let estimates = estimates(&[0.1, 0.0, -1.0], 10_000, |field| {
            luck = -luck;
            field.iter_mut().for_each(|(candidate, worth)| *worth = [0.1, 0.5][*candidate] + luck);
            1
        });
        assert!(estimates[1] > estimates[0] && (estimates[0] - estimates[2] - 1.1).abs() < 1e-5, "{estimates:?}");
    }
}
