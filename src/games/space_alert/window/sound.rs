//! The soundtrack's alarms, which are made here from sine waves, and its voice, which is the system's.

use std::f32::consts::TAU;
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use bevy::prelude::Resource;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use rand::{RngExt, SeedableRng};
use rangeband_core::PlayerRng;

const LOUDNESS: f32 = 0.22;

/// Each reads its text from standard input.
const SYNTHESISERS: [(&str, &[&str]); 4] =
    [("espeak-ng", &["--stdin"]), ("espeak", &["--stdin"]), ("spd-say", &["--pipe-mode"]), ("say", &["-f", "-"])];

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

    fn samples(self, rate: f32) -> Vec<f32> {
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

/// Plays on a thread of its own, which is started by the first sound and ends at once if there is no device.
#[derive(Resource, Default)]
pub struct Speaker {
    pub muted: bool,
    line: Option<Sender<(Alarm, Option<String>)>>,
}

impl Speaker {
    /// The words must come from the locale files alone: synthesisers obey codes in their text.
    pub fn sound(&mut self, alarm: Alarm, words: Option<String>) {
        if !self.muted {
            let line = self.line.get_or_insert_with(|| {
                let (line, cues) = channel();
                std::thread::spawn(move || play(&cues));
                line
            });
            _ = line.send((alarm, words));
        }
    }
}

/// Opens the default device, which then plays what it is sent, in turn. Gives its samples a second too.
fn open(sounds: Receiver<Vec<f32>>) -> Option<(Stream, f32)> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?;
    let stream = match config.sample_format() {
        SampleFormat::I16 => stream::<i16>(&device, config.config(), sounds),
        SampleFormat::I32 => stream::<i32>(&device, config.config(), sounds),
        _ => stream::<f32>(&device, config.config(), sounds),
    }?;
    stream.play().ok()?;
    Some((stream, config.sample_rate() as f32))
}

fn stream<T>(device: &cpal::Device, config: StreamConfig, sounds: Receiver<Vec<f32>>) -> Option<Stream>
where
    T: SizedSample + FromSample<f32>,
{
    let (channels, mut playing) = (usize::from(config.channels.max(1)), Vec::new().into_iter());
    let fill = move |frames: &mut [T], _: &_| {
        if playing.len() == 0 {
            playing = sounds.try_recv().unwrap_or_default().into_iter();
        }
        frames.chunks_mut(channels).for_each(|frame| frame.fill(T::from_sample(playing.next().unwrap_or(0.0))));
    };
    device.build_output_stream(config, fill, |_| {}, None).ok()
}

fn play(cues: &Receiver<(Alarm, Option<String>)>) {
    let (device, sounds) = channel();
    let Some((_stream, rate)) = open(sounds) else { return };
    let (mut voice, mut unsaid): (Option<Child>, Option<(Duration, String)>) = (None, None);
    loop {
        match cues.recv_timeout(unsaid.as_ref().map_or(Duration::MAX, |(after, _)| *after)) {
            Ok((alarm, words)) => {
                let samples = alarm.samples(rate);
                let length = Duration::from_secs_f32(samples.len() as f32 / rate);
                _ = device.send(samples);
                unsaid = words.map(|words| (length, words)).or(unsaid);
            }
            Err(RecvTimeoutError::Timeout) => {
                // The latest announcement matters most.
                if let Some(mut speaking) = voice.take() {
                    _ = speaking.kill().and_then(|()| speaking.wait());
                }
                voice = unsaid.take().and_then(|(_, words)| speak(&words));
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

fn speak(words: &str) -> Option<Child> {
    let mut voice = SYNTHESISERS.into_iter().find_map(|(program, options)| {
        Command::new(program)
            .args(options)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .ok()
    })?;
    _ = voice.stdin.take().map(|mut input| writeln!(input, "{words}"));
    Some(voice)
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
