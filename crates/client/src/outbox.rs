//! Requests that must happen exactly once, however often the connection breaks.

use std::collections::VecDeque;

use parlour_games::Json;
use parlour_table::protocol::{ClientMessage, Phase, RoomView, Update};
use parlour_table::{MatchId, RoomCode};

const MOST_WAITING: usize = 32;

#[derive(Default)]
pub(crate) struct Outbox {
    pub entry: Option<Entry>,
    pub chosen: Option<ChosenMove>,
    pub leaving: bool,
    pub chat: VecDeque<SaidLine>,
    /// Other requests made while offline.
    pub waiting: VecDeque<ClientMessage>,
    /// Requests that are safe to repeat, sent since the server was last heard.
    pub unheard: Vec<ClientMessage>,
}

pub(crate) struct Entry {
    pub request: ClientMessage,
    /// Once it has been sent: the room that the player was in then, if any.
    pub sent_from: Option<Option<RoomCode>>,
}

pub(crate) struct ChosenMove {
    pub match_id: MatchId,
    pub turn: u64,
    pub chosen: Json,
}

pub(crate) struct SaidLine {
    pub nonce: String,
    pub text: String,
    pub to_team: bool,
}

impl Outbox {
    pub fn wait(&mut self, message: ClientMessage) {
        if self.waiting.len() == MOST_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back(message);
    }

    pub fn note_sent(&mut self, message: ClientMessage) {
        use ClientMessage::{
            AskSeat, Ban, LendSeat, Ready, ReclaimSeat, Rematch, SetRoom, Start, SwitchGame,
        };
        let can_repeat = matches!(
            message,
            Ready { .. }
                | Start { .. }
                | Rematch {}
                | LendSeat { .. }
                | ReclaimSeat {}
                | AskSeat { .. }
                | SwitchGame { .. }
                | SetRoom { .. }
                | Ban { .. }
        );
        if can_repeat && self.unheard.len() < MOST_WAITING {
            self.unheard.push(message);
        }
    }

    /// The socket may have hung before they went in.
    pub fn requeue_unheard(&mut self) {
        std::mem::take(&mut self.unheard)
            .into_iter()
            .for_each(|message| self.wait(message));
    }

    pub fn has_space_for_chat(&self) -> bool {
        self.chat.len() < MOST_WAITING
    }

    /// The lines that have no answer yet. The server ignores those it already has.
    pub fn unanswered_chat(&self) -> impl Iterator<Item = ClientMessage> {
        self.chat.iter().map(SaidLine::message)
    }

    /// Drops what was meant for a room that the player is no longer in.
    pub fn forget_room(&mut self) {
        self.chosen = None;
        self.chat.clear();
        self.waiting.clear();
        self.unheard.clear();
    }
}

impl SaidLine {
    pub fn message(&self) -> ClientMessage {
        ClientMessage::Chat {
            text: self.text.clone(),
            team: self.to_team.then_some(true),
            nonce: Some(self.nonce.clone()),
        }
    }
}

impl ChosenMove {
    pub fn message(&self) -> ClientMessage {
        ClientMessage::Move {
            turn: self.turn,
            chosen: self.chosen.clone(),
            match_id: Some(self.match_id.clone()),
        }
    }

    pub fn is_overtaken_by(&self, update: &Update) -> bool {
        update.match_id != self.match_id || update.turn != self.turn || update.outcome.is_some()
    }
}

impl Entry {
    /// Whether this `room` is the answer, and not news of the room that the player is leaving.
    /// `before` is the phase that the same room was last shown in.
    pub fn is_answered_by(&self, room: &RoomView, before: Option<Phase>) -> bool {
        let names = |typed: &str| RoomCode::parse(typed) == Ok(room.code);
        match &self.request {
            // A room for one makes a watcher of whoever joins it.
            ClientMessage::Join { code, .. } => {
                names(code) && (room.has_place() || room.capacity.max.get() == 1)
            }
            ClientMessage::Watch { code, .. } => names(code),
            // Asking from a quick match's own lobby is a ready tick, which may be what starts it.
            ClientMessage::QuickMatch { .. }
                if room.quick && (room.phase == Phase::Lobby || before == Some(Phase::Lobby)) =>
            {
                self.sent_from.is_some()
            }
            _ => self.has_led_to(Some(room.code)),
        }
    }

    /// Whether the request has already moved the player, who is now in `place`.
    pub fn has_led_to(&self, place: Option<RoomCode>) -> bool {
        let is_target = match &self.request {
            ClientMessage::Join { code, .. } | ClientMessage::Watch { code, .. } => {
                RoomCode::parse(code).ok() == place
            }
            _ => true,
        };
        place.is_some() && is_target && self.sent_from.is_some_and(|from| from != place)
    }
}
