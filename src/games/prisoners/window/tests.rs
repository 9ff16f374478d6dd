//! Games and positions for the tests of the panels and the scene.

use rangeband_core::{Computer, Document, Game, Record, Viewer, player_rng};
use rangeband_prisoners::{Command, Prisoners, Scenario, Side, View};

use crate::playable::Playable;

/// The Captain is in contact with the Imp. The Ravager guards the cage that holds the Sergeant, near the Swordhand.
pub const MELEE: &str = r#"(
    game: "prisoners", name: "Melee", terrain: Fixed([]), dominance: South,
    south: Company((name: "Lanterns", models: ["lantern-captain", "swordhand", "old-sergeant", "handgunner"])),
    north: Company((name: "Cinders", models: ["cinder-tyrant", "spark-imp", "ravager"])),
    cages: [(name: "S1", holds: South, x: 20, y: 17)],
    positions: (
        south: [At(5, 10), At(20, 13), Caged("S1"), At(12, 3)],
        north: [At(12, 28), At(5, 11.2), At(21.6, 17)],
    ),
)"#;

pub fn scenario(text: &str) -> Scenario {
    Prisoners::read_scenario(&Document::parse("test.ron", text).unwrap()).unwrap()
}

pub fn shipped() -> Scenario {
    Prisoners::read_scenario(&crate::scenarios::find("prisoners".as_ref()).unwrap().document).unwrap()
}

/// Sixteen models a side on the smallest table.
pub fn crowded() -> Scenario {
    let company = |officer: &str, trooper: &str| {
        format!(r#"Company((name: "Crowd", models: ["{officer}"{}]))"#, format!(r#", "{trooper}""#).repeat(15))
    };
    scenario(&format!(
        r#"(game: "prisoners", name: "Crowd", south: {}, north: {}, terrain: Fixed([]),
        rules: (company_points: 2000, most_models: 16, trooper_copies: 16, table_width: 10, table_depth: 10,
            deployment_depth: 4, turns: 2),
        cages: [(name: "S", holds: South, x: 2, y: 5), (name: "N", holds: North, x: 8, y: 5)])"#,
        company("lantern-captain", "handgunner"),
        company("cinder-tyrant", "ravager"),
    ))
}

/// [`MELEE`], as South is about to make the first activation.
pub fn melee() -> Record<Prisoners> {
    let mut record = Record::new(scenario(MELEE), 1).unwrap();
    record.play(Side::South.seat(), Command::First(Side::South)).unwrap();
    record
}

pub fn melee_view() -> View {
    melee().game().view(Viewer::Public)
}

/// The table after each decision of a game between two quick computer players.
pub fn positions(scenario: Scenario, seed: u64) -> Vec<View> {
    let (mut record, rng, mut views) =
        (Record::<Prisoners>::new(scenario, seed).unwrap(), &mut player_rng(seed), Vec::new());
    while let Some(seat) = record.game().due().first() {
        for command in record.game().quick(seat, rng) {
            record.play(seat, command).unwrap();
        }
        views.push(record.game().view(Viewer::Public));
    }
    views
}
