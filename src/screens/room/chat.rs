//! Chat: a sheet on a phone, and a panel beside the table on a wide screen.

use std::time::Duration;

use dioxus::prelude::*;
use parlour_client::{Command, sleep};
use parlour_table::ChatText;
use parlour_table::protocol::ChatLine;

use super::player::show_player;
use super::reactions::ReactionButtons;
use crate::cue::Cue;
use crate::platform::page;
use crate::profile::PROFILE;
use crate::session::{Room, STATE, big_screen, command, name_of};
use crate::shunned::is_muted;
use crate::widgets::{Glyph, Icon, Picture, Problem, RoundButton, Segments, Sheet, picture_of};
use crate::words::isolated;
use crate::{refusals, replay};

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
        let last = (heard() > heard_before).then(|| STATE.peek().chat.last().cloned());
        let is_heard = |line: &ChatLine| !PROFILE.peek().muted.contains(&line.player);
        bubble.set(last.flatten().filter(|line| has_chat() && is_heard(line)));
        if bubble.peek().is_some() {
            Cue::Chat.play();
            sleep(BUBBLE_FOR).await;
            bubble.set(None);
        }
    });

    if !has_chat() {
        return rsx! {};
    }
    let state = STATE.read();
    let own = state.me.as_ref().map(|me| &me.player);
    let from_others = state.chat.iter().filter(|line| Some(&line.player) != own);
    let unread = from_others.rev().take(heard().saturating_sub(READ()));
    let unread = unread.filter(|line| !is_muted(&line.player)).count();
    let class = if is_everywhere { "" } else { "narrow-only" };
    rsx! {
        RoundButton { glyph: Glyph::Chat, class, label: t!("chat-button", unread: unread), onclick: move |_| is_open.set(true),
            if unread > 0 {
                span { class: "count", "{unread}" }
            }
        }
        if is_open() {
            Sheet { title: t!("chat"), onclose: move |_| is_open.set(false), Chat { field: "chat-in-sheet", onreact: move |()| is_open.set(false) } }
        } else if let Some(line) = bubble().filter(|_| unread > 0) {
            div { class: "bubble {class}", role: "status", ul { Line { line, is_passing: true } } }
        }
    }
}

#[component]
pub fn ChatPanel() -> Element {
    if !has_chat() {
        return rsx! {};
    }
    rsx! {
        section { class: "panel chat-panel wide-only", aria_label: t!("chat"),
            h2 { class: "caps", {t!("chat")} }
            Chat { field: "chat-in-panel", onreact: |()| () }
        }
    }
}

fn has_chat() -> bool {
    STATE.peek().device.is_none() && !replay::is_open() && !big_screen::is_shown()
}

#[component]
fn Chat(field: &'static str, onreact: EventHandler) -> Element {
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
    let lines: Vec<&ChatLine> = state
        .chat
        .iter()
        .filter(|line| !is_muted(&line.player))
        .collect();
    // Muted watchers are in no list of people, and this is the only way back to their sheets.
    let mut muted: Vec<&ChatLine> = state
        .chat
        .iter()
        .filter(|line| is_muted(&line.player))
        .collect();
    muted.sort_by_key(|line| &line.player);
    muted.dedup_by_key(|line| line.player.clone());
    rsx! {
        div { class: "from-the-end chat", role: "log", aria_label: t!("chat"), tabindex: 0,
            ul {
                for (text, line) in muted.into_iter().map(|line| (t!("chat-muted", name: isolated(&line.name)), line.clone())) {
                    li { button { class: "link", onclick: move |_| show_player(&line.player, &line.name), {text} } }
                }
                for line in lines.iter().copied().cloned() {
                    Line { line }
                }
                for text in &state.chat_unsent {
                    li { class: "line own unsent", div { p { dir: "auto", "{text}" } } }
                }
                if lines.is_empty() && state.chat_unsent.is_empty() {
                    li { class: "soft nothing", {t!("chat-empty")} }
                }
            }
        }
        ReactionButtons { onreact }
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
fn Line(line: ChatLine, #[props(default)] is_passing: bool) -> Element {
    let state = STATE.read();
    let Some(room) = state.room.clone().map(Room) else {
        return rsx! {};
    };
    let is_own = state.me.as_ref().is_some_and(|me| me.player == line.player);
    let sitter = room.find(&line.player);
    let name = sitter.map_or_else(|| isolated(&line.name), name_of);
    let speaker = (line.player.clone(), line.name.clone());
    rsx! {
        li { class: "line", class: if is_own { "own" },
            if let Some(sitter) = sitter.filter(|_| !is_own) {
                Picture { src: picture_of(sitter, &room) }
            }
            div {
                if is_passing {
                    b { dir: "auto", {name} }
                } else if !is_own {
                    button { class: "speaker", aria_haspopup: "dialog", onclick: move |_| show_player(&speaker.0, &speaker.1), b { dir: "auto", {name} } }
                }
                if line.team {
                    small { class: "row", Icon { glyph: Glyph::Lock } {t!("chat-team-line")} }
                }
                p { dir: "auto", {line.text.as_str()} }
            }
        }
    }
}
