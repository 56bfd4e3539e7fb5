//! All of a fight that is face up, and the arithmetic of hurting and healing.

use serde::{Deserialize, Serialize};

use super::{Fighter, Foe};
use crate::ghost_dungeon::{
    Cause, Element, Enemy, EnemyCard, Event, Lasting, Status, Thing, Trick, Who,
};
use crate::{Audience, Teller};

pub(in crate::ghost_dungeon) const MOST_ENEMIES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// The hero's turns, from 1.
    pub turn: u16,
    pub hero: Fighter,
    pub worn: Vec<Thing>,
    /// The fallen keep their places until someone is summoned into them.
    pub foes: Vec<Foe>,
    pub hand: Vec<Held>,
    pub hand_size: u8,
    /// This turn's. They join the discards when it ends, so that no card is played twice in one.
    pub played: Vec<Thing>,
    pub discards: Vec<Thing>,
    pub exiled: Vec<Thing>,
    /// More damage on each hit of the next attack.
    pub fed: u16,
    /// How many more times the next card happens.
    pub echoes: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    pub card: Thing,
    /// How many turns have ended with it in hand, as far as cards count them.
    pub turns: u8,
}

pub(in crate::ghost_dungeon) fn tell(
    events: &mut impl Teller<Event>,
    event: impl FnOnce() -> Event,
) {
    events.tell(Audience::EVERYONE, event);
}

impl Board {
    pub fn standing(&self) -> impl Iterator<Item = u8> + Clone {
        let numbered = (0..).zip(&self.foes);
        numbered.filter_map(|(place, foe)| foe.fighter.is_standing().then_some(place))
    }

    pub fn is_won(&self) -> bool {
        self.hero.is_standing() && self.standing().next().is_none()
    }

    pub fn is_over(&self) -> bool {
        !self.hero.is_standing() || self.is_won()
    }

    /// What the enemy will play, with its attack as it would now land. `None` if it cannot play.
    pub fn intent(&self, place: u8) -> Option<EnemyCard> {
        let Foe {
            kind,
            fighter,
            next,
            rage,
            ..
        } = self.foes.get(usize::from(place))?;
        let mut card = kind.cards()[usize::from(*next) % kind.cards().len()];
        if card.attack > 0 {
            card.attack = fighter.hit_on(&self.hero, card.attack.saturating_add(*rage));
        }
        (fighter.is_standing() && fighter.amount(Status::Stun) == 0).then_some(card)
    }

    pub(super) fn intents(&self) -> Vec<Option<EnemyCard>> {
        let places = 0..self.foes.len() as u8;
        places.map(|place| self.intent(place)).collect()
    }

    /// The damage that an enemy shows.
    pub fn threat(&self, place: u8) -> u16 {
        self.intent(place).map_or(0, |card| card.damage())
    }

    pub fn fighter_mut(&mut self, who: Who) -> Option<&mut Fighter> {
        match who {
            Who::Hero => Some(&mut self.hero),
            Who::Enemy(place) => Some(&mut self.foes.get_mut(usize::from(place))?.fighter),
        }
    }

    pub(super) fn foe(&self, place: u8) -> &Foe {
        &self.foes[usize::from(place)]
    }

    pub(super) fn foe_mut(&mut self, place: u8) -> &mut Foe {
        &mut self.foes[usize::from(place)]
    }

    pub(super) fn tricks(&self) -> impl Iterator<Item = Trick> {
        self.standing()
            .filter_map(|place| self.foe(place).kind.trick())
    }

    fn standing_mut(&mut self, who: Who) -> Option<&mut Fighter> {
        self.fighter_mut(who)
            .filter(|fighter| fighter.is_standing())
    }

    /// Returns the life lost.
    pub(super) fn hurt(
        &mut self,
        who: Who,
        damage: u16,
        cause: Cause,
        events: &mut impl Teller<Event>,
    ) -> u16 {
        self.hurt_past(who, damage, cause, cause.passes_shields(), events)
    }

