//! The forms that take a password.

use dioxus::prelude::*;
use parlour_table::protocol::{Password, Username};

use super::errand::use_errand;
use crate::profile::PROFILE;
use crate::route::go_home;
use crate::widgets::{Glyph, Problem, RoundButton, Sheet, toast};
use crate::words::isolated;

#[component]
pub fn SignUpForm(onsigned: EventHandler) -> Element {
    let (username, password) = (use_signal(String::new), use_signal(String::new));
    let errand = use_errand(move || onsigned(()));
    let mut was_tried = use_signal(|| false);
    let mistake =
        move || username_mistake(&username.read()).or_else(|| length_mistake(&password.read()));
    let submit = move |event: FormEvent| {
        event.prevent_default();
        let (username, password) = (username(), password());
        was_tried.set(true);
        if mistake().is_none() {
            errand.run(async move |desk| {
                let signing_up = desk.ask_as_player(async |api, token| {
                    api.sign_up(token, &username, &password).await
                });
                signing_up.await.map(drop)
            });
        }
    };
    rsx! {
        form { class: "panel entry", onsubmit: submit,
            p { class: "soft", {t!("sign-up-text")} }
            UsernameField { typed: username }
            PasswordField { id: "password", label: t!("password"), typed: password, is_new: true }
            Problem { text: mistake().filter(|_| was_tried()).or_else(|| errand.problem()) }
            button { class: "btn main", r#type: "submit", aria_busy: errand.is_busy(), {t!("sign-up-action")} }
        }
    }
}

#[component]
pub fn SignInForm() -> Element {
    let (username, password) = (use_signal(String::new), use_signal(String::new));
    let errand = use_errand(go_home);
    let mut was_tried = use_signal(|| false);
    let mistake = move || username_mistake(&username.read());
    let submit = move |event: FormEvent| {
        event.prevent_default();
        let (username, password) = (username(), password());
        was_tried.set(true);
        if mistake().is_none() {
            errand.run(async move |desk| desk.sign_in(&username, &password).await);
        }
    };
    rsx! {
        form { class: "panel entry", onsubmit: submit,
            p { class: "soft", {t!("sign-in-text")} }
            if let Some(name) = PROFILE.read().name.as_ref() {
                p { class: "soft", {t!("sign-in-replaces", name: isolated(name))} }
            }
            UsernameField { typed: username }
            PasswordField { id: "password", label: t!("password"), typed: password }
            Problem { text: mistake().filter(|_| was_tried()).or_else(|| errand.problem()) }
            button { class: "btn main", r#type: "submit", aria_busy: errand.is_busy(), {t!("sign-in")} }
        }
    }
}

#[component]
pub fn PasswordSheet(onclose: EventHandler) -> Element {
    let (old, new) = (use_signal(String::new), use_signal(String::new));
    let errand = use_errand(move || {
        toast(t!("password-changed"));
        onclose(());
    });
    let mut was_tried = use_signal(|| false);
    let mistake = move || length_mistake(&new.read());
    let submit = move |event: FormEvent| {
        event.prevent_default();
        let (old, new) = (old(), new());
        was_tried.set(true);
        if mistake().is_none() {
            errand.run(async move |desk| {
                let changing = desk
                    .ask_as_player(async |api, token| api.change_password(token, &old, &new).await);
                changing.await
            });
        }
    };
    rsx! {
        Sheet { title: t!("password-change"), onclose: move |_| onclose(()),
            form { class: "entry", onsubmit: submit,
                p { class: "soft", {t!("password-change-text")} }
                PasswordField { id: "old-password", label: t!("password-old"), typed: old }
                PasswordField { id: "new-password", label: t!("password-new"), typed: new, is_new: true }
                Problem { text: mistake().filter(|_| was_tried()).or_else(|| errand.problem()) }
                button { class: "btn main", r#type: "submit", aria_busy: errand.is_busy(), {t!("save")} }
            }
        }
    }
}

#[component]
fn UsernameField(typed: Signal<String>) -> Element {
    rsx! {
        label { class: "caps", r#for: "username", {t!("username")} }
        input {
            id: "username",
            class: "field",
            dir: "auto",
            autocomplete: "username",
            "autocapitalize": "none",
            spellcheck: false,
            oninput: move |event| typed.set(event.value()),
        }
    }
}

#[component]
pub fn PasswordField(
    id: &'static str,
    label: String,
    typed: Signal<String>,
    #[props(default)] is_new: bool,
) -> Element {
    let mut is_shown = use_signal(|| false);
    rsx! {
        label { class: "caps", r#for: id, {label} }
        div { class: "row",
            input {
                id,
                class: "field",
                r#type: if is_shown() { "text" } else { "password" },
                autocomplete: if is_new { "new-password" } else { "current-password" },
                "autocapitalize": "none",
                spellcheck: false,
                aria_describedby: is_new.then(|| format!("{id}-hint")),
                oninput: move |event| typed.set(event.value()),
            }
            RoundButton {
                glyph: if is_shown() { Glyph::Lock } else { Glyph::Eye },
                label: if is_shown() { t!("password-hide") } else { t!("password-show") },
                onclick: move |_| is_shown.toggle(),
            }
        }
        if is_new {
            small { id: "{id}-hint", {t!("password-hint", least: *Password::LENGTH.start())} }
        }
    }
}

fn username_mistake(typed: &str) -> Option<String> {
    use parlour_table::TextError::{Blank, Overloaded, TooLong};
    Some(match Username::parse(typed).err()? {
        Blank => t!("username-blank"),
        TooLong { most } => t!("username-too-long", most: most),
        Overloaded => t!("text-overloaded"),
    })
}

fn length_mistake(typed: &str) -> Option<String> {
    let (least, most) = Password::LENGTH.into_inner();
    let is_allowed = Password::new(typed).has_allowed_length();
    (!is_allowed).then(|| t!("password-length", least: least, most: most))
}
