//! Runs the server until it is told to stop.

use std::io::{self, Write};
use std::path::Path;

use parlour_server::limits::{self, Rates};
use parlour_server::{Config, Server, WebApp};

use super::banner::Banner;
use super::{Arguments, Outcome, cluster, control, metrics};

pub async fn run(arguments: Arguments, data: &Path) -> Outcome {
    let config = Config {
        public_url: arguments.public_url.clone(),
        allow_origins: arguments.allow_origin.iter().flatten().cloned().collect(),
        trusted_proxies: arguments.trust_proxy.iter().flatten().cloned().collect(),
        max_connections: within_file_limit(arguments.max_connections),
        rates: (!arguments.no_rate_limits).then(Rates::default),
        ..Config::new(arguments.listen, data)
    };
    let (has_app, most_connections) = (config.web_app.is_built(), config.max_connections);
    let asked_to_stop = stop_signal()?;
    let server = match (arguments.database(), arguments.nats()) {
        (None, None) => Server::start(config).await?,
        (Some(database), Some(nats)) => cluster::join(config, database, nats).await?,
        _ => return Err("a node of a cluster needs both --database and --nats".into()),
    };
    let metrics = match arguments.metrics {
        Some(address) => Some(metrics::serve(address, server.operator(), most_connections).await?),
        None => None,
    };
    let control = control::Door::open(data, server.operator()).await;
    let control = control.inspect_err(|cause| {
        tracing::warn!(%cause, "subcommands that change players will need this server stopped");
    });

    tracing::info!(
        version = env!("CARGO_PKG_VERSION"),
        address = %server.address(),
        data = %data.display(),
        rooms = server.operator().vitals().rooms_open,
        "started"
    );
    if !has_app {
        tracing::warn!("{}", WebApp::NOT_BUILT);
    }
    let banner = Banner {
        listener: server.address(),
        local: server.local_address(),
        network: server.network_address(),
        public: arguments.public_url.as_ref(),
    };
    // A script may close the pipe once it has the first line.
    let _ = io::stdout().write_all(banner.text().as_bytes());

    let outcome = tokio::select! {
        () = asked_to_stop => Ok(()),
        () = server.failed() => Err("the server stopped after a fault".into()),
    };
    tracing::info!("stopping");
    drop((metrics, control));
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
                files,
                "taking at most {fitting} connections, to fit the limit on open files"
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
