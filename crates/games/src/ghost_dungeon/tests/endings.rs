//! Levelling, and how a descent ends.

use super::position::*;

const STAIRS: Spot = Spot(5, 6);

/// A hero who brought a key, and has found cards, items, coins and experience since.
fn laden() -> Position {
    let mut hall = hall()
        .owning("key homeward-thread")
        .with(STAIRS, Fixture::Stairs);
    hall.game.set_out = hall.game.hero.clone();
    let mut hall = hall.owning("candle bone permit").wearing("lucky-coin");
    let thing = thing("candle");
    hall.make(Move::Errand(Errand::Add { thing }));
    hall.game.hero.coins += 50;
    hall.game.hero.experience = 7;
    hall
}

fn won() -> Position {
    let mut hall = laden();
    hall.game.level.depth = Depth::all().last().unwrap();
    hall.make(Move::Descend);
    hall
}

fn defeated(hall: Position) -> Position {
    let mut fight = hall.against(&[plain()]).showing(0, |card| card.attack > 0);
    fight.hero().life = 1;
    fight.pass();
    fight
}

/// The hero after a descent that lost them these things alone.
fn home_without(mut hero: Hero, ids: &str) -> Hero {
    things(ids)
        .into_iter()
        .for_each(|lost| hero.owned.set(lost, 0));
    hero.descents += 1;
    hero
}

#[test]
fn the_last_stairs_win_and_keep_all_but_exploration_items() {
    let (game, mut expected) = (won().game, home_without(laden().game.hero, "key permit"));
    expected.wins = 1;
    assert_eq!(game.outcome().unwrap().winners, [PLAYER]);
    assert_eq!((game.ending, game.hero), (Some(Ending::Won), expected));
}

#[test]
fn an_escape_keeps_as_much_but_is_no_win() {
    let game = laden().use_up("homeward-thread").game.clone();
    let expected = home_without(laden().game.hero, "key permit homeward-thread");
    assert_eq!(game.outcome().unwrap().winners, []);
    assert_eq!((game.ending, game.hero), (Some(Ending::Escaped), expected));
}

#[test]
fn defeat_and_giving_up_lose_the_finds_but_not_the_experience() {
    let mut gave_up = laden().game;
    gave_up.resign(PLAYER, &mut Silence);
    let mut expected = home_without(laden().game.set_out, "key");
    expected.experience = 7;
    for (game, ending) in [
        (defeated(laden()).game, Ending::Defeated),
        (gave_up, Ending::GaveUp),
    ] {
        assert_eq!((game.ending, &game.hero), (Some(ending), &expected));
        assert_eq!(game.outcome().unwrap().winners, []);
    }
}

#[test]
fn defeat_gives_back_a_sold_card_of_the_deck_but_nothing_spent() {
    let mut hall = laden();
    hall.game.hero.coins = 1;
    hall.game.hero.owned.set(thing("homeward-thread"), 0);
    hall.game.hero.owned.set(thing("booo"), 0);
    hall.game.hero.deck.set(thing("booo"), 0);
    let hall = defeated(hall);
    assert_eq!(
        (hall.game.hero.coins, hall.count("homeward-thread")),
        (1, 0)
    );
    assert_eq!(hall.game.hero.deck, Hero::default().deck);
    assert_eq!(hall.game.hero.fault(), None);
}

#[test]
fn the_hero_leaves_in_the_outcome() {
    let game = won().game;
    let kept = serde_json::from_value::<Hero>(game.outcome().unwrap().kept.unwrap());
    assert_eq!(kept.unwrap(), game.hero);
    assert_eq!(laden().game.outcome(), None);
}

#[test]
fn the_score_is_experience_and_coins_found_with_100_a_level_and_500_for_winning() {
    let mut hall = laden();
    (hall.game.tally.experience, hall.game.tally.coins) = (30, 12);
    assert_eq!(hall.view().score, 42);
    hall.game.level.depth = Depth::all().last().unwrap();
    assert_eq!(hall.view().score, 442);
    let figures = &hall.make(Move::Descend).game.outcome().unwrap().figures[0];
    assert_eq!((figures["score"], figures["depth"]), (1042, 5));
}

#[test]
fn a_fight_gives_experience_for_each_enemy_by_rank_and_depth() {
    let leader = enemy_that(|kind| kind.rank() == Rank::MiniBoss);
    let mut fight = hall().against(&[leader, plain(), plain()]);
    let depth = Depth::FIRST.below().unwrap();
    fight.game.level.depth = depth;
    let [more, less] = [leader, plain()].map(|kind| depth.experience_for(kind));
    assert!(more > less && less > Depth::FIRST.experience_for(plain()));
    assert_eq!(fight.win().game.hero.experience, more + 2 * less);
}

#[test]
fn only_a_new_depth_gives_experience() {
    let reward = Depth::FIRST.below().unwrap().experience_for_reaching();
    assert!(reward > 0);
    for (deepest, experience) in [(1, reward), (2, 0)] {
        let mut hall = hall().with(STAIRS, Fixture::Stairs);
        hall.game.hero.deepest = deepest;
        let hero = &hall.make(Move::Descend).game.hero;
        assert_eq!((hero.experience, hero.deepest), (experience, 2));
    }
}

#[test]
fn each_level_raises_life_and_skill() {
    let mut hero = Hero::default();
    assert_eq!((hero.level(), hero.skill()), (1, 1));
    while let Some((_, next)) = hero.level_span() {
        let before = (hero.skill(), hero.most_life());
        hero.experience = next - 1;
        assert_eq!((hero.skill(), hero.most_life()), before);
        hero.experience = next;
        assert!(hero.skill() == before.0 + 1 && hero.most_life() > before.1);
    }
    assert!(Thing::all().all(|thing| thing.skill() <= hero.skill()));
}

#[test]
fn a_new_level_is_told_and_heals_by_the_life_that_it_adds() {
    let mut fight = holding("");
    fight.game.hero.experience = fight.game.hero.level_span().unwrap().1 - 1;
    fight.hero().life = 7;
    assert_eq!(
        fight.win().told.last(),
        Some(&Event::LevelledUp { level: 2 })
    );
    let added = fight.game.hero.most_life() - Hero::default().most_life();
    assert_eq!(fight.game.life, 7 + added);
}

#[test]
fn a_career_goes_from_the_camp_through_a_descent_and_back() {
    let mut career = Career::new(Seed::from_number(1));
    let buy = Move::Errand(Errand::Buy {
        thing: thing("key"),
    });
    career.hero.coins = thing("key").price();
    assert!(career.play(Move::Descend).is_err());
    career.play(buy).unwrap();
    career.set_out(Seed::from_number(2));
    let arrival = career.view().unwrap();
    assert_eq!(arrival.hero.owned.count(thing("key")), 1);
    assert_eq!(arrival.life, arrival.hero.most_life());

    career.set_out(Seed::from_number(3));
    career.return_to_camp();
    assert_eq!(career.view(), Some(arrival));

    career.give_up();
    assert_eq!(career.view().unwrap().ending, Some(Ending::GaveUp));
    career.return_to_camp();
    assert_eq!((career.view(), career.moves()), (None, vec![]));
    assert_eq!(
        (career.hero().descents, &career.hero().owned),
        (1, &Hero::default().owned)
    );
}
