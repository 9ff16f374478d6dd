//! Upgrades other than weapons.

use rangeband_xwing::Colour::{Green, Red, White};
use rangeband_xwing::Face::{Blank, Crit, Focus, Hit};
use rangeband_xwing::*;

use crate::scene::*;

const ROLL: Action = Action::BarrelRoll { flank: Flank::Left, offset: 0.0 };

/// A Rebel that has come to its action, at range 2 of a TIE fighter.
fn acting(cards: &str) -> (Play, [ShipId; 2]) {
    let (mut play, ships) = start([(cards, rebel()), ("academypilot", at_range(2))]);
    play.until(action_of(ships[0]));
    (play, ships)
}

/// The colours of these manoeuvres, and of the move of an ionised ship.
fn colours<const N: usize>(cards: &str, manoeuvres: [Manoeuvre; N]) -> ([Colour; N], Colour) {
    let (mut play, [ship, _]) = start([(cards, Start { ion: 2, ..rebel() }), far_tie()]);
    (manoeuvres.map(|it| play.view().colour(ship, it).unwrap()), play.finish_round().flown(ship).1)
}

#[test]
fn r2astromech_makes_speeds_1_and_2_green() {
    let manoeuvres = [Manoeuvre::new(Bearing::BankLeft, 1), Manoeuvre::new(Bearing::TurnRight, 2), straight(3)];
    assert_eq!(colours("goldsquadronpilot r2astromech", manoeuvres), ([Green, Green, White], Green));
}

#[test]
fn niennunb_makes_straights_green_but_not_a_koiogran_turn() {
    let manoeuvres = [straight(4), koiogran(4), Manoeuvre::new(Bearing::BankLeft, 2)];
    assert_eq!(colours("outerrimsmuggler niennunb", manoeuvres), ([Green, Red, White], Green));
}

#[test]
fn r2f2_adds_agility_for_the_round() {
    let (mut play, [ship, tie]) = acting("rookiepilot r2f2");
    assert_eq!(play.act(upgrade_action(None)).attack(tie, ship, &[]).dice_rolled().1, 3);
    assert_eq!(play.finish_round().attack(tie, ship, &[]).dice_rolled().1, 2);
}

#[test]
fn r2d2_regains_a_shield_after_a_green_manoeuvre_before_any_asteroid() {
    let scene = || Scene::new([("rookiepilot r2d2", Start { shields_lost: 2, ..rebel() }), far_tie()]);
    for (speed, shields) in [(2, 1), (3, 0)] {
        let (mut play, [ship, _]) = scene().start();
        assert_eq!(play.fly(&[(ship, straight(speed))]).ship(ship).shields, shields);
    }
    let (mut play, [ship, _]) = scene().asteroid(400.0, 360.0).start();
    let ship = play.dice(&[HIT]).fly(&[(ship, straight(2))]).ship(ship);
    assert_eq!((ship.shields, ship.hull), (0, 3));
}

#[test]
fn mercenarycopilot_turns_one_hit_into_a_crit_at_range_3() {
    for (band, result) in [(2, (2, 0)), (3, (1, 1))] {
        let (mut play, [ship, tie]) =
            start([("outerrimsmuggler mercenarycopilot", rebel()), ("tempestsquadronpilot", at_range(band))]);
        assert_eq!(play.attack(ship, tie, &[HIT, HIT]).result(), result);
    }
}

#[test]
fn rebelcaptive_stresses_the_first_attacker_of_each_round() {
    let (mut play, [first, second, shuttle]) = start([
        ("redsquadronpilot", rebel()),
        ("prototypepilot", at(460.0, 300.0, 0.0)),
        ("omicrongrouppilot rebelcaptive", at_range(2)),
    ]);
    play.attack(first, shuttle, &[]).attack(second, shuttle, &[]);
    assert_eq!([first, second].map(|ship| play.ship(ship).tokens[Token::Stress]), [1, 0]);
    assert_eq!(play.attack(second, shuttle, &[]).ship(second).tokens[Token::Stress], 1);
}

#[test]
fn reconspecialist_doubles_the_focus_action() {
    let (mut play, [ship, _]) = acting("rebeloperative reconspecialist");
    assert_eq!(play.act(Action::Focus).ship(ship).tokens[Token::Focus], 2);
}

