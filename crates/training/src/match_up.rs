//! The games that a measurement plays: a shipped scenario, or dogfights between real lists.

use std::path::Path;

use rangeband_core::{Document, Game};
use rangeband_prisoners::Prisoners;
use rangeband_xwing::{Force, Import, STANDARD_POINTS, XWing};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// No player is trained or tuned on the seeds from here on.
pub const FIRST_SEED: u64 = 77_000_000;

/// Scenarios that are played in turn.
pub struct MatchUp<G: Game>(Vec<G::Scenario>);

pub enum AnyMatchUp {
    XWing(MatchUp<XWing>),
    Prisoners(MatchUp<Prisoners>),
}

impl<G: Game> MatchUp<G> {
    pub fn scenario(&self, number: usize) -> &G::Scenario {
        &self.0[number % self.0.len()]
    }

    /// The game with this number, which has yet to begin, and its seed.
    pub fn game(&self, number: usize) -> (G, u64) {
        (G::new(self.scenario(number)).expect("the scenario has been checked"), FIRST_SEED + number as u64)
    }
}

pub fn shipped<T: DeserializeOwned>(id: &str) -> Result<T, String> {
    let text = rangeband_assets::text(&format!("scenarios/{id}.ron")).ok_or(format!("no scenario is called {id}"))?;
    Document::parse(id, text).and_then(|document| document.read()).map_err(|faults| faults.to_string())
}

impl AnyMatchUp {
    /// `lists` has a JSON object on each line, with a squad as `xws` and whether it is `legal`. They fly in pairs.
    pub fn read(id: &str, lists: Option<&Path>) -> Result<Self, String> {
        let faulty = |faults| format!("{id}: {faults:?}");
        if let Ok(file) = shipped::<rangeband_prisoners::ScenarioFile>(id) {
            let scenario = file.resolve(rangeband_prisoners::Library::shipped()).map_err(faulty)?;
            return Ok(Self::Prisoners(MatchUp(vec![scenario])));
        }
        let file: rangeband_xwing::ScenarioFile = shipped(id)?;
        let forces = lists.map_or(Ok(vec![file.rebel.clone(), file.imperial.clone()]), real_lists)?;
        let scenarios = forces.as_chunks().0.iter().map(|[rebel, imperial]| {
            let file =
                rangeband_xwing::ScenarioFile { rebel: rebel.clone(), imperial: imperial.clone(), ..file.clone() };
            file.resolve(rangeband_xwing::Library::shipped()).map_err(faulty)
        });
        Ok(Self::XWing(MatchUp(scenarios.collect::<Result<_, _>>()?)))
    }
}

fn real_lists(file: &Path) -> Result<Vec<Force>, String> {
    const MOST_LISTS: usize = 2000;
    let text = std::fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    let legal =
        text.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()).filter(|it| it["legal"] == true);
    let forces = Vec::from_iter(legal.take(MOST_LISTS).filter_map(|case| {
        let document = Document::parse("squad", &case["xws"].to_string()).ok()?;
        let import = Import::read(&document, STANDARD_POINTS, &rangeband_xwing::Library::shipped().cards).ok()?;
        import.accepted().ok().map(Force::Squad)
    }));
    if forces.len() < 2 { Err(format!("{} has no two legal lists", file.display())) } else { Ok(forces) }
}
