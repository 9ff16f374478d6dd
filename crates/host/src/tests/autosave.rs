//! A game's autosave and its earlier ones.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use rangeband_core::{Loaded, Seat, Viewer, player_rng, random_command};
use rangeband_free_table::{Command, FreeTable, Piece, Shape};
use rangeband_space_alert::{Seconds, SpaceAlert};
use rangeband_storage::KnownFile;
use rangeband_storage::saves::earlier::{self, KeptBecause};
use rangeband_storage::saves::{AUTOSAVES, Autosave, SaveFile, SaveLocation};
use rangeband_xwing::XWing;
use tempfile::TempDir;

use super::{Shipped, new_game};
use crate::Host;

/// Each of these saves after every step, as a client does.
impl<G: Shipped> Host<G> {
    pub(super) fn kept_in(home: &Path, scenario: &str) -> Self {
        Self::saved_as(new_game(scenario), Autosave::fresh_in(home.to_owned(), G::ID))
    }

    pub(super) fn continuing(home: &Path, path: &Path) -> Self {
        let mut file = KnownFile::new(path);
        let record = Loaded::from_save("", &file.read().unwrap()).unwrap().record;
        Self::saved_as(record, Autosave::fresh_in(home.to_owned(), G::ID).continuing(file))
    }

    pub(super) fn path(&self) -> &Path {
        self.autosave.as_ref().unwrap().path()
    }

    fn play_and_save(&mut self, seat: Seat, command: G::Command) {
        self.play(seat, command).unwrap();
        self.save_if_due();
    }

    pub(super) fn play_on(&mut self, steps: usize, seed: u64) {
        let mut rng = player_rng(seed);
        for _ in 0..steps {
            let (seat, command) = random_command(self.record.game(), &mut rng).unwrap();
            self.play_and_save(seat, command);
        }
    }

    fn go_back(&mut self, steps: usize) {
        self.agree_to_practice();
        for _ in 0..steps {
            self.undo().unwrap();
            self.save_if_due();
        }
    }

    fn earlier(&self, occasion: KeptBecause) -> Vec<String> {
        let kept = earlier::of(self.path()).into_iter().filter(|earlier| earlier.occasion == occasion);
        kept.map(|earlier| fs::read_to_string(earlier.file.path).unwrap()).collect()
    }

