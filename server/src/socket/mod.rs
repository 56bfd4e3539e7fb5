//! `/ws`: the upgrade, and then one task a socket.

mod outbox;
mod outlet;
mod paced;
mod session;
mod wire;

use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::Response;
use hyper_util::rt::TokioIo;
use parlour_table::protocol::{ErrorCode, Refusal};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

pub use self::outbox::Outbox;
use self::session::Session;
use self::wire::Wire;
use crate::address::Route;
use crate::connections::Ticket;
use crate::http::Failure;
use crate::server::Services;
use crate::throttle::Source;

pub async fn upgrade(
    State(services): State<Arc<Services>>,
    Extension(source): Extension<Source>,
    Extension(ticket): Extension<Arc<Ticket>>,
    request: Request,
) -> Result<Response, Failure> {
    let response = create_response_with_body(&request, Body::empty).map_err(|_| {
        let refusal = Refusal::new(ErrorCode::BadMessage, "This address is for WebSockets.");
        Failure(StatusCode::BAD_REQUEST, refusal)
    })?;
    // A proxy's connection is one address's for good once it is a socket.
    let share = ticket
        .share
        .is_none()
        .then(|| services.connections.share(source));
    let places = (ticket, share.transpose()?);
    let route = Route::of(request.headers());
    let address = services.addresses.for_invitation(&route);

    let upgrading = hyper::upgrade::on(request);
    services.tasks.clone().spawn(async move {
        let _places = places;
        // Taking the bare stream back frees hyper's buffers for the life of the socket.
        let upgraded = upgrading.await.ok()?;
        let parts = upgraded.downcast::<TokioIo<TcpStream>>().ok()?;
        let early = Vec::from(&parts.read_buf[..]);
        drop(parts.read_buf);
        let (stream, bytes) = (parts.io.into_inner(), services.throttles.bytes);
        let wire = Wire::new(stream, early, services.waits, bytes).await;
        Session::new(services, source, address).run(wire).await;
        Some(())
    });
    Ok(response)
}
