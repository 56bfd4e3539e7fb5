//! `simulate` and `fuzz`: long runs of optimised code that keeps its overflow checks.

use std::{
    env,
    ffi::OsString,
    fs,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

use crate::{
    packages::{self, COMPILER},
    process::{answer, hand_over, run},
    progress::step,
    workspace::Workspace,
};

/// Set while Cargo calls this program in place of the compiler.
const AS_COMPILER: &str = "PARLOUR_XTASK_ADDS_COVERAGE";

/// Where these runs spend their time, beside our own crates. The other libraries stay as the tests
/// built them.
const HOT: [&str; 6] = [
    "icu_normalizer",
    "libfuzzer-sys",
    "memchr",
    "rand_chacha",
    "serde_json",
    "unicode-segmentation",
];

/// The flags that `cargo fuzz` gives. It would add them to every library, and take nightly Rust for
/// a sanitiser that code without `unsafe` does not need.
const COVERAGE: [&str; 5] = [
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=4",
    "-Cllvm-args=-sanitizer-coverage-inline-8bit-counters",
    "-Cllvm-args=-sanitizer-coverage-pc-table",
    "-Cllvm-args=-sanitizer-coverage-trace-compares",
];

pub fn simulate(workspace: &Workspace, flags: &[OsString]) -> Result<()> {
    packages::install(&[COMPILER])?;
    step("Building the simulation");
    run(&mut build(workspace, "parlour-simulation"))?;
    hand_over(Command::new(workspace.binary("debug", "parlour-simulation")).args(flags))
}

/// With no targets, runs them all.
pub fn fuzz(workspace: &Workspace, targets: &[String], seconds: u32) -> Result<()> {
    packages::install(&[COMPILER])?;
    step("Building the fuzzer");
    run(build(workspace, "parlour-fuzz")
        .args(["--features", "libfuzzer"])
        .env("RUSTC_WORKSPACE_WRAPPER", env::current_exe()?)
        .env(AS_COMPILER, "1"))?;
    let fuzzer = || Command::new(workspace.binary("debug", "parlour-fuzz"));
    let listed = answer(&mut fuzzer()).context("the fuzzer did not list its targets")?;

    for target in chosen(&listed, targets)? {
        step(&format!("Fuzzing {target} for {seconds} seconds"));
        let folder = workspace.target.join("fuzz").join(target);
        fs::create_dir_all(folder.join("corpus"))?;
        run(fuzzer()
            .current_dir(&folder)
            .stdin(Stdio::null())
            .env("PARLOUR_FUZZ_TARGET", target)
            .env("PARLOUR_FUZZ_CORPUS", "corpus")
            .args(["corpus", "-max_len=16384", "-timeout=30", "-verbosity=0"])
            .args(["-print_funcs=0", "-print_final_stats=1"])
            .arg(format!("-max_total_time={seconds}")))
        .with_context(|| format!("the failing input is in {}", folder.display()))?;
    }
    Ok(())
}

/// The compiler's command, if this program was called to add coverage to it.
pub fn compiler_with_coverage() -> Option<Command> {
    env::var_os(AS_COMPILER)?;
    let mut words = env::args_os().skip(1);
    let mut compiler = Command::new(words.next()?);
    compiler.args(words).args(COVERAGE);
    Some(compiler)
}

fn build(workspace: &Workspace, package: &str) -> Command {
    let mut cargo = workspace.cargo();
    cargo.args(["build", "--package", package]);
    cargo.args(["--config", "profile.dev.opt-level=2"]);
    cargo.args(["--config", "profile.dev.package.\"*\".opt-level=0"]);
    for name in HOT {
        cargo.args([
            "--config",
            &format!("profile.dev.package.{name}.opt-level=2"),
        ]);
    }
    cargo
}

fn chosen<'a>(listed: &'a str, wanted: &[String]) -> Result<Vec<&'a str>> {
    let all: Vec<&str> = listed.lines().collect();
    for name in wanted {
        let is_known = all.contains(&name.as_str());
        ensure!(
            is_known,
            "no target is named {name}; there are {}",
            all.join(", ")
        );
    }
    let is_wanted = |name: &&str| wanted.is_empty() || wanted.iter().any(|it| it == name);
    Ok(all.into_iter().filter(is_wanted).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_target_means_all_and_a_wrong_one_is_refused_with_the_list() {
        let listed = "codes\nlinks";
        assert_eq!(chosen(listed, &[]).unwrap(), ["codes", "links"]);
        assert_eq!(chosen(listed, &["links".into()]).unwrap(), ["links"]);
        assert_eq!(
            chosen(listed, &["lynx".into()]).unwrap_err().to_string(),
            "no target is named lynx; there are codes, links"
        );
    }
}
