//! Elite talents that change a move, a cost or who suffers.

use rangeband_xwing::*;

use crate::scene::*;

const ROLL: Action = Action::BarrelRoll { flank: Flank::Left, offset: 0.0 };

#[test]
fn adrenalinerush_makes_one_red_manoeuvre_white_even_while_stressed() {
    let (mut play, [ship, _]) = start([("lukeskywalker adrenalinerush", stressed(1)), far_tie()]);
    play.plan(&[(ship, koiogran(4))]).until(is_card_choice).answer(Command::UseCard);
    assert_eq!((play.flown(ship), play.ship(ship).tokens[Token::Stress]), ((koiogran(4), Colour::White), 1));
    assert_eq!(play.finish_round().fly(&[(ship, koiogran(4))]).flown(ship).0, straight(2));

    let (mut play, [ship, _]) = start([("ibtisam adrenalinerush", faceup("damagedengine", rebel())), far_tie()]);
    assert!(!play.plan(&[(ship, Manoeuvre::new(Bearing::TurnLeft, 1))]).reaches(is_card_choice));
}

#[test]
fn deadeye_lets_a_focus_token_stand_in_for_a_lock() {
    let firing = |weapon, lock| {
        let cards = format!("greensquadronpilot {weapon} deadeye");
        let (mut play, [ship, tie]) =
            start([(&*cards, Start { focus: 1, lock, ..rebel() }), ("academypilot", at_range(2))]);
        play.declare(ship, SECONDARY, tie, &[]);
        play
    };
    let left = |play: &Play| (play.ship(ShipId(0)).tokens[Token::Focus], play.ship(ShipId(0)).locks.len());
    assert_eq!(left(&firing("concussionmissiles", None)), (0, 0));
    assert_eq!(left(&firing("homingmissiles", None)), (1, 0));
    assert_eq!(left(firing("concussionmissiles", Some(0)).answer(Command::UseCard)), (0, 1));
    assert_eq!(left(firing("concussionmissiles", Some(0)).answer(Command::Pass)), (1, 0));
}

#[test]
fn drawtheirfire_suffers_one_crit_for_a_friend_at_range_1() {
    for (x, shields) in [(500.0, [1, 1]), (560.0, [0, 2])] {
        let (mut play, [target, luke, tie]) = start([
            ("rookiepilot", rebel()),
            ("lukeskywalker drawtheirfire", at(x, 300.0, 180.0)),
            ("academypilot", at_range(2)),
        ]);
        if play.attack(tie, target, &[CRIT, CRIT]).reaches(is_card_choice) {
            play.answer(Command::UseCard);
        }
        assert_eq!([target, luke].map(|ship| play.ship(ship).shields), shields);
    }
}

#[test]
fn elusiveness_rerolls_an_attack_die_for_a_stress_token() {
    let (mut play, [ship, tie]) = start([("greensquadronpilot elusiveness", rebel()), ("academypilot", at_range(2))]);
    play.declare(tie, Weapon::Primary, ship, &[HIT, CRIT]).spend(Source::Card(upgrade_of(ship)), &[1]);
    assert_eq!((play.attack_dice(), play.ship(ship).tokens[Token::Stress]), (vec![Face::Hit, Face::Blank], 1));
    assert!(!play.finish_round().declare(tie, Weapon::Primary, ship, &[HIT]).reaches(dice_step(DiceStep::Disrupt)));
}

#[test]
fn experthandling_rolls_and_sheds_a_lock_with_stress_unless_the_bar_has_the_roll() {
    for (cards, stress) in [("lukeskywalker experthandling", 1), ("tennumb experthandling", 0)] {
        let (mut play, [ship, tie]) =
            start([(cards, rebel()), ("stormsquadronpilot", Start { lock: Some(0), ..at_range(3) })]);
        play.until(action_of(ship)).act(upgrade_action(None)).act(ROLL);
        assert_pose(play.pose(ship), 320.0, 300.0, 0.0);
        assert_eq!((play.ship(ship).tokens[Token::Stress], play.ship(tie).locks.len()), (stress, 0));
    }
    let (mut play, [_, vader]) = start([far_rookie(), ("darthvader experthandling", rebel())]);
    refused!(play.until(action_of(vader)).act(ROLL).could(upgrade_action(None)), Refusal::AlreadyDone { .. });
}

#[test]
fn daredevil_flies_a_turn_for_stress_and_without_boost_for_damage_too() {
    for (cards, shields) in [("lukeskywalker daredevil", 0), ("greensquadronpilot daredevil", 2)] {
        let (mut play, [ship, _]) = start([(cards, rebel()), far_tie()]);
        play.until(action_of(ship)).act(upgrade_action(None)).dice(&[HIT, CRIT]).answer(fly(Bearing::TurnRight, 1));
        assert_pose(play.pose(ship), 455.0, 355.0, 90.0);
        assert_eq!((play.ship(ship).tokens[Token::Stress], play.ship(ship).shields), (1, shields));
    }
    let (mut play, [ship, _]) = start([("tychocelchu daredevil", rebel()), ("academypilot", at(460.0, 355.0, 0.0))]);
    assert!(
        play.until(action_of(ship)).act(upgrade_action(None)).answer(fly(Bearing::TurnRight, 1)).flight(ship).bumped
    );
}
