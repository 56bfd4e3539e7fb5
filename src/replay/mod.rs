//! A finished game, played again on its own table, and the check of its deal.

mod controls;
mod player;
mod seal;
mod sheets;
mod source;

use dioxus::prelude::*;
use parlour_client::replay::Recording;
use parlour_games::Seat;
use parlour_table::protocol::Phase;

use self::controls::Controls;
pub use self::controls::WayOn;
pub use self::player::is_open;
use self::player::{Player, use_player};
pub use self::seal::{DealSeal, SealNotice};
use self::source::Source;
use crate::games::Game;
use crate::route::{Route, go_back, go_to};
use crate::screens::room::Inside;
use crate::session::remote::REMOTE;
use crate::session::{Room, STATE};
use crate::widgets::{Avatar, Bar, Glyph, Icon, Problem, RoundButton, SeatName};

#[component]
pub fn ReplayScreen(id: ReadSignal<String>) -> Element {
    let mut loading = use_resource(move || async move { Source::named(&id())?.load().await });
    use_way_back_to_the_next_match();
    match loading.cloned() {
        // A list of one, because only in a list does a new key make a new component.
        Some(Ok(loaded)) => rsx! {
            for loaded in [loaded] {
                Showing { key: "{loaded.recording.id}", loaded }
            }
        },
        waiting => {
            let problem = waiting.and_then(Result::err);
            rsx! {
                main { class: "screen column",
                    Bar { title: t!("replay-title"), lead: rsx! { RoundButton { glyph: Glyph::Back, label: t!("back"), onclick: |_| go_back() } } }
                    if problem.is_none() {
                        p { class: "prompt breathe", {t!("replay-loading")} }
                    } else {
                        Problem { text: problem }
                        button { class: "btn", onclick: move |_| loading.restart(), {t!("replay-retry")} }
                    }
                }
            }
        }
    }
}

/// A recording that is known to replay.
#[derive(Clone)]
struct Loaded {
    source: Source,
    game: Game,
    recording: Recording,
    own_seat: Option<Seat>,
}

impl PartialEq for Loaded {
    fn eq(&self, other: &Self) -> bool {
        self.recording.id == other.recording.id
    }
}

#[component]
fn Showing(loaded: Loaded) -> Element {
    let player = use_player(loaded);
    let room = use_memo(|| STATE.read().room.clone().filter(|_| is_open()).map(Room));
    let Some(room) = room() else {
        return rsx! {};
    };
    rsx! {
        div { class: "replay", "data-game": player.game().accent,
            Inside { room: room.clone() }
            footer { class: "reel",
                if room.you.is_none() {
                    Hands { player, room: room.clone() }
                }
                Controls { player, room }
            }
        }
    }
}

#[component]
fn Hands(player: Player, room: Room) -> Element {
    let Some(secrets) = player.game().secrets else {
        return rsx! {};
    };
    let drawn = |seat| Some((seat, secrets(&player.view_of(seat))));
    rsx! {
        ul { class: "hands", tabindex: 0, aria_label: t!("replay-all-hands"),
            for (seat, secrets) in room.in_order().filter_map(drawn) {
                li { key: "{seat.0}",
                    span { class: "holder", Avatar { room: room.clone(), seat } SeatName { room: room.clone(), seat } }
                    {secrets}
                }
            }
        }
    }
}

/// The way from a result to its replay.
#[component]
pub fn ReplayButton() -> Element {
    let Some(id) = Source::id_of_match_on_screen().filter(|_| !is_open()) else {
        return rsx! {};
    };
    rsx! {
        button { class: "setting panel", onclick: move |_| go_to(Route::ReplayScreen { id: id.clone() }),
            Icon { glyph: Glyph::Play }
            span { class: "grow", {t!("replay-watch")} }
            Icon { glyph: Glyph::Next }
        }
    }
}

/// Friends who start the next game must not wait for someone who is watching the last.
fn use_way_back_to_the_next_match() {
    let playing = use_memo(|| {
        let state = REMOTE.read();
        let room = state.room.as_ref()?;
        (room.phase == Phase::Playing && room.you.is_some()).then_some(room.code)
    });
    let was_playing = use_hook(|| playing.peek().is_some() || REMOTE.peek().room.is_none());
    use_effect(move || {
        if let Some(code) = playing().filter(|_| !was_playing) {
            navigator().replace(Route::room(code));
        }
    });
}
