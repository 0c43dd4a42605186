//! `talon verify`.

use std::fs;
use std::io::{
    Read, Write, {self},
};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use talon_engine::rules::Seat;
use talon_engine::table::{Narration, Record};
use talon_engine::text::printable;

use crate::common::json;

#[derive(Args)]
pub struct Verify {
    /// The answer of GET /v1/games/{id}/record; - for standard input
    file: PathBuf,
    /// The commitment that the view showed before play, which the record must match
    #[arg(long)]
    commitment: Option<String>,
}

impl Verify {
    pub fn run(self) -> Result<()> {
        let record = self.read().with_context(|| format!("cannot read a record from {}", self.file.display()))?;
        let is_the_same = self.commitment.is_none_or(|seen| seen.trim().eq_ignore_ascii_case(&record.commitment));
        ensure!(is_the_same, "NOT VERIFIED: the record's commitment is not the one given");
        let mut account = vec![format!("Game {}: {}, {}", record.id, record.game.name(), record.preset)];
        account.extend(
            record
                .seats
                .iter()
                .enumerate()
                .map(|(seat, it)| format!("  {}, entropy {:?}", name(&record, seat), it.entropy)),
        );
        let verdict = talon_engine::table::verify(&record, |told| account.extend(lines(&record, told)));
        if verdict.is_ok() {
            account.push(String::new());
            account.push(outcome(&record));
            if !record.decks.is_empty() {
                account.push(format!("The first {} deals were stacked by the game's creator.", record.decks.len()));
            }
            account.push(format!(
                "Verified: the deals follow from commitment {}, and the play from the rules.",
                record.commitment
            ));
        }
        let mut out = io::stdout().lock();
        account.iter().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
        verdict.context("NOT VERIFIED")
    }

    fn read(&self) -> Result<Record> {
        let mut bytes = Vec::new();
        match self.file.to_str() {
            Some("-") => io::stdin().read_to_end(&mut bytes)?,
            _ => fs::File::open(&self.file)?.read_to_end(&mut bytes)?,
        };
        json::text_of(&bytes).and_then(|text| json::read(&text)).map_err(|why| anyhow!("it {why}"))
    }
}

fn name(record: &Record, seat: Seat) -> String {
    format!("{} (seat {seat})", record.seats.get(seat).and_then(|seat| seat.name.as_deref()).unwrap_or("Nobody"))
}

fn outcome(record: &Record) -> String {
    let first = record.places.iter().flatten().enumerate().filter(|(_, place)| **place == 1).map(|(seat, _)| seat);
    let winners: Vec<_> = record
        .winner
        .map_or_else(|| first.collect(), |seat| vec![seat])
        .into_iter()
        .map(|seat| name(record, seat))
        .collect();
    if winners.is_empty() { "The game was called off.".to_owned() } else { format!("{} won.", winners.join(" and ")) }
}

fn lines(record: &Record, told: Narration) -> Vec<String> {
    match told {
        Narration::Deal { number, views } => {
            let hands = views.iter().enumerate().filter_map(|(seat, view)| {
                let cards: Vec<_> = view["hand"].as_array()?.iter().filter_map(|card| card.as_str()).collect();
                (!cards.is_empty()).then(|| format!("  {} holds {}", name(record, seat), cards.join(", ")))
            });
            [String::new(), format!("Deal {number}")].into_iter().chain(hands).collect()
        }
        Narration::Move { seat, action } => {
            vec![format!("  {}: {}", name(record, seat), action.map_or("resigns".to_owned(), ToString::to_string))]
        }
        Narration::Score(line) => {
            vec![format!(
                "  Result: {} for {}; added {:?}, totals {:?}",
                line.reason,
                name(record, line.seat),
                line.added,
                line.totals
            )]
        }
    }
}
