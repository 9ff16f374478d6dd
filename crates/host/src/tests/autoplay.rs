//! Obvious answers.

use std::collections::VecDeque;

use rangeband_core::{Computer, Game, Level, Loaded, PlayerRng, Seat, Viewer, player_rng};
use rangeband_xwing::{Command, XWing};

use super::computers::let_computers_play;
use super::new_game;
use crate::Host;

fn has_obvious_answer(game: &XWing) -> bool {
    game.due().iter().any(|seat| game.obvious(seat).is_some())
}

/// Whoever is at the screen. They play as `quick` would, one command at a time.
struct Person {
    rng: PlayerRng,
    plan: VecDeque<Command>,
}

impl Person {
    fn new(seed: u64) -> Self {
        Self { rng: player_rng(seed), plan: VecDeque::new() }
    }

    /// `None` once the game is over.
    fn click(&mut self, host: &mut Host<XWing>) -> Option<Command> {
        host.open_curtain();
        let seat = host.seat()?;
        if self.plan.is_empty() {
            self.plan = host.record.game().quick(seat, &mut self.rng).into();
        }
        self.plan.pop_front().inspect(|command| host.play(seat, command.clone()).unwrap())
    }
}

/// A game that stands at its first obvious answer, which has not been played.
fn at_an_obvious_answer() -> Host<XWing> {
    let (mut host, mut person) = (Host::new(new_game("den-of-thieves")), Person::new(1));
    host.set_autoplay(false);
    while !has_obvious_answer(host.record.game()) {
        person.click(&mut host).unwrap();
    }
    host
}

#[test]
fn nobody_is_asked_what_is_obvious_and_all_of_it_is_shown_and_saved() {
    let (mut host, mut person) = (Host::<XWing>::new(new_game("den-of-thieves")), Person::new(1));
    let (mut clicks, mut shown) = (0, host.witnessed(0).events.len());
    while person.click(&mut host).is_some() {
        (clicks, shown) = (clicks + 1, shown + host.last_events().count());
        assert!(!has_obvious_answer(host.record.game()));
    }
    assert!(clicks < host.steps() && !host.is_practice());
    assert_eq!(shown, host.witnessed(usize::MAX).events.len());
    let loaded = Loaded::<XWing>::from_save("", &host.record.to_save()).unwrap();
    assert!(loaded.save_faults.is_empty() && loaded.record.history() == host.record.history());
}

#[test]
fn one_undo_takes_back_one_click_and_one_redo_brings_it_back() {
    let (mut host, mut person) = (Host::<XWing>::new(new_game("dogfight")), Person::new(2));
    let mut clicks = Vec::new();
    while let (before, Some(command)) = (host.steps(), person.click(&mut host)) {
        clicks.push((before, command, host.steps()));
    }
    assert!(clicks.len() < host.steps());
    // The steps that played themselves are known again after a load.
    let mut host = Host::new(Loaded::<XWing>::from_save("", &host.record.to_save()).unwrap().record);
    host.agree_to_practice();
    for (before, command, _) in clicks.iter().rev() {
        assert_eq!(host.command_to_undo(), Some(command));
        host.undo().unwrap();
        assert_eq!(host.steps(), *before);
    }
    for (.., after) in clicks {
        (0..host.redoable()).for_each(|_| host.redo_step());
        assert_eq!(host.steps(), after);
    }
}

#[test]
fn a_player_who_turns_them_off_is_asked_and_undoes_them_one_by_one() {
    let mut host = at_an_obvious_answer();
    let (steps, seat) = (host.steps(), host.seat().unwrap());
    assert!(host.decision().is_some() && !host.set_autoplay(false));
    host.play(seat, host.record.game().obvious(seat).unwrap()).unwrap();
    assert_eq!(host.steps(), steps + 1);
    host.agree_to_practice();
    host.undo().unwrap();
    assert!(host.steps() == steps && !host.set_autoplay(true), "what was undone stays undone");
}

#[test]
fn a_game_that_is_opened_at_an_obvious_answer_has_it_played_once_the_setting_is_known() {
    let mut host = Host::new(at_an_obvious_answer().record);
    let steps = host.steps();
    assert!(host.set_autoplay(true) && !host.set_autoplay(true));
    assert_eq!(
        host.last_events().count(),
        host.witnessed(usize::MAX).events.len() - host.witnessed(steps).events.len()
    );
    assert!(host.steps() > steps && !has_obvious_answer(host.record.game()));
}

#[test]
fn the_computer_spends_no_turn_on_an_obvious_answer_whatever_the_setting() {
    let mut record = at_an_obvious_answer().record;
    record.notes.players = vec![Some(Level::Quick); 2];
    let mut host = Host::new(record);
    assert!(host.set_autoplay(false));
    assert!(let_computers_play(&mut host) > 0 && host.outcome().is_some());
}

#[test]
fn an_obvious_answer_is_one_to_an_onlooker_too_and_draws_no_curtain() {
    let mut answers = 0;
    for seed in 0..6 {
        let (mut host, mut person) =
            (Host::<XWing>::new(new_game(["dogfight", "den-of-thieves"][seed % 2])), Person::new(seed as u64));
        while person.click(&mut host).is_some() {
            let is_planning = [Seat(0), Seat(1)].into_iter().any(|seat| host.record.game().decides_in_secret(seat));
            assert!(is_planning || (host.curtain(), host.viewer()) == (None, Viewer::Public));
        }
        for (game, step) in (0..).map(|steps| host.record.position(steps)).zip(host.record.history().steps()) {
            let decision = game.decision(step.seat).unwrap();
            assert_eq!(game.view(Viewer::Public).obvious(&decision), game.obvious(step.seat));
            answers += usize::from(game.obvious(step.seat).is_some());
        }
    }
    assert!(answers > 50, "{answers}");
}
