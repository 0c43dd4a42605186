//! The floor: actix-web with nothing behind it. Usage: floor ADDRESS BYTES
//!
//! A `POST` to `/moves/N` sends that many constant bytes to whoever reads `/streams/2N` and `/streams/2N+1`.

use std::collections::HashMap;
use std::convert::Infallible;

use actix_web::web::{Bytes, Data, Path};
use actix_web::{App, HttpResponse, HttpServer, rt, web};
use futures_util::stream;
use parking_lot::Mutex;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

struct Floor {
    body: &'static str,
    streams: Mutex<HashMap<u32, UnboundedSender<&'static str>>>,
}

async fn follow(floor: Data<Floor>, number: Path<u32>) -> HttpResponse {
    let (sender, mut messages) = unbounded_channel();
    floor.streams.lock().insert(*number, sender);
    let chunk = |message| Ok::<_, Infallible>(Bytes::from(message));
    HttpResponse::Ok().streaming(stream::poll_fn(move |task| messages.poll_recv(task).map(|it| it.map(chunk))))
}

async fn relay(floor: Data<Floor>, table: Path<u32>, _body: Bytes) -> HttpResponse {
    let streams = floor.streams.lock();
    let send = |seat| streams.get(&(2 * *table + seat)).is_some_and(|stream| stream.send(floor.body).is_ok());
    if send(0) && send(1) { HttpResponse::NoContent() } else { HttpResponse::NotFound() }.finish()
}

fn main() -> anyhow::Result<()> {
    let [_, address, bytes] = &std::env::args().collect::<Vec<_>>()[..] else {
        anyhow::bail!("usage: floor ADDRESS BYTES")
    };
    let floor = Data::new(Floor { body: " ".repeat(bytes.parse()?).leak(), streams: Mutex::default() });
    let app = move || {
        (App::new().app_data(floor.clone()))
            .route("/moves/{table}", web::post().to(relay))
            .route("/streams/{number}", web::get().to(follow))
    };
    let server = HttpServer::new(app).tcp_nodelay(true);
    Ok(rt::System::new().block_on(async { server.bind(address)?.run().await })?)
}
