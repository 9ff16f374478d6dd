//! Putting phrases together.

use rangeband_text::sentence_case;

/// The form that a verb takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// In an effect it is an order, and has no subject.
    You,
    It,
    They,
    Infinitive,
}

impl Form {
    pub fn key(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::It => "it",
            Self::They => "they",
            Self::Infinitive => "infinitive",
        }
    }
}

pub struct Subject {
    /// Empty for "you" in a language that leaves the pronoun out.
    pub words: String,
    pub form: Form,
}

impl Subject {
    pub fn does(&self, predicate: String) -> String {
        say!("xwing-say-clause", subject = &*self.words, predicate = predicate)
    }
}

/// For a message to select on.
pub fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}

pub fn tidy(phrase: &str) -> String {
    spaced(phrase.split(' ').map(str::to_owned)).replace(" ,", ",").replace(" .", ".")
}

pub fn spaced(phrases: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(phrases.into_iter().filter(|phrase| !phrase.is_empty())).join(" ")
}

/// Those that are not empty, with commas between them.
pub fn commas(phrases: impl IntoIterator<Item = String>) -> String {
    let phrases = phrases.into_iter().filter(|phrase| !phrase.is_empty());
    phrases.reduce(|first, next| say!("list-comma", first = first, next = next)).unwrap_or_default()
}

/// "a", "a or b", "a, b or c".
pub fn either(phrases: impl IntoIterator<Item = String>) -> String {
    let mut phrases = Vec::from_iter(phrases);
    match phrases.pop() {
        Some(last) if phrases.is_empty() => last,
        Some(last) => say!("xwing-say-or", first = commas(phrases), last = last),
        None => say!("xwing-say-nothing"),
    }
}

/// Keeps clauses in one sentence, so that what that opens with is seen to govern them all.
pub fn together(clauses: Vec<String>) -> String {
    let joined = clauses.into_iter().reduce(|first, next| say!("xwing-say-semicolon", first = first, next = next));
    joined.unwrap_or_else(|| say!("xwing-say-nothing-happens"))
}

pub fn sentence(clause: String) -> String {
    say!("xwing-say-sentence", clause = sentence_case(&clause))
}
