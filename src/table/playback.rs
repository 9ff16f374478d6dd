//! Telling the events of a step to the view one by one, slowly enough to be watched.

use std::collections::VecDeque;

use rangeband_core::Viewer;
use rangeband_host::{Host, Witnessed};
use rangeband_storage::settings::Settings;

use super::GameUi;
use crate::narration::NarratedView;
use crate::window::SoundEffect;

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
pub struct PlayingEvent<G: GameUi> {
    pub event: G::Event,
    pub before: G::View,
    pub started: f64,
    /// From 0 to 1.
    pub progress: f32,
    /// Whether the view shows its result yet.
    pub is_told: bool,
    pace: Pace,
}

/// The table as far as it has been told, and the events that wait their turn.
pub(super) struct Playback<G: GameUi> {
    pub narrated: NarratedView<G>,
    /// Through whose eyes the host was showing the game when this began.
    viewer: Viewer,
    waiting: VecDeque<G::Event>,
    pub playing: Option<PlayingEvent<G>>,
    /// How many of the latest events the view leaves out.
    pub behind: usize,
}

impl<G: GameUi> Playback<G> {
    pub fn of(witnessed: Witnessed<G>, viewer: Viewer) -> Self {
        Self { narrated: NarratedView::of(witnessed), viewer, waiting: VecDeque::new(), playing: None, behind: 0 }
    }

    pub fn of_latest(host: &Host<G>) -> Self {
        Self::looking_back(host, 0)
    }

    pub fn looking_back(host: &Host<G>, events: usize) -> Self {
        let mut witnessed = host.witnessed(usize::MAX);
        witnessed.events.truncate(witnessed.events.len().saturating_sub(events));
        Self { behind: events, ..Self::of(witnessed, host.viewer()) }
    }

    pub fn is_busy(&self) -> bool {
        self.playing.is_some() || !self.waiting.is_empty()
    }

    pub fn queue(&mut self, events: impl IntoIterator<Item = G::Event>) {
        self.waiting.extend(events);
    }

    pub fn queue_last_step(&mut self, host: &Host<G>) {
        // A seat's secrets leave the screen before anything moves, since the others will be watching by then.
        if host.viewer() != self.viewer || self.behind > 0 {
            *self = Self::of(host.before_last_events(), host.viewer());
        }
        self.queue(host.last_events());
    }

    pub fn advance(&mut self, now: f64, settings: &Settings) {
        loop {
            if let Some(playing) = &mut self.playing {
                let seconds = (now - playing.started) as f32 * settings.tempo();
                let is_over = seconds >= playing.pace.seconds;
                playing.progress =
                    shown(seconds / playing.pace.seconds, settings.reduced_motion, G::sound_effect(&playing.event));
                if seconds >= playing.pace.suspense && !std::mem::replace(&mut playing.is_told, true) {
                    self.narrated.tell(&playing.event);
                }
                if self.playing.take_if(|playing| playing.is_told && is_over).is_none() {
                    return;
                }
            }
            let Some(event) = self.waiting.pop_front() else { return };
            let pace = G::pace(&self.narrated.view, &event);
            if pace.seconds > 0.0 {
                let before = self.narrated.view.clone();
                self.playing = Some(PlayingEvent { event, before, started: now, progress: 0.0, is_told: false, pace });
            } else {
                self.narrated.tell(&event);
            }
        }
    }

    pub fn skip(&mut self) {
        let untold = self.playing.take().filter(|playing| !playing.is_told).map(|playing| playing.event);
        untold.into_iter().chain(self.waiting.drain(..)).for_each(|event| self.narrated.tell(&event));
    }
}

/// The moment of an event to draw, when this share of its time has passed.
fn shown(share: f32, reduced_motion: bool, sound_effect: Option<SoundEffect>) -> f32 {
    match (reduced_motion, sound_effect) {
        (false, _) => share,
        (true, Some(SoundEffect::Move)) => 1.0,
        (true, _) => STILL,
    }
}

#[cfg(test)]
mod tests {
    use rangeband_core::Record;
    use rangeband_free_table::{Command, FreeTable, Layout, Pool};

    use super::*;
    use crate::table::Table;

    #[test]
    fn the_animation_speed_sets_how_long_an_event_is_watched() {
        for (speed, stretch) in [(50, 2.0), (100, 1.0), (400, 0.25)] {
            let mut settings = Settings::default();
            settings.animation_speed = speed;
            let layout = Layout::default();
            let mut table = Table::new(Host::new(Record::<FreeTable>::new(layout, 1).unwrap()));
            table.play(Command::Roll(Pool([1, 0, 0]))).unwrap();
            table.playback.advance(0.0, &settings);
            let seconds = f64::from(table.playing_event().unwrap().pace.seconds) * stretch;

            table.playback.advance(seconds * 0.5, &settings);
            assert!((table.playing_event().unwrap().progress - 0.5).abs() < 1e-3, "{speed}%");
            assert!(table.view().last_roll.is_empty(), "the dice are still rolling at {speed}%");
            table.playback.advance(seconds * 1.01, &settings);
            assert!(!table.is_playing_back() && table.view().last_roll.len() == 1, "{speed}%");
        }
    }

    #[test]
    fn with_reduced_motion_nothing_changes_while_an_event_is_watched() {
        let watch = |reduced, sound_effect| [0.0, 0.25, 0.75].map(|share| shown(share, reduced, sound_effect));
        assert_eq!(watch(false, Some(SoundEffect::Move)), [0.0, 0.25, 0.75]);
        assert_eq!(
            [Some(SoundEffect::Move), Some(SoundEffect::Hit), None].map(|sound_effect| watch(true, sound_effect)),
            [[1.0; 3], [STILL; 3], [STILL; 3]]
        );
    }
}
