//! Debris clouds and cargo, and the cards that ignore, use or remove obstacles.

use rangeband_core::Game;
use rangeband_xwing::*;

use super::*;
use crate::scene::*;

const AHEAD: Action = Action::Boost(Bearing::Straight);
const RIGHT: Action = Action::BarrelRoll { flank: Flank::Right, offset: 0.0 };

fn rolls(play: &Play) -> Vec<RollCause> {
    seen!(play, Event::Rolled { why, .. } => why)
}

#[test]
fn x_24_a_cloud_gives_stress_and_only_a_crit_does_damage() {
    for (die, shields) in [(HIT, 2), (CRIT, 1)] {
        let (mut play, [ship, _]) = Scene::new([("rookiepilot", rebel()), far_tie()]).debris(400.0, 360.0).start();
        play.dice(&[die]).fly(&[(ship, straight(3))]);
        assert_eq!((play.ship(ship).shields, play.held(ship, Token::Stress)), (shields, 1));
        assert_eq!(rolls(&play), [RollCause::Debris]);
    }
}

#[test]
fn x_24_its_stress_follows_the_colour_and_a_ship_can_attack_from_it() {
    let scene = Scene::new([("rookiepilot", stressed(1)), ("academypilot", at_range(3))]).debris(400.0, 380.0);
    let (mut play, [ship, _]) = scene.start();
    play.plan(&[(ship, straight(1))]).until(attack_of(ship));
    assert_eq!(seen!(play, Event::Tokens { token: Token::Stress, now, .. } => now), [0, 1]);
}

#[test]
fn x_l21_a_cloud_costs_no_action_step_rolls_after_it_and_obstructs() {
    let scene = Scene::new([("tychocelchu", rebel()), ("academypilot", at(400.0, 200.0, 0.0))]).debris(400.0, 360.0);
    let (mut play, [tycho, tie]) = scene.start();
    play.plan(&[(tycho, straight(3))]).until(action_of(tycho));
    assert!(rolls(&play).is_empty());
    assert_eq!(rolls(play.act(Action::Focus)), [RollCause::Debris]);
    let wide = Scene::new([("tychocelchu", rebel()), ("academypilot", at(440.0, 490.0, 180.0))]).debris(420.0, 400.0);
    assert!(wide.start().0.shot(tycho, tie).unwrap().obstructed);
}

#[test]
fn x_l21_the_library_has_the_eighteen_obstacles_of_a_tournament() {
    let sets = [("coreasteroid", 6), ("core2asteroid", 6), ("yt2400debris", 3), ("vt49decimatordebris", 3)];
    for (set, nth) in sets.into_iter().flat_map(|(set, count)| (0..count).map(move |nth| (set, nth))) {
        let place = Library::shipped().obstacle_place(&format!("{set}{nth}")).unwrap();
        assert_eq!(
            Library::shipped().obstacles[usize::from(place)].kind == ObstacleKind::Debris,
            set.ends_with("debris")
        );
    }
}

// X-L22
#[test]
fn collisiondetector_shifts_over_obstacles_suffers_for_them_and_ignores_their_crits() {
    let scene = |cards| Scene::split(1, [(cards, rebel()), far_rookie()]).asteroid(400.0, 340.0).debris(480.0, 300.0);
    let (mut play, [ship, _]) = scene("deathrain").start();
    refused!(play.until(action_of(ship)).could(AHEAD), Refusal::TemplateOnAsteroid { .. });

    let (mut play, _) = scene("deathrain collisiondetector").start();
    assert_eq!(play.clone().dice(&[CRIT]).fly(&[(ship, straight(2))]).ship(ship).shields, 3);
    play.until(action_of(ship)).dice(&[HIT]).act(AHEAD);
    assert_eq!((play.ship(ship).shields, play.held(ship, Token::Stress)), (2, 0));

    let (mut play, _) = scene("corranhorn collisiondetector").start();
    play.until(action_of(ship)).dice(&[CRIT]).act(RIGHT);
    assert_eq!(
        (play.ship(ship).shields, play.held(ship, Token::Stress), rolls(&play)),
        (3, 1, vec![RollCause::Debris])
    );
}

// X-L23
#[test]
fn pilot_dashrendar_suffers_nothing_from_obstacles_but_cannot_attack_from_an_asteroid() {
    let scene = Scene::new([("dashrendar", faceup("stunnedpilot", rebel())), ("academypilot", at(400.0, 600.0, 0.0))]);
    let (mut play, [dash, _]) = scene.debris(400.0, 360.0).asteroid(400.0, 420.0).asteroid(500.0, 420.0).start();
    play.dice(&[HIT, CRIT]).plan(&[(dash, straight(1))]).until(action_of(dash)).act(RIGHT);
    assert!(!play.reaches(attack_of(dash)) && rolls(&play).is_empty());
    assert_eq!((play.ship(dash).shields, play.held(dash, Token::Stress)), (5, 0));
    assert_eq!(seen!(play, Event::NoAttack { ship, why } if ship == dash => why), [NoAttack::OnAsteroid]);
}

