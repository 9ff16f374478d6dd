//! The later pilots.

use rangeband_xwing::*;

use super::*;
use crate::scene::*;

#[test]
fn ndrusuhlak_rolls_one_more_die_with_no_friend_at_range_1_or_2() {
    for (apart, dice) in [(230.0, 2), (250.0, 3)] {
        let (play, [ndru, _, tie]) = start([
            ("ndrusuhlak", rebel()),
            ("binayrepirate", at(400.0 + apart, 300.0, 0.0)),
            ("academypilot", at_range(2)),
        ]);
        assert_eq!(play.shot(ndru, tie).unwrap().attack_dice, dice);
    }
}

#[test]
fn kavil_rolls_one_more_die_at_a_ship_outside_his_arc() {
    let (play, [kavil, ahead, aside]) =
        start([("kavil twinlaserturret", rebel()), ("academypilot", at_range(2)), ("academypilot", abeam(2))]);
    assert_eq!([ahead, aside].map(|it| play.view().shot(kavil, SECONDARY, it).unwrap().attack_dice), [3, 4]);
}

#[test]
fn kathscarlet_of_scum_rolls_one_more_die_from_her_rear_arc() {
    for (kath, dice) in [("scum:kathscarlet", [3, 4]), ("imperial:kathscarlet", [3, 3])] {
        let (play, [kath, ahead, astern]) =
            start([(kath, rebel()), ("rookiepilot", at_range(2)), ("rookiepilot", behind(2))]);
        assert_eq!([ahead, astern].map(|it| play.shot(kath, it).unwrap().attack_dice), dice);
    }
}

#[test]
fn pilot_bobafett_of_scum_rerolls_a_die_for_each_enemy_at_range_1() {
    let (mut play, [boba, _, ahead, aside, _]) = Scene::new([
        ("scum:bobafett", rebel()),
        ("binayrepirate", behind(1)),
        ("academypilot", Start { facedown: 1, ..at_range(1) }),
        ("obsidiansquadronpilot", abeam(1)),
        ("academypilot", at_range(2)),
    ])
    .manual()
    .start();
    let own = Source::Card(pilot_of(boba));
    play.declare(boba, Weapon::Primary, ahead, &[]);
    refused!(play.ask(modify(own, &[0, 1, 2])), Refusal::WrongDice { up_to: 2 });
    assert_eq!(play.dice(&[HIT, HIT]).spend(own, &[0, 1]).result(), (2, 0));

    // With that TIE gone, only one is left at range 1.
    play.declare(aside, Weapon::Primary, boba, &[HIT, HIT]);
    refused!(play.ask(modify(own, &[0, 1])), Refusal::WrongDice { up_to: 1 });
    assert_eq!(play.dice(&[EVADE]).spend(own, &[0]).result(), (1, 0));

    let (mut play, [boba, tie]) =
        Scene::new([("scum:bobafett", rebel()), ("academypilot", at_range(2))]).manual().start();
    assert!(!play.declare(boba, Weapon::Primary, tie, &[]).is_at(dice_step(DiceStep::Attack)));
}

#[test]
fn ig88a_regains_a_lost_shield_by_destroying_the_defender() {
    for (shields_lost, hits, shields) in [(2, 3, 3), (2, 2, 2), (0, 3, 4)] {
        let (mut play, [droid, tie]) =
            start([("ig88a", Start { shields_lost, ..rebel() }), ("academypilot", at_range(2))]);
        assert_eq!(play.attack(droid, tie, &vec![HIT; hits]).ship(droid).shields, shields);
    }
}

#[test]
fn ig88a_regains_it_before_the_wreck_fires_back_and_nothing_for_hitting_a_wreck() {
    for victim in ["backstabber", "felswrath"] {
        let (mut play, [first, second, tie]) = Scene::new([
            ("ig88a ig2000", Start { shields_lost: 2, ..rebel() }),
            ("ig88c ig2000", Start { shields_lost: 2, ..at(490.0, 300.0, 0.0) }),
            (victim, at_range(2)),
        ])
        .initiative(Some(Side::First))
        .start();
        play.attack(first, tie, &[HIT; 3]).attack(second, tie, &[HIT; 3]).until(attack_of(tie));
        assert_eq!([first, second].map(|it| play.ship(it).shields), [3, 2], "{victim}");
    }
}

