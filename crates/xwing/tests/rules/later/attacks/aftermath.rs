//! The cards that give tokens or deal damage as an attack is declared, or after it.

use super::*;

#[test]
fn r3a2_stresses_both_ships_once_for_two_rolls_if_the_target_is_in_arc_x_q3() {
    let scene = |start| duel(("goldsquadronpilot twinlaserturret r3a2", rebel()), ("academypilot", start));
    let (mut play, [ship, tie]) = scene(at_range(2));
    assert!(play.declare(ship, SECONDARY, tie, &[]).follow_advice().is_at(attack_of(tie)));
    assert_eq!([ship, tie].map(|it| play.held(it, Token::Stress)), [1, 1]);
    assert!(scene(behind(2)).0.declare(ship, SECONDARY, tie, &[]).is_at(attack_of(tie)));
}

#[test]
fn r3a2_comes_after_the_weapon_is_paid_for_and_before_the_dice() {
    let (mut play, [ship, tie]) = duel(("rookiepilot protontorpedoes r3a2", locked()), ("academypilot", at_range(2)));
    assert!(play.declare(ship, SECONDARY, tie, &[]).is_at(offer_of(card(ship, 1))));
    assert!(play.ship(ship).locks.is_empty() && play.view().attack.unwrap().stage == AttackStage::Declared);
}

#[test]
fn tactician_stresses_a_target_in_arc_at_range_2_once_an_attack_x_q3() {
    let stress = |cards, weapon, start| {
        let (mut play, [ship, tie]) = duel((cards, rebel()), ("academypilot", start));
        play.declare(ship, weapon, tie, &[]).held(tie, Token::Stress)
    };
    let turret = "wardensquadronpilot twinlaserturret tactician";
    assert_eq!([at_range(2), at_range(3), behind(2)].map(|it| stress(turret, SECONDARY, it)), [1, 0, 0]);
    assert_eq!(stress(turret, Weapon::Primary, at_range(1)), 0);
    assert_eq!(stress("wardensquadronpilot gunner tactician", Weapon::Primary, at_range(2)), 1, "before Gunner");
    // x_q8: the attack is at range 2, but the part in arc is at range 3.
    assert_eq!(stress("chewbacca tactician", Weapon::Primary, at(596.0, 482.0, 0.0)), 0);
}

#[test]
fn deathtroopers_stress_an_attacker_that_has_them_in_arc_and_fires_on_a_friend_beside_them() {
    let stress = |troopers, fires_on_them| {
        let (mut play, [xwing, shuttle, tie]) = start([
            ("rookiepilot", rebel()),
            ("omicrongrouppilot deathtroopers", troopers),
            ("academypilot", at_range(1)),
        ]);
        play.attack(xwing, if fires_on_them { shuttle } else { tie }, &[]).held(xwing, Token::Stress)
    };
    let (beside, out_of_arc) = (at(400.0, 490.0, 0.0), at(510.0, 330.0, 0.0));
    assert_eq!([stress(beside.clone(), false), stress(beside, true)], [1, 0]);
    assert_eq!([stress(out_of_arc, false), stress(at_range(3), false)], [0, 0]);
}

#[test]
fn viktorhel_stresses_an_attacker_unless_he_rolled_exactly_two_dice() {
    let stress = |start| {
        let (mut play, [xwing, viktor]) = duel(("rookiepilot", rebel()), ("viktorhel", start));
        play.attack(xwing, viktor, &[]).held(xwing, Token::Stress)
    };
    assert_eq!([at_range(2), at_range(3), faceup("structuraldamage", at_range(2))].map(stress), [0, 1, 1]);
}

#[test]
fn bossk_gives_a_focus_and_a_lock_for_a_miss_and_stress_only_to_a_ship_with_none_x_q18() {
    for (stress, dice, expected) in [(0, BLANK, (1, 1, true)), (1, BLANK, (1, 1, true)), (0, HIT, (0, 0, false))] {
        let (mut play, [ship, tie]) = duel(("cartelmarauder bossk", stressed(stress)), ("academypilot", at_range(2)));
        play.attack(ship, tie, &[dice]);
        assert_eq!(
            (play.held(ship, Token::Stress), play.held(ship, Token::Focus), play.ship(ship).locks.contains(tie)),
            expected
        );
    }
}

#[test]
fn captainrex_gives_a_focus_for_a_miss() {
    for (dice, focus) in [(BLANK, 1), (HIT, 0)] {
        let (mut play, [ship, tie]) = duel(("rookiepilot captainrex", rebel()), ("academypilot", at_range(2)));
        assert_eq!(play.attack(ship, tie, &[dice]).held(ship, Token::Focus), focus);
    }
}

#[test]
fn ruthlessness_must_damage_a_ship_beside_the_defender_even_a_friend() {
    let scene = |beside| {
        fitted([
            ("blacksquadronpilot ruthlessness", rebel()),
            ("academypilot", at(340.0, 390.0, 0.0)),
            ("rookiepilot", at_range(1)),
            ("rookiepilot", beside),
        ])
        .start()
    };
    let (mut play, ships @ [ship, _, target, other]) = scene(at(460.0, 390.0, 0.0));
    assert_eq!(ships.map(|it| play.clone().attack(ship, target, &[]).life(it)), [3, 3, 5, 5]);
    for barred in [Command::Pass, Command::Pick(ship), Command::Pick(target)] {
        assert!(play.clone().attack(ship, target, &[HIT]).ask(barred).is_err());
    }
    assert_eq!(play.attack(ship, target, &[HIT]).follow_advice().life(other), 4);
    let (mut play, _) = scene(at_range(3));
    play.attack(ship, target, &[HIT]);
    assert_eq!(ships.map(|it| play.life(it)), [3, 2, 4, 5]);
}

#[test]
fn saturationsalvo_makes_the_less_agile_ships_round_a_missed_target_roll_for_damage() {
    let (mut play, ships @ [ship, _, target, ..]) = fitted([
        ("redsquadronpilot plasmatorpedoes saturationsalvo", locked()),
        ("rookiepilot", at(320.0, 490.0, 0.0)),
        ("scimitarsquadronpilot", at_range(2)),
        ("academypilot", at(480.0, 490.0, 180.0)),
        ("scimitarsquadronpilot", at(600.0, 490.0, 180.0)),
    ])
    .start();
    let rolls = |play: &Play| seen!(play, Event::Rolled { .. } => ()).len();
    assert_eq!(rolls(play.clone().declare(ship, SECONDARY, target, &[HIT])), 0);
    assert_eq!(rolls(play.clone().attack(ship, target, &[])), 0);
    play.declare(ship, SECONDARY, target, &[[BLANK; 6].as_slice(), &[HIT, HIT]].concat());
    assert_eq!(ships.map(|it| play.life(it)), [5, 4, 5, 3, 6]);
}
