//! Scotland Yard on screen.

mod accusation;
mod board;
mod city;
mod dock;
mod ending;
mod lesson;
mod marks;
mod options;
mod pawns;
mod peek;
mod plan;
mod secrets;
mod sentences;
mod sheets;
mod story;
mod table;
mod tickets;
mod tips;
mod travel_log;

use dioxus::prelude::*;
use parlour_games::{SeatCount, SeatRange};

use super::{Game, Screens};
use crate::guide;
use crate::platform::page;

pub static SCREENS: Screens = Screens {
    id: "scotland-yard",
    accent: "yard",
    players: SeatRange::new(2, 6),
    usual_players: SeatCount(3),
    minutes: 45,
    table: table::Table,
    rules: sheets::Rules,
    centrepiece: || rsx! { img { class: "centrepiece", src: art("centrepiece"), alt: "" } },
    summary: options::summary,
    options: options::controls,
    preload: || page::preload(vec![art("city"), art("mr-x")]),
    workshop: None,
    lesson: Some(|| guide::start(lesson::lesson())),
    secrets: Some(secrets::secrets),
};

fn art(name: &str) -> String {
    Game(&SCREENS).art(name)
}
