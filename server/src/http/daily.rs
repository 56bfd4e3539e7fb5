//! A day's ranking, and the seed that opens when the day ends.

use std::sync::Arc;

use axum::extract::{RawQuery, State};
use axum::http::HeaderMap;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use parlour_table::Day;
use parlour_table::protocol::{DailyBoard, ErrorCode, Refusal};

use super::bearer::optional_bearer;
use super::{Failure, NO_STORE, query};
use crate::hall::Command;
use crate::server::Services;
use crate::store::StoreError;
use crate::throttle::Source;

pub async fn board(
    State(services): State<Arc<Services>>,
    Extension(source): Extension<Source>,
    RawQuery(asked): RawQuery,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    services.throttles.lookups.spend(source)?;
    let rules = query::game(&services, asked.as_deref())?;
    if rules.daily_options().is_none() {
        return Err(Refusal::new(ErrorCode::NotFound, "This game has no daily match.").into());
    }
    let day = query::field(asked.as_deref(), "day").map(|day| day.parse::<Day>());
    let day = (day.transpose())
        .map_err(|cause| Refusal::new(ErrorCode::BadMessage, cause.to_string()))?;
    let caller = optional_bearer(&services, &headers).await?;
    let today = today(&services).await?;
    let day = day.unwrap_or(today);
    if day > today {
        let message = format!("{day} has not begun. In UTC, today is {today}.");
        return Err(Refusal::new(ErrorCode::TooSoon, message).into());
    }
    let board = services
        .store
        .daily_board(rules.id().to_owned(), day, caller);
    let mut board = board.await.map_err(StoreError::into_refusal)?;
    if day == today {
        withhold_secrets(&mut board);
    }
    Ok((NO_STORE, Json(board)))
}

/// The day whose seeds are still secret.
pub async fn today(services: &Services) -> Result<Day, Failure> {
    let today = services.ask_hall(Command::Today).await;
    today.ok_or_else(Failure::stopping)
}

fn withhold_secrets(board: &mut DailyBoard) {
    board.seed = None;
    for entry in board.top.iter_mut().chain(&mut board.you) {
        entry.match_id = None;
    }
}
