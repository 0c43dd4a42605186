//! JSON objects as people's tools save and send them. Each error completes a sentence such as "The body …".

use std::borrow::Cow;

use serde::de::DeserializeOwned;

use crate::limits::JSON_DEPTH;

/// UTF-8, with or without a byte-order mark, or the marked UTF-16 that Windows PowerShell writes.
pub fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, &'static str> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).ok().map(Cow::Owned)
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).ok().map(Cow::Borrowed),
    }
    .ok_or("is not UTF-8 text")
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    // serde would take an array for a struct's fields in order.
    if !text.trim_ascii_start().starts_with('{') {
        return Err("must be a JSON object, starting with `{` at line 1".to_owned());
    }
    if depth(text) > JSON_DEPTH {
        return Err(format!("is nested more than {JSON_DEPTH} deep"));
    }
    // Tracking the path is slow, so it is done only to explain a failure.
    serde_json::from_str(text).map_err(|error| {
        match serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(text)) {
            _ if !error.is_data() => format!("is not JSON: {error}"),
            Err(located) if located.path().iter().next().is_some() => {
                format!("is wrong at `{}`: {error}", located.path())
            }
            _ => format!("is wrong: {error}"),
        }
    })
}

fn depth(text: &str) -> usize {
    let (mut depth, mut deepest, mut in_string, mut bytes) = (0usize, 0, false, text.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}
