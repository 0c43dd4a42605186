//! Rewords serde's account of a wrong value, which names Rust's types, for someone who knows only JSON.

/// Completes a sentence that has named the field, such as "it takes a whole number, not the text "x"".
pub fn explain(error: &impl ToString) -> String {
    let text = error.to_string();
    // The field's name says where it is, better than a column does.
    let is_position = |rest: &str| rest.replace(" column ", "").bytes().all(|byte| byte.is_ascii_digit());
    let text = text.rsplit_once(" at line ").filter(|(_, rest)| is_position(rest)).map_or(&*text, |(start, _)| start);
    let (complaint, expected) = text.rsplit_once(", expected ").unwrap_or((text, ""));
    if let Some(given) = complaint.strip_prefix("invalid type: ") {
        return format!("it takes {}, not {}", what_is_taken(expected), what_was_given(given));
    }
    if let Some(number) = complaint.strip_prefix("invalid value: integer ") {
        return format!("{} is too {}", number.trim_matches('`'), if number.contains('-') { "small" } else { "large" });
    }
    let starts = |start| complaint.starts_with(start);
    match complaint {
        _ if starts("invalid value: ") || starts("invalid length ") => format!("it takes {}", what_is_taken(expected)),
        _ if starts("unknown variant ") => format!("it takes {expected}"),
        _ if starts("unknown field ") && expected.is_empty() => "there is no such field: this takes none".into(),
        _ if starts("unknown field ") => format!("there is no such field: use {expected}"),
        _ if starts("missing field ") => "it is required".into(),
        _ if starts("duplicate field ") => "it is given twice".into(),
        // These three come from query strings.
        "invalid digit found in string" => "it takes a whole number, in digits alone".into(),
        "number too large to fit in target type" => "the number is too large".into(),
        "provided string was not `true` or `false`" => "it takes true or false".into(),
        _ => text.into(),
    }
}

fn what_is_taken(expected: &str) -> &str {
    match expected {
        "u8" | "u16" | "u32" | "u64" | "usize" | "i8" | "i16" | "i32" | "i64" => "a whole number",
        "a boolean" => "true or false",
        "a string" | "a borrowed string" | "variant identifier" => "a text in quotes",
        // serde would also take one of an enum's names as the key of an object.
        "string or map" | "map with a single key" | "unit" => "one of its choices, as a text in quotes",
        "a sequence" => "a list",
        _ if expected == "a map" || expected.starts_with("struct ") => "an object",
        _ if expected.starts_with("enum ") => "a text in quotes",
        _ => expected,
    }
}

fn what_was_given(given: &str) -> String {
    match given.split_once(' ').unwrap_or((given, "")) {
        ("string", text) => format!("the text {text}"),
        ("sequence", _) => "a list".into(),
        ("map", _) => "an object".into(),
        ("unit", _) => "null".into(),
        // A number or a boolean, whose value stands in backticks.
        _ => given.split('`').nth(1).unwrap_or(given).into(),
    }
}

#[cfg(test)]
mod tests {
    use crate::NewGame;

    /// serde's wording is no contract, so this holds each case against the real library.
    #[test]
    fn each_kind_of_mistake_is_told_without_rust() {
        for (fields, expected) in [
            (r#""seats": "two""#, r#"it takes a whole number, not the text "two""#),
            (
                r#""seats": "a, expected b at line 1""#,
                r#"it takes a whole number, not the text "a, expected b at line 1""#,
            ),
            (r#""seats": 2.5"#, "it takes a whole number, not 2.5"),
            (r#""seats": -1"#, "-1 is too small"),
            (r#""best_of": 300"#, "300 is too large"),
            (r#""hints": 1"#, "it takes true or false, not 1"),
            (r#""bots": "novice""#, r#"it takes a list, not the text "novice""#),
            (r#""bots": [null]"#, "it takes a text in quotes, not null"),
            (r#""preset": {}"#, "it takes a text in quotes, not an object"),
            (r#""options": []"#, "it takes an object, not a list"),
            (r#""seats": 2"#, "it is required"),
            (r#""seats": 2, "seats": 2"#, "it is given twice"),
        ] {
            let error = serde_json::from_str::<NewGame>(&format!("{{{fields}}}")).err().unwrap();
            assert_eq!(super::explain(&error), expected);
        }
    }
}
