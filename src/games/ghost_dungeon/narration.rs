//! A descent in words, for a screen reader.

use std::collections::VecDeque;

use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{Event, View, Who};

use super::card_text::{enemy_card, enemy_name, lasting, name};
use super::descent::depth_name;
use super::stage::Stage;
use crate::words::{STRESS, list};

/// A screen reader queues each line as it is added, so old ones can go.
const LINES_KEPT: usize = 24;

/// The latest lines, each with its number.
#[derive(Default)]
pub struct Narration(VecDeque<(usize, String)>);

impl Narration {
    pub fn add(&mut self, line: String) {
        let number = self.0.back().map_or(0, |(last, _)| last + 1);
        self.0.push_back((number, line.replace(STRESS, "")));
        if self.0.len() > LINES_KEPT {
            self.0.pop_front();
        }
    }
}

#[component]
pub fn Narrator() -> Element {
    let stage: Stage = use_context();
    rsx! {
        div { class: "narrator", aria_live: "polite", aria_relevant: "additions",
            for (number, line) in stage.narration.read().0.iter() {
                p { key: "{number}", "{line}" }
            }
        }
    }
}

/// `view` is from before the event. What a sheet or the prompt reads out has no line here.
pub fn tell(event: &Event, view: &View) -> Option<String> {
    let foe = |place: u8| {
        let foes = &view.fight.as_ref()?.board.foes;
        Some(enemy_name(foes.get(usize::from(place))?.kind))
    };
    Some(match *event {
        Event::Arrived { depth } => {
            t!("ghost-told-arrived", floor: depth.number(), name: depth_name(depth))
        }
        Event::DoorOpened { .. } => t!("ghost-told-door"),
        Event::FightStarted {
            ref enemies,
            is_ambush,
        } => {
            let enemies = list(enemies.iter().copied().map(enemy_name));
            match is_ambush {
                true => t!("ghost-told-ambush", enemies: enemies),
                false => t!("ghost-told-fight", enemies: enemies),
            }
        }
        Event::TurnStarted { turn } => t!("ghost-told-turn", turn: turn),
        Event::Drew { ref cards } if !cards.is_empty() => {
            t!("ghost-told-drew", cards: list(cards.iter().copied().map(name)))
        }
        Event::Played { card, .. } => t!("ghost-told-played", card: name(card)),
        Event::EnemyPlayed {
            enemy,
            card: Some(card),
        } => t!("ghost-told-enemy-plays", enemy: foe(enemy)?, card: enemy_card(&card)),
        Event::EnemyPlayed { enemy, card: None } => {
            t!("ghost-told-enemy-stunned", enemy: foe(enemy)?)
        }
        Event::Hurt {
            who, amount, life, ..
        } => match who {
            Who::Hero => t!("ghost-told-hurt", amount: amount, life: life),
            Who::Enemy(place) if life == 0 => t!("ghost-told-enemy-falls", enemy: foe(place)?),
            Who::Enemy(place) => {
                t!("ghost-told-enemy-hurt", enemy: foe(place)?, amount: amount, life: life)
            }
        },
        Event::Healed { who, amount, life } => match who {
            Who::Hero => t!("ghost-told-healed", amount: amount, life: life),
            Who::Enemy(place) => {
                t!("ghost-told-enemy-healed", enemy: foe(place)?, amount: amount, life: life)
            }
        },
        Event::Shielded {
            who: Who::Hero,
            shield,
            ..
        } => t!("ghost-told-shielded", shield: shield),
        Event::Affected {
            who,
            lasting: effect,
        } => match who {
            Who::Hero => t!("ghost-told-affected", effect: lasting(effect)),
            Who::Enemy(place) => {
                t!("ghost-told-enemy-affected", enemy: foe(place)?, effect: lasting(effect))
            }
        },
        _ => return None,
    })
}
