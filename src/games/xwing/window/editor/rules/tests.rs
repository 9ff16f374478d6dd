//! The rules tab, clicked and typed in, and the files that it writes.

use egui::Key;
use egui_kittest::Harness;
use rangeband_core::{Computer, Document, Game, Record, to_ron};
use rangeband_text::{Language, in_language};
use rangeband_xwing::{Amount, Bound, Force, Side, TableEdge, Value};

use super::*;
use crate::games::xwing::text;
use crate::playable::Editable;
use crate::scenarios;
use crate::screens::force_builder::ForceCatalogue;
use crate::screens::tests::{can_press, click, harness, press, shows, type_into};

const REFERENCE: &str = include_str!("../../../../../../docs/reference/xwing-scenarios.md");

type Tab = Harness<'static, (RulesTab, ScenarioFile)>;

fn read(text: &str) -> ScenarioFile {
    Document::parse("test.ron", text).and_then(|it| it.read()).unwrap_or_else(|faults| panic!("{faults}{text}"))
}

fn playing(mission: &str) -> ScenarioFile {
    let forces = r#"rebel: Ready("lukes-raiders"), imperial: Ready("bomber-escort")"#;
    read(&format!(r#"(game: "xwing", name: "Test", rules: Ready("{mission}"), {forces})"#))
}

fn tab(file: ScenarioFile) -> Tab {
    harness((RulesTab::default(), file), |ui, (tab, file)| {
        let faults = XWing::resolve(file).err().unwrap_or_default();
        form::set_faults(ui.ctx(), &faults);
        if layout::column(ui, 268.0, |ui| tab.show(ui, file, &faults)) | tab.show_dialogs(ui.ctx(), file) {
            file.fit_positions(library());
        }
    })
}

fn clicks(tab: &mut Tab, names: &[&str]) {
    names.iter().for_each(|name| click(tab, name));
}

fn type_figure(tab: &mut Tab, name: &str, figure: &str) {
    type_into(tab, name, figure);
    press(tab, Key::Enter);
}

/// It must be sound, and read back as it is.
fn written(tab: &Tab) -> String {
    let (file, text) = (&tab.state().1, to_ron(&tab.state().1));
    assert_eq!((&read(&text), XWing::resolve(file).err()), (file, None), "{text}");
    text
}

#[test]
fn numbers_keep_the_short_form_and_leave_the_file_when_they_are_usual_again() {
    let tab = &mut tab(playing("den-of-thieves"));
    let before = written(tab);
    clicks(tab, &["Objects", "More: Containers", "More: Speed with 2 escorts"]);
    assert!(written(tab).contains("rules: Ready(\"den-of-thieves\"),\n    mission: (containers: 4, speeds: [2"));
    clicks(tab, &["Less: Containers", "Less: Speed with 2 escorts"]);
    assert_eq!(written(tab), before);
    click(tab, "Less: Containers");
    assert!(shows(tab, "Numbers !") && XWing::resolve(&tab.state().1).is_err(), "two of two cannot both win");
}

#[test]
fn a_changed_object_makes_the_mission_the_files_own_and_keeps_its_words_in_every_language() {
    let tab = &mut tab(playing("political-escort"));
    clicks(tab, &["Objects", "More: Shields", "More: Hull"]);
    let text = written(tab);
    assert!(
        text.contains("words_of: \"political-escort\"") && text.contains("mission: (shuttle_shields: 7)"),
        "{text}"
    );
    assert!(!text.contains("None") && !text.contains("[]") && text.lines().count() < 130, "{text}");
    let own = XWing::resolve(&tab.state().1).unwrap();
    let (shipped, factions) =
        (library().mission("political-escort").unwrap(), forces::factions(&tab.state().1, &own.rules));
    for language in Language::ALL {
        in_language(language, || assert_eq!(text::briefing(&own.rules, factions), text::briefing(shipped, factions)));
    }
    let position = ScenarioFile::position_of(&Record::new(own.clone(), 0).unwrap(), 0, None, library());
    assert_eq!(XWing::resolve(&position).unwrap().rules, own.rules, "a position of its game is of the same variant");
    click(tab, "Less: Hull");
    assert!(written(tab).contains("rules: Ready(\"political-escort\")"));
}

#[test]
fn one_zone_changes_alone_though_it_shared_its_depth() {
    let tab = &mut tab(playing("dogfight"));
    clicks(tab, &["Zones", "Imperial ships"]);
    type_figure(tab, "Depth, in mm", "250");
    type_figure(tab, "Left edge", "120");
    let file = read(&written(tab));
    let mission = file.mission_in_force(library()).unwrap();
    let margins = |zone: usize| {
        let part = mission.parts_of(&mission.zones()[zone].limits, file.table, || 0.0)[0];
        TableEdge::ALL.map(|edge| file.table.margin_of(part, edge).round())
    };
    assert_eq!([margins(1), margins(2)], [[814.0, 0.0, 0.0, 0.0], [0.0, 0.0, 664.0, 120.0]]);
    clicks(tab, &["Rebel ships", "More: Depth, in mm"]);
    assert!(written(tab).contains("mission: (depth: 110)"), "the number now belongs to the one zone");
}

#[test]
fn every_side_of_every_shipped_zone_moves_by_as_much_as_it_is_dragged() {
    for shipped in &library().missions {
        let (file, parts) = (playing(&shipped.id), |it: &Mission, zone: usize| {
            it.parts_of(&it.zones()[zone].limits, Default::default(), || 914.4)
        });
        let single = (0..shipped.zones().len()).filter(|&zone| parts(shipped, zone).len() == 1);
        for (zone, edge) in single.flat_map(|zone| TableEdge::ALL.map(|edge| (zone, edge))) {
            let (mut file, before) = (file.clone(), parts(shipped, zone)[0]);
            let table = file.table;
            change_mission(&mut file, shipped, |it| {
                it.move_side(table, zone, (before, edge), 15.0);
                true
            });
            let changed = XWing::resolve(&read(&to_ron(&file))).unwrap().rules;
            let moved = TableEdge::ALL
                .map(|it| (table.margin_of(parts(&changed, zone)[0], it) - table.margin_of(before, it)).round());
            assert_eq!(moved, TableEdge::ALL.map(|it| if it == edge { 15.0 } else { 0.0 }), "{} {zone}", shipped.id);
            assert!(
                (0..shipped.zones().len())
                    .all(|other| other == zone || parts(&changed, other) == parts(shipped, other))
            );
        }
    }
}

#[test]
fn fixed_places_follow_the_count_and_the_squad() {
    let tab = &mut tab(playing("den-of-thieves"));
    clicks(tab, &["Table", "More: Asteroids", "Fix their places", "More: Asteroids", "Objects", "Fix their places"]);
    click(tab, "More: Containers");
    let positions = read(&written(tab)).positions;
    assert_eq!((positions.asteroids.len(), positions.others["containers"].len(), positions.rebel.len()), (2, 4, 0));

    clicks(tab, &["Forces", "Change the Imperial squad"]);
    let Ok(squad) = tab.state().1.imperial.squad(Side::Second, &library().missions[0], library()) else { panic!() };
    click(tab, &tr!("force-one-fewer", name = &library().cards.pilot(&squad.ships[0].pilot).unwrap().name));
    click(tab, "Use this squad");
    let file = read(&written(tab));
    assert!(matches!(&file.imperial, Force::Squad(it) if it.ships == squad.ships[1..]));
    let places = |starts: &[rangeband_xwing::Start]| Vec::from_iter(starts.iter().map(|it| (it.x, it.y)));
    assert_eq!(places(&file.positions.imperial), places(&positions.imperial[1..]), "those that stay keep their places");

    clicks(tab, &["Objects", "Fix their places"]);
    let positions = read(&written(tab)).positions;
    assert!(positions.imperial.is_empty() && positions.others.is_empty() && positions.asteroids.len() == 2);
}

#[test]
fn another_mission_brings_its_own_numbers_and_a_printed_squad_is_not_lost() {
    let tab = &mut tab(ScenarioFile { rebel: Force::Printed, ..playing("asteroid-run") });
    clicks(tab, &["Numbers", "More: Round of the repair", "Mission: Asteroid Run", "Dogfight"]);
    let text = written(tab);
    assert!(
        text.contains(r#"(pilot: "lukeskywalker", upgrades: ["determination"])"#) && !text.contains("mission"),
        "{text}"
    );
    assert!(!can_press(tab, "Objects"));
}

#[test]
fn a_line_of_the_briefing_is_kept_as_text_and_the_others_stay_the_missions() {
    let tab = &mut tab(playing("dogfight"));
    let before = written(tab);
    clicks(tab, &["Briefing", "Line 1 of the briefing", "Keep the line"]);
    assert_eq!(written(tab), before);
    clicks(tab, &["Line 2 of the briefing", "Remove the line", "Add a line"]);
    type_into(tab, "What it says", "No \"ion\" { $rounds }");
    click(tab, "Keep the line");
    let mission = XWing::resolve(&read(&written(tab))).unwrap().rules;
    let lines = text::briefing(&mission, forces::factions(&tab.state().1, &mission));
    assert!(lines.len() == 3 && lines[1].1.contains("round 20") && lines[2].1 == "No \"ion\" { $rounds }", "{lines:?}");
}

#[test]
fn every_page_shows_every_mission_in_every_language_and_changes_nothing_by_itself() {
    let rescue = read(include_str!("../../../../../../docs/examples/rescue.ron"));
    let shipped =
        scenarios::shipped().into_iter().filter(|it| it.game == "xwing").map(|it| it.document.read().unwrap());
    for (file, language) in shipped.chain([rescue, XWing::new_file()]).zip(Language::ALL.into_iter().cycle()) {
        in_language(language, || {
            let tab = &mut tab(file.clone());
            for page in Page::ROWS.concat() {
                tab.state_mut().0.page = page;
                tab.run();
            }
            assert_eq!(read(&written(tab)), file);
        });
    }
}

#[test]
fn a_victory_is_added_with_its_number_and_decides_a_game() {
    let tab = &mut tab(playing("dogfight"));
    let before = written(tab);
    clicks(tab, &["Victories", "Add a victory: Imperial", "The game lasts long enough"]);
    type_figure(tab, "Round to reach", "1");
    let (scenario, rng) = (XWing::resolve(&read(&written(tab))).unwrap(), &mut rangeband_core::player_rng(1));
    let mut record = Record::<XWing>::new(scenario, 1).unwrap();
    while let Some(seat) = record.game().due().first() {
        for command in record.game().quick(seat, rng) {
            record.play(seat, command).unwrap();
        }
    }
    let view = record.game().view(rangeband_core::Viewer::Public);
    assert_eq!((view.round, view.winner), (1, Some((Side::Second, rangeband_xwing::Victory::Objective(2)))));
    click(tab, "Remove victory 3");
    assert_eq!(written(tab), before);
}

#[test]
fn a_shipped_victory_has_the_missions_own_number_and_can_be_taken_away() {
    let tab = &mut tab(playing("den-of-thieves"));
    let more =
        format!("More: {}", numbers::words(library().mission("den-of-thieves").unwrap(), "stolen_to_win", None).0);
    clicks(tab, &["Victories", &more]);
    assert!(to_ron(&tab.state().1).contains("mission: (stolen_to_win: 3)"));
    click(tab, "Remove victory 3");
    assert_eq!(tab.state().1.mission_in_force(library()).unwrap().victories.len(), 2);
}

#[test]
fn a_copy_keeps_its_own_name_while_its_squad_is_built_and_escape_leaves_the_builder() {
    let tab = &mut tab(playing("dogfight"));
    click(tab, "Change the Rebel squad");
    tab.state_mut().1.name = "Test (copy)".into();
    type_into(tab, &SquadCatalogue::message("name"), "!");
    press(tab, Key::Escape);
    assert!(tab.state().0.building.is_none() && matches!(tab.state().1.rebel, Force::Squad(_)));
    assert_eq!(tab.state().1.name, "Test (copy)");
}

#[test]
fn an_id_that_a_position_would_read_as_its_own_field_is_named_once_there_is_a_position() {
    for (shipped, own, path) in [
        ("\"escort\"", "\"stress\"", "rules.markers[0].id"),
        ("\"containers\"", "\"under_way\"", "rules.objects[0].id"),
    ] {
        let mission = Mission { id: String::new(), ..library().mission("den-of-thieves").unwrap().clone() };
        let text = to_ron(&ScenarioFile { rules: Some(Rules::Own(mission.into())), ..playing("dogfight") });
        let mut file = read(&text.replace(&format!("picture: {shipped}"), "picture: \"marker\"").replace(shipped, own));
        let record = Record::new(XWing::resolve(&file).unwrap(), 0).unwrap();
        file.positions = ScenarioFile::position_of(&record, 0, None, library()).positions;
        file.positions.under_way.get_or_insert_default();
        let faults = XWing::resolve(&file).unwrap_err();
        let fault = faults.iter().find(|it| it.cause.message == "xwing-id-is-a-field");
        assert_eq!(fault.map(|it| it.field_path.to_string()).as_deref(), Some(path));
    }
}

#[test]
fn a_changed_printed_squad_keeps_the_printed_numbers() {
    let tab = &mut tab(ScenarioFile { rebel: Force::Printed, imperial: Force::Printed, ..playing("dark-whispers") });
    clicks(tab, &["Change the Rebel squad", "Damage deck of 2015", "Use this squad"]);
    assert!(written(tab).contains("damage_deck: core2") && written(tab).contains("mission: (satellites: 2)"));
}

#[test]
fn a_mission_whose_zones_cannot_be_worked_out_has_no_pages_and_can_be_replaced() {
    for zone in ["Within(edges: [], by: 100)".to_owned(), "Within(edges: [Top, Left], by: 100),".repeat(39)] {
        let rules = format!("Own((victories: [], setup: [BySkill(rebel: [{zone}], imperial: [])]))");
        let tab = &mut tab(read(&to_ron(&playing("dogfight")).replace(r#"Ready("dogfight")"#, &rules)));
        assert!(!can_press(tab, "Zones"));
        clicks(tab, &["Mission: This file’s own mission", "Dogfight", "Zones"]);
        assert_eq!(read(&written(tab)), playing("dogfight"));
    }
}

#[test]
fn words_are_kept_only_with_the_numbers_that_they_quote() {
    let own = |words_of: &str| {
        let mission = Mission { words_of: words_of.into(), ..library().mission("dogfight").unwrap().clone() };
        XWing::resolve(&ScenarioFile { rules: Some(Rules::Own(mission.into())), ..playing("dogfight") })
    };
    let fault = |words_of| own(words_of).map(drop).map_err(|it| (it[0].field_path.to_string(), it[0].cause.message));
    assert_eq!(fault("asteroid-run"), Err(("rules.words_of".into(), "xwing-words-need-number")));
    assert_eq!(fault("dogfigt"), Err(("rules.words_of".into(), "xwing-unknown-mission")));
    assert_eq!(["", "Dogfight"].map(|words_of| own(words_of).unwrap().rules.id), ["", "dogfight"]);
}

#[test]
fn the_reference_has_every_field() {
    form::assert_documented(REFERENCE, XWing::FIELDS);
}

#[test]
fn the_reference_has_every_number_of_every_mission_as_it_is_declared() {
    let row = |mission: &Mission, number: &rangeband_xwing::Number| {
        let share = |parts, side| format!("{}the table's {side}", ["", "", "half ", "a third of "][usize::from(parts)]);
        let most = match &number.most {
            most if *most == Bound::default() => "any number".to_owned(),
            Bound::Of(Amount::Fixed(most)) => most.to_string(),
            Bound::Of(Amount::Named(id)) => format!("`{id}`"),
            &Bound::Width(parts) => share(parts, "width"),
            &Bound::Depth(parts) => share(parts, "depth"),
            &Bound::ShorterSide(parts) => share(parts, "shorter side"),
        };
        let usual = match (&number.value, number.printed) {
            (Value::One(value), None) => value.to_string(),
            (Value::One(value), Some(printed)) => format!("{value}, or {printed} if both squads are `Printed`"),
            (Value::List(values), _) => format!("`{}`", format!("{values:?}").replace(".0", "")),
        };
        let (name, help) = numbers::words(mission, &number.id, None);
        format!("| `{}` | {name} | {} to {most} | {usual} | {help} |\n", number.id, number.least)
    };
    let table = |mission: &Mission| {
        let (name, rows) = (tr!(&format!("name-{}", mission.id)), mission.numbers.iter().map(|it| row(mission, it)));
        let heading = "| Number | In the editor | Limits | Default | What it holds |\n|---|---|---|---|---|";
        format!("### {name}\n\n{heading}\n{}\n", String::from_iter(rows))
    };
    let tables = in_language(Language::English, || String::from_iter(library().missions.iter().map(table)));
    assert!(REFERENCE.contains(&tables), "The page lacks these tables:\n{tables}");
}
