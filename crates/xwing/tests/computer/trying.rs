//! Cards and actions that the computer values by trying them.

use crate::scene::*;
use crate::*;

/// The first ship is on one side, or the first `own`, and the rest are on the other.
fn duel<const N: usize>(own: usize, ships: [(&str, Start); N]) -> (Play, [ShipId; N]) {
    Scene::split(own, ships).dogfight(20).start()
}

fn on_its_tail() -> Start {
    at(400.0, 190.0, 0.0)
}

#[test]
fn a_ship_slams_away_from_fire_that_it_cannot_return_and_not_from_a_shot_of_its_own() {
    for (enemies, slams) in
        [([(370.0, 190.0, 0.0), (430.0, 190.0, 0.0)], true), ([(370.0, 620.0, 0.0), (430.0, 620.0, 0.0)], false)]
    {
        let [one, other] = enemies.map(|(x, y, heading)| ("alphasquadronpilot", at(x, y, heading)));
        let (mut play, [ship, ..]) = duel(1, [("nusquadronpilot", at(400.0, 260.0, 0.0)), one, other]);
        let command = choice(play.plan(&[(ship, straight(3))]).until(action_of(ship)));
        assert_eq!(matches!(command, Command::Act(Action::Slam(_))), slams, "{command:?}");
    }
}

#[test]
fn a_ship_reinforces_the_side_that_its_enemies_are_on() {
    for (y, heading, aft) in [(560.0, 180.0, false), (120.0, 0.0, true)] {
        let [one, other] = [370.0, 430.0].map(|x| ("alphasquadronpilot", at(x, y, heading)));
        let (mut play, [ship, ..]) = duel(1, [("wookieeliberator", rebel()), one, other]);
        assert_eq!(choice(play.until(action_of(ship))), Command::Act(Action::Reinforce { aft }));
    }
}

#[test]
fn a_ship_with_nothing_to_do_coordinates_the_friend_that_has_a_shot() {
    let (mut play, [shuttle, _, shooter, _]) = duel(
        3,
        [
            ("starkillerbasepilot", at(250.0, 180.0, 0.0)),
            ("academypilot", at(100.0, 200.0, 180.0)),
            ("academypilot", rebel()),
            ("goldsquadronpilot", at(400.0, 420.0, 0.0)),
        ],
    );
    assert_eq!(
        choice(play.plan(&[(shuttle, straight(1))]).until(action_of(shuttle))),
        Command::Act(Action::Coordinate(shooter))
    );
}

#[test]
fn spent_missiles_are_reloaded_away_from_the_fight() {
    for (enemy, reloads) in [(at(800.0, 800.0, 0.0), true), (at(400.0, 400.0, 0.0), false)] {
        let empty = Start { discarded: vec!["harpoonmissiles".into()], ..rebel() };
        let (mut play, [ship, _]) =
            duel(1, [("rhosquadronveteran harpoonmissiles", empty), ("goldsquadronpilot", enemy)]);
        assert_eq!(choice(play.until(action_of(ship))) == Command::Act(Action::Reload), reloads);
    }
}

#[test]
fn a_bomblet_is_dropped_on_an_enemy_and_not_on_a_friend() {
    for (friend, enemy, drops) in [(far_tie().1, on_its_tail(), true), (on_its_tail(), far_tie().1, false)] {
        let (mut play, [bomber, ..]) =
            duel(2, [("lokrevenant bombletgenerator", rebel()), ("binayrepirate", friend), ("academypilot", enemy)]);
        assert_eq!(choice(play.plan(&[(bomber, straight(3))]).until(is_card_choice)) != Command::Pass, drops);
    }
}

#[test]
fn a_card_that_works_once_is_kept_until_there_is_a_fight() {
    for (enemy, is_used) in [(at_range(1), true), (at(800.0, 800.0, 0.0), false)] {
        let (mut play, _) = Scene::split(1, [("blacksunace glitterstim", rebel()), ("rookiepilot", enemy)])
            .dogfight(20)
            .manual()
            .start();
        assert_eq!(choice(play.until(is_card_choice)) == Command::UseCard, is_used);
    }
}

#[test]
fn a_token_is_taken_from_the_enemy_that_would_use_it() {
    let focused = |start| Start { focus: 1, ..start };
    let (mut play, [.., facing]) = duel(
        1,
        [
            ("palobgodalhi", rebel()),
            ("rookiepilot", focused(at(250.0, 300.0, 270.0))),
            ("rookiepilot", focused(at_range(2))),
        ],
    );
    assert_eq!(choice(play.until(is_card_choice)), Command::Pick(facing));
}

#[test]
fn a_weak_weapon_is_fired_first_if_it_earns_a_second_attack() {
    let (mut play, [ship, target]) =
        duel(1, [("deltasquadronpilot tractorbeam tied", rebel()), ("rookiepilot", at_range(2))]);
    assert_eq!(choice(play.until(attack_of(ship))), Command::Attack { weapon: SECONDARY, target });
}

#[test]
fn a_ship_takes_no_damage_for_an_action_that_it_does_not_need() {
    let (mut play, [ship, _]) = duel(1, [("lothalrebel chopper", stressed(2)), far_tie()]);
    assert_eq!(choice(play.plan(&[(ship, straight(3))]).until(action_of(ship))), Command::Pass);
}
