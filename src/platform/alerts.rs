//! Reaching a player who is looking at something else, through `assets/scripts/alerts.js`.

use serde::Deserialize;

use super::page::{ask, tell};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Permission {
    Granted,
    Denied,
    Unavailable,
}

pub async fn is_in_background() -> bool {
    ask("isInBackground", [(); 0]).await.unwrap_or(false)
}

/// Goes before the page's title whenever the app is in the background. `None` also takes back a
/// notification.
pub fn set_headline(text: Option<String>) {
    tell("setHeadline", [text]);
}

/// Call it only from a tap: the system may ask the player.
pub async fn ask_to_notify() -> Permission {
    let answer = ask("askToNotify", [(); 0]).await;
    answer.unwrap_or(Permission::Unavailable)
}

/// It replaces the last one, and goes when the player comes back.
pub fn notify(title: String, text: String) {
    tell("notify", [title, text]);
}

/// Marks a desktop window in the task bar or dock, where its page's title does not show.
pub fn mark_window() {
    #[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
    dioxus::desktop::window().request_user_attention(Some(
        dioxus::desktop::tao::window::UserAttentionType::Informational,
    ));
}
