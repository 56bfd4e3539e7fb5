//! The open rooms, indexed by code, by when they wake, by who waits for a quick match, and by
//! whether they are listed.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use parlour_games::Random;

use crate::room::{QuickLobby, Room};
use crate::{Moment, RoomCode};

#[derive(Default)]
pub(super) struct Rooms {
    open: HashMap<RoomCode, (Room, Moment)>,
    wakes: BTreeSet<(Moment, RoomCode)>,
    quick_lobbies: BTreeMap<RoomCode, QuickLobby>,
    /// By game.
    listed: HashMap<&'static str, BTreeSet<RoomCode>>,
    /// The codes of open rooms, and of stored ones that are out of play, by length.
    reserved: BTreeMap<usize, HashSet<RoomCode>>,
    /// Tried before any is drawn.
    pub next_code: Option<RoomCode>,
}

impl Rooms {
    pub fn get(&self, code: RoomCode) -> Option<&Room> {
        self.open.get(&code).map(|(room, _)| room)
    }

    pub fn count(&self) -> usize {
        self.open.len()
    }

    /// Takes a room out of every index. Its code stays reserved.
    pub fn take(&mut self, code: RoomCode) -> Option<Room> {
        let (room, wake) = self.open.remove(&code)?;
        self.wakes.remove(&(wake, code));
        self.quick_lobbies.remove(&code);
        if let Some(listed) = self.listed.get_mut(room.game()) {
            listed.remove(&code);
        }
        Some(room)
    }

    pub fn put(&mut self, code: RoomCode, room: Room, now: Moment) {
        let wake = room.next_wake(now);
        self.wakes.insert((wake, code));
        self.quick_lobbies
            .extend(room.quick_lobby().map(|lobby| (code, lobby)));
        if room.is_listed() {
            self.listed.entry(room.game()).or_default().insert(code);
        }
        self.open.insert(code, (room, wake));
    }

    pub fn all(&self) -> impl Iterator<Item = (RoomCode, &Room)> {
        self.open.iter().map(|(&code, (room, _))| (code, room))
    }

    pub fn listed(&self, game: &str) -> impl Iterator<Item = &Room> {
        let codes = self.listed.get(game).into_iter().flatten();
        codes.filter_map(|&code| self.get(code))
    }

    pub fn next_wake(&self) -> Option<(Moment, RoomCode)> {
        self.wakes.first().copied()
    }

    pub fn quick_lobbies(&self, game: &str) -> impl Iterator<Item = (RoomCode, &QuickLobby)> {
        let lobbies = self
            .quick_lobbies
            .iter()
            .map(|(&code, lobby)| (code, lobby));
        lobbies.filter(move |(_, lobby)| lobby.game == game)
    }

    pub fn reserve_new(&mut self, random: &mut Random) -> RoomCode {
        if let Some(code) = self.next_code.take().filter(|&code| self.reserve(code)) {
            return code;
        }
        loop {
            let code = RoomCode::draw(random, |length| {
                self.reserved.get(&length).map_or(0, HashSet::len)
            });
            if self.reserve(code) {
                return code;
            }
        }
    }

    /// Returns whether the code was free.
    pub fn reserve(&mut self, code: RoomCode) -> bool {
        self.reserved
            .entry(code.as_str().len())
            .or_default()
            .insert(code)
    }

    pub fn is_reserved(&self, code: RoomCode) -> bool {
        let of_length = self.reserved.get(&code.as_str().len());
        of_length.is_some_and(|codes| codes.contains(&code))
    }

    pub fn release(&mut self, code: RoomCode) {
        self.reserved
            .entry(code.as_str().len())
            .or_default()
            .remove(&code);
    }
}
