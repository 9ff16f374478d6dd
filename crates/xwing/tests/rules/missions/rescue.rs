//! Rescue, the mission that the docs walk through, as a player's own file.

use super::*;

/// In a scene of two ships.
const SQUADMATE: ShipId = ShipId(2);

fn rescuing<const N: usize>(squadmate: Start, ships: [(&str, Start); N]) -> Scene<N> {
    Scene::new(ships).rules(read(RESCUE).rules.unwrap()).place("squadmate", [squadmate])
}

fn at_100_points() -> ScenarioFile {
    let file = read(&RESCUE.replace("// With squads of 100 points, add this:", ""));
    ScenarioFile { rebel: Force::Ready("red-flight".into()), imperial: Force::Ready("black-flight".into()), ..file }
}

/// With the asteroids placed.
fn among_asteroids() -> Play {
    let mut play = begun(&read(RESCUE));
    (0..6).for_each(|_| _ = play.place_next());
    play
}

#[test]
fn x_n40_each_side_has_36_points_or_100_and_the_resistance_has_initiative() {
    let with = |ships: &[&str]| {
        ScenarioFile { imperial: Force::Squad(squad(ships)), ..read(RESCUE) }.resolve(Library::shipped())
    };
    assert!(with(&["academypilot"; 3]).is_ok());
    assert_eq!(
        with(&["academypilot", "academypilot", "obsidiansquadronpilot"]).unwrap_err()[0].cause.message,
        "xwing-squad-points"
    );
    assert_eq!(begun(&at_100_points()).view().initiative, Some(Side::First));
}

#[test]
fn x_n41_the_first_order_and_the_resistance_place_six_asteroids_by_turns() {
    let mut play = begun(&read(RESCUE));
    refused!(play.could_place_asteroid(450.0, 210.0), Refusal::NearEdge { limit, .. } if limit == 200.0);
    for side in [Side::Second, Side::First].repeat(3) {
        assert!(matches!(play.due(), Some((due, Decision::PlaceAsteroid { .. })) if due == side));
        if let Some(first) = play.view().asteroids[0].pose {
            refused!(play.could_place_asteroid(first.x + 100.0, first.y), Refusal::TooClose { limit, .. } if limit == 100.0);
        }
        play.place_next();
    }
    assert_eq!(play.placing(), (Side::First, vec![ship(3), ship(0)]));
}

#[test]
fn x_n41_the_squadmate_and_the_two_squads_each_have_their_zone() {
    let mut play = among_asteroids();
    let is_legal = |play: &Play, id, (x, y, heading)| play.could_place(ship(id), x, y, heading).is_ok();
    let squadmate =
        [(319.1, 742.9, 0.0), (450.0, 800.0, 77.0), (319.0, 800.0, 0.0), (595.4, 800.0, 0.0), (450.0, 742.8, 0.0)];
    assert_eq!(squadmate.map(|pose| is_legal(&play, 3, pose)), [true, true, false, false, false]);
    let resistance = [(834.4, 320.1, 0.0), (834.3, 450.0, 0.0), (850.0, 320.0, 0.0), (850.0, 594.4, 0.0)];
    assert_eq!(resistance.map(|pose| is_legal(&play, 0, pose)), [true, false, false, false]);
    assert_eq!(play.place_next().placing().0, Side::Second);
    let first_order = [(180.0, 20.0, 0.0), (20.0, 180.0, 0.0), (180.1, 20.0, 0.0), (20.0, 180.1, 0.0)];
    assert_eq!(first_order.map(|pose| is_legal(&play, 1, pose)), [true, true, false, false]);
}

#[test]
fn x_n42_the_squadmate_is_a_resistance_ship_with_figures_of_its_own() {
    for (file, shields) in [(read(RESCUE), 2), (at_100_points(), 6)] {
        let it = begun(&file).view().ships.pop().unwrap();
        assert_eq!((it.side, it.arcs().count()), (Side::First, 0));
        assert_eq!([it.skill, it.attack, it.agility, it.hull, it.shields], [0, 2, 2, 4, shields]);
    }
}

#[test]
fn x_n42_it_takes_faceup_cards_but_not_their_actions() {
    let ships = [("lukeskywalker squadleader", at(300.0, 300.0, 0.0)), ("academypilot", at_range(2))];
    let (mut play, [luke, tie]) = rescuing(Start { shields_lost: 2, ..rebel() }, ships).start();
    play.attack(tie, SQUADMATE, &unopposed(&[CRIT, BLANK], 2, &[draw("structuraldamage")]));
    assert_eq!((play.ship(SQUADMATE).faceup.len(), play.ship(SQUADMATE).agility), (1, 1));
    play.finish_round().until(action_of(luke)).act(upgrade_action(Some(SQUADMATE)));
    assert!(!play.reaches(action_of(SQUADMATE)));
}

