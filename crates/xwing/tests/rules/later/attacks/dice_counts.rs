//! The cards that change how many dice an attack rolls.

use super::*;

#[test]
fn scourge_rolls_a_die_more_at_a_ship_with_a_damage_card() {
    let dice = |start| dice_of(("scourge", rebel()), ("rookiepilot", start)).0;
    let starts = [hurt(2, 0, at_range(2)), hurt(2, 1, at_range(2)), faceup("thrustcontrolfire", at_range(2))];
    assert_eq!(starts.map(dice), [2, 3, 3]);
}

#[test]
fn puresabacc_rolls_a_die_more_until_his_second_damage_card() {
    let dice = |cards| dice_of(("puresabacc", hurt(0, cards, rebel())), ("rookiepilot", at_range(2))).0;
    assert_eq!([0, 1, 2].map(dice), [4, 4, 3]);
}

#[test]
fn wullffwarro_rolls_a_die_more_with_no_shields_and_a_damage_card() {
    let dice = |(lost, cards)| dice_of(("wullffwarro", hurt(lost, cards, rebel())), ("academypilot", at_range(2))).0;
    assert_eq!([(3, 0), (2, 1), (3, 1)].map(dice), [3, 3, 4]);
}

#[test]
fn commanderkenkirk_gains_agility_with_no_shields_and_a_damage_card() {
    let dice = |start| dice_of(("rookiepilot", rebel()), ("commanderkenkirk", start)).1;
    assert_eq!([(4, 0), (3, 1), (4, 1)].map(|(lost, cards)| dice(hurt(lost, cards, at_range(2)))), [0, 0, 1]);
    // x_q39: everything is added up before the sum is floored.
    assert_eq!(dice(faceup("structuraldamage", hurt(4, 0, at_range(2)))), 0);
}

#[test]
fn eadenvrill_rolls_a_die_more_at_a_stressed_ship_with_his_primary_weapon() {
    let dice = |stress, weapon| {
        let (play, [ship, tie]) =
            duel(("eadenvrill manglercannon", rebel()), ("academypilot", Start { stress, ..at_range(2) }));
        play.view().shot(ship, weapon, tie).unwrap().attack_dice
    };
    assert_eq!([dice(0, Weapon::Primary), dice(1, Weapon::Primary), dice(1, SECONDARY)], [2, 3, 3]);
}

#[test]
fn gemmersojan_gains_agility_while_any_enemy_is_at_range_1() {
    let (mut play, [gemmer, far, near]) =
        start([("gemmersojan", rebel()), ("academypilot", at_range(2)), ("academypilot", at(500.0, 300.0, 90.0))]);
    assert_eq!(play.shot(far, gemmer).unwrap().defence_dice, 4);
    assert_eq!(play.fly(&[(near, straight(3))]).ship(gemmer).agility, 3);
}

#[test]
fn grazthehunter_rolls_a_defence_die_more_against_a_ship_in_his_arc() {
    let dice = |heading| dice_of(("rookiepilot", rebel()), ("grazthehunter", at(400.0, 490.0, heading))).1;
    assert_eq!([180.0, 0.0].map(dice), [3, 2]);
}

#[test]
fn majorvynder_rolls_a_defence_die_more_with_his_weapons_disabled() {
    let dice = |weapons_disabled| {
        dice_of(("rookiepilot", rebel()), ("majorvynder", Start { weapons_disabled, ..at_range(2) })).1
    };
    assert_eq!([0, 1].map(dice), [2, 3]);
}

#[test]
fn punishingone_adds_to_the_primary_weapon() {
    assert_eq!(dice_of(("contractedscout punishingone", rebel()), ("academypilot", behind(2))).0, 3);
}

#[test]
fn talonbanecobra_doubles_both_range_bonuses() {
    let attack = |band| dice_of(("talonbanecobra", rebel()), ("academypilot", at_range(band)));
    assert_eq!([1, 2, 3].map(attack), [(5, 3), (3, 3), (3, 4)]);
    let defence = |band| dice_of(("academypilot", rebel()), ("talonbanecobra", at_range(band)));
    assert_eq!([1, 3].map(defence), [(3, 2), (2, 4)]);
}

