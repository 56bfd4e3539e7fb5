//! Whose word is taken for a player's address.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use axum::http::HeaderMap;
use ipnet::IpNet;

/// The address or network of a proxy, such as `127.0.0.1` or `10.0.0.0/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrustedProxy(IpNet);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("it must be an IP address or a network, such as 127.0.0.1 or 10.0.0.0/8")]
pub struct TrustedProxyError;

impl FromStr for TrustedProxy {
    type Err = TrustedProxyError;

    fn from_str(typed: &str) -> Result<Self, TrustedProxyError> {
        let alone = |address: IpAddr| address.to_canonical().into();
        let network = (typed.trim().parse()).or_else(|_| typed.trim().parse().map(alone));
        network.map(Self).map_err(|_| TrustedProxyError)
    }
}

pub struct Proxies(pub Vec<TrustedProxy>);

impl Proxies {
    pub fn include(&self, address: IpAddr) -> bool {
        let address = address.to_canonical();
        self.0.iter().any(|proxy| proxy.0.contains(&address))
    }

    /// Each proxy appends the address that it heard from, so the list is true from its end back
    /// to the first that is no proxy of ours. What comes before that, anyone may have written.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").into_iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut nearest = peer;
        while self.include(nearest)
            && let Some(hop) = hops.next().and_then(read_hop)
        {
            nearest = hop;
        }
        nearest
    }
}

fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    let with_port = || Some(hop.parse::<SocketAddr>().ok()?.ip());
    hop.parse().ok().or_else(with_port)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_client_is_the_last_hop_that_is_not_a_trusted_proxy() {
        let proxies = Proxies(
            ["127.0.0.1", " 10.0.0.0/8"]
                .map(|it| it.parse().unwrap())
                .into(),
        );
        let cases: [(&str, &[&str], &str); 10] = [
            ("192.0.2.9", &["192.0.2.1"], "192.0.2.9"),
            ("127.0.0.1", &[], "127.0.0.1"),
            ("127.0.0.1", &["192.0.2.1"], "192.0.2.1"),
            ("::ffff:127.0.0.1", &["192.0.2.1:4711"], "192.0.2.1"),
            ("127.0.0.1", &["[2001:db8::1]:4711"], "2001:db8::1"),
            ("127.0.0.1", &["192.0.2.6, 192.0.2.1"], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.6", "192.0.2.1"], "192.0.2.1"),
            ("127.0.0.1", &["é, 192.0.2.1, 10.1.2.3"], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.6, unknown"], "127.0.0.1"),
            ("127.0.0.1", &["192.0.2.6,"], "127.0.0.1"),
        ];
        for (peer, lines, client) in cases {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append("x-forwarded-for", line.as_bytes().try_into().unwrap());
            }
            let found = proxies.client(peer.parse().unwrap(), &headers);
            assert_eq!(found.to_string(), client, "{peer} {lines:?}");
        }
    }
}
