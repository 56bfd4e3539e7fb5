//! Every open room, and who is in which.

mod dailies;
mod entry;
mod peers;
mod rooms;

use std::collections::{BTreeSet, HashMap};
use std::panic::{AssertUnwindSafe, catch_unwind};

use parlour_games::{CATALOGUE, Random, Rules, Seed};

use self::dailies::Dailies;
use self::rooms::Rooms;
use crate::protocol::{ClientMessage, ErrorCode, LeftReason, PublicRoom, Refusal, ServerMessage};
use crate::room::{Room, Step};
use crate::{
    Day, Effects, Moment, Person, PlayerId, RestoreError, RoomCode, ShelvedRoom, StoredDaily,
    StoredRoom, Thought,
};

/// The referee of all rooms.
pub struct Table {
    catalogue: &'static [&'static dyn Rules],
    random: Random,
    rooms: Rooms,
    online: HashMap<PlayerId, Person>,
    places: HashMap<PlayerId, RoomCode>,
    /// `None` where no store keeps scores, as on a device.
    dailies: Option<Dailies>,
    latest_day: Day,
}

#[derive(Debug)]
pub enum Input {
    /// A player was welcomed. A second socket is a second `Connected`, with no `Disconnected`.
    Connected(Person),
    Disconnected(PlayerId),
    /// A player's name or pictures changed. They need not be connected.
    Restyled(Person),
    /// A player was deleted, connected or not. They leave their room, and every open room forgets
    /// their id, name, photo, chat and score.
    Deleted(PlayerId),
    /// Anything but `hello`, `profile` and `ping`, which the shell answers.
    Message(PlayerId, ClientMessage),
    Thought(Thought),
    /// The moment given by [`Table::next_wake`] has come.
    Wake,
}

impl Table {
    /// Codes, match ids and shuffles all come from `seed`: make it secret, and new at each start.
    pub fn new(seed: Seed) -> Self {
        Self::with_games(CATALOGUE, seed)
    }

