//! What holds for every generated level.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::explorer::Marks;
use super::position::*;

const SEEDS: u64 = 1000;

/// The arrival on each level of each seed.
static ARRIVALS: LazyLock<Vec<GhostDungeon>> = LazyLock::new(|| {
    let start = hall().game;
    let arrival = |(number, depth)| {
        let seed = Seed::from_number(number);
        let (level, at) = Level::generate(depth, &mut Stream::Level.of(seed, depth));
        GhostDungeon {
            seed,
            level,
            at,
            ..start.clone()
        }
    };
    let places = (0..SEEDS).flat_map(|seed| Depth::all().map(move |depth| (seed, depth)));
    places.map(arrival).collect()
});

fn levels() -> impl Iterator<Item = &'static Level> {
    ARRIVALS.iter().map(|game| &game.level)
}

#[test]
fn a_level_has_6_to_10_rooms_and_one_is_seen() {
    let counts = levels().map(|level| (level.seen.len(), 1 + level.hidden.len()));
    assert_eq!(
        BTreeSet::from_iter(counts),
        BTreeSet::from_iter((6..=10).map(|rooms| (1, rooms)))
    );
}

#[test]
fn rooms_vary() {
    let rooms = levels().take(100).map(|level| json(&level.seen[0]));
    assert_eq!(BTreeSet::from_iter(rooms).len(), 100);
}

#[test]
fn a_level_has_one_merchant_anvil_stairs_vault_and_boss_and_a_key_lying_about() {
    for level in levels() {
        let count = |is_wanted: fn(&Fixture) -> bool| {
            let fixtures = level.fixtures.iter();
            fixtures.filter(|(_, fixture)| is_wanted(fixture)).count()
        };
        let vaults = level.doors.iter().filter(|door| door.lock == Lock::Vault);
        let bosses = level.roamers.iter().filter(|it| it.rank() == Rank::Boss);
        let counts = [
            count(|fixture| matches!(fixture, Fixture::Merchant(_))),
            count(|fixture| matches!(fixture, Fixture::Anvil)),
            count(|fixture| matches!(fixture, Fixture::Stairs)),
            count(|fixture| matches!(fixture, Fixture::Lying(lying) if lying.id() == "key")),
            vaults.count(),
            bosses.count(),
        ];
        assert_eq!(counts, [1; 6]);
    }
}

#[test]
fn no_two_things_share_a_tile() {
    for game in ARRIVALS.iter() {
        let fixtures = game.level.fixtures.iter().map(|(at, _)| *at);
        let roamers = game.level.roamers.iter().map(|roamer| roamer.at);
        let spots = Vec::from_iter(fixtures.chain(roamers).chain([game.at]));
        assert_eq!(BTreeSet::from_iter(&spots).len(), spots.len());
    }
}

/// One to three enemies, and with a boss only normal ones.
pub fn is_allowed(group: impl Iterator<Item = Enemy>) -> bool {
    let ranks = Vec::from_iter(group.map(Enemy::rank));
    let leaders = ranks.iter().filter(|&&rank| rank != Rank::Normal).count();
    (1..=3).contains(&ranks.len()) && (leaders == 1 || !ranks.contains(&Rank::Boss))
}

#[test]
fn no_forbidden_group_lurks_and_every_enemy_does() {
    let mut met = BTreeSet::new();
    for roamer in levels().flat_map(|level| &level.roamers) {
        assert!(is_allowed(roamer.enemies.iter().copied()), "{roamer:?}");
        met.extend(roamer.enemies.iter().copied());
    }
    assert_eq!(met, Enemy::all().collect());
}

#[test]
fn cards_consumables_and_keys_lie_about_and_chests_hold_every_kind_of_thing() {
    let group = |thing: Thing| std::mem::discriminant(thing.kind());
    let (mut lying, mut in_chests) = (Vec::new(), Vec::new());
    for (_, fixture) in levels().take(100).flat_map(|level| &level.fixtures) {
        match fixture {
            Fixture::Lying(thing) => lying.push(group(*thing)),
            Fixture::Chest(Some(loot)) => in_chests.extend(loot.things.kinds().map(group)),
            _ => {}
        }
    }
    for example in things("booo life-potion key") {
        assert!(lying.contains(&group(example)), "{example:?}");
    }
    assert!(Thing::all().all(|thing| in_chests.contains(&group(thing))));
}

/// A hero who has been everywhere that the doors opened so far allow.
#[derive(Clone)]
struct Survey {
    game: GhostDungeon,
    reached: Marks,
}

