//! A few things to say with one tap, which each player reads in their own language.

use std::time::Duration;

use dioxus::prelude::*;
use parlour_client::sleep;
use parlour_table::protocol::{ClientMessage, Reacted, Reaction};

use crate::session::{Room, STATE, name_of, request};
use crate::shunned::is_muted;
use crate::widgets::{Glyph, Icon, raise_overlays};
use crate::words::isolated;

const SHOWN_FOR: Duration = Duration::from_secs(4);
const MOST_SHOWN: usize = 4;
const ALL: [Reaction; 6] = [
    Reaction::Applause,
    Reaction::Laughter,
    Reaction::Surprise,
    Reaction::Dismay,
    Reaction::Thinking,
    Reaction::Thanks,
];

fn look(reaction: Reaction) -> (Glyph, String) {
    match reaction {
        Reaction::Applause => (Glyph::Star, t!("reaction-applause")),
        Reaction::Laughter => (Glyph::Smile, t!("reaction-laughter")),
        Reaction::Surprise => (Glyph::Bolt, t!("reaction-surprise")),
        Reaction::Dismay => (Glyph::Skull, t!("reaction-dismay")),
        Reaction::Thinking => (Glyph::Bulb, t!("reaction-thinking")),
        Reaction::Thanks => (Glyph::Heart, t!("reaction-thanks")),
    }
}

#[component]
pub fn ReactionButtons(onreact: EventHandler) -> Element {
    if !STATE.read().room.as_ref().is_some_and(|room| room.gestures) {
        return rsx! {};
    }
    rsx! {
        div { class: "reaction-buttons", role: "group", aria_label: t!("reactions"),
            for (reaction, (glyph, words)) in ALL.map(|reaction| (reaction, look(reaction))) {
                button {
                    aria_label: "{words}",
                    title: "{words}",
                    onclick: move |_| {
                        request(ClientMessage::React { reaction });
                        onreact(());
                    },
                    Icon { glyph }
                    span { "{words}" }
                }
            }
        }
    }
}

/// The room's reactions as they come, over the table and any sheet.
#[component]
pub fn Reactions(room: Room) -> Element {
    let mut faded = use_signal(|| {
        STATE
            .peek()
            .reactions
            .last()
            .map_or(0, |(number, _)| *number)
    });
    let state = STATE.read();
    let heard = state.reactions.iter();
    let fresh: Vec<_> = heard
        .filter(|(number, reacted)| *number > faded() && !is_muted(&reacted.player))
        .collect();
    let shown = &fresh[fresh.len().saturating_sub(MOST_SHOWN)..];
    rsx! {
        if !shown.is_empty() {
            div { class: "reactions", role: "status", popover: "manual", onmounted: raise_overlays,
                for &(number, ref reacted) in shown.iter().copied() {
                    Balloon { key: "{number}", room: room.clone(), reacted: reacted.clone(), onfaded: move |()| faded.with_mut(|last| *last = number.max(*last)) }
                }
            }
        }
    }
}

#[component]
fn Balloon(room: Room, reacted: Reacted, onfaded: EventHandler) -> Element {
    use_future(move || async move {
        sleep(SHOWN_FOR).await;
        onfaded(());
    });
    let (glyph, words) = look(reacted.reaction);
    let sitter = room.find(&reacted.player);
    rsx! {
        p {
            Icon { glyph }
            bdi { class: "clip", {sitter.map_or_else(|| isolated(&reacted.name), name_of)} }
            " "
            b { {words} }
        }
    }
}
