//! The real server under load on loopback. Name scenarios to run only those; `docs/performance.md`
//! describes them. It reads `/proc`, so it runs only on Linux.

#[cfg(feature = "cluster")]
mod cluster;
mod crowd;
mod long_game;
mod nuisance;
mod room;
mod server;
mod start;

use std::process::ExitCode;

const SCENARIOS: [&str; 4] = ["crowd", "long-game", "nuisance", "start"];

/// Prints a figure beside its target, and returns whether it was met.
fn judge(what: &str, figure: f64, most: f64) -> bool {
    let is_met = figure <= most;
    let verdict = if is_met { "met" } else { "MISSED" };
    println!("  {what}: {figure:.2}, at most {most}: {verdict}");
    is_met
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let mut chosen: Vec<String> = std::env::args()
        .skip(1)
        .filter(|it| it != "--bench")
        .collect();
    if chosen.is_empty() {
        chosen = SCENARIOS.map(str::to_owned).into();
    }
    let mut all_met = true;
    for scenario in chosen {
        println!("{scenario}");
        all_met &= match scenario.as_str() {
            #[cfg(feature = "cluster")]
            "cluster" => cluster::run().await,
            "crowd" => crowd::run().await,
            "long-game" => long_game::run().await,
            "nuisance" => nuisance::run().await,
            "start" => start::run().await,
            _ => {
                eprintln!(
                    "error: the scenarios are {}, and with its feature, cluster.",
                    SCENARIOS.join(", ")
                );
                return ExitCode::FAILURE;
            }
        };
    }
    ExitCode::from(u8::from(!all_met))
}
