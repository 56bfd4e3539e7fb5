//! Telling a player that the room waits for them, wherever they are looking.

use dioxus::prelude::*;

use crate::cue::Cue;
use crate::games::Game;
use crate::platform::alerts::{self, Permission};
use crate::profile::{self, PROFILE};
use crate::session::remote::REMOTE;
use crate::shunned::is_muted;
use crate::widgets::{Glyph, Switch, toast};
use crate::words::isolated;

/// It follows the connection, and not the table on screen, which a background page draws slowly.
pub fn use_alerts() {
    let due = use_memo(|| {
        let state = REMOTE.read();
        let sitting = state.sitting.as_ref()?;
        let own = sitting.room.seats.get(sitting.room.you?.index())?;
        let update = &sitting.latest().update;
        (!update.legal.is_empty() && !own.lent).then(|| (sitting.id.clone(), update.turn))
    });
    use_effect(move || {
        let headline = due().map(|_| t!("alert-turn"));
        alerts::set_headline(headline.clone());
        if let Some(headline) = headline {
            spawn(async move {
                if call_back(headline).await {
                    Cue::Turn.play();
                }
            });
        }
    });

    let nudged = use_memo(|| REMOTE.read().nudged.clone());
    use_effect(move || {
        if let Some((_, player, name)) = nudged() {
            spawn(async move {
                if !is_muted(&player) {
                    let text = t!("nudged", name: isolated(&name));
                    toast(text.clone());
                    Cue::Knock.play();
                    call_back(text).await;
                }
            });
        }
    });
}

/// Returns whether the app was in the background.
async fn call_back(title: String) -> bool {
    if !alerts::is_in_background().await {
        return false;
    }
    alerts::mark_window();
    let room = REMOTE.peek().room.clone();
    if let Some(room) = room.filter(|_| PROFILE.peek().notifies)
        && let Some(game) = Game::find(&room.game)
    {
        let code = room.code.to_string();
        alerts::notify(
            title,
            t!("alert-room", game: game.word("title"), code: code),
        );
    }
    true
}

/// A row for a panel of settings. The system's permission is asked for only here.
#[component]
pub fn NotifySwitch() -> Element {
    let change = |on: bool| async move {
        let permission = if on {
            Some(alerts::ask_to_notify().await)
        } else {
            None
        };
        profile::edit(|profile| profile.notifies = permission == Some(Permission::Granted));
        match permission {
            Some(Permission::Denied) => toast(t!("notify-denied")),
            Some(Permission::Unavailable) => toast(t!("notify-unavailable")),
            Some(Permission::Granted) | None => {}
        }
    };
    rsx! {
        Switch { glyph: Glyph::Bell, label: t!("notify"), hint: t!("notify-hint"), on: PROFILE.read().notifies, onchange: change }
    }
}
