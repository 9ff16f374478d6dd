//! Three factions, mirror matches, and pilots that share an id.

use rangeband_core::Document;
use rangeband_xwing::*;
use serde_json::{Value, json};

use crate::scene::*;

fn cards() -> &'static Cards {
    &Library::shipped().cards
}

fn faults(squad: &Squad) -> Vec<&'static str> {
    squad.faults(100, cards()).into_iter().map(|fault| fault.cause.message).collect()
}

fn import(file: &Value) -> Import {
    Import::read(&Document::parse("squad", &file.to_string()).unwrap(), 100, cards()).unwrap()
}

fn export(squad: &Squad) -> Value {
    serde_json::to_value(squad.to_xws(cards()).unwrap()).unwrap()
}

#[test]
fn x_l1_a_squad_is_of_one_faction_with_its_sub_factions() {
    assert_eq!(faults(&squad(&["rookiepilot", "bluesquadronnovice", "outerrimsmuggler c3po"])), [""; 0]);
    assert_eq!(faults(&squad(&["binayrepirate", "banditsquadronpilot"])), ["xwing-squad-faction"]);
    assert_eq!(faults(&squad(&["scum:bobafett rebelcaptive"])), ["xwing-squad-limit"]);
    assert_eq!(faults(&squad(&["imperial:bobafett rebelcaptive"])), [""; 0]);
}

#[test]
fn x_l1_any_faction_plays_either_side_and_every_ready_squad_can_face_itself() {
    for ready in &Library::shipped().squads {
        assert_eq!((faults(&ready.squad), ready.squad.points(cards())), (vec![], 100), "{}", ready.id);
        let mut scene = Scene::unplaced(["rookiepilot", "academypilot"]);
        (scene.file.rebel, scene.file.imperial) = (Force::Ready(ready.id.clone()), Force::Ready(ready.id.clone()));
        assert_eq!(scene.start().0.view().factions.map(Some), [ready.squad.faction; 2]);
    }
}

#[test]
fn x_l1_in_a_mirror_match_initiative_orders_the_same_pilot_and_each_side_has_its_own_cards() {
    for side in Side::BOTH {
        let frail = |start| Start { facedown: 2, ..start };
        let scene = Scene::split(1, [("howlrunner", frail(rebel())), ("howlrunner", frail(at_range(2)))]);
        let (mut play, ships) = scene.dogfight(9).initiative(Some(side)).start();
        let [first, second] = [side, side.other()].map(|it| ships[it.index()]);
        let crit = unopposed(&[CRIT, BLANK], 3, &[draw("damagedengine")]);
        play.attack(first, second, &crit).attack(second, first, &crit);
        assert_eq!(seen!(play, Event::TurnBegan { ship } => ship), [first, second, first, second]);
        assert_eq!(
            seen!(play, Event::DamageDealt { card, .. } => card),
            [Some(DamageId(draw("damagedengine") as u8)); 2]
        );
        assert!(play.view().draw.is_some());
    }
}

#[test]
fn x_l1_a_card_for_friends_does_nothing_for_an_enemy_of_the_same_faction() {
    let (mut play, [_, tie, enemy]) = Scene::split(
        1,
        [("howlrunner", rebel()), ("obsidiansquadronpilot", at_range(1)), ("academypilot", at(460.0, 390.0, 180.0))],
    )
    .manual()
    .start();
    for attacker in [tie, enemy] {
        assert!(!matches!(
            play.declare(attacker, Weapon::Primary, ShipId(0), &[]).due(),
            Some((_, Decision::ModifyDice { .. }))
        ));
    }
}

#[test]
fn x_l2_the_faction_belongs_to_the_pilot_and_two_cards_of_one_name_exclude_each_other() {
    let factions =
        |ship| Faction::ALL.map(|faction| cards().pilots.iter().any(|it| it.ship == ship && it.faction == faction));
    assert_eq!(
        ["z95headhunter", "ywing", "firespray31"].map(factions),
        [[true, false, true], [true, false, true], [false, true, true]]
    );
    assert_eq!(faults(&squad(&["herasyndulla@vcx100", "herasyndulla@attackshuttle"])), ["xwing-squad-unique"]);

    let (play, ships) = start([("imperial:bobafett", rebel()), ("scum:bobafett", at_range(2))]);
    assert_eq!(ships.map(|it| play.ship(it).pilot.faction), [Faction::Imperial, Faction::Scum]);
}

