//! JSON objects as people's tools save and send them.

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde_path_to_error::{Path, Segment};

use crate::{games::pointer_step, limits::JSON_DEPTH};

/// Each completes a sentence such as "The file …".
#[derive(Clone, Debug, thiserror::Error)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Flaw {
    #[error("is not UTF-8 text")]
    NotText,
    #[error("must be a JSON object, starting with `{{` at line 1")]
    NotAnObject,
    #[error("is nested more than {JSON_DEPTH} deep")]
    TooDeep,
    #[error("is not JSON: {why}")]
    NotJson { why: String },
    #[error("is wrong at `{path}`: {why}")]
    WrongField { path: String, pointer: String, why: String },
}

/// UTF-8, with or without a byte-order mark, or the marked UTF-16 that Windows PowerShell writes.
pub fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, Flaw> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).ok().map(Cow::Owned)
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).ok().map(Cow::Borrowed),
    }
    .ok_or(Flaw::NotText)
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Flaw> {
    // serde would take an array for a struct's fields in order.
    if !text.trim_ascii_start().starts_with('{') {
        return Err(Flaw::NotAnObject);
    }
    if depth(text) > JSON_DEPTH {
        return Err(Flaw::TooDeep);
    }
    // Tracking the path is slow, so it is done only to explain a failure.
    serde_json::from_str(text).map_err(|error| {
        match serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(text)) {
            Err(located) if error.is_data() => wrong_field(located.path(), error.to_string()),
            _ => Flaw::NotJson { why: error.to_string() },
        }
    })
}

fn wrong_field(path: &Path, why: String) -> Flaw {
    let mut steps: Vec<_> = path.iter().map(|step| (matches!(step, Segment::Seq { .. }), step.to_string())).collect();
    // The path of a field that is absent or repeated is that of its object.
    let named =
        ["missing field `", "duplicate field `"].iter().find_map(|start| why.strip_prefix(start)?.split('`').next());
    steps.extend(named.map(|name| (false, name.to_owned())));
    let (mut path, mut pointer) = (String::new(), String::new());
    for (is_index, step) in steps {
        path += &if is_index || path.is_empty() { step.clone() } else { format!(".{step}") };
        pointer += &format!("/{}", if is_index { step.replace(['[', ']'], "") } else { pointer_step(&step) });
    }
    Flaw::WrongField { path, pointer, why }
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
