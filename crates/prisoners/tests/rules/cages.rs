//! Freeing a prisoner, and leaving the cage. S2 is at (20, 17), so a normal base touches it 1.6 from there.

use rangeband_geometry::Circle;

use crate::scene::*;

const RESCUER: ModelId = ModelId(0);
const PRISONER: ModelId = ModelId(1);

fn at_the_cage(rescuer: &str, prisoner: &str, north: &[(&str, Start)]) -> Scene {
    Scene::new(&[(rescuer, At(20.0, 15.4)), (prisoner, caged("S2"))], north)
}

fn freed(prisoner: &str, north: &[(&str, Start)]) -> Scene {
    let mut scene = at_the_cage("swordhand", prisoner, north);
    scene.act(RESCUER, Free(S2), &[]).unwrap();
    scene
}

/// The prisoner is freed, with four friends round the cage. Where there is no fifth, there is an exit to the north.
fn hemmed_in(fifth: bool, north: &[(&str, Start)]) -> Scene {
    let spot = |heading| Circle::new(at(20.0, 17.0), 1.6).rim_at(heading);
    let headings = [144.0, 72.0, 216.0, 288.0, 0.0].into_iter().take(4 + usize::from(fifth));
    let mut south = Vec::from_iter(headings.map(|heading| ("swordhand", At(spot(heading).x, spot(heading).y))));
    south.insert(1, ("swordhand", caged("S2")));
    let mut scene = Scene::new(&south, north);
    scene.act(RESCUER, Free(S2), &[]).unwrap();
    scene
}

#[test]
fn p_m12_a_caged_model_does_not_act_wait_or_command() {
    let mut scene = at_the_cage("swordhand", "old-sergeant", &[]);
    assert_refused!(scene.order(PRISONER, Walk, &[], 0), Refusal::Caged { .. });
    assert!(!scene.view().waiting(South).contains(PRISONER));
    assert_eq!((scene.pool(South), scene.view().initial_dominance(South)), ((0, 0), 4));

    let mut scene = Scene::open(&match_up("lantern-company", "cinder-host"));
    scene.play(Command::Imprison { model: scene.ids::<2>(North)[1], cage: N1 }).unwrap();
    assert_eq!(scene.pool(North), (4, 4));
}

#[test]
fn p_m13_p_m21_a_cage_is_solid_and_opaque_full_or_empty() {
    let mut scene = at_the_cage("bowman", "swordhand", &[("pilgrim", At(20.0, 24.0))]);
    let [enemy] = scene.ids(North);
    let check = |scene: &Scene| {
        assert_refused!(scene.check(RESCUER, Walk, &[(20.0, 17.0)]), Refusal::Blocked { by: Blocker::Cage(S2), .. });
        assert_refused!(scene.check(RESCUER, Shoot(enemy), &[]), Refusal::OutOfSight { behind: Blocker::Cage(S2), .. });
    };
    check(&scene);
    scene.act(RESCUER, Free(S2), &[]).unwrap();
    scene.act(PRISONER, Walk, &[(21.6, 17.0)]).unwrap();
    check(&scene);
    assert_refused!(scene.act(PRISONER, Walk, &[(20.0, 17.0)]), Refusal::Blocked { by: Blocker::Cage(S2), .. });
}

#[test]
fn p_m14_an_enemy_at_the_cage_blocks_freeing() {
    let free = |north: &[(&str, Start)]| at_the_cage("swordhand", "swordhand", north).check(RESCUER, Free(S2), &[]);
    assert_refused!(free(&[("pilgrim", At(20.0, 18.65))]), Refusal::CageGuarded { cage: S2, guard: ModelId(3) });
    assert!(free(&[("pilgrim", At(20.0, 18.66))]).is_ok());
    assert!(free(&[("spark-imp", At(20.0, 18.6))]).is_ok());
    let south = [("swordhand", At(20.0, 15.4)), ("swordhand", caged("S2")), ("swordhand", At(20.0, 19.8))];
    let engaged_guard = Scene::new(&south, &[("pilgrim", At(20.0, 18.6))]);
    assert_refused!(engaged_guard.check(RESCUER, Free(S2), &[]), Refusal::CageGuarded { .. });
}

