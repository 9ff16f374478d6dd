//! Upgrades that turn, reroll or add results for nothing.

use rangeband_xwing::Face::*;

use super::*;

const TIE: &str = "academypilot";

#[test]
fn linkedbattery_rerolls_a_die_of_the_primary_weapon_or_a_cannon() {
    let is_offered = |weapon| {
        let mut scene =
            Scene::new([("bluesquadronpilot linkedbattery ioncannon protontorpedoes", locked()), (TIE, at_range(2))]);
        scene = scene.slot(Slot::Cannon).manual();
        offers(scene.start().0.declare(ONE, weapon, TWO, &[]), upgrade(ONE))
    };
    assert_eq!([PRIMARY, Weapon::Secondary(1), Weapon::Secondary(2)].map(is_offered), [true, true, false]);
    let play = fire(("bluesquadronpilot linkedbattery", rebel()), (TIE, at_range(2)), &[]);
    refused!(play.ask(modify(upgrade(ONE), &[0, 1])), Refusal::WrongDice { up_to: 1 });
}

#[test]
fn wookieecommandos_reroll_any_focus_results_and_nothing_else() {
    let mut play = fire(("kashyyykdefender wookieecommandos", rebel()), (TIE, at_range(2)), &[FOCUS, FOCUS]);
    refused!(play.ask(modify(upgrade(ONE), &[2])), Refusal::WrongDice { .. });
    assert_eq!(play.dice(&[HIT, CRIT]).spend(upgrade(ONE), &[0, 1]).attack_dice(), [Hit, Crit, Blank]);
}

#[test]
fn bistan_turns_a_hit_into_a_crit_at_range_1_or_2() {
    let at_band = |band| fire(("kashyyykdefender bistan", rebel()), (TIE, at_range(band)), &[HIT, HIT]);
    assert_eq!(at_band(2).spend(upgrade(ONE), &[]).attack_dice(), [Crit, Hit, Blank]);
    assert!(!offers(&at_band(3), upgrade(ONE)));
}

#[test]
fn dengar_the_crew_rerolls_one_die_or_two_against_a_unique_pilot() {
    let against = |target| {
        fire(("mandalorianmercenary dengar", rebel()), (target, at_range(2)), &[]).ask(modify(upgrade(ONE), &[0, 1]))
    };
    assert_eq!([TIE, "howlrunner"].map(against), [Err(Refusal::WrongDice { up_to: 1 }), Ok(())]);
}

#[test]
fn ezrabridger_the_crew_turns_a_focus_into_a_crit_while_stressed() {
    let with_stress =
        |count| fire(("kashyyykdefender ezrabridger", stressed(count)), (TIE, at_range(2)), &[FOCUS, FOCUS]);
    assert_eq!(with_stress(1).spend(upgrade(ONE), &[]).attack_dice(), [Crit, Focus, Blank]);
    assert!(!offers(&with_stress(0), upgrade(ONE)));
}

#[test]
fn finn_adds_a_blank_when_the_other_ship_is_in_arc() {
    let smuggler = "outerrimsmuggler finn";
    let mut play = fire((smuggler, rebel()), (TIE, at_range(2)), &[HIT, HIT]);
    assert_eq!(play.spend(upgrade(ONE), &[]).attack_dice(), [Hit, Hit, Blank]);
    assert!(!offers(&fire((smuggler, rebel()), (TIE, abeam(2)), &[]), upgrade(ONE)));
    let play =
        fire_with(Weapon::Secondary(1), ("rebeloperative finn ioncannonturret", rebel()), (TIE, at_range(2)), &[]);
    assert!(!offers(&play, upgrade(ONE)));

    let mut play = fire((TIE, rebel()), (smuggler, at_range(2)), &[HIT, HIT, EVADE]);
    assert_eq!(defence_dice(play.spend(upgrade(TWO), &[])), [Evade, Blank]);
    assert!(!offers(&fire((TIE, rebel()), (smuggler, at(400.0, 490.0, 0.0)), &[HIT]), upgrade(TWO)));
}

#[test]
fn fearlessness_adds_a_hit_when_the_ships_face_each_other_at_range_1() {
    let against = |start| fire(("concorddawnveteran fearlessness", rebel()), (TIE, start), &[]);
    assert_eq!(against(at_range(1)).spend(upgrade(ONE), &[]).result(), (1, 0));
    assert!([at_range(2), at(400.0, 390.0, 0.0)].into_iter().all(|start| !offers(&against(start), upgrade(ONE))));
}

