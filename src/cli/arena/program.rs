//! An outside program that plays in the arena. It reads a line of JSON for each decision, and writes its move as one.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde_json::json;
use talon_engine::bots::Sight;
use talon_engine::rules::{MoveInput, Rules};
use talon_engine::text::printable;

const TIMEOUT: Duration = Duration::from_secs(20);
const HAS_ENDED: &str = "the program ended before it answered";

pub struct Program {
    process: Child,
    questions: Sender<String>,
    answers: Receiver<std::io::Result<String>>,
}

impl Program {
    pub fn start(command: &[String]) -> Result<Program> {
        let [name, arguments @ ..] = command else {
            bail!("say which program, after two dashes: talon arena snapszer program master -- python3 bot.py")
        };
        let started = Command::new(name).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = started.with_context(|| format!("cannot start {}", printable(name)))?;
        let (mut input, output) = process.stdin.take().zip(process.stdout.take()).context("it has no pipes")?;
        let (questions, asked) = channel::<String>();
        let (answered, answers) = channel();
        // A thread of its own, since a pipe cannot be read with a timeout.
        thread::spawn(move || {
            let mut lines = BufReader::new(output).lines();
            for question in asked {
                let answer = input.write_all(question.as_bytes()).ok().and_then(|()| lines.next())?;
                answered.send(answer).ok()?;
            }
            Some(())
        });
        Ok(Program { process, questions, answers })
    }

    pub fn choose<R: Rules>(&self, sight: &Sight<R>) -> Result<R::Move> {
        let Sight { seat, options, view, events, legal } = sight;
        let question = json!({
            "game": R::NAME, "options": options, "seat": seat, "state": view, "events": events, "legal_moves": legal,
        });
        self.questions.send(format!("{question}\n")).ok().context(HAS_ENDED)?;
        let line = match self.answers.recv_timeout(TIMEOUT) {
            Ok(line) => line.context("the program's answer cannot be read")?,
            Err(RecvTimeoutError::Disconnected) => bail!(HAS_ENDED),
            Err(RecvTimeoutError::Timeout) => {
                bail!("the program gave no answer in {TIMEOUT:?}: does it end its line, and flush its output?")
            }
        };
        let read = || {
            let action = R::read_move(options, &serde_json::from_str::<MoveInput>(&line)?)?;
            ensure!(legal.contains(&action), "it is not one of {}", question["legal_moves"]);
            Ok(action)
        };
        read().with_context(|| format!("the program answered `{line}`, which is no legal move"))
    }
}

impl Drop for Program {
    /// Its input ends first, and it has a second to finish by itself.
    fn drop(&mut self) {
        self.questions = channel().0;
        for _ in 0..100 {
            if !matches!(self.process.try_wait(), Ok(None)) {
                break;
            }
            thread::sleep(Duration::from_millis(10));
        }
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
