//! What happens when the hero plays a card.

use super::{Board, Fight, Held, tell};
use crate::Teller;
use crate::ghost_dungeon::{
    Aim, Card, Cause, Effect, Event, Lasting, Measure, Scaled, Status, Trick, Who, equipment,
};

/// A turn's cards from this one on are a flurry.
const FLURRY_FROM: usize = 4;

impl Fight {
    /// The card and target have been checked.
    pub(super) fn resolve(
        &mut self,
        place: u8,
        target: Option<u8>,
        events: &mut impl Teller<Event>,
    ) {
        let held = self.board.hand.remove(place.into());
        tell(events, || Event::Played {
            place,
            card: held.card,
            target,
        });
        if let Some(card) = held.card.card() {
            for _ in 0..=std::mem::take(&mut self.board.echoes) {
                self.happen(held, card, target, events);
            }
        }
        let board = &mut self.board;
        board.played.push(held.card);
        let heat = board.tricks().find_map(|trick| match trick {
            Trick::Heat { free_cards, damage } if board.played.len() > free_cards.into() => {
                Some(damage)
            }
            _ => None,
        });
        board.hurt(Who::Hero, heat.unwrap_or(0), Cause::Heat, events);
    }

    fn happen(
        &mut self,
        held: Held,
        card: &Card,
        target: Option<u8>,
        events: &mut impl Teller<Event>,
    ) {
        let board = &mut self.board;
        let fed = if card.is_attack() {
            std::mem::take(&mut board.fed)
        } else {
            0
        };
        let is_aimed_at = |place: &u8| card.target == Aim::All || Some(*place) == target;
        for place in board.standing().filter(is_aimed_at).collect::<Vec<_>>() {
            board.strike(held, card, fed, place, events);
            for effect in &card.effects {
                board.afflict(*effect, place, events);
            }
        }
        board.heal(Who::Hero, card.damage.max(0).unsigned_abs(), events);
        for effect in &card.effects {
            self.benefit(*effect, held, events);
        }
    }

    /// The part of an effect that is on the hero.
    fn benefit(&mut self, effect: Effect, held: Held, events: &mut impl Teller<Event>) {
        let board = &mut self.board;
        match effect {
            Effect::Shield(scaled) => {
                board.shield(Who::Hero, board.reckon(scaled, held, None), events)
            }
            Effect::Heal(scaled) => board.heal(Who::Hero, board.reckon(scaled, held, None), events),
            Effect::Gain(lasting) => board.affect(Who::Hero, lasting, events),
            Effect::Cost(life) => {
                board.hurt(
                    Who::Hero,
                    life.min(board.hero.life.saturating_sub(1)),
                    Cause::Cost,
                    events,
                );
            }
            Effect::Draw(cards) => self.draw(cards.into(), events),
            Effect::Feed(more) => board.fed = board.fed.saturating_add(more),
            Effect::Echo => board.echoes = board.echoes.saturating_add(1),
            Effect::Cleanse => board
                .hero
                .lasting
                .retain(|lasting| !lasting.status.is_ailment()),
            Effect::ExileFirst if !board.hand.is_empty() => {
                let Held { card, .. } = board.hand.remove(0);
                board.exiled.push(card);
                tell(events, || Event::Exiled {
                    card,
                    place: Some(0),
                });
            }
            _ => {}
        }
    }
}

impl Board {
    fn reckon(&self, Scaled { amount, per }: Scaled, held: Held, target: Option<u8>) -> u16 {
        let is_burning = |place: &u8| self.foe(*place).fighter.amount(Status::Burn) > 0;
        let threat = target.map_or(0, |place| self.threat(place));
        let count = match per {
            None => 1,
            Some(Measure::CardsPlayed) => self.played.len() as u16,
            Some(Measure::TurnsHeld) => held.turns.into(),
            Some(Measure::LastCard) => self.hand.is_empty().into(),
            Some(Measure::OwnShield) => self.hero.shield,
            Some(Measure::BurningEnemies) => self.standing().filter(is_burning).count() as u16,
            Some(Measure::Attackers) => self
                .standing()
                .filter(|&place| self.threat(place) > 0)
                .count() as u16,
            Some(Measure::TargetBurning) => target.filter(is_burning).is_some().into(),
            Some(Measure::TargetWounded) => target
                .is_some_and(|place| self.foe(place).fighter.is_wounded())
                .into(),
            Some(Measure::TargetAttacks) => (threat > 0).into(),
            Some(Measure::TargetRests) => (threat == 0).into(),
            Some(Measure::TargetAttack) => threat,
        };
        amount.saturating_mul(count)
    }

