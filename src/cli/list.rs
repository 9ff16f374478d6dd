//! `rangeband list`.

use rangeband_text::{self as text, name_of, shortened, tr};
use serde_json::json;

use super::{CliGame, Report};
use crate::registry::Registry;
use crate::scenarios;

/// The shipped scenarios, then the player's. A faulty file is listed with its faults, and is no failure.
pub fn run(games: &Registry<CliGame>) -> Report {
    let mut rows = Vec::new();
    for file in scenarios::shipped() {
        rows.push((
            file.id.clone(),
            name_of(&file.name),
            json!({ "id": file.id, "name": file.name, "game": file.game }),
        ));
    }
    for own in scenarios::own() {
        let path = own.path.to_string_lossy();
        let (text, entry) = match own
            .read()
            .and_then(|file| Ok(((file.game_in(games)?.try_out)(&file.document)?.game, file.name)))
        {
            Ok((game, name)) => (shortened(&name), json!({ "id": own.id, "name": name, "game": game, "file": path })),
            Err(faults) => {
                let faults = Vec::from_iter(faults.0.iter().map(text::fault));
                let text = format!("{}\n    {}", tr!("scenarios-faulty"), faults.join("\n    "));
                (text, json!({ "id": own.id, "file": path, "faults": faults }))
            }
        };
        rows.push((shortened(&own.id), text, entry));
    }
    let width = rows.iter().map(|(id, ..)| id.chars().count()).filter(|&width| width <= 40).max().unwrap_or(0);
    let lines = Vec::from_iter(rows.iter().map(|(id, text, _)| format!("{id:width$}  {text}")));
    Report { text: lines.join("\n"), json: json!({ "scenarios": Vec::from_iter(rows.into_iter().map(|row| row.2)) }) }
}
