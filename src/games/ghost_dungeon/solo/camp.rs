use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{Errand, Move};

use super::super::belongings::{Counter, CounterSheet, Holdings};
use super::super::daily::DailySheet;
use super::super::vitals::{Progress, Purse};
use super::super::{SCREENS, art};
use super::Kept;
use super::menu::Menu;
use crate::cue::Cue;
use crate::games::Game;
use crate::games::narrator::keep_focus;
use crate::guide::LessonButton;
use crate::route::go_home;
use crate::session::device::secret_seed;
use crate::widgets::{Bar, Glyph, Icon, OwnAvatar, RoundButton};

#[component]
pub fn Camp(kept: Kept) -> Element {
    let mut counter = use_signal(|| None);
    let mut shows_daily = use_signal(|| false);
    let play = use_callback(move |chosen| _ = kept.play(chosen).inspect(|_| Cue::Play.play()));
    let career = kept.career.read();
    let (hero, services) = (career.hero(), career.camp());
    let counters = [
        (Counter::Deck, Glyph::Cards, t!("ghost-deck")),
        (Counter::Bag, Glyph::Bag, t!("ghost-bag")),
        (Counter::Market, Glyph::Coin, t!("ghost-market")),
        (Counter::Forge, Glyph::Anvil, t!("ghost-forge")),
    ];
    let holdings = || Holdings {
        hero: hero.clone(),
        services: services.clone(),
        life: None,
        moves: Errand::possible(hero, services)
            .into_iter()
            .map(Move::Errand)
            .collect(),
        play,
    };
    rsx! {
        main { class: "screen column gd-camp",
            Bar { title: Game(&SCREENS).word("title"), subtitle: t!("ghost-camp"), lead: rsx! { RoundButton { glyph: Glyph::Back, label: t!("back"), onclick: |_| go_home() } },
                Menu { kept }
            }
            img { class: "gd-campsite", src: art("camp"), alt: "" }
            section { class: "panel row gd-vitals", aria_label: t!("ghost-hero"),
                OwnAvatar {}
                div { class: "grow", Progress { hero: hero.clone() } }
                div { class: "gd-stack",
                    span { class: "chip", role: "img", aria_label: t!("ghost-life", life: hero.most_life(), most: hero.most_life()), Icon { glyph: Glyph::Heart } "{hero.most_life()}" }
                    Purse { coins: hero.coins }
                }
            }
            nav { class: "gd-tents", aria_label: t!("ghost-camp"),
                for (tent, glyph, label) in counters {
                    button { class: "btn", onclick: move |_| counter.set(Some(tent)), Icon { glyph } {label} }
                }
            }
            button { class: "panel setting", onclick: move |_| shows_daily.set(true),
                Icon { glyph: Glyph::Calendar }
                span { class: "grow", h2 { {t!("ghost-daily")} } small { {t!("ghost-daily-hint")} } }
                Icon { glyph: Glyph::Next }
            }
            if hero.descents == 0 {
                LessonButton { game: Game(&SCREENS) }
            }
            div { class: "dock",
                p { class: "prompt", tabindex: -1, "data-focus-rest": true, onmounted: keep_focus, {t!("ghost-record", descents: hero.descents, deepest: hero.deepest, wins: hero.wins)} }
                button { class: "btn main", "data-focus": true, onclick: move |_| _ = kept.change(|career| career.set_out(secret_seed())), Icon { glyph: Glyph::Stairs } {t!("ghost-descend")} }
            }
            if shows_daily() {
                DailySheet { onclose: move |_| shows_daily.set(false) }
            }
            if let Some(open) = counter() {
                CounterSheet { counter: open, holdings: holdings(), onclose: move |_| counter.set(None) }
            }
        }
    }
}
