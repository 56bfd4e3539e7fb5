//! What nodes say to each other, as JSON. Two releases meet during an upgrade, so add to these
//! types and never change them; a node passes over a letter that it does not know.

use parlour_games::{Json, SeatCount};
use parlour_table::protocol::{PublicRoom, Queue, Refusal};
use parlour_table::{Day, Person, PlayerId, RoomCode, StoredDaily};
use serde::{Deserialize, Serialize};

use crate::store::NodeId;

/// One NATS message. With no letters, it only shows that its sender lives.
#[derive(Serialize, Deserialize)]
pub struct Parcel<Letters> {
    pub from: NodeId,
    /// Counts those from this sender to this receiver, from 1. NATS may lose one, but keeps their order.
    pub number: u64,
    pub letters: Letters,
}

/// One socket's connection to one hall. The socket's node numbers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LineId(pub u64);

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Letter {
    // To a hall.
    Open {
        line: LineId,
        person: Person,
        /// The room that they are returning to.
        room: Option<RoomCode>,
    },
    Request(Request),
    Close(LineId),
    /// The player has entered a room elsewhere.
    Withdraw(PlayerId, RoomCode),
    Question(u64, Question),

    // From a hall.
    Frames(LineId, Vec<Frame>),
    Closed(LineId),
    Answer(u64, Answer),

    // To every node.
    /// Of a player's sockets, only the one with the highest stamp stays.
    Arrived(PlayerId, i64),
    Restyled(Person),
    /// Some of the player's tokens have ended.
    SignedOut(PlayerId),
    Farewell,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Request {
    pub line: LineId,
    pub message: Json,
    /// The room that the message names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<RoomCode>,
    /// For the room that the message may open.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub free_code: Option<RoomCode>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Box<StoredDaily>>,
}

/// A message for a player, with as much as their usher must know of it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Frame {
    /// The usher writes it, so that no token crosses NATS.
    Welcome(Option<RoomCode>),
    Room(Json),
    Refusal(Json),
    Other(Json),
}

impl Frame {
    pub fn bytes(&self) -> usize {
        match self {
            Self::Welcome(_) => 0,
            Self::Room(text) | Self::Refusal(text) | Self::Other(text) => text.get().len(),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Place(PlayerId),
    Queues(String),
    /// Whether they have a seat in a quick match of this game and size that has not begun.
    IsWaiting(PlayerId, String, Option<SeatCount>),
    PublicRooms,
    Today,
    IsConnected(PlayerId),
    /// With the stored rooms of that node's that mention them.
    Erase(PlayerId, Vec<RoomCode>),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Place {
        room: Option<RoomCode>,
        /// Why they are not free to go.
        held: Option<Refusal>,
    },
    Queues(Vec<Queue>),
    IsWaiting(bool),
    PublicRooms(Vec<PublicRoom>),
    Today(Day),
    IsConnected(bool),
    Erased,
}

impl Parcel<Vec<Letter>> {
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        serde_json::from_slice(bytes).ok().or_else(|| {
            let parcel: Parcel<Vec<Json>> = serde_json::from_slice(bytes).ok()?;
            let known = |letter: &Json| serde_json::from_str(letter.get()).ok();
            Some(Self {
                from: parcel.from,
                number: parcel.number,
                letters: parcel.letters.iter().filter_map(known).collect(),
            })
        })
    }
}

pub fn raw(value: &impl Serialize) -> Json {
    serde_json::value::to_raw_value(value).expect("letters serialise")
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    #[test]
    fn every_letter_of_the_first_release_is_read_and_written_unchanged() {
        let released = include_str!("../../tests/fixtures/parcel-1.json");
        let parcel = Parcel::decode(released.as_bytes()).unwrap();
        let as_value = |text| serde_json::from_str::<Value>(text).unwrap();
        assert_eq!(as_value(raw(&parcel).get()), as_value(released));
    }

    #[test]
    fn a_newer_nodes_letter_is_passed_over_and_the_rest_are_kept() {
        let sent = br#"{"from":2,"number":7,"letters":[{"close":1},{"wave":[]},"farewell"]}"#;
        let parcel = Parcel::decode(sent).unwrap();
        assert_eq!(parcel.number, 7);
        let letters = &parcel.letters[..];
        assert!(matches!(letters, [Letter::Close(_), Letter::Farewell]));
    }
}
