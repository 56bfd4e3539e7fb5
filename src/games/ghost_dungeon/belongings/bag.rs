use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{Consumable, Kind, Move, Thing};

use super::super::card_text::{enemy_name, name};
use super::super::vitals::Progress;
use super::{Holdings, Panel, Ware};

#[component]
pub fn Inventory(holdings: Holdings) -> Element {
    let mut chosen = use_signal(|| None::<Thing>);
    let hero = &holdings.hero;
    let of = |is_kind: fn(&Kind) -> bool| {
        Vec::from_iter(hero.owned.iter().filter(|(thing, _)| is_kind(thing.kind())))
    };
    let groups = [
        (
            t!("ghost-consumables"),
            of(|kind| matches!(kind, Kind::Consumable(_))),
        ),
        (
            t!("ghost-exploration-items"),
            of(|kind| matches!(kind, Kind::Exploration(_))),
        ),
        (
            t!("ghost-materials"),
            of(|kind| matches!(kind, Kind::Material)),
        ),
    ];
    let is_empty = groups.iter().all(|(_, things)| things.is_empty());
    let thing = chosen().filter(|&thing| hero.owned.count(thing) > 0);
    rsx! {
        div { class: "gd-scroll",
            Progress { hero: hero.clone() }
            if let Some(life) = holdings.life {
                p { role: "status", {t!("ghost-life", life: life, most: hero.most_life())} }
            }
            for (title, things) in groups.into_iter().filter(|(_, things)| !things.is_empty()) {
                h3 { class: "caps", {title} }
                div { class: "gd-shelf",
                    for (thing, count) in things {
                        Ware { key: "{thing:?}", thing, count, is_chosen: chosen() == Some(thing), onchoose: move |()| chosen.set(Some(thing)) }
                    }
                }
            }
        }
        Panel { thing, hint: if is_empty { t!("ghost-bag-empty") } else { t!("ghost-bag-hint") },
            if let Some(thing) = thing.filter(|thing| thing.consumable().is_some()) {
                Uses { holdings: holdings.clone(), thing }
            }
        }
    }
}

#[component]
fn Uses(holdings: Holdings, thing: Thing) -> Element {
    let play = holdings.play;
    let kinds = holdings.moves.iter().filter_map(|chosen| match *chosen {
        Move::Use { thing: used, kind } if used == thing => Some(kind),
        _ => None,
    });
    let why_not = match (holdings.life, thing.consumable()) {
        (None, _) => t!("ghost-use-below"),
        (_, Some(Consumable::Heal(_))) => t!("ghost-life-full"),
        _ => t!("ghost-not-now"),
    };
    rsx! {
        div { class: "actions",
            for kind in kinds.clone() {
                button { class: if kind.is_some() { "btn small" } else { "btn main" }, onclick: move |_| play(Move::Use { thing, kind }),
                    {kind.map_or_else(|| t!("ghost-use", thing: name(thing)), |kind| t!("ghost-lure", enemy: enemy_name(kind)))}
                }
            }
            if kinds.count() == 0 {
                button { class: "btn main", disabled: true, {why_not} }
            }
        }
    }
}
