//! What each side may know.

use rangeband_core::{Chance, Computer, Events, Game, Viewer, player_rng, random_command};
use rangeband_xwing::*;

use crate::scene::*;

#[test]
fn x_36_a_dial_is_secret_until_its_ship_activates() {
    let seen_by_others = |manoeuvre| {
        let (mut play, [ship, tie]) = start([("rookiepilot", at(400.0, 300.0, 0.0)), far_tie()]);
        assert!(play.game.decides_in_secret(Side::First.seat()));
        play.plan(&[(ship, manoeuvre)]).until(action_of(tie));
        assert_eq!(play.game.view(Viewer::Seat(Side::First.seat()))[ship].dial, Dial::Known(manoeuvre));
        let known = [Viewer::Public, Viewer::Seat(Side::Second.seat())].map(|viewer| {
            (
                play.game.view(viewer),
                Vec::from_iter(play.events.iter().filter_map(|event| XWing::witness(event, viewer))),
            )
        });
        assert_eq!(play.until(action_of(ship)).ship(ship).dial, Dial::Known(manoeuvre));
        known
    };
    assert_eq!(seen_by_others(straight(1)), seen_by_others(straight(4)));
}

#[test]
fn x_36_the_other_sides_choices_do_not_depend_on_a_hidden_dial() {
    let asked = |manoeuvre| {
        let (mut play, [ship, tie, _]) =
            start([("rookiepilot", rebel()), ("academypilot", at_range(1)), ("academypilot", at_range(2))]);
        play.send(Side::First, Command::SetDial { ship, manoeuvre }).unwrap();
        play.send(Side::First, Command::LockDials).unwrap();
        let plan = play.due();
        let order = play.plan(&[]).due();
        (plan, order, play.answer(Command::Pick(tie)).due())
    };
    assert_eq!(asked(straight(1)), asked(koiogran(4)));
}

#[test]
fn x_36_no_view_in_a_whole_game_holds_an_unrevealed_dial_of_the_other_side() {
    for mission in &Library::shipped().missions {
        let scene = || {
            Scene::unplaced(["lukeskywalker", "goldsquadronpilot ioncannonturret", "howlrunner", "academypilot"])
                .mission(&mission.id)
        };
        assert_dials_stay_secret(&scene().start().0);
        if mission.rebel.printed.is_some() {
            let mut scene = scene();
            (scene.file.rebel, scene.file.imperial) = (Force::Printed, Force::Printed);
            assert_dials_stay_secret(&scene.start().0);
        }
    }
}

fn assert_dials_stay_secret(start: &Play) {
    let mut facedown = 0;
    for seed in 0..20 {
        let (mut game, mut chance, mut rng) = (start.game.clone(), Chance::seeded(seed), player_rng(seed));
        while let Some((seat, command)) = random_command(&game, &mut rng) {
            game.apply(seat, &command, &mut chance, &mut Events::ignored()).unwrap();
            for side in Side::BOTH {
                for viewer in [Viewer::Public, Viewer::Seat(side.other().seat())] {
                    let view = game.view(viewer);
                    for ship in view.flying(side) {
                        let has_activated = view.phase > Phase::Activation || ship.had_turn;
                        let is_open = has_activated || view.active == Some(ship.id);
                        assert!(is_open || !matches!(ship.dial, Dial::Known(_)), "seed {seed}");
                        facedown += usize::from(ship.dial == Dial::FaceDown);
                    }
                }
            }
        }
    }
    assert!(facedown > 0);
}

#[test]
fn x_36_neither_the_deck_nor_a_facedown_card_has_an_identity_to_give_away() {
    let after = |next_card| {
        let (mut play, [ship, tie]) = start([("rookiepilot", rebel()), ("academypilot", at_range(2))]);
        play.attack(ship, tie, &unopposed(&[HIT, BLANK, BLANK], 3, &[draw(next_card)]));
        assert_eq!(play.ship(tie).facedown, 1);
        (play.game, play.events)
    };
    assert_eq!(after("directhit"), after("consolefire"));
}

#[test]
fn x_53_a_shuffle_does_not_tell_the_computer_which_ship_holds_which_facedown_card() {
    let after_shuffle = |first_named: u32| {
        let mut scene = Scene::new([
            ("redsquadronpilot", rebel()),
            ("academypilot", Start { facedown: 1, ..at_range(2) }),
            ("scimitarsquadronpilot", Start { facedown: 1, ..at(460.0, 490.0, 180.0) }),
        ]);
        let deck = &mut scene.library.cards.damage_deck;
        deck.retain(|card| card.id == "damagedengine");
        std::sync::Arc::make_mut(&mut deck[0]).copies = 2;
        let (mut play, [ship, _, bomber]) = scene.start();
        let dice = unopposed(&[HIT, BLANK, BLANK], 2, &[first_named, 1 - first_named]);
        play.attack(ship, bomber, &dice);
        play.game
    };
    let [one, other] = [0, 1].map(after_shuffle);
    assert_ne!(one, other);
    assert_eq!(one.as_known_to(Side::First.seat()), other.as_known_to(Side::First.seat()));
}
