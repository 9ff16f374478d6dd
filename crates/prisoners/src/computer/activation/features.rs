//! An activation as the evaluation sees it: who acts and when, what it does, and where it ends.

use super::surroundings::{self, Surroundings};
use super::{Activations, Outline};
use crate::computer::learned::{POINTS, features};
use crate::computer::turn::order_cost;
use crate::{Action, Rank};

pub(super) const CONTEXT: usize = 16;
const ACTION: usize = 14;
const FIGHT: usize = 17;
pub const FEATURES: usize = CONTEXT + ACTION + FIGHT + surroundings::ENEMIES + surroundings::CAGES;
pub const HASTE_FEATURES: usize = FEATURES + surroundings::ENEMIES;

impl<'a> Activations<'a> {
    pub(super) fn features(&self, outline: &Outline) -> [f32; FEATURES] {
        let around = self.surroundings();
        let (enemies, falls) = around.enemies(&self.outlook.foes, outline);
        let cages = around.cages(outline.end, falls);
        features(&[&around.context, &self.action(outline), &self.fight(outline), &enemies, &cages])
    }

    /// With what threatens the model while it waits.
    pub(super) fn haste_features(&self, outline: &Outline) -> [f32; HASTE_FEATURES] {
        let waiting = self.plain(Action::Walk, self.model.at, self.here);
        let mut all: [f32; HASTE_FEATURES] = features(&[&self.surroundings().enemies(&self.outlook.foes, &waiting).0]);
        all[surroundings::ENEMIES..].copy_from_slice(&self.features(outline));
        all
    }

    fn surroundings(&self) -> &Surroundings<'a> {
        self.surroundings.get_or_init(|| Surroundings::new(self.field, self.model, self.context()))
    }

    /// It is the same for all of a model's activations, so it tells only which of the other features count.
    fn context(&self) -> [f64; CONTEXT] {
        let (field, model, view) = (self.field, self.model, self.field.view);
        let (side, enemy) = (model.side, model.side.other());
        let orders = |side| f64::from(view.most_push(side).min(1) * view.company(side).command.current) / POINTS;
        let may_follow = self.follow.is_none() && view.check_order(side, view.rules.follow_up_cost).is_ok();
        [
            field.turns_left / POINTS,
            1.0 - field.next_turn,
            field.lead(side),
            field.lead(side) * field.urgency,
            view.waiting(side).len() as f64 / POINTS,
            view.waiting(enemy).len() as f64 / POINTS,
            orders(side) - f64::from(order_cost(model.id, self.follow)) / POINTS,
            orders(enemy),
            f64::from(may_follow),
            field.vigour(model) - 1.0,
            1.0 - f64::from(model.life) / f64::from(model.profile.life),
            f64::from(model.profile.rank == Rank::Officer),
            f64::from(model.is_insignificant()),
            f64::from(model.freed),
            f64::from(model.profile.ranged.is_some()),
            field.guarding(model) / POINTS,
        ]
    }

    fn action(&self, &Outline { action, end, gain, spot, .. }: &Outline) -> [f64; ACTION] {
        let (view, model) = (self.field.view, self.model);
        let middle = view.rules.table().centre();
        let enemy_edge = view.deployment_zone(model.side.other()).centre().y;
        let run = view.run_of(model);
        [
            f64::from(action == Action::Walk && end == model.at),
            f64::from(matches!(action, Action::Charge(_))),
            f64::from(matches!(action, Action::Rush(_))),
            f64::from(matches!(action, Action::Attack(_))),
            f64::from(matches!(action, Action::Shoot(_))),
            f64::from(action == Action::Reload),
            f64::from(matches!(action, Action::Free(_))),
            f64::from(action == Action::Disengage),
            f64::from(action == Action::Hold),
            gain / POINTS,
            (spot - self.here) / POINTS,
            end.distance(model.at) / run,
            ((model.at.y - enemy_edge).abs() - (end.y - enemy_edge).abs()) / run * self.field.next_turn,
            (model.at.distance(middle) - end.distance(middle)) / run * self.field.next_turn,
        ]
    }

    fn fight(&self, &Outline { action, aim, dealt, taken, .. }: &Outline) -> [f64; FIGHT] {
        let (field, model) = (self.field, self.model);
        if aim.is_none() && taken.value == 0.0 && !matches!(action, Action::Free(_)) {
            return [0.0; FIGHT];
        }
        let target = aim.map(|aim| field.model(aim.at));
        let of_target = |fact: &dyn Fn(&crate::Model) -> f64| target.map_or(0.0, fact);
        let (won, lost) = (of_target(&|it| field.ransom(it)), field.ransom(model));
        // How much of the game a swing of points decides, if it were the last.
        let lead = field.points_ahead(model.side);
        let decides = |points: f64| ((lead + points).clamp(-1.0, 1.0) - lead.clamp(-1.0, 1.0)) * field.urgency / 2.0;
        let freed = if matches!(action, Action::Free(_)) { field.rescue_points() * (1.0 - taken.kills) } else { 0.0 };
        let gate = of_target(&|it| field.guarding(it)) / POINTS;
        let is_free = |it: &crate::Model| f64::from(field.contacts(it).is_empty());
        [
            dealt.value / POINTS,
            taken.value / POINTS,
            dealt.kills,
            taken.kills,
            (dealt.kills * won + freed) * field.urgency / POINTS,
            taken.kills * lost * field.urgency / POINTS,
            dealt.kills * decides(won) + taken.kills * decides(-lost) + decides(freed),
            gate,
            gate * dealt.kills,
            of_target(&|it| self.surroundings().opens_the_way(it)) * dealt.kills,
            taken.kills * field.guarding(model) / POINTS,
            of_target(&|it| f64::from(it.is_waiting())) * dealt.kills,
            of_target(&|it| f64::from(it.is_waiting()) * is_free(it)),
            of_target(&|it| 1.0 - is_free(it)),
            of_target(&|it| f64::from(it.profile.rank == Rank::Officer)) * dealt.value / POINTS,
            of_target(&|it| f64::from(it.is_insignificant())),
            of_target(&|it| self.surroundings().threat_to_cages(it)),
        ]
    }
}
