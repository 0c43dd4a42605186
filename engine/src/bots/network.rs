//! A small neural network: sparse inputs, two hidden layers, and one output for each kind of move.

use arrayvec::ArrayVec;
use fearless_simd::{Level, Simd, dispatch};
use rand::RngExt;

use super::Dice;
use super::vectors::Row;

/// The first hidden layer's size, in rows. The second is one row.
const WIDE: usize = 4;
const WIDE_UNITS: usize = WIDE * Row::LEN;
/// Stored weights are quantised: each is a little-endian `i16`, in multiples of this.
const STORED_UNIT: f32 = 1.0 / 4096.0;

/// A sparse input vector. Each call appends its features, so a game must always make its calls in the same order.
#[derive(Clone)]
pub struct Inputs {
    active: ArrayVec<(u16, f32), 112>,
    pub width: usize,
}

impl Inputs {
    /// The first input is always on, and serves as the bias.
    pub(crate) fn new() -> Inputs {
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

    /// A multi-hot encoding over `kinds` inputs. A kind that is out of range counts as the last one.
    #[inline]
    pub fn some_of(&mut self, kinds: usize, present: impl IntoIterator<Item = usize>) {
        present.into_iter().for_each(|kind| self.set(kind.min(kinds - 1), 1.0));
        self.width += kinds;
    }

    #[inline]
    pub fn one_of(&mut self, kinds: usize, kind: usize) {
        self.some_of(kinds, [kind]);
    }

    /// Encodes a number over `marks` inputs, which stand for 0, 1, 2 and so on. It is split linearly between the two
    /// nearest.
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
    /// The number of weight rows in each layer. The second layer has an extra row of biases, and the last an extra row
    /// that all outputs share.
    fn layers(self) -> [usize; 3] {
        [self.inputs * WIDE, WIDE_UNITS + 1, self.outputs + 1]
    }
}

type Wide = [Row; WIDE];

#[derive(Clone)]
pub struct Network {
    shape: Shape,
    pub weights: Vec<Row>,
}

/// The first layer's sums for a prefix of the inputs, cached so that positions which share the prefix need not repeat
/// them.
#[derive(Default)]
pub struct CachedPrefix {
    sums: Wide,
    inputs: usize,
}

/// The result of a forward pass: the hidden layers' values for one position. Outputs are computed from it on demand.
pub struct Activations<'a> {
    last: &'a [Row],
    wide: Wide,
    narrow: Row,
}

impl Network {
    pub fn random(shape: Shape, dice: &mut Dice) -> Network {
        let limits = shape.layers().into_iter().zip([0.1, 0.15, 0.05]);
        let limits = limits.flat_map(|(count, limit): (usize, f32)| std::iter::repeat_n(limit, count));
        Network { shape, weights: limits.map(|limit| Row::from_fn(|_| dice.random_range(-limit..limit))).collect() }
    }

    pub fn read(shape: Shape, stored: &[u8]) -> Network {
        assert_eq!(stored.len(), 2 * Row::LEN * shape.layers().iter().sum::<usize>(), "the weights have another shape");
        let row = |bytes: &[[u8; 2]]| Row::from_fn(|place| f32::from(i16::from_le_bytes(bytes[place])) * STORED_UNIT);
        Network { shape, weights: stored.as_chunks().0.chunks(Row::LEN).map(row).collect() }
    }

    pub fn write(&self) -> Vec<u8> {
        let weights = self.weights.iter().flat_map(Row::values);
        weights.flat_map(|weight| ((weight / STORED_UNIT).round() as i16).to_le_bytes()).collect()
    }

    fn layers(&self) -> (&[Wide], &[Row], &[Row]) {
        let (first, rest) = self.weights.split_at(self.shape.layers()[0]);
        let (second, last) = rest.split_at(WIDE_UNITS + 1);
        (first.as_chunks().0, second, last)
    }

    #[inline(always)]
    fn first_sums(&self, simd: impl Simd, prefix: &CachedPrefix, inputs: &Inputs) -> Wide {
        let (first, mut wide) = (self.layers().0, Wide::default());
        for part in 0..WIDE {
            let mut sums = prefix.sums[part];
            for &(input, value) in &inputs.active[prefix.inputs..] {
                sums.add_scaled(simd, &first[usize::from(input)][part], value);
            }
            wide[part] = sums;
        }
        wide
    }

