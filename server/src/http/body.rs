use axum::body::{Body, to_bytes};
use axum::http::StatusCode;
use parlour_table::protocol::{ErrorCode, Refusal};
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::Failure;
use crate::server::Services;

/// A body of at most `most_bytes` that is JSON like `example`. No body reads as `{}`.
pub async fn read_json<T: DeserializeOwned>(
    services: &Services,
    body: Body,
    most_bytes: usize,
    example: &str,
) -> Result<T, Failure> {
    let bytes = timeout(services.waits.request, to_bytes(body, most_bytes)).await;
    let bytes = bytes.map_err(|_| {
        let refusal = Refusal::new(ErrorCode::BadMessage, "The body took too long to arrive.");
        Failure(StatusCode::REQUEST_TIMEOUT, refusal)
    })?;
    let bytes = bytes.map_err(|_| {
        let message = format!("The body must arrive whole, and be at most {most_bytes} bytes.");
        Refusal::new(ErrorCode::TooLarge, message)
    })?;
    let json: &[u8] = if bytes.is_empty() { b"{}" } else { &bytes };
    // serde's own message could quote a secret.
    serde_json::from_slice(json).map_err(|_| {
        let message = format!("The body must be JSON such as {example}.");
        Refusal::new(ErrorCode::BadMessage, message).into()
    })
}
