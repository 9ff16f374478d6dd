//! The system's default sound device.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};

/// The samples that are yet to be played.
type Tape = Arc<Mutex<VecDeque<f32>>>;

/// Somewhere to play sounds, until it is dropped.
pub trait Output {
    /// Samples a second.
    fn rate(&self) -> f32;

    /// Whether it has failed, as when it is unplugged, and must be opened again.
    fn is_broken(&self) -> bool;

    /// Gives the time until all is quiet again.
    fn add(&self, samples: &[f32], gain: f32, waits: bool) -> Duration;
}

pub struct Device {
    _stream: Stream,
    tape: Tape,
    broken: Arc<AtomicBool>,
    rate: f32,
}

impl Device {
    pub fn open() -> Option<Self> {
        let (device, tape, broken) = (cpal::default_host().default_output_device()?, Tape::default(), Arc::default());
        let config = device.default_output_config().ok()?;
        let build = match config.sample_format() {
            SampleFormat::I16 => stream::<i16>,
            SampleFormat::I32 => stream::<i32>,
            _ => stream::<f32>,
        };
        let stream = build(&device, config.config(), tape.clone(), Arc::clone(&broken))?;
        stream.play().ok()?;
        Some(Self { _stream: stream, tape, broken, rate: config.sample_rate() as f32 })
    }
}

impl Output for Device {
    fn rate(&self) -> f32 {
        self.rate
    }

    fn is_broken(&self) -> bool {
        self.broken.load(Ordering::Relaxed)
    }

    fn add(&self, samples: &[f32], gain: f32, waits: bool) -> Duration {
        let mut tape = self.tape.lock().unwrap_or_else(PoisonError::into_inner);
        mix(&mut tape, samples, gain, waits);
        Duration::from_secs_f32(tape.len() as f32 / self.rate)
    }
}

fn mix(tape: &mut VecDeque<f32>, samples: &[f32], gain: f32, waits: bool) {
    let start = if waits { tape.len() } else { 0 };
    tape.resize(tape.len().max(start + samples.len()), 0.0);
    tape.range_mut(start..).zip(samples).for_each(|(sum, sample)| *sum = (*sum + gain * sample).clamp(-1.0, 1.0));
}

fn stream<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: StreamConfig,
    tape: Tape,
    broken: Arc<AtomicBool>,
) -> Option<Stream> {
    let channels = usize::from(config.channels.max(1));
    let fill = move |frames: &mut [T], _: &_| {
        let mut tape = tape.lock().unwrap_or_else(PoisonError::into_inner);
        frames.chunks_mut(channels).for_each(|frame| frame.fill(T::from_sample(tape.pop_front().unwrap_or(0.0))));
    };
    let fail = move |error: cpal::Error| {
        // After these the stream plays on.
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            broken.store(true, Ordering::Relaxed);
        }
    };
    device.build_output_stream(config, fill, fail, None).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alarm_waits_and_an_effect_plays_over_it_at_the_volume() {
        let mut tape = VecDeque::from([0.25, 0.875]);
        mix(&mut tape, &[0.5], 1.0, true);
        mix(&mut tape, &[0.5; 4], 0.5, false);
        assert_eq!(tape, [0.5, 1.0, 0.75, 0.25]);
    }
}
