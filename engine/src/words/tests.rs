use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use super::*;
use crate::games::conformance::Inspect;

#[test]
fn the_cards_of_a_pack_have_names_of_their_own_in_every_language() {
    for (language, kind) in Language::all().iter().flat_map(|it| Kind::ALL.iter().map(move |kind| (it, *kind))) {
        with_rules!(kind, R => for (pack, cards) in R::packs() {
            let names: BTreeSet<_> = cards.iter().map(|card| language.card((*card).into())).collect();
            assert_eq!(names.len(), cards.len(), "{pack} in {}", language.tag);
        });
    }
}

#[test]
fn every_refusal_has_words_in_every_language_and_its_code_is_in_the_manual() {
    let manual = include_str!("../../../docs/errors.md");
    let in_a_range = Refusal::OutOfRange { field: "/seats".into(), value: 9, min: 2, max: 8 };
    let of_games = Kind::ALL.iter().flat_map(|kind| with_rules!(*kind, R => R::every_refusal()));
    for message in Refusal::iter().chain([in_a_range]).chain(of_games).map(|refusal| refusal.message()) {
        for language in Language::all() {
            assert!(language.try_word(&message).is_some(), "{} lacks {}", language.tag, message.id);
        }
        assert!(manual.contains(&format!("`{}`", message.code())), "{}", message.id);
    }
}
