use std::fs::{self, File};
use std::path::{Path, PathBuf};

use rangeband_core::{Loaded, Record, Seat, Viewer, player_rng, random_command};
use rangeband_free_table::{Command, FreeTable, Piece, Shape};
use rangeband_space_alert::{Seconds, SpaceAlert};
use rangeband_storage::KnownFile;
use rangeband_xwing::XWing;
use tempfile::TempDir;

use super::earlier::{self, Occasion};
use super::{AUTOSAVES, Autosave, SaveFile, crash};
use crate::scenarios;
use crate::table::{Staged, Table};

/// A game that is saved in a home of its own after each step.
struct Kept<G: Staged> {
    record: Record<G>,
    autosave: Autosave,
}

impl<G: Staged> Kept<G> {
    fn new(home: &Path, scenario: &str) -> Self {
        let scenario = G::read_scenario(&scenarios::find(scenario.as_ref()).unwrap().document).unwrap();
        Self { record: Record::new(scenario, 1).unwrap(), autosave: Autosave::fresh_in(home.to_owned(), G::ID) }
    }

    fn continuing(home: &Path, path: &Path) -> Self {
        let mut file = KnownFile::new(path);
        let record = Loaded::from_save("", &file.read().unwrap()).unwrap().record;
        Self { record, autosave: Autosave::fresh_in(home.to_owned(), G::ID).continuing(file) }
    }

    fn play(&mut self, seat: Seat, command: G::Command) {
        self.record.play(seat, command).unwrap();
        self.autosave.write(&self.record, false);
    }

    fn play_on(&mut self, steps: usize, seed: u64) {
        let mut rng = player_rng(seed);
        for _ in 0..steps {
            let (seat, command) = random_command(self.record.game(), &mut rng).unwrap();
            self.play(seat, command);
        }
    }

    fn undo(&mut self, steps: usize) {
        for _ in 0..steps {
            assert!(self.record.undo());
            self.autosave.write(&self.record, false);
        }
    }

    fn earlier(&self, occasion: Occasion) -> Vec<String> {
        let kept = earlier::of(self.autosave.path()).into_iter().filter(|earlier| earlier.occasion == occasion);
        kept.map(|earlier| fs::read_to_string(earlier.file.path).unwrap()).collect()
    }

    #[track_caller]
    fn assert_saved(&self) {
        assert_eq!(fs::read_to_string(self.autosave.path()).unwrap(), self.record.to_save());
    }
}

fn steps_in(saves: &[String]) -> Vec<usize> {
    saves.iter().map(|save| save.matches("\n(seat:").count()).collect()
}

fn names_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn a_long_undo_stays_on_disk_however_many_short_ones_follow() {
    let home = TempDir::new().unwrap();
    let mut game = Kept::<XWing>::new(home.path(), "dogfight");
    game.play_on(40, 1);
    let before = game.record.to_save();
    game.undo(25);
    for seed in 0..20 {
        game.play_on(4, seed);
        game.undo(1);
    }
    game.assert_saved();
    assert!(game.earlier(Occasion::Undo).contains(&before));
    assert_eq!(steps_in(&game.earlier(Occasion::Milestone)), [69, 59, 49, 39, 29]);
    assert_eq!(earlier::of(game.autosave.path()).len(), 5 + 6);
}

#[test]
fn the_ticks_of_a_clock_push_out_no_earlier_decision() {
    let home = TempDir::new().unwrap();
    let mut game = Kept::<SpaceAlert>::new(home.path(), "space-alert");
    let mut rng = player_rng(1);
    while game.record.history().steps().len() < 12 {
        let (seat, command) = random_command(game.record.game(), &mut rng).unwrap();
        if matches!(command, rangeband_space_alert::Command::Lay { .. }) {
            game.play(seat, command);
        }
    }
    (1..=70).for_each(|second| game.play(Seat(0), rangeband_space_alert::Command::Wait(Seconds(second))));
    assert_eq!(steps_in(&game.earlier(Occasion::Milestone)), [9]);
    assert_eq!(steps_in(&game.earlier(Occasion::Previous)), [81]);
}

#[test]
fn the_free_table_is_kept_as_it_was_before_being_cleared() {
    let home = TempDir::new().unwrap();
    let mut game = Kept::<FreeTable>::new(home.path(), "free-table");
    let add = || Command::Add(vec![Piece::new("Scout", "ships/awing", Shape::square(40.0)); 2]);
    game.play(Seat(0), add());
    let (before, view) = (game.record.to_save(), game.record.history().view(Viewer::Public, 1));
    game.play(Seat(0), Command::Remove(view.pieces.iter().map(|(id, _)| id).collect()));
    (0..3).for_each(|_| game.play(Seat(0), add()));
    assert_eq!(game.earlier(Occasion::Clearing), [before]);
}

