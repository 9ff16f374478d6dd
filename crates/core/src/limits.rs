//! How large a file may be, and one quick pass over its text that tells before anything is built from it.
//! `docs/reference/limits.md` lists them all.

use std::ops::Add;

use crate::Cause;

/// The largest file that is read, in bytes. The save of a long game is under a twentieth of it.
pub const FILE_SIZE_LIMIT: usize = 16 << 20;
/// No game is this long. One that gets here is stuck, and a save that has more steps is refused.
pub const STEP_LIMIT: usize = 100_000;
/// No more faults of one file are listed, since each may cost a search for the nearest word.
pub const FAULT_LIMIT: usize = 100;

const EVENT_LIMIT: usize = 250_000;
const SAVE_VALUE_LIMIT: usize = 1_000_000;
/// For any file but a save. These are parsed once for each level of nesting.
const DOCUMENT_SIZE_LIMIT: usize = 1 << 20;
const DOCUMENT_VALUE_LIMIT: usize = 50_000;
const NESTING_LIMIT: usize = 24;
/// In bytes, between one pair of quotes.
const TEXT_LIMIT: usize = 10_000;
/// For a length or an angle in a save. Ten times the side of the largest mat.
const NUMBER_LIMIT: f64 = 100_000.0;

/// How much a RON or JSON text holds. The text need not be well formed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct TextStats {
    pub bytes: usize,
    /// Every field, and every item of a list.
    pub values: usize,
    /// The items of lists with these names.
    pub steps: usize,
    pub events: usize,
    /// The byte where the first text over the limit starts.
    pub long_text: Option<usize>,
    /// The byte of the first bracket that is nested too deep.
    pub too_deep: Option<usize>,
    pub has_wild_number: bool,
}

impl TextStats {
    pub fn of(text: &str) -> Self {
        let (bytes, mut stats) = (text.as_bytes(), Self { bytes: text.len(), ..Self::default() });
        let (mut at, mut depth, mut word, mut starts_value) = (0, 0usize, "", false);
        let (mut steps_depth, mut events_depth) = (None, None);
        while let Some(&byte) = bytes.get(at) {
            let (start, is_blank) = (at, byte.is_ascii_whitespace() || byte == b'/');
            at += token_length(&bytes[at..]);
            if !is_blank && std::mem::take(&mut starts_value) && !b")]}".contains(&byte) {
                stats.values += 1;
                stats.steps += usize::from(steps_depth == Some(depth));
                stats.events += usize::from(events_depth == Some(depth));
            }
            match byte {
                b',' => starts_value = true,
                b'(' | b'[' | b'{' => {
                    (depth, starts_value) = (depth + 1, true);
                    stats.too_deep = stats.too_deep.or((depth > NESTING_LIMIT).then_some(start));
                    match std::mem::take(&mut word) {
                        "steps" => _ = steps_depth.get_or_insert(depth),
                        "events" => _ = events_depth.get_or_insert(depth),
                        _ => {}
                    }
                }
                b')' | b']' | b'}' => {
                    [steps_depth, events_depth] = [steps_depth, events_depth].map(|it| it.filter(|&it| it < depth));
                    depth = depth.saturating_sub(1);
                }
                _ if !is_blank && at - start > TEXT_LIMIT + 2 => _ = stats.long_text.get_or_insert(start),
                _ if is_in_word(byte) => {
                    word = text.get(start..at).unwrap_or_default();
                    stats.has_wild_number |= is_wild(word);
                }
                _ => {}
            }
        }
        stats
    }

    /// The limit on a file other than a save that this is past.
    pub fn document_excess(self) -> Option<Cause> {
        too_large(self.bytes, DOCUMENT_SIZE_LIMIT).or(over(self.values, DOCUMENT_VALUE_LIMIT, "file-too-many-values"))
    }

    /// The limit on a whole save that this is past.
    pub fn save_excess(self) -> Option<Cause> {
        too_large(self.bytes, FILE_SIZE_LIMIT)
            .or(over(self.steps, STEP_LIMIT, "save-too-many-steps"))
            .or(over(self.events, EVENT_LIMIT, "save-too-many-events"))
            .or(over(self.values, SAVE_VALUE_LIMIT, "file-too-many-values"))
    }

