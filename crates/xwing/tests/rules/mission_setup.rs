//! Setting up Den of Thieves.

use rangeband_core::{Document, Game};
use rangeband_geometry::Pose;
use rangeband_xwing::*;

use crate::scene::*;

const ROOKIE: ShipId = ShipId(0);
const FREIGHTER: ShipId = ShipId(1);
const TIES: [ShipId; 3] = [ShipId(2), ShipId(3), ShipId(4)];
const CONVOY: [(ObjectId, f64); 3] = [(A, 210.0), (B, 450.0), (C, 700.0)];

/// The Rebels have the lower skill and the initiative, neither of which makes them deploy first.
fn scene() -> Scene<5> {
    Scene::unplaced(["rookiepilot", "outerrimsmuggler", "howlrunner", "backstabber", "darkcurse"])
        .initiative(Some(Side::First))
}

/// Its pieces are the three ships, then the three containers.
fn imperial_setup() -> Setup {
    let mut setup = placed(TIES.into_iter().zip([300.0, 450.0, 600.0].map(|x| Pose::new(x, 200.0, 0.0))));
    setup.pieces.extend(CONVOY.map(|(id, x)| (Piece::Object(id), Pose::new(x, 50.0, 0.0))));
    Setup { markers: roles("escort", &TIES[..2]), ..setup }
}

fn roles(id: &str, ships: &[ShipId]) -> Vec<(MarkerId, ShipId)> {
    ships.iter().map(|&ship| (marker_of(id), ship)).collect()
}

fn rebel_setup() -> Setup {
    let ships = vec![(ROOKIE, Pose::new(300.0, 860.0, 180.0)), (FREIGHTER, Pose::new(600.0, 860.0, 180.0))];
    Setup { markers: roles("smuggler", &[FREIGHTER]), ..placed(ships) }
}

fn imperial_with(change: impl FnOnce(&mut Setup)) -> Result<(), Refusal> {
    let mut setup = imperial_setup();
    change(&mut setup);
    scene().start().0.ask(Command::Deploy(setup))
}

fn rebel_with(change: impl FnOnce(&mut Setup)) -> Result<(), Refusal> {
    let mut setup = rebel_setup();
    change(&mut setup);
    scene().start().0.answer(Command::Deploy(imperial_setup())).ask(Command::Deploy(setup))
}

fn tie_at(x: f64, y: f64, heading: f64) -> Result<(), Refusal> {
    imperial_with(|setup| setup.pieces[0].1 = Pose::new(x, y, heading))
}

fn container_at(container: ObjectId, x: f64, y: f64) -> Result<(), Refusal> {
    imperial_with(|setup| setup.place(Piece::Object(container), Pose::new(x, y, 0.0)))
}

fn rebel_at(ship: ShipId, x: f64, y: f64, heading: f64) -> Result<(), Refusal> {
    rebel_with(|setup| setup.pieces[ship.index()].1 = Pose::new(x, y, heading))
}

fn deployed() -> Play {
    let (mut play, _) = scene().start();
    play.answer(Command::Deploy(imperial_setup())).answer(Command::Deploy(rebel_setup()));
    play
}

#[test]
fn x_m1_the_empire_deploys_within_range_3_of_its_edge_and_beyond_range_1_of_the_sides() {
    for (x, y) in [(200.0, 280.0), (120.01, 200.0), (794.39, 200.0), (330.0, 20.0)] {
        assert_eq!(tie_at(x, y, 0.0), Ok(()), "{x}, {y}");
    }
    refused!(tie_at(200.0, 280.01, 0.0), Refusal::OutsideZone { .. });
    refused!(tie_at(120.0, 200.0, 0.0), Refusal::NearEdge { .. });
    refused!(tie_at(794.4, 200.0, 0.0), Refusal::NearEdge { .. });
    refused!(tie_at(330.0, 19.99, 0.0), Refusal::OffTable { .. });
    refused!(imperial_with(|setup| _ = setup.pieces.remove(2)), Refusal::NotPlacedOnce { .. });
}

#[test]
fn x_m2_two_different_imperial_ships_are_escorts() {
    for escorts in [&TIES[..1], &TIES, &[TIES[0], TIES[0]], &[TIES[0], ROOKIE]] {
        assert!(imperial_with(|setup| setup.markers = roles("escort", escorts)).is_err(), "{escorts:?}");
    }
    assert_eq!(TIES.map(|ship| deployed().has(ship, "escort")), [true, true, false]);
}

