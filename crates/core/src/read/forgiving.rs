//! Reads a tree into a type, forgiving how people write and noting every fault that it can read past.

use std::cell::RefCell;
use std::fmt;

use serde::de::value::{MapDeserializer, SeqDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};

use super::tree::{Node, Value};
use crate::{Cause, FAULT_LIMIT, same_word};

/// A struct with a field of this name gets its unknown fields there, as a map, and checks them itself.
const OTHERS: &str = "others";

/// Causes, each with the byte where it was found.
type Found = Vec<(usize, Cause)>;

pub(super) fn read<T: DeserializeOwned>(node: &Node) -> (Option<T>, Found) {
    let found = RefCell::default();
    let read = T::deserialize(Reader { node, found: &found });
    let mut found: Found = found.into_inner();
    match read {
        Ok(value) => return (Some(value), found),
        Err(_) if found.len() > FAULT_LIMIT => {}
        Err(Stop { at, cause }) => {
            let at = at.unwrap_or(node.at);
            // What stood in for a bad value may be refused in its turn, which says nothing new.
            if cause.message == "file-missing-field" || found.iter().all(|&(noted, _)| noted != at) {
                found.push((at, cause));
            }
        }
    }
    (None, found)
}

/// A fault that reading cannot go past.
#[derive(Debug)]
struct Stop {
    at: Option<usize>,
    cause: Cause,
}

impl From<Cause> for Stop {
    fn from(cause: Cause) -> Self {
        Self { at: None, cause }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.cause.message)
    }
}

impl std::error::Error for Stop {}

impl de::Error for Stop {
    fn custom<T: fmt::Display>(detail: T) -> Self {
        Cause::new("file-bad-value").with("detail", detail.to_string()).into()
    }

    fn missing_field(field: &'static str) -> Self {
        Cause::new("file-missing-field").with("field", field).into()
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    node: &'a Node,
    found: &'a RefCell<Found>,
}

impl<'a> Reader<'a> {
    fn of(self, node: &'a Node) -> Self {
        Self { node, ..self }
    }

    /// Notes a fault, and gives a stand-in to read on with.
    fn note<T>(self, cause: Cause, stand_in: T) -> T {
        self.found.borrow_mut().push((self.node.at, cause));
        stand_in
    }

    fn unless_hopeless(self) -> Result<(), Stop> {
        if self.found.borrow().len() > FAULT_LIMIT { Err(super::too_many().into()) } else { Ok(()) }
    }

    /// Places a fault here, unless it was found deeper.
    fn here<T>(self, read: Result<T, Stop>) -> Result<T, Stop> {
        read.map_err(|stop| Stop { at: stop.at.or(Some(self.node.at)), ..stop })
    }

    fn whole<T: TryFrom<i128> + Default>(self, min: f64, max: f64) -> T {
        let whole = match self.node.value {
            Value::Whole(whole) => whole,
            Value::Decimal(decimal) if decimal.fract() == 0.0 => decimal as i128,
            _ => return self.note(Cause::new("file-expected-whole"), T::default()),
        };
        let out_of_range = || Cause::new("file-out-of-range").with("min", min).with("max", max);
        T::try_from(whole).unwrap_or_else(|_| self.note(out_of_range(), T::default()))
    }

    fn items(self) -> &'a [Node] {
        match &self.node.unnamed().value {
            Value::List(items) | Value::Tuple(items) => items,
            _ => self.note(Cause::new("file-expected-list"), &[]),
        }
    }

    fn fields(self) -> Result<&'a [(Node, Node)], Stop> {
        match &self.node.unnamed().value {
            Value::Fields(fields) => Ok(fields),
            Value::Tuple(items) | Value::List(items) if items.is_empty() => Ok(&[]),
            _ => self.here(Err(Cause::new("file-expected-fields").into())),
        }
    }

    /// What is inside one pair of brackets, which may be left out.
    fn unwrapped(self) -> Self {
        match &self.node.value {
            Value::Tuple(items) if items.len() == 1 => self.of(&items[0]),
            _ => self,
        }
    }
}

