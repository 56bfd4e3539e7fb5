use std::fmt;
use std::str::FromStr;

use parlour_games::Random;
use serde::{Deserialize, Serialize};

use crate::text::fold;

/// No vowels, so no words; no 0/O or 1/I.
const ALPHABET: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
const SHORTEST: usize = 4;
const LONGEST: usize = 8;

/// Cyrillic and Greek capitals that look like ours, and the letters they are taken for.
const LOOKALIKES: &str = "ВСНЈКМРЅТХΒΗΚΜΝΡΤΧΖ";
const TAKEN_FOR: &str = "BCHJKMPSTXBHKMNPTXZ";

/// The code that people say aloud to join a room.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct RoomCode {
    letters: [u8; LONGEST],
    length: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("The room code is empty.")]
    Empty,
    #[error("That is too short: a room code has at least {SHORTEST} letters.")]
    TooShort,
    #[error("That is too long for a room code.")]
    TooLong,
    #[error("No room code has the character {0}.")]
    Foreign(char),
    #[error("That link is not an invitation to a room.")]
    OtherLink,
}

impl RoomCode {
    /// Reads a code as typed, or from an invitation pasted with whatever came around it.
    ///
    /// ```
    /// # use parlour_table::RoomCode;
    /// let pasted = RoomCode::parse("Join me! https://play.example.org/j/ktrw").unwrap();
    /// assert_eq!(pasted.as_str(), "KTRW");
    /// ```
    pub fn parse(typed: &str) -> Result<Self, CodeError> {
        let text = fold(typed).to_uppercase();
        let letters: Vec<char> = match text.rsplit_once("/J/") {
            Some((_, rest)) => rest
                .chars()
                .take_while(char::is_ascii_alphanumeric)
                .collect(),
            None if text.contains("://") => return Err(CodeError::OtherLink),
            None => text
                .chars()
                .filter(|letter| letter.is_alphanumeric())
                .collect(),
        };
        let letters = letters
            .into_iter()
            .map(in_alphabet)
            .collect::<Result<Vec<u8>, _>>()?;
        match letters.len() {
            0 => Err(CodeError::Empty),
            1..SHORTEST => Err(CodeError::TooShort),
            SHORTEST..=LONGEST => Ok(Self::from_letters(&letters)),
            _ => Err(CodeError::TooLong),
        }
    }

    /// A code of the shortest length that is under 2% used, so that guessing stays unlikely.
    pub fn draw(random: &mut Random, in_use_of_length: impl Fn(usize) -> usize) -> Self {
        let has_space = |&length: &usize| {
            50 * (in_use_of_length(length) as u64) < (ALPHABET.len() as u64).pow(length as u32)
        };
        let length = (SHORTEST..LONGEST).find(has_space).unwrap_or(LONGEST);
        let letters: Vec<u8> = (0..length)
            .map(|_| ALPHABET[random.below(ALPHABET.len())])
            .collect();
        Self::from_letters(&letters)
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.letters[..self.length.into()]).expect("the alphabet is ASCII")
    }

    fn from_letters(chosen: &[u8]) -> Self {
        let mut letters = [0; LONGEST];
        letters[..chosen.len()].copy_from_slice(chosen);
        Self {
            letters,
            length: chosen.len() as u8,
        }
    }
}

fn in_alphabet(typed: char) -> Result<u8, CodeError> {
    let mut lookalikes = LOOKALIKES.chars().zip(TAKEN_FOR.chars());
    let meant = lookalikes
        .find(|&(other, _)| other == typed)
        .map_or(typed, |(_, ours)| ours);
    u8::try_from(meant)
        .ok()
        .filter(|letter| ALPHABET.contains(letter))
        .ok_or(CodeError::Foreign(typed))
}

impl FromStr for RoomCode {
    type Err = CodeError;

    fn from_str(typed: &str) -> Result<Self, CodeError> {
        Self::parse(typed)
    }
}

impl TryFrom<String> for RoomCode {
    type Error = CodeError;

    fn try_from(typed: String) -> Result<Self, CodeError> {
        Self::parse(&typed)
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.as_str().to_owned()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

#[cfg(test)]
mod tests {
    use parlour_games::Seed;

    use super::*;

    #[test]
    fn codes_grow_a_letter_when_two_percent_are_in_use() {
        let length_with = |four: usize, five: usize| {
            let in_use = |length| [four, five, 0][length - SHORTEST];
            RoomCode::draw(&mut Random::new(Seed::from_number(1), 0), in_use)
                .as_str()
                .len()
        };
        assert_eq!(length_with(3_199, 0), 4);
        assert_eq!(length_with(3_200, 63_999), 5);
        assert_eq!(length_with(3_200, 64_000), 6);
    }
}
