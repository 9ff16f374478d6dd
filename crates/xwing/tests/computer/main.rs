//! The computer players: the coach's contracts, and how they behave.

mod contracts;

use rangeband_core::Document;
use rangeband_xwing::{Force, Library, Scenario, ScenarioFile, Side};

fn default_file() -> ScenarioFile {
    let text = include_str!("../../../../assets/scenarios/den-of-thieves.ron");
    Document::parse("den-of-thieves.ron", text).unwrap().read().unwrap()
}

fn default_scenario() -> Scenario {
    default_file().resolve(Library::shipped()).unwrap()
}

/// Every ready-made squad at least once, with asteroids in every other scenario.
fn scenarios() -> Vec<Scenario> {
    let [rebels, imperials] = Side::BOTH.map(|side| Vec::from_iter(Library::shipped().squads_of(side)));
    let scenario = |nth: usize| {
        let [rebel, imperial] = [&rebels, &imperials].map(|squads| Force::Ready(squads[nth % squads.len()].id.clone()));
        let file = ScenarioFile { rebel, imperial, asteroids: nth as u8 % 2 * 6, ..default_file() };
        file.resolve(Library::shipped()).unwrap()
    };
    (0..rebels.len().max(imperials.len())).map(scenario).collect()
}
