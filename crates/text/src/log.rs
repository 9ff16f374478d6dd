//! A game's log: its sentences, and the rolls that they open to show.

use crate::Tone;

/// In bytes. This and the next are far beyond any real game.
const LONGEST_ENTRY: usize = 4000;
/// Of changes to a roll, of dice in it, and of entries between it and its last change.
const MOST_DETAILS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    pub entries: Vec<Entry>,
    /// What the last entry is about, in the narrator's own numbering, while more may be added to it.
    pub topic: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// A heading, such as "Round 2", rather than a sentence.
    pub heading: bool,
    /// Whom the sentence is about.
    pub tone: Tone,
    pub text: String,
    /// The rule's number, or empty.
    pub rule: &'static str,
    /// What opening the entry shows: a roll, and then each change to it.
    pub details: Vec<RollDetail>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RollDetail {
    pub text: String,
    /// The dice as they then lay.
    pub dice: Vec<DieFace>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DieFace {
    /// Its picture under `assets/art`, such as `xwing/die-attack-hit`.
    pub art: &'static str,
    pub name: String,
}

impl Log {
    pub fn heading(&mut self, text: String) {
        self.topic = None;
        self.entries.push(Entry { heading: true, tone: Tone::Plain, text, rule: "", details: Vec::new() });
    }

    pub fn line(&mut self, tone: Tone, text: String) -> &mut Entry {
        self.topic = None;
        self.entries.push_mut(Entry { heading: false, tone, text, rule: "", details: Vec::new() })
    }

    /// The latest entry that has details.
    pub fn last_roll(&mut self) -> Option<&mut Entry> {
        self.entries.iter_mut().rev().take(MOST_DETAILS).find(|entry| !entry.details.is_empty())
    }

    /// A damaged save can add to one entry without end, and each addition copies it.
    pub fn trim_last(&mut self) {
        let Some(entry) = self.entries.last_mut() else { return };
        entry.text.truncate(entry.text.floor_char_boundary(LONGEST_ENTRY));
        entry.details.truncate(MOST_DETAILS);
        if let Some(detail) = entry.details.last_mut() {
            detail.dice.truncate(MOST_DETAILS);
        }
    }
}
