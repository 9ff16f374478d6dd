//! What Den of Thieves adds to a round: its set-up, the smuggler, the escorts and the containers.

use std::cmp::Reverse;

use super::{Play, Question, Task};
use crate::odds::steals;
use crate::{
    ATTACK_DIE, ContainerId, DEFENCE_DIE, Decision, Dice, Event, Phase, Setup, ShipId, ShipSet, Side, Token,
    TokenCause, Victory,
};

impl Play<'_> {
    pub fn set_up(&mut self) {
        if self.view.initiative.is_some() {
            return self.place_pieces();
        }
        let cost = |side| self.view.ships.iter().filter(|ship| ship.side == side).map(|ship| ship.cost()).sum::<u32>();
        let [rebel, imperial] = Side::BOTH.map(cost);
        let by_toss = rebel == imperial;
        let side = Side::BOTH[if by_toss { self.chance.below(2) as usize } else { usize::from(imperial < rebel) }];
        self.emit(Event::InitiativeOffered { side, by_toss });
        self.then([Task::ChooseInitiative(side)]);
    }

    pub fn place_pieces(&mut self) {
        let asteroids = Task::PlaceAsteroid(self.view.sides_in_order()[0]);
        self.then([Task::Begin(Phase::Planning)]);
        if self.view.dogfight.is_none() {
            return self.then([asteroids, Task::Deploy(Side::Imperial), Task::Deploy(Side::Rebel)]);
        }
        // A scenario that fixes any piece has settled the edges.
        let is_bare = self.view.rocks().next().is_none() && self.view.ships.iter().all(|ship| ship.pose.is_none());
        self.then([asteroids].into_iter().chain(is_bare.then_some(Task::ChooseEdge)).chain([Task::DeployBySkill]));
    }

    /// Asteroids for which the players have left no room stay off the table.
    pub fn ask_for_asteroid(&mut self, side: Side) -> Option<Question> {
        self.view.suggest_asteroid()?;
        let left = self.view.asteroids.iter().filter(|asteroid| asteroid.pose.is_none()).map(|it| it.id).collect();
        Some(Question { side, decision: Decision::PlaceAsteroid { left } })
    }

    pub fn ask_for_setup(&mut self, side: Side) -> Option<Question> {
        let ships: ShipSet = self.view.deploying(side).iter().filter(|&ship| !self.is_flying(ship)).collect();
        let (containers, escorts) =
            if side == Side::Imperial { (self.view.mission.containers, self.view.escorts_wanted()) } else { (0, 0) };
        (!ships.is_empty()).then_some(Question { side, decision: Decision::Deploy { ships, containers, escorts } })
    }

    pub fn deploy(&mut self, setup: &Setup) {
        for &(ship, pose) in &setup.ships {
            self.emit(Event::ShipDeployed { ship, pose: pose.turned(0.0) });
        }
        for &ship in &setup.escorts {
            self.emit(Event::EscortGiven { ship });
        }
        for &(container, centre) in &setup.containers {
            self.emit(Event::ContainerPlaced { container, centre });
        }
        if let Some(ship) = setup.smuggler {
            self.give_smuggler(ship);
        }
    }

    pub fn ask_for_smuggler(&mut self) -> Option<Question> {
        self.view.dogfight.is_none().then_some(())?;
        let ships: ShipSet = self.view.flying(Side::Rebel).map(|ship| ship.id).collect();
        let holder = self.view.smuggler().map(|ship| ship.id);
        let suggested = holder.or_else(|| ships.iter().min_by_key(|&ship| Reverse(self.view[ship].toughness())))?;
        if ships.len() == 1 {
            self.give_smuggler(suggested);
            return None;
        }
        self.ask(suggested, Decision::MoveSmuggler { holder, ships, suggested })
    }

    pub fn give_smuggler(&mut self, ship: ShipId) {
        let from = self.view.smuggler().map(|ship| ship.id);
        if from != Some(ship) {
            self.emit(Event::SmugglerGiven { ship, from });
        }
    }

    pub fn steal(&mut self, ship: ShipId, container: ContainerId) {
        let attack = Dice::roll(&ATTACK_DIE, self.view.mission.steal_attack_dice, self.chance);
        let defence = Dice::roll(&DEFENCE_DIE, self.view.mission.steal_defence_dice, self.chance);
        let tracking = self.view[ship].tokens.tracking;
        let stolen = steals(&attack, &defence, tracking);
        self.emit(Event::StealRolled { ship, container, attack, defence, tracking, stolen });
        if !stolen {
            self.change_tokens(ship, Token::Tracking, 1, TokenCause::FailedSteal);
        } else if self.view.score.stolen >= self.view.mission.stolen_to_win {
            self.win(Side::Rebel, Victory::Stolen);
        }
    }

    pub fn move_containers(&mut self) {
        for container in (0..self.view.mission.containers).map(ContainerId) {
            let Some(advance) = self.view.advance(container) else { continue };
            self.emit(Event::ContainerMoved { container, advance });
            if advance.escapes {
                self.emit(Event::ContainerEscaped { container });
            }
        }
        if self.view.score.escaped >= self.view.mission.escaped_to_win {
            self.win(Side::Imperial, Victory::Escaped);
        }
    }

    pub fn ask_for_escort(&mut self) -> Option<Question> {
        while self.view.loose_escorts > 0 {
            let view = &*self.view;
            let ships: ShipSet = view.flying(Side::Imperial).filter(|ship| !ship.escort).map(|ship| ship.id).collect();
            let to_containers = |&ship: &ShipId| {
                let ranges = view.containers.iter().filter_map(|container| view.range_to_container(ship, container.id));
                ranges.map(|range| range.line.length as u32).min()
            };
            if let Some(suggested) = ships.iter().min_by_key(to_containers) {
                return self.ask(suggested, Decision::HandOverEscort { ships, suggested });
            }
            self.emit(Event::EscortRetired);
        }
        None
    }
}
