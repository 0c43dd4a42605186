//! A step from one version of a game to the next.

use std::sync::Arc;

use super::log::AbortReason;
use super::{Fact, Game, Offer, Status};
use crate::id::PlayerId;

/// What a sealed [`Draft`](super::Draft) has made of a game.
#[derive(Clone)]
pub struct Change {
    pub before: Arc<Game>,
    pub game: Arc<Game>,
    /// The person whose own move this is. `None` for a bot's move, a timeout or any other change.
    pub mover: Option<PlayerId>,
}

impl Change {
    pub fn facts(&self) -> &[Fact] {
        self.game.latest.as_ref().map_or(&[], |entry| &entry.facts)
    }

    /// False for an ordinary move, which touches neither the seats nor the status.
    pub fn needs_full_save(&self) -> bool {
        let has_same_seats = Arc::ptr_eq(&self.before.seating, &self.game.seating);
        self.before.status() != self.game.status()
            || self.before.status().is_over()
            || !has_same_seats
            || self.before.progress.seats_out != self.game.progress.seats_out
    }

    /// Whether the player is out of the game by this change, although it goes on.
    pub fn puts_out(&self, player: PlayerId) -> bool {
        self.game.status() == Status::Active && self.before.is_open_for(player) && !self.game.is_open_for(player)
    }

    /// Whether the game starts or ends, is voided, or something is to follow it.
    pub fn is_milestone(&self) -> bool {
        let landmarks =
            |game: &Game| (game.status(), game.seating.rematch, game.progress.sequel, game.progress.is_void);
        landmarks(&self.before) != landmarks(&self.game)
    }

    pub fn ends_series(&self) -> bool {
        let is_over = |game: &Game| game.series().is_some_and(|series| series.is_over);
        self.needs_full_save() && self.game.has_started() && is_over(&self.game) && !is_over(&self.before)
    }

    pub fn starts_play(&self) -> bool {
        self.before.status() == Status::Waiting && self.game.has_started()
    }

    pub fn ends_game(&self) -> bool {
        !self.before.status().is_over() && self.game.status().is_over()
    }

    /// The person to whom the turn has passed from another seat.
    pub fn passes_turn_to(&self) -> Option<PlayerId> {
        self.game.person_to_move().filter(|_| self.game.progress.turn != self.before.progress.turn)
    }

    /// The offer that this change opens or settles.
    pub fn offer_opened_or_settled(&self) -> Option<&Offer> {
        self.game.offer().filter(|offer| self.before.offer().map(Offer::status) != Some(offer.status()))
    }
}

impl Game {
    /// The person whose leaving or absence aborted this quick match before it had got going.
    /// `facts` are those of the version that ended it.
    pub fn deserter(&self, facts: &[Fact]) -> Option<PlayerId> {
        use AbortReason::{LeftEarly, NoShow};
        match *facts {
            [Fact::Left { seat } | Fact::TimedOut { seat, .. }, Fact::Aborted { reason: LeftEarly | NoShow }] => {
                self.person_at(seat)
            }
            _ => None,
        }
    }
}
