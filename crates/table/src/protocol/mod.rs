//! The messages on the socket and over HTTP. `docs/protocol.md` is their reference.

mod client_message;
mod daily;
mod frame;
mod http;
mod refusal;
mod server_message;

pub use client_message::{ClientMessage, Hello};
pub use daily::{DailyBoard, DailyEntry, DailyRoom, Standing};
pub use http::*;
pub use refusal::{ErrorCode, Refusal};
pub use server_message::{
    ChatLine, HistoryPage, Knock, LeftReason, Phase, Queue, RoomView, SeatAsk, SeatView,
    ServerMessage, Update, Welcome,
};

pub const PROTOCOL: u32 = 1;

fn is_false(flag: &bool) -> bool {
    !flag
}
