//! Special and mobile arcs, and what a card means by "in arc".

use rangeband_xwing::*;

use super::*;
use crate::scene::*;

/// A small base whose nearest corner to the centre line is at this bearing from [`rebel`], 200 mm out.
fn corner_at(degrees: f64) -> Start {
    let (x, y) = (400.0 + 200.0 * degrees.to_radians().sin(), 300.0 + 200.0 * degrees.to_radians().cos());
    at(x + 20.0, y - 20.0, 0.0)
}

#[test]
fn x_l33_the_special_arc_is_for_torpedoes_and_a_rear_or_mobile_arc_for_the_primary_weapon() {
    let can_fire = |cards, weapons: [Weapon; 2]| {
        let (play, [ship, tie]) =
            start([(cards, Start { mobile_arc: Quadrant::Rear, ..locked() }), ("academypilot", behind(2))]);
        weapons.map(|weapon| play.view().shot(ship, weapon, tie).is_ok())
    };
    let both = [Weapon::Primary, SECONDARY];
    assert_eq!(can_fire("lothalrebel protontorpedoes", both), [false, true]);
    assert_eq!(can_fire("mandalorianmercenary protontorpedoes slavei", both), [true, false]);

    let (play, [lancer, tie]) = Scene::new([
        ("shadowporthunter manglercannon", Start { mobile_arc: Quadrant::Rear, ..rebel() }),
        ("academypilot", behind(2)),
    ])
    .slot(Slot::Cannon)
    .start();
    assert_eq!(both.map(|weapon| play.view().shot(lancer, weapon, tie).is_ok()), [true, false]);
}

#[test]
fn x_l34_the_mobile_arc_is_one_quadrant_and_an_action_turns_it_to_any_other() {
    let (mut play, [lancer, ahead, right, astern, left]) = start([
        ("shadowporthunter", rebel()),
        ("academypilot", at_range(2)),
        ("academypilot", abeam(2)),
        ("academypilot", behind(2)),
        ("academypilot", at(200.0, 300.0, 0.0)),
    ]);
    let targets = |play: &Play| [ahead, right, astern, left].map(|it| play.shot(lancer, it).is_ok());
    assert_eq!(targets(&play), [true, false, false, false]);
    refused!(play.until(action_of(lancer)).could(Action::RotateArc(Quadrant::Front)), Refusal::NotAnOption);
    for (to, expected) in [
        (Quadrant::Right, [true, true, false, false]),
        (Quadrant::Rear, [true, false, true, false]),
        (Quadrant::Left, [true, false, false, true]),
    ] {
        assert_eq!(targets(play.clone().act(Action::RotateArc(to)).finish_round()), expected);
    }
}

#[test]
fn x_l34_a_side_quadrant_is_95_95_degrees_wide() {
    // It ends 42.025 degrees short of dead astern.
    for (degrees, is_in) in [(137.9, true), (138.1, false)] {
        let Start { x, y, .. } = corner_at(degrees);
        let (play, [lancer, tie]) = start([
            ("shadowporthunter", Start { mobile_arc: Quadrant::Right, ..rebel() }),
            ("academypilot", at(x - 40.0, y, 0.0)),
        ]);
        assert_eq!(play.shot(lancer, tie).is_ok(), is_in);
    }
}

#[test]
fn x_l34_the_owner_picks_the_first_quadrant_on_placing_the_ship() {
    let (mut play, [lancer, _]) =
        Scene::new([("shadowporthunter", rebel()), ("obsidiansquadronpilot", rebel())]).dogfight(5).cleared().start();
    play.answer(Command::Deploy(play.view().suggest_setup(Side::First).unwrap()));
    assert_eq!(play.due().unwrap().0, Side::First);
    assert_eq!(play.answer(choose(Choice::Arc(Quadrant::Left))).ship(lancer).mobile_arc, Quadrant::Left);
}

#[test]
fn x_l36_any_arc_counts_for_a_card_but_a_turret_is_no_arc() {
    let astern = Start { mobile_arc: Quadrant::Rear, ..rebel() };
    for (cards, weapon, is_in_arc) in [
        ("mandalorianmercenary", Weapon::Primary, true),
        ("shadowporthunter", Weapon::Primary, true),
        ("lothalrebel dorsalturret", SECONDARY, true),
        ("chewbacca", Weapon::Primary, false),
        ("hiredgun dorsalturret", SECONDARY, false),
    ] {
        let (mut play, [ship, tie]) = start([(cards, astern.clone()), ("alphasquadronpilot autothrusters", behind(2))]);
        assert_eq!(play.declare(ship, weapon, tie, &[HIT]).result(), (is_in_arc.into(), 0), "{cards}");
    }
}

#[test]
fn x_l37_x_q8_a_turrets_target_can_be_at_range_2_and_yet_in_arc_at_range_3() {
    let (mut play, [falcon, tie]) =
        start([("chewbacca", rebel()), ("alphasquadronpilot autothrusters", at(596.0, 482.0, 0.0))]);
    let view = play.view();
    assert_eq!([view.range(falcon, tie), view.range_in_arc(falcon, tie)].map(|it| it.unwrap().band), [2, 3]);
    play.attack(falcon, tie, &[HIT]);
    assert_eq!((play.dice_rolled(), play.result()), ((3, 3), (0, 0)));
}
