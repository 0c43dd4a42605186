//! Notices: a player's news other than moves, such as a challenge or a game's end. Each is stored in the commit that
//! causes it.

use serde::{Deserialize, Serialize};
use talon_engine::id::{GameId, PlayerId, TournamentId};
use talon_engine::stored::Stored;
use talon_engine::table::{Status, Version};
use talon_engine::time::Millis;
use utoipa::ToSchema;

use super::hub::Hub;
use crate::common::error::Result;
use crate::games::{Change, Consequence};
use crate::store::schema::NoticeRow;
use crate::store::tournaments::TournamentStatus;
use crate::store::{Topic, Tx};

/// `asked`: the caller has asked them. `asking`: they are asking the caller.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FriendStatus {
    Friend,
    Asked,
    Asking,
}

/// It is stored, so a new kind goes last.
#[derive(Clone, Serialize, Deserialize)]
pub enum Notice {
    /// The player took a seat.
    Seated {
        game: GameId,
        version: Version,
    },
    /// A game of theirs started or ended, they went out of it, or something is to follow it.
    Milestone {
        game: GameId,
        version: Version,
    },
    /// They no longer wait at that table.
    Left {
        game: GameId,
        version: Version,
        moved_to: Option<GameId>,
    },
    /// A challenge by them or to them was made or answered.
    Challenge {
        game: GameId,
        version: Version,
    },
    Emote {
        game: GameId,
        sender: PlayerId,
        emote: String,
    },
    /// How they stand to another player has changed. With no status, the two have nothing to do with each other.
    Friend {
        player: PlayerId,
        status: Option<FriendStatus>,
    },
    /// A tournament of theirs has begun a round, or is over. `game` is where they are to sit.
    Tournament {
        tournament: TournamentId,
        status: TournamentStatus,
        game: Option<GameId>,
    },
    /// A block has parted them from a challenge, which others may still see as pending.
    ChallengeGone {
        game: GameId,
    },
    /// Their own name, avatar or language has changed.
    Profile,
    /// They have come to hold or enter a tournament, or have left one before its start.
    Membership,
}

impl Stored for Notice {}

impl Notice {
    pub fn row(&self, player: PlayerId, now: Millis) -> NoticeRow {
        NoticeRow { player_id: player, number: 0, created_at: now, body: self.encode() }
    }
}

fn notices_of(change @ Change { before, game: after, .. }: &Change) -> Vec<(PlayerId, Notice)> {
    if !change.needs_full_save() {
        return Vec::new();
    }
    let (game, version) = (after.id, after.version);
    let mut notices = Vec::new();
    for player in after.player_ids() {
        if before.seat_of(player).is_err() {
            notices.push((player, Notice::Seated { game, version }));
            let status = TournamentStatus::Active;
            let where_to_sit = |tournament| (player, Notice::Tournament { tournament, status, game: Some(game) });
            notices.extend(after.setup().tournament.map(where_to_sit));
        } else if change.is_milestone() || change.puts_out(player) {
            notices.push((player, Notice::Milestone { game, version }));
        }
    }
    let leavers =
        before.player_ids().filter(|player| before.status() == Status::Waiting && after.seat_of(*player).is_err());
    notices.extend(leavers.map(|player| (player, Notice::Left { game, version, moved_to: after.forwarding(player) })));
    notices
}

impl Consequence for Hub {
    fn write(&self, tx: &mut Tx, change: &Change) -> Result<()> {
        let now = change.game.progress.updated_at;
        if change.starts_play() || change.ends_game() && change.game.has_started() {
            change.game.player_ids().for_each(|player| tx.announce(Topic::Presence(player)));
        }
        notices_of(change).iter().for_each(|(player, notice)| tx.notify(notice.row(*player, now)));
        Ok(())
    }

    fn committed(&self, change: &Change) {
        self.deliver(&change.game.game, change.mover);
    }
}
