mod code_field;
mod game_sheet;
mod join;
mod resume;
mod ways;

use dioxus::prelude::*;

use self::game_sheet::GameSheet;
pub use self::game_sheet::bot_levels;
use self::join::JoinForm;
use self::resume::ResumeList;
use self::ways::Ways;
use super::connection::NetworkNote;
use super::install::InstallOffer;
use crate::games::{GAMES, Game};
use crate::platform::asset_url;
use crate::profile::PROFILE;
use crate::route::{Route, go_to};
use crate::widgets::{Glyph, Icon, OwnAvatar};

#[component]
pub fn Home() -> Element {
    let mut opened = use_signal(|| None::<Game>);
    let mut open = move |game: Game| match game.is_solo() {
        true => go_to(game.workshop_route()),
        false => opened.set(Some(game)),
    };
    let name = PROFILE.read().name.as_ref().map(ToString::to_string);
    rsx! {
        main { class: "screen home",
            header { class: "row",
                Logo {}
                button { class: "row to-profile", aria_label: t!("profile"), onclick: |_| go_to(Route::ProfileScreen {}),
                    h2 { class: "clip", dir: "auto", {name} }
                    OwnAvatar {}
                }
            }
            nav { class: "shelf", aria_label: t!("games"),
                for &game in GAMES {
                    button { class: "cover", "data-game": game.accent, onclick: move |_| open(game),
                        img { src: game.art("banner"), alt: "" }
                        span {
                            h2 { {game.word("title")} }
                            small { {game.facts()} }
                            span { class: "pitch", {game.word("pitch")} }
                            span { class: "chip", if game.is_solo() { {game.word("workshop")} } else { {t!("ways-to-play")} } Icon { glyph: Glyph::Next } }
                        }
                    }
                }
            }
            div { class: "home-side",
                NetworkNote {}
                InstallOffer {}
                ResumeList {}
                Ways {}
                JoinForm { onplay: open }
            }
            if let Some(game) = opened() {
                GameSheet { game, onclose: move |_| opened.set(None) }
            }
        }
    }
}

#[component]
pub fn Logo() -> Element {
    rsx! {
        h1 { class: "logo",
            img { src: asset_url("art/app-icon.svg"), alt: "" }
            {t!("app-name")}
        }
    }
}
