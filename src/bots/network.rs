//! A small neural network: sparse inputs, two hidden layers, and one output for each kind of move.
//!
//! Every sum is taken in a fixed order, so results are the same to the bit whatever vector units a machine has.

use std::array;

use arrayvec::ArrayVec;
use rand::RngExt;
use wide::f32x4;
pub use wide::f32x16 as Block;

use super::Dice;

const LANES: usize = 16;
/// The hidden layers' sizes, in blocks of [`LANES`] units.
const WIDE: usize = 16;
const NARROW: usize = 4;
const WIDE_UNITS: usize = WIDE * LANES;
/// A stored weight is a little-endian `i16` of these.
const STORED_UNIT: f32 = 1.0 / 4096.0;

/// What a network is told. Each call takes the next places, so a game's calls must always come in the same order.
#[derive(Clone)]
pub struct Inputs {
    active: ArrayVec<(u16, f32), 112>,
    pub width: usize,
}

impl Inputs {
    /// The first input is always on, and serves as the bias.
    pub fn new() -> Inputs {
        Inputs { active: [(0, 1.0)].into_iter().collect(), width: 1 }
    }

    #[inline]
    fn set(&mut self, place: usize, value: f32) {
        if value != 0.0 {
            self.active.push(((self.width + place) as u16, value));
        }
    }

    #[inline]
    pub fn amount(&mut self, value: f32) {
        self.set(0, value);
        self.width += 1;
    }

    #[inline]
    pub fn flag(&mut self, is_set: bool) {
        self.amount(f32::from(is_set));
    }

    /// Any number of `kinds` things. The last kind stands for all later ones too.
    #[inline]
    pub fn some_of(&mut self, kinds: usize, present: impl IntoIterator<Item = usize>) {
        present.into_iter().for_each(|kind| self.set(kind.min(kinds - 1), 1.0));
        self.width += kinds;
    }

    #[inline]
    pub fn one_of(&mut self, kinds: usize, kind: usize) {
        self.some_of(kinds, [kind]);
    }

    /// A point on a scale from 0, shared between the two nearest of `marks` whole numbers.
    #[inline]
    pub fn gauge(&mut self, marks: usize, value: f32) {
        let value = value.clamp(0.0, (marks - 1) as f32);
        let below = value as usize;
        self.set(below, 1.0 - (value - below as f32));
        self.set(below + 1, value - below as f32);
        self.width += marks;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub inputs: usize,
    pub outputs: usize,
}

impl Shape {
    /// The blocks of each layer. The second has a row of biases, and the last a row that all outputs share.
    fn layers(self) -> [usize; 3] {
        [self.inputs * WIDE, (WIDE_UNITS + 1) * NARROW, (self.outputs + 1) * NARROW]
    }
}

type Wide = [Block; WIDE];
type Narrow = [Block; NARROW];

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [Block; N], row: &[Block; N], factor: f32) {
    let (factor, mut block) = (Block::splat(factor), 0);
    // Unlike an iterator's, this loop is unrolled in a test build too.
    while block < N {
        sums[block] += row[block] * factor;
        block += 1;
    }
}

#[inline(always)]
fn dot(left: &Narrow, right: &Narrow) -> f32 {
    let sums = (1..NARROW).fold(left[0] * right[0], |sums, block| sums + left[block] * right[block]).to_array();
    // The crate's own sum of the lanes takes them in an order that depends on the machine.
    let quarter = |first: usize| f32x4::from_array([sums[first], sums[first + 1], sums[first + 2], sums[first + 3]]);
    let [a, b, c, d] = ((quarter(0) + quarter(8)) + (quarter(4) + quarter(12))).to_array();
    (a + c) + (b + d)
}

/// Each unit that is above zero, and its value.
#[inline(always)]
fn each_lit(wide: &Wide, mut visit: impl FnMut(usize, f32)) {
    for (group, blocks) in wide.as_chunks::<4>().0.iter().enumerate() {
        let bits = |block: &Block| block.simd_gt(Block::ZERO).to_bitmask();
        let mut lit = blocks.iter().rfold(0, |lit, block| lit << LANES | u64::from(bits(block)));
        while lit != 0 {
            let unit = lit.trailing_zeros() as usize;
            visit(4 * LANES * group + unit, blocks[unit / LANES].as_array()[unit % LANES]);
            lit &= lit - 1;
        }
    }
}

#[derive(Clone)]
pub struct Network {
    shape: Shape,
    pub weights: Vec<Block>,
}

/// The first layer's sums for the start of some inputs, which several positions share.
#[derive(Default)]
pub struct Premise {
    sums: Wide,
    inputs: usize,
}

/// A network's hidden layers for one position.
pub struct Thought<'a> {
    last: &'a [Narrow],
    wide: Wide,
    narrow: Narrow,
}

impl Network {
    pub fn random(shape: Shape, dice: &mut Dice) -> Network {
        let limits = shape.layers().into_iter().zip([0.1, 0.15, 0.05]);
        let limits = limits.flat_map(|(count, limit): (usize, f32)| std::iter::repeat_n(limit, count));
        let block = |limit: f32| Block::from_array(array::from_fn(|_| dice.random_range(-limit..limit)));
        Network { shape, weights: limits.map(block).collect() }
    }

