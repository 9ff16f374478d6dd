//! How much a phone, or anything else on the network, may ask of the server.

use std::time::Duration;

use leaky_bucket::RateLimiter;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Bytes of a request's line and headers.
    pub head: usize,
    pub body: usize,
    pub connections: usize,
    pub connections_of_a_seat: usize,
    /// Requests from one address that bring no seat's key. A page's first load is some seventy.
    pub without_key: Rate,
    pub requests_of_a_seat: Rate,
    pub taps_of_a_seat: Rate,
    /// For a request's head to arrive, for its body to arrive, and for the game to answer a tap.
    pub patience: Duration,
    /// How long a request for news is held when there is none.
    pub poll: Duration,
    /// A phone that has not asked for news for this long has gone quiet.
    pub quiet: Duration,
}

impl Limits {
    pub const USUAL: Self = Self {
        head: 16 * 1024,
        body: 4 * 1024,
        connections: 64,
        connections_of_a_seat: 8,
        without_key: Rate { at_once: 600, a_second: 100 },
        requests_of_a_seat: Rate { at_once: 200, a_second: 100 },
        taps_of_a_seat: Rate { at_once: 40, a_second: 10 },
        patience: Duration::from_secs(5),
        poll: Duration::from_secs(20),
        quiet: Duration::from_secs(6),
    };
}

#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub at_once: usize,
    pub a_second: usize,
}

impl Rate {
    pub(crate) fn limiter(self) -> RateLimiter {
        let Self { at_once, a_second } = self;
        RateLimiter::builder().max(at_once).initial(at_once).refill(a_second).interval(Duration::from_secs(1)).build()
    }
}
