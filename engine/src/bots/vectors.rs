//! SIMD arithmetic on rows of floats, using the widest instructions that the CPU has at run time.
//!
//! Each sum is taken in a fixed order, with no fused multiply-add, so results are bit-identical on every machine. A
//! function that takes `simd` must be inlined into a `dispatch!` to be compiled for those instructions.

use std::array;

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

const LANES: usize = 16;
/// The blocks of a [`Row`]: few enough to stay in registers while other rows are added to it.
const BLOCKS: usize = 4;

/// Loops over the blocks. It is a `while` loop because that, unlike an iterator, is unrolled in a test build too.
macro_rules! each_block {
    ($block:ident => $step:expr) => {
        let mut $block = 0;
        while $block < BLOCKS {
            $step;
            $block += 1;
        }
    };
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Row([[f32; LANES]; BLOCKS]);

impl Row {
    pub const LEN: usize = LANES * BLOCKS;

    pub fn from_fn(mut value: impl FnMut(usize) -> f32) -> Row {
        Row(array::from_fn(|block| array::from_fn(|lane| value(block * LANES + lane))))
    }

    #[inline(always)]
    pub fn values(&self) -> &[f32] {
        self.0.as_flattened()
    }

    #[inline(always)]
    pub fn values_mut(&mut self) -> &mut [f32] {
        self.0.as_flattened_mut()
    }

    #[inline(always)]
    fn block<S: Simd>(&self, simd: S, block: usize) -> f32x16<S> {
        f32x16::load_array_ref(simd, &self.0[block])
    }

    #[inline(always)]
    pub fn add_scaled<S: Simd>(&mut self, simd: S, other: &Row, factor: f32) {
        each_block!(block => {
            (self.block(simd, block) + other.block(simd, block) * factor).store_array(&mut self.0[block]);
        });
    }

    #[inline(always)]
    pub fn dot<S: Simd>(&self, simd: S, other: &Row) -> f32 {
        let mut sums = f32x16::splat(simd, 0.0);
        each_block!(block => sums += self.block(simd, block) * other.block(simd, block));
        // `reduce_sum` pairs the last four lanes differently, so training would no longer give the built-in weights.
        let (low, high) = sums.split();
        let (low, high) = (low + high).split();
        let [a, b, c, d] = (low + high).to_array();
        (a + c) + (b + d)
    }

    /// Zeroes each value where `gate` is not positive. This serves for both ReLU and its gradient.
    #[inline(always)]
    pub fn gated_by<S: Simd>(mut self, simd: S, gate: &Row) -> Row {
        let zero = f32x16::splat(simd, 0.0);
        each_block!(block => {
            gate.block(simd, block).simd_gt(zero).select(self.block(simd, block), zero).store_array(&mut self.0[block]);
        });
        self
    }

    /// The place and value of each number that is above zero.
    #[inline(always)]
    pub fn positives<S: Simd>(&self, simd: S) -> Positives<'_> {
        let mut places = 0;
        each_block!(block => places |= self.block(simd, block).simd_gt(0.0).to_bitmask() << (block * LANES));
        Positives { row: self, places }
    }
}

pub struct Positives<'a> {
    row: &'a Row,
    places: u64,
}

impl Iterator for Positives<'_> {
    type Item = (usize, f32);

    #[inline(always)]
    fn next(&mut self) -> Option<(usize, f32)> {
        let place = self.places.trailing_zeros() as usize;
        self.places &= self.places.wrapping_sub(1);
        Some((place, *self.row.values().get(place)?))
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::bots::Dice;

    #[test]
    fn every_vector_unit_rounds_as_plain_arithmetic_does() {
        let dice = &mut Dice::seed_from_u64(1);
        for level in [Level::baseline(), Level::new()].repeat(20) {
            let [left, right] = [(); 2].map(|()| Row::from_fn(|_| dice.random_range(-1.0..1.0)));
            let pairs = || left.values().iter().zip(right.values());
            let mut sum = left;
            dispatch!(level, simd => sum.add_scaled(simd, &right, 0.3));
            assert_eq!(sum.values(), pairs().map(|(left, right)| left + right * 0.3).collect::<Vec<_>>());

            let lane = |lane| pairs().skip(lane).step_by(LANES).map(|(left, right)| left * right).sum::<f32>();
            let quarter = |first| (lane(first) + lane(first + 8)) + (lane(first + 4) + lane(first + 12));
            let dot = (quarter(0) + quarter(2)) + (quarter(1) + quarter(3));
            assert_eq!(dispatch!(level, simd => left.dot(simd, &right)), dot);

            let positives = left.values().iter().copied().enumerate().filter(|(_, value)| *value > 0.0);
            assert!(dispatch!(level, simd => left.positives(simd)).eq(positives));
        }
    }
}
