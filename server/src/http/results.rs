//! What finished games leave behind: statistics, rankings and replays.

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, RawQuery, State};
use axum::http::HeaderMap;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use parlour_table::protocol::{ErrorCode, Refusal};
use parlour_table::{Day, MatchId};

use super::bearer::optional_bearer;
use super::daily::today;
use super::{Failure, NO_STORE, query};
use crate::server::Services;
use crate::store::StoreError;
use crate::throttle::Source;

pub async fn player(
    State(services): State<Arc<Services>>,
    Extension(source): Extension<Source>,
    id: Result<Path<String>, PathRejection>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    services.throttles.lookups.spend(source)?;
    let unknown =
        || Refusal::new(ErrorCode::NotFound, "No player has that id.").because("no-such-player");
    let Path(id) = id.map_err(|_| unknown())?;
    let caller = optional_bearer(&services, &headers).await?;
    let today = Day::of(services.clock.now());
    let page = services.store.player_page(id.into(), caller, today).await;
    let page = page.map_err(StoreError::into_refusal)?;
    Ok((NO_STORE, Json(page.ok_or_else(unknown)?)))
}

pub async fn ranking(
    State(services): State<Arc<Services>>,
    Extension(source): Extension<Source>,
    RawQuery(asked): RawQuery,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    services.throttles.lookups.spend(source)?;
    let game = query::game(&services, asked.as_deref())?.id();
    let caller = optional_bearer(&services, &headers).await?;
    let ranking = services.store.ranking(game.to_owned(), caller).await;
    Ok((NO_STORE, Json(ranking.map_err(StoreError::into_refusal)?)))
}

pub async fn replay(
    State(services): State<Arc<Services>>,
    Extension(source): Extension<Source>,
    id: Result<Path<String>, PathRejection>,
) -> Result<impl IntoResponse, Failure> {
    services.throttles.replays.spend(source)?;
    let unknown = || {
        let message = "No finished match has that id. A daily match opens when its day ends.";
        Refusal::new(ErrorCode::NotFound, message).because("no-such-replay")
    };
    let id = MatchId(id.map_err(|_| unknown())?.0);
    let replay = services.store.replay(id, today(&services).await?).await;
    let replay = replay.map_err(StoreError::into_refusal)?;
    Ok((NO_STORE, Json(replay.ok_or_else(unknown)?)))
}
