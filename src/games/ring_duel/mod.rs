//! Ring Duel on screen.

mod card_text;
mod cards;
mod cast;
mod deck_choice;
mod decks;
mod dock;
mod field;
mod leader;
mod lesson;
mod options;
mod plan;
mod rules;
mod sentences;
mod story;
mod table;
mod tips;

use dioxus::prelude::*;
use parlour_games::ring_duel::Card;
use parlour_games::{SeatCount, SeatRange};

use super::{Game, Screens};
use crate::platform::page;

pub static SCREENS: Screens = Screens {
    id: "ring-duel",
    accent: "duel",
    players: SeatRange::new(2, 2),
    usual_players: SeatCount(2),
    minutes: 20,
    table: table::Table,
    rules: rules::Rules,
    centrepiece: || rsx! { img { class: "centrepiece", src: art("centrepiece"), alt: "" } },
    summary: options::summary,
    options: options::controls,
    preload: || page::preload(Card::all().map(|card| art(cards::picture(card))).collect()),
    workshop: Some(decks::Workshop),
    lesson: Some(|| crate::guide::start(lesson::lesson())),
    secrets: Some(cards::secrets),
};

fn art(name: &str) -> String {
    Game(&SCREENS).art(name)
}