#[test]
fn x_l2_a_squad_may_leave_out_its_faction_and_a_ship_that_is_not_in_doubt() {
    let unnamed = |ships| Squad { faction: None, ..squad(ships) };
    assert_eq!(unnamed(&["bobafett"]).faction(cards()), Faction::Imperial);
    assert_eq!(unnamed(&["bobafett", "binayrepirate"]).faction(cards()), Faction::Scum);
    assert_eq!(faults(&unnamed(&["bobafett", "binayrepirate"])), [""; 0]);
    assert_eq!(faults(&squad(&["herasyndulla"])), ["xwing-squad-which-ship"]);
    assert_eq!(faults(&squad(&["kavil@z95headhunter"])), ["xwing-squad-which-ship"]);
}

#[test]
fn the_manuals_squad_is_legal() {
    let manual = include_str!("../../../../../docs/reference/forces.md");
    let example = manual.split("```").filter_map(|block| block.strip_prefix("ron")).last().unwrap();
    assert_eq!(faults(&Document::parse("squad", example).unwrap().read().unwrap()), [""; 0]);
}

#[test]
fn a_scum_list_is_imported_and_exported_as_it_was() {
    let pilots = json!([
        { "name": "bobafett", "ship": "firespray31", "points": 42, "upgrades": { "ept": ["predator"] } },
        { "name": "ig88b", "ship": "aggressor", "points": 42, "upgrades": { "cannon": ["manglercannon"], "mod": ["autothrusters"], "title": ["ig2000"] } },
        { "name": "binayrepirate", "ship": "z95headhunter", "points": 12, "upgrades": {} },
    ]);
    let file = json!({ "version": "1.0.0", "faction": "scum", "points": 96, "damagedeck": "core", "pilots": pilots });
    let squad = import(&file).accepted().unwrap();
    assert_eq!(cards().pilot_of(squad.faction(cards()), &squad.ships[0]).unwrap().faction, Faction::Scum);
    assert_eq!(export(&squad), file);
}

#[test]
fn an_xws_pilot_is_known_by_its_faction_and_its_ship() {
    let alone =
        |faction, name, ship| import(&json!({ "faction": faction, "pilots": [{ "name": name, "ship": ship }] }));
    for (ship, points) in [("vcx100", 40), ("attackshuttle", 22)] {
        let written = export(&alone("rebel", "herasyndulla", ship).accepted().unwrap());
        assert_eq!((&written["pilots"][0]["ship"], &written["points"]), (&json!(ship), &json!(points)));
    }
    assert_eq!(alone("rebel", "sabinewren", "attackshuttle").squad.points(cards()), 21);
    assert_eq!(alone("rebel", "sabinewren", "lancerclasspursuitcraft").missing, ["sabinewren"]);
    assert_eq!(alone("imperial", "kavil", "ywing").faults.0[0].cause.message, "xwing-xws-other-faction");
    assert!(alone("Scum", "N’dru Suhlak", "Z-95 Headhunter").accepted().is_ok());
}

#[test]
fn x_l7_a_card_that_fills_two_slots_is_written_once_and_read_if_written_twice() {
    let with = |crew| {
        import(
            &json!({ "faction": "imperial", "pilots": [{ "name": "omicrongrouppilot", "ship": "lambdaclassshuttle", "upgrades": { "crew": crew } }] }),
        )
    };
    for copies in [1, 2] {
        let written = export(&with(vec!["emperorpalpatine"; copies]).accepted().unwrap());
        assert_eq!(
            (&written["pilots"][0]["upgrades"], &written["points"]),
            (&json!({ "crew": ["emperorpalpatine"] }), &json!(29))
        );
    }
    assert!(with(vec!["emperorpalpatine"; 3]).accepted().is_err());
}
