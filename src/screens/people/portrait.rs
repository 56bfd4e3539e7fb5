use base64::prelude::{BASE64_STANDARD, Engine};
use dioxus::prelude::*;
use parlour_table::{Face, Name};

use super::page::use_answer;
use crate::photos::data_url;
use crate::widgets::{Glyph, Icon, face_url};
use crate::words::isolated;

/// A stranger's drawn face. Their photo is not even fetched until it is tapped for.
#[component]
pub fn Portrait(name: Name, face: Face, avatar: ReadSignal<Option<String>>) -> Element {
    // Holds the path, so that another photo in the same place is hidden again.
    let mut asked_for = use_signal(|| None::<String>);
    let wanted = use_memo(move || asked_for().filter(|path| avatar().as_ref() == Some(path)));
    let fetched = use_answer(move |desk| {
        let path = wanted();
        async move {
            let Some(path) = path else { return Ok(None) };
            let jpeg = desk.ask(async |api, _| api.photo(&path).await).await?;
            Ok(Some(data_url(&BASE64_STANDARD.encode(jpeg))))
        }
    });
    let is_shown = wanted.read().is_some();
    let photo = fetched.cloned().and_then(Result::ok).flatten();
    let src = photo.filter(|_| is_shown).unwrap_or_else(|| face_url(face));
    if avatar.read().is_none() {
        return rsx! { span { class: "avatar", img { src, alt: "" } } };
    }
    rsx! {
        button {
            class: "avatar",
            aria_label: t!("people-show-photo", name: isolated(&name)),
            aria_pressed: is_shown,
            onclick: move |_| asked_for.set(avatar().filter(|_| !is_shown)),
            img { src, alt: "" }
            if !is_shown {
                span { class: "badge quiet", Icon { glyph: Glyph::Eye } }
            }
        }
    }
}
