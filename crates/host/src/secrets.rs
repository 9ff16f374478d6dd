//! Which steps of a history may be shown, or played on from, without turning up what is still face down.

use rangeband_core::{Game, History, Record, Seat, Viewer};

#[derive(Clone, Copy, Debug)]
pub(crate) struct FaceDown {
    /// The first step after which something is face down that is face down still. 0 is the opening.
    pub since: Option<usize>,
    /// The only person at the table, from whom only the others' secrets are kept.
    solo: Option<Seat>,
}

impl FaceDown {
    /// `record` is as much of the history as today's rules agree with.
    pub fn of<G: Game>(history: &History<G>, record: &Record<G>, solo: Option<Seat>) -> Self {
        let is_over = record.game().outcome().is_some();
        let seats = (0..record.game().seat_count()).map(Seat).filter(|&seat| !is_over && Some(seat) != solo);
        let viewers = [Viewer::Public].into_iter().chain(seats.map(Viewer::Seat));
        let mut views = Vec::from_iter(viewers.map(|viewer| (viewer, history.view(viewer, 0))));
        let (mut since, events) = (None, history.steps().iter().map(|step| &step.events[..]));
        for (step, events) in [&[][..]].into_iter().chain(events).enumerate().filter(|_| G::HAS_RULES) {
            for (viewer, view) in &mut views {
                events.iter().filter_map(|event| G::witness(event, *viewer)).for_each(|event| G::show(view, &event));
            }
            let public = &views[0].1;
            let has_secret = G::secrets_matter(public) && views[1..].iter().any(|(_, view)| view != public);
            since = since.or(Some(step)).filter(|_| has_secret);
        }
        Self { since, solo }
    }

    /// Through whose eyes a step is shown, when a seat's are asked for: a seat shows only what has since been revealed.
    pub fn eyes(&self, wanted: Viewer, step: usize) -> Viewer {
        let is_open = self.since.is_none_or(|first| step < first);
        if is_open || Some(wanted) == self.solo.map(Viewer::Seat) { wanted } else { Viewer::Public }
    }

    /// How many steps a new game takes over, when this many are asked for. It would soon turn up whatever it took face
    /// down, so it takes none of that. `None` if even the opening deal is secret.
    pub fn start_of_branch(&self, step: usize) -> Option<usize> {
        self.since.map_or(Some(step), |first| Some(step.min(first.checked_sub(1)?)))
    }
}
