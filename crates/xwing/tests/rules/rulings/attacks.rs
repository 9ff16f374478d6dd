//! Rulings on targets, dice and what follows an attack.

use super::*;

/// Biggs guards a friend. The attacker has locked that friend.
fn guarded(attacker: &str, own: Start, biggs: Start) -> (Play, [ShipId; 3]) {
    let (mut play, ships) = start([("rookiepilot", rebel()), ("biggsdarklighter", biggs), (attacker, with_lock(own))]);
    play.until(use_of(pilot_of(ships[1]))).answer(Command::UseCard);
    (play, ships)
}

#[test]
fn biggs_does_not_draw_a_weapon_that_cannot_target_him() {
    let (play, [friend, _, bomber]) = guarded("gammasquadronpilot protontorpedoes", at_range(2), beside(60.0));
    refused!(play.shot(bomber, friend), Refusal::Guarded { .. });
    assert!(play.view().shot(bomber, SECONDARY, friend).is_ok(), "it has no lock on him");
}

#[test]
fn x_l8_biggs_cannot_make_an_attacker_use_an_optional_card_to_reach_him() {
    let (play, [friend, biggs, bomber]) =
        guarded("captainjonus protontorpedoes deadeye", with_focus(at_range(2)), beside(60.0));
    assert!([friend, biggs].iter().all(|&target| play.view().shot(bomber, SECONDARY, target).is_ok()));

    let (mut play, [friend, biggs, bomber]) = start([
        ("rookiepilot", rebel()),
        ("biggsdarklighter", beside(60.0)),
        ("captainjonus protontorpedoes deadeye", with_focus(at_range(2))),
    ]);
    play.until(use_of(pilot_of(biggs))).answer(Command::UseCard);
    refused!(play.view().shot(bomber, SECONDARY, friend), Refusal::Guarded { .. });

    let scene = Scene::new([
        ("rookiepilot", rebel()),
        ("biggsdarklighter", at(400.0, 400.0, 0.0)),
        ("majorrhymer heavylasercannon", at_range(2)),
    ]);
    let (mut play, [friend, biggs, rhymer]) = scene.slot(Slot::Cannon).start();
    play.until(use_of(pilot_of(biggs))).answer(Command::UseCard);
    assert!([friend, biggs].iter().all(|&target| play.view().shot(rhymer, SECONDARY, target).is_ok()));
}

#[test]
fn biggs_draws_gunners_attack_too_and_nothing_once_he_is_destroyed() {
    let (mut play, [friend, biggs, hunter]) =
        guarded("bountyhunter gunner", at_range(2), Start { facedown: 2, ..unshielded(beside(60.0)) });
    let mut spare = play.clone();
    refused!(
        play.attack(hunter, biggs, &[]).ask(Command::Attack { weapon: Weapon::Primary, target: friend }),
        Refusal::Guarded { .. }
    );
    assert!(spare.attack(hunter, biggs, &[HIT]).shot(hunter, friend).is_ok());
}

#[test]
fn backstabber_gains_nothing_inside_a_rear_arc() {
    let (play, [hunter, tie]) =
        Scene::split(1, [("bountyhunter", at(400.0, 300.0, 180.0)), ("backstabber", at_range(2))]).start();
    assert_eq!(play.shot(tie, hunter).unwrap().attack_dice, 2);
}

#[test]
fn x_l46_rebel_captive_comes_before_the_weapons_cost_and_lets_ibtisam_reroll() {
    let (mut play, [ship, shuttle]) =
        start([("ibtisam protontorpedoes", locked()), ("omicrongrouppilot rebelcaptive", at_range(2))]);
    play.declare(ship, SECONDARY, shuttle, &[BLANK, BLANK, BLANK, BLANK, HIT]);
    let order = seen!(play, event @ (Event::CardUsed { .. } | Event::LockSpent { .. }) => event);
    assert!(matches!(order[..], [Event::CardUsed { .. }, Event::LockSpent { .. }]));
    assert_eq!(play.result(), (1, 0));
}

#[test]
fn x_q16_deadeyes_focus_token_may_pay_for_a_shot_at_dark_curse() {
    let (mut play, [ship, curse]) =
        start([("greensquadronpilot concussionmissiles deadeye", with_focus(rebel())), ("darkcurse", at_range(2))]);
    assert_eq!((play.declare(ship, SECONDARY, curse, &[]).result(), held(&play, ship, Token::Focus)), ((1, 0), 0));
}

