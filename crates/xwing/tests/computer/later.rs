//! Cloaking, the later manoeuvres, the mobile arc and docked ships.

use rangeband_core::Level::Quick;

use crate::scene::*;
use crate::*;

fn dogfight<const N: usize>(ships: [(&str, Start); N]) -> Scene<N> {
    Scene::new(ships).dogfight(20)
}

#[test]
fn a_phantom_cloaks_under_fire_that_it_cannot_return_and_not_when_it_has_a_shot() {
    for (heading, cloaks) in [(0.0, true), (180.0, false)] {
        let ships = [
            ("rookiepilot", at(340.0, 300.0, 0.0)),
            ("rookiepilot", at(460.0, 300.0, 0.0)),
            ("sigmasquadronpilot", at(400.0, 500.0, heading)),
        ];
        let (mut play, [.., phantom]) = dogfight(ships).start();
        assert_eq!(choice(play.until(action_of(phantom))) == Command::Act(Action::Cloak), cloaks, "facing {heading}");
    }
}

#[test]
fn a_phantom_decloaks_to_where_its_dial_then_keeps_it_on_the_table() {
    let ships =
        [("rookiepilot", at(750.0, 700.0, 0.0)), ("sigmasquadronpilot", Start { cloak: 1, ..at(870.0, 400.0, 0.0) })];
    let (mut play, [_, phantom]) = dogfight(ships).start();
    play.plan(&[(phantom, Manoeuvre::new(Bearing::BankRight, 2))]).until(action_of(phantom));
    let command = choice(&play);
    assert!(matches!(command, Command::Act(Action::BarrelRoll { flank: Flank::Left, .. })), "{command:?}");
    assert!(!play.answer(command).finish_round().ship(phantom).is_destroyed());
}

#[test]
fn a_ship_with_an_enemy_on_its_tail_turns_round_by_whatever_its_dial_has() {
    let rows: [fn(&mut DialRows) -> &mut String; 3] = [|it| &mut it.segnor, |it| &mut it.tallon, |it| &mut it.reverse];
    for (row, behind) in rows.into_iter().zip([200.0, 200.0, 390.0]) {
        let scene = dogfight([
            ("lukeskywalker", at(450.0, 450.0, 0.0)),
            ("academypilot", Start { ion: 1, ..at(450.0, behind, 0.0) }),
        ]);
        let scene = scene.dials(|dial| {
            *dial = DialRows { straight: "-W".into(), ..DialRows::default() };
            *row(dial) = "-W".into();
        });
        let (play, [luke, _]) = scene.start();
        let Forecast { manoeuvre, .. } = dialled(&play.game, luke, Quick, 0);
        assert_ne!(manoeuvre, straight(2));
    }
}

#[test]
fn a_tallon_roll_slides_clear_of_the_edge() {
    let roll = Manoeuvre::new(Bearing::TallonRight, 3);
    let (probe, [ship, _]) = dogfight([("bluesquadronnovice", rebel()), far_tie()]).start();
    let end = probe.view().forecast(ship, roll).unwrap().unblocked;
    // From here the base ends 5 past the far edge, unless it slides.
    let start = at(400.0, 300.0 + (Table::default().depth - 15.0 - end.y), 0.0);
    let (mut play, _) = dogfight([("bluesquadronnovice", start), far_tie()]).start();
    assert!(play.view().forecast(ship, roll).unwrap().flees);
    let slide = choice(play.plan(&[(ship, roll)]).until(is_choice));
    assert!(!play.answer(slide).ship(ship).is_destroyed());
}

#[test]
fn a_mobile_arc_is_turned_to_an_enemy_abeam() {
    for (x, quadrant) in [(600.0, Quadrant::Right), (200.0, Quadrant::Left)] {
        let (mut play, [lancer, tie]) =
            dogfight([("shadowporthunter", rebel()), ("academypilot", at(x, 300.0, 0.0))]).start();
        assert_eq!(choice(play.until(action_of(lancer))), Command::Act(Action::RotateArc(quadrant)));
        assert_eq!(reasons(&play.game, Side::First), [Reason::Arc { target: Some(tie) }]);
    }
}

#[test]
fn a_docked_ship_flies_out_at_an_enemy_behind_its_carrier() {
    let ships = [
        ("lothalrebel ghost", at(450.0, 600.0, 0.0)),
        ("ezrabridger phantom", Start { docked: true, ..rebel() }),
        ("academypilot", at(450.0, 350.0, 0.0)),
    ];
    let (mut play, [_, shuttle, tie]) = dogfight(ships).start();
    assert_eq!(choice(play.until(is_card_choice)), Command::Pick(shuttle));
    let way = choice(play.answer(Command::Pick(shuttle)));
    assert!(play.answer(way).shot(shuttle, tie).is_ok());
}
