//! A client's socket, which is read only as fast as its requests are answered.
//!
//! Left alone, actix-web reads 128 KiB ahead and queues every request in it: 15 MB for one client who pipelines.

use std::cell::Cell;
use std::io::{
    IoSlice, {self},
};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker, ready};

use actix_web::HttpRequest;
use actix_web::rt::net::TcpStream;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use super::crowding::Occupancy;
use crate::common::limits;

/// The most that is read at once, and ahead of the request in hand. A usual request fits.
const READ_AHEAD: usize = 1024;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Phase {
    #[default]
    Idle,
    Answering,
    AwaitingBody,
}

/// State that a socket shares with the requests that arrive on it.
pub struct ConnectionState {
    pub occupancy: Occupancy,
    phase: Cell<Phase>,
    /// Read since the last request, towards the head of the next.
    idle_bytes: Cell<usize>,
    reader: Cell<Option<Waker>>,
}

/// Goes back to the phase before when it is dropped.
pub struct InPhase(Rc<ConnectionState>, Phase);

impl ConnectionState {
    pub fn new(occupancy: Occupancy) -> Rc<ConnectionState> {
        ConnectionState { occupancy, phase: Cell::default(), idle_bytes: Cell::default(), reader: Cell::default() }
            .into()
    }

    /// A simulation has no sockets, and gives its app one of these for all requests.
    pub fn of(request: &HttpRequest) -> &Rc<ConnectionState> {
        request.conn_data().or_else(|| request.app_data()).expect("every request comes through a socket")
    }

    pub fn enter(self: &Rc<Self>, phase: Phase) -> InPhase {
        InPhase(self.clone(), self.switch(phase))
    }

    fn switch(&self, phase: Phase) -> Phase {
        self.reader.take().into_iter().for_each(Waker::wake);
        self.idle_bytes.set(0);
        self.phase.replace(phase)
    }
}

impl Drop for InPhase {
    fn drop(&mut self) {
        self.0.switch(self.1);
    }
}

pub struct Socket {
    stream: TcpStream,
    pub state: Rc<ConnectionState>,
    /// Bytes read that no request has been waiting for.
    ahead: usize,
    /// Bytes read since actix-web last got to look at them.
    unseen: usize,
}

impl Socket {
    pub fn new(stream: TcpStream, occupancy: Occupancy) -> Socket {
        stream.set_nodelay(true).ok();

        #[cfg(target_os = "linux")]
        rustix::net::sockopt::set_tcp_user_timeout(&stream, limits::STALLED_CONNECTION.as_millis() as u32).ok();
        Socket { stream, state: ConnectionState::new(occupancy), ahead: 0, unseen: 0 }
    }
}

impl AsyncRead for Socket {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let (ahead, unseen) = (self.ahead, std::mem::take(&mut self.unseen));
        let is_answering = self.state.phase.get() == Phase::Answering;
        // A head that is too long is read no further, and so runs out of time.
        if is_answering && ahead >= READ_AHEAD || self.state.idle_bytes.get() >= limits::HEAD_BYTES {
            self.state.reader.set(Some(context.waker().clone()));
            return Poll::Pending;
        }
        if unseen >= READ_AHEAD {
            context.waker().wake_by_ref();
            return Poll::Pending;
        }
        // First, so that a poll which finds nothing does not zero the buffer.
        ready!(self.stream.poll_read_ready(context))?;
        let mut part = ReadBuf::new(buffer.initialize_unfilled_to(buffer.remaining().min(READ_AHEAD)));
        ready!(Pin::new(&mut self.stream).poll_read(context, &mut part))?;
        let count = part.filled().len();
        buffer.advance(count);
        if self.state.phase.get() == Phase::Idle {
            self.state.idle_bytes.update(|bytes| bytes + count);
        }
        (self.ahead, self.unseen) = (if is_answering { ahead + count } else { 0 }, unseen + count);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        parts: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write_vectored(context, parts)
    }

    /// So that a large body is sent from where it lies, rather than copied.
    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
