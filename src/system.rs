//! What the app does about the device around it: links, Back, waking up and staying awake.

use dioxus::prelude::*;
use parlour_client::{Command, Invitation};

use crate::platform::system::{self, SystemEvent};
use crate::route::{Route, go_back, open_invitation};
use crate::screens::room::{ShownPlayer, use_alerts};
use crate::session::hosting::HOSTED;
use crate::session::remote::{self, VENUE};
use crate::session::{big_screen, doors};
use crate::widgets::toast;
use crate::{refusals, words};

static VOLUME_PRESSES: GlobalSignal<usize> = Signal::global(|| 0);

#[component]
pub fn System() -> Element {
    system::use_system_events(|event| match event {
        SystemEvent::Link(text) => match Invitation::parse(&text) {
            Ok(invitation) => open_invitation(invitation),
            Err(error) => toast(refusals::of_code(error)),
        },
        SystemEvent::Back => drop(spawn(step_back())),
        SystemEvent::Resumed => remote::command(Command::Resume),
        SystemEvent::LanguageChanged => words::choose_again(),
        SystemEvent::VolumeUp => *VOLUME_PRESSES.write() += 1,
    });
    use_alerts();
    let route = use_route::<Route>();
    let is_big_screen = big_screen::is_at(&route);
    use_effect(use_reactive!(|is_big_screen| big_screen::set_shown(
        is_big_screen
    )));

    let is_hosting = HOSTED.read().is_some();
    let is_guest = VENUE
        .read()
        .as_ref()
        .is_some_and(|venue| venue.nearby.is_some());
    let is_at_table = matches!(
        route,
        Route::RoomScreen { .. } | Route::DeviceScreen { .. } | Route::BigScreen { .. }
    );
    rsx! {
        if is_hosting || is_at_table {
            Awake {}
        }
        if is_hosting || is_guest || doors::is_entering() {
            Listening {}
        }
        ShownPlayer {}
    }
}

/// Takes over volume-up, or the `+` key, while it is mounted.
#[component]
pub fn VolumeKey(onpress: EventHandler) -> Element {
    system::use_volume_key();
    let mut handled = use_hook(|| CopyValue::new(*VOLUME_PRESSES.peek()));
    use_effect(move || {
        if handled.replace(VOLUME_PRESSES()) != VOLUME_PRESSES() {
            onpress(());
        }
    });
    rsx! {}
}

async fn step_back() {
    if system::dismiss_sheet().await {
        return;
    }
    match router().current() {
        Route::Home {} => system::leave_app(),
        _ => go_back(),
    }
}

#[component]
fn Awake() -> Element {
    system::use_awake();
    rsx! {}
}

#[component]
fn Listening() -> Element {
    system::use_multicast();
    rsx! {}
}
