//! Namespaces for one test, so that it never touches this machine's interfaces or mounts.

use std::path::Path;
use std::process::Command;
use std::{env, thread};

use super::assert_mentions;

const INSIDE: &str = "PARLOUR_TEST_NAMESPACE";

/// Outside, runs this test again in a new namespace, checks that it passed, and returns false.
pub fn in_own_network() -> bool {
    let is_inside = in_own("--net");
    if is_inside {
        assert_eq!(ip("-o -4 address"), "", "this is not a new namespace");
        ip("link set lo up");
    }
    is_inside
}

/// The same, with a disk of 4 MiB at `folder`.
pub fn with_small_disk(folder: &Path) -> bool {
    let is_inside = in_own("--mount");
    if is_inside {
        let mut mount = Command::new("mount");
        mount.args(["-t", "tmpfs", "-o", "size=4m", "small"]);
        assert!(mount.arg(folder).status().unwrap().success());
    }
    is_inside
}

fn in_own(kind: &str) -> bool {
    if env::var_os(INSIDE).is_some() {
        return true;
    }
    let scratch = tempfile::tempdir().unwrap();
    let output = Command::new("unshare")
        .args(["--map-root-user", kind])
        .arg(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap()])
        .env(INSIDE, "1")
        // A mount point cannot be removed from inside.
        .env("TMPDIR", scratch.path())
        .output()
        .expect("this test needs unshare, from util-linux");
    let said = [output.stdout, output.stderr].concat();
    assert_mentions(&String::from_utf8_lossy(&said), "ok. 1 passed");
    false
}

pub fn add_interface(name: &str, address: &str) {
    ip(&format!("link add {name} type veth peer name to-{name}"));
    ip(&format!("address add {address} dev {name}"));
    ip(&format!("link set to-{name} up"));
    ip(&format!("link set {name} up"));
}

fn ip(arguments: &str) -> String {
    let output = Command::new("ip").args(arguments.split(' ')).output();
    let output = output.expect("this test needs ip, from iproute2");
    assert!(output.status.success(), "ip {arguments}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}
