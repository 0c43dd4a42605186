//! JSON objects as people's tools save and send them.

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde_json::Number;
use serde_path_to_error::{Path, Segment};
use talon_engine::refusal::pointer_step;
use talon_engine::wrong_input;

use crate::common::limits::JSON_DEPTH;

/// The text of each error completes a sentence such as "The file …".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum JsonError {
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

/// UTF-8, or the marked UTF-16 that Windows PowerShell writes.
pub fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, JsonError> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        (.., true) => Err(JsonError::NotText),
    }
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, JsonError> {
    // serde would take an array for a struct's fields in order.
    if !text.trim_ascii_start().starts_with('{') {
        return Err(JsonError::NotAnObject);
    }
    let text = &*with_plain_integers(text)?;
    // Tracking the path is slow, so it is done only to explain a failure.
    serde_json::from_str(text).map_err(|error| {
        match serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(text)) {
            Err(located) if error.is_data() => wrong_field(located.path(), &error),
            _ => JsonError::NotJson { why: error.to_string() },
        }
    })
}

fn wrong_field(path: &Path, error: &serde_json::Error) -> JsonError {
    let text = error.to_string();
    let mut steps: Vec<_> = path.iter().map(|step| (matches!(step, Segment::Seq { .. }), step.to_string())).collect();
    // The path of a field that is absent or repeated is that of its object.
    let named =
        ["missing field `", "duplicate field `"].iter().find_map(|start| text.strip_prefix(start)?.split('`').next());
    steps.extend(named.map(|name| (false, name.to_owned())));
    let (mut path, mut pointer) = (String::new(), String::new());
    for (is_index, step) in steps {
        path += &if is_index || path.is_empty() { step.clone() } else { format!(".{step}") };
        pointer += &format!("/{}", if is_index { step.replace(['[', ']'], "") } else { pointer_step(&step) });
    }
    JsonError::WrongField { path, pointer, why: wrong_input::explain(error) }
}

/// Godot and others write every number as a float, and by JSON Schema `3.0` is an integer. This is also the one pass
/// over the text that can bound its depth.
fn with_plain_integers(text: &str) -> Result<Cow<'_, str>, JsonError> {
    /// Every integer up to this is exact as a float.
    const EXACT: f64 = (1u64 << 53) as f64;
    let (bytes, mut plain) = (text.as_bytes(), String::new());
    let mut at = 0;
    let mut copied = 0;
    let mut depth = 0usize;
    let mut in_string = false;
    while let Some(byte) = bytes.get(at) {
        let start = at;
        at += 1;
        match byte {
            b'\\' => at += 1,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'{' | b'[' if depth == JSON_DEPTH => return Err(JsonError::TooDeep),
            b'{' | b'[' => depth += 1,
            b'}' | b']' => depth = depth.saturating_sub(1),
            b'-' | b'0'..=b'9' => {
                at += bytes[at..].iter().take_while(|byte| byte.is_ascii_digit() || b".eE+-".contains(byte)).count();
                let float = serde_json::from_str::<Number>(&text[start..at]).ok().filter(Number::is_f64);
                if let Some(whole) =
                    float.and_then(|it| it.as_f64()).filter(|it| it.fract() == 0.0 && it.abs() <= EXACT)
                {
                    // Padded, so that an error's column still fits what was sent.
                    plain += &format!("{}{:<2$}", &text[copied..start], whole as i64, at - start);
                    copied = at;
                }
            }
            _ => {}
        }
    }
    Ok(if copied == 0 { text.into() } else { (plain + &text[copied..]).into() })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn whole_floats_become_integers_and_all_else_stays() {
        let text = r#"{"a": [3.0, -0.0, 1e2, 2.50E1, 2.5, 7, 1e300], "3.0": "4.0 \" 5.0", "é": true}"#;
        let expected = json!({"a": [3, 0, 100, 25, 2.5, 7, 1e300], "3.0": "4.0 \" 5.0", "é": true});
        assert_eq!(read::<Value>(text).unwrap(), expected);
        for wrong in ["3.", "03.0", "3.0.0", "-", "1e", "\\é1.0"] {
            assert!(read::<Value>(&format!("{{\"a\": {wrong}}}")).is_err(), "{wrong}");
        }
    }
}
