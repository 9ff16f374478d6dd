//! Starting a game from a position: the tasks that its table implies, and then whatever has been played since.

use std::sync::Arc;

use rangeband_core::{Chance, Events, Game};

use super::{Deck, Play, Progress, Ruling, Task};
use crate::{DamageId, Event, Phase, Played, Positions, SetupStep, ShipId, Side, View, XWing};

/// What a game that has yet to begin keeps of its positions.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Opening {
    is_under_way: bool,
    first_dice: Vec<u32>,
    played: Vec<Played>,
}

/// Says whether the work took exactly these outcomes of chance.
fn takes(dice: &[u32], work: impl FnOnce(&mut Chance) -> bool) -> bool {
    let mut chance = Chance::recording(0, 0, dice.to_vec());
    work(&mut chance) && chance.into_outcomes() == dice
}

impl XWing {
    /// A game that has yet to begin, at a table that these positions have laid out.
    pub(crate) fn at(view: View, positions: &Positions) -> Self {
        let under_way = positions.under_way.as_ref();
        let opening = (under_way.is_some() || positions.has_been_played_on()).then(|| Opening {
            is_under_way: under_way.is_some(),
            first_dice: positions.first_dice.clone(),
            played: positions.played_since.clone(),
        });
        let progress = Progress { has_gone: under_way.is_some_and(|it| it.has_flown), ..Progress::default() };
        Self {
            decks: Side::BOTH.map(|side| Deck::new(&view, side)),
            view,
            tasks: if under_way.is_some() { Vec::new() } else { vec![Task::SetUp] },
            waiting: Vec::new(),
            progress,
            asked: None,
            ruling: Ruling::Today,
            opening: opening.map(Arc::new),
        }
    }

    /// A game at this table with nothing still to do, on which a part of a round can be tried.
    pub(super) fn bare(view: View) -> Self {
        Self { tasks: Vec::new(), ..Self::at(view, &Positions::default()) }
    }

    /// The cards that are known to be out of the side's deck, with the ships that have them, and how many are left.
    pub(crate) fn deck(&self, side: Side) -> (impl Iterator<Item = (DamageId, Option<ShipId>)>, usize) {
        self.decks[side.index()].contents()
    }

    pub(crate) fn set_deck(&mut self, side: Side, drawn: &[(DamageId, Option<ShipId>)], left: usize) {
        self.decks[side.index()].restore(drawn, left);
    }

    /// Whether the active ship has flown its manoeuvre.
    pub(crate) fn has_flown(&self) -> bool {
        self.progress.has_gone && self.view.phase == Phase::Activation && self.view.active.is_some()
    }

    /// Plays up to the first decision that is open. If the positions' own do not fit, it says how many do.
    pub(super) fn open(&mut self, chance: &mut Chance, events: &mut Events<Event>) -> Result<(), usize> {
        let opening = self.opening.take();
        let mut start = |chance: &mut Chance| {
            let mut play = self.play(chance, events);
            if opening.as_ref().is_some_and(|it| it.is_under_way) {
                play.rejoin();
            }
            self.asked = play.run().map(Arc::new);
            true
        };
        let Some(given) = opening.as_ref().filter(|it| !(it.first_dice.is_empty() && it.played.is_empty())) else {
            start(chance);
            return Ok(());
        };
        takes(&given.first_dice, start).then_some(()).ok_or(0_usize)?;
        let fits =
            |it: &Played| takes(&it.dice, |chance| self.apply(it.side.seat(), &it.command, chance, events).is_ok());
        given.played.iter().map(fits).position(|fits| !fits).map_or(Ok(()), Err)
    }

    /// The game after what its positions say has been played since, or else how much of that fits.
    pub(crate) fn played_on(&self) -> Result<Self, usize> {
        let mut game = self.clone();
        if self.opening.as_ref().is_some_and(|it| !(it.first_dice.is_empty() && it.played.is_empty())) {
            game.open(&mut Chance::seeded(0), &mut Events::ignored())?;
        }
        Ok(game)
    }

    /// Whether the table might say all that there is to know. [`XWing::goes_on_as`] is the proof.
    pub(crate) fn is_between_steps(&self) -> bool {
        let view = &self.view;
        let is_plain = matches!(
            self.tasks.last(),
            Some(Task::Act(_) | Task::Attack(_) | Task::NextShip | Task::Deploy(_) | Task::PlaceAsteroid { .. })
        );
        is_plain && view.attack.is_none() && view.named.is_none() && view.guessed.is_none() && view.turned_up.is_empty()
    }

    /// For two games whose tables are the same: whether the referee has the same still to do in both.
    pub(crate) fn goes_on_as(&self, other: &Self) -> bool {
        let memory = |game: &Self| {
            let Progress { serving, actions_taken, action_lost, open_attacks, is_combat_over, leaving, .. } =
                game.progress;
            let turn = game.view.active.map(|ship| (ship, serving, actions_taken, action_lost));
            let is_choosing_edges =
                matches!(game.tasks.last(), Some(Task::PlaceAsteroid { .. })) && game.view.edges_are_open;
            (turn, open_attacks, is_combat_over, leaving, is_choosing_edges, game.ruling)
        };
        (&self.tasks, &self.waiting, &self.asked, memory(self))
            == (&other.tasks, &other.waiting, &other.asked, memory(other))
    }
}

impl Play<'_> {
    fn rejoin(&mut self) {
        let (round, phase, active, has_flown) =
            (self.view.round, self.view.phase, self.view.active, self.progress.has_gone);
        if phase == Phase::Setup {
            return self.rejoin_setup();
        }
        self.progress.follow(self.view, &Event::PhaseBegan { round, phase });
        let is_begun = |ship: &crate::Ship| ship.had_turn || ship.skill_set.is_some();
        if phase != Phase::Planning && active.is_none() && !self.view.ships.iter().any(is_begun) {
            return self.then([Task::Begin(phase)]);
        }
        self.queue_rest_of(phase);
        let Some(ship) = active else { return };
        // Its turn takes the place of the search for the next ship.
        self.tasks.pop();
        if has_flown {
            self.emit(Event::TurnBegan { ship });
            self.progress.has_gone = true;
            self.then([Task::Act(ship), Task::EndTurn(ship), Task::NextShip]);
        } else {
            self.begin_turn(ship);
        }
    }

    /// Once its asteroids are down, the cards that act as a set-up starts are taken to have acted.
    fn rejoin_setup(&mut self) {
        let view = &*self.view;
        let rocks = view.mission.setup.iter().position(|step| matches!(step, SetupStep::Asteroids { .. }));
        let rocks = rocks.filter(|_| view.rocks().count() < view.asteroids.len());
        match (rocks, view.waiting().first().map(|it| it.1)) {
            (Some(rocks), next) if next.is_none_or(|next| rocks < next) => self.then([Task::SetUpFrom(rocks as u8)]),
            (_, Some(next)) => self.then([Task::Deploy(next as u8), Task::SetUpFrom(next as u8 + 1)]),
            _ => self.then([Task::Begin(Phase::Planning)]),
        }
    }
}