#[test]
fn x_m3_three_containers_go_within_range_3_of_the_imperial_edge() {
    assert_eq!((container_at(A, 210.0, 284.0), container_at(A, 210.0, 16.0)), (Ok(()), Ok(())));
    refused!(container_at(A, 210.0, 284.01), Refusal::OutsideZone { .. });
    refused!(container_at(A, 210.0, 15.99), Refusal::OffTable { .. });
    refused!(imperial_with(|setup| _ = setup.pieces.pop()), Refusal::NotPlacedOnce { .. });
    assert!(imperial_with(|setup| setup.place(Piece::Object(ObjectId(3)), Pose::new(780.0, 284.0, 0.0))).is_err());
}

#[test]
fn x_m4_containers_keep_away_from_the_sides_and_from_each_other() {
    assert_eq!((container_at(A, 119.51, 50.0), container_at(C, 794.89, 50.0)), (Ok(()), Ok(())));
    refused!(container_at(A, 119.5, 50.0), Refusal::NearEdge { .. });
    refused!(container_at(C, 794.9, 50.0), Refusal::NearEdge { .. });
    refused!(container_at(C, 600.0, 50.0), Refusal::TooClose { other: Piece::Object(_), .. });
}

#[test]
fn x_m5_containers_point_at_the_rebel_edge() {
    let mut askew = imperial_setup();
    askew.pieces[3].1.heading = 90.0;
    let (mut play, _) = scene().start();
    play.answer(Command::Deploy(askew));
    for (container, x) in CONVOY {
        assert_pose(play.object(container).pose.unwrap(), x, 50.0, 0.0);
    }
}

#[test]
fn x_m6_rebels_deploy_within_range_1_of_their_edge_or_a_side() {
    for (x, y) in [(300.0, 834.4), (80.0, 500.0), (834.4, 500.0)] {
        assert_eq!(rebel_at(ROOKIE, x, y, 0.0), Ok(()), "{x}, {y}");
    }
    for (x, y) in [(300.0, 834.39), (80.01, 500.0), (834.39, 500.0), (450.0, 500.0)] {
        refused!(rebel_at(ROOKIE, x, y, 0.0), Refusal::OutsideZone { .. });
    }
}

#[test]
fn x_m7_rebels_deploy_beyond_range_2_of_every_container() {
    // Container A's nearest corner is (190.5, 66), and these are 120 across and 160 along from it.
    refused!(rebel_at(ROOKIE, 50.5, 246.0, 0.0), Refusal::TooClose { other: Piece::Object(A), .. });
    assert_eq!(rebel_at(ROOKIE, 50.5, 246.02, 0.0), Ok(()));
    refused!(rebel_at(ROOKIE, 880.0, 100.0, 0.0), Refusal::TooClose { other: Piece::Object(C), .. });
}

#[test]
fn x_m8_one_rebel_ship_is_the_smuggler() {
    refused!(rebel_with(|setup| setup.markers.clear()), Refusal::RoleCount { wanted: 1, found: 0, .. });
    assert!(rebel_with(|setup| setup.markers = roles("smuggler", &TIES[..1])).is_err());
    assert_eq!([ROOKIE, FREIGHTER].map(|ship| deployed().has(ship, "smuggler")), [false, true]);
}

#[test]
fn x_m27_the_mission_has_no_asteroids_unless_they_are_asked_for() {
    let file = Document::parse("", include_str!("../../../../assets/scenarios/den-of-thieves.ron")).unwrap();
    let file: ScenarioFile = file.read().unwrap();
    let scenario = file.resolve(Library::shipped()).unwrap();
    assert_eq!(
        (scenario.asteroids.len(), &scenario.rules, scenario.table),
        (0, &Library::shipped().missions[0], Table::default())
    );
}

#[test]
fn x_m27_containers_ignore_asteroids() {
    let (mut play, _) = Scene::new([far_rookie(), far_tie()]).asteroid(450.0, 128.0).start();
    assert_pose(play.finish_round().object(B).pose.unwrap(), 450.0, 128.0, 0.0);
}

#[test]
fn x_m27_no_ship_deploys_on_an_asteroid() {
    let (play, _) = scene().asteroid(300.0, 225.0).start();
    refused!(play.ask(Command::Deploy(imperial_setup())), Refusal::Overlaps { other: Piece::Asteroid(_), .. });
}

