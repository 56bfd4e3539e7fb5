//! System packages: what each command needs, and installing those that are missing.

use std::{env, path::PathBuf, process::Command};

use anyhow::{Context, Result, bail, ensure};

use crate::{
    process::{answer, on_path, run},
    progress::step,
};

/// A Debian package, and how to tell that what it brings is here by any means.
pub struct Package(&'static str, Sign);

enum Sign {
    Program(&'static str),
    Library(&'static str),
    Chromium,
    /// Only dpkg can tell, so other systems are trusted to have it.
    Listed,
}

pub const COMPILER: &[Package] = &[Package("build-essential", Sign::Program("cc"))];

pub const WEB_VIEW: &[Package] = &[
    Package("pkg-config", Sign::Program("pkg-config")),
    Package("libssl-dev", Sign::Library("openssl")),
    Package("libwebkit2gtk-4.1-dev", Sign::Library("webkit2gtk-4.1")),
    Package("libxdo-dev", Sign::Listed),
];

pub const CAMERA: &[Package] = &[Package("gstreamer1.0-plugins-good", Sign::Listed)];

pub const LINTERS: &[Package] = &[
    Package("nodejs", Sign::Program("node")),
    Package("npm", Sign::Program("npm")),
    Package("shellcheck", Sign::Program("shellcheck")),
];

/// Compiles ring's C for the phones, with no SDK.
pub const CROSS_COMPILER: &[Package] = &[
    Package("clang", Sign::Program("clang")),
    Package("llvm", Sign::Program("llvm-ar")),
];

pub const ANDROID_RESOURCES: &[Package] = &[
    Package("aapt", Sign::Program("aapt2")),
    Package("android-framework-res", Sign::Listed),
];

pub const UNITS: &[Package] = &[Package("systemd", Sign::Program("systemd-analyze"))];

pub const DESKTOP_ENTRIES: &[Package] = &[Package(
    "desktop-file-utils",
    Sign::Program("desktop-file-validate"),
)];

pub const DEBIAN_PACKAGING: &[Package] = &[Package("dpkg-dev", Sign::Program("dpkg-shlibdeps"))];

pub const DRAWING: &[Package] = &[Package("librsvg2-bin", Sign::Program("rsvg-convert"))];

/// The tests start their own on loopback, and leave the system's services alone.
pub const CLUSTER: &[Package] = &[
    Package("postgresql", Sign::Listed),
    Package("nats-server", Sign::Listed),
];

pub const NETWORKS: &[Package] = &[
    Package("iproute2", Sign::Program("ip")),
    Package("openssl", Sign::Program("openssl")),
    Package("util-linux", Sign::Program("unshare")),
];

pub const SCREENS: &[Package] = &[
    Package("chromium", Sign::Chromium),
    Package("xvfb", Sign::Program("Xvfb")),
    Package("x11-utils", Sign::Program("xprop")),
    Package("xdotool", Sign::Program("xdotool")),
    Package("imagemagick", Sign::Program("import")),
    Package("fonts-noto-core", Sign::Listed),
    Package("fonts-noto-color-emoji", Sign::Listed),
];

impl Package {
    fn is_here(&self, debian: bool) -> bool {
        match self.1 {
            Sign::Program(name) => on_path(name).is_some(),
            Sign::Library(name) => {
                answer(Command::new("pkg-config").args(["--exists", name])).is_some()
            }
            Sign::Chromium => chromium().is_ok(),
            Sign::Listed => !debian || is_listed(self.0),
        }
    }
}

pub fn install(groups: &[&[Package]]) -> Result<()> {
    // macOS and Windows bring their own web view; a missing tool is named when it is run.
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let debian = on_path("apt-get").is_some() && on_path("dpkg-query").is_some();
    let missing: Vec<&str> = (groups.iter().copied().flatten())
        .filter(|package| !package.is_here(debian))
        .map(|package| package.0)
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    let names = missing.join(" ");
    ensure!(debian, "install what Debian packages as: {names}");
    step(&format!("Installing system packages: {names}"));
    let refresh = || run(apt_get()?.arg("update"));
    let fetch = || {
        let flags = ["install", "--yes", "--no-install-recommends"];
        run(apt_get()?.args(flags).args(&missing))
    };
    refresh()
        .and_then(|()| fetch())
        .with_context(|| format!("as root, run `apt-get install {names}`"))
}

pub fn chromium() -> Result<PathBuf> {
    if let Some(chosen) = env::var_os("PARLOUR_TEST_CHROMIUM") {
        return Ok(std::path::absolute(chosen)?);
    }
    ["chromium", "chromium-browser", "google-chrome"]
        .into_iter()
        .find_map(on_path)
        .context("no Chromium on PATH: install it, or set PARLOUR_TEST_CHROMIUM to its path")
}

fn is_listed(package: &str) -> bool {
    let flags = ["--show", "--showformat=${db:Status-Status}\n", package];
    answer(Command::new("dpkg-query").args(flags))
        .is_some_and(|states| states.lines().any(|state| state == "installed"))
}

fn apt_get() -> Result<Command> {
    let mut command = if answer(Command::new("id").arg("-u")).as_deref() == Some("0") {
        Command::new("env")
    } else if on_path("sudo").is_some() {
        let mut sudo = Command::new("sudo");
        sudo.arg("env");
        sudo
    } else {
        bail!("this user is not root, and there is no sudo");
    };
    command
        .args(["DEBIAN_FRONTEND=noninteractive", "apt-get"])
        .stdout(std::io::stderr());
    Ok(command)
}
