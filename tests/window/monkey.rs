//! Seeded random clicks, drags, keys and resizes. `RANGEBAND_MONKEY_SEED` picks other ones.
//!
//! A patient monkey waits for the window after each move and keeps to one game, so its seed repeats its run.
//! A hasty one goes anywhere and never waits. What its moves meet depends on the machine's speed, so only long runs
//! have it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use rangeband_core::player_rng;

use crate::desktop::{Desktop, Sight, Widget, is_long_run};
use crate::settings::{BRISK, keep};

/// After this many moves away from the table, the monkey is put back at it.
const LONGEST_STRAY: usize = 60;
/// After this long, a patient monkey goes on though the window has not reported rest.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// Mostly small, since those are drawn quickest. Each has its own width, which is all that the window reports.
const SIZES: [[u32; 2]; 6] = [[960, 540], [960, 540], [961, 543], [1100, 540], [962, 720], [1280, 720]];
const KEYS: &str = "Escape Tab space Up Down Left Right shift+Left shift+Right Delete BackSpace Home F1 \
    q e r m h w a s d l c 1 2 3 4 5 9 0 ctrl+z ctrl+z ctrl+shift+z ctrl+s ctrl+d ctrl+v";

/// How far these pan depends on how long a frame takes.
const TIMED_KEYS: [&str; 4] = ["w", "a", "s", "d"];
/// A patient monkey leaves any dialog that has one of these buttons, since a new game would get a seed of its own.
const WAYS_OUT: [&str; 3] = ["Main menu", "Play again", "Animation speed"];

#[derive(Clone, Copy, PartialEq)]
enum Temper {
    Patient,
    Hasty,
}

struct Monkey<R> {
    temper: Temper,
    rng: R,
    size: [u32; 2],
}

impl<R: Rng> Monkey<R> {
    /// Mostly on something that the window shows, since a blind click seldom meets a button.
    fn spot(&mut self, sight: &Sight) -> String {
        // Toasts come and go with time, and so do their links. They are wider than any piece.
        let lasts = |it: &&Widget| {
            it.role == "Button" || it.role == "Label" && it.rect[2] - it.rect[0] < 1.3 * (it.rect[3] - it.rect[1])
        };
        let widgets = sight
            .widgets
            .iter()
            .filter(|it| self.temper == Temper::Hasty || lasts(it) && !it.label.starts_with("Rule "));
        // Each widget draws a lot, so that one more on the screen seldom changes which is picked.
        let salt: u64 = self.rng.random();
        let lot = |it: &&Widget| {
            BuildHasherDefault::<DefaultHasher>::default().hash_one((salt, it.rect.map(|edge| edge.round() as i64)))
        };
        let is_aimed = self.rng.random_bool(0.75);
        let aimed = widgets.min_by_key(lot).filter(|_| is_aimed);
        let shares = [self.rng.random(), self.rng.random()];
        let [width, height] = self.size.map(f64::from);
        let [x, y] = aimed.map_or([shares[0] * width, shares[1] * height], |widget| widget.at(shares));
        format!("mousemove {:.0} {:.0}", x.clamp(1.0, width - 2.0), y.clamp(1.0, height - 2.0))
    }

    /// One move, in parts that each get a frame: xdotool's words, and how many presses and releases they make.
    fn next_move(&mut self, sight: &Sight) -> Vec<(String, u64)> {
        // From the file chooser it could write a file anywhere on the machine.
        if sight.has("Path of the file") || self.temper == Temper::Patient && WAYS_OUT.iter().any(|it| sight.has(it)) {
            return vec![("key --delay 0 Escape".into(), 2)];
        }
        let at = self.spot(sight);
        match self.rng.random_range(0..100) {
            0..40 => vec![(format!("{at} click --delay 0 1"), 2)],
            40..50 => {
                let button = [1, 1, 1, 3].choose(&mut self.rng).unwrap();
                let (by, to) = (self.spot(sight), self.spot(sight));
                // A stray key gives the pointer a frame in mid-drag.
                let parts = [(format!("{at} mousedown {button}"), 1), (format!("{by} key --delay 0 F9"), 2)];
                parts.into_iter().chain([(format!("{to} mouseup {button}"), 1)]).collect()
            }
            50..53 if self.temper == Temper::Hasty => {
                vec![(format!("{at} click --delay 0 {}", self.rng.random_range(4..=5)), 1)]
            }
            50..79 => vec![("key --delay 0 Return".into(), 2)],
            79..99 => {
                let keys = Vec::from_iter(
                    KEYS.split_whitespace().filter(|key| self.temper == Temper::Hasty || !TIMED_KEYS.contains(key)),
                );
                vec![(format!("key --delay 0 {}", keys.choose(&mut self.rng).unwrap()), 2)]
            }
            _ => {
                self.size = *SIZES.choose(&mut self.rng).unwrap();
                vec![(self.resize(), 0)]
            }
        }
    }

