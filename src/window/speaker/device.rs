//! The system's default sound device.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{FromSample, SampleFormat, SizedSample, Stream, StreamConfig};

/// The samples that are yet to be played.
type Tape = Arc<Mutex<VecDeque<f32>>>;

/// Plays until it is dropped.
pub struct Device {
    _stream: Stream,
    tape: Tape,
    /// Samples a second.
    pub rate: f32,
}

impl Device {
    pub fn open() -> Option<Self> {
        let (device, tape) = (cpal::default_host().default_output_device()?, Tape::default());
        let config = device.default_output_config().ok()?;
        let stream = match config.sample_format() {
            SampleFormat::I16 => stream::<i16>(&device, config.config(), tape.clone()),
            SampleFormat::I32 => stream::<i32>(&device, config.config(), tape.clone()),
            _ => stream::<f32>(&device, config.config(), tape.clone()),
        }?;
        stream.play().ok()?;
        Some(Self { _stream: stream, tape, rate: config.sample_rate() as f32 })
    }

    /// Gives the time until all is quiet again.
    pub fn add(&self, samples: &[f32], gain: f32, waits: bool) -> Duration {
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

fn stream<T: SizedSample + FromSample<f32>>(device: &cpal::Device, config: StreamConfig, tape: Tape) -> Option<Stream> {
    let channels = usize::from(config.channels.max(1));
    let fill = move |frames: &mut [T], _: &_| {
        let mut tape = tape.lock().unwrap_or_else(PoisonError::into_inner);
        frames.chunks_mut(channels).for_each(|frame| frame.fill(T::from_sample(tape.pop_front().unwrap_or(0.0))));
    };
    device.build_output_stream(config, fill, |_| {}, None).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alarm_waits_and_a_cue_plays_over_it_at_the_volume() {
        let mut tape = VecDeque::from([0.25, 0.875]);
        mix(&mut tape, &[0.5], 1.0, true);
        mix(&mut tape, &[0.5; 4], 0.5, false);
        assert_eq!(tape, [0.5, 1.0, 0.75, 0.25]);
    }
}
