//! What a frame costs, by the program's own stopwatch.

use std::fmt::Write;
use std::time::Duration;

use crate::desktop::{Desktop, Spot};
use crate::{sample_save, usage};

const WATCHED: Duration = Duration::from_secs(30);
const PIECES: usize = 1000;

/// As many ships as two squads of 100 points can hold.
const SWARMS: &str = r#"(game: "xwing", name: "Swarms", asteroids: 6, dogfight: (points: 100, rounds: 20, depth: 100),
    rebel: Squad((name: "Six", ships: [REBELS])), imperial: Squad((name: "Eight", ships: [IMPERIALS])))"#;

pub fn measure() {
    let mut desktop = Desktop::new();
    let folder = desktop.home().with_file_name("");
    desktop.environment.push(("RANGEBAND_STOPWATCH", folder.join("frames").to_str().unwrap().into()));
    println!(
        "{:<44} frames   our passes: median, 95%, worst   whole update: median, 95%   peak",
        "Milliseconds a frame"
    );

    let ships = |pilot: &str, count| format!(r#"(pilot: "{pilot}"),"#).repeat(count);
    let swarms = SWARMS.replace("REBELS", &ships("rebeloperative", 6)).replace("IMPERIALS", &ships("academypilot", 8));
    std::fs::write(folder.join("swarms.ron"), swarms).unwrap();
    for (scenario, seats) in [("den-of-thieves", 2), ("swarms.ron", 2), ("prisoners", 2), ("space-alert", 4)] {
        desktop.start_at_once(&["play", scenario, "--seed", "1", "--players", &vec!["quick"; seats].join(",")]);
        time(&mut desktop, &format!("{scenario}, watched"), |_| std::thread::sleep(WATCHED));
    }
    for save in ["den-of-thieves-planning", "space-alert-planning"] {
        std::fs::copy(sample_save(save), folder.join("game.ron")).unwrap();
        desktop.start(&["open", "game.ron"]);
        desktop.key("Return");
        desktop.skip();
        time(&mut desktop, &format!("{save}, pointing"), |desktop| sweep(desktop, [[640.0, 100.0], [600.0, 600.0]]));
    }

    desktop.start(&["play", "prisoners", "--seed", "1", "--players", "person,quick"]);
    desktop.play_until("Drag a ringed model");
    // Its row brings it into sight.
    desktop.click("Lantern Captain");
    let (model, middle) = (desktop.piece("Lantern Captain").centre(), desktop.widget("Mat").centre());
    time(&mut desktop, "prisoners, dragging a model", |desktop| drag(desktop, [model, middle]));

    std::fs::write(folder.join("crowd.ron"), crowded_table()).unwrap();
    desktop.start(&["play", "crowd.ron"]);
    let diagonal = [[1025.0, 1000.0], [1200.0, 1200.0]].map(|spot| desktop.on_table(spot));
    let corners = [[200.0, 1800.0], [1800.0, 200.0]].map(|spot| desktop.on_table(spot));
    time(&mut desktop, "1,000 pieces, pointing", |desktop| sweep(desktop, corners));
    time(&mut desktop, "1,000 pieces, dragging one", |desktop| drag(desktop, diagonal));
    desktop.key("ctrl+z");
    desktop.key("ctrl+a");
    time(&mut desktop, "1,000 pieces, dragging all", |desktop| drag(desktop, diagonal));
    time(&mut desktop, "1,000 pieces, zooming in", |desktop| (0..30).for_each(|_| desktop.wheel_up()));
}

fn crowded_table() -> String {
    let kinds = [
        r#"picture: "ships/xwing", shape: Rectangle(width: 40, length: 40), reach: Front(80.9), colour: Warm"#,
        r#"picture: "ships/tiefighter", shape: Rectangle(width: 40, length: 40), reach: Front(80.9), colour: Cool"#,
        r#"picture: "prisoners/role-melee", shape: Disc(diameter: 30)"#,
        r#"picture: "xwing/focus", shape: Disc(diameter: 20)"#,
    ];
    let mut text =
        r#"(game: "free-table", name: "Crowd", mat: (ground: Space, width: 2000, depth: 2000), pieces: ["#.to_owned();
    for number in 0..PIECES {
        let (x, y, kind) = (25 + number % 40 * 50, 40 + number / 40 * 80, kinds[number % kinds.len()]);
        let pose = format!("(x: {x}, y: {y}, heading: {})", number * 7 % 360);
        writeln!(text, r#"(name: "Piece", {kind}, pose: {pose}, label: "{}"),"#, number % 100).unwrap();
    }
    text + "])"
}

fn drag(desktop: &mut Desktop, way: [Spot; 2]) {
    desktop.point(way[0]);
    desktop.press(1);
    sweep(desktop, way);
    desktop.release(1);
}

fn sweep(desktop: &mut Desktop, [from, to]: [Spot; 2]) {
    for step in 1..=40 {
        desktop.point([0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * f64::from(step) / 40.0));
    }
}

fn time(desktop: &mut Desktop, name: &str, play: impl FnOnce(&mut Desktop)) {
    let file = desktop.home().with_file_name("frames");
    std::fs::write(&file, "").unwrap();
    play(desktop);
    let lines = std::fs::read_to_string(file).unwrap();
    let [ours, whole] = [0, 1].map(|column| {
        let mut times =
            Vec::from_iter(lines.lines().filter_map(|line| line.split(' ').nth(column)?.parse::<f64>().ok()));
        times.sort_by(f64::total_cmp);
        [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100])
    });
    let (frames, [_, peak]) = (lines.lines().count(), usage::megabytes(desktop));
    println!(
        "{name:<44} {frames:6} {:19.2} {:5.2} {:6.1} {:21.2} {:5.2} {peak:4.0} MB",
        ours[0], ours[1], ours[2], whole[0], whole[1]
    );
}
