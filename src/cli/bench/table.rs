//! Two players who play match after match.

use std::time::Duration;

use anyhow::{Context, Result};
use rand::seq::IndexedRandom;
use serde::Deserialize;
use serde_json::{Value, json};
use talon_engine::games::Kind;
use talon_engine::rules::MoveInput;
use tokio::time::{Instant, sleep_until};
use url::Url;

use super::client::{Client, Player, Stream, send};
use super::{Bench, Samples};

const TURN_SECONDS: u32 = 60;

#[derive(Deserialize)]
struct View<'a> {
    version: i64,
    turn: Option<usize>,
    legal_moves: Vec<MoveInput<'a>>,
    #[serde(borrow)]
    state: State<'a>,
}

#[derive(Deserialize)]
struct Update<'a> {
    #[serde(borrow, alias = "view_changes")]
    view: View<'a>,
}

#[derive(Deserialize)]
struct State<'a> {
    #[serde(default, borrow)]
    loose: Vec<&'a str>,
}

/// A random move of those that keep a match its usual length.
fn choose<'a>(view: &'a View, stall: bool) -> Option<&'a MoveInput<'a>> {
    let is_loose = |card: &str| card != "joker" && view.state.loose.contains(&card);
    let urge = |action: &MoveInput| match (action.verb.as_ref(), action.card.as_deref()) {
        ("close", Some(_)) | ("chinchon", _) => {
            if stall {
                0
            } else {
                3
            }
        }
        ("discard", Some(card)) => 1 + u8::from(is_loose(card)),
        ("draw", _) => u8::from(action.from.as_deref() == Some("stock")),
        ("play" | "marriage" | "exchange" | "pass", _) => 1,
        _ => 0,
    };
    let strongest = view.legal_moves.iter().map(urge).max()?;
    view.legal_moves
        .iter()
        .filter(|action| urge(action) == strongest)
        .collect::<Vec<_>>()
        .choose(&mut rand::rng())
        .copied()
}

async fn timed<T>(since: Instant, work: impl Future<Output = Result<T>>) -> Result<(T, Duration)> {
    Ok((work.await?, since.elapsed()))
}

struct BenchTable<'a> {
    bench: &'a Bench,
    client: &'a Client,
    samples: &'a Samples,
    game: Kind,
    players: [Player<'a>; 2],
    moves_made: u32,
    next_move_at: Instant,
}

/// Its tables have two seats.
pub const GAMES: [Kind; 2] = [Kind::Snapszer, Kind::Chinchon];

/// Returns only on failure.
pub async fn play(bench: &Bench, client: &Client, number: u32, samples: &Samples) -> Result<()> {
    let game = bench.game.unwrap_or(GAMES[number as usize % GAMES.len()]);
    let players = [client.sign_up().await?, client.sign_up().await?];
    let table = BenchTable { bench, client, samples, game, players, moves_made: 0, next_move_at: Instant::now() };
    if bench.app { table.play_as_an_app().await } else { table.play_game_by_game().await }
}

impl BenchTable<'_> {
    /// Gives the second player's view, and the game's id and version.
    async fn start(&self) -> Result<(Value, String, i64)> {
        let request = json!({"game": self.game, "turn_seconds": self.bench.app.then_some(TURN_SECONDS)});
        let created = self.players[0].call("/v1/games", request).await?;
        let joined = self.players[1].call("/v1/games/join", json!({"invite_code": created["invite_code"]})).await?;
        let known = joined["id"].as_str().map(str::to_owned).zip(joined["version"].as_i64());
        known.map(|(id, version)| (joined, id, version)).context("a view lacks its id or version")
    }

    /// Makes a move, and returns its answer once `mark` has come down the opponent's stream too.
    async fn make_move(
        &mut self,
        seat: usize,
        url: &Url,
        view: &View<'_>,
        (other, mark): (&mut Stream, String),
    ) -> Result<String> {
        let BenchTable { bench, samples, .. } = *self;
        let mut request =
            self.players[seat].post(url.clone()).json(choose(view, bench.stall).context("no legal move")?);
        if bench.keys || bench.unguarded {
            request = request.header("idempotency-key", format!("{:032x}", rand::random::<u128>()));
        }
        if bench.app {
            request = request.header("prefer", "return=minimal");
        }
        if bench.app && !bench.unguarded {
            request = request.header("if-match", format!("\"{}\"", view.version));
        }
        if let Some(rate) = bench.rate {
            let pause = rand::random_range(0.0..2.0) * f64::from(bench.tables) / f64::from(rate);
            self.next_move_at += Duration::from_secs_f64(pause);
            sleep_until(self.next_move_at).await;
        }
        samples.warm_tables.update(|warm| warm + u32::from(self.moves_made == bench.warm_up));
        self.moves_made += 1;
        let sent = Instant::now();
        let answer = timed(sent, async { Ok(send(request).await?.text().await?) });
        let (answer, event) = tokio::try_join!(answer, timed(sent, other.skip_past(&mark)))?;
        samples.moves.borrow_mut().push([answer.1, event.1]);
        Ok(answer.0)
    }

    async fn play_as_an_app(mut self) -> Result<()> {
        let follow = async |player: &Player| {
            player.register_device().await?;
            let mut stream =
                player.follow("/v1/players/me/stream?events=true&views=changes", !self.bench.uncompressed).await?;
            stream.skip_past(r#""type":"ready""#).await.map(|_| stream)
        };
        let mut streams = [follow(&self.players[0]).await?, follow(&self.players[1]).await?];
        loop {
            let (_, id, mut version) = self.start().await?;
            let url = self.client.url(&format!("/v1/games/{id}/moves"))?;
            let mark = |version| format!(r#""game_id":"{id}","version":{version},"#);
            streams[1].skip_past(&mark(version)).await?;
            let mut mover = 0;
            loop {
                // The other stream has been read as far as the mark.
                streams[mover].skip_past(&mark(version)).await?;
                let messages = [streams[0].skip_past("\n").await?, streams[1].skip_past("\n").await?];
                let Some(seat) = messages.iter().position(|it| it.contains(r#""my_turn":true"#)) else { break };
                let message = format!("{{{}", messages[seat]);
                let Update { view } = serde_json::from_str(&message)?;
                (mover, version) = (seat, version + 1);
                self.make_move(seat, &url, &view, (&mut streams[1 - seat], mark(version))).await?;
            }
        }
    }

    async fn play_game_by_game(mut self) -> Result<()> {
        loop {
            let (joined, id, mut version) = self.start().await?;
            let url = self.client.url(&format!("/v1/games/{id}/moves"))?;
            let path = format!("/v1/games/{id}/stream?after={version}&views=turn&defer_own={}", !self.bench.echo);
            let follow = async |seat: usize| self.players[seat].follow(&path, self.bench.gzip).await;
            let mut streams = [follow(0).await?, follow(1).await?];
            let (mut latest, mut seat) = (joined.to_string(), 1);
            loop {
                let view: View = serde_json::from_str(&latest)?;
                latest = match view.turn {
                    None => break,
                    Some(turn) if turn != seat => {
                        seat = turn;
                        streams[seat].skip_past("event: view\ndata: ").await?;
                        streams[seat].skip_past("\n").await?
                    }
                    Some(_) => {
                        version += 1;
                        self.make_move(seat, &url, &view, (&mut streams[1 - seat], format!("id: {version}.0\n")))
                            .await?
                    }
                };
            }
            for stream in streams {
                stream.finish().await?;
            }
        }
    }
}
