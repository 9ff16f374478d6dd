use crate::Desk;

fn rate(desk: &Desk, file: &str) -> (f64, f64) {
    let report = desk.run(&format!("rate {file} --games 150 --json")).succeeds().json();
    assert_eq!(report["games"], 150);
    (report["win_chance"].as_f64().unwrap(), report["margin"].as_f64().unwrap())
}

#[track_caller]
fn assert_ranks_above(good: &str, bad: &str) {
    let desk = Desk::new();
    desk.write("good.ron", good);
    desk.write("bad.ron", bad);
    let (good, bad) = (rate(&desk, "good.ron"), rate(&desk, "bad.ron"));
    assert!(good.0 - good.1 > bad.0 + bad.1, "{good:?} against {bad:?}");
}

#[test]
fn rebels_that_face_the_convoy_rank_above_rebels_that_face_off_the_table() {
    let scenario = |y: u32, heading: u32| {
        let ship = |x: u32| format!("(x: {x}, y: {y}, heading: {heading}, smuggler: {})", x == 430);
        let (ships, squad) = ([330, 430, 530, 630].map(ship).join(", "), r#"(pilot: "redsquadronpilot"),"#.repeat(4));
        let forces = format!(
            r#"rebel: Squad((ships: [{squad}])), imperial: Squad((ships: [{}]))"#,
            r#"(pilot: "academypilot"),"#.repeat(4)
        );
        format!(r#"(game: "xwing", name: "Test", {forces}, positions: (rebel: [{ships}]))"#)
    };
    assert_ranks_above(&scenario(840, 180), &scenario(890, 0));
}

#[test]
fn a_company_beside_its_cages_ranks_above_one_in_a_far_corner() {
    let scenario = |free: &str| {
        format!(
            r#"(game: "prisoners", name: "Test", terrain: Fixed([]), rules: (turns: 2, extra_turn_roll: 7),
            south: Company((name: "A", models: ["lantern-captain", "old-sergeant", "swordhand", "swordhand"])),
            north: Company((name: "B", models: ["cinder-tyrant", "slag-brute", "ravager"])),
            cages: [(name: "S1", holds: South, x: 22, y: 24), (name: "S2", holds: South, x: 27, y: 24),
                    (name: "N1", holds: North, x: 22, y: 5), (name: "N2", holds: North, x: 27, y: 5)],
            positions: (south: [{free}, Caged("S1"), Caged("S2")], north: [At(20, 8), Caged("N1"), Caged("N2")]))"#
        )
    };
    assert_ranks_above(&scenario("At(22, 27.5), At(27, 27.5)"), &scenario("At(1, 1), At(3, 1)"));
}

#[test]
fn a_rating_does_not_depend_on_the_threads_and_agrees_with_sim() {
    let desk = Desk::new();
    let rated =
        |threads| desk.run(&format!("rate den-of-thieves --games 40 --threads {threads} --json")).succeeds().json();
    let simulated = desk.run("sim den-of-thieves --games 40 --bots quick --json").succeeds().json();
    assert_eq!(rated(1)["win_chance"], rated(3)["win_chance"]);
    assert_eq!(rated(1)["win_chance"], simulated["wins"][0].as_f64().unwrap() / 40.0);
    let text = desk.run("rate den-of-thieves --games 40").succeeds().out;
    assert!(text.starts_with("Rebel win chance: ") && text.contains("% ± ") && text.contains("quick"), "{text}");
}

#[test]
fn a_rating_is_played_by_the_level_that_is_asked_for() {
    let desk = Desk::new();
    let rated = desk.run("rate prisoners --games 20 --level random --json").succeeds().json();
    let simulated = desk.run("sim prisoners --games 20 --bots random --json").succeeds().json();
    assert_eq!(rated["level"], "random");
    assert_eq!(rated["win_chance"], simulated["wins"][0].as_f64().unwrap() / 20.0);
    assert!(desk.run("rate prisoners --games 2 --level Random").succeeds().out.contains("by random players"));
}

#[test]
fn a_finished_game_is_rated_from_its_set_up_and_a_cut_one_is_refused() {
    let desk = Desk::new();
    desk.run("sim prisoners --games 1 --bots quick --save-dir .").succeeds();
    let (chance, margin) = rate(&desk, "prisoners-0.ron");
    assert!(chance > 0.0 && chance < 1.0 && margin > 0.01, "{chance} ± {margin}");

    let save = desk.read("prisoners-0.ron");
    desk.write("cut.ron", &save[..save.len() - 40]);
    desk.run("rate cut.ron").fails(1, "cut short");
    desk.run("rate nothing.ron").fails(1, "no such file");
    desk.run("rate prisoners --games 0").fails(2, "--games");
}
