//! Start-up, and what stays on screen across routes.

use dioxus::prelude::*;

use crate::replay::SealNotice;
use crate::route::{Route, use_route_that_follows_the_room};
use crate::screens::{ConnectionNotice, TurnedAwaySheet, Welcome, use_install_state};
use crate::session::{STATE, hosting, remote};
use crate::system::System;
use crate::widgets::{Toasts, toast};
use crate::words::isolated;
use crate::{photos, profile, refusals};

#[component]
pub fn App() -> Element {
    use_hook(|| {
        profile::load();
        if !profile::PROFILE.peek().is_hosting {
            return remote::return_to_seat();
        }
        spawn(async {
            hosting::start().await.map_or_else(toast, drop);
            remote::return_to_seat();
        });
    });
    use_future(hosting::tidy_for_ever);
    photos::use_photos();
    use_install_state();
    rsx! { Router::<Route> {} }
}

#[component]
pub fn Shell() -> Element {
    use_route_that_follows_the_room();
    use_news();

    let route = use_route::<Route>();
    let needs_no_name = matches!(
        route,
        Route::Camera {}
            | Route::Scan {}
            | Route::Arrival { .. }
            | Route::BigScreen { .. }
            | Route::BigScreenDoor {}
            | Route::AccountScreen {}
            | Route::ReplayScreen { .. }
    );
    rsx! {
        if profile::PROFILE.read().name.is_none() && !needs_no_name {
            Welcome {}
        } else {
            Outlet::<Route> {}
        }
        if !matches!(route, Route::DeviceScreen { .. } | Route::Arrival { .. } | Route::ReplayScreen { .. }) {
            TurnedAwaySheet {}
            ConnectionNotice { is_in_room: matches!(route, Route::RoomScreen { .. }) }
        }
        if matches!(route, Route::RoomScreen { .. } | Route::BigScreen { .. }) {
            SealNotice {}
        }
        Toasts {}
        System {}
    }
}

fn use_news() {
    let refusal = use_memo(|| remote::REMOTE.read().refusal.clone());
    let refusal_on_device = use_memo(|| {
        let state = STATE.read();
        state.device.as_ref().and(state.refusal.clone())
    });
    let tell = |refusal: Option<(usize, _)>| {
        refusal
            .iter()
            .for_each(|(_, refusal)| toast(refusals::of_server(refusal)))
    };
    use_effect(move || tell(refusal()));
    use_effect(move || tell(refusal_on_device()));

    let seat_passed = use_memo(|| remote::REMOTE.read().seat_passed.clone());
    use_effect(move || {
        if let Some((_, from, to)) = seat_passed() {
            toast(t!("seat-passed", from: isolated(&from), to: isolated(&to)));
        }
    });
}
