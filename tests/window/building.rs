//! Bringing your own: building a squad and a company, and playing them.

use crate::desktop::Desktop;

fn type_into(desktop: &mut Desktop, field: &str, text: &str) {
    desktop.click(field);
    desktop.write(text);
}

#[test]
fn a_squad_is_built_and_flown_in_a_dogfight() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.click("Solo");
    desktop.click("New squad");
    assert!(!desktop.sight.can_press("Use this squad"));
    type_into(&mut desktop, "Name this squad", "../lone ace");
    type_into(&mut desktop, "Search", "wedge");
    desktop.click("Add Wedge Antilles");
    assert!(
        !desktop.sight.can_press("Add Wedge Antilles")
            && desktop.sight.has("of 100")
            && !desktop.sight.all("29").is_empty()
    );
    desktop.click("Astromech");
    type_into(&mut desktop, "Search", "r2 astro green");
    desktop.click("Add R2 Astromech");
    desktop.shoot("squad-builder");
    desktop.click("Use this squad");
    let file = desktop.only_save("squads");
    assert!(file.ends_with("squads/lone-ace.xws"), "{file:?}");
    assert!(std::fs::read_to_string(file).unwrap().contains("r2astromech"));

    desktop.click("Dogfight");
    desktop.click("Start the game");
    desktop.play_until("Choose a manoeuvre for Wedge Antilles");
    assert!(!desktop.sight.has("Luke Skywalker") && !desktop.sight.has("Container"));
}

#[test]
fn a_company_is_built_with_a_profile_that_arrives_meanwhile_and_is_played() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.choose_on_card(2, "Hot-seat");
    desktop.click("New company");
    desktop.click("Add Lantern Captain");
    assert!(desktop.sight.has("A company has 3 to 12 models") && !desktop.sight.can_press("Add Lantern Captain"));

    let profile =
        include_str!("../../docs/reference/forces.md").split("```").filter_map(|it| it.strip_prefix("ron")).nth(1);
    std::fs::create_dir_all(desktop.home().join("profiles")).unwrap();
    std::fs::write(desktop.home().join("profiles/mine.ron"), profile.unwrap()).unwrap();
    desktop.await_label("One profile of your own");
    type_into(&mut desktop, "Search", "halb");
    desktop.click("Add Halberdier");
    desktop.click("Another Halberdier");
    desktop.shoot("company-builder");
    desktop.click("Use this company");
    assert!(std::fs::read_to_string(desktop.only_save("companies")).unwrap().contains("halberdier"));
    desktop.click("To the table");
    desktop.await_label("Halberdier");
}

#[test]
fn a_squad_goes_through_the_clipboard_and_a_file_keeps_its_original() {
    let mut desktop = Desktop::new();
    let squad = r#"{"name": "Mine", "faction": "rebel", "vendor": {}, "pilots": [{"name": "biggsdarklighter", "ship": "xwing"}]}"#;
    let folder = desktop.home().join("squads");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("my-own.xws"), squad).unwrap();
    desktop.start(&[]);
    desktop.click("Hot-seat");
    desktop.click("Import");
    desktop.click("Paste from the clipboard");
    desktop.await_label("The clipboard holds no text");
    type_into(&mut desktop, "Path of the file", folder.join("my-own.xws").to_str().unwrap());
    desktop.shoot("import");
    desktop.click("Import the file");
    desktop.await_label("Imported Mine");

    desktop.click("Mine");
    desktop.click("Export");
    desktop.click("Copy to the clipboard");
    desktop.click("Edit");
    type_into(&mut desktop, "Search", "wedge");
    desktop.click("Add Wedge Antilles");
    desktop.click("Use this squad");
    assert_eq!(std::fs::read_to_string(folder.join("my-own.xws.original")).unwrap(), squad);
    desktop.key("ctrl+v");
    desktop.await_label("Imported Mine");
    let pasted = std::fs::read_to_string(folder.join("mine-1.xws")).unwrap();
    assert!(pasted.contains("biggs") && !pasted.contains("wedge"), "{pasted}");
}
