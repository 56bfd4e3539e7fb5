//! Every perk.

use super::position::*;

fn armed(piece: &str, hand: &str) -> Position {
    hall()
        .wearing(piece)
        .against(&[plain()])
        .hand(&format!("{hand} chills"))
}

#[test]
fn life_raises_the_most_and_taking_it_off_never_heals() {
    let thing = thing("tattered-sheet");
    let (mut hall, most) = (hall().owning("tattered-sheet"), Hero::default().most_life());
    hall.make(Move::Errand(Errand::Equip { thing }));
    assert_eq!(
        hall.game.hero.most_life(),
        most + perks("tattered-sheet").life
    );
    assert_eq!(hall.game.life, most);
    hall.game.life = most + 1;
    assert_eq!(
        hall.make(Move::Errand(Errand::Unequip { thing })).game.life,
        most
    );
}

#[test]
fn opening_strengthens_each_turns_first_card() {
    let (mut fight, more) = (
        armed("rusty-dagger", "booo booo booo"),
        perks("rusty-dagger").opening,
    );
    assert_eq!(fight.play("booo booo").dealt(0), 4 + more);
    assert_eq!(fight.pass().play("booo").dealt(0), 6 + 2 * more);
}

#[test]
fn flurry_strengthens_the_fourth_card_and_later_ones() {
    let mut fight = armed("silver-spoon", "booo booo booo booo booo");
    assert_eq!(fight.play("booo booo booo").dealt(0), 6);
    assert_eq!(
        fight.play("booo booo").dealt(0),
        10 + 2 * perks("silver-spoon").flurry
    );
}

#[test]
fn patience_strengthens_a_card_held_from_an_earlier_turn() {
    let mut fight = armed("bone-staff", "booo booo");
    assert_eq!(fight.play("booo").dealt(0), 2);
    assert_eq!(
        fight.pass().pass().play("booo").dealt(0),
        4 + perks("bone-staff").patience
    );
}

#[test]
fn the_hellfire_sword_strengthens_burning() {
    let mut fight = armed("hellfire-sword", "ghostfire");
    assert_eq!(
        fight.play("ghostfire").pass().dealt(0),
        3 + perks("hellfire-sword").burn
    );
}

#[test]
fn the_hellfire_sword_adds_a_burn_card_beyond_the_20() {
    let mut hall = hall().wearing("hellfire-sword");
    hall.game.hero.deck = things("booo").repeat(20).into_iter().collect();
    let mut fight = hall.against(&[plain()]);
    let all = Bag::from_iter([fight.held(), fight.fight().deck.clone()].concat());
    assert_eq!((all.total(), all.count(thing("burn"))), (21, 1));
}

#[test]
fn shield_comes_at_the_start_of_each_turn() {
    let (mut fight, shield) = (armed("chain-shroud", ""), perks("chain-shroud").shield);
    assert_eq!(
        [fight.hero().shield, fight.pass().hero().shield],
        [shield; 2]
    );
}

#[test]
fn worn_thorns_answer_each_hit() {
    let mut fight = armed("ember-mantle", "").showing(0, |card| card.hits > 1 && !card.drains);
    let hits = u16::from(fight.intent(0).hits);
    assert_eq!(fight.pass().dealt(0), hits * perks("ember-mantle").thorns);
}

#[test]
fn first_draw_enlarges_the_first_hand_alone() {
    let mut fight = hall().wearing("spirit-bell").against(&[plain()]);
    assert_eq!(
        fight.held().len(),
        4 + usize::from(perks("spirit-bell").first_draw)
    );
    assert_eq!(fight.hand("booo").pass().held().len(), 4);
}

#[test]
fn rest_heals_after_each_fight() {
    let mut fight = armed("locket", "");
    fight.hero().life = 7;
    assert_eq!(fight.win().game.life, 7 + perks("locket").rest);
}

#[test]
fn greed_adds_to_the_coins_found() {
    let (at, things) = (Spot(5, 4), Bag::default());
    let chest = Fixture::Chest(Some(Loot { coins: 200, things }));
    let mut hall = hall().wearing("lucky-coin").with(at, chest);
    let found = 200 + 2 * u32::from(perks("lucky-coin").greed);
    assert_eq!(
        hall.make(Move::Open { at }).game.hero.coins,
        Hero::default().coins + found
    );
}

#[test]
fn the_wary_are_never_ambushed() {
    let mut hall = hall()
        .wearing("watchful-eye")
        .lurking(Spot(5, 4), &[plain()]);
    let first = &hall.step(Direction::E).told[0];
    assert!(matches!(
        first,
        Event::FightStarted {
            is_ambush: false,
            ..
        }
    ));
}
