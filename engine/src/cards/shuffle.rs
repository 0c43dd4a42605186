//! Every shuffle and lot of a game, exactly as `docs/fair-deals.md` specifies. Changing anything here would
//! falsify the records of games already played.

use sha2::{Digest, Sha256};

use super::Named;

/// What a stream of random numbers is for. The value is the byte that goes into the hash.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Purpose {
    Lot = b'L',
    Deal = b'D',
    Reshuffle = b'R',
}

/// All the luck of one game.
#[derive(Clone, Copy)]
pub struct Chance<'a> {
    pub key: [u8; 32],
    /// The codes of the top cards of the first deals.
    pub stacked: &'a [Vec<u8>],
}

impl Chance<'_> {
    pub fn commitment(seed: &[u8; 32]) -> [u8; 32] {
        Sha256::digest(seed).into()
    }

    /// Mixes the server's seed with each seat's entropy, in the order of the seats.
    pub fn key<'e>(seed: &[u8; 32], entropy: impl IntoIterator<Item = &'e str>) -> [u8; 32] {
        let mut hash = Sha256::new_with_prefix(b"talon-deal-v1");
        hash.update(seed);
        for text in entropy {
            hash.update((text.len() as u32).to_be_bytes());
            hash.update(text);
        }
        hash.finalize().into()
    }

    pub fn first_dealer(&self, seats: usize) -> usize {
        Stream::new(self.key, Purpose::Lot, 0).below(seats as u32) as usize
    }

    /// Turns a pack in canonical order into the deck of the `number`th deal, counted from 1, top card first.
    pub fn deck<C: Named>(&self, number: u32, pack: &mut [C]) {
        self.shuffle(Purpose::Deal, number, pack);
        for (place, code) in self.stacked.get(number as usize - 1).into_iter().flatten().enumerate() {
            if let Some(found) = (place..pack.len()).find(|other| pack[*other].code() == *code) {
                pack.swap(place, found);
            }
        }
    }

    pub fn shuffle<T>(&self, purpose: Purpose, number: u32, items: &mut [T]) {
        let mut stream = Stream::new(self.key, purpose, number);
        for last in (1..items.len()).rev() {
            items.swap(last, stream.below(last as u32 + 1) as usize);
        }
    }
}

/// SHA-256 in counter mode, read as 32-bit words.
struct Stream {
    input: [u8; 41],
    block: [u8; 32],
    words_read: u32,
}

impl Stream {
    fn new(key: [u8; 32], purpose: Purpose, number: u32) -> Stream {
        let mut input = [0; 41];
        input[..32].copy_from_slice(&key);
        input[32] = purpose as u8;
        input[33..37].copy_from_slice(&number.to_be_bytes());
        Stream { input, block: [0; 32], words_read: 0 }
    }

    fn word(&mut self) -> u32 {
        let index = self.words_read as usize % 8;
        if index == 0 {
            self.input[37..].copy_from_slice(&(self.words_read / 8).to_be_bytes());
            self.block = Sha256::digest(self.input).into();
        }
        self.words_read += 1;
        u32::from_be_bytes(self.block.as_chunks().0[index])
    }

    /// Skips the words of the last, incomplete cycle of remainders, which would favour small numbers.
    fn below(&mut self, bound: u32) -> u32 {
        loop {
            let word = self.word();
            if (word - word % bound).checked_add(bound - 1).is_some() {
                return word % bound;
            }
        }
    }
}
