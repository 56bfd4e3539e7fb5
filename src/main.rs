//! The Parlour app. The same screens run in a browser and in a native window.

#[macro_use]
mod words;

mod app;
mod coach;
mod cue;
mod games;
mod guide;
mod photos;
mod platform;
mod profile;
mod qr_reader;
mod refusals;
mod replay;
mod route;
mod screens;
mod session;
mod shunned;
mod system;
mod widgets;

use dioxus::prelude::*;

fn main() {
    platform::launch(|| rsx! { words::InLanguage { app::App {} } });
}
