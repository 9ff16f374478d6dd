//! Telling the events of a step to the view one by one, slowly enough to be watched.

use super::{Staged, Table};
use crate::settings::Settings;
use crate::window::Cue;

/// With reduced motion, an event is one still picture of this moment. A move is seen at its end.
const STILL: f32 = 0.5;

/// How long an event is watched before the next one. Most take no time.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    pub seconds: f32,
    /// How many of those pass before the view and the log give its result away.
    pub suspense: f32,
}

/// An event that is being watched.
pub struct Beat<G: Staged> {
    pub event: G::Event,
    pub before: G::View,
    pub started: f64,
    /// From 0 to 1.
    pub progress: f32,
    /// Whether the view shows its result yet.
    pub is_told: bool,
    pace: Pace,
}

impl<G: Staged> Table<G> {
    pub(super) fn play_back(&mut self, now: f64, settings: &Settings) {
        loop {
            if let Some(beat) = &mut self.beat {
                let seconds = (now - beat.started) as f32 * settings.tempo();
                let is_over = seconds >= beat.pace.seconds;
                beat.progress = shown(seconds / beat.pace.seconds, settings.reduced_motion, G::cue(&beat.event));
                if seconds >= beat.pace.suspense && !std::mem::replace(&mut beat.is_told, true) {
                    self.telling.tell(&beat.event);
                }
                if self.beat.take_if(|beat| beat.is_told && is_over).is_none() {
                    return;
                }
            }
            let Some(event) = self.waiting.pop_front() else { return };
            let pace = G::pace(&self.telling.view, &event);
            if pace.seconds > 0.0 {
                let before = self.telling.view.clone();
                self.beat = Some(Beat { event, before, started: now, progress: 0.0, is_told: false, pace });
            } else {
                self.telling.tell(&event);
            }
        }
    }

    pub(super) fn skip(&mut self) {
        let untold = self.beat.take().filter(|beat| !beat.is_told).map(|beat| beat.event);
        untold.into_iter().chain(self.waiting.drain(..)).for_each(|event| self.telling.tell(&event));
    }
}

/// The moment of an event to draw, when this share of its time has passed.
fn shown(share: f32, reduced_motion: bool, cue: Option<Cue>) -> f32 {
    match (reduced_motion, cue) {
        (false, _) => share,
        (true, Some(Cue::Move)) => 1.0,
        (true, _) => STILL,
    }
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Game, Record};
    use rangeband_free_table::{Cloth, Command, FreeTable, Layout, Pool};

    use super::*;
    use crate::table::saves::Autosave;

    #[test]
    fn the_animation_speed_sets_how_long_an_event_is_watched() {
        for (speed, stretch) in [(50, 2.0), (100, 1.0), (400, 0.25)] {
            let mut settings = Settings::default();
            settings.animation_speed = speed;
            let layout = Layout { name: String::new(), mat: Cloth::default(), pieces: Vec::new() };
            let mut table = Table::new(Record::<FreeTable>::new(layout, 1).unwrap(), Autosave::fresh(FreeTable::ID));
            table.play(Command::Roll(Pool([1, 0, 0]))).unwrap();
            table.play_back(0.0, &settings);
            let seconds = f64::from(table.beat().unwrap().pace.seconds) * stretch;

            table.play_back(seconds * 0.5, &settings);
            assert!((table.beat().unwrap().progress - 0.5).abs() < 1e-3, "{speed}%");
            assert!(table.view().last_roll.is_empty(), "the dice are still rolling at {speed}%");
            table.play_back(seconds * 1.01, &settings);
            assert!(!table.is_playing_back() && table.view().last_roll.len() == 1, "{speed}%");
        }
    }

    #[test]
    fn with_reduced_motion_nothing_changes_while_an_event_is_watched() {
        let watch = |reduced, cue| [0.0, 0.25, 0.75].map(|share| shown(share, reduced, cue));
        assert_eq!(watch(false, Some(Cue::Move)), [0.0, 0.25, 0.75]);
        assert_eq!(
            [Some(Cue::Move), Some(Cue::Hit), None].map(|cue| watch(true, cue)),
            [[1.0; 3], [STILL; 3], [STILL; 3]]
        );
    }
}
