//! The table's own sounds, made from noise and sine waves.

use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng};
use rangeband_core::PlayerRng;

/// Well under the alarms, since these come all evening.
const LOUDNESS: f32 = 0.14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SoundEffect {
    Dice,
    Move,
    Hit,
}

/// Something struck or rubbed. Times are in seconds, and pitches in hertz.
#[derive(Clone, Copy)]
struct Impact {
    at: f32,
    swells: f32,
    lasts: f32,
    pitch: f32,
    /// The share of noise in it, which is as dull as its pitch is low.
    rasp: f32,
    strength: f32,
}

impl SoundEffect {
    fn knocks(self) -> Vec<Impact> {
        let tap = |at, pitch, strength| Impact { at, swells: 0.001, lasts: 0.05, pitch, rasp: 0.45, strength };
        match self {
            Self::Dice => {
                let bounces =
                    [(0.0, 1900.0), (0.07, 2500.0), (0.16, 1600.0), (0.27, 2200.0), (0.35, 1800.0), (0.42, 2600.0)];
                bounces.map(|(at, pitch)| tap(at, pitch, 1.0 - 1.4 * at)).into()
            }
            Self::Move => {
                vec![Impact { swells: 0.1, lasts: 0.3, rasp: 1.0, ..tap(0.0, 700.0, 0.5) }, tap(0.28, 420.0, 0.6)]
            }
            Self::Hit => vec![Impact { swells: 0.003, lasts: 0.3, ..tap(0.0, 130.0, 0.75) }, tap(0.0, 900.0, 0.25)],
        }
    }

    pub(super) fn samples(self, rate: f32) -> Vec<f32> {
        let (mut samples, mut noise) = (Vec::new(), PlayerRng::seed_from_u64(0));
        for Impact { at, swells, lasts, pitch, rasp, strength } in self.knocks() {
            let (start, count, mut dulled) = ((at * rate) as usize, (lasts * rate) as usize, 0.0_f32);
            samples.resize(samples.len().max(start + count + 1), 0.0);
            for (index, sample) in samples[start..=start + count].iter_mut().enumerate() {
                let seconds = index as f32 / rate;
                dulled += (noise.random_range(-2.0..2.0) - dulled) * (TAU * pitch / rate).min(1.0);
                let wave = (1.0 - rasp) * (TAU * pitch * seconds).sin() + rasp * dulled.clamp(-1.0, 1.0);
                let fade = (seconds / swells).min(1.0) * (1.0 - index as f32 / count.max(1) as f32).powi(2);
                *sample += LOUDNESS * strength * fade * wave;
            }
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_effect_is_short_quiet_and_free_of_clicks() {
        for (sound_effect, rate) in [SoundEffect::Dice, SoundEffect::Move, SoundEffect::Hit]
            .into_iter()
            .flat_map(|sound_effect| [(sound_effect, 8e3), (sound_effect, 48e3)])
        {
            let sound = sound_effect.samples(rate);
            let peak = sound.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.04..=LOUDNESS).contains(&peak) && (sound.len() as f32) < 0.6 * rate, "{sound_effect:?}: {peak}");
            assert_eq!([sound[0], sound[sound.len() - 1]], [0.0; 2], "{sound_effect:?}");
        }
    }
}
