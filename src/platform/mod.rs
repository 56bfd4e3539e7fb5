//! What differs between a browser and a native window. No other module has a `cfg(target)`.

pub mod alerts;
pub mod camera;
pub mod gestures;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
mod host;
pub mod install;
pub mod nearby;
pub mod page;
pub mod steering;
pub mod system;
pub mod text_file;
pub mod viewport;

pub use host::{
    asset_url, languages, launch, list, open_page, read, remove, run_in_background, server,
    translation, write,
};

pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");
