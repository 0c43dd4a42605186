//! Where the server listens.

use std::env;

use clap::Args;

#[derive(Args)]
pub struct Address {
    /// The server's address and port [default: 0.0.0.0:$PORT if that is set, else 127.0.0.1:8080]
    #[arg(long, env = "TALON_LISTEN")]
    listen: Option<String>,
}

impl Address {
    /// A platform that sets `PORT` reaches the process from outside its container.
    pub fn get(&self) -> String {
        let platforms =
            || env::var("PORT").ok().filter(|port| !port.is_empty()).map(|port| format!("0.0.0.0:{}", port.trim()));
        self.listen.clone().or_else(platforms).unwrap_or("127.0.0.1:8080".to_owned())
    }
}
