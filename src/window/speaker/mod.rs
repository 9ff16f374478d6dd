//! The one way to the sound card. It is open only while there is something to hear.

mod device;
mod effects;
mod voice;

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use bevy::prelude::Resource;
use rangeband_storage::settings;

use self::device::{Device, Output};
pub use self::effects::SoundEffect;
use self::voice::Voice;

/// An open device is fed silence many times a second, so it is closed after this much of it.
const LINGER: Duration = Duration::from_secs(3);
/// Looking for a device that is not there is slow, and ALSA prints warnings each time.
const RETRY: Duration = Duration::from_secs(5);

/// Makes a sound's samples, given how many go into a second.
type Synthesis = Box<dyn FnOnce(f32) -> Vec<f32> + Send>;

struct Sound {
    samples: Synthesis,
    /// Whether it waits for the sounds before it, or plays over them.
    waits: bool,
    words: Option<String>,
}

/// Plays on a thread of its own, which is started by the first sound.
#[derive(Resource, Default)]
pub struct Speaker {
    /// Silences announcements alone.
    pub muted: bool,
    line: Option<Sender<Sound>>,
}

impl Speaker {
    pub fn play(&mut self, sound_effect: SoundEffect) {
        self.send(Sound { samples: Box::new(move |rate| sound_effect.samples(rate)), waits: false, words: None });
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
                std::thread::spawn(move || keep_playing(&sounds, Device::open, RETRY));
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

/// A sound that comes while there is no device is dropped.
fn keep_playing<O: Output>(sounds: &Receiver<Sound>, mut open: impl FnMut() -> Option<O>, retry: Duration) {
    let (mut voice, mut output, mut unsaid) = (Voice::default(), None::<O>, None::<String>);
    let (mut ends, mut next_try) = (Instant::now(), Instant::now());
    loop {
        let wakes = if unsaid.is_some() { ends } else { ends + LINGER };
        let wait = if output.is_some() { wakes.saturating_duration_since(Instant::now()) } else { Duration::MAX };
        match sounds.recv_timeout(wait) {
            Ok(Sound { samples, waits, words }) => {
                output.take_if(|output| output.is_broken());
                if output.is_none() && Instant::now() >= next_try {
                    output = open();
                    next_try = Instant::now() + if output.is_some() { Duration::ZERO } else { retry };
                }
                if let Some(output) = &output {
                    ends = Instant::now() + output.add(&samples(output.rate()), gain(), waits);
                    unsaid = words.or(unsaid);
                }
            }
            Err(RecvTimeoutError::Timeout) => match unsaid.take() {
                Some(words) => voice.show(&words, gain()),
                None => output = None,
            },
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    /// It is unplugged once it has played the sound 2.
    struct FakeOutput<'a> {
        heard: &'a RefCell<Vec<(u8, f32)>>,
        number: u8,
    }

    impl Output for FakeOutput<'_> {
        fn rate(&self) -> f32 {
            1.0
        }

        fn is_broken(&self) -> bool {
            self.heard.borrow().contains(&(self.number, 2.0))
        }

        fn add(&self, samples: &[f32], _: f32, _: bool) -> Duration {
            self.heard.borrow_mut().push((self.number, samples[0]));
            Duration::ZERO
        }
    }

    #[test]
    fn sound_comes_back_after_a_failed_opening_and_after_a_broken_stream() {
        let ((line, sounds), heard) = (channel(), RefCell::default());
        for sound in [0.0, 1.0, 2.0, 3.0] {
            line.send(Sound { samples: Box::new(move |_| vec![sound]), waits: false, words: None }).unwrap();
        }
        drop(line);
        let mut tries = [None, Some(1), Some(2)].into_iter();
        keep_playing(&sounds, || Some(FakeOutput { heard: &heard, number: tries.next()?? }), Duration::ZERO);
        assert_eq!(heard.into_inner(), [(1, 1.0), (1, 2.0), (2, 3.0)]);
    }
}
