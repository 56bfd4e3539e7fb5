//! `lint` and `test`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::{
    conda::Environment,
    deployment, linters,
    node::{self, npx},
    packages::{
        self, ANDROID_RESOURCES, CAMERA, CLUSTER, COMPILER, CROSS_COMPILER, LINTERS, NETWORKS,
        SCREENS, WEB_VIEW,
    },
    phones::{self, manifest, property_list, without_sdk},
    process::{on_path, run},
    progress::step,
    toolchain::{self, WasmToolchain},
    web::{self, Build},
    workspace::Workspace,
};

const DENY_WARNINGS: [&str; 3] = ["--", "-D", "warnings"];

// One selection for testing and building, so that both use the same artefacts. xtask is
// tested apart: with the others' features it would be built again, while it runs.
const PRODUCT: [&str; 5] = [
    "--workspace",
    "--exclude",
    "xtask",
    "--features",
    "parlour/test-hooks",
];

/// In the order in which they run: the quickest first.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Part {
    /// rustfmt
    Format,
    /// JavaScript, CSS and shell
    Scripts,
    /// The Dockerfile, the compose file, the systemd unit and the menu entry
    Deployment,
    /// The Android manifest and activity, the iOS property lists, and the workflows
    Packaging,
    /// The licences and sources of the Rust libraries, and those that are banned
    Dependencies,
    /// clippy for this machine
    Native,
    /// clippy for the browser
    Browser,
    /// clippy for Android and iOS
    Phones,
}

/// With no parts, runs them all.
pub fn lint(workspace: &Workspace, parts: &[Part]) -> Result<()> {
    let is_wanted = |part: &&Part| parts.is_empty() || parts.contains(part);
    toolchain::install_linters(workspace)?;
    for part in Part::value_variants().iter().filter(is_wanted) {
        match part {
            Part::Format => lint_format(workspace),
            Part::Scripts => lint_scripts(workspace),
            Part::Deployment => deployment::lint(workspace),
            Part::Packaging => lint_packaging(workspace),
            Part::Dependencies => lint_dependencies(workspace),
            Part::Native => lint_native(workspace),
            Part::Browser => lint_browser(workspace),
            Part::Phones => lint_phones(workspace),
        }?;
    }
    Ok(())
}

fn lint_format(workspace: &Workspace) -> Result<()> {
    step("Checking the formatting");
    run(workspace.cargo().args(["fmt", "--all", "--check"]))
}

fn lint_scripts(workspace: &Workspace) -> Result<()> {
    packages::install(&[LINTERS])?;
    node::install_modules(workspace)?;
    step("Linting JavaScript");
    run(npx(workspace, "eslint")?.args(["--max-warnings", "0", "."]))?;
    step("Checking the types in the scripts");
    run(npx(workspace, "tsc")?.arg("--noEmit"))?;
    run(npx(workspace, "tsc")?.args(["--project", "assets/web"]))?;
    step("Linting CSS");
    run(npx(workspace, "stylelint")?.arg("assets/styles/**/*.css"))?;
    step("Linting shell scripts");
    run(workspace.command("shellcheck").arg(".ci/run"))
}

fn lint_packaging(workspace: &Workspace) -> Result<()> {
    // actionlint hands each step's script to shellcheck.
    packages::install(&[LINTERS, ANDROID_RESOURCES])?;
    let android = workspace.root.join("android");
    if cfg!(target_os = "linux") {
        step("Linking the Android manifest");
        manifest::link(&android, &workspace.target.join("manifest"))?;
    } else {
        step("Not linking the Android manifest: that needs Debian's android-framework-res");
    }
    step("Checking the iOS property lists");
    property_list::check(&workspace.root.join("ios"))?;
    step("Linting Kotlin");
    linters::kotlin(&android)?;
    step("Linting the workflows");
    linters::workflows(&workspace.root)
}

