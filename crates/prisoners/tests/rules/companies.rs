//! Profiles, and what makes a company legal.

use std::sync::Arc;

use crate::scene::*;

fn recruited(models: &[&str]) -> Vec<&'static str> {
    faults(&ScenarioFile { south: company(models), ..match_up("lantern-company", "cinder-host") })
}

fn with_profile(profile: Profile) -> Vec<&'static str> {
    faults(&ScenarioFile { profiles: vec![Arc::new(profile)], ..match_up("lantern-company", "cinder-host") })
}

#[test]
fn p_43_the_four_companies_are_as_listed() {
    let listed = [
        ("lantern-company", 8, 5, 11),
        ("cinder-host", 7, 5, 11),
        ("ash-pilgrims", 9, 6, 15),
        ("salt-road-band", 8, 5, 13),
    ];
    assert_eq!(Library::shipped().companies.len(), listed.len());
    for (id, models, command, dominance) in listed {
        let scene = Scene::open(&match_up(id, id));
        let view = scene.view();
        assert_eq!(view.models_of(South).count(), models, "{id}");
        assert_eq!(view.models_of(South).map(|model| model.profile.cost).sum::<u16>(), 200, "{id}");
        assert_eq!((scene.pool(South), view.initial_dominance(South)), ((command, command), dominance), "{id}");
    }
}

#[test]
fn p_6_a_model_plays_by_its_profile() {
    let scene = Scene::new(&[("lantern-captain", At(15.0, 2.0))], &[("slag-brute", At(15.0, 7.0))]);
    let ([captain], [brute]) = (scene.ids(South), scene.ids(North));
    let Fight { attack, riposte, .. } = scene.preview(captain, Attack(brute), &[]);
    assert_eq!((attack.base, attack.defence, attack.protection, attack.life), (6, 3, 2, 15));
    assert_eq!(riposte.map(|it| (it.base, it.defence, it.protection, it.life)), Some((4, 4, 2, 14)));
    assert_eq!(scene.preview(captain, Shoot(brute), &[]).attack.base, 4);
    assert_eq!((scene.view().planner(captain).unwrap().walk(), scene.pool(South)), (4.0, (4, 4)));
}

#[test]
fn p_3_bases_are_normal_or_large() {
    let view = Scene::open(&match_up("lantern-company", "cinder-host")).view();
    assert_eq!(Vec::from_iter(view.models_of(North).map(|it| it.radius * 2.0)), [1.6, 1.6, 1.2, 1.2, 1.2, 1.2, 1.2]);
}

#[test]
fn p_7_a_company_has_one_officer_and_one_list_within_its_points() {
    assert_eq!(recruited(&["lantern-captain", "swordhand", "swordhand"]), [""; 0]);
    assert_eq!(recruited(&["swordhand", "swordhand", "swordhand"]), ["officers"]);
    assert_eq!(recruited(&["lantern-captain", "lantern-captain", "swordhand", "swordhand"]), ["officers"]);
    assert_eq!(recruited(&["lantern-captain", "swordhand", "ravager"]), ["other-list"]);
    let dear = [&["lantern-captain", "old-sergeant", "matchlock", "torch-bearer"][..], &["swordhand"; 4]].concat();
    assert_eq!(recruited(&dear), ["company-cost"]);
}

#[test]
fn p_7_copies_and_numbers_are_limited() {
    assert_eq!(recruited(&["lantern-captain", "old-sergeant", "old-sergeant"]), ["copies"]);
    assert_eq!(recruited(&[&["lantern-captain"][..], &["swordhand"; 4]].concat()), [""; 0]);
    assert_eq!(recruited(&[&["lantern-captain"][..], &["swordhand"; 5]].concat()), ["copies"]);
    assert_eq!(recruited(&[&["lantern-captain"][..], &["torch-bearer"; 12]].concat()), ["company-size"]);
}

#[test]
fn p_m11_a_company_too_small_for_its_cages_is_refused() {
    assert_eq!(recruited(&["lantern-captain", "swordhand"]), ["company-size"]);
    let mut file =
        ScenarioFile { south: company(&["lantern-captain", "swordhand"]), ..match_up("cinder-host", "cinder-host") };
    file.rules.fewest_models = Some(1);
    assert_eq!(faults(&file), ["cannot-fill"]);
}

