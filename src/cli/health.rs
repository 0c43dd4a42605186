//! `talon health`.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;

#[derive(Args)]
pub struct Health {
    #[command(flatten)]
    address: super::address::Address,
}

impl Health {
    pub fn run(self) -> Result<()> {
        let address = self.address.get().replace("0.0.0.0:", "127.0.0.1:").replace("[::]:", "[::1]:");
        let mut socket = TcpStream::connect(&address).with_context(|| format!("nothing answers at {address}"))?;
        socket.set_read_timeout(Some(Duration::from_secs(5)))?;
        socket.write_all(b"GET /readyz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
        let mut status = String::new();
        BufReader::new(socket).read_line(&mut status)?;
        ensure!(status.starts_with("HTTP/1.1 200"), "not ready: {}", status.trim());
        Ok(())
    }
}
