//! The game's end of the server.

use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;

use rangeband_core::{Seat, Seats};
use serde_json::Value;
use tokio::sync::watch;

use crate::seats::{Place, Places, Source};
use crate::{CannotListen, Limits, Presence, Tap, address, connections, request};

/// Closing the port takes a few milliseconds, whatever the phones do. This is for a machine that is very busy.
const LONGEST_STOP: Duration = Duration::from_millis(250);

/// What a server needs of the program.
pub struct Site {
    pub game: &'static str,
    /// The page's own words, in the language that is in force. Anyone may ask for them.
    pub words: fn() -> Value,
    /// Called from the server's thread when a tap is waiting, or a seat's [`Presence`] has changed.
    pub wake: Box<dyn Fn() + Send + Sync>,
    pub limits: Limits,
}

pub(crate) struct Shared {
    pub address: SocketAddr,
    pub site: Site,
    places: Mutex<Places>,
    /// Wakes the requests that wait for news.
    pub changes: watch::Sender<()>,
}

impl Shared {
    pub fn places(&self) -> MutexGuard<'_, Places> {
        self.places.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// It listens until it is dropped.
pub struct Server {
    shared: Arc<Shared>,
    closed: Mutex<mpsc::Receiver<()>>,
}

impl Server {
    /// Listens on this one address. With port 0, the system picks a free one.
    pub fn start(address: SocketAddr, site: Site) -> Result<Self, CannotListen> {
        if !address::is_single(address.ip()) {
            return Err(CannotListen::NotAnAddress(address.to_string()));
        }
        Self::listen(address, site).map_err(|error| CannotListen::at(address, &error))
    }

    fn listen(address: SocketAddr, site: Site) -> std::io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let (address, changes) = (listener.local_addr()?, watch::Sender::new(()));
        let shared = Arc::new(Shared { address, site, places: Mutex::default(), changes });
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().enable_time().build()?;
        let listener = {
            let _inside = runtime.enter();
            tokio::net::TcpListener::from_std(listener)?
        };
        let ((open, closed), theirs) = (mpsc::channel(), shared.clone());
        let serve = move || tokio::task::LocalSet::new().block_on(&runtime, connections::serve(listener, theirs, open));
        std::thread::Builder::new().name("phones".into()).spawn(serve)?;
        Ok(Self { shared, closed: Mutex::new(closed) })
    }

    pub fn address(&self) -> SocketAddr {
        self.shared.address
    }

    /// Gives a code to each of these seats that has none, and takes every other seat from its phone.
    pub fn offer(&self, seats: Seats) {
        let places = &mut self.shared.places().by_seat;
        if !places.keys().copied().eq(seats.iter()) {
            places.retain(|&seat, _| seats.contains(seat));
            for seat in seats.iter() {
                places.entry(seat).or_insert_with(|| Place::new(seat, &self.shared.site.limits));
            }
            self.shared.changes.send_replace(());
        }
    }

    /// The old code and its phone serve no more, and that phone's waiting taps are dropped.
    pub fn new_code(&self, seat: Seat) {
        if let Some(place) = self.shared.places().by_seat.get_mut(&seat) {
            *place = Place::new(seat, &self.shared.site.limits);
        }
        self.shared.changes.send_replace(());
    }

    /// What the seat's QR code holds. A browser does not send the part after `#`, or keep it in a referrer.
    pub fn link(&self, seat: Seat) -> Option<String> {
        let host = request::host_of(self.address());
        self.shared.places().by_seat.get(&seat).map(|place| format!("http://{host}/#{}", place.code))
    }

    /// `None` for a seat that is not offered.
    pub fn presence(&self, seat: Seat) -> Option<Presence> {
        self.shared.places().by_seat.get(&seat).map(|place| place.presence)
    }

    /// Replaces the seat's page. `draw` is called on the server's thread, in the language of the phone.
    pub fn show(&self, seat: Seat, stamp: u64, draw: impl Fn() -> Value + Send + Sync + 'static) {
        if let Some(place) = self.shared.places().by_seat.get_mut(&seat) {
            let revision = place.source.as_ref().map_or(1, |last| last.revision + 1);
            place.source = Some(Source { revision, stamp, draw: Arc::new(draw) });
        }
        self.shared.changes.send_replace(());
    }

    /// The taps whose phones still wait for an answer.
    pub fn take_taps(&self) -> Vec<Tap> {
        let mut places = self.shared.places();
        let taps = places.by_seat.values_mut().flat_map(|place| place.taps.drain(..));
        taps.filter(|tap| !tap.reply.is_closed()).collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        *self.shared.places() = Places { has_ended: true, ..Places::default() };
        self.shared.changes.send_replace(());
        // By then the port is free, and the phones have been told, even if the program is about to end.
        _ = self.closed.get_mut().unwrap_or_else(PoisonError::into_inner).recv_timeout(LONGEST_STOP);
    }
}
