//! The one way to the sound card. It is open only while there is something to hear.

mod cues;
mod device;
mod voice;

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use bevy::prelude::Resource;
pub use cues::Cue;
use device::Device;
use voice::Voice;

use crate::settings;

/// An open device is fed silence many times a second, so it is closed after this much of it.
const LINGER: Duration = Duration::from_secs(3);

/// Makes a sound's samples, given how many go into a second.
type Synthesis = Box<dyn FnOnce(f32) -> Vec<f32> + Send>;

struct Sound {
    samples: Synthesis,
    /// Whether it waits for the sounds before it, or plays over them.
    waits: bool,
    words: Option<String>,
}

/// Plays on a thread of its own, which is started by the first sound and ends if there is no device.
#[derive(Resource, Default)]
pub struct Speaker {
    /// Silences announcements alone.
    pub muted: bool,
    line: Option<Sender<Sound>>,
}

impl Speaker {
    pub fn play(&mut self, cue: Cue) {
        self.send(Sound { samples: Box::new(move |rate| cue.samples(rate)), waits: false, words: None });
    }

    /// An alarm, and words to speak after it. These must come from the locale files alone: synthesisers obey codes in
    /// their text.
    pub fn announce(&mut self, alarm: impl FnOnce(f32) -> Vec<f32> + Send + 'static, words: Option<String>) {
        if !self.muted {
            self.send(Sound { samples: Box::new(alarm), waits: true, words });
        }
    }

    fn send(&mut self, sound: Sound) {
        if settings::in_force().volume > 0 {
            let line = self.line.get_or_insert_with(|| {
                let (line, sounds) = channel();
                std::thread::spawn(move || keep_playing(&sounds));
                line
            });
            _ = line.send(sound);
        }
    }
}

/// 1 at the usual volume, which is half the loudest.
fn gain() -> f32 {
    2.0 * settings::share(settings::in_force().volume)
}

fn keep_playing(sounds: &Receiver<Sound>) -> Option<()> {
    let mut voice = Voice::default();
    loop {
        let mut next = sounds.recv().map_err(|_| RecvTimeoutError::Disconnected);
        let device = next.as_ref().ok().and_then(|_| Device::open())?;
        let (mut ends, mut unsaid) = (Instant::now(), None);
        loop {
            match next {
                Ok(Sound { samples, waits, words }) => {
                    ends = Instant::now() + device.add(&samples(device.rate), gain(), waits);
                    unsaid = words.or(unsaid);
                }
                Err(RecvTimeoutError::Timeout) if unsaid.is_some() => voice.say(&unsaid.take()?, gain()),
                Err(_) => break,
            }
            let wakes = if unsaid.is_some() { ends } else { ends + LINGER };
            next = sounds.recv_timeout(wakes.saturating_duration_since(Instant::now()));
        }
    }
}
