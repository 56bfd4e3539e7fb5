use dioxus::prelude::*;
use parlour_table::protocol::Phase;

use super::big_screen::LeaveScreenButton;
use super::company::CompanySheet;
use super::invite::Invite;
use super::leave;
use crate::games::Game;
use crate::guide::BeginnerSwitch;
use crate::replay::{self, DealSeal};
use crate::route::go_home;
use crate::screens::moving::MoveButton;
use crate::screens::profile::FeedbackSwitches;
use crate::session::{Room, STATE};
use crate::widgets::{Confirm, Glyph, Icon, RoundButton, Sheet};

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Closed,
    Menu,
    Company,
    Rules,
    Surrender,
}

/// The menu at a game's table.
#[component]
pub fn MenuButton(room: Room) -> Element {
    let mut page = use_signal(|| Page::Closed);
    let Some(game) = Game::find(&room.game) else {
        return rsx! {};
    };
    if room.is_big_screen() {
        return rsx! { LeaveScreenButton {} };
    }
    let close = move |_| page.set(Page::Closed);
    let (is_on_device, is_replay) = (room.is_on_device(), replay::is_open());
    let is_remote = !is_on_device && !is_replay;
    // A table's own room stands still once its match is over.
    let room = STATE.read().room.clone().map_or(room, Room);
    let is_playing = room.you.is_some() && room.phase == Phase::Playing;
    rsx! {
        RoundButton { glyph: Glyph::Menu, label: t!("menu"), onclick: move |_| page.set(Page::Menu) }
        match page() {
            Page::Closed => rsx! {},
            Page::Menu => rsx! {
                Sheet { title: game.word("title"), onclose: close,
                    if is_remote {
                        Invite { room, game }
                    }
                    div { class: "panel settings",
                        if is_remote {
                            button { class: "setting", onclick: move |_| page.set(Page::Company), Icon { glyph: Glyph::People } {t!("room-sheet")} }
                        }
                        button { class: "setting", onclick: move |_| page.set(Page::Rules), Icon { glyph: Glyph::Help } {t!("how-to-play")} }
                        if !is_replay {
                            BeginnerSwitch {}
                        }
                    }
                    FeedbackSwitches {
                        if is_remote {
                            MoveButton {}
                        }
                    }
                    DealSeal {}
                    if !is_replay {
                        div { class: "panel settings",
                            button { class: "setting", onclick: |_| go_home(), Icon { glyph: Glyph::Back } {t!("home-keep-seat")} }
                            button { class: "setting danger", onclick: move |_| if is_playing { page.set(Page::Surrender) } else { leave() },
                                Icon { glyph: Glyph::Leave }
                                {t!("leave-game")}
                            }
                        }
                    }
                }
            },
            Page::Company => rsx! { CompanySheet { room, onclose: close } },
            Page::Rules => rsx! { RulesSheet { game, onclose: close } },
            Page::Surrender => rsx! {
                Confirm { title: t!("surrender-title"), text: if is_on_device { t!("discard-save") } else { t!("surrender-text") }, action: t!("surrender"), onconfirm: |_| leave(), oncancel: close }
            },
        }
    }
}

#[component]
pub fn RulesSheet(game: Game, onclose: EventHandler<MouseEvent>) -> Element {
    let Rules = game.rules;
    rsx! {
        Sheet { title: t!("how-to-play"), caption: game.word("title"), onclose, Rules {} }
    }
}
