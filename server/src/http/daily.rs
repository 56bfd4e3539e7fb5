//! A day's ranking, and the seed and replays that open when the day ends.

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, RawQuery, State};
use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use parlour_table::protocol::{DailyBoard, ErrorCode, Refusal};
use parlour_table::{Day, MatchId};
use url::form_urlencoded;

use super::bearer::bearer;
use super::{Failure, NO_STORE};
use crate::hall::Command;
use crate::server::Services;
use crate::store::StoreError;
use crate::throttle::Source;

pub async fn board(
    State(services): State<Arc<Services>>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    let (game, day) = read_query(&query.unwrap_or_default())?;
    check_has_daily(&services, &game)?;
    let caller = if headers.contains_key(AUTHORIZATION) {
        Some(bearer(&services, &headers).await?)
    } else {
        None
    };
    let today = today(&services).await?;
    let day = day.unwrap_or(today);
    if day > today {
        let message = format!("{day} has not begun. In UTC, today is {today}.");
        return Err(Refusal::new(ErrorCode::TooSoon, message).into());
    }
    let board = services.store.daily_board(game, day, caller).await;
    let mut board = board.map_err(StoreError::into_refusal)?;
    if day == today {
        withhold_secrets(&mut board);
    }
    Ok((NO_STORE, Json(board)))
}

pub async fn replay(
    State(services): State<Arc<Services>>,
    Extension(source): Extension<Source>,
    id: Result<Path<String>, PathRejection>,
) -> Result<impl IntoResponse, Failure> {
    services.throttles.replays.spend(source)?;
    let unknown = || Refusal::new(ErrorCode::NotFound, "No finished daily match has that id.");
    let id = MatchId(id.map_err(|_| unknown())?.0);
    let day = services.store.day_of_finished(id.clone()).await;
    let day = day.map_err(StoreError::into_refusal)?.ok_or_else(unknown)?;
    if day >= today(&services).await? {
        let message = format!("This replay opens when {day} ends in UTC.");
        return Err(Refusal::new(ErrorCode::TooSoon, message).into());
    }
    let log = services.store.match_log(id).await;
    Ok((NO_STORE, Json(log.map_err(StoreError::into_refusal)?)))
}

async fn today(services: &Services) -> Result<Day, Failure> {
    let today = services.ask_hall(Command::Today).await;
    today.ok_or_else(Failure::stopping)
}

fn read_query(query: &str) -> Result<(String, Option<Day>), Refusal> {
    let field = |name| {
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        pairs.find_map(|(key, value)| (key == name).then_some(value))
    };
    let game = field("game").ok_or_else(|| {
        let message = "Name the game, as in /api/daily?game=GAME.";
        Refusal::new(ErrorCode::BadMessage, message)
    })?;
    let day = field("day").map(|day| day.parse::<Day>()).transpose();
    let day = day.map_err(|cause| Refusal::new(ErrorCode::BadMessage, cause.to_string()))?;
    Ok((game.into_owned(), day))
}

fn check_has_daily(services: &Services, game: &str) -> Result<(), Refusal> {
    let message = match services.games.iter().find(|rules| rules.id() == game) {
        Some(rules) if rules.daily_options().is_some() => return Ok(()),
        Some(_) => "This game has no daily match.",
        None => "This server has no such game.",
    };
    Err(Refusal::new(ErrorCode::NotFound, message))
}

fn withhold_secrets(board: &mut DailyBoard) {
    board.seed = None;
    for entry in board.top.iter_mut().chain(&mut board.you) {
        entry.match_id = None;
    }
}
