//! Sockets, codes and storage around [`parlour_table::Table`]. It never names a game.
//!
//! ```no_run
//! # async fn host() -> Result<(), parlour_server::StartError> {
//! use parlour_server::{Config, Server};
//!
//! let server = Server::start(Config::new(([0, 0, 0, 0], 8080).into(), "data")).await?;
//! println!("Friends open {}", server.invitation_address());
//! server.shutdown().await;
//! # Ok(())
//! # }
//! ```

mod accounts;
mod address;
mod clock;
#[cfg(feature = "cluster")]
mod cluster;
mod config;
mod connections;
mod expiry;
#[cfg_attr(not(feature = "cluster"), allow(dead_code, unused_imports))]
mod hall;
mod http;
pub mod limits;
mod operator;
mod passwords;
mod photo;
mod players;
mod rating;
mod readiness;
mod secret;
mod server;
mod socket;
pub mod store;
mod throttle;

pub use address::{
    AllowedOrigin, AllowedOriginError, PublicUrl, PublicUrlError, TrustedProxy, TrustedProxyError,
};
pub use clock::Clock;
#[cfg(feature = "cluster")]
pub use cluster::{Cluster, JoinError};
pub use config::Config;
pub use hall::Vitals;
pub use http::WebApp;
pub use operator::{Operator, OperatorError};
pub use readiness::NotReady;
pub use server::{Server, StartError};
