use std::sync::Arc;

use dioxus::prelude::*;
use parlour_games::Seat;
use parlour_games::love_letter::{Card, Event, LoveLetter, Move, View};
use serde_json::value::RawValue;

use super::SCREENS;
use super::big_table::BigTable;
use super::cards::{Back, Hearts, Pile};
use super::hand::{Hand, OwnPlace};
use super::reference::{CardList, UnseenPanel};
use super::rivals::Rivals;
use super::round_result::RoundResultSheet;
use super::sentences;
use super::stage::Stage;
use super::turn::{Choice, Turn};
use crate::coach::HintButton;
use crate::cue::Cue;
use crate::games::Game;
use crate::games::history::{Entry, HistorySheet, Log};
use crate::games::narrator::Narrator;
use crate::games::pacing::{is_shared, use_pacing};
use crate::games::playback::{Playback, Story, parse};
use crate::guide::{self, Farewell, RulesButton};
use crate::replay;
use crate::screens::room::{Bell, ChatButton, ChatPanel, GameOver, MenuButton, Waits, next_holder};
use crate::session::{self, Room, STATE};
use crate::widgets::{Bar, Glyph, Icon, RoundButton, Sheet};

pub const RECENT_ACTIONS: usize = 3;

#[component]
pub fn Table() -> Element {
    let state = STATE.read();
    // The room drops this component in the same render that the sitting goes.
    let Some(sitting) = &state.sitting else {
        return rsx! {};
    };
    let room = Room(sitting.room.clone());
    let pacing = use_pacing::<LoveLetter>(sitting);
    use_hook(super::preload);

    let playback = pacing.playback.cloned();
    let position = playback.position();
    let Playback {
        view,
        event,
        playing,
        ..
    } = playback;
    let is_current = event.is_none() && playing.number == sitting.latest().number;
    let offered = playing
        .update
        .legal
        .iter()
        .filter(|_| is_current && !state.moving);
    let legal: Vec<Move> = offered
        .filter_map(|raw| serde_json::from_str(raw.get()).ok())
        .collect();

    let number = playing.update.turn;
    let mut tapped = use_signal(|| (number, Choice::default()));
    let choice = if tapped().0 == number {
        tapped().1
    } else {
        Choice::default()
    };
    let mut choose = move |choice| tapped.set((number, choice));
    let turn = Turn {
        me: room.you,
        hand: view.hand.clone(),
        legal,
        choice,
    };
    let is_guard = turn.card() == Some(Card::Guard);
    let play = move |chosen: Move| session::play(number, &chosen);
    let is_out = room
        .you
        .and_then(|you| view.seats.get(you.index()))
        .is_some_and(|player| player.out);
    let can_skip = (is_out || room.is_passed_around()) && playing.number < sitting.latest().number;
    let pass_to = next_holder().filter(|_| is_current);
    // A sheet would cover a replay's controls, so there the stage shows a round's end.
    let is_replay = replay::is_open();
    let staged = event
        .clone()
        .filter(|event| is_replay || !LoveLetter::is_pause(event));
    let (narrated, scored) = (room.clone(), view.clone());
    let closing = rsx! {
        Narrator { position, tell: move |raw: Arc<RawValue>| sentences::narrate(&parse::<LoveLetter>(&raw), &narrated) }
        if let Some(outcome) = playing.update.outcome.clone().filter(|_| event.is_none()) {
            GameOver {
                room: room.clone(),
                outcome,
                score: move |seat: Seat| rsx! { Hearts { count: scored.seats.get(seat.index()).map_or(0, |player| player.hearts), goal: scored.goal } },
                Farewell {}
            }
        }
    };
    if room.is_big_screen() {
        return rsx! { BigTable { room, view, event, position, {closing} } };
    }

    rsx! {
        main { class: "screen love",
            TableBar { room: room.clone(), view: view.clone(), is_busy: !is_current }
            div { class: "board",
                div { class: "felt" }
                Rivals {
                    room: room.clone(),
                    view: view.clone(),
                    event: event.clone(),
                    targets: turn.targets(),
                    target: turn.target(),
                    onchoose: move |seat| {
                        Cue::Choose.play();
                        choose(Choice { target: Some(seat), is_asked: is_guard, ..choice });
                    },
                }
                Middle { room: room.clone(), view: view.clone(), position,
                    for event in staged {
                        Stage { key: "{position}", room: room.clone(), edition: view.edition, event, onskip: move |_| pacing.advance() }
                    }
                }
                Waits { room: room.clone() }
                Hand { room: room.clone(), view: view.clone(), turn: turn.clone(), onchange: choose }
                OwnPlace {
                    room: room.clone(),
                    view: view.clone(),
                    event: event.clone(),
                    turn: turn.clone(),
                    onchange: choose,
                    onplay: play,
                    can_skip,
                    pass_to,
                    onskip: move |_| pacing.skip_to_pause(),
                }
            }
            aside {
                UnseenPanel { view: view.clone() }
                ChatPanel {}
            }
            if !turn.legal.is_empty() {
                Bell {}
            }
            if let Some(Event::RoundEnded(result)) = event.filter(|_| !is_replay) {
                RoundResultSheet { is_timed: is_shared(&room), room, view, result, is_last: playing.update.outcome.is_some(), onnext: move |_| pacing.advance() }
            }
            {closing}
        }
    }
}

#[component]
fn TableBar(room: Room, view: View, is_busy: bool) -> Element {
    let mut shows_cards = use_signal(|| false);
    rsx! {
        Bar { title: t!("love-letter-title"), subtitle: t!("table-subtitle", round: view.round, hearts: view.goal), lead: rsx! { MenuButton { room } RulesButton { game: Game(&SCREENS) } },
            ChatButton {}
            HintButton { busy: is_busy }
            RoundButton { glyph: Glyph::Cards, label: t!("card-reference"), onclick: move |_| shows_cards.set(true) }
        }
        if shows_cards() {
            Sheet { title: t!("card-reference"), onclose: move |_| shows_cards.set(false),
                CardList { edition: view.edition, view: view.clone() }
            }
        }
    }
}

/// The deck and the last few actions. The children are laid over them.
#[component]
fn Middle(room: Room, view: View, position: usize, children: Element) -> Element {
    let mut shows_history = use_signal(|| false);
    let tell = use_callback(teller(&room));
    rsx! {
        section { class: "middle",
            div { class: "deck", class: if guide::points_at("deck") { "pointed" }, class: if view.deck == 0 { "empty" },
                Back {}
                span { class: "chip", {t!("deck-left", count: view.deck)} }
            }
            div { class: "recent",
                Log { room: room.clone(), position, most: RECENT_ACTIONS, tell }
                button { aria_label: t!("history"), onclick: move |_| shows_history.set(true), Icon { glyph: Glyph::History } }
            }
            for (label, cards) in [(t!("set-aside"), &view.face_up), (t!("you-buried"), &view.buried)] {
                if !cards.is_empty() {
                    div { class: "row aside", small { {label} } Pile { cards: cards.clone(), edition: view.edition } }
                }
            }
            {children}
        }
        if shows_history() {
            HistorySheet { room, position, tell, onclose: move |_| shows_history.set(false) }
        }
    }
}

pub fn teller(room: &Room) -> impl FnMut(Arc<RawValue>) -> Option<Entry> + use<> {
    let room = room.clone();
    move |raw| {
        let event = parse::<LoveLetter>(&raw);
        let (seat, text) = sentences::tell(&event, &room)?;
        Some(Entry {
            seat,
            text,
            opens_round: matches!(event, Event::RoundStarted { .. }),
        })
    }
}
