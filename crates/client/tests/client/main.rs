//! The pure client against the real table, over a network and a clock that the tests control.

mod api;
mod chat;
#[path = "../../../table/tests/table/climb.rs"]
mod climb;
mod connection;
mod daily;
mod device;
mod driver;
mod entering;
mod history;
mod leaving;
mod moves;
mod network;
mod night;
mod rematch;
mod replay;
mod server;
#[path = "../../../table/tests/table/snap.rs"]
mod snap;
mod teams;
