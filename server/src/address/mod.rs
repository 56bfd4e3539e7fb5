//! The addresses that this server goes by: those it puts in invitations, and those it answers to.

mod allowed_origin;
mod invitation;
mod lan;
mod proxy;
mod public_url;
mod route;

use std::net::{IpAddr, SocketAddr};

pub use self::allowed_origin::{AllowedOrigin, AllowedOriginError};
use self::invitation::invitation_address;
pub use self::invitation::{local_address, network_address};
use self::lan::Lan;
pub use self::proxy::{Proxies, TrustedProxy, TrustedProxyError};
pub use self::public_url::{PublicUrl, PublicUrlError};
pub use self::route::Route;
use crate::Config;

/// The ways to reach this server.
pub struct Addresses {
    pub listener: SocketAddr,
    public_url: Option<PublicUrl>,
    allowed_origins: Vec<AllowedOrigin>,
    lan: Lan,
}

impl Addresses {
    pub fn new(listener: SocketAddr, config: &Config) -> Self {
        Self {
            listener,
            public_url: config.public_url.clone(),
            allowed_origins: config.allow_origins.clone(),
            lan: Lan::new(config.nearby.is_some()),
        }
    }

    pub fn for_invitation(&self, route: &Route) -> String {
        let network = || self.on_network();
        invitation_address(self.public_url.as_ref(), route, self.listener, network)
    }

    pub fn on_network(&self) -> Option<String> {
        network_address(self.listener, || self.lan.address())
            .filter(|_| self.answers_at(self.listener.ip()))
    }

    /// Whether to serve a connection that was made to this address of ours.
    pub fn answers_at(&self, local: IpAddr) -> bool {
        !self.lan.shuns(local)
    }

    /// Whether the web page that sent a request is this server's own, or an allowed one.
    pub fn accepts_page(&self, route: &Route) -> bool {
        let Some(page) = route.page() else {
            return false;
        };
        let origin = page.origin().ascii_serialization();
        let public = self.public_url.iter().map(PublicUrl::as_str);
        let mut named = public.chain(self.allowed_origins.iter().map(AllowedOrigin::as_str));
        route.own_page().is_some() || named.any(|named| named == origin)
    }
}
