//! The host chooses the room's next game.

use dioxus::prelude::*;
use parlour_table::protocol::ClientMessage;

use crate::games::GAMES;
use crate::session::{Room, request};
use crate::widgets::{Glyph, Icon, Sheet};

#[component]
pub fn SwitchButton(room: Room, class: &'static str) -> Element {
    let mut is_open = use_signal(|| false);
    if !room.is_in_charge() {
        return rsx! {};
    }
    let everyone = room.seats.iter().chain(&room.bench);
    let people = everyone
        .filter(|sitter| !sitter.bot && !sitter.left)
        .count();
    let others = GAMES
        .iter()
        .filter(|game| !game.is_solo() && game.id != room.game);
    let choices = others.map(|&game| (game, people.saturating_sub(game.players.max.get())));
    // A shared device is passed from seat to seat, and has no bench.
    let has_bench = !room.is_on_device();
    rsx! {
        button { class, aria_haspopup: "dialog", onclick: move |_| is_open.set(true),
            Icon { glyph: Glyph::Swap }
            {t!("switch-game")}
        }
        if is_open() {
            Sheet { title: t!("switch-game"), onclose: move |_| is_open.set(false),
                p { class: "soft", {t!("switch-text")} }
                div { class: "panel settings",
                    for (game, spare) in choices {
                        button {
                            class: "setting",
                            disabled: spare > 0 && !has_bench,
                            onclick: move |_| {
                                request(ClientMessage::SwitchGame { game: game.id.to_owned() });
                                is_open.set(false);
                            },
                            img { class: "thumbnail", src: game.art("cover"), alt: "" }
                            span { class: "grow",
                                h3 { {game.word("title")} }
                                small { {game.facts()} }
                                if spare > 0 {
                                    small { if has_bench { {t!("switch-benches", count: spare)} } else { {t!("switch-too-many")} } }
                                }
                            }
                            Icon { glyph: Glyph::Next }
                        }
                    }
                }
            }
        }
    }
}
