//! Names and chat lines, cleaned once on the way in.

use std::fmt;

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::CodePointSetData;
use icu_properties::props::{DefaultIgnorableCodePoint, GraphemeExtend, VariationSelector};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("needs something visible")]
    Blank,
    #[error("can have at most {most} characters")]
    TooLong { most: usize },
    #[error("has too many accents on one letter")]
    Overloaded,
}

/// A player's name. Deserialising trusts its source, so that a stored name outlives a stricter rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Name(String);

impl Name {
    /// ```
    /// # use parlour_table::Name;
    /// assert_eq!(Name::parse("  Ana\nMaría ").unwrap().as_str(), "Ana María");
    /// ```
    pub fn parse(typed: &str) -> Result<Self, TextError> {
        clean(typed, limits::NAME_CHARACTERS).map(Self)
    }

    /// A name that was parsed before it was stored.
    pub fn from_stored(name: String) -> Self {
        Self(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether people would take the two for the same name.
    pub fn resembles(&self, other: &Self) -> bool {
        let plain = |name: &Self| fold(&name.0).to_lowercase();
        plain(self) == plain(other)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ChatText(String);

impl ChatText {
    pub fn parse(typed: &str) -> Result<Self, TextError> {
        let text = clean(typed, limits::CHAT_CHARACTERS)?;
        let overflow = text
            .grapheme_indices(true)
            .position(|(start, character)| start + character.len() > limits::CHAT_BYTES);
        match overflow {
            Some(most) => Err(TextError::TooLong { most }),
            None => Ok(Self(text)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Text with wide and styled letters made plain, and invisible ones dropped.
pub(crate) fn fold(text: &str) -> String {
    let plain = ComposingNormalizerBorrowed::new_nfkc().normalize(text);
    plain
        .chars()
        .filter(|&letter| !is_invisible(letter))
        .collect()
}

fn clean(typed: &str, most: usize) -> Result<String, TextError> {
    const BLANK_BRAILLE: char = '\u{2800}';
    let kept: String = typed
        .chars()
        .map(|letter| {
            if letter.is_whitespace() || letter == BLANK_BRAILLE {
                ' '
            } else {
                letter
            }
        })
        .filter(|&letter| {
            !letter.is_control() && (!is_invisible(letter) || shapes_neighbours(letter))
        })
        .collect();
    let words: Vec<&str> = kept
        .split(' ')
        .filter(|word| word.chars().any(stands_alone))
        .collect();
    let text = ComposingNormalizerBorrowed::new_nfc()
        .normalize(&words.join(" "))
        .into_owned();

    if text.is_empty() {
        Err(TextError::Blank)
    } else if text.graphemes(true).count() > most {
        Err(TextError::TooLong { most })
    } else if text
        .graphemes(true)
        .any(|character| character.len() > limits::CHARACTER_BYTES)
    {
        Err(TextError::Overloaded)
    } else {
        Ok(text)
    }
}

fn is_invisible(letter: char) -> bool {
    !letter.is_ascii() && CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter)
}

/// Joiners, variation selectors and flag tags: emoji, Persian and Indic scripts need them.
fn shapes_neighbours(letter: char) -> bool {
    matches!(letter, '\u{200c}' | '\u{200d}' | '\u{e0020}'..='\u{e007f}')
        || CodePointSetData::new::<VariationSelector>().contains(letter)
}

fn stands_alone(letter: char) -> bool {
    !is_invisible(letter) && !CodePointSetData::new::<GraphemeExtend>().contains(letter)
}
