//! One word for a pilot, since a ship's tab has room for no more.

use std::collections::HashMap;
use std::sync::OnceLock;

use rangeband_text::{Language, language, name_of, sentence_case};
use rangeband_xwing::Library;

/// In letters.
const ROOM: usize = 8;

/// How many pilots have each word in their names, in one language.
pub struct Nicknames(HashMap<String, usize>);

impl Nicknames {
    /// Those of the language that is in force.
    pub fn in_force() -> &'static Self {
        static KNOWN: [OnceLock<Nicknames>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        KNOWN[language() as usize].get_or_init(Self::count)
    }

    fn count() -> Self {
        let mut names = Vec::from_iter(Library::shipped().cards.pilots.iter().map(|pilot| name_of(&pilot.name)));
        names.sort();
        names.dedup();
        let mut counts = HashMap::new();
        names.iter().flat_map(|name| words(name)).for_each(|word| *counts.entry(word.to_owned()).or_default() += 1);
        Self(counts)
    }

    /// The word that fewest pilots share, which leaves out ranks and "Squadron". Of several, the last that fits.
    pub fn of(&self, pilot: &str) -> String {
        let name = name_of(pilot);
        let cost = |word: &&str| (self.0.get(*word).copied().unwrap_or(0), word.chars().count() > ROOM);
        sentence_case(words(&name).rev().min_by_key(cost).unwrap_or(&name))
    }
}

fn words(name: &str) -> impl DoubleEndedIterator<Item = &str> {
    name.split(|it: char| !it.is_alphanumeric() && it != '-').filter(|word| word.chars().count() > 1)
}
