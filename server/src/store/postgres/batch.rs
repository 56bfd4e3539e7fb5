//! A commit's writes, gathered so that each kind of change takes one statement.

use std::collections::{BTreeMap, HashMap};

use parlour_table::{Change, MatchId, Moment, RoomCode, Write};

use super::Result;
use crate::store::{StoreError, stored};

/// All that a commit does to one room.
pub struct RoomChange<'a> {
    /// The sequence of its first write, which opens it if that is 1.
    pub first: u64,
    /// The sequence and time of its last write. `None` if it ends closed.
    pub last: Option<(u64, Moment)>,
    /// Even if its code was then used again.
    pub was_closed: bool,
    pub state: Option<State<'a>>,
}

pub struct State<'a> {
    /// Its write's place in the commit.
    pub order: usize,
    pub json: &'a str,
    pub current_match: Option<&'a MatchId>,
}

pub struct Batch<'a> {
    pub rooms: BTreeMap<RoomCode, RoomChange<'a>>,
    /// The index of each match's first input. The others follow it with no gap.
    pub first_inputs: HashMap<&'a MatchId, usize>,
    writes: &'a [Write],
}

impl<'a> Batch<'a> {
    /// Checks that the writes follow each other. That they follow what is stored is checked there.
    pub fn gather(writes: &'a [Write]) -> Result<Self> {
        let (mut rooms, mut first_inputs) = (BTreeMap::new(), HashMap::new());
        let mut next_inputs = HashMap::new();
        for (order, write) in writes.iter().enumerate() {
            let room = advance(&mut rooms, write)?;
            for change in &write.changes {
                match change {
                    Change::Room {
                        state,
                        current_match,
                    } => {
                        let current_match = current_match.as_ref();
                        room.state = Some(State {
                            order,
                            json: state,
                            current_match,
                        });
                    }
                    Change::RoomClosed => {
                        (room.last, room.was_closed, room.state) = (None, true, None)
                    }
                    Change::Input { id, index, .. } => {
                        first_inputs.entry(id).or_insert(*index);
                        if next_inputs
                            .insert(id, index + 1)
                            .is_some_and(|next| next != *index)
                        {
                            return Err(stored::gap(id));
                        }
                    }
                    _ => {}
                }
            }
        }
        Ok(Self {
            rooms,
            first_inputs,
            writes,
        })
    }

    /// In order, each with the time of its write.
    pub fn changes(&self) -> impl Iterator<Item = (Moment, &'a Change)> + use<'a> {
        let timed = |write: &'a Write| write.changes.iter().map(|change| (write.at, change));
        self.writes.iter().flat_map(timed)
    }
}

fn advance<'r, 'a>(
    rooms: &'r mut BTreeMap<RoomCode, RoomChange<'a>>,
    write: &Write,
) -> Result<&'r mut RoomChange<'a>> {
    let &Write {
        room, sequence, at, ..
    } = write;
    let next = |earlier: &RoomChange<'_>| earlier.last.map_or(1, |(last, _)| last + 1);
    if rooms
        .get(&room)
        .is_some_and(|earlier| next(earlier) != sequence)
    {
        return Err(StoreError::OutOfSequence { room, sequence });
    }
    let change = rooms.entry(room).or_insert(RoomChange {
        first: sequence,
        last: None,
        was_closed: false,
        state: None,
    });
    change.last = Some((sequence, at));
    Ok(change)
}
