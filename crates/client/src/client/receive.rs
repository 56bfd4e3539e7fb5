//! What each message from the server does to the client.

use std::sync::Arc;

use parlour_table::protocol::{
    ChatLine, ClientMessage, ErrorCode, LeftReason, Phase, Refusal, RoomView, ServerMessage,
    Update, Welcome,
};
use parlour_table::{Moment, RoomCode};

use super::{Client, FIRST_RETRY, Socket};
use crate::outbox::Entry;
use crate::{Connection, Sitting, TurnedAway};

const KEPT_CHAT_LINES: usize = 200;
const KEPT_REACTIONS: usize = 8;

impl Client {
    pub fn received(&mut self, frame: &str, now: Moment) {
        if self.is_online() {
            self.outbox.unheard.clear();
            self.socket = Socket::Open {
                heard_at: now,
                pinged_at: None,
            };
        }
        let Some(message) = ServerMessage::decode(frame) else {
            return;
        };
        match message {
            ServerMessage::Welcome(welcome) => self.welcomed(welcome, now),
            ServerMessage::Profile { name, avatar, face } => {
                if let Some(me) = &mut self.state.me {
                    (me.name, me.avatar, me.face) = (name, avatar, face);
                }
            }
            ServerMessage::Room(room) if !self.outbox.leaving => self.show_room(Arc::new(room)),
            ServerMessage::Update(update) => self.show_update(update, now),
            ServerMessage::Chat(line) => self.hear(line),
            ServerMessage::ChatLog { lines } => {
                let missed: Vec<ChatLine> = lines
                    .into_iter()
                    .filter(|line| !self.state.chat.contains(line))
                    .collect();
                missed.into_iter().for_each(|line| self.hear(line));
            }
            ServerMessage::Pointed { seat, at } => {
                let count = self.state.pointed.take().map_or(0, |(count, ..)| count);
                self.state.pointed = Some((count + 1, seat, at.into()));
            }
            ServerMessage::Nudged { player, name } => {
                let count = self.state.nudged.take().map_or(0, |(count, ..)| count);
                self.state.nudged = Some((count + 1, player, name));
            }
            ServerMessage::Reacted(reacted) => {
                self.reactions_seen += 1;
                let reactions = &mut self.state.reactions;
                reactions.push((self.reactions_seen, reacted));
                if reactions.len() > KEPT_REACTIONS {
                    reactions.remove(0);
                }
            }
            ServerMessage::History(page) => {
                if let Some(sitting) = &mut self.state.sitting {
                    sitting.add_earlier(page);
                }
            }
            ServerMessage::Waiting { queues, .. } => self.state.queues = queues,
            ServerMessage::SeatFree { code } => self.knock_again(Some(code)),
            ServerMessage::SeatPassed { from, to, .. } => {
                let count = self.state.seat_passed.take().map_or(0, |(count, ..)| count);
                self.state.seat_passed = Some((count + 1, from, to));
            }
            ServerMessage::Left { reason } => {
                (self.place, self.outbox.leaving) = (None, false);
                self.lose_room();
                self.state.was_removed = reason == LeftReason::Removed;
            }
            ServerMessage::Error(refusal) => self.refused(refusal, now),
            ServerMessage::Room(_) | ServerMessage::Pong {} => {}
        }
    }

    fn welcomed(&mut self, welcome: Welcome, now: Moment) {
        self.socket = Socket::Open {
            heard_at: now,
            pinged_at: None,
        };
        self.state.connection = Connection::Online;
        self.retry_after = FIRST_RETRY;
        self.identity.token = Some(welcome.token.clone());
        self.place = welcome.room;
        self.catching_up = true;
        if (&welcome.name, welcome.face) != (&self.identity.name, self.identity.face) {
            self.send(&self.profile_message());
        }
        self.state.me = Some(welcome);
        self.resume_requests();
    }

    fn resume_requests(&mut self) {
        let has_entered = self
            .outbox
            .entry
            .as_ref()
            .is_some_and(|entry| entry.has_led_to(self.place));
        self.outbox.leaving &= self.place.is_some() && !has_entered;
        if self.outbox.leaving {
            self.send(&ClientMessage::Leave {});
        }
        // The server forgets a watcher whose socket closes.
        match self
            .state
            .room
            .clone()
            .filter(|room| Some(room.code) != self.place)
        {
            Some(room) if !room.has_place() && self.place.is_none() => {
                self.send(&ClientMessage::Watch {
                    code: room.code.to_string(),
                    abandon: None,
                });
                // Or its answer would pass for that of a request to enter.
                self.place = Some(room.code);
            }
            _ if self.place.is_none() => self.lose_room(),
            Some(_) => self.forget_room(),
            None => {}
        }
        // The welcome does not say whether a join got its seat, and a second one is harmless.
        let is_join = |entry: &Entry| matches!(entry.request, ClientMessage::Join { .. });
        if !has_entered || self.outbox.entry.as_ref().is_some_and(is_join) {
            self.send_entry();
        }
        self.knock_again(None);
        self.resend_chat();
        while let Some(message) = self.outbox.waiting.pop_front() {
            self.send(&message);
        }
    }