#[test]
fn zertikstrom_takes_the_attack_bonus_from_enemies_at_range_1_of_him() {
    let scene = |zertik| {
        start([
            ("talonbanecobra", rebel()),
            ("academypilot", at_range(1)),
            ("zertikstrom", zertik),
            ("academypilot", at(450.0, 590.0, 180.0)),
        ])
    };
    let (play, [cobra, near, _, far]) = scene(abeam(1));
    assert_eq!((play.shot(cobra, near).unwrap().attack_dice, play.shot(far, cobra).unwrap().defence_dice), (3, 4));
    assert_eq!(scene(abeam(2)).0.shot(cobra, near).unwrap().attack_dice, 5);
}

#[test]
fn theinquisitor_attacks_as_at_range_1_x_q9() {
    let (mut play, [ship, awing]) = duel(("theinquisitor", rebel()), ("prototypepilot autothrusters", at_range(3)));
    assert_eq!(play.view().range(ship, awing).unwrap().band, 3);
    play.attack(ship, awing, &[HIT]);
    assert_eq!((play.dice_rolled(), play.result()), ((3, 3), (1, 0)));
    assert_eq!(dice_of(("theinquisitor", rebel()), ("scum:fennrau", at_range(2))), (3, 3), "the ships are at range 2");

    let (mut play, [ship, awing]) =
        duel(("theinquisitor concussionmissiles", locked()), ("prototypepilot autothrusters", at_range(3)));
    assert_eq!(play.declare(ship, SECONDARY, awing, &[FOCUS]).keep_dice().shots().len(), 1);
    assert_eq!(seen!(play, Event::AttackDeclared { shot } => shot.range), [3]);
}

#[test]
fn fennrau_rolls_a_die_more_against_an_enemy_at_range_1_unasked() {
    let attack = |band| dice_of(("scum:fennrau", rebel()), ("academypilot", at_range(band))).0;
    let defence = |band| dice_of(("academypilot", rebel()), ("scum:fennrau", at_range(band))).1;
    assert_eq!(([1, 2].map(attack), [1, 2].map(defence)), ([5, 3], [4, 3]));

    let (mut play, [fenn, tie]) = fitted([("scum:fennrau", rebel()), ("academypilot", at_range(1))]).manual().start();
    assert_eq!(play.view().with_free_dice(play.shot(fenn, tie).unwrap()).attack_dice, 5);
    assert_eq!(play.attack(fenn, tie, &[]).answer(Command::Pass).dice_rolled().0, 4);
}

#[test]
fn trickshot_adds_a_die_to_an_obstructed_attack() {
    for (x, dice) in [(400.0, (4, 4)), (600.0, (3, 3))] {
        let scene = fitted([("rookiepilot trickshot", rebel()), ("academypilot", at(400.0, 490.0, 135.0))]);
        let (mut play, [ship, tie]) = scene.asteroid(x, 400.0).start();
        assert_eq!(play.attack(ship, tie, &[]).dice_rolled(), dice);
    }
}

#[test]
fn testpilotblackout_takes_two_dice_from_an_obstructed_defence_that_is_not_his_own() {
    let scene = |x| {
        Scene::new([("testpilotblackout", rebel()), ("rookiepilot", at(400.0, 490.0, 170.0))])
            .asteroid(x, 400.0)
            .start()
    };
    let (clear, [ship, xwing]) = scene(600.0);
    assert_eq!(clear.shot(ship, xwing).unwrap().defence_dice, 2);
    let scene = Scene::new([("testpilotblackout", rebel()), ("rookiepilot", at_range(2))]);
    let (play, _) =
        scene.asteroid(390.0, 380.0).asteroid(409.0, 410.0).asteroid(420.0, 350.0).asteroid(380.0, 440.0).start();
    assert_eq!([(ship, xwing), (xwing, ship)].map(|(from, to)| play.shot(from, to).unwrap().defence_dice), [1, 4]);
}

#[test]
fn zetaleader_buys_a_die_with_stress_unless_he_is_stressed() {
    let (mut play, [ship, xwing]) = duel(("zetaleader", rebel()), ("rookiepilot", at_range(2)));
    assert_eq!(play.attack(ship, xwing, &[]).suggestion(), Command::UseCard);
    assert_eq!((play.follow_advice().dice_rolled().0, play.held(ship, Token::Stress)), (3, 1));
    assert_eq!(dice_of(("zetaleader", stressed(1)), ("rookiepilot", at_range(2))).0, 2);
}