#[test]
fn p_m14_p_9_freeing_needs_a_significant_model_in_contact_and_no_die() {
    let torch = at_the_cage("torch-bearer", "swordhand", &[]);
    assert_refused!(torch.check(RESCUER, Free(S2), &[]), Refusal::Insignificant { .. });
    let mut scene = at_the_cage("swordhand", "swordhand", &[]);
    assert_refused!(scene.act(RESCUER, Free(S2), &[(20.0, 15.3)]), Refusal::NotAtCage { .. });
    scene.act(RESCUER, Free(S2), &[]).unwrap();
    assert!(scene.view().cages[1].opened && scene.view().rolls.is_empty());
    assert_refused!(scene.act(RESCUER, Free(S2), &[]), Refusal::CageEmpty { .. });
}

#[test]
fn p_m15_p_29_an_engaged_model_frees_only_if_it_survives_a_one_sided_attack() {
    for (dice, place) in [([1; 4], Place::OnCage(S2)), ([6; 4], Place::Caged(S2))] {
        let mut scene = at_the_cage("swordhand", "swordhand", &[("ravager", At(20.0, 14.2))]);
        assert_refused!(scene.check(RESCUER, Free(S2), &[(20.1, 15.4)]), Refusal::MayNotMove { .. });
        scene.dice(&dice).act(RESCUER, Free(S2), &[]).unwrap();
        assert_eq!((scene.view().rolls.len(), scene.model(PRISONER).place), (1, place));
    }
}

#[test]
fn p_m16_nobody_frees_an_enemy() {
    let scene = Scene::new(&[("swordhand", At(10.0, 11.4))], &[("pilgrim", caged("N2"))]);
    assert_refused!(scene.check(RESCUER, Free(N2), &[]), Refusal::EnemyPrisoner { .. });
}

#[test]
fn p_m17_a_freed_model_rejoins_at_once_with_its_command() {
    let mut scene = freed("old-sergeant", &[]);
    assert_eq!((scene.pool(South), scene.model(PRISONER).life), ((1, 1), 11));
    scene.act(PRISONER, Walk, &[(20.0, 18.6)]).unwrap();
    assert_eq!((scene.view().turn, scene.model(PRISONER).place), (1, Place::Table));
}

#[test]
fn p_m18_leaving_starts_on_an_exit_spot_which_costs_two() {
    let scene = freed("swordhand", &[]);
    assert_refused!(scene.check(PRISONER, Walk, &[]), Refusal::MustLeaveCage { .. });
    assert_refused!(scene.check(PRISONER, Hold, &[]), Refusal::MustLeaveCage { .. });
    assert_refused!(scene.check(PRISONER, Walk, &[(20.0, 18.7)]), Refusal::NotAnExit { .. });
    assert_refused!(scene.check(PRISONER, Walk, &[(20.0, 18.5)]), Refusal::NotAnExit { .. });
    assert_refused!(scene.check(PRISONER, Walk, &[(20.0, 15.4)]), Refusal::Overlaps { .. });
    assert_near!(scene.check(PRISONER, Walk, &[(20.0, 18.6), (20.0, 20.6)]).unwrap().cost, 4.0);
    assert_refused!(scene.check(PRISONER, Walk, &[(20.0, 18.6), (20.0, 20.7)]), Refusal::TooFar { .. });
}

