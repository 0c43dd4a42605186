//! How an instance hears of what the others commit.

use std::{sync::LazyLock, thread, time::Duration};

use diesel::{
    prelude::*,
    sql_types::{BigInt, Text},
};
use diesel_async::{SimpleAsyncConnection, async_connection_wrapper::BlockOn};
use futures_util::StreamExt;
use parking_lot::Mutex;
use tokio::{sync::mpsc::UnboundedSender, time::timeout};

use super::{
    Conn,
    connection::Link,
    postgres::{Server, ThisThread},
};

const HEARTBEAT: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_millis(200);

/// Lets this process skip the notices that it sent itself.
static SENDER: LazyLock<String> = LazyLock::new(|| format!("{:x}", rand::random::<u64>()));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Game(i64),
    /// Some of this player's tokens were revoked.
    Player(i64),
    /// Notices may have been missed.
    Anything,
}

diesel::define_sql_function!(fn pg_notify(channel: Text, payload: Text));

/// Sends one message for a whole transaction, as part of it: it goes out exactly if the transaction commits.
pub fn announce(conn: &mut Conn, notices: impl Iterator<Item = Notice>) -> QueryResult<()> {
    let Conn::Postgres(conn) = conn else { return Ok(()) };
    let words = notices.map(|notice| match notice {
        Notice::Game(id) => format!(" g{id}"),
        Notice::Player(id) => format!(" p{id}"),
        Notice::Anything => " *".to_owned(),
    });
    let payload: String = [SENDER.clone()].into_iter().chain(words).collect();
    diesel::select(pg_notify("talon", payload)).execute(&mut **conn).map(drop)
}

fn read(payload: &str) -> impl Iterator<Item = Notice> {
    let mut words = payload.split(' ');
    let is_own = words.next() == Some(&SENDER);
    words.filter(move |_| !is_own).map(|word| match word.split_at_checked(1).map(|(kind, id)| (kind, id.parse())) {
        Some(("g", Ok(id))) => Notice::Game(id),
        Some(("p", Ok(id))) => Notice::Player(id),
        _ => Notice::Anything,
    })
}

/// Listens until the connection is lost.
pub fn listen(server: &Server, notify: &UnboundedSender<Notice>) {
    let Err(error) = ThisThread.block_on(forward(server, notify));
    tracing::warn!("not hearing from other instances: {error:#}");
    notify.send(Notice::Anything).ok();
    thread::sleep(PAUSE);
}

async fn forward(server: &Server, notify: &UnboundedSender<Notice>) -> anyhow::Result<std::convert::Infallible> {
    let mut conn = server.connect_async().await?;
    conn.batch_execute("LISTEN talon").await?;
    notify.send(Notice::Anything)?;
    loop {
        let next = timeout(HEARTBEAT, std::pin::pin!(conn.notifications_stream()).next()).await;
        match next {
            Ok(Some(message)) => read(&message?.payload).try_for_each(|notice| notify.send(notice))?,
            Ok(None) => anyhow::bail!("the connection closed"),
            Err(_) => timeout(HEARTBEAT, conn.batch_execute("SELECT 1")).await??,
        }
    }
}

#[derive(QueryableByName)]
struct DataVersion {
    #[diesel(sql_type = BigInt)]
    data_version: i64,
}

/// SQLite has no notices, but a connection can tell that another has written. Only another process can have.
pub fn watch_file(writer: &Mutex<Link>, seen: &mut Option<i64>, notify: &UnboundedSender<Notice>) {
    let query =
        |conn: &mut Conn| super::on!(conn, diesel::sql_query("PRAGMA data_version").get_result::<DataVersion>(conn));
    let current = writer.lock().read(query).ok().map(|row| row.data_version);
    if std::mem::replace(seen, current) != current {
        notify.send(Notice::Anything).ok();
    }
    thread::sleep(PAUSE);
}
