//! Pilots' abilities.

use rangeband_xwing::Face::{Blank, Crit, Focus, Hit};
use rangeband_xwing::*;

use super::changed_by_cards;
use crate::scene::*;

/// An Imperial ship has attacked a Rebel that stands at [`rebel`].
fn imperial_attack(attacker: (&str, Start), weapon: Weapon, dice: &[u32]) -> Play {
    let (mut play, [target, attacker]) = start([("goldsquadronpilot", rebel()), attacker]);
    play.declare(attacker, weapon, target, dice).keep_dice();
    play
}

/// How many dice the friend's card rerolls for a bomber, with this gap between their bases.
fn rerolls_beside(friend: &str, gap: f64, weapon: Weapon) -> usize {
    let (mut play, [target, bomber, _]) = start([
        ("goldsquadronpilot", rebel()),
        ("scimitarsquadronpilot protontorpedoes", Start { lock: Some(0), ..at_range(2) }),
        (friend, at(440.0 + gap, 490.0, 0.0)),
    ]);
    changed_by_cards(play.declare(bomber, weapon, target, &[]).keep_dice())
}

#[test]
fn pilot_lukeskywalker_turns_one_focus_when_defending() {
    let (mut play, [luke, tie]) = start([("lukeskywalker", rebel()), ("academypilot", at_range(2))]);
    assert_eq!(play.attack(luke, tie, &[FOCUS; 3]).result(), (0, 0));
    assert_eq!(play.attack(tie, luke, &[HIT, HIT, FOCUS, FOCUS]).result(), (1, 0));
}

#[test]
fn wedgeantilles_lowers_agility_against_his_own_attacks() {
    let (mut play, [wedge, friend, tie]) =
        start([("wedgeantilles", rebel()), ("rookiepilot", at(460.0, 300.0, 0.0)), ("academypilot", at_range(2))]);
    assert_eq!(play.attack(wedge, tie, &[]).dice_rolled(), (3, 2));
    assert_eq!(play.attack(friend, tie, &[]).dice_rolled(), (3, 3));
    assert_eq!(play.attack(tie, wedge, &[]).dice_rolled(), (2, 2));
}

#[test]
fn hortonsalm_rerolls_blanks_at_range_2_and_3() {
    for (band, dice, faces) in [
        (1, [BLANK, BLANK, BLANK, HIT], &[Blank; 3][..]),
        (2, [BLANK, BLANK, HIT, CRIT], &[Hit, Crit]),
        (3, [FOCUS, BLANK, HIT, HIT], &[Focus, Hit]),
    ] {
        let (mut play, [horton, tie]) = start([("hortonsalm", rebel()), ("academypilot", at_range(band))]);
        assert_eq!(play.attack(horton, tie, &dice).attack_dice(), faces);
    }
}

#[test]
fn tychocelchu_acts_under_stress_but_flies_no_red() {
    let (mut play, [tycho, _]) = start([("tychocelchu", stressed(1)), far_tie()]);
    play.plan(&[(tycho, koiogran(3))]).until(action_of(tycho));
    assert_eq!((play.flown(tycho), play.could(Action::Evade)), ((straight(2), Colour::White), Ok(())));
}

#[test]
fn outerrimsmuggler_flies_a_weaker_ship() {
    let (play, [ship, _]) = start([("outerrimsmuggler", rebel()), far_tie()]);
    let Ship { attack, agility, hull, shields, .. } = play.ship(ship);
    assert_eq!([attack, agility, hull, shields], [2, 1, 6, 4]);
}

#[test]
fn pilot_chewbacca_turns_faceup_cards_down_unresolved() {
    for card in ["directhit", "thrustcontrolfire"] {
        let (mut play, [ship, tie]) =
            start([("chewbacca", Start { shields_lost: 5, ..rebel() }), ("academypilot", at_range(2))]);
        let ship = play.attack(tie, ship, &unopposed(&[CRIT, BLANK], 1, &[draw(card)])).ship(ship);
        assert_eq!((ship.hull, ship.facedown, ship.tokens[Token::Stress]), (7, 1, 0));
    }
}

#[test]
fn pilot_landocalrissian_gives_a_near_friend_a_bar_action_after_a_green_manoeuvre() {
    let (mut play, [lando, near, far, _]) = start([
        ("landocalrissian", rebel()),
        ("rookiepilot r2f2", at(560.0, 420.0, 0.0)),
        ("redsquadronpilot", at(239.9, 420.0, 0.0)),
        far_tie(),
    ]);
    assert!(!play.clone().reaches(is_card_choice), "a white manoeuvre gives nothing");
    play.plan(&[(lando, straight(1))]).until(is_card_choice);
    assert!(play.ask(Command::Pick(far)).is_err() && play.ask(Command::Pick(lando)).is_err());
    refused!(play.answer(Command::Pick(near)).could(upgrade_action(None)), Refusal::NotGranted { .. });
    assert_eq!(play.act(Action::Focus).ship(near).tokens[Token::Focus], 1);
    assert!(play.reaches(action_of(lando)));
}

