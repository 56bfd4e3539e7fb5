//! Taking one's data away, and deleting it. A guest may do both.

use dioxus::prelude::*;

use super::errand::use_errand;
use super::page::{answered, use_answer};
use super::passwords::PasswordField;
use crate::platform::text_file;
use crate::route::go_home;
use crate::widgets::{CopyField, Glyph, Icon, Problem, Sheet, toast};

const FILE: &str = "parlour-data.json";

#[component]
pub fn ExportSheet(onclose: EventHandler) -> Element {
    let export = use_answer(|desk| async move {
        desk.ask_as_player(async |api, token| api.export(token).await)
            .await
    });
    rsx! {
        Sheet { title: t!("export-data"), onclose: move |_| onclose(()),
            {answered(export, |text| rsx! {
                if text_file::CAN_SAVE {
                    p { class: "soft", {t!("export-text")} }
                    button { class: "btn main", onclick: move |_| text_file::save(FILE, text.clone()),
                        Icon { glyph: Glyph::Download }
                        {t!("export-save")}
                    }
                } else {
                    CopyField { text, label: t!("export-field"), hint: t!("export-text"), action: t!("export-copy") }
                }
            })}
        }
    }
}

#[component]
pub fn DeleteSheet(title: String, has_password: bool, onclose: EventHandler) -> Element {
    let password = use_signal(String::new);
    let errand = use_errand(|| {
        toast(t!("delete-done"));
        go_home();
    });
    let submit = move |event: FormEvent| {
        event.prevent_default();
        let password = has_password.then(|| password.cloned());
        errand.run(async move |desk| desk.delete(password.as_deref()).await);
    };
    rsx! {
        Sheet { title, onclose: move |_| onclose(()),
            form { class: "entry", onsubmit: submit,
                p { class: "soft", {t!("delete-text")} }
                if has_password {
                    PasswordField { id: "last-password", label: t!("password"), typed: password }
                }
                Problem { text: errand.problem() }
                div { class: "actions",
                    button { class: "btn", r#type: "button", onclick: move |_| onclose(()), {t!("cancel")} }
                    button { class: "btn danger", r#type: "submit", aria_busy: errand.is_busy(),
                        Icon { glyph: Glyph::Bin }
                        {t!("delete-action")}
                    }
                }
            }
        }
    }
}
