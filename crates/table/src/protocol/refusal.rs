use parlour_games::{BadOptions, IllegalMove, ReplayError};
use serde::{Deserialize, Serialize};

use crate::{CodeError, RoomCode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    BadMessage,
    BadName,
    BadCode,
    BadOptions,
    BadToken,
    BadImage,
    BadOrigin,
    LinkSpent,
    TooLarge,
    NotFound,
    NoSuchRoom,
    RoomFull,
    AlreadyStarted,
    AlreadySeated,
    NotInRoom,
    NotHost,
    NotReady,
    TooFewPlayers,
    TooSoon,
    Declined,
    IllegalMove,
    RateLimited,
    UpdateRequired,
    Replaced,
    StorageFailed,
    RoomFailed,
    RoomLocked,
    Removed,
    BadUsername,
    BadPassword,
    UsernameTaken,
    WrongPassword,
    HasAccount,
    /// A code from a newer server.
    #[serde(other)]
    Unknown,
}

/// Why a request changed nothing. It is also the body of every HTTP error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub code: ErrorCode,
    /// An English sentence that names the cause.
    pub message: String,
    /// Names the cause where the code alone does not, so that an app can say it in any language.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<Box<str>>,
    /// The action that was refused, when it could be read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
}

impl Refusal {
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self {
            code,
            message: message.into(),
            cause: None,
            action: None,
        }
    }

    pub fn no_such_room(code: RoomCode) -> Self {
        Self::new(
            ErrorCode::NoSuchRoom,
            format!("No room has the code {code}."),
        )
    }

    /// The app says this as its message `cause-…`.
    #[must_use]
    pub fn because(self, cause: &str) -> Self {
        Self {
            cause: Some(cause.into()),
            ..self
        }
    }

    #[must_use]
    pub fn of_action(self, action: &str) -> Self {
        Self {
            action: Some(action.to_owned()),
            ..self
        }
    }
}

impl From<BadOptions> for Refusal {
    fn from(cause: BadOptions) -> Self {
        Self::new(ErrorCode::BadOptions, cause.0)
    }
}

impl From<ReplayError> for Refusal {
    fn from(cause: ReplayError) -> Self {
        match cause {
            ReplayError::Options(cause) => cause.into(),
            other => Self::new(
                ErrorCode::RoomFailed,
                format!("The game cannot start: {other}."),
            ),
        }
    }
}

impl From<IllegalMove> for Refusal {
    fn from(cause: IllegalMove) -> Self {
        Self::new(ErrorCode::IllegalMove, cause.0)
    }
}

impl From<CodeError> for Refusal {
    fn from(cause: CodeError) -> Self {
        Self::new(ErrorCode::BadCode, cause.to_string())
    }
}
