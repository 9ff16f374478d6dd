//! A real-time game's clock. It only counts the seconds: each is then played as a command, so a save holds the time.

pub struct Clock {
    /// The game's seconds to each real one.
    pub speed: f64,
    due: Option<f64>,
}

impl Default for Clock {
    fn default() -> Self {
        Self { speed: 1.0, due: None }
    }
}

impl Clock {
    pub const SPEEDS: [f64; 5] = [0.5, 0.75, 1.0, 1.5, 2.0];

    /// When the next second falls, by the caller's time. `None` while it is held.
    pub fn due(&self) -> Option<f64> {
        self.due
    }

    /// Counts no time until it is next read.
    pub fn hold(&mut self) {
        self.due = None;
    }

    /// How many of the game's seconds have fallen since it was last read. A long stall, as when a laptop sleeps, counts
    /// as few.
    pub fn fallen(&mut self, now: f64) -> u16 {
        self.fallen_after_rest(now, 0)
    }

    /// As [`Self::fallen`], for a caller that may go this many seconds without reading it.
    pub fn fallen_after_rest(&mut self, now: f64, rest: u16) -> u16 {
        let second = 1.0 / self.speed;
        let due = self.due.unwrap_or(now + second).max(now - (2.0 + f64::from(rest)) * second);
        let fallen = ((now - due) / second + 1.0).floor().max(0.0);
        self.due = Some(due + fallen * second);
        fallen as u16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn uneven_frames_keep_true_time_at_every_speed() {
        let mut clock = Clock::default();
        for speed in Clock::SPEEDS {
            clock.speed = speed;
            clock.hold();
            let seconds: u16 = (0..=162).map(|layout| clock.fallen(f64::from(layout) * 0.371)).sum();
            assert_eq!(f64::from(seconds), 60.0 * speed);
        }
    }

    #[test]
    fn a_long_stall_costs_only_a_few_seconds() {
        let mut clock = Clock::default();
        assert_eq!([0.0, 3600.0].map(|now| clock.fallen(now)), [0, 3]);
    }
}
