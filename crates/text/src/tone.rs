//! Words that stand out within a message.

/// How a run of words stands out. The window gives each tone a colour; the command line drops it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Strong,
    /// The side drawn as circles, such as the Rebels.
    Warm,
    /// The side drawn as hexagons, such as the Empire.
    Cool,
    Objective,
    Good,
    Danger,
}

impl Tone {
    const ALL: [Self; 7] =
        [Self::Plain, Self::Strong, Self::Warm, Self::Cool, Self::Objective, Self::Good, Self::Danger];

    /// Tones ride through a message as Unicode noncharacters, which are set aside for just such use.
    fn mark(self) -> char {
        char::from_u32(0xFDD0 + self as u32).unwrap_or_default()
    }

    fn of_mark(mark: char) -> Option<Self> {
        Self::ALL.get(u32::from(mark).checked_sub(0xFDD0)? as usize).copied()
    }

    /// The words in this tone, to pass to [`tr!`] as a value.
    pub fn on(self, words: impl AsRef<str>) -> String {
        format!("{}{}{}", self.mark(), plain(words.as_ref()), Self::Plain.mark())
    }
}

/// Splits text into runs of one tone.
pub fn runs(text: &str) -> impl Iterator<Item = (Tone, &str)> {
    let tones = std::iter::once(Tone::Plain).chain(text.chars().filter_map(Tone::of_mark));
    tones.zip(text.split(|letter| Tone::of_mark(letter).is_some())).filter(|(_, run)| !run.is_empty())
}

pub fn plain(text: &str) -> String {
    runs(text).map(|(_, run)| run).collect()
}
