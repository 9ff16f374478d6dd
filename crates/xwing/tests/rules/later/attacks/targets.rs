//! Who may attack and be attacked, what obstructs, and what a ship can do in place of attacking.

use super::*;

fn disabled(start: Start) -> Start {
    Start { weapons_disabled: 1, ..start }
}

#[test]
fn x_l27_a_ship_with_its_weapons_disabled_has_no_attack_and_no_chance_of_one() {
    let (mut play, [corran, _]) = duel(("corranhorn", disabled(rebel())), ("academypilot", at_range(2)));
    assert!(!play.reaches(attack_of(corran)));
    let blinded = disabled(faceup("blindedpilot2015", rebel()));
    let (mut play, [ship, _]) =
        Scene::new([("corranhorn", blinded), ("academypilot", at_range(2))]).deck_2015(Side::First).start();
    assert_eq!(play.finish_round().ship(ship).faceup.len(), 1);
    assert!(play.finish_round().ship(ship).faceup.is_empty());
}

#[test]
fn xg1assaultconfiguration_fires_a_cheap_cannon_with_its_weapons_disabled() {
    let cards = "nusquadronpilot flechettecannon ioncannon xg1assaultconfiguration";
    let (mut play, [ship, xwing]) = start([(cards, disabled(rebel())), ("rookiepilot", at_range(2))]);
    play.until(attack_of(ship));
    assert_eq!(
        [SECONDARY, Weapon::Secondary(1), Weapon::Primary].map(|it| play.fire(it, xwing).is_ok()),
        [true, false, false]
    );
    let (play, _) = start([(cards, cloaked(disabled(rebel()))), ("rookiepilot", at_range(2))]);
    refused!(play.view().shot(ship, SECONDARY, xwing), Refusal::Forbidden { .. });
}

#[test]
fn os1arsenalloadout_fires_ordnance_at_a_locked_ship_with_its_weapons_disabled() {
    let (mut play, [ship, marked, other]) = start([
        ("nusquadronpilot protonrockets plasmatorpedoes os1arsenalloadout", disabled(focused(locked()))),
        ("rookiepilot", at_range(2)),
        ("rookiepilot", at_range(1)),
    ]);
    assert_eq!(play.until(attack_of(ship)).fire(Weapon::Secondary(1), marked), Ok(()));
    refused!(play.fire(SECONDARY, other), Refusal::Forbidden { .. });
    refused!(play.fire(Weapon::Primary, marked), Refusal::Forbidden { .. });
    assert_eq!(play.declare(ship, Weapon::Secondary(1), marked, &[HIT]).keep_dice().ship(marked).shields, 0);
}

#[test]
fn dashrendar_fires_from_an_asteroid_and_through_one() {
    let scene = fitted([("rookiepilot dashrendar", rebel()), ("academypilot", at(400.0, 490.0, 135.0))]);
    let (mut play, [ship, tie]) = scene.asteroid(400.0, 290.0).asteroid(400.0, 400.0).start();
    assert_eq!(play.attack(ship, tie, &[]).dice_rolled(), (3, 3));
}

#[test]
fn tacticaljammer_obstructs_enemy_attacks_on_other_ships() {
    let (play, [xwing, shuttle, tie]) = start([
        ("rookiepilot", rebel()),
        ("omicrongrouppilot tacticaljammer", at(400.0, 400.0, 180.0)),
        ("academypilot", at_range(2)),
    ]);
    let shots = [(xwing, tie), (xwing, shuttle), (tie, xwing)].map(|(from, to)| play.shot(from, to).unwrap());
    assert_eq!(shots.map(|it| (it.obstructed, it.defence_dice)), [(true, 4), (false, 1), (false, 2)]);
}

