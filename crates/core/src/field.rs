//! A field of a scenario file, declared once for the checker, the editor's form and the reference page.

use crate::{Cause, FieldFault, FieldPath};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    /// Such as `rules.turns`, or `cages[].x` for a field of each item of a list.
    pub path: &'static str,
    /// The id of its name in the locale files. Its help has the same id, followed by `-help`.
    pub message: &'static str,
    /// Both are infinite for a field that is no number.
    pub least: f64,
    pub most: f64,
    /// What a form's minus and plus change it by.
    pub step: f64,
}

impl Field {
    pub const fn number(path: &'static str, message: &'static str, least: f64, most: f64) -> Self {
        Self { path, message, least, most, step: 1.0 }
    }

    /// A choice, a tick or a text.
    pub const fn plain(path: &'static str, message: &'static str) -> Self {
        Self::number(path, message, f64::NEG_INFINITY, f64::INFINITY)
    }

    #[must_use]
    pub const fn step(self, step: f64) -> Self {
        Self { step, ..self }
    }

    /// For limits that depend on the rest of the file, as a place does on the size of the table.
    #[must_use]
    pub const fn within(self, least: f64, most: f64) -> Self {
        Self { least, most, ..self }
    }

    pub fn has_limits(&self) -> bool {
        self.least.is_finite() && self.most.is_finite()
    }

    /// Where it stands in a file. Each `[]` of its path takes the next of `items`.
    pub fn field_path(&self, items: &[usize]) -> FieldPath {
        FieldPath::of(self.path, items)
    }

    /// The fault of a value that stands at `field_path` and is outside the limits.
    pub fn check(&self, field_path: &FieldPath, value: impl Into<f64>) -> Option<FieldFault> {
        let cause = || Cause::new("file-out-of-range").with("min", self.least).with("max", self.most);
        (!(self.least..=self.most).contains(&value.into())).then(|| field_path.fault(cause()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_knows_its_place_and_refuses_what_is_outside_its_limits() {
        let field = Field::number("cages[].x", "cage-x", 0.0, 30.0);
        let at = field.field_path(&[2]);
        assert_eq!((&at, at.to_string()), (&FieldPath::top().field("cages").item(2).field("x"), "cages[2].x".into()));
        assert!(at.starts_with(&FieldPath::of("cages", &[])) && !at.starts_with(&FieldPath::of("cages[]", &[1])));
        assert_eq!([-0.1, 0.0, 30.0, f64::NAN].map(|x| field.check(&at, x).is_some()), [true, false, false, true]);
    }
}
