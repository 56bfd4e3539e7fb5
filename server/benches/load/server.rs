use std::fs;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

/// Linux's USER_HZ is 100.
const TICK_MICROSECONDS: f64 = 10_000.0;

/// The real binary, killed when dropped.
pub struct Server {
    child: Child,
    pub address: SocketAddr,
}

/// Beside the build, since `/tmp` is often in memory, where a commit waits for no disk.
pub fn data_folder() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

/// User and system time so far, of a process and all its children, living or waited for.
pub fn cpu_microseconds(process: u32) -> f64 {
    let stats = fs::read_dir("/proc").unwrap();
    let stats = stats.filter_map(|entry| fs::read_to_string(entry.ok()?.path().join("stat")).ok());
    let process = process.to_string();
    let ticks = stats.filter_map(|stat| {
        let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
        let is_counted = stat.split(' ').next()? == process || fields[1] == process;
        let times = fields[11..15].iter().map(|it| it.parse::<f64>().unwrap());
        is_counted.then(|| times.sum::<f64>())
    });
    ticks.sum::<f64>() * TICK_MICROSECONDS
}

impl Server {
    pub fn start(data: &Path) -> Self {
        Self::start_with(data, &[])
    }

    pub fn start_with(data: &Path, flags: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlour-server"));
        Self::spawn(command.arg("--no-rate-limits").args(flags), data)
    }

    /// With every rate limit on, and at most this much heap and stack.
    pub fn start_limited(data: &Path, mebibytes: u64) -> Self {
        let mut command = Command::new("prlimit");
        command.arg(format!("--data={}", mebibytes << 20));
        command.arg(env!("CARGO_BIN_EXE_parlour-server"));
        Self::spawn(command.args(["--trust-proxy", "127.0.0.1"]), data)
    }

    fn spawn(command: &mut Command, data: &Path) -> Self {
        command
            .args(["--listen", "127.0.0.1:0", "--data"])
            .arg(data);
        command.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap())
            .read_line(&mut line)
            .unwrap();
        let address = line.trim().strip_prefix("listening on http://");
        let address = address.expect("the server starts").parse().unwrap();
        Self { child, address }
    }

    pub fn cpu_microseconds(&self) -> f64 {
        cpu_microseconds(self.child.id())
    }

    pub fn resident_bytes(&self) -> f64 {
        let status = self.read("status");
        let (_, rest) = status.split_once("VmRSS:").expect("the server is alive");
        1024.0
            * rest
                .split_whitespace()
                .next()
                .unwrap()
                .parse::<f64>()
                .unwrap()
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.child.id())).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
