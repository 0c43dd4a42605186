//! What a webhook says. It is built from seats, times and scores, never from the cards.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use talon_engine::games::Kind;
use talon_engine::id::{GameId, PlayerId, TournamentId};
use talon_engine::table::{Fact, Game, Offer, OfferStatus, Ranking, SeriesView, Status, Tallies};
use talon_engine::time::Time;
use utoipa::ToSchema;

use crate::common::error::{Error, Result};
use crate::common::ids::fresh_id;
use crate::games::Change;
use crate::services::news::Presence;
use crate::store::jobs::Job;

/// It may arrive twice, or out of order.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct WebhookMessage {
    r#type: Occasion,
    timestamp: Time,
    data: Data,
}

/// `game.turn` is sent when the turn passes to a person.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = WebhookType)]
enum Occasion {
    #[serde(rename = "game.started")]
    Started,
    #[serde(rename = "game.turn")]
    Turn,
    #[serde(rename = "game.ended")]
    Ended,
    #[serde(rename = "game.voided")]
    Voided,
    #[serde(rename = "series.ended")]
    SeriesEnded,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = WebhookData)]
struct Data {
    game_id: GameId,
    game: Kind,
    version: i64,
    status: Status,
    /// By seat; null where there is no person.
    player_ids: Vec<Option<PlayerId>>,
    turn: Option<usize>,
    /// The person whose turn it is.
    player_id: Option<PlayerId>,
    deadline: Option<Time>,
    /// The seat in first place, if there is just one.
    winner: Option<usize>,
    /// The seats in first place.
    winners: Option<Vec<usize>>,
    /// By seat, from 1.
    places: Option<Vec<usize>>,
    /// By seat, in the game's own points.
    scores: Option<Vec<i32>>,
    /// By seat, what the game's rules have counted, such as `marriages`. Null until the game is over.
    #[schema(value_type = Option<Vec<std::collections::BTreeMap<String, i64>>>)]
    tallies: Option<Vec<Tallies>>,
    /// Null for a single match.
    series: Option<SeriesView>,
    tournament_id: Option<TournamentId>,
    /// Those of `POST /v1/admin/games`, if the game was made there.
    labels: Option<Map<String, Value>>,
    /// Whether `player_id` is connected, as of this attempt.
    #[serde(default)]
    #[schema(required)]
    connected: bool,
    /// Those of `player_ids` who are.
    #[serde(default)]
    #[schema(required)]
    connected_player_ids: Vec<PlayerId>,
}

/// A challenge or a rematch was made or settled. It may arrive twice, or out of order.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct ChallengeMessage {
    /// `challenge.` and `created`, `accepted`, `declined`, `withdrawn` or `expired`.
    r#type: String,
    timestamp: Time,
    data: ChallengeData,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct ChallengeData {
    /// That of the challenge too.
    game_id: GameId,
    game: Kind,
    version: i64,
    /// The sender, then those whom it has reached.
    player_ids: Vec<PlayerId>,
    declined_by: Option<PlayerId>,
    rematch_of: Option<GameId>,
    /// Those of `player_ids` who are connected, as of this attempt.
    #[serde(default)]
    #[schema(required)]
    connected_player_ids: Vec<PlayerId>,
}

fn text_of(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message is plain data")
}

pub fn job_of(message: &impl Serialize) -> Job {
    Job::Webhook { id: fresh_id(), player_to_move: None, body: text_of(message) }
}

fn challenge_job(offer: &Offer, game: &Game) -> Job {
    let r#type = match offer.status() {
        OfferStatus::Pending => "challenge.created",
        OfferStatus::Accepted => "challenge.accepted",
        OfferStatus::Declined => "challenge.declined",
        OfferStatus::Withdrawn => "challenge.withdrawn",
        OfferStatus::Expired => "challenge.expired",
    };
    let data = ChallengeData {
        game_id: game.id,
        game: game.kind(),
        version: game.version,
        player_ids: offer.parties().collect(),
        declined_by: offer.declined_by,
        rematch_of: offer.rematch_of,
        connected_player_ids: Vec::new(),
    };
    job_of(&ChallengeMessage { r#type: r#type.to_owned(), timestamp: Time(game.progress.updated_at), data })
}

/// Fills in who is connected, which is known only when a message is sent.
pub async fn with_presence(payload: &str, presence: &Arc<Presence>) -> Result<String> {
    let connected = async |mut players: Vec<PlayerId>| {
        let connected = presence.among(players.clone()).await?;
        players.retain(|player| connected.contains(player));
        Ok::<_, Error>(players)
    };
    if let Ok(mut message) = serde_json::from_str::<WebhookMessage>(payload) {
        let data = &mut message.data;
        data.connected_player_ids = connected(data.player_ids.iter().flatten().copied().collect()).await?;
        data.connected = data.player_id.is_some_and(|player| data.connected_player_ids.contains(&player));
        return Ok(text_of(&message));
    }
    let Ok(mut message) = serde_json::from_str::<ChallengeMessage>(payload) else { return Ok(payload.to_owned()) };
    message.data.connected_player_ids = connected(message.data.player_ids.clone()).await?;
    Ok(text_of(&message))
}

pub fn webhooks_for(change @ Change { before, game, .. }: &Change) -> Vec<Job> {
    let occasion = |fact: &Fact| match *fact {
        Fact::Started { .. } => Some(Occasion::Started),
        Fact::Turn { seat, .. } if before.progress.turn != Some(seat) => game.person_at(seat).map(|_| Occasion::Turn),
        Fact::Finished { .. } | Fact::Aborted { .. } => Some(Occasion::Ended),
        Fact::Voided => Some(Occasion::Voided),
        _ => None,
    };
    let progress = &game.progress;
    let job = |occasion| {
        let Ranking { winner, winners, places } = Ranking::of(game).unwrap_or_default();
        let data = Data {
            game_id: game.id,
            game: game.kind(),
            version: game.version,
            status: progress.status,
            player_ids: game.occupants().map(|(seat, _)| game.person_at(seat)).collect(),
            turn: progress.turn,
            player_id: game.person_to_move(),
            deadline: progress.deadline.map(Time),
            winner,
            winners,
            places,
            scores: game.scores().ok().filter(|_| game.has_started()),
            tallies: progress
                .status
                .is_over()
                .then(|| (0..game.setup().seats).map(|seat| game.tallies_of(seat)).collect()),
            series: game.series(),
            tournament_id: game.setup().tournament,
            labels: game.setup().labels(),
            connected: false,
            connected_player_ids: Vec::new(),
        };
        let player_to_move = data.player_id.filter(|_| matches!(occasion, Occasion::Turn));
        let message = WebhookMessage { r#type: occasion, timestamp: Time(progress.updated_at), data };
        Job::Webhook { id: fresh_id(), player_to_move, body: text_of(&message) }
    };
    let challenge = change.offer_opened_or_settled().map(|offer| challenge_job(offer, game));
    let occasions =
        change.facts().iter().filter_map(occasion).chain(change.ends_series().then_some(Occasion::SeriesEnded));
    challenge.into_iter().chain(occasions.map(job)).collect()
}