#[test]
fn rage_gives_a_focus_two_stress_and_three_rerolls_for_the_round() {
    let (mut play, _) = Scene::new([("soontirfel rage", rebel()), ("rookiepilot", at_range(1))]).start();
    play.until(action_of(ONE)).act(upgrade_action(None)).until(attack_of(ONE));
    // Each stress token is gained by itself, so Soontir Fel has a focus token for each.
    assert_eq!([Token::Focus, Token::Stress].map(|token| kept(&play, ONE, token)), [3, 2]);
    play.autoplay = false;
    play.declare(ONE, PRIMARY, TWO, &[]);
    refused!(play.ask(modify(upgrade(ONE), &[0, 1, 2, 3])), Refusal::WrongDice { up_to: 3 });
    assert_eq!(play.dice(&[HIT; 3]).spend(upgrade(ONE), &[0, 1, 2]).attack_dice(), [Hit, Hit, Hit, Blank]);
    assert!(!offers(play.finish_round().declare(ONE, PRIMARY, TWO, &[]), upgrade(ONE)));
}

#[test]
fn wired_rerolls_focus_results_while_stressed() {
    let wired = "blacksquadronpilot wired";
    let mut play = fire((wired, stressed(1)), ("rookiepilot", at_range(2)), &[FOCUS, FOCUS]);
    assert_eq!(play.dice(&[HIT, HIT]).spend(upgrade(ONE), &[0, 1]).result(), (2, 0));
    let defending = |count, roll| {
        offers(
            &fire(("rookiepilot", rebel()), (wired, stress(count, at_range(2))), &[HIT, HIT, HIT, roll]),
            upgrade(TWO),
        )
    };
    assert_eq!([defending(1, FOCUS), defending(1, BLANK), defending(0, FOCUS)], [true, false, false]);
}

#[test]
fn lonewolf_rerolls_one_blank_with_no_friend_within_range_2() {
    let wolf = "blacksquadronpilot lonewolf";
    let with_friend =
        |band| fire_among(2, [(wolf, rebel()), (TIE, abeam(band)), ("rookiepilot", at_range(2))], &[FOCUS]);
    assert_eq!(with_friend(3).dice(&[HIT]).spend(upgrade(ONE), &[1]).attack_dice(), [Focus, Hit]);
    refused!(with_friend(3).ask(modify(upgrade(ONE), &[0])), Refusal::WrongDice { .. });
    assert!(!offers(&with_friend(2), upgrade(ONE)));
    assert!(offers(&fire(("rookiepilot", rebel()), (wolf, at_range(2)), &[HIT]), upgrade(TWO)));
}

#[test]
fn expertise_turns_every_focus_while_unstressed() {
    let with_stress =
        |count| fire(("redsquadronveteran expertise", stressed(count)), (TIE, at_range(2)), &[FOCUS, FOCUS]);
    assert_eq!(with_stress(0).spend(upgrade(ONE), &[]).attack_dice(), [Hit, Hit, Blank]);
    assert!(!offers(&with_stress(1), upgrade(ONE)));
}

#[test]
fn glitterstim_turns_every_focus_for_one_round_for_the_card_and_a_stress_token() {
    let (mut play, _) = Scene::new([("blacksunsoldier glitterstim", rebel()), (TIE, at_range(2))]).manual().start();
    play.until(offer_of(upgrade_of(ONE))).answer(Command::UseCard);
    assert!(play.ship(ONE).upgrades[0].discarded && kept(&play, ONE, Token::Stress) == 1);
    assert_eq!(play.declare(ONE, PRIMARY, TWO, &[FOCUS, FOCUS]).spend(upgrade(ONE), &[]).result(), (2, 0));
    assert_eq!(play.declare(TWO, PRIMARY, ONE, &[HIT, HIT, FOCUS, FOCUS]).spend(upgrade(ONE), &[]).result(), (0, 0));
    assert!(!offers(play.finish_round().declare(ONE, PRIMARY, TWO, &[FOCUS]), upgrade(ONE)));
}

