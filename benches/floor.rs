//! The floor: actix-web answering every request with a constant body. Usage: floor ADDRESS BYTES

use actix_web::{App, HttpResponse, HttpServer, rt, web};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> anyhow::Result<()> {
    let [_, address, bytes] = &std::env::args().collect::<Vec<_>>()[..] else {
        anyhow::bail!("usage: floor ADDRESS BYTES")
    };
    let body: &'static str = " ".repeat(bytes.parse()?).leak();
    let answer = move || async move { HttpResponse::Ok().content_type("application/json").body(body) };
    let server = HttpServer::new(move || App::new().default_service(web::to(answer))).tcp_nodelay(true);
    Ok(rt::System::new().block_on(async { server.bind(address)?.run().await })?)
}
