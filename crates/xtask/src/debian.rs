//! The desktop app as a Debian package, with its icon, its menu entry and `parlour://` links.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

use crate::process::{answer, run};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PROGRAM: &str = "usr/bin/parlour";

/// From the project, and under `/usr/share`.
#[rustfmt::skip]
const SHARED: [(&str, &str); 3] = [
    ("deploy/parlour.desktop", "applications/parlour.desktop"),
    ("assets/web/icon-192.png", "icons/hicolor/192x192/apps/parlour.png"),
    ("assets/web/icon-512.png", "icons/hicolor/512x512/apps/parlour.png"),
];

/// Their triggers register the links and the icon, so the package needs no scripts.
const REGISTRARS: &str = "desktop-file-utils, hicolor-icon-theme";
/// For the camera and sounds, and for reactions.
const RECOMMENDED: &str = "gstreamer1.0-plugins-good, fonts-noto-color-emoji";

/// Builds in `scratch`, which it replaces, and returns the package's path in `folder`.
pub fn pack(root: &Path, program: &Path, scratch: &Path, folder: &Path) -> Result<PathBuf> {
    if scratch.exists() {
        fs::remove_dir_all(scratch)?;
    }
    let tree = scratch.join("debian/parlour");
    install(program, &tree.join(PROGRAM))?;
    run(Command::new("strip").arg(tree.join(PROGRAM)))?;
    let mut bytes = fs::metadata(tree.join(PROGRAM))?.len();
    for (from, to) in SHARED {
        bytes += install(&root.join(from), &tree.join("usr/share").join(to))?;
    }

    let architecture = answer(Command::new("dpkg").arg("--print-architecture"));
    let architecture = architecture.context("dpkg did not name this machine's architecture")?;
    // In Debian's order, a version with `~` comes before the same one without.
    let version = VERSION.replace('-', "~");
    fs::create_dir(tree.join("DEBIAN"))?;
    let control = format!(
        "Package: parlour\n\
         Version: {version}\n\
         Architecture: {architecture}\n\
         Maintainer: Parlour\n\
         Installed-Size: {}\n\
         Depends: {}, {REGISTRARS}\n\
         Recommends: {RECOMMENDED}\n\
         Section: games\n\
         Priority: optional\n\
         Description: game-night app\n \
         Say a four-letter code and your friends are at the table: online, on one\n \
         Wi-Fi with no server, or on one device with no network.\n",
        bytes.div_ceil(1024),
        libraries(scratch)?
    );
    fs::write(tree.join("DEBIAN/control"), control)?;

    // Whatever the umask and the checkout's modes.
    run(Command::new("chmod")
        .args(["-R", "a-xst,u=rwX,go=rX"])
        .arg(&tree))?;
    run(Command::new("chmod").arg("755").arg(tree.join(PROGRAM)))?;
    let package = folder.join(format!("parlour_{version}_{architecture}.deb"));
    run(Command::new("dpkg-deb")
        .args(["--root-owner-group", "-Zxz", "--build"])
        .args([&tree, &package])
        .stdout(std::io::stderr()))?;
    Ok(package)
}

/// Returns its size.
fn install(from: &Path, to: &Path) -> Result<u64> {
    fs::create_dir_all(to.parent().unwrap_or(to))?;
    fs::copy(from, to).with_context(|| format!("cannot copy {}", from.display()))
}

/// The packages of the libraries that the program links, as this machine has them.
fn libraries(scratch: &Path) -> Result<String> {
    // dpkg-shlibdeps runs only in what looks like a source package.
    let source = "Source: parlour\n\nPackage: parlour\nArchitecture: any\n";
    fs::write(scratch.join("debian/control"), source)?;
    let output = Command::new("dpkg-shlibdeps")
        .current_dir(scratch)
        .args(["-O", &format!("debian/parlour/{PROGRAM}")])
        .output()
        .context("could not start dpkg-shlibdeps")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{complaint}");
    let found = String::from_utf8(output.stdout)?;
    let list = found.trim().strip_prefix("shlibs:Depends=");
    Ok(list.context("the app links no system library")?.to_owned())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use crate::{deployment::desktop_entry, packages, process::on_path, workspace::Workspace};

    #[test]
    #[ignore = "needs dpkg-dev and desktop-file-utils"]
    fn the_package_installs_a_program_that_the_menu_and_invitation_links_open() {
        if on_path("dpkg").is_none() {
            return eprintln!("not run: this system does not use Debian's packages");
        }
        packages::install(&[packages::DEBIAN_PACKAGING]).unwrap();
        let folder = tempfile::Builder::new().prefix("a b").tempdir().unwrap();
        let (root, folder) = (Workspace::locate().unwrap().root, folder.path());
        let scratch = folder.join("scratch");
        let package = pack(&root, "/bin/echo".as_ref(), &scratch, folder).unwrap();
        let dpkg = |action| answer(Command::new("dpkg-deb").arg(action).arg(&package)).unwrap();

        let fields = dpkg("--field");
        assert!(fields.contains(&format!("Package: parlour\nVersion: {VERSION}\n")));
        assert!(fields.contains("\nDepends: libc6 (>= "), "{fields}");
        let listing = dpkg("--contents");
        let (folders, files): (Vec<_>, Vec<_>) = (listing.lines())
            .map(|line| line.split_whitespace().collect::<Vec<_>>())
            .map(|words| [words[0], words[1], words[5]].join(" "))
            .partition(|entry| entry.ends_with('/'));
        assert!(
            folders
                .iter()
                .all(|it| it.starts_with("drwxr-xr-x root/root"))
        );
        assert_eq!(
            files,
            [
                "-rwxr-xr-x root/root ./usr/bin/parlour",
                "-rw-r--r-- root/root ./usr/share/applications/parlour.desktop",
                "-rw-r--r-- root/root ./usr/share/icons/hicolor/192x192/apps/parlour.png",
                "-rw-r--r-- root/root ./usr/share/icons/hicolor/512x512/apps/parlour.png",
            ]
        );

        let system = folder.join("system");
        run(Command::new("dpkg-deb")
            .arg("--extract")
            .args([&package, &system]))
        .unwrap();
        let ran = answer(Command::new(system.join(PROGRAM)).arg("hello"));
        assert_eq!(ran.as_deref(), Some("hello"));
        let menu = system.join("usr/share/applications");
        desktop_entry(&menu.join("parlour.desktop")).unwrap();
        let entry = fs::read_to_string(menu.join("parlour.desktop")).unwrap();
        assert!(entry.contains("\nExec=parlour %u\nIcon=parlour\n"));
        run(Command::new("update-desktop-database").arg(&menu)).unwrap();
        let handlers = fs::read_to_string(menu.join("mimeinfo.cache")).unwrap();
        assert!(handlers.contains("x-scheme-handler/parlour=parlour.desktop;"));

        fs::write(menu.join("parlour.desktop"), entry.replace("Exec=", "Run=")).unwrap();
        assert!(desktop_entry(&menu.join("parlour.desktop")).is_err());
    }
}
