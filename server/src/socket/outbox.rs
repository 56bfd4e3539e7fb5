use parlour_table::protocol::ServerMessage;

use super::outlet::Feed;

/// Where a hall sends one player's messages. Dropping it closes their socket, once all is sent.
pub enum Outbox {
    Socket(Feed),
    #[cfg(feature = "cluster")]
    Relay(crate::cluster::Relay),
}

impl Outbox {
    /// Never waits.
    pub fn send(&self, messages: &[ServerMessage]) {
        match self {
            Self::Socket(feed) => feed.send(messages),
            #[cfg(feature = "cluster")]
            Self::Relay(relay) => relay.send(messages),
        }
    }

    /// For messages that a relay has brought. They go no further than a socket.
    #[cfg(feature = "cluster")]
    pub fn pass_on(&self, frames: &[parlour_games::Json]) {
        if let Self::Socket(feed) = self {
            feed.send(frames);
        }
    }
}