#[test]
fn gunner_follows_a_miss_with_one_primary_attack_on_any_target() {
    let (mut play, [ship, other, hunter]) = start([
        ("rookiepilot", rebel()),
        ("prototypepilot", at(460.0, 300.0, 0.0)),
        ("bountyhunter ioncannon gunner", at_range(2)),
    ]);
    assert!(!play.clone().attack(hunter, ship, &[HIT]).reaches(attack_of(hunter)), "not after a hit");
    play.declare(hunter, SECONDARY, ship, &[]);
    refused!(play.ask(Command::Attack { weapon: SECONDARY, target: ship }), Refusal::WrongWeapon { .. });
    assert!(!play.attack(hunter, other, &[]).reaches(attack_of(hunter)), "a second miss earns nothing");
}

#[test]
fn gunner_lets_either_player_leave_a_card_unused() {
    let (mut play, [ship, tie]) = acting("chewbacca marksmanship gunner");
    assert_eq!(play.act(upgrade_action(None)).attack(ship, tie, &[FOCUS]).result(), (0, 0));
    assert_eq!(play.attack(ship, tie, &[FOCUS]).result(), (0, 1), "with no more to gain by missing, it is used");

    let (mut play, [luke, hunter]) = start([("lukeskywalker", rebel()), ("bountyhunter gunner", at_range(2))]);
    play.declare(hunter, Weapon::Primary, luke, &[HIT, BLANK, BLANK, FOCUS]);
    assert_eq!(play.clone().spend(Source::Card(pilot_of(luke)), &[]).result(), (0, 0));
    assert_eq!(play.keep_dice().result(), (1, 0));
}

#[test]
fn lukeskywalker_as_crew_turns_one_focus_in_the_extra_attack_only() {
    let (mut play, [ship, tie]) = acting("chewbacca lukeskywalker");
    assert_eq!(play.declare(ship, Weapon::Primary, tie, &[FOCUS; 3]).result(), (0, 0));
    assert_eq!(play.attack(ship, tie, &[FOCUS; 3]).result(), (1, 0));
}

#[test]
fn determination_discards_faceup_pilot_cards() {
    for (card, hull) in [("injuredpilot", 3), ("damagedengine", 2)] {
        let (mut play, [ship, tie]) = start([
            ("wedgeantilles determination", Start { shields_lost: 2, ..rebel() }),
            ("academypilot", at_range(2)),
        ]);
        assert_eq!(play.attack(tie, ship, &unopposed(&[CRIT, BLANK], 2, &[draw(card)])).ship(ship).hull, hull);
    }
}

#[test]
fn determination_makes_a_crit_the_attackers_choice() {
    let (mut play, [ship, tie]) = start([("wedgeantilles determination", rebel()), ("wingedgundark", at_range(1))]);
    play.declare(tie, Weapon::Primary, ship, &[HIT]);
    assert_eq!(play.clone().spend(Source::Card(pilot_of(tie)), &[]).result(), (0, 1));
    assert_eq!(play.keep_dice().result(), (1, 0));
}

#[test]
fn veteraninstincts_adds_2_skill() {
    let (mut play, [ship, _]) =
        start([("greensquadronpilot veteraninstincts", rebel()), ("blacksquadronpilot", at_range(2))]);
    let first_to_fire = play.until(|decision| matches!(decision, Decision::Attack { .. })).view().active;
    assert_eq!((play.ship(ship).skill, first_to_fire), (5, Some(ship)));
}

#[test]
fn squadleader_gives_a_friend_of_lower_skill_within_range_2_a_free_action() {
    let (mut play, [leader, near, far, equal, _]) = start([
        ("lukeskywalker squadleader", rebel()),
        ("rookiepilot", at(640.0, 300.0, 0.0)),
        ("prototypepilot", at(159.9, 300.0, 0.0)),
        ("hortonsalm", at(400.0, 200.0, 0.0)),
        ("academypilot", at_range(2)),
    ]);
    play.until(action_of(near)).act(Action::Focus).until(action_of(leader));
    for target in [Some(far), Some(equal), Some(leader), None] {
        refused!(play.could(upgrade_action(target)), Refusal::NoShipToPick { .. });
    }
    refused!(play.act(upgrade_action(Some(near))).could(Action::Focus), Refusal::AlreadyDone { .. });
    assert!(!play.act(Action::Lock(ShipId(4))).ship(near).locks.is_empty());
}

