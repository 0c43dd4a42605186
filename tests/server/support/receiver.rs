//! A small HTTP server on loopback, to be the identity provider or the webhook's receiver.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;
use std::time::SystemTime;

use parking_lot::Mutex;

const SIGN_UP: &str = "player.created";

#[derive(Clone)]
pub struct Received {
    pub path: String,
    pub headers: HashMap<String, String>,
    pub body: String,
    pub answered: u16,
    pub at: SystemTime,
}

/// The answer to each request whose body has `when` in it, unless a later reply fits too.
#[derive(Clone, Default)]
pub struct Reply {
    pub when: &'static str,
    pub status: u16,
    pub header: Option<String>,
    pub body: String,
}

pub struct Receiver {
    pub url: String,
    replies: Arc<Mutex<Vec<Reply>>>,
    received: Arc<Mutex<Vec<Received>>>,
}

impl Receiver {
    pub fn start() -> Receiver {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/", listener.local_addr().unwrap());
        let (replies, received) =
            (Arc::new(Mutex::new(vec![Reply { status: 200, ..Reply::default() }])), Arc::default());
        let receiver = Receiver { url, replies: replies.clone(), received: Arc::clone(&received) };
        thread::spawn(move || {
            listener.incoming().flatten().for_each(|socket| drop(serve(socket, &replies, &received)))
        });
        receiver
    }

    pub fn answer_with(&self, status: u16, body: &str) {
        self.reply(Reply { status, body: body.to_owned(), ..Reply::default() });
    }

    pub fn reply(&self, reply: Reply) {
        self.replies.lock().push(reply);
    }

    /// All but the sign-ups, with which every test begins.
    pub fn received(&self) -> Vec<Received> {
        self.received.lock().iter().filter(|it| !it.body.contains(SIGN_UP)).cloned().collect()
    }

    pub fn sign_ups(&self) -> Vec<Received> {
        self.received.lock().iter().filter(|it| it.body.contains(SIGN_UP)).cloned().collect()
    }
}

fn serve(socket: TcpStream, replies: &Mutex<Vec<Reply>>, received: &Mutex<Vec<Received>>) -> std::io::Result<()> {
    let mut reader = BufReader::new(&socket);
    let mut head = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let Some(path) = head.next().and_then(|line| line.split(' ').nth(1).map(str::to_owned)) else { return Ok(()) };
    let headers: HashMap<_, _> = head
        .filter_map(|line| line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.to_owned())))
        .collect();
    let mut body = vec![0; headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut body)?;
    let body = String::from_utf8(body).unwrap();
    let Reply { status, header, body: text, .. } = match &replies.lock()[..] {
        [accepted, ..] if body.contains(SIGN_UP) => accepted.clone(),
        all => all.iter().rfind(|reply| body.contains(reply.when)).unwrap().clone(),
    };
    let header = header.map(|header| header + "\r\n").unwrap_or_default();
    received.lock().push(Received { path, headers, body, answered: status, at: SystemTime::now() });
    write!(
        &socket,
        "HTTP/1.1 {status} Answer\r\n{header}Content-Length: {}\r\nConnection: close\r\n\r\n{text}",
        text.len()
    )
}
