use std::fmt;
use std::str::FromStr;

use ::time::{Date, Month, UtcDateTime};
use serde::{Deserialize, Serialize};

use crate::Moment;

const MILLISECONDS: u64 = 24 * 60 * 60 * 1000;
const EPOCH: i32 = UtcDateTime::UNIX_EPOCH.date().to_julian_day();

/// A day in UTC, written `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Day(Date);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A day is a date written YYYY-MM-DD, such as 2027-01-31.")]
pub struct BadDay;

impl Day {
    /// The day that holds this Unix time.
    pub fn of(moment: Moment) -> Self {
        let date = i32::try_from(moment.0 / MILLISECONDS)
            .ok()
            .and_then(|days| Date::from_julian_day(EPOCH.checked_add(days)?).ok());
        Self(date.unwrap_or(Date::MAX))
    }

    /// The first moment of the next day.
    pub fn end(self) -> Moment {
        let days = u64::try_from(self.0.to_julian_day() + 1 - EPOCH).unwrap_or(0);
        Moment(days * MILLISECONDS)
    }

    pub fn previous(self) -> Self {
        self.0.previous_day().map_or(self, Self)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(formatter, "{year:04}-{:02}-{day:02}", u8::from(month))
    }
}

impl FromStr for Day {
    type Err = BadDay;

    fn from_str(text: &str) -> Result<Self, BadDay> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
        };
        // Parsing a number lets signs and missing zeros through.
        let day = read().map(Self).filter(|day| day.to_string() == text);
        day.ok_or(BadDay)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = BadDay;

    fn try_from(text: String) -> Result<Self, BadDay> {
        text.parse()
    }
}
