//! Fixed limits, set well above real use. `docs/operations.md` lists them.

use std::time::Duration;

pub const BODY_BYTES: usize = 256 * 1024;
/// The most from a caller with no token. An identity provider's token fits.
pub const SMALL_BODY_BYTES: usize = 16 * 1024;
/// Larger bodies that an instance reads at once.
pub const LARGE_BODIES: usize = 64;
pub const HEAD_BYTES: usize = 32 * 1024;
pub const BODY_TIME: Duration = Duration::from_secs(10);
pub const HEAD_TIME: Duration = Duration::from_secs(5);
/// Google's load balancer keeps an idle connection for 600 seconds, and must be the one to close it.
pub const IDLE_CONNECTION: Duration = Duration::from_secs(620);
/// For a peer that has vanished, or that takes nothing of what it is sent.
pub const STALLED_CONNECTION: Duration = Duration::from_secs(75);
pub const JSON_DEPTH: usize = 16;
pub const NAME_CHARS: usize = 40;
pub const AVATAR_CHARS: usize = 32;
pub const NOTE_CHARS: usize = 500;
pub const BLOCKS: i64 = 1000;
pub const REPORTS_A_DAY: i64 = 20;
/// A player may send this many emotes within `EMOTE_SECONDS`.
pub const EMOTES: usize = 5;
pub const EMOTE_SECONDS: i64 = 15;
/// Push devices of one player. Registering another removes the oldest.
pub const DEVICES: usize = 10;
pub const DEVICE_TOKEN_BYTES: usize = 1024;
pub const CHANNEL_BYTES: usize = 100;
/// Sign-ins of one player. Another ends the one that has gone unused for longest.
pub const SIGN_INS: usize = 50;
/// Push messages, and webhooks about turns, that may wait for delivery. The oldest are dropped to make room.
pub const WAITING_MESSAGES: usize = 50_000;
/// Challenges that may wait for one player's answer.
pub const CHALLENGES: usize = 50;
/// Challenges from one player to another in a day, until one is accepted. A declined one counts twice.
pub const UNACCEPTED_CHALLENGES: i64 = 5;
pub const IDEMPOTENCY_KEY_BYTES: usize = 255;
/// A sign-up's key is at least this long, and holds for so many seconds.
pub const SIGN_UP_KEY_BYTES: usize = 20;
pub const SIGN_UP_KEY_SECONDS: i64 = 600;
pub const PAGE_SIZE: u32 = 100;
/// Counted in versions, so that a page never splits one.
pub const EVENT_PAGE_SIZE: u32 = 500;
pub const WAIT_SECONDS: u32 = 60;
/// Quick matches that a player may walk out of in a day. Each further one adds `WALKOUT_SECONDS` to their wait.
pub const FREE_WALKOUTS: usize = 2;
pub const WALKOUT_SECONDS: i64 = 300;
pub const OPEN_GAMES: i64 = 200;
/// `OPEN_GAMES`, plus the games that tournaments seat a player in, which are never refused.
pub const MOST_OPEN_GAMES: i64 = 256;
/// Unfinished tournaments that one player may hold or have entered.
pub const OPEN_TOURNAMENTS: i64 = 20;
pub const ENTRANTS: std::ops::RangeInclusive<usize> = 3..=1024;
/// More would take over 2,000 matches.
pub const ROUND_ROBIN_ENTRANTS: usize = 64;
/// How long a tournament may wait to start.
pub const TOURNAMENT_WAITING_DAYS: i64 = 90;
/// Friends of one player, counting those whom they have asked.
pub const FRIENDS: usize = 500;
/// Friend requests that may wait for one player's answer. The next two limit what one player sends in a day.
pub const FRIEND_REQUESTS_WAITING: usize = 100;
pub const FRIEND_REQUESTS_A_DAY: usize = 100;
pub const FRIEND_REQUESTS_TO_ONE: usize = 3;
pub const LABELS_BYTES: usize = 1024;
/// A player may store so many values, and the operator as many again for them.
pub const DATA_KEYS: i64 = 50;
pub const DATA_KEY_CHARS: usize = 64;
pub const DATA_VALUE_BYTES: usize = 4096;
pub const STAFF: i64 = 100;
/// How long a player still counts as connected after their last stream or long poll.
pub const GRACE_SECONDS: i64 = 10;
/// How long a quick-match request may queue behind others in its pool.
pub const MATCHMAKING_TIME: Duration = Duration::from_secs(10);
/// Streams and long polls together, for one player on one instance.
pub const STREAMS_AT_ONCE: usize = 32;
/// A player's requests that are worked on at once.
pub const REQUESTS_AT_ONCE: usize = 2;

/// A rate: so many at once, then one for each period.
pub struct Rate {
    pub burst: u32,
    pub period: Duration,
}

/// The work that one player may cause on one instance, in the units of `http/throttle/allowances.rs`.
pub const WORK_RATE: Rate = Rate { burst: 1000, period: Duration::from_millis(10) };
/// The same, for what a player's streams send.
pub const STREAM_RATE: Rate = Rate { burst: 300, period: Duration::from_millis(10) };
/// A hall or a mobile carrier has many people behind one address.
pub const SIGN_UPS: Rate = Rate { burst: 2000, period: Duration::from_millis(200) };
/// Wrong codes that one player may send. The next limit is for one address.
pub const INVITE_GUESSES: Rate = Rate { burst: 20, period: Duration::from_secs(6) };
pub const INVITE_GUESSES_OF_AN_ADDRESS: Rate = Rate { burst: 200, period: Duration::from_secs(1) };
