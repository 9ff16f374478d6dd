//! What a replay needs to know of a whole history: where its rounds begin, and where its secrets do.

use rangeband_core::{History, Record, Seat, Viewer};
use rangeband_host::FaceDown;

use crate::table::Staged;

pub struct Course {
    /// The step at which each round begins, and its name.
    pub rounds: Vec<(usize, String)>,
    pub face_down: FaceDown,
}

impl Course {
    /// `record` is as much of the history as today's rules agree with.
    pub fn of<G: Staged>(history: &History<G>, record: &Record<G>, solo: Option<Seat>) -> Self {
        let (mut rounds, mut view) = (Vec::<(usize, String)>::new(), history.view(Viewer::Public, 0));
        let events = history.steps().iter().map(|step| &step.events[..]);
        for (step, events) in [&[][..]].into_iter().chain(events).enumerate().filter(|_| G::HAS_RULES) {
            events.iter().filter_map(|event| G::witness(event, Viewer::Public)).for_each(|it| G::show(&mut view, &it));
            let round = G::progress(&view);
            if rounds.last().is_none_or(|(_, last)| *last != round) {
                rounds.push((step, round));
            }
        }
        Self { rounds, face_down: FaceDown::of(history, record, solo) }
    }
}
