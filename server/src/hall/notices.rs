//! The messages that are about a player or their socket, and about no room's state.

use parlour_table::protocol::{ErrorCode, Refusal, ServerMessage, Welcome};
use parlour_table::{Person, RoomCode};

use super::Arrival;

pub fn welcome(arrival: &Arrival, room: Option<RoomCode>) -> ServerMessage {
    let person = arrival.person.clone();
    ServerMessage::Welcome(Welcome {
        player: person.id,
        token: arrival.token.clone(),
        name: person.name,
        avatar: person.avatar,
        face: person.face,
        room,
        address: arrival.address.clone(),
        device: arrival.device.clone(),
    })
}

pub fn profile(person: &Person) -> ServerMessage {
    ServerMessage::Profile {
        name: person.name.clone(),
        avatar: person.avatar.clone(),
        face: person.face,
    }
}

pub fn replaced() -> ServerMessage {
    let message = "You are now playing in another window or on another device.";
    ServerMessage::Error(Refusal::new(ErrorCode::Replaced, message))
}

pub fn signed_out() -> ServerMessage {
    let message = "This device has been signed out.";
    ServerMessage::Error(Refusal::new(ErrorCode::BadToken, message))
}
