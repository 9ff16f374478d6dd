//! The standard game.

use rangeband_core::{Game, Outcome};
use rangeband_geometry::Pose;
use rangeband_xwing::*;

use crate::scene::*;

fn one(ship: ShipId, x: f64, y: f64, heading: f64) -> Command {
    Command::Deploy(placed([(ship, Pose::new(x, y, heading))]))
}

/// With one asteroid, which the Empire has put near the top right corner.
fn choosing_an_edge(width: f64) -> Play {
    let mut scene = Scene::unplaced(["rookiepilot", "academypilot"]).dogfight(20).initiative(None);
    (scene.file.asteroids, scene.file.table.width) = (Some(1), width);
    let (mut play, _) = scene.start();
    assert_eq!(play.due(), Some((Side::Second, Decision::Initiative)));
    play.answer(Command::GiveInitiative(Side::Second));
    let asteroid = Command::PlaceAsteroid { asteroid: AsteroidId(0), pose: Pose::new(250.0, 300.0, 0.0) };
    play.send(Side::Second, asteroid).unwrap();
    play
}

#[test]
fn x_56_after_initiative_and_obstacles_the_other_side_picks_its_edge() {
    let edge = |edge| Command::Choose(Choice::Edge(edge));
    for (chosen, x, y, heading) in [
        (TableEdge::Bottom, 250.0, 300.0, 0.0),
        (TableEdge::Top, 664.4, 614.4, 180.0),
        (TableEdge::Right, 300.0, 664.4, 90.0),
        (TableEdge::Left, 614.4, 250.0, 270.0),
    ] {
        let mut play = choosing_an_edge(914.4);
        play.send(Side::First, edge(chosen)).unwrap();
        assert_pose(play.view().asteroids[0].pose.unwrap(), x, y, heading);
        let deploy = Decision::Deploy { pieces: vec![Piece::Ship(ShipId(1))], roles: Vec::new(), optional: false };
        assert_eq!(play.due(), Some((Side::Second, deploy)));
    }
    let oblong = choosing_an_edge(1200.0);
    assert_eq!([TableEdge::Top, TableEdge::Left].map(|it| oblong.ask(edge(it)).is_ok()), [true, false]);
}

#[test]
fn x_58_ships_deploy_from_the_lowest_skill_and_initiative_breaks_ties() {
    let ships = ["rookiepilot", "wedgeantilles", "redsquadronpilot", "academypilot", "blacksquadronpilot"];
    for (first, expected) in [
        (Side::Second, vec![vec![3], vec![0], vec![4], vec![2, 1]]),
        (Side::First, vec![vec![3], vec![0, 2], vec![4], vec![1]]),
    ] {
        let (mut play, _) = Scene::unplaced(ships).dogfight(20).initiative(Some(first)).start();
        let mut order = Vec::new();
        while let Some((side, Decision::Deploy { pieces, .. })) = play.due() {
            order.push(Vec::from_iter(pieces.iter().map(|piece| piece.ship().unwrap().0)));
            play.answer(Command::Deploy(play.view().suggest_setup(side).unwrap()));
        }
        assert_eq!((order, play.view().phase), (expected, Phase::Planning));
    }
}

#[test]
fn x_58_a_ship_starts_wholly_within_100_of_its_own_edge() {
    let (mut play, [falcon, tie]) = Scene::unplaced(["hansolo", "academypilot"]).dogfight(20).start();
    refused!(play.ask(one(tie, 400.0, 81.0, 0.0)), Refusal::OutsideZone { .. });
    refused!(play.ask(one(falcon, 400.0, 860.0, 0.0)), Refusal::NotAnOption);
    play.answer(one(tie, 21.0, 80.0, 90.0));
    refused!(play.ask(one(falcon, 50.0, 500.0, 90.0)), Refusal::OutsideZone { .. });
    refused!(play.ask(one(falcon, 400.0, 850.0, 45.0)), Refusal::OutsideZone { .. });
    assert_eq!(play.ask(one(falcon, 400.0, 857.7, 45.0)), Ok(()), "a large base may span the strip");
}

#[test]
fn x_58_a_side_must_leave_room_for_its_later_ships() {
    let tie = "academypilot";
    let mut scene = Scene::unplaced(["rookiepilot", tie, tie, tie, tie, "bountyhunter"]).dogfight(20);
    scene.file.table.width = 450.0;
    let (play, ships) = scene.start();
    let row = |xs: [f64; 4]| {
        let ships = ships[1..].iter().zip(xs).map(|(&ship, x)| (ship, Pose::new(x, 50.0, 0.0)));
        play.ask(Command::Deploy(placed(ships)))
    };
    assert_eq!(row([70.0, 175.0, 280.0, 385.0]), Err(Refusal::NoRoomLeft));
    assert_eq!(row([70.0, 120.0, 170.0, 220.0]), Ok(()));
}

#[test]
fn x_59_a_side_with_no_ships_loses_when_the_round_ends() {
    let (mut play, [ship, tie]) =
        Scene::new([("rookiepilot", at(400.0, 880.0, 0.0)), ("howlrunner", at(100.0, 300.0, 0.0))])
            .dogfight(20)
            .start();
    play.plan(&[(ship, straight(1))]).until(action_of(tie));
    assert!(play.ship(ship).is_destroyed() && play.game.outcome().is_none());
    assert_eq!(play.finish_round().victory(), Some((Side::Second, "X-59")));
}

#[test]
fn x_59_it_is_a_draw_if_neither_side_has_a_ship() {
    let (mut play, [ship, tie]) =
        Scene::new([("rookiepilot", at(400.0, 880.0, 0.0)), ("howlrunner", at(100.0, 880.0, 0.0))])
            .dogfight(20)
            .start();
    assert_eq!(play.fly(&[(ship, straight(2)), (tie, straight(2))]).game.outcome(), Some(Outcome::Draw));
    assert_eq!(play.send(Side::First, Command::Pass), Err(Refusal::GameOver));
}

#[test]
fn x_59_at_the_round_limit_the_higher_cost_destroyed_wins_with_upgrades_counted() {
    for (lost, outcome) in [
        ("alphasquadronpilot", Outcome::Won(Side::Second.seat())),
        ("alphasquadronpilot stealthdevice", Outcome::Draw),
        ("alphasquadronpilot shieldupgrade", Outcome::Won(Side::First.seat())),
    ] {
        let leaving = |x| at(x, 880.0, 0.0);
        let scene = Scene::new([("rookiepilot", leaving(400.0)), far_rookie(), (lost, leaving(600.0)), far_tie()]);
        let (mut play, [rookie, _, alpha, _]) = scene.dogfight(2).start();
        assert_eq!(play.fly(&[(rookie, straight(2)), (alpha, straight(2))]).game.outcome(), None);
        assert_eq!((play.fly(&[]).game.outcome(), play.view().round), (Some(outcome), 2));
    }
}
