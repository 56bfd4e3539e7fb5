//! All that the hall names outside itself. Each item has the shape of its namesake in the server or
//! in tokio; when the hall starts to use another, this crate stops compiling until it is added.

pub mod store;
pub mod task;
pub mod time;

use parlour_games::Rules;

use crate::Clock;

pub struct Config {
    pub games: &'static [&'static dyn Rules],
    pub clock: Clock,
}

pub mod secret {
    use crate::dice;

    pub fn random_bytes<const N: usize>() -> [u8; N] {
        [(); N].map(|()| dice::below(256) as u8)
    }

    #[derive(PartialEq)]
    pub struct TokenHash(String);

    impl TokenHash {
        pub fn of(token: &str) -> Self {
            Self(token.to_owned())
        }
    }
}

pub mod server {
    use tokio_util::sync::CancellationToken;

    use crate::{limits, time};

    pub async fn overdue(token: &CancellationToken) {
        token.cancelled().await;
        time::sleep(limits::LINGER).await;
    }
}

pub mod socket {
    use parlour_table::protocol::ServerMessage;

    use crate::sync::mpsc;

    pub struct Outbox(pub mpsc::UnboundedSender<Vec<ServerMessage>>);

    impl Outbox {
        pub fn send(&self, messages: &[ServerMessage]) {
            // The socket may have closed.
            let _ = self.0.send(messages.to_vec());
        }
    }
}

/// Nobody here guesses codes, so nothing is counted.
pub mod throttle {
    use std::time::Instant;

    use parlour_table::protocol::Refusal;

    #[derive(Clone, Copy)]
    pub struct Source;

    pub struct Throttles {
        pub wrong_codes: Uncounted,
    }

    pub struct Uncounted;

    impl Uncounted {
        pub fn check(&self, _: Source, _: Instant) -> Result<(), Refusal> {
            Ok(())
        }

        pub fn count(&self, _: Source, _: Instant) {}
    }
}
