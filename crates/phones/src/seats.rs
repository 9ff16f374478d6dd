//! Who holds each seat, and its latest page. The game's thread and the server's both use this, so nothing here is slow.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use leaky_bucket::RateLimiter;
use rangeband_core::Seat;
use serde_json::Value;
use subtle::ConstantTimeEq;

use crate::{Limits, Refusal, Tap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// No phone has brought the seat's code yet.
    Free,
    Joined,
    /// Its phone is asleep, or out of reach.
    Quiet,
}

/// What a seat's page is made from.
#[derive(Clone)]
pub(crate) struct Source {
    pub revision: u64,
    pub stamp: u64,
    pub draw: Arc<dyn Fn() -> Value + Send + Sync>,
}

/// A seat's page in one language.
pub(crate) struct Drawn {
    pub revision: u64,
    pub stamp: u64,
    pub page: Value,
    /// The revision at which it last came out differently.
    pub changed_at: u64,
}

/// One code's hold on a seat.
pub(crate) struct Place {
    pub seat: Seat,
    pub code: String,
    key: Option<String>,
    pub source: Option<Source>,
    pub drawn: [Option<Arc<Drawn>>; 3],
    pub taps: Vec<Tap>,
    pub request_rate: RateLimiter,
    pub tap_rate: RateLimiter,
    /// How many of its requests are being answered, and when the last one ended.
    pub open_requests: usize,
    pub last_heard: Instant,
    pub presence: Presence,
}

impl Place {
    pub fn new(seat: Seat, limits: &Limits) -> Self {
        Self {
            seat,
            // 96 bits, from a generator that is seeded by the system and fit for keys.
            code: format!("{:024x}", rand::random::<u128>() >> 32),
            key: None,
            source: None,
            drawn: Default::default(),
            taps: Vec::new(),
            request_rate: limits.requests_of_a_seat.limiter(),
            tap_rate: limits.taps_of_a_seat.limiter(),
            open_requests: 0,
            last_heard: Instant::now(),
            presence: Presence::Free,
        }
    }

    fn has_key(&self, key: &str) -> bool {
        self.key.as_ref().is_some_and(|own| is_same(own, key))
    }
}

/// It takes as long wherever the two differ.
fn is_same(secret: &str, guess: &str) -> bool {
    secret.as_bytes().ct_eq(guess.as_bytes()).into()
}

#[derive(Default)]
pub(crate) struct Places {
    pub by_seat: BTreeMap<Seat, Place>,
    pub has_ended: bool,
}

impl Places {
    pub fn held_by(&mut self, key: &str) -> Result<&mut Place, Refusal> {
        if self.has_ended {
            return Err(Refusal::Ended);
        }
        self.by_seat.values_mut().find(|place| place.has_key(key)).ok_or(Refusal::NoSeat)
    }

    /// The first key to come with a code is the only one that it serves. Says whether this is that first time.
    pub fn join(&mut self, code: &str, key: String) -> Result<bool, Refusal> {
        let is_in_use = self.held_by(&key).is_ok();
        let place = self.by_seat.values_mut().find(|place| is_same(&place.code, code));
        match place.ok_or(Refusal::UnknownCode)? {
            place if place.has_key(&key) => Ok(false),
            place if place.key.is_some() => Err(Refusal::Taken),
            _ if is_in_use => Err(Refusal::Malformed),
            place => {
                (place.key, place.presence, place.last_heard) = (Some(key), Presence::Joined, Instant::now());
                Ok(true)
            }
        }
    }

    /// Says whether a phone has just gone quiet.
    pub fn note_silence(&mut self, longest: Duration) -> bool {
        let joined = self.by_seat.values_mut().filter(|place| place.presence == Presence::Joined);
        let silent = joined.filter(|place| place.open_requests == 0 && place.last_heard.elapsed() >= longest);
        silent.fold(false, |_, place| {
            place.presence = Presence::Quiet;
            true
        })
    }
}
