//! Accepts connections. `axum::serve` would wait forever on a request that never finishes.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;

use axum::Router;
use axum::serve::Listener;
use hyper::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use parlour_table::protocol::Refusal;
use tokio::io::{self, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use crate::connections::Ticket;
use crate::limits;
use crate::server::Services;
use crate::throttle::Source;

pub async fn serve(mut listener: TcpListener, services: Arc<Services>) {
    let router = super::router(Arc::clone(&services));
    let refusals = Arc::new(Semaphore::new(limits::REFUSALS_AT_ONCE));
    // axum's `accept` logs an error, such as too many open files, and pauses before trying again.
    while let Some((stream, peer)) = services
        .stop
        .run_until_cancelled(Listener::accept(&mut listener))
        .await
    {
        let local = stream.local_addr();
        if !local.is_ok_and(|local| services.addresses.answers_at(local.ip())) {
            continue;
        }
        let peer = peer.ip();
        let source = (!services.proxies.include(peer)).then(|| peer.into());
        match services.connections.admit(source) {
            Ok(ticket) => {
                let connection =
                    converse(stream, peer, ticket, router.clone(), Arc::clone(&services));
                services.tasks.spawn(connection);
            }
            Err(refusal) => {
                if let Ok(turn) = Arc::clone(&refusals).try_acquire_owned() {
                    services
                        .tasks
                        .spawn(timeout(limits::LINGER, turn_away(stream, refusal, turn)));
                }
            }
        }
    }
}

async fn converse(
    stream: TcpStream,
    peer: IpAddr,
    ticket: Ticket,
    router: Router,
    services: Arc<Services>,
) {
    // It fails only if the peer has gone, which the first read finds too.
    let _ = stream.set_nodelay(true);
    let (router, ticket) = (TowerToHyperService::new(router), Arc::new(ticket));
    let service = service_fn(|mut request: Request<_>| {
        let source = Source::from(services.proxies.client(peer, request.headers()));
        request.extensions_mut().insert(source);
        // A WebSocket outlives this task, and takes the ticket with it.
        request.extensions_mut().insert(Arc::clone(&ticket));
        router.call(request)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(services.waits.request)
            .max_header_size(limits::HEAD_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    tokio::select! {
        _ = &mut connection => {}
        () = services.stop.cancelled() => {
            connection.as_mut().graceful_shutdown();
            let _ = timeout(limits::LINGER, connection).await;
        }
    }
}

/// Answers without waiting for the request.
async fn turn_away(
    mut stream: TcpStream,
    refusal: Refusal,
    _turn: OwnedSemaphorePermit,
) -> io::Result<u64> {
    let body = serde_json::to_string(&refusal)?;
    let answer = format!(
        "HTTP/1.1 429 Too Many Requests\r\nconnection: close\r\ncache-control: no-store\r\n\
         access-control-allow-origin: *\r\ncontent-type: application/json\r\n\
         content-length: {}\r\n\r\n{body}",
        body.len()
    );
    stream.write_all(answer.as_bytes()).await?;
    stream.shutdown().await?;
    // Closing with bytes unread resets the connection, and the peer may lose the answer.
    io::copy(&mut stream, &mut io::sink()).await
}
