//! What `/metrics` reports.

use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, EncodeLabelSet)]
pub struct RequestLabels {
    pub method: &'static str,
    pub route: &'static str,
    pub status: u16,
}

type Label = [(&'static str, &'static str); 1];
/// Counts by `result`.
pub type Results = Family<Label, Counter>;

pub struct Metrics {
    /// Its `_count` is the number of requests.
    pub requests: Family<RequestLabels, Histogram, fn() -> Histogram>,
    pub moves: Counter,
    pub games: Family<Label, Counter>,
    pub watches: Gauge,
    pub hearing: Gauge,
    pub queue_depth: Family<Label, Gauge>,
    pub webhooks: Results,
    pub failed_webhooks: Gauge,
    pub pushes: Results,
}

impl Default for Metrics {
    fn default() -> Metrics {
        Metrics {
            requests: Family::new_with_constructor(|| Histogram::new(exponential_buckets(0.00025, 4.0, 9))),
            moves: Counter::default(),
            games: Family::default(),
            watches: Gauge::default(),
            hearing: Gauge::default(),
            queue_depth: Family::default(),
            webhooks: Family::default(),
            failed_webhooks: Gauge::default(),
            pushes: Family::default(),
        }
    }
}

impl Metrics {
    pub fn render(&self) -> String {
        let mut registry = Registry::with_prefix("talon");
        registry.register("request_duration_seconds", "Requests, and the time to answer them", self.requests.clone());
        registry.register("moves", "Moves committed", self.moves.clone());
        registry.register("games", "Games created, started, finished and aborted", self.games.clone());
        registry.register("streams", "Open streams and long polls", self.watches.clone());
        registry.register("hearing", "1 while other instances' notices arrive, 0 while it polls", self.hearing.clone());
        registry.register(
            "queue_depth",
            "Work waiting for the database, the bots or delivery",
            self.queue_depth.clone(),
        );
        registry.register("webhooks", "Webhook deliveries, by result", self.webhooks.clone());
        registry.register("failed_webhooks", "Webhooks that have used up their tries", self.failed_webhooks.clone());
        registry.register("pushes", "Push messages, by result", self.pushes.clone());
        let mut out = String::new();
        text::encode(&mut out, &registry).expect("a String takes any text");
        out
    }
}
