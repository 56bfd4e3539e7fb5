//! Argon2id, on blocking threads and only a few at once.

use std::sync::Arc;

use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use argon2::{Algorithm, Argon2, Params, Version};
use parlour_table::protocol::{ErrorCode, Password, Refusal};
use tokio::sync::Semaphore;

use crate::limits::{HASHES_AT_ONCE, HASHES_WAITING};
use crate::secret;

// OWASP's recommended minimum.
const MEMORY_KIB: u32 = 19 * 1024;
const PASSES: u32 = 2;
const LANES: u32 = 1;

pub struct Passwords {
    admitted: Arc<Semaphore>,
    running: Arc<Semaphore>,
}

impl Passwords {
    pub fn new() -> Self {
        Self {
            admitted: Arc::new(Semaphore::new(HASHES_AT_ONCE + HASHES_WAITING)),
            running: Arc::new(Semaphore::new(HASHES_AT_ONCE)),
        }
    }

    pub async fn hash(&self, password: Password) -> Result<String, Refusal> {
        self.in_turn(move || hash(&password)).await
    }

    /// With no `stored` hash it does the same work, so that the time taken names no username.
    pub async fn verify(&self, typed: Password, stored: Option<String>) -> Result<bool, Refusal> {
        self.in_turn(move || match stored.as_deref().map(PasswordHash::new) {
            Some(Ok(stored)) => argon2().verify_password(typed.as_bytes(), &stored).is_ok(),
            _ => {
                std::hint::black_box(hash(&typed));
                false
            }
        })
        .await
    }

    async fn in_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let admission = Arc::clone(&self.admitted).try_acquire_owned();
        let admission = admission.map_err(|_| busy())?;
        let turn = Arc::clone(&self.running).acquire_owned().await;
        let working = tokio::task::spawn_blocking(move || {
            // Held by the thread, which goes on even if the request is dropped.
            let _held = (admission, turn);
            work()
        });
        working.await.map_err(|_| busy())
    }
}

fn argon2() -> Argon2<'static> {
    let costs = Params::new(MEMORY_KIB, PASSES, LANES, None).expect("the costs are in range");
    Argon2::new(Algorithm::Argon2id, Version::V0x13, costs)
}

fn hash(password: &Password) -> String {
    let salt = secret::random_bytes::<16>();
    let hashed = argon2().hash_password_with_salt(password.as_bytes(), &salt);
    let hashed: PasswordHash = hashed.expect("a request is far below Argon2's limits");
    hashed.to_string()
}

fn busy() -> Refusal {
    let message = "The server is checking too many passwords. Try again in a moment.";
    Refusal::new(ErrorCode::RateLimited, message).because("passwords-busy")
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn a_hash_is_salted_has_owasps_costs_and_fits_only_its_password() {
        let passwords = Passwords::new();
        let hash = async || passwords.hash(Password::new("open sesame")).await.unwrap();
        let stored = hash().await;
        assert!(stored.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
        assert_ne!(stored, hash().await);
        for (typed, stored, fits) in [
            ("open sesame", Some(stored.clone()), true),
            ("open sesame ", Some(stored), false),
            ("open sesame", Some("damaged".to_owned()), false),
            ("open sesame", None, false),
        ] {
            assert_eq!(
                passwords.verify(Password::new(typed), stored).await,
                Ok(fits)
            );
        }
    }

    #[tokio::test]
    async fn work_waits_for_a_turn_and_past_the_queue_is_refused_at_once() {
        let passwords = Passwords::new();
        let taken = passwords.running.try_acquire_many(HASHES_AT_ONCE as u32);
        let queue =
            (0..HASHES_AT_ONCE + HASHES_WAITING).map(|_| Box::pin(passwords.in_turn(|| ())));
        let mut queue: Vec<_> = queue.collect();
        assert!(queue.iter_mut().all(|work| work.now_or_never().is_none()));

        // An unknown username waits in the same queue.
        let one_more = passwords.verify(Password::new(""), None).now_or_never();
        assert_eq!(one_more, Some(Err(busy())));
        drop(taken);
        assert!(join_all(queue).await.iter().all(Result::is_ok));
        assert_eq!(passwords.in_turn(|| ()).await, Ok(()));
    }
}