#[test]
fn x_m28_initiative_is_settled_first_but_the_empire_always_deploys_first() {
    for holder in Side::BOTH {
        let (mut play, _) = scene().initiative(None).start();
        play.answer(Command::GiveInitiative(holder));
        refused!(play.send(Side::First, Command::Deploy(rebel_setup())), Refusal::NotYourTurn);
        play.send(Side::Second, Command::Deploy(imperial_setup())).unwrap();
        play.send(Side::First, Command::Deploy(rebel_setup())).unwrap();
        assert_eq!((play.view().round, play.view().phase), (1, Phase::Planning));
    }
}

#[test]
fn x_m32_imperial_ships_face_any_way_wholly_in_the_zone_and_overlap_nothing() {
    assert_eq!(tie_at(200.0, 271.7, 225.0), Ok(()));
    refused!(tie_at(200.0, 271.8, 225.0), Refusal::OutsideZone { .. });
    refused!(tie_at(411.0, 200.0, 0.0), Refusal::Overlaps { .. });
    refused!(tie_at(248.0, 50.0, 0.0), Refusal::Overlaps { .. });
    assert!(tie_at(f64::NAN, 200.0, 0.0).is_err());
}

#[test]
fn x_m33_containers_are_more_than_200_apart_edge_to_edge_with_no_upper_limit() {
    refused!(container_at(A, 211.0, 50.0), Refusal::TooClose { other: Piece::Object(_), .. });
    assert_eq!(container_at(A, 210.99, 50.0), Ok(()));
    assert_eq!(container_at(C, 790.0, 280.0), Ok(()));
}

#[test]
fn x_m33_nothing_is_placed_until_the_whole_set_up_is_legal() {
    let (mut play, _) = scene().start();
    let (before, mut setup) = (play.game.clone(), imperial_setup());
    setup.pieces[5].1.x = 500.0;
    assert!(play.send(Side::Second, Command::Deploy(setup)).is_err());
    assert_eq!(play.game, before);
}

#[test]
fn x_m34_rebels_may_use_a_whole_side_edge_even_beside_the_imperial_zone() {
    let mut convoy = imperial_setup();
    convoy.pieces[3].1 = Pose::new(560.0, 284.0, 0.0);
    convoy.pieces[2].1.y = 120.0;
    let mut raiders = rebel_setup();
    raiders.pieces[0].1 = Pose::new(40.0, 40.0, 77.0);
    assert_eq!(scene().start().0.answer(Command::Deploy(convoy)).ask(Command::Deploy(raiders)), Ok(()));
}

#[test]
fn x_m34_a_ship_lies_wholly_by_one_edge_unless_a_large_base_spans_the_strip() {
    refused!(rebel_at(ROOKIE, 85.0, 829.0, 0.0), Refusal::OutsideZone { .. });
    // Corner on, a large base is 113 deep.
    let against_the_edge = 914.4 - 40.0 * 2.0_f64.sqrt();
    assert_eq!(rebel_at(FREIGHTER, 600.0, against_the_edge, 45.0), Ok(()));
    refused!(rebel_at(FREIGHTER, 600.0, against_the_edge - 5.0, 45.0), Refusal::OutsideZone { .. });
    refused!(rebel_at(FREIGHTER, 600.0, against_the_edge + 0.1, 45.0), Refusal::OffTable { .. });
    refused!(rebel_at(FREIGHTER, 600.0, 850.0, 0.0), Refusal::OutsideZone { .. });
}

#[test]
fn x_57_six_asteroids_are_placed_in_turn_away_from_the_edges_and_each_other() {
    let mut scene = scene();
    scene.file.asteroids = Some(6);
    let (mut play, _) = scene.start();
    let place = |id, x, y| Command::PlaceAsteroid { asteroid: AsteroidId(id), pose: Pose::new(x, y, 0.0) };
    for (x, y) in [(210.0, 450.0), (450.0, 210.0), (704.4, 450.0), (450.0, 704.4)] {
        refused!(play.ask(place(0, x, y)), Refusal::NearEdge { .. });
    }
    play.send(Side::First, place(0, 210.01, 400.0)).unwrap();
    refused!(play.ask(place(1, 330.0, 400.0)), Refusal::TooClose { other: Piece::Asteroid(_), .. });
    assert!(play.ask(place(0, 600.0, 600.0)).is_err(), "that one is on the table");
    for (id, x, y) in [(1, 330.02, 400.0), (2, 460.0, 400.0), (3, 600.0, 400.0), (4, 300.0, 600.0), (5, 600.0, 600.0)] {
        play.send(Side::BOTH[usize::from(id) % 2], place(id, x, y)).unwrap();
    }
    assert!(matches!(play.game.decision(Side::Second.seat()), Some(Decision::Deploy { .. })));
}
