//! The upkeep, alternating, and orders.

use crate::scene::*;

fn captain_and_two() -> Scene {
    Scene::new(
        &[("lantern-captain", At(5.0, 2.0)), ("swordhand", At(15.0, 2.0)), ("swordhand", At(20.0, 2.0))],
        &[("pilgrim", At(15.0, 3.2)), ("pilgrim", At(20.0, 25.0))],
    )
}

fn is_follow(scene: &Scene) -> bool {
    matches!(scene.decision(), Decision::Activate { follow: Some(_), .. })
}

#[test]
fn p_20_the_sides_alternate_and_one_with_nobody_waiting_is_skipped() {
    let south = [("swordhand", At(10.0, 2.0)), ("swordhand", At(15.0, 2.0))];
    let mut scene = Scene::open(&position(&south, &[]));
    assert_refused!(scene.play_as(North, Command::First(North)), Refusal::NotYourTurn);
    scene.play_as(South, Command::First(North)).unwrap();
    for side in [North, South, South, South] {
        assert_eq!((scene.view().turn, scene.due()), (1, side));
        scene.idle();
    }
    assert_eq!((scene.view().turn, scene.decision()), (2, Decision::WhoActivates));
    assert_eq!(scene.view().waiting(South).len(), 3);
}

#[test]
fn p_21_only_the_outnumbered_side_may_pass_and_never_first() {
    let mut scene = Scene::new(&[], &[("pilgrim", At(10.0, 28.0)), ("pilgrim", At(15.0, 28.0))]);
    assert_refused!(scene.play(Command::Pass), Refusal::FirstActivation);
    scene.idle_to_turn(2);
    scene.play(Command::First(North)).unwrap();
    scene.idle();
    scene.play_as(South, Command::Pass).unwrap();
    assert_refused!(scene.play_as(North, Command::Pass), Refusal::NotOutnumbered { waiting: 2, enemy: 1 });
    scene.idle();
    assert_refused!(scene.play_as(South, Command::Pass), Refusal::NotOutnumbered { waiting: 1, enemy: 1 });
}

#[test]
fn p_14_dominance_goes_to_the_side_that_eliminated_the_greater_cost() {
    let mut scene = Scene::new(
        &[("matchlock", At(10.0, 2.0)), ("swordhand", At(20.0, 2.0))],
        &[("ravager", At(10.0, 3.2)), ("spark-imp", At(20.0, 3.2))],
    );
    let ([matchlock, sword], [ravager, imp]) = (scene.ids(South), scene.ids(North));
    scene.dice(&[6, 6, 6, 6, 1, 1]).act(sword, Attack(imp), &[]).unwrap();
    scene.dice(&[6, 6, 6, 6, 1, 1]).act(ravager, Attack(matchlock), &[]).unwrap();
    assert_eq!(scene.view().dominance, South);
    scene.idle_to_turn(2);
    assert_eq!((scene.view().dominance, scene.due()), (North, North), "20 points to 9");
    scene.idle_to_turn(3);
    assert!(scene.events.contains(&Event::Dominance { side: North, cause: DominanceCause::Kept }));
}

#[test]
fn p_22_command_is_spent_refreshed_and_lost_with_its_model() {
    let mut scene = Scene::new(
        &[("lantern-captain", At(5.0, 2.0)), ("dune-stalker", At(15.0, 2.0)), ("swordhand", At(20.0, 2.0))],
        &[("ravager", At(15.0, 3.2)), ("pilgrim", At(20.0, 3.2))],
    );
    let ([_, stalker, sword], [ravager, pilgrim]) = (scene.ids(South), scene.ids(North));
    assert_eq!(scene.pool(South), (5, 5));
    scene.dice(&MISSES).order(sword, Attack(pilgrim), &[], 2).unwrap();
    assert_refused!(scene.order(stalker, Attack(ravager), &[], 2), Refusal::TooLittleCommand { cost: 4, left: 3 });
    scene.dice(&[1, 1, 1, 1, 1, 1, 6, 6, 6, 6]).order(stalker, Attack(ravager), &[], 1).unwrap();
    assert_eq!((scene.model(stalker).place, scene.pool(South)), (Place::Eliminated, (0, 4)));
    scene.idle_to_turn(2);
    assert_eq!(scene.pool(South), (4, 4));
}