    /// Of each hit, before anything about the two fighters changes it.
    fn strength(&self, held: Held, card: &Card, place: u8) -> u16 {
        let of_equipment = equipment::total(&self.worn, |perks| {
            perks.opening * u16::from(self.played.is_empty())
                + perks.flurry * u16::from(self.played.len() + 1 >= FLURRY_FROM)
                + perks.patience * u16::from(held.turns > 0)
        });
        let bonuses = card.effects.iter().filter_map(|effect| match effect {
            Effect::Bonus(scaled) => Some(self.reckon(*scaled, held, Some(place))),
            _ => None,
        });
        bonuses.fold(
            card.damage.min(0).unsigned_abs() + of_equipment,
            u16::saturating_add,
        )
    }

    fn strike(
        &mut self,
        held: Held,
        card: &Card,
        fed: u16,
        place: u8,
        events: &mut impl Teller<Event>,
    ) {
        if card.effects.contains(&Effect::Strip) {
            let victim = &mut self.foe_mut(place).fighter;
            victim.shield = 0;
            victim.lasting.retain(|lasting| lasting.status.is_ailment());
        }
        let strength = self.strength(held, card, place).saturating_add(fed);
        for _ in 0..card.hits * u8::from(card.is_attack()) {
            let (kind, victim) = (self.foe(place).kind, &self.foe(place).fighter);
            if !victim.is_standing() || !self.hero.is_standing() {
                return;
            }
            let (mut damage, mut cause) = (self.hero.hit_on(victim, strength), Cause::Hit);
            if card.element.is_some() && card.element == kind.weakness() {
                (damage, cause) = (damage.saturating_mul(2), Cause::Weakness);
            }
            if !card.pierces {
                damage = damage.saturating_sub(kind.armour()).max(damage.min(1));
            }
            if kind.trick() == Some(Trick::Retinue) && self.standing().count() > 1 {
                damage = damage.div_ceil(2);
            }
            let thorns = victim.amount(Status::Thorns);
            let mirrored = if victim.amount(Status::Mirror) > 0 {
                damage.div_ceil(2)
            } else {
                0
            };
            self.hurt_past(Who::Enemy(place), damage, cause, card.pierces, events);
            // The fallen do not hit back, so the two sides never fall together.
            if self.foe(place).fighter.is_standing() {
                self.hurt(Who::Hero, thorns, Cause::Thorns, events);
                self.hurt(Who::Hero, mirrored, Cause::Mirror, events);
            }
        }
    }

    /// The part of an effect that is on its target.
    fn afflict(&mut self, effect: Effect, place: u8, events: &mut impl Teller<Event>) {
        let is_burn = |lasting: &Lasting| lasting.status == Status::Burn;
        let burns: Vec<Lasting> = self
            .foe(place)
            .fighter
            .with(Status::Burn)
            .copied()
            .collect();
        match effect {
            Effect::Inflict(mut lasting) => {
                if is_burn(&lasting) {
                    lasting.amount += equipment::total(&self.worn, |perks| perks.burn);
                }
                self.affect(Who::Enemy(place), lasting, events);
            }
            Effect::Stoke { amount, turns } => {
                let lasting = self.foe_mut(place).fighter.lasting.iter_mut();
                for burn in lasting.filter(|lasting| is_burn(lasting)) {
                    burn.amount = burn.amount.saturating_add(amount);
                    burn.turns = burn.turns.saturating_add(turns);
                }
            }
            Effect::Detonate => {
                self.foe_mut(place)
                    .fighter
                    .lasting
                    .retain(|lasting| !is_burn(lasting));
                let left = burns
                    .iter()
                    .map(|burn| burn.amount.saturating_mul(burn.turns.into()));
                let damage = left.fold(0, u16::saturating_add).saturating_mul(2);
                self.scorch(Who::Enemy(place), damage, events);
            }
            Effect::Spread => {
                for other in (0..self.foes.len() as u8).filter(|&other| other != place) {
                    burns
                        .iter()
                        .for_each(|&burn| self.affect(Who::Enemy(other), burn, events));
                }
            }
            _ => {}
        }
    }
}
