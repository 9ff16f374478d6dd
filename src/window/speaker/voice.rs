//! The system's speech synthesiser, if it has one.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use crate::words;

#[derive(Default)]
pub struct Voice(Option<Child>);

impl Voice {
    /// Cuts short whatever was being said, since the latest announcement matters most.
    pub fn say(&mut self, words: &str, gain: f32) {
        if let Some(mut speaking) = self.0.take() {
            _ = speaking.kill().and_then(|()| speaking.wait());
        }
        let language = words::language().code();
        let [amplitude, offset] = [100.0 * gain, 100.0 * (gain - 1.0)].map(|level| level.round().to_string());
        let espeak = ["--stdin", "-v", language, "-a", &amplitude];
        // Each reads its text from standard input.
        let synthesisers: [(&str, &[&str]); 4] = [
            ("espeak-ng", &espeak),
            ("espeak", &espeak),
            ("spd-say", &["--pipe-mode", "-l", language, "-i", &offset]),
            ("say", &["-f", "-"]),
        ];
        self.0 = synthesisers.into_iter().find_map(|(program, options)| {
            let mut command = Command::new(program);
            command.args(options).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()
        });
        _ = self.0.as_mut().and_then(|voice| voice.stdin.take()).map(|mut input| writeln!(input, "{words}"));
    }
}
