//! Signing up, in and out. It opens before the player has a name, to sign in on a new device.

use dioxus::prelude::*;
use parlour_table::Name;
use parlour_table::protocol::{Account, Devices};

use super::errand::use_errand;
use super::own_data::{DeleteSheet, ExportSheet};
use super::page::{Page, answered, use_answer};
use super::passwords::{PasswordSheet, SignInForm, SignUpForm};
use crate::profile::PROFILE;
use crate::route::go_home;
use crate::session::account::{Desk, Trouble};
use crate::widgets::{Glyph, Icon, OwnAvatar, Problem, Segments, Sheet, toast};
use crate::words::isolated;

#[derive(Clone, PartialEq)]
struct Standing {
    /// `None` until the server knows this device.
    account: Option<Account>,
    /// A nearby host is another person's phone, and is offered no password.
    is_nearby: bool,
    is_plain_http: bool,
}

async fn fetch(desk: Desk) -> Result<Standing, Trouble> {
    // A browser takes a nearby host for a server, so the host is asked.
    let server = desk.ask(async |api, _| api.server_info().await).await?;
    let account = match desk.token {
        Some(_) => Some(
            desk.ask_as_player(async |api, token| api.account(token).await)
                .await?,
        ),
        None => None,
    };
    let address = &desk.venue.address;
    Ok(Standing {
        account,
        is_nearby: server.device.is_some() || desk.venue.nearby.is_some(),
        is_plain_http: !address.is_secure() && !address.is_loopback(),
    })
}

#[component]
pub fn AccountScreen() -> Element {
    let mut answer = use_answer(fetch);
    let onchange = use_callback(move |()| answer.restart());
    rsx! {
        Page { title: t!("account"),
            {answered(answer, |standing| rsx! {
                if let Some(account) = &standing.account {
                    Nameplate { account: account.clone() }
                }
                if standing.is_nearby {
                    p { class: "soft people-note", {t!("account-nearby")} }
                } else if standing.account.as_ref().is_none_or(|account| account.username.is_none()) {
                    Entrance { is_guest: standing.account.is_some(), onsigned: onchange }
                    if standing.is_plain_http {
                        p { class: "aside-note", Icon { glyph: Glyph::Warning } {t!("account-plain-http")} }
                    }
                }
                if let Some(account) = standing.account {
                    Chores { account, onchange }
                }
            })}
        }
    }
}

#[component]
fn Nameplate(account: Account) -> Element {
    let username = account.username.map(Name::from_stored);
    rsx! {
        div { class: "row signed-in",
            OwnAvatar {}
            div { class: "grow", role: "status",
                h2 { class: "clip", dir: "auto", {PROFILE.read().name.as_ref().map(Name::to_string)} }
                p { class: "soft",
                    match username {
                        Some(username) => t!("account-signed-in", username: isolated(&username), devices: account.devices),
                        None => t!("account-guest"),
                    }
                }
            }
        }
    }
}

#[component]
fn Entrance(is_guest: bool, onsigned: EventHandler) -> Element {
    let mut signs_up = use_signal(|| true);
    rsx! {
        if is_guest {
            Segments {
                label: t!("account"),
                choices: vec![(true, t!("sign-up")), (false, t!("sign-in"))],
                chosen: signs_up(),
                onchange: move |chosen| signs_up.set(chosen),
            }
        }
        if is_guest && signs_up() {
            SignUpForm { onsigned }
        } else {
            SignInForm {}
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Chore {
    Password,
    SignOut(Devices),
    Export,
    Delete,
}

impl Chore {
    fn offered(account: &Account) -> Vec<Self> {
        let signing = match (&account.username, account.devices) {
            (Some(_), _) => vec![
                Self::Password,
                Self::SignOut(Devices::This),
                Self::SignOut(Devices::All),
            ],
            // A guest could not get back in, so this device stays.
            (None, 2..) => vec![Self::SignOut(Devices::Others)],
            (None, _) => Vec::new(),
        };
        [signing, vec![Self::Export, Self::Delete]].concat()
    }

    fn look(self, has_password: bool) -> (Glyph, String) {
        match self {
            Self::Password => (Glyph::Key, t!("password-change")),
            Self::SignOut(Devices::This) => (Glyph::Leave, t!("sign-out")),
            Self::SignOut(Devices::All) => (Glyph::Globe, t!("sign-out-everywhere")),
            Self::SignOut(Devices::Others) => (Glyph::Globe, t!("sign-out-others")),
            Self::Export => (Glyph::Download, t!("export-data")),
            Self::Delete if has_password => (Glyph::Bin, t!("delete-account")),
            Self::Delete => (Glyph::Bin, t!("delete-guest")),
        }
    }
}

#[component]
fn Chores(account: Account, onchange: EventHandler) -> Element {
    let mut opened = use_signal(|| None);
    let has_password = account.username.is_some();
    let onclose = move |()| {
        opened.set(None);
        onchange(());
    };
    let offered = Chore::offered(&account).into_iter();
    let title = |chore: Chore| chore.look(has_password).1;
    rsx! {
        div { class: "panel settings",
            for (chore, (glyph, label)) in offered.map(|chore| (chore, chore.look(has_password))) {
                button { class: "setting", class: if chore == Chore::Delete { "danger" }, onclick: move |_| opened.set(Some(chore)),
                    Icon { glyph }
                    span { class: "grow", {label} }
                    Icon { glyph: Glyph::Next }
                }
            }
        }
        match opened() {
            None => rsx! {},
            Some(Chore::Password) => rsx! { PasswordSheet { onclose } },
            Some(chore @ Chore::SignOut(devices)) => rsx! { SignOutSheet { title: title(chore), devices, onclose } },
            Some(Chore::Export) => rsx! { ExportSheet { onclose } },
            Some(Chore::Delete) => rsx! { DeleteSheet { title: title(Chore::Delete), has_password, onclose } },
        }
    }
}

#[component]
fn SignOutSheet(title: String, devices: Devices, onclose: EventHandler) -> Element {
    let errand = use_errand(move || match devices {
        Devices::Others => {
            toast(t!("sign-out-others-done"));
            onclose(());
        }
        Devices::This | Devices::All => go_home(),
    });
    let text = match devices {
        Devices::This => t!("sign-out-text"),
        Devices::All => t!("sign-out-everywhere-text"),
        Devices::Others => t!("sign-out-others-text"),
    };
    let sign_out = move |_| errand.run(async move |desk| desk.sign_out(devices).await);
    rsx! {
        Sheet { title, onclose: move |_| onclose(()),
            p { class: "soft", {text} }
            Problem { text: errand.problem() }
            div { class: "actions",
                button { class: "btn", onclick: move |_| onclose(()), {t!("cancel")} }
                button { class: "btn main", aria_busy: errand.is_busy(), onclick: sign_out, {t!("sign-out")} }
            }
        }
    }
}
