//! Something to tell a person, before it is put into their language.

use serde_json::{Map, Value};

use crate::cards::AnyCard;

use crate::text::printable;

/// One file of messages, in each language by its tag.
pub type Translations = &'static [(&'static str, &'static str)];

/// The [`Translations`] in a folder beside the calling file. A new language is a tag here, and a file in each such folder.
#[macro_export]
macro_rules! translations {
    ($folder:literal) => {
        $crate::translations!($folder: "en", "es", "hu")
    };
    ($folder:literal: $($tag:literal),+) => {
        &[$(($tag, include_str!(concat!($folder, "/", $tag, ".ftl")))),+]
    };
}

/// Parsers echo their input, so each text is cut short.
const LONGEST_TEXT: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// Its name in the message files: a code, or `code.case`.
    pub id: &'static str,
    pub params: Vec<(&'static str, Param)>,
    /// A JSON Pointer to the field of the request that is at fault.
    pub pointer: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Param {
    Number(i64),
    Text(String),
    Names(Vec<String>),
    Card(AnyCard),
    Cards(Vec<AnyCard>),
}

/// A person's text, made safe to show and cut to `longest` characters.
pub(crate) fn excerpt(text: &str, longest: usize) -> String {
    let shown: String = printable(text).chars().take(longest).collect();
    if text.chars().nth(longest).is_some() { shown + "…" } else { shown }
}

impl Message {
    pub fn new(id: &'static str) -> Message {
        Message { id, params: Vec::new(), pointer: None }
    }

    /// What programs may rely on.
    pub fn code(&self) -> &'static str {
        self.id.split_once('.').map_or(self.id, |(code, _)| code)
    }

    pub fn with(mut self, name: &'static str, value: Param) -> Message {
        self.params.push((name, value));
        self
    }

    pub fn number(self, name: &'static str, value: impl TryInto<i64>) -> Message {
        self.with(name, Param::Number(value.try_into().unwrap_or(i64::MAX)))
    }

    pub fn text(self, name: &'static str, value: &str) -> Message {
        self.with(name, Param::Text(excerpt(value, LONGEST_TEXT)))
    }

    pub fn card(self, card: impl Into<AnyCard>) -> Message {
        self.with("card", Param::Card(card.into()))
    }

    pub fn at(self, pointer: &str) -> Message {
        Message { pointer: Some(excerpt(pointer, LONGEST_TEXT)), ..self }
    }

    /// Points at a field, and lets the text name it.
    pub fn about(self, pointer: &str) -> Message {
        self.at(pointer).text("field", pointer.rsplit('/').next().unwrap_or_default())
    }

    /// The parameters for a program: cards have their canonical names.
    pub fn plain_params(&self) -> Map<String, Value> {
        let plain = |param: &Param| match param {
            Param::Number(number) => Value::from(*number),
            Param::Text(text) => text.clone().into(),
            Param::Names(names) => names.clone().into(),
            Param::Card(card) => card.name().into(),
            Param::Cards(cards) => cards.iter().map(|card| card.name()).collect(),
        };
        self.params.iter().map(|(name, param)| ((*name).to_owned(), plain(param))).collect()
    }
}
