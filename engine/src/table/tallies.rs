//! What a game's rules count for each seat, such as marriages. They are counted as the game goes, so that its end reads no log.

use std::collections::BTreeMap;

use super::{Entry, Game, Version, engine_facts};
use crate::error::Result;
use crate::games::{Kind, with_rules};
use crate::rules::{Rules, Seat};

/// By name.
pub type Tallies = BTreeMap<String, i64>;

impl Kind {
    /// Each of its tallies, at 0.
    pub fn blank_tallies(self) -> Tallies {
        with_rules!(self, R => R::TALLIES).iter().map(|name| ((*name).to_owned(), 0)).collect()
    }
}

impl Game {
    pub(super) fn add_to_tallies<R: Rules>(&mut self, facts: &[R::Fact]) {
        for fact in facts {
            R::tally(fact, &mut |seat, name| {
                let tally = R::TALLIES.iter().position(|known| *known == name).expect("a game lists what it counts");
                // What a bot does in the seat of someone who has left is not theirs.
                let is_stand_in = self.person_at(seat).is_some() && self.bot_at(seat).is_some();
                let place = tally * self.setup().seats + seat;
                let counts = &mut self.progress.tallies;
                counts.resize(counts.len().max(place + 1), 0);
                counts[place] += u16::from(!is_stand_in);
            });
        }
    }

    /// For a game of a release that counted nothing. `log` is the whole log.
    pub fn recount_tallies(&mut self, log: &[(Version, Entry)]) -> Result<()> {
        self.progress.tallies.clear();
        with_rules!(self.kind(), R => self.add_to_tallies::<R>(&engine_facts::<R>(log)?));
        Ok(())
    }

    pub fn tallies_of(&self, seat: Seat) -> Tallies {
        let count = |tally: usize| self.progress.tallies.get(tally * self.setup().seats + seat).copied().unwrap_or(0);
        let names = with_rules!(self.kind(), R => R::TALLIES).iter().enumerate();
        names.map(|(tally, name)| ((*name).to_owned(), count(tally).into())).collect()
    }
}
