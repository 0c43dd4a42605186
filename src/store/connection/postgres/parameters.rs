//! A connection string, as a URL or as `key=value` pairs, read as libpq reads it.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tokio_postgres::Config;
use tokio_postgres::config::SslMode;

use super::tls::Check;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// For `connect_timeout=0`, which to libpq means for ever.
const LONGEST_CONNECT: Duration = Duration::from_secs(600);
const DEAD_PEER_TIMEOUT: Duration = Duration::from_secs(10);

/// What hosts add to their URLs for other drivers and pools. None of it changes where or how safely one connects.
const IGNORED: &[&str] =
    &["supa", "connection_limit", "pool_timeout", "pool_mode", "statement_cache_size", "uselibpqcompat"];
const VARIABLES: &[(&str, &str)] = &[
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("connect_timeout", "PGCONNECT_TIMEOUT"),
    ("channel_binding", "PGCHANNELBINDING"),
];

pub struct Parameters {
    pub config: Config,
    pub check: Check,
    /// For all of the hosts together.
    pub connect_timeout: Duration,
    /// The string says that it leads through a pooler.
    pub says_pooled: bool,
}

type Pairs = Vec<(String, String)>;

pub fn is_keyword_form(text: &str) -> bool {
    let first = text.split_once('=').map(|(key, _)| key.trim_end());
    matches!(first, Some("host" | "hostaddr" | "port" | "dbname" | "user" | "password" | "sslmode" | "connect_timeout"))
}

/// A value may stand in single quotes, and a backslash escapes the next character.
fn keyword_pairs(mut rest: &str) -> Result<Pairs> {
    let mut pairs = Vec::new();
    while !rest.trim().is_empty() {
        let (key, after) = rest.split_once('=').context("a connection string needs key=value pairs")?;
        let (mut value, mut chars) = (String::new(), after.trim_start().chars());
        let is_quoted = chars.as_str().starts_with('\'') && chars.next().is_some();
        loop {
            match chars.next() {
                Some('\\') => value.extend(chars.next()),
                Some('\'') if is_quoted => break,
                Some(c) if is_quoted || !c.is_whitespace() => value.push(c),
                _ if is_quoted => bail!("a quotation in the connection string does not end"),
                _ => break,
            }
        }
        ensure!(!key.trim().contains(' '), "a value with a space in it needs single quotes");
        pairs.push((key.trim().to_owned(), value));
        rest = chars.as_str();
    }
    Ok(pairs)
}

fn url_pairs(query: &str) -> Pairs {
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let pairs = query.split('&').filter(|pair| !pair.is_empty()).map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    pairs.map(|(key, value)| (decoded(key), decoded(value))).collect()
}

/// Anyone can get a certificate that the system's roots have signed, so with those the host's name is always checked.
fn security(mode: Option<&str>, roots: Option<String>) -> Result<(SslMode, Check)> {
    let is_system = roots.as_deref() == Some("system");
    let file = roots.filter(|_| !is_system);
    Ok(match mode {
        Some("verify-full") => (SslMode::Require, Check::Trusted { file, checks_name: true }),
        None | Some("require" | "verify-ca") if is_system => {
            (SslMode::Require, Check::Trusted { file, checks_name: true })
        }
        _ if is_system => bail!("sslrootcert=system needs sslmode=verify-full"),
        Some("verify-ca") => (SslMode::Require, Check::Trusted { checks_name: file.is_none(), file }),
        Some("require") if file.is_some() => (SslMode::Require, Check::Trusted { file, checks_name: false }),
        Some("require" | "no-verify") => (SslMode::Require, Check::KeyOnly),
        None | Some("prefer" | "allow") => (SslMode::Prefer, Check::KeyOnly),
        Some("disable") => (SslMode::Disable, Check::KeyOnly),
        Some(_) => bail!("sslmode must be disable, prefer, require, verify-ca or verify-full"),
    })
}

