use std::sync::Arc;

use dioxus::prelude::*;
use parlour_games::Seat;
use parlour_games::ring_duel::{Card, Creature, Event, Move, RingDuel, Side, Step, Target, View};
use serde_json::value::RawValue;

use super::cards::{Enlarged, Face};
use super::cast::Cast;
use super::deck_choice::DeckChoice;
use super::dock::{Actions, Hand, Prompt};
use super::field::{Rank, Scene};
use super::leader::Leader;
use super::plan::{Choice, Piece, Plan, Response};
use super::sentences;
use super::{SCREENS, art};
use crate::coach::HintButton;
use crate::cue::Cue;
use crate::games::Game;
use crate::games::history::{Entry, HistorySheet, Log};
use crate::games::narrator::Narrator;
use crate::games::pacing::use_pacing;
use crate::games::playback::{Playback, parse};
use crate::guide::{self, Farewell, RulesButton};
use crate::platform::gestures::{Gesture, use_gestures};
use crate::replay;
use crate::screens::room::{
    Bell, ChatButton, ChatPanel, GameOver, JoinTicket, MenuButton, Waits, next_holder,
};
use crate::session::{self, Room, STATE};
use crate::widgets::{Glyph, Icon};

const TABLE: &str = "duel";
const ACTIONS_BESIDE: usize = 40;

#[component]
pub fn Table() -> Element {
    let state = STATE.read();
    // The room drops this component in the same render that the sitting goes.
    let Some(sitting) = &state.sitting else {
        return rsx! {};
    };
    let room = Room(sitting.room.clone());
    let pacing = use_pacing::<RingDuel>(sitting);
    use_hook(SCREENS.preload);

    let playback = pacing.playback.cloned();
    let position = playback.position();
    let Playback {
        view,
        before,
        event,
        playing,
        ..
    } = playback;
    let is_current = event.is_none() && playing.number == sitting.latest().number;
    let update = &playing.update;
    let offered = update
        .legal
        .iter()
        .chain(&update.extra)
        .filter(|_| is_current);
    let offered: Vec<Move> = offered
        .filter_map(|raw| serde_json::from_str(raw.get()).ok())
        .collect();

    // A choice lasts until the player's next move.
    let turn = update.turn;
    let mut tapped = use_signal(|| (turn, Choice::default()));
    let mut enlarged = use_signal(|| None);
    let choice = Some(tapped())
        .filter(|&(at, _)| at == turn)
        .unwrap_or_default()
        .1;
    let plan = Plan { offered, choice };
    let seen = view.clone();
    let respond = use_callback(move |response| match response {
        Response::Choose(choice) => {
            Cue::Choose.play();
            tapped.set((turn, choice));
        }
        Response::Play(chosen) => session::play(turn, &chosen),
        Response::Enlarge(piece) => enlarged.set(look_up(&seen, piece)),
        Response::Nothing => {}
    });
    let dropping = plan.clone();
    let listen = use_gestures::<Piece, Target>(TABLE, move |gesture| match gesture {
        Gesture::Hold { piece } => respond(Response::Enlarge(piece)),
        Gesture::Lift { piece } => respond(Response::Choose(Choice {
            piece: Some(piece),
            target: None,
        })),
        Gesture::Drop { piece, onto } => respond(dropping.drop(piece, onto)),
    });

    let mut cast = use_hook(|| CopyValue::new(Cast::default()));

    if view.step == Step::Decks {
        return rsx! { DeckChoice { room, view, can_choose: !plan.offered.is_empty(), onchoose: move |cards| respond(Response::Play(Move::Deck { cards })) } };
    }
    let (first, events) = (sitting.earlier(), sitting.events_up_to(usize::MAX));
    cast.write().learn(&view, first.unwrap_or(0), events);
    let is_big = room.is_big_screen();
    let near = room.you.unwrap_or_else(|| view.seat_of(Side::Fellowship));
    let far = view.seat_of(view.player(near).side.rival());
    let is_leaving = matches!(
        event,
        Some(Event::Destroyed { .. } | Event::Returned { .. })
    );
    let row = |seat| {
        if is_leaving { &before } else { &view }
            .player(seat)
            .creatures
            .clone()
    };
    let scene = Scene {
        room: room.clone(),
        view: view.clone(),
        event: event.clone(),
        position,
        pointer: guide::wanted().map(|wanted| plan.pointer_to(wanted)),
        plan,
        cast: cast.cloned(),
        respond,
    };
    rsx! {
        main { id: TABLE, class: "screen duel", onmounted: listen,
            h1 { class: "spoken", {t!("ring-duel-title")} }
            h2 { class: "spoken", {t!("duel-table")} }
            div { class: "arena",
                Land { side: view.player(far).side, class: "far" }
                Land { side: view.player(near).side, class: "near" }
                Leader { scene: scene.clone(), seat: far, ChatButton {} HintButton { busy: !is_current } MenuButton { room: room.clone() } }
                Rank { scene: scene.clone(), seat: far, creatures: row(far) }
                Steps { scene: scene.clone() }
                Rank { scene: scene.clone(), seat: near, creatures: row(near) }
                Leader { scene: scene.clone(), seat: near, if !is_big { RulesButton { game: Game(&SCREENS) } } }
                Prompt { scene: scene.clone() }
                if room.you.is_some() {
                    Hand { scene: scene.clone() }
                }
                if !is_big && !replay::is_open() {
                    Actions { scene: scene.clone(), pass_to: next_holder().filter(|_| is_current), onskip: move |_| pacing.skip_to_pause() }
                }
                Waits { room: room.clone() }
                for event in event.clone() {
                    Spotlight { key: "{position}", room: room.clone(), view: view.clone(), event }
                }
            }
            aside {
                if is_big {
                    JoinTicket { room: room.clone() }
                }
                div { class: "panel from-the-end history", role: "group", tabindex: 0, aria_label: t!("history"),
                    Log { room: room.clone(), position, most: ACTIONS_BESIDE, tell: teller(&scene) }
                }
                ChatPanel {}
            }
            Narrator { position, tell: narrator(&scene) }
            if room.you.is_some_and(|you| view.to_move.contains(&you)) {
                Bell {}
            }
            if let Some((card, creature)) = enlarged() {
                Enlarged { card, creature, onclose: move |_| enlarged.set(None) }
            }
            if let (None, Some(ending), Some(outcome)) = (event, view.ending.clone(), update.outcome.clone()) {
                GameOver { room, outcome, score: side_of(&view), p { class: "soft", {sentences::why(&ending, &view)} } Farewell {} }
            }
        }
    }
}