fn lint_dependencies(workspace: &Workspace) -> Result<()> {
    step("Checking the libraries' licences and sources");
    linters::dependencies(&workspace.root, &workspace.root.join("deny.toml"))
}

fn lint_native(workspace: &Workspace) -> Result<()> {
    packages::install(&[COMPILER, WEB_VIEW])?;
    step("Linting Rust (several minutes the first time)");
    run(workspace
        .cargo()
        .args(["clippy", "--workspace", "--all-targets", "--all-features"])
        .args(DENY_WARNINGS))?;
    step("Linting the server without its cluster");
    run(workspace
        .cargo()
        .args(["clippy", "--package", "parlour-server", "--all-targets"])
        .args(DENY_WARNINGS))
}

fn lint_browser(workspace: &Workspace) -> Result<()> {
    packages::install(&[COMPILER])?;
    let wasm = WasmToolchain::find_or_install(workspace)?;
    step("Linting Rust for the browser");
    run(wasm
        .cargo(workspace, "clippy")?
        .args(["--package", "parlour", "--package", "parlour-client"])
        .args(DENY_WARNINGS))
}

fn lint_phones(workspace: &Workspace) -> Result<()> {
    packages::install(&[COMPILER, CROSS_COMPILER])?;
    for target in [phones::android::TARGET, phones::ios::TARGET] {
        let mut clippy = without_sdk::cargo(workspace, "clippy", target)?;
        step(&format!(
            "Linting Rust for {target} (several minutes the first time)"
        ));
        run(clippy.args(["--package", "parlour"]).args(DENY_WARNINGS))?;
    }
    Ok(())
}

pub fn test(workspace: &Workspace) -> Result<()> {
    packages::install(&[
        COMPILER, WEB_VIEW, CAMERA, LINTERS, SCREENS, NETWORKS, CLUSTER,
    ])?;
    let chromium = packages::chromium()?;
    let nginx = nginx()?;
    lint(workspace, &[])?;
    // The server embeds dist/, so that comes first or the server would be built twice.
    web::build(workspace, Build::Release)?;

    step("Building the programs and their tests (several minutes the first time)");
    run(workspace
        .cargo()
        .args(["build", "--bins", "--tests"])
        .args(PRODUCT))?;
    step("Running the Rust tests");
    run(workspace.cargo().arg("test").args(PRODUCT))?;
    // Apart, so that all else is tested as it ships, without the cluster's libraries.
    step("Running the cluster's tests");
    run(workspace
        .cargo()
        .args([
            "test",
            "--package",
            "parlour-server",
            "--features",
            "cluster",
        ])
        .args(["--lib", "--test", "store", "--test", "cluster"]))?;
    // The ignored ones need the linters, which are here by now.
    run(workspace
        .cargo()
        .args(["test", "--package", "xtask", "--", "--include-ignored"]))?;
    step("Running the script tests");
    run(workspace
        .command("node")
        .args(["--test", "tests/scripts/system.js"])
        .arg("tests/scripts/frames.js"))?;
    step("Running the browser and desktop tests");
    run(npx(workspace, "playwright")?
        .arg("test")
        .env(
            "PARLOUR_TEST_SERVER",
            workspace.binary("debug", "parlour-server"),
        )
        .env("PARLOUR_TEST_DESKTOP", workspace.binary("debug", "parlour"))
        .env("PARLOUR_TEST_NGINX", nginx)
        .env("PARLOUR_TEST_CHROMIUM", chromium))?;
    step("Everything passed");
    Ok(())
}

/// Not from Debian, whose package would also start a web server on this machine.
fn nginx() -> Result<PathBuf> {
    if let Some(installed) = on_path("nginx") {
        return Ok(installed);
    }
    let environment = Environment::named("proxy")?;
    if !environment.has("nginx") {
        environment
            .install(&["nginx"])
            .context("the tests need nginx on PATH")?;
    }
    Ok(environment.prefix.join("sbin/nginx"))
}
