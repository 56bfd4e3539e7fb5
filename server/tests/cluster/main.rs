//! Three nodes on a real PostgreSQL and a real NATS, all on loopback.

#[allow(dead_code)]
#[path = "../../../crates/table/tests/table/climb.rs"]
mod climb;
#[allow(dead_code)]
#[path = "../daemons/nats.rs"]
mod nats;
#[path = "../daemons/postgres.rs"]
mod postgres;
#[allow(dead_code, unused_imports)]
#[path = "../server/rig/mod.rs"]
mod rig;

mod city;
mod crowd;
mod town;

mod command_line;
mod faults;
mod moving;
mod players;
mod rooms;
