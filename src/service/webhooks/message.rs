//! What a webhook says. It is built from seats and times, never from the engine's state.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    clock::Time,
    games::Kind,
    id::Id,
    store::schema::OutboxRow,
    table::{Draft, Fact, Status},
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
}

/// The messages that a sealed draft calls for.
pub fn rows_for(Draft { before, game, facts, companions, .. }: &Draft) -> Vec<OutboxRow> {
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
        };
        let message = Message { r#type: occasion, timestamp: Time(progress.updated_at), data };
        let payload = serde_json::to_string(&message).expect("a message is plain data");
        OutboxRow { id: Id::fresh().0, attempts: 0, due_at: progress.updated_at, payload }
    };
    facts.iter().filter_map(occasion).map(row).chain(companions.iter().flat_map(rows_for)).collect()
}
