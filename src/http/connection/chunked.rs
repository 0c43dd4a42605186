//! If a handler leaves a chunked body unread, actix-web waits for the rest of it with no time limit. If something
//! still holds that body when the answer is complete, it closes the connection instead.

use std::cell::RefCell;
use std::rc::Rc;

use actix_web::HttpMessage;
use actix_web::dev::{Payload, ServiceRequest};
use actix_web::http::header::TRANSFER_ENCODING;
use futures_util::{StreamExt, stream};

pub struct Held(Rc<RefCell<Payload>>);

/// Takes a chunked request's body, and lends it back.
pub fn hold(request: &mut ServiceRequest) -> Option<Held> {
    request.headers().get(TRANSFER_ENCODING)?;
    let held = Held(Rc::new(RefCell::new(request.take_payload())));
    let lent = held.0.clone();
    let payload = Box::pin(stream::poll_fn(move |context| lent.borrow_mut().poll_next_unpin(context)));
    request.set_payload(Payload::Stream { payload });
    Some(held)
}
