use serde::{Deserialize, Serialize};

use crate::ghost_dungeon::{Enemy, Lasting, Status};

/// The hero or an enemy, in a fight.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub life: u16,
    pub most_life: u16,
    /// Takes damage first, and fades as its bearer's next turn starts.
    pub shield: u16,
    pub lasting: Vec<Lasting>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Foe {
    pub kind: Enemy,
    pub fighter: Fighter,
    /// Which of its cards it plays next.
    pub next: u8,
    pub rage: u16,
    pub has_split: bool,
}

impl Fighter {
    pub fn is_standing(&self) -> bool {
        self.life > 0
    }

    pub fn is_wounded(&self) -> bool {
        self.life <= self.most_life / 2
    }

    pub fn with(&self, status: Status) -> impl Iterator<Item = &Lasting> {
        self.lasting
            .iter()
            .filter(move |lasting| lasting.status == status)
    }

    /// Effects of one kind add up.
    pub fn amount(&self, status: Status) -> u16 {
        self.with(status)
            .fold(0, |sum, lasting| sum.saturating_add(lasting.amount))
    }

    /// A hit of this strength, after its own might and weakness and the victim's exposure.
    pub(super) fn hit_on(&self, victim: &Self, strength: u16) -> u16 {
        let more = self
            .amount(Status::Might)
            .saturating_add(victim.amount(Status::Exposed));
        strength
            .saturating_add(more)
            .saturating_sub(self.amount(Status::Weak))
    }

    pub(super) fn count_down(&mut self, is_turns_end: bool) {
        for lasting in &mut self.lasting {
            if lasting.status.counts_down_at_turns_end() == is_turns_end {
                lasting.turns = lasting.turns.saturating_sub(1);
            }
        }
        self.lasting.retain(|lasting| lasting.turns > 0);
    }
}

impl Foe {
    pub fn new(kind: Enemy) -> Self {
        Self {
            kind,
            fighter: Fighter {
                life: kind.life(),
                most_life: kind.life(),
                ..Fighter::default()
            },
            next: 0,
            rage: 0,
            has_split: false,
        }
    }
}
