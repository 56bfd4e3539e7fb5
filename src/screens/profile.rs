use dioxus::prelude::*;

use super::identity::{Faces, NameForm, PortraitButton};
use super::moving::MoveButton;
use super::room::NotifySwitch;
use crate::cue::Cue;
use crate::guide::BeginnerSwitch;
use crate::profile::{self, PROFILE};
use crate::route::{Route, go_back, go_to};
use crate::widgets::{Bar, Glyph, Icon, RoundButton, Switch};

#[component]
pub fn ProfileScreen() -> Element {
    rsx! {
        main { class: "screen column identity",
            Bar { title: t!("profile"), lead: rsx! { RoundButton { glyph: Glyph::Back, label: t!("back"), onclick: |_| go_back() } } }
            div { class: "sitting",
                PortraitButton {}
                Faces {}
            }
            FeedbackSwitches {
                BeginnerSwitch {}
                NotifySwitch {}
                MoveButton {}
                button { class: "setting", onclick: |_| go_to(Route::Settings {}),
                    Icon { glyph: Glyph::Server }
                    span { class: "grow", {t!("settings")} }
                    Icon { glyph: Glyph::Next }
                }
            }
            NameForm { action: t!("done"), onsaved: |()| go_back() }
        }
    }
}

#[component]
pub fn FeedbackSwitches(children: Element) -> Element {
    rsx! {
        div { class: "panel settings",
            Switch {
                glyph: Glyph::Sound,
                label: t!("sound"),
                on: PROFILE.read().sound,
                onchange: |on| {
                    profile::edit(|profile| profile.sound = on);
                    Cue::Choose.play();
                },
            }
            Switch {
                glyph: Glyph::Vibrate,
                label: t!("haptics"),
                on: PROFILE.read().haptics,
                onchange: |on| {
                    profile::edit(|profile| profile.haptics = on);
                    Cue::Choose.play();
                },
            }
            {children}
        }
    }
}
