//! Ghost Dungeon as the conformance suite sees it.

use std::collections::BTreeSet;

use super::explorer::purposeful;
use super::position::*;
use crate::Seat;
use crate::conformance::{Input, Playthrough, Setup, Subject};
use crate::ghost_dungeon::depth::draw;

impl Subject for GhostDungeon {
    type Memory = ();

    const MOST_MOVES: Option<usize> = Some(300);
    const EVERY_OPENING_DIFFERS: bool = true;

    fn setups() -> Vec<Setup<Self>> {
        let setup = |(daily, hero)| Setup {
            options: Options { daily, hero },
            seats: SeatCount(1),
        };
        [(true, None), (false, Some(veteran()))].map(setup).into()
    }

    fn steer(&self, random: &mut Random) -> Option<(Seat, Move)> {
        Some((PLAYER, purposeful(self, random)?))
    }

    fn candidate_moves(&self, random: &mut Random) -> Vec<Move> {
        let thing = draw(&Vec::from_iter(Thing::all()), random);
        let owned = draw(&Vec::from_iter(self.hero.owned.kinds()), random);
        let kind = Some(draw(&Vec::from_iter(Enemy::all()), random));
        let to = draw(&Direction::ALL, random);
        let fixture = self.level.fixtures[random.below(self.level.fixtures.len())].0;
        let places = [
            self.at.towards(to),
            draw(&self.level.doors, random).at,
            fixture,
        ];
        let card = random.below(6) as u8;
        let targets = [None, Some(random.below(4) as u8)];
        let thing = draw(&[thing, owned], random);
        let errands = [
            Errand::Add { thing },
            Errand::Remove { thing },
            Errand::Equip { thing },
            Errand::Unequip { thing },
            Errand::Buy { thing },
            Errand::Sell { thing },
            Errand::Forge { thing },
            Errand::Copy { thing },
        ];
        let mut moves = vec![Move::Step { to }, Move::Descend, Move::Pass];
        moves.extend(places.map(|at| Move::Open { at }));
        moves.extend(targets.map(|target| Move::Play { card, target }));
        moves.extend([None, kind].map(|kind| Move::Use { thing, kind }));
        moves.extend([(); 3].map(|()| Move::Errand(draw(&errands, random))));
        moves
    }

    fn remember(&self, _: &Input<Self>, (): &mut ()) {}

    /// Each secret is left alone half the time, or a move that shows one would have no counterpart.
    fn redeal(&self, (): &(), _: Viewer, random: &mut Random) -> Self {
        let mut twin = self.clone();
        if toss(random) {
            twin.seed = random.seed();
        }
        redraw_hidden_rooms(&mut twin.level, random);
        let level = &mut twin.level;
        for (at, fixture) in &mut level.fixtures {
            match fixture {
                Fixture::Chest(Some(loot)) if toss(random) => {
                    loot.coins += 1;
                    loot.things = Bag::from_iter([draw(level.depth.materials(), random)]);
                }
                Fixture::Merchant(market) if !at.is_beside(self.at) && toss(random) => {
                    market.specials.pop();
                }
                _ => {}
            }
        }
        let fought = self.encounter.as_ref().map(|encounter| encounter.post);
        for roamer in &mut level.roamers {
            // A boss is known by standing still.
            if Some(roamer.post) != fought && roamer.rank() != Rank::Boss && toss(random) {
                let is_several = usize::from(roamer.enemies.len() > 1);
                let kinds = 0..1 + is_several * (1 + random.below(2));
                roamer.enemies = kinds.map(|_| draw(level.depth.normals(), random)).collect();
            }
        }
        if let Some(Encounter { fight, .. }) = &mut twin.encounter {
            if toss(random) {
                fight.seed = random.seed();
            }
            // The hero may be about to draw the top ones.
            let under = random.below(fight.deck.len() + 1);
            random.shuffle(&mut fight.deck[..under]);
        }
        twin
    }

    fn counterpart(
        &self,
        input: &Input<Self>,
        twin: &Self,
        _: Viewer,
        _: &mut Random,
    ) -> Option<Input<Self>> {
        let (real, other) = (input.applied_to(self).0, input.applied_to(twin).0);
        // A fatal ambush shows enemies who are in neither state.
        let is_sudden = self.encounter.is_none() && real.ending == Some(Ending::Defeated);
        (!is_sudden && face_up(&real) == face_up(&other)).then(|| input.clone())
    }

    fn opens_like(&self, other: &Self, _: Viewer) -> bool {
        face_up(self) == face_up(other)
    }
}

fn toss(random: &mut Random) -> bool {
    random.below(2) == 0
}

fn is_faced(level: &Level, door: &Door) -> bool {
    door.sides().iter().any(|&side| level.is_seen(side))
}

fn redraw_hidden_rooms(level: &mut Level, random: &mut Random) {
    for mut room in std::mem::take(&mut level.hidden) {
        match random.below(4) {
            0 => {
                level.fixtures.retain(|(at, _)| !room.encloses(*at));
                level.roamers.retain(|roamer| !room.encloses(roamer.at));
                continue;
            }
            1 => room.lay(room.corner.shifted(2, 2), Tile::Litter),
            _ => {}
        }
        level.hidden.push(room);
    }
    let door = random.below(level.doors.len());
    if !is_faced(level, &level.doors[door]) {
        level.doors.remove(door);
    }
}

/// All that the rule book lets the player see, taken from the state and not from a view.
fn face_up(game: &GhostDungeon) -> impl PartialEq {
    let level = &game.level;
    let doors = level.doors.iter().filter(|door| is_faced(level, door));
    let fixtures = level.fixtures.iter().filter(|(at, _)| level.is_seen(*at));
    let outsides = fixtures.map(|(at, fixture)| match fixture {
        Fixture::Chest(Some(_)) => (*at, Fixture::Chest(Some(Loot::default()))),
        Fixture::Merchant(_) if !at.is_beside(game.at) => {
            (*at, Fixture::Merchant(Market::default()))
        }
        _ => (*at, fixture.clone()),
    });
    let roamers = level.roamers.iter().filter(|it| level.is_seen(it.at));
    let shadows = roamers.map(|it| (it.at, it.post, it.enemies.len() > 1));
    let fight = game.encounter.as_ref();
    (
        (&game.hero, game.life, game.at, game.tally, &level.seen),
        Vec::from_iter(doors),
        Vec::from_iter(outsides),
        Vec::from_iter(shadows),
        fight.map(|encounter| &encounter.fight.board),
    )
}

#[test]
fn the_suites_fewest_playthroughs_reach_doors_fights_merchants_and_stairs() {
    let mut met = BTreeSet::new();
    for played in Playthrough::<GhostDungeon>::all(1) {
        for (game, input) in &played.steps {
            met.extend(
                input
                    .applied_to(game)
                    .1
                    .iter()
                    .map(|told| match told.event {
                        Event::DoorOpened {
                            lock: Lock::Key, ..
                        } => "lock",
                        Event::DoorOpened { .. } => "door",
                        Event::Found { .. } => "chest",
                        Event::FightWon { .. } => "victory",
                        Event::Shuffled => "shuffle",
                        Event::Arrived { .. } => "stairs",
                        Event::Ran { errand } => match errand {
                            Errand::Buy { .. } => "merchant",
                            Errand::Forge { .. } => "anvil",
                            _ => "errand",
                        },
                        _ => "",
                    }),
            );
        }
    }
    for wanted in "door lock chest victory shuffle stairs merchant anvil errand".split(' ') {
        assert!(met.contains(wanted), "no {wanted} in {met:?}");
    }
}
