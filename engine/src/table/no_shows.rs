//! Someone whose clock runs out before their first move. A quick match is called off. In a tournament they forfeit, as soon
//! as anyone else at the table has moved, so that one no-show cannot beat another.

use super::log::AbortReason;
use super::{Draft, Game, ResignReason, Status};
use crate::error::Result;
use crate::rules::{MoveInput, Seat};

impl Game {
    pub fn is_no_show(&self, seat: Seat) -> bool {
        self.progress.no_shows & (1 << seat) != 0
    }

    /// This is tracked only in quick matches and tournaments.
    pub fn has_moved(&self, seat: Seat) -> bool {
        (self.progress.yet_to_move | self.progress.no_shows) & (1 << seat) == 0
    }

    fn seats_of_people_in_play(&self) -> Vec<Seat> {
        self.people().filter(|(_, player)| self.is_open_for(*player)).map(|(seat, _)| seat).collect()
    }
}

impl Draft {
    /// While nobody else has moved, it is not known whether anyone is there. Until then, the server plays `input` for
    /// the absent player.
    pub(super) fn miss_first_turn(&mut self, seat: Seat, input: &MoveInput) -> Result<()> {
        if self.game.setup().quick_match {
            self.abort(AbortReason::NoShow);
            return Ok(());
        }
        self.game.progress.no_shows |= 1 << seat;
        if self.game.people().any(|(seat, _)| self.game.has_moved(seat)) {
            self.forfeit_no_shows()
        } else if self.game.seats_of_people_in_play().iter().all(|seat| self.game.is_no_show(*seat)) {
            self.abort(AbortReason::Abandoned);
            Ok(())
        } else {
            let before = (self.game.clone(), self.facts.len());
            self.apply(seat, input)?;
            if self.game.status() == Status::Active {
                return Ok(());
            }
            // A move that is made for a no-show must not win them the match.
            self.game = before.0;
            self.facts.truncate(before.1);
            self.forfeit_no_shows()
        }
    }

    pub(super) fn forfeit_no_shows(&mut self) -> Result<()> {
        for seat in self.game.seats_of_people_in_play() {
            if self.game.is_no_show(seat) && self.game.status() == Status::Active {
                self.resign_series(seat, ResignReason::Timeouts)?;
                // So that the match counts as ended by the clock, although another player's move has brought this on.
                self.game.progress.overdue |= self.game.status() == Status::Finished;
            }
        }
        Ok(())
    }
}
