use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{Errand, Market, Thing};

use super::{ErrandButton, Holdings, Panel, Ware};
use crate::widgets::Segments;

#[component]
pub fn Stall(holdings: Holdings) -> Element {
    let mut sells = use_signal(|| false);
    let mut chosen = use_signal(|| None::<Thing>);
    let hero = &holdings.hero;
    let specials = holdings
        .services
        .market
        .iter()
        .flat_map(|market| market.specials.iter().copied());
    let (basics, supplies): (Vec<Thing>, Vec<Thing>) =
        Market::basics().partition(|thing| thing.card().is_some());
    let shelves: Vec<(String, Vec<Thing>)> = match sells() {
        true => vec![(
            t!("ghost-to-spare"),
            hero.owned
                .kinds()
                .filter(|&thing| hero.spare(thing) > 0)
                .collect(),
        )],
        false => vec![
            (t!("ghost-specials"), specials.collect()),
            (t!("ghost-supplies"), supplies),
            (t!("ghost-basics"), basics),
        ],
    };
    let thing = chosen().filter(|thing| shelves.iter().any(|(_, things)| things.contains(thing)));
    rsx! {
        Segments {
            label: t!("ghost-market"),
            choices: vec![(false, t!("ghost-buy")), (true, t!("ghost-sell"))],
            chosen: sells(),
            onchange: move |selling| {
                sells.set(selling);
                chosen.set(None);
            },
        }
        div { class: "gd-scroll",
            for (title, things) in shelves.into_iter().filter(|(_, things)| !things.is_empty()) {
                h3 { class: "caps", {title} }
                div { class: "gd-shelf",
                    for thing in things {
                        Ware { key: "{thing:?}", thing, count: if sells() { hero.spare(thing) } else { 1 }, is_chosen: chosen() == Some(thing), is_barred: !sells() && thing.price() > hero.coins, onchoose: move |()| chosen.set(Some(thing)),
                            small { {t!("ghost-coins", count: if sells() { thing.resale() } else { thing.price() })} }
                            if !sells() && thing.price() > hero.coins {
                                small { {t!("ghost-coins-short", count: thing.price() - hero.coins)} }
                            }
                        }
                    }
                }
            }
        }
        Panel { thing, hint: if sells() { t!("ghost-sell-hint") } else { t!("ghost-buy-hint") },
            if let Some(thing) = thing {
                small { role: "status",
                    {t!("ghost-you-have", count: hero.owned.count(thing))}
                    if thing.skill() > hero.skill() {
                        " " {t!("ghost-beyond-skill", skill: hero.skill())}
                    }
                }
                if sells() {
                    ErrandButton { holdings: holdings.clone(), errand: Errand::Sell { thing }, action: t!("ghost-sell-for", count: thing.resale()) }
                } else {
                    ErrandButton { holdings: holdings.clone(), errand: Errand::Buy { thing }, action: t!("ghost-buy-for", count: thing.price()) }
                }
            }
        }
    }
}
