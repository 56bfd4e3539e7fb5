use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{DECK_SIZE, Errand, Slot, Thing};

use super::super::card_text::{name, slot_name};
use super::{ErrandButton, Holdings, Panel, Ware};
use crate::widgets::Segments;
use crate::words::list;

#[component]
pub fn Editor(holdings: Holdings) -> Element {
    let mut shows_equipment = use_signal(|| false);
    let mut chosen = use_signal(|| None::<Errand>);
    let hero = &holdings.hero;
    let is_shown = |thing: &Thing| {
        if shows_equipment() {
            thing.equipment().is_some()
        } else {
            thing.card().is_some()
        }
    };
    let spare: Vec<Thing> = hero
        .owned
        .kinds()
        .filter(is_shown)
        .filter(|&thing| hero.spare(thing) > 0)
        .collect();
    let take_up = move |thing| {
        if shows_equipment() {
            Errand::Equip { thing }
        } else {
            Errand::Add { thing }
        }
    };
    let panel = chosen().and_then(|errand| match errand {
        Errand::Add { thing } if hero.spare(thing) > 0 => Some((thing, errand, t!("ghost-add"))),
        Errand::Remove { thing } if hero.deck.count(thing) > 0 => {
            Some((thing, errand, t!("ghost-remove")))
        }
        Errand::Equip { thing } if !hero.worn.contains(&thing) => {
            Some((thing, errand, t!("ghost-equip")))
        }
        Errand::Unequip { thing } if hero.worn.contains(&thing) => {
            Some((thing, errand, t!("ghost-unequip")))
        }
        _ => None,
    });
    let extras: Vec<String> = hero.extra_cards().map(name).collect();
    rsx! {
        Segments {
            label: t!("ghost-deck"),
            choices: vec![(false, t!("ghost-cards")), (true, t!("ghost-equipment"))],
            chosen: shows_equipment(),
            onchange: move |shows| {
                shows_equipment.set(shows);
                chosen.set(None);
            },
        }
        div { class: "gd-sides",
            section { aria_label: t!("ghost-collection"),
                h3 { class: "caps", {t!("ghost-collection")} }
                for thing in spare.iter().copied() {
                    Ware { key: "{thing:?}", thing, count: hero.spare(thing), is_chosen: chosen() == Some(take_up(thing)), is_barred: thing.skill() > hero.skill(), onchoose: move |()| chosen.set(Some(take_up(thing))),
                        if thing.skill() > hero.skill() {
                            small { {t!("ghost-needs-skill", skill: thing.skill())} }
                        }
                    }
                }
                if spare.is_empty() {
                    small { {t!("ghost-nothing-spare")} }
                }
            }
            if shows_equipment() {
                section { aria_label: t!("ghost-worn"),
                    h3 { class: "caps", {t!("ghost-worn")} }
                    for slot in Slot::ALL {
                        if let Some(thing) = hero.wears(slot) {
                            Ware { thing, is_chosen: chosen() == Some(Errand::Unequip { thing }), onchoose: move |()| chosen.set(Some(Errand::Unequip { thing })),
                                small { {slot_name(slot)} }
                            }
                        } else {
                            span { class: "gd-ware vacant", span { class: "gd-token" } {slot_name(slot)} }
                        }
                    }
                }
            } else {
                section { aria_label: t!("ghost-deck"),
                    h3 { class: "caps", {t!("ghost-deck-count", count: hero.deck.total(), most: *DECK_SIZE.end())} }
                    for (thing, count) in hero.deck.iter() {
                        Ware { key: "{thing:?}", thing, count, is_chosen: chosen() == Some(Errand::Remove { thing }), onchoose: move |()| chosen.set(Some(Errand::Remove { thing })) }
                    }
                    if !extras.is_empty() {
                        small { {t!("ghost-extra-cards", cards: list(extras))} }
                    }
                }
            }
        }
        Panel { thing: panel.as_ref().map(|(thing, ..)| *thing), hint: if shows_equipment() { t!("ghost-equipment-hint") } else { t!("ghost-deck-hint", skill: hero.skill()) },
            if let Some((_, errand, action)) = panel {
                ErrandButton { holdings: holdings.clone(), errand, action }
            }
        }
    }
}
