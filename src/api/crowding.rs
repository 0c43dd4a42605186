//! Keeps connections within the number of files that the process may open, and their buffers small.

use std::{
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    task::{Context, Poll},
};

use actix_web::{
    HttpRequest,
    body::{BodySize, BoxBody, MessageBody},
    web::Bytes,
};

/// For the database, the log and the like.
const OWN_FILES: usize = 96;
const MOST_WEBHOOKS: usize = 512;
/// actix-web copies a whole chunk into the connection's buffer, however little the client has read.
const SLICE: usize = 8 * 1024;

/// How the files that the process may open are shared out.
pub struct Capacity {
    pub webhooks: usize,
    /// No more are accepted than this.
    pub connections: usize,
    open: AtomicUsize,
}

/// Counts for as long as its connection lasts.
pub struct Occupancy {
    capacity: Arc<Capacity>,
    is_surplus: bool,
}

#[derive(PartialEq)]
pub enum Crowding {
    Roomy,
    /// Connections are closed after each answer, rather than kept idle.
    Tight,
    /// The last few connections only say to come back, as the alternative is to say nothing.
    Full,
}

impl Capacity {
    pub fn of(files: usize) -> Capacity {
        let webhooks = MOST_WEBHOOKS.min(files / 8).max(1);
        Capacity {
            webhooks,
            connections: files.saturating_sub(OWN_FILES + webhooks).max(16),
            open: AtomicUsize::new(0),
        }
    }

    pub fn occupy(self: &Arc<Self>) -> Occupancy {
        let others = self.open.fetch_add(1, Ordering::Relaxed);
        Occupancy { capacity: self.clone(), is_surplus: others >= self.connections - self.connections / 8 }
    }
}

impl Drop for Occupancy {
    fn drop(&mut self) {
        self.capacity.open.fetch_sub(1, Ordering::Relaxed);
    }
}

pub fn crowding(request: &HttpRequest) -> Crowding {
    match request.conn_data::<Occupancy>() {
        Some(Occupancy { is_surplus: true, .. }) => Crowding::Full,
        Some(Occupancy { capacity, .. }) if capacity.open.load(Ordering::Relaxed) > capacity.connections / 4 * 3 => {
            Crowding::Tight
        }
        _ => Crowding::Roomy,
    }
}

pub fn is_large(body: &impl MessageBody) -> bool {
    matches!(body.size(), BodySize::Sized(bytes) if bytes > SLICE as u64)
}

/// The same body, handed over only as fast as the client takes it.
pub fn sliced(body: BoxBody) -> BoxBody {
    body.try_into_bytes().map_or_else(|body| body, |rest| BoxBody::new(Sliced { size: rest.len() as u64, rest }))
}

struct Sliced {
    size: u64,
    rest: Bytes,
}

impl MessageBody for Sliced {
    type Error = std::convert::Infallible;

    fn size(&self) -> BodySize {
        BodySize::Sized(self.size)
    }

    fn poll_next(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<Option<Result<Bytes, Self::Error>>> {
        let length = self.rest.len().min(SLICE);
        Poll::Ready((length > 0).then(|| Ok(self.rest.split_to(length))))
    }
}