    pub(super) fn hurt_past(
        &mut self,
        who: Who,
        damage: u16,
        cause: Cause,
        passes_shield: bool,
        events: &mut impl Teller<Event>,
    ) -> u16 {
        let Some(victim) = self.standing_mut(who).filter(|_| damage > 0) else {
            return 0;
        };
        let blocked = if passes_shield {
            0
        } else {
            damage.min(victim.shield)
        };
        let lost = (damage - blocked).min(victim.life);
        victim.shield -= blocked;
        victim.life -= lost;
        let (life, shield) = (victim.life, victim.shield);
        if life == 0 {
            victim.lasting.clear();
        }
        tell(events, || Event::Hurt {
            who,
            amount: damage - blocked,
            blocked,
            cause,
            life,
            shield,
        });
        if let Who::Enemy(place) = who {
            self.split_if_due(place, events);
        }
        lost
    }

    /// Fire that is not a hit: a burn's turn, or all that was left of it.
    pub(super) fn scorch(&mut self, who: Who, damage: u16, events: &mut impl Teller<Event>) {
        let is_weak = matches!(who, Who::Enemy(place) if self.foe(place).kind.weakness() == Some(Element::Fire));
        self.hurt(
            who,
            damage.saturating_mul(1 + u16::from(is_weak)),
            Cause::Burn,
            events,
        );
    }

    pub(super) fn heal(&mut self, who: Who, most: u16, events: &mut impl Teller<Event>) {
        let Some(fighter) = self.standing_mut(who) else {
            return;
        };
        let amount = most.min(fighter.most_life.saturating_sub(fighter.life));
        if amount > 0 {
            fighter.life += amount;
            tell(events, || Event::Healed {
                who,
                amount,
                life: fighter.life,
            });
        }
    }

    pub(super) fn shield(&mut self, who: Who, amount: u16, events: &mut impl Teller<Event>) {
        if let Some(fighter) = self.standing_mut(who).filter(|_| amount > 0) {
            fighter.shield = fighter.shield.saturating_add(amount);
            tell(events, || Event::Shielded {
                who,
                amount,
                shield: fighter.shield,
            });
        }
    }

    pub(super) fn affect(&mut self, who: Who, lasting: Lasting, events: &mut impl Teller<Event>) {
        if let Some(fighter) = self.standing_mut(who) {
            fighter.lasting.push(lasting);
            tell(events, || Event::Affected { who, lasting });
        }
    }

    /// The shield fades, and lasting effects do their work.
    pub(super) fn start_turn_of(&mut self, who: Who, events: &mut impl Teller<Event>) {
        let Some(fighter) = self.standing_mut(who) else {
            return;
        };
        fighter.shield = 0;
        let statuses = [Status::Burn, Status::Poison, Status::Mend, Status::Ward];
        let [burn, poison, mend, ward] = statuses.map(|status| fighter.amount(status));
        fighter.count_down(false);
        self.scorch(who, burn, events);
        self.hurt(who, poison, Cause::Poison, events);
        self.heal(who, mend, events);
        self.shield(who, ward, events);
    }

    /// Nothing comes if three enemies stand already.
    pub(super) fn summon(&mut self, kind: Enemy, events: &mut impl Teller<Event>) {
        let fallen = self.foes.iter().position(|foe| !foe.fighter.is_standing());
        let place = fallen.unwrap_or(self.foes.len());
        if place < MOST_ENEMIES {
            self.put(place as u8, kind);
            tell(events, || Event::Summoned {
                enemy: place as u8,
                kind,
            });
        }
    }

    /// Stands a new enemy in a place, or after the others.
    pub fn put(&mut self, place: u8, kind: Enemy) {
        match self.foes.get_mut(usize::from(place)) {
            Some(fallen) => *fallen = Foe::new(kind),
            None => self.foes.push(Foe::new(kind)),
        }
    }

    fn split_if_due(&mut self, place: u8, events: &mut impl Teller<Event>) {
        let foe = self.foe_mut(place);
        if let Some(Trick::Splits(young)) = foe.kind.trick()
            && !foe.has_split
            && foe.fighter.is_standing()
            && foe.fighter.is_wounded()
        {
            foe.has_split = true;
            (0..2).for_each(|_| self.summon(young, events));
        }
    }
}
