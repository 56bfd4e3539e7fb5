//! The log, on standard error. It never holds a secret or anything that a player typed.

use std::io::{self, IsTerminal};
use std::panic::{self, PanicHookInfo};

use clap::ValueEnum;
use tracing::Level;

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

impl LogFormat {
    pub fn is_structured(self) -> bool {
        matches!(self, Self::Json)
    }

    /// A subcommand reports for itself, and logs only trouble.
    pub fn begin(self, is_server: bool) {
        // No setting goes lower: tungstenite would log every frame.
        let level = if is_server { Level::INFO } else { Level::WARN };
        let log = tracing_subscriber::fmt()
            .with_max_level(level)
            .with_writer(io::stderr)
            .with_target(false)
            .log_internal_errors(false);
        match self {
            Self::Text => log.with_ansi(io::stderr().is_terminal()).init(),
            Self::Json => log.json().flatten_event(true).init(),
        }
        panic::set_hook(Box::new(note_panic));
    }
}

/// A message that was put together at run time may quote a hand or a line of chat.
fn note_panic(panic: &PanicHookInfo<'_>) {
    let at = panic.location().map(tracing::field::display);
    let cause = panic.payload().downcast_ref::<&'static str>();
    tracing::error!(at, cause, "a panic");
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;
    use std::process::Command;

    use serde_json::Value;

    use super::*;

    #[test]
    #[ignore = "the next test runs it, in a process of its own"]
    fn panic_twice() {
        LogFormat::Json.begin(true);
        let _ = panic::catch_unwind(|| panic!("the deck is empty"));
        let _ = panic::catch_unwind(|| panic!("she holds the {}", black_box("Princess")));
    }

    #[test]
    fn a_panic_is_logged_by_its_place_and_quotes_nothing() {
        let mut child = Command::new(std::env::current_exe().unwrap());
        let output = child.args(["panic_twice", "--ignored"]).output().unwrap();
        let log = String::from_utf8(output.stderr).unwrap();
        let lines = log.lines().map(|line| serde_json::from_str(line).unwrap());
        let [fixed, built]: [Value; 2] = lines.collect::<Vec<_>>().try_into().unwrap();
        assert_eq!(fixed["cause"], "the deck is empty");
        assert!(built["at"].as_str().unwrap().contains("log.rs:"));
        assert!(!log.contains("Princess"), "{log}");
    }
}
