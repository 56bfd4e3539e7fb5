//! What a replay's buttons open.

use dioxus::prelude::*;
use parlour_games::Seat;

use super::player::Player;
use super::seal::SeedAndHash;
use super::source::Source;
use crate::coach::Review;
use crate::session::{Room, hosting};
use crate::widgets::{Avatar, CopyField, Glyph, Icon, Sheet};

#[component]
pub fn EyesSheet(player: Player, room: Room, onclose: EventHandler<()>) -> Element {
    let choose = move |eyes| {
        player.look_through(eyes);
        onclose(());
    };
    rsx! {
        Sheet { title: t!("replay-eyes"), onclose: move |_| onclose(()),
            div { class: "panel settings", role: "radiogroup", aria_label: t!("replay-eyes"),
                button { class: "setting", role: "radio", aria_checked: room.you.is_none(), onclick: move |_| choose(None),
                    Icon { glyph: Glyph::Cards }
                    span { class: "grow", {t!("replay-all-hands")} small { {t!("replay-all-hands-hint")} } }
                    span { class: "tick", Icon { glyph: Glyph::Check } }
                }
                for seat in room.in_order() {
                    button { class: "setting", role: "radio", aria_checked: room.you == Some(seat), onclick: move |_| choose(Some(seat)),
                        Sitter { room: room.clone(), seat }
                        span { class: "tick", Icon { glyph: Glyph::Check } }
                    }
                }
            }
        }
    }
}

/// By name: "You" is whoever's eyes the replay has.
#[component]
fn Sitter(room: Room, seat: Seat) -> Element {
    rsx! {
        Avatar { room: room.clone(), seat }
        bdi { class: "grow clip", {room.name(seat)} }
    }
}

#[component]
pub fn AboutSheet(player: Player, onclose: EventHandler<MouseEvent>) -> Element {
    let link = use_resource(move || async move {
        let Source::Server(server, id) = player.source() else {
            return None;
        };
        let server = hosting::address_for_friends().await.unwrap_or(server);
        Some(server.url_of(&format!("replay/{id}")))
    });
    let seed = player.log().0.setup.seed;
    rsx! {
        Sheet { title: t!("replay-about"), caption: player.game().word("title"), onclose,
            match link() {
                Some(Some(text)) => rsx! { CopyField { text, label: t!("replay-link"), hint: t!("replay-link-hint"), action: t!("copy-link") } },
                Some(None) => rsx! { p { class: "soft", {t!("replay-on-device")} } },
                None => rsx! {},
            }
            div { class: "panel", SeedAndHash { hash: seed.hash(), seed: String::from(seed) } }
        }
    }
}

/// The review of the seat looked through; with all hands shown, it asks whose.
#[component]
pub fn ReviewSheet(player: Player, room: Room) -> Element {
    rsx! {
        Sheet { title: t!("coach-review"), caption: player.pupil().map(|seat| room.name(seat)), onclose: move |_| player.is_reviewing.set(false),
            if let Some(seat) = player.pupil() {
                Review {
                    log: player.log(),
                    seat,
                    onjump: move |position| {
                        player.is_reviewing.set(false);
                        player.look_through(Some(seat));
                        player.seek(position);
                    },
                }
            } else {
                p { class: "soft", {t!("replay-review-whom")} }
                div { class: "panel settings",
                    for seat in room.in_order() {
                        button { class: "setting", onclick: move |_| player.look_through(Some(seat)),
                            Sitter { room: room.clone(), seat }
                            Icon { glyph: Glyph::Next }
                        }
                    }
                }
            }
        }
    }
}
