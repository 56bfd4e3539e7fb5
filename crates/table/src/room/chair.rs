use parlour_games::BotLevel;
use serde::{Deserialize, Serialize};

use crate::{Face, Moment, Name, Person, PlayerId};

/// Bots' names, in the order of their portraits.
const BOT_NAMES: [&str; 6] = ["Bobbin", "Thimble", "Sprocket", "Quill", "Tock", "Pewter"];

/// The id and name in a deleted player's seat, which must stay until its match is put away.
const NOBODY: &str = "?";

/// A seat, or a place on the bench, and whoever is in it.
#[derive(Serialize, Deserialize)]
pub(super) struct Chair {
    pub sitter: Sitter,
    pub name: Name,
    pub namesake: Option<u8>,
    pub avatar: Option<String>,
    pub face: Face,
    pub ready: bool,
    /// A bot plays until the person takes the seat back.
    pub lent: bool,
    /// The person left, and the chair stays so that the match's seat numbers hold.
    pub left: bool,
    /// Moves that the current match's log does not hold: those of earlier matches, and asides
    /// that changed nothing.
    pub earlier_turns: u64,
    /// The person left because the host removed them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
    /// Matches played since the person last sat one out.
    #[serde(default)]
    pub in_a_row: u32,
    #[serde(skip)]
    pub live: Live,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Sitter {
    Person(PlayerId),
    Bot(BotLevel),
}

/// What a restart forgets. Times are on the room's own clock.
#[derive(Default)]
pub(super) struct Live {
    pub online: bool,
    pub away_since: Moment,
    pub awaited_since: Option<Moment>,
    /// Since when a full quick match has waited for this person's ready tick.
    pub holding_up_since: Option<Moment>,
    pub lendable: bool,
    pub thinking: bool,
    /// A digest of the last update sent here.
    pub shown: u64,
}

impl Chair {
    pub fn for_person(person: &Person) -> Self {
        let mut chair = Self::new(
            Sitter::Person(person.id.clone()),
            person.name.clone(),
            person.face,
        );
        chair.avatar.clone_from(&person.avatar);
        chair.live.online = true;
        chair
    }

    pub fn for_bot(level: BotLevel, others: &[Self]) -> Self {
        let taken = |face: u8| {
            others
                .iter()
                .any(|other| other.level().is_some() && other.face.0 == face)
        };
        let face = (0..u8::MAX).find(|&face| !taken(face)).unwrap_or_default();
        let name = Name::from_stored(BOT_NAMES[usize::from(face) % BOT_NAMES.len()].to_owned());
        Self {
            ready: true,
            ..Self::new(Sitter::Bot(level), name, Face(face))
        }
    }

    fn new(sitter: Sitter, name: Name, face: Face) -> Self {
        Self {
            sitter,
            name,
            namesake: None,
            avatar: None,
            face,
            ready: false,
            lent: false,
            left: false,
            earlier_turns: 0,
            removed: false,
            in_a_row: 0,
            live: Live::default(),
        }
    }

    /// Who sat here, even if they have left.
    pub fn player(&self) -> Option<&PlayerId> {
        match &self.sitter {
            Sitter::Person(player) => Some(player),
            Sitter::Bot(_) => None,
        }
    }

    /// Who holds this seat now.
    pub fn person(&self) -> Option<&PlayerId> {
        self.player().filter(|_| !self.left)
    }

    pub fn erase(&mut self) {
        self.sitter = Sitter::Person(NOBODY.to_owned().into());
        self.name = Name::from_stored(NOBODY.to_owned());
        (self.namesake, self.avatar, self.face) = (None, None, Face::default());
    }

    pub fn is_erased(&self) -> bool {
        self.player()
            .is_some_and(|player| player.as_str() == NOBODY)
    }

    pub fn as_person(&self) -> Option<Person> {
        Some(Person {
            id: self.person()?.clone(),
            name: self.name.clone(),
            avatar: self.avatar.clone(),
            face: self.face,
        })
    }

    pub fn level(&self) -> Option<BotLevel> {
        match self.sitter {
            Sitter::Person(_) => None,
            Sitter::Bot(level) => Some(level),
        }
    }

    pub fn is_present(&self) -> bool {
        self.live.online && self.person().is_some()
    }

    pub fn is_away(&self) -> bool {
        !self.live.online && self.person().is_some()
    }
}

/// The number that tells `name` apart from the same name in other chairs, if it needs one.
pub(super) fn namesake_among<'a>(
    name: &Name,
    others: impl Iterator<Item = &'a Chair>,
) -> Option<u8> {
    let alike = others.filter(|other| other.name.resembles(name));
    let taken: Vec<u8> = alike.map(|other| other.namesake.unwrap_or(1)).collect();
    (1..u8::MAX)
        .find(|number| !taken.contains(number))
        .filter(|&number| number > 1)
}
