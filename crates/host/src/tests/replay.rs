//! What a replay shows, and where a new game starts from it.

use rangeband_core::{Game, Level, Record, Seat, Viewer};
use rangeband_prisoners::Prisoners;
use rangeband_space_alert::SpaceAlert;
use rangeband_xwing::XWing;

use super::sample;
use crate::Host;

/// What the replay shows of this step to this viewer, and the game that it would start from there.
fn look<G: Game>(record: &Record<G>, viewer: Viewer, step: usize) -> (G::View, Record<G>) {
    let mut host = Host::new(record.clone());
    let replay = host.replay();
    assert_eq!(replay.start_of_retry(step), host.start_of_retry(step));
    let branch = host.retried(host.start_of_retry(step), !record.seed());
    assert!(branch.is_practice() && branch.seed() != record.seed());
    (replay.witnessed(viewer, step).view(), branch)
}

/// Stops a game while `first_secret` and what follows it lie face down, and looks at each step from each seat.
fn assert_keeps_secrets<G: Game>(whole: &Record<G>, first_secret: usize, stop: usize) {
    let (record, history) = (whole.branch(stop, 1), whole.history());
    let viewers = Vec::from_iter((0..record.game().seat_count()).map(|seat| Viewer::Seat(Seat(seat))));
    assert!(viewers.iter().any(|&viewer| history.view(viewer, stop) != history.view(Viewer::Public, stop)));
    for (viewer, step) in viewers.iter().flat_map(|&viewer| (0..=stop).map(move |step| (viewer, step))) {
        let (view, branch) = look(&record, viewer, step);
        assert_eq!(view, history.view(if step < first_secret { viewer } else { Viewer::Public }, step), "step {step}");
        let kept = step.min(first_secret.saturating_sub(1));
        assert_eq!(branch.history().steps(), &history.steps()[..kept], "step {step}");
        if first_secret == 0 {
            assert_ne!(branch.history().view(viewer, 0), history.view(viewer, 0), "the hands are dealt anew");
        }
    }
}

/// The first step of each round's planning.
fn plannings(record: &Record<XWing>) -> Vec<usize> {
    let sets_dial =
        |step: usize| matches!(record.history().steps()[step - 1].command, rangeband_xwing::Command::SetDial { .. });
    let begins = |&step: &usize| {
        sets_dial(step) && !(1..step).any(|other| sets_dial(other) && round(record, other) == round(record, step))
    };
    (1..=record.history().steps().len()).filter(begins).collect()
}

fn round(record: &Record<XWing>, step: usize) -> u32 {
    rangeband_core::Duel::round(record.position(step - 1))
}

#[test]
fn an_unfinished_game_shows_last_rounds_dials_and_not_this_rounds() {
    let whole = sample::<XWing>("den-of-thieves-finished");
    let [first, second, ..] = plannings(&whole)[..] else { panic!() };
    let moving = (second..).find(|&step| whole.history().steps()[step - 1].tells_something()).unwrap();
    // In the middle of planning, and again once the first ship has turned up its dial.
    [second + 1, moving].into_iter().for_each(|stop| assert_keeps_secrets(&whole, second, stop));
    let planner = Viewer::Seat(whole.history().steps()[first - 1].seat);
    assert_ne!(look(&whole.branch(moving, 1), planner, first).0, whole.history().view(Viewer::Public, first));
}

#[test]
fn an_unfinished_game_keeps_a_sealed_bid() {
    assert_keeps_secrets(&sample::<Prisoners>("prisoners-finished"), 1, 1);
}

#[test]
fn an_unfinished_mission_keeps_its_hands_and_a_new_game_is_dealt_afresh() {
    assert_keeps_secrets(&sample::<SpaceAlert>("space-alert-planning"), 0, 9);
}

#[test]
fn the_only_person_sees_their_own_bid_and_never_the_computers() {
    let mut record = sample::<Prisoners>("prisoners-bidding");
    let (south, public) = (Viewer::Seat(Seat(0)), record.history().view(Viewer::Public, 1));
    record.notes.players = vec![None, Some(Level::Quick)];
    assert_ne!(look(&record, south, 1).0, public);
    record.notes.players = vec![Some(Level::Quick), None];
    let (view, branch) = look(&record, south, 1);
    assert!(view == public && branch.history().steps().is_empty());
}

#[test]
fn a_finished_game_is_open_from_every_seat_and_branches_at_any_step() {
    fn assert_open<G: Game>(record: &Record<G>) {
        for (seat, step) in [0, 1].into_iter().flat_map(|seat| [0, 1, 7, 40].map(|step| (Seat(seat), step))) {
            let (view, branch) = look(record, Viewer::Seat(seat), step);
            assert_eq!(view, record.history().view(Viewer::Seat(seat), step));
            assert_eq!(branch.game(), record.position(step));
        }
    }
    assert_open(&sample::<XWing>("den-of-thieves-finished"));
    assert_open(&sample::<Prisoners>("prisoners-finished"));
    assert_open(&sample::<SpaceAlert>("space-alert-finished"));
}