impl<'de, 'a> IntoDeserializer<'de, Stop> for Reader<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

macro_rules! whole_numbers {
    ($($deserialize:ident $visit:ident $type:ty;)*) => {$(
        fn $deserialize<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
            self.here(visitor.$visit(self.whole(<$type>::MIN as f64, <$type>::MAX as f64)))
        }
    )*};
}

macro_rules! same_as {
    ($target:ident: $($deserialize:ident)*) => {$(
        fn $deserialize<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
            self.$target(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Stop;

    whole_numbers! {
        deserialize_u8 visit_u8 u8; deserialize_u16 visit_u16 u16; deserialize_u32 visit_u32 u32;
        deserialize_u64 visit_u64 u64; deserialize_i8 visit_i8 i8; deserialize_i16 visit_i16 i16;
        deserialize_i32 visit_i32 i32; deserialize_i64 visit_i64 i64;
    }
    same_as!(deserialize_f64: deserialize_f32);
    same_as!(deserialize_str: deserialize_string deserialize_char deserialize_identifier);
    same_as!(deserialize_seq: deserialize_bytes deserialize_byte_buf);
    same_as!(deserialize_unit: deserialize_ignored_any);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        match &self.node.value {
            Value::Nothing => self.deserialize_unit(visitor),
            Value::Bool(_) => self.deserialize_bool(visitor),
            Value::Whole(..0) => self.deserialize_i64(visitor),
            Value::Whole(_) => self.deserialize_u64(visitor),
            Value::Decimal(_) => self.deserialize_f64(visitor),
            Value::Text(_) => self.deserialize_str(visitor),
            Value::List(_) | Value::Tuple(_) => self.deserialize_seq(visitor),
            Value::Fields(_) => self.deserialize_map(visitor),
            Value::Named(_, inner) => self.of(inner).deserialize_any(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        self.here(visitor.visit_bool(match &self.node.value {
            Value::Bool(value) => *value,
            Value::Text(word) if same_word(word, "true") || same_word(word, "false") => same_word(word, "true"),
            _ => self.note(Cause::new("file-expected-bool"), false),
        }))
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        self.here(visitor.visit_f64(match self.node.value {
            Value::Whole(whole) => whole as f64,
            Value::Decimal(decimal) if decimal.is_finite() => decimal,
            _ => self.note(Cause::new("file-expected-number"), 0.0),
        }))
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        let text = self.node.text().unwrap_or_else(|| self.note(Cause::new("file-expected-text"), ""));
        // Unicode keeps these for a program's own use, and the window marks colours with them.
        self.here(visitor.visit_str(text.replace(|letter| ('\u{fdd0}'..='\u{fdef}').contains(&letter), "").trim()))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        self.here(match self.node.value {
            Value::Nothing => visitor.visit_none(),
            _ => visitor.visit_some(self),
        })
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        self.here(visitor.visit_unit())
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Stop> {
        self.deserialize_unit(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &str, visitor: V) -> Result<V::Value, Stop> {
        let bare = match &self.node.value {
            Value::Named(given, inner) if same_word(given, name) => self.of(inner),
            _ => self,
        };
        self.here(visitor.visit_newtype_struct(bare.unwrapped()))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        self.here(SeqDeserializer::new(self.items().iter().map(|item| self.of(item))).deserialize_any(visitor))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Stop> {
        let found = self.items().len();
        if found != length {
            return self.here(Err(Cause::new("file-wrong-length").with("wanted", length).with("found", found).into()));
        }
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, length: usize, visitor: V) -> Result<V::Value, Stop> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        let mut seen = std::collections::HashSet::new();
        let entries = self.fields()?.iter().filter(|(key, _)| match key.text() {
            Some(word) if !seen.insert(word.trim().to_lowercase()) => self.of(key).note(twice(word), false),
            _ => true,
        });
        self.here(visitor.visit_map(MapDeserializer::new(entries.map(|(key, value)| (self.of(key), self.of(value))))))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Stop> {
        let (mut known, mut others): (Vec<(&str, Reader)>, _) = (Vec::new(), Vec::new());
        for (key, value) in self.fields()? {
            self.unless_hopeless()?;
            let word = key.text().unwrap_or_default();
            let name = names.iter().copied().find(|name| same_word(name, word)).or_else(|| {
                let cause = Cause::unknown("file-unknown-field", word, names.iter().copied());
                // Read a slip as the field that was meant, or that field would be reported missing too.
                let meant = names.iter().copied().find(|&name| cause.nearest.as_deref() == Some(name));
                let meant = meant.filter(|name| strsim::damerau_levenshtein(name, &first_letters(word)) <= 2);
                let meant = meant.filter(|name| self.node.field(name).is_none());
                if meant.is_none() && names.contains(&OTHERS) {
                    others.push((key.clone(), value.clone()));
                    return None;
                }
                self.of(key).note(cause, meant)
            });
            match name {
                Some(name) if known.iter().any(|&(seen, _)| seen == name) => self.of(key).note(twice(word), ()),
                Some(name) => known.push((name, self.of(value))),
                None => {}
            }
        }
        let others = (!others.is_empty()).then_some(Node { at: self.node.at, value: Value::Fields(others) });
        known.extend(others.as_ref().map(|node| (OTHERS, Reader { node, found: self.found })));
        self.here(visitor.visit_map(MapDeserializer::new(known.into_iter())))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Stop> {
        self.unless_hopeless()?;
        let (word, content) = match &self.node.value {
            Value::Text(word) => (word.as_str(), None),
            Value::Nothing => ("None", None),
            Value::Named(word, content) => (word.as_str(), Some(&**content)),
            Value::Fields(fields) if fields.len() == 1 => (fields[0].0.text().unwrap_or_default(), Some(&fields[0].1)),
            _ => return self.here(Err(Cause::new("file-expected-choice").with("choices", names.join(", ")).into())),
        };
        let exact = names.iter().find(|&&name| name == word);
        let name = exact.or_else(|| names.iter().find(|name| same_word(name, word))).map(|&name| name.to_owned());
        let name = name.unwrap_or_else(|| {
            let cause = Cause::unknown("file-unknown-word", word, names.iter().copied());
            match cause.nearest.clone() {
                Some(nearest) => self.note(cause, nearest),
                None => {
                    let cause = Cause::new("file-unknown-choice").with("word", word).with("choices", names.join(", "));
                    self.note(cause, names.first().copied().unwrap_or_default().to_owned())
                }
            }
        });
        self.here(visitor.visit_enum(Variant { name, whole: self, content: content.map(|node| self.of(node)) }))
    }
}

fn twice(word: &str) -> Cause {
    Cause::new("file-field-twice").with("field", word)
}

fn first_letters(word: &str) -> String {
    word.chars().take(64).flat_map(char::to_lowercase).collect()
}

struct Variant<'a> {
    name: String,
    whole: Reader<'a>,
    content: Option<Reader<'a>>,
}

impl<'a> Variant<'a> {
    fn content(&self) -> Result<Reader<'a>, Stop> {
        self.content.ok_or_else(|| Cause::new("file-needs-values").with("word", self.name.as_str()).into())
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Stop;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Stop> {
        Ok((seed.deserialize(StrDeserializer::<Stop>::new(&self.name))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Stop;

    fn unit_variant(self) -> Result<(), Stop> {
        if self.content.is_some() {
            self.whole.note(Cause::new("file-takes-no-values").with("word", self.name), ());
        }
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Stop> {
        seed.deserialize(self.content()?.unwrapped())
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Stop> {
        self.content()?.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: &'static [&'static str], visitor: V) -> Result<V::Value, Stop> {
        match self.content {
            Some(content) => content.deserialize_struct("", names, visitor),
            // Every field may have a default.
            None => visitor.visit_map(MapDeserializer::new(std::iter::empty::<(&str, Reader)>())),
        }
    }
}
