//! Usernames and passwords, cleaned once on the way in, and what a server says of an account.

use std::ops::RangeInclusive;

use icu_normalizer::ComposingNormalizerBorrowed;
use serde::{Deserialize, Serialize};

use crate::text::fold;
use crate::{Name, PlayerId, TextError};

/// The answer to `GET /api/account`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub player: PlayerId,
    /// `None` for a guest.
    pub username: Option<String>,
    /// How many tokens the player has.
    pub devices: u32,
}

/// Which of a player's tokens to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Devices {
    This,
    Others,
    All,
}

/// What a player signs in with. It obeys the rules for a [`Name`], and is shown to nobody else.
#[derive(Clone, Debug)]
pub struct Username(Name);

impl Username {
    pub fn parse(typed: &str) -> Result<Self, TextError> {
        Name::parse(typed).map(Self)
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    /// The same for every spelling that differs only in case, spaces or Unicode form.
    ///
    /// ```
    /// # use parlour_table::protocol::Username;
    /// let key = |typed| Username::parse(typed).unwrap().key();
    /// assert_eq!(key(" Straße "), key("STRASSE"));
    /// ```
    pub fn key(&self) -> String {
        // Passing through capitals joins ß with ss, and the two small sigmas.
        let capitals = fold(self.as_str()).to_lowercase().to_uppercase();
        fold(&capitals.to_lowercase())
    }
}

/// In one Unicode form, since keyboards differ in how they type an accent. It has no `Debug`, so
/// it cannot reach a log.
pub struct Password(String);

impl Password {
    /// The length of a new one, in code points.
    pub const LENGTH: RangeInclusive<usize> = 8..=128;

    pub fn new(typed: &str) -> Self {
        let plain = ComposingNormalizerBorrowed::new_nfkc().normalize(typed);
        Self(plain.into_owned())
    }

    pub fn has_allowed_length(&self) -> bool {
        Self::LENGTH.contains(&self.0.chars().count())
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}
