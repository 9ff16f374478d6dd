//! The cards that grant an attack, and when it comes.

use super::*;

#[test]
fn pilot_dengar_fires_back_once_a_round_at_an_attacker_in_his_arc() {
    let (mut play, [dengar, astern, ahead, other]) = start([
        ("dengar", rebel()),
        ("blacksquadronpilot", behind(2)),
        ("obsidiansquadronpilot", at_range(2)),
        ("academypilot", at_range(3)),
    ]);
    assert!(play.attack(astern, dengar, &[]).is_at(attack_of(ahead)));
    refused!(play.attack(ahead, dengar, &[]).fire(Weapon::Primary, other), Refusal::WrongTarget { .. });
    assert!(play.clone().answer(Command::Pass).attack(other, dengar, &[]).is_at(offer_of(pilot_of(dengar))));
    assert!(!play.attack(dengar, ahead, &[]).attack(other, dengar, &[]).is_at(offer_of(pilot_of(dengar))));
}

#[test]
fn x_q4_dengar_destroyed_fires_back_after_step_8_and_biggs_cannot_draw_it() {
    let (mut play, [dengar, _, bwing, biggs]) = start([
        ("dengar", hurt(4, 4, rebel())),
        ("cartelmarauder", at(30.0, 880.0, 0.0)),
        ("bluesquadronpilot firecontrolsystem", at_range(2)),
        ("biggsdarklighter", at(460.0, 490.0, 180.0)),
    ]);
    play.until(offer_of(pilot_of(biggs))).answer(Command::UseCard);
    refused!(play.shot(dengar, bwing), Refusal::Guarded { .. });
    play.until(attack_of(bwing)).autoplay = false;
    assert!(play.attack(bwing, dengar, &[HIT]).is_at(offer_of(upgrade_of(bwing))));
    assert!(play.answer(Command::UseCard).is_at(offer_of(pilot_of(dengar))) && play.ship(dengar).hull == 0);
    assert!(play.view().offered_shot(dengar, Some(pilot_of(dengar)), Weapon::Primary, bwing).is_ok());
    assert!(play.attack(dengar, bwing, &[HIT]).ship(dengar).is_destroyed() && play.life(bwing) == 7);
}

#[test]
fn x_l46_at_step_9_the_side_with_initiative_picks_first_and_the_rest_wait_for_the_next_step_9() {
    for (side, second) in [(Side::First, 0), (Side::Second, 1)] {
        let scene = fitted([("dengar", rebel()), ("bluesquadronpilot gunner", at_range(2))]);
        let (mut play, ships @ [dengar, bwing]) = scene.initiative(Some(side)).start();
        play.until(attack_of(bwing)).attack(bwing, dengar, &[]);
        assert!(play.is_at(attack_of(ships[second])));
        assert!(play.attack(ships[second], ships[1 - second], &[HIT]).is_at(attack_of(ships[1 - second])));
    }
}

#[test]
fn quickdraw_fires_at_step_9_for_the_shields_that_an_attack_takes_x_q5() {
    let (mut play, [gun, other, quickdraw]) = start([
        ("graysquadronpilot twinlaserturret", rebel()),
        ("rookiepilot", at(460.0, 300.0, 0.0)),
        ("quickdraw", at_range(2)),
    ]);
    let volley = [HIT, BLANK, BLANK, BLANK, BLANK];
    play.declare(gun, SECONDARY, quickdraw, &[volley, volley].concat());
    assert!(play.is_at(offer_of(pilot_of(quickdraw))) && play.ship(quickdraw).shields == 1);
    assert!(play.clone().answer(Command::Pass).is_at(attack_of(other)), "she is asked once for both shields");
    play.attack(quickdraw, other, &[]).attack(other, quickdraw, &[HIT]);
    assert!(!play.is_at(offer_of(pilot_of(quickdraw))) && play.shots().len() == 4);
}

#[test]
fn x_l50_quickdraw_fires_at_once_for_a_shield_lost_outside_an_attack() {
    let scene = Scene::new([("quickdraw", at(400.0, 180.0, 0.0)), ("rookiepilot", at_range(2))]).asteroid(400.0, 240.0);
    let (mut play, [quickdraw, xwing]) = scene.start();
    play.plan(&[(quickdraw, straight(2))]).until(action_of(xwing)).dice(&[HIT]).answer(Command::Pass);
    assert!(play.is_at(offer_of(pilot_of(quickdraw))) && play.view().phase == Phase::Activation);
    assert!(play.attack(quickdraw, xwing, &[HIT]).reaches(attack_of(quickdraw)) && play.life(xwing) == 4);
}

