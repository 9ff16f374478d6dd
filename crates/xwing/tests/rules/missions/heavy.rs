//! Missions that are made to be slow. Each is refused, or given up on, by a count of work and never by a clock.

use rangeband_core::{Record, Viewer, random_command};

use super::*;

const BY_SKILL: &str = "BySkill(rebel: [], imperial: [])";
const DISCS: &str = r#"objects: [(id: "disc", name: "", count: 12, width: 30)]"#;
const ENDLESS: &str = "When(window: CombatStart, then: [Gain(You, Focus)]), \
    When(window: Gained, then: [Lose(You, Focus), Gain(You, Focus)])";

/// A scenario with 16 ships a side.
fn crowded(steps: &str, fields: &str) -> Result<Scenario, Faults> {
    let [rebel, imperial] = ["rookiepilot", "academypilot"].map(|it| format!(r#"(pilot: "{it}"),"#).repeat(16));
    checked(&format!(
        r#"(game: "xwing", name: "", rebel: Squad((ships: [{rebel}])), imperial: Squad((ships: [{imperial}])),
        rules: Own((rebel: (points: 400), imperial: (points: 400), points_decide: true, setup: [{steps}], {fields})))"#
    ))
}

/// Each text has at most eight abilities.
fn giving(abilities: &[&str]) -> Result<Scenario, Faults> {
    let rules = String::from_iter(abilities.iter().map(|it| format!(r#"(id: "", name: "", abilities: [{it}]),"#)));
    let steps = format!(r#"Place(side: Rebel, pieces: [(what: Objects("disc"), zone: [])]), {BY_SKILL}"#);
    crowded(&steps, &format!("victories: [], {DISCS}, special_rules: [{rules}]"))
}

fn refusal(checked: Result<Scenario, Faults>) -> Option<&'static str> {
    checked.err().map(|faults| faults.0[0].cause.message)
}

/// A search among all the ships with this many tests, which never finds one.
fn vain_search(tests: usize) -> String {
    format!("Exists((who: All, only: [Any([{}])]))", "InArc(of: You, ship: Chosen, range: (9, 9)),".repeat(tests - 1))
}

#[test]
fn what_is_slow_or_is_tested_often_weighs_more() {
    let standing = |only: &str| format!("Always(rule: Add(Agility, 1), only: [{only}]),");
    let on_all = "Always(rule: Add(Agility, 1), on: (who: All)),".repeat(5);
    let searching = |test| standing(&format!("Exists((who: All, only: [{test}]))"));
    for light in [&standing(&vain_search(9)), &on_all, &standing(r#"Near(You, "disc", 1)"#)] {
        assert_eq!(refusal(giving(&[light])), None, "{light}");
    }
    assert_eq!(refusal(giving(&[&searching(r#"AtLeast(Objects("disc", Taken), 1)"#)])), None);
    let heavy: [&[&str]; 6] = [
        &[&"Dice(step: Attack, of: (who: Own), change: Reroll(up_to: 1)),".repeat(3)],
        &[&standing(&vain_search(10))],
        &[&on_all, &on_all, "Always(rule: Guarded)"],
        &[&searching(r#"Near(Chosen, "disc", 1)"#)],
        &[&searching(r#"AtLeast(Objects("D i s c", Taken), 1)"#)],
        &[&format!("Borrows((who: All, only: [{}]))", vain_search(1))],
    ];
    for abilities in heavy {
        assert_eq!(refusal(giving(abilities)), Some("xwing-mission-too-heavy"), "{abilities:?}");
    }
}

#[test]
fn a_long_id_is_refused() {
    let counting = |letters| crowded(BY_SKILL, &format!(r#"victories: [], counters: ["{}"]"#, "a".repeat(letters)));
    assert_eq!([32, 33].map(|letters| refusal(counting(letters))), [None, Some("xwing-mission-long-id")]);
}

#[test]
fn a_step_that_takes_too_much_working_out_draws_the_game_and_every_viewer_has_the_same_table() {
    let slow = format!("Always(rule: Add(Shields, 1), only: [Not({})])", vain_search(9));
    let mut record = Record::<XWing>::new(giving(&[&slow, ENDLESS]).unwrap(), 1).unwrap();
    let rng = &mut player_rng(1);
    while let Some((seat, command)) = random_command(record.game(), rng) {
        record.play(seat, command).unwrap();
    }
    let (view, last) = (record.game().view(Viewer::Public), record.history().steps().last().unwrap());
    assert_eq!((view.round, view.draw), (1, Some(Victory::Endless)));
    assert!(last.events.len() < 500, "it stops long before the limit on effects: {}", last.events.len());
    assert!(view == record.history().view(Viewer::Public, usize::MAX));
}

#[test]
fn a_test_that_is_cut_short_wins_no_game() {
    let never = "Exists((who: All, only: [Not(Exists((who: All, only: [Not(Ionised(Chosen)), Touching(Chosen)])))]))";
    let victory = format!(r#"(id: "", side: Rebel, only: [Not({never}), Not(Exists((who: All)))])"#);
    let rules = format!(
        r#"victories: [{}], special_rules: [(id: "", name: "", abilities: [{ENDLESS}])]"#,
        [&*victory; 3].join(",")
    );
    let view = played_out(&crowded(BY_SKILL, &rules).unwrap(), 1).unwrap();
    assert_eq!((view.winner, view.draw), (None, Some(Victory::Endless)));
}

#[test]
fn a_zone_that_is_slow_to_search_counts_as_having_no_room() {
    let with_limits = |count| {
        let slow = r#"Near(to: Objects("disc"), by: 3000),"#.repeat(count);
        let zone = format!(r#"[{slow} Apart(from: Objects("disc"), by: 250)]"#);
        let discs = r#"Place(side: Rebel, pieces: [(what: Objects("disc"), zone: [])])"#;
        crowded(&format!("{discs}, BySkill(rebel: {zone}, imperial: {zone})"), &format!("victories: [], {DISCS}"))
    };
    assert_eq!([0, 7].map(|count| refusal(with_limits(count))), [None, Some("xwing-no-room")]);
}
