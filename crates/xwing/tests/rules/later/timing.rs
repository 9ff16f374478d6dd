//! The steps of an attack, weapons that roll twice, and extra attacks.

use rangeband_xwing::*;

use super::*;
use crate::scene::*;

/// One roll of three attack dice against one blank defence die.
fn volley(face: u32) -> [u32; 4] {
    [face, BLANK, BLANK, BLANK]
}

#[test]
fn x_l46_each_side_changes_the_others_dice_before_its_owner_does_and_crack_shot_comes_last() {
    let (mut play, [ship, shuttle]) = Scene::new([
        ("redsquadronveteran juke crackshot", Start { focus: 1, evade: 1, ..rebel() }),
        ("omicrongrouppilot sensorjammer", Start { evade: 1, ..at_range(2) }),
    ])
    .slot(Slot::Elite)
    .manual()
    .start();
    play.declare(ship, Weapon::Primary, shuttle, &[HIT, HIT, HIT, EVADE]);
    let mut steps = Vec::new();
    while let Some((side, Decision::ModifyDice { step, .. })) = play.due() {
        steps.push((step, side));
        play.answer(Command::Pass);
    }
    let (attacker, defender) = (Side::First, Side::Second);
    assert_eq!(
        steps,
        [
            (DiceStep::Disrupt, defender),
            (DiceStep::Attack, attacker),
            (DiceStep::Hinder, attacker),
            (DiceStep::Defence, defender),
            (DiceStep::Compare, attacker)
        ]
    );
}

#[test]
fn x_l46_the_target_is_declared_before_the_cost_is_paid() {
    let (mut play, [ship, shuttle]) =
        start([("rookiepilot protontorpedoes", locked()), ("omicrongrouppilot rebelcaptive", at_range(2))]);
    play.declare(ship, SECONDARY, shuttle, &[]);
    let order = seen!(play, event @ (Event::Tokens { ship: it, .. } | Event::LockSpent { ship: it, .. }) if it == ship => matches!(event, Event::LockSpent { .. }));
    assert_eq!(order, [false, true]);
}

#[test]
fn x_l46_other_abilities_come_before_an_extra_attack_and_a_wreck_is_removed_after_both() {
    let (mut play, [shuttle, rookie, other]) = start([
        ("omicrongrouppilot gunner darthvader", rebel()),
        ("prototypepilot", Start { shields_lost: 2, facedown: 1, ..at_range(2) }),
        ("prototypepilot", at_range(3)),
    ]);
    assert!(play.attack(shuttle, rookie, &[]).is_at(offer_of(card(shuttle, 1))));
    assert!(play.answer(Command::UseCard).is_at(offer_of(upgrade_of(shuttle))));
    assert_eq!((play.ship(rookie).hull, play.ship(rookie).state), (0, ShipState::OnTable));
    assert!(play.attack(shuttle, other, &[]).answer(Command::Pass).ship(rookie).is_destroyed());
}

#[test]
fn x_l46_the_second_roll_is_made_even_at_a_ship_with_no_hull_left() {
    let (mut play, [gun, tie]) =
        start([("hiredgun twinlaserturret", rebel()), ("academypilot", Start { facedown: 2, ..at_range(2) })]);
    assert!(play.declare(gun, SECONDARY, tie, &[HIT]).ship(tie).is_destroyed());
    assert_eq!(seen!(play, Event::AttackResolved { hits, .. } => hits), [1, 0]);
}

#[test]
fn x_l47_a_card_works_on_each_of_two_rolls_but_a_token_is_spent_once() {
    let (mut play, [kavil, shuttle]) = Scene::new([
        ("kavil twinlaserturret predator", Start { focus: 1, ..rebel() }),
        ("omicrongrouppilot", at_range(2)),
    ])
    .manual()
    .start();
    let predator = Source::Card(card(kavil, 1));
    play.declare(kavil, SECONDARY, shuttle, &[FOCUS]).spend(predator, &[1]).spend(Source::Focus, &[]);
    refused!(play.ask(modify(Source::Focus, &[])), Refusal::NotAnOption);
    assert_eq!(play.dice(&[HIT]).spend(predator, &[0]).ship(shuttle).shields, 3);
}

#[test]
fn x_l47_x_q1_gunner_follows_two_rolls_only_if_both_miss() {
    for (first, second, is_offered) in [(HIT, BLANK, false), (BLANK, HIT, false), (BLANK, BLANK, true)] {
        let (mut play, [ghost, shuttle]) =
            start([("lothalrebel twinlaserturret gunner", rebel()), ("omicrongrouppilot", at_range(2))]);
        play.declare(ghost, SECONDARY, shuttle, &[volley(first), volley(second)].concat());
        assert_eq!(play.is_at(offer_of(card(ghost, 1))), is_offered);
    }
}

#[test]
fn x_l47_x_q3_what_follows_an_attack_comes_once_after_the_second_roll() {
    let (mut play, [ghost, shuttle]) =
        start([("lothalrebel twinlaserturret firecontrolsystem", rebel()), ("omicrongrouppilot", at_range(2))]);
    play.declare(ghost, SECONDARY, shuttle, &[]);
    let order = seen!(play, event @ (Event::AttackRolled { .. } | Event::Locked { .. }) => matches!(event, Event::Locked { .. }));
    assert_eq!(order, [false, false, true]);
}

