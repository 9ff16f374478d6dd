//! The languages, and which of them is spoken just now.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde::{Deserialize, Serialize};

/// English until the program has looked at the settings, and so in every unit test.
static SPOKEN: AtomicUsize = AtomicUsize::new(0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Language {
    English,
    French,
    Italian,
}

pub fn speak(language: Language) {
    SPOKEN.store(language as usize, Ordering::Relaxed);
}

pub fn language() -> Language {
    Language::ALL[SPOKEN.load(Ordering::Relaxed)]
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::French, Self::Italian];

    /// Its folder under `assets/locales`.
    pub fn code(self) -> &'static str {
        ["en", "fr", "it"][self as usize]
    }

    /// What it calls itself, so that it can be found from any other.
    pub fn own_name(self) -> &'static str {
        ["English", "Français", "Italiano"][self as usize]
    }

    pub fn of_system() -> Self {
        Self::first_of(sys_locale::get_locales())
    }

    /// The first that we speak of a list of tags such as `fr-CA`.
    fn first_of(tags: impl IntoIterator<Item = String>) -> Self {
        let spoken = |tag: String| match &*tag.split('-').next()?.to_lowercase() {
            "c" | "posix" => Some(Self::English),
            code => Self::ALL.into_iter().find(|language| language.code() == code),
        };
        tags.into_iter().find_map(spoken).unwrap_or(Self::English)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_system_language_is_the_first_that_we_speak() {
        let first = |tags: &str| Language::first_of(tags.split(' ').map(str::to_owned));
        let found = ["de-DE it-CH fr", "fr-CA", "C fr-FR", "ja", ""].map(first);
        assert_eq!(
            found,
            [Language::Italian, Language::French, Language::English, Language::English, Language::English]
        );
    }
}
