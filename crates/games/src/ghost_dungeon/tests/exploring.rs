//! Walking, doors, chests, stairs and the enemies that lurk.

use super::position::*;
use Direction::*;

const NORTH: Spot = Spot(5, 4);

fn lurker(hall: &Position) -> Lurker {
    hall.view().level.lurkers[0]
}

fn is_ambush(hall: &Position) -> bool {
    match hall.told[0] {
        Event::FightStarted { is_ambush, .. } => is_ambush,
        _ => panic!("no fight has started"),
    }
}

#[test]
fn the_ghost_steps_in_eight_directions() {
    let reached = Direction::ALL.map(|way| hall().step(way).view().at);
    let expected = [
        (5, 4),
        (6, 5),
        (5, 6),
        (4, 5),
        (6, 4),
        (6, 6),
        (4, 6),
        (4, 4),
    ];
    assert_eq!(reached, expected.map(|(x, y)| Spot(x, y)));
}

#[test]
fn walls_furniture_and_fixtures_stop_a_step_and_their_corners_are_not_cut() {
    let mut furnished = hall();
    furnished.game.level.seen[0].lay(NORTH, Tile::Furniture(0));
    for blocked in [
        hall().at(Spot(5, 0)),
        hall().with(NORTH, Fixture::Anvil),
        furnished,
    ] {
        for to in [N, Ne, Nw] {
            assert_eq!(
                blocked.refusal(Move::Step { to }),
                "Something is in the way."
            );
        }
    }
}

#[test]
fn a_route_is_the_shortest_way_round() {
    let level = hall().with(NORTH, Fixture::Anvil).view().level;
    let routes = Routes::from(CENTRE, |spot| level.is_open(spot));
    assert_eq!(routes.path_to(Spot(5, 3)), Some(vec![E, N, N, W]));
    assert_eq!(routes.steps_to(Spot(10, 10)), Some(5));
    assert_eq!(routes.path_to(NORTH), None);
    assert_eq!(routes.nearest_beside(Spot(8, 8)), Some(Spot(7, 7)));
}

#[test]
fn stepping_on_a_thing_picks_it_up_once() {
    let mut hall = hall().with(NORTH, Fixture::Lying(thing("key")));
    assert_eq!(
        hall.step(N).told,
        [Event::PickedUp {
            thing: thing("key")
        }]
    );
    assert_eq!(hall.step(S).step(N).count("key"), 1);
}

#[test]
fn a_chest_opens_once_from_beside_it() {
    let (coins, things) = (9, bag("bone bone key"));
    let mut hall = hall().with(NORTH, Fixture::Chest(Some(Loot { coins, things })));
    let (open, reason) = (
        Move::Open { at: NORTH },
        "There is nothing to open there, within your reach.",
    );
    assert_eq!(hall.step(S).refusal(open), reason);
    hall.step(Ne).make(open);
    assert_eq!((hall.count("bone"), hall.count("key")), (2, 1));
    assert_eq!(hall.game.hero.coins, Hero::default().coins + 9);
    assert_eq!(hall.view().level.sign(NORTH), Some(Sign::OpenChest));
    assert_eq!(hall.refusal(open), reason);
}

#[test]
fn a_door_hides_its_room_until_opened_and_then_stays_open() {
    let inside = DOOR.shifted(5, 2);
    let mut hall = (hall().before_door(Lock::None).owning("key"))
        .with(DOOR.shifted(3, -2), Fixture::Anvil)
        .lurking(inside, &[plain()]);
    let sights = |hall: &Position| {
        let level = hall.view().level;
        [level.rooms.len(), level.features.len(), level.lurkers.len()]
    };
    assert_eq!(sights(&hall), [1, 0, 0]);
    hall.refusal(Move::Step { to: E });
    assert_eq!(sights(hall.make(Move::Open { at: DOOR })), [2, 1, 1]);
    assert_eq!(sights(hall.step(E).step(E).step(W).step(W)), [2, 1, 1]);
    assert_eq!(hall.count("key"), 1);
}

#[test]
fn a_lock_uses_up_a_key_and_the_vault_a_permit() {
    let open = Move::Open { at: DOOR };
    for (lock, fits, other) in [(Lock::Key, "key", "permit"), (Lock::Vault, "permit", "key")] {
        let hall = hall().before_door(lock).owning(other);
        assert_eq!(hall.refusal(open), "You have nothing that opens that door.");
        let mut hall = hall.owning(fits).owning(fits);
        assert_eq!(hall.make(open).told, [Event::DoorOpened { at: DOOR, lock }]);
        assert_eq!((hall.count(fits), hall.count(other)), (1, 1));
    }
}

#[test]
fn the_stairs_lead_down_once_the_boss_has_fallen() {
    assert_eq!(
        hall().refusal(Move::Descend),
        "You are not beside the stairs."
    );
    let boss = enemy_that(|kind| kind.rank() == Rank::Boss);
    let mut hall = hall()
        .with(NORTH, Fixture::Stairs)
        .lurking(Spot(6, 5), &[boss]);
    assert_eq!(hall.refusal(Move::Descend), "The stairs are guarded.");
    assert_eq!(hall.view().level.sign(NORTH), Some(Sign::GuardedStairs));
    assert_eq!(
        hall.step(E).win().view().level.sign(NORTH),
        Some(Sign::Stairs)
    );
    let level = hall.make(Move::Descend).view().level;
    assert_eq!((level.depth.number(), level.rooms.len()), (2, 1));
    assert!(!listed(&hall.game).contains(&Move::Descend));
}

