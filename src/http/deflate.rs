//! Deflate (RFC 1951) for a stream's messages, each of which is the one before with a few values changed.
//!
//! zlib needs 300 KB for each stream, or else 60 µs for each message to take up a stream's history again. This needs
//! neither, as it looks only for long repeats, and writes them with the format's fixed codes.

/// The farthest back that the format can point.
pub const WINDOW: usize = 32 * 1024;
/// Repeats are found by this many bytes, at every `STRIDE`th place of the history.
const KEY: usize = 8;
const STRIDE: usize = 4;
const SLOT_BITS: u32 = 11;
const SHORTEST_REPEAT: usize = 4;
/// The format allows one more, by a code of its own.
const LONGEST_REPEAT: usize = 257;
const END_OF_BLOCK: u16 = 256;

/// Appends `window[start..]` as whole bytes that can be read at once. The reader already has what comes before `start`.
pub fn deflate(window: &[u8], start: usize, out: &mut Vec<u8>) {
    assert!(window.len() <= WINDOW);
    let mut latest_by_slot = [0_u16; 1 << SLOT_BITS];
    let mut note =
        |at| slot(window, at).map(|slot| usize::from(std::mem::replace(&mut latest_by_slot[slot], at as u16)));
    (0..start).step_by(STRIDE).for_each(|at| _ = note(at));

    let mut block = Block::begin(out);
    let mut at = start;
    let mut written = start;
    let mut distance = 0;
    while at < window.len() {
        // After a changed value, the text mostly goes on as it did just as far back.
        let distances = [note(at).map_or(0, |earlier| at - earlier), distance];
        let [found, same] = distances.map(|distance| (repeat_length(window, at, distance), distance));
        let (length, best) = found.max(same);
        if length < SHORTEST_REPEAT {
            at += 1;
            continue;
        }
        let end = at + length;
        while at > written.max(best) && end - at < LONGEST_REPEAT && window[at - 1] == window[at - 1 - best] {
            at -= 1;
        }
        block.literals(&window[written..at]);
        block.repeat(end - at, best);
        (at, written, distance) = (end, end, best);
    }
    block.literals(&window[written..]);
    block.end();
}

fn slot(window: &[u8], at: usize) -> Option<usize> {
    let key = u64::from_le_bytes(*window[at..].first_chunk::<KEY>()?);
    Some((key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOT_BITS)) as usize)
}

/// For how long the bytes from `at` repeat those `distance` before them, or 0 if that is too short to be of use.
fn repeat_length(window: &[u8], at: usize, distance: usize) -> usize {
    let start = |at: usize| window[at..].first_chunk::<SHORTEST_REPEAT>();
    if distance == 0 || start(at) != start(at - distance) {
        return 0;
    }
    let text = &window[at..window.len().min(at + LONGEST_REPEAT)];
    let earlier = &window[at - distance..];
    let words = text.as_chunks::<8>().0.iter().zip(earlier.as_chunks::<8>().0);
    let whole = 8 * words.take_while(|(one, other)| one == other).count();
    whole + text[whole..].iter().zip(&earlier[whole..]).take_while(|(one, other)| one == other).count()
}

/// A block with the fixed codes of section 3.2.6.
struct Block<'a> {
    out: &'a mut Vec<u8>,
    bits: u32,
    count: u32,
}

impl<'a> Block<'a> {
    fn begin(out: &'a mut Vec<u8>) -> Self {
        Block { out, bits: 0b010, count: 3 }
    }

    fn put(&mut self, bits: u16, count: u32) {
        self.bits |= u32::from(bits) << self.count;
        self.count += count;
        while self.count >= 8 {
            self.out.push(self.bits as u8);
            (self.bits, self.count) = (self.bits >> 8, self.count - 8);
        }
    }

    /// Codes, unlike numbers, go with their highest bit first.
    fn code(&mut self, code: u16, count: u32) {
        self.put(code.reverse_bits() >> (u16::BITS - count), count);
    }

    fn symbol(&mut self, symbol: u16) {
        match symbol {
            0..144 => self.code(0x30 + symbol, 8),
            144..256 => self.code(0x190 + symbol - 144, 9),
            256..280 => self.code(symbol - 256, 7),
            _ => self.code(0xc0 + symbol - 280, 8),
        }
    }

    fn literals(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|byte| self.symbol(u16::from(*byte)));
    }

    /// Each number is a code for its highest bits, and then its other bits: section 3.2.5.
    fn repeat(&mut self, length: usize, distance: usize) {
        let (length, distance) = (length as u16 - 3, (distance - 1) as u16);
        let extra = (length | 4).ilog2() - 2;
        self.symbol(257 + 4 * extra as u16 + (length >> extra));
        self.put(length % (1 << extra), extra);
        let extra = (distance | 2).ilog2() - 1;
        self.code(2 * extra as u16 + (distance >> extra), 5);
        self.put(distance % (1 << extra), extra);
    }

    /// An empty stored block follows, which ends on a whole byte.
    fn end(mut self) {
        self.symbol(END_OF_BLOCK);
        self.put(0, 3);
        self.put(0, (8 - self.count) % 8);
        self.out.extend([0, 0, 0xff, 0xff]);
    }
}
