//! The languages that the app speaks, and which of them a device asks for.

use fluent_bundle::FluentValue;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

/// Ratings and years read better unbroken.
const FEWEST_GROUPED_DIGITS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Language {
    /// Also its folder in `assets/lang`.
    pub tag: &'static str,
    /// In the language itself, so that it can be found from any other.
    pub name: &'static str,
}

impl Language {
    pub const ENGLISH: Self = Self::new("en", "English");
    pub const ALL: [Self; 4] = [
        Self::ENGLISH,
        Self::new("es", "Español"),
        Self::new("pt", "Português"),
        Self::new("de", "Deutsch"),
    ];

    const fn new(tag: &'static str, name: &'static str) -> Self {
        Self { tag, name }
    }

    /// The first that the app speaks of these tags or POSIX locales.
    pub fn best(wanted: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        let wanted = wanted.into_iter().filter_map(|tag| parse(tag.as_ref()));
        let wanted: Vec<_> = wanted.collect();
        let spoken = Self::ALL.map(Self::identifier);
        let found = negotiate_languages(&wanted, &spoken, None, NegotiationStrategy::Lookup);
        let best = *found.first()?;
        Self::ALL.into_iter().find(|one| one.identifier() == *best)
    }

    pub(super) fn identifier(self) -> LanguageIdentifier {
        self.tag.parse().expect("a language tag")
    }

    /// Fluent's own way to write a number is Rust's.
    pub(super) fn number_writer<M>(self) -> fn(&FluentValue, &M) -> Option<String> {
        match self.tag {
            "en" => |value, _| write_number(value, ',', '.'),
            // A point groups digits in Spain and starts the decimals in Mexico.
            "es" => |value, _| write_number(value, '\u{a0}', ','),
            _ => |value, _| write_number(value, '.', ','),
        }
    }
}

/// Drops a POSIX locale's encoding and modifier, and a tag's extensions.
fn parse(tag: &str) -> Option<LanguageIdentifier> {
    let bare = tag.trim().split(['.', '@']).next()?;
    let parts = bare.split(['-', '_']).take_while(|part| part.len() > 1);
    let parsed: LanguageIdentifier = parts.collect::<Vec<_>>().join("-").parse().ok()?;
    (!parsed.language.is_empty()).then_some(parsed)
}

fn write_number(value: &FluentValue, group_mark: char, decimal_mark: char) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let plain = number.as_string();
    let mut written = plain.replace('.', decimal_mark.encode_utf8(&mut [0; 4]));
    let start = usize::from(plain.starts_with('-'));
    let end = plain.find('.').unwrap_or(plain.len());
    if number.options.use_grouping && end - start >= FEWEST_GROUPED_DIGITS {
        for at in (start + 1..=end - 3).rev().step_by(3) {
            written.insert(at, group_mark);
        }
    }
    Some(written)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(wanted: &[&str]) -> Option<&'static str> {
        Language::best(wanted).map(|language| language.tag)
    }

    #[test]
    fn a_region_a_script_or_an_encoding_does_not_hide_the_language() {
        for (wanted, tag) in [
            ("pt-BR", "pt"),
            ("pt-PT", "pt"),
            ("de-AT", "de"),
            ("es-419", "es"),
            ("en-GB", "en"),
            ("de_DE.UTF-8", "de"),
            ("de_DE@euro", "de"),
            ("de-Latn-CH-1996", "de"),
            ("es-MX-u-hc-h12", "es"),
            (" ES ", "es"),
        ] {
            assert_eq!(best(&[wanted]), Some(tag), "{wanted}");
        }
    }

    #[test]
    fn the_first_language_that_the_app_speaks_wins() {
        assert_eq!(best(&["ca-ES", "es-ES", "en"]), Some("es"));
        assert_eq!(best(&["en-US", "de"]), Some("en"));
        assert_eq!(best(&["und", "?", "de-CH", "es"]), Some("de"));
    }

    #[test]
    fn other_languages_and_nonsense_choose_none() {
        assert_eq!(best(&["fr-FR", "ja", "C", "C.UTF-8", "POSIX", ""]), None);
    }

    #[test]
    fn numbers_take_each_languages_marks() {
        let written = |value: f64| {
            Language::ALL.map(|language| language.number_writer()(&value.into(), &()).unwrap())
        };
        assert_eq!(written(1500.0), ["1500"; 4]);
        assert_eq!(written(-0.5), ["-0.5", "-0,5", "-0,5", "-0,5"]);
        assert_eq!(written(-123_456.0)[0], "-123,456");
        assert_eq!(written(12_345.0)[3], "12.345");
        assert_eq!(
            written(1_234_567.25),
            [
                "1,234,567.25",
                "1\u{a0}234\u{a0}567,25",
                "1.234.567,25",
                "1.234.567,25"
            ]
        );
    }
}
