//! The phases of a round, planning, and the order of ships (X-35 to X-40, X-L32).

use super::{Play, Question, Task};
use crate::{
    Ban, Colour, Command, Cue, Decision, Dial, DialChoice, DialOption, Event, Passing, Phase, Refusal, Rule, Ship,
    ShipId, ShipSet, Side, Token, TokenCause, View, Window,
};

/// The side's ships that get a dial.
pub(super) fn planning(view: &View, side: Side) -> impl Iterator<Item = &Ship> {
    view.flying(side).filter(|ship| ship.takes_a_dial() && view.redialling.is_none_or(|it| it == ship.id))
}

pub(super) fn plan(view: &View, side: Side) -> Decision {
    Decision::Plan { dials: planning(view, side).map(|ship| view.dial_choice(ship)).collect() }
}

impl View {
    /// What the ship's dial can be set to, which is no secret.
    pub fn dial_choice(&self, ship: &Ship) -> DialChoice {
        let options = ship.kind.dial.manoeuvres().filter_map(|manoeuvre| {
            let colour = self.colour(ship.id, manoeuvre).filter(|_| self.bars_dialling(ship, manoeuvre).is_none())?;
            Some(DialOption { manoeuvre, colour, too_stressed: colour == Colour::Red && self.cannot_fly_red(ship) })
        });
        DialChoice { ship: ship.id, options: options.collect() }
    }

    /// Whether one ship is sure to have its turn before another.
    pub fn moves_before(&self, one: ShipId, other: ShipId) -> bool {
        !self.next_among([&self[one], &self[other]].into_iter()).contains(other)
    }

    /// A token has no activation, and no turn in Combat unless it can attack.
    pub(crate) fn takes_turns(&self, ship: &Ship) -> bool {
        ship.has_a_dial() || (self.phase == Phase::Combat && !self.has(ship, &Rule::Cannot(Ban::Attack)))
    }

    /// Those of some ships that go next: by skill, upwards except in Combat, and then by initiative.
    pub(super) fn next_among<'a>(&'a self, ships: impl Iterator<Item = &'a Ship>) -> ShipSet {
        let (first, is_combat) = (self.sides_in_order()[0], self.phase == Phase::Combat);
        let (mut best, mut next) = (u16::MAX, ShipSet::default());
        for ship in ships {
            let rank = 2 * u16::from(if is_combat { u8::MAX - ship.skill } else { ship.skill })
                + u16::from(ship.side != first);
            if rank < best {
                (best, next) = (rank, ShipSet::default());
            }
            next.set(ship.id, rank == best);
        }
        next
    }
}

impl Play<'_> {
    pub(super) fn begin(&mut self, phase: Phase) {
        let round = self.view.round.saturating_add((phase == Phase::Planning).into());
        self.emit(Event::PhaseBegan { round, phase });
        self.queue_rest_of(phase);
        match phase {
            Phase::Setup => {}
            Phase::Planning => {
                for side in Side::BOTH {
                    if planning(self.view, side).next().is_none() {
                        self.emit(Event::DialsLocked { side });
                    }
                }
                self.open(Window::PlanningStart, Cue::default());
            }
            Phase::Activation => {
                let cloaked = self.view.ships.iter().filter(|ship| ship.tokens[Token::Cloak] > 0);
                self.then([Task::Open(Window::ActivationStart), Task::Decloaks(cloaked.map(|ship| ship.id).collect())]);
            }
            Phase::Combat => self.open(Window::CombatStart, Cue::default()),
            Phase::End => self.then([Task::MoveObjects, Task::Open(Window::EndStart)]),
        }
        // A position may have been laid out with a jam token beside another.
        (0..self.view.ships.len() as u8).for_each(|ship| self.settle_jam(ShipId(ship)));
    }

    /// All that follows the start of a phase, up to the start of the next.
    pub(super) fn queue_rest_of(&mut self, phase: Phase) {
        match phase {
            Phase::Setup => self.then([Task::SetUp]),
            Phase::Planning => {
                self.then([Task::Open(Window::PlanningEnd), Task::Begin(Phase::Activation)]);
                self.pass_roles(Passing::AfterPlanning);
                self.then([Task::Plan]);
            }
            Phase::Activation => self.then([
                Task::NextShip,
                Task::Open(Window::ActivationEnd),
                Task::Detonate,
                Task::Begin(Phase::Combat),
            ]),
            Phase::Combat => {
                self.then([Task::NextShip, Task::Open(Window::CombatEnd), Task::EndCombat, Task::Begin(Phase::End)])
            }
            Phase::End => {
                self.then([
                    Task::Judge,
                    Task::Reinforce(Side::First),
                    Task::Reinforce(Side::Second),
                    Task::Begin(Phase::Planning),
                ]);
                self.pass_roles(Passing::WhenLost);
                self.then([Task::RemoveWrecks, Task::ClearTokens, Task::Open(Window::RoundEnd), Task::RemoveWrecks]);
            }
        }
    }

    pub(super) fn plan(&mut self, side: Side, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::SetDial { ship, manoeuvre } => {
                let is_open = self.view.redialling.is_none_or(|it| it == ship);
                let own = self.view.flying(side).find(|own| own.id == ship && is_open).ok_or(Refusal::NotAnOption)?;
                if own.is_ionised() {
                    return Err(Refusal::Ionised { ship });
                }
                own.kind.dial.colour(manoeuvre).ok_or(Refusal::NotOnDial { ship, manoeuvre })?;
                self.view.bars_dialling(own, manoeuvre).map_or(Ok(()), |card| Err(Refusal::Forbidden { card }))?;
                self.emit(Event::DialSet { side, ship, manoeuvre: Some(manoeuvre) });
            }
            Command::LockDials => {
                if let Some(unset) = planning(self.view, side).find(|ship| ship.dial == Dial::Unset) {
                    return Err(Refusal::DialNotSet { ship: unset.id });
                }
                self.emit(Event::DialsLocked { side });
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub(super) fn next_ship(&mut self) -> Option<Question> {
        let (view, serving) = (&*self.view, self.progress.serving);
        let ships =
            view.next_among(view.ships.iter().filter(|ship| {
                ship.pose.is_some() && !ship.had_turn && ship.skill <= serving && view.takes_turns(ship)
            }));
        if ships.len() > 1 {
            return self.ask(ships.first()?, Decision::Order { ships, card: None });
        }
        self.begin_turn(ships.first()?);
        None
    }

    pub(super) fn begin_turn(&mut self, ship: ShipId) {
        self.emit(Event::TurnBegan { ship });
        self.then([Task::EndTurn(ship), Task::NextShip]);
        if self.view.phase == Phase::Combat {
            self.then([Task::Attack(ship)]);
        } else {
            self.then([Task::Reveal(ship), Task::Act(ship)]);
            if self.view[ship].dial != Dial::Unset {
                self.open(Window::BeforeReveal, Cue::about(ship));
            }
        }
        self.open(Window::TurnStart, Cue::about(ship));
    }

    pub(super) fn end_turn(&mut self, ship: ShipId) {
        self.emit(Event::TurnEnded { ship });
        self.remove_wrecks();
    }

    pub(super) fn end_combat(&mut self) {
        self.progress.is_combat_over = true;
        self.remove_wrecks();
    }

    pub(super) fn clear_tokens(&mut self) {
        for ship in (0..self.view.ships.len() as u8).map(ShipId) {
            for token in Token::ALL {
                if self.view[ship].tokens[token] > 0 && !self.view.keeps(&self.view[ship], token) {
                    self.remove_all(ship, token, TokenCause::EndPhase);
                }
            }
        }
    }
}
