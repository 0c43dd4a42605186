//! The engine's words in each language: the names of cards and bots, and its refusals.

mod phrasebook;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentValue};
use phrasebook::Phrasebook;

use crate::bots::{BotNames, Level};
use crate::cards::AnyCard;
use crate::games::{Kind, with_rules};
use crate::message::{Message, Param, Translations};
use crate::refusal::Refusal;
use crate::rules::Rules;
use crate::translations;

/// What is not particular to one game.
const COMMON: Translations = translations!(".");

static LANGUAGES: LazyLock<Vec<Language>> =
    LazyLock::new(|| COMMON.iter().map(|(tag, _)| Language::new(tag, &[])).collect());

fn engine_translations() -> impl Iterator<Item = Translations> {
    [COMMON].into_iter().chain(Kind::ALL.iter().map(|kind| with_rules!(*kind, R => R::WORDS)))
}

pub struct Language {
    pub tag: &'static str,
    pub bots: BotNames,
    phrasebook: Phrasebook,
}

impl Language {
    /// The engine's words in the language of `tag`, and a program's own beside them.
    pub fn new(tag: &'static str, own: &[Translations]) -> Language {
        let phrasebook = Phrasebook::new(tag, engine_translations().chain(own.iter().copied()));
        let language = Language { tag, bots: BotNames::default(), phrasebook };
        Language { bots: Level::ALL.map(|level| language.say(&format!("bot.{}", level.name()))), ..language }
    }

    /// English comes first.
    pub fn all() -> &'static [Language] {
        &LANGUAGES
    }

    pub fn english() -> &'static Language {
        &LANGUAGES[0]
    }

    /// Whether `tag` names this language, with or without a region: `hu`, `es-AR`, `hu_HU`.
    pub fn answers_to(&self, tag: &str) -> bool {
        tag.split(['-', '_']).next().is_some_and(|language| language.eq_ignore_ascii_case(self.tag))
    }

    /// The text of a message that has no parameters.
    pub fn say(&self, id: &str) -> String {
        self.try_say(id).unwrap_or_else(|| id.to_owned())
    }

    pub fn try_say(&self, id: &str) -> Option<String> {
        self.phrasebook.format(id, None)
    }

    pub fn word(&self, message: &Message) -> String {
        self.try_word(message).unwrap_or_else(|| message.id.to_owned())
    }

    /// `None` if the message is missing, or its text needs a parameter that it lacks.
    pub fn try_word(&self, message: &Message) -> Option<String> {
        let worded = |param: &Param| match param {
            Param::Number(number) => FluentValue::from(number),
            Param::Text(text) => text.clone().into(),
            Param::Names(names) => names.join(", ").into(),
            Param::Card(card) => self.card(*card).into(),
            Param::Cards(cards) => cards.iter().map(|card| self.card(*card)).collect::<Vec<_>>().join(", ").into(),
        };
        let args: FluentArgs = message.params.iter().map(|(name, param)| (*name, worded(param))).collect();
        self.phrasebook.format(message.id, Some(&args))
    }

    pub fn card(&self, card: AnyCard) -> String {
        let Some((rank, suit)) = card.name().split_once('-') else { return self.say("card_joker") };
        let args = [("rank", FluentValue::try_number(rank)), ("suit", suit.into())].into_iter().collect();
        let id = if matches!(card, AnyCard::Hungarian(_)) { "card_hungarian" } else { "card_latin" };
        self.phrasebook.format(id, Some(&args)).unwrap_or_else(|| card.name().to_owned())
    }
}

/// In English. [`Language::word`] gives any other language.
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::english().word(&self.message()))
    }
}

impl std::error::Error for Refusal {}
