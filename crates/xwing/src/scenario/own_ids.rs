//! A file writes the ids of its mission's pieces among the fields of its positions, so it cannot use one that would be
//! read as such a field.

use rangeband_core::{Cause, Document, FieldFault, FieldPath};
use serde::de::DeserializeOwned;

use super::{Positions, Rules, ScenarioFile, Start};

/// More than any mission may have, which is a fault of its own.
const MOST_IDS: usize = 32;

fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    Document::parse("", text).and_then(|it| it.read()).ok()
}

impl ScenarioFile {
    pub(super) fn id_faults(&self) -> Vec<FieldFault> {
        let Some(Rules::Own(mission)) = self.rules.as_ref().filter(|_| self.positions != Positions::default()) else {
            return Vec::new();
        };
        let suits_a_marker: fn(&str) -> bool =
            |id| read::<Start>(&format!("(x: 0, y: 0, heading: 0, {id}: 1)")).is_some_and(|it| !it.others.is_empty());
        let suits_a_piece: fn(&str) -> bool = |id| {
            read::<Positions>(&format!("(rebel: [], imperial: [], {id}: [])")).is_some_and(|it| !it.others.is_empty())
        };
        let lists = [
            ("rules.markers[].id", Vec::from_iter(mission.markers.iter().map(|it| &it.id)), suits_a_marker),
            ("rules.objects[].id", mission.objects.iter().map(|it| &it.id).collect(), suits_a_piece),
            ("rules.token_ships[].id", mission.token_ships.iter().map(|it| &it.id).collect(), suits_a_piece),
        ];
        let mut faults = Vec::new();
        for (path, ids, suits) in lists {
            for (nth, id) in ids.into_iter().enumerate().take(MOST_IDS).filter(|(_, id)| is_a_name(id) && !suits(id)) {
                faults.push(
                    FieldPath::of(path, &[nth]).fault(Cause::new("xwing-id-is-a-field").with("word", id.as_str())),
                );
            }
        }
        faults
    }
}

/// Any other id is written in quotes, under `others`.
fn is_a_name(id: &str) -> bool {
    id.starts_with(|letter: char| letter.is_ascii_lowercase())
        && id.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
}
