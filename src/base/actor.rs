//! Who acts.

use talon_engine::id::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Actor {
    Player(PlayerId),
    Operator,
    /// Bots and clocks, at a table where no player is left to pay for them.
    Server,
    /// Someone with no token, by a hash of their address.
    Stranger(u64),
}

impl Actor {
    pub fn player(self) -> Option<PlayerId> {
        if let Actor::Player(player) = self { Some(player) } else { None }
    }

    /// The number that their idempotency keys are stored under. Strangers share theirs, as a phone's address changes.
    pub fn key_owner(self) -> i64 {
        match self {
            Actor::Stranger(_) | Actor::Server => 0,
            Actor::Operator => 1,
            Actor::Player(player) => player.0,
        }
    }
}

impl From<PlayerId> for Actor {
    fn from(player: PlayerId) -> Actor {
        Actor::Player(player)
    }
}
