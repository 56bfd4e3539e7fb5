//! Keeping a game moving: lending a seat to a bot, taking it back, nudges and the turn clock.

use std::time::Duration;

use dioxus::prelude::*;
use parlour_client::sleep;
use parlour_table::Moment;
use parlour_table::protocol::{ClientMessage, Phase};

use super::asks::EmptySeats;
use super::bench::{ask_to_play, can_wait, prospect};
use crate::cue::Cue;
use crate::platform::alerts;
use crate::replay;
use crate::session::{Room, STATE, request};
use crate::widgets::{Glyph, Icon, toast};

const TICK: Duration = Duration::from_millis(250);
const HURRY_AT_SECONDS: u64 = 10;
const OFFER_NUDGE_AFTER: Duration = Duration::from_secs(20);

#[component]
pub fn Waits(room: Room) -> Element {
    if replay::is_open() || room.is_big_screen() || room.is_on_device() {
        return rsx! {};
    }
    let Some(own) = room.own_seat() else {
        return rsx! { div { class: "waits", Onlooker { room: room.clone() } EmptySeats { room } } };
    };
    let stalled = room
        .others()
        .into_iter()
        .find(|&seat| room.seat(seat).is_some_and(|sitter| sitter.lendable));
    let deadline = STATE.read().sitting.as_ref().and_then(|sitting| {
        let latest = sitting.latest();
        Some(latest.at + Duration::from_millis(latest.update.clock?))
    });
    rsx! {
        div { class: "waits",
            if own.lent {
                div { class: "panel call", role: "status",
                    p { class: "grow", {t!("seat-lent")} }
                    button { class: "btn small", onclick: |_| request(ClientMessage::ReclaimSeat {}), {t!("reclaim-seat")} }
                }
            } else if let Some(seat) = stalled {
                div { class: "panel call", role: "status",
                    p { class: "grow", {t!("seat-stalled", name: room.name(seat))} }
                    button { class: "btn small", onclick: move |_| request(ClientMessage::LendSeat { seat }), {t!("lend-seat")} }
                }
            } else if let Some(deadline) = deadline {
                Clock { deadline }
            } else if room.gestures && room.phase == Phase::Playing && room.has_other_people() {
                NudgeOffer {}
            }
        }
    }
}

#[component]
fn Onlooker(room: Room) -> Element {
    if room.phase != Phase::Playing {
        return rsx! {};
    }
    rsx! {
        if let Some(text) = prospect(&room) {
            p { class: "aside-note", role: "status", Icon { glyph: Glyph::Eye } {text} }
        } else if can_wait(&room) {
            button { class: "btn small", onclick: move |_| ask_to_play(&room), {t!("play-next")} }
        }
    }
}

/// It goes by this player's own silence, so it tells nothing of whose move is due.
#[component]
fn NudgeOffer() -> Element {
    let quiet_since = use_memo(|| {
        let latest = STATE.read().sitting.as_ref()?.latest().clone();
        latest.update.legal.is_empty().then_some(latest.number)
    });
    let mut is_offered = use_signal(|| false);
    let mut waiting = use_resource(move || async move {
        is_offered.set(false);
        if quiet_since().is_some() {
            sleep(OFFER_NUDGE_AFTER).await;
            is_offered.set(true);
        }
    });
    let send = move |_| {
        nudge();
        waiting.restart();
    };
    rsx! {
        if is_offered() {
            button { class: "btn small", onclick: send, Icon { glyph: Glyph::Vibrate } {t!("nudge")} }
        }
    }
}

pub fn nudge() {
    request(ClientMessage::Nudge {});
    toast(t!("nudge-sent"));
}

#[component]
fn Clock(deadline: Moment) -> Element {
    let mut now = use_signal(parlour_client::now);
    use_future(move || async move {
        loop {
            sleep(TICK).await;
            now.set(parlour_client::now());
        }
    });
    let seconds = (deadline - now()).as_secs();
    rsx! {
        span { class: "chip clock", class: if seconds <= HURRY_AT_SECONDS { "danger" }, role: "timer",
            Icon { glyph: Glyph::Clock }
            {t!("clock", seconds: seconds)}
        }
    }
}

/// Rings as the player's turn begins. In the background the alerts have rung already.
#[component]
pub fn Bell() -> Element {
    use_future(|| async {
        if !replay::is_open() && !alerts::is_in_background().await {
            Cue::Turn.play();
        }
    });
    rsx! {}
}