#[test]
fn r5x3_ignores_obstacles_for_a_round_but_they_still_obstruct_the_enemy() {
    let scene = Scene::new([("rookiepilot r5x3", rebel()), ("academypilot", at(440.0, 570.0, 180.0))]);
    let (mut play, [ship, tie]) = scene.asteroid(400.0, 380.0).asteroid(420.0, 470.0).start();
    play.plan(&[(ship, straight(1))]).until(is_card_choice);
    let own = play.game.view(rangeband_core::Viewer::Seat(Side::First.seat()));
    assert_eq!(own.suggestion(&play.due().unwrap().1), Command::UseCard);
    play.answer(Command::UseCard).until(action_of(ship)).until(attack_of(ship));
    assert_eq!([play.shot(ship, tie), play.shot(tie, ship)].map(|it| it.unwrap().obstructed), [false, true]);
    assert!(rolls(&play).is_empty() && play.ship(ship).upgrades[0].discarded);
    assert_eq!(rolls(play.finish_round().fly(&[])), [RollCause::Asteroid]);

    assert!(!start([("rookiepilot r5x3", rebel()), far_tie()]).0.reaches(is_card_choice), "there is none to ignore");
}

#[test]
fn debrisgambit_gives_an_evade_for_each_obstacle_at_range_1_up_to_two() {
    let near = [(400.0, 400.0), (300.0, 300.0), (500.0, 300.0)];
    for count in 0..=3 {
        let scene = Scene::new([("wedgeantilles debrisgambit", rebel()), far_tie()]).debris(400.0, 169.0);
        let (mut play, [ship, _]) = near[..count].iter().fold(scene, |it, &(x, y)| it.asteroid(x, y)).start();
        let taken = play.until(action_of(ship)).send(Side::First, Command::Act(upgrade_action(None)));
        let gained = seen!(play, Event::Tokens { token: Token::Evade, change: 1, .. } => ()).len();
        assert_eq!((taken.is_ok(), gained), (count > 0, count.min(2)));
    }
}

#[test]
fn seismictorpedo_removes_an_obstacle_ahead_and_each_ship_near_it_rolls() {
    let ships = [("wedgeantilles seismictorpedo", rebel()), ("scimitarsquadronpilot", at(400.0, 600.0, 0.0))];
    let scene = || Scene::new(ships.clone()).asteroid(550.0, 300.0).asteroid(400.0, 531.0);
    let (mut play, [wedge, enemy]) = scene().start();
    refused!(play.until(action_of(wedge)).could(upgrade_action(None)), Refusal::NoObstacle { .. });

    let (mut play, _) = scene().debris(350.0, 520.0).asteroid(460.0, 400.0).start();
    play.until(action_of(wedge)).act(upgrade_action(None));
    let [aside, far, cloud, near] = [0, 1, 2, 3].map(|id| choose(Choice::Obstacle(AsteroidId(id))));
    assert!(play.ask(aside).is_err() && play.ask(far).is_err() && play.suggestion() == cloud);
    assert_eq!(play.clone().dice(&[HIT]).answer(near).ship(wedge).shields, 1);
    play.dice(&[HIT]).answer(cloud);
    assert_eq!((play.ship(enemy).hull, play.ship(wedge).shields, play.view().asteroids[2].pose), (5, 2, None));
    assert!(play.ship(wedge).upgrades[0].discarded);
}

// X-L42
#[test]
fn riggedcargochute_drops_a_cloud_that_a_ship_under_it_meets_at_once_and_is_no_bomb() {
    let ships = [
        ("emonazzameen riggedcargochute seismiccharges", at(400.0, 180.0, 0.0)),
        ("rookiepilot", at(462.0, 180.0, 0.0)),
    ];
    let (mut play, [emon, rookie]) = start(ships);
    play.plan(&[(emon, straight(1))]).until(is_drop);
    play.answer(choose(Choice::Drop(Landing { card: card(emon, 1), way: DropWay::Rear(straight(3)) })));
    play.until(action_of(emon)).dice(&[CRIT]).act(upgrade_action(None));
    let cargo = play.view().asteroids[0].clone();
    assert_pose(cargo.pose.unwrap(), 400.0, 190.0, 180.0);
    assert_eq!(cargo.kind, ObstacleKind::Cargo);
    assert_eq!((rolls(&play), play.held(rookie, Token::Stress)), (vec![RollCause::Debris], 1));
    assert_eq!(play.finish_round().fly(&[]).held(rookie, Token::Stress), 2);
}
