//! `package`: the server as one file, and the desktop app for Debian.

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::{
    debian,
    packages::{self, COMPILER, DEBIAN_PACKAGING, WEB_VIEW},
    process::{on_path, run},
    progress::step,
    web::{self, Build},
    workspace::Workspace,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Product {
    /// One program, with the browser app inside
    Server,
    /// A .deb, on Debian or Ubuntu
    Desktop,
}

/// With no products, builds all that this machine can. Prints each one's path.
pub fn package(workspace: &Workspace, products: &[Product]) -> Result<()> {
    let is_debian = cfg!(target_os = "linux") && on_path("dpkg").is_some();
    let wants = |product| products.is_empty() || products.contains(&product);
    ensure!(
        is_debian || !products.contains(&Product::Desktop),
        "the desktop package is built on Debian or Ubuntu. Elsewhere, run `cargo xtask web`, \
         then `cargo install --locked --path .`"
    );
    // Both programs embed it.
    web::build(workspace, Build::Release)?;
    let folder = workspace.target.join("packages");
    fs::create_dir_all(&folder)?;

    if wants(Product::Server) {
        let package = folder.join(format!("parlour-server-{VERSION}-{OS}-{ARCH}{EXE_SUFFIX}"));
        fs::copy(build(workspace, "parlour-server")?, &package)?;
        println!("{}", package.display());
    }
    if wants(Product::Desktop) && is_debian {
        packages::install(&[COMPILER, WEB_VIEW, DEBIAN_PACKAGING])?;
        let (app, scratch) = (build(workspace, "parlour")?, workspace.target.join("deb"));
        step("Packing it for Debian");
        let package = debian::pack(&workspace.root, &app, &scratch, &folder)?;
        println!("{}", package.display());
    } else if wants(Product::Desktop) {
        step("Not packing the desktop app: that needs Debian or Ubuntu");
    }
    Ok(())
}

fn build(workspace: &Workspace, name: &str) -> Result<PathBuf> {
    step(&format!("Building {name} (several minutes the first time)"));
    run(workspace
        .cargo()
        .args(["build", "--release", "--locked"])
        .args(["--package", name, "--bin", name]))?;
    let program = workspace.binary("release", name);
    check_embeds(&program, &workspace.root.join("dist/index.html"))?;
    Ok(program)
}

/// The page names its assets by their hash, so it stands for the whole app.
fn check_embeds(program: &Path, page: &Path) -> Result<()> {
    let (bytes, page) = (fs::read(program)?, fs::read(page)?);
    ensure!(
        !page.is_empty() && bytes.windows(page.len()).any(|window| window == page),
        "{} does not hold the current browser app. Are debug assertions on in the release profile?",
        program.display()
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_without_the_current_browser_app_is_not_packaged() {
        let folder = tempfile::tempdir().unwrap();
        let [program, page] = ["program", "page"].map(|name| folder.path().join(name));
        fs::write(&program, b"\x7fELF\0<script src=assets/0a1b>\0").unwrap();
        for (text, fits) in [("assets/0a1b>", true), ("assets/9f9f>", false), ("", false)] {
            fs::write(&page, text).unwrap();
            assert_eq!(check_embeds(&program, &page).is_ok(), fits, "{text}");
        }
    }
}
