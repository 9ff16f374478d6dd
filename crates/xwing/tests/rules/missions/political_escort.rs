//! Political Escort.

use super::*;

/// In a scene of two ships.
const SHUTTLE: ShipId = ShipId(2);

fn alone(shuttle: Start) -> Play {
    escorting(shuttle, [far_rookie(), far_tie()]).start().0
}

/// An Imperial ship faces the shuttle, which has no shields, at range 2.
fn under_fire(cards: &str, shuttle: Start) -> (Play, ShipId) {
    let (play, [_, enemy]) =
        escorting(shuttle, [far_rookie(), (cards, at_range(2))]).number("shuttle_shields", 0.0).start();
    (play, enemy)
}

#[test]
fn x_n12_a_red_squadron_pilot_meets_two_academy_pilots() {
    let play = begun(&shipped("political-escort"));
    assert_eq!(cards_of(&play, Side::First), ["redsquadronpilot", "shuttle"]);
    assert_eq!(cards_of(&play, Side::Second), ["academypilot", "academypilot"]);
}

#[test]
fn x_n13_the_shuttle_starts_in_the_middle_of_the_rebel_edge_facing_the_other() {
    let (mut play, shuttle) = (setting_up(shipped("political-escort")), ship(3));
    let place =
        |play: &Play, x, y, heading| play.setup_with(&[(shuttle, x, y, heading), (ship(0), 100.0, 800.0, 180.0)]);
    for y in [841.4, 887.4] {
        assert_eq!(play.ask(place(&play, 457.2, y, 180.0)), Ok(()));
    }
    refused!(play.ask(place(&play, 457.2, 841.3, 180.0)), Refusal::OutsideZone { .. });
    refused!(play.ask(place(&play, 457.2, 887.5, 180.0)), Refusal::OffTable { .. });
    refused!(play.ask(place(&play, 460.0, 860.0, 180.0)), Refusal::NotCentred { .. });
    assert_pose(play.answer(place(&play, 457.4, 860.0, 90.0)).pose(ShipId(3)), 457.2, 860.0, 180.0);
}

#[test]
fn x_n13_the_rebels_and_then_the_empire_deploy_within_range_2_of_their_edges() {
    let mut play = setting_up(shipped("political-escort"));
    assert_eq!(play.placing().0, Side::First);
    assert_eq!(play.could_place(ship(0), 20.0, FAR - 180.0, 0.0), Ok(()));
    refused!(play.could_place(ship(0), 20.0, FAR - 180.1, 0.0), Refusal::OutsideZone { .. });
    assert_eq!(play.place_next().placing().0, Side::Second);
    assert_eq!(play.could_place(ship(1), 20.0, 180.0, 0.0), Ok(()));
    refused!(play.could_place(ship(1), 20.0, 180.1, 0.0), Refusal::OutsideZone { .. });
}

#[test]
fn x_n14_the_shuttle_has_shields_only_with_squads_of_100_points() {
    for (id, shields) in [("political-escort", 0), ("political-escort-100", 6)] {
        let shuttle = begun(&shipped(id)).view().ships.pop().unwrap();
        assert_eq!(
            (shuttle.side, shuttle.skill, shuttle.agility, shuttle.hull, shuttle.shields),
            (Side::First, 0, 2, 6, shields)
        );
    }
}

#[test]
fn x_n14_the_shuttle_is_a_friend_for_rebel_abilities() {
    let ships = [("biggsdarklighter", at(460.0, 300.0, 0.0)), ("academypilot", at_range(2))];
    let (mut play, [_, tie]) = escorting(rebel(), ships).start();
    play.until(is_card_choice).answer(Command::UseCard);
    refused!(play.shot(tie, SHUTTLE), Refusal::Guarded { .. });
}

#[test]
fn x_n15_the_rebels_pick_its_move_after_the_dials_are_set_and_before_any_is_shown() {
    let mut play = alone(rebel());
    let Some((Side::First, Decision::Choose { options, optional: true, .. })) = play.until(is_choice).due() else {
        panic!("the Rebels choose")
    };
    let moves = [(Bearing::BankLeft, 1), (Bearing::Straight, 2), (Bearing::BankRight, 1)];
    assert_eq!(options, moves.map(|(bearing, speed)| Choice::Manoeuvre(Manoeuvre::new(bearing, speed))));
    assert_eq!((play.view().phase, play.view().dials_locked), (Phase::Activation, [true; 2]));
    assert_eq!(seen!(play, Event::DialRevealed { ship, .. } => ship), []);
    refused!(play.ask(fly(Bearing::Straight, 1)), Refusal::NotAnOption);
    for (bearing, speed) in moves {
        assert_eq!(
            play.clone().answer(fly(bearing, speed)).flown(SHUTTLE),
            (Manoeuvre::new(bearing, speed), Colour::White)
        );
    }
    assert!(!play.answer(Command::Pass).reaches(is_choice));
    assert_pose(play.pose(SHUTTLE), 400.0, 300.0, 0.0);
}

