use strum::IntoEnumIterator;

use super::*;
use crate::common::error::{AuthError, Outage, RequestError};
use crate::common::json::JsonError;
use crate::common::words::languages;

fn every<T: IntoEnumIterator + Into<Problem>>() -> Vec<Problem> {
    T::iter().map(Into::into).collect()
}

fn every_problem() -> Vec<Problem> {
    [every::<RequestError>(), every::<JsonError>(), every::<Error>(), every::<AuthError>(), every::<Outage>()].concat()
}

#[test]
fn every_problem_has_a_message_in_every_language() {
    for (problem, language) in every_problem().iter().flat_map(|it| languages().iter().map(move |at| (it, at))) {
        let said = language.try_word(&problem.message);
        assert!(said.is_some(), "{} lacks {}, or gives it an unknown variable", language.tag, problem.message.id);
        assert_eq!(problem.respond(language).status(), problem.status);
    }
}

#[test]
fn every_code_is_in_the_manual() {
    let manual = include_str!("../../../docs/errors.md");
    every_problem().iter().for_each(|problem| assert!(manual.contains(&format!("`{}`", problem.code)), "{problem:?}"));
}
