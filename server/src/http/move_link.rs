//! The one-use link that carries a player to another device.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use parlour_table::protocol::{ErrorCode, MoveLink, Refusal};
use serde::Deserialize;

use super::account::welcome;
use super::bearer::bearer;
use super::body::read_json;
use super::{Failure, NO_STORE};
use crate::accounts::Bearer;
use crate::limits::{CLAIM_BYTES, MOVE_LINK_LASTS};
use crate::secret;
use crate::server::Services;
use crate::store::{StoreError, TokenHash};
use crate::throttle::Source;

#[derive(Deserialize)]
struct Claim {
    secret: String,
}

pub async fn create(
    State(services): State<Arc<Services>>,
    Extension(source): Extension<Source>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    let player = bearer(&services, &headers).await?;
    services.throttles.move_links.spend(source)?;
    // Half a token's length, for a QR code that a phone reads easily. It lasts only an hour.
    let secret = secret::random_id();
    let expires = services.clock.now() + MOVE_LINK_LASTS;
    let store = &services.store;
    let stored = store.set_move_link(player, TokenHash::of(&secret), expires);
    stored.await.map_err(StoreError::into_refusal)?;
    let seconds = MOVE_LINK_LASTS.as_secs();
    Ok((NO_STORE, Json(MoveLink { secret, seconds })))
}

pub async fn claim(
    State(services): State<Arc<Services>>,
    Extension(source): Extension<Source>,
    body: Body,
) -> Result<impl IntoResponse, Failure> {
    let claim: Claim = read_json(&services, body, CLAIM_BYTES, r#"{"secret": "…"}"#).await?;
    services.throttles.move_links.spend(source)?;
    let token = secret::random_token();
    let (link, hash) = (TokenHash::of(claim.secret.trim()), TokenHash::of(&token));
    let claimed = services
        .store
        .claim_move_link(link, hash, services.clock.now());
    let person = claimed.await.map_err(StoreError::into_refusal)?;
    let person = person.ok_or_else(|| {
        let message = "This link has been used, has expired, or was replaced. Make a new one.";
        Refusal::new(ErrorCode::LinkSpent, message)
    })?;
    Ok(welcome(Bearer { person, token }))
}
