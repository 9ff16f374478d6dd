//! What makes a path legal.

use crate::scene::*;

const MOVER: ModelId = ModelId(0);

/// A Swordhand at (15, 2), facing these enemies.
fn facing(north: &[(&str, Start)]) -> Scene {
    Scene::new(&[("swordhand", At(15.0, 2.0))], north)
}

#[test]
fn p_2_no_part_of_a_base_leaves_the_table() {
    let scene = Scene::new(&[("swordhand", At(28.0, 2.0))], &[]);
    assert!(scene.check(MOVER, Walk, &[(29.4, 0.6)]).is_ok());
    assert_refused!(scene.check(MOVER, Walk, &[(29.41, 2.0)]), Refusal::OffTable { .. });
    assert_refused!(scene.check(MOVER, Walk, &[(28.0, 0.5), (28.0, 1.0)]), Refusal::OffTable { .. });
    assert_refused!(scene.check(MOVER, Walk, &[(f64::NAN, 2.0)]), Refusal::NotANumber);
    assert_refused!(scene.check(MOVER, Walk, &[(1e308, 2.0)]), Refusal::OffTable { .. });
}

#[test]
fn p_5_contact_is_a_gap_of_a_twentieth_or_less() {
    assert!(facing(&[("pilgrim", At(15.0, 3.25))]).view().is_engaged(MOVER));
    assert!(!facing(&[("pilgrim", At(15.0, 3.251))]).view().is_engaged(MOVER));
    assert!(!Scene::new(&[("swordhand", At(15.0, 2.0)), ("swordhand", At(15.0, 3.2))], &[]).view().is_engaged(MOVER));
}

#[test]
fn p_25_a_path_is_measured_along_its_corners_and_overlaps_nothing_on_the_way() {
    let mut scene = Scene::new(&[("swordhand", At(15.0, 2.0)), ("swordhand", At(15.0, 4.0))], &[]);
    assert_refused!(scene.check(MOVER, Run, &[(15.0, 6.0)]), Refusal::Blocked { by: Blocker::Model(ModelId(1)), .. });
    assert_refused!(scene.check(MOVER, Run, &[(16.19, 2.0), (16.19, 6.0)]), Refusal::Blocked { .. });
    let round = [(16.2, 2.0), (16.2, 6.0), (15.0, 6.0)];
    assert_near!(scene.check(MOVER, Run, &round).unwrap().cost, 6.4);
    scene.act(MOVER, Run, &round).unwrap();
    assert_eq!(scene.model(MOVER).at, at(15.0, 6.0));
}

#[test]
fn p_25_only_a_charge_or_a_rush_makes_contact_and_that_ends_the_move() {
    let scene = facing(&[("spark-imp", At(15.0, 5.0))]);
    let [imp] = scene.ids(North);
    assert!(scene.check(MOVER, Walk, &[(15.0, 3.74)]).is_ok());
    assert_refused!(scene.check(MOVER, Walk, &[(15.0, 3.76)]), Refusal::EndsInContact { .. });
    assert_refused!(scene.check(MOVER, Run, &[(16.22, 2.0), (16.22, 7.0)]), Refusal::PastContact { .. });
    assert!(scene.check(MOVER, Charge(imp), &[(15.0, 3.8)]).is_ok());
    assert_refused!(scene.check(MOVER, Rush(imp), &[(15.0, 3.8), (15.2, 3.8)]), Refusal::PastContact { .. });
}

