//! Words as people type them.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lower case, without accents, the words joined by single dashes: `ZÖLD_ász` becomes `zold-asz`.
pub fn fold(text: &str) -> Cow<'_, str> {
    if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Cow::Borrowed(text);
    }
    let plain: String = text.nfkd().filter(|c| !is_combining_mark(*c)).flat_map(char::to_lowercase).collect();
    let is_separator = |c: char| c.is_whitespace() || matches!(c, '-' | '_' | '\'' | '’' | '\u{2010}'..='\u{2015}');
    Cow::Owned(plain.split(is_separator).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-"))
}

/// The one of `names` that `text` spells.
pub fn pick<'a>(text: &str, names: &[&'a str]) -> Option<&'a str> {
    let exact = names.iter().find(|name| **name == text);
    exact.or_else(|| names.iter().find(|name| fold(name) == fold(text))).copied()
}

/// Finds the rank and the suit that `text` names, in either order. Each table entry lists its synonyms.
pub(super) fn rank_and_suit(text: &str, ranks: &[&str], suits: &[&str]) -> Option<(u8, u8)> {
    let folded = fold(text);
    let mut words = folded.split('-').filter(|word| !matches!(*word, "of" | "de" | "di" | "d" | "the" | "el" | "la"));
    let (Some(first), Some(second), None) = (words.next(), words.next(), words.next()) else { return None };
    let read = |rank, suit| find(ranks, rank).zip(find(suits, suit));
    read(first, second).or_else(|| read(second, first))
}

/// The place in `table` of the entry that has `word` among its synonyms.
pub(super) fn find(table: &[&str], word: &str) -> Option<u8> {
    table.iter().position(|synonyms| synonyms.split(' ').any(|synonym| synonym == word)).map(|index| index as u8)
}
