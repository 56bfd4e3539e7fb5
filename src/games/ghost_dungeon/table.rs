//! A descent in a room: the daily dungeon, or one that a friend is watching.

use dioxus::prelude::*;
use parlour_client::Received;
use parlour_games::ghost_dungeon::{Event, Move};

use super::daily::{Ranking, standing};
use super::descent::{Descent, Frame};
use super::stage::{Scene, use_stage};
use crate::guide::Farewell;
use crate::replay::{self, ReplayButton};
use crate::screens::room::{ChatButton, Door, JoinTicket, MenuButton, PlayerButton, leave};
use crate::session::{self, Room, STATE};
use crate::widgets::{Avatar, SeatName};

/// A watcher whose screen is this many moves behind catches up at once.
const MOST_BEHIND: usize = 3;

#[component]
pub fn Table() -> Element {
    let is_readable = use_hook(|| latest().is_some());
    match is_readable {
        true => rsx! { Followed {} },
        false => rsx! { Door { problem: t!("unknown-game") } },
    }
}

#[component]
fn Followed() -> Element {
    let newest = use_memo(|| {
        STATE
            .read()
            .sitting
            .as_ref()
            .map_or(0, |sitting| sitting.latest().number)
    });
    let stage = use_stage(|| latest().expect("the table has read it"), send, true);
    let mut followed = use_hook(|| CopyValue::new((*newest.peek(), 0)));
    use_effect(move || {
        newest();
        let Some(sitting) = STATE.peek().sitting.clone() else {
            return;
        };
        while let (number, behind) = followed.cloned()
            && let Some(received) = sitting.after(number)
        {
            let behind = if stage.beat.peek().is_some() {
                behind + 1
            } else {
                0
            };
            if behind >= MOST_BEHIND {
                stage.skip();
            }
            followed.set((received.number, behind % MOST_BEHIND));
            // A watcher who is caught up, as at each jump of a replay, may be anywhere.
            match scene(received) {
                Some(scene) if received.update.recent.is_some() && scene.moves.is_empty() => {
                    stage.cut(scene)
                }
                Some(scene) => stage.show(scene),
                None => {}
            }
        }
    });

    let room = use_memo(|| {
        STATE
            .read()
            .sitting
            .as_ref()
            .map(|sitting| Room(sitting.room.clone()))
    });
    let Some(room) = room() else {
        return rsx! {};
    };
    let seat = parlour_games::Seat(0);
    let has_code = !(room.is_on_device() || room.is_big_screen() || replay::is_open());
    let frame = Frame {
        menu: rsx! { MenuButton { room: room.clone() } ChatButton { is_everywhere: true } },
        avatar: rsx! { PlayerButton { room: room.clone(), seat, class: "gd-player", Avatar { room: room.clone(), seat } span { class: "spoken", SeatName { room: room.clone(), seat } } } },
        name: rsx! { SeatName { room: room.clone(), seat } },
        way_on: rsx! {
            if replay::is_open() {
                replay::WayOn {}
            } else if !room.is_big_screen() {
                // A daily dungeon has no replay until its day is over.
                if room.daily.is_none() {
                    ReplayButton {}
                }
                button { class: "btn main", onclick: |_| leave(), {t!("leave")} }
            }
        },
        is_watched: room.you.is_none() || replay::is_open(),
        result: Some(rsx! {
            if let Some(daily) = &room.daily {
                h3 { class: "caps", {standing(daily)} }
                Ranking { day: daily.day }
            }
            Farewell {}
        }),
        badge: has_code.then(|| match &room.daily {
            Some(daily) => t!("ghost-room-and-standing", code: room.code.to_string(), standing: standing(daily)),
            None => room.code.to_string(),
        }),
        ticket: rsx! {
            if room.is_big_screen() {
                div { class: "gd-ticket", JoinTicket { room: room.clone() } }
            }
        },
    };
    rsx! { Descent { frame } }
}

fn latest() -> Option<Scene> {
    scene(STATE.peek().sitting.as_ref()?.latest())
}

fn scene(Received { update, .. }: &Received) -> Option<Scene> {
    let events = update
        .events
        .iter()
        .map(|raw| serde_json::from_str(raw.get()));
    let moves = update.legal.iter().chain(&update.extra);
    Some(Scene {
        events: events
            .map(|event| event.unwrap_or(Event::Unknown))
            .collect(),
        view: serde_json::from_str(update.view.get()).ok()?,
        moves: moves
            .filter_map(|raw| serde_json::from_str(raw.get()).ok())
            .collect(),
    })
}

fn send(chosen: Move) {
    if let Some(sitting) = &STATE.peek().sitting {
        session::play(sitting.latest().update.turn, &chosen);
    }
}
