//! The numbers that a mission declares, which a scenario may change within their limits.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use rangeband_core::{Cause, FieldFault, FieldPath};
use serde::de::{Deserializer, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};

use super::place_of;
use crate::script::is_default;
use crate::{Amount, Mission, Table};

const MAX_LIST: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Number {
    pub id: String,
    pub value: Value,
    /// Its value when both sides fly the printed squads.
    #[serde(default, skip_serializing_if = "is_default")]
    pub printed: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub least: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub most: Bound,
    /// It is a length in millimetres. Any other number is whole.
    #[serde(default, skip_serializing_if = "is_default")]
    pub length: bool,
}

/// The most that a number may be. A share of the table is given by what it is divided by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Bound {
    Of(Amount),
    Width(u8),
    Depth(u8),
    ShorterSide(u8),
}

impl Default for Bound {
    fn default() -> Self {
        Self::Of(Amount::Fixed(u32::MAX.into()))
    }
}

/// The first numbers must add up to no more than the second, or else nobody could win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sum {
    pub of: Vec<String>,
    pub at_most: Vec<Amount>,
}

/// One number, or a list of them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    One(#[serde(serialize_with = "crate::script::write_number")] f64),
    List(Vec<f64>),
}

impl Value {
    pub fn numbers(&self) -> &[f64] {
        match self {
            Self::One(number) => std::slice::from_ref(number),
            Self::List(numbers) => numbers,
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

/// What is no number is read as one that no limit admits, so that its fault comes with its name and with the others.
impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number")
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::One(number))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::One(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::One(number as f64))
    }

    fn visit_bool<E>(self, _: bool) -> Result<Value, E> {
        Ok(Value::One(f64::NAN))
    }

    fn visit_str<E>(self, _: &str) -> Result<Value, E> {
        Ok(Value::One(f64::NAN))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Value::List)
    }
}

impl Mission {
    pub fn amounts<'a>(&'a self, amount: &'a Amount) -> &'a [f64] {
        match amount {
            Amount::Fixed(number) => std::slice::from_ref(number),
            Amount::Named(id) => {
                place_of(&self.numbers, id, |it| &it.id).map_or(&[], |place| self.numbers[place].value.numbers())
            }
        }
    }

    pub fn amount(&self, amount: &Amount) -> f64 {
        self.amounts(amount).first().copied().unwrap_or(0.0)
    }

    /// A count of pieces, dice or range bands.
    pub fn whole(&self, amount: &Amount) -> u8 {
        self.amount(amount) as u8
    }

    /// Where a scenario's own rules declare the number's value.
    pub(crate) fn number_path(&self, id: &str) -> FieldPath {
        FieldPath::of("rules.numbers[].value", &[place_of(&self.numbers, id, |it| &it.id).unwrap_or(0)])
    }

    pub fn use_printed_numbers(&mut self) {
        for number in &mut self.numbers {
            if let Some(printed) = number.printed {
                number.value = Value::One(printed);
            }
        }
    }

    /// Takes a scenario's numbers, which stand at `at` in its file. Gives the faults of those that it cannot take.
    pub(crate) fn set_numbers(&mut self, given: &BTreeMap<String, Value>, at: &FieldPath) -> Vec<FieldFault> {
        let mut seen = Vec::new();
        let mut set = |(id, value): (&String, &Value)| {
            let Some(place) = place_of(&self.numbers, id, |number| &number.id) else {
                return Some(at.field(id).fault(Cause::unknown(
                    "file-unknown-field",
                    id,
                    self.numbers.iter().map(|it| &*it.id),
                )));
            };
            if seen.contains(&place) {
                return Some(at.field(id).fault(Cause::new("file-field-twice").with("field", id.as_str())));
            }
            seen.push(place);
            let cause = match (&self.numbers[place].value, value) {
                (Value::One(_), Value::List(_)) => "file-expected-number",
                (Value::List(_), Value::One(_)) => "file-expected-list",
                _ => {
                    self.numbers[place].value = value.clone();
                    return None;
                }
            };
            Some(at.field(id).fault(Cause::new(cause)))
        };
        given.iter().filter_map(&mut set).collect()
    }

    /// `at` says where the number with this id stands in the file.
    pub(crate) fn number_faults(&self, table: Table, at: impl Fn(&str) -> FieldPath) -> Vec<FieldFault> {
        let mut faults =
            Vec::from_iter(self.numbers.iter().flat_map(|number| self.faults_of(number, table, at(&number.id))));
        let total = |amounts: &[Amount]| amounts.iter().map(|amount| self.amount(amount)).sum::<f64>();
        let is_over =
            |sum: &&Sum| total(&Vec::from_iter(sum.of.iter().cloned().map(Amount::Named))) > total(&sum.at_most);
        if faults.is_empty() {
            faults.extend(
                self.sums
                    .iter()
                    .filter(is_over)
                    .filter_map(|sum| Some(at(sum.of.last()?).fault(Cause::new("xwing-no-winner")))),
            );
        }
        faults
    }

    /// What one of its numbers may be, on this table.
    pub fn limits_of(&self, number: &Number, table: Table) -> RangeInclusive<f64> {
        let most = match number.most {
            // A number that is at fault itself must not put others at fault too.
            Bound::Of(ref amount) => self.amount(amount).max(number.least),
            Bound::Width(parts) => table.width / f64::from(parts),
            Bound::Depth(parts) => table.depth / f64::from(parts),
            Bound::ShorterSide(parts) => table.width.min(table.depth) / f64::from(parts),
        };
        number.least..=most
    }

    fn faults_of(&self, number: &Number, table: Table, at: FieldPath) -> Vec<FieldFault> {
        let most = *self.limits_of(number, table).end();
        let cause = |value: f64| match value {
            _ if value.is_nan() || (!number.length && value.fract() != 0.0) => {
                Some(Cause::new(if number.length { "file-expected-number" } else { "file-expected-whole" }))
            }
            _ if (number.least..=most).contains(&value) => None,
            _ => Some(
                Cause::new("file-out-of-range").with("min", number.least).with("max", (most * 10.0).floor() / 10.0),
            ),
        };
        match &number.value {
            Value::One(value) => Vec::from_iter(cause(*value).map(|cause| at.fault(cause))),
            Value::List(values) if values.is_empty() => {
                vec![at.fault(Cause::new("file-wrong-length").with("wanted", 1).with("found", 0))]
            }
            Value::List(values) if values.len() > MAX_LIST => {
                vec![at.fault(Cause::new("file-too-many-items").with("limit", MAX_LIST))]
            }
            Value::List(values) => {
                values.iter().enumerate().filter_map(|(nth, &value)| Some(at.item(nth).fault(cause(value)?))).collect()
            }
        }
    }
}
