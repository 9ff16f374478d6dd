//! The table while a decision of the finished game is set again.
//!
//! As in Analyse, it is an unsaved game, so the game's own panels serve for the choice. The choice is handed in and
//! never played, so no die is rolled and no secret is turned up.

use rangeband_coach::Mistake;
use rangeband_core::{Chance, Deployment, Events, Game, Notes, Plan, Record, Seat};
use rangeband_host::Host;

use crate::table::{GameUi, Table};

pub struct Puzzle<G: Game> {
    /// The game under review, which is left as it is.
    finished: Host<G>,
    /// How many of its steps came before the decision.
    step: usize,
    /// With the parts of the plan that were sound, and so are given.
    given: usize,
    ends_plan: fn(&G::Command) -> bool,
    tried: Option<Plan<G>>,
}

impl<G: GameUi + Deployment> Table<G> {
    pub(super) fn set_puzzle(&mut self, mistake: &Mistake<G>) {
        self.leave_puzzle();
        let Some(finished) = self.reviewed_record() else { return };
        let mut record = finished.branch(mistake.step, rand::random());
        record.notes = Notes::default();
        for part in mistake.played.iter().filter(|it| !G::ends_plan(it) && mistake.better.contains(it)) {
            _ = record.play(mistake.seat, part.clone());
        }
        if let Some(setup) = mistake.played.first().filter(|_| record.game().is_deploying(mistake.seat)) {
            record.set_draft(mistake.seat, setup.clone());
        }
        let mut host = Host::new(record).open_handed();
        host.take_seat(mistake.seat);
        let (given, finished) = (host.steps(), std::mem::replace(&mut self.host, host));
        self.puzzle = Some(Puzzle { finished, step: mistake.step, given, ends_plan: G::ends_plan, tried: None });
        self.try_again();
    }
}

impl<G: GameUi> Table<G> {
    pub fn is_puzzle(&self) -> bool {
        self.puzzle.is_some()
    }

    /// `None` until the game is over.
    pub(super) fn reviewed_record(&self) -> Option<&Record<G>> {
        let host = self.puzzle.as_ref().map_or(&self.host, |puzzle| &puzzle.finished);
        host.outcome().and(host.open_record())
    }

    /// The choice that has been handed in.
    pub(super) fn tried(&self) -> Option<&Plan<G>> {
        self.puzzle.as_ref()?.tried.as_ref()
    }

    pub(super) fn try_again(&mut self) {
        self.puzzle.iter_mut().for_each(|puzzle| puzzle.tried = None);
        self.is_reviewing = false;
        self.follow_host();
        self.show_latest();
    }

    /// Undo stops at the start of a puzzle.
    pub(in crate::table) fn can_undo(&self) -> bool {
        self.host.can_undo() && self.puzzle.as_ref().is_none_or(|puzzle| self.host.steps() > puzzle.given)
    }

    /// Takes the command that completes a puzzle's choice, in place of playing it. `None` for any other.
    pub(in crate::table) fn hand_in(&mut self, seat: Seat, command: &G::Command) -> Option<Result<(), G::Refusal>> {
        let puzzle = self.puzzle.as_mut().filter(|puzzle| (puzzle.ends_plan)(command))?;
        let record = self.host.open_record()?;
        let judged = record.game().clone().apply(seat, command, &mut Chance::seeded(0), &mut Events::ignored());
        if judged.is_ok() {
            let parts = record.history().steps()[puzzle.step..].iter().map(|step| step.command.clone());
            (puzzle.tried, self.is_reviewing) = (Some(parts.chain([command.clone()]).collect()), true);
            self.follow_host();
        }
        Some(judged)
    }

    /// Goes back to the review.
    pub(in crate::table) fn leave_puzzle(&mut self) {
        let Some(puzzle) = self.puzzle.take() else { return };
        self.host = puzzle.finished;
        self.follow_host();
        self.show_latest();
        (self.is_reviewing, self.open) = (true, None);
    }
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Computer, Viewer, player_rng};
    use rangeband_xwing::{Command, Dial, ShipId, XWing};

    use super::*;
    use crate::playable::Playable;
    use crate::scenarios;

    /// A game in which the first seat set its last dials after the second, with those dials as its mistake.
    fn conceded() -> (Record<XWing>, Mistake<XWing>) {
        let mut record = XWing::start(&scenarios::find("den-of-thieves".as_ref()).unwrap().document, 1).unwrap();
        let answer = |record: &mut Record<XWing>, seat: Seat| {
            let plan = record.game().quick(seat, &mut player_rng(0));
            plan.iter().for_each(|command| _ = record.play(seat, command.clone()).unwrap());
            plan
        };
        while !record.game().decides_in_secret(Seat(1)) {
            let seat = record.game().due().first().unwrap();
            answer(&mut record, seat);
        }
        answer(&mut record, Seat(1));
        let (step, played) = (record.history().steps().len(), answer(&mut record, Seat(0)));
        record.play(record.game().due().first().unwrap(), Command::Concede).unwrap();
        let (seat, better) = (Seat(0), played[1..].to_vec());
        let (before, cost, gain, margin) = (0.5, 0.1, 0.1, 0.01);
        (
            record,
            Mistake { step, seat, piece: None, played, better, before, cost, gain, margin, is_only_on_average: false },
        )
    }

    #[test]
    fn a_puzzle_shows_no_secret_plays_no_choice_and_leaves_the_game_as_it_was() {
        let (record, mistake) = conceded();
        let (save, mut table) = (record.to_save(), Table::new(Host::new(record.clone())));
        table.set_puzzle(&mistake);
        let dials = |table: &Table<XWing>| Vec::from_iter(table.view().ships.iter().map(|ship| ship.dial));
        let known = record.position(mistake.step).view(Viewer::Seat(Seat(0)));
        let hidden = Vec::from_iter((0..known.ships.len()).filter(|&at| known.ships[at].dial == Dial::FaceDown));
        let Command::SetDial { ship: ShipId(open), .. } = mistake.played[0] else { panic!() };
        assert!(dials(&table)[usize::from(open)] == Dial::Unset && table.decision().is_some() && !table.can_undo());
        assert!(table.play(Command::LockDials).is_err() && table.tried().is_none(), "one dial is left to the player");

        table.play(mistake.played[0].clone()).unwrap();
        assert!(table.can_undo());
        table.play(Command::LockDials).unwrap();
        table.playback.skip();
        assert!(table.tried().is_some_and(|plan| plan.len() == mistake.played.len()) && table.decision().is_none());
        assert!(!hidden.is_empty() && hidden.iter().all(|&at| dials(&table)[at] == Dial::FaceDown));

        table.try_again();
        assert!(table.tried().is_none() && table.decision().is_some());
        table.leave_puzzle();
        assert!(table.is_reviewing && !table.is_puzzle());
        assert_eq!(table.host.into_record().to_save(), save);
    }
}
