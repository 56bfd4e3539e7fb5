use dioxus::prelude::*;

#[component]
pub fn BigScreen(code: String) -> Element {
    rsx! {}
}
