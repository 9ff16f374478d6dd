//! Undo and redo.

use rangeband_core::Computer;
use rangeband_core::{Level, Seat, player_rng, random_command};
use rangeband_prisoners::Prisoners;
use rangeband_space_alert::{Command, Seconds, SpaceAlert};

use super::computers::let_computers_play;
use super::{new_game, sample};
use crate::{Host, OnlyInPractice};

#[test]
fn an_undo_takes_back_the_computers_answer_too_and_a_redo_brings_both_back() {
    let mut record = new_game::<Prisoners>("prisoners-terraforming");
    record.notes.players = vec![None, Some(Level::Quick)];
    let bid = record.game().quick(Seat(0), &mut player_rng(1)).remove(0);
    let mut host = Host::new(record);
    host.play(Seat(0), bid.clone()).unwrap();
    let_computers_play(&mut host);
    let answered = host.record.game().clone();

    assert_eq!((host.undo(), host.command_to_undo()), (Err(OnlyInPractice), None), "the bids have been revealed");
    host.agree_to_practice();
    host.undo().unwrap();
    assert_eq!((host.steps(), host.undone(), host.can_undo()), (0, Some(&bid), false));
    (0..host.redoable()).for_each(|_| host.redo_step());
    assert_eq!((host.record.game(), host.redoable()), (&answered, 0));
}

#[test]
fn another_persons_sealed_bid_is_not_taken_back_in_a_real_game() {
    let mut host = Host::new(sample::<Prisoners>("prisoners-bidding"));
    assert_eq!((host.undo(), host.steps()), (Err(OnlyInPractice), 1));
}

#[test]
fn an_undo_passes_over_the_ticks_of_the_clock() {
    let (mut host, rng) = (Host::new(new_game::<SpaceAlert>("space-alert")), &mut player_rng(1));
    host.agree_to_practice();
    let commands = std::iter::repeat_with(|| random_command(host.record.game(), rng).unwrap());
    let (seat, lay) = commands.into_iter().find(|(_, command)| matches!(command, Command::Lay { .. })).unwrap();
    host.play(seat, lay.clone()).unwrap();
    (1..=3).for_each(|second| host.play(seat, Command::Wait(Seconds(second))).unwrap());
    assert_eq!(host.command_to_undo(), Some(&lay));
    host.undo().unwrap();
    assert_eq!(host.steps(), 0);
}