    /// Asks again for a seat in the room that was full, if the player is still at its door.
    fn knock_again(&mut self, only: Option<RoomCode>) {
        let still_wanted = |away: &mut TurnedAway| match &away.request {
            ClientMessage::Join { code, .. } => {
                away.refusal.code == ErrorCode::RoomFull
                    && only.is_none_or(|only| RoomCode::parse(code) == Ok(only))
            }
            _ => false,
        };
        if let Some(away) = self.state.turned_away.take_if(still_wanted) {
            self.request(away.request);
        }
    }

    fn show_room(&mut self, room: Arc<RoomView>) {
        if self
            .state
            .room
            .as_ref()
            .is_some_and(|last| last.code != room.code)
        {
            self.forget_room();
        }
        let before = self.room().map(|last| last.phase);
        self.outbox
            .entry
            .take_if(|entry| entry.is_answered_by(&room, before));
        self.place = Some(room.code);

        let is_ready = room
            .you
            .and_then(|you| room.seats.get(you.index()))
            .is_some_and(|seat| seat.ready);
        if let Some(sitting) = &mut self.state.sitting {
            let is_over = sitting.latest().update.outcome.is_some();
            let is_done = is_ready || self.done_with.as_ref() == Some(&sitting.id);
            match room.phase {
                Phase::Lobby if is_over && !is_done => {}
                Phase::Lobby => self.state.sitting = None,
                Phase::Playing if is_over => self.state.sitting = None,
                // A watcher who is given a seat has not seen what that seat has.
                _ if sitting.room.you != room.you => self.state.sitting = None,
                // Another match began during a break, and the last one's view does not fit it.
                _ if sitting.room.game != room.game
                    || sitting.room.seats.len() != room.seats.len() =>
                {
                    self.state.sitting = None;
                }
                Phase::Playing | Phase::Finished => sitting.room = Arc::clone(&room),
            }
        }
        if room.phase == Phase::Lobby {
            self.outbox.chosen = None;
        }
        self.state.room = Some(room);
    }

    fn show_update(&mut self, update: Update, now: Moment) {
        let Some(room) = &self.state.room else { return };
        self.outbox
            .chosen
            .take_if(|chosen| chosen.is_overtaken_by(&update));
        match &mut self.state.sitting {
            Some(sitting) if sitting.id == update.match_id => sitting.receive(update, now),
            _ => self.state.sitting = Some(Sitting::new(Arc::clone(room), update, now)),
        }
        if std::mem::take(&mut self.catching_up) {
            self.send_move();
        }
    }

    fn hear(&mut self, line: ChatLine) {
        let is_own = self
            .state
            .me
            .as_ref()
            .is_some_and(|me| me.player == line.player);
        if is_own {
            self.outbox
                .chat
                .retain(|said| Some(&said.nonce) != line.nonce.as_ref());
        }
        if self.state.room.is_none() || (line.nonce.is_some() && self.state.chat.contains(&line)) {
            return;
        }
        self.state.chat_heard += usize::from(!is_own);
        self.state.chat.push(line);
        if self.state.chat.len() > KEPT_CHAT_LINES {
            self.state.chat.remove(0);
        }
    }

    fn refused(&mut self, refusal: Refusal, now: Moment) {
        let is_passing = matches!(
            refusal.code,
            ErrorCode::RateLimited | ErrorCode::StorageFailed
        );
        match (refusal.code, refusal.action.as_deref()) {
            (ErrorCode::Replaced, _) => return self.replaced(now),
            (ErrorCode::UpdateRequired, _) => return self.hang_up(Connection::Outdated, None),
            (ErrorCode::BadToken, _) if self.identity.token.take().is_some() => {
                return self.opened();
            }
            _ if !self.is_online() => self.closed(now),
            (_, Some("move")) => self.outbox.chosen = None,
            (_, Some("chat")) if !is_passing => drop(self.outbox.chat.pop_front()),
            (_, Some("leave")) => self.closed(now),
            (_, action) => {
                let refused = self
                    .outbox
                    .entry
                    .take_if(|entry| action.is_none_or(|action| action == entry.request.action()));
                if let Some(entry) = refused {
                    self.state.turned_away = Some(TurnedAway {
                        request: entry.request,
                        refusal,
                    });
                    return;
                }
                if action == Some("watch") && self.room().is_none_or(|room| !room.has_place()) {
                    self.place = None;
                    self.lose_room();
                    self.state.was_removed = refusal.code == ErrorCode::Removed;
                    return;
                }
            }
        }
        let count = self
            .state
            .refusal
            .as_ref()
            .map_or(1, |(count, _)| count + 1);
        self.state.refusal = Some((count, refusal));
    }

    fn lose_room(&mut self) {
        self.state.rooms_lost += usize::from(self.state.room.is_some());
        self.state.was_removed = false;
        self.forget_room();
    }
}
