//! What can be wrong with a file, as data. The program puts it in words.

use std::fmt;

use serde::Serialize;

/// In letters. A word can be as long as its file, but no id is, and its start is enough for a message.
const LONGEST_WORD: usize = 256;
/// A guess needs this share of its letters right, or else must hold the whole word, if that has this many.
const LEAST_LIKENESS: f64 = 0.66;
const SHORTEST_PART: usize = 4;

fn start_of(word: &str) -> &str {
    word.char_indices().nth(LONGEST_WORD).map_or(word, |(end, _)| &word[..end])
}

/// A value that a message mentions.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Detail {
    Text(String),
    Number(f64),
    /// Why the system refused a file.
    System(#[serde(serialize_with = "serialize_error_kind")] std::io::ErrorKind),
}

fn serialize_error_kind<S: serde::Serializer>(kind: &std::io::ErrorKind, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(kind)
}

impl From<&str> for Detail {
    fn from(text: &str) -> Self {
        Self::Text(start_of(text).to_owned())
    }
}

impl From<String> for Detail {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

macro_rules! numbers_are_details {
    ($($number:ty)*) => {$(
        impl From<$number> for Detail {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
numbers_are_details!(u8 u16 u32 u64 usize i8 i16 i32 i64 f64);

/// Why something is wrong: the id of a message in the locale files, and the values that it mentions.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cause {
    pub message: &'static str,
    pub details: Vec<(&'static str, Detail)>,
    /// The valid word that was probably meant.
    pub nearest: Option<String>,
}

impl Cause {
    pub fn new(message: &'static str) -> Self {
        Self { message, details: Vec::new(), nearest: None }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, detail: impl Into<Detail>) -> Self {
        self.details.push((name, detail.into()));
        self
    }

    /// A word that is none of the valid ones. The message gets it as `$word`.
    pub fn unknown<'a>(message: &'static str, word: &str, valid: impl IntoIterator<Item = &'a str>) -> Self {
        let nearest = nearest_word(word, valid).map(|nearest| start_of(nearest).to_owned());
        Self { nearest, ..Self::new(message).with("word", word) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PathSegment {
    Field(String),
    Item(usize),
}

/// The way from the top of a file to one value in it, such as `rebel.ships[2].pilot`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FieldPath(pub(crate) Vec<PathSegment>);

impl FieldPath {
    pub fn top() -> Self {
        Self::default()
    }

    /// From a path such as `cages[].x`. Each `[]` takes the next of `items`, and the path ends where those run out.
    pub fn of(path: &str, items: &[usize]) -> Self {
        let mut items = items.iter();
        let turns = path.split(['.', '[']).filter(|word| !word.is_empty()).map_while(|word| match word {
            "]" => items.next().map(|&index| PathSegment::Item(index)),
            name => Some(PathSegment::Field(name.to_owned())),
        });
        Self(turns.collect())
    }

    /// Whether this is that value, or a part of it.
    pub fn starts_with(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }

    /// The place of each item of a list that it passes through.
    pub fn items(&self) -> Vec<usize> {
        self.0.iter().filter_map(|turn| if let PathSegment::Item(index) = turn { Some(*index) } else { None }).collect()
    }

    #[must_use]
    pub fn field(&self, name: &str) -> Self {
        self.then(PathSegment::Field(name.to_owned()))
    }

    #[must_use]
    pub fn item(&self, index: usize) -> Self {
        self.then(PathSegment::Item(index))
    }

    pub fn fault(&self, cause: Cause) -> FieldFault {
        FieldFault { field_path: self.clone(), cause }
    }

    fn then(&self, turn: PathSegment) -> Self {
        Self(self.0.iter().cloned().chain([turn]).collect())
    }
}

impl fmt::Display for FieldPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(place, turn)| match turn {
            PathSegment::Field(name) => write!(f, "{}{name}", if place > 0 { "." } else { "" }),
            PathSegment::Item(index) => write!(f, "[{index}]"),
        })
    }
}

/// Something that a game finds wrong in data that was read well. The file's reader turns it into a [`Fault`].
#[derive(Clone, Debug, PartialEq)]
pub struct FieldFault {
    pub field_path: FieldPath,
    pub cause: Cause,
}

/// A line and a column, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    /// Of what comes after this text.
    pub(crate) fn after(text: &str) -> Self {
        let column = 1 + text.chars().rev().take_while(|&letter| letter != '\n').count();
        Self { line: 1 + text.matches('\n').count(), column }
    }
}

/// One thing wrong with a file. It has no place when the whole file is at fault.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub file: String,
    pub place: Option<Place>,
    pub cause: Cause,
}

/// All that is wrong with a file, in the order of its lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    pub fn of_file(file: &str, cause: Cause) -> Self {
        Self(vec![Fault { file: file.to_owned(), place: None, cause }])
    }
}

impl fmt::Display for Faults {
    /// For developers. Players get the locale files' words.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|fault| writeln!(f, "{}: {:?}: {:?}", fault.file, fault.place, fault.cause))
    }
}

impl std::error::Error for Faults {}

fn letters(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter(|c| !c.is_whitespace() && !matches!(c, '_' | '-')).flat_map(char::to_lowercase)
}

/// Whether two ids are the same but for letter case, spaces, hyphens and underscores.
pub fn same_word(a: &str, b: &str) -> bool {
    a == b || (a.len().max(b.len()) <= LONGEST_WORD && letters(a).eq(letters(b)))
}

/// The valid word most like this one, if that is near enough to have been meant.
fn nearest_word<'a>(word: &str, valid: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // The work grows with the product of the two lengths.
    let start = |word: &str| String::from_iter(letters(start_of(word)).take(32));
    let word = start(word);
    let likeness = |other: &str| {
        let other = start(other);
        let is_part = word.len() >= SHORTEST_PART && other.contains(&word);
        strsim::normalized_damerau_levenshtein(&word, &other).max(if is_part { LEAST_LIKENESS } else { 0.0 })
    };
    let near = valid.into_iter().map(|other| (likeness(other), other)).filter(|&(like, _)| like >= LEAST_LIKENESS);
    near.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, other)| other)
}
