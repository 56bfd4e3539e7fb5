//! Every chore, behind `cargo xtask`. Each command installs what it needs first.

mod checks;
mod conda;
mod debian;
mod deployment;
mod doorstep;
mod icons;
mod launch;
mod linters;
mod node;
mod packages;
mod phones;
mod process;
mod progress;
mod release;
mod site;
mod stress;
mod toolchain;
mod web;
mod workspace;

use std::{ffi::OsString, process::ExitCode};

use anyhow::Result;
use clap::Parser;

use crate::{checks::Part, release::Product, web::Build, workspace::Workspace};

/// Builds, runs and checks Parlour. Each command does its own set-up.
#[derive(Debug, Parser, PartialEq)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Build the browser app into dist/
    Web {
        /// Skip optimisation and compression, for quick turns
        #[arg(long)]
        dev: bool,
    },
    /// Build the browser app and the server, then run the server
    #[command(disable_help_flag = true)]
    Serve {
        /// Passed to parlour-server
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        flags: Vec<OsString>,
    },
    /// Build and run the desktop app
    #[command(disable_help_flag = true)]
    Desktop {
        /// Passed to the app
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        flags: Vec<OsString>,
    },
    /// Play seeded games between bots, and print the results
    #[command(disable_help_flag = true)]
    Arena {
        /// Passed to parlour-arena
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        flags: Vec<OsString>,
    },
    /// Play seeded nights under a simulated clock, network and disk
    #[command(disable_help_flag = true)]
    Simulate {
        /// Passed to parlour-simulation
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        flags: Vec<OsString>,
    },
    /// Fuzz the parsers with libFuzzer
    Fuzz {
        /// Run only these [default: all]
        targets: Vec<String>,
        /// For each target
        #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..))]
        seconds: u32,
    },
    /// Build an APK and an AAB into target/packages/
    Android,
    /// Build an iOS archive into target/packages/
    Ios,
    /// Build the server and the desktop app into target/packages/
    Package {
        /// Build only these [default: all]
        products: Vec<Product>,
    },
    /// Redraw every icon and splash picture from assets/art/app-icon.svg
    Icons,
    /// Check the formatting and run the linters
    Lint {
        /// Run only these [default: all]
        parts: Vec<Part>,
    },
    /// Lint, then run the Rust, browser and desktop tests
    Test,
}

fn run(chore: Chore) -> Result<()> {
    let workspace = Workspace::locate()?;
    match chore {
        Chore::Web { dev: true } => web::build(&workspace, Build::Dev),
        Chore::Web { dev: false } => web::build(&workspace, Build::Release),
        Chore::Serve { flags } => launch::server(&workspace, &flags),
        Chore::Desktop { flags } => launch::desktop(&workspace, &flags),
        Chore::Arena { flags } => launch::arena(&workspace, &flags),
        Chore::Simulate { flags } => stress::simulate(&workspace, &flags),
        Chore::Fuzz { targets, seconds } => stress::fuzz(&workspace, &targets, seconds),
        Chore::Android => phones::android::package(&workspace),
        Chore::Ios => phones::ios::package(&workspace),
        Chore::Package { products } => release::package(&workspace, &products),
        Chore::Icons => icons::draw(&workspace),
        Chore::Lint { parts } => checks::lint(&workspace, &parts),
        Chore::Test => checks::test(&workspace),
    }
}

fn main() -> ExitCode {
    let done = match stress::compiler_with_coverage() {
        Some(mut compiler) => process::hand_over(&mut compiler),
        None => run(Chore::parse()),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_after_serve_are_the_servers() {
        for line in ["--listen 127.0.0.1:0 --no-rate-limits", "--help"] {
            let flags: Vec<OsString> = line.split(' ').map(Into::into).collect();
            let words = ["xtask".into(), "serve".into()].into_iter();
            let chore = Chore::try_parse_from(words.chain(flags.clone())).unwrap();
            assert_eq!(chore, Chore::Serve { flags });
        }
    }
}
