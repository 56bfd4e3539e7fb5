//! The daily dungeon: its ranking, and the way in.

use dioxus::prelude::*;
use parlour_client::Api;
use parlour_table::Day;
use parlour_table::protocol::{ClientMessage, DailyBoard, DailyEntry, DailyRoom, Phase, Standing};

use super::SCREENS;
use crate::profile::PROFILE;
use crate::refusals;
use crate::route::{Route, go_to};
use crate::screens::entry_problem;
use crate::session::doors;
use crate::session::remote::{self, REMOTE};
use crate::widgets::{Glyph, Icon, Problem, Segments, Sheet, face_url};

const HOUR_MS: u64 = 60 * 60 * 1000;

pub fn standing(daily: &DailyRoom) -> String {
    match daily.standing {
        Standing::Ranked => t!("ghost-daily-ranked"),
        Standing::Practice => t!("ghost-daily-practice"),
        Standing::Late => t!("ghost-daily-late"),
    }
}

/// `None` is today.
async fn fetch(day: Option<Day>) -> Result<DailyBoard, String> {
    let venue = remote::usual().ok_or_else(|| t!("ghost-daily-needs-server"))?;
    let token = PROFILE.peek().token_for(&venue);
    let answer = Api::new(venue.address.clone())
        .daily(SCREENS.id, day, token.as_deref())
        .await;
    answer.map_err(|cause| refusals::of_request(&cause, &venue.address))
}

#[component]
pub fn DailySheet(onclose: EventHandler<MouseEvent>) -> Element {
    let mut is_yesterday = use_signal(|| false);
    let today = use_resource(|| fetch(None));
    let mut has_asked = use_signal(|| false);
    let running = use_memo(|| {
        let state = REMOTE.read();
        let room = state.room.as_ref().filter(|_| !doors::is_entering())?;
        (room.game == SCREENS.id && room.you.is_some() && room.phase == Phase::Playing)
            .then_some(room.code)
    });
    use_effect(move || {
        if let Some(code) = running().filter(|_| has_asked()) {
            go_to(Route::room(code));
        }
    });
    let play = move |_| {
        has_asked.set(true);
        if running().is_none() {
            doors::ask_usual_server(ClientMessage::Daily {
                game: SCREENS.id.to_owned(),
                abandon: None,
            });
        }
    };
    let board = today.read().clone().and_then(Result::ok);
    rsx! {
        Sheet { title: t!("ghost-daily"), onclose,
            p { class: "soft", {t!("ghost-daily-text")} }
            if let Some(board) = &board {
                Segments { label: t!("ghost-daily-day"), choices: vec![(false, t!("ghost-today")), (true, t!("ghost-yesterday"))], chosen: is_yesterday(), onchange: move |chosen| is_yesterday.set(chosen) }
                if is_yesterday() {
                    Ranking { day: board.day.previous() }
                } else {
                    {entries(board)}
                    small { class: "centred", {t!("ghost-daily-ends", hours: board.ends_at.0.saturating_sub(parlour_client::now().0) / HOUR_MS)} }
                }
            }
            Problem { text: today.read().clone().and_then(Result::err).or_else(entry_problem) }
            div { class: "dock pinned",
                if remote::usual().is_none() {
                    button { class: "btn main", onclick: |_| go_to(Route::Settings {}), Icon { glyph: Glyph::Server } {t!("ghost-daily-choose-server")} }
                } else {
                    button { class: "btn main", aria_busy: doors::is_entering(), onclick: play,
                        match (running(), board.is_some_and(|board| board.tried)) {
                            (Some(_), _) => t!("ghost-daily-continue"),
                            (None, true) => t!("ghost-daily-practise"),
                            (None, false) => t!("ghost-daily-play"),
                        }
                    }
                }
            }
        }
    }
}

#[component]
pub fn Ranking(day: ReadSignal<Day>) -> Element {
    let board = use_resource(move || fetch(Some(day())));
    match &*board.read() {
        None => rsx! { p { class: "soft centred breathe", {t!("ghost-daily-loading")} } },
        Some(Ok(board)) => entries(board),
        Some(Err(problem)) => rsx! { Problem { text: problem.clone() } },
    }
}

/// Strangers are shown by their drawn faces, never their photos.
fn entries(board: &DailyBoard) -> Element {
    let is_own = |entry: &DailyEntry| {
        board
            .you
            .as_ref()
            .is_some_and(|you| you.player == entry.player)
    };
    let below = board.you.iter().filter(|_| !board.top.iter().any(is_own));
    rsx! {
        if board.top.is_empty() {
            p { class: "prompt", {t!("ghost-daily-nobody")} }
        } else {
            ol { class: "panel settings standings gd-ranking", aria_label: t!("ghost-daily-ranking"),
                for entry in board.top.iter().chain(below) {
                    li { class: "setting", aria_current: is_own(entry).then_some("true"),
                        b { "{entry.place}" }
                        span { class: "avatar", img { src: face_url(entry.face), alt: "" } }
                        span { class: "grow",
                            h3 { class: "clip", if is_own(entry) { {t!("you-subject")} } else { bdi { "{entry.name}" } } }
                            small { if entry.won { {t!("ghost-daily-won")} } else { {t!("ghost-daily-floor", floor: entry.figures.get("depth").copied().unwrap_or(1))} } }
                        }
                        output { "{entry.score}" }
                    }
                }
            }
        }
    }
}