    fn resize(&self) -> String {
        format!("mousemove 9 9 search --name ^Rangeband$ windowsize {} {}", self.size[0], self.size[1])
    }
}

fn saves_in(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let saves = paths.flat_map(|path| if path.is_dir() { saves_in(&path) } else { vec![path] });
    saves.filter(|path| path.extension().is_some_and(|ending| ending == "ron")).collect()
}

fn seed() -> u64 {
    std::env::var("RANGEBAND_MONKEY_SEED").map_or(1, |seed| seed.parse().unwrap())
}

/// Sends one part of a move. False once the program has quit.
fn send(desktop: &mut Desktop, temper: Temper, (words, inputs): &(String, u64)) -> bool {
    let words = Vec::from_iter(words.split(' '));
    if temper == Temper::Hasty {
        return desktop.send_in_haste(&words, *inputs);
    }
    // What a click does can depend on whether its move, press and release share a frame, so each gets its own.
    let mut words = &words[..];
    if let ["mousemove", x, y, rest @ ..] = words {
        let ([x_at, y_at], frame) = ([x, y].map(|it| it.parse::<f64>().unwrap()), desktop.sight.frame);
        desktop.send_in_haste(&["mousemove", x, y], 0);
        let was_there = desktop.sight.pointer.is_some_and(|[x, y]| (x - x_at).hypot(y - y_at) < 1.0);
        come_to_rest(desktop, |sight| was_there || sight.frame > frame);
        words = rest;
    }
    let steps = match *words {
        ["click", .., button] => vec![["mousedown", button], ["mouseup", button]],
        // Ctrl comes up last, or the D of Ctrl+D would pan for a frame.
        ["key", .., chord] => {
            chord.split('+').map(|key| ["keydown", key]).chain(chord.rsplit('+').map(|key| ["keyup", key])).collect()
        }
        [way, button] => vec![[way, button]],
        _ => {
            desktop.send_in_haste(words, 0);
            come_to_rest(desktop, |sight| sight.width.to_string() == words[words.len() - 2]);
            Vec::new()
        }
    };
    for step in steps {
        if !desktop.send_in_haste(&step, 1) {
            return false;
        }
        come_to_rest(desktop, |_| true);
    }
    true
}

fn come_to_rest(desktop: &mut Desktop, has_arrived: impl Fn(&Sight) -> bool) {
    let started = Instant::now();
    let is_at_rest = |sight: &Sight| {
        let is_busy = sight.jobs > 0 || ["Pause", "Stop playing"].iter().any(|it| sight.can_press(it));
        !is_busy && (has_arrived(sight) && sight.resting || started.elapsed() > LONGEST_WAIT)
    };
    // One frame can rest while another is already on its way.
    loop {
        desktop.wait("rest", is_at_rest);
        let frame = desktop.sight.frame;
        std::thread::sleep(Duration::from_millis(15));
        desktop.glance();
        if started.elapsed() > LONGEST_WAIT {
            return println!("no rest at frame {frame}, and now at frame {}", desktop.sight.frame);
        }
        if desktop.sight.frame == frame {
            return;
        }
    }
}

