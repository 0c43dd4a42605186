//! What happens around every request: its id, its language, its log line and its metrics.

use std::cell::{Cell, RefCell};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};
use std::time::{Duration, Instant, UNIX_EPOCH};

use actix_web::body::{BodySize, EitherBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{ALLOW, CONTENT_LANGUAGE, CONTENT_TYPE, DATE, HeaderName, HeaderValue};
use actix_web::http::{ConnectionType, Uri};
use actix_web::middleware::Next;
use actix_web::web::{Bytes, Data};
use actix_web::{Error, HttpMessage};
use talon_engine::id::GameId;
use talon_engine::time::{Millis, SECOND};

use super::routes::as_label;
use crate::base::Base;
use crate::base::metrics::RequestLabels;
use crate::common::error::{Outage, Problem, RequestError, Result};
use crate::http::connection::{ConnectionState, Crowding, InPhase, Phase};
use crate::http::{Site, Throttle, connection, language_of, shared};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const METHODS: [&str; 7] = ["POST", "GET", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];
/// As nginx logs a request whose client left before its answer.
const ABANDONED: u16 = 499;

/// The pattern that the router chose. A request that is abandoned has no answer to read it from, so its route notes it.
#[derive(Clone, Default)]
struct Routed(Rc<Cell<Option<&'static str>>>);

pub fn note_route(request: &ServiceRequest, pattern: &'static str) {
    if let Some(Routed(route)) = request.extensions().get() {
        route.set(Some(pattern));
    }
}

/// Logged and counted when dropped, since a request whose client hangs up may have made its move all the same.
/// It holds the route's pattern, never the URL or a body: those may hold tickets, codes and cards.
struct Exchange {
    base: Data<Base>,
    started: Instant,
    id: HeaderValue,
    labels: RequestLabels,
    routed: Routed,
    game: Option<GameId>,
    cause: Option<String>,
}

impl Exchange {
    fn start(request: &ServiceRequest) -> Exchange {
        let method = METHODS.into_iter().find(|method| request.method() == *method).unwrap_or("other");
        let routed = Routed::default();
        request.extensions_mut().insert(routed.clone());
        Exchange {
            base: Data::clone(shared(request.request())),
            started: Instant::now(),
            id: request_id(request),
            labels: RequestLabels { method, route: "other", status: ABANDONED },
            routed,
            game: None,
            cause: None,
        }
    }
}

impl Drop for Exchange {
    fn drop(&mut self) {
        self.labels.route = self.routed.0.get().unwrap_or(self.labels.route);
        let latency = self.started.elapsed();
        let RequestLabels { method, route, status } = self.labels;
        self.base.metrics.requests.get_or_create(&self.labels).observe(latency.as_secs_f64());
        let id = self.id.to_str().unwrap_or_default();
        let latency_us = latency.as_micros() as u64;
        if status == 500 {
            let game = self.game.map(tracing::field::display);
            let cause = self.cause.as_deref();
            tracing::error!(%id, %method, %route, status, latency_us, game, cause);
        } else {
            tracing::info!(%id, %method, %route, status, latency_us);
        }
    }
}

/// The client's id if it is safe to log, else a new one.
fn request_id(request: &ServiceRequest) -> HeaderValue {
    let is_plain = |id: &&HeaderValue| {
        (1..=128).contains(&id.len())
            && id.as_bytes().iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_.:".contains(byte))
    };
    request.headers().get(REQUEST_ID).filter(is_plain).cloned().unwrap_or_else(|| {
        let mut digits = [0; 16];
        hex::encode_to_slice(rand::random::<u64>().to_le_bytes(), &mut digits).expect("two digits for each byte");
        HeaderValue::from_bytes(&digits).expect("digits make a header")
    })
}

/// Apps count down to deadlines by it, so it must be by the clock that set those, and not by this machine's.
fn date(now: Millis) -> HeaderValue {
    thread_local!(static LAST: RefCell<(i64, HeaderValue)> = const { RefCell::new((-1, HeaderValue::from_static(""))) });
    LAST.with_borrow_mut(|(second, header)| {
        if std::mem::replace(second, now / SECOND) != *second {
            let text = httpdate::fmt_http_date(UNIX_EPOCH + Duration::from_secs(*second as u64));
            *header = text.try_into().expect("a date makes a header");
        }
        header.clone()
    })
}

/// A handler's problem, or one for an error of the framework's own.
fn problem_of<B>(response: &ServiceResponse<B>) -> Problem {
    let error = response.response().error();
    let allowed = response.headers().get(ALLOW).and_then(|methods| methods.to_str().ok());
    error.and_then(Error::as_error::<crate::common::error::Error>).cloned().map(Problem::from).unwrap_or_else(|| {
        match response.status().as_u16() {
            404 => RequestError::NoRoute.into(),
            405 => RequestError::WrongMethod { allowed: allowed.unwrap_or("GET").to_owned() }.into(),
            500.. => RequestError::Internal.into(),
            _ => RequestError::NotUnderstood { why: error.map(Error::to_string).unwrap_or_default() }.into(),
        }
    })
}

/// Gives an error its body, and keeps the headers that CORS has added.
fn worded<B>(mut response: ServiceResponse<EitherBody<B>>, problem: &Problem) -> ServiceResponse<EitherBody<B>> {
    let mut replacement = problem.respond(language_of(response.request()));
    for (name, value) in std::mem::take(response.headers_mut()) {
        if name != CONTENT_TYPE {
            replacement.headers_mut().insert(name, value);
        }
    }
    response.into_response(replacement).map_into_right_body()
}

/// A proxy may pass the prefix on, or take it off.
fn strip_prefix(request: &mut ServiceRequest) -> Option<()> {
    let prefix = Some(&shared::<Site>(request.request()).prefix).filter(|prefix| !prefix.is_empty())?;
    let rest = request.uri().path_and_query()?.as_str().strip_prefix(prefix)?;
    let uri: Uri = Some(rest).filter(|rest| rest.starts_with('/'))?.parse().ok()?;
    request.match_info_mut().get_mut().update(&uri);
    request.head_mut().uri = uri;
    Some(())
}

pub async fn observe<B: MessageBody + Unpin + 'static>(
    mut request: ServiceRequest,
    next: Next<B>,
) -> Result<ServiceResponse<Holding<EitherBody<B>>>, Error> {
    strip_prefix(&mut request);
    let mut exchange = Exchange::start(&request);
    let state = ConnectionState::of(request.request());
    let crowding = state.occupancy.crowding();
    let held = (state.enter(Phase::Answering), connection::chunked::hold(&mut request));
    let mut response = if crowding == Crowding::Full && request.path() != "/healthz" {
        request.error_response(crate::common::error::Error::from(Outage::Overload)).map_into_right_body()
    } else {
        next.call(request).await?.map_into_left_body()
    };

    exchange.labels.status = response.status().as_u16();
    if exchange.routed.0.get().is_none() && exchange.labels.status != 404 {
        // It was answered before the router saw it, as a preflight or an overload is.
        exchange.routed.0.set(response.request().match_pattern().as_deref().and_then(as_label));
    }
    let is_problem = exchange.labels.status >= 400;
    if is_problem {
        let problem = problem_of(&response);
        response = worded(response, &problem);
        exchange.game = response.request().match_info().get("id").and_then(GameId::parse);
        exchange.cause = problem.cause;
        let throttle = shared::<Throttle>(response.request());
        Box::pin(throttle.pace_refusal(response.request(), exchange.labels.status)).await;
    }
    if is_problem || exchange.routed.0.get().is_some_and(|route| route.starts_with("/v1/")) {
        let language = HeaderValue::from_static(language_of(response.request()).tag);
        response.headers_mut().insert(CONTENT_LANGUAGE, language);
    }
    response.headers_mut().insert(REQUEST_ID, exchange.id.clone());
    response.headers_mut().insert(DATE, date(exchange.base.clock.now()));

    // actix-web hangs up on a client that offers an upgrade, as Java's offers HTTP/2, and would not say so.
    if crowding != Crowding::Roomy || response.request().head().upgrade() {
        response.response_mut().head_mut().set_connection_type(ConnectionType::Close);
    }
    Ok(response.map_body(|_, body| Holding { body, _held: held }))
}

/// A body, with what must last until it has been sent.
pub struct Holding<B> {
    body: B,
    _held: (InPhase, Option<connection::chunked::Held>),
}

impl<B: MessageBody + Unpin> MessageBody for Holding<B> {
    type Error = B::Error;

    fn size(&self) -> BodySize {
        self.body.size()
    }

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<Result<Bytes, B::Error>>> {
        Pin::new(&mut self.body).poll_next(context)
    }
}