#[test]
fn p_23_a_push_adds_up_to_two_and_the_defender_declares_second() {
    let mut scene = Scene::new(
        &[("lantern-captain", At(5.0, 2.0)), ("matchlock", At(15.0, 2.0))],
        &[("ash-prophet", At(5.0, 28.0)), ("pilgrim", At(15.0, 3.2))],
    );
    let ([captain, matchlock], [_, pilgrim]) = (scene.ids(South), scene.ids(North));
    assert_refused!(scene.order(matchlock, Attack(pilgrim), &[], 3), Refusal::PushTooHigh { most: 2 });
    assert_refused!(scene.order(captain, Walk, &[], 1), Refusal::NothingToPush);
    scene.dice(&MISSES).order(matchlock, Attack(pilgrim), &[], 2).unwrap();
    assert!(matches!(scene.decision(), Decision::Push { fight, most: 2 } if fight.attack.total() == 4));
    assert_eq!(scene.view().rolls, [], "no die has fallen yet");
    assert_refused!(scene.play(Command::Push(3)), Refusal::PushTooHigh { .. });
    scene.play_as(North, Command::Push(1)).unwrap();
    assert_eq!(Vec::from_iter(scene.view().rolls.iter().map(|roll| roll.dice.len())), [4, 4]);
    assert_eq!((scene.pool(South), scene.pool(North)), ((2, 4), (4, 5)));
    assert!(scene.model(captain).is_waiting());
}

#[test]
fn p_23_a_follow_up_costs_two_and_cannot_be_followed() {
    let mut scene = captain_and_two();
    let [captain, _, sword] = scene.ids(South);
    scene.order(captain, Walk, &[], 0).unwrap();
    assert!(is_follow(&scene));
    scene.order(sword, Walk, &[], 0).unwrap();
    assert_eq!((scene.pool(South), scene.due()), ((2, 4), North));

    let mut scene = captain_and_two();
    scene.order(captain, Walk, &[], 0).unwrap();
    scene.play(Command::Pass).unwrap();
    assert_eq!((scene.pool(South), scene.due()), ((4, 4), North));
}

#[test]
fn p_23_orders_need_the_officer_alive() {
    let mut scene = Scene::new(
        &[("road-mistress", At(15.0, 2.0)), ("old-sergeant", At(20.0, 2.0))],
        &[("slag-brute", At(15.0, 3.4)), ("pilgrim", At(20.0, 3.2))],
    );
    let ([mistress, sergeant], [brute, pilgrim]) = (scene.ids(South), scene.ids(North));
    scene.dice(&[1, 1, 1, 1, 1, 1, 6, 6, 6, 6]).act(mistress, Attack(brute), &[]).unwrap();
    scene.play(Command::Push(0)).unwrap();
    scene.idle();
    assert_eq!((scene.pool(South), scene.view().most_push(South)), ((1, 1), 0));
    assert_refused!(scene.order(sergeant, Attack(pilgrim), &[], 1), Refusal::NoOfficer);
}

#[test]
fn p_11_a_partner_follows_for_nothing_and_cannot_be_followed() {
    let twins = [("oath-twin", At(10.0, 2.0)), ("oath-twin", At(25.0, 2.0)), ("bowman", At(20.0, 2.0))];
    for officer in [&[("road-mistress", At(5.0, 2.0))][..], &[]] {
        let mut scene = Scene::new(&[&twins, officer].concat(), &[]);
        let ([one, other, bowman], pool) = (scene.ids(South), scene.pool(South));
        scene.order(one, Walk, &[], 0).unwrap();
        if officer.is_empty() {
            assert_refused!(scene.order(bowman, Walk, &[], 0), Refusal::TooLittleCommand { .. });
        }
        scene.order(other, Walk, &[], 0).unwrap();
        assert_eq!((scene.pool(South), scene.due()), (pool, North));
    }
}

