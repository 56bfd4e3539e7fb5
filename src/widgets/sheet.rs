use dioxus::prelude::*;

use super::{Glyph, Icon};
use crate::platform::page;

/// For the `onmounted` of a `dialog` or a `popover`.
pub fn raise_overlays(_: MountedEvent) {
    page::tell("raiseOverlays", [(); 0]);
}

/// A modal panel. Without `onclose`, only its own buttons lead on.
#[component]
pub fn Sheet(
    title: String,
    caption: Option<String>,
    lead: Option<Element>,
    #[props(default)] class: &'static str,
    onclose: Option<EventHandler<MouseEvent>>,
    children: Element,
) -> Element {
    rsx! {
        dialog { class: "sheet {class}", aria_label: "{title}", onmounted: raise_overlays,
            // The panel takes the focus, so that no button looks chosen before it is.
            div { class: "sheet-body", tabindex: -1, autofocus: true,
                header { class: "row", role: "none",
                    {lead}
                    div { class: "grow",
                        if let Some(caption) = caption {
                            span { class: "caps", {caption} }
                        }
                        h2 { "{title}" }
                    }
                    if let Some(onclick) = onclose {
                        button { class: "round", "data-dismiss": true, aria_label: t!("close"), onclick,
                            Icon { glyph: Glyph::Close }
                        }
                    }
                }
                {children}
            }
        }
    }
}

#[component]
pub fn Confirm(
    title: String,
    text: String,
    action: String,
    onconfirm: EventHandler<MouseEvent>,
    oncancel: EventHandler<MouseEvent>,
) -> Element {
    rsx! {
        Sheet { title, onclose: oncancel,
            p { class: "soft", {text} }
            div { class: "actions",
                button { class: "btn", onclick: oncancel, {t!("cancel")} }
                button { class: "btn main", onclick: onconfirm, {action} }
            }
        }
    }
}
