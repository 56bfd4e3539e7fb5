//! The messages on the socket and over HTTP. `docs/protocol.md` is their reference.

mod account;
mod client_message;
mod daily;
mod frame;
mod http;
mod night;
mod refusal;
mod replay;
mod server_message;
mod statistics;

pub use account::{Account, Devices, Password, Username};
pub use client_message::{ClientMessage, Hello};
pub use daily::{DailyBoard, DailyEntry, DailyRoom, Standing};
pub use http::*;
pub use night::{PublicRoom, Reacted, Reaction, TallyLine};
pub use refusal::{ErrorCode, Refusal};
pub use replay::{Replay, ReplayPlayer};
pub use server_message::{
    ChatLine, HistoryPage, Knock, LeftReason, Phase, Queue, RoomView, SeatAsk, SeatView,
    ServerMessage, Update, Welcome,
};
pub use statistics::{GameStats, PlayedGame, PlayerPage, Ranking, RankingEntry, Versus};

pub const PROTOCOL: u32 = 1;

fn is_false(flag: &bool) -> bool {
    !flag
}
