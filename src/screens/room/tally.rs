//! The night's score.

use dioxus::prelude::*;
use parlour_table::protocol::TallyLine;

use super::player::{Tappable, has_sheets};
use crate::session::{Room, name_of};
use crate::widgets::{Glyph, Icon, Picture, drawing_of, picture_of};
use crate::words::isolated;

#[component]
pub fn Tally(room: Room) -> Element {
    // Against bots, the score after one game is only that game's result again.
    let is_news = room.has_other_people() || room.tally.iter().any(|line| line.games > 1);
    if room.tally.is_empty() || !is_news {
        return rsx! {};
    }
    rsx! {
        div { class: "panel roll tally",
            span { class: "caps", aria_hidden: true, {t!("tally")} }
            ol { aria_label: t!("tally"), tabindex: 0,
                for line in room.tally.iter().cloned() {
                    li { Score { room: room.clone(), line } }
                }
            }
        }
    }
}

#[component]
fn Score(room: Room, line: TallyLine) -> Element {
    let sitter = line.player.as_ref().and_then(|player| room.find(player));
    let (name, src) = match sitter {
        Some(sitter) => (name_of(sitter), picture_of(sitter, &room)),
        None => (
            isolated(&line.name),
            drawing_of(line.face, line.player.is_none()),
        ),
    };
    let who = line.player.clone().filter(|_| has_sheets(&room));
    let score = t!("tally-score", wins: line.wins, games: line.games);
    rsx! {
        Tappable { who: who.map(|player| (player, line.name.clone())), class: "roll-entry",
            Picture { src }
            bdi { class: "clip", {name} }
            b { class: "wins", role: "img", aria_label: "{score}", title: "{score}", Icon { glyph: Glyph::Trophy } "{line.wins}" }
        }
    }
}
