//! A store in memory that holds the table to the contract of a real one.
//!
//! The simulation shares it.

use std::collections::{BTreeMap, HashMap};

use parlour_games::{MatchLog, Outcome, Seat};
use parlour_table::{
    Change, Day, MatchId, PlayerId, RoomCode, StoredDaily, StoredMatch, StoredRoom, Write,
};

#[derive(Clone, Default)]
pub struct Store {
    pub writes: usize,
    pub matches: HashMap<MatchId, StoredMatch>,
    pub players: HashMap<MatchId, Vec<Option<PlayerId>>>,
    pub endings: HashMap<MatchId, Option<Outcome>>,
    /// The seats that ended matches named as removed.
    pub removed: Vec<Seat>,
    pub dailies: Vec<StoredDaily>,
    /// The ranked ones, in the order that they finished.
    pub scores: Vec<(String, u32)>,
    rooms: BTreeMap<RoomCode, (StoredRoom, Option<MatchId>)>,
}

impl Store {
    pub fn commit(&mut self, write: Write) {
        self.writes += 1;
        let blank = StoredRoom {
            code: write.room,
            sequence: 0,
            last_write: write.at,
            state: String::new(),
            current_match: None,
        };
        let (mut room, mut current) = self.rooms.remove(&write.room).unwrap_or((blank, None));
        assert_eq!(write.sequence, room.sequence + 1);
        (room.sequence, room.last_write) = (write.sequence, write.at);

        let (mut is_open, mut just_ended) = (true, None);
        for change in write.changes {
            match change {
                Change::Room {
                    state,
                    current_match,
                } => (room.state, current) = (state, current_match),
                Change::RoomClosed => is_open = false,
                Change::MatchStarted {
                    id, setup, players, ..
                } => {
                    self.players.insert(id.clone(), players);
                    let log = MatchLog {
                        setup,
                        inputs: Vec::new(),
                    };
                    let started = StoredMatch {
                        id: id.clone(),
                        log,
                        snapshot: None,
                    };
                    assert!(self.matches.insert(id, started).is_none());
                }
                Change::SeatPassed { id, seat, player } => {
                    self.players.get_mut(&id).unwrap()[seat.index()] = Some(player);
                }
                Change::Input { id, index, input } => {
                    assert!(!self.endings.contains_key(&id));
                    let inputs = &mut self.matches.get_mut(&id).unwrap().log.inputs;
                    assert_eq!(index, inputs.len());
                    inputs.push(input);
                }
                Change::Snapshot { id, snapshot } => {
                    self.matches.get_mut(&id).unwrap().snapshot = Some(snapshot);
                }
                Change::MatchEnded {
                    id,
                    outcome,
                    removed,
                } => {
                    self.removed.extend(removed);
                    just_ended = Some(id.clone());
                    assert!(self.endings.insert(id, outcome).is_none());
                }
                Change::DailyStarted {
                    id,
                    day,
                    player,
                    is_first,
                } => self.start_daily(&id, day, player, is_first),
                Change::DailyScored { id, score } => {
                    assert_eq!(just_ended.take().as_ref(), Some(&id));
                    let player = self.players[&id][0].as_ref().unwrap();
                    self.scores.push((player.to_string(), score));
                }
            }
        }
        if is_open {
            self.rooms.insert(write.room, (room, current));
        }
    }

    fn start_daily(&mut self, id: &MatchId, day: Day, player: PlayerId, is_first: bool) {
        let setup = &self.matches[id].log.setup;
        let is_its_day = |daily: &StoredDaily| (daily.day, &daily.game) == (day, &setup.game);
        if !self.dailies.iter().any(is_its_day) {
            self.dailies.push(StoredDaily {
                game: setup.game.clone(),
                day,
                seed: setup.seed,
                players: Vec::new(),
            });
        }
        let daily = self
            .dailies
            .iter_mut()
            .find(|daily| is_its_day(daily))
            .unwrap();
        assert_eq!(daily.seed, setup.seed);
        assert_eq!(is_first, !daily.players.contains(&player));
        daily.players.extend(is_first.then_some(player));
    }

    /// Takes in a room that another store held.
    pub fn adopt(&mut self, mut room: StoredRoom) {
        let current = room.current_match.take();
        let id = current.as_ref().map(|stored| stored.id.clone());
        self.matches.extend(id.clone().zip(current));
        self.rooms.insert(room.code, (room, id));
    }

    pub fn rooms(&self) -> Vec<StoredRoom> {
        let with_match = |(room, current): &(StoredRoom, Option<MatchId>)| StoredRoom {
            current_match: current.as_ref().map(|id| self.matches[id].clone()),
            ..room.clone()
        };
        self.rooms.values().map(with_match).collect()
    }

    /// How many inputs the room's match has.
    #[allow(dead_code, reason = "only the simulation asks")]
    pub fn inputs_in(&self, code: RoomCode) -> Option<usize> {
        let id = self.rooms.get(&code)?.1.as_ref()?;
        Some(self.matches[id].log.inputs.len())
    }

    /// For each input of the only match: its seat, and whether a bot made it.
    pub fn movers(&self) -> Vec<(u8, bool)> {
        assert_eq!(self.matches.len(), 1);
        let inputs = self.matches.values().flat_map(|stored| &stored.log.inputs);
        inputs.map(|input| (input.seat.0, input.by_bot)).collect()
    }
}
