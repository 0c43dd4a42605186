//! Spends a budget of work on finding the best of several candidates.

/// Successive halving: each stage gets an equal share of the budget, then the worse half drops out.
///
/// `trial` imagines one world, adds each remaining candidate's value in it to its total, and returns the work
/// done. Judging all of them in the same worlds cancels most of the luck. Ties go to the earlier candidate.
pub fn best<C: Copy>(candidates: &[C], budget: u64, mut trial: impl FnMut(&mut [(C, f32)]) -> u64) -> C {
    let mut field: Vec<_> = candidates.iter().map(|candidate| (*candidate, 0.0)).collect();
    let stages = u64::from(field.len().next_power_of_two().ilog2());
    while field.len() > 1 {
        let mut work = 0;
        while work * stages < budget {
            work += trial(&mut field).max(1);
        }
        field.sort_by(|a, b| b.1.total_cmp(&a.1));
        field.truncate(field.len().div_ceil(2));
    }
    field[0].0
}
