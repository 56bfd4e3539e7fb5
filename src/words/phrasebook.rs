//! One language's messages, laid over the English ones.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::Language;
use super::grammar::{self, Reader};

/// Joined by `build.rs`.
const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

pub struct Phrasebook {
    pub language: Language,
    pub reader: Reader,
    bundle: FluentBundle<FluentResource>,
}

impl Phrasebook {
    pub fn english() -> Self {
        Self::new(Language::ENGLISH, String::new())
    }

    /// A message that `translation` lacks, or that does not parse, stays English.
    pub fn new(language: Language, translation: String) -> Self {
        let mut bundle = FluentBundle::new(vec![language.identifier()]);
        // Only names can run the other way, and `isolated` marks those.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(language.number_writer()));
        for source in [ENGLISH.to_owned(), translation] {
            let resource = FluentResource::try_new(source).unwrap_or_else(|(whole, _)| whole);
            bundle.add_resource_overriding(resource);
        }
        let mut book = Self {
            language,
            reader: Reader::default(),
            bundle,
        };
        let word = |id| book.say(id, &FluentArgs::new()).unwrap_or_default();
        book.reader = Reader(["you-subject", "you-object"].map(word));
        grammar::teach(&mut book.bundle, &book.reader);
        book
    }

    pub fn say(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut faults = Vec::new();
        let said = (self.bundle).format_pattern(pattern, Some(arguments), &mut faults);
        Some(said.into_owned())
    }
}
