//! `/metrics`, on an address of its own: a public count of moves would give secret ones away.

use std::fmt;
use std::net::SocketAddr;

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use parlour_server::{Operator, Vitals};
use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, EncodeMetric, NoLabelSet, text};
use prometheus_client::metrics::MetricType;
use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::info::Info;
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;

use super::Outcome;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Until what it returns is dropped.
pub async fn serve(
    address: SocketAddr,
    operator: Operator,
    most_connections: usize,
) -> Outcome<impl Sized> {
    let listener = TcpListener::bind(address).await;
    let listener =
        listener.map_err(|cause| format!("cannot listen on {address} for --metrics: {cause}"))?;
    tracing::info!(address = %listener.local_addr()?, "serving metrics");
    let scrape = async move || {
        let reading = Reading {
            vitals: operator.vitals(),
            connections: operator.connections(),
            most_connections,
        };
        ([(CONTENT_TYPE, OPEN_METRICS)], reading.into_text())
    };
    let serving = axum::serve(listener, Router::new().route("/metrics", get(scrape)));
    Ok(AbortOnDropHandle::new(tokio::spawn(serving.into_future())))
}

#[derive(Debug)]
struct Reading {
    vitals: Vitals,
    connections: usize,
    most_connections: usize,
}

impl Reading {
    fn into_text(self) -> String {
        let mut registry = Registry::with_prefix("parlour");
        let version = Info::new([("version", env!("CARGO_PKG_VERSION"))]);
        registry.register("build", "The server's version", version);
        registry.register_collector(Box::new(self));
        let mut page = String::new();
        text::encode(&mut page, &registry).expect("a string takes any text");
        page
    }
}

impl Collector for Reading {
    fn encode(&self, mut page: DescriptorEncoder) -> fmt::Result {
        let vitals = &self.vitals;
        #[rustfmt::skip]
        let gauges = [
            ("connections", "Open sockets and HTTP connections.", self.connections),
            ("connections_limit", "How many may be open.", self.most_connections),
            ("players_online", "Players with a socket.", vitals.players_online),
            ("rooms_open", "Rooms in any phase.", vitals.rooms_open),
            ("rooms_in_memory", "Open rooms that are not only stored.", vitals.rooms_in_memory),
        ];
        #[rustfmt::skip]
        let counters = [
            ("moves", "Stored moves, with bots' moves and resignations.", vitals.moves),
            ("matches_started", "Matches dealt.", vitals.matches_started),
            ("matches_ended", "Matches finished or abandoned.", vitals.matches_ended),
            ("commits_failed", "Groups of writes that the store refused.", vitals.failed_commits),
            ("room_faults", "Rooms set aside after a fault in play.", vitals.rooms_set_aside),
        ];
        for (name, help, value) in gauges {
            let line = page.encode_descriptor(name, help, None, MetricType::Gauge)?;
            ConstGauge::new(value as i64).encode(line)?;
        }
        for (name, help, value) in counters {
            let line = page.encode_descriptor(name, help, None, MetricType::Counter)?;
            ConstCounter::new(value).encode(line)?;
        }
        let help = "How long a group of writes took to store.";
        let buckets = Vitals::COMMIT_SECONDS.into_iter().zip(vitals.commits);
        page.encode_descriptor("commit_seconds", help, None, MetricType::Histogram)?
            .encode_histogram::<NoLabelSet>(
                vitals.time_in_commits.as_secs_f64(),
                vitals.commits.iter().sum(),
                &buckets.collect::<Vec<_>>(),
                None,
            )
    }
}
