//! Plays a game again from its seed and moves, to check a record or what is stored.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::record::{RECORD_FORMAT, RecordStep, deck_names};
use super::{Entry, Fact, Game, Record, Version, engine_facts};
use crate::cards::Chance;
use crate::error::Error;
use crate::games::{read_decks, read_recorded_options, with_rules};
use crate::refusal::Refusal;
use crate::rules::{DiscardEvents, EventSink, MoveInput, Rules, ScoreLine, Seat};
use crate::stored::{CachedBlob, Stored};

/// One step in the account of a verified record.
pub enum Narration<'a> {
    /// With each seat's view of the fresh deal.
    Deal {
        number: u32,
        views: Vec<Value>,
    },
    Move {
        seat: Seat,
        action: Option<&'a MoveInput<'static>>,
    },
    Score(&'a ScoreLine),
}

pub(super) fn take_step<R: Rules>(
    state: &mut R,
    step: &RecordStep,
    chance: &Chance,
    facts: &mut impl EventSink<R::Fact>,
) -> Result<(), Refusal> {
    Refusal::require_within("/seat", step.seat, 0..=state.scores().len() - 1)?;
    match &step.action {
        Some(input) => state.apply(step.seat, R::read_move(state.options(), input)?, chance, facts),
        None => state.resign(step.seat, chance, facts),
    }
}

/// Fails with the first thing that is wrong, having told everything before it.
pub fn verify(record: &Record, tell: impl FnMut(Narration)) -> Result<()> {
    ensure!(record.format == RECORD_FORMAT, "the record has format {}, which this release cannot read", record.format);
    let mut seed = [0; 32];
    hex::decode_to_slice(&record.seed, &mut seed).ok().context("the seed is not 64 hexadecimal digits")?;
    let commitment = hex::encode(Chance::commitment(&seed));
    ensure!(commitment.eq_ignore_ascii_case(&record.commitment), "the seed does not match the commitment");
    let key = Chance::key(&seed, record.seats.iter().map(|seat| seat.entropy.as_str()));
    with_rules!(record.game, R => verify_play::<R>(record, key, tell))
}

fn verify_play<R: Rules>(record: &Record, key: [u8; 32], mut tell: impl FnMut(Narration)) -> Result<()> {
    let seats = record.seats.len();
    let options =
        read_recorded_options::<R>(&record.preset, &record.options, seats).context("the options are invalid")?;
    let chance = Chance { key, stacked: &read_decks::<R>(&options, &record.decks).context("the decks are invalid")? };
    let dealer = record.first_dealer.unwrap_or_else(|| chance.first_dealer(seats));
    ensure!(dealer < seats, "the first dealer has no seat");
    if record.deals.is_empty()
        && record.moves.is_empty()
        && record.score_sheet.is_empty()
        && record.winner.is_none()
        && record.places.is_none()
    {
        return Ok(());
    }
    let mut state = R::start(options, seats, dealer, &chance, &mut Vec::new());
    let mut dealt = 0;
    let mut sheet = Vec::new();
    let mut steps = record.moves.iter().zip(1..);
    loop {
        if state.deal_number() > dealt {
            dealt = state.deal_number();
            let follows = record.deals.get(dealt as usize - 1) == Some(&deck_names::<R>(&options, &chance, dealt));
            ensure!(follows, "the deck of deal {dealt} does not follow from the seed and the entropy");
            let views = (0..seats).map(|seat| serde_json::to_value(state.view(seat))).collect::<Result<_, _>>()?;
            tell(Narration::Deal { number: dealt, views });
        }
        let Some((step, number)) = steps.next() else { break };
        let mut facts = Vec::new();
        take_step(&mut state, step, &chance, &mut facts).with_context(|| {
            let action = step.action.as_ref().map_or("resign".to_owned(), ToString::to_string);
            format!("move {number} (seat {}: {action}) is against the rules", step.seat)
        })?;
        tell(Narration::Move { seat: step.seat, action: step.action.as_ref() });
        let scored = sheet.len();
        facts.iter().for_each(|fact| R::score(fact, &mut sheet));
        for (place, line) in sheet.iter().enumerate().skip(scored) {
            let (number, totals) = (line.number, &line.totals);
            let recorded =
                record.score_sheet.get(place).map(|line| ScoreLine { reentries: Vec::new(), ..line.clone() });
            ensure!(
                recorded.as_ref() == Some(line),
                "line {number} of the score sheet differs from the play, which gives {totals:?}"
            );
            tell(Narration::Score(line));
        }
    }
    ensure!(record.score_sheet.len() == sheet.len(), "the score sheet goes on after the last move");
    // The first release's records list no re-entries.
    let lists_none = record.score_sheet.iter().all(|line| line.reentries.is_empty());
    ensure!(lists_none || record.score_sheet == sheet, "the re-entries on the score sheet differ from the play");
    ensure!(record.deals.len() == dealt as usize, "the record lists more deals than were played");
    let places = state.places().map(|places| places.into_iter().map(usize::from).collect());
    // Records from before there were places have none.
    ensure!(
        record.places.is_none() || record.places == places,
        "the places differ from the play, which gives {places:?}"
    );
    match state.winner() {
        winner if winner == record.winner => Ok(()),
        Some(seat) => bail!("the winner is wrong: the moves make it seat {seat}"),
        None => bail!("the record names a winner, but its moves do not finish the match"),
    }
}