#[test]
fn x_l47_jonus_helps_both_rolls_of_cluster_missiles_and_jan_ors_only_one() {
    let (mut play, [ship, bomber, _]) = start([
        ("goldsquadronpilot", rebel()),
        ("scimitarsquadronpilot clustermissiles", with_lock(at_range(2))),
        ("captainjonus", at(500.0, 490.0, 0.0)),
    ]);
    assert_eq!(
        seen!(play.declare(bomber, SECONDARY, ship, &[]), Event::DiceModified { changed, .. } => changed.len()),
        [2, 2]
    );

    let (mut play, [ship, _, tie]) = start([
        ("greensquadronpilot clustermissiles", locked()),
        ("janors", beside(100.0)),
        ("academypilot", at_range(2)),
    ]);
    play.declare(ship, SECONDARY, tie, &[]);
    let rolled = |play: &Play| seen!(play, Event::AttackRolled { dice } => dice.len());
    assert_eq!(rolled(play.clone().answer(Command::UseCard)), [4, 3]);
    assert_eq!(rolled(play.answer(Command::Pass).answer(Command::UseCard)), [3, 4]);
}

#[test]
fn x_l47_a_token_spent_on_the_first_roll_is_gone_for_the_second() {
    let (mut play, [ship, tie]) =
        start([("greensquadronpilot clustermissiles", with_focus(locked())), ("scimitarsquadronpilot", at_range(2))]);
    play.declare(ship, SECONDARY, tie, &[FOCUS]).dice(&[BLANK, BLANK, FOCUS]).spend(Source::Focus, &[]);
    assert_eq!(seen!(play, Event::AttackResolved { hits, .. } => hits), [1, 0]);
}

#[test]
fn x_q3_vader_as_crew_strikes_once_after_cluster_missiles() {
    let (mut play, [ship, hunter]) =
        start([("goldsquadronpilot", rebel()), ("bountyhunter clustermissiles darthvader", with_lock(at_range(2)))]);
    assert_eq!(seen!(play.declare(hunter, SECONDARY, ship, &[]), Event::AttackResolved { .. } => ()).len(), 2);
    assert!(!play.answer(Command::UseCard).reaches(is_card_choice) && play.ship(ship).shields == 2);
}

#[test]
fn vader_and_gunner_go_attack_vader_attack_vader_and_a_ship_that_he_destroys_still_fires() {
    let firing = |own| {
        let (mut play, [ship, shuttle]) = start([("chewbacca", rebel()), ("omicrongrouppilot darthvader gunner", own)]);
        play.attack(shuttle, ship, &[]).answer(Command::UseCard).attack(shuttle, ship, &[]);
        (
            seen!(play, Event::AttackResolved { .. } => ()).len(),
            is_due(&play, use_of(upgrade_of(shuttle))),
            play.ship(shuttle).is_destroyed(),
        )
    };
    assert_eq!(firing(at_range(2)), (2, true, false));
    assert_eq!(firing(Start { facedown: 3, ..unshielded(at_range(2)) }), (2, false, true));
}

#[test]
fn x_l50_gunner_and_luke_together_give_only_one_more_attack() {
    let (mut play, [ship, tie]) = start([("chewbacca gunner lukeskywalker", rebel()), ("academypilot", at_range(2))]);
    play.attack(ship, tie, &[]).first(nth_upgrade(ship, 1)).attack(ship, tie, &[]);
    assert!(!play.reaches(attack_of(ship)));
}

#[test]
fn marksmanship_works_in_gunners_attack_as_well_as_in_the_first() {
    let (mut play, [ship, tie]) = start([("chewbacca marksmanship gunner", rebel()), ("academypilot", at_range(2))]);
    play.until(action_of(ship)).act(upgrade_action(None)).declare(ship, Weapon::Primary, tie, &[FOCUS, BLANK, BLANK]);
    play.dice(&[EVADE]).spend(Source::Card(upgrade_of(ship)), &[]).keep_dice();
    assert_eq!(play.attack(ship, tie, &[FOCUS, FOCUS]).result(), (1, 1));
}

#[test]
fn a_blinded_pilot_of_2012_still_sets_off_gunner_and_garven() {
    let (mut play, [ship, tie]) =
        start([("chewbacca gunner", faceup("blindedpilot", rebel())), ("academypilot", at_range(2))]);
    assert_eq!(
        seen!(play.attack(ship, tie, &[]).attack(ship, tie, &[]), Event::AttackRolled { dice } => dice.len()),
        [0, 3]
    );

    let (mut play, [garven, friend, tie]) = start([
        ("garvendreis", faceup("blindedpilot", with_focus(rebel()))),
        ("rookiepilot", beside(100.0)),
        ("academypilot", at_range(2)),
    ]);
    play.declare(garven, Weapon::Primary, tie, &[]).spend(Source::Focus, &[]);
    assert_eq!(seen!(play, Event::Tokens { ship, change: 1, .. } => ship), [friend]);
}

#[test]
fn garven_passes_on_a_token_that_he_spends_in_defence() {
    let (mut play, [garven, friend, tie]) =
        start([("garvendreis", with_focus(rebel())), ("rookiepilot", beside(100.0)), ("howlrunner", at_range(2))]);
    play.declare(tie, Weapon::Primary, garven, &[]).spend(Source::Focus, &[]);
    assert_eq!(seen!(play, Event::Tokens { ship, change: 1, .. } => ship), [friend]);
}

