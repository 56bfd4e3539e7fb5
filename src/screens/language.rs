//! The two ways to choose a language.

use dioxus::prelude::*;

use crate::profile::PROFILE;
use crate::widgets::{Glyph, Icon};
use crate::words::{self, Language};

/// Small enough for a corner of the first screen.
#[component]
pub fn LanguageMenu() -> Element {
    rsx! {
        label { class: "language-menu",
            Icon { glyph: Glyph::Globe }
            span { aria_hidden: true, {words::language().tag} }
            select {
                aria_label: t!("language"),
                onchange: |event| words::choose(Language::best([event.value()])),
                for language in Language::ALL {
                    option { value: language.tag, lang: language.tag, selected: language == words::language(), {language.name} }
                }
            }
        }
    }
}

#[component]
pub fn LanguageList() -> Element {
    let chosen = Language::best(PROFILE.read().language.as_deref());
    rsx! {
        section { class: "panel languages",
            h2 { id: "languages", class: "caps row", Icon { glyph: Glyph::Globe } {t!("language")} }
            div { role: "radiogroup", aria_labelledby: "languages",
                for choice in [None].into_iter().chain(Language::ALL.map(Some)) {
                    button { class: "setting", role: "radio", aria_checked: choice == chosen, onclick: move |_| words::choose(choice),
                        span { class: "grow", lang: choice.map(|language| language.tag),
                            {choice.map_or_else(|| t!("language-of-device"), |language| language.name.to_owned())}
                        }
                        span { class: "tick", Icon { glyph: Glyph::Check } }
                    }
                }
            }
        }
    }
}