#[test]
fn swarmtactics_hands_a_skill_down_a_chain_for_the_phase() {
    let (mut play, [_, high, low, middle, last, _]) = start([
        ("roarkgarnet", at(100.0, 200.0, 0.0)),
        ("lukeskywalker swarmtactics", at(160.0, 300.0, 0.0)),
        ("greensquadronpilot swarmtactics", at(280.0, 300.0, 0.0)),
        ("kylekatarn swarmtactics", rebel()),
        ("rookiepilot", at(520.0, 300.0, 0.0)),
        far_tie(),
    ]);
    play.until(is_card_choice).answer(Command::Pick(high));
    assert!(play.until(is_card_choice).ask(Command::Pick(middle)).is_err(), "it is at range 2");
    for ship in [low, middle, last] {
        play.until(is_card_choice).answer(Command::Pick(ship));
    }
    let skills = seen!(play, Event::SkillSet { ship, skill } => (ship, skill));
    assert_eq!(skills, [high, low, middle, last].map(|ship| (ship, 12)));
    assert_eq!(play.finish_round().ship(last).skill, 2);
}

#[test]
fn swarmtactics_may_lower_a_skill_but_does_not_suggest_it() {
    let (mut play, [_, wedge, _]) =
        start([("greensquadronpilot swarmtactics", at(460.0, 300.0, 0.0)), ("wedgeantilles", rebel()), far_tie()]);
    assert_eq!(play.until(is_card_choice).suggestion(), Command::Pass);
    assert_eq!(seen!(play.answer(Command::Pick(wedge)), Event::SkillSet { skill, .. } => skill), [3]);
}

#[test]
fn marksmanship_turns_one_focus_into_a_crit_and_the_rest_into_hits_for_the_round() {
    let (mut play, [ship, tie]) = acting("greensquadronpilot marksmanship");
    assert_eq!(
        play.act(upgrade_action(None)).attack(ship, tie, &[FOCUS, FOCUS, EVADE, EVADE]).attack_dice(),
        [Crit, Hit]
    );
    assert_eq!(play.finish_round().attack(ship, tie, &[FOCUS, FOCUS]).attack_dice(), [Focus, Focus]);
}

#[test]
fn pushthelimit_adds_one_bar_action_a_round_for_a_stress() {
    let (mut play, [tycho, _]) = acting("tychocelchu pushthelimit");
    assert_eq!(play.act(Action::Focus).clone().answer(Command::Pass).ship(tycho).tokens[Token::Stress], 0);
    refused!(play.could(Action::Focus), Refusal::AlreadyDone { .. });
    assert_eq!(
        play.act(Action::Evade).ship(tycho).tokens,
        tokens(&[(Token::Focus, 1), (Token::Evade, 1), (Token::Stress, 1)])
    );
    assert!(!play.reaches(action_of(tycho)), "once, even for a pilot whom stress does not stop");
    assert_eq!(play.until(action_of(tycho)).act(Action::Focus).could(Action::Evade), Ok(()));
}

#[test]
fn pushthelimit_follows_a_free_action_too() {
    let (mut play, [ship, turr]) = start([("rookiepilot", rebel()), ("turrphennir pushthelimit", at_range(2))]);
    let tokens = play.attack(turr, ship, &[]).act(ROLL).act(Action::Evade).ship(turr).tokens;
    assert_eq!((tokens[Token::Evade], tokens[Token::Stress]), (1, 1));
}

#[test]
fn expose_trades_agility_for_a_primary_die_for_the_round() {
    let (mut play, [ship, tie]) = acting("greensquadronpilot expose");
    assert_eq!(play.act(upgrade_action(None)).attack(ship, tie, &[]).dice_rolled(), (3, 3));
    assert_eq!(play.attack(tie, ship, &[]).dice_rolled(), (2, 2));
    let ship = play.ship(ship);
    assert_eq!((play.view().round, ship.attack, ship.agility), (2, 2, 3));
}

#[test]
fn stealthdevice_adds_agility_until_an_attack_hits_and_survives_other_damage() {
    let scene = Scene::new([("rookiepilot stealthdevice", at(400.0, 180.0, 0.0)), ("academypilot", at_range(2))]);
    let (mut play, [ship, tie]) = scene.asteroid(400.0, 240.0).start();
    play.dice(&[HIT]).plan(&[(ship, straight(2))]);
    assert_eq!((play.attack(tie, ship, &[]).dice_rolled().1, play.ship(ship).shields), (3, 1));
    assert_eq!(play.attack(tie, ship, &[HIT]).dice_rolled().1, 3);
    assert_eq!(play.attack(tie, ship, &[]).dice_rolled().1, 2);
}

