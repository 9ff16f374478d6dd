//! The one reader of players' files.
//!
//! Bytes are decoded, `ron` or `serde_json` parses them into a tree that remembers where each value stood, and a
//! forgiving deserializer reads the tree. The tree then finds the line and column of whatever a game objects to.

mod decode;
mod forgiving;
mod rewrite;
mod syntax;
mod tree;

use serde::de::DeserializeOwned;

use crate::{Cause, FAULT_LIMIT, Fault, Faults, FieldFault, FieldPath, Place};
pub use decode::{Decoded, decode};
pub(crate) use syntax::ron_fault;
use tree::Node;

/// A well-formed RON or JSON file.
#[derive(Clone, Debug)]
pub struct Document {
    file: String,
    text: String,
    top: Node,
}

impl Document {
    /// Parses text as JSON if it starts with `{`, and as RON otherwise. `file` only names it in faults.
    pub fn parse(file: &str, text: &str) -> Result<Self, Faults> {
        if text.trim().is_empty() {
            return Err(Faults::of_file(file, Cause::new("file-empty")));
        }
        // UTF-16 with no byte-order mark passes for UTF-8 that is full of these.
        if let Some((before, _)) = text.split_once('\0') {
            return Err(Faults(vec![decode::not_utf8(file, before)]));
        }
        let top = tree::parse(file, text).map_err(|fault| Faults(vec![fault]))?;
        Ok(Self { file: file.to_owned(), text: text.to_owned(), top })
    }

    /// Reads the whole file.
    ///
    /// Field and variant names match in any letter case, `Some` may be left out, and a whole number may be written
    /// as `2.0`. An unknown field is a fault, unless its struct gathers such in a map called `others`.
    /// Types that use serde's `flatten` or `untagged` lose all this.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Faults> {
        self.read_node(&self.top)
    }

    /// As [`Document::read`], but gives whatever could be read past the faults, so that it can be checked too.
    /// A faulty number reads as 0, and faulty text as empty.
    pub fn read_past_faults<T: DeserializeOwned>(&self) -> (Option<T>, Faults) {
        let (value, found) = forgiving::read(&self.top);
        (value, self.place(found))
    }

    /// Reads the file and checks what could be read, so that the faults of both come at once.
    pub fn read_checked<T: DeserializeOwned, U>(
        &self,
        check: impl FnOnce(T) -> Result<U, Vec<FieldFault>>,
    ) -> Result<U, Faults> {
        let (value, faults) = self.read_past_faults();
        match value.map(check) {
            Some(Ok(checked)) if faults.0.is_empty() => Ok(checked),
            Some(Err(field_faults)) => Err(self.more_faults(faults, field_faults)),
            _ => Err(faults),
        }
    }

    /// Adds problems to the faults of reading. What stood in for a faulty value needs no second fault.
    pub fn more_faults(&self, Faults(mut faults): Faults, field_faults: Vec<FieldFault>) -> Faults {
        let mut found = self.faults(field_faults).0;
        found.retain(|fault| faults.iter().all(|noted| noted.place != fault.place));
        faults.extend(found);
        faults.sort_by_key(|fault| (fault.place.is_none(), fault.place));
        Faults(faults)
    }

    pub fn has_field(&self, name: &str) -> bool {
        self.top.field(name).is_some()
    }

    /// Reads one top-level field, such as the one that says which game a scenario is for.
    pub fn read_field<T: DeserializeOwned>(&self, name: &'static str) -> Result<T, Faults> {
        match self.top.field(name) {
            Some(node) => self.read_node(node),
            None => {
                Err(self.faults(vec![FieldPath::top().fault(Cause::new("file-missing-field").with("field", name))]))
            }
        }
    }

    /// Gives each problem the place of its value, or of the nearest value round it that the file has.
    pub fn faults(&self, field_faults: Vec<FieldFault>) -> Faults {
        let listed = field_faults.into_iter().take(FAULT_LIMIT + 1);
        self.place(listed.map(|fault| (self.top.follow(&fault.field_path).at, fault.cause)).collect())
    }

    fn read_node<T: DeserializeOwned>(&self, node: &Node) -> Result<T, Faults> {
        let (value, found) = forgiving::read(node);
        value.filter(|_| found.is_empty()).ok_or_else(|| self.place(found))
    }

    fn place(&self, mut found: Vec<(usize, Cause)>) -> Faults {
        found.sort_by_key(|&(at, _)| at);
        let (mut place, mut reached) = (Place { line: 1, column: 1 }, 0);
        let more =
            (found.len() > FAULT_LIMIT).then(|| Fault { file: self.file.clone(), place: None, cause: too_many() });
        let faults = found.into_iter().take(FAULT_LIMIT).map(|(at, cause)| {
            for letter in self.text[reached..at].chars() {
                place = match letter {
                    '\n' => Place { line: place.line + 1, column: 1 },
                    _ => Place { column: place.column + 1, ..place },
                };
            }
            reached = at;
            Fault { file: self.file.clone(), place: Some(place), cause }
        });
        Faults(faults.chain(more).collect())
    }
}

fn too_many() -> Cause {
    Cause::new("file-too-many-faults").with("limit", FAULT_LIMIT)
}
