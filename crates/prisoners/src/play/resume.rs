//! Picking up a game that a scenario says is under way, and saying what a game is waiting for.

use super::{Acting, PendingDecision, Play};
use crate::{Action, Activation, Active, Ending, Phase, Place, Prisoners, UnderWay};

impl Play<'_> {
    /// The table is already as `under_way` has it, and has been checked.
    pub(super) fn resume(&mut self, under_way: &UnderWay) -> PendingDecision {
        let due = under_way.to_act.unwrap_or(self.view.dominance);
        let is_first_to_deploy = || {
            let are_cages_filled = [due, due.other()].iter().all(|&side| self.view.cages_to_fill(side).is_empty());
            under_way.to_act.is_some() && are_cages_filled && !self.view.placed(due, Place::Undeployed).is_empty()
        };
        match (under_way.phase, &under_way.active, under_way.after) {
            (Phase::Bidding, ..) => self.count_bids(),
            (Phase::Terraforming, ..) => self.next_sector(due),
            (Phase::Deployment, ..) if is_first_to_deploy() => PendingDecision::Deploy(due),
            (Phase::Prisoners | Phase::Deployment, ..) => self.open_picks(due),
            (Phase::Upkeep, ..) => self.next_arrival(self.view.dominance),
            (Phase::Activations, Some(active), _) => self.resume_activation(active),
            (Phase::Activations, None, Some(model)) => {
                self.offer_follow_up(self.view.models[model.index()].side, model, Activation::InTurn)
            }
            (Phase::Activations, None, None) => {
                self.next_activation(due, self.view.models.iter().all(|it| !it.activated))
            }
            (Phase::Over, ..) => match under_way.conceded {
                Some(side) => self.end(Ending::Conceded(side)),
                None => self.stop_play(),
            },
        }
    }

    fn resume_activation(&self, &Active { model, action, ref path, how, .. }: &Active) -> PendingDecision {
        let (side, way) =
            (self.view.models[model.index()].side, self.view.measure_move(model, path).unwrap_or_default());
        let acting = Acting { model, side, action, how, path: way.path, cost: way.cost };
        match action {
            Action::Shoot(_) => PendingDecision::MoveOn(acting),
            Action::Disengage | Action::Free(_) => PendingDecision::Strike(acting),
            _ => PendingDecision::Push(acting),
        }
    }
}

impl Prisoners {
    /// Adds what the table alone does not tell.
    pub(crate) fn describe_pending(&self, under_way: &mut UnderWay) {
        match self.asked {
            PendingDecision::Terraform(side)
            | PendingDecision::Pick(side)
            | PendingDecision::Deploy(side)
            | PendingDecision::Activate { side, .. } => under_way.to_act = Some(side),
            PendingDecision::Follow { side, after } => (under_way.to_act, under_way.after) = (Some(side), Some(after)),
            PendingDecision::Push(ref acting)
            | PendingDecision::Strike(ref acting)
            | PendingDecision::MoveOn(ref acting) => {
                let Acting { model, side, action, how, .. } = *acting;
                let push = self.view.fight.map_or(0, |fight| fight.attack.modifiers.push.unsigned_abs());
                let path = if action == Action::Disengage { acting.path.clone() } else { Vec::new() };
                // Should the activation be given up, it is the other side's go.
                (under_way.to_act, under_way.active) =
                    (Some(side.other()), Some(Active { model, action, push, path, how }));
            }
            PendingDecision::Nothing
            | PendingDecision::Bids
            | PendingDecision::WhoDeploys
            | PendingDecision::Arrive(_)
            | PendingDecision::WhoActivates => {}
        }
    }
}
