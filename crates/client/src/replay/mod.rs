//! A finished match: played again from its log, and checked against what was seen of it.

mod deal;
mod reel;

pub use self::deal::{Deal, check_deal};
pub use self::reel::{Recording, Reel};
