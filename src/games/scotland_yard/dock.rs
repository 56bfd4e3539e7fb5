//! Under the map: what to do now, the tickets, and the button that moves.

use dioxus::prelude::*;
use parlour_games::Seat;
use parlour_games::scotland_yard::{Event, Move, Role, Station, View};
use parlour_table::protocol::ClientMessage;
use serde_json::value::to_raw_value;

use super::accusation::AccuseButton;
use super::plan::{Choice, Plan};
use super::sentences;
use super::tickets::Fares;
use super::tips::tip;
use crate::coach::HintButton;
use crate::games::narrator::keep_focus;
use crate::guide::{self, Guide, Tip};
use crate::screens::room::{PassButton, next_holder};
use crate::session::{Room, STATE, request};
use crate::widgets::{Confirm, Glyph, Icon, RoundButton, Sentence};

#[component]
pub fn Dock(
    room: Room,
    view: View,
    event: Option<Event>,
    plan: Plan,
    suspects: Vec<Seat>,
    is_current: bool,
    onchange: EventHandler<Choice>,
    onplay: EventHandler<Move>,
    onlist: EventHandler<MouseEvent>,
    onskip: EventHandler<MouseEvent>,
) -> Element {
    let told = event
        .as_ref()
        .filter(|_| plan.pawn().is_none())
        .and_then(|event| sentences::tell(event, &room, view.mr_x_seat));
    let pass_to = next_holder().filter(|_| is_current);
    let is_mr_x = view.role == Role::MrX;
    let mut own = view
        .detectives
        .iter()
        .filter(|detective| Some(detective.seat) == room.you && !detective.out);
    let shown = plan
        .pawn()
        .and_then(|pawn| view.detective(pawn))
        .or_else(|| own.next());
    let held = if is_mr_x {
        Some(view.mr_x_tickets)
    } else {
        shown.map(|detective| detective.tickets)
    };
    let is_moving = STATE.read().moving;
    let can_point = STATE.read().has_teammates();
    rsx! {
        section { class: "dock",
            Guide { is_ready: is_current && plan.pawn().is_some() }
            Tip { text: tip(&view, &plan) }
            p { class: "prompt", tabindex: -1, "data-focus-rest": true, onmounted: keep_focus,
                // The narrator reads out events.
                span { role: "status", if told.is_none() { {sentences::prompt(&room, &view, &plan)} } }
                if let Some(entry) = told {
                    Sentence { text: entry.text }
                }
            }
            if let Some(held) = held {
                Fares { held, is_mr_x, plan: plan.clone(), onchange,
                    if is_mr_x {
                        DoubleCard { view: view.clone(), can_play: plan.legal.contains(&Move::Double) && !is_moving, onplay }
                    }
                }
            }
            div { class: "actions",
                HintButton { busy: !is_current }
                if !suspects.is_empty() {
                    AccuseButton { room: room.clone(), suspects, onaccuse: move |seat| onplay(Move::Accuse { seat }) }
                }
                match (plan.journey(), plan.choice.station.filter(|_| can_point), pass_to) {
                    (Some((pawn, to, ticket)), ..) => rsx! {
                        if can_point {
                            RoundButton { glyph: Glyph::Pin, class: "beside", label: t!("yard-point", station: to.0), onclick: move |_| point(to) }
                        }
                        button { class: "btn main", class: if guide::wanted() == Some(Move::Travel { pawn, to, ticket }) { "pointed" }, "data-focus": true, aria_busy: is_moving, onclick: move |_| onplay(Move::Travel { pawn, to, ticket }),
                            {t!("yard-travel", ticket: ticket.id(), station: to.0)}
                        }
                    },
                    (None, Some(station), _) => rsx! {
                        button { class: "btn grow", onclick: move |_| point(station), Icon { glyph: Glyph::Pin } {t!("yard-point", station: station.0)} }
                    },
                    (.., Some(next)) => rsx! { PassButton { room: room.clone(), next, is_optional: plan.pawn().is_some() } },
                    _ if plan.pawn().is_some() => rsx! {
                        button { class: "btn grow", "data-focus": true, onclick: onlist, Icon { glyph: Glyph::List } {t!("yard-choose-station")} }
                    },
                    _ if event.is_some() => rsx! { button { class: "btn grow", onclick: onskip, {t!("skip-ahead")} } },
                    _ if can_point => rsx! { p { class: "soft grow idle", {t!("yard-point-hint")} } },
                    _ => rsx! {},
                }
            }
        }
    }
}

/// It cannot be taken back, so it asks.
#[component]
fn DoubleCard(view: View, can_play: bool, onplay: EventHandler<Move>) -> Element {
    let mut is_asking = use_signal(|| false);
    rsx! {
        button {
            class: "fare by-double",
            aria_label: t!("yard-ticket-count", ticket: t!("yard-double"), count: view.doubles),
            aria_pressed: view.double.is_some(),
            disabled: !can_play,
            onclick: move |_| is_asking.set(true),
            Icon { glyph: Glyph::Double }
            b { "{view.doubles}" }
            small { {t!("yard-double")} }
        }
        if is_asking() && can_play {
            Confirm {
                title: t!("yard-double-title"),
                text: t!("yard-double-text", count: view.doubles),
                action: t!("yard-double-action"),
                onconfirm: move |_| {
                    is_asking.set(false);
                    onplay(Move::Double);
                },
                oncancel: move |_| is_asking.set(false),
            }
        }
    }
}

fn point(station: Station) {
    if let Ok(at) = to_raw_value(&station) {
        request(ClientMessage::Point { at });
    }
}
