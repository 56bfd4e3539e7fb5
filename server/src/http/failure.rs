use axum::Json;
use axum::http::StatusCode;
use axum::http::header::WWW_AUTHENTICATE;
use axum::response::{IntoResponse, Response};
use parlour_table::protocol::{ErrorCode, Refusal};

use super::NO_STORE;
use crate::photo::PhotoError;

/// Every HTTP error.
pub struct Failure(pub StatusCode, pub Refusal);

impl Failure {
    pub fn not_found() -> Self {
        Refusal::new(ErrorCode::NotFound, "There is nothing at this address.").into()
    }

    pub fn stopping() -> Self {
        let refusal = Refusal::new(ErrorCode::RoomFailed, "The server is stopping.");
        Self(StatusCode::SERVICE_UNAVAILABLE, refusal)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal.code {
            ErrorCode::BadToken | ErrorCode::WrongPassword => StatusCode::UNAUTHORIZED,
            ErrorCode::BadOrigin | ErrorCode::TooSoon => StatusCode::FORBIDDEN,
            ErrorCode::NotFound | ErrorCode::NoSuchRoom => StatusCode::NOT_FOUND,
            ErrorCode::UsernameTaken | ErrorCode::HasAccount => StatusCode::CONFLICT,
            ErrorCode::LinkSpent => StatusCode::GONE,
            ErrorCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorCode::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            ErrorCode::StorageFailed => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        Self(status, refusal)
    }
}

impl From<PhotoError> for Failure {
    fn from(cause: PhotoError) -> Self {
        let (status, code) = match cause {
            PhotoError::TooManyPixels => (StatusCode::PAYLOAD_TOO_LARGE, ErrorCode::TooLarge),
            PhotoError::Heic | PhotoError::NotAnImage => {
                (StatusCode::UNSUPPORTED_MEDIA_TYPE, ErrorCode::BadImage)
            }
            PhotoError::Damaged => (StatusCode::BAD_REQUEST, ErrorCode::BadImage),
        };
        Self(status, Refusal::new(code, cause.to_string()))
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let Self(status, refusal) = self;
        let challenge =
            (status == StatusCode::UNAUTHORIZED).then_some([(WWW_AUTHENTICATE, "Bearer")]);
        // A cache may otherwise keep a 404 or a 410.
        (status, NO_STORE, challenge, Json(refusal)).into_response()
    }
}
