use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{Errand, Hero, Recipe, Thing};

use super::super::card_text::{amounts, name};
use super::super::cards::Token;
use super::{ErrandButton, Holdings, Panel, Ware};
use crate::widgets::{Glyph, Icon, Segments};

#[component]
pub fn Anvil(holdings: Holdings) -> Element {
    let mut copies = use_signal(|| false);
    let mut chosen = use_signal(|| None::<Thing>);
    let hero = &holdings.hero;
    let errand = move |thing| {
        if copies() {
            Errand::Copy { thing }
        } else {
            Errand::Forge { thing }
        }
    };
    let listed = || -> Vec<Recipe> {
        let things: Vec<Thing> = match copies() {
            true => hero.owned.kinds().collect(),
            false => Recipe::all().iter().map(|recipe| recipe.makes).collect(),
        };
        things
            .into_iter()
            .filter_map(|thing| errand(thing).recipe(hero))
            .collect()
    };
    // What could be made on arriving comes first, and stays put while ingredients are used up.
    let first = use_hook(|| {
        Vec::from_iter(
            listed()
                .iter()
                .filter(|recipe| missing(recipe, hero).next().is_none())
                .map(|recipe| recipe.makes),
        )
    });
    let mut recipes = listed();
    recipes.sort_by_key(|recipe| !copies() && !first.contains(&recipe.makes));
    let recipe = chosen().and_then(|thing| errand(thing).recipe(hero));
    rsx! {
        Segments {
            label: t!("ghost-forge"),
            choices: vec![(false, t!("ghost-recipes")), (true, t!("ghost-copies"))],
            chosen: copies(),
            onchange: move |copying| {
                copies.set(copying);
                chosen.set(None);
            },
        }
        div { class: "gd-scroll",
            div { class: "gd-shelf wide",
                for recipe in recipes {
                    Ware { key: "{recipe.makes:?}", thing: recipe.makes, is_chosen: chosen() == Some(recipe.makes), is_barred: missing(&recipe, hero).next().is_some(), onchoose: move |()| chosen.set(Some(recipe.makes)),
                        if missing(&recipe, hero).next().is_some() {
                            small { {t!("ghost-missing", things: amounts(missing(&recipe, hero)))} }
                        } else {
                            small { class: "ready", {t!("ghost-made-from", things: amounts(recipe.needs.iter()))} }
                        }
                    }
                }
            }
        }
        Panel { thing: recipe.as_ref().map(|recipe| recipe.makes), hint: if copies() { t!("ghost-copies-hint") } else { t!("ghost-forge-hint") },
            if let Some(recipe) = recipe {
                ul { class: "gd-ingredients", aria_label: t!("ghost-ingredients"),
                    for (thing, needed) in recipe.needs.iter() {
                        li { class: if hero.spare(thing) < needed { "danger" },
                            Token { thing }
                            {t!("ghost-ingredient", thing: name(thing), have: hero.spare(thing), need: needed)}
                            if hero.spare(thing) >= needed {
                                Icon { glyph: Glyph::Check }
                            }
                        }
                    }
                }
                small { role: "status", {t!("ghost-you-have", count: hero.owned.count(recipe.makes))} }
                ErrandButton { holdings: holdings.clone(), errand: errand(recipe.makes), action: t!("ghost-forge-for", thing: name(recipe.makes), coins: recipe.coins) }
            }
        }
    }
}

fn missing(recipe: &Recipe, hero: &Hero) -> impl Iterator<Item = (Thing, u8)> {
    let short = recipe
        .needs
        .iter()
        .map(|(thing, needed)| (thing, needed.saturating_sub(hero.spare(thing))));
    short.filter(|&(_, count)| count > 0)
}
