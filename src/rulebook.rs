//! The numbered rules of every game, as the reference shows and searches them. Their words are in the locale files.

use std::ops::RangeInclusive;

use rangeband_text::{fold, tr};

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
        tr!(["mark-house", "mark-unsure", "mark-program", "mark-unplayed"][self as usize])
    }

    pub fn help(self) -> String {
        tr!(["mark-house-help", "mark-unsure-help", "mark-program-help", "mark-unplayed-help"][self as usize])
    }
}

impl Book {
    /// In the present language.
    pub fn of(game: &'static str, contents: &[Contents]) -> Self {
        let chapter = |Contents(id, runs): &Contents| Chapter {
            title: tr!(&format!("chapter-{game}-{id}")),
            rules: runs
                .iter()
                .flat_map(|(prefix, run)| run.clone().map(move |n| Rule::of(format!("{prefix}{n}"))))
                .collect(),
        };
        let (title, about) = (tr!(&format!("book-{game}")), tr!(&format!("book-{game}-about")));
        Self { game, title, about, chapters: contents.iter().map(chapter).collect() }
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.chapters.iter().flat_map(|chapter| &chapter.rules)
    }
}

impl Rule {
    fn of(number: String) -> Self {
        let message = tr!(&format!("rule-{number}"));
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