    #[track_caller]
    pub(super) fn assert_saved(&self) {
        assert_eq!(fs::read_to_string(self.path()).unwrap(), self.record.to_save());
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
    let mut game = Host::<XWing>::kept_in(home.path(), "dogfight");
    game.set_autoplay(false);
    game.play_on(40, 1);
    let before = game.record.to_save();
    game.go_back(25);
    for seed in 0..20 {
        game.play_on(4, seed);
        game.go_back(1);
    }
    game.assert_saved();
    assert!(game.earlier(KeptBecause::Undo).contains(&before));
    assert_eq!(steps_in(&game.earlier(KeptBecause::Milestone)), [69, 59, 49, 39, 29]);
    assert_eq!(earlier::of(game.path()).len(), 5 + 6);
}

#[test]
fn the_ticks_of_a_clock_push_out_no_earlier_decision() {
    let home = TempDir::new().unwrap();
    let mut game = Host::<SpaceAlert>::kept_in(home.path(), "space-alert");
    let mut rng = player_rng(1);
    while game.record.history().steps().len() < 12 {
        let (seat, command) = random_command(game.record.game(), &mut rng).unwrap();
        if matches!(command, rangeband_space_alert::Command::Lay { .. }) {
            game.play_and_save(seat, command);
        }
    }
    (1..=70).for_each(|second| game.play_and_save(Seat(0), rangeband_space_alert::Command::Wait(Seconds(second))));
    assert_eq!(steps_in(&game.earlier(KeptBecause::Milestone)), [9]);
    assert_eq!(steps_in(&game.earlier(KeptBecause::Previous)), [81]);
}

#[test]
fn the_free_table_is_kept_as_it_was_before_being_cleared() {
    let home = TempDir::new().unwrap();
    let mut game = Host::<FreeTable>::kept_in(home.path(), "free-table");
    let add = || Command::Add(vec![Piece::new("Scout", "ships/awing", Shape::square(40.0)); 2]);
    game.play_and_save(Seat(0), add());
    let (before, view) = (game.record.to_save(), game.record.history().view(Viewer::Public, 1));
    game.play_and_save(Seat(0), Command::Remove(view.pieces.iter().map(|(id, _)| id).collect()));
    (0..3).for_each(|_| game.play_and_save(Seat(0), add()));
    assert_eq!(game.earlier(KeptBecause::ClearTable), [before]);
}

#[test]
fn two_copies_that_continue_one_game_keep_a_file_each() {
    let home = TempDir::new().unwrap();
    let mut first = Host::<XWing>::kept_in(home.path(), "dogfight");
    first.play_on(5, 1);
    let path = first.path().to_owned();
    std::thread::scope(|scope| {
        let copies = [1, 2, 3].map(|seed| (Host::<XWing>::continuing(home.path(), &path), seed));
        let running = copies.map(|(mut copy, seed)| scope.spawn(move || (copy.play_on(8, seed), copy).1));
        let mut copies = running.map(|copy| copy.join().unwrap());
        copies.iter().for_each(Host::assert_saved);
        assert_eq!(copies.iter_mut().map(Host::take_has_moved).filter(|&has_moved| has_moved).count(), 2);
    });
    assert_eq!(names_in(&home.path().join(AUTOSAVES)).len(), 3);
}

#[test]
fn a_copy_that_is_stuck_in_a_write_keeps_its_file_and_stops_nobody() {
    let home = TempDir::new().unwrap();
    let mut game = Host::<XWing>::kept_in(home.path(), "dogfight");
    game.play_on(2, 1);
    let (path, before) = (game.path().to_owned(), game.record.to_save());
    let lock = File::create(home.path().join("saves.lock")).unwrap();
    lock.lock().unwrap();
    game.play_on(1, 1);
    game.assert_saved();
    assert_eq!(fs::read_to_string(path).unwrap(), before);
}

#[test]
fn a_file_that_was_damaged_during_play_is_left_as_it_is() {
    let home = TempDir::new().unwrap();
    let mut game = Host::<XWing>::kept_in(home.path(), "dogfight");
    game.play_on(2, 1);
    let path = game.path().to_owned();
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
    let mut game = Host::<XWing>::kept_in(home.path(), "dogfight");
    game.play_on(2, 1);
    assert_eq!(game.save_location(), SaveLocation::Behind(None));
    game.save_as(&spare).unwrap();
    game.play_on(2, 1);
    assert_eq!(fs::read_to_string(&spare).unwrap(), game.record.to_save());
    assert_eq!(game.save_location(), SaveLocation::Saved(spare));

    fs::remove_file(blocked).unwrap();
    game.play_on(1, 1);
    game.assert_saved();
    assert!(game.save_error().is_none() && game.spare_file().is_none());
}

#[test]
fn a_deleted_game_comes_back_with_its_earlier_autosaves() {
    let home = TempDir::new().unwrap();
    let mut game = Host::<SpaceAlert>::kept_in(home.path(), "space-alert");
    game.play_on(3, 1);
    let file = SaveFile::at(game.path().to_owned()).unwrap();
    let deleted = file.delete().unwrap();
    assert!(!file.path.exists());
    deleted.bring_back().unwrap();
    assert_eq!(SaveFile::at(file.path.clone()).as_ref(), Some(&file));
    assert!(file.has_earlier());
}

#[test]
fn a_visit_to_the_lab_is_saved_only_once_a_person_decides_something() {
    let home = TempDir::new().unwrap();
    let mut lab = Host::<XWing>::kept_in(home.path(), "den-of-thieves").in_lab();
    lab.save_again();
    lab.save_if_due();
    assert_eq!(lab.save_location(), SaveLocation::NoGame);
    lab.play_on(1, 1);
    lab.assert_saved();
    assert!(lab.is_lab() && lab.is_practice() && lab.autosave.unwrap().is_of_lab());
}
