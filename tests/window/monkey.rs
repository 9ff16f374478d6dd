//! Seeded random clicks, drags, keys and resizes. `RANGEBAND_MONKEY_SEED` picks other ones.

use std::path::{Path, PathBuf};

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use rangeband_core::player_rng;

use crate::desktop::{Desktop, Sight};

const MOVES: usize = 2000;
/// After this many moves away from the table, the monkey is put back at it.
const LONGEST_STRAY: usize = 60;
/// Mostly small, since those are drawn quickest.
const SIZES: [[u32; 2]; 6] = [[960, 540], [960, 540], [961, 543], [1100, 540], [960, 720], [1280, 720]];
const KEYS: &str = "Escape Tab space Up Down Left Right shift+Left shift+Right Delete BackSpace Home F1 \
    q e r m h w a s d l c 1 2 3 4 5 9 0 ctrl+z ctrl+z ctrl+shift+z ctrl+s ctrl+d ctrl+v";

struct Monkey<R> {
    rng: R,
    size: [u32; 2],
}

impl<R: Rng> Monkey<R> {
    /// Mostly on something that the window shows, since a blind click seldom meets a button.
    fn spot(&mut self, sight: &Sight) -> String {
        let aimed = sight.widgets.choose(&mut self.rng).filter(|_| self.rng.random_bool(0.75));
        let shares = [self.rng.random(), self.rng.random()];
        let [width, height] = self.size.map(f64::from);
        let [x, y] = aimed.map_or([shares[0] * width, shares[1] * height], |widget| widget.at(shares));
        format!("mousemove {:.0} {:.0}", x.clamp(1.0, width - 2.0), y.clamp(1.0, height - 2.0))
    }

    /// One move, in parts that each get a frame: xdotool's words, and how many presses and releases they make.
    fn next_move(&mut self, sight: &Sight) -> Vec<(String, u64)> {
        // From there it could write a file anywhere on the machine.
        if sight.has("Up one folder") {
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
            50..53 => vec![(format!("{at} click --delay 0 {}", self.rng.random_range(4..=5)), 1)],
            53..79 => vec![("key --delay 0 Return".into(), 2)],
            79..99 => {
                let keys = Vec::from_iter(KEYS.split_whitespace());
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

fn let_loose(scenario: &str, other_players: &str) {
    let seed = std::env::var("RANGEBAND_MONKEY_SEED").map_or(1, |seed| seed.parse().unwrap());
    let (mut desktop, mut monkey) = (Desktop::new(), Monkey { rng: player_rng(seed), size: SIZES[0] });
    let (mut moves, mut sittings) = (0, 0);
    while moves < MOVES {
        let players = if sittings % 2 == 0 { "" } else { other_players };
        let command = format!("play {scenario} --seed {} {players}", seed + sittings);
        // It knows the table and the file chooser by their English labels, so another language ends a sitting.
        let settings = desktop.home().join("settings.ron");
        let is_english = || std::fs::read_to_string(&settings).map_or(true, |it| !it.contains("language: Some"));
        _ = std::fs::remove_file(&settings);
        desktop.start(&Vec::from_iter(command.split_whitespace()));
        let (mut parts, mut strayed, last) = (vec![(monkey.resize(), 0)], 0, MOVES.min(moves + MOVES / 2));
        let send = |desktop: &mut Desktop, (words, inputs): &(String, u64)| {
            desktop.send_in_haste(&Vec::from_iter(words.split(' ')), *inputs)
        };
        while parts.iter().all(|part| send(&mut desktop, part))
            && moves < last
            && strayed < LONGEST_STRAY
            && is_english()
        {
            strayed = if desktop.sight.find("Mat").is_some() { 0 } else { strayed + 1 };
            (parts, moves) = (monkey.next_move(&desktop.sight), moves + 1);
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
    assert!(longest >= 5, "the monkey got only {longest} steps into {scenario}");
}

#[test]
fn den_of_thieves_stands_up_to_a_monkey() {
    let_loose("den-of-thieves", "--players person,quick");
}

#[test]
fn space_alert_stands_up_to_a_monkey() {
    let_loose("space-alert", "--players person,quick,quick,quick");
}

#[test]
fn prisoners_stands_up_to_a_monkey() {
    let_loose("prisoners", "--players person,quick");
}

#[test]
fn the_free_table_stands_up_to_a_monkey() {
    let_loose("free-table", "");
}
