//! Fuzz targets. Each reads a text as the product does, uses what it read, and panics on a fault.
//!
//! A panic counts even where a server would catch it, because in a browser it ends the app.

mod edits;
mod frames;
mod moves;
mod saves;
mod typed;

pub use self::edits::edit_json;

pub struct Target {
    pub name: &'static str,
    /// Returns whether all of the text was accepted.
    pub run: fn(&str) -> bool,
    /// Accepted texts for the fuzzer to start from.
    pub examples: fn() -> Vec<String>,
}

pub const TARGETS: [Target; 8] = [
    frames::REQUESTS,
    frames::ANSWERS,
    moves::MOVES,
    typed::CODES,
    typed::LINKS,
    typed::DECK_CODES,
    saves::DEVICE_SAVES,
    saves::DUNGEON_SAVES,
];

fn owned<const N: usize>(texts: [&str; N]) -> Vec<String> {
    texts.map(str::to_owned).into()
}
