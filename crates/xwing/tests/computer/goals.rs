//! Single decisions for a mission's goals: vital ships, exits, and objects to carry home.

use std::sync::Arc;

use rangeband_core::Duel;
use rangeband_core::Level::{Quick, Strong};

use crate::scene::*;
use crate::*;

fn escorting<const N: usize>(shuttle: Start, ships: [(&str, Start); N]) -> Scene<N> {
    Scene::new(ships).mission("political-escort").place("shuttle", [shuttle])
}

/// Asteroid Run, in which Luke is disabled until this round. The one enemy cannot move, and so cannot block him.
fn running(luke: Start, repair_round: f64) -> Scene<2> {
    let ships = [("lukeskywalker", luke.carrying("disabled", 1)), ("academypilot", at(60.0, 60.0, 0.0))];
    let mut scene = Scene::new(ships).mission("asteroid-run").number("repair_round", repair_round);
    scene.library.cards = Library::shipped().cards.clone();
    let tie = scene.library.cards.ships.iter_mut().find(|it| it.id == "tiefighter").unwrap();
    Arc::make_mut(tie).dial = DialRows { stop: Some(Colour::White), ..DialRows::default() }.into();
    scene
}

fn whispering<const N: usize>(satellites: &[(f64, f64)], ships: [(&str, Start); N]) -> Scene<N> {
    let starts = Vec::from_iter(satellites.iter().map(|&(x, y)| Start { x, y, ..Start::default() }));
    Scene::new(ships).mission("dark-whispers").number("satellites", starts.len() as f64).place("satellites", starts)
}

fn winner(game: &XWing) -> Option<Side> {
    game.view(Viewer::Public).winner.map(|it| it.0)
}

#[test]
fn the_shuttle_flies_for_its_edge_and_off_it() {
    for (start, bearing, purpose) in [
        (at(450.0, 500.0, 180.0), Bearing::Straight, Purpose::NearsExit { open: true }),
        (at(450.0, 500.0, 120.0), Bearing::BankRight, Purpose::NearsExit { open: true }),
        (at(450.0, 150.0, 180.0), Bearing::Straight, Purpose::Escapes),
    ] {
        let (mut play, _) = escorting(start, [far_rookie(), far_tie()]).start();
        assert_eq!(choice(play.until(is_choice)), fly(bearing, if bearing == Bearing::Straight { 2 } else { 1 }));
        assert_eq!(reasons(&play.game, Side::First), [Reason::Shift(purpose)]);
    }
}

#[test]
fn the_shuttle_stays_put_if_every_move_leaves_by_a_wrong_edge() {
    let (mut play, _) = escorting(at(860.0, 450.0, 90.0), [far_rookie(), far_tie()]).start();
    assert_eq!(choice(play.until(is_choice)), Command::Pass);
}

#[test]
fn the_empire_fires_at_the_shuttle_and_a_guard_with_no_shot_protects_it() {
    let ships = [("rookiepilot", at(460.0, 480.0, 0.0)), ("howlrunner", rebel())];
    let (mut play, [guard, tie]) = escorting(at(400.0, 480.0, 180.0), ships).start();
    let shuttle = ShipId(2);
    assert_eq!(
        choice(play.until(action_of(guard))),
        Command::Act(Action::Card { card: Card::Rule(0), target: Some(shuttle) })
    );
    assert!(matches!(reasons(&play.game, Side::First)[..], [Reason::Card(_, Some(Benefit::SparesFriend))]));
    assert_eq!(choice(play.until(attack_of(tie))), Command::Attack { weapon: Weapon::Primary, target: shuttle });
}

