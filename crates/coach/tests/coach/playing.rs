//! Players, matches and search.

use std::sync::atomic::AtomicBool;

use rangeband_coach::{DecisionJob, Level, Match, Players, Playouts, Rating, SingleThread};
use rangeband_core::{Loaded, Notes, Record, Seat};
use rangeband_testing::{check_duels, check_matches};

use crate::archery::{Archery, Move};

fn at_the_first_arrow() -> Record<Archery> {
    let mut record = Record::new((), 1).unwrap();
    (0..2).for_each(|seat| _ = record.play(Seat(seat), Move::Stand([5.0, 3.0])).unwrap());
    record
}

#[test]
fn each_level_beats_the_one_below() {
    for levels in [[Level::Quick, Level::Random], [Level::Strong, Level::Quick]] {
        let play = |seed| Match::new(Archery::default(), &levels, seed).finish().ok();
        let rating = Rating::measure(0..200, play, &SingleThread, |_| {});
        assert!(rating.games == 200 && rating.wins[0] > rating.wins[1] + 25, "{levels:?}: {rating:?}");
    }
    check_matches::<Archery>(&(), &[Level::Strong, Level::Random], 0..3);
    check_duels::<Archery>(&(), 0..3);
}

#[test]
fn search_finds_the_best_plan_and_gives_the_first_when_interrupted() {
    let decision_job = DecisionJob::new(at_the_first_arrow().game(), Seat(0), Level::Strong, 1, 2);
    assert_eq!(decision_job.plan(&Playouts::UNTIL_DONE), [Move::Aim]);
    assert_eq!(decision_job.plan(&Playouts::until(&AtomicBool::new(true))), [Move::Snatch]);
}

#[test]
fn the_computer_leaves_a_persons_seat_alone() {
    let (mut record, players) = (at_the_first_arrow(), Players::new([None, Some(Level::Quick)]));
    assert!(players.next(record.game(), 1, 2).is_none());
    record.play(Seat(0), Move::Aim).unwrap();
    assert_eq!(players.next(record.game(), 1, 3).map(|decision_job| decision_job.seat), Some(Seat(1)));
}

#[test]
fn a_branch_keeps_its_first_steps_and_its_players_and_rolls_anew() {
    let mut record = at_the_first_arrow();
    record.notes =
        Notes { name: "a \"name\"\n), end: 0".into(), players: vec![None, Some(Level::Strong)], ..Notes::default() };
    (0..4).for_each(|arrow| _ = record.play(Seat(arrow % 2), Move::Aim).unwrap());

    let mut branch = record.branch(3, 2);
    assert_eq!((branch.game(), branch.history().steps()), (record.position(3), &record.history().steps()[..3]));
    assert_ne!(branch.play(Seat(1), Move::Aim).unwrap().chance, record.history().steps()[3].chance);
    let loaded = Loaded::<Archery>::from_save("save", &branch.to_save()).unwrap();
    assert_eq!(
        (loaded.save_faults, loaded.record.game(), &loaded.record.notes),
        (vec![], branch.game(), &record.notes)
    );
}
