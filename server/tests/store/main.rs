//! One suite for every store, and what only PostgreSQL has to get right.

#[cfg(feature = "cluster")]
#[path = "../daemons/postgres.rs"]
mod daemon;
#[cfg(feature = "cluster")]
mod postgres;
mod script;
mod suite;
