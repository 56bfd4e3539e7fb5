//! A stored career must open and play on in every later release.
//!
//! When this fails, fix the code or add a migration; never record the save afresh.

use parlour_games::ghost_dungeon::bot::Bot;
use parlour_games::ghost_dungeon::{Event, Save};
use parlour_games::{Random, Seed};

#[test]
fn a_format_1_save_opens_in_mid_fight_and_plays_on() {
    let text = include_str!("saves/ghost-dungeon-format-1.json");
    let Save { number, mut career } = Save::read(text).unwrap();
    let view = career.view().unwrap();
    let board = view.fight.unwrap().board;
    let hand = Vec::from_iter(board.hand.iter().map(|held| held.card.id()));
    let lives = Vec::from_iter(board.foes.iter().map(|foe| foe.fighter.life));
    assert_eq!((number, view.tally.fights, view.life), (138, 3, 30));
    assert_eq!(
        (board.turn, hand, lives),
        (3, vec!["lurk", "drip"], vec![30, 10])
    );

    let mut random = Random::new(Seed::from_number(1), 0);
    let mut draws = Vec::new();
    while career.view().unwrap().fight.is_some() {
        let chosen = Bot::Simple.career_move(&career, &mut random).unwrap();
        for event in career.play(chosen).unwrap() {
            if let Event::Drew { cards } = event {
                draws.push(Vec::from_iter(cards.iter().map(|card| card.id())));
            }
        }
    }
    assert_eq!(
        draws[0],
        ["candle", "knock-knock", "soul-sucker", "ghostfire"]
    );
    let view = career.view().unwrap();
    assert_eq!((view.tally.fights, view.ending), (4, None));
}
