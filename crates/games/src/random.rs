use std::fmt;

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// 256 secret bits, stored as 64 hex digits.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Seed(pub [u8; 32]);

impl Seed {
    /// A guessable seed, for tests and benchmarks.
    pub fn from_number(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }

    /// SHA-256 of the seed's hex digits. Shown before play, it binds the dealer and tells nothing.
    pub fn hash(self) -> String {
        format!("{:x}", Sha256::digest(String::from(self)))
    }
}

// A seed in a log would give away every hand.
impl fmt::Debug for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Seed(..)")
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.0.iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

impl TryFrom<String> for Seed {
    type Error = &'static str;

    fn try_from(hex: String) -> Result<Self, Self::Error> {
        const PROBLEM: &str = "a seed is 64 hex digits";
        if hex.len() != 64 || !hex.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(PROBLEM);
        }
        let mut bytes = [0; 32];
        for (index, byte) in bytes.iter_mut().enumerate() {
            *byte = u8::from_str_radix(&hex[2 * index..][..2], 16).map_err(|_| PROBLEM)?;
        }
        Ok(Self(bytes))
    }
}

/// A secure generator whose output never changes between platforms or releases.
///
/// ChaCha20's stream is fixed by its specification. Ranges and shuffles are written here because
/// `rand` is free to change its own, and stored matches replay through them.
pub struct Random(ChaCha20Rng);

impl Random {
    /// One of the seed's independent streams, such as one a round.
    pub fn new(seed: Seed, stream: u64) -> Self {
        let mut generator = ChaCha20Rng::from_seed(seed.0);
        generator.set_stream(stream);
        Self(generator)
    }

    /// A uniform number in `0..bound`. Panics if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let unbiased = u64::MAX - u64::MAX % bound;
        loop {
            let drawn = self.0.next_u64();
            if drawn < unbiased {
                return (drawn % bound) as usize;
            }
        }
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    /// Fisher–Yates, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn seed(&mut self) -> Seed {
        let mut bytes = [0; 32];
        self.0.fill_bytes(&mut bytes);
        Seed(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seeds_hash_is_what_sha256sum_gives_for_its_digits() {
        assert_eq!(
            Seed::from_number(1).hash(),
            "ad8756021ed43a735ac3eb9b37e04c24d8db2ecd03d441907496a9b562d5639a"
        );
    }

    fn next_hex(random: &mut Random) -> String {
        random.seed().into()
    }

    // Vectors 1 and 5 of the ChaCha20 block function: a zero key, with nonces 0 and 2.
    #[test]
    fn the_stream_is_the_published_chacha20() {
        let mut random = Random::new(Seed([0; 32]), 0);
        assert_eq!(
            [next_hex(&mut random), next_hex(&mut random)],
            [
                "76b8e0ada0f13d90405d6ae55386bd28bdd219b8a08ded1aa836efcc8b770dc7",
                "da41597c5157488d7724e03fb8d84a376a43b8f41518a11cc387b669b2ee6586",
            ]
        );
        assert_eq!(
            next_hex(&mut Random::new(Seed([0; 32]), 2 << 56)),
            "c2c64d378cd536374ae204b9ef933fcd1a8b2288b3dfa49672ab765b54ee27c7"
        );
    }

    #[test]
    fn the_shuffle_never_changes() {
        let mut items: Vec<u8> = (0..16).collect();
        Random::new(Seed::from_number(1), 1).shuffle(&mut items);
        assert_eq!(
            items,
            [10, 8, 9, 3, 11, 13, 0, 15, 4, 2, 1, 12, 5, 7, 14, 6]
        );
    }

    #[test]
    fn only_64_hex_digits_are_a_seed() {
        let seed = Seed::from_number(0xbeef);
        assert_eq!(Seed::try_from(String::from(seed)), Ok(seed));
        for text in ["0".repeat(63), "+1".repeat(32), "é".repeat(32)] {
            assert!(Seed::try_from(text).is_err());
        }
    }
}
