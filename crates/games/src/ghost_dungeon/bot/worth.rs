//! What the planner thinks a card is worth, in points of damage. It reads the card's figures, so
//! it follows a change to the data.

use crate::ghost_dungeon::{
    Aim, Card, Effect, Held, Lasting, MOST_TURNS_HELD, Measure, Scaled, School, Status, Thing,
};

const HEALING: f32 = 1.4;
const SHIELD: f32 = 1.2;
/// Of the worth of a usual card, for each card drawn.
const DRAW: f32 = 1.1;
/// What two turns in hand cost, in draws, with the turn of playing it.
const DRAWS_TO_RIPEN: f32 = 3.2;
/// How many enemies a card that hits them all usually finds.
const CROWD: f32 = 1.3;

/// The kind of deck that a card is judged for.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// The worth of a card drawn.
    par: f32,
    school: Option<School>,
}

impl Outlook {
    pub fn new(skill: u8, school: Option<School>) -> Self {
        Self {
            par: 2.5 + 0.6 * f32::from(skill.min(9)),
            school,
        }
    }

    pub fn card(self, thing: Thing) -> f32 {
        thing.card().map_or(0.0, |card| {
            let worth = self.played(card, 1);
            let waits = self.played(card, 0) < worth;
            // A turn in hand costs a draw, and a card used once misses a long fight's second half.
            match (waits, card.one_use) {
                (true, _) => worth.min(self.played(card, 2) / DRAWS_TO_RIPEN),
                (_, true) => 0.85 * worth,
                _ => worth,
            }
        })
    }

    pub fn held(self, held: Held) -> f32 {
        let turns = held.turns.min(MOST_TURNS_HELD);
        held.card
            .card()
            .map_or(0.0, |card| self.played(card, turns))
    }

    pub fn equipment(self, thing: Thing) -> f32 {
        let Some(perks) = thing.equipment().map(|piece| &piece.perks) else {
            return 0.0;
        };
        let rates = [
            (perks.life, 0.5),
            (perks.opening, 3.0),
            (perks.flurry, self.within(School::Poltergeist, 5.0, 2.5)),
            (perks.patience, self.within(School::Vigil, 1.5, 0.5)),
            (perks.burn, self.within(School::Ember, 8.0, 2.0)),
            (perks.shield, 2.5),
            (perks.thorns, 3.0),
            (perks.first_draw, self.par),
            (perks.rest, 1.2),
            (perks.greed, 0.04),
            (perks.wary.into(), 0.3),
        ];
        let cards = perks.cards.iter().map(|&card| self.card(card) - self.par);
        let of_perks = rates.map(|(perk, rate)| f32::from(perk) * rate);
        of_perks.into_iter().chain(cards).sum()
    }

    fn within(self, school: School, inside: f32, outside: f32) -> f32 {
        match self.school {
            Some(own) if own == school => inside,
            Some(_) => outside,
            None => f32::midpoint(inside, outside),
        }
    }

    fn played(self, card: &Card, turns_held: u8) -> f32 {
        let scaled = |Scaled { amount, per }| {
            f32::from(amount) * per.map_or(1.0, |per| self.usual_count(per, turns_held))
        };
        let burning = self.within(School::Ember, 1.3, 0.4);
        let mut hit = f32::from(-card.damage.min(0));
        let mut on_target = 0.0;
        let mut on_hero = HEALING * f32::from(card.damage.max(0));
        for effect in &card.effects {
            match *effect {
                Effect::Bonus(bonus) => hit += scaled(bonus),
                Effect::Shield(shield) => on_hero += SHIELD * scaled(shield),
                Effect::Heal(heal) => on_hero += HEALING * scaled(heal),
                Effect::Inflict(lasting) => on_target += self.lasting(lasting),
                Effect::Gain(lasting) if lasting.status.is_ailment() => {
                    on_hero -= self.lasting(lasting);
                }
                Effect::Gain(lasting) => on_hero += self.lasting(lasting),
                Effect::Cost(life) => on_hero -= HEALING * f32::from(life),
                Effect::Draw(cards) => on_hero += DRAW * self.par * f32::from(cards),
                Effect::Feed(more) => {
                    on_hero += f32::from(more) * self.within(School::Poltergeist, 1.6, 1.0);
                }
                Effect::Echo => on_hero += 0.7 * self.par,
                Effect::Stoke { amount, turns } => {
                    on_target += burning * (1.8 * f32::from(amount) + f32::from(turns));
                }
                Effect::Detonate => on_target += burning * 7.0,
                Effect::Spread => on_target += burning * 3.0,
                Effect::Cleanse | Effect::Strip => on_hero += 1.2,
                Effect::ExileFirst => on_hero -= 0.5 * self.par,
            }
        }
        if card.is_attack() {
            let keenness =
                1.0 + 0.2 * f32::from(card.element.is_some()) + 0.1 * f32::from(card.pierces);
            let boost = self.within(School::Poltergeist, 0.7, 0.1);
            on_target += (hit * keenness + boost) * f32::from(card.hits);
        }
        on_hero + on_target * if card.target == Aim::All { CROWD } else { 1.0 }
    }

    fn usual_count(self, measure: Measure, turns_held: u8) -> f32 {
        match measure {
            Measure::CardsPlayed => self.within(School::Poltergeist, 3.0, 2.4),
            Measure::TurnsHeld => turns_held.into(),
            Measure::LastCard => 0.7,
            Measure::OwnShield => self.within(School::Vigil, 0.8 * self.par, 1.0),
            Measure::BurningEnemies => self.within(School::Ember, 1.0, 0.4),
            Measure::Attackers => 1.3,
            Measure::TargetBurning => self.within(School::Ember, 0.8, 0.4),
            Measure::TargetWounded => 0.45,
            Measure::TargetAttacks => 0.8,
            Measure::TargetRests => 0.35,
            Measure::TargetAttack => 1.5 * self.par,
        }
    }

    fn lasting(self, lasting: Lasting) -> f32 {
        let rate = match lasting.status {
            Status::Burn => self.within(School::Ember, 0.85, 0.65),
            Status::Poison | Status::Ward | Status::Thorns => 0.7,
            Status::Weak | Status::Mend => 1.0,
            Status::Exposed | Status::Might => self.within(School::Poltergeist, 3.0, 1.8),
            Status::Stun | Status::Mirror => 1.6 * self.par,
        };
        rate * f32::from(lasting.amount) * f32::from(lasting.turns)
    }
}
