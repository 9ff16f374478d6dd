//! A parsed file whose values remember where they stood.
//!
//! Neither parser gives places, but both can hand out a value as a slice of the text, which says where it starts.

use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};

use super::syntax::{json_fault, ron_fault};
use crate::fault::PathSegment;
use crate::limits::{TextStats, long_text, too_deep};
use crate::{Cause, Fault, FieldPath, Place, same_word};

#[derive(Clone, Debug)]
pub(super) struct Node {
    /// The byte where the value starts.
    pub at: usize,
    pub value: Value,
}

/// Wherever the two stand.
impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Nothing,
    Bool(bool),
    Whole(i128),
    Decimal(f64),
    Text(String),
    List(Vec<Node>),
    Tuple(Vec<Node>),
    /// A struct or a map, as keys and values.
    Fields(Vec<(Node, Node)>),
    /// `Name(…)`: a variant, or a struct that gives its name.
    Named(String, Box<Node>),
}

impl Node {
    /// The node without the name that RON allows before a struct.
    pub fn unnamed(&self) -> &Self {
        match &self.value {
            Value::Named(_, inner) => inner,
            _ => self,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        match &self.unnamed().value {
            Value::Fields(fields) => {
                fields.iter().find(|(key, _)| key.text().is_some_and(|key| same_word(key, name))).map(|(_, node)| node)
            }
            Value::Tuple(items) if items.len() == 1 => items[0].field(name),
            _ => None,
        }
    }

    pub fn item(&self, index: usize) -> Option<&Self> {
        match &self.unnamed().value {
            Value::Tuple(items) if matches!(items[..], [Node { value: Value::List(_), .. }]) => items[0].item(index),
            Value::List(items) | Value::Tuple(items) => items.get(index),
            Value::Fields(fields) => fields.get(index).map(|(_, node)| node),
            _ => None,
        }
    }

    /// As far along the route as the file goes.
    pub fn follow(&self, field_path: &FieldPath) -> &Self {
        let reached = field_path.0.iter().try_fold(self, |node, turn| match turn {
            PathSegment::Field(name) => node.field(name).ok_or(node),
            PathSegment::Item(index) => node.item(*index).ok_or(node),
        });
        reached.unwrap_or_else(|node| node)
    }
}

pub(super) fn parse(file: &str, text: &str) -> Result<Node, Fault> {
    let (parser, stats) = (Parser { file, text }, TextStats::of(text));
    if let Some(cause) = stats.document_excess() {
        return Err(Fault { file: file.to_owned(), place: None, cause });
    }
    // A lost quote or bracket looks like these too, so the syntax has its say first.
    let excess = stats.too_deep.map(|at| (at, too_deep())).or(stats.long_text.map(|at| (at, long_text())));
    let excess = excess.and_then(|(at, cause)| Some(parser.fault(text.get(at..)?, cause)));
    if text.trim_start().starts_with('{') {
        let top: &serde_json::value::RawValue = serde_json::from_str(text).map_err(|e| json_fault(file, text, &e))?;
        return excess.map_or_else(|| parser.json(top.get()), Err);
    }
    // RON cannot end a value in an open line comment, which a last line with no line break would be.
    let text = &format!("{text}\n");
    ron::from_str::<serde::de::IgnoredAny>(text).map_err(|error| ron_fault(file, text, &error))?;
    excess.map_or_else(|| Parser { file, text }.ron(text), Err)
}

struct Parser<'a> {
    file: &'a str,
    text: &'a str,
}

impl<'a> Parser<'a> {
    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn fault(&self, part: &str, cause: Cause) -> Fault {
        Fault { file: self.file.to_owned(), place: Some(Place::after(&self.text[..self.offset(part)])), cause }
    }

    fn unreadable(&self, part: &str, error: impl ToString) -> Fault {
        self.fault(part, Cause::new("file-syntax").with("detail", error.to_string()))
    }

    fn json(&self, part: &'a str) -> Result<Node, Fault> {
        type Raw = serde_json::value::RawValue;
        let level: Level<&Raw, &Raw> = serde_json::from_str(part).map_err(|error| self.unreadable(part, error))?;
        let child = |raw: &'a Raw| self.json(raw.get());
        Ok(Node { at: self.offset(part), value: level.grow(child, child)? })
    }

