//! The screen of a fight.

mod fighters;
mod hand;
mod sheets;
mod tips;

use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{
    Aim, Depth, Event, FightView, IMPATIENT_FROM, Move, Spot, Tile, Who,
};
use serde::{Deserialize, Serialize};

use self::fighters::{Foes, Hero};
use self::hand::Hand;
use self::sheets::{CardSheet, FighterSheet, PilesSheet};
use self::tips::{incoming, tip};
use super::SCREENS;
use super::card_text::{enemy_name, flavour, name, trick};
use super::descent::{Frame, depth_name};
use super::exploring::Walls;
use super::masonry::Masonry;
use super::stage::Stage;
use crate::cue::Cue;
use crate::games::Game;
use crate::games::narrator::keep_focus;
use crate::guide::{self, Guide, RulesButton, Tip};
use crate::platform::gestures::{Gesture, use_gestures};
use crate::widgets::{Bar, Glyph, Icon};

const TABLE: &str = "fight";
const BACKDROP_TILES: i8 = 9;

/// What can be tapped, held or dragged.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Piece {
    Card(u8),
    Fighter(Who),
}

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Piece(Piece),
    Piles,
}

/// The card and the enemy that the player has picked.
#[derive(Clone, Copy, PartialEq)]
pub struct Choice {
    stage: Stage,
    pub card: Signal<Option<u8>>,
    enemy: Signal<u8>,
    open: Signal<Option<Open>>,
}

impl Choice {
    /// The last enemy aimed at, for as long as it stands.
    pub fn enemy(self, fight: &FightView) -> Option<u8> {
        let mut standing = fight.board.standing();
        standing
            .clone()
            .find(|&place| place == (self.enemy)())
            .or(standing.next())
    }

    pub fn aim(self, fight: &FightView) -> Option<Aim> {
        Some(
            fight
                .board
                .hand
                .get(usize::from((self.card)()?))?
                .card
                .card()?
                .target,
        )
    }

    /// A second tap on a card plays it, and so does a tap on whom it is for.
    pub fn tap(mut self, piece: Piece) {
        let aim = self
            .stage
            .view
            .peek()
            .fight
            .as_ref()
            .and_then(|fight| self.aim(fight));
        match (piece, aim) {
            (Piece::Card(_), _) if self.stage.is_turning() => {}
            (Piece::Card(card), _) if Some(card) == (self.card)() => self.play(),
            (Piece::Card(card), _) => {
                Cue::Choose.play();
                self.card.set(Some(card));
            }
            (Piece::Fighter(Who::Enemy(place)), Some(Aim::Enemy | Aim::All)) => {
                self.enemy.set(place);
                self.play();
            }
            (Piece::Fighter(Who::Hero), Some(Aim::Hero)) => self.play(),
            (Piece::Fighter(_), _) => self.open.set(Some(Open::Piece(piece))),
        }
    }

    fn play(mut self) {
        let view = self.stage.view.peek();
        let target = view
            .fight
            .as_ref()
            .filter(|fight| self.aim(fight) == Some(Aim::Enemy))
            .and_then(|fight| self.enemy(fight));
        drop(view);
        if !self.stage.is_awaiting()
            && let Some(card) = self.card.take()
        {
            self.stage.play(Move::Play { card, target });
        }
    }
}

