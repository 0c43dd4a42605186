//! Sends requests as a well-behaved client does: each `POST` has an idempotency key, or `If-Match` for a move, and is
//! retried until it is answered.

use std::collections::BTreeMap;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Duration;

use actix_web::body::MessageBody;
use actix_web::test::TestRequest;
use serde_json::Value;
use tokio::time::sleep;

use super::cluster::OPERATOR_TOKEN;
use super::history::{Exchange, OPERATOR, Outcome, Request};
use super::players::World;
use super::{one_in, pause};
use crate::common::random;
use crate::server::openapi;

/// Longer than any request should take, long polls included.
const HANG: Duration = Duration::from_secs(100);

/// The method and the path of each operation of the OpenAPI document.
pub static OPERATIONS: LazyLock<BTreeMap<String, (String, String)>> = LazyLock::new(|| {
    let (document, mut operations) = (openapi::document(), BTreeMap::new());
    for (path, methods) in document["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            operations.insert(operation["operationId"].as_str().unwrap().into(), (method.to_uppercase(), path.clone()));
        }
    }
    operations
});

impl Request {
    pub fn method(&self) -> &'static str {
        &OPERATIONS[self.operation].0
    }

    pub fn path(&self) -> String {
        let (parts, mut values) = (OPERATIONS[self.operation].1.split('/'), self.subject.split('/'));
        let fill = |part: &'static str| if part.starts_with('{') { values.next().unwrap() } else { part };
        let path = Vec::from_iter(parts.map(fill)).join("/");
        if self.query.is_empty() { path } else { format!("{path}?{}", self.query) }
    }

    fn is_stream(&self) -> bool {
        OPERATIONS[self.operation].1.ends_with("/stream")
    }
}

/// Takes each whole message of a stream out of `text`, with its id.
fn take_messages(text: &mut String) -> Vec<(Option<String>, Value)> {
    let whole: String = text.drain(..text.rfind("\n\n").map_or(0, |end| end + 2)).collect();
    let field = |message: &str, name| message.lines().find_map(|line| line.strip_prefix(name).map(str::to_owned));
    let read = |message| Some((field(message, "id: "), serde_json::from_str(&field(message, "data: ")?).unwrap()));
    whole.split("\n\n").filter_map(read).collect()
}

impl World {
    pub async fn send(&self, who: &str, mut request: Request) -> Rc<Exchange> {
        let relies_on_version = request.operation == "make_move" && request.version.is_some() && !one_in(3);
        if request.method() == "POST" && !relies_on_version {
            request.key.get_or_insert_with(|| format!("{:032x}", random::any::<u128>()));
        }
        loop {
            let exchange = self.attempt(who, &mut request, &mut |_, _| {}).await;
            let is_lost = self.cluster.network.fails_one_in(25);
            if !is_lost && !matches!(exchange.outcome, Outcome::CutShort | Outcome::Answered(503)) {
                return exchange;
            }
            pause(50..1500).await;
        }
    }

    /// Sends a request once, and records the exchange. A stream is held open for the request's `listening_time`. Its
    /// answer is the list of its messages, after any changes by `on_message`.
    pub async fn attempt(
        &self,
        who: &str,
        request: &mut Request,
        on_message: &mut dyn FnMut(Option<String>, &mut Value),
    ) -> Rc<Exchange> {
        let sent = self.cluster.clock.now();
        request.first_sent.get_or_insert(sent);
        let (mut outcome, mut text, mut messages) = (Outcome::CutShort, String::new(), Vec::new());
        if let Some(instance) = self.cluster.any_instance() {
            let hangs_up = self.cluster.network.fails_one_in(40);
            let mut has_hung = false;
            let exchange = async {
                let response = (instance.handle)(self.as_http(who, request)).await;
                let (status, mut body) = (response.status().as_u16(), response.into_body());
                let is_stream = request.is_stream() && status == 200;
                if is_stream {
                    outcome = Outcome::Answered(status);
                }
                while let Some(chunk) = poll_fn(|context| Pin::new(&mut body).poll_next(context)).await {
                    let Ok(chunk) = chunk else { return };
                    text.push_str(str::from_utf8(&chunk).unwrap());
                    for (id, mut message) in if is_stream { take_messages(&mut text) } else { Vec::new() } {
                        on_message(id, &mut message);
                        messages.push(message);
                    }
                }
                outcome = Outcome::Answered(status);
            };
            tokio::select! {
                biased;
                () = instance.death() => {}
                () = pause(1..15), if hangs_up => {}
                () = sleep(request.listening_time), if request.is_stream() => {}
                () = sleep(HANG) => has_hung = true,
                () = exchange => {}
            }
            if has_hung {
                outcome = Outcome::Hung;
            }
        }
        let is_stream = request.is_stream() && outcome == Outcome::Answered(200);
        let answer = if is_stream { messages.into() } else { serde_json::from_str(&text).unwrap_or_default() };
        let (who, answered) = (who.to_owned(), self.cluster.clock.now());
        let exchange = Rc::new(Exchange { who, request: request.clone(), sent, answered, outcome, answer });
        self.knowledge.borrow_mut().learn(&exchange);
        self.history.borrow_mut().exchanges.push(exchange.clone());
        exchange
    }

    fn as_http(&self, who: &str, request: &Request) -> actix_http::Request {
        let own_token = || self.knowledge.borrow().people.get(who).map(|person| person.access_token.clone());
        let token = request
            .token
            .clone()
            .or_else(|| if who == OPERATOR { Some(OPERATOR_TOKEN.to_owned()) } else { own_token() });
        let precondition = if request.method() == "GET" { "if-none-match" } else { "if-match" };
        let headers = [
            ("authorization", token.map(|token| format!("Bearer {token}"))),
            ("idempotency-key", request.key.clone()),
            (precondition, request.version.map(|version| format!("\"{version}\""))),
        ];
        let body = if request.body.is_null() { String::new() } else { request.body.to_string() };
        let http = TestRequest::with_uri(&request.path()).method(request.method().parse().unwrap()).set_payload(body);
        let given = headers.into_iter().filter_map(|(name, value)| Some((name, value?)));
        given.fold(http, TestRequest::insert_header).to_request()
    }
}
