//! Positions for the tests, most of them from games that the computer has played.

use std::sync::LazyLock;

use rangeband_coach::{Match, Playouts};
use rangeband_core::{Document, Game, Level, Viewer};
use rangeband_xwing::{Phase, View, XWing};

use crate::playable::Playable;

fn game(scenario: &str, seed: u64) -> XWing {
    XWing::start(&Document::parse("test.ron", scenario).unwrap(), seed).unwrap().game().clone()
}

/// An X-wing faces a TIE fighter, with another behind it.
pub fn facing_off() -> View {
    let tie = r#"(pilot: "academypilot")"#;
    let scenario = format!(
        r#"(game: "xwing", name: "Facing off", initiative: Rebel, dogfight: (),
        rebel: Squad((name: "One", ships: [(pilot: "rookiepilot")])),
        imperial: Squad((name: "Two", ships: [{tie}, {tie}])),
        positions: (rebel: [(x: 400, y: 300, heading: 0)],
            imperial: [(x: 400, y: 490, heading: 180), (x: 400, y: 210, heading: 0)]))"#
    );
    game(&scenario, 1).view(Viewer::Public)
}

/// The table as each Planning and each Combat phase begins, up to a round.
fn play(scenario: &str, seed: u64, last_round: u16) -> Vec<View> {
    let (mut playing, mut seen) =
        (Match::from_position(game(scenario, seed), &[Level::Quick], seed), Vec::<View>::new());
    while let Ok(Some(_)) = playing.advance(&Playouts::UNTIL_DONE) {
        let view = playing.game().view(Viewer::Public);
        let is_new = seen.last().is_none_or(|last| (last.round, last.phase) != (view.round, view.phase));
        if view.round > last_round {
            break;
        } else if is_new && matches!(view.phase, Phase::Planning | Phase::Combat) {
            seen.push(view);
        }
    }
    seen
}

/// Missions with containers, bombs and the shuttle, and a dogfight of 16 ships a side with both sizes of base.
pub static PLAYED: LazyLock<Vec<View>> = LazyLock::new(|| {
    let shipped = |id: &str| rangeband_assets::text(&format!("scenarios/{id}.ron")).unwrap();
    let squad = |small: &str, large: &str| {
        let ships = format!(r#"(pilot: "{small}"),"#).repeat(14) + &format!(r#"(pilot: "{large}"),"#).repeat(2);
        format!(r#"Squad((name: "Many", ships: [{ships}]))"#)
    };
    let (rebel, imperial) = (squad("prototypepilot", "outerrimsmuggler"), squad("academypilot", "omicrongrouppilot"));
    let swarms =
        format!(r#"(game: "xwing", name: "Swarms", dogfight: (points: 1000), rebel: {rebel}, imperial: {imperial})"#);
    let games = [
        (shipped("den-of-thieves"), 1, 6),
        (shipped("den-of-thieves"), 3, 6),
        (shipped("political-escort-100"), 2, 5),
        (&swarms, 1, 4),
    ];
    games.into_iter().flat_map(|(scenario, seed, rounds)| play(scenario, seed, rounds)).collect()
});
