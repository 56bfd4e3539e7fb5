//! Counts what each socket and each address does against [`Rates`].

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use parlour_table::protocol::{ErrorCode, Refusal};

use crate::limits::{Rate, Rates, WRONG_CODE_WINDOW};

/// One household: an IPv4 address, or the /64 in which an IPv6 device picks addresses at will.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Source(IpAddr);

impl From<IpAddr> for Source {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub struct Throttles {
    messages: Option<Rate>,
    pub bytes: Option<Rate>,
    pub guests: SourceThrottle,
    pub rooms: SourceThrottle,
    pub uploads: SourceThrottle,
    pub move_links: SourceThrottle,
    pub replays: SourceThrottle,
    pub accounts: SourceThrottle,
    pub exports: SourceThrottle,
    pub lookups: SourceThrottle,
    pub wrong_codes: WrongGuesses<Source>,
    /// By address and username, so that nobody can lock another out of their account.
    pub wrong_passwords: WrongGuesses<(Source, String)>,
}

impl Throttles {
    pub fn new(rates: Option<Rates>) -> Self {
        Self {
            messages: rates.map(|rates| rates.messages),
            bytes: rates.map(|rates| rates.bytes),
            guests: SourceThrottle::new("new players", rates.map(|rates| rates.guests)),
            rooms: SourceThrottle::new("new rooms", rates.map(|rates| rates.rooms)),
            uploads: SourceThrottle::new("photos", rates.map(|rates| rates.uploads)),
            move_links: SourceThrottle::new("links", rates.map(|rates| rates.move_links)),
            replays: SourceThrottle::new("replays", rates.map(|rates| rates.replays)),
            accounts: SourceThrottle::new("sign-ins", rates.map(|rates| rates.accounts)),
            exports: SourceThrottle::new("exports", rates.map(|rates| rates.exports)),
            lookups: SourceThrottle::new("requests", rates.map(|rates| rates.lookups)),
            wrong_codes: WrongGuesses::new("wrong room codes", rates.map(|it| it.wrong_codes)),
            wrong_passwords: WrongGuesses::new(
                "wrong passwords",
                rates.map(|it| it.wrong_passwords),
            ),
        }
    }

    pub fn for_socket(&self) -> SocketThrottle {
        SocketThrottle(self.messages.map(quota).map(RateLimiter::direct))
    }

    /// Forgets the addresses whose allowance is whole again.
    pub fn prune(&self) {
        let throttles = [
            &self.guests,
            &self.rooms,
            &self.uploads,
            &self.move_links,
            &self.replays,
            &self.accounts,
            &self.exports,
            &self.lookups,
        ];
        for limiter in throttles.iter().flat_map(|throttle| &throttle.limiter) {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
        self.wrong_codes.prune(Instant::now());
        self.wrong_passwords.prune(Instant::now());
    }
}

pub struct SocketThrottle(Option<DefaultDirectRateLimiter>);

impl SocketThrottle {
    pub fn spend(&self) -> Result<(), Refusal> {
        match &self.0 {
            Some(limiter) if limiter.check().is_err() => Err(Refusal::new(
                ErrorCode::RateLimited,
                "Too many messages at once. Slow down.",
            )),
            _ => Ok(()),
        }
    }
}

pub struct SourceThrottle {
    counted: &'static str,
    limiter: Option<DefaultKeyedRateLimiter<Source>>,
}

impl SourceThrottle {
    fn new(counted: &'static str, rate: Option<Rate>) -> Self {
        let limiter = rate.map(quota).map(RateLimiter::keyed);
        Self { counted, limiter }
    }

    pub fn spend(&self, source: Source) -> Result<(), Refusal> {
        match &self.limiter {
            Some(limiter) if limiter.check_key(&source).is_err() => Err(too_many(self.counted)),
            _ => Ok(()),
        }
    }
}

/// Only a wrong guess is charged, and `governor` cannot check an allowance without spending it.
pub struct WrongGuesses<Guesser> {
    counted: &'static str,
    most: Option<usize>,
    /// Each guesser's last `most` wrong guesses, oldest first.
    times: Mutex<HashMap<Guesser, VecDeque<Instant>>>,
}

impl<Guesser: Eq + Hash> WrongGuesses<Guesser> {
    fn new(counted: &'static str, most: Option<usize>) -> Self {
        Self {
            counted,
            most,
            times: Mutex::default(),
        }
    }

