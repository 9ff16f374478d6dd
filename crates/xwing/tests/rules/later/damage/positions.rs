//! What a game carries for these cards, and their state in a position.

use rangeband_core::{Game, Record, Viewer, player_rng, random_command};

use super::*;

fn scene(rebel: (&'static str, Start), imperial: (&'static str, Start)) -> Scene<2> {
    Scene::new([rebel, imperial]).dogfight(6)
}

fn resolved(scene: &Scene<2>) -> Scenario {
    scene.file.resolve(&scene.library).unwrap()
}

#[test]
fn x_l13_a_game_carries_only_the_conditions_that_it_could_have() {
    let carried = |own, enemy| {
        let scenario = resolved(&scene(("rookiepilot", own), (enemy, far_tie().1)));
        Vec::from_iter(scenario.cards.conditions.iter().map(|it| it.id.clone()))
    };
    assert_eq!(carried(rebel(), "academypilot"), [""; 0]);
    assert_eq!(carried(rebel(), "scimitarsquadronpilot harpoonmissiles"), ["harpooned"]);
    let named = with_condition("adebttopay", Side::Second, rebel());
    assert_eq!(carried(named, "scimitarsquadronpilot harpoonmissiles"), ["harpooned", "adebttopay"]);
}

#[test]
fn a_game_carries_the_cards_that_could_be_brought_in_and_no_others() {
    let carries = |cards, id| resolved(&scene((cards, rebel()), far_tie())).cards.upgrade(id).is_some();
    assert!(carries("trandoshanslaver cikatrovizago deadmansswitch", "glitterstim"));
    assert!(!carries("trandoshanslaver cikatrovizago deadmansswitch", "hotshotblaster"));
    assert!(!carries("trandoshanslaver deadmansswitch", "glitterstim"));
}

#[test]
fn a_position_that_asks_the_impossible_of_a_card_is_refused() {
    let fault =
        |start| scene(("greensquadronpilot outmaneuver", start), far_tie()).field_faults().pop().unwrap().cause.message;
    let dark_side = |card: &str| Start {
        held_damage: vec![("illshowyouthedarkside".into(), card.into())],
        ..with_condition("illshowyouthedarkside", Side::Second, rebel())
    };
    assert_eq!(fault(Start { flipped: vec!["outmaneuver".into()], ..rebel() }), "xwing-start-not-dual");
    assert_eq!(
        fault(Start { card_tokens: vec![("gonk".into(), CardToken::Shield, 1)], ..rebel() }),
        "xwing-start-no-card"
    );
    assert_eq!(fault(Start { brought_in: vec!["glitterstim".into()], ..rebel() }), "xwing-start-no-card");
    assert_eq!(fault(dark_side("directhit")), "xwing-start-cannot-hold");
    assert_eq!(fault(Start { conditions: Vec::new(), ..dark_side("blindedpilot") }), "xwing-start-no-card");
}

#[test]
fn a_card_on_a_condition_is_out_of_the_deck_until_its_ship_is_destroyed() {
    let held = Start {
        held_damage: vec![("illshowyouthedarkside".into(), "blindedpilot".into())],
        ..with_condition("illshowyouthedarkside", Side::Second, Start { facedown: 2, ..unshielded(rebel()) })
    };
    let ships = [
        ("rookiepilot", held),
        ("goldsquadronpilot", unshielded(beside())),
        decimator(2),
        ("academypilot", at(300.0, 460.0, 180.0)),
    ];
    let (mut play, [rookie, wing, attacker, tie]) = start(ships);
    let draws = [draw("blindedpilot"), draw("damagedengine")];
    assert_eq!(play.clone().strike(attacker, PRIMARY, wing, &[CRIT], &draws).crits_on(wing), ["damagedengine"]);
    play.strike(attacker, PRIMARY, rookie, &[HIT], &[]).strike(tie, PRIMARY, wing, &[CRIT], &draws);
    assert_eq!((play.ship(rookie).conditions, play.crits_on(wing)), (vec![], vec!["damagedengine".into()]));
}

/// One deck is nearly empty, so that it is shuffled between its searches.
#[test]
fn any_moment_of_a_game_with_these_cards_can_be_written_as_a_position() {
    let ships = [
        (
            "trandoshanslaver cikatrovizago gonk greedo scavengercrane harpoonmissiles arccaster",
            Start { lock: Some(0), ..rebel() },
        ),
        ("teltrevura deadmansswitch", beside()),
        ("patrolleader kyloren moffjerjerrod seismiccharges extramunitions", decimator(2).1),
        ("rexlerbrath intensity", at(300.0, 490.0, 180.0)),
    ];
    let mut scene = Scene::new(ships).dogfight(4);
    let mut under_way = UnderWay::default();
    under_way.decks.rebel.left = Some(2);
    scene.file.positions.under_way = Some(under_way);
    for seed in 0..3 {
        let (mut record, rng) =
            (Record::<XWing>::new(scene.file.resolve(&scene.library).unwrap(), seed).unwrap(), &mut player_rng(seed));
        while let Some((seat, command)) = random_command(record.game(), rng) {
            let command = if let Command::SetDial { ship, .. } = command {
                Command::SetDial { ship, manoeuvre: STOP }
            } else {
                command
            };
            record.play(seat, command).unwrap();
            let steps = record.history().steps().len();
            if steps % 5 == 0 && record.game().outcome().is_none() {
                let file = ScenarioFile::position_of(&record, steps, None, &scene.library);
                let again = Record::<XWing>::new(file.resolve(&scene.library).unwrap(), 0).unwrap();
                let cards = |game: &XWing| {
                    let ships = game.view(Viewer::Public).ships.into_iter().filter(Ship::is_in_play);
                    Vec::from_iter(
                        ships.map(|it| (it.upgrades, it.conditions, it.attacks_made, it.defences_made, it.hull)),
                    )
                };
                assert_eq!(cards(again.game()), cards(record.game()), "seed {seed}, step {steps}");
                assert_eq!(again.game().decision(seat), record.game().decision(seat), "seed {seed}, step {steps}");
            }
        }
    }
}
