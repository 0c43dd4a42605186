//! What happens around every request: its id, its log line and its metrics.

use std::time::Instant;

use actix_web::{
    Error, ResponseError,
    body::{EitherBody, MessageBody},
    dev::{ServiceRequest, ServiceResponse},
    http::header::{ALLOW, CONTENT_TYPE, HeaderName, HeaderValue},
    middleware::Next,
};

use super::{chunked, extract::context, respond::PROBLEM_JSON, routes::pattern_of};
use crate::{
    id::Id,
    metrics::{Metrics, RequestLabels},
    problem::Problem,
};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const METHODS: [&str; 7] = ["POST", "GET", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];
/// As nginx logs a request whose client left before its answer.
const ABANDONED: u16 = 499;

/// Logged and counted when dropped, since a request whose client hangs up may have made its move all the same.
/// It holds the route's pattern, never the URL or a body: those may hold tickets, codes and cards.
struct Exchange {
    metrics: &'static Metrics,
    started: Instant,
    id: HeaderValue,
    labels: RequestLabels,
    game: Option<Id>,
}

impl Exchange {
    fn start(request: &ServiceRequest) -> Exchange {
        let method = METHODS.into_iter().find(|method| request.method() == *method).unwrap_or("other");
        Exchange {
            metrics: &context(request.request()).service.metrics,
            started: Instant::now(),
            id: request_id(request),
            labels: RequestLabels { method, route: pattern_of(request.path()), status: ABANDONED },
            game: None,
        }
    }
}

impl Drop for Exchange {
    fn drop(&mut self) {
        let (latency, RequestLabels { method, route, status }) = (self.started.elapsed(), self.labels);
        self.metrics.requests.get_or_create(&self.labels).observe(latency.as_secs_f64());
        let (id, latency_us) = (self.id.to_str().unwrap_or_default(), latency.as_micros() as u64);
        if status == 500 {
            tracing::error!(%id, %method, %route, status, latency_us, game = self.game.map(tracing::field::display));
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

/// The framework's own errors are plain text.
fn as_problem<B>(response: ServiceResponse<B>) -> ServiceResponse<EitherBody<B>> {
    let (status, headers) = (response.status().as_u16(), response.headers());
    if status < 400 || headers.get(CONTENT_TYPE).is_some_and(|kind| kind == PROBLEM_JSON) {
        return response.map_into_left_body();
    }
    let allowed = headers.get(ALLOW).cloned();
    let problem = match (status, allowed.as_ref().and_then(|methods| methods.to_str().ok())) {
        (404, _) => Problem::not_found("There is nothing at this path."),
        (405, methods) => {
            Problem::new(405, "method_not_allowed", format!("This route takes {}.", methods.unwrap_or("GET")))
        }
        (500.., _) => Problem::new(status, "internal_error", "Something went wrong in the server."),
        _ => Problem::malformed(
            response.response().error().map_or("The request is not understood.".to_owned(), Error::to_string),
        ),
    };
    let mut replacement = problem.error_response();
    allowed.map(|methods| replacement.headers_mut().insert(ALLOW, methods));
    response.into_response(replacement).map_into_right_body()
}

pub async fn observe<B: MessageBody + 'static>(
    mut request: ServiceRequest,
    next: Next<B>,
) -> Result<ServiceResponse<EitherBody<B>>, Error> {
    let mut exchange = Exchange::start(&request);
    let held = chunked::hold(&mut request);
    let mut response = as_problem(next.call(request).await?);
    if let Some(held) = held {
        response = response.map_body(|_, body| EitherBody::right(held.until_sent(body.boxed())));
    }
    exchange.labels.status = response.status().as_u16();
    if exchange.labels.status == 500 {
        exchange.game = response.request().match_info().get("id").and_then(Id::parse);
    }
    response.headers_mut().insert(REQUEST_ID, exchange.id.clone());
    Ok(response)
}
