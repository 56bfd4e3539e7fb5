use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use tempfile::NamedTempFile;
use tokio::sync::mpsc;

use super::soon;

/// The real binary, killed when dropped.
pub struct Process {
    child: Child,
    lines: mpsc::UnboundedReceiver<String>,
    log: NamedTempFile,
}

/// The binary on a free loopback port, deaf to the settings of whoever runs the tests.
pub fn binary(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour-server"));
    command
        .env("PARLOUR_LISTEN", "127.0.0.1:0")
        .env("PARLOUR_DATA", data)
        .env_remove("PARLOUR_DATABASE")
        .env_remove("PARLOUR_NATS")
        .env_remove("PARLOUR_PUBLIC_URL")
        .env_remove("PARLOUR_ALLOW_ORIGIN")
        .env_remove("PARLOUR_TRUST_PROXY")
        .env_remove("PARLOUR_MAX_CONNECTIONS")
        .env_remove("PARLOUR_METRICS")
        .env_remove("PARLOUR_LOG_FORMAT")
        .env_remove("PARLOUR_NO_RATE_LIMITS");
    command
}

/// What a command that must fail, with nothing on standard output, says on standard error.
pub async fn refusal_of(command: &mut Command) -> String {
    let mut process = Process::spawn(command);
    assert_eq!(process.line().await, None);
    assert!(!process.exit().await.success());
    process.log()
}

/// The standard output of a subcommand that must succeed.
pub async fn report_of(command: &mut Command) -> String {
    let (mut process, mut lines) = (Process::spawn(command), Vec::new());
    while let Some(line) = process.line().await {
        lines.push(line);
    }
    assert!(process.exit().await.success(), "{}", process.log());
    lines.join("\n")
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let errors = File::create(log.path()).unwrap();
        let mut child = (command.stdout(Stdio::piped()).stderr(errors).spawn()).unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::unbounded_channel();
        std::thread::spawn(move || {
            let mut lines = output.lines().map_while(Result::ok);
            lines.try_for_each(|line| sender.send(line))
        });
        Self { child, lines, log }
    }

    /// Also returns the address on its first line.
    pub async fn start(command: &mut Command) -> (Self, SocketAddr) {
        let mut process = Self::spawn(command);
        let first = process.line().await;
        let first = first.unwrap_or_else(|| panic!("it did not start: {}", process.log()));
        let address = first.strip_prefix("listening on http://").expect(&first);
        (process, address.parse().unwrap())
    }

    /// The next line of standard output, or `None` once it has exited.
    pub async fn line(&mut self) -> Option<String> {
        soon("a line of output", self.lines.recv()).await
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.log.path()).unwrap()
    }

    /// SIGKILL: it gets no chance to tidy up.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.child.id());
        let sent = Command::new("sh").args(["-c", &kill]).status();
        assert!(sent.unwrap().success());
    }

    pub async fn exit(&mut self) -> ExitStatus {
        soon("the process to exit", async {
            loop {
                match self.child.try_wait().unwrap() {
                    Some(status) => return status,
                    None => tokio::time::sleep(Duration::from_millis(5)).await,
                }
            }
        })
        .await
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
