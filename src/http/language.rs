//! Which language a request is answered in.

use actix_web::http::header::ACCEPT_LANGUAGE;
use actix_web::{HttpMessage, HttpRequest};
use talon_engine::words::Language;

use crate::common::words::{find_language, languages};

/// The language that the player has chosen, once their token has been checked. Browsers always send `Accept-Language`, so
/// that comes second.
pub fn language_of(request: &HttpRequest) -> &'static Language {
    let lines = request.headers().get_all(ACCEPT_LANGUAGE).filter_map(|line| line.to_str().ok());
    let asked = || best(lines.flat_map(|line| line.split(',')));
    request.extensions().get().copied().or_else(asked).unwrap_or(&languages()[0])
}

/// The first of those with the highest weight.
fn best<'a>(ranges: impl Iterator<Item = &'a str>) -> Option<&'static Language> {
    let weighed = ranges.filter_map(|range| {
        let (tag, weight) = range.split_once(';').unwrap_or((range, "q=1"));
        let weight: f32 = weight.trim().strip_prefix(['q', 'Q'])?.strip_prefix('=')?.parse().ok()?;
        find_language(tag.trim()).filter(|_| weight > 0.0).map(|language| (weight, language))
    });
    weighed.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, language)| language)
}

#[cfg(test)]
mod tests {
    use super::*;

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
            assert_eq!(best(header.split(',')).map(|language| language.tag), chosen, "{header}");
        }
    }
}
