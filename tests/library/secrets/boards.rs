//! The analysis board of twin games, which differ in their seeds and in what the other seat has done in secret.

use rangeband::playable::Analysable;
use rangeband_coach::{Question, SingleThread};
use rangeband_core::{Record, Seat, player_rng, to_ron};
use rangeband_host::Host;
use rangeband_prisoners::Prisoners;
use rangeband_xwing::XWing;

use super::scenario;
use super::seats::{Twins, record};
use super::twins::HasSecrets;

/// The file that the board would keep, from the game's last step and from one before it.
fn boards<G: Analysable>(host: &Host<G>) -> [String; 2] {
    [host.steps(), host.steps().saturating_sub(3)]
        .map(|step| to_ron(&host.take_position(step, G::position_of).unwrap()))
}

fn advice<G: Analysable>(record: &Record<G>, seat: Seat) -> Option<Vec<String>> {
    let mut question = Question::new(record.game(), seat);
    question.games = 2;
    let choices = question.analyse(&SingleThread, |_| {})?.choices;
    let words = |it: &rangeband_coach::Choice<G>| (question.known().choice_in_words(seat, &it.command), it.estimate);
    Some(choices.iter().map(|choice| format!("{:?}", words(choice))).collect())
}

/// Gives the number of positions in which the twins had different secrets.
fn check_boards<G: Analysable + HasSecrets>(id: &str, own: Seat, seed: u64) -> usize {
    let rng = &mut player_rng(seed);
    let (mut twins, mut differed, mut is_advised) = (Twins::<G>::new(&scenario::<G>(id), own, seed, rng), 0, false);
    for _ in 0..40 {
        if !twins.play(false, rng) || twins.hosts[0].outcome().is_some() {
            break;
        }
        let [first, twin] = twins.hosts.each_ref().map(record);
        if first.game() == twin.game() {
            continue;
        }
        differed += 1;
        let reseeded = Host::new(twin.branch(usize::MAX, !seed));
        assert_eq!(boards(&twins.hosts[0]), boards(&reseeded), "a secret or the seed reaches the board");
        let whole = [&first, &twin].map(|it| G::position_of(it, it.history().steps().len(), None));
        assert_ne!(whole[0], whole[1], "the test could not see a secret");
        if first.game().due().contains(own) && !std::mem::replace(&mut is_advised, true) {
            assert_eq!(advice(&first, own).unwrap(), advice(&twin, own).unwrap(), "a secret reaches the advice");
        }
    }
    differed
}

#[test]
fn x_36_the_board_of_an_unfinished_game_gets_neither_the_other_sides_dials_nor_the_seed() {
    let differed: usize = (0..4).map(|seed| check_boards::<XWing>("den-of-thieves", Seat(seed as u8 % 2), seed)).sum();
    assert!(differed >= 20, "the dials differed in only {differed} positions");
}

#[test]
fn p_16_the_board_of_an_unfinished_game_gets_neither_a_sealed_bid_nor_the_seed() {
    let differed = (0..8).map(|seed| check_boards::<Prisoners>("prisoners-terraforming", Seat(seed as u8 % 2), seed));
    assert!(differed.sum::<usize>() >= 2);
}
