//! The near edge of the table: what to do now, the hand, and the button that plays.

use dioxus::prelude::*;
use parlour_games::Seat;
use parlour_games::love_letter::{Card, Event, Move, View};

use super::cards::{Back, Face, Hearts, Pile, name};
use super::pickers::{GuardPicker, KeepPicker};
use super::rivals::Player;
use super::tips::tip;
use super::turn::{Choice, Step, Turn, needs_rival};
use crate::cue::Cue;
use crate::games::narrator::keep_focus;
use crate::guide::{self, Guide, Tip};
use crate::screens::room::PassButton;
use crate::session::{Room, STATE};
use crate::widgets::{Confirm, SeatName};

#[component]
pub fn Hand(room: Room, view: View, turn: Turn, onchange: EventHandler<Choice>) -> Element {
    let is_on_turn = !matches!(turn.step(), Step::Wait | Step::Keep);
    let chosen = turn.card().and(turn.choice.slot);
    let sent = turn.choice.slot.filter(|_| STATE.read().moving);
    let wanted = guide::wanted::<Move>().map(|wanted| wanted.card);
    let is_offered = |card| turn.can_play(card) && wanted.is_none_or(|wanted| wanted == card);
    rsx! {
        div { class: "counsel",
            Guide { is_ready: !turn.legal.is_empty() }
            if room.you.is_some() && !crate::replay::is_open() {
                Tip { text: tip(&room, &view, &turn) }
            }
            p { class: "prompt", role: "status", tabindex: -1, "data-focus-rest": true, onmounted: keep_focus, {prompt(&room, &view, &turn)} }
        }
        div { class: "hand-area",
            div { class: "hand", class: if guide::points_at("hand") { "pointed" }, role: "group", aria_label: t!("your-hand"), style: "--held:{view.hand.len().max(2)}",
                for (slot, card) in view.hand.iter().copied().enumerate() {
                    button {
                        key: "{view.round}-{slot}-{card.id()}",
                        class: if is_on_turn && !turn.can_play(card) { "barred" },
                        class: if wanted == Some(card) && turn.card() != wanted { "pointed" },
                        "data-focus": is_offered(card).then_some(true),
                        aria_pressed: chosen == Some(slot),
                        aria_busy: (sent == Some(slot)).then_some(true),
                        disabled: !turn.can_play(card),
                        onclick: move |_| {
                            Cue::Choose.play();
                            onchange(Choice { slot: Some(slot), ..Choice::default() });
                        },
                        Face { card, edition: view.edition, explained: true }
                    }
                }
                if view.hand.is_empty() {
                    Back { class: "spent" }
                }
            }
        }
    }
}

#[component]
pub fn OwnPlace(
    room: Room,
    view: View,
    event: Option<Event>,
    turn: Turn,
    onchange: EventHandler<Choice>,
    onplay: EventHandler<Move>,
    can_skip: bool,
    pass_to: Option<Seat>,
    onskip: EventHandler<MouseEvent>,
) -> Element {
    let Some((seat, player)) = room
        .you
        .and_then(|seat| Some((seat, view.seats.get(seat.index())?)))
    else {
        return rsx! {};
    };
    let choice = turn.choice;
    let is_target = turn.targets().contains(&seat);
    let ask = move |is_asked| onchange(Choice { is_asked, ..choice });
    let label = turn.card().map(|card| t!("play-card", card: name(card)));
    let wanted = guide::wanted::<Move>();
    let is_wanted =
        wanted.is_some_and(|it| (Some(it.card), it.target) == (turn.card(), turn.target()));
    let main = if is_wanted && !choice.is_asked {
        "btn main pointed"
    } else {
        "btn main"
    };
    rsx! {
        footer { class: "me row",
            button {
                class: "row",
                disabled: !is_target,
                aria_pressed: is_target.then_some(turn.target() == Some(seat)),
                onclick: move |_| onchange(Choice { target: Some(seat), ..choice }),
                Player { room: room.clone(), view: view.clone(), event, seat }
                span {
                    h3 { SeatName { room: room.clone(), seat } }
                    Hearts { count: player.hearts, goal: view.goal }
                }
            }
            Pile { cards: player.discards.clone(), edition: view.edition }
            match turn.step() {
                Step::Wait if can_skip => rsx! { button { class: "btn", onclick: onskip, {t!("skip-ahead")} } },
                Step::Wait | Step::Keep => rsx! { if let Some(next) = pass_to { PassButton { room: room.clone(), next } } },
                Step::PickCard => rsx! { button { class: "btn main", disabled: true, {t!("play")} } },
                Step::PickTarget(_) => rsx! { button { class: "btn main", disabled: true, {label} } },
                Step::Guess(_) | Step::Confirm(_) => rsx! { button { class: main, onclick: move |_| ask(true), {label} } },
                Step::Play(chosen) => rsx! { button { class: main, onclick: move |_| onplay(chosen.clone()), {label} } },
            }
        }
        match turn.step() {
            Step::Keep => rsx! { KeepPicker { view: view.clone(), legal: turn.legal.clone(), onplay } },
            Step::Guess(target) if choice.is_asked => rsx! {
                GuardPicker { room: room.clone(), view: view.clone(), legal: turn.legal.clone(), target, onplay, onclose: move |_| ask(false) }
            },
            Step::Confirm(chosen) if choice.is_asked => rsx! {
                Confirm {
                    title: t!("princess-title"),
                    text: t!("princess-text"),
                    action: t!("princess-action"),
                    onconfirm: move |_| onplay(chosen.clone()),
                    oncancel: move |_| ask(false),
                }
            },
            _ => rsx! {},
        }
    }
}

fn prompt(room: &Room, view: &View, turn: &Turn) -> String {
    match turn.step() {
        Step::Wait => waiting(room, view),
        Step::PickCard if turn.hand.iter().any(|&card| !turn.can_play(card)) => {
            t!("prompt-countess")
        }
        Step::PickCard => t!("prompt-card"),
        Step::PickTarget(Card::Prince) => t!("prompt-anyone"),
        Step::PickTarget(_) => t!("prompt-rival"),
        Step::Keep => t!("prompt-keep"),
        Step::Confirm(_) => t!("prompt-princess"),
        Step::Play(Move {
            target: Some(target),
            ..
        }) if room.you == Some(target) => t!("prompt-on-yourself"),
        Step::Guess(target)
        | Step::Play(Move {
            target: Some(target),
            ..
        }) => {
            t!("prompt-on", card: turn.card().map(name).unwrap_or_default(), name: room.name(target))
        }
        Step::Play(Move { card, .. }) if needs_rival(card) => t!("prompt-no-target"),
        Step::Play(Move { card, .. }) => t!("prompt-play", card: name(card)),
    }
}

pub fn waiting(room: &Room, view: &View) -> String {
    let is_out = room
        .you
        .and_then(|you| view.seats.get(you.index()))
        .is_some_and(|player| player.out);
    match view.current {
        None => t!("prompt-round-over"),
        Some(_) if is_out => t!("prompt-out"),
        Some(seat) if room.you == Some(seat) => t!("prompt-own-move"),
        Some(seat)
            if room
                .seat(seat)
                .is_some_and(|sitter| !sitter.online && !sitter.lent) =>
        {
            t!("prompt-away", name: room.name(seat))
        }
        Some(seat) => t!("prompt-their-turn", name: room.name(seat)),
    }
}
