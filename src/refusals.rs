//! Each refusal as a sentence in the player's language.

use parlour_client::{ApiError, ServerAddress};
use parlour_table::protocol::{ErrorCode, Refusal};
use parlour_table::{CodeError, TextError};

use crate::words::{self, Language};

/// These have many causes, which the server's own sentence tells apart for those who read English.
const BROAD: [ErrorCode; 12] = [
    ErrorCode::BadMessage,
    ErrorCode::BadName,
    ErrorCode::BadCode,
    ErrorCode::BadOptions,
    ErrorCode::BadImage,
    ErrorCode::BadUsername,
    ErrorCode::BadPassword,
    ErrorCode::TooLarge,
    ErrorCode::TooSoon,
    ErrorCode::NotReady,
    ErrorCode::IllegalMove,
    ErrorCode::Unknown,
];

pub fn of_server(refusal: &Refusal) -> String {
    let cause = refusal.cause.as_ref();
    if let Some(sentence) = cause.and_then(|cause| words::lookup(&format!("cause-{cause}"))) {
        return sentence;
    }
    if words::language() == Language::ENGLISH && BROAD.contains(&refusal.code) {
        return refusal.message.clone();
    }
    match refusal.code {
        ErrorCode::BadName => t!("error-bad-name"),
        ErrorCode::BadCode => t!("error-bad-code"),
        ErrorCode::BadOptions => t!("error-bad-options"),
        ErrorCode::BadToken => t!("error-bad-token"),
        ErrorCode::BadImage => t!("error-bad-image"),
        ErrorCode::BadOrigin => t!("error-bad-origin"),
        ErrorCode::LinkSpent => t!("error-link-spent"),
        ErrorCode::TooLarge => t!("error-too-large"),
        ErrorCode::NotFound => t!("error-not-found"),
        ErrorCode::NoSuchRoom => t!("error-no-such-room"),
        ErrorCode::RoomFull => t!("error-room-full"),
        ErrorCode::AlreadyStarted => t!("error-already-started"),
        ErrorCode::AlreadySeated => t!("error-already-seated"),
        ErrorCode::NotInRoom => t!("error-not-in-room"),
        ErrorCode::NotHost => t!("error-not-host"),
        ErrorCode::NotReady => t!("error-not-ready"),
        ErrorCode::TooFewPlayers => t!("error-too-few-players"),
        ErrorCode::TooSoon => t!("error-too-soon"),
        ErrorCode::Declined => t!("error-declined"),
        ErrorCode::IllegalMove => t!("error-illegal-move"),
        ErrorCode::RateLimited => t!("error-rate-limited"),
        ErrorCode::UpdateRequired => t!("server-other-version"),
        ErrorCode::Replaced => t!("replaced-text"),
        ErrorCode::StorageFailed => t!("error-storage-failed"),
        ErrorCode::RoomFailed => t!("error-room-failed"),
        ErrorCode::RoomLocked => t!("error-room-locked"),
        ErrorCode::Removed => t!("error-removed"),
        ErrorCode::BadUsername => t!("error-bad-username"),
        ErrorCode::BadPassword => t!("error-bad-password"),
        ErrorCode::UsernameTaken => t!("error-username-taken"),
        ErrorCode::WrongPassword => t!("error-wrong-password"),
        ErrorCode::HasAccount => t!("error-has-account"),
        ErrorCode::BadMessage | ErrorCode::Unknown => {
            t!("error-other", detail: refusal.message.as_str())
        }
    }
}

pub fn of_request(error: &ApiError, server: &ServerAddress) -> String {
    match error {
        ApiError::Refused(refusal) => of_server(refusal),
        ApiError::Unreachable if server.is_local() => t!("no-answer-nearby", server: server.host()),
        ApiError::Unreachable => t!("no-answer", server: server.host()),
        ApiError::Foreign => t!("not-parlour", server: server.host()),
    }
}

pub fn of_code(error: CodeError) -> String {
    match error {
        CodeError::Empty => t!("code-empty"),
        CodeError::TooShort => t!("code-too-short"),
        CodeError::TooLong => t!("code-too-long"),
        CodeError::Foreign(character) => t!("code-foreign", character: character.to_string()),
        CodeError::OtherLink => t!("code-other-link"),
    }
}

pub fn of_name(error: TextError) -> String {
    match error {
        TextError::Blank => t!("name-blank"),
        TextError::TooLong { most } => t!("name-too-long", most: most),
        TextError::Overloaded => t!("text-overloaded"),
    }
}

pub fn of_chat(error: TextError) -> String {
    match error {
        TextError::Blank => t!("chat-blank"),
        TextError::TooLong { most } => t!("chat-too-long", most: most),
        TextError::Overloaded => t!("text-overloaded"),
    }
}
