//! The player's own hero, who needs no room, table or network.

mod camp;
mod keeping;
mod menu;
mod transfer;

use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{Career, Event, Move, SaveError};

use self::camp::Camp;
use self::keeping::{Keeper, Opened, Storage, Unopened};
use self::menu::Menu;
use super::descent::{Descent, Frame};
use super::stage::{Scene, Stage, use_stage};
use crate::platform;
use crate::profile::PROFILE;
use crate::screens::room::Door;
use crate::session::device::secret_seed;
use crate::widgets::{OwnAvatar, Sheet, toast};

struct Device;

impl Storage for Device {
    fn read(&self, file: &str) -> Option<String> {
        platform::read(file)
    }

    fn write(&self, file: &str, contents: &str) -> Result<(), String> {
        platform::write(file, contents)
    }

    fn remove(&self, file: &str) -> Result<(), String> {
        platform::remove(file)
    }
}

/// A career, saved at every change.
#[derive(Clone, Copy, PartialEq)]
struct Kept {
    career: Signal<Career>,
    keeper: CopyValue<Keeper<Device>>,
    is_unsaved: CopyValue<bool>,
    /// Starts the screen again from what is stored.
    reopen: Callback<()>,
}

impl Kept {
    /// `None` if another window had played on, whose game this one then takes up.
    fn change<T>(mut self, change: impl FnOnce(&mut Career) -> T) -> Option<T> {
        if self.keeper.read().is_stale() {
            toast(t!("save-replaced"));
            (self.reopen)(());
            return None;
        }
        let result = change(&mut self.career.write());
        let failure = self.keeper.write().save(&self.career.peek()).err();
        let was_unsaved = self.is_unsaved.replace(failure.is_some());
        if let Some(cause) = failure.filter(|_| !was_unsaved) {
            toast(t!("save-failed", cause: cause));
        }
        Some(result)
    }

    fn play(self, chosen: Move) -> Option<Vec<Event>> {
        self.change(|career| career.play(chosen))?.ok()
    }

    fn scene(self, events: Vec<Event>) -> Option<Scene> {
        let career = self.career.peek();
        Some(Scene {
            events,
            view: career.view()?,
            moves: career.moves(),
        })
    }
}

#[component]
pub fn Solo() -> Element {
    let mut openings = use_signal(|| 0_u32);
    // A list of one, because only in a list does a new key make a new component.
    rsx! {
        for opening in [openings()] {
            Stored { key: "{opening}", reopen: move |()| openings += 1 }
        }
    }
}

#[component]
fn Stored(reopen: Callback<()>) -> Element {
    let mut notice = use_signal(|| None);
    let opened = use_hook(|| {
        let Opened {
            keeper,
            career,
            damage,
        } = Keeper::open(Device, parlour_client::now().0)?;
        notice.set(damage.map(|(cause, file)| match career {
            Some(_) => t!("ghost-save-fell-back", cause: fault(&cause), file: file),
            None => t!("ghost-save-began-anew", cause: fault(&cause), file: file),
        }));
        Ok(Kept {
            career: Signal::new(career.unwrap_or_else(|| Career::new(secret_seed()))),
            keeper: CopyValue::new(keeper),
            is_unsaved: CopyValue::new(false),
            reopen,
        })
    });
    let close = move |_| notice.set(None);
    rsx! {
        match opened {
            Ok(kept) => rsx! { CampOrDescent { kept } },
            Err(Unopened::NewerFormat(format)) => rsx! { Door { problem: fault(&SaveError::NewerFormat(format)) } },
            Err(Unopened::NoSpace(cause)) => rsx! { Door { problem: t!("ghost-save-no-space", cause: cause) } },
        }
        if let Some(text) = notice() {
            Sheet { title: t!("ghost-save-damaged"), onclose: close,
                p { class: "soft", {text} }
                button { class: "btn main", onclick: close, {t!("ghost-go-on")} }
            }
        }
    }
}

fn fault(error: &SaveError) -> String {
    match error {
        SaveError::NotASave => t!("ghost-fault-foreign"),
        SaveError::TooLarge => t!("ghost-fault-large"),
        SaveError::NewerFormat(format) => t!("ghost-fault-newer", format: *format),
        SaveError::Damaged(_) => t!("ghost-fault-damaged"),
    }
}

#[component]
fn CampOrDescent(kept: Kept) -> Element {
    let is_below = use_memo(move || kept.career.read().is_below());
    match is_below() {
        true => rsx! { Below { kept } },
        false => rsx! { Camp { kept } },
    }
}

#[component]
fn Below(kept: Kept) -> Element {
    let show = move |events: Option<Vec<Event>>, stage: Stage| {
        events
            .and_then(|events| kept.scene(events))
            .map(|scene| stage.show(scene))
    };
    let stage = use_stage(
        || kept.scene(Vec::new()).expect("the hero is below"),
        move |chosen| _ = show(kept.play(chosen), consume_context()),
        false,
    );
    let give_up = move |()| _ = show(kept.change(Career::give_up).map(|()| Vec::new()), stage);
    let name = PROFILE.read().name.as_ref().map(ToString::to_string);
    let frame = Frame {
        menu: rsx! { Menu { kept, ongiveup: give_up } },
        avatar: rsx! { OwnAvatar {} },
        name: rsx! { bdi { {name} } },
        way_on: rsx! { button { class: "btn main", onclick: move |_| _ = kept.change(Career::return_to_camp), {t!("ghost-to-camp")} } },
        is_watched: false,
        result: None,
        badge: None,
        ticket: rsx! {},
    };
    rsx! { Descent { frame } }
}