    pub fn read(shape: Shape, stored: &[u8]) -> Network {
        assert_eq!(stored.len(), 2 * LANES * shape.layers().iter().sum::<usize>(), "the weights have another shape");
        let block = |bytes: &[[u8; 2]; LANES]| {
            Block::from_array(bytes.map(|it| f32::from(i16::from_le_bytes(it)) * STORED_UNIT))
        };
        Network { shape, weights: stored.as_chunks().0.as_chunks().0.iter().map(block).collect() }
    }

    pub fn write(&self) -> Vec<u8> {
        let weights = self.weights.iter().flat_map(|block| block.to_array());
        weights.flat_map(|weight| ((weight / STORED_UNIT).round() as i16).to_le_bytes()).collect()
    }

    fn layers(&self) -> (&[Wide], &[Narrow], &[Narrow]) {
        let (first, rest) = self.weights.split_at(self.shape.layers()[0]);
        let (second, last) = rest.as_chunks().0.split_at(WIDE_UNITS + 1);
        (first.as_chunks().0, second, last)
    }

    #[inline(always)]
    fn first_sums(&self, premise: &Premise, inputs: &Inputs) -> Wide {
        let (first, mut sums) = (self.layers().0, premise.sums);
        for &(input, value) in &inputs.active[premise.inputs..] {
            add_scaled(&mut sums, &first[usize::from(input)], value);
        }
        sums
    }

    pub fn premise(&self, inputs: &Inputs) -> Premise {
        Premise { sums: self.first_sums(&Premise::default(), inputs), inputs: inputs.active.len() }
    }

    pub fn think(&self, inputs: &Inputs) -> Thought<'_> {
        self.think_from(&Premise::default(), inputs)
    }

    /// `inputs` must start with those of the `premise`.
    pub fn think_from(&self, premise: &Premise, inputs: &Inputs) -> Thought<'_> {
        assert_eq!(inputs.width, self.shape.inputs);
        let ((_, second, last), wide) = (self.layers(), self.first_sums(premise, inputs));
        let mut narrow = second[WIDE_UNITS];
        each_lit(&wide, |unit, value| add_scaled(&mut narrow, &second[unit], value));
        Thought { last, wide, narrow: narrow.map(|block| block & block.simd_gt(Block::ZERO)) }
    }

    /// Adds to `slopes`, which are laid out as the weights are, what follows from the slopes at some outputs.
    pub fn blame(&self, inputs: &Inputs, thought: &Thought, outputs: &[(usize, f32)], slopes: &mut [Block]) {
        let (_, second, last) = self.layers();
        let (first_slopes, rest) = slopes.split_at_mut(self.shape.layers()[0]);
        let (second_slopes, last_slopes) = rest.as_chunks_mut().0.split_at_mut(WIDE_UNITS + 1);
        let shared = (0, outputs.iter().map(|(_, slope)| slope).sum());
        let mut narrow = Narrow::default();
        for (row, slope) in outputs.iter().map(|&(output, slope)| (output + 1, slope)).chain([shared]) {
            add_scaled(&mut last_slopes[row], &thought.narrow, slope);
            add_scaled(&mut narrow, &last[row], slope);
        }
        for (slopes, units) in narrow.iter_mut().zip(&thought.narrow) {
            *slopes &= units.simd_gt(Block::ZERO);
        }
        add_scaled(&mut second_slopes[WIDE_UNITS], &narrow, 1.0);
        let mut wide = Wide::default();
        each_lit(&thought.wide, |unit, value| {
            add_scaled(&mut second_slopes[unit], &narrow, value);
            wide[unit / LANES].as_mut_array()[unit % LANES] = dot(&second[unit], &narrow);
        });
        let first_slopes = first_slopes.as_chunks_mut().0;
        for &(input, value) in &inputs.active {
            add_scaled(&mut first_slopes[usize::from(input)], &wide, value);
        }
    }
}

impl Thought<'_> {
    pub fn output(&self, output: usize) -> f32 {
        let mut row = self.last[0];
        add_scaled(&mut row, &self.last[output + 1], 1.0);
        dot(&self.narrow, &row)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn each_weight_is_blamed_for_what_a_nudge_of_it_does_to_the_output() {
        let mut inputs = Inputs::new();
        inputs.gauge(3, 1.25);
        let shape = Shape { inputs: inputs.width, outputs: 2 };
        let network = Network::read(shape, &Network::random(shape, &mut Dice::seed_from_u64(1)).write());
        let (thought, mut slopes) = (network.think(&inputs), vec![Block::ZERO; network.weights.len()]);
        network.blame(&inputs, &thought, &[(1, 1.0)], &mut slopes);
        let mut blamed = 0;
        for (block, lane) in (0..slopes.len()).map(|block| (block, block % LANES)) {
            let mut nudged = network.clone();
            nudged.weights[block].as_mut_array()[lane] += 1e-4;
            let (measured, slope) =
                ((nudged.think(&inputs).output(1) - thought.output(1)) / 1e-4, slopes[block].as_array()[lane]);
            assert!((measured - slope).abs() < 2e-4 + 0.02 * slope.abs(), "{block}: {measured} for {slope}");
            blamed += usize::from(slope.abs() > 1e-3);
        }
        assert!(blamed > 50);
    }
}
