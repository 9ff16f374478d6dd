//! Cuts, swaps and changes the fields of a RON or JSON text. Most mutants still parse, and so reach the games.

use std::collections::BTreeMap;
use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rangeband_core::PlayerRng;

use super::Target;

const WILD: &[&str] = &[
    "0",
    "1",
    "2",
    "-1",
    "7",
    "13",
    "17",
    "20",
    "30",
    "31",
    "64",
    "127",
    "-128",
    "200",
    "255",
    "256",
    "65535",
    "4294967295",
    "18446744073709551616",
    "0.5",
    "-0.0",
    "1e-300",
    "99999.0",
    "-99999.0",
    "1e300",
    "NaN",
    "inf",
    "-inf",
];
const BLANKS: &[&str] = &["[]", "()", "{}", "None", "null", "\"\"", "true", "false", "\"\\u{1b}{ $a }\""];

/// A field, or an item of a list.
struct Part<'a> {
    /// The field's name. An item has that of its list.
    key: &'a str,
    is_item: bool,
    whole: Range<usize>,
    value: Range<usize>,
}

/// Comments are taken for values, which only makes for more mutants.
fn parts(text: &str) -> Vec<Part<'_>> {
    let (mut parts, mut open) = (Vec::new(), Vec::<Part>::new());
    let item = |key, at: usize| Part { key, is_item: true, whole: at..at, value: at..at };
    let (mut keys, mut quoted) = (Vec::new(), false);
    for (at, byte) in text.bytes().enumerate() {
        quoted ^= byte == b'"';
        match byte {
            _ if quoted => {}
            b'(' | b'[' | b'{' => {
                // `Name(…)` gives its own name to what it holds.
                let name = |it: &Part| text[it.value.start..at].trim();
                let key = open.last().map_or("", |it| if name(it).is_empty() { it.key } else { name(it) });
                keys.push(key);
                open.push(item(key, at + 1));
            }
            b':' => {
                if let Some(part) = open.last_mut().filter(|part| part.is_item) {
                    let key = text[part.whole.start..at].trim().trim_matches('"');
                    (part.key, part.is_item, part.value.start) = (key, false, at + 1);
                }
            }
            b',' | b')' | b']' | b'}' => {
                let (Some(mut part), Some(&key)) = (open.pop(), keys.last()) else { continue };
                (part.whole.end, part.value.end) = (at, at);
                parts.extend((!text[part.value.clone()].trim().is_empty()).then_some(part));
                if byte == b',' { open.push(item(key, at + 1)) } else { _ = keys.pop() }
            }
            _ => {}
        }
    }
    parts
}

pub struct Mutator {
    /// Every value that the donors give to a field or to the items of a list.
    values: BTreeMap<(String, bool), Vec<String>>,
}

impl Mutator {
    pub fn new(target: Target) -> Self {
        let mut values = BTreeMap::<_, Vec<String>>::new();
        for text in target.donors() {
            for Part { key, is_item, value, .. } in parts(&text) {
                values.entry((key.to_owned(), is_item)).or_default().push(text[value].trim().to_owned());
            }
        }
        for known in values.values_mut() {
            known.sort();
            known.dedup();
        }
        Self { values }
    }

    /// Short words and values, for a fuzzer's dictionary.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let own = self.values.iter().flat_map(|((key, _), values)| values.iter().take(8).chain([key]));
        own.map(String::as_str).chain(WILD.iter().chain(BLANKS).copied()).filter(|word| (1..40).contains(&word.len()))
    }

    pub fn mutant(&self, text: &str, rng: &mut PlayerRng) -> String {
        let (parts, mut mutant) = (parts(text), text.to_owned());
        let (Some(part), Some(other)) = (parts.choose(rng), parts.choose(rng)) else { return mutant };
        let (whole, value) = (part.whole.clone(), part.value.clone());
        let mut any = |words: &[&'static str]| words.choose(rng).copied().unwrap_or_default();
        let (wild, blank) = (any(WILD), any(BLANKS));
        match rng.random_range(0..20) {
            0 => mutant.truncate(text.floor_char_boundary(rng.random_range(0..text.len()))),
            1 | 2 => mutant.replace_range(whole.start..whole.end + usize::from(text[whole.end..].starts_with(',')), ""),
            3 | 4 => {
                let copies = [1, 1, 2, 7, 40, 300].choose(rng).map_or(1, |&it| it.min(1 + 20_000 / whole.len()));
                mutant.insert_str(whole.start, &format!("{},", &text[whole]).repeat(copies));
            }
            5 => swap(&mut mutant, value, other.value.clone()),
            6 | 7 => {
                let alike = Vec::from_iter(parts.iter().filter(|it| (it.key, it.is_item) == (part.key, part.is_item)));
                alike.choose(rng).into_iter().for_each(|alike| swap(&mut mutant, value.clone(), alike.value.clone()));
            }
            8 => mutant.replace_range(value, blank),
            9..=14 => {
                let number = |it: &Part| Some((it.value.clone(), text[it.value.clone()].trim().parse::<f64>().ok()?));
                if let Some((at, number)) = Vec::from_iter(parts.iter().filter_map(number)).choose(rng) {
                    let near =
                        [number + 1.0, number - 1.0, number * 2.0, (number / 2.0).floor(), number * 10.0, -number];
                    let near = near.choose(rng).filter(|_| rng.random()).map(f64::to_string);
                    mutant.replace_range(at.clone(), near.as_deref().unwrap_or(wild));
                }
            }
            choice => {
                let known = self.values.get(&(part.key.to_owned(), part.is_item)).and_then(|it| it.choose(rng));
                match known.map_or(wild, String::as_str) {
                    added if part.is_item && choice < 17 => mutant.insert_str(whole.start, &format!("{added},")),
                    changed => mutant.replace_range(value, changed),
                }
            }
        }
        mutant
    }
}

/// Does nothing if one holds the other.
fn swap(text: &mut String, one: Range<usize>, other: Range<usize>) {
    let (first, last) = if one.start < other.start { (one, other) } else { (other, one) };
    if first.end <= last.start {
        let (early, late) = (text[first.clone()].to_owned(), text[last.clone()].to_owned());
        text.replace_range(last, &early);
        text.replace_range(first, &late);
    }
}