    pub fn with_games(catalogue: &'static [&'static dyn Rules], seed: Seed) -> Self {
        Self {
            catalogue,
            random: Random::new(seed, 0),
            rooms: Rooms::default(),
            online: HashMap::new(),
            places: HashMap::new(),
            dailies: None,
            latest_day: Day::of(Moment(0)),
        }
    }

    /// Lets daily games be played. `stored` is all that the store has from [`Table::today`] on,
    /// and replaces what the table knew, so call it again after writes have failed.
    pub fn restore_dailies(&mut self, stored: Vec<StoredDaily>) {
        self.dailies = Some(Dailies::new(stored));
    }

    /// Never goes back, even if the clock does: the seeds of earlier days may have been shown.
    pub fn today(&mut self, now: Moment) -> Day {
        self.latest_day = self.latest_day.max(Day::of(now));
        self.latest_day
    }

    pub fn room_of(&self, player: &PlayerId) -> Option<RoomCode> {
        self.places.get(player).copied()
    }

    pub fn open_rooms(&self) -> usize {
        self.rooms.count()
    }

    /// A game's public rooms that are unlocked and have someone connected. It is lazy, and no
    /// other room adds to its cost.
    pub fn public_rooms(&self, game: &str) -> impl Iterator<Item = PublicRoom> {
        self.rooms.listed(game).map(Room::listing)
    }

    /// Refuses a code that no open room has, as `join` would.
    pub fn check_code(&self, code: RoomCode) -> Result<(), Refusal> {
        self.room(code).map(drop)
    }

    pub fn next_wake(&self) -> Option<Moment> {
        self.rooms.next_wake().map(|(at, _)| at)
    }

    pub fn handle(&mut self, now: Moment, input: Input, effects: &mut Effects) {
        match input {
            Input::Connected(person) => {
                self.in_room_of(&person.id, now, effects, |room, step| {
                    room.arrive(&person, step)
                });
                self.online.insert(person.id.clone(), person);
            }
            Input::Disconnected(player) => {
                if self.online.remove(&player).is_some() {
                    self.in_room_of(&player, now, effects, |room, step| {
                        room.drop_out(&player, step)
                    });
                }
            }
            Input::Restyled(person) => {
                self.in_room_of(&person.id, now, effects, |room, step| {
                    room.restyle(&person, step)
                });
                if let Some(known) = self.online.get_mut(&person.id) {
                    *known = person;
                }
            }
            Input::Deleted(player) => {
                self.online.remove(&player);
                let rooms = self.rooms.all().filter(|(_, room)| room.mentions(&player));
                for code in rooms.map(|(code, _)| code).collect::<BTreeSet<_>>() {
                    self.in_room(code, now, effects, |room, step| room.erase(&player, step));
                }
            }
            Input::Message(player, message) => {
                let Some(person) = self.online.get(&player).cloned() else {
                    return;
                };
                let action = message.action();
                if let Err(refusal) = self.request(&person, message, now, effects) {
                    effects.send(&player, ServerMessage::Error(refusal.of_action(action)));
                }
            }
            Input::Thought(thought) => {
                self.in_room(thought.question.room, now, effects, |room, step| {
                    room.take_thought(thought, step)
                });
            }
            Input::Wake => {
                while let Some((_, code)) = self.rooms.next_wake().filter(|&(at, _)| at <= now) {
                    self.in_room(code, now, effects, |_, _| ());
                }
            }
        }
    }

    /// Puts a stored room back in play, and catches up those of its players who are connected.
    ///
    /// On an error its code stays reserved, so that no new room overwrites it.
    pub fn restore(
        &mut self,
        now: Moment,
        stored: StoredRoom,
        effects: &mut Effects,
    ) -> Result<(), RestoreError> {
        let (code, catalogue) = (stored.code, self.catalogue);
        self.forget(code);
        self.reserve(code);
        let room = catch_unwind(AssertUnwindSafe(|| Room::restore(stored, catalogue)))
            .unwrap_or(Err(RestoreError::Panicked))?;

        self.places
            .extend(room.people().map(|player| (player.clone(), code)));
        let present: Vec<Person> = room
            .people()
            .filter_map(|player| self.online.get(player))
            .cloned()
            .collect();
        self.rooms.put(code, room, now);
        self.in_room(code, now, effects, |room, step| {
            present.iter().for_each(|person| room.arrive(person, step))
        });
        Ok(())
    }

    /// Keeps a code from new rooms, for a stored room that cannot be loaded.
    pub fn reserve(&mut self, code: RoomCode) {
        self.rooms.reserve(code);
    }

    /// Drops from memory the rooms that have nobody connected and no write after `since`. Their
    /// codes stay reserved. Call it only when every write is stored, and restore a room before any
    /// input that names its code or one of its members.
    pub fn shelve_idle(&mut self, since: Moment) -> Vec<ShelvedRoom> {
        let is_idle = |(code, room): &(RoomCode, &Room)| {
            // Restoring would pull back a member who has since gone to another room.
            let is_away =
                |player| !self.online.contains_key(player) && self.room_of(player) == Some(*code);
            room.is_unchanged_since(since) && room.people().all(is_away)
        };
        let idle = self.rooms.all().filter(is_idle);
        let shelved: Vec<_> = idle.map(|(_, room)| room.as_shelved()).collect();
        for room in &shelved {
            self.forget(room.code);
            self.reserve(room.code);
        }
        shelved
    }

    /// Drops a room from memory, as when its last writes failed, and returns who was in it.
    pub fn forget(&mut self, code: RoomCode) -> Vec<PlayerId> {
        let people: Vec<PlayerId> = self
            .rooms
            .take(code)
            .iter()
            .flat_map(Room::people)
            .cloned()
            .collect();
        self.rooms.release(code);
        self.clear_places(&people, code);
        people
    }

    fn request(
        &mut self,
        person: &Person,
        message: ClientMessage,
        now: Moment,
        effects: &mut Effects,
    ) -> Result<(), Refusal> {
        // A game checks options and tries a deal before there is a room to set aside.
        let entered = catch_unwind(AssertUnwindSafe(|| {
            self.try_entry(person, message, now, effects)
        }));
        let fault = |_| Refusal::new(ErrorCode::RoomFailed, "The game hit a fault on the server.");
        let Some(message) = entered.map_err(fault)?? else {
            return Ok(());
        };
        if self.room_of(&person.id).is_some() {
            let handled = match message {
                ClientMessage::SwitchGame { game } => {
                    let rules = self.rules(&game)?;
                    self.in_room_of(&person.id, now, effects, |room, step| {
                        room.switch_game(&person.id, rules, step)
                    })
                }
                message => self.in_room_of(&person.id, now, effects, |room, step| {
                    room.handle(person, message, step)
                }),
            };
            return handled.unwrap_or(Ok(()));
        }
        if !matches!(message, ClientMessage::Leave {}) {
            return Err(Refusal::new(ErrorCode::NotInRoom, "You are not in a room."));
        }
        effects.send(
            &person.id,
            ServerMessage::Left {
                reason: LeftReason::Asked,
            },
        );
        Ok(())
    }

    fn in_room_of<T>(
        &mut self,
        player: &PlayerId,
        now: Moment,
        effects: &mut Effects,
        work: impl FnOnce(&mut Room, &mut Step<'_>) -> T,
    ) -> Option<T> {
        self.in_room(self.room_of(player)?, now, effects, work)
    }

    /// Runs one step of one room. A panic takes that room out of play and no other.
    fn in_room<T>(
        &mut self,
        code: RoomCode,
        now: Moment,
        effects: &mut Effects,
        work: impl FnOnce(&mut Room, &mut Step<'_>) -> T,
    ) -> Option<T> {
        let mut room = self.rooms.take(code)?;
        let mut step = Step::new(now, self.today(now), &mut self.random);
        let told = effects.deliveries.len();
        let worked = catch_unwind(AssertUnwindSafe(|| {
            let result = work(&mut room, &mut step);
            room.settle(&mut step, effects);
            result
        }));

        let departed = step.departed;
        self.clear_places(&departed, code);
        if worked.is_err() {
            effects.deliveries.truncate(told);
            self.set_aside(code, &room, effects);
        } else if room.is_closed() {
            self.rooms.release(code);
        } else {
            self.rooms.put(code, room, now);
        }
        worked.ok()
    }

    fn set_aside(&mut self, code: RoomCode, room: &Room, effects: &mut Effects) {
        let people: Vec<PlayerId> = room.people().cloned().collect();
        let message = format!("Room {code} hit a fault on the server and was set aside.");
        for player in &people {
            effects.send(
                player,
                ServerMessage::Error(Refusal::new(ErrorCode::RoomFailed, &message)),
            );
            effects.send(
                player,
                ServerMessage::Left {
                    reason: LeftReason::Closed,
                },
            );
        }
        self.clear_places(&people, code);
        effects.set_aside.push(code);
    }

    fn clear_places(&mut self, people: &[PlayerId], code: RoomCode) {
        for player in people {
            if self.room_of(player) == Some(code) {
                self.places.remove(player);
            }
        }
    }
}
