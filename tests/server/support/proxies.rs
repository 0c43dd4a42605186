//! What stands between a server and its database, or its clients.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::{fs, thread};

use tempfile::TempDir;

use super::{eventually, free_port};

/// A real PgBouncer or nginx, on loopback.
pub struct Proxy {
    pub address: String,
    process: Child,
    _folder: TempDir,
}

impl Proxy {
    pub fn transaction_pooler(postgres: &str) -> Proxy {
        let (host, port) = postgres.split_once(':').unwrap();
        // It refuses to run as root.
        let user = if Command::new("id").arg("-u").output().unwrap().stdout == b"0\n" { "user = nobody" } else { "" };
        let settings = format!(
            "[databases]\n* = host={host} port={port} user=postgres\n[pgbouncer]\n{user}\nlisten_addr = 127.0.0.1\n\
             listen_port = PORT\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\ndefault_pool_size = 3\n"
        );
        Proxy::run(&["pgbouncer", "settings"], &settings)
    }

    pub fn nginx(location: &str) -> Proxy {
        let folders =
            ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|it| format!("{it}_temp_path .;")).concat();
        let settings = format!(
            "daemon off; master_process off; pid pid; events {{}}
             http {{ access_log off; {folders} server {{ listen 127.0.0.1:PORT; {location} }} }}"
        );
        Proxy::run(&["nginx", "-e", "stderr", "-p", ".", "-c", "settings"], &settings)
    }

    fn run(command: &[&str], settings: &str) -> Proxy {
        let (folder, port) = (TempDir::new().unwrap(), free_port());
        fs::write(folder.path().join("settings"), settings.replace("PORT", &port.to_string())).unwrap();
        let process = Command::new(command[0]).args(&command[1..]).current_dir(&folder).stderr(Stdio::null()).spawn();
        let proxy =
            Proxy { address: format!("127.0.0.1:{port}"), process: process.expect(command[0]), _folder: folder };
        eventually("the proxy listens", || TcpStream::connect(&proxy.address).ok());
        proxy
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

/// Passes bytes on, until it is told to swallow them.
pub struct Relay {
    pub address: String,
    mutings: Arc<AtomicUsize>,
}

impl Relay {
    pub fn to(target: &str) -> Relay {
        Relay::to_each_in_turn(vec![target.to_owned()])
    }

    /// A load balancer: each new connection goes to the next target.
    pub fn to_each_in_turn(targets: Vec<String>) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Relay { address: listener.local_addr().unwrap().to_string(), mutings: Arc::default() };
        let mutings = relay.mutings.clone();
        thread::spawn(move || {
            for (near, target) in listener.incoming().flatten().zip(targets.iter().cycle()) {
                let Ok(far) = TcpStream::connect(target) else { continue };
                for (from, to) in [(near.try_clone().unwrap(), far.try_clone().unwrap()), (far, near)] {
                    let (before, mutings) = (mutings.load(SeqCst), mutings.clone());
                    thread::spawn(move || pass_on(from, to, || mutings.load(SeqCst) == before));
                }
            }
        });
        relay
    }

    /// The connections so far stay open, and carry nothing. New ones work.
    pub fn mute(&self) {
        self.mutings.fetch_add(1, SeqCst);
    }
}

fn pass_on(mut from: TcpStream, mut to: TcpStream, is_live: impl Fn() -> bool) -> std::io::Result<()> {
    let mut bytes = [0; 8192];
    to.set_nodelay(true)?;
    while let Ok(count @ 1..) = from.read(&mut bytes) {
        to.write_all(&bytes[..if is_live() { count } else { 0 }])?;
    }
    to.shutdown(Shutdown::Both)
}
