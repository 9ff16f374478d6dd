use egui::Key;
use rangeband_core::Level;

use super::*;
use crate::screens::force_builder::tests::{builder, sides};
use crate::screens::tests::{can_press, click, click_nth, press, shows, type_into};

#[test]
fn a_squad_is_named_searched_for_and_fitted_out_and_only_a_legal_one_can_be_used() {
    let builder = &mut builder(SquadCatalogue::read());
    assert!(!can_press(builder, "Use this squad"));
    type_into(builder, "Name this squad", "../lone ace");
    type_into(builder, &tr!("force-search"), "wedge");
    click(builder, "Add Wedge Antilles");
    assert!(
        !can_press(builder, "Add Wedge Antilles")
            && !can_press(builder, "Another Wedge Antilles")
            && shows(builder, "29")
    );
    click(builder, "Astromech");
    type_into(builder, &tr!("force-search"), "r2 astro green");
    click(builder, "Add R2 Astromech");
    type_into(builder, &tr!("force-search"), "x");
    press(builder, Key::Enter);
    let (squad, is_used) = builder.state();
    assert!(!is_used, "the Enter that ends typing presses nothing");
    assert_eq!(
        (&*squad.name, &*squad.ships[0].pilot, &squad.ships[0].upgrades[..]),
        ("../lone ace", "wedgeantilles", &["r2astromech".to_owned()][..])
    );
    press(builder, Key::Enter);
    assert!(builder.state().1);
}

#[test]
fn each_side_chooses_its_own_squad_and_player() {
    let screen = &mut sides(SquadCatalogue::read());
    click(screen, "Falcon Run");
    click_nth(screen, "Strong", 1);
    let (picker, seating) = screen.state();
    assert_eq!(picker.forces().unwrap().map(|squad| squad.name), ["Falcon Run", "Bomber Escort"]);
    assert_eq!(seating.players, [None, Some(Level::Strong)]);
    click_nth(screen, "Scum", 1);
    let [_, second] = screen.state().0.forces().unwrap();
    assert_eq!(second.faction, Some(Faction::Scum), "a faction's tab chooses one of its squads");
}

#[test]
fn pilots_are_filtered_by_faction_ship_wave_and_cost_and_the_first_settles_the_faction() {
    let builder = &mut builder(SquadCatalogue::read());
    let choose = |builder: &mut _, filter: &str, now: &str, option: &str| {
        click(builder, &tr!("form-chosen", name = filter, chosen = now));
        click(builder, option);
    };
    choose(builder, "Faction", "Rebel", "Scum");
    choose(builder, "Wave", "Any wave", "Wave 9");
    assert!(can_press(builder, "Add Ketsu Onyo") && shows(builder, "mobile arc") && !shows(builder, "Aggressor"));
    choose(builder, "Ship", "Any ship", "Protectorate Starfighter");
    choose(builder, "Cost", "Any cost", "25 or less");
    assert!(can_press(builder, "Add Kad Solus") && !shows(builder, "Old Teroch") && !shows(builder, "Ketsu Onyo"));
    click(builder, "Add Kad Solus");
    assert_eq!(builder.state().0.faction, Some(Faction::Scum));
    choose(builder, "Faction", "Scum", "Imperial");
    assert!(shows(builder, "does not fly for"), "the filter by ship gives way");
}

#[test]
fn a_ships_upgrades_are_those_that_fit_it_and_a_title_opens_its_slot() {
    let builder = &mut builder(SquadCatalogue::read());
    type_into(builder, &tr!("force-search"), "green squadron");
    click(builder, "Add Green Squadron Pilot");
    click(builder, "Upgrades: Green Squadron Pilot");
    type_into(builder, &tr!("force-search"), "slot");
    assert!(!shows(builder, "Smuggling Compartment") && !shows(builder, "Long-Range Scanners"));
    click(builder, "Add A-wing Test Pilot");
    click(builder, &tr!("force-clear-filters"));
    type_into(builder, &tr!("force-search"), "crack shot");
    click(builder, "Add Crack Shot");
    assert!(!can_press(builder, "Add Crack Shot") && can_press(builder, "Elite talent"));
    assert_eq!(builder.state().0.ships[0].upgrades, ["crackshot", "awingtestpilot"]);
}

#[test]
fn a_container_and_a_doubtful_name_are_put_to_the_player() {
    let catalogue = SquadCatalogue::read();
    let squad = |pilot| {
        format!(r#"{{ "name": "{pilot}", "faction": "rebel", "pilots": [{{ "name": "{pilot}", "ship": "xwing" }}] }}"#)
    };
    let container = format!(r#"{{ "container": [{}, {}] }}"#, squad("rookiepilot"), squad("wesjanson"));
    for (text, second) in [(&*container, "wesjanson"), ("Poe Dameron", "poedameron-swx57")] {
        assert!(matches!(catalogue.read_text("", text, &[]), Reading::Ask(asked) if asked.choices.len() == 2));
        let Reading::Done(Some(squad), None, _) = catalogue.read_text("", text, &[1]) else { panic!("{text}") };
        assert_eq!(squad.ships[0].pilot, second);
    }
}

#[test]
fn a_squads_obstacles_are_chosen_in_the_builder_and_written_to_its_file() {
    let builder = &mut builder(SquadCatalogue::read());
    click(builder, "Choose the obstacles");
    click(builder, &tr!("force-for-side", side = "Rebel", name = text::shipped_obstacle_name(12)));
    click(builder, "Keep these");
    let ((squad, is_used), debris) = (builder.state(), &Library::shipped().obstacles[12].id);
    assert!(!is_used && squad.obstacles.len() == 3);
    assert!(SquadCatalogue::read().write_force(squad).unwrap().contains(debris));
    assert!(!shows(builder, "Keep these"));
}

#[test]
fn every_card_is_known_by_the_name_that_the_builder_shows_in_each_language() {
    let names = cards().pilots.iter().filter(|it| !it.not_for_sale).map(|it| (&it.name, &it.id));
    let names = Vec::from_iter(names.chain(cards().upgrades.iter().map(|it| (&it.name, &it.id))));
    let read = |name: &str| {
        let text = format!("Rookie Pilot [{name}]");
        let Import { squad, missing, doubt, .. } = Import::open("", &text, squads::terms(100)).unwrap().remove(0);
        (squad.ships, missing, doubt.map(|it| it.choices))
    };
    let mut strange = Vec::new();
    for language in [rangeband_text::Language::French, rangeband_text::Language::Italian] {
        for &(name, id) in &names {
            let shown = rangeband_text::in_language(language, || rangeband_text::name_of(name));
            if shown != *name && read(&shown) != read(name) {
                strange.push((id, shown));
            }
        }
    }
    assert!(strange.is_empty(), "{strange:?}");
}
