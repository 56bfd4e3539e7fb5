//! The buttons under a replay's table.

use dioxus::prelude::*;

use super::player::Player;
use super::sheets::{AboutSheet, EyesSheet, ReviewSheet};
use crate::coach;
use crate::route::go_back;
use crate::session::Room;
use crate::widgets::{Avatar, Glyph, Icon, RoundButton};

#[component]
pub fn Controls(player: Player, room: Room) -> Element {
    let mut shows_eyes = use_signal(|| false);
    let mut shows_about = use_signal(|| false);
    let (position, end, game) = (player.position(), player.end(), player.game());
    let is_playing = (player.is_playing)();
    let marks = (player.pupil()).map_or_else(Vec::new, |seat| coach::marks(&player.log(), seat));
    let share = |position: usize| position as f32 / end.max(1) as f32;
    let place = t!("replay-position", position: position, end: end);
    rsx! {
        div { class: "reel-controls", role: "group", aria_label: t!("replay-title"),
            div { class: "row track",
                RoundButton { glyph: Glyph::Close, label: t!("replay-close"), onclick: |_| go_back() }
                div { class: "grow slider", style: "--at:{share(position)}",
                    input {
                        r#type: "range",
                        max: end,
                        value: position,
                        aria_label: t!("replay-slider"),
                        aria_valuetext: "{place}",
                        oninput: move |event| event.parsed().into_iter().for_each(|position| player.seek(position)),
                    }
                    for mark in marks {
                        i { style: "--at:{share(mark)}", aria_hidden: true }
                    }
                    small { aria_hidden: true, "{place}" }
                }
                RoundButton { glyph: Glyph::Share, label: t!("replay-about"), onclick: move |_| shows_about.set(true) }
            }
            div { class: "row transport",
                if game.secrets.is_some() {
                    button { class: "round eyes", title: t!("replay-eyes"), aria_label: t!("replay-eyes"), onclick: move |_| shows_eyes.set(true),
                        if let Some(seat) = room.you {
                            Avatar { room: room.clone(), seat }
                        }
                        Icon { glyph: Glyph::Eye }
                    }
                }
                RoundButton { class: "previous", glyph: Glyph::Back, label: t!("replay-previous"), onclick: move |_| player.seek(position.saturating_sub(1)) }
                RoundButton {
                    class: "play",
                    glyph: if is_playing { Glyph::Pause } else { Glyph::Play },
                    label: if is_playing { t!("replay-pause") } else { t!("replay-play") },
                    onclick: move |_| if is_playing { player.is_playing.set(false) } else { player.play() },
                }
                RoundButton { class: "next", glyph: Glyph::Next, label: t!("replay-next"), onclick: move |_| player.step() }
                if coach::can_review(game.id) {
                    RoundButton { class: "review", glyph: Glyph::Bulb, label: t!("coach-review"), onclick: move |_| player.is_reviewing.set(true) }
                }
            }
        }
        if shows_eyes() {
            EyesSheet { player, room: room.clone(), onclose: move |()| shows_eyes.set(false) }
        }
        if shows_about() {
            AboutSheet { player, onclose: move |_| shows_about.set(false) }
        }
        if (player.is_reviewing)() {
            ReviewSheet { player, room }
        }
    }
}

/// Stands for a result's own buttons at the end of a replay.
#[component]
pub fn WayOn() -> Element {
    let Some(mut player) = Player::open() else {
        return rsx! {};
    };
    rsx! {
        if coach::can_review(player.game().id) {
            button { class: "setting panel", onclick: move |_| player.is_reviewing.set(true),
                Icon { glyph: Glyph::Bulb }
                span { class: "grow", {t!("coach-review")} }
                Icon { glyph: Glyph::Next }
            }
        }
        div { class: "actions pinned",
            button { class: "btn", onclick: |_| go_back(), {t!("close")} }
            button { class: "btn main", onclick: move |_| player.seek(0), Icon { glyph: Glyph::Retake } {t!("replay-again")} }
        }
    }
}
