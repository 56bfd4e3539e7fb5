//! A real PostgreSQL of a test's own, on loopback.

#![allow(
    dead_code,
    reason = "each program that includes this uses a part of it"
)]

use std::fs::{self, File};
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use tempfile::TempDir;

/// Only turns a hang into a failure.
const TO_START: Duration = Duration::from_secs(120);

/// Runs the server until its own input ends, as it does however the test's process ends.
const KEEPER: &str = r#"
    exec 3<&0
    "$@" &
    server=$!
    (trap '' INT; read -r _ <&3; kill -QUIT $server; kill -CONT $server) &
    wait $server
    kill $! 2>/dev/null
"#;

pub struct Postgres {
    programs: PathBuf,
    /// The user and group to run as, since PostgreSQL refuses to be root.
    account: Option<(u32, u32)>,
    port: u16,
    keeper: Option<Child>,
    folder: TempDir,
}

impl Postgres {
    pub fn start() -> Self {
        let folder = tempfile::Builder::new()
            .prefix("parlour-postgres-")
            .tempdir()
            .unwrap();
        let is_root = folder.path().metadata().unwrap().uid() == 0;
        let account = is_root.then(unprivileged_account);
        let mut postgres = Self {
            programs: programs(),
            account,
            port: 0,
            keeper: None,
            folder,
        };
        postgres.give(postgres.folder.path());
        let mut initdb = postgres.command(postgres.programs.join("initdb"));
        initdb.args([
            "--no-sync",
            "--auth=trust",
            "--username=parlour",
            "--encoding=UTF8",
        ]);
        let made = initdb.args(["--locale=C", "data"]).output().unwrap();
        let complaint = String::from_utf8_lossy(&made.stderr);
        assert!(made.status.success(), "initdb failed: {complaint}");

        // Something else may take the port between our look and the server's start.
        for _ in 0..5 {
            let free = TcpListener::bind("127.0.0.1:0").unwrap().local_addr();
            postgres.port = free.unwrap().port();
            if postgres.launch() {
                return postgres;
            }
        }
        panic!("PostgreSQL did not start:\n{}", postgres.log());
    }

    pub fn url(&self) -> String {
        self.url_of("postgres")
    }

    /// The URL of a new, empty database on the same server.
    pub fn fresh_database(&self, name: &str) -> String {
        self.run(&self.url(), &format!("CREATE DATABASE {name}"));
        self.url_of(name)
    }

    /// Runs a script with `psql`, and returns its rows, one a line.
    pub fn run(&self, url: &str, script: &str) -> String {
        let mut psql = Command::new(self.programs.join("psql"));
        let ran = psql
            .args(["-XqAt", "-d", url, "-c", script])
            .output()
            .unwrap();
        assert!(
            ran.status.success(),
            "{}",
            String::from_utf8_lossy(&ran.stderr)
        );
        String::from_utf8(ran.stdout).unwrap().trim().to_owned()
    }

    /// The postmaster's. Each connection is served by a child of it.
    pub fn pid(&self) -> u32 {
        self.status(0)
            .expect("PostgreSQL is running")
            .parse()
            .unwrap()
    }

    /// As in a crash: nothing is saved first, and the next start recovers from the log.
    pub fn stop(&mut self) {
        if let Some(mut keeper) = self.keeper.take() {
            drop(keeper.stdin.take());
            keeper.wait().unwrap();
        }
    }

    /// With the same port and data. It returns once connections are accepted.
    pub fn resume(&mut self) {
        assert!(self.keeper.is_none(), "PostgreSQL is running");
        // An outgoing connection may have been given the port for a moment.
        let began = Instant::now();
        while !self.launch() {
            assert!(
                began.elapsed() < TO_START,
                "PostgreSQL did not resume:\n{}",
                self.log()
            );
            thread::sleep(Duration::from_millis(500));
        }
    }

    /// Writes a file in the data folder that only the server's user can read.
    pub fn write(&self, name: &str, contents: &[u8]) {
        let file = self.folder.path().join("data").join(name);
        fs::write(&file, contents).unwrap();
        let private = std::os::unix::fs::PermissionsExt::from_mode(0o600);
        fs::set_permissions(&file, private).unwrap();
        self.give(&file);
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    fn url_of(&self, database: &str) -> String {
        format!("postgres://parlour@127.0.0.1:{}/{database}", self.port)
    }

    fn give(&self, path: &Path) {
        if let Some((user, group)) = self.account {
            chown(path, Some(user), Some(group)).unwrap();
        }
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.folder.path());
        if let Some((user, group)) = self.account {
            command.uid(user).gid(group);
        }
        command
    }

    /// Returns whether it came up.
    fn launch(&mut self) -> bool {
        let log = self.folder.path().join("log");
        let log = File::options().create(true).append(true).open(log).unwrap();
        let mut shell = self.command("/bin/sh");
        shell
            .args(["-c", KEEPER, "keeper"])
            .arg(self.programs.join("postgres"));
        shell.args([
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-k",
            "",
            "-p",
            &self.port.to_string(),
        ]);
        shell
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(log);
        // Out of reach of a signal to the test's group, which would kill the keeper first.
        let mut keeper = shell.process_group(0).spawn().unwrap();

        let began = Instant::now();
        while keeper.try_wait().unwrap().is_none() {
            if self.status(7).is_some_and(|status| status == "ready") {
                self.keeper = Some(keeper);
                return true;
            }
            assert!(
                began.elapsed() < TO_START,
                "PostgreSQL hangs:\n{}",
                self.log()
            );
            thread::sleep(Duration::from_millis(10));
        }
        false
    }

    /// A line of `postmaster.pid`, which the server removes as it ends.
    fn status(&self, line: usize) -> Option<String> {
        let file = fs::read_to_string(self.folder.path().join("data/postmaster.pid")).ok()?;
        Some(file.lines().nth(line)?.trim().to_owned())
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}

pub fn programs() -> PathBuf {
    let has_server = |folder: &PathBuf| folder.join("initdb").is_file();
    if let Some(named) = env::var_os("PARLOUR_TEST_POSTGRES").map(PathBuf::from) {
        assert!(
            has_server(&named),
            "PARLOUR_TEST_POSTGRES names {named:?}, which has no initdb"
        );
        return std::path::absolute(named).unwrap();
    }
    let versions = fs::read_dir("/usr/lib/postgresql")
        .into_iter()
        .flatten()
        .flatten();
    let newest = versions
        .map(|version| version.path().join("bin"))
        .filter(has_server)
        .max();
    let on_path = || env::split_paths(&env::var_os("PATH")?).find(has_server);
    newest.or_else(on_path).expect(
        "PostgreSQL is not installed. Install it, or name its bin folder in PARLOUR_TEST_POSTGRES",
    )
}

fn unprivileged_account() -> (u32, u32) {
    let accounts = fs::read_to_string("/etc/passwd").unwrap();
    let find = |name: &str| {
        let fields = accounts.lines().find_map(|line| line.strip_prefix(name))?;
        let mut ids = fields.split(':').skip(1).map(|id| id.parse().ok());
        Some((ids.next()??, ids.next()??))
    };
    let account = find("postgres:").or_else(|| find("nobody:"));
    account.expect("there is no user postgres or nobody to run PostgreSQL as")
}