    pub fn cache_prefix(&self, inputs: &Inputs) -> CachedPrefix {
        let sums = dispatch!(Level::new(), simd => self.first_sums(simd, &CachedPrefix::default(), inputs));
        CachedPrefix { sums, inputs: inputs.active.len() }
    }

    /// The forward pass.
    pub fn forward(&self, inputs: &Inputs) -> Activations<'_> {
        self.forward_from(&CachedPrefix::default(), inputs)
    }

    /// A forward pass that reuses the sums in `prefix`. `inputs` must start with the inputs that it was made from.
    pub fn forward_from(&self, prefix: &CachedPrefix, inputs: &Inputs) -> Activations<'_> {
        assert_eq!(inputs.width, self.shape.inputs);
        let (_, second, last) = self.layers();
        dispatch!(Level::new(), simd => {
            let wide = self.first_sums(simd, prefix, inputs);
            let mut narrow = second[WIDE_UNITS];
            for part in 0..WIDE {
                for (unit, value) in wide[part].positives(simd) {
                    narrow.add_scaled(simd, &second[part * Row::LEN + unit], value);
                }
            }
            Activations { last, wide, narrow: narrow.gated_by(simd, &narrow) }
        })
    }

    /// Backpropagation. `outputs` has the loss's gradient at some outputs. The weights' gradients are added to
    /// `gradients`, which has the same layout as the weights.
    pub fn backpropagate(
        &self,
        inputs: &Inputs,
        activations: &Activations,
        outputs: &[(usize, f32)],
        gradients: &mut [Row],
    ) {
        let (_, second, last) = self.layers();
        let (first_gradients, rest) = gradients.split_at_mut(self.shape.layers()[0]);
        let (second_gradients, last_gradients) = rest.split_at_mut(WIDE_UNITS + 1);
        let shared = (0, outputs.iter().map(|(_, slope)| slope).sum());
        dispatch!(Level::new(), simd => {
            let mut narrow = Row::default();
            for (row, slope) in outputs.iter().map(|&(output, slope)| (output + 1, slope)).chain([shared]) {
                last_gradients[row].add_scaled(simd, &activations.narrow, slope);
                narrow.add_scaled(simd, &last[row], slope);
            }
            let narrow = narrow.gated_by(simd, &activations.narrow);
            second_gradients[WIDE_UNITS].add_scaled(simd, &narrow, 1.0);
            for part in 0..WIDE {
                let mut wide = Row::default();
                for (unit, value) in activations.wide[part].positives(simd) {
                    second_gradients[part * Row::LEN + unit].add_scaled(simd, &narrow, value);
                    wide.values_mut()[unit] = second[part * Row::LEN + unit].dot(simd, &narrow);
                }
                for &(input, value) in &inputs.active {
                    first_gradients[usize::from(input) * WIDE + part].add_scaled(simd, &wide, value);
                }
            }
        });
    }
}

impl Activations<'_> {
    pub fn output(&self, output: usize) -> f32 {
        dispatch!(Level::new(), simd => {
            let mut row = self.last[0];
            row.add_scaled(simd, &self.last[output + 1], 1.0);
            self.narrow.dot(simd, &row)
        })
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
        let (activations, mut gradients) = (network.forward(&inputs), vec![Row::default(); network.weights.len()]);
        network.backpropagate(&inputs, &activations, &[(1, 1.0)], &mut gradients);
        let mut blamed = 0;
        for (row, place) in (0..4 * gradients.len()).map(|count| (count / 4, 17 * count % Row::LEN)) {
            let mut nudged = network.clone();
            nudged.weights[row].values_mut()[place] += 1e-4;
            let (measured, slope) =
                ((nudged.forward(&inputs).output(1) - activations.output(1)) / 1e-4, gradients[row].values()[place]);
            assert!((measured - slope).abs() < 2e-4 + 0.02 * slope.abs(), "{row}: {measured} for {slope}");
            blamed += usize::from(slope.abs() > 1e-3);
        }
        assert!(blamed > 50);
    }
}
