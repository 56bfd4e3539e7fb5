//! Love Letter on screen.

mod big_table;
mod cards;
mod hand;
mod lesson;
mod options;
mod pickers;
mod reference;
mod rivals;
mod round_result;
mod sentences;
mod stage;
mod story;
mod table;
mod tips;
mod turn;

use parlour_games::love_letter::Card;
use parlour_games::{SeatCount, SeatRange};

use super::{Game, Screens};
use crate::platform::page;

pub static SCREENS: Screens = Screens {
    id: "love-letter",
    accent: "love",
    players: SeatRange::new(2, 6),
    usual_players: SeatCount(4),
    minutes: 15,
    table: table::Table,
    rules: reference::Rules,
    centrepiece: cards::Fan,
    summary: options::summary,
    options: options::controls,
    preload,
    workshop: None,
    lesson: Some(|| crate::guide::start(lesson::lesson())),
    secrets: Some(cards::secrets),
};

fn art(name: &str) -> String {
    Game(&SCREENS).art(name)
}

fn preload() {
    page::preload(Card::ALL.iter().map(|card| art(card.id())).collect());
}