#[test]
fn a_lurker_shows_only_whether_it_is_one_or_several() {
    let seen = |ids: &[&str]| {
        let enemies = Vec::from_iter(ids.iter().map(|id| enemy(id)));
        hall().lurking(Spot(5, 2), &enemies).view()
    };
    assert_eq!(seen(&["bat"]), seen(&["mimic"]));
    assert_eq!(seen(&["bat", "bat"]), seen(&["imp", "moth", "slime"]));
    assert_ne!(seen(&["bat"]), seen(&["bat", "bat"]));
}

#[test]
fn an_enemy_chases_inside_its_area_and_then_goes_home() {
    let mut hall = hall().lurking(Spot(5, 0), &[plain()]);
    let places = [N, N, S, S].map(|way| {
        let seen = lurker(hall.step(way));
        (seen.at, seen.is_roused)
    });
    let (home, out) = ((Spot(5, 0), false), (Spot(5, 1), true));
    assert_eq!(places, [home, out, home, home]);
}

#[test]
fn enemies_step_only_when_the_hero_does() {
    let mut hall = hall()
        .lurking(Spot(5, 3), &[plain()])
        .owning("dexterity-potion");
    assert_eq!(lurker(hall.use_up("dexterity-potion")).at, Spot(5, 3));
}

#[test]
fn a_boss_stays_by_its_stairs() {
    let boss = enemy_that(|kind| kind.rank() == Rank::Boss);
    let mut hall = hall().lurking(NORTH, &[boss]);
    assert_eq!(lurker(hall.step(E)).at, NORTH);
    assert!(hall.game.encounter.is_none());
}

#[test]
fn an_enemy_does_not_chase_onto_a_bridge() {
    let mut hall = hall()
        .before_door(Lock::None)
        .at(Spot(10, 5))
        .lurking(Spot(10, 4), &[plain()]);
    assert!(!lurker(hall.step(E)).is_roused);
    assert!(hall.game.encounter.is_none());
}

#[test]
fn an_enemy_that_catches_the_hero_from_behind_plays_first() {
    let mut hall = hall().lurking(NORTH, &[plain()]);
    assert!(is_ambush(hall.step(E)));
    assert!(matches!(hall.told[1], Event::EnemyPlayed { .. }));
    assert_eq!((hall.board().turn, hall.held().len()), (1, 4));
}

#[test]
fn an_enemy_met_head_on_or_from_the_side_is_no_ambush() {
    for post in [Spot(6, 5), Spot(7, 5), Spot(6, 4)] {
        assert!(!is_ambush(hall().lurking(post, &[plain()]).step(E)));
    }
}

#[test]
fn a_merchant_and_an_anvil_serve_only_from_beside_them() {
    let (thing, specials) = (thing("drip"), things("drip slam"));
    let merchant = Fixture::Merchant(Market { specials });
    let mut hall = hall()
        .with(NORTH, merchant)
        .with(Spot(5, 7), Fixture::Anvil);
    hall.game.hero.coins = 1000;
    assert!(!hall.view().services.anvil);
    hall.make(Move::Errand(Errand::Buy { thing }));
    let (market, anvil) = (None, true);
    assert_eq!(hall.step(S).view().services, Services { market, anvil });
    assert_eq!(
        hall.step(N).view().services.market.unwrap().specials,
        things("slam")
    );
}

#[test]
fn a_seed_gives_the_same_dungeon_whatever_the_order_of_play() {
    let start = Position {
        game: descent(Hero::default(), 3),
        told: Vec::new(),
    };
    let play = |is_reversed: bool| {
        let mut play = start.clone();
        let level = &mut play.game.level;
        level.seen.append(&mut level.hidden);
        let mut posts = Vec::from_iter(level.roamers.iter().map(|roamer| roamer.post));
        if is_reversed {
            posts.reverse();
        }
        let mut met = std::collections::BTreeMap::new();
        for post in posts {
            let is_open = |spot| play.game.level.is_open(spot);
            let way = Direction::ALL
                .into_iter()
                .find(|&way| post.step(way, is_open).is_some());
            play.game.at = post.towards(way.unwrap());
            let back = Direction::ALL
                .into_iter()
                .find(|&way| play.game.at.towards(way) == post);
            let fight = play.step(back.unwrap()).fight().clone();
            let spoils = play
                .win()
                .told
                .iter()
                .find(|it| matches!(it, Event::FightWon { .. }));
            met.insert(
                post,
                json(&(
                    fight.board.foes,
                    fight.board.hand,
                    fight.deck,
                    spoils.unwrap(),
                )),
            );
        }
        let mut play = play.at(Spot(60, 60)).with(Spot(60, 61), Fixture::Stairs);
        (met, json(&play.make(Move::Descend).game.level))
    };
    assert_eq!(play(false), play(true));
    assert_ne!(
        json(&start.game.level),
        json(&descent(Hero::default(), 4).level)
    );
}