#[test]
fn p_17_difficult_ground_counts_double_and_impassable_ground_is_solid() {
    let traits = Vec::from_iter(Library::shipped().terrain.iter().map(|it| (it.cost, it.diameter, &it.traits[..])));
    let listed: [(u8, f64, &[Trait]); 5] = [
        (1, 4.0, &[Trait::Cover]),
        (1, 4.0, &[Trait::Difficult]),
        (2, 4.0, &[Trait::Difficult, Trait::Cover]),
        (2, 3.0, &[Trait::Impassable]),
        (3, 3.0, &[Trait::Impassable, Trait::Opaque]),
    ];
    assert_eq!(traits, listed);
    let across = |kind| Scene::of(on_terrain(position(&[("swordhand", At(15.0, 2.0))], &[]), &[(kind, 15.0, 6.0)]));
    let walked = across("mire").check(MOVER, Walk, &[(15.0, 5.0)]).unwrap();
    assert_eq!((walked.length, walked.difficult, walked.cost), (3.0, 1.0, 4.0));
    assert_refused!(across("mire").check(MOVER, Walk, &[(15.0, 5.1)]), Refusal::TooFar { .. });
    assert_eq!(across("bone-field").check(MOVER, Walk, &[(15.0, 6.0)]).unwrap().cost, 4.0);
    assert!(across("pit").check(MOVER, Walk, &[(15.0, 3.9)]).is_ok());
    assert_refused!(
        across("pit").check(MOVER, Walk, &[(15.0, 3.91)]),
        Refusal::Blocked { by: Blocker::Terrain(_), .. }
    );
}

#[test]
fn p_26_in_a_control_zone_a_model_stops_or_heads_for_its_owner() {
    let scene = facing(&[("pilgrim", At(15.0, 6.0))]);
    assert!(scene.check(MOVER, Run, &[(17.2, 2.0), (17.2, 7.5)]).is_ok(), "grazing is not entering");
    assert_refused!(scene.check(MOVER, Run, &[(17.1, 2.0), (17.1, 7.5)]), Refusal::ControlZone { .. });
    assert!(scene.check(MOVER, Walk, &[(15.0, 4.5)]).is_ok());
    assert!(scene.check(MOVER, Run, &[(17.2, 2.0), (17.2, 6.0), (16.5, 6.0)]).is_ok());
    assert_refused!(scene.check(MOVER, Walk, &[(15.0, 4.0), (15.3, 4.2)]), Refusal::ControlZone { .. });
    assert_refused!(scene.check(MOVER, Walk, &[(15.0, 4.0), (15.0, 3.0)]), Refusal::ControlZone { .. });
}

#[test]
fn p_26_further_zones_are_ignored_and_between_two_the_mover_chooses() {
    // Both zones reach exactly to (15, 4).
    let scene = facing(&[("pilgrim", At(13.68, 5.76)), ("pilgrim", At(16.32, 5.76))]);
    let [west, east] = scene.ids(North);
    assert!(scene.check(MOVER, Charge(west), &[(15.0, 4.0), (14.4, 4.8)]).is_ok());
    assert!(scene.check(MOVER, Charge(east), &[(15.0, 4.0), (15.6, 4.8)]).is_ok());
    assert_refused!(scene.check(MOVER, Walk, &[(15.0, 5.0)]), Refusal::ControlZone { .. });
    let scene = facing(&[("pilgrim", At(15.0, 6.0)), ("pilgrim", At(16.5, 6.0))]);
    assert!(scene.check(MOVER, Charge(west), &[(15.0, 4.8)]).is_ok());
}

#[test]
fn p_26_a_zone_that_the_move_starts_in_is_ignored() {
    let scene = facing(&[("pilgrim", At(15.0, 4.0))]);
    assert!(scene.check(MOVER, Run, &[(18.0, 2.0), (16.3, 4.0), (16.3, 6.0)]).is_ok());
}

#[test]
fn p_26_p_9_engaged_and_insignificant_models_have_no_zone() {
    let past = [(16.5, 2.0), (16.5, 8.0)];
    assert_refused!(facing(&[("pilgrim", At(15.0, 6.0))]).check(MOVER, Run, &past), Refusal::ControlZone { .. });
    assert!(facing(&[("spark-imp", At(15.0, 6.0))]).check(MOVER, Run, &past).is_ok());
    let held =
        Scene::new(&[("swordhand", At(15.0, 2.0)), ("torch-bearer", At(13.8, 6.0))], &[("pilgrim", At(15.0, 6.0))]);
    assert!(held.check(MOVER, Run, &past).is_ok());
}
