//! The two ends of the keyboard, each of which can play a seat while the mouse plays the others.

use egui::Key;
use rangeband_storage::settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeyGroup {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Up,
    Left,
    Down,
    Right,
    /// Picks up what is under the cursor, or puts down what it carries.
    Take,
    Back,
}

impl Press {
    const ALL: [Self; 6] = [Self::Up, Self::Left, Self::Down, Self::Right, Self::Take, Self::Back];

    /// Whether a key that is held down goes on working.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }
}

impl KeyGroup {
    pub const ALL: [Self; 2] = [Self::Left, Self::Right];

    /// `place` is the key that QWERTY has where the pressed one is.
    pub fn press(self, place: Key) -> Option<Press> {
        let places = match self {
            Self::Left => [Key::W, Key::A, Key::S, Key::D, Key::E, Key::Q],
            Self::Right => [Key::ArrowUp, Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight, Key::Enter, Key::Backspace],
        };
        places.iter().position(|&it| it == place).map(|index| Press::ALL[index])
    }

    /// What this keyboard has printed on the keys, in the order of [`Press`].
    pub fn caps(self) -> [&'static str; 6] {
        let [q, w, e, a, s, d] = settings::letters();
        match self {
            Self::Left => [w, a, s, d, e, q],
            Self::Right => ["↑", "←", "↓", "→", "↵", "⌫"],
        }
    }
}
