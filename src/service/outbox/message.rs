//! What a webhook says. It is built from seats and times, never from the engine's state.

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::{
    clock::Time,
    error::Result,
    games::Kind,
    id::Id,
    service::presence::Presence,
    store::schema::OutboxRow,
    table::{Draft, Fact, Game, Offer, OfferStatus, Status},
};

/// It may arrive twice, or out of order.
#[derive(Serialize, ToSchema)]
#[schema(as = WebhookMessage)]
pub struct Message {
    r#type: Occasion,
    timestamp: Time,
    data: Data,
}

/// `game.turn` is sent when the turn passes to a person.
#[derive(Serialize, ToSchema)]
#[schema(as = WebhookType)]
enum Occasion {
    #[serde(rename = "game.started")]
    Started,
    #[serde(rename = "game.turn")]
    Turn,
    #[serde(rename = "game.ended")]
    Ended,
}

#[derive(Serialize, ToSchema)]
#[schema(as = WebhookData)]
struct Data {
    game_id: Id,
    game: Kind,
    version: i64,
    status: Status,
    /// By seat; null where there is no person.
    player_ids: Vec<Option<Id>>,
    turn: Option<usize>,
    /// The person whose turn it is.
    player_id: Option<Id>,
    deadline: Option<Time>,
    winner: Option<usize>,
    /// Whether `player_id` is connected, as of this attempt.
    connected: bool,
    /// Those of `player_ids` who are.
    connected_player_ids: Vec<Id>,
}

/// A challenge or a rematch was made or settled. It may arrive twice, or out of order.
#[derive(Serialize, ToSchema)]
pub struct ChallengeMessage {
    /// `challenge.` and `created`, `accepted`, `declined`, `withdrawn` or `expired`.
    r#type: &'static str,
    timestamp: Time,
    data: ChallengeData,
}

#[derive(Serialize, ToSchema)]
struct ChallengeData {
    /// That of the challenge too.
    game_id: Id,
    game: Kind,
    version: i64,
    /// The sender, then those whom it has reached.
    player_ids: Vec<Id>,
    declined_by: Option<Id>,
    rematch_of: Option<Id>,
    /// Those of `player_ids` who are connected, as of this attempt.
    connected_player_ids: Vec<Id>,
}

fn row_of(message: &impl Serialize, game: &Game) -> OutboxRow {
    let payload = serde_json::to_string(message).expect("a message is plain data");
    OutboxRow { id: Id::fresh().0, attempts: 0, due_at: game.progress.updated_at, payload, player_id: None }
}

fn challenge_row(offer: &Offer, game: &Game) -> OutboxRow {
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
    row_of(&ChallengeMessage { r#type, timestamp: Time(game.progress.updated_at), data }, game)
}

/// Fills in who is connected, which is known only when a message is sent.
pub(super) async fn with_presence(payload: &str, presence: &Presence) -> Result<String> {
    let mut message: Value = serde_json::from_str(payload).unwrap_or_default();
    let id_of = |value: &Value| Id::parse(value.as_str()?);
    let Some(players) = message["data"]["player_ids"].as_array() else { return Ok(payload.to_owned()) };
    let mut players: Vec<_> = players.iter().filter_map(id_of).collect();
    let (connected, data) = (presence.among(players.clone()).await?, &mut message["data"]);
    players.retain(|player| connected.contains(player));
    if let Some(player) = data.get("player_id").map(id_of) {
        data["connected"] = player.is_some_and(|player| connected.contains(&player)).into();
    }
    data["connected_player_ids"] = json!(players);
    Ok(message.to_string())
}

pub(super) fn rows_for(draft @ Draft { before, game, facts, .. }: &Draft) -> Vec<OutboxRow> {
    let occasion = |fact: &Fact| match *fact {
        Fact::Started { .. } => Some(Occasion::Started),
        Fact::Turn { seat, .. } if before.progress.turn != Some(seat) => game.person_at(seat).map(|_| Occasion::Turn),
        Fact::Finished { .. } | Fact::Aborted { .. } => Some(Occasion::Ended),
        _ => None,
    };
    let progress = &game.progress;
    let row = |occasion| {
        let data = Data {
            game_id: game.id,
            game: game.kind(),
            version: game.version,
            status: progress.status,
            player_ids: game.occupants().map(|(seat, _)| game.person_at(seat)).collect(),
            turn: progress.turn,
            player_id: progress.turn.and_then(|seat| game.person_at(seat)),
            deadline: progress.deadline.map(Time),
            winner: progress.winner,
            connected: false,
            connected_player_ids: Vec::new(),
        };
        row_of(&Message { r#type: occasion, timestamp: Time(progress.updated_at), data }, game)
    };
    let challenge = draft.offer_news().map(|offer| challenge_row(offer, game));
    challenge.into_iter().chain(facts.iter().filter_map(occasion).map(row)).collect()
}
