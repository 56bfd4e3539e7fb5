//! Moving a hero between devices, as a file or as text.

use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{Career, MOST_SAVE_BYTES, Save, SaveError};

use super::{Kept, fault};
use crate::platform::text_file::{self, Picked};
use crate::widgets::{Confirm, CopyField, Glyph, Icon, Problem, Segments, Sheet, toast};

const FILE: &str = "ghost-dungeon-hero.json";

#[component]
pub fn TransferSheet(kept: Kept, onclose: EventHandler<MouseEvent>) -> Element {
    let mut imports = use_signal(|| false);
    let text = use_hook(|| Save::write(0, &kept.career.peek()));
    rsx! {
        Sheet { title: t!("ghost-transfer"), onclose,
            Segments { label: t!("ghost-transfer"), choices: vec![(false, t!("ghost-export")), (true, t!("ghost-import"))], chosen: imports(), onchange: move |chosen| imports.set(chosen) }
            if imports() {
                Import { kept }
            } else {
                CopyField { text: text.clone(), label: t!("ghost-save-text"), hint: t!("ghost-export-hint"), action: t!("ghost-copy-save") }
                if text_file::CAN_SAVE {
                    button { class: "btn", onclick: move |_| text_file::save(FILE, text.clone()), Icon { glyph: Glyph::Download } {t!("ghost-save-file")} }
                }
            }
        }
    }
}

#[component]
fn Import(kept: Kept) -> Element {
    let mut pasted = use_signal(String::new);
    let mut problem = use_signal(|| None);
    let mut arrival = use_signal(|| None::<Career>);
    let replaced = use_hook(|| kept.keeper.read().replaced());
    let mut offer = move |read: Result<Save, SaveError>| {
        problem.set(read.as_ref().err().map(fault));
        arrival.set(read.ok().map(|save| save.career));
    };
    let pick = move |_| async move {
        // Twice the limit, as UTF-16 doubles a file.
        match text_file::pick(2 * MOST_SAVE_BYTES).await {
            Some(Picked::Text(text)) => offer(Save::read(&text)),
            Some(Picked::TooLarge) => offer(Err(SaveError::TooLarge)),
            Some(Picked::Cancelled) => {}
            None => problem.set(Some(t!("ghost-file-unread"))),
        }
    };
    let submit = move |event: FormEvent| {
        event.prevent_default();
        offer(Save::read(&pasted.read()));
    };
    let replace = move |_| {
        let Some(new) = arrival.take() else { return };
        let mut keeper = kept.keeper;
        let stored = match keeper.read().is_stale() {
            true => Err(t!("save-replaced")),
            false => Ok(()),
        };
        match stored.and_then(|()| keeper.write().replace(&kept.career.peek(), &new)) {
            Ok(()) => toast(t!("ghost-imported")),
            Err(cause) => toast(t!("save-failed", cause: cause)),
        }
        (kept.reopen)(());
    };
    rsx! {
        form { class: "entry", onsubmit: submit,
            input { class: "field", aria_label: t!("ghost-paste-save"), placeholder: t!("ghost-paste-save"), autocomplete: "off", oninput: move |event| pasted.set(event.value()) }
            Problem { text: problem }
            if pasted.read().trim().is_empty() {
                button { class: "btn main", r#type: "button", onclick: pick, Icon { glyph: Glyph::Upload } {t!("ghost-open-file")} }
            } else {
                button { class: "btn main", r#type: "submit", {t!("ghost-import-text")} }
            }
        }
        if let Some(replaced) = replaced {
            button { class: "link", onclick: move |_| arrival.set(Some(replaced.clone())), {t!("ghost-bring-back")} }
        }
        if let Some(level) = arrival.read().as_ref().map(|career| career.hero().level()) {
            Confirm {
                title: t!("ghost-replace-title"),
                text: t!("ghost-replace-text", new: level, old: kept.career.peek().hero().level()),
                action: t!("ghost-replace"),
                onconfirm: replace,
                oncancel: move |_| arrival.set(None),
            }
        }
    }
}
