//! Choices that the referee leaves to the player, although one answer is nearly always best (X-L8, X-L9).

use super::*;

fn manual<const N: usize>(ships: [(&str, Start); N]) -> (Play, [ShipId; N]) {
    Scene::new(ships).manual().start()
}

#[test]
fn x_38_a_ship_with_no_target_may_still_go_last_among_its_equals() {
    let (mut play, [ship, armed, idle]) = manual([("rookiepilot", rebel()), ("academypilot", at_range(2)), far_tie()]);
    play.until(attack_of(ship)).answer(Command::Pass);
    assert_eq!(play.obvious(), Some(Command::Pick(idle)));
    assert!(is_due(play.answer(Command::Pick(armed)), attack_of(armed)));
}

#[test]
fn x_l9_a_player_orders_the_abilities_of_one_ship() {
    let stunned = faceup("stunnedpilot", unshielded(rebel()));
    let (mut play, [ship, _]) = start([("rookiepilot r2d2", stunned), ("academypilot", at(400.0, 420.0, 0.0))]);
    play.plan(&[(ship, straight(2))]).until(is_ability_order);
    let after = |card| {
        let ship = play.clone().first(CardRef { ship, card }).ship(ship);
        (ship.shields, ship.hull)
    };
    assert_eq!([Card::Upgrade(0), damage_card(&play, ship, 0)].map(after), [(0, 2), (1, 1)]);
}

#[test]
fn x_l9_a_player_orders_roark_and_swarm_tactics() {
    let (mut play, [roark, leader, rookie, _]) = start([
        ("roarkgarnet", beside(-200.0)),
        ("lukeskywalker swarmtactics", rebel()),
        ("rookiepilot", beside(100.0)),
        ("academypilot", at_range(2)),
    ]);
    play.until(is_ability_order);
    assert_eq!(
        play.clone()
            .first(pilot_of(roark))
            .answer(Command::Pick(leader))
            .answer(Command::Pick(rookie))
            .ship(rookie)
            .skill,
        12
    );
    assert_eq!(
        play.first(upgrade_of(leader)).answer(Command::Pick(rookie)).answer(Command::Pick(leader)).ship(rookie).skill,
        8
    );
}

#[test]
fn x_l9_the_owner_of_assault_missiles_orders_their_victims() {
    let (mut play, [ship, target, left, right]) = manual([
        ("greensquadronpilot assaultmissiles", locked()),
        ("academypilot", at_range(3)),
        ("academypilot", at(300.0, 590.0, 0.0)),
        ("academypilot", at(500.0, 590.0, 0.0)),
    ]);
    play.declare(ship, SECONDARY, target, &[HIT]).keep_dice().send(Side::First, Command::Pick(right)).unwrap();
    assert_eq!(seen!(play, Event::DamageDealt { ship, .. } => ship), [target, right, left]);
}

#[test]
fn x_l9_a_player_orders_his_charges() {
    let (mut play, [ship, seismic, proton]) = start([
        ("rookiepilot", at(450.0, 224.5, 0.0)),
        ("scimitarsquadronpilot seismiccharges", rebel()),
        ("gammasquadronpilot protonbombs", beside(100.0)),
    ]);
    play.plan(&[(seismic, straight(3)), (proton, straight(3))]);
    for bomber in [seismic, proton] {
        play.until(use_of(upgrade_of(bomber))).answer(Command::UseCard);
    }
    play.until(is_ability_order).first(upgrade_of(proton));
    assert_eq!(
        seen!(play, Event::BombExploded { card, ships, .. } if ships.contains(ship) => card.ship),
        [proton, seismic]
    );
}

#[test]
fn x_l8_a_card_that_improves_dice_for_nothing_may_be_left_unused() {
    let (mut play, [luke, tie]) = manual([("lukeskywalker", rebel()), ("academypilot", at_range(2))]);
    play.declare(tie, Weapon::Primary, luke, &[HIT, BLANK, FOCUS]);
    assert_eq!(play.obvious(), Some(modify(Source::Card(pilot_of(luke)), &[])));
    assert_eq!(play.answer(Command::Pass).result(), (1, 0));
}

#[test]
fn x_43_a_roll_of_all_hits_may_be_rerolled_for_crits() {
    let (mut play, [ship, shuttle]) = manual([("rookiepilot", locked()), ("omicrongrouppilot", at_range(2))]);
    play.declare(ship, Weapon::Primary, shuttle, &[HIT; 3]).dice(&[CRIT]).spend(Source::Lock, &[1]);
    assert_eq!(play.result(), (2, 1));
}

#[test]
fn x_45_a_lock_a_focus_and_an_evade_token_may_each_be_spent_to_no_effect() {
    let (mut play, [ship, tie]) = manual([
        ("redsquadronpilot", with_focus(locked())),
        ("academypilot", Start { focus: 1, evade: 1, ..at_range(2) }),
    ]);
    play.declare(ship, Weapon::Primary, tie, &[])
        .spend(Source::Lock, &[])
        .spend(Source::Focus, &[])
        .spend(Source::Focus, &[])
        .spend(Source::Evade, &[]);
    assert_eq!(([ship, tie].map(|it| play.ship(it).tokens), locks(&play, ship)), ([Tokens::default(); 2], vec![]));
}

