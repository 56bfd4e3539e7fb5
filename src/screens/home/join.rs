use dioxus::prelude::*;
use parlour_client::Invitation;

use super::code_field::CodeField;
use crate::games::{GAMES, Game};
use crate::route::{Route, go_to, open_invitation};
use crate::screens::turned_away::entry_problem;
use crate::session::{doors, remote};
use crate::widgets::{Glyph, Icon, Problem, Sheet};
use crate::{platform, refusals};

/// The one brass button creates a room, until there is a code to join.
#[component]
pub fn JoinForm(onplay: EventHandler<Game>) -> Element {
    let mut typed = use_signal(String::new);
    let mut mistake = use_signal(|| None);
    let submit = move |event: FormEvent| {
        event.prevent_default();
        match Invitation::parse(&typed.read()) {
            Ok(Invitation::Room { server, code }) => doors::join(server, code),
            Ok(moving) => open_invitation(moving),
            Err(error) => mistake.set(Some(refusals::of_code(error))),
        }
    };
    let is_entering = doors::is_entering();
    let has_no_rooms = platform::IS_BROWSER && remote::usual().is_none();
    let mut is_choosing = use_signal(|| false);
    let mut choose = move |game: Game| {
        is_choosing.set(false);
        if has_no_rooms || game.is_solo() {
            onplay(game)
        } else {
            doors::create(game.id)
        }
    };
    rsx! {
        form { class: "dock", onsubmit: submit,
            label { class: "rule", r#for: "code", {t!("join-with-code")} }
            CodeField {
                typed: typed(),
                oninput: move |text| {
                    typed.set(text);
                    mistake.set(None);
                    doors::give_up();
                },
            }
            Problem { text: mistake().or_else(entry_problem) }
            div { class: "actions",
                button { class: "btn to-scan", r#type: "button", onclick: |_| go_to(Route::Scan {}), Icon { glyph: Glyph::Scan } {t!("scan")} }
                if !typed.read().is_empty() {
                    button { class: "btn main", r#type: "submit", aria_busy: is_entering, {t!("join-the-table")} }
                } else {
                    button { class: "btn main", r#type: "button", aria_busy: is_entering, onclick: move |_| is_choosing.set(true),
                        if has_no_rooms { {t!("play-on-device")} } else { {t!("create-room")} }
                    }
                }
            }
        }
        if is_choosing() {
            Sheet { title: t!("which-game"), onclose: move |_| is_choosing.set(false),
                div { class: "panel settings",
                    for &game in GAMES {
                        button { class: "setting", onclick: move |_| choose(game),
                            img { class: "thumbnail", src: game.art("cover"), alt: "" }
                            span { class: "grow", h3 { {game.word("title")} } small { {game.facts()} } }
                            Icon { glyph: Glyph::Next }
                        }
                    }
                }
            }
        }
    }
}
