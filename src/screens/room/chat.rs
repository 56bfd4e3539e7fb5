//! Chat: a sheet on a phone, and a panel beside the table on a wide screen.

use std::time::Duration;

use dioxus::prelude::*;
use parlour_client::{Command, sleep};
use parlour_table::ChatText;
use parlour_table::protocol::ChatLine;

use crate::cue::Cue;
use crate::platform::page;
use crate::refusals;
use crate::session::{Room, STATE, command};
use crate::widgets::{Avatar, Glyph, Icon, Problem, RoundButton, Segments, Sheet};
use crate::words::isolated;

const BUBBLE_FOR: Duration = Duration::from_secs(4);

/// How many of the lines heard the player has had in view.
static READ: GlobalSignal<usize> = Signal::global(|| 0);

/// What is typed and not yet sent. It outlives the sheet, which closes when a game starts.
static DRAFT: GlobalSignal<String> = Signal::global(String::new);

/// The team by default: a plan sent to everyone by mistake cannot be taken back.
static TO_TEAM: GlobalSignal<bool> = Signal::global(|| true);

/// `is_everywhere` for a table that has no [`ChatPanel`] on a wide screen.
#[component]
pub fn ChatButton(#[props(default)] is_everywhere: bool) -> Element {
    let mut is_open = use_signal(|| false);
    let mut bubble = use_signal(|| None::<ChatLine>);
    let heard = use_memo(|| STATE.read().chat_heard);
    let heard_before = use_hook(|| *heard.peek());
    use_effect(move || {
        if is_open() {
            *READ.write() = heard();
        }
    });
    let _announcing = use_resource(move || async move {
        if heard() > heard_before {
            Cue::Chat.play();
            bubble.set(STATE.peek().chat.last().cloned());
            sleep(BUBBLE_FOR).await;
            bubble.set(None);
        }
    });

    if STATE.read().device.is_some() {
        return rsx! {};
    }
    let unread = heard().saturating_sub(READ()).min(STATE.read().chat.len());
    let class = if is_everywhere { "" } else { "narrow-only" };
    rsx! {
        RoundButton { glyph: Glyph::Chat, class, label: t!("chat-button", unread: unread), onclick: move |_| is_open.set(true),
            if unread > 0 {
                span { class: "count", "{unread}" }
            }
        }
        if is_open() {
            Sheet { title: t!("chat"), onclose: move |_| is_open.set(false), Chat { field: "chat-in-sheet" } }
        } else if let Some(line) = bubble().filter(|_| unread > 0) {
            ul { class: "bubble {class}", role: "status", Line { line } }
        }
    }
}

#[component]
pub fn ChatPanel() -> Element {
    if STATE.read().device.is_some() {
        return rsx! {};
    }
    rsx! {
        section { class: "panel chat-panel wide-only", aria_label: t!("chat"),
            h2 { class: "caps", {t!("chat")} }
            Chat { field: "chat-in-panel" }
        }
    }
}

#[component]
fn Chat(field: &'static str) -> Element {
    let initial = use_hook(|| DRAFT.peek().clone());
    let mut problem = use_signal(|| None);
    let has_team = STATE.read().has_teammates();
    let say = move |event: FormEvent| {
        event.prevent_default();
        let parsed = ChatText::parse(&DRAFT.peek());
        match parsed {
            Ok(text) => {
                command(if has_team && TO_TEAM() {
                    Command::SayToTeam(text)
                } else {
                    Command::Say(text)
                });
                DRAFT.write().clear();
                page::clear_field(field);
            }
            Err(error) => problem.set(Some(refusals::of_chat(error))),
        }
    };
    let state = STATE.read();
    rsx! {
        div { class: "from-the-end chat", role: "log", tabindex: 0,
            ul {
                for line in state.chat.iter().cloned() {
                    Line { line }
                }
                for text in &state.chat_unsent {
                    li { class: "line own unsent", div { p { dir: "auto", "{text}" } } }
                }
                if state.chat.is_empty() && state.chat_unsent.is_empty() {
                    li { class: "soft nothing", {t!("chat-empty")} }
                }
            }
        }
        Problem { text: problem }
        if has_team {
            Segments {
                label: t!("chat-audience"),
                choices: vec![(true, t!("chat-to-team")), (false, t!("chat-to-all"))],
                chosen: TO_TEAM(),
                onchange: |to_team| *TO_TEAM.write() = to_team,
            }
        }
        form { class: "row", onsubmit: say,
            input {
                id: field,
                class: "field grow",
                dir: "auto",
                autocomplete: "off",
                "enterkeyhint": "send",
                aria_label: t!("chat-field"),
                placeholder: t!("chat-field"),
                initial_value: initial,
                oninput: move |event| {
                    *DRAFT.write() = event.value();
                    problem.set(None);
                },
            }
            button { class: "round send", r#type: "submit", aria_label: t!("send"), Icon { glyph: Glyph::Send } }
        }
    }
}

#[component]
fn Line(line: ChatLine) -> Element {
    let state = STATE.read();
    let Some(room) = state.room.clone().map(Room) else {
        return rsx! {};
    };
    let is_own = state.me.as_ref().is_some_and(|me| me.player == line.player);
    let seat = room.in_order().find(|&seat| {
        room.seat(seat)
            .is_some_and(|sitter| sitter.player.as_ref() == Some(&line.player))
    });
    rsx! {
        li { class: "line", class: if is_own { "own" },
            if let Some(seat) = seat.filter(|_| !is_own) {
                Avatar { room: room.clone(), seat }
            }
            div {
                if !is_own {
                    b { {seat.map_or_else(|| isolated(&line.name), |seat| room.name(seat))} }
                }
                if line.team {
                    small { class: "row", Icon { glyph: Glyph::Lock } {t!("chat-team-line")} }
                }
                p { dir: "auto", {line.text.as_str()} }
            }
        }
    }
}
