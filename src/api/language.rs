//! The languages of `src/locales`, and which of them a request is answered in.

use std::sync::LazyLock;

use actix_web::{HttpMessage, HttpRequest, http::header::ACCEPT_LANGUAGE};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{bots::Level, cards::AnyCard, table::BotNames};

const DEFAULT: &str = "en";
/// Each language's tag and messages.
const FILES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/locales.rs"));

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| FILES.iter().map(Language::load).collect());

pub struct Language {
    pub tag: &'static str,
    pub bots: BotNames,
    messages: FluentBundle<FluentResource>,
}

impl Language {
    fn load(&(tag, source): &(&'static str, &str)) -> Language {
        let mut messages = FluentBundle::new_concurrent(vec![tag.parse().expect("a file is named by its language")]);
        // The marks that isolate a variable's direction would show in terminals and older text views.
        messages.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned()).expect("a message file is well formed");
        messages.add_resource(resource).expect("no message stands twice");
        let language = Language { tag, bots: BotNames::default(), messages };
        Language { bots: Level::ALL.map(|level| language.say(&format!("bot.{}", level.name()), None)), ..language }
    }

    pub fn fallback() -> &'static Language {
        Language::find(DEFAULT).expect("the default language has a file")
    }

    /// By its tag, or by one with a region: `hu`, `es-AR`, `hu_HU`.
    pub fn find(tag: &str) -> Option<&'static Language> {
        let exactly = |tag: &str| LANGUAGES.iter().find(|language| language.tag.eq_ignore_ascii_case(tag));
        exactly(tag).or_else(|| exactly(tag.split(['-', '_']).next()?))
    }

    /// By `Accept-Language`, or else the language of the player whose token has been checked.
    pub fn of(request: &HttpRequest) -> &'static Language {
        let lines = request.headers().get_all(ACCEPT_LANGUAGE).filter_map(|line| line.to_str().ok());
        let asked = Language::best(lines.flat_map(|line| line.split(',')));
        asked.or_else(|| request.extensions().get().copied()).unwrap_or_else(Language::fallback)
    }

    /// The first of those with the highest weight.
    fn best<'a>(wishes: impl Iterator<Item = &'a str>) -> Option<&'static Language> {
        let weighed = wishes.filter_map(|wish| {
            let (tag, weight) = wish.split_once(';').unwrap_or((wish, "q=1"));
            let weight: f32 = weight.trim().strip_prefix(['q', 'Q'])?.strip_prefix('=')?.parse().ok()?;
            Language::find(tag.trim()).filter(|_| weight > 0.0).map(|language| (weight, language))
        });
        weighed.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, language)| language)
    }

    /// `id` is `message` or `message.attribute`. `None` if it is missing, or names a variable that `args` lacks.
    pub fn try_say(&self, id: &str, args: Option<&FluentArgs>) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self.messages.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.messages.get_message(id)?.value()?,
        };
        let mut errors = Vec::new();
        let text = self.messages.format_pattern(pattern, args, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    pub fn say(&self, id: &str, args: Option<&FluentArgs>) -> String {
        self.try_say(id, args).unwrap_or_else(|| id.to_owned())
    }

    pub fn card(&self, card: AnyCard) -> String {
        let Some((rank, suit)) = card.name().split_once('-') else { return self.say("card_joker", None) };
        let args = [("rank", FluentValue::try_number(rank)), ("suit", suit.into())].into_iter().collect();
        self.say(if matches!(card, AnyCard::Hungarian(_)) { "card_hungarian" } else { "card_latin" }, Some(&args))
    }

    pub fn all() -> &'static [Language] {
        &LANGUAGES
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use fluent_syntax::ast::Entry;

    use super::*;
    use crate::games::{Kind, Rules, with_rules};

    fn ids(source: &str) -> BTreeSet<String> {
        let mut ids = BTreeSet::new();
        for entry in FluentResource::try_new(source.to_owned()).unwrap().entries() {
            let Entry::Message(message) = entry else { continue };
            ids.extend(message.value.as_ref().map(|_| message.id.name.to_owned()));
            ids.extend(message.attributes.iter().map(|it| format!("{}.{}", message.id.name, it.id.name)));
        }
        ids
    }

    #[test]
    fn every_language_has_the_same_messages() {
        let english = ids(FILES.iter().find(|(tag, _)| *tag == DEFAULT).unwrap().1);
        for (tag, source) in FILES {
            assert_eq!(ids(source).symmetric_difference(&english).collect::<Vec<_>>(), [""; 0], "{tag}");
        }
    }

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
    fn the_known_language_with_the_highest_weight_is_chosen() {
        for (header, chosen) in [
            ("hu", Some("hu")),
            ("ES-419", Some("es")),
            ("hu_HU", Some("hu")),
            ("de-DE, de;q=0.9, es;q=0.8, en;q=0.7", Some("es")),
            ("en;q=0.2, hu ; Q=0.9", Some("hu")),
            ("es, hu", Some("es")),
            ("hu;q=0, fr, *", None),
            (";;,q=,hu;q=x", None),
        ] {
            assert_eq!(Language::best(header.split(',')).map(|language| language.tag), chosen, "{header}");
        }
    }
}
