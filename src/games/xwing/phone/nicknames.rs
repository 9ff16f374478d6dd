//! One word for a pilot, since a ship's tab has room for no more.

use rangeband_text::{name_of, sentence_case};
use rangeband_xwing::Library;

/// In letters.
const ROOM: usize = 8;

/// Every word of every pilot's name, in the language of the page.
pub struct Nicknames(Vec<String>);

impl Nicknames {
    pub fn new() -> Self {
        let mut names = Vec::from_iter(Library::shipped().cards.pilots.iter().map(|pilot| name_of(&pilot.name)));
        names.sort();
        names.dedup();
        Self(names.iter().flat_map(|name| words(name)).map(str::to_owned).collect())
    }

    /// The word that fewest pilots share, which leaves out ranks and "Squadron". Of several, the last that fits.
    pub fn of(&self, pilot: &str) -> String {
        let name = name_of(pilot);
        let cost = |word: &&str| (self.0.iter().filter(|it| it == word).count(), word.chars().count() > ROOM);
        sentence_case(words(&name).rev().min_by_key(cost).unwrap_or(&name))
    }
}

fn words(name: &str) -> impl DoubleEndedIterator<Item = &str> {
    name.split(|it: char| !it.is_alphanumeric() && it != '-').filter(|word| word.chars().count() > 1)
}