#[test]
fn x_q14_an_evade_token_cancels_neither_an_autoblasters_hit_nor_ten_numbs_crit() {
    for (cards, weapon, face) in [("bluesquadronpilot autoblaster", SECONDARY, HIT), ("tennumb", Weapon::Primary, CRIT)]
    {
        let (mut play, [ship, tie]) =
            Scene::new([(cards, rebel()), ("academypilot", Start { evade: 1, ..at_range(1) })]).manual().start();
        let (hits, crits) = play.declare(ship, weapon, tie, &[face]).spend(Source::Evade, &[]).result();
        assert_eq!(hits + crits, 1, "{cards}");
    }
}

#[test]
fn kath_stresses_for_a_crit_that_an_evade_cancels_even_with_an_ion_cannon() {
    let (mut play, [ship, kath]) = start([("rookiepilot", rebel()), ("kathscarlet ioncannon", at_range(2))]);
    assert_eq!(
        play.declare(kath, SECONDARY, ship, &[CRIT, CRIT, BLANK, EVADE]).ship(ship).tokens,
        tokens(&[(Token::Stress, 1), (Token::Ion, 1)])
    );
}

#[test]
fn x_45_a_die_that_elusiveness_has_rerolled_is_not_rerolled_again_and_keeps_a_cannons_crit() {
    let (mut play, [ship, tie]) =
        start([("bluesquadronpilot heavylasercannon", locked()), ("blacksquadronpilot elusiveness", at_range(2))]);
    play.declare(ship, SECONDARY, tie, &[CRIT]).dice(&[CRIT]).spend(Source::Card(upgrade_of(tie)), &[0]);
    refused!(play.ask(modify(Source::Lock, &[0])), Refusal::CannotReroll { die: 0 });
    assert_eq!(play.attack_dice()[0], Face::Crit);
}

#[test]
fn x_l48_an_added_die_can_be_rerolled() {
    let scene = Scene::new([("wedgeantilles", locked()), ("academypilot", at_range(2))]).manual();
    let (mut play, [ship, tie]) = scene.abilities("wedgeantilles", "[Dice(step: Attack, change: Add(Focus))]").start();
    play.declare(ship, Weapon::Primary, tie, &[])
        .spend(Source::Card(pilot_of(ship)), &[])
        .dice(&[CRIT])
        .spend(Source::Lock, &[3]);
    assert_eq!(play.attack_dice()[3], Face::Crit);
}

#[test]
fn a_flight_instructor_never_rerolls_an_evade() {
    let (mut play, [ship, tie]) =
        Scene::new([("rebeloperative flightinstructor", rebel()), ("academypilot", at_range(2))]).manual().start();
    play.declare(tie, Weapon::Primary, ship, &[HIT, HIT, EVADE, BLANK]);
    assert_eq!([0, 1].map(|die| play.ask(modify(Source::Card(upgrade_of(ship)), &[die])).is_ok()), [false, true]);
}

#[test]
fn turr_with_initiative_can_leave_the_arc_of_an_equal_before_it_fires() {
    let (mut play, [ship, turr]) =
        Scene::new([("biggsdarklighter veteraninstincts", rebel()), ("turrphennir", at(450.0, 370.0, 180.0))])
            .slot(Slot::Elite)
            .start();
    assert!(play.shot(ship, turr).is_ok());
    assert!(!play.attack(turr, ship, &[]).act(ROLL).reaches(attack_of(ship)));
}

#[test]
fn x_q39_every_change_to_a_figure_is_added_before_it_is_floored() {
    let broken = Start { faceup: vec!["structuraldamage".into(); 2], ..rebel() };
    let (mut play, [ship, tie]) = start([("goldsquadronpilot r2f2", broken), ("academypilot", at_range(2))]);
    assert_eq!(play.until(action_of(ship)).act(upgrade_action(None)).attack(tie, ship, &[]).dice_rolled().1, 0);
}

#[test]
fn biggs_cannot_make_arvel_fire_at_him_while_they_touch() {
    let ships = [
        ("arvelcrynyd", rebel()),
        ("biggsdarklighter", at(400.0, 430.0, 180.0)),
        ("rookiepilot", at(400.0, 530.0, 180.0)),
    ];
    let (mut play, [arvel, biggs, friend]) = Scene::split(1, ships).start();
    play.plan(&[(arvel, straight(2))]).until(use_of(pilot_of(biggs))).answer(Command::UseCard);
    assert!(play.ship(arvel).touching.contains(biggs));
    assert!(play.shot(arvel, biggs).is_ok() && play.shot(arvel, friend).is_ok());
}
