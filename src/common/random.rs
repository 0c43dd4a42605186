//! All of the server's randomness. It is ChaCha, seeded by the operating system, unless a simulation has seeded it.

use rand::distr::uniform::{SampleRange, SampleUniform};
use rand::distr::{Distribution, StandardUniform};
use rand::{Rng, RngExt};
#[cfg(test)]
pub use seeded::Seeded;

fn with_generator<T>(draw: impl FnOnce(&mut dyn Rng) -> T) -> T {
    #[cfg(test)]
    if let Some(seeded) = Seeded::if_any() {
        return draw(&mut seeded.0.lock().generator);
    }
    draw(&mut rand::rng())
}

pub fn any<T>() -> T
where
    StandardUniform: Distribution<T>,
{
    with_generator(|generator| generator.random())
}

pub fn within<T: SampleUniform>(range: impl SampleRange<T>) -> T {
    with_generator(|generator| generator.random_range(range))
}

#[cfg(test)]
mod seeded {
    use std::cell::RefCell;
    use std::sync::Arc;

    use parking_lot::Mutex;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    thread_local!(static SEEDED: RefCell<Option<Seeded>> = const { RefCell::new(None) });

    /// Shared by the threads of one simulation.
    #[derive(Clone)]
    pub struct Seeded(pub(super) Arc<Mutex<State>>);

    pub struct State {
        pub generator: Xoshiro256PlusPlus,
        last_id: i64,
    }

    impl Seeded {
        pub fn new(seed: u64) -> Seeded {
            Seeded(Mutex::new(State { generator: SeedableRng::seed_from_u64(seed), last_id: 1 << 56 }).into())
        }

        pub fn if_any() -> Option<Seeded> {
            SEEDED.with_borrow(Clone::clone)
        }

        pub fn take_over_this_thread(self) {
            SEEDED.set(Some(self));
        }

        /// Real ids start with the real time, which no seed could repeat.
        pub fn next_id(&self) -> i64 {
            let mut state = self.0.lock();
            state.last_id += state.generator.random_range(1..1 << 24);
            state.last_id
        }
    }
}
