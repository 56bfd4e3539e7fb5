//! What a play card does.

use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Card {
    pub school: School,
    pub target: Aim,
    /// Negative hurts, positive heals.
    pub damage: i16,
    #[serde(default = "once")]
    pub hits: u8,
    pub element: Option<Element>,
    /// Ignores shields and armour.
    #[serde(default)]
    pub pierces: bool,
    /// Stays out, once played, until the fight ends.
    #[serde(default)]
    pub one_use: bool,
    #[serde(default)]
    pub effects: Vec<Effect>,
}

pub(super) fn once() -> u8 {
    1
}

impl Card {
    /// Whether it strikes its target, and so is changed by might, feeding and the like.
    pub fn is_attack(&self) -> bool {
        let has_bonus = |effect| matches!(effect, &Effect::Bonus(_));
        self.damage < 0 || self.effects.iter().any(has_bonus)
    }
}

/// A way to build a deck. It changes no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum School {
    Plain,
    /// Sets enemies alight, then feeds the fire.
    Ember,
    /// Plays many cards a turn, each feeding the next.
    Poltergeist,
    /// Shields, waits, and answers what enemies show.
    Vigil,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    Enemy,
    All,
    Hero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Element {
    Fire,
    Water,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// More damage on each hit.
    Bonus(Scaled),
    Shield(Scaled),
    Heal(Scaled),
    /// On the target.
    Inflict(Lasting),
    /// On the hero.
    Gain(Lasting),
    /// Life, but never the last point.
    Cost(u16),
    Draw(u8),
    /// More damage on each hit of this turn's next attack.
    Feed(u16),
    /// This turn's next card happens twice.
    Echo,
    /// Makes each of the target's burns hotter or longer.
    Stoke {
        amount: u16,
        turns: u8,
    },
    /// Ends the target's burns, and deals at once twice what they had left.
    Detonate,
    /// Copies the target's burns to the other enemies.
    Spread,
    /// Ends the hero's ailments.
    Cleanse,
    /// Before the hit, ends the target's shield and boons.
    Strip,
    /// Exiles the leftmost card in hand.
    ExileFirst,
}

/// An amount, or that much for each of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Scaled {
    pub amount: u16,
    pub per: Option<Measure>,
}

/// A count taken as the card is played. A condition counts 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// Earlier in this turn.
    CardsPlayed,
    TurnsHeld,
    LastCard,
    OwnShield,
    BurningEnemies,
    Attackers,
    TargetBurning,
    /// At half its life or less.
    TargetWounded,
    TargetAttacks,
    TargetRests,
    /// All the damage that the target shows.
    TargetAttack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lasting {
    pub status: Status,
    pub amount: u16,
    pub turns: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Fire damage each turn, past any shield.
    Burn,
    /// Damage each turn, past any shield.
    Poison,
    /// Deals less with each hit.
    Weak,
    /// Takes more from each hit.
    Exposed,
    /// Plays no card.
    Stun,
    /// Heals each turn.
    Mend,
    /// A shield each turn.
    Ward,
    /// Deals more with each hit.
    Might,
    /// Hurts whoever hits it.
    Thorns,
    /// Throws back half of each hit.
    Mirror,
}

impl Status {
    pub fn is_ailment(self) -> bool {
        self <= Self::Stun
    }

    /// These must outlast their bearer's next turn to matter. The rest count down as it starts.
    pub(super) fn counts_down_at_turns_end(self) -> bool {
        matches!(self, Self::Weak | Self::Exposed | Self::Stun)
    }
}
