//! Real mouse and key events, and waiting for the window to take them.

use std::process::Command;
use std::time::{Duration, Instant};

use super::{Desktop, PATIENCE, Spot};

/// Longer than the 0.8 s after which egui would take a press for no click.
const REST: Duration = Duration::from_millis(900);
/// In pixels.
const ASIDE: f64 = 12.0;

impl Desktop {
    /// Presses and releases a key or a button unless the last is still on its way, and does not wait for the result.
    pub fn fire_when_ready(&mut self, input: &str) {
        if self.sight.inputs >= self.fired {
            self.fired = self.sight.inputs + 2;
            let (kind, which) = input.split_once(' ').unwrap();
            self.xdotool(&[kind, "--delay", "0", which]);
        }
    }

    /// Sends events that press or release this many keys and buttons, and waits until the window has drawn their
    /// result.
    fn send(&mut self, arguments: &[&str], inputs: u64) {
        let wanted = self.sight.inputs + inputs;
        self.xdotool(arguments);
        self.wait(&arguments.join(" "), |sight| sight.inputs >= wanted);
        let taken = self.sight.frame;
        self.wait("rest", |sight| sight.resting || sight.frame > taken && sight.can_press("Skip"));
    }

    /// Sends events as [`Desktop::send`] does, but waits only until they are taken. False once the program has quit.
    pub fn send_in_haste(&mut self, arguments: &[&str], inputs: u64) -> bool {
        let (wanted, started) = (self.sight.inputs + inputs, Instant::now());
        // It fails if the program has just closed its window.
        let _ = Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).output().unwrap();
        loop {
            self.look();
            if let Some(status) = self.running.as_mut().and_then(|program| program.0.try_wait().unwrap()) {
                assert!(status.success(), "{status} after {arguments:?}\n{}", self.errors());
                return false;
            }
            if self.sight.inputs >= wanted {
                return true;
            }
            assert!(started.elapsed() < PATIENCE, "no answer to {arguments:?}");
            std::thread::sleep(Duration::from_millis(3));
        }
    }

    pub fn point(&mut self, spot: Spot) {
        let spot = spot.map(f64::round);
        self.xdotool(&["mousemove", &spot[0].to_string(), &spot[1].to_string()]);
        let arrived = |at: Spot| (at[0] - spot[0]).abs() + (at[1] - spot[1]).abs() < 1.0;
        self.wait("the pointer", |sight| {
            (sight.resting || sight.can_press("Pause")) && sight.pointer.is_some_and(arrived)
        });
    }

    pub fn click(&mut self, label: &str) {
        let widget = self.widget(label);
        assert!(widget.enabled, "{label} is disabled");
        self.click_at(widget.centre());
    }

    pub fn click_at(&mut self, spot: Spot) {
        self.come_to(spot);
        if self.is_unhurried {
            self.rest_and_click(REST);
        } else {
            self.send(&["click", "1"], 2);
        }
    }

    /// Comes from a little way off, or a second click on one spot would be half of a double click.
    fn come_to(&mut self, spot: Spot) {
        if self.sight.pointer.is_some_and(|[x, y]| (x - spot[0]).hypot(y - spot[1]) < ASIDE) {
            let aside = if spot[0] > 2.0 * ASIDE { spot[0] - 2.0 * ASIDE } else { spot[0] + 2.0 * ASIDE };
            let ([aside, x, y], frame) = ([aside, spot[0], spot[1]].map(|it| it.round().to_string()), self.sight.frame);
            self.xdotool(&["mousemove", &aside, &y, "mousemove", &x, &y]);
            self.wait("the pointer", |sight| sight.frame > frame);
        }
        self.point(spot);
    }

    /// Lets the window fall asleep, and then presses and releases in different frames.
    pub fn rest_and_click(&mut self, rest: Duration) {
        std::thread::sleep(rest);
        self.press(1);
        self.release(1);
    }

    pub fn double_click_at(&mut self, spot: Spot) {
        self.come_to(spot);
        self.send(&["click", "--repeat", "2", "--delay", "60", "1"], 4);
    }

    pub fn press(&mut self, button: u8) {
        self.send(&["mousedown", &button.to_string()], 1);
    }

    pub fn release(&mut self, button: u8) {
        self.send(&["mouseup", &button.to_string()], 1);
    }

    /// Picks up what is at one spot and holds it over another.
    pub fn carry(&mut self, from: Spot, to: Spot) {
        self.come_to(from);
        if self.is_unhurried {
            std::thread::sleep(REST);
        }
        self.press(1);
        self.point([0, 1].map(|axis| (from[axis] + to[axis]) / 2.0));
        self.point(to);
    }

    pub fn drag(&mut self, from: Spot, to: Spot) {
        self.carry(from, to);
        self.release(1);
    }

    /// A key or a chord, as xdotool names it: `ctrl+z`.
    pub fn key(&mut self, keys: &str) {
        let (held, key) = keys.rsplit_once('+').unwrap_or(("", keys));
        self.holding(held, |desktop| desktop.send(&["key", key], 2));
    }

    pub fn write(&mut self, text: &str) {
        self.send(&["type", text], 2 * text.len() as u64);
    }

    /// Two keys, quicker than a frame.
    pub fn chord_at_once(&mut self, keys: &str) {
        self.send(&["key", "--delay", "0", keys], 4);
    }

    pub fn holding(&mut self, keys: &str, meanwhile: impl FnOnce(&mut Self)) {
        let keys = Vec::from_iter(keys.split_terminator('+'));
        keys.iter().for_each(|key| self.send(&["keydown", key], 1));
        meanwhile(self);
        keys.iter().rev().for_each(|key| self.send(&["keyup", key], 1));
    }

    pub fn wheel_up(&mut self) {
        self.send(&["click", "4"], 1);
    }

    pub fn wheel_left(&mut self) {
        self.send(&["click", "6"], 1);
    }

    /// A keyboard layout, as X names it.
    pub fn use_layout(&self, layout: &str) {
        // X gives the made-up keyboard that xdotool types on the first layout again, unless it has already been used.
        self.xdotool(&["key", "shift"]);
        assert!(
            Command::new("setxkbmap").args(layout.split(' ')).env("DISPLAY", &self.display).status().unwrap().success()
        );
    }
}
