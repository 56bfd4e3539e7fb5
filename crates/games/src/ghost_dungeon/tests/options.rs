use super::position::*;
use crate::{BadOptions, SeatRange};

fn with(hero: Hero) -> Options {
    Options {
        daily: false,
        hero: Some(hero),
    }
}

fn start(options: &Options, seats: u8) -> Result<GhostDungeon, BadOptions> {
    GhostDungeon::new(
        options,
        SeatCount(seats),
        Seed::from_number(1),
        &mut Silence,
    )
}

#[test]
fn no_options_are_a_plain_descent_for_one_with_the_starting_hero() {
    let options: Options = serde_json::from_str("{}").unwrap();
    assert_eq!(json(&options), r#"{"daily":false}"#);
    assert_eq!(
        GhostDungeon::check_options(&options),
        Ok(SeatRange::new(1, 1))
    );
    assert_eq!(
        json(&start(&options, 1).unwrap()),
        json(&descent(Hero::default(), 1))
    );
    assert_eq!(
        start(&options, 2).unwrap_err().0,
        "Ghost Dungeon is for one player."
    );
}

#[test]
fn a_room_accepts_only_the_starting_hero() {
    let mut hero = Hero::default();
    assert!(GhostDungeon::check_options(&with(hero.clone())).is_ok());
    hero.coins += 1;
    let refusal = GhostDungeon::check_options(&with(hero.clone())).unwrap_err();
    assert_eq!(refusal.0, "A room accepts only the starting hero.");
    assert_eq!(
        start(&with(hero.clone()), 1).unwrap().hero.coins,
        hero.coins
    );
}

#[test]
fn a_hero_who_could_not_be_does_not_set_out() {
    let refusal = |spoil: fn(&mut Hero)| {
        let mut hero = veteran();
        spoil(&mut hero);
        start(&with(hero), 1).unwrap_err().0
    };
    for (refusal, cause) in [
        (refusal(|hero| hero.deck = bag("booo")), "15 to 20 cards"),
        (
            refusal(|hero| hero.deck.set(thing("dawn"), 3)),
            "2 of a kind",
        ),
        (
            refusal(|hero| hero.deck.add(thing("bone"), 1)),
            "only play cards",
        ),
        (
            refusal(|hero| hero.deck.add(thing("veil"), 1)),
            "the hero owns",
        ),
        (refusal(|hero| hero.experience = 0), "has the Skill for"),
        (
            refusal(|hero| hero.worn = things("locket locket")),
            "each slot",
        ),
        (
            refusal(|hero| hero.worn = things("lucky-coin")),
            "wears only",
        ),
        (
            refusal(|hero| hero.owned.add(thing("cobweb"), 1)),
            "an enemy's card",
        ),
    ] {
        assert!(refusal.contains(cause), "{refusal}");
    }
}
