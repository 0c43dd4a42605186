//! Spends a budget of work on telling the best of several candidates from the rest.

/// Trials between one check of who may drop out and the next.
const HEAT: usize = 16;
/// Standard errors of doubt that a candidate is given.
const DOUBT: f32 = 1.5;
/// A difference that is not worth the work of finding.
const NEGLIGIBLE: f32 = 0.005;
/// A guess counts for as much as this many trials.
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
/// `trial` imagines one world, sets the worth in it of each remaining candidate, and returns the work done. Judging
/// them all in the same worlds cancels most of the luck; one that drops out stays as far behind as it was then.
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
