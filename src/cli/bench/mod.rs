//! `talon bench`.

use super::progress_bar;

mod client;
mod table;

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde_json::json;
use talon_engine::games::Kind;
use talon_engine::refusal::{Refusal, pick};
use tokio::time::sleep;
use url::Url;

#[derive(Args)]
pub struct Bench {
    /// A server started with --rate-limit off. The players and games made here stay in its database
    #[arg(default_value = "http://127.0.0.1:8080")]
    url: Url,
    /// Matches in play at once, each with two players and two streams
    #[arg(long, default_value_t = 64, value_parser = value_parser!(u32).range(1..))]
    tables: u32,
    /// How long to measure
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    seconds: u32,
    /// Play only snapszer, or only chinchon [default: both]
    #[arg(long, value_parser = |text: &str| pick("", text, &table::GAMES, Kind::name).map_err(Refusal::UnknownGame))]
    game: Option<Kind>,
    /// Moves a second to aim for [default: as many as possible]
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    rate: Option<u32>,
    /// Moves at each table before measuring starts
    #[arg(long, default_value_t = 20)]
    warm_up: u32,
    /// Never close in Chinchón, so that games grow long
    #[arg(long)]
    stall: bool,
    /// Send an Idempotency-Key with every move
    #[arg(long)]
    keys: bool,
    /// Play as the SDKs do: with a clock, If-Match, a device for push, and each player's own stream with every event and
    /// every change of view, compressed
    #[arg(long)]
    app: bool,
    /// With --app, send an Idempotency-Key in place of If-Match
    #[arg(long, requires = "app")]
    unguarded: bool,
    /// With --app, leave the streams uncompressed
    #[arg(long, requires = "app")]
    uncompressed: bool,
    /// Have the streams compressed
    #[arg(long)]
    gzip: bool,
    /// Have each move sent at once to the mover's own stream too
    #[arg(long)]
    echo: bool,
    /// Print a line of JSON when measuring starts, and the results as another
    #[arg(long)]
    json: bool,
}

/// What the tables have measured.
#[derive(Default)]
struct Samples {
    warm_tables: Cell<u32>,
    /// From sending a move to its answer, and to its event on the opponent's stream.
    moves: RefCell<Vec<[Duration; 2]>>,
}

impl Bench {
    pub fn run(self) -> Result<()> {
        super::raise_file_limit();
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            let (client, samples) = (client::Client::new(&self.url)?, Samples::default());
            let mut tables: FuturesUnordered<_> =
                (0..self.tables).map(|number| table::play(&self, &client, number, &samples)).collect();
            tokio::select! {
                Some(Err(error)) = tables.next() => Err(error),
                elapsed = self.measure(&samples, &client) => self.report(samples.moves.take(), elapsed, client.stream_bytes.get()),
            }
        })
    }

    async fn measure(&self, samples: &Samples, client: &client::Client) -> Duration {
        let bar = progress_bar(self.seconds.into()).with_message("warming up");
        while samples.warm_tables.get() < self.tables {
            bar.tick();
            sleep(Duration::from_millis(10)).await;
        }
        if self.json {
            println!("{}", json!({"measuring": true}));
        }
        samples.moves.take();
        client.stream_bytes.take();
        let started = Instant::now();
        for _ in 0..self.seconds {
            sleep(Duration::from_secs(1)).await;
            bar.set_message(format!("seconds, {} moves", samples.moves.borrow().len()));
            bar.inc(1);
        }
        bar.finish_and_clear();
        started.elapsed()
    }

    fn report(&self, samples: Vec<[Duration; 2]>, elapsed: Duration, stream_bytes: usize) -> Result<()> {
        ensure!(!samples.is_empty(), "no move was answered");
        let (moves, seconds) = (samples.len(), elapsed.as_secs_f64());
        let [(move_p50, move_p99), (event_p50, event_p99)] = [0, 1].map(|which| {
            let mut times: Vec<_> = samples.iter().map(|sample| sample[which]).collect();
            times.sort_unstable();
            let millis = |percent: usize| times[times.len() * percent / 100].as_secs_f64() * 1000.0;
            (millis(50), millis(99))
        });
        if self.json {
            let results = json!({"moves": moves, "seconds": seconds, "move_p50_ms": move_p50, "move_p99_ms": move_p99,
                "event_p50_ms": event_p50, "event_p99_ms": event_p99, "stream_bytes_per_move": stream_bytes / moves});
            println!("{results}");
        } else {
            println!(
                "{moves} moves in {seconds:.1} s at {} tables: {:.0} moves/s",
                self.tables,
                moves as f64 / seconds
            );
            println!("move to its answer:           p50 {move_p50:.2} ms, p99 {move_p99:.2} ms");
            println!("move to the opponent's event: p50 {event_p50:.2} ms, p99 {event_p99:.2} ms");
        }
        Ok(())
    }
}
