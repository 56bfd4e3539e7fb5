//! What each card is worth in play, whatever the planner thinks of it.

use std::fmt::{self, Display, Formatter};

use parlour_games::ghost_dungeon::bot::{Bot, life_lost_sparring};
use parlour_games::ghost_dungeon::{Depth, Hero, Rank, School, Services, Source, Thing};
use parlour_games::{Random, Seed};

use crate::report::section;
use crate::statistics::Mean;

/// About as often as a level has them.
const RANKS: [Rank; 6] = [
    Rank::Normal,
    Rank::Normal,
    Rank::MiniBoss,
    Rank::Normal,
    Rank::Normal,
    Rank::Boss,
];
const OTHER_CARDS: usize = 14;

/// Each card is tried in a deck of its school, on the level where it is first found.
pub struct Trial {
    pub fights: u32,
    pub seed: Seed,
}

impl Display for Trial {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            out,
            "Life saved a fight by two of a card in place of two Booo, with 95% intervals"
        )?;
        let Some(booo) = Thing::from_id("booo") else {
            return Err(fmt::Error);
        };
        let mut easiest = 1;
        for depth in Depth::all() {
            let skills = easiest..=depth.most_skill();
            easiest = depth.most_skill() + 1;
            let is_tried =
                |card: &Thing| skills.contains(&card.skill()) && card.source() != Source::Enemy;
            let rows = Thing::all().filter(is_tried).filter_map(|card| {
                let school = card.card()?.school;
                let others = partners(card, school, depth);
                let [with, without] = [card, booo].map(|tried| self.losses(&others, tried, depth));
                let saved = Mean::of(without.zip(with).map(|(without, with)| without - with));
                Some((
                    card.id(),
                    format!("{saved}  Skill {}, {school:?}", card.skill()),
                ))
            });
            section(out, depth.id(), rows)?;
        }
        Ok(())
    }
}

impl Trial {
    fn losses(
        &self,
        others: &Hero,
        tried: Thing,
        depth: Depth,
    ) -> impl Iterator<Item = i32> + use<> {
        let (mut hero, seed) = (others.clone(), self.seed);
        hero.deck.add(tried, 2);
        // The first level costs a planner so little that all cards would look alike there.
        let depth = Depth::FIRST
            .below()
            .map_or(depth, |second| second.max(depth));
        let fights = (0..self.fights).zip(RANKS.into_iter().cycle());
        fights.map(move |(number, rank)| {
            life_lost_sparring(&hero, depth, rank, &mut Random::new(seed, number.into()))
        })
    }
}

/// A hero with the planner's deck out of the starting cards and one of each other found so far.
fn partners(tried: Thing, school: School, depth: Depth) -> Hero {
    let mut hero = Hero::default();
    while hero.skill() < depth.most_skill() {
        hero.experience += 1;
    }
    let is_found = |card: &Thing| card.card().is_some() && card.is_found();
    for card in Thing::all().filter(is_found).filter(|&card| card != tried) {
        hero.owned.set(card, hero.owned.count(card).max(1));
    }
    let mut services = Services::default();
    while let Some(errand) = Bot::Devotee(school).errand(&hero, &services)
        && errand.run(&mut hero, &mut services).is_ok()
    {}
    hero.deck.set(tried, 0);
    let mut cards = Vec::from_iter(hero.deck.each());
    cards.sort_by_key(|card| std::cmp::Reverse(card.skill()));
    hero.deck = cards.into_iter().take(OTHER_CARDS).collect();
    hero
}
