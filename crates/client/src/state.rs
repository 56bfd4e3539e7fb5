use std::sync::Arc;

use parlour_games::Seat;
use parlour_table::protocol::{
    ChatLine, ClientMessage, Queue, Reacted, Refusal, RoomView, Welcome,
};
use parlour_table::{Name, PlayerId, RoomCode};
use serde_json::value::RawValue;

use crate::{OnDevice, ServerAddress, Sitting};

/// All that a screen needs to draw.
#[derive(Clone, Debug, Default)]
pub struct ClientState {
    pub connection: Connection,
    /// Where the open socket leads.
    pub address: Option<ServerAddress>,
    /// `None` for a game on a server.
    pub device: Option<OnDevice>,
    /// Kept through breaks in the connection.
    pub me: Option<Welcome>,
    /// Where the server last said the player is. `room` lags it on arriving, and leads it on leaving.
    pub place: Option<RoomCode>,
    pub room: Option<Arc<RoomView>>,
    /// The match on screen. It outlives the room's return to its lobby, until this player is done with the result.
    pub sitting: Option<Sitting>,
    pub chat: Vec<ChatLine>,
    /// How many lines from other people have arrived.
    pub chat_heard: usize,
    /// The player's own lines that the server has not confirmed.
    pub chat_unsent: Vec<String>,
    /// A request to enter a room is on its way.
    pub entering: bool,
    /// A move is on its way.
    pub moving: bool,
    pub turned_away: Option<TurnedAway>,
    /// The last refusal of anything but entry, and how many there have been.
    pub refusal: Option<(usize, Refusal)>,
    /// How many times the player's room has gone without their asking.
    pub rooms_lost: usize,
    /// The last of those was the host's doing.
    pub was_removed: bool,
    /// How many seats have passed to someone else, and from and to whom the last did.
    pub seat_passed: Option<(usize, Name, Name)>,
    /// How many times the player's team has pointed, and who last did and where.
    pub pointed: Option<(usize, Seat, Arc<RawValue>)>,
    /// How many times the player has been nudged, and who last did.
    pub nudged: Option<(usize, PlayerId, Name)>,
    /// The room's latest reactions, oldest first, each with a number above those before it.
    pub reactions: Vec<(usize, Reacted)>,
    pub queues: Vec<Queue>,
}

impl ClientState {
    /// Whether the player is in a team, with other people at the table on devices of their own.
    pub fn has_teammates(&self) -> bool {
        let playing = self.sitting.as_ref().filter(|_| self.device.is_none());
        playing.is_some_and(|sitting| {
            let people = sitting
                .room
                .seats
                .iter()
                .filter(|seat| !seat.bot && !seat.left);
            sitting.latest().update.team && people.count() > 1
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Connection {
    /// The first try.
    #[default]
    Connecting,
    Online,
    Reconnecting,
    /// The same player opened the app somewhere else. Only a command takes the seat back.
    Replaced,
    /// The server no longer speaks this app's protocol.
    Outdated,
}

/// A request to enter a room, and why it was refused.
#[derive(Clone, Debug)]
pub struct TurnedAway {
    pub request: ClientMessage,
    pub refusal: Refusal,
}
