//! Ghost Dungeon on screen.

mod belongings;
mod card_text;
mod cards;
mod daily;
mod descent;
mod exploring;
mod fighting;
mod lesson;
mod masonry;
mod narration;
mod rules;
mod solo;
mod spoils;
mod stage;
mod table;
mod vitals;

use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{Enemy, Thing};
use parlour_games::{SeatCount, SeatRange};

use super::{Game, Screens};
use crate::guide;
use crate::platform::page;

pub static SCREENS: Screens = Screens {
    id: "ghost-dungeon",
    accent: "ghost",
    players: SeatRange::new(1, 1),
    usual_players: SeatCount(1),
    minutes: 40,
    table: table::Table,
    rules: rules::Rules,
    centrepiece: || rsx! { img { class: "centrepiece", src: art("centrepiece"), alt: "" } },
    summary: |_| rsx! { h2 { {t!("ghost-plain-descent")} } small { {t!("ghost-starting-hero")} } },
    options: |_| rsx! { p { class: "soft", {t!("ghost-starting-hero")} } },
    preload: || {
        page::preload(
            Thing::all()
                .map(thing_art)
                .chain(Enemy::all().map(enemy_art))
                .collect(),
        )
    },
    workshop: Some(solo::Solo),
    lesson: Some(|| guide::start(lesson::lesson())),
    secrets: None,
};

fn art(name: &str) -> String {
    Game(&SCREENS).art(name)
}

fn thing_art(thing: Thing) -> String {
    art(&format!("things/{}", thing.id()))
}

fn enemy_art(enemy: Enemy) -> String {
    art(&format!("enemies/{}", enemy.id()))
}
