//! The phases of a round, planning, and the order of ships.

use std::cmp::Reverse;

use super::{Play, Progress, Question, Task};
use crate::{
    Ability, Colour, Command, Decision, Dial, DialChoice, DialOption, Effect, Event, Phase, Refusal, Rule, Ship,
    ShipId, ShipSet, Side, Token, TokenCause, Trigger, View,
};

/// The side's ships that get a dial.
pub(super) fn planning(view: &View, side: Side) -> impl Iterator<Item = &Ship> {
    view.flying(side).filter(|ship| !ship.is_ionised())
}

pub(super) fn plan(view: &View, side: Side) -> Decision {
    let choice = |ship: &Ship| {
        let options = ship.kind.dial.manoeuvres().filter_map(|manoeuvre| {
            let colour = ship.colour(manoeuvre).filter(|_| ship.bars_dialling(manoeuvre).is_none())?;
            Some(DialOption { manoeuvre, colour, too_stressed: colour == Colour::Red && ship.is_stressed() })
        });
        DialChoice { ship: ship.id, options: options.collect() }
    };
    Decision::Plan { dials: planning(view, side).map(choice).collect() }
}

impl Play<'_> {
    pub fn begin(&mut self, phase: Phase) {
        let round = self.view.round + u16::from(phase == Phase::Planning);
        self.emit(Event::PhaseBegan { round, phase });
        *self.progress = Progress { serving: u8::MAX, ..Progress::default() };
        match phase {
            Phase::Setup => {}
            Phase::Planning => {
                self.then([Task::Plan, Task::MoveSmuggler, Task::Begin(Phase::Activation)]);
                for side in Side::BOTH {
                    if planning(self.view, side).next().is_none() {
                        self.emit(Event::DialsLocked { side });
                    }
                }
            }
            Phase::Activation => {
                self.then([Task::NextShip, Task::Detonate, Task::Begin(Phase::Combat)]);
                self.fire_all(Trigger::ActivationStart, |_| true);
            }
            Phase::Combat => {
                let ships = self.view.ships.iter().filter(|ship| ship.reacts_to(Trigger::CombatStart));
                self.then([
                    Task::StartCombat(ships.map(|it| it.id).collect()),
                    Task::NextShip,
                    Task::Begin(Phase::End),
                ]);
            }
            Phase::End => {
                let is_mission = self.view.dogfight.is_none();
                let last = if is_mission { Task::HandOverEscort } else { Task::Judge };
                self.then([Task::ClearTokens, last, Task::Begin(Phase::Planning)]);
                self.fire_all(Trigger::EndPhase, |_| true);
                self.then([Task::RemoveWrecks].into_iter().chain(is_mission.then_some(Task::MoveContainers)));
            }
        }
    }

    /// Each side's effects come in the order that lets a skill be handed down a chain: given ones, then the best.
    pub fn start_combat(&mut self, mut waiting: ShipSet) {
        let (first, view) = (self.view.sides_in_order()[0], &*self.view);
        let gives_skill = |ship: &Ship| {
            ship.abilities().any(|held| match held.ability {
                Ability::When { then, .. } => then.iter().any(|effect| matches!(effect, Effect::SetSkill(_))),
                _ => false,
            })
        };
        let rank = |&id: &ShipId| (view[id].side != first, !gives_skill(&view[id]), Reverse(view[id].skill));
        if let Some(ship) = waiting.iter().min_by_key(rank) {
            waiting.set(ship, false);
            self.then([Task::Fire(ship, Trigger::CombatStart), Task::StartCombat(waiting)]);
        }
    }

    pub fn plan(&mut self, side: Side, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::SetDial { ship, manoeuvre } => {
                let own = self.view.flying(side).find(|own| own.id == ship).ok_or(Refusal::NotAnOption)?;
                if own.is_ionised() {
                    return Err(Refusal::Ionised { ship });
                }
                own.kind.dial.colour(manoeuvre).ok_or(Refusal::NotOnDial { ship, manoeuvre })?;
                own.bars_dialling(manoeuvre).map_or(Ok(()), |card| Err(Refusal::Forbidden { card }))?;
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

    pub fn next_ship(&mut self) -> Option<Question> {
        let (view, combat) = (&*self.view, self.view.phase == Phase::Combat);
        let serving = self.progress.serving;
        let waiting = view.ships.iter().filter(|ship| ship.pose.is_some() && !ship.had_turn && ship.skill <= serving);
        let first = view.sides_in_order()[0];
        let rank = |ship: &Ship| (if combat { u8::MAX - ship.skill } else { ship.skill }, ship.side != first);
        let next = waiting.clone().map(rank).min()?;
        let ships: ShipSet = waiting.filter(|ship| rank(ship) == next).map(|ship| ship.id).collect();

        // A ship with nothing to fire at loses nothing by going first, unless its turn takes it and its cards away.
        let idle = || ships.iter().find(|&ship| combat && !view[ship].doomed && !view.has_a_shot(ship));
        match if ships.len() == 1 { ships.first() } else { idle() } {
            Some(ship) => {
                self.begin_turn(ship);
                None
            }
            None => self.ask(ships.first()?, Decision::Order { ships, suggested: foremost(view, ships)? }),
        }
    }

    pub fn begin_turn(&mut self, ship: ShipId) {
        self.emit(Event::TurnBegan { ship });
        (self.progress.action_lost, self.progress.made_extra_attack) = (None, false);
        self.then([Task::EndTurn(ship), Task::NextShip]);
        if self.view.phase == Phase::Combat {
            self.progress.serving = self.view[ship].skill;
            self.then([Task::Attack(ship)]);
        } else {
            self.then([Task::Manoeuvre(ship), Task::Act(ship, 0)]);
            if !self.view[ship].is_ionised() {
                self.fire(ship, Trigger::BeforeReveal, None);
            }
        }
    }

    pub fn end_turn(&mut self, ship: ShipId) {
        self.emit(Event::TurnEnded { ship });
        self.remove_wrecks();
    }

    pub fn clear_tokens(&mut self) {
        for ship in (0..self.view.ships.len() as u8).map(ShipId) {
            if self.view[ship].tokens.focus > 0 && !self.view[ship].has(&Rule::KeepsFocus) {
                self.remove_all(ship, Token::Focus, TokenCause::EndPhase);
            }
            self.remove_all(ship, Token::Evade, TokenCause::EndPhase);
        }
    }
}

/// The ship with the fewest of the others ahead of it, and a doomed one last.
/// Going by dials would be better, but would give them away.
fn foremost(view: &View, ships: ShipSet) -> Option<ShipId> {
    let poses = ships.iter().filter_map(|ship| Some((ship, view[ship].pose?)));
    let ahead =
        |pose: rangeband_geometry::Pose| poses.clone().filter(|it| pose.to_local(it.1.centre()).y > 1.0).count();
    poses.clone().min_by_key(|&(ship, pose)| (view[ship].doomed, ahead(pose))).map(|(ship, _)| ship)
}
