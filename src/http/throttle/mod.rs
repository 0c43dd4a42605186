//! Rate limits, kept by each instance for itself.

mod allowances;

use std::hash::{BuildHasher, Hash, RandomState};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::{Duration, Instant};

use actix_web::HttpRequest;
use actix_web::http::header::{AUTHORIZATION, X_FORWARDED_FOR};
use actix_web::web::Data;
use allowances::Allowances;
pub use allowances::{Admission, Cost, Meter, Purpose};
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;
use quick_cache::sync::Cache;
use talon_engine::id::PlayerId;

use super::Reader;
use crate::base::Actor;
use crate::common::error::{Error, RequestError, Result};
use crate::common::limits;
use crate::common::limits::Rate;

const BAR_AT_A_BUSY_ADDRESS: Duration = Duration::from_secs(60);
/// With two places in the queue, that allows an address ten guesses a second.
const PAUSE_AFTER_A_WRONG_GUESS: Duration = Duration::from_millis(200);
/// Too short for a person to notice, and it keeps a connection to fifty such requests a second.
const PAUSE_BEFORE_A_REFUSAL: Duration = Duration::from_millis(20);

pub struct Throttle {
    is_on: bool,
    trusted_proxies: Vec<IpNet>,
    address_hasher: RandomState,
    allowances: Allowances,
    sign_ups: DefaultKeyedRateLimiter<IpAddr>,
    wrong_guesses: DefaultKeyedRateLimiter<Actor>,
    wrong_guesses_by_address: DefaultKeyedRateLimiter<IpAddr>,
    /// Those who have guessed wrong too often, and until when that counts.
    barred: Cache<Actor, Instant>,
}

fn limiter<K: Clone + Eq + Hash>(rate: Rate) -> DefaultKeyedRateLimiter<K> {
    let quota =
        Quota::with_period(rate.period).zip(rate.burst.try_into().ok()).map(|(quota, burst)| quota.allow_burst(burst));
    RateLimiter::keyed(quota.expect("limits are above zero"))
}

fn seconds(wait: Duration) -> u64 {
    wait.as_secs() + 1
}

fn is_wrong_guess(error: &Error) -> bool {
    match error {
        Error::Request(fault) => matches!(**fault, RequestError::NotTheOperator | RequestError::NotTheMetricsToken),
        _ => matches!(error, Error::NoSuchInvite | Error::NoSuchTournamentInvite | Error::NoSuchFriendCode),
    }
}

impl Throttle {
    pub fn new(is_on: bool, sign_ups_at_once: u32, trusted_proxies: Vec<IpNet>) -> Throttle {
        Throttle {
            is_on,
            trusted_proxies,
            address_hasher: RandomState::new(),
            allowances: Allowances::default(),
            sign_ups: limiter(Rate { burst: sign_ups_at_once, ..limits::SIGN_UPS }),
            wrong_guesses_by_address: limiter(limits::INVITE_GUESSES_OF_AN_ADDRESS),
            wrong_guesses: limiter(limits::INVITE_GUESSES),
            barred: Cache::new(100_000),
        }
    }

    /// Takes one from the key's allowance, or says how long until there is one.
    fn spend<K: Clone + Eq + Hash>(&self, limiter: &DefaultKeyedRateLimiter<K>, key: K) -> Result<(), Duration> {
        if self.is_on {
            limiter.check_key(&key).map_err(|until| until.wait_time_from(limiter.clock().now()))
        } else {
            Ok(())
        }
    }

    pub async fn admit(&self, player: Actor, purpose: Purpose) -> Result<Option<Admission>> {
        if self.is_on { Box::pin(self.allowances.admit(player, purpose)).await.map(Some) } else { Ok(None) }
    }

    /// Delays the answer to a refused request that was charged to no player. Charging its address instead would also
    /// refuse others who share that address.
    pub async fn pace_refusal(&self, request: &HttpRequest, status: u16) {
        let is_anonymous = !request.headers().contains_key(AUTHORIZATION);
        if self.is_on && (matches!(status, 400 | 401 | 413 | 429) || is_anonymous && status < 500) {
            tokio::time::sleep(PAUSE_BEFORE_A_REFUSAL).await;
        }
    }

    /// `None` with rate limits off.
    pub fn meter(&self, player: PlayerId) -> Option<Meter> {
        self.is_on.then(|| self.allowances.meter(player.into()))
    }

    pub fn sign_up(&self, request: &HttpRequest) -> Result<()> {
        self.spend(&self.sign_ups, self.address(request))
            .map_err(|wait| RequestError::TooManySignUps { wait: seconds(wait) }.into())
    }

    /// Limits the guessing of codes and tokens, and keeps out nobody else who has a right one.
    ///
    /// A player who has guessed wrong too often is barred for a while. Once their address has, so is each who guesses
    /// wrong there, so that more guests buy few more guesses. Those with no token cannot be told from their neighbours.
    /// Their attempts queue instead, and each wrong one holds up the queue.
    pub async fn guess<T>(
        &self,
        request: &HttpRequest,
        guesser: impl Into<Actor>,
        attempt: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let guesser = guesser.into();
        let place = match self.barred.get(&guesser).and_then(|until| until.checked_duration_since(Instant::now())) {
            Some(wait) if guesser.player().is_some() => {
                return Err(RequestError::TooManyGuesses { wait: seconds(wait) }.into());
            }
            Some(_) => {
                Reader(request.clone()).release_slot();
                self.admit(guesser, Purpose::Guesses).await?
            }
            None => None,
        };
        let outcome = attempt.await;
        if !outcome.as_ref().is_err_and(is_wrong_guess) {
            return outcome;
        }
        if let Some(place) = place {
            // In a task of its own, so that hanging up does not free the place.
            tokio::spawn(async move {
                tokio::time::sleep(PAUSE_AFTER_A_WRONG_GUESS).await;
                drop(place);
            });
        }
        let by_address =
            self.spend(&self.wrong_guesses_by_address, self.address(request)).map_err(|_| BAR_AT_A_BUSY_ADDRESS);
        let Err(wait) = by_address.and(self.spend(&self.wrong_guesses, guesser)) else { return outcome };
        self.barred.insert(guesser, Instant::now() + wait);
        Err(RequestError::TooManyGuesses { wait: seconds(wait) }.into())
    }

    pub fn stranger(&self, request: &HttpRequest) -> Actor {
        Actor::Stranger(self.address_hasher.hash_one(self.address(request)))
    }

    /// The nearest hop that is not a trusted proxy: whatever stands before it in `X-Forwarded-For` is hearsay.
    fn address(&self, request: &HttpRequest) -> IpAddr {
        let listed =
            request.headers().get_all(X_FORWARDED_FOR).flat_map(|line| line.to_str().unwrap_or("?").split(','));
        let mut hops = listed.map(str::trim).rev();
        let mut address = request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical());
        while self.trusted_proxies.iter().any(|proxy| proxy.contains(&address)) {
            let parse = |hop: &str| {
                hop.trim_matches(['[', ']']).parse().or_else(|_| hop.parse::<SocketAddr>().map(|hop| hop.ip())).ok()
            };
            let Some(hop) = hops.next().and_then(parse) else { break };
            address = hop.to_canonical();
        }
        match address {
            // One subscriber has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }
    }

    /// Forgets the keys whose allowance is full again.
    pub async fn keep_tidy(throttle: Data<Throttle>) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            throttle.allowances.tidy();
            throttle.sign_ups.retain_recent();
            throttle.wrong_guesses.retain_recent();
            throttle.wrong_guesses_by_address.retain_recent();
        }
    }
}
