//! The server's own messages, in `locales/`, together with the engine's.

use std::sync::LazyLock;

use talon_engine::translations;
use talon_engine::words::Language;

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    Language::all().iter().map(|engine| Language::new(engine.tag, &[translations!("locales")])).collect()
});

/// English comes first.
pub fn languages() -> &'static [Language] {
    &LANGUAGES
}

/// By its tag, with or without a region: `hu`, `es-AR`, `hu_HU`.
pub fn find_language(tag: &str) -> Option<&'static Language> {
    LANGUAGES.iter().find(|language| language.answers_to(tag))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use fluent_syntax::ast::Entry;
    use talon_engine::games::{Kind, with_rules};
    use talon_engine::message::Translations;
    use talon_engine::rules::Rules;

    use super::*;

    fn ids(source: &str) -> BTreeSet<String> {
        let mut ids = BTreeSet::new();
        for entry in fluent_syntax::parser::parse(source).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            ids.extend(message.value.as_ref().map(|_| message.id.name.to_owned()));
            ids.extend(message.attributes.iter().map(|it| format!("{}.{}", message.id.name, it.id.name)));
        }
        ids
    }

    #[test]
    fn every_language_has_the_same_messages() {
        let of_games = Kind::ALL.iter().map(|kind| with_rules!(*kind, R => R::WORDS));
        for files in of_games.chain([translations!("locales") as Translations, translations!("../../engine/src/words")])
        {
            for (tag, source) in files {
                assert_eq!(ids(source).symmetric_difference(&ids(files[0].1)).collect::<Vec<_>>(), [""; 0], "{tag}");
            }
        }
    }
}