#[test]
fn p_m18_the_exit_spot_is_the_start_for_contact_zones_and_shots() {
    let mut scene = freed("matchlock", &[("pilgrim", At(20.0, 19.8))]);
    let [enemy] = scene.ids(North);
    assert_refused!(scene.check(PRISONER, Walk, &[(20.0, 18.6)]), Refusal::EndsInContact { .. });
    assert_refused!(scene.check(PRISONER, Walk, &[(20.0, 18.6), (21.0, 18.6)]), Refusal::PastContact { .. });
    assert!(scene.check(PRISONER, Charge(enemy), &[(20.0, 18.6)]).is_ok());
    assert!(scene.check(PRISONER, Run, &[(20.96, 18.28), (22.0, 21.0)]).is_ok(), "it starts in the zone");
    assert_refused!(scene.check(PRISONER, Run, &[(21.6, 17.0), (21.6, 21.0)]), Refusal::ControlZone { .. });
    assert_refused!(scene.check(PRISONER, Shoot(enemy), &[]), Refusal::MustLeaveCage { .. });
    scene.act(PRISONER, Shoot(enemy), &[(21.6, 17.0)]).unwrap();
    assert_eq!(scene.view().active, None, "its move came before the shot");
}

#[test]
fn p_m19_with_no_exit_the_model_stays_and_still_counts_as_freed() {
    let mut scene = hemmed_in(true, &[]);
    assert_refused!(scene.check(PRISONER, Walk, &[]), Refusal::NoExit { .. });
    assert_eq!(scene.view().suggest_act(PRISONER), Some((Hold, Vec::new())));
    scene.act(PRISONER, Hold, &[]).unwrap();
    scene.idle_to_end();
    assert_eq!((scene.model(PRISONER).place, scene.view().score(South).total()), (Place::OnCage(S2), 5));
    assert_refused!(hemmed_in(false, &[]).check(PRISONER, Hold, &[]), Refusal::MustLeaveCage { .. });
}

#[test]
fn p_m19_if_every_exit_touches_an_enemy_the_model_must_charge_or_rush() {
    let scene = hemmed_in(false, &[("spark-imp", At(19.38, 19.67)), ("spark-imp", At(20.62, 19.67))]);
    let (action, path) = scene.view().suggest_act(PRISONER).unwrap();
    assert!(matches!(action, Charge(_)), "{action:?}");
    let options = scene.view().actions(PRISONER, &path).options;
    let open = options.iter().filter(|option| option.barred.is_none()).map(|option| option.kind);
    assert_eq!(Vec::from_iter(open), [ActionKind::Charge, ActionKind::Rush]);
    assert_refused!(scene.check(PRISONER, Hold, &[]), Refusal::MustLeaveCage { .. });
}

#[test]
fn p_m20_a_model_on_a_cage_is_immune_before_and_after_freeing() {
    let north = [("slinger", At(20.0, 22.0))];
    for scene in [at_the_cage("swordhand", "swordhand", &north), freed("swordhand", &north)] {
        let ([slinger], view) = (scene.ids(North), scene.view());
        assert_refused!(scene.check(slinger, Shoot(PRISONER), &[]), Refusal::Immune { .. });
        assert_refused!(scene.check(slinger, Charge(PRISONER), &[(20.0, 18.6)]), Refusal::Immune { .. });
        assert!(scene.check(slinger, Walk, &[(20.0, 18.6)]).is_ok());
        assert!(view.control_zone(PRISONER).is_none());
        assert!(view.targets(slinger, at(20.0, 22.0)).iter().all(|target| target.model != PRISONER));
    }
}

#[test]
fn worked_example_of_the_reach() {
    let mut scene =
        Scene::new(&[("swordhand", At(20.0, 4.4)), ("swordhand", caged("S2"))], &[("pilgrim", At(20.0, 25.6))]);
    let ([guard], view) = (scene.ids(North), scene.view());
    assert_near!(scene.model(RESCUER).base().gap(view.cages[1].circle).length, 11.0);
    assert_eq!(view.planner(RESCUER).unwrap().band(Blocker::Cage(S2)), ContactReach::Beyond);
    assert_near!(view.planner(guard).unwrap().to_cage(S2).unwrap().cost, 7.0);
    scene.act(RESCUER, Run, &[(20.0, 12.4)]).unwrap();
    scene.act(RESCUER, Free(S2), &[(20.0, 15.4)]).unwrap();
    assert_eq!((scene.view().turn, scene.view().score(South).freed), (2, 3));
}