#[test]
fn a_disabled_ship_leaves_in_the_round_that_its_exit_opens_and_never_before() {
    for (repair_round, start) in [(1, at(450.0, 800.0, 0.0)), (3, at(450.0, 780.0, 0.0)), (5, at(450.0, 450.0, 90.0))] {
        let (start, [luke, _]) = running(start, repair_round.into()).start();
        for seed in 0..5 {
            let mut game = start.game.clone();
            let events = play_through(&mut game, repair_round, seed);
            assert!(events.contains(&Event::Escaped { ship: luke }), "repaired in round {repair_round}, seed {seed}");
        }
    }
    let ([shut, open], luke) =
        ([2.0, 1.0].map(|round| running(at(450.0, 780.0, 0.0), round).start().0.game), ShipId(0));
    assert!(!dialled(&shut, luke, Strong, 0).flees && dialled(&open, luke, Strong, 0).escapes);
    assert_eq!(reasons(&open, Side::First), [Reason::Dial { purpose: Purpose::Escapes, sheds_stress: false }]);
}

#[test]
fn an_exit_that_wins_nothing_is_not_taken() {
    let mut scene = running(at(450.0, 780.0, 0.0), 1.0);
    scene.library.missions.iter_mut().for_each(|mission| mission.victories.retain(|it| it.id != "escaped"));
    let (Play { game, .. }, [luke, _]) = scene.start();
    assert!((0..5).all(|seed| !dialled(&game, luke, Quick, seed).escapes));
}

#[test]
fn a_ship_scans_in_place_of_a_shot() {
    let (mut play, [_, tie]) =
        whispering(&[(400.0, 300.0)], [("rookiepilot", at_range(1)), ("academypilot", rebel())]).start();
    assert_eq!(choice(play.until(attack_of(tie))), Command::Act(Action::Object { card: Card::Rule(0), object: A }));
    assert_eq!(reasons(&play.game, Side::Second), [Reason::Object { object: A, chance: 1.0 }]);
}

#[test]
fn two_ships_go_for_a_satellite_each_and_then_one_carries_its_own_home() {
    let ships = [far_rookie(), ("academypilot", at(600.0, 200.0, 0.0)), ("academypilot", at(667.0, 200.0, 0.0))];
    let (start, _) = planning(whispering(&[(667.0, 361.0), (533.0, 361.0)], ships));
    let purposes = reasons(&start, Side::Second);
    assert!(
        [A, B]
            .iter()
            .all(|&it| purposes.contains(&Reason::Dial { purpose: Purpose::Reaches(it), sheds_stress: false })),
        "{purposes:?}"
    );
    for seed in 0..5 {
        let mut game = start.clone();
        play_through(&mut game, 5, seed);
        assert_eq!(winner(&game), Some(Side::Second), "seed {seed}");
    }
}

#[test]
fn a_carrier_stays_while_a_satellite_is_left_and_is_shot_before_its_twin() {
    let (game, [_, tie]) = planning(whispering(
        &[(700.0, 700.0)],
        [far_rookie(), ("academypilot", at(450.0, 110.0, 180.0).carrying("data", 1))],
    ));
    assert!((0..5).all(|seed| !dialled(&game, tie, Quick, seed).flees));

    for nth in [1, 2] {
        let tie = |x, place| ("academypilot", at(x, 480.0, 0.0).carrying("data", u8::from(place == nth)));
        let (mut play, ships) =
            whispering(&[(700.0, 700.0)], [("lukeskywalker", rebel()), tie(370.0, 1), tie(430.0, 2)]).start();
        assert_eq!(
            choice(play.until(attack_of(ships[0]))),
            Command::Attack { weapon: Weapon::Primary, target: ships[nth] }
        );
    }
}

#[test]
fn prospects_rise_as_the_shuttle_nears_its_edge_and_fall_as_it_is_damaged() {
    let prospects = |y: f64, shields_lost| {
        let ships = [
            far_rookie(),
            ("academypilot", at(400.0, y + 200.0, 180.0)),
            ("academypilot", at(500.0, y + 200.0, 180.0)),
        ];
        planning(escorting(Start { shields_lost, ..at(450.0, y, 180.0) }, ships)).0.prospects()
    };
    assert!(prospects(200.0, 6) > prospects(650.0, 6) + 0.1 && prospects(650.0, 0) > prospects(650.0, 6) + 0.1);
}
