//! The limits of `docs/reference/limits.md`, as `check` and `replay` meet them in each game's saves.

use crate::Desk;

const XWING: &str = include_str!("../saves/format-1/den-of-thieves-planning.ron");
const XWING_3: &str = include_str!("../saves/format-3/political-escort-finished.ron");
const PRISONERS: &str = include_str!("../saves/format-1/prisoners-finished.ron");
const ALERT: &str = include_str!("../saves/format-1/space-alert-planning.ron");
const FREE: &str = include_str!("../saves/format-1/free-table.ron");

/// With the first `old` changed to `new`, both commands refuse the save. Gives the steps that `replay` still shows.
#[track_caller]
fn refused(save: &str, old: &str, new: &str, saying: &str) -> Option<u64> {
    assert!(save.contains(old), "the save has no {old}");
    let desk = Desk::new();
    desk.write("save.ron", save.replacen(old, new, 1));
    desk.run("check save.ron").fails(1, saying);
    desk.run("replay save.ron --json").fails(1, saying).json()["steps"].as_u64()
}

#[test]
fn a_save_with_too_much_in_it_is_refused_whole() {
    let steps = "(seat:0,command:Pass,events:[]),\n".repeat(100_000) + "], end";
    assert_eq!(refused(XWING, "], end", &steps, "limit of 100000 steps"), None);
    let events = "events:[".to_owned() + &"FightEnded,".repeat(250_000);
    assert_eq!(refused(PRISONERS, "events:[", &events, "limit of 250000 events"), None);
    assert_eq!(refused(ALERT, "chance:[", &("chance:[".to_owned() + &"0,".repeat(1_000_000)), "1000000 values"), None);
    assert_eq!(refused(FREE, "steps: [", &" ".repeat(16 << 20), "limit of 16 MB"), None);
    assert_eq!(refused(XWING, "name:\"", &("name:\"".to_owned() + &"a".repeat(10_000)), "limit of 10000 bytes"), None);
}

#[test]
fn a_saves_own_scenario_and_cards_have_limits() {
    let many = |start: &str, item: &str, count| start.to_owned() + &item.repeat(count);
    let cases = [
        (XWING, "width:914.4", "width:NaN".to_owned(), "must be from 450 to 3000"),
        (XWING, "speeds:[2", "speeds:[0".into(), "must be from 1 to 5"),
        (XWING, "speeds:[", many("speeds:[", "1,", 40), "At most 40"),
        (XWING, "dice:3,range:(1,2)", "dice:21,range:(1,2)".into(), "out of bounds"),
        (XWING, "dice:3,range:(1,2)", "dice:3,range:(2,1)".into(), "out of bounds"),
        (XWING, "ExtraDamage(1)", "ExtraDamage(21)".into(), "out of bounds"),
        (
            XWING,
            "damage_deck:[",
            many("damage_deck:[", r#"(id:"",name:"",copies:0,kind:Ship,abilities:[]),"#, 500),
            "At most 500",
        ),
        (XWING_3, "Add(DamageTaken,1)", "Add(DamageTaken,21)".into(), "out of bounds"),
        (PRISONERS, "movement:4.0", "movement:0.0".into(), "movement"),
        (PRISONERS, "normal_base:", "normal_base:-".into(), "normal_base"),
        (PRISONERS, "keywords:[]", many("keywords:[", "Frenzy,", 17) + "]", "keywords"),
        (ALERT, "speed:2", "speed:0".into(), "must be from 1 to 30"),
        (ALERT, "Attack(1)", "Attack(31)".into(), "must be from 0 to 30"),
        (ALERT, "Attack(1)", "IfDamaged(".repeat(9) + "Wake" + &")".repeat(9), "At most 8"),
        (ALERT, "Attack(1)", "IfDamaged(".repeat(500) + "Wake" + &")".repeat(500), "nested more than"),
        (FREE, "width:914.4", "width:inf".into(), "10000"),
    ];
    for (save, old, new, saying) in cases {
        assert_eq!(refused(save, old, &new, saying), None, "{old}");
    }
}

#[test]
fn a_wild_number_in_an_event_ends_the_history_before_its_step() {
    for wild in ["NaN", "-inf", "1e300", "99999999999"] {
        let saying = "save.ron:21:1: A length or an angle is not a number";
        assert_eq!(refused(XWING, "progress:120.0", &format!("progress:{wild}"), saying), Some(16));
    }
}

#[test]
fn events_that_name_nothing_on_the_table_are_still_told() {
    let cases = [
        (
            XWING,
            "TurnBegan(ship:8)",
            "TurnBegan(ship:200),DamageDrawn(ship:99,cards:[250]),Destroyed(ship:32,fled:true)",
            84,
        ),
        (PRISONERS, "by:7,at:16,first:[3,2,1,6]", "by:77,at:160,first:[0,255]", 103),
        (ALERT, "Clock(10)", "Clock(65535),Revealed([]),Finished(9),Turned((member:9,slot:0))", 9),
        (FREE, "Added([(0,", "Removed([65535]),Added([(65535,", 15),
    ];
    for (save, old, new, steps) in cases {
        assert_eq!(refused(save, old, new, "differently"), Some(steps), "{old}");
    }
}

#[test]
fn check_lists_a_hundred_faults_and_says_that_there_are_more() {
    let desk = Desk::new();
    let pilot = format!(r#"{{"name": "wedgeantilles", "ship": "xwing", "upgrades": {{"amd": {:?}}}}}"#, ["r9"; 60]);
    desk.write("squad.json", format!(r#"{{"faction": "rebel", "pilots": [{}]}}"#, [&*pilot; 60].join(",")));
    let report = desk.run("check squad.json --json").fails(1, "There are more faults").json();
    assert_eq!(report["faults"].as_array().unwrap().len(), 101);
}
