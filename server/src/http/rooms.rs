use std::sync::Arc;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use parlour_table::protocol::RoomList;

use super::{Failure, NO_STORE};
use crate::hall::Command;
use crate::server::Services;
use crate::throttle::Source;

pub async fn list(
    State(services): State<Arc<Services>>,
    Extension(source): Extension<Source>,
) -> Result<impl IntoResponse, Failure> {
    services.throttles.lookups.spend(source)?;
    let rooms = services.ask_hall(|reply| Command::ListRooms(services.games, reply));
    let rooms = rooms.await.ok_or_else(Failure::stopping)?;
    Ok((NO_STORE, Json(RoomList { rooms })))
}
