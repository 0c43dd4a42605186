//! Connecting to PostgreSQL without libpq.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, bail};
use diesel_async::{
    AsyncPgConnection, SimpleAsyncConnection,
    async_connection_wrapper::{AsyncConnectionWrapper, BlockOn},
};
use rustls::{
    ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    crypto::{self, WebPkiSupportedAlgorithms},
    pki_types::{CertificateDer, ServerName, UnixTime, pem::PemObject},
};
use tokio::runtime::{Builder, Runtime};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
const DEAD_PEER_TIMEOUT: Duration = Duration::from_secs(10);

/// A commit that is not flushed could lose an acknowledged move, and a frozen instance must not hold its locks.
const SESSION: &str = "SET statement_timeout = '10s'; SET idle_in_transaction_session_timeout = '10s';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

/// Blocking, like SQLite's, so that the same code serves both. It must stay on the thread that opened it.
pub type Connection = AsyncConnectionWrapper<AsyncPgConnection, ThisThread>;

/// Drives a connection on the thread that uses it, so that a query crosses no threads.
pub struct ThisThread;

impl BlockOn for ThisThread {
    fn block_on<F: Future>(&self, future: F) -> F::Output {
        thread_local! {
            static RUNTIME: Runtime = Builder::new_current_thread().enable_all().build().expect("a runtime starts");
        }
        RUNTIME.with(|runtime| runtime.block_on(future))
    }

    fn get_runtime() -> Self {
        ThisThread
    }
}

pub struct Server {
    config: tokio_postgres::Config,
    tls: MakeRustlsConnect,
}

impl Server {
    /// Reads `sslmode` and `sslrootcert` as libpq does, except that `verify-ca` checks the host name too.
    pub fn parse(url: &str) -> anyhow::Result<Server> {
        let (base, query) = url.split_once('?').unwrap_or((url, ""));
        let (tls_pairs, others): (Vec<_>, Vec<_>) =
            query.split('&').partition(|pair| pair.starts_with("sslmode=") || pair.starts_with("sslrootcert="));
        let setting = |name| {
            let mut pairs = tls_pairs.iter().flat_map(|pair| url::form_urlencoded::parse(pair.as_bytes()));
            pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
        };
        let mut config: tokio_postgres::Config =
            format!("{base}?{}", others.join("&")).parse().context("the PostgreSQL URL is not valid")?;
        let root_file = setting("sslrootcert");
        let (mode, verify) = match setting("sslmode").as_deref() {
            Some("disable") => (SslMode::Disable, false),
            None | Some("prefer" | "allow") => (SslMode::Prefer, false),
            Some("require") => (SslMode::Require, root_file.is_some()),
            Some("verify-ca" | "verify-full") => (SslMode::Require, true),
            Some(_) => bail!("sslmode must be disable, prefer, require, verify-ca or verify-full"),
        };
        config.ssl_mode(mode).tcp_user_timeout(DEAD_PEER_TIMEOUT).keepalives_idle(DEAD_PEER_TIMEOUT);
        if config.get_application_name().is_none() {
            config.application_name("talon");
        }
        let provider = Arc::new(crypto::aws_lc_rs::default_provider());
        let builder = ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
        let builder = if verify {
            builder.with_root_certificates(roots(root_file.as_deref())?)
        } else {
            let algorithms = builder.crypto_provider().signature_verification_algorithms;
            builder.dangerous().with_custom_certificate_verifier(Arc::new(EncryptOnly(algorithms)))
        };
        Ok(Server { config, tls: MakeRustlsConnect::new(builder.with_no_client_auth()) })
    }

    pub async fn connect_async(&self) -> anyhow::Result<AsyncPgConnection> {
        let connecting = async {
            let (client, driver) = self.config.connect(self.tls.clone()).await?;
            let mut conn = AsyncPgConnection::try_from_client_and_connection(client, driver).await?;
            conn.batch_execute(SESSION).await?;
            Ok(conn)
        };
        tokio::time::timeout(CONNECT_TIMEOUT, connecting).await.context("no answer")?
    }

    pub fn connect(&self) -> anyhow::Result<Connection> {
        ThisThread.block_on(self.connect_async()).map(Connection::from)
    }
}

fn roots(file: Option<&str>) -> anyhow::Result<RootCertStore> {
    let certificates = match file {
        None | Some("system") => rustls_native_certs::load_native_certs().certs,
        Some(file) => CertificateDer::pem_file_iter(file)
            .and_then(Iterator::collect)
            .with_context(|| format!("cannot read the certificates in {file}"))?,
    };
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(certificates);
    Ok(roots)
}

/// What `sslmode=prefer` and `require` mean: any certificate will do, as long as the server holds its key.
#[derive(Debug)]
struct EncryptOnly(WebPkiSupportedAlgorithms);

type Verdict<T> = Result<T, rustls::Error>;

impl ServerCertVerifier for EncryptOnly {
    fn verify_server_cert(
        &self,
        _: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Verdict<ServerCertVerified> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Verdict<HandshakeSignatureValid> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Verdict<HandshakeSignatureValid> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