    /// Why a part of a save, as this program writes it, is not fit to be drawn.
    pub fn oddity(self) -> Option<Cause> {
        let number = self.has_wild_number.then(|| Cause::new("save-wild-number").with("limit", NUMBER_LIMIT));
        number.or(self.long_text.map(|_| long_text()))
    }
}

impl Add for TextStats {
    type Output = Self;

    /// Of the counts alone.
    fn add(self, other: Self) -> Self {
        Self {
            bytes: self.bytes + other.bytes,
            values: self.values + other.values,
            steps: self.steps + other.steps,
            events: self.events + other.events,
            ..Self::default()
        }
    }
}

fn over(count: usize, limit: usize, message: &'static str) -> Option<Cause> {
    (count > limit).then(|| Cause::new(message).with("limit", limit))
}

pub(crate) fn too_large(bytes: usize, limit: usize) -> Option<Cause> {
    (bytes > limit).then(|| Cause::new("file-too-large").with("limit", limit >> 20))
}

pub(crate) fn long_text() -> Cause {
    Cause::new("file-text-too-long").with("limit", TEXT_LIMIT)
}

pub(crate) fn too_deep() -> Cause {
    Cause::new("file-too-deep").with("limit", NESTING_LIMIT)
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"_.+-".contains(&byte)
}

/// Whole numbers are left to their types. RON writes every length with a point or an exponent.
fn is_wild(word: &str) -> bool {
    word.parse::<i128>().is_err()
        && word.parse().is_ok_and(|number: f64| number.is_nan() || number.abs() > NUMBER_LIMIT)
}

/// Of the comment, quoted text, word or single byte that `rest` starts with. One that is left open takes all the rest.
pub(crate) fn token_length(rest: &[u8]) -> usize {
    let length = match rest {
        [b'/', b'/', ..] => rest.iter().position(|&byte| byte == b'\n'),
        [b'/', b'*', ..] => block_comment_length(rest),
        [b'"' | b'\'', ..] => quoted_length(rest),
        [b'r', b'"' | b'#', ..] => raw_length(rest),
        [b'b', b'r', b'"' | b'#', ..] => Some(1),
        _ => rest.iter().position(|&byte| !is_in_word(byte)).map(|length| length.max(1)),
    };
    length.unwrap_or(rest.len())
}

fn block_comment_length(rest: &[u8]) -> Option<usize> {
    let (mut at, mut open) = (2, 1);
    while open > 0 {
        (at, open) = match rest.get(at..at + 2)? {
            b"/*" => (at + 2, open + 1),
            b"*/" => (at + 2, open - 1),
            _ => (at + 1, open),
        };
    }
    Some(at)
}

fn quoted_length(rest: &[u8]) -> Option<usize> {
    // RON lets an apostrophe stand unescaped between two others.
    let mut at = if matches!(rest, [b'\'', b'\'', b'\'', ..]) { 2 } else { 1 };
    while *rest.get(at)? != rest[0] {
        at += if rest[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

/// Of `r#"…"#`, or of the `r#` before a name.
fn raw_length(rest: &[u8]) -> Option<usize> {
    let hashes = |from: usize| rest[from..].iter().take_while(|&&byte| byte == b'#').count();
    let fence = hashes(1);
    if rest.get(1 + fence) != Some(&b'"') {
        return Some(1 + fence);
    }
    (2 + fence..rest.len()).find(|&at| rest[at] == b'"' && hashes(at + 1) >= fence).map(|at| at + 1 + fence)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_in_comments_and_quotes_are_not_counted() {
        let text = r###"(a: ",\",", /* , /* , */ , */ b: r#",","#, c: br",\", // ,
            d: ['"', ''', '\'',], r#steps /**/ : [(events: [A, B(1, 2)]), (events: [])], e: [1])"###;
        assert!(ron::from_str::<serde::de::IgnoredAny>(text).is_ok());
        let TextStats { values, steps, events, .. } = TextStats::of(text);
        assert_eq!((values, steps, events), (18, 2, 2));
    }

    #[test]
    fn only_a_length_far_off_any_table_is_wild() {
        let wild = ["NaN", "inf", "-inf", "1e300", "-100000.5"];
        assert!(wild.iter().all(|number| TextStats::of(&format!("(x:{number})")).has_wild_number));
        assert!(!TextStats::of("(seed:18446744073709551615,x:-914.4,y:1e-300,name:\"NaN\")").has_wild_number);
    }
}
