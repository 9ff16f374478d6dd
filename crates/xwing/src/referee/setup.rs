//! Goes through a mission's set-up steps (X-39, X-56 to X-58, X-N2).

use super::{Play, Question, Task};
use crate::{
    About, Choice, Cue, Decision, Event, FiringArc, Phase, Piece, Quadrant, Setup, SetupStep, Ship, ShipId, Side,
    Victory, View, Window,
};

impl View {
    /// Whether nothing can have changed the room for a set-up since the scenario was checked for it.
    fn is_as_laid_out(&self) -> bool {
        let is_by_skill = self.mission.setup.iter().any(|step| matches!(step, SetupStep::BySkill { .. }));
        self.asteroids.is_empty() && !is_by_skill && self.marks.windows & Window::SetupStart.bit() == 0
    }
}

impl Play<'_> {
    pub(super) fn set_up(&mut self) {
        self.then([Task::SetUpFrom(0)]);
        if self.view.initiative.is_none() {
            let cost = |side| self.view.ships.iter().filter(|ship| ship.side == side).map(Ship::cost).sum::<u32>();
            let [first, second] = Side::BOTH.map(cost);
            let by_toss = first == second;
            let side = Side::BOTH[if by_toss { self.chance.below(2) as usize } else { usize::from(second < first) }];
            self.emit(Event::InitiativeOffered { side, by_toss });
            self.then([Task::ChooseInitiative(side)]);
        }
    }

    pub(super) fn set_up_from(&mut self, place: u8) {
        let mission = self.view.mission.clone();
        let Some(step) = mission.setup.get(usize::from(place)) else {
            return self.then([Task::Open(Window::SetupEnd), Task::Begin(Phase::Planning)]);
        };
        let task = match *step {
            SetupStep::Asteroids { first, alone, .. } => {
                let (first, placed) = (first.unwrap_or(self.view.sides_in_order()[0]), self.view.rocks().count());
                Task::PlaceAsteroid { side: if alone || placed % 2 == 0 { first } else { first.other() }, alone }
            }
            SetupStep::ChooseEdge => Task::ChooseEdge,
            SetupStep::BySkill { .. } | SetupStep::Place { .. } => Task::Deploy(place),
        };
        self.then([task, Task::SetUpFrom(place + 1)]);
        if mission.setup.iter().position(SetupStep::deploys) == Some(place.into()) {
            self.then([Task::Open(Window::PlacingStart)]);
            self.open(Window::SetupStart, Cue::default());
        }
    }

    /// Asteroids for which the players have left no room stay off the table.
    pub(super) fn ask_for_asteroid(&mut self, side: Side) -> Option<Question> {
        self.view.suggest_asteroid()?;
        let left = self.view.asteroids.iter().filter(|asteroid| asteroid.pose.is_none()).map(|it| it.id).collect();
        Some(Question { side, decision: Decision::PlaceAsteroid { left } })
    }

    /// On a bare table every edge is alike.
    pub(super) fn ask_for_edge(&mut self) -> Option<Question> {
        let _ = self.view.rocks().next().filter(|_| self.view.edges_are_open)?;
        let side = self.view.sides_in_order()[1];
        let options = self.view.edges_open_to(side).map(Choice::Edge).collect();
        Some(Question { side, decision: Decision::Choose { card: None, about: About::Edge, options, optional: false } })
    }

    pub(super) fn ask_for_setup(&mut self, step: u8) -> Option<Question> {
        let &(_, _, side) = self.view.waiting().first().filter(|it| it.1 == usize::from(step))?;
        // A set-up is checked for the room that it leaves, but a choice of edge or initiative is not.
        if !(self.progress.has_room || self.view.is_as_laid_out())
            && self.view.with_the_rest(&Setup::default()).is_none()
        {
            self.emit(Event::Drawn { how: Victory::NoRoom });
            return None;
        }
        Some(Question {
            side,
            decision: Decision::Deploy {
                pieces: self.view.pieces(side),
                roles: self.view.roles_due(side),
                optional: false,
            },
        })
    }

    /// The set-up has been checked.
    pub(super) fn deploy(&mut self, setup: &Setup) {
        let arrivals = self.view.arrivals(setup);
        for (ship, pose) in setup.ships() {
            self.emit(Event::ShipDeployed { ship, pose: self.view.snapped(Piece::Ship(ship), pose).turned(0.0) });
        }
        for &(marker, ship) in &setup.markers {
            self.emit(Event::RolePassed { marker, from: None, to: Some(ship) });
        }
        for &(piece, pose) in &setup.pieces {
            if let Piece::Object(object) = piece {
                self.emit(Event::ObjectPlaced { object, pose: self.view.snapped(piece, pose).turned(0.0) });
            }
        }
        self.receive(&arrivals);
        Vec::from_iter(setup.ships()).into_iter().rev().for_each(|(ship, _)| self.choose_sides(ship));
        // A skill that depends on a test may have changed the order of the rest.
        self.progress.has_room = !self.view.marks.varies;
        let mobile = setup.ships().filter(|it| self.view[it.0].kind.arcs.contains(&FiringArc::Mobile));
        self.then(Vec::from_iter(mobile.map(|it| Task::ChooseArc(it.0))));
    }

    pub(super) fn ask_for_arc(&mut self, ship: ShipId) -> Option<Question> {
        self.ask(
            ship,
            Decision::Choose {
                card: None,
                about: About::Arc(ship),
                options: Quadrant::ALL.map(Choice::Arc).into(),
                optional: false,
            },
        )
    }
}