impl Survey {
    fn of(game: &GhostDungeon) -> Self {
        let mut survey = Self {
            game: game.clone(),
            reached: Marks::default(),
        };
        survey.walk();
        survey.open_all(|door| door.lock == Lock::None);
        survey
    }

    fn walk(&mut self) {
        let mut frontier = vec![self.game.at];
        while let Some(from) = frontier.pop() {
            for way in Direction::ALL {
                frontier.extend(self.reached.step(&self.game.level, from, way));
            }
        }
    }

    fn beside(&self, spot: Spot) -> Option<Spot> {
        spot.neighbours().find(|&side| self.reached.has(side))
    }

    fn closed_doors(&self) -> impl Iterator<Item = Door> {
        let doors = self.game.level.doors.iter().copied();
        doors.filter(|door| !door.is_open && self.beside(door.at).is_some())
    }

    fn open(&mut self, door: Door) {
        let mut sides = door.sides().into_iter();
        self.game.at = sides.find(|&side| self.reached.has(side)).unwrap();
        if let Some(key) = door.lock.needs() {
            self.game.hero.owned.add(key, 1);
        }
        let open = Move::Open { at: door.at };
        self.game.play(PLAYER, &open, &mut Silence).unwrap();
        self.walk();
    }

    fn open_all(&mut self, is_wanted: impl Fn(&Door) -> bool) {
        loop {
            let Some(door) = self.closed_doors().find(&is_wanted) else {
                return;
            };
            self.open(door);
        }
    }

    fn can_finish(&self) -> bool {
        let level = &self.game.level;
        let is_needed = |(_, fixture): &&(Spot, Fixture)| {
            matches!(
                fixture,
                Fixture::Stairs | Fixture::Merchant(_) | Fixture::Anvil
            )
        };
        let mut needed = level.fixtures.iter().filter(is_needed);
        let mut bosses = level.roamers.iter().filter(|it| it.rank() == Rank::Boss);
        needed.all(|(at, _)| self.beside(*at).is_some())
            && bosses.all(|boss| self.reached.has(boss.at))
    }

    /// Tries every set of locks, as a hero may have any number of keys, or have sold them all.
    fn can_finish_whichever_are_opened(&self, locks: &[Door]) -> bool {
        self.can_finish()
            && locks.iter().enumerate().all(|(index, &door)| {
                let mut further = self.clone();
                further.open(door);
                further.can_finish_whichever_are_opened(&locks[index + 1..])
            })
    }

    /// The view has the rooms that were walked in, and only what is in them or faces them.
    fn assert_sees_only_where_it_has_been(&self) {
        let seen = self.game.seen().level;
        for room in &seen.rooms {
            assert!(room.tiles().any(|(at, _)| self.reached.has(at)));
        }
        for feature in &seen.features {
            assert!(self.beside(feature.at).is_some());
        }
        assert!(seen.lurkers.iter().all(|it| self.reached.has(it.at)));
        assert!(seen.doors.iter().all(|it| self.beside(it.at).is_some()));
    }
}

#[test]
fn a_level_can_be_finished_whichever_doors_the_keys_go_to_and_all_in_it_can_be_reached() {
    for (number, game) in ARRIVALS.iter().enumerate() {
        let mut survey = Survey::of(game);
        survey.assert_sees_only_where_it_has_been();
        let locks = survey.closed_doors().filter(|door| door.lock == Lock::Key);
        let can_finish = survey.can_finish_whichever_are_opened(&Vec::from_iter(locks));
        assert!(can_finish, "level {number}");

        survey.open_all(|_| true);
        let level = &survey.game.level;
        assert!(level.hidden.is_empty() && level.doors.iter().all(|door| door.is_open));
        for (at, fixture) in &level.fixtures {
            let is_reached = match fixture {
                Fixture::Lying(_) => survey.reached.has(*at),
                _ => survey.beside(*at).is_some(),
            };
            assert!(is_reached, "{fixture:?} in level {number}");
        }
        assert!(level.roamers.iter().all(|it| survey.reached.has(it.at)));
    }
}

#[test]
fn the_survey_finds_a_level_that_needs_a_key() {
    let mut game = ARRIVALS[0].clone();
    for door in &mut game.level.doors {
        door.lock = Lock::Key;
    }
    assert!(!Survey::of(&game).can_finish());
}

#[test]
fn nothing_behind_a_closed_door_is_in_the_view() {
    for game in ARRIVALS.iter().step_by(7) {
        let mut survey = Survey {
            game: game.clone(),
            reached: Marks::default(),
        };
        survey.walk();
        loop {
            survey.assert_sees_only_where_it_has_been();
            let Some(door) = survey.closed_doors().last() else {
                break;
            };
            survey.open(door);
        }
    }
}
