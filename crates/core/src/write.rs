//! Writing a file as a person would.

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::Serialize;

/// Brackets whose contents fit in this many columns are kept on one line.
const WIDTH: usize = 110;
const INDENT: &str = "    ";
const OPENERS: [char; 3] = ['(', '[', '{'];
const CLOSERS: [char; 3] = [')', ']', '}'];

/// Short RON for a [`Document`](crate::Document) to read: with no `Some`, and with a map of names written as fields.
pub fn to_ron(value: &impl Serialize) -> String {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let pretty = options.to_string_pretty(value, PrettyConfig::new().new_line("\n")).expect("files are plain data");
    // RON needs no backslash before an apostrophe.
    let pretty = Vec::from_iter(pretty.split(r"\\").map(|part| part.replace(r"\'", "'"))).join(r"\\");
    let (mut lines, mut open) = (Vec::new(), Vec::new());
    for line in pretty.lines().map(str::trim_start) {
        match open.pop_if(|_| line.starts_with(CLOSERS)) {
            Some(start) => {
                let inside = lines.split_off(start);
                let opening = lines.pop().unwrap_or_default();
                lines.extend(bracketed(opening, inside, line.to_owned(), open.len()));
            }
            None => lines.push(line.to_owned()),
        }
        if line.ends_with(OPENERS) {
            open.push(lines.len());
        }
    }
    lines.join("\n") + "\n"
}

/// The lines of one pair of brackets, indented from its first.
fn bracketed(mut opening: String, mut inside: Vec<String>, mut closing: String, depth: usize) -> Vec<String> {
    if opening.ends_with('{')
        && let Some(fields) = inside.iter().map(|line| as_field(line)).collect()
    {
        // The reader gathers a struct's unknown fields under this name.
        if opening == "others: {" {
            return fields;
        }
        inside = fields;
        opening.replace_range(opening.len() - 1.., "(");
        closing.replace_range(..1, ")");
    }
    let joined = format!("{opening}{}{closing}", inside.join(" ").trim_end_matches(','));
    let fits = depth * INDENT.len() + joined.chars().count() <= WIDTH;
    if depth > 0 && fits && !inside.iter().any(|line| line.starts_with(INDENT)) {
        return vec![joined];
    }
    [opening].into_iter().chain(inside.iter().map(|line| format!("{INDENT}{line}"))).chain([closing]).collect()
}

/// A line of a map without the quotes round its key. `None` if the key needs them.
fn as_field(line: &str) -> Option<String> {
    if line.starts_with(INDENT) || line.starts_with(CLOSERS) {
        return Some(line.to_owned());
    }
    let (key, value) = line.strip_prefix('"')?.split_once("\": ")?;
    let is_name = key.starts_with(|letter: char| letter.is_ascii_lowercase())
        && key.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    is_name.then(|| format!("{key}: {value}"))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::RngExt;
    use serde::Deserialize;

    use super::*;
    use crate::{Document, PlayerRng, player_rng};

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Part {
        Word(String),
        At(f64, f64),
        Maybe { number: Option<u8> },
        Pair(Box<File>, Box<File>),
        List(Vec<Part>),
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct File {
        parts: BTreeMap<String, Part>,
    }

    const WORDS: [&str; 8] = ["turns", "Luke's", "a\"b\": (", "back\\'", "two\nlines", "// é", "r2-d2", "x_1"];

    fn file(rng: &mut PlayerRng, depth: u8) -> File {
        let entry = |_| (WORDS[rng.random_range(0..WORDS.len())].to_owned(), part(rng, depth));
        File { parts: (0..3).map(entry).collect() }
    }

    fn part(rng: &mut PlayerRng, depth: u8) -> Part {
        match rng.random_range(0..if depth > 0 { 5 } else { 3 }) {
            0 => Part::Word(WORDS[rng.random_range(0..WORDS.len())].into()),
            1 => Part::At(rng.random_range(-1e3..1e3), 2.0),
            2 => Part::Maybe { number: rng.random_bool(0.5).then_some(7) },
            3 => Part::Pair(file(rng, depth - 1).into(), file(rng, depth - 1).into()),
            _ => Part::List((0..rng.random_range(0..4)).map(|_| part(rng, depth - 1)).collect()),
        }
    }

    #[test]
    fn what_is_written_reads_back_the_same() {
        for seed in 0..200 {
            let written = file(&mut player_rng(seed), 2);
            let text = to_ron(&written);
            assert_eq!(Document::parse("", &text).and_then(|it| it.read()), Ok(written), "{text}");
        }
    }

    #[test]
    fn what_fits_on_a_line_is_written_on_one() {
        let parts = [("turns", Part::Maybe { number: Some(3) }), ("name", Part::Word("Luke's".into()))];
        let text = to_ron(&File { parts: parts.map(|(key, part)| (key.to_owned(), part)).into() });
        assert_eq!(text, "(\n    parts: (name: Word(\"Luke's\"), turns: Maybe(number: 3)),\n)\n");
    }
}