#[test]
fn opportunist_buys_a_die_with_stress_against_a_ship_with_no_focus_or_evade() {
    let (mut play, [ship, tie]) = duel(("rookiepilot opportunist", rebel()), ("academypilot", at_range(2)));
    play.attack(ship, tie, &[]).answer(Command::UseCard);
    assert_eq!((play.dice_rolled().0, play.held(ship, Token::Stress)), (4, 1));
    for (own, theirs) in
        [(stressed(1), at_range(2)), (rebel(), focused(at_range(2))), (rebel(), Start { evade: 1, ..at_range(2) })]
    {
        assert_eq!(dice_of(("rookiepilot opportunist", own), ("academypilot", theirs)).0, 3);
    }
}

#[test]
fn pilot_zuckuss_may_give_both_ships_a_die() {
    let (mut play, [ship, tie]) = duel(("zuckuss", rebel()), ("academypilot", at_range(2)));
    play.attack(ship, tie, &[]);
    assert_eq!(play.clone().answer(Command::Pass).dice_rolled(), (3, 3));
    assert_eq!(play.follow_advice().dice_rolled(), (4, 4));
}

#[test]
fn pilot_kananjarrus_spends_a_focus_to_take_a_die_from_an_enemy_at_range_1_to_2() {
    for (band, is_offered) in [(2, true), (3, false)] {
        let (mut play, [kanan, friend, tie]) = start([
            ("kananjarrus", focused(rebel())),
            ("rookiepilot", at(500.0, 340.0, 0.0)),
            ("academypilot", at_range(band)),
        ]);
        assert_eq!(play.attack(tie, friend, &[]).is_at(offer_of(pilot_of(kanan))), is_offered);
        if is_offered {
            assert_eq!((play.follow_advice().dice_rolled().0, play.held(kanan, Token::Focus)), (1, 0));
        }
    }
}

#[test]
fn mirandadoni_trades_a_die_and_a_shield_once_a_round_on_either_roll_x_q3() {
    let branch = |nth| choose(Choice::Branch(nth));
    let (mut play, [miranda, tie]) =
        duel(("mirandadoni twinlaserturret", hurt(1, 0, rebel())), ("academypilot", at_range(2)));
    let rolls = |play: &Play| seen!(play, Event::AttackRolled { dice } => dice.len());
    play.declare(miranda, SECONDARY, tie, &[]);
    let mut first = play.clone();
    assert_eq!((rolls(first.answer(branch(0))), first.ship(miranda).shields), (vec![4, 3], 2));
    assert_eq!((rolls(play.answer(Command::Pass).answer(branch(1))), play.ship(miranda).shields), (vec![3, 2], 4));

    for (lost, barred) in [(0, 1), (4, 0)] {
        let (mut play, _) = duel(("mirandadoni", hurt(lost, 0, rebel())), ("academypilot", at_range(2)));
        refused!(play.attack(miranda, tie, &[]).ask(branch(barred)), Refusal::NotAnOption);
    }
}

#[test]
fn pilot_lattsrazzi_spends_her_lock_to_lower_agility_for_a_friends_first_roll_x_q3() {
    let (mut play, [latts, gun, tie]) = start([
        ("lattsrazzi", Start { lock: Some(0), ..at(100.0, 100.0, 180.0) }),
        ("hiredgun twinlaserturret", rebel()),
        ("academypilot", at_range(2)),
    ]);
    play.declare(gun, SECONDARY, tie, &[]).follow_advice();
    assert_eq!(seen!(play, Event::DefenceRolled { dice } => dice.len()), [2, 3]);
    assert!(play.ship(latts).locks.is_empty());
    assert_eq!(play.ship(tie).agility, 3);
}

