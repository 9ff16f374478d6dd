//! The system's speech synthesiser, if it has one.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use rangeband_text as text;

#[derive(Default)]
pub struct Voice(Option<Child>);

impl Voice {
    /// Cuts short whatever was being said, since the latest announcement matters most.
    pub fn show(&mut self, words: &str, gain: f32) {
        if let Some(mut speaking) = self.0.take() {
            _ = speaking.kill().and_then(|()| speaking.wait());
        }
        let (language, amplitude) = (text::language().code(), (100.0 * gain).round().to_string());
        // Each reads its text from standard input.
        let (program, options): (_, &[&str]) = match cfg!(target_os = "macos") {
            true => ("say", &["-f", "-"]),
            false => ("espeak-ng", &["--stdin", "-v", language, "-a", &amplitude]),
        };
        let mut command = Command::new(program);
        self.0 = command.args(options).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok();
        _ = self.0.as_mut().and_then(|voice| voice.stdin.take()).map(|mut input| writeln!(input, "{words}"));
    }
}
