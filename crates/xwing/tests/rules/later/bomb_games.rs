//! Bombs and obstacles in whole games, and in the positions that are taken from those.

use rangeband_core::{Game, Record, Viewer, player_rng, random_command};
use rangeband_geometry::Pose;
use rangeband_xwing::*;

use crate::scene::*;

const REBELS: [&str; 3] = [
    "rebel:captainnym bombletgenerator sabinewren clustermines seismictorpedo",
    "crimsonspecialist thermaldetonators connernet trajectorysimulator deflectiveplating",
    "crimsonsquadronpilot proximitymines ionbombs minefieldmapper",
];
const SCUM: [&str; 3] = [
    "emonazzameen connernet riggedcargochute bombardier",
    "scum:captainnym cadbane clustermines ionbombs seismictorpedo",
    "constablezuvio proximitymines bombardier",
];

/// The squads face each other across the obstacles, each this far from those, and answer at random.
pub(super) fn random_game(squads: [[&str; 3]; 2], gap: f64, seed: u64) -> Record<XWing> {
    let row = |y, heading| [300.0, 450.0, 600.0].map(|x| at(x, y, heading)).to_vec();
    let positions = Positions {
        rebel: row(500.0 + gap, 180.0),
        imperial: row(500.0 - gap, 0.0),
        asteroids: [250.0, 450.0, 650.0].map(|x| Pose::new(x, 500.0, 0.0)).to_vec(),
        asteroid_shapes: vec![12, 6, 17],
        ..Positions::default()
    };
    let [rebel, imperial] = squads.map(|ships| Force::Squad(squad(&ships)));
    let mission = [("points".to_owned(), Value::One(300.0)), ("rounds".to_owned(), Value::One(3.0))].into();
    let file = ScenarioFile { rebel, imperial, positions, mission, asteroids: Some(3), ..ScenarioFile::empty_board() };
    let (mut record, rng) =
        (Record::<XWing>::new(file.resolve(Library::shipped()).unwrap(), seed).unwrap(), &mut player_rng(seed));
    while let Some((seat, command)) = random_command(record.game(), rng) {
        record.play(seat, command).unwrap();
    }
    record
}

#[test]
fn every_position_of_a_game_of_bombers_has_its_bombs_and_obstacles() {
    let (library, mut events) = (Library::shipped(), Vec::new());
    for record in (0..16).map(|seed| random_game([REBELS, SCUM], 260.0, seed)) {
        for step in (0..=record.history().steps().len()).step_by(7) {
            let file = ScenarioFile::position_of(&record, step, None, library);
            assert_eq!(file.resolve(library).err(), None, "seed {}, step {step}", record.seed());
            let (shown, real) = (file.sketch(library).unwrap().view, record.position(step).view(Viewer::Public));
            assert_eq!(
                (shown.bombs, shown.asteroids),
                (real.bombs, real.asteroids),
                "seed {}, step {step}",
                record.seed()
            );
        }
        events.extend(record.history().steps().iter().flat_map(|step| step.events.clone()));
    }
    let seen = |wanted: fn(&Event) -> bool| events.iter().any(wanted);
    assert!(
        seen(|it| matches!(it, Event::CargoDropped { .. })) && seen(|it| matches!(it, Event::ObstacleRemoved { .. }))
    );
    assert!(
        seen(|it| matches!(it, Event::BombHeld { .. }))
            && seen(|it| matches!(it, Event::BombExploded { nth: 1.., .. }))
    );
}

#[test]
fn an_edit_brings_no_shattered_obstacle_back() {
    let scene = Scene::new([("rookiepilot", rebel()), far_tie()]).asteroid(600.0, 600.0);
    let (mut file, library) = (scene.file, scene.library);
    file.asteroids = Some(2);
    file.positions.under_way = Some(UnderWay { asteroids_waiting: vec![0], ..UnderWay::default() });
    file.rearrange(&library, |it| it.put(Piece::Ship(ShipId(0)), Pose::new(200.0, 200.0, 0.0))).unwrap();
    let obstacles = file.sketch(&library).unwrap().view.asteroids;
    assert_eq!(Vec::from_iter(obstacles.iter().map(|it| it.pose.is_some())), [false, true]);
}