#[test]
fn pilot_hansolo_rerolls_every_die_that_has_not_been_rerolled() {
    let (mut play, [han, tie]) = start([("hansolo", locked()), ("academypilot", at_range(2))]);
    let ability = Source::Card(pilot_of(han));
    play.declare(han, Weapon::Primary, tie, &[HIT, BLANK, BLANK]);
    refused!(play.ask(modify(ability, &[1])), Refusal::WrongDice { up_to: 0 });
    assert_eq!(play.clone().dice(&[FOCUS; 3]).spend(ability, &[]).attack_dice(), [Focus; 3]);
    play.dice(&[CRIT]).spend(Source::Lock, &[1]);
    assert_eq!(play.dice(&[FOCUS; 3]).spend(ability, &[]).attack_dice(), [Focus, Crit, Focus]);
}

#[test]
fn pilot_hansolo_may_reroll_before_a_card_is_spent_on_the_first_roll() {
    let (mut play, [han, tie]) = start([("hansolo marksmanship", rebel()), ("academypilot", at_range(2))]);
    play.until(action_of(han)).act(upgrade_action(None)).declare(han, Weapon::Primary, tie, &[HIT, HIT, FOCUS]);
    assert_eq!(play.clone().spend(Source::Card(upgrade_of(han)), &[]).attack_dice(), [Hit, Hit, Crit]);
    assert_eq!(play.dice(&[FOCUS; 3]).spend(Source::Card(pilot_of(han)), &[]).attack_dice(), [Crit, Hit, Hit]);
}

#[test]
fn ibtisam_rerolls_one_die_each_way_while_stressed() {
    for stress in [0, 1] {
        let (mut play, [ship, tie]) =
            start([("ibtisam stealthdevice", stressed(stress)), ("academypilot", at_range(2))]);
        assert_eq!(play.attack(ship, tie, &[BLANK, BLANK, BLANK, HIT]).result(), (stress, 0));
        assert_eq!(play.attack(tie, ship, &[HIT, BLANK, BLANK, BLANK, EVADE]).result(), (1 - stress, 0));
        assert_eq!(changed_by_cards(&play), 2 * usize::from(stress));
    }
}

#[test]
fn roarkgarnet_must_give_a_friend_within_range_3_skill_12_for_the_phase() {
    let (mut play, [roark, near, _, far, vader]) = start([
        ("roarkgarnet", at(60.0, 300.0, 0.0)),
        ("rookiepilot", rebel()),
        ("prototypepilot", at(60.0, 200.0, 0.0)),
        ("goldsquadronpilot", at(60.0, 640.1, 0.0)),
        ("darthvader", at_range(2)),
    ]);
    play.until(is_card_choice);
    for command in [Command::Pass, Command::Pick(roark), Command::Pick(far), Command::Pick(vader)] {
        assert!(play.ask(command).is_err());
    }
    assert_eq!(play.answer(Command::Pick(near)).view().active, Some(near));
    assert_eq!((play.ship(near).skill, play.finish_round().ship(near).skill), (12, 2));
}

#[test]
fn pilot_kylekatarn_may_hand_one_focus_token_to_a_friend() {
    let tie = || ("academypilot", at(600.0, 300.0, 270.0));
    let beside = |focus| start([("kylekatarn", Start { focus, ..rebel() }), ("rookiepilot", at_range(3)), tie()]);
    assert!(!beside(0).0.reaches(is_card_choice));
    let (mut play, [kyle, friend, _]) = beside(2);
    play.until(is_card_choice).answer(Command::Pick(friend));
    let handed = seen!(play, Event::Tokens { ship, change, why: TokenCause::Card(_), .. } => (ship, change));
    assert_eq!(handed, [(kyle, -1), (friend, 1)]);
}

#[test]
fn wingedgundark_turns_one_hit_into_a_crit_at_range_1() {
    let result = |band| imperial_attack(("wingedgundark", at_range(band)), Weapon::Primary, &[HIT, HIT]).result();
    assert_eq!([1, 2].map(result), [(1, 1), (2, 0)]);
}

#[test]
fn nightbeast_focuses_for_free_once_a_green_manoeuvre_has_shed_his_stress() {
    for (manoeuvre, stress, focus) in [(straight(2), 1, 1), (straight(4), 0, 0)] {
        let (mut play, [_, beast]) = start([far_rookie(), ("nightbeast", stressed(stress))]);
        assert_eq!(play.plan(&[(beast, manoeuvre)]).until(action_of(beast)).ship(beast).tokens[Token::Focus], focus);
    }
}