#[test]
fn x_n43_it_may_fly_one_of_three_green_manoeuvres_as_activation_starts() {
    let (mut play, _) = rescuing(stressed(1), [far_rookie(), far_tie()]).start();
    let Some((Side::First, Decision::Choose { options, optional: true, .. })) = play.until(is_choice).due() else {
        panic!("its player chooses")
    };
    assert_eq!((options.len(), seen!(play, Event::DialRevealed { ship, .. } => ship)), (3, Vec::new()));
    for (bearing, speed) in [(Bearing::BankLeft, 1), (Bearing::Straight, 2), (Bearing::BankRight, 1)] {
        assert_eq!(play.clone().answer(fly(bearing, speed)).ship(SQUADMATE).tokens[Token::Stress], 0);
    }
}

#[test]
fn x_n43_asteroids_and_ion_tokens_affect_it() {
    let (mut play, _) = rescuing(rebel(), [far_rookie(), far_tie()]).asteroid(400.0, 370.0).start();
    assert_eq!(play.until(is_choice).dice(&[HIT]).answer(fly(Bearing::Straight, 2)).ship(SQUADMATE).shields, 1);
    let (mut play, _) = rescuing(Start { ion: 1, ..rebel() }, [far_rookie(), far_tie()]).start();
    assert!(!play.reaches(is_choice));
    assert_pose(play.pose(SQUADMATE), 400.0, 397.0, 0.0);
    assert_eq!(play.ship(SQUADMATE).tokens[Token::Ion], 0);
}

#[test]
fn x_n44_it_attacks_last_at_range_1_in_any_direction() {
    let ships = [far_rookie(), ("academypilot", at(400.0, 200.0, 0.0)), ("academypilot", at_range(2))];
    let ((mut play, [_, behind, ahead]), squadmate) = (rescuing(rebel(), ships).initiative(None).start(), ShipId(3));
    assert!(!play.clone().reaches(action_of(squadmate)));
    play.until(attack_of(squadmate));
    assert!(play.ship(behind).had_turn && play.ship(ahead).had_turn);
    refused!(play.shot(squadmate, ahead), Refusal::OutOfRange { .. });
    assert_eq!(play.attack(squadmate, behind, &[HIT]).dice_rolled(), (3, 3));
}

#[test]
fn x_n44_a_resistance_ship_at_range_1_protects_it() {
    let (mut play, [rookie, _]) =
        rescuing(rebel(), [("rookiepilot", at(480.0, 300.0, 0.0)), ("academypilot", at_range(2))]).start();
    assert_eq!(play.until(action_of(rookie)).act(protect(SQUADMATE)).ship(SQUADMATE).tokens[Token::Evade], 1);
}

#[test]
fn x_n45_the_squadmate_gets_away_in_round_6_at_the_soonest() {
    let mut play = among_asteroids();
    play.answer(play.setup_with(&[(ship(3), 457.2, 742.9, 180.0), (ship(0), 850.0, 590.0, 180.0)]));
    play.answer(play.setup_with(&[(ship(1), 30.0, 25.0, 0.0), (ship(2), 90.0, 25.0, 0.0)]));
    while play.game.outcome().is_none() {
        play.plan(&[(ShipId(0), straight(1)), (ShipId(1), straight(2)), (ShipId(2), straight(2))])
            .fly_token(Bearing::Straight, 2);
    }
    play.assert_won(Side::First, "rescued");
    assert_eq!(play.view().round, 6);
}

#[test]
fn x_n45_the_first_order_wins_by_destroying_it_and_loses_with_its_last_ship() {
    let (mut play, [rookie, tie]) = rescuing(rebel(), [far_rookie(), ("academypilot", at_range(2))]).start();
    assert!(!play.plan(&[(rookie, straight(2))]).reaches(is_deployment));
    for _ in 0..3 {
        assert_eq!(play.game.outcome(), None);
        play.attack(tie, SQUADMATE, &[HIT, HIT]).finish_round();
    }
    play.assert_won(Side::Second, "shot-down");

    let (mut play, [_, first, last]) =
        rescuing(rebel(), [far_rookie(), far_tie(), ("academypilot", at(700.0, 880.0, 0.0))]).start();
    assert!(!play.plan(&[(first, straight(2))]).reaches(is_deployment));
    play.fly(&[(last, straight(2))]).assert_won(Side::First, "wipe-out");
}

#[test]
fn whole_games_keep_the_contract_and_go_to_either_side() {
    for file in [read(RESCUE), at_100_points()] {
        let scenario = file.resolve(Library::shipped()).unwrap();
        rangeband_testing::check_random_games::<XWing>(&scenario, 0..3);
        for side in Side::BOTH {
            assert!((0..500).any(|seed| played_out(&scenario, seed).unwrap().winner.is_some_and(|it| it.0 == side)));
        }
    }
}