#[test]
fn p_10_a_latecomer_arrives_in_turn_two_at_an_edge_of_its_half() {
    let mut scene = Scene::new(&[("dune-stalker", Late)], &[("dune-stalker", Late), ("pilgrim", At(20.0, 1.0))]);
    let [model] = scene.ids(South);
    assert_eq!((scene.pool(South), scene.view().waiting(South).len()), ((1, 1), 1));
    scene.idle_to_turn(2);
    let mut arrive = |x, y| scene.play_as(South, Command::Arrive(Placement { model, at: at(x, y) }));
    assert_refused!(arrive(10.0, 0.7), Refusal::NotAtEdge { gap, .. } if (gap.length - 0.1).abs() < 1e-9);
    assert_refused!(arrive(0.6, 14.5), Refusal::OutsideHalf { .. });
    assert_refused!(arrive(1.5, 0.6), Refusal::Overlaps { .. });
    assert_refused!(arrive(16.0, 0.6), Refusal::ArrivesTooClose { to: Blocker::Model(_), .. });
    assert_refused!(arrive(29.4, 13.0), Refusal::ArrivesTooClose { to: Blocker::Cage(N1), .. });
    arrive(29.4, 10.0).unwrap();
    assert!(scene.model(model).is_waiting());
    assert!(scene.due() == North && matches!(scene.decision(), Decision::Arrive { .. }));
}

#[test]
fn p_10_a_latecomer_with_no_spot_tries_again_at_the_next_upkeep() {
    let mut file = position(&[("dune-stalker", Late)], &[("pilgrim", At(15.0, 8.0))]);
    (file.cages, file.rules.latecomer_gap) = (Some(Vec::new()), Some(16.0));
    let mut scene = Scene::of(file);
    let ([stalker], [pilgrim]) = (scene.ids(South), scene.ids(North));
    scene.idle_to_turn(2);
    assert!(scene.events.contains(&Event::Delayed(stalker)));
    scene.act(pilgrim, Run, &[(15.0, 16.0)]).unwrap();
    scene.idle_to_turn(3);
    assert!(matches!(scene.decision(), Decision::Arrive { .. }));
}

/// South's Captain has just eliminated North's last model but for its prisoner.
fn wiped_out(comrade: Start) -> Scene {
    let mut scene = Scene::new(
        &[("lantern-captain", At(15.0, 5.0)), ("swordhand", comrade)],
        &[("ash-prophet", At(15.0, 6.2)), ("pilgrim", caged("N1"))],
    );
    let ([captain], [prophet]) = (scene.ids(South), scene.ids(North));
    while scene.model(prophet).is_standing() {
        assert_eq!(scene.game.obvious(scene.due().seat()), None);
        scene.dice(&[[6; 5].as_slice(), &MISSES].concat()).act(captain, Attack(prophet), &[]).unwrap();
        scene.idle_until(|scene| scene.view().fight.is_none());
    }
    scene
}

#[test]
fn once_the_score_cannot_change_every_answer_is_obvious() {
    let mut scene = wiped_out(At(3.0, 3.0));
    let (score, places) = (scene.view().score(South), scene.view().models.iter().map(|it| it.at).collect::<Vec<_>>());
    while scene.game.outcome().is_none() {
        scene.play(scene.game.obvious(South.seat()).unwrap()).unwrap();
    }
    assert_eq!((scene.view().score(South), scene.view().models.iter().map(|it| it.at).collect()), (score, places));
}

#[test]
fn nothing_is_obvious_while_a_prisoner_can_still_be_freed() {
    assert_eq!(wiped_out(caged("S1")).game.obvious(South.seat()), None);
}
