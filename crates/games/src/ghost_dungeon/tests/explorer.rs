//! A player who gets on with it, where random steps would only wander.

use std::collections::VecDeque;

use super::position::*;

/// Usually a move towards the nearest thing left to do, and otherwise none.
pub fn purposeful(game: &GhostDungeon, random: &mut Random) -> Option<Move> {
    if random.below(8) == 0 {
        return None;
    }
    if let Some(encounter) = &game.encounter {
        let mut moves = Vec::new();
        encounter.fight.legal_moves(&mut moves);
        moves.retain(|chosen| *chosen != Move::Pass);
        return random.pick(&moves).copied();
    }
    let tasks = tasks(game);
    let task_at = |spot: Spot| tasks.iter().find(|(at, _)| at.is_beside(spot));
    if let Some(&(at, chosen)) = task_at(game.at) {
        let onto = |way: &Direction| game.at.step(*way, |to| game.level.is_open(to)) == Some(at);
        let attack = Direction::ALL.into_iter().find(onto);
        return chosen.or(attack.map(|to| Move::Step { to }));
    }
    first_step(game, |spot| task_at(spot).is_some()).map(|to| Move::Step { to })
}

/// Where to go, and what to do beside it. No move means stepping onto it.
fn tasks(game: &GhostDungeon) -> Vec<(Spot, Option<Move>)> {
    let (level, hero) = (&game.level, &game.hero);
    let can_open = |door: &&Door| {
        let needed = door.lock.needs();
        !door.is_open && needed.is_none_or(|key| hero.owned.count(key) > 0)
    };
    let doors = level.doors.iter().filter(can_open);
    let mut tasks: Vec<_> = doors
        .map(|door| (door.at, Some(Move::Open { at: door.at })))
        .collect();
    let bosses = level.roamers.iter().filter(|it| it.rank() == Rank::Boss);
    tasks.extend(bosses.map(|boss| (boss.at, None)));
    for (at, fixture) in level.fixtures.iter().filter(|(at, _)| level.is_seen(*at)) {
        let errand = |errand: Errand, market| {
            let services = Services {
                market,
                anvil: true,
            };
            errand.check(hero, &services).ok()?;
            Some(Move::Errand(errand))
        };
        let chosen = match fixture {
            Fixture::Chest(Some(_)) => Some(Move::Open { at: *at }),
            Fixture::Stairs if !level.has_boss() => Some(Move::Descend),
            Fixture::Merchant(market) => (market.specials.get(2))
                .and_then(|&thing| errand(Errand::Buy { thing }, Some(market.clone()))),
            Fixture::Anvil => (Recipe::all().iter().take(8))
                .find_map(|made| errand(Errand::Forge { thing: made.makes }, None)),
            _ => None,
        };
        tasks.extend(chosen.map(|chosen| (*at, Some(chosen))));
    }
    tasks
}

/// Unlike [`Routes`], it stops at the nearest goal, which keeps long playthroughs quick.
fn first_step(game: &GhostDungeon, is_goal: impl Fn(Spot) -> bool) -> Option<Direction> {
    let mut reached = Marks::default();
    let mut queue = VecDeque::from([(game.at, None)]);
    while let Some((from, first)) = queue.pop_front() {
        if is_goal(from) {
            return first;
        }
        for way in Direction::ALL {
            if let Some(to) = reached.step(&game.level, from, way) {
                queue.push_back((to, first.or(Some(way))));
            }
        }
    }
    None
}

/// The tiles that a search has reached, a bit each.
#[derive(Clone)]
pub struct Marks([u64; 64]);

impl Default for Marks {
    fn default() -> Self {
        Self([0; 64])
    }
}

impl Marks {
    pub fn has(&self, Spot(x, y): Spot) -> bool {
        x >= 0 && y >= 0 && self.0[y as usize] >> x & 1 == 1
    }

    /// Marks where a step leads, if it is legal and leads somewhere new.
    pub fn step(&mut self, level: &Level, from: Spot, way: Direction) -> Option<Spot> {
        if self.has(from.towards(way)) {
            return None;
        }
        let to = from.step(way, |spot| self.has(spot) || level.is_open(spot))?;
        self.0[to.1 as usize] |= 1 << to.0;
        Some(to)
    }
}
