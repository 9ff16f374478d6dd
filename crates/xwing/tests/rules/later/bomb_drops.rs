//! The other ways to drop, launch and place a bomb.

use rangeband_xwing::*;

use super::*;
use crate::scene::*;

fn rear(bearing: Bearing, speed: u8) -> DropWay {
    DropWay::Rear(Manoeuvre::new(bearing, speed))
}

/// The ship stands at [`rebel`], and is asked where its first upgrade goes.
fn asked(cards: &str, dial: Manoeuvre) -> (Play, ShipId) {
    let (mut play, [ship, _]) =
        Scene::split(1, [(cards, rebel()), far_tie()]).slot(Slot::Bomb).slot(Slot::Crew).start();
    play.plan(&[(ship, dial)]).until(is_drop);
    (play, ship)
}

fn ways(play: &Play) -> Vec<DropWay> {
    let Some((_, Decision::Choose { options, .. })) = play.due() else { panic!("no choice is due") };
    options.into_iter().filter_map(|it| if let Choice::Drop(it) = it { Some(it.way) } else { None }).collect()
}

#[track_caller]
fn assert_lands(play: &Play, ship: ShipId, way: DropWay, (x, y): (f64, f64)) {
    let pose = seen!(play.clone().answer(drop_by(ship, way)), Event::BombDropped { pose, .. } => pose)[0];
    assert_near(pose.x, x);
    assert_near(pose.y, y);
}

#[test]
fn bombardier_may_use_the_straight_2() {
    let (mut play, ship) = asked("gammasquadronpilot seismiccharges bombardier", straight(3));
    assert_eq!(ways(&play), [rear(Bearing::Straight, 1), rear(Bearing::Straight, 2)]);
    assert_lands(&play, ship, rear(Bearing::Straight, 2), (400.0, 184.5));
    refused!(play.ask(drop_by(ship, rear(Bearing::Straight, 3))), Refusal::NotAnOption);
    refused!(play.ask(drop_by(ship, DropWay::At { x: 400, y: 270, heading: 0 })), Refusal::NotAnOption);
    assert!(play.clone().answer(drop_by(ship, rear(Bearing::Straight, 1))).ship(ship).upgrades[0].discarded);
    assert!(!play.answer(Command::Pass).ship(ship).upgrades[0].discarded);
}

// X-L40: the token sits square to the template's far end.
#[test]
fn emonazzameen_may_use_the_straight_3_or_a_turn_3_and_is_committed_by_his_action() {
    let (mut play, [emon, _]) = start([("emonazzameen proximitymines", rebel()), far_tie()]);
    play.until(action_of(emon)).act(upgrade_action(None));
    assert_eq!(ways(&play).len(), 4);
    assert_lands(&play, emon, rear(Bearing::Straight, 3), (400.0, 107.0));
    assert_lands(&play, emon, rear(Bearing::TurnLeft, 3), (277.0, 170.0));
    assert_lands(&play, emon, rear(Bearing::TurnRight, 3), (523.0, 170.0));
    refused!(play.ask(Command::Pass), Refusal::NotNow);
}

#[test]
fn solsixxa_may_use_a_turn_1_and_a_cluster_lies_across_its_end() {
    let (mut play, [sol, _]) = start([("solsixxa clustermines", rebel()), far_tie()]);
    play.until(action_of(sol)).act(upgrade_action(None));
    assert_eq!(ways(&play), [rear(Bearing::Straight, 1), rear(Bearing::TurnLeft, 1), rear(Bearing::TurnRight, 1)]);
    let discs = play.answer(drop_by(sol, rear(Bearing::TurnRight, 1))).view().bombs;
    assert_pose(discs[0].pose, 455.0, 245.0, 90.0);
    assert_pose(discs[1].pose, 455.7, 285.0, 90.0);
}

