//! A step from one version of a game to the next.

use std::sync::Arc;

use talon_engine::id::PlayerId;
use talon_engine::table::{Draft, Fact, Game, Offer, Status};

use super::{Stamp, StoredGame};

/// A game's next version, beside the one that it follows.
#[derive(Clone)]
pub struct Change {
    pub before: Arc<Game>,
    pub game: StoredGame,
    /// The stamp of `before`. It is known only for the moves that `moves.rs` stores in batches.
    pub base_stamp: Option<Stamp>,
    /// The person whose own move this is. `None` for a bot's move, a timeout or any other change.
    pub mover: Option<PlayerId>,
}

impl Change {
    /// `None` if nothing has happened in the draft. `sender` is the player whose request it is, if any.
    pub(super) fn of(draft: Draft, sender: Option<PlayerId>, stamp: Stamp) -> Option<Change> {
        let mover = sender.filter(|_| matches!(draft.facts[..], [Fact::Moved { .. }, ..]));
        let before = draft.before.clone();
        let game = StoredGame { game: draft.seal()?.into(), stamp };
        Some(Change { before, game, base_stamp: None, mover })
    }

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