#[test]
fn guidancechips_turn_any_die_of_a_torpedo_or_a_missile_once_a_round() {
    let cluster = Weapon::Secondary(1);
    let mut play =
        fire_with(cluster, ("prototypepilot guidancechips clustermissiles", locked()), (TIE, at_range(2)), &[FOCUS]);
    assert_eq!(play.spend(upgrade(ONE), &[1]).attack_dice(), [Blank; 3], "the second roll has been made without them");
    assert_eq!(seen!(play, Event::AttackResolved { hits, crits, .. } => (hits, crits)), [(1, 0), (0, 0)]);

    let armed = || ("rookiepilot guidancechips protontorpedoes", locked());
    let mut play = fire_with(Weapon::Secondary(1), armed(), (TIE, at_range(2)), &[HIT]);
    assert_eq!(play.spend(upgrade(ONE), &[1]).attack_dice(), [Hit, Crit, Blank, Blank]);
    assert!(!offers(&fire(armed(), (TIE, at_range(2)), &[]), upgrade(ONE)));
}

#[test]
fn lightweightframe_rolls_one_more_die_against_more_attack_dice() {
    let bomber = || ("scimitarsquadronpilot lightweightframe", at_range(2));
    let play = fire(("rookiepilot", rebel()), bomber(), &[HIT, HIT, BLANK, BLANK, BLANK, EVADE]);
    assert_eq!((defence_dice(&play), play.result()), (vec![Blank, Blank, Evade], (1, 0)));
    assert_eq!(defence_dice(&fire(("goldsquadronpilot", rebel()), bomber(), &[HIT])).len(), 2);
    // The dice are counted as they lie, so an added one counts, and those that are cancelled do not.
    let mut play = fire(("outerrimsmuggler finn", rebel()), bomber(), &[HIT]);
    assert_eq!(defence_dice(play.spend(upgrade(ONE), &[])).len(), 3);
    let mut play = fire(("bluesquadronpilot accuracycorrector", rebel()), bomber(), &[]);
    assert_eq!(defence_dice(play.spend(upgrade(ONE), &[])).len(), 2);
}

#[test]
fn accuracycorrector_x_q13_replaces_the_roll_with_two_hits_that_can_be_cancelled_but_not_modified() {
    let rolled = |start| fire(("bluesquadronpilot accuracycorrector", start), (TIE, at_range(2)), &[FOCUS]);
    let mut play = rolled(with(1, 0, locked()));
    assert_eq!(play.dice(&[EVADE]).spend(upgrade(ONE), &[]).result(), (1, 0));
    assert!(play.attack_dice() == [Hit, Hit] && kept(&play, ONE, Token::Focus) == 1);

    assert_eq!(rolled(rebel()).spend(Source::Alternative(upgrade_of(ONE), 1), &[]).attack_dice(), []);
    let mut blinded = rolled(faceup("blindedpilot", rebel()));
    assert_eq!(blinded.attack_dice(), []);
    assert_eq!(blinded.spend(upgrade(ONE), &[]).result(), (2, 0));
}

#[test]
fn advtargetingcomputer_adds_a_crit_and_keeps_the_lock_from_being_spent() {
    let rolled = |start| fire(("darthvader advtargetingcomputer tiex1", start), ("rookiepilot", at_range(2)), &[FOCUS]);
    let mut play = rolled(with(1, 0, locked()));
    assert_eq!(play.spend(upgrade(ONE), &[]).attack_dice(), [Focus, Blank, Crit]);
    refused!(play.ask(modify(Source::Lock, &[1])), Refusal::RuledOut);
    assert!(!offers(rolled(with(1, 0, locked())).spend(Source::Lock, &[1]), upgrade(ONE)));
    assert!(!offers(&rolled(rebel()), upgrade(ONE)));
    let armed = ("darthvader advtargetingcomputer homingmissiles tiex1", locked());
    assert!(!offers(&fire_with(Weapon::Secondary(1), armed, ("rookiepilot", at_range(2)), &[]), upgrade(ONE)));
}

#[test]
fn concorddawnprotector_adds_an_evade_when_the_ships_face_each_other_at_range_1() {
    let hits = |start| fire((TIE, rebel()), ("concorddawnveteran concorddawnprotector", start), &[HIT, HIT]).result().0;
    assert_eq!([at_range(1), at_range(2), at(400.0, 390.0, 0.0)].map(hits), [1, 2, 2]);
}

