//! Random names and tokens, from the operating system.

use sha2::{Digest, Sha256};

pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}

/// 128 bits in hex.
pub fn random_id() -> String {
    hex::encode(random_bytes::<16>())
}

/// 256 bits in hex.
pub fn random_token() -> String {
    hex::encode(random_bytes::<32>())
}

/// All that is stored of a token. A token is too random to need a salt or a slow hash.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TokenHash(pub [u8; 32]);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }
}
