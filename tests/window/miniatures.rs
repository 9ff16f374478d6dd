//! How large X-Wing's pieces are on the mat, and that the camera has them in sight.

use crate::desktop::{Desktop, Widget};

fn play(scenario: &str) -> Desktop {
    let mut desktop = Desktop::of_size("1600x900");
    let file = desktop.home().join("scenario.ron");
    std::fs::create_dir_all(desktop.home()).unwrap();
    std::fs::write(&file, format!(r#"(game: "xwing", name: "Test", initiative: Rebel, {scenario})"#)).unwrap();
    desktop.start(&["play", file.to_str().unwrap(), "--seed", "1"]);
    desktop
}

/// Between the columns of panels, under the top bar and over the prompt.
fn is_in_sight(piece: &Widget) -> bool {
    let [left, top, right, bottom] = piece.rect;
    left >= 304.0 && right <= 1368.0 && top >= 60.0 && bottom <= 824.0 && left < right && top < bottom
}

/// Pieces on the mat, which are square, as a name in a panel is not.
fn bases(desktop: &Desktop, name: &str) -> Vec<Widget> {
    let is_square = |[left, top, right, bottom]: [f64; 4]| (right - left - bottom + top).abs() < 1.0 && right > left;
    let named = desktop.sight.widgets.iter().filter(|it| it.label.starts_with(name));
    named.filter(|it| it.role != "Button" && is_square(it.rect)).cloned().collect()
}

#[test]
fn a_small_base_in_a_fight_is_at_least_56_pixels_though_a_ship_is_far_off() {
    let mut desktop = play(
        r#"dogfight: (), rebel: Squad((ships: [(pilot: "lukeskywalker")])),
        imperial: Squad((ships: [(pilot: "darkcurse"), (pilot: "backstabber")])),
        positions: (rebel: [(x: 400, y: 150, heading: 0)],
            imperial: [(x: 400, y: 480, heading: 180), (x: 850, y: 850, heading: 270)])"#,
    );
    let assert_large = |desktop: &Desktop, ships: &[&str]| {
        let [[x, y], [other_x, other_y]] = [0.0, 40.0].map(|x| desktop.on_table([x, 0.0]));
        let side = (x - other_x).hypot(y - other_y);
        assert!(side >= 56.0, "a small base is {side} pixels wide");
        for ship in ships {
            assert!(bases(desktop, ship).iter().any(is_in_sight), "{ship}: {:?}", desktop.sight.all(ship));
        }
    };
    desktop.play_until("Choose a manoeuvre for Luke");
    assert_large(&desktop, &["Luke Skywalker"]);
    desktop.fly_straight_until("Hold fire");
    desktop.shoot("framed-fight");
    assert_large(&desktop, &["Luke Skywalker", "Dark Curse"]);
}

#[test]
fn sixteen_waiting_ships_are_in_sight_on_a_small_table_and_on_large_bases() {
    let small_table = "table: (width: 450, depth: 450), mission: (points: 1000, containers: 1, stolen_to_win: 1,
        escaped_to_win: 1, imperial_depth: 200, rebel_keep_out: 100)";
    let cases =
        [("academypilot", "Academy Pilot", small_table), ("omicrongrouppilot", "Omicron", "mission: (points: 1000)")];
    for (pilot, name, mission) in cases {
        let ships = format!(r#"(pilot: "{pilot}"),"#).repeat(16);
        let mut desktop =
            play(&format!(r#"rebel: Ready("lukes-raiders"), imperial: Squad((ships: [{ships}])), {mission}"#));
        desktop.play_until("into the shaded zone");
        desktop.shoot(&format!("waiting-{pilot}"));
        assert_eq!(bases(&desktop, name).into_iter().filter(is_in_sight).count(), 16, "{name}");
    }
}
