//! Drives connections on the thread that uses them, so that a query crosses no threads, and ends every wait.

use std::cell::{Cell, RefCell};
use std::pin::pin;
use std::time::Duration;

use diesel_async::async_connection_wrapper::BlockOn;
use tokio::runtime::{Builder, Runtime};
use tokio::task::AbortHandle;
use tokio::time::timeout;

/// A little longer than the server itself gives a statement.
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(6);
/// For migrations and copies.
const MAINTENANCE_TIMEOUT: Duration = Duration::from_secs(1800);

thread_local! {
    static RUNTIME: Runtime = Builder::new_current_thread().enable_all().build().expect("a runtime starts");
    static DRIVERS: RefCell<Vec<AbortHandle>> = const { RefCell::new(Vec::new()) };
    static IS_PATIENT: Cell<bool> = const { Cell::new(false) };
    static HAS_GIVEN_UP: Cell<bool> = const { Cell::new(false) };
}

pub struct ThisThread;

impl ThisThread {
    /// For work that has deadlines of its own.
    pub fn run<F: Future>(future: F) -> F::Output {
        RUNTIME.with(|runtime| runtime.block_on(future))
    }

    /// Runs the task that moves a connection's bytes, until the connection is dropped or goes mute.
    pub fn drive(driver: impl Future + Send + 'static) {
        let task = tokio::spawn(async { drop(driver.await) });
        DRIVERS.with_borrow_mut(|drivers| {
            drivers.retain(|driver| !driver.is_finished());
            drivers.push(task.abort_handle());
        });
    }

    /// Closes this thread's connections, which ends whatever waits on them with an error.
    pub fn hang_up() {
        DRIVERS.take().iter().for_each(AbortHandle::abort);
    }

    /// Closes them at once, for when nothing is waiting.
    pub fn hang_up_now() {
        ThisThread::hang_up();
        ThisThread::run(tokio::task::yield_now());
    }

    pub fn be_patient() {
        IS_PATIENT.set(true);
    }

    /// Whether a wait has run out since this was last asked.
    pub fn has_given_up() -> bool {
        HAS_GIVEN_UP.take()
    }
}

impl BlockOn for ThisThread {
    fn block_on<F: Future>(&self, future: F) -> F::Output {
        ThisThread::run(async {
            let mut future = pin!(future);
            if let Ok(output) =
                timeout(if IS_PATIENT.get() { MAINTENANCE_TIMEOUT } else { STATEMENT_TIMEOUT }, &mut future).await
            {
                return output;
            }
            tracing::warn!("PostgreSQL does not answer, so its connections are made anew");
            HAS_GIVEN_UP.set(true);
            ThisThread::hang_up();
            future.await
        })
    }

    fn get_runtime() -> Self {
        ThisThread
    }
}