#[component]
pub fn Fighting(frame: Frame, depth: Depth) -> Element {
    let stage: Stage = use_context();
    let mut choice = use_context_provider(|| Choice {
        stage,
        card: Signal::new(None),
        enemy: Signal::new(0),
        open: Signal::new(None),
    });
    let listen = use_gestures::<Piece, Who>(TABLE, move |gesture| match gesture {
        Gesture::Hold { piece } => choice.open.set(Some(Open::Piece(piece))),
        Gesture::Lift {
            piece: Piece::Card(card),
        } if !stage.is_turning() => choice.card.set(Some(card)),
        Gesture::Drop { onto, .. } => {
            if let Some(Who::Enemy(place)) = onto {
                choice.enemy.set(place);
            }
            choice.play();
        }
        Gesture::Lift { .. } => {}
    });
    let masonry = use_hook(|| {
        let spots = (0..BACKDROP_TILES).flat_map(|y| (0..BACKDROP_TILES).map(move |x| Spot(x, y)));
        Masonry::of(
            depth,
            &Vec::from_iter(spots.map(|at| (at, Tile::Floor))),
            &[],
        )
    });

    let Some(fight) = stage.view.read().fight.clone() else {
        return rsx! {};
    };
    let chosen = (choice.card)().and_then(|card| fight.board.hand.get(usize::from(card)));
    let is_turning = stage.is_turning();
    let close = move |_| choice.open.set(None);
    let pass = move |_| {
        choice.card.set(None);
        stage.play(Move::Pass);
    };
    rsx! {
        main { id: TABLE, class: "screen gd gd-fight gd-{depth.id()}", onmounted: listen,
            div { class: "gd-backdrop", aria_hidden: true, div { class: "gd-room", Walls { depth, masonry } } }
            Bar { title: depth_name(depth), subtitle: t!("ghost-floor-and-turn", floor: depth.number(), turn: fight.board.turn.max(1)), lead: frame.menu.clone(),
                RulesButton { game: Game(&SCREENS) }
            }
            {frame.ticket.clone()}
            Guide { is_ready: !is_turning }
            Foes { fight: fight.clone() }
            div { class: "gd-side",
                Hero { fight: fight.clone(), name: frame.name.clone() }
                p { class: "prompt", role: "status", tabindex: -1, "data-focus-rest": true, onmounted: keep_focus, {prompt(&fight, stage, chosen.map(|held| flavour(held.card)), frame.is_watched)} }
                button { class: "btn gd-square", aria_label: t!("ghost-piles", count: fight.deck.total()), onclick: move |_| choice.open.set(Some(Open::Piles)),
                    Icon { glyph: Glyph::Cards }
                    span { class: "count", "{fight.deck.total()}" }
                }
            }
            if !frame.is_watched {
                Tip { text: (guide::is_beginner() && !is_turning).then(|| tip(&fight, (choice.card)(), choice.enemy(&fight))) }
            }
            Hand { fight: fight.clone() }
            if !frame.is_watched {
                div { class: "actions", "data-rest": true,
                    button { class: "btn", disabled: is_turning, onclick: pass, {t!("ghost-end-turn")} }
                    button { class: "btn main", disabled: chosen.is_none(), onclick: move |_| choice.play(),
                        match chosen {
                            Some(held) => t!("ghost-play", card: name(held.card)),
                            None if is_turning => t!("ghost-enemies-play"),
                            None => t!("ghost-choose-card"),
                        }
                    }
                }
            }
            if let Some((beat, Event::FightStarted { is_ambush: true, .. })) = stage.beat.cloned() {
                h2 { key: "{beat}", class: "gd-banner", {t!("ghost-ambush")} }
            }
            match (choice.open)() {
                None => rsx! {},
                Some(Open::Piles) => rsx! { PilesSheet { fight: fight.clone(), onclose: close } },
                Some(Open::Piece(Piece::Fighter(who))) => rsx! { FighterSheet { fight: fight.clone(), who, onclose: close } },
                Some(Open::Piece(Piece::Card(card))) => rsx! {
                    if let Some(held) = fight.board.hand.get(usize::from(card)) {
                        CardSheet { thing: held.card, onclose: close }
                    }
                },
            }
        }
    }
}

fn prompt(fight: &FightView, stage: Stage, flavour: Option<String>, is_watched: bool) -> String {
    let board = &fight.board;
    let foe = |place: u8| board.foes.get(usize::from(place)).map(|foe| foe.kind);
    let is_first_move = board.turn == 1 && board.played.is_empty();
    let fights_won = stage.view.peek().tally.fights;
    let is_opening = board.turn <= 2 && board.played.is_empty();
    let boss_trick = board
        .standing()
        .find_map(|place| foe(place)?.trick())
        .filter(|_| is_opening);
    match (
        stage.beat.read().as_ref().map(|(_, event)| event),
        flavour.or(boss_trick.map(trick)),
    ) {
        (Some(&Event::Exiled { card, .. }), _) => t!("ghost-exiled", card: name(card)),
        (Some(&Event::Summoned { kind, .. }), _) => t!("ghost-joins", enemy: enemy_name(kind)),
        _ if stage.is_turning() => String::new(),
        (_, Some(line)) => line,
        _ if board.echoes > 0 => t!("ghost-echo"),
        _ if board.fed > 0 => t!("ghost-feed", amount: board.fed),
        _ if board.turn >= IMPATIENT_FROM && board.played.is_empty() => t!("ghost-impatient"),
        _ if is_watched => t!("watching"),
        _ if is_first_move && fights_won == 0 => t!("ghost-first-turn"),
        _ if is_first_move && fights_won == 1 => t!("ghost-second-fight"),
        _ => t!("ghost-incoming", damage: incoming(fight).saturating_sub(board.hero.shield)),
    }
}