fn look_up(view: &View, piece: Piece) -> Option<(Card, Option<Creature>)> {
    Some(match piece {
        Piece::Held(id) => (view.hand.iter().find(|held| held.id == id)?.card, None),
        Piece::Unit(id) => view
            .creature(id)
            .map(|creature| (creature.card, Some(creature.clone())))?,
        Piece::Printed(card) => (card, None),
    })
}

fn teller(scene: &Scene) -> impl FnMut(Arc<RawValue>) -> Option<Entry> + use<> {
    let Scene {
        room, view, cast, ..
    } = scene.clone();
    move |raw| sentences::tell(&parse::<RingDuel>(&raw), &room, &view, &cast)
}

fn narrator(scene: &Scene) -> impl FnMut(Arc<RawValue>) -> Option<String> + use<> {
    let Scene {
        room, view, cast, ..
    } = scene.clone();
    move |raw| sentences::narrate(&parse::<RingDuel>(&raw), &room, &view, &cast)
}

fn side_of(view: &View) -> impl FnMut(Seat) -> Element + use<> {
    let view = view.clone();
    move |seat| rsx! { span { class: "chip", {sentences::side(view.player(seat).side)} } }
}

#[component]
fn Land(side: Side, class: &'static str) -> Element {
    rsx! { img { class: "land {class}", src: art(if side == Side::Sauron { "mordor" } else { "shire" }), alt: "" } }
}

/// Where the turn has got to. A tap opens the history.
#[component]
fn Steps(scene: Scene) -> Element {
    let mut shows_history = use_signal(|| false);
    let view = &scene.view;
    let steps = [
        (Step::Summon, t!("duel-step-summon")),
        (Step::Attack, t!("duel-step-attack")),
        (Step::Block, t!("duel-step-block")),
    ];
    let number = view.active.map_or(1, |seat| view.player(seat).turns);
    rsx! {
        button { class: "phases", class: if view.active != scene.room.you { "theirs" }, aria_label: t!("history"), onclick: move |_| shows_history.set(true),
            span { {t!("duel-turn", number: number)} }
            for (step, name) in steps {
                span { aria_current: (view.step == step).then_some("step"), {name} }
            }
            Icon { glyph: Glyph::History }
        }
        if shows_history() {
            HistorySheet { room: scene.room.clone(), position: scene.position, tell: teller(&scene), onclose: move |_| shows_history.set(false) }
        }
    }
}

/// What is held up over the table for a moment.
#[component]
fn Spotlight(room: Room, view: View, event: Event) -> Element {
    match event {
        Event::Played { seat, card, .. } if card.is_spell() || room.you != Some(seat) => rsx! {
            div { class: "spotlight", class: if card.is_spell() { "spell" }, Face { card } }
        },
        Event::TurnStarted { seat, .. } if room.you == Some(seat) => {
            rsx! { h2 { class: "spotlight banner", aria_hidden: true, {t!("duel-your-turn")} } }
        }
        Event::Ended { ending } => {
            rsx! { h2 { class: "spotlight banner", aria_hidden: true, {sentences::why(&ending, &view)} } }
        }
        _ => rsx! {},
    }
}
