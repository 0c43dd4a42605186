//! A server, players and games that make a request read as one line.

mod client;
mod database;
mod firebase;
mod full_server;
mod game;
mod proxies;
mod receiver;
mod server;

use std::thread;
use std::time::{Duration, Instant};

pub use client::{Answer, Client, Stream};
pub use database::{Cluster, Database};
pub use firebase::Firebase;
pub use full_server::FullServer;
pub use game::{Game, quick_chinchon, sensible_move};
pub use proxies::{Proxy, Relay};
pub use receiver::{Received, Receiver, Reply};
pub use serde_json::{Value, json};
pub use server::{Server, talon, text_of};

pub const ADMIN_TOKEN: &str = "the-operators-own-token";
pub const METRICS_TOKEN: &str = "the-token-for-metrics";

/// Waits for something that the server does by itself. The limit only keeps a failure from hanging.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < Duration::from_secs(60), "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

/// Makes a race likely, by giving the server time to reach a step that it shows no sign of. No test may depend on it to pass.
pub fn widen_the_race() {
    thread::sleep(Duration::from_millis(200));
}

/// Runs `work` on `count` threads that start together.
pub fn at_once<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (start, work) = (&std::sync::Barrier::new(count), &work);
    thread::scope(|scope| {
        let threads: Vec<_> = (0..count).map(|number| scope.spawn(move || (start.wait(), work(number)).1)).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

pub fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap_or_else(|| panic!("{list} is not a list"))
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}

pub fn millis(time: &Value) -> i64 {
    text(time).parse::<jiff::Timestamp>().unwrap().as_millisecond()
}

/// Whether `actual` is `expected`, but for any further fields in its objects.
pub fn covers(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => {
            expected.iter().all(|(name, value)| actual.get(name).is_some_and(|it| covers(it, value)))
        }
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len() && actual.iter().zip(expected).all(|(a, b)| covers(a, b))
        }
        _ => actual == expected,
    }
}

pub fn of_type<'a>(events: &'a [Value], kind: &str) -> Vec<&'a Value> {
    events.iter().filter(|event| event["type"] == kind).collect()
}

pub fn dice(seed: u64) -> rand::rngs::Xoshiro256PlusPlus {
    rand::SeedableRng::seed_from_u64(seed)
}
