//! What a database setting means. It is understood or refused, never taken for a file name by mistake.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use percent_encoding::percent_decode_str;

use super::postgres::{Server, is_keyword_form};

const ADVICE: &str = "give a SQLite file, such as ./talon.db, or a postgres:// URL";

#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Arc<Server>),
}

/// The scheme, in lower case, and what follows its colon. One letter is a drive of Windows.
fn split_scheme(text: &str) -> Option<(String, &str)> {
    let is_scheme =
        |word: &str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'+');
    text.split_once(':')
        .filter(|(scheme, _)| is_scheme(scheme))
        .map(|(scheme, rest)| (scheme.to_ascii_lowercase(), rest))
}

/// The first release made a file of whatever it did not understand, and that file may hold games.
fn as_first_release_read(text: &str) -> Option<&Path> {
    let name = match text.split_once("://") {
        Some((scheme, name)) => scheme.eq_ignore_ascii_case("sqlite").then_some(name)?,
        None => text,
    };
    Some(Path::new(name)).filter(|path| path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0))
}

fn file(name: &str) -> Result<Location> {
    ensure!(!matches!(name, "" | ":memory:"), "games must be stored: {ADVICE}");
    Ok(Location::Sqlite(std::path::absolute(name)?))
}

fn sqlite_url(rest: &str, is_encoded: bool) -> Result<Location> {
    let (name, query) = rest.split_once('?').unwrap_or((rest, ""));
    let is_usual = |pair| matches!(pair, "" | "mode=rwc" | "mode=rw" | "cache=private" | "cache=shared");
    ensure!(
        query.split('&').all(is_usual),
        "a SQLite URL takes no parameter but mode=rwc: Talon makes its own settings"
    );
    let name = name.strip_prefix("//").unwrap_or(name);
    if is_encoded { file(&percent_decode_str(name).decode_utf8()?) } else { file(name) }
}

fn understand(text: &str) -> Result<Location> {
    // No message repeats the text, which may hold a password.
    let text = text.trim();
    let text = text.strip_prefix("jdbc:").unwrap_or(text);
    let scheme = split_scheme(text);
    let engine = scheme.as_ref().map(|(scheme, rest)| (scheme.split('+').next().unwrap_or_default(), *rest));
    let postgres = |text: &str| Ok(Location::Postgres(Server::parse(text)?.into()));
    match engine {
        Some(("postgres" | "postgresql", rest)) if rest.starts_with("//") => postgres(&format!("postgres:{rest}")),
        _ if is_keyword_form(text) => postgres(text),
        _ if text.starts_with(['$', '%']) || text.contains("${") || text.contains("{{") => {
            bail!("the database setting holds a variable that nothing has filled in: {ADVICE}")
        }
        Some(("sqlite" | "sqlite3", rest)) => sqlite_url(rest, false),
        Some(("file", rest)) => sqlite_url(rest, true),
        Some((scheme, rest)) if rest.starts_with("//") => bail!("{scheme}:// is not supported: {ADVICE}"),
        _ if Path::new(text).is_absolute() || text.starts_with('.') || text == ":memory:" => file(text),
        _ if text.contains(['=', ':', ';', '@', '?', '"', '\'', '<']) || text.starts_with('~') => {
            bail!("the database setting is not understood: {ADVICE}")
        }
        _ => file(text),
    }
}

impl Location {
    pub fn parse(text: &str) -> Result<Location> {
        let Some(existing) = as_first_release_read(text).map(std::path::absolute).transpose()? else {
            return understand(text);
        };
        if !matches!(understand(text), Ok(Location::Sqlite(meant)) if meant == existing) {
            tracing::warn!(
                "a SQLite file is named exactly like the database setting, and is used: rename it if it is a mistake"
            );
        }
        Ok(Location::Sqlite(existing))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_usual_form_names_the_file_that_it_seems_to() {
        for (text, name) in [
            ("t.db", "t.db"),
            (" t.db\n", "t.db"),
            ("sqlite:t.db", "t.db"),
            ("SQLite://t.db?mode=rwc", "t.db"),
            ("sqlite:///data/t.db", "/data/t.db"),
            ("sqlite+aiosqlite:///data/t.db", "/data/t.db"),
            ("file:my%20t.db?cache=shared", "my t.db"),
            ("/data/env=live/t.db", "/data/env=live/t.db"),
            ("./a:b.db", "a:b.db"),
        ] {
            let is_right = matches!(Location::parse(text), Ok(Location::Sqlite(path)) if path == std::path::absolute(name).unwrap());
            assert!(is_right, "{text}");
        }
    }

    #[test]
    fn anything_else_is_refused_without_being_repeated() {
        for text in [
            "${{Postgres.DATABASE_URL}}",
            "$DATABASE_URL",
            "%DATABASE_URL%",
            "/data/${NAME}.db",
            "'postgres://u:hunter2@h/d'",
            "DATABASE_URL=postgres://u:hunter2@h/d",
            "psql postgres://u:hunter2@h/d",
            "postgres:/u:hunter2@h/d",
            "u:hunter2@h/d",
            "db.example.com:5432/talon",
            "Server=h;Password=hunter2",
            "Host=h;Password=hunter2",
            "host=h pasword=hunter2",
            "mysql://u:hunter2@h/d",
            "sqlite::memory:",
            "file:t.db?mode=memory",
            "sqlite://",
            "~/t.db",
        ] {
            assert!(Location::parse(text).is_err_and(|why| !format!("{why:#}").contains("hunter2")), "{text}");
        }
    }
}
