//! Bombs.

use rangeband_xwing::*;

use crate::scene::*;

fn health(play: &Play, ship: ShipId) -> u8 {
    play.ship(ship).hull + play.ship(ship).shields
}

/// The charge lands at (400, 224.5), and a small base on that line is at range 1 up to x = 535.5.
fn charge(card: &str) -> (Play, [ShipId; 4]) {
    let (mut play, ships) = start([
        ("rookiepilot", at(535.0, 224.5, 0.0)),
        ("wedgeantilles", at(264.0, 224.5, 0.0)),
        (&format!("gammasquadronpilot {card}"), rebel()),
        ("howlrunner", at(400.0, 220.0, 0.0)),
    ]);
    play.plan(&[(ships[2], straight(3))]).until(is_card_choice).answer(Command::UseCard);
    (play, ships)
}

/// The mine lands at (400, 207).
fn mined(rebel_start: Start) -> (Play, [ShipId; 2]) {
    let (mut play, ships) = start([("tychocelchu", rebel_start), ("gammasquadronpilot proximitymines", rebel())]);
    play.until(action_of(ships[1])).act(upgrade_action(None)).finish_round();
    (play, ships)
}

#[test]
fn x_52_a_bomb_lands_a_straight_1_behind_its_ship_and_is_no_obstacle() {
    let (play, [rookie, wedge, bomber, tie]) = charge("seismiccharges");
    let bomb = play.view().bombs[0].clone();
    assert_pose(bomb.pose, 400.0, 224.5, 0.0);
    assert_near(bomb.outline.bounds().max.y, 300.0 - 20.0 - 40.0);
    assert_eq!(Vec::from(play.view().caught_by(&bomb)), [rookie, tie], "{wedge:?} is just too far");
    assert!(play.ship(bomber).upgrades[0].discarded && !play.view().is_on_asteroid(tie));

    let mine = mined(far_rookie().1).0.view().bombs[0].clone();
    assert_pose(mine.pose, 400.0, 207.0, 0.0);
    assert_near(mine.outline.bounds().max.x - mine.outline.bounds().min.x, 68.0);
}

#[test]
fn x_52_a_ship_drops_one_bomb_a_round() {
    let scene = Scene::new([far_rookie(), ("gammasquadronpilot proximitymines seismiccharges", rebel())]);
    let (mut play, [_, bomber]) = scene.slot(Slot::Bomb).start();
    play.plan(&[(bomber, straight(3))]).until(is_card_choice).answer(Command::UseCard);
    assert_eq!(play.could(upgrade_action(None)), Err(Refusal::OneBomb));
    assert_eq!(play.finish_round().until(action_of(bomber)).could(upgrade_action(None)), Ok(()));
}

#[test]
fn x_52_an_ionised_ship_reveals_no_dial_and_so_drops_no_charge() {
    let (mut play, _) = start([far_rookie(), ("gammasquadronpilot seismiccharges", Start { ion: 1, ..rebel() })]);
    assert!(!play.reaches(is_card_choice));
}

#[test]
fn seismiccharges_do_1_damage_to_both_sides_once_every_ship_has_moved() {
    let (mut play, ships) = charge("seismiccharges");
    assert_eq!(ships.map(|ship| health(&play, ship)), [5, 5, 6, 3]);
    play.finish_round();
    assert_eq!((ships.map(|ship| health(&play, ship)), play.view().bombs), ([4, 5, 6, 2], vec![]));
}

#[test]
fn protonbombs_deal_a_faceup_card_past_shields() {
    let (mut play, [rookie, .., tie]) = charge("protonbombs");
    play.dice(&[draw("damagedengine"), draw("directhit")]).finish_round();
    assert_eq!([rookie, tie].map(|it| (play.ship(it).shields, play.ship(it).hull)), [(2, 2), (0, 1)]);
}

#[test]
fn proximitymines_go_off_once_under_a_template_and_cost_no_action() {
    let (mut play, [ship, _]) = mined(at(300.0, 207.0, 90.0));
    assert_eq!(health(&play, ship), 4);
    play.dice(&[HIT, CRIT, FOCUS]).plan(&[(ship, straight(5))]).until(action_of(ship));
    assert_eq!((health(&play, ship), play.view().bombs), (2, vec![]));
}

#[test]
fn x_52_a_boost_sets_a_mine_off() {
    let (mut play, [ship, _]) = mined(at(300.0, 207.0, 90.0));
    play.until(action_of(ship)).dice(&[HIT]).act(Action::Boost(Bearing::Straight));
    assert_eq!(health(&play, ship), 3);
}

#[test]
fn x_52_a_mine_dropped_under_several_ships_hits_the_one_that_its_owner_picks() {
    let (mut play, [first, second, bomber]) = start([
        ("wedgeantilles", at(370.0, 207.0, 0.0)),
        ("lukeskywalker", at(430.0, 207.0, 0.0)),
        ("gammasquadronpilot proximitymines", rebel()),
    ]);
    play.until(action_of(bomber)).act(upgrade_action(None)).dice(&[HIT, HIT]);
    play.send(Side::Second, Command::Pick(second)).unwrap();
    assert_eq!([first, second].map(|ship| health(&play, ship)), [5, 3]);
}

#[test]
fn x_52_a_bomb_outlasts_the_ship_that_dropped_it() {
    let (mut play, [ship, bomber, _]) = start([
        ("wedgeantilles", at(400.0, 740.0, 0.0)),
        ("gammasquadronpilot seismiccharges", at(400.0, 880.0, 0.0)),
        far_tie(),
    ]);
    play.plan(&[(bomber, straight(1))]).until(is_card_choice).answer(Command::UseCard).finish_round();
    assert_eq!((play.ship(bomber).is_destroyed(), health(&play, ship)), (true, 4));
}
