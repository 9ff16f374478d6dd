//! The two lists of actions.

use crate::scene::*;

const MOVER: ModelId = ModelId(0);

fn barred(actions: &Actions, kind: ActionKind) -> Result<(), Refusal> {
    actions.options.iter().find(|option| option.kind == kind).unwrap().barred.map_or(Ok(()), Err)
}

#[test]
fn p_24_a_model_takes_one_action_from_the_list_for_its_state() {
    let mut scene =
        Scene::new(&[("swordhand", At(10.0, 2.0)), ("bowman", At(15.0, 2.0))], &[("pilgrim", At(15.0, 3.2))]);
    let ([free, engaged], [enemy]) = (scene.ids(South), scene.ids(North));
    for action in [Attack(enemy), Disengage, Hold] {
        assert_refused!(scene.check(free, action, &[]), Refusal::NotEngaged);
    }
    for action in [Walk, Run, Charge(enemy), Rush(enemy), Shoot(enemy), Reload] {
        assert_refused!(scene.check(engaged, action, &[]), Refusal::Engaged { .. });
    }
    assert_refused!(scene.order(enemy, Hold, &[], 0), Refusal::NotAnOption);
    scene.act(free, Walk, &[]).unwrap();
    scene.idle();
    assert_refused!(scene.order(free, Walk, &[], 0), Refusal::NotWaiting { .. });
}

#[test]
fn p_27_p_28_a_double_move_allows_nothing_else_but_an_attack_at_a_penalty() {
    let mut scene = Scene::new(&[("matchlock", At(15.0, 2.0))], &[("pilgrim", At(15.0, 11.2))]);
    let [enemy] = scene.ids(North);
    for (action, allowance) in [(Walk, 4.0), (Shoot(enemy), 4.0), (Run, 8.0)] {
        assert!(scene.check(MOVER, action, &[(15.0 + allowance, 2.0)]).is_ok());
        assert_refused!(scene.check(MOVER, action, &[(15.01 + allowance, 2.0)]), Refusal::TooFar { .. });
    }
    assert_refused!(scene.check(MOVER, Charge(enemy), &[(15.0, 10.0)]), Refusal::TooFar { allowance: 4.0, .. });
    assert_refused!(scene.check(MOVER, Rush(enemy), &[(15.0, 9.9)]), Refusal::NotInContact { .. });
    scene.dice(&MISSES).act(MOVER, Rush(enemy), &[(15.0, 10.0)]).unwrap();
    assert_eq!(Vec::from_iter(scene.view().rolls.iter().map(|roll| roll.dice.len())), [1, 3]);
}

#[test]
fn p_28_a_charge_adds_a_die_and_needs_no_sight() {
    let file =
        position(&[("grave-hound", At(15.0, 5.5)), ("kennel-warden", At(5.0, 2.0))], &[("pilgrim", At(15.0, 10.2))]);
    let mut scene = Scene::of(on_terrain(file, &[("boulder", 15.0, 8.0)]));
    let [enemy] = scene.ids(North);
    let round = scene.view().planner(MOVER).unwrap().to_model(enemy).unwrap();
    scene.play(Command::Act { model: MOVER, action: Charge(enemy), path: round.path, push: 0 }).unwrap();
    assert_eq!(scene.view().rolls[0].dice.len(), 5);
}

#[test]
fn p_28_a_shooter_moves_before_the_shot_or_after_it() {
    let new = || Scene::new(&[("bowman", At(15.0, 2.0))], &[("pilgrim", At(15.0, 9.0))]);
    let (mut scene, [enemy]) = (new(), new().ids(North));
    scene.act(MOVER, Shoot(enemy), &[(15.0, 3.0)]).unwrap();
    assert_eq!(scene.due(), North);

    let mut scene = new();
    scene.dice(&MISSES).act(MOVER, Shoot(enemy), &[]).unwrap();
    assert_eq!(scene.decision(), Decision::MoveOn { model: MOVER });
    assert_refused!(scene.play(Command::Move(path(&[(20.1, 2.0)]))), Refusal::TooFar { .. });
    assert_eq!(scene.view().planner(MOVER).unwrap().allowance(), 5.0);
    scene.play(Command::Move(path(&[(20.0, 2.0)]))).unwrap();
    assert_eq!((scene.model(MOVER).at, scene.due()), (at(20.0, 2.0), North));
}

