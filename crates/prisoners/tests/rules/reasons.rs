//! The reasons that a hint gives for a move or an attack.

use rangeband_core::Computer;

use crate::scene::*;

const MOVER: ModelId = ModelId(0);

fn reason(scene: &Scene, action: Action, corners: &[(f64, f64)]) -> PlanReason {
    scene.check(MOVER, action, corners).unwrap();
    scene.game.motive(South.seat(), &[Command::Act { model: MOVER, action, path: path(corners), push: 0 }])[0]
}

fn run_to(scene: &Scene, x: f64, y: f64) -> (MoveAim, Vec<ModelId>) {
    let PlanReason::Move { aim, faces } = reason(scene, Run, &[(x, y)]) else { panic!("it is a move") };
    (aim, faces.iter().collect())
}

#[test]
fn a_move_is_explained_by_the_cage_that_it_guards_or_could_open() {
    let south = [("swordhand", At(15.0, 9.0)), ("swordhand", caged("S2"))];
    let scene = Scene::new(&south, &[("ravager", At(5.0, 28.0)), ("ravager", caged("N2"))]);
    assert_eq!(run_to(&scene, 11.6, 13.0), (MoveAim::Guard(N2), vec![]));
    assert_eq!(run_to(&scene, 19.0, 13.0).0, MoveAim::Free(S2));
    assert_eq!(run_to(&scene, 10.0, 6.0).0, MoveAim::Watch(N2));
    assert_eq!(run_to(&scene, 20.0, 10.5).0, MoveAim::Approach { cage: S2, turn: 3 });
}

#[test]
fn a_move_is_explained_by_the_attacks_that_it_prepares_and_avoids() {
    let scene = Scene::new(&[("swordhand", At(15.0, 10.0))], &[("pilgrim", At(15.0, 18.0))]);
    let [enemy] = scene.ids(North);
    assert_eq!(run_to(&scene, 15.0, 14.0), (MoveAim::Threaten { enemy, guards: None }, vec![enemy]));
    assert_eq!(run_to(&scene, 15.0, 8.0), (MoveAim::Evade(enemy), vec![]));
}

#[test]
fn a_move_is_explained_by_the_way_that_it_bars() {
    let scene = Scene::new(&[("swordhand", At(15.0, 15.5))], &[("pilgrim", At(10.0, 18.4)), ("pilgrim", caged("N2"))]);
    assert_eq!(run_to(&scene, 10.0, 15.5).0, MoveAim::Block { enemy: scene.ids::<1>(North)[0], cage: N2 });

    let south = [("swordhand", At(19.0, 7.0)), ("handgunner", At(15.0, 5.0))];
    let scene = Scene::new(&south, &[("pilgrim", At(15.0, 10.0))]);
    assert_eq!(run_to(&scene, 15.0, 7.0).0, MoveAim::Screen { enemy: scene.ids::<1>(North)[0], friend: ModelId(1) });
}

#[test]
fn an_attack_says_why_its_target_matters() {
    let role = |enemy: (&str, Start), end: (f64, f64)| {
        let scene = Scene::new(
            &[("swordhand", At(15.0, 17.0)), ("swordhand", caged("S2"))],
            &[enemy, ("pilgrim", caged("N2"))],
        );
        let PlanReason::Fight { role, .. } = reason(&scene, Charge(scene.ids::<1>(North)[0]), &[end]) else {
            panic!("it is a fight")
        };
        role
    };
    assert_eq!(role(("pilgrim", At(18.4, 17.0)), (17.2, 17.0)), Some(TargetRole::Guard(S2)));
    assert_eq!(role(("pilgrim", At(12.0, 17.0)), (13.2, 17.0)), Some(TargetRole::Rescuer(N2)));
    assert_eq!(role(("slinger", At(15.0, 21.0)), (15.0, 19.8)), Some(TargetRole::Shooter));
    assert_eq!(role(("pilgrim", At(15.0, 21.0)), (15.0, 19.8)), None);
}