#[test]
fn crossfireformation_adds_a_focus_if_a_resistance_friend_is_near_the_attacker() {
    let with_friend = |friend, band| {
        let bomber = ("crimsonsquadronpilot crossfireformation", at_range(2));
        fire_among(1, [(TIE, rebel()), (friend, abeam(band)), bomber], &[HIT])
    };
    let title = upgrade(ShipId(2));
    assert_eq!(defence_dice(with_friend("bluesquadronnovice", 2).spend(title, &[])), [Blank, Focus]);
    assert!(!offers(&with_friend("bluesquadronnovice", 3), title) && !offers(&with_friend("rookiepilot", 2), title));
}

#[test]
fn firstordervanguard_rerolls_a_die_against_a_lone_ship_or_is_discarded_to_reroll_a_defence() {
    let silencer = "sienarjaemusanalyst firstordervanguard";
    let with_friend = |start| fire_among(2, [(silencer, rebel()), (TIE, start), ("rookiepilot", at_range(2))], &[]);
    assert!(offers(&with_friend(abeam(1)), upgrade(ONE)) && !offers(&with_friend(at_range(3)), upgrade(ONE)));

    let mut play = fire(("rookiepilot", rebel()), (silencer, at_range(2)), &[HIT, HIT, HIT, EVADE]);
    assert_eq!(defence_dice(play.dice(&[FOCUS, EVADE, EVADE]).spend(upgrade(TWO), &[])), [Focus, Evade, Evade]);
    assert!(play.ship(TWO).upgrades[0].discarded);
}

#[test]
fn syncedturret_needs_a_lock_and_rerolls_by_the_primary_weapon_in_the_front_arc() {
    let gunner = |start| ("goldsquadronpilot syncedturret", start);
    let mut play = fire_with(SECONDARY, gunner(locked()), (TIE, at_range(2)), &[]);
    refused!(play.ask(modify(upgrade(ONE), &[0, 1, 2])), Refusal::WrongDice { up_to: 2 });
    assert_eq!(play.dice(&[HIT, HIT]).spend(upgrade(ONE), &[0, 1]).attack_dice(), [Hit, Hit, Blank]);
    let play = fire_with(SECONDARY, gunner(locked()), (TIE, abeam(2)), &[]);
    assert!(offers(&play, Source::Lock) && !offers(&play, upgrade(ONE)));
    refused!(start([gunner(rebel()), (TIE, abeam(2))]).0.view().shot(ONE, SECONDARY, TWO), Refusal::WeaponNeeds { .. });
}

#[test]
fn m9g8_has_one_die_rerolled_for_a_locked_enemy_or_friend() {
    let ships = |start| [(TIE, at_range(2)), ("rookiepilot m9g8", start), ("rookiepilot", rebel())];
    let mut play = fire_among(1, ships(locking(abeam(2))), &[CRIT, HIT]);
    assert_eq!(play.dice(&[BLANK]).spend(upgrade(TWO), &[0]).result(), (1, 0));
    assert!(!offers(&fire_among(1, ships(abeam(2)), &[CRIT]), upgrade(TWO)));

    // The reroll is the droid's, so Dark Curse does not forbid it.
    let scene = Scene::new([("rookiepilot", rebel()), ("rookiepilot m9g8", abeam(2)), ("darkcurse", at_range(2))]);
    let (mut play, [.., tie]) = scene.manual().start();
    play.until(action_of(TWO)).act(Action::Lock(ONE)).declare(ONE, PRIMARY, tie, &[]);
    assert_eq!(play.dice(&[HIT]).spend(upgrade(TWO), &[0]).result(), (1, 0));
    assert!(play.ship(TWO).locks.contains(ONE));
}

#[test]
fn fanaticaldevotion_sets_one_hit_aside_and_forbids_a_focus_token_in_defence() {
    let devoted =
        |start| (TIE, Start { conditions: vec![("fanaticaldevotion".into(), Side::First)], ..with(1, 0, start) });
    let mut play = fire(devoted(rebel()), ("rookiepilot", at_range(1)), &[FOCUS, FOCUS, CRIT]);
    assert_eq!(play.dice(&[EVADE, EVADE]).spend(Source::Focus, &[]).result(), (1, 0));
    assert!(play.finish_round().ship(ONE).conditions.is_empty());

    let play = fire(("rookiepilot", rebel()), devoted(at_range(2)), &[HIT, BLANK, BLANK, FOCUS]);
    assert_eq!((play.result(), kept(&play, TWO, Token::Focus)), ((1, 0), 1));
}
