//! All that the hero does between fights, and how fights begin and are settled.

use serde::{Deserialize, Serialize};

use super::fight::{Fight, Opening, tell};
use super::game::{Encounter, Stream, refuse};
use super::level::{Fixture, Level};
use super::{
    Consumable, Direction, Ending, Enemy, Errand, Event, GhostDungeon, Loot, Move, Rank, Services,
    Spot, Thing, equipment,
};
use crate::{IllegalMove, Teller};

/// What consumables are still doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charms {
    /// Until the next fight.
    pub dexterity: bool,
    /// Steps left.
    pub repellent: u16,
    /// Until the stairs.
    pub lure: Option<Enemy>,
}

impl GhostDungeon {
    pub(super) fn exploring_moves(&self, into: &mut Vec<Move>) {
        let ways = Direction::ALL.into_iter();
        into.extend(
            ways.filter(|&way| self.landing(way).is_some())
                .map(|to| Move::Step { to }),
        );
        let within_reach = self
            .at
            .neighbours()
            .filter(|&at| self.check_open(at).is_ok());
        into.extend(within_reach.map(|at| Move::Open { at }));
        into.extend(self.check_descend().is_ok().then_some(Move::Descend));
    }

    fn landing(&self, way: Direction) -> Option<Spot> {
        self.at.step(way, |spot| self.level.is_open(spot))
    }

    /// What the hero stands beside, in rooms that have been seen.
    fn beside(&self) -> impl Iterator<Item = &Fixture> {
        let near = self
            .level
            .fixtures
            .iter()
            .filter(|(at, _)| at.is_beside(self.at));
        near.map(|(_, fixture)| fixture)
    }

    pub(super) fn step(
        &mut self,
        way: Direction,
        events: &mut impl Teller<Event>,
    ) -> Result<(), IllegalMove> {
        let Some(to) = self.landing(way) else {
            return refuse("Something is in the way.");
        };
        self.facing = way;
        if let Some(roamer) = self.level.roamer_at(to) {
            self.start_fight(roamer, false, events);
            return Ok(());
        }
        self.at = to;
        self.tally.steps = self.tally.steps.saturating_add(1);
        if let Some(&Fixture::Lying(thing)) = self.level.fixture(to) {
            self.level.fixtures.retain(|(at, _)| *at != to);
            self.hero.owned.add(thing, 1);
            tell(events, || Event::PickedUp { thing });
        }
        let is_repelled = self.charms.repellent > 0;
        self.charms.repellent = self.charms.repellent.saturating_sub(1);
        if let Some(roamer) = self.level.move_roamers(to, is_repelled) {
            let is_wary = equipment::perks(&self.hero.worn).any(|perks| perks.wary);
            let is_behind = to.has_behind(way, self.level.roamers[roamer].at);
            self.start_fight(roamer, is_behind && !is_wary, events);
        }
        Ok(())
    }