/// The state in which a game's play started.
pub(super) fn opening<R: Rules>(
    game: &Game,
    log: &[(Version, Entry)],
    facts: &mut impl EventSink<R::Fact>,
) -> Result<R, Error> {
    let mut logged = log.iter().flat_map(|(_, entry)| entry.facts.iter());
    let dealer = logged.find_map(|fact| if let Fact::Started { dealer } = fact { Some(*dealer) } else { None });
    let dealer = dealer.ok_or_else(|| Error::damaged("its log has no start"))?;
    Ok(R::start(game.setup().options.of::<R>(), game.setup().seats, dealer, &game.chance(), facts))
}

pub(super) fn against_the_rules(_: Refusal) -> Error {
    Error::damaged("a stored move is against the rules")
}

/// The state that `log`, from version 1, leads to.
pub(super) fn replay<R: Rules>(
    game: &Game,
    log: &[(Version, Entry)],
    facts: &mut impl EventSink<R::Fact>,
) -> Result<R, Error> {
    let mut state = opening(game, log, facts)?;
    play_on(game, &mut state, log, facts)?;
    Ok(state)
}

/// Makes the moves in `entries`, which follow those that led to `state`.
pub(super) fn play_on<R: Rules>(
    game: &Game,
    state: &mut R,
    entries: &[(Version, Entry)],
    facts: &mut impl EventSink<R::Fact>,
) -> Result<(), Error> {
    let chance = game.chance();
    let mut steps = entries.iter().flat_map(|(_, entry)| entry.facts.iter()).filter_map(RecordStep::of);
    steps.try_for_each(|step| take_step(state, &step, &chance, facts).map_err(against_the_rules))
}

impl Game {
    /// Replaces the state by what its whole log leads to, which fills in whatever an earlier release did not keep.
    pub fn rebuild_state(&mut self, log: &[(Version, Entry)]) -> Result<(), Error> {
        self.progress.state =
            with_rules!(self.kind(), R => CachedBlob::of(replay::<R>(self, log, &mut DiscardEvents)?));
        Ok(())
    }
}

/// Checks that a stored game's log is whole, and that its moves give exactly its stored state and facts.
pub fn audit(game: &Game, log: &[(Version, Entry)]) -> Result<()> {
    ensure!(log.iter().map(|(version, _)| *version).eq(1..=game.version), "its log has gaps");
    let is_start = |fact: &Fact| matches!(fact, Fact::Started { .. });
    if !game.has_started() && !log.iter().any(|(_, entry)| entry.facts.iter().any(is_start)) {
        return Ok(());
    }
    with_rules!(game.kind(), R => {
        let mut replayed = Vec::new();
        let state = replay::<R>(game, log, &mut replayed)?;
        ensure!(game.state::<R>()?.agrees_with(&state), "its moves do not give its stored state");
        ensure!(replayed.encode() == engine_facts::<R>(log)?.encode(), "its moves do not give its stored events");
    });
    Ok(())
}