#[test]
fn x_n16_it_takes_no_action_and_makes_no_attack() {
    let (mut play, [luke, _]) =
        escorting(rebel(), [("lukeskywalker squadleader", at(300.0, 300.0, 0.0)), ("academypilot", at_range(1))])
            .start();
    let is_its_turn = |decision: &Decision| action_of(SHUTTLE)(decision) || attack_of(SHUTTLE)(decision);
    assert!(!play.clone().reaches(is_its_turn));
    play.until(action_of(luke)).act(upgrade_action(Some(SHUTTLE)));
    assert!(!play.reaches(is_its_turn));
}

#[test]
fn x_n16_it_spends_tokens_and_rerolls_that_friends_give_it() {
    let scene = escorting(
        rebel(),
        [("kylekatarn", Start { focus: 1, ..at(480.0, 300.0, 0.0) }), ("academypilot", at_range(2))],
    );
    let (mut play, [_, tie]) = scene.start();
    play.until(is_card_choice).answer(Command::Pick(SHUTTLE));
    play.declare(tie, Weapon::Primary, SHUTTLE, &[HIT, HIT, FOCUS, FOCUS]).spend(Source::Focus, &[]);
    assert_eq!(play.result(), (0, 0));

    let scene = escorting(rebel(), [("rookiepilot", at(480.0, 300.0, 0.0)), ("academypilot", at_range(2))]);
    let (mut play, _) = scene
        .abilities("rookiepilot", "[Dice(step: Defence, change: Reroll(up_to: 1), of: (who: Friends, range: 1))]")
        .start();
    assert_eq!(play.attack(tie, SHUTTLE, &[HIT, HIT, BLANK, BLANK, EVADE]).result(), (1, 0));
}

#[test]
fn x_n16_stress_does_not_stop_it_and_one_ion_token_forces_a_straight_1() {
    assert_pose(alone(stressed(2)).fly_token(Bearing::Straight, 2).pose(SHUTTLE), 400.0, 434.0, 0.0);
    let mut play = alone(Start { ion: 1, ..rebel() });
    assert!(!play.reaches(is_choice));
    assert_pose(play.pose(SHUTTLE), 400.0, 394.0, 0.0);
    assert_pose(play.fly_token(Bearing::Straight, 2).pose(SHUTTLE), 400.0, 528.0, 0.0);
}

#[test]
fn x_n17_crits_against_it_become_hits_before_they_are_compared() {
    let (mut play, tie) = under_fire("academypilot", rebel());
    assert_eq!(play.attack(tie, SHUTTLE, &[CRIT, CRIT, EVADE, BLANK]).result(), (1, 0));
    assert_eq!((play.ship(SHUTTLE).facedown, play.ship(SHUTTLE).faceup.len()), (1, 0));
    // Kath Scarlet stresses a ship that cancels a crit.
    let (mut play, kath) = under_fire("kathscarlet", rebel());
    assert_eq!(play.attack(kath, SHUTTLE, &[CRIT, BLANK, BLANK, EVADE]).ship(SHUTTLE).tokens[Token::Stress], 0);
}

#[test]
fn x_n17_a_card_that_would_come_faceup_comes_facedown() {
    let bomber = ("scimitarsquadronpilot protonbombs", at(400.0, 447.0, 0.0));
    let (mut play, _) = escorting(rebel(), [far_rookie(), bomber]).start();
    let shuttle = play.until(is_card_choice).answer(Command::UseCard).finish_round().ship(SHUTTLE);
    assert_eq!((shuttle.shields, shuttle.facedown, shuttle.faceup.len()), (6, 1, 0));
}

