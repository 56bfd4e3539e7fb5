//! What these screens share: a frame, and an answer from the server that may not have come.

use dioxus::prelude::*;

use crate::route::{Route, go_back, go_to};
use crate::session::account::{Desk, Trouble};
use crate::widgets::{Bar, Glyph, Icon, Problem, RoundButton};

pub type Answer<T> = Resource<Result<T, Trouble>>;

#[component]
pub fn Page(title: String, children: Element) -> Element {
    let desk = use_memo(Desk::current);
    let server = desk().map(|desk| desk.venue.address.host().to_owned());
    rsx! {
        main { class: "screen column people",
            Bar { title, subtitle: server, lead: rsx! { RoundButton { glyph: Glyph::Back, label: t!("back"), onclick: |_| go_back() } } }
            {children}
        }
    }
}

/// Asks again when the server, the token or a signal that `request` reads changes.
pub fn use_answer<T: 'static, Request: Future<Output = Result<T, Trouble>> + 'static>(
    request: impl Fn(Desk) -> Request + 'static,
) -> Answer<T> {
    let desk = use_memo(Desk::current);
    use_resource(move || {
        let asking = desk().map(&request);
        async move { asking.ok_or(Trouble::NoServer)?.await }
    })
}

pub fn answered<T: Clone>(mut answer: Answer<T>, show: impl FnOnce(T) -> Element) -> Element {
    match answer.cloned() {
        None => rsx! { p { class: "prompt breathe", role: "status", {t!("people-loading")} } },
        Some(Ok(value)) => show(value),
        Some(Err(trouble)) => rsx! {
            Problem { text: trouble.sentence() }
            if matches!(trouble, Trouble::NoServer) {
                button { class: "btn", onclick: |_| go_to(Route::Settings {}), Icon { glyph: Glyph::Server } {t!("settings")} }
            } else {
                button { class: "btn", onclick: move |_| answer.restart(), {t!("try-again")} }
            }
        },
    }
}
