use std::sync::Arc;

use dioxus::prelude::*;
use parlour_games::Json;
use parlour_games::scotland_yard::{Move, ScotlandYard, View};
use serde_json::value::RawValue;

use super::board::{Board, look_at};
use super::dock::Dock;
use super::ending::EndingDock;
use super::peek::use_peek;
use super::plan::{Choice, Plan};
use super::sentences;
use super::sheets::Wallets;
use super::travel_log::TravelLog;
use crate::games::history::HistorySheet;
use crate::games::narrator::Narrator;
use crate::games::pacing::use_pacing;
use crate::games::playback::{Playback, parse};
use crate::screens::room::{Bell, ChatButton, ChatPanel, JoinTicket, MenuButton, Waits};
use crate::session::{self, Room, STATE};
use crate::system::VolumeKey;
use crate::widgets::{Bar, Glyph, Icon, RoundButton, Sheet};

#[component]
pub fn Table() -> Element {
    let state = STATE.read();
    // The room drops this component in the same render that the sitting goes.
    let Some(sitting) = &state.sitting else {
        return rsx! {};
    };
    let room = Room(sitting.room.clone());
    let pacing = use_pacing::<ScotlandYard>(sitting);
    let peeked = use_peek();
    let mut choice = use_signal(Choice::default);
    let mut shows_list = use_signal(|| false);

    let playback = pacing.playback.cloned();
    let position = playback.position();
    let Playback {
        view,
        event,
        playing,
        ..
    } = playback;
    let latest = &sitting.latest().update;
    let is_current = event.is_none() && playing.number == sitting.latest().number;
    // Detectives move in any order, so one may choose while a teammate's move is still showing.
    let is_same_turn = serde_json::from_str(latest.view.get())
        .is_ok_and(|now: View| moment(&now) == moment(&view));
    let moves = |offered: &[Json]| -> Vec<Move> {
        offered
            .iter()
            .filter_map(|raw| serde_json::from_str(raw.get()).ok())
            .collect()
    };
    let plan = Plan {
        legal: if is_same_turn {
            moves(&latest.legal)
        } else {
            Vec::new()
        },
        choice: choice(),
    };
    let extra = moves(&latest.extra);
    let suspects = extra.iter().filter_map(|&offered| match offered {
        Move::Accuse { seat } if is_same_turn => Some(seat),
        _ => None,
    });

    let turn = latest.turn;
    let play = move |chosen: Move| session::play(turn, &chosen);
    let can_peek = extra.contains(&Move::Peek);
    let peek = move |()| {
        if can_peek {
            play(Move::Peek);
        }
    };
    // A choice is spent once the move is made, and not before: a refusal must not lose it.
    let own_pawns = view
        .detectives
        .iter()
        .filter(|detective| Some(detective.seat) == room.you);
    let own_moves = (
        view.log.len(),
        own_pawns.filter(|detective| detective.moved).count(),
        plan.pawn().is_some(),
    );
    use_effect(use_reactive!(|own_moves| {
        let _ = own_moves;
        choice.set(Choice::default());
    }));

    let (told_room, mr_x) = (room.clone(), view.mr_x_seat);
    rsx! {
        main { class: "screen yard",
            header { class: "yard-top",
                TableBar { room: room.clone(), view: view.clone(), position }
                TravelLog { view: view.clone(), onlongpress: peek }
            }
            Board { room: room.clone(), view: view.clone(), event: event.clone(), plan: plan.clone(), peeked: peeked(), shows_list, onchange: move |chosen| choice.set(chosen),
                WalletsButton { room: room.clone(), view: view.clone() }
                Waits { room: room.clone() }
            }
            div { class: "yard-side",
                if room.is_big_screen() {
                    JoinTicket { room: room.clone() }
                }
                Wallets { room: room.clone(), view: view.clone() }
                ChatPanel {}
            }
            if let Some((ending, outcome)) = view.ending.clone().zip(latest.outcome.clone()) {
                EndingDock { room: room.clone(), view: view.clone(), ending, outcome, onshow: look_at }
            } else {
                Dock {
                    room: room.clone(),
                    view: view.clone(),
                    event,
                    plan: plan.clone(),
                    suspects: suspects.collect(),
                    is_current,
                    onchange: move |chosen| choice.set(chosen),
                    onplay: play,
                    onlist: move |_| shows_list.set(true),
                    onskip: move |_| pacing.skip_to_pause(),
                }
            }
            Narrator { position, tell: move |raw: Arc<RawValue>| Some(sentences::tell(&parse::<ScotlandYard>(&raw), &told_room, mr_x)?.text) }
            if plan.pawn().is_some() {
                Bell {}
            }
            if can_peek {
                VolumeKey { onpress: peek }
            }
        }
    }
}

/// Views that agree on this offer the same pawns the same moves, but for stations since taken.
fn moment(view: &View) -> impl PartialEq + use<> {
    (view.round, view.log.len(), view.turn, view.double)
}

#[component]
fn TableBar(room: Room, view: View, position: usize) -> Element {
    let mut shows_history = use_signal(|| false);
    let (told_room, mr_x) = (room.clone(), view.mr_x_seat);
    rsx! {
        Bar { title: t!("scotland-yard-title"), subtitle: sentences::subtitle(&view), lead: rsx! { MenuButton { room: room.clone() } },
            ChatButton {}
            if !room.is_big_screen() {
                RoundButton { glyph: Glyph::History, label: t!("history"), onclick: move |_| shows_history.set(true) }
            }
        }
        if shows_history() {
            HistorySheet {
                room,
                position,
                tell: move |raw: Arc<RawValue>| sentences::tell(&parse::<ScotlandYard>(&raw), &told_room, mr_x),
                onclose: move |_| shows_history.set(false),
            }
        }
    }
}

#[component]
fn WalletsButton(room: Room, view: View) -> Element {
    let mut is_open = use_signal(|| false);
    rsx! {
        button { class: "chip tricks narrow-only", aria_label: t!("yard-all-tickets"), onclick: move |_| is_open.set(true),
            {t!("yard-mr-x-has")}
            Icon { glyph: Glyph::Hat }
            "{view.mr_x_tickets.black}"
            Icon { glyph: Glyph::Double }
            "{view.doubles}"
            Icon { glyph: Glyph::Down }
        }
        if is_open() {
            Sheet { title: t!("yard-all-tickets"), onclose: move |_| is_open.set(false), Wallets { room, view: view.clone() } }
        }
    }
}
