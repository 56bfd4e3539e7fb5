//! The part of the server's `Store` that the hall uses.

use std::fmt;
use std::pin::Pin;

use parlour_table::protocol::{ErrorCode, Refusal};
use parlour_table::{Day, RoomCode, ShelvedRoom, StoredDaily, StoredRoom, Write};

pub use super::secret::TokenHash;

pub type Answer<'a, T> = Pin<Box<dyn Future<Output = Result<T, StoreError>> + 'a>>;

pub trait Store: Send + Sync {
    fn commit(&self, writes: Vec<Write>) -> Answer<'_, ()>;
    fn open_rooms(&self) -> Answer<'_, Vec<RoomCode>>;
    fn shelved_rooms(&self) -> Answer<'_, Vec<ShelvedRoom>>;
    fn room(&self, code: RoomCode) -> Answer<'_, Option<StoredRoom>>;
    fn dailies_from(&self, first: Day) -> Answer<'_, Vec<StoredDaily>>;
}

/// The simulated disk is never damaged, so each of its failures passes.
#[derive(Debug)]
pub struct StoreError;

impl StoreError {
    pub fn into_refusal(self) -> Refusal {
        Refusal::new(ErrorCode::StorageFailed, self.to_string())
    }

    pub fn may_pass(&self) -> bool {
        true
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("The disk failed.")
    }
}
