//! The functions that let a message agree with the names in it; see `docs/languages.md`.

use std::ops::Range;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::STRESS;

/// The words that stand in for the reader's own name: "You" and "you".
#[derive(Clone, Default)]
pub struct Reader(pub [String; 2]);

impl Reader {
    /// Where the reader's word is, if `names` starts with it.
    pub fn find(&self, names: &str) -> Option<Range<usize>> {
        let bare = names.trim_start_matches(STRESS);
        let word = bare.split(|letter: char| !letter.is_alphabetic()).next()?;
        let start = names.len() - bare.len();
        let is_reader = self.0.iter().any(|own| own == word);
        is_reader.then(|| start..start + word.len())
    }

    fn person(&self, names: &str) -> &'static str {
        match self.find(names) {
            None => "other",
            Some(word) if names[word.end..].trim_matches(STRESS).is_empty() => "you",
            Some(_) => "both",
        }
    }

    /// With `other`, the word that agrees with `names`. Without, `names` with "you" in another case.
    fn form(&self, names: &str, forms: &FluentArgs) -> String {
        let form = |person: &'static str| forms.get(person).map(text);
        let yours = form("you").unwrap_or_default();
        if form("other").is_some() {
            return form(self.person(names)).unwrap_or(yours).to_owned();
        }
        let mut names = names.to_owned();
        if let Some(word) = self.find(&names) {
            names.replace_range(word, yours);
        }
        names
    }
}

pub fn teach(bundle: &mut FluentBundle<FluentResource>, reader: &Reader) {
    let (for_person, for_form) = (reader.clone(), reader.clone());
    let added = [
        bundle.add_builtins(),
        bundle.add_function("PERSON", move |values, _| {
            for_person.person(first(values)).into()
        }),
        bundle.add_function("FORM", move |values, forms| {
            for_form.form(first(values), forms).into()
        }),
        bundle.add_function("SOUND", |values, _| sound(first(values)).into()),
    ];
    debug_assert!(added.iter().all(Result::is_ok));
}

/// Spanish says "Ana e Inés", but "Ana y Hierro".
fn sound(phrase: &str) -> &'static str {
    let lower = phrase.to_lowercase();
    let letters = lower.trim_start_matches([STRESS, '\u{2068}']);
    let after_h = letters.strip_prefix('h');
    match after_h.unwrap_or(letters).strip_prefix(['i', 'í']) {
        Some(rest) if !rest.starts_with(['a', 'e', 'o', 'u']) => "i",
        _ => "other",
    }
}

fn first<'a>(values: &'a [FluentValue]) -> &'a str {
    values.first().map(text).unwrap_or_default()
}

fn text<'a>(value: &'a FluentValue) -> &'a str {
    match value {
        FluentValue::String(text) => text,
        _ => "",
    }
}
