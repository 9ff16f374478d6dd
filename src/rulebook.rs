//! The numbered rules of every game, as the reference shows and searches them. Their words are in the locale files.

use std::ops::RangeInclusive;

use rangeband_core::Game;

use crate::games::each_game;
use crate::log::Narrator;
use crate::words::{say, try_message};

/// A chapter as a game lists it: its message is `chapter-GAME-ID`, and its rules are runs of a prefix and numbers.
pub struct Contents(pub &'static str, pub &'static [(&'static str, RangeInclusive<u8>)]);

pub struct Book {
    pub game: &'static str,
    pub title: String,
    pub about: String,
    pub chapters: Vec<Chapter>,
}

pub struct Chapter {
    pub title: String,
    pub rules: Vec<Rule>,
}

pub struct Rule {
    pub number: String,
    pub title: String,
    pub paragraphs: Vec<(Option<Mark>, String)>,
    /// Its number and all its words, folded for searching.
    folded: String,
}

/// How far a paragraph can be trusted, or that it is about the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    House,
    Unsure,
    Program,
    Unplayed,
}

impl Mark {
    const ALL: [Self; 4] = [Self::House, Self::Unsure, Self::Program, Self::Unplayed];

    pub fn name(self) -> String {
        say!(["mark-house", "mark-unsure", "mark-program", "mark-unplayed"][self as usize])
    }

    pub fn help(self) -> String {
        say!(["mark-house-help", "mark-unsure-help", "mark-program-help", "mark-unplayed-help"][self as usize])
    }
}

/// In the present language.
pub fn books() -> Vec<Book> {
    each_game!(G => (!G::RULES.is_empty()).then(|| Book::of(G::ID, G::RULES))).into_iter().flatten().collect()
}

impl Book {
    fn of(game: &'static str, contents: &[Contents]) -> Self {
        let chapter = |Contents(id, runs): &Contents| Chapter {
            title: say!(&format!("chapter-{game}-{id}")),
            rules: runs
                .iter()
                .flat_map(|(prefix, run)| run.clone().map(move |n| Rule::of(format!("{prefix}{n}"))))
                .collect(),
        };
        let (title, about) = (say!(&format!("book-{game}")), say!(&format!("book-{game}-about")));
        Self { game, title, about, chapters: contents.iter().map(chapter).collect() }
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.chapters.iter().flat_map(|chapter| &chapter.rules)
    }
}

impl Rule {
    fn of(number: String) -> Self {
        let message = say!(&format!("rule-{number}"));
        let mut lines = message.lines().map(str::trim);
        let paragraph = |line: &str| {
            let marked = Mark::ALL.into_iter().find_map(|mark| Some((Some(mark), line.strip_prefix(&mark.name())?)));
            let (mark, text) = marked.unwrap_or((None, line));
            (mark, text.trim_start().to_owned())
        };
        let title = lines.next().unwrap_or_default().to_owned();
        Self { folded: fold(&format!("{number} {message}")), number, title, paragraphs: lines.map(paragraph).collect() }
    }
}

/// What was typed in the search field.
pub struct Query(Vec<String>);

impl Query {
    pub fn new(typed: &str) -> Self {
        Self(fold(typed).split_whitespace().map(str::to_owned).collect())
    }

    /// A rule's number, with or without its hyphen, finds that rule alone. Anything else finds those with every word.
    pub fn finds(&self, rule: &Rule) -> bool {
        let whole = self.0.concat().replace('-', "");
        let digits = whole.trim_start_matches(|letter: char| letter.is_ascii_lowercase());
        if (1..=2).contains(&(whole.len() - digits.len())) && digits.parse::<u8>().is_ok() {
            return fold(&rule.number).replace('-', "") == whole;
        }
        self.0.iter().all(|word| rule.folded.contains(word))
    }
}

/// Lower case, with no accents, and with the signs that a keyboard has in place of a typesetter's.
pub fn fold(text: &str) -> String {
    deunicode::deunicode(text).to_lowercase()
}

/// Whatever in a text is shaped like a rule's number, such as X-18 or P-M4, with the byte at which it starts.
fn numbers(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_word = |letter: char| letter.is_alphanumeric();
    text.match_indices('-').filter_map(move |(hyphen, _)| {
        let start = text[..hyphen].trim_end_matches(is_word).len();
        let end = text.len() - text[hyphen + 1..].trim_start_matches(is_word).len();
        let is_capital = |letter: char| letter.is_ascii_uppercase();
        let digits = text[hyphen + 1..end].trim_start_matches(is_capital);
        let fits = hyphen == start + 1 && text[start..].starts_with(is_capital) && digits.parse::<u8>().is_ok();
        fits.then(|| (start, &text[start..end]))
    })
}

/// The rules that a text cites.
pub fn cited(text: &str) -> impl Iterator<Item = (usize, &str)> {
    numbers(text).filter(|(_, number)| try_message(&format!("rule-{number}"), None).is_some())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::*;

    fn found(typed: &str) -> Vec<String> {
        let (books, query) = (books(), Query::new(typed));
        books.iter().flat_map(Book::rules).filter(|rule| query.finds(rule)).map(|rule| rule.number.clone()).collect()
    }

    /// The numbers in every source, locale and manual file under a path.
    fn numbers_under(path: &Path, all: &mut BTreeSet<String>) {
        if let Ok(entries) = std::fs::read_dir(path) {
            entries.for_each(|entry| numbers_under(&entry.unwrap().path(), all));
        } else if path.extension().is_some_and(|kind| ["rs", "ftl", "md"].iter().any(|wanted| kind == *wanted)) {
            let text = std::fs::read_to_string(path).unwrap();
            all.extend(
                numbers(&text).map(|(_, number)| number.to_owned()).filter(|it| it.starts_with(['X', 'S', 'P'])),
            );
        }
    }

    #[test]
    fn every_number_that_the_program_can_cite_is_in_one_chapter() {
        let (listed, mut cited) = (found(""), BTreeSet::new());
        for folder in ["src", "crates", "assets/locales", "docs"] {
            numbers_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut cited);
        }
        assert_eq!(cited, BTreeSet::from_iter(listed.iter().cloned()));
        assert_eq!((listed.len(), cited.len()), (285, 285));
    }

    #[test]
    fn every_rule_has_a_title_and_a_text_and_keeps_its_marks() {
        let books = books();
        let rules = Vec::from_iter(books.iter().flat_map(Book::rules));
        for rule in &rules {
            let has_text = !rule.paragraphs.is_empty() && rule.paragraphs.iter().all(|(_, text)| text.ends_with('.'));
            assert!(has_text && !rule.title.is_empty(), "{}", rule.number);
        }
        let victory = rules.iter().find(|rule| rule.number == "X-M25").unwrap();
        assert_eq!(Vec::from_iter(victory.paragraphs.iter().map(|it| it.0)), [Some(Mark::Unsure), Some(Mark::House)]);
    }

    #[test]
    fn a_search_ignores_case_and_accents_and_needs_every_word() {
        assert_eq!(found("PREPARATION Phase"), ["X-M21"]);
        assert_eq!(found("dénouement"), found("denouement"));
        assert_eq!(found("segnor's").len(), 1);
        assert_eq!(found("koiogran cage"), [""; 0]);
    }

    #[test]
    fn a_search_finds_a_number_however_it_is_typed() {
        for typed in ["X-M1", "x-m1", "xm1", " X M 1 "] {
            assert_eq!(found(typed), ["X-M1"]);
        }
        assert!(["X-18", "S-18", "P-M18"].iter().all(|number| found("18").contains(&number.to_string())));
    }

    #[test]
    fn only_a_real_rule_is_a_link() {
        let text = "Un X-wing, le YT-1300 et R2-D2 à portée (X-27, P-M4), ou Q-1.";
        assert_eq!(
            Vec::from_iter(cited(text).map(|(start, number)| (&text[start..][..1], number))),
            [("X", "X-27"), ("P", "P-M4")]
        );
    }
}
