use std::net::SocketAddr;
use std::path::PathBuf;

use parlour_games::{CATALOGUE, Rules};
use parlour_table::Name;

use crate::limits::{self, Rates, Waits};
use crate::{AllowedOrigin, Clock, PublicUrl, TrustedProxy, WebApp};

#[derive(Clone, Debug)]
pub struct Config {
    /// Port 0 takes any free port.
    pub listen: SocketAddr,
    /// Created if it is missing.
    pub data: PathBuf,
    pub public_url: Option<PublicUrl>,
    /// The sites whose pages may use this server, besides its own.
    pub allow_origins: Vec<AllowedOrigin>,
    /// The peers whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<TrustedProxy>,
    /// Sockets and HTTP connections together.
    pub max_connections: usize,
    /// Whose device this is, when an app hosts. The server then keeps off mobile data.
    pub nearby: Option<Name>,
    /// `None` turns rate limits off. Size limits stay.
    pub rates: Option<Rates>,
    pub waits: Waits,
    pub web_app: WebApp,
    pub games: &'static [&'static dyn Rules],
    pub clock: Clock,
}

impl Config {
    pub fn new(listen: SocketAddr, data: impl Into<PathBuf>) -> Self {
        Self {
            listen,
            data: data.into(),
            public_url: None,
            allow_origins: Vec::new(),
            trusted_proxies: Vec::new(),
            max_connections: limits::CONNECTIONS,
            nearby: None,
            rates: Some(Rates::default()),
            waits: Waits::default(),
            web_app: WebApp::default(),
            games: CATALOGUE,
            clock: Clock::default(),
        }
    }
}
