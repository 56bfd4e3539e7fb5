//! Every word on screen, from the Fluent files in `assets/lang`.

/// The message with this id: `t!("lobby-seats", taken: 3, seats: 4)`.
macro_rules! t {
    ($id:expr $(, $name:ident: $value:expr)* $(,)?) => {
        $crate::words::say(&$id, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*].into_iter())
    };
}

mod choice;
mod grammar;
mod language;
mod phrasebook;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentValue};
use parlour_table::Name;

pub use self::choice::{InLanguage, choose, choose_again};
pub use self::language::Language;
use self::phrasebook::Phrasebook;

/// Stands on each side of a phrase to be stressed. Players' text has no control characters.
pub const STRESS: char = '\u{2}';

thread_local! {
    static BOOK: RefCell<Phrasebook> = RefCell::new(Phrasebook::english());
}

fn with_book<T>(read: impl FnOnce(&Phrasebook) -> T) -> T {
    choice::redraw_on_change();
    BOOK.with_borrow(read)
}

pub fn say<'a>(id: &str, values: impl Iterator<Item = (&'a str, FluentValue<'a>)>) -> String {
    let arguments = FluentArgs::from_iter(values);
    with_book(|book| book.say(id, &arguments)).unwrap_or_else(|| id.to_owned())
}

/// For an id that comes from outside the app, and so may name no message.
pub fn lookup(id: &str) -> Option<String> {
    with_book(|book| book.say(id, &FluentArgs::new()))
}

/// The language on screen.
pub fn language() -> Language {
    with_book(|book| book.language)
}

/// A number that stands alone. One in a message is written this way by itself.
pub fn number(value: impl Into<FluentValue<'static>>) -> String {
    t!("number", value: value.into())
}

pub fn stressed(phrase: &str) -> String {
    format!("{STRESS}{phrase}{STRESS}")
}

/// A name as it goes into a sentence, which a right-to-left name must not reorder, and which must
/// not take someone called "Du" for its reader.
pub fn isolated(name: &Name) -> String {
    if name.as_str().is_ascii() && !is_reader(name.as_str()) {
        name.to_string()
    } else {
        format!("\u{2068}{name}\u{2069}")
    }
}

/// "Ana", "Ana and Bo", "Ana, Bo and Cy". "You" comes first, where a message can see it.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    items.sort_by_key(|item| !is_reader(item));
    let last = items.pop().unwrap_or_default();
    match items
        .into_iter()
        .reduce(|list, item| t!("list-more", list: list, item: item))
    {
        Some(list) => t!("list-last", list: list, item: last),
        None => last,
    }
}

fn is_reader(phrase: &str) -> bool {
    with_book(|book| book.reader.find(phrase).is_some())
}