    /// Without the spaces, comments and attributes that come first.
    fn start_of(&self, part: &'a str) -> Result<&'a str, Fault> {
        Ok(ron::Deserializer::from_str(part).map_err(|error| self.unreadable(part, error.code))?.remainder())
    }

    fn ron(&self, part: &'a str) -> Result<Node, Fault> {
        type Raw = ron::value::RawValue;
        let part = self.start_of(part)?;
        let at = self.offset(part);
        let child = |raw: &'a Raw| self.ron(raw.get_ron());
        let unreadable = |error: ron::error::SpannedError| self.unreadable(part, error.code);

        let value = if let Some((name, rest)) = leading_name(part) {
            match (name, self.start_of(rest)?.is_empty()) {
                (_, true) => Value::Text(name.to_owned()),
                ("Some", false) => {
                    return ron::from_str::<Option<&Raw>>(part)
                        .map_err(unreadable)?
                        .map_or_else(|| Ok(Node { at, value: Value::Nothing }), child);
                }
                (_, false) => Value::Named(name.to_owned(), Box::new(self.ron(rest)?)),
            }
        } else if part.starts_with('(') {
            let name = |name: &'a str| Ok(Node { at: self.offset(name), value: Value::Text(name.to_owned()) });
            match ron::from_str::<Level<&str, &Raw>>(part).map_err(unreadable)?.grow(name, child)? {
                Value::List(items) => Value::Tuple(items),
                Value::Nothing => Value::Tuple(Vec::new()),
                fields => fields,
            }
        } else {
            ron::from_str::<Level<&Raw, &Raw>>(part).map_err(unreadable)?.grow(child, child)?
        };
        Ok(Node { at, value })
    }
}

/// Splits `Name(…)` or a bare `Name`, whose name `ron` would drop.
fn leading_name(part: &str) -> Option<(&str, &str)> {
    let raw = part.strip_prefix("r#").filter(|rest| !rest.starts_with(['#', '"']));
    let part = raw.unwrap_or(part);
    let in_name = |c: char| c.is_alphanumeric() || c == '_' || (raw.is_some() && matches!(c, '.' | '+' | '-'));
    let (name, rest) = part.split_at(part.find(|c| !in_name(c)).unwrap_or(part.len()));
    let starts_well = raw.is_some() || name.starts_with(|c: char| c.is_alphabetic() || c == '_');
    let is_literal = matches!(name, "true" | "false" | "None" | "inf" | "NaN") || rest.starts_with(['"', '#', '\'']);
    (starts_well && !is_literal).then_some((name, rest))
}

/// One level of a file, with its parts still unparsed.
enum Level<K, V> {
    Plain(Value),
    Items(Vec<V>),
    Fields(Vec<(K, V)>),
}

impl<K, V> Level<K, V> {
    fn grow(
        self,
        key: impl Fn(K) -> Result<Node, Fault>,
        child: impl Fn(V) -> Result<Node, Fault>,
    ) -> Result<Value, Fault> {
        Ok(match self {
            Self::Plain(value) => value,
            Self::Items(items) => Value::List(items.into_iter().map(child).collect::<Result<_, _>>()?),
            Self::Fields(fields) => {
                Value::Fields(fields.into_iter().map(|(k, v)| Ok((key(k)?, child(v)?))).collect::<Result<_, _>>()?)
            }
        })
    }
}

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Deserialize<'de> for Level<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LevelVisitor(PhantomData))
    }
}

struct LevelVisitor<K, V>(PhantomData<(K, V)>);

macro_rules! plain {
    ($($visit:ident($($input:ident: $type:ty)?) => $value:expr;)*) => {$(
        fn $visit<E>(self $(, $input: $type)?) -> Result<Self::Value, E> {
            Ok(Level::Plain($value))
        }
    )*};
}

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Visitor<'de> for LevelVisitor<K, V> {
    type Value = Level<K, V>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    plain! {
        visit_unit() => Value::Nothing;
        visit_none() => Value::Nothing;
        visit_bool(value: bool) => Value::Bool(value);
        visit_i64(value: i64) => Value::Whole(value.into());
        visit_u64(value: u64) => Value::Whole(value.into());
        visit_f64(value: f64) => Value::Decimal(value);
        visit_str(value: &str) => Value::Text(value.to_owned());
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Level::Items)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| fields.next_entry().transpose()).collect::<Result<_, _>>().map(Level::Fields)
    }
}
