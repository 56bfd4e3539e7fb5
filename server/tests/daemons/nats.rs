//! A real NATS server on loopback, killed when dropped.

use std::env;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

pub struct Nats {
    child: Child,
    pub port: u16,
    flags: Vec<String>,
}

impl Nats {
    pub fn start(flags: &[&str]) -> Self {
        let flags: Vec<String> = flags.iter().map(|&flag| flag.to_owned()).collect();
        let (child, port) = spawn("-1", &flags);
        Self { child, port, flags }
    }

    pub fn url(&self) -> String {
        format!("nats://127.0.0.1:{}", self.port)
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn stop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    /// On the same port.
    pub fn resume(&mut self) {
        (self.child, _) = spawn(&self.port.to_string(), &self.flags);
    }
}

impl Drop for Nats {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Port -1 is any free one.
fn spawn(port: &str, flags: &[String]) -> (Child, u16) {
    // Debian's is not on an ordinary user's PATH.
    let debian = Some(PathBuf::from("/usr/sbin/nats-server")).filter(|path| path.exists());
    let chosen = env::var_os("PARLOUR_TEST_NATS").map(PathBuf::from);
    let mut child = Command::new(chosen.or(debian).unwrap_or_else(|| "nats-server".into()))
        .args(["--addr", "127.0.0.1", "--port", port])
        .args(flags)
        .stderr(Stdio::piped())
        .spawn()
        .expect("nats-server is on PATH, or PARLOUR_TEST_NATS names it");
    let mut log = BufReader::new(child.stderr.take().unwrap())
        .lines()
        .map_while(Result::ok);
    let port = log.find_map(|line| line.split_once("connections on 127.0.0.1:")?.1.parse().ok());
    // A full pipe would stop it.
    std::thread::spawn(move || log.count());
    (child, port.expect("nats-server starts"))
}
