//! The recipes for figures.

use rangeband_core::{Document, Record};

use crate::scene::*;

/// A Swordhand of another name, with this recipe.
fn own(figure: &str) -> Profile {
    let figure = Document::parse("own.ron", figure).unwrap().read().unwrap();
    Profile { id: "own".into(), figure: Some(figure), ..profile("swordhand") }
}

fn with(own: Profile) -> ScenarioFile {
    let south = company(&["lantern-captain", "swordhand", "own"]);
    ScenarioFile { south, profiles: vec![own.into()], ..match_up("lantern-company", "cinder-host") }
}

fn parts(profile: &Profile) -> String {
    Vec::from_iter(Library::figure(profile).parts().into_iter().map(|(part, _)| part)).join(" ")
}

#[test]
fn a_profile_with_no_recipe_takes_a_shipped_one_with_its_icon_and_from_its_list_if_it_can() {
    let like = |icon, list: &str| {
        Library::figure(&Profile { id: "own".into(), icon, list: list.into(), ..profile("pilgrim") })
    };
    assert_eq!(like(Icon::Beast, "mine"), Library::figure(&profile("mastiff")));
    assert_eq!(like(Icon::Beast, "ash-pilgrims"), Library::figure(&profile("grave-hound")));
    assert_eq!(like(Icon::Guard, "ash-pilgrims"), Library::figure(&profile("caravan-guard")));
}

#[test]
fn a_recipe_changes_only_the_layers_and_paints_that_it_names() {
    let halberdier = own(r##"(both: Halberd, back: Empty, cloth: "#B0242A")"##);
    assert_eq!(parts(&halberdier), "legs-boots both-halberd body-jerkin head-morion");
    assert_eq!(Library::figure(&halberdier).colours()[..2], [0xB0242A, Figure::KEY_COLOURS[1]]);
    let slinger = Profile { icon: Icon::Missile, ..own("(right: Sling)") };
    assert_eq!(parts(&slinger), "legs-boots back-cape hand-sling hand-fist body-jerkin head-kettle");
}

#[test]
fn a_bad_recipe_is_refused() {
    for (figure, fault) in [
        (r#"(cloth: "red")"#, "paint"),
        (r##"(glow: "#+12345")"##, "paint"),
        ("(size: 200)", "range"),
        ("(both: Bow, left: Shield)", "hands"),
    ] {
        assert_eq!(faults(&with(own(figure))), [fault], "{figure}");
    }
    assert!(Document::parse("own.ron", "(head: Crown)").unwrap().read::<Figure>().is_err());
}

#[test]
fn a_save_carries_a_players_own_recipe_and_no_other() {
    let scenario = with(own("(head: Skull)")).resolve(Library::shipped()).unwrap();
    let save = Record::<Prisoners>::new(scenario.clone(), 1).unwrap().to_save();
    assert_eq!(save.matches("figure").count(), 1, "{save}");
    let loaded = rangeband_core::Loaded::<Prisoners>::from_save("", &save).unwrap();
    assert_eq!(*loaded.record.history().scenario(), scenario);
}

#[test]
fn the_sample_save_with_a_recipe_keeps_its_figure() {
    let save = include_str!("../../../../tests/saves/format-1/prisoners-own-figure.ron");
    let loaded = rangeband_core::Loaded::<Prisoners>::from_save("", save).unwrap();
    assert!(loaded.save_faults.is_empty());
    let view = loaded.record.game().view(Viewer::Public);
    assert_eq!(parts(&view.models[2].profile), "legs-boots both-halberd body-jerkin head-kettle");
}
