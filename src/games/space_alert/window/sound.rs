//! The soundtrack's alarms, which are made here from sine waves.

use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng};
use rangeband_core::PlayerRng;

const LOUDNESS: f32 = 0.22;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alarm {
    Threat,
    SeriousThreat,
    Unconfirmed,
    Data,
    Transfer,
    Closed,
    Static,
    Restored,
    Warning,
    Tick,
    PhaseEnd,
}

impl Alarm {
    /// Each note glides from one pitch to another, in hertz, over its seconds. A pitch of 0 is a rest.
    fn notes(self) -> Vec<(f32, f32, f32)> {
        let beep = |pitch: f32, seconds| [(pitch, pitch, seconds), (0.0, 0.0, 0.05)];
        match self {
            Self::Threat => [(440.0, 880.0, 0.32), (0.0, 0.0, 0.06)].repeat(2),
            Self::SeriousThreat => [(620.0, 620.0, 0.2), (415.0, 415.0, 0.2)].repeat(3),
            Self::Unconfirmed => vec![(440.0, 560.0, 0.3)],
            Self::Data => [1047.0, 1319.0, 1568.0].map(|pitch| beep(pitch, 0.07)).concat(),
            Self::Transfer => [1175.0, 880.0, 1175.0, 880.0].map(|pitch| beep(pitch, 0.08)).concat(),
            Self::Closed => beep(1000.0, 0.4).into(),
            Self::Static => vec![(300.0, 70.0, 1.0)],
            Self::Restored => vec![(260.0, 780.0, 0.35)],
            Self::Warning => beep(740.0, 0.14).repeat(2),
            Self::Tick => beep(880.0, 0.07).into(),
            Self::PhaseEnd => vec![(784.0, 784.0, 0.18), (587.0, 587.0, 0.18), (392.0, 392.0, 0.5)],
        }
    }

    pub fn samples(self, rate: f32) -> Vec<f32> {
        let (mut samples, mut phase, mut noise) = (Vec::new(), 0.0_f32, PlayerRng::seed_from_u64(0));
        let hiss = if self == Self::Static { 0.7 } else { 0.0 };
        for (from, to, seconds) in self.notes() {
            let count = (seconds * rate) as usize;
            samples.extend((0..count).map(|index| {
                phase = (phase + TAU * (from + (to - from) * index as f32 / count as f32) / rate) % TAU;
                // A note that starts or stops at once clicks.
                let swell = (index.min(count - 1 - index) as f32 / (0.008 * rate)).min(1.0) * from.min(1.0);
                let tone = 0.8 * phase.sin() + 0.2 * (3.0 * phase).sin();
                LOUDNESS * swell * (tone * (1.0 - hiss) + hiss * noise.random_range(-1.0..1.0))
            }));
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::Alarm::*;
    use super::*;

    #[test]
    fn each_alarm_is_its_own_and_neither_clips_nor_clicks() {
        let all =
            [Threat, SeriousThreat, Unconfirmed, Data, Transfer, Closed, Static, Restored, Warning, Tick, PhaseEnd];
        let sounds = all.map(|alarm| alarm.samples(48_000.0));
        for (index, sound) in sounds.iter().enumerate() {
            let peak = sound.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..=LOUDNESS).contains(&peak), "{:?}: {peak}", all[index]);
            assert_eq!([sound[0], sound[sound.len() - 1]], [0.0; 2], "{:?}", all[index]);
            assert!(!sounds[..index].contains(sound), "{:?}", all[index]);
        }
    }
}
