//! The games that can be taken up again: the room in use, seats elsewhere, and saves on this device.

use dioxus::prelude::*;
use parlour_client::Venue;
use parlour_table::protocol::Phase;

use crate::games::Game;
use crate::profile::{self, KeptSeat, PROFILE};
use crate::route::{Route, go_to};
use crate::session::device::{self, SaveId};
use crate::session::remote::{self, REMOTE};
use crate::session::{Room, doors, hosting};
use crate::widgets::{Avatar, Confirm, Glyph, Icon, RoundButton, Sheet, toast};
use crate::words::isolated;

/// More than this would push the games off a phone's screen.
const ON_HOME: usize = 2;

#[derive(Clone, PartialEq)]
enum Paused {
    Here(Room),
    Elsewhere(KeptSeat),
    Saved(SaveId, Result<Room, String>),
}

#[component]
pub fn ResumeList() -> Element {
    let mut saved = use_signal(device::saved);
    let mut shows_all = use_signal(|| false);
    let mut doomed = use_signal(|| None::<Paused>);

    let here = REMOTE.read().room.clone().map(Room);
    let seats = PROFILE.read().seats.clone();
    let elsewhere = seats
        .into_iter()
        .filter(|seat| here.is_none() || !remote::is_at(&seat.venue));
    let all: Vec<Paused> = (here.clone().map(Paused::Here).into_iter())
        .chain(elsewhere.map(Paused::Elsewhere))
        .chain(
            saved()
                .into_iter()
                .map(|(id, room)| Paused::Saved(id, room)),
        )
        .collect();
    let shown = if all.len() > ON_HOME {
        ON_HOME - 1
    } else {
        ON_HOME
    };
    let rows = |most: usize| {
        rsx! {
            for paused in all.iter().take(most).cloned() {
                Row { paused, ondiscard: move |paused| doomed.set(Some(paused)) }
            }
        }
    };
    let discard = move |_| {
        match doomed.take() {
            Some(Paused::Saved(id, _)) => device::discard(id).unwrap_or_else(toast),
            Some(Paused::Elsewhere(seat)) => forget(&seat),
            _ => {}
        }
        saved.set(device::saved());
    };
    rsx! {
        {rows(shown)}
        if all.len() > shown {
            button { class: "link", onclick: move |_| shows_all.set(true), {t!("resume-more", count: all.len() - shown)} }
        }
        if shows_all() && !all.is_empty() {
            Sheet { title: t!("resume-all"), onclose: move |_| shows_all.set(false), {rows(usize::MAX)} }
        }
        if let Some(paused) = doomed() {
            Confirm {
                title: t!("discard-title"),
                text: if matches!(paused, Paused::Saved(..)) { t!("discard-save") } else { t!("discard-seat") },
                action: t!("discard"),
                onconfirm: discard,
                oncancel: move |_| doomed.set(None),
            }
        }
    }
}

#[component]
fn Row(paused: Paused, ondiscard: EventHandler<Paused>) -> Element {
    let (game, status, place, room) = match &paused {
        Paused::Here(room) => (
            &*room.game,
            status_here(room),
            room.code.to_string(),
            Some(room),
        ),
        Paused::Elsewhere(seat) => (
            &*seat.game,
            name_of(&seat.venue),
            seat.code.to_string(),
            None,
        ),
        Paused::Saved(_, Ok(room)) => (&*room.game, status(room), t!("on-this-device"), Some(room)),
        Paused::Saved(_, Err(_)) => ("", t!("resume-unreadable"), t!("on-this-device"), None),
    };
    let game = Game::find(game);
    let others = room.map(|room| (room.clone(), room.others()));
    let (to_open, to_discard) = (paused.clone(), paused.clone());
    let open = move |_| match &to_open {
        Paused::Here(room) => go_to(Route::room(room.code)),
        Paused::Elsewhere(seat) => {
            doors::give_up();
            go_to(Route::room(seat.code));
        }
        Paused::Saved(id, _) => go_to(Route::DeviceScreen { id: *id }),
    };
    rsx! {
        div { class: "panel row resume", "data-game": game.map(|game| game.accent),
            button { class: "row grow", onclick: open,
                if let Some(game) = game {
                    img { src: game.art("cover"), alt: "" }
                } else {
                    Icon { glyph: Glyph::Warning }
                }
                span { class: "grow",
                    h2 { {game.map_or_else(|| t!("resume-unknown"), |game| t!("resume", game: game.word("title")))} }
                    small { em { {status} } " · {place}" }
                }
                if let Some((room, seats)) = others {
                    span { class: "huddle",
                        for seat in seats.into_iter().take(3) {
                            Avatar { room: room.clone(), seat }
                        }
                    }
                }
            }
            if !matches!(paused, Paused::Here(_)) {
                RoundButton { glyph: Glyph::Close, label: t!("discard-game"), onclick: move |_| ondiscard(to_discard.clone()) }
            }
        }
    }
}

fn status_here(room: &Room) -> String {
    let state = REMOTE.read();
    let is_awaited = state
        .sitting
        .as_ref()
        .is_some_and(|sitting| !sitting.latest().update.legal.is_empty());
    if is_awaited {
        t!("resume-your-move")
    } else {
        status(room)
    }
}

fn status(room: &Room) -> String {
    match room.phase {
        Phase::Lobby => t!("resume-lobby"),
        Phase::Playing => t!("resume-playing"),
        Phase::Finished => t!("game-over"),
    }
}

fn name_of(venue: &Venue) -> String {
    match &venue.nearby {
        Some(_) if hosting::is_own(venue) => t!("resume-hosted"),
        Some(host) => t!("resume-nearby", name: isolated(&host.owner)),
        None => venue.address.host().to_owned(),
    }
}

/// The token stays, so the room's code still leads back to the seat.
fn forget(seat: &KeptSeat) {
    profile::edit(|profile| profile.seats.retain(|kept| kept != seat));
    if remote::is_at(&seat.venue) {
        remote::return_to_usual();
    }
}
