//! Servers to test, and the clients that talk to them.

mod calendar;
mod guest;
mod host;
mod http;
#[cfg(target_os = "linux")]
mod namespace;
mod pair;
mod people;
mod process;
mod witness;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub use self::calendar::Calendar;
pub use self::guest::Guest;
pub use self::host::{DATABASE, Host, config, database};
pub use self::http::{Reply, Request};
#[cfg(target_os = "linux")]
pub use self::namespace::{add_interface, in_own_network, with_small_disk};
pub use self::pair::Pair;
pub use self::people::{PASSWORD, column};
pub use self::process::{Process, binary, refusal_of, report_of};
pub use self::witness::{Progress, Witness};

pub const GAME: &str = "love-letter";
/// For a wait that must not run out during a test.
pub const NEVER: Duration = Duration::from_secs(60 * 60);
/// Only turns a hang into a failure. It is less than the server's own longest wait.
const PATIENCE: Duration = Duration::from_secs(25);

pub async fn soon<T>(awaited: &str, future: impl Future<Output = T>) -> T {
    let result = tokio::time::timeout(PATIENCE, future).await;
    result.unwrap_or_else(|_| panic!("gave up waiting for {awaited}"))
}

pub async fn until(is_met: impl Fn() -> bool) {
    while !is_met() {
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
}

/// A file in the project's `tests/inputs`.
pub fn input(name: &str) -> PathBuf {
    let inputs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/inputs");
    inputs.join(name)
}

pub fn photo(name: &str) -> Vec<u8> {
    std::fs::read(input("photos").join(name)).unwrap()
}

#[track_caller]
pub fn assert_mentions(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}

pub fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}
