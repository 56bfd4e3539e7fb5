//! The one connection to NATS, which mends itself for as long as the process lasts.

use std::time::Duration;

use async_nats::connection::State;
use async_nats::{Client, ConnectOptions, ServerAddr};
use percent_encoding::percent_decode_str;

use super::JoinError;

const RECONNECT_EVERY: Duration = Duration::from_millis(250);
/// Three unanswered pings end a connection.
const PING_EVERY: Duration = Duration::from_secs(2);
/// Parcels that may wait to be read. Any more are dropped, and found missing by their numbers.
const PARCELS_WAITING: usize = 16 * 1024;

pub async fn connect(typed: &str) -> Result<Client, JoinError> {
    let addresses = typed.split(',').map(str::trim).filter(|it| !it.is_empty());
    let addresses: Result<Vec<ServerAddr>, _> = addresses.map(str::parse).collect();
    let addresses = addresses.map_err(|_| JoinError::BadNatsAddress)?;
    let first = addresses.first().ok_or(JoinError::BadNatsAddress)?;

    // The library reads credentials from an address, but does not use them.
    let decoded = |part| percent_decode_str(part).decode_utf8_lossy().into_owned();
    let options = match (first.username().map(decoded), first.password().map(decoded)) {
        (Some(user), Some(password)) => ConnectOptions::with_user_and_password(user, password),
        (Some(token), None) => ConnectOptions::with_token(token),
        (None, _) => ConnectOptions::new(),
    };
    let options = options
        .name("parlour")
        .max_reconnects(None)
        .ping_interval(PING_EVERY)
        .subscription_capacity(PARCELS_WAITING)
        .reconnect_delay_callback(|attempt| RECONNECT_EVERY * u32::from(attempt > 1));
    options.connect(&addresses).await.map_err(|cause| {
        let hosts = addresses.iter();
        let hosts = hosts.map(|address| format!("{}:{}", address.host(), address.port()));
        JoinError::Nats {
            hosts: hosts.collect::<Vec<_>>().join(", "),
            cause: cause.to_string(),
        }
    })
}

pub fn is_linked(client: &Client) -> bool {
    client.connection_state() == State::Connected
}
