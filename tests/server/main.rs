//! Tests against the real binary, over real sockets. With `TALON_TEST_POSTGRES` set to a server's URL they run on
//! PostgreSQL, and `--include-ignored` adds those that need it.

mod accounts;
mod blocks;
mod bots;
mod challenges;
mod clocks;
mod coach;
mod commands;
mod contract;
mod events;
mod fairness;
mod faults;
mod history;
mod hosted;
mod http;
mod identity;
mod instances;
mod languages;
mod limits;
mod lobby;
mod matchmaking;
mod moderation;
mod operating;
mod play;
mod profiles;
mod push;
mod retention;
mod retries;
mod rules;
mod stored_data;
mod support;
mod transcripts;
mod updates;
mod watching;
mod webhooks;
