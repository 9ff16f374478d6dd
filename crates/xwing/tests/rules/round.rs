//! The phases of a round, and who goes first.

use rangeband_xwing::*;

use crate::scene::*;

/// Two Rebels face two Imperials, all in range and arc.
fn melee(pilots: [&str; 4]) -> Scene<4> {
    let [a, b, c, d] = pilots;
    Scene::new([
        (a, at(400.0, 300.0, 0.0)),
        (b, at(460.0, 300.0, 0.0)),
        (c, at(400.0, 480.0, 180.0)),
        (d, at(460.0, 480.0, 180.0)),
    ])
}

fn moves(play: &Play) -> Vec<ShipId> {
    seen!(play, Event::Moved { ship, .. } => ship)
}

fn turns_to_fire(play: &Play) -> Vec<ShipId> {
    seen!(play, Event::NoAttack { ship, .. } | Event::AttackDeclared { shot: Shot { attacker: ship, .. } } => ship)
}

#[test]
fn x_35_a_round_is_planning_activation_combat_and_end() {
    let (mut play, [ship, tie]) = start([far_rookie(), far_tie()]);
    refused!(play.ask(Command::Act(Action::Focus)), Refusal::NotNow);
    refused!(
        play.until(action_of(ship)).ask(Command::Attack { weapon: Weapon::Primary, target: tie }),
        Refusal::NotNow
    );
    refused!(play.send(Side::Second, Command::Pass), Refusal::NotYourTurn);
    assert_eq!(
        seen!(play.finish_round(), Event::PhaseBegan { round, phase } if round > 0 => (round, phase)),
        [(1, Phase::Planning), (1, Phase::Activation), (1, Phase::Combat), (1, Phase::End), (2, Phase::Planning)]
    );
}

#[test]
fn x_36_each_ship_needs_a_manoeuvre_from_its_own_dial_and_may_change_it() {
    let (mut play, [ship, tie]) = start([("rookiepilot", at(400.0, 300.0, 0.0)), far_tie()]);
    let set = |ship, manoeuvre| Command::SetDial { ship, manoeuvre };
    refused!(play.send(Side::First, Command::LockDials), Refusal::DialNotSet { .. });
    refused!(play.send(Side::First, set(ship, straight(5))), Refusal::NotOnDial { .. });
    assert!(play.send(Side::First, set(tie, straight(2))).is_err());
    for command in [set(ship, straight(4)), set(ship, straight(1)), Command::LockDials] {
        play.send(Side::First, command).unwrap();
    }
    assert_pose(play.finish_round().pose(ship), 400.0, 380.0, 0.0);
}

#[test]
fn x_37_ships_activate_from_the_lowest_skill_up_and_each_acts_before_the_next_moves() {
    let (mut play, [red, rookie, academy, obsidian]) =
        melee(["redsquadronpilot", "rookiepilot", "academypilot", "obsidiansquadronpilot"]).start();
    assert_eq!(moves(play.until(action_of(rookie))), [academy, rookie]);
    assert!(!play.act(Action::Focus).reaches(action_of(rookie)), "one action");
    assert_eq!(moves(&play), [academy, rookie, obsidian, red]);
}

#[test]
fn x_37_red_adds_a_stress_and_green_sheds_one() {
    for (before, manoeuvre, after) in
        [(0, koiogran(4), 1), (2, straight(3), 2), (2, straight(1), 1), (0, straight(1), 0)]
    {
        let (mut play, [ship, _]) =
            start([("rookiepilot", Start { stress: before, ..at(400.0, 300.0, 0.0) }), far_tie()]);
        assert_eq!(play.fly(&[(ship, manoeuvre)]).ship(ship).tokens[Token::Stress], after);
    }
}

#[test]
fn x_38_ships_fire_once_each_from_the_highest_skill_down() {
    let (mut play, [red, rookie, academy, obsidian]) =
        melee(["redsquadronpilot", "rookiepilot", "academypilot", "obsidiansquadronpilot"]).start();
    assert_eq!(turns_to_fire(play.attack(red, academy, &[]).finish_round()), [red, obsidian, rookie, academy]);
}

#[test]
fn x_38_a_ship_whose_skill_falls_after_its_turn_gets_no_second_one() {
    let scene = melee(["redsquadronpilot", "rookiepilot", "blacksquadronpilot veteraninstincts", "academypilot"]);
    let (mut play, [red, rookie, veteran, academy]) = scene.start();
    play.attack(red, veteran, &[CRIT, BLANK, BLANK, BLANK, BLANK, BLANK, draw("injuredpilot")]);
    assert_eq!(play.ship(veteran).skill, 4);
    assert_eq!(turns_to_fire(play.finish_round()), [veteran, red, rookie, academy]);
}