#[test]
fn sarcoplank_defends_with_his_speed_where_that_is_more_than_his_agility() {
    for (speed, dice) in [(3, 4), (1, 3)] {
        let sarco = at(400.0, 630.0 + 40.0 * f64::from(speed), 180.0);
        let (mut play, [xwing, ship]) = duel(("rookiepilot", rebel()), ("sarcoplank", sarco));
        // The die for range 3 comes on top.
        assert_eq!(play.plan(&[(ship, straight(speed))]).attack(xwing, ship, &[]).dice_rolled().1, dice);
    }
}

#[test]
fn swarmleader_gains_a_die_for_the_evade_of_each_of_two_friends_with_the_target_in_arc() {
    let evading = |x, heading| ("academypilot", Start { evade: 1, ..at(x, 300.0, heading) });
    let (mut play, [leader, one, two, three, away, xwing]) = fitted([
        ("obsidiansquadronpilot swarmleader", rebel()),
        evading(340.0, 0.0),
        evading(460.0, 0.0),
        evading(520.0, 0.0),
        evading(280.0, 180.0),
        ("rookiepilot", at_range(2)),
    ])
    .start();
    refused!(play.attack(leader, xwing, &[]).ask(Command::Pick(away)), Refusal::NotAnOption);
    assert_eq!(play.clone().answer(Command::Pick(one)).answer(Command::Pass).dice_rolled().0, 3);
    assert_eq!(play.answer(Command::Pick(one)).answer(Command::Pick(two)).dice_rolled().0, 4);
    assert_eq!([one, two, three].map(|it| play.held(it, Token::Evade)), [0, 0, 1]);
}

#[test]
fn outmaneuver_lowers_agility_in_arc_and_outside_every_arc_of_the_defender() {
    let dice = |attacker, defender, start| dice_of((attacker, rebel()), (defender, start)).1;
    let facing_away = || at(400.0, 490.0, 0.0);
    assert_eq!(dice("rookiepilot outmaneuver", "academypilot", facing_away()), 2);
    assert_eq!(dice("rookiepilot outmaneuver", "academypilot", at_range(2)), 3);
    assert_eq!(dice("rookiepilot outmaneuver", "bountyhunter", facing_away()), 2, "a rear arc counts");
    assert_eq!(dice("rookiepilot outmaneuver", "contractedscout", facing_away()), 1, "a turret does not");
    assert_eq!(dice("wildspacefringer outmaneuver", "academypilot", at(400.0, 110.0, 180.0)), 3);
}

#[test]
fn intimidation_lowers_the_agility_of_an_enemy_that_it_touches() {
    let (mut play, [ship, friend, tie]) = fitted([
        ("rookiepilot intimidation", rebel()),
        ("rookiepilot", at(400.0, 550.0, 180.0)),
        ("academypilot", in_the_way(0.0)),
    ])
    .start();
    assert_eq!(play.shot(friend, tie).unwrap().defence_dice, 3);
    assert_eq!(play.plan(&[(ship, straight(1))]).attack(friend, tie, &[]).dice_rolled().1, 2);
}

#[test]
fn pilot_captainrex_and_suppressivefire_take_a_die_from_attacks_on_others() {
    let (mut play, [rex, friend, tie]) =
        start([("captainrex", rebel()), ("rookiepilot", at(460.0, 300.0, 0.0)), ("academypilot", at_range(2))]);
    let is_suppressed = |play: &Play| !play.ship(tie).conditions.is_empty();
    play.attack(rex, tie, &[]).until(attack_of(tie));
    let mut at_rex = play.clone();
    assert_eq!((at_rex.attack(tie, rex, &[]).dice_rolled().0, is_suppressed(&at_rex)), (2, false));
    assert_eq!(play.attack(tie, friend, &[]).dice_rolled().0, 1);
    assert!(is_suppressed(play.until(attack_of(rex))), "it lasts into the next round");
    assert!(!is_suppressed(play.finish_round()), "Rex held his fire");
}

#[test]
fn suppressivefire_ends_with_rex() {
    let (mut play, [rex, _, tie, other]) = start([
        ("captainrex", hurt(0, 2, rebel())),
        far_rookie(),
        ("academypilot", at_range(2)),
        ("obsidiansquadronpilot", behind(2)),
    ]);
    assert_eq!(play.attack(rex, tie, &[]).ship(tie).conditions.len(), 1);
    assert!(play.attack(other, rex, &[HIT]).ship(tie).conditions.is_empty());
}