/// Gives its moves, and the number of steps in the longest game that it left.
fn let_loose(scenario: &str, other_players: &str, temper: Temper, most_moves: usize) -> (Vec<String>, u64) {
    let (mut desktop, mut monkey) = (Desktop::new(), Monkey { temper, rng: player_rng(seed()), size: SIZES[0] });
    keep(&desktop, "scenarios/untimed.ron", r#"(game: "space-alert", name: "Untimed", players: 4, clock: Relaxed)"#);
    let (mut moves, mut sittings) = (Vec::new(), 0);
    while moves.len() < most_moves {
        let players = if sittings % 2 == 0 { "" } else { other_players };
        let command = format!("play {scenario} --seed {} {players}", seed() + sittings);
        // It knows the table and the file chooser by their English labels, so another language ends a sitting.
        let settings = desktop.home().join("settings.ron");
        let is_english = || std::fs::read_to_string(&settings).map_or(true, |it| !it.contains("language: Some"));
        keep(&desktop, "settings.ron", if temper == Temper::Patient { BRISK } else { "()" });
        desktop.start(&Vec::from_iter(command.split_whitespace()));
        let (mut parts, mut strayed, last) =
            (vec![(monkey.resize(), 0)], 0, most_moves.min(moves.len() + most_moves / 2));
        while parts.iter().all(|part| send(&mut desktop, temper, part))
            && moves.len() < last
            && strayed < LONGEST_STRAY
            && is_english()
        {
            strayed = if desktop.sight.find("Mat").is_some() { 0 } else { strayed + 1 };
            parts = monkey.next_move(&desktop.sight);
            moves.push(format!("{:?} at {:?}", parts, desktop.sight.find("Steps played").map(|count| &count.label)));
        }
        // A program that quit in mid-drag leaves the button down.
        desktop.send_in_haste(&["mouseup", "1", "mouseup", "3"], 0);
        sittings += 1;
    }
    // A thread that panics leaves the window standing.
    assert!(!desktop.errors().contains("panicked"), "{}", desktop.errors());

    desktop.start(&[]);
    let saves = ["autosaves", "saves"].into_iter().flat_map(|folder| saves_in(&desktop.home().join(folder)));
    let steps = saves.map(|save| {
        let replay = desktop.command().arg("replay").arg(&save).arg("--json").output().unwrap();
        assert!(replay.status.success(), "{save:?}: {}", String::from_utf8_lossy(&replay.stderr));
        serde_json::from_slice::<serde_json::Value>(&replay.stdout).unwrap()["steps"].as_u64().unwrap()
    });
    let longest = steps.max().unwrap_or(0);
    println!("{scenario}: {sittings} sittings, and the longest game has {longest} steps");
    (moves, longest)
}

/// The patient monkey gets the first scenario, which has no clock, and the hasty one the second.
fn check_stands_up([untimed, usual]: [&str; 2], other_players: &str) {
    let (moves, longest) = let_loose(untimed, other_players, Temper::Patient, if is_long_run() { 400 } else { 80 });
    assert!(longest >= 3, "the patient monkey got only {longest} steps into {untimed}");
    if is_long_run() {
        let (_, longest) = let_loose(usual, other_players, Temper::Hasty, 2000);
        assert!(longest >= 5, "the hasty monkey got only {longest} steps into {usual}");
        assert_repeats(&moves, &let_loose(untimed, other_players, Temper::Patient, moves.len()).0);
    }
}

fn assert_repeats(first: &[String], second: &[String]) {
    for (number, (one, other)) in first.iter().zip(second).enumerate() {
        assert_eq!(one, other, "the runs part at move {number}, after {:#?}", &first[number.saturating_sub(4)..number]);
    }
}

#[test]
fn den_of_thieves_stands_up_to_a_monkey() {
    check_stands_up(["den-of-thieves"; 2], "--players person,quick");
}

#[test]
fn space_alert_stands_up_to_a_monkey() {
    check_stands_up(["untimed", "space-alert"], "--players person,quick,quick,quick");
}

#[test]
fn prisoners_stands_up_to_a_monkey() {
    check_stands_up(["prisoners"; 2], "--players person,quick");
}

#[test]
fn the_free_table_stands_up_to_a_monkey() {
    check_stands_up(["free-table"; 2], "");
}

#[test]
fn a_patient_monkeys_seed_repeats_its_run() {
    let [first, second] =
        [(); 2].map(|()| let_loose("den-of-thieves", "--players person,quick", Temper::Patient, 40).0);
    assert_repeats(&first, &second);
}