#[test]
fn engineupgrade_adds_boost() {
    assert_eq!(acting("rookiepilot engineupgrade").0.could(Action::Boost(Bearing::BankLeft)), Ok(()));
    refused!(acting("rookiepilot").0.could(Action::Boost(Bearing::BankLeft)), Refusal::NoSuchAction { .. });
}

#[test]
fn millenniumfalcon_adds_evade() {
    assert_eq!(acting("chewbacca millenniumfalcon").0.could(Action::Evade), Ok(()));
    refused!(acting("chewbacca").0.could(Action::Evade), Refusal::NoSuchAction { .. });
}

#[test]
fn shieldupgrade_adds_a_shield() {
    let (mut play, [ship, tie]) = start([("rookiepilot", rebel()), ("academypilot shieldupgrade", at_range(2))]);
    let tie = play.attack(ship, tie, &[HIT, HIT]).ship(tie);
    assert_eq!((tie.max_shields, tie.shields, tie.hull), (1, 0, 2));
}

#[test]
fn firecontrolsystem_locks_the_target_after_an_attack_and_asks_before_dropping_another_lock() {
    let (mut play, [ship, tie]) = acting("daggersquadronpilot firecontrolsystem");
    assert!(play.attack(ship, tie, &[]).ship(ship).locks.contains(tie));

    let (mut play, [ship, far, near]) =
        start([("daggersquadronpilot firecontrolsystem", locked()), far_tie(), ("obsidiansquadronpilot", at_range(2))]);
    play.attack(ship, near, &[]);
    for (command, target) in [(Command::UseCard, near), (Command::Pass, far)] {
        assert_eq!(Vec::from(play.clone().answer(command).ship(ship).locks), [target]);
    }
}

#[test]
fn advancedsensors_move_the_action_before_the_manoeuvre() {
    let (mut play, [ship, _]) = start([("bluesquadronpilot advancedsensors", rebel()), far_tie()]);
    play.plan(&[(ship, straight(1))]).until(action_of(ship));
    assert!(play.clone().answer(Command::Pass).reaches(action_of(ship)), "declining keeps the action step");
    assert!(!play.act(ROLL).reaches(action_of(ship)));
    assert_pose(play.pose(ship), 320.0, 380.0, 0.0);

    let (mut play, [ship, _]) = start([("bluesquadronpilot advancedsensors", Start { ion: 1, ..rebel() }), far_tie()]);
    assert_pose(play.until(action_of(ship)).pose(ship), 400.0, 380.0, 0.0);
}

#[test]
fn sensorjammer_turns_one_hit_into_a_focus_that_cannot_be_rerolled() {
    let (mut play, [ship, shuttle]) =
        start([("redsquadronpilot", locked()), ("omicrongrouppilot sensorjammer", at_range(2))]);
    assert_eq!(play.declare(ship, Weapon::Primary, shuttle, &[HIT, HIT]).attack_dice(), [Focus, Hit, Blank]);
    refused!(play.ask(modify(Source::Lock, &[0, 2])), Refusal::CannotReroll { die: 0 });
}

#[test]
fn sensorjammer_is_a_choice_when_the_focus_could_become_a_crit() {
    let (mut play, [ship, shuttle]) =
        start([("redsquadronpilot protontorpedoes", locked()), ("omicrongrouppilot sensorjammer", at_range(2))]);
    assert_eq!(play.declare(ship, SECONDARY, shuttle, &[HIT]).due().unwrap().0, Side::Second);
    assert_eq!(play.clone().spend(Source::Card(upgrade_of(shuttle)), &[]).result(), (0, 1));
    assert_eq!(play.keep_dice().result(), (1, 0));
}

#[test]
fn moldycrow_keeps_focus_tokens() {
    let (mut play, [ship, _]) =
        start([("rebeloperative moldycrow", Start { focus: 2, evade: 1, ..rebel() }), far_tie()]);
    assert_eq!(play.finish_round().ship(ship).tokens, tokens(&[(Token::Focus, 2)]));
}
