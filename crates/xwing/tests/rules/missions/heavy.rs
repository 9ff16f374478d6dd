//! Missions that are made to be slow. Each is refused, or given up on, by a count of work and never by a clock.

use std::sync::Arc;

use rangeband_coach::{Playouts, play_ahead};
use rangeband_core::{Computer, Duel, Effort, Horizon, Record, Search, Seat, Viewer, random_command};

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

/// Two ships face each other at range 2, under a mission with these special rules.
fn facing(abilities: &[&str]) -> XWing {
    let rules = String::from_iter(abilities.iter().map(|it| format!(r#"(id: "", name: "", abilities: [{it}]),"#)));
    let scenario = checked(&format!(
        r#"(game: "xwing", name: "", initiative: Rebel,
        rebel: Squad((ships: [(pilot: "rookiepilot")])), imperial: Squad((ships: [(pilot: "academypilot")])),
        positions: (rebel: [(x: 450, y: 350, heading: 0)], imperial: [(x: 450, y: 540, heading: 180)]),
        rules: Own((rebel: (points: 100), imperial: (points: 100), points_decide: true, setup: [{BY_SKILL}], victories: [],
        special_rules: [{rules}])))"#
    ));
    Record::<XWing>::new(scenario.unwrap(), 1).unwrap().game().clone()
}

#[test]
fn odds_that_are_too_many_to_count_are_estimated_and_say_so() {
    let odds = |rerolls: usize| {
        let dice = "Always(rule: Add(PrimaryWeapon, 17))";
        let reroll = "Dice(step: Attack, change: Reroll(up_to: 2))";
        let view = facing(&[vec![dice], vec![reroll; rerolls]].concat()).view(Viewer::Public);
        let shot = view.shot(view.ships[0].id, Weapon::Primary, view.ships[1].id).unwrap();
        assert_eq!(shot.attack_dice, 20);
        view.shot_odds(&shot)
    };
    assert!(odds(1).is_exact);
    // Every die that fails is rerolled, so 15 succeed on average, and the defender's three dice cancel 9/8.
    let many = odds(11);
    assert!(!many.is_exact && (many.expected - 13.875).abs() < 0.2, "{many:?}");
    assert!((many.damage.iter().sum::<f64>() - 1.0).abs() < 1e-9);
}

#[test]
fn a_search_gives_up_on_a_mission_whose_playouts_are_slow() {
    let slow = format!("Always(rule: Add(Shields, 1), only: [Not({})])", vain_search(9));
    let (mut record, rng) = (Record::<XWing>::new(giving(&[&slow, ENDLESS]).unwrap(), 1).unwrap(), &mut player_rng(1));
    while record.game().is_setting_up() {
        let (seat, command) = random_command(record.game(), rng).unwrap();
        record.play(seat, command).unwrap();
    }
    let (game, plan) = (record.game(), record.game().quick(Seat(0), rng));
    let mut played = game.clone();
    play_ahead(&mut played, Seat(0), &plan, Horizon::End, 1).unwrap();
    assert!(played.work_done() - game.work_done() > 2_000_000 && played.round() == 1);
    // Left to finish, it would drop the plan that is refused.
    let plans = [vec![Command::Pass], plan];
    let effort = Effort { playouts: 2, horizon: Horizon::End };
    assert_eq!(Playouts::UNTIL_DONE.best_of(game, Seat(0), &plans, effort, rng), 0);
}

#[test]
fn the_cards_of_a_save_have_a_limit_on_their_weight_too() {
    let mut scenario = crowded(BY_SKILL, "victories: []").unwrap();
    assert!(XWing::new(&scenario).is_ok());
    let heavy = format!("[{}]", format!("Always(rule: Add(Agility, 1), only: [{}]),", vain_search(9)).repeat(2));
    for pilot in &mut scenario.cards.pilots {
        Arc::make_mut(pilot).abilities = rangeband_core::Document::parse("", &heavy).unwrap().read().unwrap();
    }
    assert_eq!(XWing::new(&scenario).unwrap_err()[0].cause.message, "xwing-cards-too-heavy");
}
