//! The binary, running.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::sync::Arc;
use std::thread;

use parking_lot::Mutex;

use super::{Client, Database, METRICS_TOKEN, eventually, json, text};

/// The program, with none of its variables set.
pub fn talon(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_talon"));
    command.env_clear().args(args);
    command
}

pub fn text_of(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr[..]].concat()).into_owned()
}

pub struct Server {
    pub database: Arc<Database>,
    /// Shared with its clients, who follow it through restarts.
    base: Arc<Mutex<String>>,
    args: Vec<String>,
    prelude: String,
    process: Mutex<Option<Child>>,
    log: Arc<Mutex<String>>,
}

impl Server {
    pub fn start() -> Server {
        Server::with(&[])
    }

    pub fn with(args: &[&str]) -> Server {
        Server::on(&Database::fresh(), args)
    }

    /// Rate limits are off unless `args` mentions them.
    pub fn on(database: &Arc<Database>, args: &[&str]) -> Server {
        Server::after("true", database, args)
    }

    /// `prelude` is a shell command that sets up its environment.
    pub fn after(prelude: &str, database: &Arc<Database>, args: &[&str]) -> Server {
        let args = args.iter().map(|arg| (*arg).to_owned()).collect();
        let server = Server {
            database: database.clone(),
            base: Arc::default(),
            args,
            prelude: prelude.to_owned(),
            process: Mutex::default(),
            log: Arc::default(),
        };
        server.launch();
        server
    }

    /// Another instance on the same database.
    pub fn twin(&self) -> Server {
        Server::on(&self.database, &self.args.iter().map(String::as_str).collect::<Vec<_>>())
    }

    pub fn launch(&self) {
        let mut command = Command::new("/bin/sh");
        command.env_clear().args(["-c", &format!(r#"{}; exec "$0" "$@""#, self.prelude), env!("CARGO_BIN_EXE_talon")]);
        command
            .args(["--listen", "127.0.0.1:0", "--database", &self.database.url])
            .env("TALON_METRICS_TOKEN", METRICS_TOKEN);
        let mut child = command.args(&self.args).env("TALON_RATE_LIMIT", "off").stderr(Stdio::piped()).spawn().unwrap();
        let (lines, log, earlier) =
            (BufReader::new(child.stderr.take().unwrap()).lines(), self.log.clone(), self.log().len());
        *self.process.lock() = Some(child);
        let reader =
            thread::spawn(move || lines.map_while(Result::ok).for_each(|line| log.lock().push_str(&(line + "\n"))));
        *self.base.lock() = eventually("the server listens", || {
            assert!(!reader.is_finished(), "the server stopped: {}", self.log());
            Some(self.log()[earlier..].split_once("listening on ")?.1.split(' ').next()?.to_owned())
        });
    }

    /// With SIGKILL.
    pub fn kill(&self) {
        if let Some(mut child) = self.process.lock().take() {
            child.kill().and_then(|()| child.wait()).unwrap();
        }
    }

    /// With SIGTERM.
    pub fn stop(&self) {
        self.signal("TERM");
        assert!(self.exit_status().success());
    }

    pub fn restart(&self) {
        self.kill();
        self.launch();
    }

    pub fn pid(&self) -> String {
        self.process.lock().as_ref().unwrap().id().to_string()
    }

    pub fn signal(&self, name: &str) {
        assert!(Command::new("sh").args(["-c", "kill -$0 $1", name, &self.pid()]).status().unwrap().success());
    }

    pub fn exit_status(&self) -> ExitStatus {
        eventually("the server exits", || self.process.lock().as_mut().unwrap().try_wait().unwrap())
    }

    pub fn log(&self) -> String {
        self.log.lock().clone()
    }

    pub fn url(&self) -> String {
        self.base.lock().clone()
    }

    pub fn address(&self) -> String {
        self.url().replace("http://", "")
    }

    pub fn anyone(&self) -> Client {
        Client::new(self.base.clone())
    }

    pub fn player(&self, name: &str) -> Client {
        self.anyone().signed_in(self.anyone().post("/v1/players", json!({"name": name})).ok())
    }

    /// A player whose rating at Snapszer is certain.
    pub fn rated_player(&self, rating: i32) -> Client {
        let player = self.player("Dénes");
        let id = i64::from_str_radix(text(player.id()), 16).unwrap();
        self.database.execute(&format!(
            "INSERT INTO standings (player_id, game, wins, losses, rated_games, rating, uncertainty)
             VALUES ({id}, 'snapszer', 20, 20, 40, {rating}, 100);
             INSERT INTO board_entries VALUES ({id}, 'snapszer', {rating} * 4096, TRUE);
             INSERT INTO board_moves VALUES ('snapszer', {rating} * 16, {id}, 1)"
        ));
        player
    }

    /// The value of one series; 0 if it has none yet.
    pub fn metric(&self, series: &str) -> f64 {
        let metrics = self.anyone().bearing(METRICS_TOKEN).get("/metrics").text;
        metrics.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' ')?.parse().ok()).unwrap_or(0.0)
    }

    pub fn await_watchers(&self, count: u32) {
        eventually("the watchers are counted", || (self.metric("talon_streams") == f64::from(count)).then_some(()));
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if thread::panicking() {
            self.log().lines().filter(|line| !line.contains("INFO")).take(20).for_each(|line| eprintln!("{line}"));
        }
    }
}
