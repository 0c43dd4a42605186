//! Sets of cards as bitboards, in which the cards of a run are adjacent bits.

use crate::cards::latin::Card;
use crate::games::chinchon::Options;

/// Sixteen bits for each suit, from its lowest card up.
pub type Board = u64;

/// Stands for every wild card.
pub const WILD: Board = 1 << 15;
const EACH_SUIT: Board = 0x0001_0001_0001_0001;

/// The bit for `card`.
pub fn spot(options: &Options, card: Card) -> Board {
    if options.is_wild(card) { WILD } else { 1 << (16 * card.suit() + options.pack.place(card)) }
}

/// Each bit of `board` alone.
pub fn spots(mut board: Board) -> impl Iterator<Item = Board> {
    std::iter::from_fn(move || {
        let lowest = (board != 0).then(|| board & board.wrapping_neg())?;
        board ^= lowest;
        Some(lowest)
    })
}

pub fn same_rank(spot: Board) -> Board {
    EACH_SUIT << (spot.trailing_zeros() % 16) & !WILD
}

/// The cards of the same suit that are `distance` away, which is at most 2.
pub fn beside(board: Board, distance: u32) -> Board {
    (board << distance | board >> distance) & !WILD
}

/// The cards that would make a pair, or the start of a run, with one of `board`.
pub fn company(board: Board) -> Board {
    (ranks(board) * EACH_SUIT) | beside(board & !WILD, 1)
}

/// The ranks that `board` has in any suit, as bits of the first suit.
pub fn ranks(board: Board) -> Board {
    (0..4).fold(0, |ranks, suit| ranks | board >> (16 * suit) & 0x1fff)
}
