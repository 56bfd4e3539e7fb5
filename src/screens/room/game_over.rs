use dioxus::prelude::*;
use parlour_client::Command;
use parlour_games::{Outcome, Seat};
use parlour_table::protocol::{ClientMessage, Phase};

use super::bench::{ask_to_play, can_wait, prospect};
use super::switching::SwitchButton;
use super::tally::Tally;
use super::{ChatButton, PlayerButton, leave};
use crate::cue::Cue;
use crate::games::Game;
use crate::replay::{self, DealSeal, ReplayButton};
use crate::session::{Room, STATE, command, request};
use crate::widgets::{Avatar, Glyph, Icon, SeatName, Sheet};
use crate::words::list;

const CONFETTI: usize = 14;

/// The winners and standings, and the way on. `score` draws a seat's score in the game's own terms.
#[component]
pub fn GameOver(
    room: Room,
    outcome: Outcome,
    score: Callback<Seat, Element>,
    caption: Option<String>,
    onclose: Option<EventHandler<MouseEvent>>,
    children: Element,
) -> Element {
    use_hook(|| Cue::Win.play());
    let title = match outcome.winners[..] {
        [] => t!("game-over"),
        [winner] if room.you == Some(winner) && !room.is_passed_around() => t!("you-win"),
        _ => {
            t!("winners", names: list(outcome.winners.iter().map(|&seat| if room.is_passed_around() { room.name(seat) } else { room.subject(seat) })), count: outcome.winners.len())
        }
    };
    let mut standings: Vec<(u8, Seat)> = outcome
        .places
        .iter()
        .copied()
        .zip(room.in_order())
        .collect();
    standings.sort();
    rsx! {
        Sheet { title, caption: caption.unwrap_or_else(|| t!("game-over")), class: "game-over", onclose,
            div { class: "laurels", aria_hidden: true,
                for index in 0..CONFETTI {
                    i { style: "--i:{index}" }
                }
                for &seat in &outcome.winners {
                    Avatar { room: room.clone(), seat, class: "turn", Icon { glyph: Glyph::Crown } }
                }
            }
            {children}
            ol { class: "panel settings standings", aria_label: t!("standings"),
                for (place, seat) in standings {
                    li { class: "setting",
                        b { "{place}" }
                        PlayerButton { room: room.clone(), seat, class: "grow standing",
                            Avatar { room: room.clone(), seat }
                            SeatName { room: room.clone(), seat }
                        }
                        {score(seat)}
                    }
                }
            }
            if replay::is_open() {
                replay::WayOn {}
            } else {
                WayOn { played: room.clone() }
            }
        }
    }
}

/// `played` is the room as it was at the match's end. It may have moved on since.
#[component]
fn WayOn(played: Room) -> Element {
    let Some(room) = STATE.read().room.clone().map(Room) else {
        return rsx! {};
    };
    let has_reopened = room.phase == Phase::Lobby;
    let is_keen = |&seat: &Seat| {
        has_reopened
            && room
                .seat(seat)
                .is_some_and(|sitter| sitter.ready && !sitter.bot)
    };
    let keen: Vec<String> = room
        .others()
        .into_iter()
        .filter(is_keen)
        .map(|seat| room.name(seat))
        .collect();
    // With only bots there is nobody to wait for.
    let starts_at_once = room.is_host()
        && !room.quick
        && room.bench.is_empty()
        && room
            .others()
            .iter()
            .all(|&seat| room.seat(seat).is_some_and(|sitter| sitter.bot));
    let rematch = move |_| {
        request(ClientMessage::Rematch {});
        if starts_at_once {
            request(ClientMessage::Start { anyway: None });
        }
    };
    let next_game = Game::find(&room.game).filter(|_| room.game != played.game);
    if room.is_big_screen() {
        return rsx! { Tally { room } };
    }
    let watched = room.clone();
    rsx! {
        Tally { room: room.clone() }
        DealSeal {}
        div { class: "actions after-match",
            ReplayButton {}
            SwitchButton { room: room.clone(), class: "btn" }
        }
        if let Some(game) = next_game {
            p { class: "prompt", role: "status", {t!("switch-chosen", name: room.host_name(), game: game.word("title"))} }
        } else if let Some(text) = prospect(&room) {
            p { class: "prompt", role: "status", {text} }
        } else if !keen.is_empty() {
            p { class: "prompt", role: "status", {t!("wants-rematch", count: keen.len(), names: list(keen.clone()))} }
        }
        div { class: "actions pinned",
            button { class: "btn", onclick: |_| leave(), {t!("leave")} }
            if has_reopened && (room.you.is_none() || next_game.is_some()) {
                button { class: "btn main", onclick: |_| command(Command::CloseResult), {t!("to-the-lobby")} }
            } else if room.has_place() {
                button { class: "btn main", onclick: rematch,
                    Icon { glyph: Glyph::Retake }
                    if played.you.is_some() { {t!("rematch")} } else { {t!("next-game")} }
                }
            } else if can_wait(&room) {
                button { class: "btn main", onclick: move |_| ask_to_play(&watched), {t!("play-next")} }
            }
            if room.has_other_people() {
                ChatButton {}
            }
        }
    }
}
