//! Which names a player may take.

use std::collections::HashSet;

use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup, Script};
use icu_properties::{CodePointMapData, CodePointSetData};
use talon_engine::text::is_unprintable;
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use crate::common::error::{Error, Result};
use crate::common::limits;

/// Words that would pass for the app's own staff.
const TITLES: &str = "admin administrator administrador adminisztrátor moderator moderador official oficial support \
    soporte system sistema";
/// The empty Braille cell and the null notehead, which Unicode counts as symbols.
const BLANK_SYMBOLS: [char; 2] = ['\u{2800}', '\u{1d159}'];
/// Each is drawn as wide as a word.
const WIDE_SIGNS: [char; 3] = ['\u{fdfd}', '\u{2e3a}', '\u{2e3b}'];
/// On one letter. Tibetan and Burmese need the most; of the marks that any script may take, Greek does.
const MOST_MARKS: usize = 5;
const MOST_SHARED_MARKS: usize = 3;

fn is_ignorable(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

fn category(c: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(c)
}

fn is_stacking(c: char) -> bool {
    matches!(category(c), GeneralCategory::NonspacingMark | GeneralCategory::EnclosingMark)
}

fn is_visible(c: char) -> bool {
    let is_blank = c.is_whitespace() || is_ignorable(c) || BLANK_SYMBOLS.contains(&c);
    !is_blank && !GeneralCategoryGroup::Mark.contains(category(c)) && category(c) != GeneralCategory::Format
}

fn overflows(name: &str) -> bool {
    let shown: String = name.nfd().filter(|c| !is_ignorable(*c)).collect();
    let is_shared = |mark: &char| CodePointMapData::<Script>::new().get(*mark) == Script::Inherited;
    let is_pile =
        |marks: &str| marks.chars().count() > MOST_MARKS || marks.chars().filter(is_shared).count() > MOST_SHARED_MARKS;
    // A ligature may stand for a whole phrase.
    let is_long = name.chars().count() > limits::NAME_CHARS || name.nfkc().count() > 2 * limits::NAME_CHARS;
    is_long || name.contains(WIDE_SIGNS) || shown.split(|c| !is_stacking(c)).any(is_pile)
}

/// Without accents. A capital after a small letter starts a new one, as does the first or last digit of a number.
fn words(text: &str) -> Vec<String> {
    let letters: Vec<_> = text.nfkd().filter(|c| !is_ignorable(*c) && !is_stacking(*c)).collect();
    let is_one_word = |a: &char, b: &char| {
        a.is_alphanumeric()
            && b.is_alphanumeric()
            && a.is_numeric() == b.is_numeric()
            && !(a.is_lowercase() && b.is_uppercase())
    };
    letters.chunk_by(is_one_word).filter(|word| word[0].is_alphanumeric()).map(String::from_iter).collect()
}

/// The same for words that look alike (UTS 39). Small and capital letters have different doubles, so a word has a
/// likeness as it would be in small letters, and one as it is written.
fn likenesses(word: &str) -> [String; 2] {
    let likeness = |word: &str| skeleton(&skeleton(word).collect::<String>().to_lowercase()).collect();
    [likeness(&word.to_lowercase()), likeness(word)]
}

/// The Latin letter that `c` is a form of: a small capital, one in a box, or one of a related alphabet.
fn latin_letter(c: char) -> Option<char> {
    let script = CodePointMapData::<Script>::new().get(c);
    // A letter that looks like a Latin one is read by its looks, not by its sound.
    let has_a_double = skeleton(c.encode_utf8(&mut [0; 4])).all(|double| double.is_ascii_alphanumeric());
    if has_a_double
        || c.is_ascii()
        || ![Script::Latin, Script::Common, Script::Cyrillic, Script::Greek].contains(&script)
    {
        return None;
    }
    let mut letters = any_ascii::any_ascii_char(c).chars().filter(char::is_ascii_alphabetic);
    letters.next().filter(|_| letters.next().is_none()).map(|letter| letter.to_ascii_lowercase())
}

/// The letter that a sign or a digit can stand for. `1` is the double of both I and l.
fn letter_for_sign(c: char) -> Option<char> {
    match c {
        '|' | '!' | '¡' | '¦' => Some('1'),
        '@' | '4' => Some('a'),
        '$' | '5' => Some('s'),
        '3' => Some('e'),
        '7' => Some('t'),
        _ => None,
    }
}

/// The ways to read a name: as it is, in Latin letters, and with signs as letters too: before letters, or anywhere.
fn readings(name: &str) -> [String; 4] {
    let latin: Vec<_> = name.chars().map(|c| latin_letter(c).unwrap_or(c)).collect();
    let with_signs = |anywhere: bool| {
        let read = |(at, c): (usize, &char)| {
            letter_for_sign(*c)
                .filter(|_| anywhere || latin.get(at + 1).is_some_and(|next| next.is_alphabetic()))
                .unwrap_or(*c)
        };
        latin.iter().enumerate().map(read).collect()
    };
    [name.to_owned(), latin.iter().collect(), with_signs(false), with_signs(true)]
}

/// The likenesses of what no name may have.
#[derive(Default)]
pub struct NameFilter {
    as_words: HashSet<String>,
    anywhere: Vec<String>,
}

impl NameFilter {
    /// Each of `barred` is refused as a word or phrase; with a `*` before it, even inside a word.
    pub fn new<'a>(barred: impl IntoIterator<Item = &'a str>) -> NameFilter {
        let mut filter = NameFilter::default();
        for entry in barred.into_iter().chain(TITLES.split_whitespace()) {
            let forms = likenesses(&words(entry).concat().to_uppercase()).into_iter().filter(|form| !form.is_empty());
            if entry.trim_start().starts_with('*') {
                filter.anywhere.extend(forms)
            } else {
                filter.as_words.extend(forms)
            }
        }
        filter
    }

    /// Neighbouring words count as one too, so that spaces and dots hide nothing.
    fn bars(&self, name: &str) -> bool {
        let looks: Vec<_> = words(name).iter().map(|word| likenesses(word)).collect();
        [0, 1].into_iter().any(|form| {
            let parts: Vec<_> = looks.iter().map(|both| both[form].as_str()).collect();
            let whole = parts.concat();
            let mut runs = (0..parts.len()).flat_map(|last| (0..=last).map(move |first| first..=last));
            self.anywhere.iter().any(|barred| whole.contains(barred))
                || runs.any(|run| self.as_words.contains(&parts[run].concat()))
        })
    }

    pub fn read(&self, text: &str) -> Result<String> {
        let name: String = text.trim().nfc().take(limits::NAME_CHARS + 1).collect();
        if !name.contains(is_visible) || name.contains(is_unprintable) || overflows(&name) {
            return Err(Error::InvalidName);
        }
        if readings(&name).iter().any(|reading| self.bars(reading)) { Err(Error::NameNotAllowed) } else { Ok(name) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(name: &str) -> Result<String> {
        NameFilter::new(["Expert bot", "ass", "kill", "*馬鹿", ""]).read(name)
    }

    #[test]
    fn blank_and_overflowing_names_are_refused() {
        let blank = ["\u{3164}", "\u{2800}", "\u{115f}", "\u{ad}", "\u{fe0f}", "\u{ffa0} \u{e0041}", "\u{301}"];
        let piles =
            ["\u{301}".repeat(39), "\u{301}\u{200d}".repeat(4), "\u{e49}".repeat(6)].map(|marks| format!("a{marks}"));
        let wide = ["\u{fdfd}".to_owned(), "\u{fdfa}".repeat(5), "x".repeat(41)];
        for name in blank.into_iter().chain(piles.iter().chain(&wide).map(String::as_str)) {
            assert_eq!(read(name), Err(Error::InvalidName), "{name:?}");
        }
    }

    #[test]
    fn barred_words_are_seen_through_their_disguises() {
        let admins = "Admin|ADMIN|\u{410}dmin|\u{391}D\u{41c}IN|Ａｄｍｉｎ|𝐀𝐝𝐦𝐢𝐧|Adrnin|Adm1n|Ád\u{200b}mín|a.d.m.i.n|Admin7|TalonAdmin";
        for name in admins.split('|').chain([
            "ᴀᴅᴍɪɴ",
            "Adмin",
            "adm|n",
            "🅰🅳🅼🅸🅽",
            "🅐🅓🅜🅘🅝",
            "adm!n!",
            "@dmin",
            "$upport",
            "Sy5t3m",
            "ᴍᴏᴅᴇʀᴀᴛᴏʀ",
            "a$$",
            "expertbot",
            "Expert b0t",
            "Ехреrt-bot",
            "big ASS",
            "大馬鹿者",
        ]) {
            assert_eq!(read(name), Err(Error::NameNotAllowed), "{name}");
        }
    }

    #[test]
    fn real_names_are_welcome() {
        let latin = "Admir|badminton7|ʙᴀᴅᴍɪɴᴛᴏɴ|Vadim!|Вадим|Cassandra|Kili|Badminton|Chad Min|Expert|O'Brien|Nguyễn Thị Ngọc|Ørjan|Talon";
        let others =
            "Ἅιδης|ᾄδω|Артём|李小龍|김민준|مُحَمَّد|علی\u{200c}رضا|שִׁמְשׁוֹן|श्रीनिवास|ശ്രീജിത്\u{200d}|ปิ่นมุ้ง|བསྒྲུབས|ကျော်မျိုး";
        for name in [latin, others, "👩\u{200d}👩\u{200d}👧|❤\u{fe0f}|1\u{fe0f}\u{20e3}|🇭🇺"]
            .iter()
            .flat_map(|all| all.split('|'))
        {
            assert_eq!(read(name), Ok(name.nfc().collect()), "{name}");
        }
    }
}
