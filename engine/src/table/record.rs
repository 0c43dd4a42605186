//! A game's score sheet, and the record that lets anyone replay it.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::view::SeatView;
use super::{Entry, Fact, Game, Names, Version, engine_facts};
use crate::bots::Level;
use crate::cards::{Chance, Named};
use crate::error::Result;
use crate::games::{Kind, by_name, with_rules};
use crate::id::{GameId, PlayerId};
use crate::rules::{MoveInput, Rules, ScoreLine, score_sheet};
use crate::table::Ranking;

pub(super) const RECORD_FORMAT: u32 = 1;

/// One line for each deal or round that has been scored.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ScoreSheet {
    lines: Vec<ScoreLine>,
}

impl ScoreSheet {
    pub fn of(game: &Game, log: &[(Version, Entry)]) -> Result<ScoreSheet> {
        let lines = with_rules!(game.kind(), R => score_sheet::<R>(&engine_facts::<R>(log)?));
        Ok(ScoreSheet { lines })
    }
}

/// Everything needed to replay and verify a game. `talon verify` does both.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// The version of this document's format.
    pub format: u32,
    pub id: GameId,
    pub game: Kind,
    /// The named set of rules that it was created from.
    pub preset: String,
    #[cfg_attr(feature = "openapi", schema(value_type = crate::games::AnyOptions))]
    pub options: Map<String, Value>,
    pub seats: Vec<RecordSeat>,
    /// As the view showed it from the start.
    pub commitment: String,
    /// 32 bytes, in hexadecimal.
    pub seed: String,
    /// As set when the game was created; null if drawn by lot.
    pub first_dealer: Option<usize>,
    /// The stacked decks that the game was created with.
    pub decks: Vec<Vec<String>>,
    /// The deck of every deal, top card first. Empty if play never started.
    pub deals: Vec<Vec<String>>,
    /// Every move and resignation, in order.
    pub moves: Vec<RecordStep>,
    /// One line for each deal or round.
    pub score_sheet: Vec<ScoreLine>,
    /// The seat in first place, if there is just one.
    pub winner: Option<usize>,
    /// By seat, from 1. Null if the game was called off.
    pub places: Option<Vec<usize>>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct RecordSeat {
    pub name: Option<String>,
    pub player_id: Option<PlayerId>,
    /// Its level, if a bot sat here.
    pub bot: Option<Level>,
    /// Empty if none was given.
    pub entropy: String,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct RecordStep {
    pub seat: usize,
    /// Null for a resignation.
    #[serde(rename = "move")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::games::AnyMove>))]
    pub action: Option<MoveInput<'static>>,
}

impl RecordStep {
    pub(super) fn of(fact: &Fact) -> Option<RecordStep> {
        match fact {
            Fact::Moved { seat, action } => Some(RecordStep { seat: *seat, action: Some(action.clone().into()) }),
            Fact::Resigned { seat, .. } | Fact::BotGaveUp { seat } => Some(RecordStep { seat: *seat, action: None }),
            _ => None,
        }
    }
}

/// The names of the cards of the `number`th deal.
pub(super) fn deck_names<R: Rules>(options: &R::Options, chance: &Chance, number: u32) -> Vec<String> {
    let mut deck = R::pack(options);
    chance.deck(number, &mut deck);
    deck.into_iter().map(|card| card.name().to_owned()).collect()
}

impl Record {
    /// This reveals the seed, so it refuses a game that is not over.
    pub fn of(game: &Game, log: &[(Version, Entry)], names: &Names) -> Result<Record> {
        game.require_over()?;
        let setup = game.setup();
        let (decks, deals) = with_rules!(setup.kind(), R => {
            let (options, chance) = (setup.options.of::<R>(), game.chance());
            let deck = |number: u32| deck_names::<R>(&options, &chance, number);
            let top = |(cards, number): (&Vec<u8>, u32)| deck(number).into_iter().take(cards.len()).collect();
            let dealt = if game.has_started() { game.state::<R>()?.deal_number() } else { 0 };
            (setup.decks.iter().zip(1..).map(top).collect(), (1..=dealt).map(deck).collect())
        });
        let seat = |(view, entropy): (SeatView, &String)| RecordSeat {
            name: view.name.map(Into::into),
            player_id: view.player_id,
            bot: view.bot,
            entropy: entropy.clone(),
        };
        let Ranking { winner, places, .. } = Ranking::of(game)?;
        let entropy = game.seating.chairs.iter().map(|chair| &chair.entropy);
        Ok(Record {
            format: RECORD_FORMAT,
            id: game.id,
            game: setup.kind(),
            preset: setup.preset.clone(),
            options: by_name(&setup.options),
            seats: game.seat_views(names).zip(entropy).map(seat).collect(),
            commitment: game.commitment().to_owned(),
            seed: hex::encode(game.origin.seed),
            first_dealer: setup.first_dealer,
            decks,
            deals,
            moves: log.iter().flat_map(|(_, entry)| entry.facts.iter()).filter_map(RecordStep::of).collect(),
            score_sheet: ScoreSheet::of(game, log)?.lines,
            winner,
            places,
        })
    }
}