#[test]
fn p_8_an_officer_has_no_lesser_keyword_and_a_trooper_no_command() {
    for keyword in [Keyword::Insignificant, Keyword::Latecomer] {
        assert_eq!(with_profile(Profile { keywords: vec![keyword], ..profile("ash-prophet") }), ["officer-keyword"]);
    }
    assert_eq!(
        with_profile(Profile { linked: Some("ash-prophet".into()), ..profile("ash-prophet") }),
        ["officer-keyword"]
    );
    assert_eq!(with_profile(Profile { command: 1, ..profile("swordhand") }), ["trooper-command"]);
}

#[test]
fn p_11_linked_models_are_recruited_as_one_pair() {
    assert_eq!(recruited(&["ash-prophet", "kennel-warden", "grave-hound"]), [""; 0]);
    assert_eq!(recruited(&["ash-prophet", "kennel-warden", "pilgrim"]), ["pair"]);
    assert_eq!(recruited(&["road-mistress", "oath-twin", "bowman"]), ["pair"]);
    assert_eq!(recruited(&["road-mistress", "oath-twin", "oath-twin", "oath-twin", "oath-twin"]), ["pair"]);
    assert_eq!(
        with_profile(Profile { keywords: vec![Keyword::Latecomer], ..profile("oath-twin") }),
        ["linked-latecomer"]
    );
}

#[test]
fn p_31_the_damage_tables_are_as_listed() {
    let tables = Vec::from_iter(Library::shipped().damage_tables.iter().map(|it| (&it.id[..], &it.damage[..])));
    let listed: [(&str, &[u8]); 4] = [
        ("feeble", &[2, 3, 4, 5, 6]),
        ("light", &[2, 4, 5, 7, 9]),
        ("standard", &[3, 5, 7, 9, 11]),
        ("heavy", &[4, 6, 9, 11, 14]),
    ];
    assert_eq!(tables, listed);
}

#[test]
fn p_7_a_builder_bars_what_no_later_change_could_mend() {
    let library = Library::shipped();
    let recruit = |ids: &[&str]| {
        let add = |company, id: &&str| library.recruit(&company, library.profile(id).unwrap()).map_err(|it| it.message);
        ids.iter().try_fold(rangeband_prisoners::Company::default(), add)
    };
    assert_eq!(recruit(&["lantern-captain"; 2]), Err("prisoners-fault-second-officer"));
    assert_eq!(recruit(&["old-sergeant"; 2]), Err("prisoners-fault-copies"));
    assert_eq!(recruit(&["swordhand"; 5]), Err("prisoners-fault-copies"));
    assert_eq!(recruit(&["swordhand", "ravager"]), Err("prisoners-fault-other-list"));
    assert_eq!(recruit(&["oath-twin"; 2]), Err("prisoners-fault-pair"));
    let twelve = [["swordhand"; 4], ["matchlock"; 4], ["torch-bearer"; 4]].concat();
    assert_eq!(recruit(&[&twelve[..], &["lantern-captain"]].concat()), Err("prisoners-fault-company-full"));

    let wrong = |company| Vec::from_iter(library.company_faults(company).into_iter().map(|it| it.cause.message));
    let (full, extra) = (&library.company("lantern-company").unwrap().company, library.profile("matchlock").unwrap());
    let dear = library.recruit(full, extra).unwrap();
    let cost = 200 + u32::from(extra.cost);
    assert_eq!((library.points(&dear), wrong(&dear)), (cost, vec!["prisoners-fault-company-cost"]));
    let cut = library.dismiss(&dear, extra);
    assert_eq!((library.points(&cut), wrong(&cut)), (200, vec![]));
    let pair = recruit(&["oath-twin", "road-mistress"]).unwrap();
    assert_eq!(pair.models, ["road-mistress", "oath-twin", "oath-twin"]);
    assert_eq!(library.dismiss(&pair, library.profile("oath-twin").unwrap()).models, ["road-mistress"]);
}
