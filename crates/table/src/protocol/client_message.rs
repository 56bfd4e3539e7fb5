use parlour_games::{BotLevel, Json, Seat, SeatCount};
use serde::{Deserialize, Serialize};

use super::{ErrorCode, Reaction, Refusal, frame};
use crate::{Face, MatchId, PlayerId};

/// What a client may send. Text is as the player typed it; the receiver parses it.
///
/// `abandon` lets a request that enters a room resign a running game elsewhere.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "action", content = "data", rename_all = "snake_case")]
pub enum ClientMessage {
    Hello(Hello),
    Profile {
        name: Option<String>,
        face: Option<Face>,
    },
    Ping {},
    Create {
        game: String,
        options: Option<Json>,
        public: Option<bool>,
        abandon: Option<bool>,
    },
    Join {
        code: String,
        abandon: Option<bool>,
        /// With no seat free, wait on the room's bench instead of being refused.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        wait: Option<bool>,
    },
    Watch {
        code: String,
        abandon: Option<bool>,
    },
    QuickMatch {
        game: String,
        players: Option<SeatCount>,
        abandon: Option<bool>,
    },
    PlayBots {
        game: String,
        options: Option<Json>,
        players: Option<SeatCount>,
        level: Option<BotLevel>,
        abandon: Option<bool>,
    },
    Daily {
        game: String,
        abandon: Option<bool>,
    },
    Waiting {
        game: String,
    },
    Configure {
        options: Option<Json>,
        order: Option<Vec<Seat>>,
    },
    AddBot {
        level: Option<BotLevel>,
    },
    RemoveBot {
        seat: Seat,
    },
    RemovePlayer {
        seat: Seat,
    },
    FillWithBots {
        level: Option<BotLevel>,
    },
    Ready {
        ready: bool,
    },
    Start {
        anyway: Option<bool>,
    },
    Move {
        turn: u64,
        #[serde(rename = "move")]
        chosen: Json,
        /// Without it, a late move may count in a later match that has the same `turn`.
        #[serde(rename = "match", default, skip_serializing_if = "Option::is_none")]
        match_id: Option<MatchId>,
    },
    LendSeat {
        seat: Seat,
    },
    ReclaimSeat {},
    AskSeat {
        seat: Seat,
    },
    AnswerAsk {
        player: PlayerId,
        allow: bool,
    },
    Chat {
        text: String,
        team: Option<bool>,
        nonce: Option<String>,
    },
    /// Shows the sender's team a place on the table. What `at` means is up to the game's screen.
    Point {
        at: Json,
    },
    History {
        before: Option<usize>,
    },
    Leave {},
    Rematch {},
    SwitchGame {
        game: String,
    },
    /// What is left out stays as it is.
    SetRoom {
        public: Option<bool>,
        locked: Option<bool>,
        /// The seconds allowed for a move, or 0 for no clock.
        clock: Option<u16>,
    },
    Ban {
        player: PlayerId,
    },
    /// Goes to whoever the room is waiting for.
    Nudge {},
    React {
        reaction: Reaction,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Hello {
    pub protocol: u32,
    pub name: Option<String>,
    pub token: Option<String>,
    pub face: Option<Face>,
}

// The token must never reach a log.
impl std::fmt::Debug for Hello {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Hello")
            .field("protocol", &self.protocol)
            .finish_non_exhaustive()
    }
}

impl ClientMessage {
    pub fn decode(text: &str) -> Result<Self, Refusal> {
        frame::decode(text).map_err(|cause| {
            Refusal::new(
                ErrorCode::BadMessage,
                format!("The message cannot be read: {cause}."),
            )
        })
    }

    pub fn encode(&self) -> String {
        frame::encode(self)
    }

    /// The `abandon` field of a request that enters a room.
    pub fn abandon_mut(&mut self) -> Option<&mut Option<bool>> {
        match self {
            Self::Create { abandon, .. }
            | Self::Join { abandon, .. }
            | Self::Watch { abandon, .. }
            | Self::QuickMatch { abandon, .. }
            | Self::PlayBots { abandon, .. }
            | Self::Daily { abandon, .. } => Some(abandon),
            _ => None,
        }
    }

    pub fn may_open_room(&self) -> bool {
        use ClientMessage::{Create, Daily, PlayBots, QuickMatch};
        matches!(
            self,
            Create { .. } | Daily { .. } | PlayBots { .. } | QuickMatch { .. }
        )
    }

    /// The message's name on the wire.
    pub fn action(&self) -> &'static str {
        match self {
            Self::Hello(_) => "hello",
            Self::Profile { .. } => "profile",
            Self::Ping {} => "ping",
            Self::Create { .. } => "create",
            Self::Join { .. } => "join",
            Self::Watch { .. } => "watch",
            Self::QuickMatch { .. } => "quick_match",
            Self::PlayBots { .. } => "play_bots",
            Self::Daily { .. } => "daily",
            Self::Waiting { .. } => "waiting",
            Self::Configure { .. } => "configure",
            Self::AddBot { .. } => "add_bot",
            Self::RemoveBot { .. } => "remove_bot",
            Self::RemovePlayer { .. } => "remove_player",
            Self::FillWithBots { .. } => "fill_with_bots",
            Self::Ready { .. } => "ready",
            Self::Start { .. } => "start",
            Self::Move { .. } => "move",
            Self::LendSeat { .. } => "lend_seat",
            Self::ReclaimSeat {} => "reclaim_seat",
            Self::AskSeat { .. } => "ask_seat",
            Self::AnswerAsk { .. } => "answer_ask",
            Self::Chat { .. } => "chat",
            Self::Point { .. } => "point",
            Self::History { .. } => "history",
            Self::Leave {} => "leave",
            Self::Rematch {} => "rematch",
            Self::SwitchGame { .. } => "switch_game",
            Self::SetRoom { .. } => "set_room",
            Self::Ban { .. } => "ban",
            Self::Nudge {} => "nudge",
            Self::React { .. } => "react",
        }
    }
}
