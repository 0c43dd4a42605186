//! Keeping users' text from acting on a terminal or a log.

/// Characters that command a terminal, break a line or reorder the text around them.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, "\u{fffd}")
}
