//! A refused request to enter a room, and being removed from one.

use dioxus::prelude::*;
use parlour_client::{Command, TurnedAway};
use parlour_table::protocol::{ClientMessage, ErrorCode};

use super::not_found::NotFoundSheet;
use crate::refusals;
use crate::route::{Route, go_home};
use crate::session::doors::{self, OBSTACLE, Obstacle};
use crate::session::remote::{self, REMOTE};
use crate::session::request;
use crate::widgets::{Glyph, Icon, Sheet};

/// These leave the player a choice, so they get a sheet.
const WITH_A_CHOICE: [ErrorCode; 3] = [
    ErrorCode::RoomFull,
    ErrorCode::AlreadyStarted,
    ErrorCode::AlreadySeated,
];

/// A refusal to show beside the field or button that caused it.
pub fn entry_problem() -> Option<String> {
    if let Some(Obstacle::Said(sentence)) = OBSTACLE() {
        return Some(sentence);
    }
    let state = REMOTE.read();
    let refusal = &state.turned_away.as_ref()?.refusal;
    (!WITH_A_CHOICE.contains(&refusal.code)).then(|| refusals::of_server(refusal))
}

#[component]
pub fn TurnedAwaySheet() -> Element {
    if let Some(Obstacle::NotFound { code, fault }) = OBSTACLE() {
        return rsx! { NotFoundSheet { code, fault } };
    }
    if REMOTE.read().was_removed {
        return rsx! {
            Sheet { title: t!("removed-title"), onclose: |_| remote::command(Command::CloseRemoval),
                p { class: "soft", {t!("removed-text")} }
            }
        };
    }
    let Some(TurnedAway {
        request: refused,
        refusal,
    }) = REMOTE.read().turned_away.clone()
    else {
        return rsx! {};
    };
    let give_up = |_| {
        doors::give_up();
        go_home();
    };
    match (refusal.code, refused) {
        (ErrorCode::AlreadySeated, refused) => {
            let own_room = REMOTE.read().room.as_ref().map(|room| room.code);
            let resume = move |_| {
                doors::give_up();
                navigator().replace(own_room.map_or(Route::Home {}, Route::room));
            };
            let abandon = move |_| {
                let mut again = refused.clone();
                again
                    .abandon_mut()
                    .into_iter()
                    .for_each(|abandon| *abandon = Some(true));
                request(again);
            };
            rsx! {
                Sheet { title: t!("seated-title"), onclose: give_up,
                    p { class: "soft", {t!("seated-text")} }
                    button { class: "btn", onclick: abandon, {t!("seated-abandon")} }
                    button { class: "btn main", onclick: resume, {t!("seated-resume")} }
                }
            }
        }
        (
            cause @ (ErrorCode::RoomFull | ErrorCode::AlreadyStarted),
            ClientMessage::Join {
                code,
                abandon,
                wait,
            },
        ) => {
            let (title, text) = match cause {
                ErrorCode::RoomFull => (t!("full-title"), t!("full-text")),
                _ => (t!("started-title"), t!("started-text")),
            };
            let in_line = ClientMessage::Join {
                code: code.clone(),
                abandon,
                wait: Some(true),
            };
            // A quick match has no bench, nor has an older server, and a bench can be full.
            let can_wait = wait.is_none();
            rsx! {
                Sheet { title, onclose: give_up,
                    p { class: "soft", if can_wait { {text} } else { {t!("bench-closed")} } }
                    p { class: "soft", {t!("was-playing-hint")} }
                    div { class: "actions",
                        button { class: "btn", class: if !can_wait { "main" }, onclick: move |_| request(ClientMessage::Watch { code: code.clone(), abandon }),
                            Icon { glyph: Glyph::Eye }
                            {t!("watch")}
                        }
                        if can_wait {
                            button { class: "btn main", onclick: move |_| request(in_line.clone()), {t!("play-next")} }
                        }
                    }
                }
            }
        }
        (cause, _) if WITH_A_CHOICE.contains(&cause) => {
            rsx! { Sheet { title: refusals::of_server(&refusal), onclose: give_up } }
        }
        _ => rsx! {},
    }
}
