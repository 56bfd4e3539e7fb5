use dioxus::prelude::*;

use crate::games::GAMES;
use crate::route::{Route, go_to};
use crate::screens::people::OWN_PAGE;
use crate::session::account::Desk;
use crate::widgets::{Glyph, Icon};

/// The ways to a server's people, where there is a server.
#[component]
pub fn Ways() -> Element {
    let has_server = use_memo(|| Desk::current().is_some());
    if !has_server() {
        return rsx! {};
    }
    let (game, id) = (GAMES[0].id.to_owned(), OWN_PAGE.to_owned());
    let ways = [
        (Glyph::People, t!("open-rooms"), Route::OpenRooms {}),
        (Glyph::Trophy, t!("ranking"), Route::RankingScreen { game }),
        (Glyph::Star, t!("statistics"), Route::PlayerScreen { id }),
        (Glyph::Key, t!("account"), Route::AccountScreen {}),
    ];
    rsx! {
        nav { class: "panel home-ways", aria_label: t!("people-ways"),
            for (glyph, label, route) in ways {
                button { onclick: move |_| go_to(route.clone()), Icon { glyph } {label} }
            }
        }
    }
}
