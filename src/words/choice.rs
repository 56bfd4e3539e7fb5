//! Choosing the language, fetching it, and changing it under a running app.

use dioxus::core::Runtime;
use dioxus::prelude::*;

use super::{BOOK, Language, Phrasebook};
use crate::platform::{self, page};
use crate::profile;
use crate::widgets::toast;

static WANTED: GlobalSignal<Language> = Signal::global(|| wanted(profile::stored_language()));

/// Counts changes of phrasebook, for components to follow.
static CHANGES: GlobalSignal<usize> = Signal::global(|| 0);

/// Holds back its children until the player's language is there, so that no English flashes by.
#[component]
pub fn InLanguage(children: Element) -> Element {
    let spoken = use_resource(|| speak(WANTED()));
    rsx! {
        if spoken.read().is_some() {
            {children}
        }
    }
}

/// `None` follows the device.
pub fn choose(language: Option<Language>) {
    let tag = language.map(|language| language.tag.to_owned());
    profile::edit(|profile| profile.language.clone_from(&tag));
    *WANTED.write() = wanted(tag);
}

/// For when the device's own language has changed.
pub fn choose_again() {
    *WANTED.write() = wanted(profile::PROFILE.peek().language.clone());
}

/// Only drawing follows the language: an effect that did would repeat its toast or its sound.
pub(super) fn redraw_on_change() {
    if Runtime::try_current().is_some_and(|runtime| runtime.vdom_is_rendering()) {
        CHANGES();
    }
}

fn wanted(chosen: Option<String>) -> Language {
    Language::best(chosen.into_iter().chain(platform::languages())).unwrap_or(Language::ENGLISH)
}

async fn speak(language: Language) {
    if language == super::language() {
        return;
    }
    let book = if language == Language::ENGLISH {
        Phrasebook::english()
    } else if let Some(translation) = platform::translation(language.tag).await {
        Phrasebook::new(language, translation)
    } else {
        return toast(t!("language-failed", language: language.name));
    };
    BOOK.set(book);
    *CHANGES.write() += 1;
    page::tell("setLanguage", [language.tag]);
}
