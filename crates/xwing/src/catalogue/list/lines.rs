//! Cutting a text into lines and pieces, at its punctuation and its markup.

use std::ops::RangeInclusive;

use rangeband_core::Place;

const SEPARATORS: &str = "+,;|:=*~#\t•·—–→";
/// In letters, between its `&` and its `;`.
const LONGEST_ENTITY: usize = 8;
const COMBINING_ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';
const TAGS: [&str; 21] = [
    "b", "i", "u", "s", "*", "url", "size", "color", "font", "list", "quote", "code", "spoiler", "center", "indent",
    "a", "strong", "em", "span", "td", "table",
];
/// The tags that start or end a line.
const BREAKS: [&str; 6] = ["br", "p", "div", "li", "ul", "tr"];
/// What a line about the whole squad starts with.
const KEYS: [(&str, Key); 7] = [
    ("name", Key::Name),
    ("squad name", Key::Name),
    ("list name", Key::Name),
    ("description", Key::Description),
    ("notes", Key::Description),
    ("obstacles", Key::Obstacles),
    ("damage deck", Key::DamageDeck),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Name,
    Description,
    Obstacles,
    DamageDeck,
}

#[derive(Default)]
pub struct Line<'a> {
    pub source: &'a str,
    /// The indentation, bullet and markup before its first piece.
    pub lead: &'a str,
    pub after_blank: bool,
    pub pieces: Vec<Piece<'a>>,
    /// If it has one, it has no pieces.
    pub entry: Option<(Key, &'a str, Place)>,
}

/// Some words with no punctuation among them.
pub struct Piece<'a> {
    pub text: &'a str,
    /// The byte of [`Line::source`] at which it starts.
    pub start: usize,
    pub place: Place,
    /// The last punctuation before it.
    pub after: char,
    /// How many brackets are open round it.
    pub depth: usize,
    /// A colon follows it.
    pub is_label: bool,
    pub is_link_text: bool,
}

/// The text with plain line ends, spaces in place of HTML's entities, and `×` for a star that multiplies.
/// Every letter keeps its place.
pub fn plain(text: &str) -> String {
    // Old Macs end a line with a carriage return alone.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    without_entities(&text).split_inclusive('\n').map(with_times_sign).collect()
}

fn without_entities(text: &str) -> String {
    let is_entity = |name: &str| {
        (2..=LONGEST_ENTITY).contains(&name.len()) && name.chars().all(|it| it == '#' || it.is_ascii_alphanumeric())
    };
    let mut parts = text.split('&');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |done, part| match part.split_once(';').filter(|it| is_entity(it.0)) {
        Some(("amp", rest)) => done + "&    " + rest,
        Some((name, rest)) => done + &" ".repeat(name.len() + 2) + rest,
        None => done + "&" + part,
    })
}

/// A line's only star, between a card and one digit, is neither Markdown nor a bullet: "Academy Pilot * 4".
fn with_times_sign(line: &str) -> String {
    let is_count = |side: &str| matches!(side.trim().as_bytes(), [b'1'..=b'9']);
    match line.split_once('*').filter(|(before, after)| !before.trim().is_empty() && !after.contains('*')) {
        Some((before, after)) if is_count(before) || before.ends_with([' ', ')', ']']) && is_count(after) => {
            format!("{before}×{after}")
        }
        _ => line.to_owned(),
    }
}

pub fn starts_with_link(text: &str) -> bool {
    ["http://", "https://", "www."]
        .iter()
        .any(|it| text.get(..it.len()).is_some_and(|start| start.eq_ignore_ascii_case(it)))
}

/// The name and the length of the BBCode or HTML tag that a text starts with, and whether that closes something.
fn tag(text: &str) -> Option<(&'static str, usize, bool)> {
    let end = text.find(if text.starts_with('[') { ']' } else { '>' })?;
    let inside = &text[1..end];
    let name = inside.trim_start_matches('/').split(['=', ' ', '/']).next()?;
    // In BBCode, words after a tag's name mean that it is none: "[A Score to Settle]".
    let has_words = text.starts_with('[') && inside.contains(' ') && !inside.contains('=');
    let name = TAGS.iter().chain(&BREAKS).find(|tag| tag.eq_ignore_ascii_case(name)).filter(|_| !has_words)?;
    Some((name, end + 1, inside.starts_with('/')))
}

