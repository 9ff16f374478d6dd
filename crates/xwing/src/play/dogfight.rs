//! The standard game: choosing edges, deploying by skill, and winning.

use std::cmp::Ordering;

use super::{Play, Question, Task};
use crate::{Choice, Command, Decision, Event, Side, TableEdge, Victory};

impl Play<'_> {
    /// On a bare table every edge is alike.
    pub fn ask_for_edge(&mut self) -> Option<Question> {
        let _ = self.view.rocks().next()?;
        let side = self.view.sides_in_order()[1];
        let options = self.view.edges_open_to(side).map(Choice::Edge).collect();
        let suggested = Command::Choose(Choice::Edge(TableEdge::of(side)));
        Some(Question { side, decision: Decision::Choose { card: None, options, optional: false, suggested } })
    }

    pub fn take_edge(&mut self, side: Side, edge: TableEdge) {
        self.emit(Event::EdgeChosen { side, edge, asteroids: self.view.asteroids_from(side, edge) });
    }

    pub fn deploy_by_skill(&mut self) {
        if let Some(side) = self.view.next_to_deploy() {
            self.then([Task::Deploy(side), Task::DeployBySkill]);
        }
    }

    pub fn judge(&mut self) {
        let view = &*self.view;
        let [rebel, imperial] = Side::BOTH.map(|side| view.flying(side).next().is_some());
        let (lead, how) = if !(rebel && imperial) {
            (rebel.cmp(&imperial), Victory::WipeOut)
        } else if view.dogfight.is_some_and(|dogfight| view.round >= dogfight.rounds) {
            (view.points_destroyed(Side::Rebel).cmp(&view.points_destroyed(Side::Imperial)), Victory::Points)
        } else {
            return;
        };
        match lead {
            Ordering::Greater => self.win(Side::Rebel, how),
            Ordering::Less => self.win(Side::Imperial, how),
            Ordering::Equal => self.emit(Event::Drawn { how }),
        }
    }
}