#[test]
fn x_l8_a_free_shield_focus_token_lock_or_repair_may_be_declined() {
    let declined = |ships: [(&str, Start); 2], own: usize, manoeuvre, fires: bool| {
        let (mut play, ids) = manual(ships);
        play.plan(&[(ids[own], manoeuvre)]);
        if fires {
            play.attack(ids[own], ids[1 - own], &[]);
        }
        assert_eq!(play.until(is_card_choice).obvious(), Some(Command::UseCard));
        play.answer(Command::Pass).ship(ids[own])
    };
    assert_eq!(declined([("rookiepilot r2d2", unshielded(rebel())), far_tie()], 0, straight(1), false).shields, 0);
    assert_eq!(
        declined([("rookiepilot", at(400.0, 200.0, 0.0)), ("soontirfel", rebel())], 1, koiogran(3), false).tokens
            [Token::Focus],
        0
    );
    assert!(
        declined([("bluesquadronpilot firecontrolsystem", rebel()), ("academypilot", at_range(2))], 0, STOP, true)
            .locks
            .is_empty()
    );
    assert_eq!(
        declined([("rookiepilot r5astromech", faceup("directhit", rebel())), far_tie()], 0, STOP, false).hull,
        1
    );
}

#[test]
fn x_l8_a_manoeuvre_that_may_count_as_green_need_not() {
    for (start, manoeuvre) in
        [(stressed(1), Manoeuvre::new(Bearing::TurnLeft, 2)), (Start { ion: 1, ..stressed(1) }, straight(1))]
    {
        let (mut play, [ship, _]) = manual([("rookiepilot r2astromech", start), far_tie()]);
        assert_eq!(play.plan(&[(ship, manoeuvre)]).until(use_of(upgrade_of(ship))).obvious(), Some(Command::UseCard));
        for (command, colour, stress) in [(Command::UseCard, Colour::Green, 0), (Command::Pass, Colour::White, 1)] {
            let mut play = play.clone();
            assert_eq!(
                (play.answer(command).flown(ship), held(&play, ship, Token::Stress)),
                ((manoeuvre, colour), stress)
            );
        }
    }
    let (mut play, [ship, _]) = manual([("rookiepilot r2astromech", rebel()), far_tie()]);
    assert!(!play.plan(&[(ship, straight(1))]).reaches(is_card_choice), "that one is printed green");
}

#[test]
fn x_50_a_stressed_ship_that_leaves_its_manoeuvre_red_flies_the_straight_2() {
    let (mut play, [ship, _]) = start([("rebeloperative niennunb", stressed(1)), far_tie()]);
    play.plan(&[(ship, straight(4))]).until(use_of(upgrade_of(ship)));
    assert_eq!(play.clone().answer(Command::UseCard).flown(ship), (straight(4), Colour::Green));
    assert_eq!(play.answer(Command::Pass).flown(ship), (straight(2), Colour::White));
}

#[test]
fn squad_leader_may_pick_an_enemy_whose_own_player_then_acts() {
    let (mut play, [luke, tie]) = start([("lukeskywalker squadleader", rebel()), ("academypilot", at_range(2))]);
    play.until(action_of(luke)).act(upgrade_action(Some(tie))).send(Side::Second, Command::Act(Action::Evade)).unwrap();
    assert_eq!(held(&play, tie, Token::Evade), 1);
}

#[test]
fn biggs_may_use_his_ability_with_nobody_to_guard() {
    let (mut play, [biggs, _]) = manual([("biggsdarklighter", rebel()), far_tie()]);
    assert_eq!(play.until(use_of(pilot_of(biggs))).obvious(), Some(Command::Pass));
    assert!(!play.answer(Command::UseCard).finish_round().reaches(is_card_choice), "it is used up");
}

#[test]
fn vader_as_crew_may_strike_a_ship_that_has_no_hull_left() {
    let (mut play, [ship, shuttle]) = start([
        ("rookiepilot", Start { facedown: 2, ..unshielded(rebel()) }),
        ("omicrongrouppilot darthvader", at_range(2)),
    ]);
    play.attack(shuttle, ship, &[HIT]).dice(&[draw("blindedpilot")]).answer(Command::UseCard);
    assert_eq!(play.attack(ship, shuttle, &[]).dice_rolled().0, 0, "it fires back blinded");
}

#[test]
fn the_engineers_second_lock_and_the_lock_that_expert_handling_sheds_are_optional() {
    let (mut play, [ship, first, _]) = manual([
        ("rebeloperative weaponsengineer", rebel()),
        ("academypilot", at_range(2)),
        ("academypilot", at_range(3)),
    ]);
    assert_eq!(locks(play.until(action_of(ship)).act(Action::Lock(first)).answer(Command::Pass), ship), [first]);

    let (mut play, [luke, tie]) =
        manual([("lukeskywalker experthandling", rebel()), ("stormsquadronpilot", with_lock(at_range(3)))]);
    play.until(action_of(luke)).act(upgrade_action(None)).act(ROLL);
    assert_eq!(play.obvious(), Some(Command::Pick(tie)));
    assert_eq!(locks(play.answer(Command::Pass), tie), [luke]);
}

#[test]
fn a_card_that_turns_some_dice_may_turn_fewer() {
    let (mut play, [ship, tie]) = manual([("rookiepilot advprotontorpedoes", locked()), ("academypilot", at_range(1))]);
    play.declare(ship, SECONDARY, tie, &[]).spend(Source::Card(upgrade_of(ship)), &[4]);
    assert_eq!(play.attack_dice(), [Face::Blank, Face::Blank, Face::Blank, Face::Blank, Face::Focus]);
}
