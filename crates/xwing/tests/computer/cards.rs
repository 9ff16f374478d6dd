//! Bombs, and the cards that leave a choice.

use rangeband_core::Level::Quick;

use crate::scene::*;
use crate::*;

fn dogfight<const N: usize>(ships: [(&str, Start); N]) -> (Play, [ShipId; N]) {
    Scene::new(ships).dogfight(20).start()
}

#[test]
fn a_charge_is_dropped_on_enemies_and_kept_from_friends_and_empty_space() {
    let behind = || at(400.0, 200.0, 0.0);
    for (rookie, tie, expected) in [
        (behind(), far_tie().1, Command::UseCard),
        (far_rookie().1, behind(), Command::Pass),
        (far_rookie().1, far_tie().1, Command::Pass),
    ] {
        let (mut play, [.., bomber]) =
            dogfight([("rookiepilot", rookie), ("academypilot", tie), ("gammasquadronpilot seismiccharges", rebel())]);
        assert_eq!(choice(play.plan(&[(bomber, straight(3))]).until(is_card_choice)), expected);
    }
}

#[test]
fn a_mine_is_dropped_under_an_enemy_and_not_on_nobody() {
    for (enemy, drops) in [(at(400.0, 200.0, 180.0), true), (far_rookie().1, false)] {
        let (mut play, [_, bomber]) =
            dogfight([("rookiepilot", enemy), ("gammasquadronpilot proximitymines", rebel())]);
        assert_eq!(choice(play.until(action_of(bomber))) == Command::Act(upgrade_action(None)), drops);
    }
}

#[test]
fn a_ship_steers_round_a_mine_that_lies_between_it_and_its_prey() {
    let bomber = at(400.0, 530.0, 0.0);
    let (mut play, [ship, bomber]) =
        dogfight([("greensquadronpilot", rebel()), ("gammasquadronpilot proximitymines", bomber)]);
    let view = play.until(action_of(bomber)).act(upgrade_action(None)).finish_round().view();
    assert_eq!(view.mines_under(ship, &view.forecast(ship, straight(2)).unwrap().flight).count(), 1);
    for seed in 0..10 {
        assert_eq!(view.mines_under(ship, &dialled(&play.game, ship, Quick, seed).flight).count(), 0, "seed {seed}");
    }
}

#[test]
fn boba_fett_banks_away_from_the_edge_and_a_navigator_slows_before_it() {
    let (mut play, [_, boba]) = dogfight([far_rookie(), ("bobafett", at(830.0, 300.0, 0.0))]);
    play.plan(&[(boba, Manoeuvre::new(Bearing::BankRight, 2))]).until(is_choice);
    assert_eq!(choice(&play), fly(Bearing::BankLeft, 2));
    let (mut play, [ship, _]) = dogfight([("rebeloperative navigator", at(400.0, 710.0, 0.0)), far_tie()]);
    let command = choice(play.plan(&[(ship, straight(4))]).until(is_choice));
    assert!(!play.answer(command).ship(ship).is_destroyed());
}

#[test]
fn r5d8_mends_a_ship_that_is_out_of_the_fight_and_only_a_damaged_one() {
    for (facedown, mends) in [(2, true), (0, false)] {
        let (mut play, [ship, _]) = dogfight([("rookiepilot r5d8", Start { facedown, ..rebel() }), far_tie()]);
        assert_eq!(choice(play.until(action_of(ship))) == Command::Act(upgrade_action(None)), mends);
    }
}

#[test]
fn cluster_missiles_are_fired_and_assault_missiles_are_not_fired_into_friends() {
    let (mut play, [ship, tie]) =
        dogfight([("greensquadronpilot clustermissiles", locked()), ("academypilot", at_range(2))]);
    assert_eq!(choice(play.until(attack_of(ship))), Command::Attack { weapon: SECONDARY, target: tie });

    let near = |x| ("prototypepilot", at(x, 490.0, 0.0));
    let (mut play, [ship, .., tie]) = dogfight([
        ("greensquadronpilot assaultmissiles", locked()),
        near(300.0),
        near(500.0),
        ("academypilot", at_range(2)),
    ]);
    assert_eq!(choice(play.until(attack_of(ship))), Command::Attack { weapon: Weapon::Primary, target: tie });
}

#[test]
fn elusiveness_is_saved_for_a_strong_roll() {
    for (dice, is_used) in [([HIT, BLANK], false), ([HIT, CRIT], true)] {
        let (mut play, [ship, tie]) =
            dogfight([("greensquadronpilot elusiveness", rebel()), ("academypilot", at_range(2))]);
        assert_eq!(choice(play.declare(tie, Weapon::Primary, ship, &dice)) != Command::Pass, is_used);
    }
}
