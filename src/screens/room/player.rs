//! One person in the room: their record, muting them, hiding their photo, and removing them.

use dioxus::prelude::*;
use parlour_games::Seat;
use parlour_table::protocol::{ClientMessage, Phase, SeatView};
use parlour_table::{Name, PlayerId};

use crate::route::Route;
use crate::screens::people::PlayerRecord;
use crate::session::remote::REMOTE;
use crate::session::{Room, STATE, name_of, request};
use crate::widgets::{Avatar, Confirm, Glyph, Icon, Picture, Sheet, Switch, picture_of};
use crate::words::isolated;
use crate::{photos, profile, replay, shunned};

/// A person and not a seat, since seats are renumbered under an open sheet.
static SHOWN: GlobalSignal<Option<(PlayerId, Name)>> = Signal::global(|| None);

pub fn show_player(player: &PlayerId, name: &Name) {
    *SHOWN.write() = Some((player.clone(), name.clone()));
}

/// Who a tap could tell more about: no bot, nobody on this device, and nobody on a big screen.
pub fn tappable(room: &Room, sitter: &SeatView) -> Option<(PlayerId, Name)> {
    let player = sitter.player.clone().filter(|_| has_sheets(room))?;
    Some((player, sitter.name.clone()))
}

pub fn has_sheets(room: &Room) -> bool {
    !room.is_on_device() && !room.is_big_screen()
}

/// Opens the sheet of whoever is in the seat, if they have one.
#[component]
pub fn PlayerButton(
    room: Room,
    seat: Seat,
    #[props(default)] class: String,
    children: Element,
) -> Element {
    let who = room.seat(seat).and_then(|sitter| tappable(&room, sitter));
    rsx! { Tappable { who, class, {children} } }
}

#[component]
pub fn Tappable(who: Option<(PlayerId, Name)>, class: String, children: Element) -> Element {
    match who {
        Some((player, name)) => rsx! {
            button { class, aria_haspopup: "dialog", onclick: move |_| show_player(&player, &name), {children} }
        },
        None => rsx! { span { class, {children} } },
    }
}

/// For a table that has more to say of a seat, in `children`.
#[component]
pub fn PlayerSheet(
    room: Room,
    seat: Seat,
    onclose: EventHandler<MouseEvent>,
    children: Element,
) -> Element {
    let who = room.seat(seat).and_then(|sitter| tappable(&room, sitter));
    rsx! {
        Sheet { title: room.name(seat), lead: rsx! { Avatar { room: room.clone(), seat } }, onclose,
            {children}
            if let Some((player, _)) = who {
                Dealings { room: room.clone(), player, name: room.name(seat), onremoved: onclose }
            }
        }
    }
}

/// The sheet that [`show_player`] opens. It is mounted once, above every screen.
#[component]
pub fn ShownPlayer() -> Element {
    let route = use_route::<Route>();
    use_effect(use_reactive(&route, |_| *SHOWN.write() = None));
    let Some((player, name)) = SHOWN() else {
        return rsx! {};
    };
    let Some(room) = STATE.read().room.clone().map(Room) else {
        return rsx! {};
    };
    let sitter = room.find(&player);
    let name = sitter.map_or_else(|| isolated(&name), name_of);
    let lead =
        sitter.map(|sitter| rsx! { Picture { src: picture_of(sitter, &room), class: "large" } });
    let close = |_| *SHOWN.write() = None;
    rsx! {
        Sheet { title: name.clone(), lead, onclose: close,
            Dealings { room: room.clone(), player, name, onremoved: close }
        }
    }
}

#[component]
fn Dealings(
    room: Room,
    player: PlayerId,
    name: String,
    onremoved: EventHandler<MouseEvent>,
) -> Element {
    let mut is_asking = use_signal(|| false);
    let is_own = REMOTE
        .read()
        .me
        .as_ref()
        .is_some_and(|me| me.player == player);
    let has_photo = room
        .find(&player)
        .is_some_and(|sitter| sitter.avatar.is_some());
    // A result stays on screen after its room has moved on, perhaps to another host.
    let live = STATE
        .read()
        .room
        .clone()
        .map(Room)
        .filter(|_| !replay::is_open());
    let has_spoken = STATE.read().chat.iter().any(|line| line.player == player);
    let can_remove = live.as_ref().is_some_and(|live| {
        live.is_in_charge() && (has_spoken || live.find(&player).is_some_and(|sitter| !sitter.left))
    });
    let is_playing = live.is_some_and(|live| {
        let is_theirs = |sitter: &SeatView| sitter.player.as_ref() == Some(&player) && !sitter.left;
        live.phase == Phase::Playing && live.seats.iter().any(is_theirs)
    });
    let (muted, pictured, removed) = (player.clone(), player.clone(), player.clone());
    rsx! {
        if !is_own {
            div { class: "panel settings",
                if has_photo {
                    Switch {
                        glyph: Glyph::Eye,
                        label: t!("player-photo"),
                        hint: room.is_among_strangers().then(|| t!("player-photo-strangers")),
                        on: photos::may_show(&player, room.is_among_strangers()),
                        onchange: move |on| photos::set_shown(&pictured, on),
                    }
                }
                Switch {
                    glyph: Glyph::Mute,
                    label: t!("player-mute"),
                    hint: t!("player-mute-hint"),
                    on: shunned::is_muted(&player),
                    onchange: move |on| profile::edit(|profile| shunned::set(&mut profile.muted, &muted, on)),
                }
                if can_remove {
                    button { class: "setting danger", onclick: move |_| is_asking.set(true), Icon { glyph: Glyph::Leave } {t!("player-remove")} }
                }
            }
        }
        PlayerRecord { player }
        if is_asking() {
            Confirm {
                title: t!("player-remove-title", name: name),
                text: if is_playing { t!("player-remove-playing") } else { t!("player-remove-text") },
                action: t!("player-remove-action"),
                onconfirm: move |event| {
                    request(ClientMessage::Ban { player: removed.clone() });
                    onremoved(event);
                },
                oncancel: move |_| is_asking.set(false),
            }
        }
    }
}
