//! Learns a game's network from nothing but self-play. The same seed gives the same weights.

use arrayvec::ArrayVec;
use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::Dice;
use super::network::{Inputs, Network, Shape};
use super::vectors::Row;

/// The number of lessons that are generated and then shuffled together, so that each batch mixes many deals.
const SHUFFLE_BUFFER: usize = 16_384;
const BATCH: usize = 256;
/// The learning rate falls linearly from this to zero.
const FIRST_RATE: f32 = 0.0006;
const WEIGHT_DECAY: f32 = 0.01;
/// The fraction of a lesson's mean error that is treated as luck, and left out of the gradient.
const LUCK: f32 = 0.8;

/// A training example: one position, and what some of its moves turned out to be worth.
pub struct Lesson {
    pub inputs: Inputs,
    pub targets: ArrayVec<Target, 14>,
}

#[derive(Clone, Copy)]
pub struct Target {
    pub output: usize,
    pub worth: f32,
    /// This target's weight in the loss. It is lower for a move whose results have a high variance.
    pub weight: f32,
}

/// How a game's network is trained.
pub struct TrainingPlan {
    pub shape: Shape,
    /// The number of lessons that the weights in the repository were trained on.
    pub lessons: u64,
    /// Plays a deal or a match with the network, and appends the lessons from it.
    pub self_play: fn(&Network, &mut Dice, &mut Vec<Lesson>),
}

/// `report` is told how many of the lessons are done.
pub fn train(
    TrainingPlan { shape, lessons, self_play }: TrainingPlan,
    seed: u64,
    mut report: impl FnMut(u64),
) -> Network {
    let dice = &mut Dice::seed_from_u64(seed);
    let mut network = Network::random(shape, dice);
    let mut adam = Adam::new(&network);
    let mut buffer = Vec::new();
    let mut done = 0;
    while done < lessons {
        while buffer.len() < SHUFFLE_BUFFER {
            self_play(&network, dice, &mut buffer);
        }
        let rate = FIRST_RATE * (1.0 - done as f32 / lessons as f32);
        let mut order: Vec<_> = buffer.iter().collect();
        order.shuffle(dice);
        for batch in order.chunks(BATCH) {
            batch.iter().for_each(|lesson| lesson.add_gradient(&network, &mut adam.gradients));
            adam.step(&mut network, rate);
        }
        done += buffer.len() as u64;
        buffer.clear();
        report(done.min(lessons));
    }
    network
}

impl Lesson {
    /// Adds this lesson's gradient to `gradients`. Its moves were all tried with the same cards, so the error that they
    /// share is mostly luck, and counts for less than the differences between them.
    fn add_gradient(&self, network: &Network, gradients: &mut [Row]) {
        let activations = network.forward(&self.inputs);
        let errors: ArrayVec<_, 14> =
            self.targets.iter().map(|it| (it, activations.output(it.output) - it.worth)).collect();
        let weight: f32 = self.targets.iter().map(|target| target.weight).sum();
        let shared = errors.iter().map(|(target, error)| target.weight * error).sum::<f32>() / weight;
        let gradient = |(target, error): &(&Target, f32)| (target.output, target.weight * (error - LUCK * shared));
        network.backpropagate(
            &self.inputs,
            &activations,
            &errors.iter().map(gradient).collect::<ArrayVec<_, 14>>(),
            gradients,
        );
    }
}

/// The Adam optimiser.
struct Adam {
    gradients: Vec<Row>,
    means: Vec<Row>,
    squares: Vec<Row>,
}

impl Adam {
    fn new(network: &Network) -> Adam {
        let all = |value| vec![Row::from_fn(|_| value); network.weights.len()];
        // The second moments start high, which keeps the first steps small.
        Adam { gradients: all(0.0), means: all(0.0), squares: all(1.0) }
    }

    fn step(&mut self, network: &mut Network, rate: f32) {
        /// Added to each gradient, so that the averages for a rare input do not decay into subnormal floats, which are
        /// slow.
        const TRACE: f32 = 1e-12;
        let decay = 1.0 - rate * WEIGHT_DECAY;
        let averages = self.means.iter_mut().zip(&mut self.squares);
        for ((weights, gradients), (means, squares)) in
            network.weights.iter_mut().zip(&mut self.gradients).zip(averages)
        {
            let [weights, gradients, means, squares] = [weights, gradients, means, squares].map(Row::values_mut);
            for place in 0..Row::LEN {
                let gradient = std::mem::take(&mut gradients[place]) + TRACE;
                means[place] += (gradient - means[place]) * 0.1;
                squares[place] += (gradient * gradient - squares[place]) * 0.002;
                weights[place] = weights[place] * decay - means[place] * rate / (squares[place].sqrt() + 0.001);
            }
        }
    }
}
