//! Rooms, seats and clocks, and the protocol that reaches them.
//!
//! [`Table`] does no I/O and reads no clock. Its shell hands it an [`Input`] and the time, and
//! carries out the [`Effects`]: store the writes, and only then send the messages.

mod code;
mod day;
mod effects;
pub mod limits;
mod person;
pub mod protocol;
mod record;
mod room;
mod table;
mod text;
mod thinking;
mod time;

pub use code::{CodeError, RoomCode};
pub use day::{BadDay, Day};
pub use effects::{Delivery, Effects};
pub use person::{Face, Person, PlayerId};
pub use record::{
    Change, MatchId, RestoreError, ShelvedRoom, Snapshot, StoredDaily, StoredMatch, StoredRoom,
    Write,
};
pub use table::{Input, Table};
pub use text::{ChatText, Name, TextError};
pub use thinking::{Pondering, ThinkJob, Thought};
pub use time::Moment;
