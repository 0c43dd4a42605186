//! A player's rare news, which is stored in the commit that causes it. An ordinary move makes none.

use serde::{Deserialize, Serialize};
use talon_engine::id::Id;
use talon_engine::stored::Stored;
use talon_engine::table::{Change, Offer, Status, Version};
use talon_engine::time::Millis;
use utoipa::ToSchema;

use super::hub::Hub;
use crate::games::Consequence;
use crate::store::schema::NoticeRow;
use crate::store::tournaments::TournamentStatus;
use crate::store::{Commit, Topic};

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
        game: Id,
        version: Version,
    },
    /// A game of theirs started or ended, or something is to follow it.
    Milestone {
        game: Id,
        version: Version,
    },
    /// They no longer wait at that table.
    Left {
        game: Id,
        version: Version,
        moved_to: Option<Id>,
    },
    /// A challenge by them or to them was made or answered.
    Challenge {
        game: Id,
        version: Version,
    },
    Emote {
        game: Id,
        sender: Id,
        emote: String,
    },
    /// How they stand to another player has changed. With no status, the two have nothing to do with each other.
    Friend {
        player: Id,
        status: Option<FriendStatus>,
    },
    /// A tournament of theirs has begun a round, or is over. `game` is where they are to sit.
    Tournament {
        tournament: Id,
        status: TournamentStatus,
        game: Option<Id>,
    },
}

impl Stored for Notice {}

impl Notice {
    pub fn row(&self, player: Id, now: Millis) -> NoticeRow {
        NoticeRow { player_id: player.0, number: 0, created_at: now, body: self.encode() }
    }
}

fn notices_of(change @ Change { before, game: after }: &Change) -> Vec<(Id, Notice)> {
    if !change.is_rare() {
        return Vec::new();
    }
    let (game, version) = (after.id, after.version);
    let parties =
        after.offer().filter(|offer| offer.was_pending_at(before.version)).into_iter().flat_map(Offer::parties);
    let mut notices: Vec<_> = parties.map(|player| (player, Notice::Challenge { game, version })).collect();
    for player in after.player_ids() {
        if before.seat_of(player).is_err() {
            notices.push((player, Notice::Seated { game, version }));
            let status = TournamentStatus::Active;
            let where_to_sit = |tournament| (player, Notice::Tournament { tournament, status, game: Some(game) });
            notices.extend(after.setup().tournament.map(where_to_sit));
        } else if change.is_milestone() {
            notices.push((player, Notice::Milestone { game, version }));
        }
    }
    let leavers =
        before.player_ids().filter(|player| before.status() == Status::Waiting && after.seat_of(*player).is_err());
    notices.extend(leavers.map(|player| (player, Notice::Left { game, version, moved_to: after.forwarding(player) })));
    notices
}

impl Consequence for Hub {
    fn write(&self, change: &Change, commit: &mut Commit) {
        let now = change.game.progress.updated_at;
        commit.notices.extend(notices_of(change).iter().map(|(player, notice)| notice.row(*player, now)));
    }

    fn committed(&self, change: &Change) {
        notices_of(change).into_iter().for_each(|(player, _)| self.ring(Topic::Inbox(player)));
        self.deliver(&change.game, change.game.mover);
    }
}
