//! The table that a whole room looks at. It is a watcher, so it is sent nothing secret.

use std::time::Duration;

use dioxus::prelude::*;
use parlour_client::{Command, Connection, sleep};
use parlour_table::RoomCode;
use parlour_table::protocol::{ErrorCode, Phase};

use super::Inside;
use super::bench::Bench;
use super::invite::ScreenTicket;
use super::ring::Ring;
use super::tally::Tally;
use crate::games::Game;
use crate::refusals;
use crate::route::{Route, go_home, go_to};
use crate::screens::home::Logo;
use crate::screens::turned_away::entry_problem;
use crate::session::remote::{self, REMOTE};
use crate::session::{Room, STATE, big_screen, doors};
use crate::widgets::{Bar, Glyph, Icon, Problem, RoundButton, raise_overlays};

/// How long a result stays once the room has gone back to its lobby.
const RESULT_STAYS: Duration = Duration::from_secs(6);
const TRY_AGAIN_AFTER: Duration = Duration::from_secs(5);
/// Refusals that may lift with nobody at the screen. A wrong code is not one: guesses are counted.
const PASSING: [ErrorCode; 4] = [
    ErrorCode::RoomLocked,
    ErrorCode::RoomFull,
    ErrorCode::RateLimited,
    ErrorCode::StorageFailed,
];

#[component]
pub fn BigScreen(code: ReadSignal<String>) -> Element {
    let wanted = use_memo(move || RoomCode::parse(&code.read()));
    use_watching(wanted);

    let is_moving_on = use_memo(|| {
        let state = STATE.read();
        let phase = state.room.as_ref().map(|room| room.phase);
        state.sitting.is_some() && phase == Some(Phase::Lobby)
    });
    let _closing = use_resource(move || async move {
        if is_moving_on() {
            sleep(RESULT_STAYS).await;
            remote::command(Command::CloseResult);
        }
    });

    let state = STATE.read();
    // Until the player's own connection has gone, the room may still be the one with their hand.
    let room = state
        .room
        .clone()
        .filter(|room| Ok(room.code) == wanted() && !room.has_place());
    let problem = wanted().err().map(refusals::of_code).or_else(entry_problem);
    rsx! {
        match (room, problem) {
            (Some(room), _) => rsx! { Inside { room: Room(room) } },
            (None, Some(problem)) => rsx! { CodeForm { problem } },
            (None, None) => rsx! { super::Door {} },
        }
        if state.connection == Connection::Reconnecting && !state.entering {
            p { class: "notice offline", role: "status", popover: "manual", onmounted: raise_overlays,
                Icon { glyph: Glyph::Offline, class: "breathe" }
                {t!("reconnecting")}
            }
        }
    }
}

/// Keeps asking to watch, through whatever befalls a screen that nobody touches.
fn use_watching(wanted: Memo<Result<RoomCode, parlour_table::CodeError>>) {
    let watch = move || {
        if let Ok(code) = *wanted.peek() {
            doors::watch(None, code);
        }
    };
    let rooms_lost = use_memo(|| REMOTE.read().rooms_lost);
    use_effect(move || {
        let _ = (wanted(), rooms_lost());
        big_screen::set_shown(true);
        watch();
    });
    let is_replaced = use_memo(|| REMOTE.read().connection == Connection::Replaced);
    use_effect(move || {
        if is_replaced() {
            big_screen::become_another_guest();
            watch();
        }
    });
    use_future(move || async move {
        loop {
            sleep(TRY_AGAIN_AFTER).await;
            let cause = REMOTE
                .peek()
                .turned_away
                .as_ref()
                .map(|away| away.refusal.code);
            if cause.is_some_and(|cause| PASSING.contains(&cause)) {
                watch();
            }
        }
    });
    use_drop(doors::give_up);
}

#[component]
pub fn BigScreenDoor() -> Element {
    rsx! { CodeForm {} }
}

#[component]
fn CodeForm(problem: Option<String>) -> Element {
    let mut typed = use_signal(String::new);
    let mut mistake = use_signal(|| None);
    let show = move |event: FormEvent| {
        event.prevent_default();
        // A big screen's own link holds its code as an invitation does.
        let parsed = RoomCode::parse(&typed.read().to_lowercase().replace("/tv/", "/j/"));
        match parsed.map(|code| {
            (
                code,
                Route::BigScreen {
                    code: code.to_string(),
                },
            )
        }) {
            Ok((code, route)) if route == router().current() => doors::watch(None, code),
            Ok((_, route)) => go_to(route),
            Err(error) => mistake.set(Some(error)),
        }
    };
    rsx! {
        main { class: "screen column door",
            Logo {}
            form { class: "panel entry", onsubmit: show,
                h2 { {t!("screen-title")} }
                p { class: "soft", {t!("screen-text")} }
                label { class: "caps", r#for: "screen-code", {t!("room-code")} }
                input {
                    id: "screen-code",
                    class: "field",
                    autocomplete: "off",
                    autofocus: true,
                    "autocapitalize": "characters",
                    "enterkeyhint": "go",
                    spellcheck: false,
                    oninput: move |event| {
                        typed.set(event.value());
                        mistake.set(None);
                    },
                }
                Problem { text: mistake().map(refusals::of_code).or(problem) }
                button { class: "btn main", r#type: "submit", Icon { glyph: Glyph::Screen } {t!("screen-show")} }
            }
            button { class: "link", onclick: |_| go_home(), {t!("go-home")} }
        }
    }
}

#[component]
pub fn LeaveScreenButton() -> Element {
    rsx! { RoundButton { glyph: Glyph::Close, class: "leave-screen", label: t!("screen-close"), onclick: |_| go_home() } }
}

/// The top of a big screen's side column: how to join, the score, and who plays next.
#[component]
pub fn JoinTicket(room: Room) -> Element {
    // A table's own room stands still once its match is over.
    let room = STATE.read().room.clone().map_or(room, Room);
    rsx! {
        div { class: "join-ticket",
            ScreenTicket { room: room.clone() }
            Tally { room: room.clone() }
            Bench { room }
        }
    }
}

#[component]
pub fn ScreenLobby(room: Room, game: Game) -> Element {
    let subtitle = t!("lobby-seats", taken: room.seats.len(), seats: room.capacity.max.0);
    rsx! {
        main { class: "screen screen-lobby",
            Bar { title: game.word("title"), subtitle, lead: rsx! { LeaveScreenButton {} } }
            Ring { room: room.clone(), game }
            JoinTicket { room: room.clone() }
            p { class: "prompt", role: "status",
                if room.quick { {t!("waiting-for-ready")} } else { {t!("waiting-for-host", name: room.host_name())} }
            }
        }
    }
}
