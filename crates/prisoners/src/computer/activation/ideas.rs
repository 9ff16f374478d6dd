//! What a model might do, before any of it is routed.

use std::f64::consts::FRAC_1_SQRT_2 as D;

use rangeband_geometry::{Circle, Point};

use super::{Activations, Choice, Idea, Outline};
use crate::computer::estimate::gap_to;
use crate::computer::terrain::HIDDEN;
use crate::measure::{MARGIN, clamped, inset};
use crate::{Action, Model};

const COMPASS: [(f64, f64); 8] = [(0.0, 1.0), (D, D), (1.0, 0.0), (D, -D), (0.0, -1.0), (-D, -D), (-1.0, 0.0), (-D, D)];
/// How far a model keeps from a limit that it means to stay on one side of.
const BERTH: f64 = 0.1;

impl<'a> Activations<'a> {
    fn hope(&mut self, idea: Option<Idea<'a>>, outline: Outline) {
        self.choices.push(Choice { outline, idea, path: Vec::new(), score: self.score(&outline, None) });
    }

    fn is_free(&self) -> bool {
        self.field.contacts(self.model).is_empty()
    }

    fn longest_move(&self) -> f64 {
        if self.is_free() && !self.has_shot() {
            self.field.view.run_of(self.model)
        } else {
            self.model.profile.movement
        }
    }

