//! Accepts connections. This is actix-web's `HttpServer`, but for the [`Socket`] that it gives no way to put in.

use std::future::ready;
use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use actix_http::HttpService;
use actix_server::Server;
use actix_service::{IntoServiceFactory, ServiceFactoryExt, fn_service, map_config};
use actix_web::App;
use actix_web::body::MessageBody;
use actix_web::dev::{AppConfig, ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::middleware::from_fn;
use actix_web::rt::net::TcpStream;
use actix_web::web::Data;
use tokio::net::{TcpSocket, lookup_host};

use super::app::{cors, provide};
use super::observe::observe;
use super::{Service, routes};
use crate::common::limits;
use crate::http::connection::{Capacity, Socket};
use crate::http::{Site, Throttle};

/// A connection that finds the backlog full waits for a second or more. The kernel may set a lower limit.
const BACKLOG: u32 = 16_384;
const DRAIN_SECONDS: u64 = 10;
/// For a client to read a last answer.
const LINGER: Duration = Duration::from_secs(1);

fn listener_on(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)?.into_std()
}

/// On each address that the name has, of which one at least must work.
pub async fn bind(name: &str) -> io::Result<Vec<TcpListener>> {
    let (bound, failed): (Vec<_>, Vec<_>) = lookup_host(name).await?.map(listener_on).partition(Result::is_ok);
    if bound.is_empty() { failed } else { bound }.into_iter().collect()
}

pub struct Http {
    pub service: Arc<Service>,
    pub throttle: Data<Throttle>,
    pub site: Data<Site>,
    pub capacity: Arc<Capacity>,
    pub workers: usize,
}

impl Http {
    pub fn app(
        &self,
    ) -> App<
        impl ServiceFactory<
            ServiceRequest,
            Config = (),
            Response = ServiceResponse<impl MessageBody + use<>>,
            Error = actix_web::Error,
            InitError = (),
        > + use<>,
    > {
        App::new()
            .app_data(self.site.clone())
            .app_data(self.throttle.clone())
            .configure(|config| provide(&self.service, config))
            .configure(routes::register)
            .wrap(cors(&self.site.cors_origins))
            .wrap(from_fn(observe))
    }

    /// After `stop`, the requests under way have some seconds to finish.
    pub async fn serve(
        self,
        listeners: Vec<TcpListener>,
        stop: impl Future<Output = ()> + Send + 'static,
    ) -> io::Result<()> {
        routes::prepare();
        let mut server = Server::build()
            .workers(self.workers)
            .max_concurrent_connections(self.capacity.connections.div_ceil(self.workers))
            .shutdown_timeout(DRAIN_SECONDS)
            .shutdown_signal(stop);
        let shared = (Arc::new(self), server.graceful_shutdown_signal());
        for listener in listeners {
            let (http, stopping) = shared.clone();
            server = server.listen("talon", listener, move || {
                let (capacity, stopping) = (http.capacity.clone(), stopping.clone());
                let app = http.app().into_factory();
                let exchanges = HttpService::build()
                    .client_request_timeout(limits::HEAD_TIME)
                    .client_disconnect_timeout(LINGER)
                    .keep_alive(limits::IDLE_CONNECTION)
                    // So that a client who hangs up frees its stream at once.
                    .h1_allow_half_closed(false)
                    .graceful_shutdown_signal(move || {
                        let stopping = stopping.clone();
                        async move { stopping.notified().await }
                    })
                    .on_connect_ext(|socket: &Socket, data| drop(data.insert(socket.state.clone())))
                    .h1(map_config(app.map_err(|error| error.error_response()), |()| AppConfig::default()));
                let accept = move |stream: TcpStream| {
                    let peer = stream.peer_addr().ok();
                    ready(Ok((Socket::new(stream, capacity.occupy()), peer)))
                };
                fn_service(accept).and_then(exchanges)
            })?;
        }
        server.run().await
    }
}
