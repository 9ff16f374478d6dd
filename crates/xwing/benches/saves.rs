//! Loading and undo, in a dogfight of the usual length and in one ten times as long.

use divan::Bencher;
use divan::counter::ItemsCount;
use rangeband_core::{Computer, Document, Game, Loaded, Record, Viewer, player_rng};
use rangeband_xwing::{Command, Library, ScenarioFile, XWing};

const ROUNDS: [u16; 2] = [8, 80];

fn main() {
    divan::main();
}

/// Nobody fires, so that it lasts all its rounds.
fn played(rounds: u16) -> Record<XWing> {
    let text =
        include_str!("../../../assets/scenarios/dogfight.ron").replace("rounds: 20", &format!("rounds: {rounds}"));
    let file: ScenarioFile = Document::parse("dogfight.ron", &text).unwrap().read().unwrap();
    let scenario = ScenarioFile { asteroids: Some(0), ..file }.resolve(Library::shipped()).unwrap();
    let (mut record, rng) = (Record::<XWing>::new(scenario, 1).unwrap(), &mut player_rng(1));
    while let Some(seat) = record.game().due().first() {
        for command in record.game().quick(seat, rng) {
            record.play(seat, if matches!(command, Command::Attack { .. }) { Command::Pass } else { command }).unwrap();
        }
    }
    assert_eq!(record.game().view(Viewer::Public).round, rounds);
    record
}

#[divan::bench(args = ROUNDS, sample_count = 20)]
fn load(bencher: Bencher, rounds: u16) {
    let record = played(rounds);
    let save = record.to_save();
    eprintln!("{} steps, {} bytes", record.history().steps().len(), save.len());
    bencher
        .counter(ItemsCount::new(record.history().steps().len()))
        .bench(|| Loaded::<XWing>::from_save("save", &save));
}

#[divan::bench(args = ROUNDS)]
fn undo_and_redo(bencher: Bencher, rounds: u16) {
    let mut record = played(rounds);
    bencher.bench_local(|| record.undo() && record.redo().is_some());
}

/// After an undo the window draws the table anew from the events, and writes the save.
#[divan::bench(args = ROUNDS)]
fn undo_redraw_and_save(bencher: Bencher, rounds: u16) {
    let mut record = played(rounds);
    bencher.bench_local(|| {
        record.undo();
        let shown = (record.history().view(Viewer::Public, usize::MAX), record.to_save());
        record.redo();
        shown
    });
}
