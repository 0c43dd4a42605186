//! What happens around every request: its id, its log line and its metrics.

use std::time::Instant;

use actix_web::{
    Error, ResponseError,
    body::{EitherBody, MessageBody},
    dev::{ServiceRequest, ServiceResponse},
    http::header::{ALLOW, CONTENT_TYPE, HeaderName, HeaderValue},
    middleware::Next,
};

use super::{chunked, extract::context, respond::PROBLEM_JSON};
use crate::{metrics::RequestLabels, problem::Problem};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const METHODS: [&str; 7] = ["POST", "GET", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

pub struct RoutePattern(pub &'static str);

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

/// The log gets the route's pattern, never the URL or a body: those may hold tickets, codes and cards.
pub async fn observe<B: MessageBody + 'static>(
    mut request: ServiceRequest,
    next: Next<B>,
) -> Result<ServiceResponse<EitherBody<B>>, Error> {
    let (started, id) = (Instant::now(), request_id(&request));
    let held = chunked::hold(&mut request);
    let mut response = as_problem(next.call(request).await?);
    if let Some(held) = held {
        response = response.map_body(|_, body| EitherBody::right(held.until_sent(body.boxed())));
    }
    let (request, latency, status) = (response.request(), started.elapsed(), response.status().as_u16());
    let route = request.app_data::<RoutePattern>().map_or("other", |pattern| pattern.0);
    let method = METHODS.into_iter().find(|method| request.method() == *method).unwrap_or("other");
    let requests = &context(request).service.metrics.requests;
    requests.get_or_create(&RequestLabels { method, route, status }).observe(latency.as_secs_f64());
    let (id_text, latency_us) = (id.to_str().unwrap_or_default(), latency.as_micros() as u64);
    if status == 500 {
        let game = request.match_info().get("id").and_then(crate::id::Id::parse).map(tracing::field::display);
        tracing::error!(id = %id_text, %method, %route, status, latency_us, game);
    } else {
        tracing::info!(id = %id_text, %method, %route, status, latency_us);
    }
    response.headers_mut().insert(REQUEST_ID, id);
    Ok(response)
}