#[test]
fn ig88b_follows_a_miss_with_a_cannon_once_a_round() {
    let (mut play, [droid, tie]) = start([("ig88b manglercannon", rebel()), ("academypilot", at_range(2))]);
    assert!(!play.clone().attack(droid, tie, &[HIT]).reaches(attack_of(droid)));
    play.attack(droid, tie, &[]);
    refused!(play.ask(Command::Attack { weapon: Weapon::Primary, target: tie }), Refusal::WrongWeapon { .. });
    assert!(!play.declare(droid, SECONDARY, tie, &[]).reaches(attack_of(droid)), "a second miss earns nothing");
    assert!(play.attack(droid, tie, &[]).is_at(offer_of(pilot_of(droid))), "it works again in the next round");
}

#[test]
fn ig88c_evades_after_a_boost_and_no_other_action() {
    for (action, evades) in [(Action::Boost(Bearing::Straight), 1), (Action::Focus, 0)] {
        let (mut play, [droid, _]) = start([("ig88c", rebel()), ("academypilot", at_range(3))]);
        assert_eq!(play.until(action_of(droid)).act(action).held(droid, Token::Evade), evades);
    }
}

#[test]
fn sabinewren_adds_a_focus_against_an_attacker_in_her_mobile_arc_at_range_1_or_2() {
    for (mobile_arc, band, hits) in [(Quadrant::Right, 2, 1), (Quadrant::Right, 3, 2), (Quadrant::Left, 2, 2)] {
        let (mut play, [sabine, tie]) =
            start([("scum:sabinewren", Start { mobile_arc, focus: 1, ..rebel() }), ("academypilot", abeam(band))]);
        play.autoplay = false;
        play.declare(tie, Weapon::Primary, sabine, &[HIT, HIT]);
        _ = play.send(Side::First, modify(Source::Card(pilot_of(sabine)), &[]));
        assert_eq!(play.spend(Source::Focus, &[]).result(), (hits, 0));
    }
}

#[test]
fn asajjventress_may_stress_any_ship_in_her_mobile_arc_at_range_1_or_2() {
    let (mut play, [asajj, friend, near, far, ahead]) = Scene::new([
        ("asajjventress", Start { mobile_arc: Quadrant::Right, ..rebel() }),
        ("binayrepirate", abeam(1)),
        ("academypilot", abeam(2)),
        ("academypilot", abeam(3)),
        ("academypilot", at_range(1)),
    ])
    .manual()
    .start();
    play.until(offer_of(pilot_of(asajj)));
    assert_eq!(
        [friend, near, far, ahead, asajj].map(|it| play.ask(Command::Pick(it)).is_ok()),
        [true, true, false, false, false]
    );
    assert!(play.ask(Command::Pass).is_ok());
    assert_eq!(play.answer(Command::Pick(near)).held(near, Token::Stress), 1);
}

#[test]
fn corranhorn_attacks_again_as_the_end_phase_starts_and_not_at_all_in_the_next_round() {
    let (mut play, [corran, hunter]) = start([("corranhorn", rebel()), ("bountyhunter", at_range(2))]);
    play.attack(corran, hunter, &[HIT]).until(offer_of(pilot_of(corran)));
    assert_eq!(play.view().phase, Phase::End);
    assert!(play.clone().answer(Command::Pass).shot(corran, hunter).is_ok(), "holding fire costs nothing");

    play.attack(corran, hunter, &[HIT]).finish_round();
    assert_eq!((play.view().round, play.ship(hunter).shields), (2, 2));
    assert_eq!(play.shot(corran, hunter), Err(Refusal::Forbidden { card: pilot_of(corran) }));
    assert!(!play.reaches(attack_of(corran)));
    assert_eq!(play.until(attack_of(corran)).view().round, 3);
}

