//! What each kind of activation comes to, and the path that an idea really takes.

use rangeband_geometry::{Point, TOLERANCE};

use super::{Activations, INERTIA, Idea, Outline};
use crate::computer::estimate::CageValue;
use crate::computer::harm::{Aim, Harm};
use crate::computer::route::Router;
use crate::computer::weights as w;
use crate::{Action, Model, Move};

impl Activations<'_> {
    pub(super) fn route(&self, idea: Idea) -> Option<(Outline, Vec<Point>)> {
        let (view, model) = (self.field.view, self.model);
        let (walk, run) = (model.profile.movement, view.run_of(model));
        let router = || self.router.get_or_init(|| Router::new(view, model));
        let towards = |goal: Point, allowance: f64| {
            let stays = goal == model.at && model.is_standing();
            if stays { Some(Move { end: goal, ..Move::default() }) } else { router().towards(goal, allowance) }
        };
        let going = |Move { path, end, cost, enemies, .. }: Move| {
            enemies.is_empty().then(|| (self.going(end, cost, self.outlook.at(end)), path))
        };
        let engaging = |enemy: &Model, Move { path, end, cost, .. }: Move| (self.charging(enemy, cost, end), path);
        match idea {
            Idea::Go(goal, allowance) => going(towards(goal, allowance)?),
            Idea::Guard(stake) => going(router().to_cage(stake.cage.circle, run)?),
            Idea::Free(stake) => {
                router().to_cage(stake.cage.circle, walk).map(|it| (self.freeing(stake, it.end), it.path))
            }
            Idea::Engage(enemy) => Some(engaging(enemy, router().to_enemy(enemy, run)?)),
            Idea::EngageAt(enemy, spot) => Some(engaging(enemy, router().to_enemy_at(enemy, spot, run)?)),
            Idea::Shoot(goal) => {
                let Move { path, end, .. } = towards(goal, walk)?;
                let legal = view.targets(model.id, end).into_iter().filter(|target| target.barred.is_none());
                let shots = legal.filter_map(|it| self.shooting(self.field.model(it.model), it.sight.cover));
                let shot = shots.max_by(|a, b| a.gain.total_cmp(&b.gain))?;
                Some((self.shooting_from(shot, end, self.outlook.at(end)), path))
            }
        }
    }

    pub(super) fn plain(&self, action: Action, end: Point, spot: f64) -> Outline {
        Outline { action, end, aim: None, dealt: Harm::default(), taken: Harm::default(), gain: 0.0, spot }
    }

    /// A move that costs this much, to a spot of this worth.
    pub(super) fn going(&self, end: Point, cost: f64, spot: f64) -> Outline {
        let model = self.model;
        let spot = spot + if end == model.at { INERTIA } else { 0.0 };
        if !self.field.contacts(model).is_empty() {
            let taken = self.outlook.struck;
            Outline { taken, gain: -taken.value, ..self.plain(Action::Disengage, end, spot) }
        } else if cost > model.profile.movement + TOLERANCE {
            self.plain(Action::Run, end, spot)
        } else if !model.loaded && model.profile.ranged.is_some() && !self.has_shot() {
            self.plain(Action::Reload, end, spot + w::LOADED * self.field.next_turn)
        } else {
            self.plain(Action::Walk, end, spot)
        }
    }

    pub(super) fn freeing(&self, stake: &CageValue, end: Point) -> Outline {
        let taken = self.outlook.struck;
        let gain = w::FREEING * stake.prize * (1.0 - taken.kills) - taken.value;
        Outline { taken, gain, ..self.plain(Action::Free(stake.cage.id), end, self.outlook.at(end)) }
    }

    pub(super) fn charging(&self, enemy: &Model, cost: f64, end: Point) -> Outline {
        let rules = &self.field.view.rules;
        if cost <= self.model.profile.movement + TOLERANCE {
            self.exchange(enemy, Action::Charge(enemy.id), rules.charge_bonus.into(), end)
        } else {
            self.exchange(enemy, Action::Rush(enemy.id), -i32::from(rules.rush_penalty), end)
        }
    }

    pub(super) fn exchange(&self, enemy: &Model, action: Action, bonus: i32, end: Point) -> Outline {
        let (field, model) = (self.field, self.model);
        let aim = Aim::melee(model, enemy, field.melee_dice(model, enemy) + bonus);
        let (push, dealt) = field.best_push(aim, self.most_push, self.price);
        let their_push = field.view.company(enemy.side).command.current >= field.view.rules.push_cost;
        let taken = field.melee(enemy, model, their_push.into());
        let gain = dealt.value - w::RIPOSTE * taken.value - self.price * f64::from(push);
        Outline {
            action,
            end,
            aim: Some(aim),
            dealt,
            taken,
            gain,
            spot: self.outlook.after_blow(end, enemy.id, dealt.kills).0,
        }
    }

    /// A shot, from no spot as yet.
    pub(super) fn shooting(&self, enemy: &Model, cover: bool) -> Option<Outline> {
        let aim = self.field.shot(self.model, enemy, cover)?;
        let (push, dealt) = self.field.best_push(aim, self.most_push, self.price);
        let gain = dealt.value - self.price * f64::from(push);
        Some(Outline { aim: Some(aim), dealt, gain, ..self.plain(Action::Shoot(enemy.id), self.model.at, 0.0) })
    }

    /// A model that shoots from where it stands may still walk afterwards.
    pub(super) fn shooting_from(&self, shot: Outline, from: Point, spot: f64) -> Outline {
        let onward = self.best_walk.filter(|_| from == self.model.at).map(|(end, spot)| (end, spot + INERTIA));
        let (end, spot) = onward.unwrap_or((from, spot));
        Outline { end, spot, ..shot }
    }
}
