//! Guided first games, and the beginner's explanations.
//!
//! A game writes a [`Lesson`], mounts [`Guide`] and [`Tip`] at its table, and gives the class
//! `pointed` to the control that [`wanted`] or [`points_at`] names.

mod beginner;
mod lesson;
mod panel;
mod progress;
#[cfg(test)]
mod rehearsal;

pub use self::beginner::{BeginnerSwitch, RulesButton, Tip, is_beginner};
pub use self::lesson::{Lesson, Step};
pub use self::panel::{Farewell, Guide, LessonButton};
pub use self::progress::{admit, is_lesson, points_at, start, wanted};
#[cfg(test)]
pub use self::rehearsal::rehearse;
