//! The routes.

mod account;
mod avatar;
mod bearer;
mod body;
mod daily;
mod failure;
mod health;
mod listener;
mod lookup;
mod move_link;
mod origin;
mod query;
mod results;
mod rooms;
mod safety;
mod web_app;

use std::sync::Arc;

use axum::Router;
use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderName, StatusCode};
use axum::middleware::{from_fn_with_state, map_response};
use axum::routing::{get, post, put};
use parlour_table::protocol::{Devices, ErrorCode, Refusal};

pub use self::failure::Failure;
pub use self::listener::serve;
pub use self::web_app::WebApp;
use crate::server::Services;
use crate::socket;

/// For what is served under a name that changes when it does.
const IMMUTABLE: &str = "public, max-age=31536000, immutable";
const NO_STORE: [(HeaderName, &str); 1] = [(CACHE_CONTROL, "no-store")];

/// The app's own screens. A QR code may spell an invitation in capitals.
const PAGES: [&str; 16] = [
    "/",
    "/j/{*code}",
    "/J/{*code}",
    "/profile",
    "/camera",
    "/settings",
    "/scan",
    "/move",
    "/play/{*id}",
    "/account",
    "/players/{id}",
    "/ranking/{game}",
    "/rooms",
    "/replay/{id}",
    "/tv",
    "/tv/{*code}",
];

fn router(services: Arc<Services>) -> Router {
    PAGES
        .into_iter()
        .fold(Router::new(), |router, path| {
            router.route(path, get(web_app::page))
        })
        .route("/sw.js", get(web_app::unversioned))
        .route("/manifest.webmanifest", get(web_app::unversioned))
        .route("/assets/{*path}", get(web_app::asset))
        .route("/ws", get(socket::upgrade))
        .route("/healthz", get(health::alive))
        .route("/readyz", get(health::ready))
        .route("/api/server", get(lookup::server))
        .route("/api/rooms", get(rooms::list))
        .route("/api/rooms/{code}", get(lookup::room))
        .route("/api/daily", get(daily::board))
        .route("/api/replays/{id}", get(results::replay))
        .route("/api/players/{id}", get(results::player))
        .route("/api/ranking", get(results::ranking))
        .route("/api/accounts", post(account::sign_up))
        .route("/api/login", post(account::sign_in))
        .route("/api/logout", account::sign_out(Devices::This))
        .route("/api/logout/others", account::sign_out(Devices::Others))
        .route("/api/logout/everywhere", account::sign_out(Devices::All))
        .route(
            "/api/account",
            get(account::describe).delete(account::delete),
        )
        .route("/api/account/password", put(account::change_password))
        .route("/api/account/export", get(account::export))
        .route("/api/moves", post(move_link::create))
        .route("/api/moves/claim", post(move_link::claim))
        .route("/api/avatar", put(avatar::upload).delete(avatar::delete))
        .route("/avatars/{name}", get(avatar::download))
        .fallback(async || Failure::not_found())
        .method_not_allowed_fallback(wrong_method)
        .layer(from_fn_with_state(Arc::clone(&services), origin::guard))
        .layer(map_response(safety::add_headers))
        .with_state(services)
}

async fn wrong_method() -> Failure {
    let message = "This address does not take that method.";
    let refusal = Refusal::new(ErrorCode::BadMessage, message);
    Failure(StatusCode::METHOD_NOT_ALLOWED, refusal)
}
