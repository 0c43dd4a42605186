//! Spends a budget of work on finding the best of several candidates.

/// Trials before the first candidate may drop out, and between the later checks.
const HEAT: usize = 40;
/// Standard errors of doubt that a candidate is given.
const DOUBT: f32 = 2.2;
/// A difference in the chance of winning that is not worth the work of finding.
const NEGLIGIBLE: f32 = 0.001;

/// Runs trials until the budget is spent or no rival can plausibly beat the leader, so that plain choices cost little.
///
/// `trial` imagines one world, sets the value in it of each remaining candidate, and returns the work done.
/// Judging all of them in the same worlds cancels most of the luck. Ties go to the earlier candidate.
pub fn best<C: Copy>(candidates: &[C], budget: u64, mut trial: impl FnMut(&mut [(C, f32)]) -> u64) -> C {
    let mut field: Vec<_> = candidates.iter().map(|candidate| (*candidate, 0.0)).collect();
    let (mut values, mut work) = (vec![Vec::new(); field.len()], 0);
    loop {
        for _ in 0..HEAT {
            if work < budget {
                work += trial(&mut field).max(1);
                values.iter_mut().zip(&field).for_each(|(values, (_, value))| values.push(*value));
            }
        }
        let total = |place: &usize| values[*place].iter().sum::<f32>();
        let leader = (0..field.len()).min_by(|a, b| total(b).total_cmp(&total(a))).unwrap_or(0);
        let stays: Vec<_> =
            (0..field.len()).map(|place| place == leader || may_beat(&values[place], &values[leader])).collect();
        if work >= budget || stays.iter().filter(|stays| **stays).count() == 1 {
            return field[leader].0;
        }
        (field, values) =
            field.into_iter().zip(values).zip(stays).filter_map(|(entry, stays)| stays.then_some(entry)).unzip();
    }
}

fn may_beat(rival: &[f32], leader: &[f32]) -> bool {
    let (gains, count) = (rival.iter().zip(leader).map(|(rival, leader)| rival - leader), rival.len() as f32);
    let mean = gains.clone().sum::<f32>() / count;
    let standard_error = gains.map(|gain| (gain - mean).powi(2)).sum::<f32>().sqrt() / count;
    mean + DOUBT * standard_error > NEGLIGIBLE
}
