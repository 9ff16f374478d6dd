//! Sight, cover, targets and the shot.

use crate::scene::*;

const SHOOTER: ModelId = ModelId(0);

/// A Matchlock at (15, 2), with any friends.
fn range(friends: &[(&str, Start)], north: &[(&str, Start)], terrain: &[(&str, f64, f64)]) -> Scene {
    Scene::of(on_terrain(position(&[&[("matchlock", At(15.0, 2.0))], friends].concat(), north), terrain))
}

/// Whether an enemy at (15, 12) is visible, and has cover.
fn seen(friends: &[(&str, Start)], terrain: &[(&str, f64, f64)]) -> (bool, bool) {
    let sight = range(friends, &[("pilgrim", At(15.0, 12.0))], terrain).view().targets(SHOOTER, at(15.0, 2.0))[0].sight;
    (sight.visible, sight.cover)
}

/// At North's second model.
fn shoot_past(scene: &Scene) -> Result<Move, Refusal> {
    scene.check(SHOOTER, Shoot(scene.ids::<2>(North)[1]), &[])
}

#[test]
fn p_37_one_clear_line_of_three_is_sight() {
    assert_eq!(seen(&[], &[]), (true, false));
    assert!(!seen(&[], &[("boulder", 15.0, 7.0)]).0);
    assert!(!seen(&[], &[("boulder", 16.1, 7.0)]).0);
    assert!(seen(&[], &[("boulder", 16.3, 7.0)]).0, "the line to the far side is clear");
    assert!(seen(&[], &[("boulder", 13.7, 7.0)]).0);
    assert!(!seen(&[("swordhand", At(15.0, 5.0))], &[]).0);
    assert_eq!(seen(&[], &[("pit", 15.0, 7.0)]), (true, false));
    let hidden = range(&[], &[("pilgrim", At(15.0, 12.0))], &[("boulder", 15.0, 7.0)]);
    assert_refused!(hidden.check(SHOOTER, Shoot(hidden.ids::<1>(North)[0]), &[]), Refusal::OutOfSight { .. });
}

#[test]
fn p_38_a_blocked_line_or_a_cover_piece_gives_cover() {
    assert_eq!(seen(&[("swordhand", At(15.8, 7.0))], &[]), (true, true));
    assert_eq!(seen(&[], &[("bone-field", 15.0, 7.0)]), (true, true));
    assert_eq!(seen(&[], &[("rubble", 15.0, 13.9)]), (true, true));
    assert_eq!(seen(&[], &[("rubble", 15.0, 14.1)]), (true, false));
    assert_eq!(seen(&[], &[("bone-field", 15.0, 3.0)]), (true, false), "the shooter stands in it");
    assert_eq!(seen(&[], &[("mire", 15.0, 7.0)]), (true, false));
}

#[test]
fn p_38_cover_is_two_protection_and_never_more() {
    let terrain = [("bone-field", 15.0, 7.0), ("rubble", 15.0, 12.0)];
    let mut scene = range(&[("swordhand", At(15.8, 7.0))], &[("pilgrim", At(15.0, 12.0))], &terrain);
    let [pilgrim] = scene.ids(North);
    assert_eq!(scene.preview(SHOOTER, Attack(pilgrim), &[]).attack.cover, 0);
    scene.dice(&[6, 6, 1, 1]).act(SHOOTER, Shoot(pilgrim), &[]).unwrap();
    assert_eq!(scene.model(pilgrim).life, 9 - (6 - 1 - 2));
}

#[test]
fn p_39_the_nearest_visible_enemy_must_be_the_target() {
    let north = |x| [("pilgrim", At(x, 2.0)), ("pilgrim", At(15.0, 12.0))];
    assert_refused!(shoot_past(&range(&[], &north(24.9), &[])), Refusal::NearerTarget { .. });
    assert!(shoot_past(&range(&[], &north(25.0), &[])).is_ok(), "it is no nearer");
    assert!(shoot_past(&range(&[], &north(24.0), &[("boulder", 20.0, 2.0)])).is_ok());
    let scene = range(&[("swordhand", At(10.0, 2.0))], &[], &[]);
    assert_refused!(scene.check(SHOOTER, Shoot(ModelId(1)), &[]), Refusal::NotAnOption);
}

#[test]
fn p_39_an_enemy_in_melee_or_in_good_enough_cover_may_be_passed_over() {
    let north = [("caravan-guard", At(22.0, 2.0)), ("pilgrim", At(15.0, 12.0))];
    assert!(shoot_past(&range(&[("swordhand", At(23.2, 2.0))], &north, &[])).is_ok());
    let mut file = on_terrain(position(&[("matchlock", At(15.0, 2.0))], &north), &[("bone-field", 22.0, 2.0)]);
    assert!(shoot_past(&Scene::of(file.clone())).is_ok());
    file.rules.cover_protection = Some(1);
    assert_refused!(shoot_past(&Scene::of(file)), Refusal::NearerTarget { .. });
    let bare = [("slinger", At(22.0, 2.0)), ("pilgrim", At(15.0, 12.0))];
    assert_refused!(shoot_past(&range(&[], &bare, &[])), Refusal::NearerTarget { .. });
}

#[test]
fn p_4_range_runs_from_edge_to_edge() {
    let shot = |y| {
        let scene = range(&[], &[("pilgrim", At(15.0, y))], &[]);
        scene.check(SHOOTER, Shoot(scene.ids::<1>(North)[0]), &[])
    };
    assert!(shot(17.2).is_ok());
    assert_refused!(shot(17.21), Refusal::OutOfRange { range: 14.0, .. });
}

#[test]
fn p_40_a_shot_has_no_riposte_and_is_two_less_into_a_melee() {
    let mut scene = range(&[], &[("cinder-tyrant", At(15.0, 12.0))], &[]);
    let [tyrant] = scene.ids(North);
    scene.dice(&[4, 4, 4, 3]).act(SHOOTER, Shoot(tyrant), &[]).unwrap();
    assert_eq!((scene.view().rolls.len(), scene.model(tyrant).life), (1, 15 - (9 - 2)));

    let mut scene = range(&[("swordhand", At(15.0, 13.2))], &[("pilgrim", At(15.0, 12.0))], &[]);
    let ([_, friend], [pilgrim]) = (scene.ids(South), scene.ids(North));
    assert_refused!(scene.check(friend, Shoot(pilgrim), &[]), Refusal::Engaged { .. });
    scene.dice(&[1, 1]).act(SHOOTER, Shoot(pilgrim), &[]).unwrap();
    assert_eq!((scene.view().rolls[0].dice.len(), scene.model(friend).life), (2, 8));
}
