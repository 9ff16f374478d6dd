//! Changing a file without losing its comments.

use super::Document;
use super::tree::{Node, Value};
use crate::FieldPath;
use crate::fault::PathSegment;
use crate::limits::token_length;

impl Document {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_json(&self) -> bool {
        self.text.trim_start().starts_with('{')
    }

    /// The file's text with other words in one top-level field. `None` unless it has that field as text.
    pub fn with_text(&self, name: &str, words: &str) -> Option<String> {
        let (before, rest) = self.text.split_at(self.top.field(name).filter(|node| node.text().is_some())?.at);
        let quoted = if self.is_json() { serde_json::to_string(words).ok()? } else { crate::to_ron(&words) };
        let text = format!("{before}{}{}", quoted.trim_end(), rest.get(token_length(rest.as_bytes())..)?);
        Self::parse(&self.file, &text).is_ok().then_some(text)
    }

    /// `changed` with each of this file's comments on a line over the value that it spoke of, or else over the nearest
    /// value round that. `changed` and `unchanged` are this file as [`to_ron`](crate::to_ron) writes it, with and
    /// without some changes.
    pub fn comment_on(&self, unchanged: &str, changed: &str) -> String {
        let comments = self.comments();
        if comments.is_empty() {
            return changed.to_owned();
        }
        let trees = Self::parse("", unchanged).ok().zip(Self::parse("", changed).ok());
        let line_of = |path: &FieldPath| {
            let at = trees.as_ref().map_or(0, |(before, after)| follow_moved(&before.top, &after.top, path).at);
            line_start(changed, at)
        };
        let place = |(path, comment): (Option<FieldPath>, _)| (path.as_ref().map_or(changed.len(), line_of), comment);
        let mut placed = Vec::from_iter(comments.into_iter().map(place));
        placed.sort_by_key(|&(at, _)| at);
        let (mut text, mut reached) = (String::new(), 0);
        for (at, comment) in placed {
            let indent = changed[at..].len() - changed[at..].trim_start_matches(' ').len();
            text.extend([&changed[reached..at + indent], comment, "\n"]);
            reached = at;
        }
        text + &changed[reached..]
    }

    /// Each with the first value on its line, or else the next one.
    fn comments(&self) -> Vec<(Option<FieldPath>, &str)> {
        let (mut values, mut comments, mut at) = (vec![(self.top.at, FieldPath::top())], Vec::new(), 0);
        list_values(&self.top, &FieldPath::top(), &mut values);
        while let Some(rest) = self.text.as_bytes().get(at..).filter(|rest| !rest.is_empty()) {
            let end = at + token_length(rest);
            if rest.starts_with(b"//") || rest.starts_with(b"/*") {
                let line = line_start(&self.text, at);
                let value = values.get(values.partition_point(|&(start, _)| start < line));
                comments.push((value.map(|(_, path)| path.clone()), self.text[at..end].trim_end()));
            }
            at = end;
        }
        comments
    }
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// Adds where each value inside this one starts, in the order of the text.
fn list_values(node: &Node, path: &FieldPath, values: &mut Vec<(usize, FieldPath)>) {
    let inside: Vec<_> = match &node.unnamed().value {
        Value::Tuple(items) if items.len() == 1 => return list_values(&items[0], path, values),
        Value::List(items) | Value::Tuple(items) => {
            items.iter().enumerate().map(|(index, item)| (item.at, path.item(index), item)).collect()
        }
        Value::Fields(fields) => {
            fields.iter().map(|(key, value)| (key.at, path.field(key.text().unwrap_or_default()), value)).collect()
        }
        _ => return,
    };
    for (at, path, node) in inside {
        values.push((at, path.clone()));
        list_values(node, &path, values);
    }
}

/// As [`Node::follow`] in `after`, but an item of a list is followed to its new place there.
fn follow_moved<'a>(before: &Node, mut after: &'a Node, path: &FieldPath) -> &'a Node {
    let mut before = Some(before);
    for turn in &path.0 {
        let (old, new) = match turn {
            PathSegment::Field(name) => (before.and_then(|node| node.field(name)), after.field(name)),
            PathSegment::Item(index) => {
                let (old, in_place) = (before.and_then(|node| node.item(*index)), after.item(*index));
                let same = in_place.into_iter().chain(items(after)).find(|&item| Some(item) == old);
                let is_edited = |item: &&Node| before.into_iter().flat_map(items).all(|other| other != *item);
                (old, same.or(in_place.filter(is_edited)))
            }
        };
        let Some(new) = new else { break };
        (before, after) = (old, new);
    }
    after
}

fn items(node: &Node) -> impl Iterator<Item = &Node> {
    (0..).map_while(|index| node.item(index))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "// Top\r\n(\r\n  Name: \"a // b\", // Its name\r\n  ships: [\r\n    /* First */ (id: 1),\r\n    \
                        // Second\r\n    (id: 2),\r\n  ],\r\n  // Gone\r\n  turns: 4,\r\n) // End";

    #[test]
    fn comments_follow_their_values_and_none_is_lost() {
        let written = |ships: &str| format!("(\n    name: \"c\",\n    ships: [\n{ships}    ],\n)\n");
        let (one, two) = ("        (id: 1),\n", "        (id: 2),\n");
        let text = Document::parse("", FILE).unwrap().comment_on(&written(&[one, two].concat()), &written(two));
        let wanted = "// Top\n// Gone\n(\n    // Its name\n    name: \"c\",\n    /* First */\n    ships: [\n        \
                      // Second\n        (id: 2),\n    ],\n)\n// End\n";
        assert_eq!(text, wanted);
    }

    #[test]
    fn a_new_name_changes_nothing_else() {
        let renamed = |text: &str| Document::parse("", text).unwrap().with_text("name", "Al's \"x\"");
        assert_eq!(renamed(FILE), Some(FILE.replace("\"a // b\"", r#""Al's \"x\"""#)));
        assert_eq!(renamed(r#"{"name": "é", "x": 1}"#).unwrap(), r#"{"name": "Al's \"x\"", "x": 1}"#);
        assert_eq!([renamed("(name: 3)"), renamed("(x: 3)")], [None, None]);
    }
}
