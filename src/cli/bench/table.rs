//! Two players who play match after match.

use std::time::Duration;

use anyhow::{Context, Result};
use rand::seq::IndexedRandom;
use serde::Deserialize;
use serde_json::json;
use tokio::time::{Instant, sleep_until};

use super::{
    Bench, Samples,
    client::{Client, send},
};
use crate::games::{Kind, MoveInput};

#[derive(Deserialize)]
struct View<'a> {
    turn: Option<usize>,
    legal_moves: Vec<MoveInput<'a>>,
    #[serde(borrow)]
    state: State<'a>,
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

/// Returns only on failure.
pub async fn play(bench: &Bench, client: &Client, number: u32, samples: &Samples) -> Result<()> {
    let game = bench.game.unwrap_or(Kind::ALL[number as usize % Kind::ALL.len()]);
    let players = [client.sign_up().await?, client.sign_up().await?];
    let (mut made, mut due) = (0, Instant::now());
    loop {
        let created = players[0].call("/v1/games", json!({"game": game})).await?;
        let joined = players[1].call("/v1/games/join", json!({"invite_code": created["invite_code"]})).await?;
        let (id, mut version) =
            joined["id"].as_str().zip(joined["version"].as_i64()).context("a view lacks its id or version")?;
        let moves_url = client.url(&format!("/v1/games/{id}/moves"))?;
        let watch = async |seat: usize| players[seat].watch(id, version, !bench.echo).await;
        let mut streams = [watch(0).await?, watch(1).await?];
        let (mut latest, mut seat) = (joined.to_string(), 1);
        loop {
            let view: View = serde_json::from_str(&latest)?;
            match view.turn {
                None => break,
                Some(turn) if turn != seat => {
                    (latest, seat) = (streams[turn].next_view().await?, turn);
                    continue;
                }
                Some(_) => {}
            }
            let mut request =
                players[seat].post(moves_url.clone()).json(choose(&view, bench.stall).context("no legal move")?);
            if bench.keys {
                request = request.header("idempotency-key", format!("{:032x}", rand::random::<u128>()));
            }
            if let Some(rate) = bench.rate {
                due +=
                    Duration::from_secs_f64(rand::random_range(0.0..2.0) * f64::from(bench.tables) / f64::from(rate));
                sleep_until(due).await;
            }
            samples.warm_tables.update(|warm| warm + u32::from(made == bench.warm_up));
            (version, made) = (version + 1, made + 1);
            let sent = Instant::now();
            let answer = timed(sent, async { Ok(send(request).await?.text().await?) });
            let (answer, event) = tokio::try_join!(answer, timed(sent, streams[1 - seat].await_event(version)))?;
            samples.moves.borrow_mut().push([answer.1, event.1]);
            latest = answer.0;
        }
        for stream in streams {
            stream.finish().await?;
        }
    }
}
