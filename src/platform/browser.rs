//! The app as a page, from a Parlour server or from a static site.

use std::rc::Rc;

use dioxus::prelude::*;
use dioxus::web::{Config, HashHistory};
use parlour_client::ServerAddress;
use wasm_bindgen::prelude::*;

// Bound rather than evaluated, so that the page needs no 'unsafe-eval'.
#[wasm_bindgen(js_namespace = parlour)]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn call(function: &str, arguments: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = assetUrl)]
    pub fn asset_url(path: &str) -> String;

    /// The device's languages, the most wanted first.
    pub fn languages() -> Vec<String>;
}

pub async fn translation(tag: &'static str) -> Option<String> {
    super::page::ask("fetchTranslation", [tag]).await
}

pub fn launch(app: fn() -> Element) {
    // A static site has one page, at any path, so its routes go after the `#`.
    let config = match server() {
        Some(_) => Config::new(),
        None => Config::new().history(Rc::new(HashHistory::default())),
    };
    LaunchBuilder::web().with_cfg(config).launch(app);
}

/// The server that this page came from, which marks it by its `base`.
pub fn server() -> Option<ServerAddress> {
    let window = web_sys::window()?;
    window.document()?.query_selector("base[href='/']").ok()??;
    window.location().origin().ok()?.parse().ok()
}

/// Leaves for another page. Returns whether it could.
pub fn open_page(link: &str) -> bool {
    web_sys::window().is_some_and(|window| window.location().assign(link).is_ok())
}

pub fn run_in_background(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

pub async fn call_script(function: &str, arguments: &str) -> Option<String> {
    call(function, arguments).await.ok()?.as_string()
}

pub fn read(file: &str) -> Option<String> {
    storage()?.get_item(&key(file)).ok()?
}

pub fn write(file: &str, contents: &str) -> Result<(), String> {
    let written = storage().and_then(|storage| storage.set_item(&key(file), contents).ok());
    written.ok_or_else(|| t!("storage-blocked"))
}

pub fn remove(file: &str) -> Result<(), String> {
    let removed = storage().and_then(|storage| storage.remove_item(&key(file)).ok());
    removed.ok_or_else(|| t!("storage-blocked"))
}

pub fn list() -> Vec<String> {
    let Some(storage) = storage() else {
        return Vec::new();
    };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter_map(|stored| Some(stored.strip_prefix(&key(""))?.to_owned()))
        .collect()
}

fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

fn key(file: &str) -> String {
    format!("parlour/{file}")
}