#[test]
fn x_l48_an_added_result_can_be_rerolled_or_cancelled() {
    let (mut play, [sabine, tie]) =
        Scene::new([("scum:sabinewren flightinstructor", rebel()), ("blacksquadronpilot crackshot", at_range(2))])
            .manual()
            .start();
    play.declare(tie, Weapon::Primary, sabine, &[HIT]).spend(Source::Card(pilot_of(sabine)), &[]);
    play.dice(&[EVADE]).spend(Source::Card(upgrade_of(sabine)), &[2]);
    assert_eq!(play.clone().keep_dice().result(), (0, 0));
    assert_eq!(play.spend(Source::Card(upgrade_of(tie)), &[]).result(), (1, 0));
}

#[test]
fn x_l48_a_die_that_cannot_be_modified_can_still_be_cancelled() {
    let (mut play, [ship, shuttle]) = Scene::new([
        ("redsquadronveteran juke crackshot", Start { evade: 1, ..rebel() }),
        ("omicrongrouppilot emperorpalpatine", at_range(2)),
    ])
    .slot(Slot::Elite)
    .manual()
    .start();
    play.declare(ship, Weapon::Primary, shuttle, &[HIT]).call(Choice::Face(Face::Evade), &[]);
    assert!(play.is_at(dice_step(DiceStep::Compare)), "Juke has no die to turn");
    assert_eq!(play.spend(Source::Card(card(ship, 1)), &[]).result(), (1, 0));
}

#[test]
fn x_l49_a_weapon_that_cancels_its_dice_hits_but_leaves_no_crit_to_take() {
    let (mut play, [gun, tie, friend]) = Scene::new([
        ("hiredgun twinlaserturret", rebel()),
        ("academypilot stealthdevice", at_range(2)),
        ("sabersquadronpilot drawtheirfire", at(460.0, 490.0, 0.0)),
    ])
    .manual()
    .start();
    assert!(!play.declare(gun, SECONDARY, tie, &[CRIT; 3]).reaches(offer_of(upgrade_of(friend))));
    assert_eq!((play.ship(tie).facedown, play.ship(tie).hull), (1, 2));
    assert_eq!(seen!(play, Event::DefenceRolled { dice } => dice.len()), [4, 3], "the hit cost it Stealth Device");
}

#[test]
fn x_l50_extra_attacks_have_no_general_limit_but_one_that_is_the_last_bars_the_rest() {
    let (mut play, [droid, tie]) =
        Scene::new([("ig88b manglercannon gunner", rebel()), ("academypilot", at_range(2))]).slot(Slot::Crew).start();
    let gunner = card(droid, 1);
    let mut gunner_first = play.attack(droid, tie, &[]).clone();
    play.first(pilot_of(droid)).declare(droid, SECONDARY, tie, &[]).attack(droid, tie, &[]);
    assert!(!play.reaches(attack_of(droid)));
    assert_eq!(play.cards_used(), [pilot_of(droid), gunner]);
    assert!(!gunner_first.first(gunner).attack(droid, tie, &[]).reaches(attack_of(droid)));
}

#[test]
fn x_l50_a_cloak_or_an_asteroid_bars_an_extra_attack() {
    let (mut play, [phantom, rookie]) =
        start([("shadowsquadronpilot advancedcloakingdevice gunner", rebel()), ("rookiepilot", at_range(2))]);
    play.attack(phantom, rookie, &[]);
    assert!(play.clone().answer(Command::Pass).is_at(attack_of(phantom)));
    assert!(!play.act(Action::Cloak).reaches(attack_of(phantom)));

    let (mut play, [corran, _]) =
        Scene::new([("corranhorn", rebel()), ("academypilot", at_range(2))]).asteroid(400.0, 300.0).start();
    assert!(!play.reaches(attack_of(corran)));
}

#[test]
fn x_q7_both_ships_may_spend_tokens_on_corrans_extra_attack() {
    let (mut play, [corran, tie]) =
        start([("corranhorn", Start { focus: 1, ..rebel() }), ("academypilot", Start { evade: 1, ..at_range(2) })]);
    play.until(offer_of(pilot_of(corran))).declare(corran, Weapon::Primary, tie, &[FOCUS, FOCUS]);
    assert_eq!(play.spend(Source::Focus, &[]).spend(Source::Evade, &[]).result(), (1, 0));
}

#[test]
fn x_q7_a_corran_whom_the_other_destroys_still_takes_his_extra_attack() {
    let frail = |start| Start { shields_lost: 3, facedown: 1, ..start };
    for side in Side::BOTH {
        let scene = Scene::split(1, [("corranhorn", frail(rebel())), ("corranhorn", frail(at_range(2)))]);
        let (mut play, ships) = scene.dogfight(9).initiative(Some(side)).start();
        let [first, second] = [side, side.other()].map(|it| ships[it.index()]);
        play.until(|it| ships.iter().any(|&ship| offer_of(pilot_of(ship))(it)));
        assert!(play.is_at(attack_of(first)) && play.attack(first, second, &[HIT]).is_at(attack_of(second)));
        assert_eq!(play.clone().answer(Command::Pass).view().winner.map(|it| it.0), Some(side));
        assert!(play.attack(second, first, &[HIT]).view().draw.is_some());
    }
}

#[test]
fn felswrath_destroyed_by_corran_stays_until_the_next_combat_phase_ends() {
    let (mut play, [corran, fel]) = start([("corranhorn", rebel()), ("felswrath", at_range(2))]);
    play.until(offer_of(pilot_of(corran))).attack(corran, fel, &[HIT; 3]).finish_round();
    assert!(play.reaches(attack_of(fel)) && play.view().round == 2);
    assert!(play.finish_round().ship(fel).is_destroyed());
}