#[test]
fn x_n17_its_cards_come_from_the_rebel_deck() {
    let mut scene = escorting(rebel(), [("rookiepilot", at(460.0, 300.0, 0.0)), ("academypilot", at_range(2))])
        .number("shuttle_shields", 0.0);
    scene.file.positions.rebel[0].shields_lost = 2;
    scene.library.cards.damage_deck.truncate(1);
    std::sync::Arc::make_mut(&mut scene.library.cards.damage_deck[0]).copies = 1;
    let (mut play, [rookie, tie]) = scene.start();
    play.attack(tie, SHUTTLE, &unopposed(&[HIT, BLANK], 2, &[])).finish_round();
    // The shuttle has the only card, so there is none left to turn up.
    play.attack(tie, rookie, &unopposed(&[CRIT, BLANK], 2, &[0]));
    assert_eq!((play.ship(rookie).facedown, play.ship(rookie).faceup.len()), (1, 0));
}

#[test]
fn x_n18_only_a_rebel_ship_at_range_1_protects_and_only_the_shuttle() {
    let ships = [
        ("rookiepilot", at(539.5, 300.0, 0.0)),
        ("redsquadronpilot", at(260.4, 300.0, 0.0)),
        ("goldsquadronpilot", at(600.0, 300.0, 0.0)),
        ("academypilot", at_range(1)),
    ];
    let ((play, [near, far, friend, tie]), shuttle) = (escorting(rebel(), ships).start(), ShipId(4));
    let could = |ship, target| play.clone().until(action_of(ship)).could(protect(target));
    assert_eq!(could(near, shuttle), Ok(()));
    refused!(could(far, shuttle), Refusal::NoShipToPick { .. });
    refused!(could(near, friend), Refusal::NoShipToPick { .. });
    refused!(could(tie, shuttle), Refusal::NoSuchAction { .. });
}

#[test]
fn x_n18_the_shuttle_holds_several_evades_spends_one_an_attack_and_loses_the_rest() {
    let ships = [
        ("rookiepilot", at(480.0, 300.0, 0.0)),
        ("redsquadronpilot", at(320.0, 300.0, 0.0)),
        ("academypilot", at_range(2)),
    ];
    let ((mut play, [one, other, tie]), shuttle) = (escorting(rebel(), ships).start(), ShipId(3));
    play.until(action_of(one)).act(protect(shuttle)).until(action_of(other)).act(protect(shuttle));
    assert_eq!(play.ship(shuttle).tokens[Token::Evade], 2);
    play.declare(tie, Weapon::Primary, shuttle, &[HIT, HIT]).spend(Source::Evade, &[]);
    assert_eq!(play.result(), (1, 0));
    let changes =
        seen!(play.finish_round(), Event::Tokens { ship, change, why, .. } if ship == shuttle && change < 0 => why);
    assert_eq!((changes, play.ship(shuttle).tokens[Token::Evade]), (vec![TokenCause::Spent, TokenCause::EndPhase], 0));
}

#[test]
fn x_n19_academy_pilots_arrive_within_range_1_of_the_imperial_edge() {
    let (mut play, [_, vader]) = escorting(rebel(), [far_rookie(), ("darthvader", far_tie().1)]).start();
    play.plan(&[(vader, straight(2))]).until(is_deployment);
    assert_eq!(cards_of(&play, Side::Second), ["darthvader", "academypilot"]);
    assert_eq!(play.could_place(ship(3), 20.0, 80.0, 0.0), Ok(()));
    for y in [80.1, FAR - 50.0] {
        refused!(play.could_place(ship(3), 200.0, y, 0.0), Refusal::OutsideZone { .. });
    }
}

#[test]
fn x_n20_the_shuttle_alone_wins_by_the_imperial_edge_in_round_7_at_the_soonest() {
    let (mut play, [rookie, _]) =
        escorting(at(457.2, 841.4, 180.0), [("rookiepilot", at(100.0, 50.0, 180.0)), far_tie()]).start();
    play.plan(&[(rookie, straight(2))]);
    while play.game.outcome().is_none() {
        play.fly_token(Bearing::Straight, 2);
    }
    assert!(play.ship(rookie).is_destroyed());
    assert_eq!((play.view().round, play.victory()), (7, Some((Side::First, "X-N20"))));
}

#[test]
fn x_n20_the_empire_wins_if_the_shuttle_is_destroyed_or_leaves_by_another_edge() {
    let (mut play, tie) = under_fire("academypilot", Start { facedown: 4, ..rebel() });
    assert_eq!(play.clone().attack(tie, SHUTTLE, &[HIT, BLANK]).game.outcome(), None);
    play.attack(tie, SHUTTLE, &[HIT, HIT]).assert_won(Side::Second, "destroyed");
    for start in [at(400.0, 800.0, 0.0), at(100.0, 400.0, 270.0), at(800.0, 400.0, 90.0)] {
        alone(start).fly_token(Bearing::Straight, 2).assert_won(Side::Second, "destroyed");
    }
}
