//! Carrying a player to another browser or phone: making the link, and arriving by it.

use dioxus::prelude::*;
use parlour_client::{Api, Invitation, ServerAddress};

use super::home::Logo;
use super::install::OpenInApp;
use crate::profile::PROFILE;
use crate::refusals;
use crate::route::{go_home, invited_server};
use crate::session::remote::{self, REMOTE};
use crate::session::{account, doors, hosting};
use crate::widgets::{Glyph, Icon, Problem, ShareLink, Sheet};
use crate::words::isolated;

#[component]
pub fn MoveButton() -> Element {
    let mut is_open = use_signal(|| false);
    rsx! {
        button { class: "setting", onclick: move |_| is_open.set(true),
            Icon { glyph: Glyph::Phone }
            span { class: "grow", {t!("move")} }
            Icon { glyph: Glyph::Next }
        }
        if is_open() {
            MoveSheet { onclose: move |_| is_open.set(false) }
        }
    }
}

#[component]
fn MoveSheet(onclose: EventHandler<MouseEvent>) -> Element {
    let link = use_resource(make_link);
    rsx! {
        Sheet { title: t!("move"), onclose,
            match link() {
                None => rsx! { p { class: "prompt breathe", {t!("move-making")} } },
                Some(Ok(link)) => rsx! {
                    ShareLink { link: link.clone(), label: t!("move-link"), hint: t!("move-hint") }
                    OpenInApp { link: Invitation::parse(&link).ok().and_then(|moving| moving.app_link()) }
                },
                Some(Err(text)) => rsx! { Problem { text } }
            }
        }
    }
}

async fn make_link() -> Result<String, String> {
    let state = REMOTE.peek().clone();
    let (me, address) = state
        .me
        .zip(state.address)
        .ok_or_else(|| t!("move-offline"))?;
    let offered = Api::new(address.clone()).offer_move(&me.token).await;
    let secret = offered
        .map_err(|cause| refusals::of_request(&cause, &address))?
        .secret;
    let server = hosting::address_for_friends().await.unwrap_or(address);
    Invitation::Move { server, secret }
        .web_link()
        .ok_or_else(|| t!("move-offline"))
}

/// Nothing is spent until the tap: a chat app may open the link first, in a browser of its own.
#[component]
pub fn Arrival(secret: String) -> Element {
    let server = invited_server(&use_route()).or_else(|| Some(remote::usual()?.address));
    let mut problem = use_signal(|| None);
    let mut is_busy = use_signal(|| false);
    let secret: String = secret
        .chars()
        .take_while(char::is_ascii_alphanumeric)
        .collect();
    let whole = server
        .filter(|_| !secret.is_empty())
        .map(|server| (server, secret));
    let app_link = whole
        .clone()
        .and_then(|(server, secret)| Invitation::Move { server, secret }.app_link());
    let arrive = move |_| {
        let whole = whole.clone();
        async move {
            if is_busy.replace(true) {
                return;
            }
            match claim(whole).await {
                Ok(()) => go_home(),
                Err(text) => problem.set(Some(text)),
            }
            is_busy.set(false);
        }
    };
    rsx! {
        main { class: "screen column door",
            Logo {}
            p { class: "prompt", {t!("arrive-title")} }
            if let Some(name) = PROFILE.read().name.as_ref() {
                p { class: "soft", {t!("arrive-replaces", name: isolated(name))} }
            }
            Problem { text: problem }
            button { class: "btn main", aria_busy: is_busy(), onclick: arrive, {t!("arrive-action")} }
            OpenInApp { link: app_link }
            button { class: "link", onclick: |_| go_home(), {t!("not-now")} }
        }
    }
}

async fn claim(link: Option<(ServerAddress, String)>) -> Result<(), String> {
    let (server, secret) = link.ok_or_else(|| t!("arrive-cut-off"))?;
    let invitation = Invitation::Move {
        server: server.clone(),
        secret: secret.clone(),
    };
    let venue = doors::venue_at(server, &invitation).await?;
    let moved = Api::new(venue.address.clone()).claim_move(&secret).await;
    let moved = moved.map_err(|cause| refusals::of_request(&cause, &venue.address))?;
    account::become_player(venue, moved);
    Ok(())
}