    fn nearest(&self, enemies: impl Iterator<Item = &'a Model>) -> Option<&'a Model> {
        enemies.min_by(|a, b| a.at.distance(self.model.at).total_cmp(&b.at.distance(self.model.at)))
    }

    pub(super) fn think_of_moves(&mut self) {
        let (field, model, walk, longest) = (self.field, self.model, self.model.profile.movement, self.longest_move());
        self.best_walk = Some((model.at, self.here));
        let cages = field.stakes.iter().map(|stake| stake.cage.circle.grown(model.radius + 0.01));
        let cages = cages.map(|rim| rim.rim_towards(model.at));
        // Just outside the enemy's control zone.
        let berth = |enemy: &Model| enemy.base().grown(model.radius + field.view.rules.control_zone + BERTH);
        let nearest = self.nearest(field.models(model.side.other()).filter(|it| !berth(it).contains(model.at)));
        let goals = cages.chain(nearest.map(|enemy| berth(enemy).rim_towards(model.at)));
        for goal in goals.chain(COMPASS.map(|(x, y)| model.at + Point::new(x, y) * (longest + model.radius))) {
            self.think_of_going(goal, walk);
            if longest > walk && goal.distance(model.at) > walk {
                self.think_of_going(goal, longest);
            }
        }
        if model.is_standing() && self.is_free() {
            self.hope(Some(Idea::Go(model.at, walk)), self.going(model.at, 0.0, self.here));
        }
    }

    /// Spots whose point the rules of thumb do not see: just out of an enemy's reach, just within reach of a prisoner,
    /// on either side of a cage to guard, and in the way of its rescuers.
    pub(super) fn think_of_stations(&mut self) {
        let (field, model, longest) = (self.field, self.model, self.longest_move());
        if !self.is_free() {
            return;
        }
        let enemies = field.models(model.side.other()).filter(|it| field.contacts(it).is_empty());
        let mut stations = Vec::with_capacity(12);
        if let Some(enemy) = self.nearest(enemies.clone()) {
            let reaches = [enemy.profile.movement, field.view.run_of(enemy)];
            stations
                .extend(reaches.map(|reach| enemy.base().grown(model.radius + reach + BERTH).rim_towards(model.at)));
        }
        for stake in &field.stakes {
            let cage = stake.cage.circle;
            if stake.cage.holds == model.side {
                stations.push(cage.grown(model.radius + model.profile.movement - BERTH).rim_towards(model.at));
            } else if let Some(rescuer) = stake.nearest_rescuer {
                let (rim, behind) = (cage.grown(model.radius + MARGIN), cage.centre * 2.0 - rescuer.at);
                stations.extend(
                    [rescuer.at, behind]
                        .map(|it| rim.rim_towards(it))
                        .into_iter()
                        .filter(|_| !model.is_insignificant()),
                );
                stations.push(cage.grown(4.0 * model.radius).rim_towards(rescuer.at));
            }
        }
        for station in stations.into_iter().filter(|it| (BERTH..=longest).contains(&it.distance(model.at))) {
            self.think_of_going(station, longest);
        }
    }

    fn think_of_going(&mut self, goal: Point, allowance: f64) {
        let (from, goal) = (self.model.at, clamped(goal, inset(self.field.view.rules.table(), self.model.radius)));
        let end = if goal.distance(from) <= allowance { goal } else { Circle::new(from, allowance).rim_towards(goal) };
        // A step too short to see would only look like fidgeting.
        let Some(spot) = self.outlook.in_the_open(end).filter(|_| end.distance(from) > BERTH) else { return };
        if allowance <= self.model.profile.movement && self.best_walk.is_some_and(|(_, best)| spot > best) {
            self.best_walk = Some((end, spot));
        }
        self.hope(Some(Idea::Go(goal, allowance)), self.going(end, end.distance(from), spot));
    }

    pub(super) fn think_of_attacks(&mut self) {
        let (field, model) = (self.field, self.model);
        if self.is_free() {
            self.think_of_shots();
            return self.think_of_charges();
        }
        for enemy in field.contacts(model).iter() {
            debug_assert_eq!(
                field.view.one_sided(model.id, enemy).map(|fight| fight.attack.total().into()),
                Some(field.melee_dice(model, field.model(enemy))),
                "the cached contacts give the dice that the rules do"
            );
            self.hope(None, self.exchange(field.model(enemy), Action::Attack(enemy), 0, model.at));
        }
        self.hope(None, self.plain(Action::Hold, model.at, self.here));
    }

    fn think_of_shots(&mut self) {
        let (field, model) = (self.field, self.model);
        let Some(weapon) = model.profile.ranged.as_ref().filter(|_| model.loaded) else { return };
        let walk = model.profile.movement;
        let enemies = field.models(model.side.other()).filter(|enemy| enemy.is_standing());
        let near = enemies.filter(|enemy| model.base().is_within(weapon.range + walk, enemy.base()));
        let marks =
            Vec::from_iter(near.filter_map(|it| Some((it, self.shooting(it, false)?, self.shooting(it, true)?))));
        let mut seen = Vec::with_capacity(marks.len());
        for place in 0..self.choices.len() {
            let Choice { idea: Some(Idea::Go(goal, allowance)), outline, .. } = self.choices[place] else { continue };
            // An enemy in the open and in no melee bars a shot at any that is farther off.
            let mut farthest = weapon.range;
            for (enemy, open, covered) in marks.iter().filter(|_| allowance <= walk) {
                let gap = outline.end.distance(enemy.at) - model.radius - enemy.radius;
                let sight = if gap <= farthest { field.ground.between(outline.end, enemy.at).sight } else { 0.0 };
                if sight > HIDDEN {
                    seen.push((gap, if sight < 1.0 { covered } else { open }));
                }
                if sight == 1.0 && field.contacts(enemy).is_empty() {
                    farthest = gap;
                }
            }
            let legal = seen.drain(..).filter(|&(gap, _)| gap <= farthest).map(|(_, shot)| shot);
            if let Some(&shot) = legal.max_by(|a, b| a.gain.total_cmp(&b.gain)) {
                self.hope(Some(Idea::Shoot(goal)), self.shooting_from(shot, outline.end, outline.spot));
            }
        }
    }

    /// How much nearer to contact the model is than its gap says.
    fn lead(&self) -> f64 {
        let rules = &self.field.view.rules;
        if self.model.is_standing() { rules.contact } else { rules.cage_diameter }
    }

    fn think_of_charges(&mut self) {
        let (field, model) = (self.field, self.model);
        for enemy in field.models(model.side.other()).filter(|enemy| enemy.is_standing()) {
            let gap = model.at.distance(enemy.at) - model.radius - enemy.radius - self.lead();
            if gap <= field.view.run_of(model) {
                let end = enemy.base().grown(model.radius).rim_towards(model.at);
                self.hope(Some(Idea::Engage(enemy)), self.charging(enemy, gap, end));
                let posts = field.stakes.iter().filter(|it| it.cage.holds != model.side && !model.is_insignificant());
                let rim = |circle: Circle| circle.grown(model.radius + field.view.rules.contact / 2.0);
                for end in posts.filter_map(|it| rim(it.cage.circle).crossings(rim(enemy.base()))).flatten() {
                    let way = model.at.distance(end) - self.lead();
                    if way <= field.view.run_of(model) {
                        self.hope(Some(Idea::EngageAt(enemy, end)), self.charging(enemy, way, end));
                    }
                }
            }
        }
    }

    pub(super) fn think_of_cages(&mut self) {
        let (field, model) = (self.field, self.model);
        for stake in field.stakes.iter().filter(|_| !model.is_insignificant()) {
            let gap = gap_to(model, model.at, stake.cage) - self.lead();
            let end = stake.cage.circle.grown(model.radius).rim_towards(model.at);
            if stake.cage.holds != model.side {
                if self.is_free() && gap > 0.0 && gap <= field.view.run_of(model) {
                    self.hope(Some(Idea::Guard(stake)), self.going(end, gap, self.outlook.at(end)));
                }
            } else if stake.guards.is_empty() && gap <= if self.is_free() { model.profile.movement } else { 0.0 } {
                self.hope(Some(Idea::Free(stake)), self.freeing(stake, end));
            }
        }
    }
}
