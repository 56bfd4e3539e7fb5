//! The device around the app: its links, keys, screen, radio and share sheet.

#[cfg_attr(
    any(target_arch = "wasm32", target_os = "android"),
    path = "scripted.rs"
)]
#[cfg_attr(target_os = "ios", path = "ios.rs")]
#[cfg_attr(
    not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")),
    path = "desktop/mod.rs"
)]
pub(super) mod device;
mod hold;

use std::rc::Rc;

use dioxus::prelude::*;
use serde::Deserialize;

use self::hold::Hold;
use super::page::{ask, tell};

/// A call that keeps failing must not spin.
const MOST_LOST_CALLS: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SystemEvent {
    /// A link that opened the app, or text shared to it. Anyone can send one.
    Link(String),
    /// Android's Back. Nothing happens unless the app acts on it.
    Back,
    /// Android's volume-up, and while [`use_volume_key`] holds it, the `+` key too.
    VolumeUp,
    /// The app is in front again, or back on a network. One return may send several.
    Resumed,
    LanguageChanged,
}

/// For one component only. Events wait for it, so the link that started the app is not lost.
pub fn use_system_events(handler: impl FnMut(SystemEvent) + 'static) {
    let handler = use_callback(handler);
    use_future(move || forward_page_events(handler));
    #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
    use_future(move || device::forward_events(handler));
}

async fn forward_page_events(handler: Callback<SystemEvent>) {
    let mut handled_last = false;
    let mut lost_calls = 0;
    while lost_calls < MOST_LOST_CALLS {
        let event = ask("nextSystemEvent", [handled_last]).await;
        handled_last = event.is_some();
        lost_calls = if handled_last { 0 } else { lost_calls + 1 };
        if let Some(event) = event {
            handler(event);
        }
    }
}

/// Keeps the screen on while any component that calls this is mounted.
pub fn use_awake() {
    use_hook(|| Rc::new(device::stay_awake()));
}

/// Lets mDNS through while the component is mounted. Android drops it otherwise, to save power.
pub fn use_multicast() {
    use_hook(|| Rc::new(Hold::take("multicast")));
}

/// Keeps volume-up from changing the volume, and so from showing its slider, while mounted.
pub fn use_volume_key() {
    use_hook(|| Rc::new(Hold::take("volume")));
}

/// Does to the topmost sheet what Escape would. False if none is open.
pub async fn dismiss_sheet() -> bool {
    ask("dismissSheet", [(); 0]).await.unwrap_or(false)
}

/// On Android, shows what was behind the app, which keeps running: it may be hosting a room.
pub fn leave_app() {
    tell("leaveApp", [(); 0]);
}

/// Plays a cue from `assets/scripts/cues.js`, which hands back the haptic that a page cannot.
pub fn play_cue(arguments: impl serde::Serialize + 'static) {
    #[cfg(target_os = "ios")]
    dioxus::core::spawn_forever(async move {
        if let Some(pattern) = ask("cue", arguments).await {
            device::vibrate(pattern).await;
        }
    });
    #[cfg(not(target_os = "ios"))]
    tell("cue", arguments);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_are_read_as_the_page_and_the_activity_write_them() {
        let written = r#"[{"link":"parlour://h:1/j/ABCD?tls"},"back","volume_up","resumed"]"#;
        assert_eq!(
            serde_json::from_str::<Vec<SystemEvent>>(written).unwrap(),
            [
                SystemEvent::Link("parlour://h:1/j/ABCD?tls".into()),
                SystemEvent::Back,
                SystemEvent::VolumeUp,
                SystemEvent::Resumed,
            ]
        );
    }
}
