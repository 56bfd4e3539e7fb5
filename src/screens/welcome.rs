use dioxus::prelude::*;
use parlour_client::Invitation;
use parlour_table::RoomCode;

use super::home::Logo;
use super::identity::{Faces, NameForm, PortraitButton};
use super::install::OpenInApp;
use super::language::LanguageMenu;
use crate::platform;
use crate::route::{Route, go_to};
use crate::session::account::Desk;

/// The first screen. It stands in for any route until the player has a name.
#[component]
pub fn Welcome() -> Element {
    let route = use_route();
    let invitation = match &route {
        Route::RoomScreen { code } => RoomCode::parse(code).ok(),
        _ => None,
    };
    let app_link = invitation.and_then(|code| {
        Invitation::Room {
            server: platform::server(),
            code,
        }
        .app_link()
    });
    let (greeting, action) = match invitation {
        Some(code) => (
            t!("welcome-invited", code: code.to_string()),
            t!("join-the-table"),
        ),
        None => (t!("welcome-greeting"), t!("welcome-action")),
    };
    rsx! {
        main { class: "screen column identity welcome",
            LanguageMenu {}
            header {
                Logo {}
                p { class: "prompt", {greeting} }
            }
            div { class: "sitting",
                PortraitButton {}
                Faces {}
            }
            NameForm { action }
            if app_link.is_some() && platform::IS_BROWSER {
                OpenInApp { link: app_link }
            } else {
                div { class: "returning",
                    button { class: "link", onclick: |_| go_to(Route::Scan {}), {t!("welcome-moving")} }
                    if Desk::current().is_some() {
                        button { class: "link", onclick: |_| go_to(Route::AccountScreen {}), {t!("sign-in")} }
                    }
                }
            }
        }
    }
}
