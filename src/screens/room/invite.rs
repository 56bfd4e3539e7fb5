use std::time::Duration;

use dioxus::prelude::*;
use parlour_client::{Invitation, ServerAddress, sleep};
use parlour_table::RoomCode;

use super::company::{CompanySheet, access};
use crate::games::Game;
use crate::platform::page;
use crate::session::remote::{REMOTE, VENUE};
use crate::session::{Room, hosting};
use crate::widgets::{CopyField, Glyph, Icon, QrCode, ShareLink, Sheet};

/// A host may turn on their hotspot with the lobby open.
const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Closed,
    Link,
    Company,
    BigScreen,
}

/// An address that other devices can reach, and the room's invitation there.
fn use_invitation(code: RoomCode) -> Option<(ServerAddress, String)> {
    let mut address = use_signal(|| REMOTE.peek().me.as_ref()?.address.parse().ok());
    use_future(move || async move {
        loop {
            let latest = hosting::address_for_friends().await;
            if latest != *address.peek() {
                address.set(latest);
            }
            sleep(LOOK_AGAIN_AFTER).await;
        }
    });
    let server = address();
    server
        .clone()
        .zip(Invitation::Room { server, code }.web_link())
}

/// The ticket with the room's code, and the ways to the room's settings and its big screen.
#[component]
pub fn Invite(room: Room, game: Game) -> Element {
    let mut open = use_signal(|| Page::Closed);
    let Some((address, link)) = use_invitation(room.code) else {
        return rsx! {};
    };
    let is_hosting = VENUE.read().as_ref().is_some_and(hosting::is_own);
    let shared = (t!("invitation", game: game.word("title")), link.clone());
    let share = move |_| {
        let (text, link) = shared.clone();
        async move {
            if !page::share(&text, &link).await {
                open.set(Page::Link);
            }
        }
    };
    let close = move |_| open.set(Page::Closed);
    let (glyph, who_may_come) = access(&room);
    rsx! {
        div { class: "ticket",
            Ticket { code: room.code, address: address.clone(), link: link.clone(), caption: t!("room-code"),
                button { class: "row", onclick: share, Icon { glyph: Glyph::Share } {t!("share")} }
            }
            div { class: "ticket-links",
                button { aria_haspopup: "dialog", onclick: move |_| open.set(Page::Company),
                    Icon { glyph }
                    {who_may_come}
                    if let Some(seconds) = room.clock {
                        span { class: "row", role: "img", aria_label: t!("clock", seconds: seconds), Icon { glyph: Glyph::Clock } "{seconds}" }
                    }
                }
                button { aria_haspopup: "dialog", onclick: move |_| open.set(Page::BigScreen), Icon { glyph: Glyph::Screen } {t!("screen-title")} }
            }
            if is_hosting && address.is_loopback() {
                p { class: "aside-note danger", role: "status", Icon { glyph: Glyph::Offline } {t!("hosting-no-network")} }
            } else if is_hosting {
                p { class: "aside-note", Icon { glyph: Glyph::Phone } {t!("hosting-keep-open")} }
            }
        }
        match open() {
            Page::Closed => rsx! {},
            Page::Link => rsx! {
                Sheet { title: t!("share"), onclose: close,
                    ShareLink { link, label: t!("invitation-link"), hint: t!("link-hint") }
                }
            },
            Page::Company => rsx! { CompanySheet { room, onclose: close } },
            Page::BigScreen => rsx! {
                Sheet { title: t!("screen-title"), onclose: close,
                    p { class: "soft", {t!("screen-text")} }
                    p { {t!("screen-how")} }
                    p { class: "screen-address", "{address.host()}/tv/{room.code}" }
                    CopyField { text: address.url_of(&format!("tv/{}", room.code)), label: t!("screen-link"), hint: t!("screen-link-hint"), action: t!("copy-link") }
                }
            },
        }
    }
}

#[component]
pub fn ScreenTicket(room: Room) -> Element {
    let invitation = use_invitation(room.code);
    if room.locked {
        return rsx! { p { class: "panel row", Icon { glyph: Glyph::Lock } {t!("room-is-locked")} } };
    }
    rsx! {
        if let Some((address, link)) = invitation {
            Ticket { code: room.code, address, link, caption: t!("screen-join") }
        }
    }
}

#[component]
fn Ticket(
    code: RoomCode,
    address: ServerAddress,
    link: String,
    caption: String,
    children: Element,
) -> Element {
    rsx! {
        section { class: "invite", aria_label: t!("invitation-label"),
            div {
                span { class: "caps", {caption} }
                strong { style: "--letters:{code.as_str().len()}", "{code}" }
                small { {address.host()} }
                {children}
            }
            div {
                QrCode { link }
                small { {t!("scan-to-join")} }
            }
        }
    }
}
