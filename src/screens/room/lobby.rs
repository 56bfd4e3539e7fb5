use dioxus::prelude::*;
use parlour_table::protocol::ClientMessage;

use super::asks::EmptySeats;
use super::bench::{Bench, ask_to_play, can_wait, prospect};
use super::invite::Invite;
use super::menu::RulesSheet;
use super::options::OptionsButton;
use super::passing::GuestForm;
use super::ring::Ring;
use super::switching::SwitchButton;
use super::tally::Tally;
use super::{ChatButton, ChatPanel, leave};
use crate::cue::Cue;
use crate::games::Game;
use crate::session::{Room, request};
use crate::widgets::{Bar, Confirm, Glyph, Icon, RoundButton};
use crate::words::{isolated, list};

#[component]
pub fn Lobby(room: Room, game: Game) -> Element {
    let mut shows_rules = use_signal(|| false);
    use_effect(use_reactive!(|game| (game.preload)()));
    let (taken, seats) = (room.seats.len(), room.capacity.max.0);
    let subtitle = if room.is_on_device() {
        t!("lobby-device", taken: taken, seats: seats)
    } else if room.quick {
        t!("lobby-quick", taken: taken, seats: seats)
    } else {
        t!("lobby-seats", taken: taken, seats: seats)
    };
    rsx! {
        main { class: "screen lobby",
            Bar {
                title: game.word("title"),
                subtitle,
                lead: rsx! { RoundButton { glyph: Glyph::Leave, label: t!("leave-room"), onclick: |_| leave() } },
                ChatButton {}
                RoundButton { glyph: Glyph::Help, label: t!("how-to-play"), onclick: move |_| shows_rules.set(true) }
            }
            if room.is_on_device() {
                GuestForm { room: room.clone() }
            } else {
                Invite { room: room.clone(), game }
            }
            Ring { room: room.clone(), game }
            ChatPanel {}
            section { class: "dock",
                if room.knock.is_some() {
                    Knock { room: room.clone(), game }
                }
                EmptySeats { room: room.clone() }
                Tally { room: room.clone() }
                Bench { room: room.clone() }
                div { class: "game-choice",
                    OptionsButton { room: room.clone(), game }
                    SwitchButton { room: room.clone(), class: "panel change-game" }
                }
                NextStep { room: room.clone() }
            }
            if shows_rules() {
                RulesSheet { game, onclose: move |_| shows_rules.set(false) }
            }
        }
    }
}

/// Tells the host who found the room full, and offers options that would seat them.
#[component]
fn Knock(room: Room, game: Game) -> Element {
    use_hook(|| Cue::Knock.play());
    let mut ignored = use_signal(Vec::new);
    let Some(knock) = room.knock.clone().filter(|knock| knock.names != ignored()) else {
        return rsx! {};
    };
    let names = list(knock.names.iter().map(isolated));
    rsx! {
        div { class: "panel call", role: "status",
            p { class: "grow", {t!("knock", names: names, count: knock.names.len())} }
            if let Some(options) = knock.options {
                button {
                    class: "btn small",
                    onclick: move |_| request(ClientMessage::Configure { options: Some(options.clone()), order: None }),
                    {game.word("widen")}
                }
            }
            RoundButton { glyph: Glyph::Close, label: t!("not-now"), onclick: move |_| ignored.set(knock.names.clone()) }
        }
    }
}

/// What this player can do to get the game going.
#[component]
fn NextStep(room: Room) -> Element {
    let free = room.capacity.max.get().saturating_sub(room.seats.len());
    if room.is_host() && !room.quick {
        return rsx! { Start { room } };
    }
    if room.bench_you.is_some() {
        let text = prospect(&room);
        return rsx! { p { class: "prompt", role: "status", {text} } };
    }
    let Some(ready) = room.own_seat().map(|seat| seat.ready) else {
        let action = if free == 0 && can_wait(&room) {
            t!("play-next")
        } else {
            t!("take-a-seat")
        };
        return rsx! {
            p { class: "prompt", {t!("watching")} }
            button { class: "btn main", onclick: move |_| ask_to_play(&room), {action} }
        };
    };
    if room.quick && ready {
        return rsx! {
            p { class: "prompt breathe", if free > 0 { {t!("waiting-for-players", count: free)} } else { {t!("waiting-for-ready")} } }
            button { class: "btn main", disabled: free == 0, onclick: |_| request(ClientMessage::FillWithBots { level: None }),
                Icon { glyph: Glyph::Bot }
                {t!("fill-with-bots")}
            }
        };
    }
    rsx! {
        p { class: "prompt", if ready { {t!("waiting-for-host", name: room.host_name())} } else { {t!("say-ready")} } }
        button {
            class: if ready { "btn on" } else { "btn main" },
            aria_pressed: ready,
            onclick: move |_| request(ClientMessage::Ready { ready: !ready }),
            Icon { glyph: Glyph::Check }
            {t!("ready")}
        }
    }
}

#[component]
fn Start(room: Room) -> Element {
    let mut is_asking = use_signal(|| false);
    let unready: Vec<_> = room
        .others()
        .into_iter()
        .filter(|&seat| room.seat(seat).is_some_and(|seat| !seat.ready))
        .collect();
    let all_ready = unready.is_empty();
    let not_ready = t!("not-ready", names: list(unready.iter().map(|&seat| room.name(seat))), count: unready.len());
    let too_few = room.seats.len() < room.capacity.min.get();
    let start = |anyway| {
        request(ClientMessage::Start {
            anyway: Some(anyway),
        })
    };
    rsx! {
        p { class: "prompt",
            if too_few && room.is_on_device() { {t!("name-or-add")} } else if too_few { {t!("invite-or-add")} } else if all_ready { {t!("all-ready")} } else { "{not_ready}" }
        }
        button {
            class: "btn main",
            disabled: too_few,
            onclick: move |_| if all_ready { start(false) } else { is_asking.set(true) },
            {t!("start-game")}
        }
        if is_asking() {
            Confirm {
                title: t!("start-anyway-title"),
                text: if all_ready { t!("all-ready") } else { not_ready },
                action: t!("start-anyway"),
                onconfirm: move |_| start(true),
                oncancel: move |_| is_asking.set(false),
            }
        }
    }
}
