//! The people on a server: accounts, statistics, rankings and open rooms.

mod account;
mod errand;
mod figures;
mod open_rooms;
mod own_data;
mod page;
mod passwords;
mod player;
mod portrait;
mod ranking;

pub use self::account::AccountScreen;
pub use self::open_rooms::OpenRooms;
pub use self::player::{OWN_PAGE, PlayerRecord, PlayerScreen};
pub use self::ranking::RankingScreen;