    pub fn check(&self, guesser: Guesser, now: Instant) -> Result<(), Refusal> {
        let all = self.times();
        (all.get(&guesser)).map_or(Ok(()), |times| self.check_times(times, now))
    }

    pub fn count(&self, guesser: Guesser, now: Instant) {
        if self.most.is_some() {
            self.note(self.times().entry(guesser).or_default(), now);
        }
    }

    /// Checks and counts as one step.
    pub fn spend(&self, guesser: Guesser, now: Instant) -> Result<(), Refusal> {
        if self.most.is_some() {
            let mut all = self.times();
            let times = all.entry(guesser).or_default();
            self.check_times(times, now)?;
            self.note(times, now);
        }
        Ok(())
    }

    /// Takes back the guess spent `at` that time, which was not wrong after all.
    pub fn refund(&self, guesser: &Guesser, at: Instant) {
        if let Some(times) = self.times().get_mut(guesser)
            && let Some(index) = times.iter().position(|&time| time == at)
        {
            times.remove(index);
        }
    }

    fn check_times(&self, times: &VecDeque<Instant>, now: Instant) -> Result<(), Refusal> {
        if Some(times.len()) == self.most && times.iter().all(|&at| is_recent(at, now)) {
            return Err(too_many(self.counted));
        }
        Ok(())
    }

    fn note(&self, times: &mut VecDeque<Instant>, now: Instant) {
        times.push_back(now);
        if Some(times.len()) > self.most {
            times.pop_front();
        }
    }

    fn prune(&self, now: Instant) {
        let mut all = self.times();
        all.retain(|_, times| times.back().is_some_and(|&at| is_recent(at, now)));
        all.shrink_to_fit();
    }

    fn times(&self) -> MutexGuard<'_, HashMap<Guesser, VecDeque<Instant>>> {
        self.times.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_recent(at: Instant, now: Instant) -> bool {
    now.duration_since(at) < WRONG_CODE_WINDOW
}

fn quota(rate: Rate) -> Quota {
    Quota::per_minute(rate.per_minute).allow_burst(rate.burst)
}

fn too_many(counted: &str) -> Refusal {
    let message = format!("Too many {counted} from your network. Try again in a minute.");
    Refusal::new(ErrorCode::RateLimited, message)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(address: &str) -> Source {
        address.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn a_household_is_one_source() {
        assert_eq!(source("2001:db8:0:1::1"), source("2001:db8:0:1:ffff::2"));
        assert_ne!(source("2001:db8:0:1::1"), source("2001:db8:0:2::1"));
        assert_eq!(source("::ffff:192.0.2.1"), source("192.0.2.1"));
        assert_ne!(source("::ffff:192.0.2.1"), source("::ffff:192.0.2.2"));
    }

    #[test]
    fn wrong_codes_bar_one_address_until_the_oldest_is_a_minute_old() {
        let codes = Throttles::new(Some(Rates::default())).wrong_codes;
        let (guesser, start) = (source("192.0.2.1"), Instant::now());
        let (midway, later) = (start + WRONG_CODE_WINDOW / 2, start + WRONG_CODE_WINDOW);
        codes.count(guesser, start);
        (1..20).for_each(|_| codes.count(guesser, midway));

        assert!(codes.check(guesser, midway).is_err());
        assert!(codes.check(source("192.0.2.2"), midway).is_ok());
        assert!(codes.check(guesser, later).is_ok());
        codes.count(guesser, later);
        assert!(codes.check(guesser, later).is_err());
    }

    #[test]
    fn pruning_forgets_only_those_who_have_stopped_guessing() {
        let codes = Throttles::new(Some(Rates::default())).wrong_codes;
        let start = Instant::now();
        codes.count(source("192.0.2.1"), start);
        codes.count(source("192.0.2.2"), start + WRONG_CODE_WINDOW / 2);
        codes.prune(start + WRONG_CODE_WINDOW);
        let kept: Vec<Source> = codes.times().keys().copied().collect();
        assert_eq!(kept, [source("192.0.2.2")]);
    }

    #[test]
    fn two_hundred_people_behind_one_router_can_each_try_twice() {
        let throttles = Throttles::new(Some(Rates::default()));
        for throttle in [
            throttles.guests,
            throttles.rooms,
            throttles.uploads,
            throttles.accounts,
        ] {
            assert!((0..400).all(|_| throttle.spend(source("192.0.2.1")).is_ok()));
            assert!((0..400).any(|_| throttle.spend(source("192.0.2.1")).is_err()));
            assert!(throttle.spend(source("192.0.2.2")).is_ok());
        }
    }
}