#[test]
fn p_12_p_28_a_slow_weapon_fires_once_until_it_is_reloaded() {
    let mut scene =
        Scene::new(&[("matchlock", At(15.0, 2.0)), ("bowman", At(18.0, 2.0))], &[("pilgrim", At(15.0, 9.0))]);
    let ([matchlock, bowman], [enemy]) = (scene.ids(South), scene.ids(North));
    assert_refused!(scene.check(matchlock, Reload, &[]), Refusal::NothingToReload);
    scene.dice(&MISSES).act(matchlock, Shoot(enemy), &[]).unwrap();
    scene.act(bowman, Shoot(enemy), &[]).unwrap();
    assert!(scene.model(bowman).loaded);
    assert_refused!(scene.act(matchlock, Shoot(enemy), &[]), Refusal::NotLoaded);
    assert_refused!(scene.act(matchlock, Reload, &[(10.9, 2.0)]), Refusal::TooFar { .. });
    scene.act(matchlock, Reload, &[(11.0, 2.0)]).unwrap();
    scene.act(matchlock, Shoot(enemy), &[]).unwrap();
}

#[test]
fn p_29_disengaging_takes_a_one_sided_attack_from_the_enemy_that_the_opponent_picks() {
    let new = || Scene::new(&[("swordhand", At(15.0, 6.0))], &[("pilgrim", At(15.0, 7.2)), ("ravager", At(16.2, 6.0))]);
    let (mut scene, [_, ravager, clerk]) = (new(), new().ids(North));
    assert_refused!(scene.check(MOVER, Disengage, &[(14.9, 6.0)]), Refusal::StillInContact { .. });
    assert_refused!(scene.check(MOVER, Disengage, &[(15.0, 1.9)]), Refusal::TooFar { .. });
    assert_refused!(scene.check(MOVER, Hold, &[(15.0, 5.0)]), Refusal::MayNotMove { .. });
    scene.dice(&[6, 1, 1, 1, 1]).act(MOVER, Disengage, &[(15.0, 2.0)]).unwrap();
    assert_refused!(scene.play(Command::Strike { attacker: clerk, push: 0 }), Refusal::NotAnOption);
    scene.play_as(North, Command::Strike { attacker: ravager, push: 0 }).unwrap();
    assert_eq!(Vec::from_iter(scene.view().rolls.iter().map(|roll| (roll.by, roll.dice.len()))), [(ravager, 5)]);
    assert_eq!((scene.model(MOVER).life, scene.model(MOVER).at), (6, at(15.0, 2.0)));
    assert!(scene.model(ravager).is_waiting());

    let mut scene = new();
    scene.dice(&[6; 5]).act(MOVER, Disengage, &[(15.0, 2.0)]).unwrap();
    scene.play(Command::Strike { attacker: ravager, push: 0 }).unwrap();
    assert_eq!((scene.model(MOVER).place, scene.model(MOVER).at), (Place::Eliminated, at(15.0, 6.0)));
}

#[test]
fn a_path_suggests_its_action_and_says_why_the_others_are_barred() {
    let scene = Scene::new(
        &[("swordhand", At(20.0, 12.0)), ("swordhand", caged("S2"))],
        &[("pilgrim", At(16.0, 12.0)), ("pilgrim", At(20.0, 5.0))],
    );
    let [near, far] = scene.ids(North);
    let actions = |x, y| scene.view().actions(MOVER, &[at(x, y)]);
    let ends = [(22.0, 10.0), (27.0, 10.0), (17.2, 12.0), (20.0, 6.2), (20.0, 15.4)];
    assert_eq!(ends.map(|(x, y)| actions(x, y).suggested), [Walk, Run, Charge(near), Rush(far), Free(S2)].map(Some));
    let run = actions(27.0, 10.0);
    assert_eq!(Vec::from_iter(run.options.iter().map(|option| option.kind)), ActionKind::WHEN_FREE);
    assert_refused!(barred(&run, ActionKind::Walk), Refusal::TooFar { .. });
    assert_refused!(barred(&run, ActionKind::Rush), Refusal::NoEnemyInContact);
    assert_refused!(barred(&run, ActionKind::Shoot), Refusal::NoRangedWeapon);
    assert_refused!(barred(&actions(20.0, 14.0), ActionKind::Free), Refusal::NotAtCage { cage: S2, .. });
}
