//! The stored form of a room. A move does not rewrite it: moves go in the match's log.

use std::collections::VecDeque;

use parlour_games::{Json, ReplayError, Rules, SeatCount};
use serde::de::Error;
use serde::{Deserialize, Serialize};

use super::chair::Chair;
use super::chat::KeptLine;
use super::door::Door;
use super::matches::Match;
use super::{Room, RoomPlan};
use crate::protocol::{DailyRoom, TallyLine};
use crate::{Change, PlayerId, RestoreError, StoredRoom};

/// Format 1 has none of the fields after `chat`. A program that knows only it would drop the bench
/// and open a locked room, so it must refuse this one.
const FORMAT: u32 = 2;
/// Beyond any room's life, and far from overflowing.
const MOST_COUNTED: u64 = i32::MAX as u64;

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    format: u32,
    pub game: String,
    pub options: Json,
    pub public: bool,
    /// The table size, in a quick match.
    pub quick: Option<SeatCount>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailyRoom>,
    pub host: PlayerId,
    pub chairs: Vec<Chair>,
    pub chat: VecDeque<KeptLine>,
    /// The next to play first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bench: Vec<Chair>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tally: Vec<TallyLine>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<u16>,
    #[serde(default)]
    pub door: Door,
}

impl Saved {
    pub fn new(plan: RoomPlan, host: &PlayerId) -> Self {
        Self {
            format: FORMAT,
            game: plan.rules.id().to_owned(),
            options: plan.options,
            public: plan.public,
            quick: plan.quick,
            daily: None,
            host: host.clone(),
            chairs: Vec::new(),
            chat: VecDeque::new(),
            bench: Vec::new(),
            tally: Vec::new(),
            clock: None,
            door: Door::default(),
        }
    }

    pub fn read(state: &str) -> Result<Self, RestoreError> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }
        match serde_json::from_str::<Versioned>(state)?.format {
            ..=FORMAT => Ok(Self {
                format: FORMAT,
                ..serde_json::from_str(state)?
            }),
            newer => Err(RestoreError::NewerFormat(newer)),
        }
    }

    fn can_count_on(&self) -> bool {
        let people = self.chairs.iter().chain(&self.bench);
        let of_chairs = people.flat_map(|chair| [chair.earlier_turns, chair.in_a_row.into()]);
        let of_tally = self.tally.iter().flat_map(|line| [line.games, line.wins]);
        let mut counts = of_chairs.chain(of_tally.map(u64::from));
        self.chairs.len() + self.bench.len() < usize::from(u8::MAX)
            && counts.all(|count| count <= MOST_COUNTED)
    }
}

impl Room {
    pub fn restore(
        stored: StoredRoom,
        catalogue: &[&'static dyn Rules],
    ) -> Result<Self, RestoreError> {
        let saved = Saved::read(&stored.state)?;
        if !saved.can_count_on() || stored.sequence > MOST_COUNTED {
            return Err(serde_json::Error::custom("a count in it is impossibly high").into());
        }
        let rules = catalogue
            .iter()
            .copied()
            .find(|rules| rules.id() == saved.game);
        let rules = rules.ok_or_else(|| RestoreError::UnknownGame(saved.game.clone()))?;
        let (_, capacity) = rules
            .check_options(Some(&saved.options))
            .map_err(ReplayError::from)?;

        let mut room = Self::from_parts(stored.code, rules, capacity, saved, stored.last_write);
        room.sequence = stored.sequence;
        if let Some(stored) = stored.current_match {
            if stored.log.setup.seats != room.seat_count() {
                return Err(RestoreError::SeatsDiffer);
            }
            room.current = Some(Match::resume(rules, stored)?);
            room.note_who_is_awaited(None, room.clock.read(room.last_write));
        }
        Ok(room)
    }

    pub(super) fn as_change(&self) -> Change {
        Change::Room {
            state: serde_json::to_string(&self.saved).expect("a room serialises"),
            current_match: self.current.as_ref().map(|current| current.id.clone()),
        }
    }
}