#[test]
fn captainjostero_fires_at_an_enemy_that_is_damaged_while_not_defending() {
    let (mut play, [friend, jostero, target, beside]) = fitted([
        ("blacksunace assaultmissiles", locked()),
        ("captainjostero", at(460.0, 300.0, 0.0)),
        ("academypilot", at_range(2)),
        ("academypilot", at(460.0, 490.0, 180.0)),
    ])
    .start();
    let offer = || offer_of(pilot_of(jostero));
    assert!(!play.clone().attack(friend, target, &[HIT]).is_at(offer()));
    assert!(play.declare(friend, SECONDARY, target, &[HIT]).is_at(offer()) && play.view().attack.is_none());
    refused!(play.fire(Weapon::Primary, target), Refusal::WrongTarget { .. });
    assert_eq!(play.attack(jostero, beside, &[HIT]).life(beside), 1);
    assert!(play.is_at(attack_of(jostero)) && !play.is_at(offer()), "he still has his own turn");
}

#[test]
fn captainjostero_fires_at_a_defender_that_is_damaged_after_the_attack() {
    let (mut play, [torani, jostero, tie]) = start([
        ("toranikulda", rebel()),
        ("captainjostero", at(460.0, 300.0, 0.0)),
        ("academypilot", focused(at_range(2))),
    ]);
    assert!(play.attack(torani, tie, &[]).answer(choose(Choice::Branch(1))).is_at(offer_of(pilot_of(jostero))));
}

#[test]
fn chewbacca_swx57_attacks_when_a_friend_at_range_1_to_3_is_destroyed_but_not_when_it_flees() {
    for (x, is_offered) in [(600.0, true), (800.0, false)] {
        let (mut play, [chewie, friend, tie]) = start([
            ("chewbacca-swx57", at(x, 490.0, 0.0)),
            ("prototypepilot", hurt(2, 1, rebel())),
            ("obsidiansquadronpilot", at(450.0, 490.0, 180.0)),
        ]);
        assert_eq!(play.attack(tie, friend, &[HIT]).is_at(offer_of(pilot_of(chewie))), is_offered);
    }
    let (mut play, [chewie, friend, _]) = start([
        ("chewbacca-swx57", at(150.0, 300.0, 0.0)),
        ("prototypepilot", at(40.0, 300.0, 270.0)),
        ("academypilot", at(150.0, 490.0, 0.0)),
    ]);
    assert!(
        !play.plan(&[(friend, straight(2))]).reaches(offer_of(pilot_of(chewie))) && play.ship(friend).is_destroyed()
    );
}

#[test]
fn doubleedge_follows_a_secondary_miss_with_another_weapon_once_a_round() {
    let (mut play, [ship, xwing]) =
        start([("doubleedge dorsalturret clustermissiles", locked()), ("rookiepilot", at_range(2))]);
    play.until(attack_of(ship));
    assert!(!play.clone().attack(ship, xwing, &[]).reaches(attack_of(ship)));
    assert!(!play.clone().declare(ship, SECONDARY, xwing, &[HIT]).reaches(attack_of(ship)));
    refused!(play.declare(ship, SECONDARY, xwing, &[]).keep_dice().fire(SECONDARY, xwing), Refusal::WrongWeapon { .. });
    assert_eq!(play.fire(Weapon::Primary, xwing), Ok(()));
    assert!(!play.declare(ship, Weapon::Secondary(1), xwing, &[]).reaches(attack_of(ship)));
}

#[test]
fn bazemalbus_follows_a_miss_with_a_last_attack_at_another_ship() {
    let (mut play, [ship, first, second]) =
        fitted([("rookiepilot bazemalbus", rebel()), ("academypilot", at_range(2)), ("academypilot", at_range(3))])
            .start();
    assert!(!play.clone().attack(ship, first, &[HIT]).reaches(attack_of(ship)));
    refused!(play.attack(ship, first, &[]).fire(Weapon::Primary, first), Refusal::WrongTarget { .. });
    assert!(!play.attack(ship, second, &[]).reaches(attack_of(ship)));
}

