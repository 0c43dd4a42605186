//! HTTP, as one player or as nobody.

use std::io::{BufRead, BufReader, Lines, Write};
use std::net::TcpStream;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use reqwest::blocking;
use reqwest::header::HeaderMap;

use super::{Server, Value, text};

static HTTP: LazyLock<blocking::Client> =
    LazyLock::new(|| blocking::Client::builder().no_proxy().timeout(Duration::from_secs(90)).build().unwrap());

#[derive(Clone)]
pub struct Client {
    base: Arc<Mutex<String>>,
    headers: HeaderMap,
    /// The answer to signing up.
    pub credentials: Value,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    headers: HeaderMap,
    pub text: String,
}

impl Client {
    pub(super) fn new(base: Arc<Mutex<String>>) -> Client {
        Client { base, headers: HeaderMap::new(), credentials: Value::Null }
    }

    pub fn signed_in(&self, credentials: Value) -> Client {
        Client { credentials: credentials.clone(), ..self.bearing(text(&credentials["access_token"])) }
    }

    pub fn bearing(&self, token: &str) -> Client {
        self.with("authorization", &format!("Bearer {token}"))
    }

    pub fn with_another(&self, header: &'static str, value: &str) -> Client {
        let mut client = self.clone();
        client.headers.append(header, value.parse().unwrap());
        client
    }

    pub fn with(&self, header: &'static str, value: &str) -> Client {
        let mut client = self.clone();
        client.headers.insert(header, value.parse().unwrap());
        client
    }

    pub fn at(&self, server: &Server) -> Client {
        Client { base: server.anyone().base, ..self.clone() }
    }

    pub fn through(&self, base: &str) -> Client {
        Client { base: Arc::new(base.to_owned().into()), ..self.clone() }
    }

    /// As other players see them.
    pub fn as_shown(&self) -> Value {
        serde_json::json!({"id": self.id(), "name": self.credentials["player"]["name"]})
    }

    pub fn id(&self) -> &Value {
        &self.credentials["player"]["id"]
    }

    pub fn open(&self, method: &str, path: &str, body: Vec<u8>) -> reqwest::Result<blocking::Response> {
        let url = format!("{}{path}", self.base.lock());
        HTTP.request(method.parse().unwrap(), url).headers(self.headers.clone()).body(body).send()
    }

    /// Fails if the server is not there.
    pub fn try_send(&self, method: &str, path: &str, body: impl Into<Vec<u8>>) -> reqwest::Result<Answer> {
        let response = self.open(method, path, body.into())?;
        Ok(Answer { status: response.status().as_u16(), headers: response.headers().clone(), text: response.text()? })
    }

    pub fn send(&self, method: &str, path: &str, body: impl Into<Vec<u8>>) -> Answer {
        self.try_send(method, path, body).unwrap()
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, "")
    }

    pub fn post(&self, path: &str, body: Value) -> Answer {
        self.send("POST", path, body.to_string())
    }

    /// As the manual says to: with a key, and again after a 503, which a burst may get from a busy machine.
    pub fn post_until_answered(&self, path: &str, body: Value) -> Answer {
        let keyed = self.with("idempotency-key", &rand::random::<u64>().to_string());
        super::eventually("it is answered", || Some(keyed.post(path, body.clone())).filter(|it| it.status != 503))
    }

    pub fn put(&self, path: &str) -> Answer {
        self.send("PUT", path, "")
    }

    pub fn delete(&self, path: &str) -> Answer {
        self.send("DELETE", path, "")
    }

    /// Sends a request on a socket of its own, and leaves the answer unread.
    pub fn send_and_ignore(&self, method: &str, path: &str, body: &str) -> TcpStream {
        let address: std::net::SocketAddr = self.base.lock().trim_start_matches("http://").parse().unwrap();
        let socket = socket2::Socket::new(socket2::Domain::IPV4, socket2::Type::STREAM, None).unwrap();
        // With a small window and small segments the kernel buffers little, so the server soon feels that nothing is read.
        socket.set_recv_buffer_size(8192).unwrap();
        #[cfg(target_os = "linux")]
        socket.set_tcp_mss(1000).unwrap();
        socket.connect(&address.into()).unwrap();
        let mut socket = TcpStream::from(socket);
        let (token, length) = (text(&self.credentials["access_token"]), body.len());
        let headers = format!("Host: x\r\nAuthorization: Bearer {token}\r\nContent-Length: {length}");
        socket.write_all(format!("{method} {path} HTTP/1.1\r\n{headers}\r\n\r\n{body}").as_bytes()).unwrap();
        socket
    }

    pub fn stream(&self, path: &str) -> Stream {
        let response = self.open("GET", path, Vec::new()).unwrap();
        assert!(response.status().is_success(), "{}", response.text().unwrap());
        Stream { lines: BufReader::new(response).lines() }
    }

    /// The player's own stream once it is ready, with its cursor.
    pub fn updates(&self, query: &str) -> (String, Stream) {
        let mut stream = self.stream(&format!("/v1/players/me/stream{query}"));
        (stream.find(|(_, update)| update["type"] == "ready").unwrap().0, stream)
    }
}

impl Answer {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!((200..300).contains(&self.status), "{} {}", self.status, self.text);
        if self.status == 204 { Value::Null } else { self.json() }
    }

    /// Checks that this is that problem, and returns its detail.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> String {
        assert_eq!(
            (self.status, self.header("content-type")),
            (status, "application/problem+json; charset=utf-8"),
            "{}",
            self.text
        );
        assert_eq!((&self.json()["code"], &self.json()["status"]), (&code.into(), &status.into()), "{}", self.text);
        assert_eq!(status == 401, !self.header("www-authenticate").is_empty());
        assert_eq!(matches!(status, 429 | 503), !self.header("retry-after").is_empty());
        text(&self.json()["detail"]).to_owned()
    }

    /// Empty if absent.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

/// Yields each message's id, or its event name if it has one, and its data.
pub struct Stream {
    pub lines: Lines<BufReader<blocking::Response>>,
}

impl Stream {
    /// The next message of that type.
    pub fn until(&mut self, kind: &str) -> Value {
        self.find(|(_, data)| data["type"] == kind).unwrap().1
    }
}

impl Iterator for Stream {
    type Item = (String, Value);

    fn next(&mut self) -> Option<(String, Value)> {
        let (mut label, started) = (String::new(), Instant::now());
        loop {
            assert!(started.elapsed() < Duration::from_secs(90), "only keep-alives come");
            match self.lines.next()?.unwrap().split_once(": ") {
                Some(("id" | "event", value)) => label = value.to_owned(),
                Some(("data", data)) => return Some((label, serde_json::from_str(data).unwrap())),
                _ => {}
            }
        }
    }
}
