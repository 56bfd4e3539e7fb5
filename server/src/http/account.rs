//! The caller's own account and data. No route here takes a player's id: the token says whose.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::header::{AUTHORIZATION, CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use axum::routing::{MethodRouter, post};
use axum::{Extension, Json};
use parlour_table::Day;
use parlour_table::protocol::{Devices, ErrorCode, Moved, Password, Refusal, Username};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::bearer::{bearer, bearer_with_token};
use super::body::read_json;
use super::{Failure, NO_STORE};
use crate::accounts::Bearer;
use crate::limits::CREDENTIALS_BYTES;
use crate::players::{new_person, parse_name};
use crate::secret;
use crate::server::Services;
use crate::store::StoreError;
use crate::throttle::Source;

const LOGIN: &str = r#"{"username": "…", "password": "…"}"#;

#[derive(Deserialize)]
struct Login {
    username: String,
    password: String,
}

#[derive(Deserialize)]
struct PasswordChange {
    password: String,
    new_password: String,
}

#[derive(Deserialize)]
struct Deletion {
    password: Option<String>,
}

pub async fn describe(
    State(services): State<Arc<Services>>,
    Extension(source): Extension<Source>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    services.throttles.lookups.spend(source)?;
    let player = bearer(&services, &headers).await?;
    let account = services.store.account(player).await;
    Ok((NO_STORE, Json(account.map_err(StoreError::into_refusal)?)))
}

pub async fn sign_up(
    State(services): State<Arc<Services>>,
    Extension(source): Extension<Source>,
    headers: HeaderMap,
    body: Body,
) -> Result<impl IntoResponse, Failure> {
    let login: Login = read_passwords(&services, source, body, LOGIN).await?;
    let username = parse_username(&login.username)?;
    let is_new = !headers.contains_key(AUTHORIZATION);
    let owner = if is_new {
        services.throttles.guests.spend(source)?;
        Bearer {
            person: new_person(parse_name(username.as_str())?, None),
            token: secret::random_token(),
        }
    } else {
        bearer_with_token(&services, &headers).await?
    };
    let password = Password::new(&login.password);
    services.sign_up(&owner, is_new, username, password).await?;
    Ok(welcome(owner))
}

pub async fn sign_in(
    State(services): State<Arc<Services>>,
    Extension(source): Extension<Source>,
    body: Body,
) -> Result<impl IntoResponse, Failure> {
    let login: Login = read_passwords(&services, source, body, LOGIN).await?;
    let username = parse_username(&login.username)?;
    let password = Password::new(&login.password);
    Ok(welcome(services.sign_in(source, username, password).await?))
}

pub async fn change_password(
    State(services): State<Arc<Services>>,
    Extension(source): Extension<Source>,
    headers: HeaderMap,
    body: Body,
) -> Result<StatusCode, Failure> {
    let example = r#"{"password": "…", "new_password": "…"}"#;
    let change: PasswordChange = read_passwords(&services, source, body, example).await?;
    let caller = bearer_with_token(&services, &headers).await?;
    let [old, new] = [change.password, change.new_password].map(|typed| Password::new(&typed));
    services.change_password(source, caller, old, new).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub fn sign_out(devices: Devices) -> MethodRouter<Arc<Services>> {
    post(move |state, source, headers| end_tokens(state, source, headers, devices))
}

pub async fn export(
    State(services): State<Arc<Services>>,
    Extension(source): Extension<Source>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    let player = bearer(&services, &headers).await?;
    services.throttles.exports.spend(source)?;
    let export = services.store.export(player, Day::of(services.clock.now()));
    let export = export.await.map_err(StoreError::into_refusal)?;
    let file = serde_json::to_string_pretty(&export).expect("an export has only string keys");
    let headers = [
        (CONTENT_TYPE, "application/json"),
        (
            CONTENT_DISPOSITION,
            r#"attachment; filename="parlour-data.json""#,
        ),
    ];
    Ok((NO_STORE, headers, file))
}

pub async fn delete(
    State(services): State<Arc<Services>>,
    Extension(source): Extension<Source>,
    headers: HeaderMap,
    body: Body,
) -> Result<StatusCode, Failure> {
    let example = r#"{"password": "…"}"#;
    let deletion: Deletion = read_json(&services, body, CREDENTIALS_BYTES, example).await?;
    let player = bearer(&services, &headers).await?;
    services.throttles.accounts.spend(source)?;
    let password = Password::new(&deletion.password.unwrap_or_default());
    services.delete_player(source, player, password).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn end_tokens(
    State(services): State<Arc<Services>>,
    Extension(source): Extension<Source>,
    headers: HeaderMap,
    devices: Devices,
) -> Result<StatusCode, Failure> {
    let caller = bearer_with_token(&services, &headers).await?;
    services.throttles.accounts.spend(source)?;
    services.sign_out(caller, devices).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn read_passwords<T: DeserializeOwned>(
    services: &Services,
    source: Source,
    body: Body,
    example: &str,
) -> Result<T, Failure> {
    let read = read_json(services, body, CREDENTIALS_BYTES, example).await;
    if services.device.is_some() {
        let message = "This table is on a player's own device, which takes no passwords.";
        return Err(Refusal::new(ErrorCode::NotFound, message)
            .because("no-passwords")
            .into());
    }
    services.throttles.accounts.spend(source)?;
    read
}

fn parse_username(typed: &str) -> Result<Username, Refusal> {
    Username::parse(typed)
        .map_err(|cause| Refusal::new(ErrorCode::BadUsername, format!("A username {cause}.")))
}

/// Makes the device that asked this player.
pub fn welcome(Bearer { person, token }: Bearer) -> impl IntoResponse {
    let moved = Moved {
        player: person.id,
        token,
        name: person.name,
        avatar: person.avatar,
        face: person.face,
    };
    (NO_STORE, Json(moved))
}
