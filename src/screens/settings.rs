//! The language, the server to play on, and the port to host on.

use dioxus::prelude::*;
use parlour_client::{Api, ServerAddress};
use parlour_table::protocol::PROTOCOL;
use web_time::Instant;

use super::language::LanguageList;
use crate::profile::{self, PROFILE};
use crate::route::go_back;
use crate::session::hosting::{self, USUAL_PORT};
use crate::session::remote::{self, REMOTE};
use crate::widgets::{Bar, Glyph, Icon, Problem, RoundButton};
use crate::{platform, refusals};

/// Ports below this are the system's.
const LOWEST_PORT: u16 = 1024;

#[component]
pub fn Settings() -> Element {
    rsx! {
        main { class: "screen column",
            Bar { title: t!("settings"), lead: rsx! { RoundButton { glyph: Glyph::Back, label: t!("back"), onclick: |_| go_back() } } }
            LanguageList {}
            Entry {
                id: "server",
                label: t!("server"),
                hint: server_hint(),
                initial: remote::usual().map(|usual| usual.address.to_string()).unwrap_or_default(),
                placeholder: t!("server-example"),
                mode: "url",
                is_fixed: platform::server().is_some(),
                action: if platform::server().is_some() { t!("test-connection") } else { t!("test-and-save") },
                apply: |typed| Answer(Box::pin(choose_server(typed))),
            }
            if !platform::IS_BROWSER {
                Entry {
                    id: "port",
                    label: t!("port"),
                    hint: t!("port-hint"),
                    initial: PROFILE.peek().port.unwrap_or(USUAL_PORT).to_string(),
                    mode: "numeric",
                    action: t!("save"),
                    apply: |typed| Answer(Box::pin(choose_port(typed))),
                }
            }
        }
    }
}

/// A sentence on what was done, or on what was wrong.
struct Answer(std::pin::Pin<Box<dyn Future<Output = Result<String, String>>>>);

#[component]
fn Entry(
    id: &'static str,
    label: String,
    hint: String,
    initial: String,
    placeholder: Option<String>,
    mode: &'static str,
    #[props(default)] is_fixed: bool,
    action: String,
    apply: Callback<String, Answer>,
) -> Element {
    let first = use_hook(|| initial);
    let mut typed = use_signal(|| first.clone());
    let mut answer = use_signal(|| None::<Result<String, String>>);
    let mut is_busy = use_signal(|| false);
    let submit = move |event: FormEvent| {
        event.prevent_default();
        async move {
            is_busy.set(true);
            answer.set(Some(apply(typed()).0.await));
            is_busy.set(false);
        }
    };
    rsx! {
        form { class: "panel entry", onsubmit: submit,
            label { class: "caps", r#for: id, {label} }
            p { class: "soft", {hint} }
            input {
                id,
                class: "field",
                inputmode: mode,
                autocomplete: "off",
                "autocapitalize": "none",
                spellcheck: false,
                readonly: is_fixed,
                placeholder,
                initial_value: first,
                oninput: move |event| {
                    typed.set(event.value());
                    answer.set(None);
                },
            }
            Problem { text: answer().and_then(Result::err) }
            p { class: "verdict", role: "status",
                if let Some(Ok(text)) = answer() {
                    Icon { glyph: Glyph::Check }
                    {text}
                }
            }
            button { class: "btn", r#type: "submit", aria_busy: is_busy(), {action} }
        }
    }
}

fn server_hint() -> String {
    match (platform::server(), platform::IS_BROWSER) {
        (Some(_), true) => t!("server-hint-page"),
        (Some(_), false) => t!("server-hint-flag"),
        (None, true) => t!("server-hint-static"),
        (None, false) => t!("server-hint"),
    }
}

async fn choose_server(typed: String) -> Result<String, String> {
    if typed.trim().is_empty() {
        save_server(None);
        return Ok(t!("server-cleared"));
    }
    let address: ServerAddress = typed.parse().map_err(|_| t!("bad-address"))?;
    let is_fixed = platform::server().is_some();
    let is_foreign_page = platform::IS_BROWSER && !is_fixed;
    if is_foreign_page && !address.is_secure() {
        return Err(t!("server-insecure", server: address.to_string()));
    }
    let asked = Instant::now();
    let info = match Api::new(address.clone()).server_info().await {
        Ok(info) => info,
        // A browser tells a page nothing of why another origin gave no answer.
        Err(_) if is_foreign_page => {
            return Err(t!("server-closed-to-page", server: address.host()));
        }
        Err(cause) => return Err(refusals::of_request(&cause, &address)),
    };
    if info.protocol != PROTOCOL {
        return Err(t!("server-other-version"));
    }
    let verdict = t!("server-answered", server: address.host(), milliseconds: asked.elapsed().as_millis() as u64);
    if !is_fixed {
        save_server(Some(address));
    }
    Ok(verdict)
}

fn save_server(address: Option<ServerAddress>) {
    profile::edit(|profile| profile.server = address);
    if REMOTE.peek().room.is_none() {
        remote::return_to_usual();
    }
}

async fn choose_port(typed: String) -> Result<String, String> {
    let port = port_in(&typed).ok_or_else(|| t!("bad-port"))?;
    hosting::move_to_port(port).await?;
    Ok(t!("port-saved", port: port.to_string()))
}

fn port_in(typed: &str) -> Option<u16> {
    let digits = typed.replace([' ', ',', ':'], "");
    digits
        .trim()
        .parse()
        .ok()
        .filter(|&port| port >= LOWEST_PORT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_is_read_as_typed_and_must_be_one_that_an_app_may_open() {
        assert_eq!([" 9000\n", ":9000", "9,000"].map(port_in), [Some(9000); 3]);
        assert_eq!(["1024", "65535"].map(port_in), [Some(1024), Some(65535)]);
        assert_eq!(["", "1023", "65536", "http"].map(port_in), [None; 4]);
    }
}
