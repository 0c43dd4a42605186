use strum::IntoEnumIterator;

use super::*;
use crate::{
    error::{Denial, Error, Outage},
    games::Refusal,
    json::Flaw,
};

fn every<T: IntoEnumIterator + Into<Problem>>() -> Vec<Problem> {
    T::iter().map(Into::into).collect()
}

fn every_problem() -> Vec<Problem> {
    let in_a_range = Refusal::OutOfRange { field: "/seats".into(), value: 9, min: 2, max: 8 }.into();
    let kinds = [every::<Fault>(), every::<Flaw>(), every::<Error>(), every::<Denial>(), every::<Outage>()];
    [kinds.concat(), every::<Refusal>(), vec![in_a_range]].concat()
}

#[test]
fn every_problem_has_a_message_in_every_language() {
    for (problem, language) in every_problem().iter().flat_map(|it| Language::all().iter().map(move |at| (it, at))) {
        let said = language.try_say(problem.message, Some(&problem.args(language)));
        assert!(said.is_some(), "{} lacks {}, or gives it an unknown variable", language.tag, problem.message);
        assert_eq!(problem.respond(language).status(), problem.status);
    }
}

#[test]
fn every_code_is_in_the_manual() {
    let manual = include_str!("../../../docs/apps.md");
    every_problem().iter().for_each(|problem| assert!(manual.contains(&format!("`{}`", problem.code)), "{problem:?}"));
}