#[test]
fn zeborrelios_lets_his_ship_and_an_enemy_that_it_touches_in_arc_fire_on_each_other_in_their_turns() {
    let (mut play, [ship, friend, tie]) = fitted([
        ("corranhorn zeborrelios intimidation", rebel()),
        ("rookiepilot", at(400.0, 550.0, 180.0)),
        ("academypilot", in_the_way(180.0)),
    ])
    .start();
    play.plan(&[(ship, straight(1))]);
    assert!(play.until(attack_of(ship)).ship(ship).touching.contains(tie));
    assert_eq!(play.attack(ship, tie, &[]).dice_rolled().1, 3, "they are not touching for Intimidation either");
    assert_eq!(play.attack(friend, tie, &[]).dice_rolled().1, 2);
    assert_eq!(play.until(attack_of(tie)).fire(Weapon::Primary, ship), Ok(()));
    assert!(!play.reaches(attack_of(ship)), "Corran's extra attack is not in his turn");

    let (mut play, [ship, tie]) = duel(("rookiepilot zeborrelios", rebel()), ("academypilot", at(400.0, 200.0, 0.0)));
    assert!(!play.plan(&[(tie, straight(2))]).reaches(attack_of(tie)), "it is out of his arc");
    assert!(play.ship(ship).touching.contains(tie));
}

#[test]
fn capturedtie_is_no_target_for_lower_skills_until_it_attacks() {
    let (mut play, [ship, _, low, equal]) = start([
        ("captainrex capturedtie", rebel()),
        far_rookie(),
        ("academypilot", at_range(2)),
        ("blacksquadronpilot", behind(2)),
    ]);
    refused!(play.shot(low, ship), Refusal::Forbidden { card } if card == upgrade_of(ship));
    assert!(play.shot(equal, ship).is_ok());
    assert!(play.attack(ship, low, &[]).ship(ship).upgrades[0].discarded && play.shot(low, ship).is_ok());
}

#[test]
fn capturedtie_is_lost_with_the_last_friend() {
    let (mut play, [ship, friend, tie]) = start([
        ("captainrex capturedtie", at(460.0, 300.0, 0.0)),
        ("rookiepilot", hurt(2, 2, rebel())),
        ("obsidiansquadronpilot", at_range(2)),
    ]);
    assert!(play.attack(tie, friend, &[HIT]).ship(ship).upgrades[0].discarded);
    let (mut play, [ship, tie]) = duel(("captainrex capturedtie", rebel()), ("academypilot", at_range(2)));
    assert!(play.until(attack_of(tie)).ship(ship).upgrades[0].discarded);
}

#[test]
fn r5tk_locks_and_attacks_a_friend_which_the_computer_does_not_do() {
    let (mut play, [ship, friend, _]) = start([("hiredgun r5tk", rebel()), ("cartelmarauder", at_range(2)), far_tie()]);
    play.until(action_of(ship)).act(Action::Lock(friend)).until(attack_of(ship));
    refused!(play.fire(Weapon::Primary, ship), Refusal::NotAnOption);
    refused!(play.shot(friend, ship), Refusal::NotAnOption);
    assert_eq!(play.view().recommendation(Side::First, &play.due().unwrap().1, |_| true), Command::Pass);
    play.declare(ship, Weapon::Primary, friend, &[]).dice(&[HIT, HIT]).spend(Source::Lock, &[0, 1]);
    assert_eq!(play.life(friend), 3);
}

#[test]
fn feedbackarray_trades_the_attack_an_ion_token_and_a_damage_for_a_damage() {
    let (mut play, [ship, near, far]) = fitted([
        ("binayrepirate feedbackarray feedbackarray", rebel()),
        ("academypilot", in_the_way(0.0)),
        ("academypilot", at_range(3)),
    ])
    .start();
    play.plan(&[(ship, straight(1))]).until(attack_of(ship));
    refused!(play.could(upgrade_action(Some(far))), Refusal::NoShipToPick { .. });
    // x_q35: it works on a touching ship, and two copies give one use.
    assert!(!play.act(upgrade_action(Some(near))).reaches(attack_of(ship)));
    assert_eq!((play.life(ship), play.held(ship, Token::Ion), play.life(near), play.shots()), (3, 1, 2, vec![]));
}

#[test]
fn x_q35_feedback_array_works_for_a_blinded_pilot_but_not_from_an_asteroid_or_with_weapons_disabled() {
    let scene =
        |own| fitted([("cartelmarauder feedbackarray", own), ("academypilot", behind(1))]).deck_2015(Side::First);
    let (mut play, [ship, tie]) = scene(faceup("blindedpilot2015", rebel())).start();
    assert!(play.until(attack_of(ship)).clone().answer(Command::Pass).ship(ship).faceup.is_empty());
    assert!(play.act(upgrade_action(Some(tie))).ship(ship).faceup.is_empty() && play.life(tie) == 2);
    assert!(!scene(disabled(rebel())).start().0.reaches(attack_of(ship)));
    assert!(!scene(rebel()).asteroid(400.0, 310.0).start().0.reaches(attack_of(ship)));
}

