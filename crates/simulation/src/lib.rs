//! A night of games among phones that drop, on a server that crashes, all drawn from one seed.
//!
//! The client and the table are the real crates. The server's hall, which stores and then tells, is
//! its real source, compiled here against [`stand_ins`] for its timers, threads, store and secrets.

// The hall's `tokio::…` paths lead here, and so to the simulated timers and threads.
extern crate self as tokio;

mod audit;
mod convergence;
mod dice;
mod disk;
mod habits;
mod host;
mod mischief;
mod network;
mod phone;
mod planted;
mod report;
mod stand_ins;
mod world;

// Each of these has parts that only its own crate uses.
#[allow(dead_code)]
#[path = "../../../server/src/clock.rs"]
mod clock;
#[allow(dead_code, unused_imports)]
#[path = "../../../server/src/hall/mod.rs"]
mod hall;
#[allow(dead_code)]
#[path = "../../../server/src/limits.rs"]
mod limits;
#[allow(dead_code)]
#[path = "../../table/tests/table/store.rs"]
mod records;

use real_tokio::{select, sync};

use self::clock::Clock;
pub use self::planted::Planted;
pub use self::report::{Counts, Failure, Rule};
use self::stand_ins::{Config, secret, server, socket, store, task, throttle, time};
pub use self::world::Run;
