//! Finding a scenario by its id or its file.

use std::path::Path;

use rangeband_core::{Cause, Document, Faults, Route, same_word};

use crate::{assets, store};

/// A well-formed scenario file, not yet read by its game.
#[derive(Clone, Debug)]
pub struct ScenarioFile {
    pub id: String,
    pub game: String,
    pub name: String,
    pub document: Document,
}

impl ScenarioFile {
    fn parse(id: &str, file: &str, text: &str) -> Result<Self, Faults> {
        let document = Document::parse(file, text)?;
        let game = document.read_field("game")?;
        // A bad name is reported with the file's other faults, when its game reads it.
        let name = document.read_field("name").unwrap_or_else(|_| id.to_owned());
        Ok(Self { id: id.to_owned(), game, name, document })
    }

    /// Reports a fault of the `game` field.
    pub fn bad_game(&self, cause: Cause) -> Faults {
        self.document.faults(vec![Route::top().field("game").problem(cause)])
    }
}

pub fn shipped() -> Vec<ScenarioFile> {
    let files = assets::folder("scenarios").into_iter();
    files.filter_map(|(id, text)| ScenarioFile::parse(id, &format!("{id}.ron"), text).ok()).collect()
}

/// The shipped scenario with this id, or else the file at this path.
pub fn find(id_or_file: &Path) -> Result<ScenarioFile, Faults> {
    let (asked, shipped) = (id_or_file.to_string_lossy(), shipped());
    if let Some(scenario) = shipped.iter().find(|scenario| same_word(&scenario.id, &asked)) {
        return Ok(scenario.clone());
    }
    if !id_or_file.exists() && id_or_file.extension().is_none() {
        let ids = shipped.iter().map(|scenario| scenario.id.as_str());
        return Err(Faults::of_file(&asked, Cause::unknown("scenario-unknown", &asked, ids)));
    }
    let id = id_or_file.file_stem().unwrap_or_default().to_string_lossy();
    ScenarioFile::parse(&id, &asked, &store::read_text(id_or_file)?)
}

#[cfg(test)]
mod tests {
    use rangeband_core::Game;

    use super::*;
    use crate::games::{Playable, with_game};

    #[test]
    fn every_shipped_scenario_starts() {
        assert_eq!(shipped().len(), assets::folder("scenarios").len());
        for file in shipped() {
            let starts = with_game!(&file.game, G => G::new(&G::read_scenario(&file.document).unwrap()).is_ok());
            assert_eq!(starts, Ok(true), "{}", file.id);
        }
    }
}
