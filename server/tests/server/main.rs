//! The server as its users meet it: real sockets on loopback, and a real database.

mod rig;

mod accounts;
mod avatars;
mod backups;
#[path = "../../../crates/table/tests/table/climb.rs"]
mod climb;
mod command_line;
mod connections;
mod crowds;
mod daily;
mod data_folder;
mod expiry;
mod failed_writes;
mod first_folder;
mod formats;
mod frames;
mod ghost_dungeon;
mod hello;
mod idle_rooms;
mod invitations;
mod kills;
mod monitoring;
mod move_links;
mod nearby;
mod open_rooms;
mod orders;
mod origins;
mod panics;
mod personal_data;
mod play;
mod rate_limits;
mod replays;
mod restarts;
mod routes;
mod scotland_yard;
mod seat_asks;
#[path = "../../../crates/table/tests/table/secret_ballot.rs"]
mod secret_ballot;
mod stalls;
mod statistics;
mod typed_text;
mod web_app;
