use std::path::PathBuf;
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_postgres_rustls::MakeRustlsConnect;

/// Whose word is taken for the database's certificate.
#[derive(Debug, PartialEq, Eq)]
pub enum Trust {
    /// Only for a URL that would also accept no TLS at all. A stock PostgreSQL signs its own.
    Anyone,
    System,
    File(PathBuf),
}

pub fn connector(trust: Trust) -> Result<MakeRustlsConnect, String> {
    #[allow(deprecated, reason = "ring lacks only post-quantum key exchange")]
    let provider = crypto::ring::default_provider();
    let unchecked = Unchecked(provider.signature_verification_algorithms);
    let builder = ClientConfig::builder_with_provider(Arc::new(provider))
        .with_safe_default_protocol_versions()
        .map_err(|cause| cause.to_string())?;
    let builder = match trust {
        Trust::Anyone => {
            (builder.dangerous()).with_custom_certificate_verifier(Arc::new(unchecked))
        }
        Trust::System => {
            let found = rustls_native_certs::load_native_certs().certs;
            builder.with_root_certificates(roots(found, "this system")?)
        }
        Trust::File(file) => {
            let found = CertificateDer::pem_file_iter(&file).and_then(Iterator::collect);
            let file = file.display().to_string();
            let found = found.map_err(|cause| format!("cannot read {file}: {cause}"))?;
            builder.with_root_certificates(roots(found, &file)?)
        }
    };
    Ok(MakeRustlsConnect::new(builder.with_no_client_auth()))
}

fn roots(found: Vec<CertificateDer<'static>>, source: &str) -> Result<RootCertStore, String> {
    let mut roots = RootCertStore::empty();
    match roots.add_parsable_certificates(found) {
        (0, _) => Err(format!("{source} has no root certificate")),
        _ => Ok(roots),
    }
}

#[derive(Debug)]
struct Unchecked(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for Unchecked {
    fn verify_server_cert(
        &self,
        _: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signed, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, certificate, signed, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
