//! The stored form of a game on this device.

use parlour_games::MatchLog;
use parlour_table::{
    Change, Face, Name, Person, PlayerId, RestoreError, StoredMatch, StoredRoom, Write,
};
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Save {
    format: u32,
    pub guests: Vec<Guest>,
    pub room: StoredRoom,
}

/// Someone who shares the owner's device.
#[derive(Serialize, Deserialize)]
pub(super) struct Guest {
    pub id: PlayerId,
    pub name: Name,
    pub face: Face,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("the save is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
    #[error("the save is in format {0}, which is newer than this app")]
    NewerFormat(u32),
    #[error("the save has no seat for this device's owner")]
    NotOurs,
    #[error(transparent)]
    Room(#[from] RestoreError),
}

impl Save {
    pub fn new(guests: Vec<Guest>, room: StoredRoom) -> Self {
        Self {
            format: FORMAT,
            guests,
            room,
        }
    }

    pub fn read(saved: &str) -> Result<Self, SaveError> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }
        // An editor on Windows may have put a byte order mark first.
        let saved = saved.trim_start_matches('\u{feff}');
        match serde_json::from_str::<Versioned>(saved)?.format {
            ..=FORMAT => Ok(serde_json::from_str(saved)?),
            newer => Err(SaveError::NewerFormat(newer)),
        }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("a save has only string keys")
    }
}

/// The room after one of its writes. Only the current match is kept.
pub(super) fn apply(before: Option<StoredRoom>, write: Write) -> Option<StoredRoom> {
    let (mut state, mut current) =
        before.map_or_else(Default::default, |room| (room.state, room.current_match));
    for change in write.changes {
        match (change, &mut current) {
            (Change::RoomClosed, _) => return None,
            (
                Change::Room {
                    state: new,
                    current_match,
                },
                _,
            ) => {
                state = new;
                current.take_if(|_| current_match.is_none());
            }
            (Change::MatchStarted { id, setup, .. }, _) => {
                let log = MatchLog {
                    setup,
                    inputs: Vec::new(),
                };
                current = Some(StoredMatch {
                    id,
                    log,
                    snapshot: None,
                });
            }
            (Change::Input { input, .. }, Some(current)) => current.log.inputs.push(input),
            // The rest serve a server's quick start, and its records of past matches.
            _ => {}
        }
    }
    Some(StoredRoom {
        code: write.room,
        sequence: write.sequence,
        last_write: write.at,
        state,
        current_match: current,
    })
}

impl From<Guest> for Person {
    fn from(Guest { id, name, face }: Guest) -> Self {
        Self {
            id,
            name,
            avatar: None,
            face,
        }
    }
}

impl From<&Person> for Guest {
    fn from(person: &Person) -> Self {
        Self {
            id: person.id.clone(),
            name: person.name.clone(),
            face: person.face,
        }
    }
}