#[test]
fn tied_follows_a_cannon_of_up_to_3_points_with_a_primary_attack() {
    for (cannon, follows) in [("ioncannon", true), ("manglercannon", false)] {
        let (mut play, [ship, xwing]) =
            duel((&format!("deltasquadronpilot {cannon} tied"), rebel()), ("rookiepilot", at_range(2)));
        assert_eq!(play.declare(ship, SECONDARY, xwing, &[]).is_at(offer_of(card(ship, 1))), follows);
        if follows {
            refused!(play.fire(SECONDARY, xwing), Refusal::WrongWeapon { .. });
            assert!(!play.attack(ship, xwing, &[]).reaches(attack_of(ship)));
        }
    }
}

#[test]
fn snapshot_fires_unmodified_at_an_enemy_that_has_flown_once_in_the_phase() {
    let (mut play, [ship, first, second]) = fitted([
        ("rookiepilot snapshot", focused(rebel())),
        ("academypilot", at_range(1)),
        ("obsidiansquadronpilot", at(450.0, 390.0, 180.0)),
    ])
    .start();
    let offer = || offer_of(upgrade_of(ship));
    refused!(play.until(offer()).fire(SECONDARY, second), Refusal::WrongTarget { .. });
    refused!(play.fire(Weapon::Primary, first), Refusal::WrongWeapon { .. });
    assert!(play.clone().answer(Command::Pass).reaches(offer()), "it can wait for the next ship");
    assert!(play.declare(ship, SECONDARY, first, &[HIT, FOCUS]).is_at(action_of(first)));
    assert_eq!((play.result(), play.held(ship, Token::Focus)), ((1, 0), 1));
    assert_eq!(play.until(attack_of(ship)).view().phase, Phase::Combat);
}

#[test]
fn x_q40_snap_shot_has_no_rear_arc_and_a_ship_that_it_destroys_takes_no_action() {
    let (mut play, [ship, _]) = duel(("mandalorianmercenary snapshot", rebel()), ("academypilot", behind(1)));
    assert!(!play.reaches(offer_of(upgrade_of(ship))));
    let (mut play, [ship, tie, _]) =
        fitted([("rookiepilot snapshot", rebel()), ("academypilot", hurt(0, 2, at_range(1))), far_tie()]).start();
    assert!(play.declare(ship, SECONDARY, tie, &[HIT]).ship(tie).is_destroyed() && !play.reaches(action_of(tie)));
}

#[test]
fn x_q40_a_friends_m9g8_can_force_a_reroll_of_a_snap_shot() {
    let (mut play, [ship, droid, tie]) = fitted([
        ("redsquadronpilot snapshot", rebel()),
        ("prototypepilot m9g8", behind(2)),
        ("blacksquadronpilot", at_range(1)),
    ])
    .manual()
    .start();
    play.until(action_of(droid)).act(Action::Lock(ship)).declare(ship, SECONDARY, tie, &[HIT]);
    assert_eq!(play.dice(&[HIT]).spend(Source::Card(upgrade_of(droid)), &[1]).keep_dice().result(), (2, 0));
}

#[test]
fn x_q6_valen_rudor_rolls_out_of_arc_before_gunner_measures_again() {
    let (mut play, [ship, valen]) = duel(("rookiepilot gunner", rebel()), ("valenrudor", at(490.0, 400.0, 180.0)));
    play.until(attack_of(ship)).attack(ship, valen, &[]);
    assert!(play.clone().answer(Command::Pass).is_at(offer_of(upgrade_of(ship))));
    assert!(!play.act(Action::BarrelRoll { flank: Flank::Left, offset: 0.0 }).reaches(attack_of(ship)));
}

#[test]
fn x_q3_valen_rudor_acts_once_after_two_rolls() {
    let (mut play, [ship, valen]) = duel(("goldsquadronpilot twinlaserturret", rebel()), ("valenrudor", at_range(2)));
    assert!(play.declare(ship, SECONDARY, valen, &[]).is_at(action_of(valen)) && play.shots().len() == 2);
    assert!(!play.answer(Command::Pass).reaches(action_of(valen)));
}
