//! Where a replay's rounds begin.

use rangeband_core::Viewer;
use rangeband_host::Replay;

use crate::table::GameUi;

/// The step at which each round begins, and its name.
pub fn rounds_of<G: GameUi>(replay: &Replay<G>) -> Vec<(usize, String)> {
    let (mut rounds, mut view) = (Vec::<(usize, String)>::new(), replay.witnessed(Viewer::Public, 0).view());
    for step in (0..=replay.last_step()).filter(|_| G::HAS_RULES) {
        replay.events(Viewer::Public, step).for_each(|event| G::show(&mut view, &event));
        let round = G::progress(&view);
        if rounds.last().is_none_or(|(_, last)| *last != round) {
            rounds.push((step, round));
        }
    }
    rounds
}
