//! From "Play on phones" to "Stop": handing seats over, playing what the phones send, and keeping their pages fresh.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::Arc;

use rangeband_core::{Seat, Seats};
use rangeband_host::{Host, PhoneRefusal};
use rangeband_phones::{CannotListen, Limits, Move, Presence, Refusal, Server, Site, Tap};
use rangeband_text::{in_language, plain};

use super::{OnPhone, SeatView, hand_over, words};

/// It listens until it is dropped.
pub struct Sitting<G: OnPhone> {
    server: Server,
    shown: BTreeMap<Seat, Shown<G>>,
    /// Counts the games, so that a tap from one does nothing in the next.
    game: u32,
    /// The answers that wait for the new pages.
    answers: Vec<(Tap, Result<(), Refusal>)>,
}

struct Shown<G: OnPhone> {
    seen: Arc<SeatView<G>>,
    standing: Standing,
    /// Counts the changes of standing. A tap counts only if it brings the latest.
    stamp: u64,
}

/// What a tap's meaning depends on. The clock and the others' moves are no part of it.
#[derive(Clone, Copy, PartialEq)]
struct Standing {
    game: u32,
    own_steps: usize,
    stage: u32,
    is_awaited: bool,
}

impl<G: OnPhone> Sitting<G> {
    /// `wake` is called from another thread whenever there is something to serve.
    pub fn start(address: SocketAddr, wake: impl Fn() + Send + Sync + 'static) -> Result<Self, CannotListen> {
        Self::within(Limits::USUAL, address, wake)
    }

    pub fn within(
        limits: Limits,
        address: SocketAddr,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<Self, CannotListen> {
        let server = Server::start(address, Site { game: G::ID, words: words::words, wake: Box::new(wake), limits })?;
        Ok(Self { server, shown: BTreeMap::new(), game: 0, answers: Vec::new() })
    }

    pub fn address(&self) -> SocketAddr {
        self.server.address()
    }

    pub fn link(&self, seat: Seat) -> Option<String> {
        self.server.link(seat)
    }

    /// `None` for a seat that no person plays.
    pub fn presence(&self, seat: Seat) -> Option<Presence> {
        self.server.presence(seat)
    }

    /// Dismisses the seat's phone. The seat waits for another, unless the host takes it back.
    pub fn new_code(&mut self, seat: Seat) {
        self.server.new_code(seat);
        self.shown.remove(&seat);
    }

    /// The host from here on has a new game. Each phone keeps its seat, if a person plays it.
    pub fn begin_next_game(&mut self) {
        self.game += 1;
    }

    /// Does all that is waiting, for a client that has nothing to do in between.
    pub fn serve(&mut self, host: &mut Host<G>) {
        self.seat_phones(host);
        self.play_taps(host, |_| {});
        self.show_pages(host, false);
    }

    /// Offers each person's seat, and hands over those that a phone has joined. Says which those are.
    pub fn seat_phones(&mut self, host: &mut Host<G>) -> Seats {
        self.server.offer(host.people());
        self.shown.retain(|&seat, _| host.people().contains(seat));
        let has_joined = |&seat: &Seat| !host.phones().contains(seat) && self.presence(seat) != Some(Presence::Free);
        let joined = Seats::from_iter(host.people().iter().filter(has_joined));
        joined.iter().for_each(|seat| hand_over(host, seat));
        joined
    }

    /// `after_each` is called after each command, so that it can be shown. [`Sitting::show_pages`] sends the answers.
    pub fn play_taps(&mut self, host: &mut Host<G>, mut after_each: impl FnMut(&Host<G>)) {
        for tap in self.server.take_taps() {
            let steps = host.steps();
            let answer = self.play(host, &tap);
            if host.steps() != steps {
                after_each(host);
            }
            self.answers.push((tap, answer));
        }
    }

    fn play(&self, host: &mut Host<G>, tap: &Tap) -> Result<(), Refusal> {
        let (asked, seen) =
            (tap.sent.read::<G::Command>()?, SeatView::of(host, tap.seat, false).ok_or(Refusal::Stale)?);
        let is_latest =
            |shown: &Shown<G>| shown.stamp == tap.sent.stamp && shown.standing == self.standing(host, &seen);
        if !self.shown.get(&tap.seat).is_some_and(is_latest) {
            return Err(Refusal::Stale);
        }
        // Another running copy has played this game on, and only the desk can say what to do about that.
        if host.is_overtaken() {
            return Err(Refusal::Busy);
        }
        let played = match asked {
            Move::Play(command) => host.play_on_phone(tap.seat, command),
            Move::Draft(draft) => host.keep_phone_draft(tap.seat, draft),
        };
        played.map_err(|refusal| match refusal {
            PhoneRefusal::NotAllowed => Refusal::NotAllowed,
            PhoneRefusal::Rules(refusal) => {
                Refusal::Rules(in_language(tap.language, || plain(&G::explain(&seen.view, &refusal).sentence())))
            }
        })
    }

    fn standing(&self, host: &Host<G>, seen: &SeatView<G>) -> Standing {
        Standing {
            game: self.game,
            own_steps: host.steps_of_phone(seen.seat),
            stage: G::stage(&seen.view, seen.seat),
            is_awaited: seen.decision.is_some(),
        }
    }

    /// Whether a phone is waiting for [`Sitting::show_pages`].
    pub fn owes_a_page(&self, host: &Host<G>) -> bool {
        !self.answers.is_empty() || host.phones().iter().any(|seat| !self.shown.contains_key(&seat))
    }

    /// A seat whose own view has not changed is told nothing, not even that something has happened.
    pub fn show_pages(&mut self, host: &Host<G>, is_clock_running: bool) {
        for seen in host.phones().iter().filter_map(|seat| SeatView::of(host, seat, is_clock_running)) {
            let (seat, standing, last) = (seen.seat, self.standing(host, &seen), self.shown.get(&seen.seat));
            if last.is_some_and(|last| last.standing == standing && *last.seen == seen) {
                continue;
            }
            let stamp = last.map_or(1, |last| last.stamp + u64::from(last.standing != standing));
            let seen = Arc::new(seen);
            self.shown.insert(seat, Shown { seen: seen.clone(), standing, stamp });
            self.server.show(seat, stamp, move || serde_json::to_value(G::page(&seen)).unwrap_or_default());
        }
        self.answers.drain(..).for_each(|(tap, answer)| tap.answer(answer));
    }
}
