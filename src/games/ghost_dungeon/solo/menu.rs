use dioxus::prelude::*;
use parlour_table::protocol::Phase;

use super::super::SCREENS;
use super::Kept;
use super::transfer::TransferSheet;
use crate::games::Game;
use crate::guide::{BeginnerSwitch, LessonButton};
use crate::route::{Route, go_home, go_to};
use crate::screens::FeedbackSwitches;
use crate::screens::room::RulesSheet;
use crate::session::remote::REMOTE;
use crate::widgets::{Confirm, Glyph, Icon, RoundButton, Sheet, toast};

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Closed,
    Menu,
    Rules,
    Transfer,
    GiveUp,
}

/// `ongiveup` is for a descent.
#[component]
pub fn Menu(kept: Kept, ongiveup: Option<EventHandler>) -> Element {
    let mut page = use_signal(|| Page::Closed);
    let close = move |_| page.set(Page::Closed);
    let game = Game(&SCREENS);
    let give_up = move |_| {
        page.set(Page::Closed);
        ongiveup.inspect(|give_up| give_up(()));
    };
    rsx! {
        RoundButton { glyph: Glyph::Menu, label: t!("menu"), onclick: move |_| page.set(Page::Menu) }
        ToFriends {}
        match page() {
            Page::Closed => rsx! {},
            Page::Menu => rsx! {
                Sheet { title: game.word("title"), onclose: close,
                    FeedbackSwitches {}
                    LessonButton { game }
                    div { class: "panel settings",
                        BeginnerSwitch {}
                        button { class: "setting", onclick: move |_| page.set(Page::Rules), Icon { glyph: Glyph::Help } {t!("how-to-play")} }
                        button { class: "setting", onclick: move |_| page.set(Page::Transfer), Icon { glyph: Glyph::Phone } {t!("ghost-transfer")} }
                        button { class: "setting", onclick: |_| go_home(), Icon { glyph: Glyph::Back } {t!("ghost-home")} }
                        if ongiveup.is_some() {
                            button { class: "setting danger", onclick: move |_| page.set(Page::GiveUp), Icon { glyph: Glyph::Leave } {t!("ghost-give-up")} }
                        }
                    }
                }
            },
            Page::Rules => rsx! { RulesSheet { game, onclose: close } },
            Page::Transfer => rsx! { TransferSheet { kept, onclose: close } },
            Page::GiveUp => rsx! {
                Confirm { title: t!("ghost-give-up-title"), text: t!("ghost-finds-lost"), action: t!("ghost-give-up"), onconfirm: give_up, oncancel: close }
            },
        }
    }
}

/// The way back to a room in which the player is waiting for friends.
#[component]
fn ToFriends() -> Element {
    let room = use_memo(|| {
        let state = REMOTE.read();
        let room = state.room.as_ref().filter(|room| room.game != SCREENS.id)?;
        Some((room.code, room.phase, room.seats.len()))
    });
    let mut phase_told = use_hook(|| CopyValue::new((*room.peek()).map(|(_, phase, _)| phase)));
    use_effect(move || {
        let phase = room().map(|(_, phase, _)| phase);
        if phase_told.replace(phase) == Some(Phase::Lobby) && phase == Some(Phase::Playing) {
            toast(t!("ghost-friends-started"));
        }
    });
    rsx! {
        if let Some((code, _, seated)) = room() {
            RoundButton { glyph: Glyph::People, label: t!("ghost-to-friends", code: code.to_string()), onclick: move |_| go_to(Route::room(code)),
                span { class: "count", "{seated}" }
            }
        }
    }
}
