//! A career as text: in a device's storage, and in a file that moves it to another.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::fight::MOST_ENEMIES;
use super::{Career, GhostDungeon};
use crate::Game;

const FORMAT: u32 = 1;
/// Many times the largest save.
pub const MOST_SAVE_BYTES: usize = 256 * 1024;

#[derive(Debug)]
pub struct Save {
    /// Counts the saves of this device, so that the later of two is known.
    pub number: u64,
    pub career: Career,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("it is not a Ghost Dungeon save")]
    NotASave,
    #[error("it is far larger than a save")]
    TooLarge,
    #[error("it is in format {0}, which is newer than this app")]
    NewerFormat(u32),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    game: &'a str,
    format: u32,
    number: u64,
    checksum: u32,
    #[serde(borrow)]
    career: &'a RawValue,
}

#[derive(Deserialize)]
struct Label {
    game: Option<String>,
    format: Option<u32>,
}

impl Save {
    pub fn write(number: u64, career: &Career) -> String {
        let career =
            serde_json::value::to_raw_value(career).expect("a career has only string keys");
        let envelope = Envelope {
            game: GhostDungeon::ID,
            format: FORMAT,
            number,
            checksum: checksum(&career),
            career: &career,
        };
        serde_json::to_string(&envelope).expect("an envelope has only string keys")
    }

    pub fn read(text: &str) -> Result<Self, SaveError> {
        if text.len() > MOST_SAVE_BYTES {
            return Err(SaveError::TooLarge);
        }
        // An editor on Windows may have put a byte order mark first.
        let text = text.trim_start_matches('\u{feff}');
        let damaged = |cause: serde_json::Error| SaveError::Damaged(cause.to_string());
        let label: Label =
            serde_json::from_str(text).map_err(|cause| match text.contains(GhostDungeon::ID) {
                true => damaged(cause),
                false => SaveError::NotASave,
            })?;
        match (label.game.as_deref(), label.format) {
            (Some(GhostDungeon::ID), Some(FORMAT)) => {}
            (Some(GhostDungeon::ID), Some(newer)) if newer > FORMAT => {
                return Err(SaveError::NewerFormat(newer));
            }
            _ => return Err(SaveError::NotASave),
        }
        let envelope: Envelope = serde_json::from_str(text).map_err(damaged)?;
        if checksum(envelope.career) != envelope.checksum {
            return Err(SaveError::Damaged("its checksum does not match".to_owned()));
        }
        let career: Career = serde_json::from_str(envelope.career.get()).map_err(damaged)?;
        match fault(&career) {
            Some(fault) => Err(SaveError::Damaged(fault.to_owned())),
            None => Ok(Self {
                number: envelope.number,
                career,
            }),
        }
    }
}

/// CRC-32 of all but the white space between values, so that a save survives being indented or
/// given other line ends. Spaces in a string count: they are the gaps in a room's floor.
pub(super) fn checksum(career: &RawValue) -> u32 {
    let mut is_quoted = false;
    let counts = |byte: &u8| {
        is_quoted ^= *byte == b'"';
        is_quoted || !byte.is_ascii_whitespace()
    };
    crc32fast::hash(&Vec::from_iter(career.get().bytes().filter(counts)))
}

fn fault(career: &Career) -> Option<&'static str> {
    let of_descent = |descent: &GhostDungeon| {
        let is_astray = !descent.level.is_open(descent.at);
        let mut roamers = descent.level.roamers.iter();
        let has_horde = roamers.any(|roamer| roamer.enemies.len() > MOST_ENEMIES);
        (descent.hero.fault())
            .or_else(|| descent.set_out.fault())
            .or(is_astray.then_some("the hero is not on a floor"))
            .or(has_horde.then_some("a fight has at most 3 enemies"))
            .or_else(|| descent.encounter.as_ref()?.fight.fault(&descent.hero))
    };
    career
        .hero
        .fault()
        .or_else(|| career.descent.as_ref().and_then(of_descent))
}
