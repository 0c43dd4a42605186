//! Fixed limits, set well above real use. `docs/operations.md` lists them.

use std::time::Duration;

pub const BODY_BYTES: usize = 256 * 1024;
pub const BODY_TIME: Duration = Duration::from_secs(10);
pub const HEAD_TIME: Duration = Duration::from_secs(5);
pub const IDLE_CONNECTION: Duration = Duration::from_secs(75);
pub const JSON_DEPTH: usize = 16;
pub const NAME_CHARS: usize = 40;
pub const AVATAR_CHARS: usize = 32;
pub const NOTE_CHARS: usize = 500;
pub const BLOCKS: i64 = 1000;
pub const REPORTS_A_DAY: i64 = 20;
/// So many within so many seconds.
pub const EMOTES: usize = 5;
pub const EMOTE_SECONDS: i64 = 15;
/// A further one replaces the oldest.
pub const DEVICES: usize = 10;
pub const DEVICE_TOKEN_BYTES: usize = 1024;
/// Someone with this many pending is not told of further ones.
pub const CHALLENGES: usize = 50;
pub const IDEMPOTENCY_KEY_BYTES: usize = 255;
pub const PAGE_SIZE: u32 = 100;
/// Counted in versions, so that a page never splits one.
pub const EVENT_PAGE_SIZE: u32 = 500;
pub const WAIT_SECONDS: u32 = 60;
/// In a day. Each further one makes the wait for the next quick match longer by so many seconds.
pub const FREE_WALKOUTS: usize = 2;
pub const WALKOUT_SECONDS: i64 = 300;
pub const OPEN_GAMES: i64 = 200;
/// How long a player still counts as connected after their last stream or long poll.
pub const GRACE_SECONDS: i64 = 10;
/// How long a quick-match request may queue behind others in its pool.
pub const MATCHMAKING_TIME: Duration = Duration::from_secs(10);
/// Streams and long polls together, for one player on one instance.
pub const WATCHES: usize = 32;
/// A player's requests that are worked on at once.
pub const AT_ONCE: usize = 2;

/// A rate: so many at once, then one for each period.
pub struct Rate {
    pub burst: u32,
    pub period: Duration,
}

/// In the units of `http/throttle/shares.rs`, for one player on one instance.
pub const WORK: Rate = Rate { burst: 1000, period: Duration::from_millis(10) };
pub const SIGN_UPS: Rate = Rate { burst: 200, period: Duration::from_secs(1) };
pub const INVITE_GUESSES: Rate = Rate { burst: 20, period: Duration::from_secs(6) };