/// A hyphen or a slash inside a name is part of it, and so is the minus of a cost.
fn is_separator(before: &str, letter: char, after: &str) -> bool {
    let is_in_word = before.ends_with(|it: char| it.is_alphanumeric() || COMBINING_ACCENTS.contains(&it))
        || after.starts_with(|it: char| it.is_ascii_digit());
    SEPARATORS.contains(letter) || "()[]{}<>".contains(letter) || "-/".contains(letter) && !is_in_word
}

fn entry(source: &str, line: usize) -> Option<(Key, &str, Place)> {
    let (key, value) = source.split_once(':')?;
    let key = KEYS.iter().find(|it| it.0.eq_ignore_ascii_case(key.trim()))?.1;
    Some((key, value.strip_prefix(' ').unwrap_or(value), Place { line, column: 1 }))
}

#[derive(Default)]
struct Lines<'a> {
    done: Vec<Line<'a>>,
    current: Line<'a>,
    after_blank: bool,
}

impl<'a> Lines<'a> {
    fn end_line(&mut self, is_blank_if_empty: bool) {
        let line = std::mem::take(&mut self.current);
        if line.pieces.is_empty() && line.entry.is_none() {
            self.after_blank |= is_blank_if_empty;
        } else {
            self.done.push(Line { after_blank: std::mem::take(&mut self.after_blank), ..line });
        }
    }

    fn scan(&mut self, source: &'a str, number: usize) {
        let (mut at, mut start, mut line_start) = (0, 0, 0);
        let (mut after, mut depth, mut is_link_text) = (' ', 0usize, false);
        while at <= source.len() {
            let rest = &source[at..];
            let letter = rest.chars().next().unwrap_or('\n');
            let tag = ['[', '<'].contains(&letter).then(|| tag(rest)).flatten();
            let link = starts_with_link(rest).then(|| rest.find([' ', ')', '[', '<', '\t']).unwrap_or(rest.len()));
            let length = tag.map(|it| it.1).or(link).unwrap_or(letter.len_utf8());
            if !rest.is_empty() && link.is_none() && !is_separator(&source[..at], letter, &rest[letter.len_utf8()..]) {
                at += length;
                continue;
            }
            let text = source[start..at].trim_start();
            if text.contains(char::is_alphanumeric) {
                let start = at - text.len();
                if self.current.pieces.is_empty() {
                    (self.current.source, self.current.lead) = (source, &source[line_start..start]);
                }
                let place = Place { line: number, column: 1 + source[..start].chars().count() };
                let (text, is_label) = (text.trim_end(), letter == ':');
                self.current.pieces.push(Piece { text, start, place, after, depth, is_label, is_link_text });
            }
            at += length;
            start = at;
            match (tag, letter) {
                (Some(("url" | "a", _, closes)), _) => is_link_text = !closes,
                (Some((name, ..)), _) if BREAKS.contains(&name) => {
                    self.end_line(name == "br");
                    (line_start, depth) = (at, 0);
                }
                (Some(_), _) => {}
                (None, '(' | '[' | '{') => (after, depth) = (letter, depth + 1),
                (None, ')' | ']' | '}') => (after, depth) = (letter, depth.saturating_sub(1)),
                (None, _) => after = letter,
            }
        }
    }
}

pub fn split(text: &str) -> Vec<Line<'_>> {
    let mut lines = Lines::default();
    for (source, number) in text.lines().zip(1..) {
        lines.current.entry = entry(source, number);
        if lines.current.entry.is_none() {
            lines.scan(source, number);
        }
        lines.end_line(!source.contains('<'));
    }
    lines.done
}