#[test]
fn two_copies_that_continue_one_game_keep_a_file_each() {
    let home = TempDir::new().unwrap();
    let mut first = Kept::<XWing>::new(home.path(), "dogfight");
    first.play_on(5, 1);
    let path = first.autosave.path().to_owned();
    std::thread::scope(|scope| {
        let copies = [1, 2, 3].map(|seed| (Kept::<XWing>::continuing(home.path(), &path), seed));
        let running = copies.map(|(mut copy, seed)| scope.spawn(move || (copy.play_on(8, seed), copy).1));
        let copies = running.map(|copy| copy.join().unwrap());
        copies.iter().for_each(Kept::assert_saved);
        assert_eq!(copies.iter().filter(|copy| copy.autosave.has_moved).count(), 2);
    });
    assert_eq!(names_in(&home.path().join(AUTOSAVES)).len(), 3);
}

#[test]
fn a_copy_that_is_stuck_in_a_write_keeps_its_file_and_stops_nobody() {
    let home = TempDir::new().unwrap();
    let mut game = Kept::<XWing>::new(home.path(), "dogfight");
    game.play_on(2, 1);
    let (path, before) = (game.autosave.path().to_owned(), game.record.to_save());
    let lock = File::create(home.path().join("saves.lock")).unwrap();
    lock.lock().unwrap();
    game.play_on(1, 1);
    game.assert_saved();
    assert_eq!(fs::read_to_string(path).unwrap(), before);
}

#[test]
fn a_file_that_was_damaged_during_play_is_left_as_it_is() {
    let home = TempDir::new().unwrap();
    let mut game = Kept::<XWing>::new(home.path(), "dogfight");
    game.play_on(2, 1);
    let path = game.autosave.path().to_owned();
    fs::write(&path, "ruined").unwrap();
    game.play_on(1, 1);
    game.assert_saved();
    assert_eq!(fs::read_to_string(path).unwrap(), "ruined");
}

#[test]
fn a_game_follows_save_as_until_its_own_folder_works_again() {
    let home = TempDir::new().unwrap();
    let (blocked, spare) = (home.path().join(AUTOSAVES), home.path().join("elsewhere.ron"));
    fs::write(&blocked, "").unwrap();
    let mut game = Kept::<XWing>::new(home.path(), "dogfight");
    game.play_on(2, 1);
    assert_eq!(game.autosave.whereabouts(), crash::Whereabouts::Behind(None));
    game.autosave.save_as(&spare, &game.record.to_save()).unwrap();
    game.play_on(2, 1);
    assert_eq!(fs::read_to_string(&spare).unwrap(), game.record.to_save());
    assert_eq!(game.autosave.whereabouts(), crash::Whereabouts::Saved(spare));

    fs::remove_file(blocked).unwrap();
    game.play_on(1, 1);
    game.assert_saved();
    assert!(game.autosave.trouble.is_none() && game.autosave.spare().is_none());
}

#[test]
fn a_deleted_game_comes_back_with_its_earlier_autosaves() {
    let home = TempDir::new().unwrap();
    let mut game = Kept::<SpaceAlert>::new(home.path(), "space-alert");
    game.play_on(3, 1);
    let file = SaveFile::at(game.autosave.path().to_owned()).unwrap();
    let deleted = file.delete().unwrap();
    assert!(!file.path.exists());
    deleted.bring_back().unwrap();
    assert_eq!(SaveFile::at(file.path.clone()).as_ref(), Some(&file));
    assert!(file.has_earlier());
}

/// The test runs itself again, since a panic hook belongs to the whole process.
#[test]
fn a_panic_says_where_the_game_is_and_it_is_there() {
    if let Some(home) = std::env::var_os("TEST_PANICS_IN").map(PathBuf::from) {
        crash::install_hook(home.clone());
        let Kept { record, autosave } = Kept::<XWing>::new(&home, "dogfight");
        let mut table = Table::new(record, autosave);
        let (seat, command) = random_command(table.record().game(), &mut player_rng(1)).unwrap();
        table.play_for(seat, command).unwrap();
        table.save_if_due();
        panic!("a bug in drawing");
    }
    let (home, this) = (TempDir::new().unwrap(), std::thread::current());
    let mut again = std::process::Command::new(std::env::current_exe().unwrap());
    let output =
        again.args(["--exact", this.name().unwrap(), "--nocapture"]).env("TEST_PANICS_IN", home.path()).output();
    let [save] = names_in(&home.path().join(AUTOSAVES)).try_into().unwrap();
    assert_eq!(Kept::<XWing>::continuing(home.path(), &save).record.history().steps().len(), 1);
    let note = fs::read_to_string(home.path().join("crash.txt")).unwrap();
    for message in [String::from_utf8(output.unwrap().stderr).unwrap(), note] {
        assert!(message.contains(save.to_str().unwrap()) && message.contains("a bug in drawing"), "{message}");
    }
}
