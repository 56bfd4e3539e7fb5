//! For supervisors and load balancers.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use parlour_table::protocol::{ErrorCode, Refusal};

use super::{Failure, NO_STORE};
use crate::readiness::NotReady;
use crate::server::Services;

pub async fn alive() -> impl IntoResponse {
    (NO_STORE, "ok\n")
}

pub async fn ready(State(services): State<Arc<Services>>) -> Result<impl IntoResponse, Failure> {
    services.readiness().await.map_err(|cause| {
        let code = match cause {
            NotReady::StoreFailing => ErrorCode::StorageFailed,
            NotReady::Stopping | NotReady::Stalled | NotReady::CutOff => ErrorCode::RoomFailed,
        };
        let refusal = Refusal::new(code, format!("Not ready: {cause}."));
        Failure(StatusCode::SERVICE_UNAVAILABLE, refusal)
    })?;
    Ok((NO_STORE, "ready\n"))
}