impl Parameters {
    /// `variable` looks one up in the environment, which fills in what the string leaves out.
    pub fn read(text: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Parameters> {
        let (base, mut pairs) = match text.split_once('?') {
            _ if is_keyword_form(text) => ("postgres://", keyword_pairs(text)?),
            Some((base, query)) => (base, url_pairs(query)),
            None => (text, Vec::new()),
        };
        for (key, value) in &mut pairs {
            if key == "ssl" && value == "true" {
                (*key, *value) = ("sslmode".to_owned(), "require".to_owned());
            }
        }
        // Of two values for one key, the later counts.
        pairs.splice(..0, VARIABLES.iter().filter_map(|(key, name)| Some(((*key).to_owned(), variable(name)?))));
        let mut take = |name: &str| pairs.extract_if(.., |(key, _)| key == name).last().map(|(_, value)| value);
        let (mode, check) = security(take("sslmode").as_deref(), take("sslrootcert"))?;
        let says_pooled = take("pgbouncer").is_some_and(|value| value == "true");
        let for_each_host = match take("connect_timeout").map(|seconds| seconds.trim().parse::<i32>()) {
            None => CONNECT_TIMEOUT,
            Some(Ok(..=0)) => LONGEST_CONNECT,
            Some(seconds) => Duration::from_secs(seconds.context("connect_timeout is a number of seconds")? as u64),
        };
        ensure!(
            take("schema").is_none_or(|schema| schema == "public"),
            "to choose a schema, set the role's search_path"
        );
        ensure!(take("gssencmode").is_none_or(|mode| mode != "require"), "GSSAPI encryption is not supported");

        let mut url = format!("{base}?");
        for (key, values) in pairs.iter().filter(|(key, _)| !IGNORED.contains(&key.as_str())) {
            let values = if key == "host" { values.split(',').collect() } else { vec![values.as_str()] };
            values.iter().for_each(|value| url += &format!("{key}={}&", utf8_percent_encode(value, NON_ALPHANUMERIC)));
        }
        let mut config: Config = url.parse().context("the PostgreSQL connection string is not valid")?;
        if let (None, Some(password)) = (config.get_password(), variable("PGPASSWORD")) {
            config.password(password);
        }
        if config.get_application_name().is_none() {
            config.application_name("talon");
        }
        config.ssl_mode(mode).connect_timeout(for_each_host);
        config.tcp_user_timeout(DEAD_PEER_TIMEOUT).keepalives_idle(DEAD_PEER_TIMEOUT);
        let connect_timeout = for_each_host * config.get_hosts().len().max(1) as u32;
        Ok(Parameters { config, check, connect_timeout, says_pooled })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, variables: &[(&str, &str)]) -> Result<Parameters> {
        Parameters::read(text, |name| {
            variables.iter().find(|(key, _)| *key == name).map(|(_, value)| (*value).to_owned())
        })
    }

    #[test]
    fn both_forms_mean_the_same() {
        let url = read("postgres://me:it%27s%20a+%26@db:6543/cards?sslmode=require&connect_timeout=20", &[]).unwrap();
        let pairs = read(
            r"host=db port = 6543 user=me password='it\'s a+&' dbname=cards sslmode=require connect_timeout=20",
            &[],
        );
        assert_eq!(pairs.unwrap().config, url.config);
        assert_eq!((url.config.get_password(), url.connect_timeout.as_secs()), (Some(&b"it's a+&"[..]), 20));
    }

    #[test]
    fn the_urls_that_hosts_print_are_taken() {
        let supabase =
            read("postgres://u.ref:p@pooler:6543/postgres?sslmode=require&pgbouncer=true&supa=base-pooler.x", &[]);
        assert!(supabase.unwrap().says_pooled);
        read("postgres://u:p@ep-pooler/db?sslmode=require&channel_binding=require&options=endpoint%3Dep", &[]).unwrap();
        assert!(read("postgres://u@h/db?sslcert=client.pem", &[]).is_err());
    }

    #[test]
    fn the_environment_fills_in_only_what_the_string_leaves_out() {
        let variables = [("PGPASSWORD", "secret"), ("PGSSLMODE", "verify-full"), ("PGCONNECT_TIMEOUT", "9")];
        let filled = read("postgres://u@h/db", &variables).unwrap();
        assert_eq!((filled.config.get_password(), filled.connect_timeout.as_secs()), (Some(&b"secret"[..]), 9));
        assert_eq!(filled.check, Check::Trusted { file: None, checks_name: true });
        let own = read("postgres://u:own@h/db?sslmode=disable", &variables).unwrap();
        assert_eq!((own.config.get_password(), own.config.get_ssl_mode()), (Some(&b"own"[..]), SslMode::Disable));
    }

    #[test]
    fn the_systems_roots_mean_full_verification() {
        let system = read("postgres://u@h/db?sslrootcert=system", &[]).unwrap();
        assert_eq!(
            (system.config.get_ssl_mode(), system.check),
            (SslMode::Require, Check::Trusted { file: None, checks_name: true })
        );
        assert!(read("postgres://u@h/db?sslrootcert=system&sslmode=prefer", &[]).is_err());
    }
}
