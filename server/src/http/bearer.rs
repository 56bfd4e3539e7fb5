use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use parlour_table::PlayerId;
use parlour_table::protocol::{ErrorCode, Refusal};

use crate::accounts::Bearer;
use crate::server::Services;

/// The player whose token a request carries.
pub async fn bearer(services: &Services, headers: &HeaderMap) -> Result<PlayerId, Refusal> {
    Ok(bearer_with_token(services, headers).await?.person.id)
}

/// `None` for a request with no token. A wrong one is still refused.
pub async fn optional_bearer(
    services: &Services,
    headers: &HeaderMap,
) -> Result<Option<PlayerId>, Refusal> {
    if !headers.contains_key(AUTHORIZATION) {
        return Ok(None);
    }
    bearer(services, headers).await.map(Some)
}

pub async fn bearer_with_token(
    services: &Services,
    headers: &HeaderMap,
) -> Result<Bearer, Refusal> {
    let (_, token) = headers
        .get(AUTHORIZATION)
        .and_then(|value| value.to_str().ok()?.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .ok_or_else(|| {
            let message = "This needs the header Authorization: Bearer TOKEN.";
            Refusal::new(ErrorCode::BadToken, message)
        })?;
    let token = token.trim().to_owned();
    let person = services.player_with(&token).await?;
    Ok(Bearer { person, token })
}
