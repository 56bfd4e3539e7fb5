//! Seeded bot-against-bot games of any game in the catalogue. Only `dungeon` names a game.

mod contest;
mod dungeon;
mod report;
mod statistics;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use crate::contest::Contest;

fn main() -> ExitCode {
    let contest = Contest::parse();
    match contest.report() {
        Ok(report) => {
            // A reader that stops early, as `head` does, is no failure.
            let _ = write!(std::io::stdout(), "{report}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