#[test]
fn feedbackarray_goes_with_no_attack_before_or_after_it_and_leaves_an_equal_its_turn() {
    let (mut play, [dengar, vader]) = duel(("dengar feedbackarray", rebel()), ("darthvader", at_range(1)));
    play.attack(vader, dengar, &[]).attack(dengar, vader, &[]).until(attack_of(dengar));
    refused!(play.could(upgrade_action(Some(vader))), Refusal::NoSuchAction { .. });

    let scene = fitted([("dengar feedbackarray", rebel()), ("darthvader", hurt(2, 2, at_range(1)))]);
    let (mut play, _) = scene.initiative(Some(Side::First)).start();
    play.until(attack_of(dengar)).act(upgrade_action(Some(vader))).attack(vader, dengar, &[]);
    assert!(play.ship(vader).is_destroyed() && play.shots() == [(vader, dengar)]);
}

#[test]
fn empdevice_gives_2_ion_tokens_to_every_ship_at_range_1_and_to_its_own() {
    let (mut play, ships @ [ship, ..]) = start([
        ("blacksunace empdevice", rebel()),
        ("cartelmarauder", behind(1)),
        ("academypilot", abeam(1)),
        ("academypilot", at_range(2)),
    ]);
    assert!(play.until(attack_of(ship)).act(upgrade_action(None)).ship(ship).upgrades[0].discarded);
    assert_eq!(ships.map(|it| play.held(it, Token::Ion)), [2, 2, 2, 0]);
    assert!(!play.reaches(attack_of(ship)));
    assert!(!start([("blacksunace empdevice", rebel()), far_tie()]).0.reaches(attack_of(ship)), "with nobody near");
}

#[test]
fn a_file_cannot_make_touching_depend_on_itself_or_count_a_figure_that_no_card_shows() {
    let faults = |abilities| {
        Scene::new([("rookiepilot", rebel()), far_tie()]).abilities("rookiepilot", abilities).field_faults().len()
    };
    assert_eq!(faults("[Always(rule: Cannot(Touch), on: (who: All, only: [Ionised(Chosen)]))]"), 0);
    assert_eq!(faults("[Always(rule: Cannot(Touch), on: (who: All, only: [Touching(Chosen)]))]"), 1);
    assert_eq!(faults("[Always(rule: Add(Agility, 1), only: [AtLeast(Figure(You, Shields), 1)])]"), 0);
    assert_eq!(faults("[Always(rule: Add(Agility, 1), only: [AtLeast(Figure(You, Locks), 1)])]"), 1);
}

#[test]
fn carnorjax_does_not_stop_a_weapon_for_which_a_focus_token_is_only_held() {
    let can_fire = |cards, start| {
        let (play, [ship, carnor]) = duel((cards, start), ("carnorjax", at_range(1)));
        play.view().shot(ship, SECONDARY, carnor).is_ok()
    };
    assert!(can_fire("rookiepilot protonrockets", focused(rebel())) && !can_fire("rookiepilot protonrockets", rebel()));
    assert!(can_fire("rookiepilot syncedturret deadeye", focused(rebel())));
    assert!(!can_fire("rookiepilot clustermissiles deadeye", focused(rebel())));
}

#[test]
fn suppressivefire_ends_as_rex_flees() {
    let ships = [("captainrex", at(40.0, 300.0, 270.0)), far_rookie(), ("academypilot", at_range(2))];
    let mut scene = Scene::new(ships);
    scene.file.positions.imperial[0].conditions.push(("suppressivefire".into(), Side::First));
    let (mut play, [rex, _, tie]) = scene.start();
    play.plan(&[(rex, straight(2))]).finish_round();
    let place = |wanted: fn(&Event) -> bool| play.events.iter().position(wanted).unwrap();
    let combat = place(|it| matches!(it, Event::PhaseBegan { phase: Phase::Combat, .. }));
    assert!(place(|it| matches!(it, Event::ConditionRemoved { .. })) < combat && play.ship(tie).conditions.is_empty());
}
