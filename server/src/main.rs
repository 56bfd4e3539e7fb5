mod banner;

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::str::FromStr;

use clap::Parser;
use clap::builder::{FalseyValueParser, RangedU64ValueParser};
use directories::ProjectDirs;
use parlour_server::limits::{self, Rates};
use parlour_server::{AllowedOrigin, Config, PublicUrl, Server, TrustedProxy, WebApp};

use self::banner::Banner;

/// Holds Parlour's tables, and serves the browser app.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The address and port to listen on; port 0 takes any free one
    #[arg(long, env = "PARLOUR_LISTEN", value_name = "ADDR")]
    #[arg(default_value = "0.0.0.0:8080")]
    listen: SocketAddr,

    /// Where to keep players, rooms and matches [default: in your user's data folder]
    #[arg(long, env = "PARLOUR_DATA", value_name = "DIR")]
    data: Option<PathBuf>,

    /// The address to put in invitations, such as https://play.example.org
    #[arg(long, env = "PARLOUR_PUBLIC_URL", value_name = "URL")]
    #[allow(rustdoc::bare_urls)]
    public_url: Option<PublicUrl>,

    /// A site whose pages may use this server, such as https://me.github.io; may be repeated
    #[arg(long, env = "PARLOUR_ALLOW_ORIGIN", value_name = "ORIGIN")]
    #[arg(value_delimiter = ',', value_parser = unless_blank::<AllowedOrigin>)]
    #[allow(rustdoc::bare_urls)]
    allow_origin: Vec<Option<AllowedOrigin>>,

    /// A proxy whose X-Forwarded-For is believed, such as 127.0.0.1 or 10.0.0.0/8; may be repeated
    #[arg(long, env = "PARLOUR_TRUST_PROXY", value_name = "ADDR")]
    #[arg(value_delimiter = ',', value_parser = unless_blank::<TrustedProxy>)]
    trust_proxy: Vec<Option<TrustedProxy>>,

    /// How many sockets and HTTP connections may be open at once
    #[arg(long, env = "PARLOUR_MAX_CONNECTIONS", value_name = "N")]
    #[arg(default_value_t = limits::CONNECTIONS, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    max_connections: usize,

    /// For benchmarks; size limits stay
    #[arg(long, env = "PARLOUR_NO_RATE_LIMITS", value_parser = FalseyValueParser::new())]
    no_rate_limits: bool,
}

/// An empty variable, or a comma at its end, names nothing.
fn unless_blank<T: FromStr>(typed: &str) -> Result<Option<T>, T::Err> {
    (!typed.trim().is_empty())
        .then(|| typed.parse())
        .transpose()
}

#[tokio::main]
async fn main() -> ExitCode {
    let arguments = Arguments::parse();
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .with_target(false)
        .log_internal_errors(false)
        .init();
    match run(arguments).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause}.");
            ExitCode::FAILURE
        }
    }
}

async fn run(arguments: Arguments) -> Result<(), Box<dyn Error>> {
    let data = arguments
        .data
        .or_else(|| {
            Some(
                ProjectDirs::from("", "", "parlour")?
                    .data_dir()
                    .join("server"),
            )
        })
        .ok_or("this user has no home folder. Name a data folder with --data")?;
    let config = Config {
        public_url: arguments.public_url.clone(),
        allow_origins: arguments.allow_origin.into_iter().flatten().collect(),
        trusted_proxies: arguments.trust_proxy.into_iter().flatten().collect(),
        max_connections: within_file_limit(arguments.max_connections),
        rates: (!arguments.no_rate_limits).then(Rates::default),
        ..Config::new(arguments.listen, &data)
    };
    let has_app = config.web_app.is_built();
    let asked_to_stop = stop_signal()?;
    let server = Server::start(config).await?;

    let banner = Banner {
        listener: server.address(),
        local: server.local_address(),
        network: server.network_address(),
        public: arguments.public_url.as_ref(),
    };
    // A script may close the pipe once it has the first line.
    let _ = io::stdout().write_all(banner.text().as_bytes());
    tracing::info!("keeping data in {}", data.display());
    if !has_app {
        tracing::warn!("{}", WebApp::NOT_BUILT);
    }

    let outcome = tokio::select! {
        () = asked_to_stop => Ok(()),
        () = server.failed() => Err("the server stopped after a fault".into()),
    };
    tracing::info!("stopping");
    server.shutdown().await;
    outcome
}

/// Raises the process's limit as far as it needs and may, and returns how many connections then fit.
fn within_file_limit(connections: usize) -> usize {
    let needed = connections.saturating_add(limits::SPARE_FILES) as u64;
    match rlimit::increase_nofile_limit(needed) {
        Ok(files) if files < needed => {
            let fitting = (files as usize).saturating_sub(limits::SPARE_FILES).max(1);
            tracing::info!(
                "taking at most {fitting} connections, as the limit on open files is {files}"
            );
            fitting
        }
        _ => connections,
    }
}

/// Listens from the call, not the first poll, so that no early signal is missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