#[test]
fn deathrain_may_drop_from_the_front_and_then_rolls_for_free() {
    let (mut play, ship) = asked("deathrain seismiccharges", straight(1));
    assert_lands(&play, ship, DropWay::Front(straight(1)), (400.0, 375.5));
    assert!(!play.clone().answer(Command::Pass).reaches(offer_of(pilot_of(ship))));
    play.answer(drop_by(ship, rear(Bearing::Straight, 1))).act(Action::BarrelRoll { flank: Flank::Right, offset: 0.0 });
    assert_pose(play.until(action_of(ship)).pose(ship), 480.0, 380.0, 0.0);
}

#[test]
fn constablezuvio_drops_any_bomb_ahead_as_he_reveals_a_reverse_move() {
    let (mut play, ship) = asked("constablezuvio proximitymines", Manoeuvre::new(Bearing::Reverse, 1));
    assert_eq!(ways(&play), [DropWay::Front(straight(1))]);
    play.answer(drop_by(ship, DropWay::Front(straight(1))));
    assert_pose(play.view().bombs[0].pose, 400.0, 393.0, 180.0);
    assert!(play.ship(ship).upgrades[0].discarded && seen!(play, Event::Acted { .. } => ()).is_empty());

    let (mut play, [ship, _]) = start([("constablezuvio proximitymines", rebel()), far_tie()]);
    assert!(!play.plan(&[(ship, straight(2))]).reaches(is_drop));
}

#[test]
fn deathfire_takes_a_bombs_action_for_free_on_revealing_or_after_an_action() {
    let (mut play, [ship, _]) = start([("deathfire proximitymines", rebel()), far_rookie()]);
    play.plan(&[(ship, straight(3))]).until(offer_of(pilot_of(ship)));
    refused!(play.could(Action::Focus), Refusal::NotGranted { .. });
    let mut early = play.clone();
    assert_pose(early.act(upgrade_action(None)).view().bombs[0].pose, 400.0, 207.0, 0.0);
    assert!(!early.act(Action::Focus).reaches(offer_of(pilot_of(ship))));

    play.answer(Command::Pass).act(Action::Focus).act(upgrade_action(None));
    assert_pose(play.view().bombs[0].pose, 400.0, 367.0, 0.0);
}

fn genius(bomb: &str, other: Start) -> (Play, ShipId) {
    let cards = format!("karthakkpirate {bomb} genius trajectorysimulator");
    let scene = Scene::new([(&cards, rebel()), ("academypilot", other)]);
    let (mut play, [ship, _]) = scene.slot(Slot::SalvagedAstromech).slot(Slot::System).start();
    play.plan(&[(ship, straight(2))]);
    (play, ship)
}

#[test]
fn genius_drops_after_the_move_and_discards_even_a_bomblet_generator() {
    let (mut play, ship) = genius("bombletgenerator", far_tie().1);
    play.until(offer_of(card(ship, 1))).answer(drop_by(ship, rear(Bearing::Straight, 1)));
    assert_pose(play.view().bombs[0].pose, 400.0, 344.5, 0.0);
    assert!(play.ship(ship).upgrades[0].discarded);

    for (bomb, other) in [("seismiccharges", at(400.0, 430.0, 0.0)), ("proximitymines", far_tie().1)] {
        assert!(!genius(bomb, other).0.reaches(offer_of(card(ship, 1))), "not after a bump, nor with an action's bomb");
    }
}

#[test]
fn x_q28_a_bomb_of_genius_is_not_launched() {
    let (mut play, ship) = genius("seismiccharges", far_tie().1);
    assert_eq!(ways(play.until(offer_of(card(ship, 1)))), [rear(Bearing::Straight, 1)]);
}

