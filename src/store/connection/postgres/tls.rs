//! Checking PostgreSQL's certificate. Servers often have ones that a browser would refuse: self-signed, or X.509 v1.

use std::sync::Arc;

use anyhow::Context;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{
    WebPkiSupportedAlgorithms, {self},
};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, SubjectPublicKeyInfoDer, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme};
use tokio_postgres_rustls::MakeRustlsConnect;
use x509_cert::Certificate;
use x509_cert::der::{Decode, Encode};
use x509_cert::ext::pkix::SubjectAltName;

type Verdict<T> = Result<T, rustls::Error>;

#[derive(Debug, PartialEq)]
pub enum Check {
    /// Any certificate will do, as long as the server holds its key.
    KeyOnly,
    /// It must be one of the roots, or be signed by one. The roots are the file's, or the system's.
    Trusted { file: Option<String>, checks_name: bool },
}

#[derive(Debug)]
struct Trust {
    certificates: Vec<CertificateDer<'static>>,
    roots: RootCertStore,
    checks_name: bool,
}

#[derive(Debug)]
struct Verifier {
    trust: Option<Trust>,
    algorithms: WebPkiSupportedAlgorithms,
}

pub fn connector(check: Check) -> anyhow::Result<MakeRustlsConnect> {
    let trust = match check {
        Check::KeyOnly => None,
        Check::Trusted { file, checks_name } => {
            let certificates: Vec<_> = match file {
                None => rustls_native_certs::load_native_certs().certs,
                Some(file) => CertificateDer::pem_file_iter(&file)
                    .and_then(Iterator::collect)
                    .with_context(|| format!("cannot read the certificates in {file}"))?,
            };
            let mut roots = RootCertStore::empty();
            roots.add_parsable_certificates(certificates.iter().cloned());
            Some(Trust { certificates, roots, checks_name })
        }
    };
    let provider = Arc::new(crypto::aws_lc_rs::default_provider());
    let verifier = Verifier { trust, algorithms: provider.signature_verification_algorithms };
    let builder = ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
    Ok(MakeRustlsConnect::new(
        builder.dangerous().with_custom_certificate_verifier(Arc::new(verifier)).with_no_client_auth(),
    ))
}

/// Unlike rustls's own parser, this one reads version 1.
fn parse(certificate: &CertificateDer) -> Verdict<Certificate> {
    Ok(Certificate::from_der(certificate).map_err(|_| CertificateError::BadEncoding)?)
}

fn key_of(certificate: &CertificateDer) -> Verdict<SubjectPublicKeyInfoDer<'static>> {
    let key = parse(certificate)?.tbs_certificate.subject_public_key_info.to_der();
    Ok(key.map_err(|_| CertificateError::BadEncoding)?.into())
}

/// For a certificate that is trusted for itself.
fn check_dates(certificate: &CertificateDer, now: UnixTime) -> Verdict<()> {
    let validity = parse(certificate)?.tbs_certificate.validity;
    let [from, until] = [validity.not_before, validity.not_after].map(|it| it.to_unix_duration().as_secs());
    if (from..=until).contains(&now.as_secs()) { Ok(()) } else { Err(CertificateError::Expired.into()) }
}

/// As in libpq, the common name counts if there are no alternative names.
fn check_name(certificate: &CertificateDer, host: &ServerName) -> Verdict<()> {
    let fields = parse(certificate)?.tbs_certificate;
    if !matches!(fields.get::<SubjectAltName>(), Ok(None)) {
        return verify_server_name(&ParsedCertificate::try_from(certificate)?, host);
    }
    let common_name = format!("CN={}", host.to_str());
    let is_named = fields.subject.0.iter().any(|part| part.to_string().eq_ignore_ascii_case(&common_name));
    if is_named { Ok(()) } else { Err(CertificateError::NotValidForName.into()) }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        intermediates: &[CertificateDer],
        host: &ServerName,
        _: &[u8],
        now: UnixTime,
    ) -> Verdict<ServerCertVerified> {
        let Some(trust) = &self.trust else { return Ok(ServerCertVerified::assertion()) };
        if trust.certificates.iter().any(|root| root == certificate) {
            check_dates(certificate, now)?;
        } else {
            let parsed = ParsedCertificate::try_from(certificate)?;
            verify_server_cert_signed_by_trust_anchor(&parsed, &trust.roots, intermediates, now, self.algorithms.all)?;
        }
        if trust.checks_name {
            check_name(certificate, host)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Verdict<HandshakeSignatureValid> {
        let key = key_of(certificate)?;
        let key = webpki::RawPublicKeyEntity::try_from(&key).map_err(|_| CertificateError::BadEncoding)?;
        let of_scheme = self.algorithms.mapping.iter().filter(|(scheme, _)| *scheme == signed.scheme);
        let mut algorithms = of_scheme.flat_map(|(_, algorithms)| algorithms.iter());
        let is_valid =
            algorithms.any(|algorithm| key.verify_signature(*algorithm, message, signed.signature()).is_ok());
        if is_valid { Ok(HandshakeSignatureValid::assertion()) } else { Err(CertificateError::BadSignature.into()) }
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Verdict<HandshakeSignatureValid> {
        crypto::verify_tls13_signature_with_raw_key(message, &key_of(certificate)?, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
