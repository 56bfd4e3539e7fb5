//! The server's public rooms, by game.

use std::time::Duration;

use dioxus::prelude::*;
use parlour_client::sleep;
use parlour_table::protocol::{ClientMessage, Phase, PublicRoom};

use super::page::{Page, answered, use_answer};
use super::portrait::Portrait;
use crate::games::{GAMES, Game};
use crate::route::{Route, go_to};
use crate::screens::entry_problem;
use crate::session::doors;
use crate::session::remote::REMOTE;
use crate::widgets::{Glyph, Icon, Problem, RoundButton};
use crate::words::{isolated, list};

const REFRESH_EVERY: Duration = Duration::from_secs(3);

#[component]
pub fn OpenRooms() -> Element {
    let mut answer =
        use_answer(|desk| async move { desk.ask(async |api, _| api.rooms().await).await });
    use_future(move || async move {
        loop {
            sleep(REFRESH_EVERY).await;
            // The last list stays on screen until the next has come.
            if answer.finished() {
                answer.restart();
            }
        }
    });
    rsx! {
        Page { title: t!("open-rooms"),
            Problem { text: entry_problem() }
            {answered(answer, |rooms| rsx! {
                if rooms.is_empty() {
                    p { class: "prompt", {t!("open-rooms-none")} }
                }
                for &game in GAMES {
                    {shelf(game, &rooms)}
                }
            })}
        }
    }
}

fn shelf(game: Game, all: &[PublicRoom]) -> Element {
    let rooms: Vec<_> = all.iter().filter(|room| room.game == game.id).collect();
    if game.is_solo() && rooms.is_empty() {
        return rsx! {};
    }
    let create = move |_| {
        doors::ask_usual_server(ClientMessage::Create {
            game: game.id.to_owned(),
            options: None,
            public: Some(true),
            abandon: None,
        });
    };
    rsx! {
        section { class: "panel settings room-shelf", "data-game": game.accent, aria_label: game.word("title"),
            div { class: "setting",
                img { class: "thumbnail", src: game.art("cover"), alt: "" }
                div { class: "grow",
                    h2 { {game.word("title")} }
                    small { {t!("open-rooms-count", count: rooms.len())} }
                }
                if !game.is_solo() {
                    RoundButton { glyph: Glyph::Plus, label: t!("open-rooms-create", game: game.word("title")), onclick: create }
                }
            }
            if !rooms.is_empty() {
                ul {
                    for room in rooms {
                        Listed { key: "{room.code}", room: room.clone() }
                    }
                }
            }
        }
    }
}

#[component]
fn Listed(room: PublicRoom) -> Element {
    let (code, seated, seats) = (room.code, room.seats.len(), room.capacity.max.get());
    let is_inside = REMOTE.read().room.as_ref().map(|own| own.code) == Some(code);
    let has_seat = room.phase == Phase::Lobby && seated < seats;
    let (glyph, status) = match room.phase {
        Phase::Lobby => (
            Glyph::People,
            t!("open-rooms-seats", seated: seated, seats: seats),
        ),
        Phase::Playing => (Glyph::Play, t!("open-rooms-started")),
        Phase::Finished => (Glyph::Check, t!("open-rooms-finished")),
    };
    let action = match (is_inside, has_seat) {
        (true, _) => t!("open-rooms-return"),
        (false, true) => t!("open-rooms-join"),
        (false, false) => t!("watch"),
    };
    let enter = move |_| {
        let (typed, abandon) = (code.to_string(), None);
        match (is_inside, has_seat) {
            (true, _) => go_to(Route::room(code)),
            (false, true) => doors::ask_usual_server(ClientMessage::Join {
                code: typed,
                abandon,
                wait: None,
            }),
            (false, false) => doors::ask_usual_server(ClientMessage::Watch {
                code: typed,
                abandon,
            }),
        }
    };
    rsx! {
        li { class: "setting",
            if let Some(first) = room.seats.iter().find(|seat| !seat.bot) {
                Portrait { name: first.name.clone(), face: first.face, avatar: first.avatar.clone() }
            }
            div { class: "grow",
                h3 { id: "room-{code}", class: "clip", dir: "auto", {list(room.seats.iter().map(|seat| isolated(&seat.name)))} }
                small { class: "row", Icon { glyph } {status} }
            }
            button { class: "btn small", aria_describedby: "room-{code}", onclick: enter, {action} }
        }
    }
}