// X-L41
#[test]
fn trajectorysimulator_launches_200_ahead_as_the_rounds_bomb_but_never_a_mine() {
    let (mut play, ship) = asked("deathrain seismiccharges trajectorysimulator proximitymines", straight(1));
    play.answer(drop_by(ship, DropWay::Launched(straight(5))));
    assert_near(play.view().bombs[0].outline.bounds().min.y, 520.0);
    assert!(play.is_at(|it| matches!(it, Decision::Act { granted_by: None, .. })), "a launch is no drop");
    let mine = Action::Card { card: Card::Upgrade(2), target: None };
    assert_eq!(play.could(mine), Err(Refusal::OneBomb));
    play.finish_round().until(action_of(ship)).act(mine);
    assert_eq!(ways(&play), [rear(Bearing::Straight, 1), DropWay::Front(straight(1))]);
}

#[test]
fn crimsonspecialist_places_a_charge_anywhere_that_touches_his_base() {
    let (play, ship) = asked("crimsonspecialist seismiccharges", straight(1));
    assert_lands(&play, ship, DropWay::At { x: 456, y: 330, heading: 0 }, (456.0, 330.0));
    refused!(play.ask(drop_by(ship, DropWay::At { x: 457, y: 330, heading: 0 })), Refusal::BombNotTouching);
    assert_lands(&play, ship, DropWay::At { x: 462, y: 300, heading: 45 }, (462.0, 300.0));
    let spot = rangeband_geometry::Point::new(100.0, 300.0);
    let near = play.view().placed_near(upgrade_of(ship), Placement::Touching, spot, 0.0);
    assert_eq!(near.way, DropWay::At { x: 344, y: 300, heading: 0 });
    assert!(ways(&play).into_iter().all(|way| play.ask(drop_by(ship, way)).is_ok()));

    let (mut play, [ship, _]) = start([("crimsonspecialist proximitymines", rebel()), far_tie()]);
    play.plan(&[(ship, straight(1))]).until(action_of(ship)).act(upgrade_action(None));
    assert_eq!(play.view().bombs.len(), 1, "a mine drops as usual");
}

#[test]
fn minefieldmapper_places_any_of_its_bombs_beyond_range_3_as_the_set_up_ends() {
    let cards = "cutlasssquadronpilot proximitymines clustermines minefieldmapper";
    let (mut play, [ship, _]) = start([(cards, at(400.0, 60.0, 0.0)), ("rookiepilot", at(400.0, 860.0, 180.0))]);
    let mine = |x, y| drop_by(ship, DropWay::At { x, y, heading: 0 });
    assert!(play.is_at(is_drop) && !play.clone().answer(Command::Pass).ship(ship).upgrades[0].discarded);
    refused!(play.ask(mine(400, 507)), Refusal::BombNearEnemy { range: 3, .. });
    refused!(play.ask(mine(20, 300)), Refusal::BombOffTable);
    refused!(play.ask(mine(400, 100)), Refusal::MineUnderShip { .. });
    play.answer(mine(400, 505));
    refused!(play.ask(mine(200, 300)), Refusal::NotAnOption);
    play.answer(play.suggestion());
    assert_eq!((play.view().bombs.len(), play.view().phase), (4, Phase::Planning));
    assert_eq!(Vec::from_iter(play.ship(ship).upgrades.iter().map(|it| it.discarded)), [true, true, false]);
}

#[test]
fn the_suggested_way_is_the_one_that_catches_an_enemy_that_has_moved() {
    let bomber = ("deathrain seismiccharges", rebel());
    let (mut play, [ship, _]) = start([bomber.clone(), ("rookiepilot", at(500.0, 400.0, 0.0))]);
    play.plan(&[(ship, Manoeuvre::new(Bearing::Koiogran, 4))]).until(is_drop);
    assert_eq!(play.suggestion(), Command::Pass, "it would catch its own ship too");
    let (mut play, [ship, _]) = start([bomber, ("rookiepilot", at(500.0, 200.0, 0.0))]);
    play.plan(&[(ship, straight(3))]).until(is_drop);
    assert_eq!(play.suggestion(), drop_by(ship, rear(Bearing::Straight, 1)));
}