#[test]
fn backstabber_gains_a_die_outside_the_printed_arcs_and_a_turret_is_no_arc() {
    for (target, heading, dice) in [("rookiepilot", 0.0, 2), ("rookiepilot", 90.0, 3), ("outerrimsmuggler", 180.0, 3)] {
        let (mut play, [ship, tie]) = start([(target, at(400.0, 300.0, heading)), ("backstabber", at_range(2))]);
        assert_eq!(play.attack(tie, ship, &[]).dice_rolled().0, dice, "{target} facing {heading}");
    }
}

#[test]
fn darkcurse_bars_rerolls_and_focus_but_not_a_weapons_cost_or_a_cards_change() {
    let (mut play, [horton, curse]) =
        start([("hortonsalm blasterturret", Start { focus: 2, ..locked() }), ("darkcurse", at_range(2))]);
    play.declare(horton, SECONDARY, curse, &[FOCUS, BLANK, BLANK]);
    assert_eq!((play.result(), changed_by_cards(&play), play.ship(horton).tokens[Token::Focus]), ((0, 0), 0, 1));

    let (mut play, [ship, curse]) = start([("rookiepilot protontorpedoes", locked()), ("darkcurse", at_range(2))]);
    assert_eq!(play.declare(ship, SECONDARY, curse, &[FOCUS]).result(), (0, 1));
}

#[test]
fn maulermithel_gains_a_die_at_range_1() {
    let dice = |band| imperial_attack(("maulermithel", at_range(band)), Weapon::Primary, &[]).dice_rolled().0;
    assert_eq!([1, 2].map(dice), [4, 2]);
}

#[test]
fn howlrunner_gives_other_friends_at_range_1_a_reroll_in_primary_attacks() {
    assert_eq!([100.0, 100.01].map(|gap| rerolls_beside("howlrunner", gap, Weapon::Primary)), [1, 0]);
    assert_eq!(rerolls_beside("howlrunner", 50.0, SECONDARY), 0);
    assert_eq!(changed_by_cards(&imperial_attack(("howlrunner", at_range(2)), Weapon::Primary, &[])), 0);
}

#[test]
fn captainjonus_gives_other_friends_at_range_1_two_rerolls_in_secondary_attacks() {
    assert_eq!([100.0, 100.01].map(|gap| rerolls_beside("captainjonus", gap, SECONDARY)), [2, 0]);
    assert_eq!(rerolls_beside("captainjonus", 50.0, Weapon::Primary), 0);
    let jonus = ("captainjonus protontorpedoes", Start { lock: Some(0), ..at_range(2) });
    assert_eq!(changed_by_cards(&imperial_attack(jonus, SECONDARY, &[])), 0);
}

#[test]
fn pilot_darthvader_takes_two_different_actions() {
    let (mut play, [_, vader]) = start([far_rookie(), ("darthvader", rebel())]);
    refused!(play.until(action_of(vader)).act(Action::Focus).could(Action::Focus), Refusal::AlreadyDone { .. });
    assert!(!play.act(Action::Evade).reaches(action_of(vader)));
}

#[test]
fn turrphennir_may_boost_or_roll_after_attacking() {
    let (mut play, [ship, turr]) = start([("rookiepilot", rebel()), ("turrphennir", at_range(2))]);
    refused!(play.attack(turr, ship, &[]).could(Action::Focus), Refusal::NotGranted { .. });
    assert_eq!(play.could(Action::BarrelRoll { flank: Flank::Left, offset: 0.0 }), Ok(()));
    assert_pose(play.act(Action::Boost(Bearing::Straight)).pose(turr), 400.0, 410.0, 180.0);
    assert_eq!(play.attack(ship, turr, &[]).dice_rolled().0, 4, "he is fired on where he now is");
}

#[test]
fn soontirfel_gains_a_focus_with_each_stress() {
    let (mut play, [_, fel]) = start([far_rookie(), ("soontirfel", rebel())]);
    let gained = seen!(play.fly(&[(fel, koiogran(3))]), Event::Tokens { token, change: 1, .. } => token);
    assert_eq!(gained, [Token::Stress, Token::Focus]);
    let gained = seen!(play.fly(&[(fel, straight(2))]), Event::Tokens { change: 1, .. } => ());
    assert_eq!(gained.len(), 2, "shedding one gives nothing");
}

#[test]
fn krassistrelix_rerolls_one_die_in_secondary_attacks() {
    let rerolls = |weapon| changed_by_cards(&imperial_attack(("krassistrelix ioncannon", at_range(2)), weapon, &[]));
    assert_eq!([SECONDARY, Weapon::Primary].map(rerolls), [1, 0]);
}
