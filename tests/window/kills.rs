//! The program is killed in the middle of play, again and again, and Continue loses no decision that was shown.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rand::RngExt;
use rangeband_core::{PlayerRng, player_rng};

use crate::desktop::{Desktop, Sight, is_long_run};

/// The longest wait between the last input and a blind kill. It spans a few frames.
const LATEST_KILL: Duration = Duration::from_millis(120);

/// How each game is started, and the inputs that play it, as xdotool takes them.
const GAMES: [(&str, &[&str]); 6] = [
    ("den-of-thieves", &["key Return"]),
    ("dogfight --players person,quick", &["key Return"]),
    ("asteroid-run --players quick,person", &["key Return"]),
    ("prisoners", &["key Return"]),
    ("space-alert", &["key Return", "key a", "key b", "key c", "key Left", "key BackSpace"]),
    ("free-table", &["click 1"]),
];

fn steps_shown(sight: &Sight) -> usize {
    sight.find("Steps played: ").map_or(0, |count| count.label["Steps played: ".len()..].parse().unwrap())
}

/// The game's file, and the drafts beside it.
fn files(folder: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    paths.partition(|path| path.extension().is_some())
}

fn steps_on_disk(folder: &Path) -> Vec<String> {
    let (saves, _) = files(folder);
    assert!(saves.len() <= 1, "{saves:?}");
    let Some(text) = saves.first().map(|save| std::fs::read_to_string(save).unwrap()) else { return Vec::new() };
    let steps = Vec::from_iter(text.lines().filter(|line| line.starts_with("(seat:")).map(str::to_owned));
    assert!(text.ends_with(&format!("], end: {})\n", steps.len())), "the save is not whole");
    steps
}

/// Plays without a pause until the moment comes. The disk must never be behind a frame, kill or no kill.
fn play_until(desktop: &mut Desktop, inputs: &[&str], rng: &mut PlayerRng, has_come: impl Fn(usize) -> bool) {
    let (folder, started) = (desktop.home().join("autosaves"), Instant::now());
    let mut checked = 0;
    loop {
        desktop.glance();
        let shown = steps_shown(&desktop.sight);
        if shown > std::mem::replace(&mut checked, shown) {
            assert!(steps_on_disk(&folder).len() >= shown, "step {shown} was shown before it was saved");
        }
        if has_come(shown) {
            return;
        }
        desktop.fire_when_ready(inputs[rng.random_range(0..inputs.len())]);
        assert!(started.elapsed() < Duration::from_secs(120), "play is stuck at {:#?}", desktop.sight.labels());
        std::thread::sleep(Duration::from_micros(500));
    }
}

#[test]
fn kills_at_random_moments_lose_no_finished_decision() {
    let (mut desktop, mut rng) = (Desktop::new(), player_rng(7));
    let (folder, mut cut_writes) = (desktop.home().join("autosaves"), 0);
    for (scenario, inputs) in GAMES {
        _ = std::fs::remove_dir_all(desktop.home());
        desktop.start_at_once(&Vec::from_iter(["play", "--seed", "1"].into_iter().chain(scenario.split(' '))));
        let mut kept = Vec::new();
        for _ in 0..if is_long_run() { 10 } else { 2 } {
            if scenario == "free-table" {
                // The first frames come before the window has been fitted to the screen.
                desktop.wait("rest", |sight| sight.resting);
                desktop.point(desktop.widget("X-wing").centre());
            }
            let (wanted, old_drafts) = (kept.len() + rng.random_range(1..=3), files(&folder).1);
            let is_writing = || files(&folder).1.iter().any(|draft| !old_drafts.contains(draft));
            play_until(&mut desktop, inputs, &mut rng, |shown| shown >= wanted);
            // The moment that a decision shows, the middle of a write, or any moment at all.
            match rng.random_range(0..3) {
                0 => {}
                1 => play_until(&mut desktop, inputs, &mut rng, |shown| is_writing() || shown >= wanted + 3),
                _ => {
                    let moment = Instant::now() + LATEST_KILL.mul_f64(rng.random());
                    play_until(&mut desktop, inputs, &mut rng, |_| Instant::now() >= moment);
                }
            }
            desktop.kill();
            cut_writes += usize::from(is_writing());

            let (shown, saved) = (steps_shown(&desktop.sight), steps_on_disk(&folder));
            assert!(saved.len() >= shown && saved.starts_with(&kept), "{scenario}: {} of {shown} steps", saved.len());
            assert!(files(&folder).1.len() <= 3, "drafts pile up: {:?}", files(&folder).1);
            kept = saved;
            desktop.start_at_once(&[]);
            assert!(desktop.sight.can_press("Continue"), "{scenario}");
            desktop.fire_when_ready("key Return");
            desktop.wait("the game", |sight| sight.has("Steps played"));
            // The computer may have moved already.
            assert!(steps_shown(&desktop.sight) >= kept.len() && !desktop.sight.has("left as it is"), "{scenario}");
        }
        println!("{scenario}: {} steps kept", kept.len());
    }
    println!("{cut_writes} kills cut a write short");
}
