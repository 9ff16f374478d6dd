use crate::Desk;

fn odds(arguments: &str) -> (Vec<f64>, f64) {
    let report = Desk::new().run(&format!("xwing odds {arguments} --json")).succeeds().json();
    (serde_json::from_value(report["odds"].clone()).unwrap(), report["expected_damage"].as_f64().unwrap())
}

#[test]
fn damage_odds_are_those_worked_out_by_hand() {
    assert_eq!(odds("--attack 0 --defence 3"), (vec![1.0], 0.0));
    assert_eq!(odds("--attack 2 --defence 0"), (vec![0.25, 0.5, 0.25], 1.0));
    assert_eq!(odds("--attack 1 --defence 1").1, 4.0 / 8.0 * 5.0 / 8.0);
    assert_eq!(odds("--attack 1 --defence 1 --attacker focus --defender focus").1, 6.0 / 8.0 * 3.0 / 8.0);
    assert_eq!(odds("--attack 3 --defence 0 --attacker lock").1, 3.0 * 0.75);
    assert_eq!(odds("--attack 3 --defence 0 --attacker focus,lock").1, 3.0 * 15.0 / 16.0);
    assert_eq!(odds("--attack 2 --defence 0 --defender evade").1, 0.25);
}

#[test]
fn the_largest_roll_adds_up() {
    let (chances, _) = odds("--attack 20 --defence 20 --attacker focus,lock --defender focus,evade");
    assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-12);
}

#[test]
fn x_m35_steal_odds_are_exact() {
    let desk = Desk::new();
    for (tracking, ways) in [(0, 26210), (1, 105022), (2, 202609), (3, 252883), (4, 262144), (255, 262144)] {
        let report = desk.run(&format!("xwing odds --steal {tracking} --json")).succeeds().json();
        assert_eq!(report["chance"], f64::from(ways) / 262144.0);
    }
}

#[test]
fn odds_read_as_percentages_without_json() {
    let desk = Desk::new();
    assert!(desk.run("xwing odds --steal 1").succeeds().out.contains("40.06%"));
    assert!(desk.run("xwing odds --attack 2 --defence 0").succeeds().out.contains(" 1 damage   50.00%"));
}

#[test]
fn bad_numbers_and_mixed_questions_are_wrong_usage() {
    let desk = Desk::new();
    for (arguments, saying) in [
        ("", "--attack"),
        ("--attack 3", "--defence"),
        ("--defence 3", "--attack"),
        ("--attack 21 --defence 1", "0..=20"),
        ("--attack 3 --defence -1", "0..=20"),
        ("--attack 2.5 --defence 1", "--attack"),
        ("--attack 3 --defence 1 --attacker evade", "focus, lock"),
        ("--attack 3 --defence 1 --defender lock", "focus, evade"),
        ("--steal -1", "0..=255"),
        ("--steal 1 --attack 3 --defence 3", "cannot be used with"),
        ("--steal 1 --attacker focus", "cannot be used with"),
    ] {
        assert_eq!(desk.run(&format!("xwing odds {arguments}")).fails(2, saying).out, "", "{arguments}");
    }
}

#[test]
fn cards_count_in_the_odds_and_a_misspelt_one_is_wrong_usage() {
    // X-D6 and X-D23.
    assert!((odds("--attack 3 --defence 3 --attacker predator2,focus").1 - 1.691_093_445).abs() < 1e-9);
    assert!(
        (odds("--attack 3 --defence 2 --attacker Focus --defender ezrabridger,stress").1 - 1.074_462_891).abs() < 1e-9
    );
    assert_eq!(Desk::new().run("xwing odds --attack 3 --defence 2 --attacker predater").fails(2, "'predator'").out, "");
}