#[test]
fn x_38_a_ship_whose_skill_rises_past_the_one_being_served_misses_its_turn() {
    let scene = melee(["redsquadronpilot", "rookiepilot", "obsidiansquadronpilot", "academypilot"]);
    let late_promotion =
        "[When(window: Attacked, pick: (who: Friends, range: 1), then: [SetSkill(Chosen, Number(12))])]";
    let (mut play, [red, _, obsidian, academy]) = scene.abilities("redsquadronpilot", late_promotion).start();
    assert_eq!(turns_to_fire(play.attack(red, academy, &[]).finish_round()), [red, obsidian, academy]);
}

#[test]
fn x_39_the_side_with_initiative_resolves_simultaneous_effects_first() {
    for first in Side::BOTH {
        let [rebel, imperial] = [rebel(), at_range(2)].map(|start| faceup("consolefire", start));
        let (mut play, _) =
            Scene::new([("rookiepilot", rebel), ("academypilot", imperial)]).initiative(Some(first)).start();
        play.finish_round();
        assert_eq!(seen!(play, Event::Rolled { ship, .. } => play.ship(ship).side), [first, first.other()]);
    }
}

#[test]
fn x_39_at_equal_skill_initiative_goes_first_in_both_phases() {
    for first in Side::BOTH {
        let scene = melee(["redsquadronpilot", "redsquadronpilot", "blacksquadronpilot", "blacksquadronpilot"]);
        let (mut play, _) = scene.initiative(Some(first)).start();
        play.finish_round();
        for order in [moves(&play), turns_to_fire(&play)] {
            let sides: Vec<_> = order.into_iter().map(|ship| play.ship(ship).side).collect();
            assert_eq!(sides, [first, first, first.other(), first.other()]);
        }
    }
}

#[test]
fn x_39_a_player_orders_his_own_tied_ships() {
    let (play, [rookie, _, one, other]) =
        melee(["rookiepilot", "redsquadronpilot", "academypilot", "academypilot"]).start();
    let is_order = |decision: &Decision| matches!(decision, Decision::Order { .. });
    for (first, second) in [(one, other), (other, one)] {
        let mut play = play.clone();
        assert!(play.until(is_order).ask(Command::Pick(rookie)).is_err());
        play.answer(Command::Pick(first)).until(is_order).answer(Command::Pick(second)).finish_round();
        assert_eq!((&moves(&play)[..2], &turns_to_fire(&play)[2..]), (&[first, second][..], &[second, first][..]));
    }
}

#[test]
fn x_39_the_cheaper_squad_decides_who_has_initiative_and_else_a_coin_picks_who_decides() {
    let decider = |rebel, imperial, coin| {
        let (mut play, _) = Scene::unplaced([rebel, imperial]).initiative(None).start_with(&[coin]);
        let (side, Decision::Initiative) = play.due().unwrap() else { panic!("initiative comes first") };
        assert_eq!(play.answer(Command::GiveInitiative(side.other())).view().initiative, Some(side.other()));
        side
    };
    assert_eq!([0, 1].map(|coin| decider("rookiepilot", "stormsquadronpilot", coin)), [Side::First; 2]);
    assert_eq!([0, 1].map(|coin| decider("rookiepilot r2d2", "stormsquadronpilot", coin)), [Side::Second; 2]);
    assert_eq!([0, 1].map(|coin| decider("redsquadronpilot", "stormsquadronpilot", coin)), Side::BOTH);
}

#[test]
fn x_39_the_latest_effect_that_sets_skill_applies() {
    let (mut play, [_, hurt, _]) = start([
        ("roarkgarnet", at(300.0, 300.0, 0.0)),
        ("rookiepilot", faceup("damagedcockpit", at(400.0, 300.0, 0.0))),
        ("academypilot", at(400.0, 480.0, 180.0)),
    ]);
    assert_eq!(play.ship(hurt).skill, 0);
    assert_eq!(play.until(attack_of(hurt)).ship(hurt).skill, 12);
    assert_eq!(play.finish_round().ship(hurt).skill, 0);
}

#[test]
fn x_40_the_end_phase_clears_focus_and_evade_only() {
    let laden = Start { focus: 2, evade: 1, stress: 1, ion: 1, lock: Some(0), ..at(400.0, 300.0, 0.0) };
    let (mut play, [ship, tie]) = start([("outerrimsmuggler", laden), far_tie()]);
    let ship = play.finish_round().ship(ship);
    assert_eq!(ship.tokens, tokens(&[(Token::Stress, 1), (Token::Ion, 1)]));
    assert!(ship.locks.contains(tie));
}
