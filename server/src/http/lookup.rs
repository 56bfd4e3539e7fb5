//! What an app asks before it connects: who this server is, and whether a room is here.

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use parlour_table::RoomCode;
use parlour_table::protocol::{ErrorCode, PROTOCOL, Refusal, ServerInfo};
use serde_json::json;

use super::{Failure, NO_STORE};
use crate::hall::Command;
use crate::server::Services;
use crate::throttle::Source;

pub async fn server(State(services): State<Arc<Services>>) -> impl IntoResponse {
    let info = ServerInfo {
        id: services.id.clone(),
        protocol: PROTOCOL,
        device: services.device.clone(),
    };
    (NO_STORE, Json(info))
}

pub async fn room(
    State(services): State<Arc<Services>>,
    Extension(source): Extension<Source>,
    typed: Result<Path<String>, PathRejection>,
) -> Result<impl IntoResponse, Failure> {
    let Path(typed) =
        typed.map_err(|_| Refusal::new(ErrorCode::BadCode, "The code is not UTF-8 text."))?;
    let code = RoomCode::parse(&typed).map_err(Refusal::from)?;
    let answer = services.ask_hall(|reply| Command::CheckCode(source, code, reply));
    answer.await.ok_or_else(Failure::stopping)??;
    Ok((NO_STORE, Json(json!({ "code": code }))))
}