#[test]
fn corranhorn_can_spend_a_blinded_turn_in_the_end_phase() {
    let (mut play, [corran, tie]) =
        Scene::new([("corranhorn", Start { shields_lost: 3, ..rebel() }), ("academypilot", at_range(2))])
            .deck_2015(Side::First)
            .start();
    let blinded = draw("blindedpilot2015")
        - Library::shipped().cards.damage_deck.iter().map(|it| u32::from(it.copies)).sum::<u32>();
    play.attack(tie, corran, &unopposed(&[CRIT, BLANK], 3, &[blinded])).until(offer_of(pilot_of(corran)));
    assert_eq!((play.ship(corran).faceup.len(), play.suggestion()), (1, Command::Pass));
    assert!(play.answer(Command::UseCard).ship(corran).faceup.is_empty());
    refused!(play.shot(corran, tie), Refusal::Forbidden { .. });
}

#[test]
fn pilot_chopper_stresses_each_enemy_that_he_touches_as_combat_starts() {
    let (mut play, [chopper, friend, left, right, apart]) = start([
        ("chopper", rebel()),
        ("rookiepilot", at(400.0, 190.0, 0.0)),
        ("academypilot", at(375.0, 410.0, 180.0)),
        ("academypilot", at(425.0, 410.0, 180.0)),
        ("academypilot", abeam(1)),
    ]);
    play.plan(&[(friend, straight(1)), (left, straight(2)), (right, straight(2))]).finish_round();
    assert_eq!(play.ship(chopper).touching.len(), 3);
    assert_eq!([friend, left, right, apart].map(|it| play.held(it, Token::Stress)), [0, 1, 1, 0]);
}

#[test]
fn pilot_herasyndulla_swaps_a_green_or_red_manoeuvre_for_another_of_its_colour_in_either_ship() {
    for pilot in ["herasyndulla@vcx100", "herasyndulla@attackshuttle"] {
        let (play, [hera, _]) = start([(pilot, rebel()), far_tie()]);
        let (mut green, mut red) = (play.clone(), play.clone());
        green.plan(&[(hera, straight(1))]).until(offer_of(pilot_of(hera)));
        refused!(green.ask(fly(Bearing::Straight, 3)), Refusal::NotAnOption);
        assert_eq!(green.answer(fly(Bearing::Straight, 2)).flown(hera), (straight(2), Colour::Green));

        red.plan(&[(hera, Manoeuvre::new(Bearing::TurnLeft, 1))]).until(offer_of(pilot_of(hera)));
        assert_eq!(
            red.answer(fly(Bearing::TurnRight, 3)).flown(hera),
            (Manoeuvre::new(Bearing::TurnRight, 3), Colour::Red)
        );
        assert!(!play.clone().plan(&[(hera, straight(3))]).reaches(offer_of(pilot_of(hera))));
    }
}

#[test]
fn pilot_ezrabridger_turns_two_focuses_into_evades_while_stressed() {
    for (stress, hits) in [(1, 1), (0, 3)] {
        let (mut play, [ezra, tie]) = start([("ezrabridger", stressed(stress)), ("alphasquadronpilot", at_range(3))]);
        assert_eq!(play.attack(tie, ezra, &[HIT, HIT, HIT, FOCUS, FOCUS, FOCUS]).result(), (hits, 0));
    }
}

#[test]
fn whisper_gains_a_focus_token_from_an_attack_that_hits() {
    for (roll, focus) in [(HIT, 1), (BLANK, 0)] {
        let (mut play, [whisper, rookie]) = start([("whisper", rebel()), ("rookiepilot", at_range(2))]);
        assert_eq!(play.attack(whisper, rookie, &[roll]).held(whisper, Token::Focus), focus);
    }
}