    fn check_open(&self, at: Spot) -> Result<(), &'static str> {
        let door = self
            .level
            .doors
            .iter()
            .find(|door| door.at == at && !door.is_open);
        let is_chest = matches!(self.level.fixture(at), Some(Fixture::Chest(Some(_))));
        if !at.is_beside(self.at) || (door.is_none() && !is_chest) {
            return Err("There is nothing to open there, within your reach.");
        }
        match door.and_then(|door| door.lock.needs()) {
            Some(needed) if self.hero.owned.count(needed) == 0 => {
                Err("You have nothing that opens that door.")
            }
            _ => Ok(()),
        }
    }

    pub(super) fn open(
        &mut self,
        at: Spot,
        events: &mut impl Teller<Event>,
    ) -> Result<(), IllegalMove> {
        self.check_open(at).or_else(refuse)?;
        if let Some(door) = self.level.doors.iter_mut().find(|door| door.at == at) {
            door.is_open = true;
            let door = *door;
            door.lock
                .needs()
                .inspect(|&used| self.hero.owned.remove(used, 1));
            door.sides()
                .into_iter()
                .for_each(|side| self.level.reveal(side));
            tell(events, || Event::DoorOpened {
                at,
                lock: door.lock,
            });
        }
        let chest = self.level.fixtures.iter_mut().find(|(spot, _)| *spot == at);
        if let Some((_, Fixture::Chest(contents))) = chest
            && let Some(loot) = contents.take()
        {
            let loot = self.collect(loot);
            self.tally.chests = self.tally.chests.saturating_add(1);
            tell(events, || Event::Found { loot });
        }
        Ok(())
    }

    /// Returns it with the coins that luck adds.
    fn collect(&mut self, mut loot: Loot) -> Loot {
        let greed = equipment::total(&self.hero.worn, |perks| perks.greed);
        loot.coins = loot.coins.saturating_mul(100 + u32::from(greed)) / 100;
        self.hero.coins = self.hero.coins.saturating_add(loot.coins);
        self.tally.coins = self.tally.coins.saturating_add(loot.coins);
        for (thing, count) in loot.things.iter() {
            self.hero.owned.add(thing, count);
        }
        loot
    }

    fn check_descend(&self) -> Result<(), &'static str> {
        if !self.beside().any(|fixture| *fixture == Fixture::Stairs) {
            Err("You are not beside the stairs.")
        } else if self.level.has_boss() {
            Err("The stairs are guarded.")
        } else {
            Ok(())
        }
    }

    pub(super) fn descend(&mut self, events: &mut impl Teller<Event>) -> Result<(), IllegalMove> {
        self.check_descend().or_else(refuse)?;
        let Some(depth) = self.level.depth.below() else {
            self.end(Ending::Won, events);
            return Ok(());
        };
        (self.level, self.at) = Level::generate(depth, &mut Stream::Level.of(self.seed, depth));
        self.charms.lure = None;
        tell(events, || Event::Arrived { depth });
        if depth.number() > self.hero.deepest {
            self.hero.deepest = depth.number();
            self.learn(depth.experience_for_reaching(), events);
        }
        Ok(())
    }

    /// A new level also heals by the life that it adds.
    fn learn(&mut self, experience: u32, events: &mut impl Teller<Event>) {
        let (level, most_life) = (self.hero.level(), self.hero.most_life());
        self.hero.experience = self.hero.experience.saturating_add(experience);
        self.tally.experience = self.tally.experience.saturating_add(experience);
        self.heal(self.hero.most_life() - most_life);
        if self.hero.level() > level {
            tell(events, || Event::LevelledUp {
                level: self.hero.level(),
            });
        }
    }

    fn heal(&mut self, amount: u16) {
        self.life = self.life.saturating_add(amount).min(self.hero.most_life());
    }

    pub(super) fn uses(&self) -> impl Iterator<Item = Move> {
        let kinds = || {
            [None]
                .into_iter()
                .chain(self.level.depth.normals().iter().copied().map(Some))
        };
        let consumables = self
            .hero
            .owned
            .kinds()
            .filter(|thing| thing.consumable().is_some());
        consumables
            .flat_map(move |thing| kinds().map(move |kind| (thing, kind)))
            .filter(|&(thing, kind)| self.check_use(thing, kind).is_ok())
            .map(|(thing, kind)| Move::Use { thing, kind })
    }

    /// Refuses a use that would only waste the item.
    fn check_use(&self, thing: Thing, kind: Option<Enemy>) -> Result<Consumable, &'static str> {
        let owned = thing
            .consumable()
            .filter(|_| self.hero.owned.count(thing) > 0);
        let is_local = kind.is_some_and(|kind| self.level.depth.normals().contains(&kind));
        match owned.ok_or("You have no such consumable.")? {
            Consumable::Lure if !is_local => {
                Err("A lure needs one of this level's normal enemies.")
            }
            Consumable::Lure if self.charms.lure == kind => Err("That kind is lured already."),
            Consumable::Lure => Ok(Consumable::Lure),
            _ if kind.is_some() => Err("Only a lure takes a kind of enemy."),
            Consumable::Heal(_) if self.life >= self.hero.most_life() => Err("Your life is full."),
            Consumable::Dexterity if self.charms.dexterity => {
                Err("Your next hand is larger already.")
            }
            consumable => Ok(consumable),
        }
    }

    pub(super) fn use_up(
        &mut self,
        thing: Thing,
        kind: Option<Enemy>,
        events: &mut impl Teller<Event>,
    ) -> Result<(), IllegalMove> {
        let consumable = self.check_use(thing, kind).or_else(refuse)?;
        self.hero.owned.remove(thing, 1);
        tell(events, || Event::Used { thing });
        match consumable {
            Consumable::Heal(amount) => self.heal(amount),
            Consumable::Dexterity => self.charms.dexterity = true,
            Consumable::Escape => self.end(Ending::Escaped, events),
            Consumable::Repel(steps) => {
                self.charms.repellent = self.charms.repellent.saturating_add(steps)
            }
            Consumable::Lure => self.charms.lure = kind,
        }
        Ok(())
    }

    pub(super) fn services(&self) -> Services {
        let market = self.beside().find_map(|fixture| match fixture {
            Fixture::Merchant(market) => Some(market.clone()),
            _ => None,
        });
        Services {
            market,
            anvil: self.beside().any(|fixture| *fixture == Fixture::Anvil),
        }
    }

    pub(super) fn run(
        &mut self,
        errand: Errand,
        events: &mut impl Teller<Event>,
    ) -> Result<(), IllegalMove> {
        let mut services = self.services();
        errand
            .run(&mut self.hero, &mut services)
            .map_err(|hindrance| IllegalMove(hindrance.to_string()))?;
        for (_, fixture) in &mut self.level.fixtures {
            if let (Fixture::Merchant(stock), Some(left)) = (fixture, &services.market) {
                stock.clone_from(left);
            }
        }
        self.life = self.life.min(self.hero.most_life());
        tell(events, || Event::Ran { errand });
        Ok(())
    }

    fn start_fight(&mut self, roamer: usize, is_ambush: bool, events: &mut impl Teller<Event>) {
        let roamer = &self.level.roamers[roamer];
        let mut random = Stream::Fight(roamer.post).of(self.seed, self.level.depth);
        let mut enemies = roamer.enemies.clone();
        for enemy in enemies
            .iter_mut()
            .filter(|enemy| enemy.rank() == Rank::Normal)
        {
            let is_drawn = random.below(4) > 0;
            *enemy = self.charms.lure.filter(|_| is_drawn).unwrap_or(*enemy);
        }
        let opening = Opening {
            is_ambush,
            is_dexterous: std::mem::take(&mut self.charms.dexterity),
        };
        self.encounter = Some(Encounter {
            fight: Fight::start(
                &self.hero,
                self.life,
                &enemies,
                opening,
                &mut random,
                events,
            ),
            post: roamer.post,
            enemies,
        });
    }

    pub(super) fn settle_fight(&mut self, events: &mut impl Teller<Event>) {
        if let Some(encounter) = &self.encounter {
            self.life = encounter.fight.board.hero.life;
        }
        let Some(Encounter {
            fight,
            post,
            enemies,
        }) = self
            .encounter
            .take_if(|encounter| encounter.fight.board.is_over())
        else {
            return;
        };
        if !fight.board.is_won() {
            return self.end(Ending::Defeated, events);
        }
        let depth = self.level.depth;
        self.level.roamers.retain(|roamer| roamer.post != post);
        self.tally.fights = self.tally.fights.saturating_add(1);
        let loot = self.collect(Loot::of_fight(
            depth,
            &enemies,
            &mut Stream::Loot(post).of(self.seed, depth),
        ));
        let experience = enemies
            .iter()
            .map(|&enemy| depth.experience_for(enemy))
            .sum();
        tell(events, || Event::FightWon { experience, loot });
        self.learn(experience, events);
        self.heal(equipment::total(&self.hero.worn, |perks| perks.rest));
    }
}
