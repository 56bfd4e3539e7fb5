use std::collections::BTreeMap;

use parlour_games::{BotLevel, Json, Outcome, Seat, SeatCount, SeatRange, Seed};
use serde::{Deserialize, Serialize};

use super::{DailyRoom, Reacted, Refusal, TallyLine, frame, is_false};
use crate::{ChatText, Face, MatchId, Name, PlayerId, RoomCode};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "action", content = "data", rename_all = "snake_case")]
pub enum ServerMessage {
    Welcome(Welcome),
    /// The player's own name and pictures, after any of them changed.
    Profile {
        name: Name,
        avatar: Option<String>,
        face: Face,
    },
    Pong {},
    Room(RoomView),
    Update(Update),
    Chat(ChatLine),
    ChatLog {
        lines: Vec<ChatLine>,
    },
    /// Someone in the player's team pointed.
    Pointed {
        seat: Seat,
        at: Json,
    },
    /// The room is waiting for this player, and someone has said so.
    Nudged {
        player: PlayerId,
        name: Name,
    },
    Reacted(Reacted),
    History(HistoryPage),
    Waiting {
        game: String,
        queues: Vec<Queue>,
    },
    /// A room that turned this player away as full has a seat now.
    SeatFree {
        code: RoomCode,
    },
    /// A disconnected player's seat went to someone who asked for it.
    SeatPassed {
        seat: Seat,
        from: Name,
        to: Name,
    },
    Left {
        reason: LeftReason,
    },
    Error(Refusal),
}

impl ServerMessage {
    /// `None` for a message from a newer server, which a client ignores.
    pub fn decode(text: &str) -> Option<Self> {
        frame::decode(text).ok()
    }

    pub fn encode(&self) -> String {
        frame::encode(self)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    pub player: PlayerId,
    pub token: String,
    pub name: Name,
    pub avatar: Option<String>,
    pub face: Face,
    /// The room that the player is in; its `room` message follows.
    pub room: Option<RoomCode>,
    /// The address that friends can reach, with no slash at the end. An invitation adds `/j/CODE`.
    pub address: String,
    /// Whose device holds the table, when an app is hosting.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<Name>,
}

// The token must never reach a log.
impl std::fmt::Debug for Welcome {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Welcome")
            .field("player", &self.player)
            .finish_non_exhaustive()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Lobby,
    Playing,
    Finished,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoomView {
    pub code: RoomCode,
    pub game: String,
    pub options: Json,
    pub phase: Phase,
    /// [`RoomView::NO_SEAT`] while the host is on the bench.
    pub host: Seat,
    pub you: Option<Seat>,
    pub seats: Vec<SeatView>,
    pub capacity: SeatRange,
    pub public: bool,
    pub quick: bool,
    pub watchers: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailyRoom>,
    /// Only the host is shown this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub knock: Option<Knock>,
    /// The approver is shown all of these, and an asker their own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub asks: Vec<SeatAsk>,
    /// Who answers `asks`. `None` if none is shown, or while no player is connected.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub approver: Option<Seat>,
    /// Those who wait for a seat, the next to play first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bench: Vec<SeatView>,
    /// The viewer's place on the bench.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bench_you: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bench_host: Option<usize>,
    /// The leader first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tally: Vec<TallyLine>,
    #[serde(default, skip_serializing_if = "is_false")]
    pub locked: bool,
    /// Someone came in while the room was public.
    #[serde(default, skip_serializing_if = "is_false")]
    pub strangers: bool,
    /// The seconds that the host allows for a move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<u16>,
    /// The host may switch game and keep order. A quick match, a daily room and an older server
    /// have none of that.
    #[serde(default, skip_serializing_if = "is_false")]
    pub hosted: bool,
    /// The server relays nudges and reactions, as an older one does not.
    #[serde(default, skip_serializing_if = "is_false")]
    pub gestures: bool,
}

impl RoomView {
    /// A number that no seat has, so that an older app takes nobody else for the host.
    pub const NO_SEAT: Seat = Seat(u8::MAX);

    /// Whether the viewer keeps their place through a break, as a watcher does not.
    pub fn has_place(&self) -> bool {
        self.you.is_some() || self.bench_you.is_some()
    }

    pub fn is_among_strangers(&self) -> bool {
        self.public || self.quick || self.strangers
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatView {
    /// `None` for a bot.
    pub player: Option<PlayerId>,
    pub name: Name,
    /// Tells apart people with the same name: 2 for the second, and so on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namesake: Option<u8>,
    pub avatar: Option<String>,
    pub face: Face,
    pub ready: bool,
    pub bot: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<BotLevel>,
    pub online: bool,
    /// The game has waited long enough that the others may lend this seat to a bot.
    #[serde(default, skip_serializing_if = "is_false")]
    pub lendable: bool,
    #[serde(default, skip_serializing_if = "is_false")]
    pub lent: bool,
    #[serde(default, skip_serializing_if = "is_false")]
    pub left: bool,
}

/// A watcher who asks for a disconnected player's seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatAsk {
    pub player: PlayerId,
    pub name: Name,
    pub seat: Seat,
}

/// People who found the room full.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Knock {
    pub names: Vec<Name>,
    /// Options that would seat more, if the game has any.
    pub options: Option<Json>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Update {
    #[serde(rename = "match")]
    pub match_id: MatchId,
    pub turn: u64,
    pub view: Json,
    pub events: Vec<Json>,
    /// `events` are told this once: they have no numbers, and no history holds them.
    #[serde(default, skip_serializing_if = "is_false")]
    pub fleeting: bool,
    pub legal: Vec<Json>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub extra: Vec<Json>,
    /// This seat has a team, and so may use team chat and point.
    #[serde(default, skip_serializing_if = "is_false")]
    pub team: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// Milliseconds until a bot moves for this seat, in a room with a clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<u64>,
    /// The last few events, when this update catches a viewer up instead of reporting a move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recent: Option<HistoryPage>,
    /// [`Seed::hash`] of the deal, in a match's first update and in each that catches a viewer up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed_hash: Option<String>,
    /// Once the match is over; for a daily match, once its day is too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<Seed>,
}

/// A run of the events that one viewer has seen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HistoryPage {
    #[serde(rename = "match")]
    pub match_id: MatchId,
    /// How many of this viewer's events come before the page.
    pub first: usize,
    pub events: Vec<Json>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChatLine {
    /// `None` for a watcher. Seats move between matches; `player` does not.
    pub seat: Option<Seat>,
    pub player: PlayerId,
    pub name: Name,
    pub text: ChatText,
    #[serde(default, skip_serializing_if = "is_false")]
    pub team: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nonce: Option<String>,
}

/// The people who wait for a quick match of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Queue {
    pub players: SeatCount,
    pub waiting: usize,
}

impl Queue {
    /// One for each size, the smallest first.
    pub fn merge(queues: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut counts: BTreeMap<SeatCount, usize> = BTreeMap::new();
        for queue in queues {
            *counts.entry(queue.players).or_default() += queue.waiting;
        }
        let as_queue = |(players, waiting)| Self { players, waiting };
        counts.into_iter().map(as_queue).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeftReason {
    Asked,
    /// The host removed the player.
    Removed,
    #[serde(other)]
    Closed,
}
