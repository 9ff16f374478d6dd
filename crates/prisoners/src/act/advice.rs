//! A sensible activation to offer a player. It looks no further than the activation itself.

use rangeband_geometry::Point;

use crate::{Action, ActionKind, Blow, Command, Model, ModelId, ModelSet, Move, Place, Side, View};

/// Of the actions that one path allows, an earlier one does all that a later one does, or is worth more.
pub(super) const BEST_FIRST: [ActionKind; 10] = [
    ActionKind::Free,
    ActionKind::Charge,
    ActionKind::Attack,
    ActionKind::Shoot,
    ActionKind::Rush,
    ActionKind::Reload,
    ActionKind::Disengage,
    ActionKind::Walk,
    ActionKind::Run,
    ActionKind::Hold,
];

impl View {
    /// The most pressing activation of any of the models.
    pub fn suggest_activation(&self, models: ModelSet) -> Option<Command> {
        let suggestions = models.iter().filter_map(|model| Some((model, self.suggest_act(model)?)));
        let (model, (action, path)) = suggestions.min_by_key(|(_, (action, _))| urgency(*action))?;
        Some(Command::Act { model, action, path, push: 0 })
    }

    /// Frees a prisoner if it can, or else fights, or else heads for a cage or an enemy.
    pub fn suggest_act(&self, model: ModelId) -> Option<(Action, Vec<Point>)> {
        let model = self.mover(model).ok()?;
        let with = |path: Vec<Point>| Some((self.actions(model.id, &path).suggested?, path));
        let Some(planner) = self.planner(model.id).filter(|_| !self.is_engaged(model.id)) else {
            return with(Vec::new());
        };
        let cages = if model.is_insignificant() { Vec::new() } else { self.cages_to_open(model, model.at) };
        let mut enemies = Vec::from_iter(self.enemies_of(model));
        enemies.sort_by(|a, b| a.at.distance(model.at).total_cmp(&b.at.distance(model.at)));
        let goal = match (cages.first(), enemies.first()) {
            (Some(cage), _) => self.cages[cage.index()].circle.centre,
            (None, enemy) => enemy.map_or(model.at, |enemy| enemy.at),
        };

        let walker = planner.within(planner.walk());
        let rescues = cages.iter().filter_map(|&cage| walker.to_cage(cage));
        let charges =
            enemies.iter().filter_map(|enemy| walker.to_model(enemy.id).or_else(|| planner.to_model(enemy.id)));
        let advances = [planner.to(goal), walker.to(goal)];
        let paths = rescues.chain(charges).chain(advances).map(|Move { path, .. }| path);
        // Walking is no better than running here: both only get the model nearer.
        let worth = |(action, _): &(Action, _)| urgency(*action).min(urgency(Action::Walk));
        let best = paths.filter_map(with).min_by_key(worth);
        let in_place = with(Vec::new()).filter(|(action, _)| urgency(*action) < urgency(Action::Reload));
        in_place.into_iter().chain(best).min_by_key(worth)
    }

    /// The activation that does least: the model stays where it is, reloading if it can, or just steps off its cage.
    pub fn stand_by(&self, model: ModelId) -> Option<Command> {
        let exits = self.exits_of(self.model(model)?).into_iter().map(|exit| vec![exit]);
        [Vec::new()].into_iter().chain(exits).find_map(|path| {
            let is_legal = |&action: &Action| self.check_action(model, action, &path).is_ok();
            let action = [Action::Reload, Action::Walk, Action::Hold].into_iter().find(is_legal)?;
            Some(Command::Act { model, action, path, push: 0 })
        })
    }

    /// Whether nothing that this side does can change the score: no enemy can ever act or be hurt again, and it has
    /// no prisoner left that it could free.
    pub(crate) fn has_nothing_to_play_for(&self, side: Side) -> bool {
        let is_in_play = |model: &Model| !matches!(model.place, Place::Eliminated | Place::Caged(_));
        let has_rescuer = || self.models_of(side).any(|model| is_in_play(model) && !model.is_insignificant());
        let has_prisoner = || self.cages.iter().any(|cage| cage.holds == side && cage.prisoner.is_some());
        !(self.models_of(side.other()).any(is_in_play) || has_prisoner() && has_rescuer())
    }

    /// Puts the most rewarding enemy first.
    pub(super) fn rank(&self, model: &Model, choices: &mut [Action], path: &[Point]) {
        let harm = |blow: Blow| {
            let odds = blow.odds();
            odds.eliminates + odds.mean_loss / f64::from(blow.life.max(1))
        };
        choices.sort_by_cached_key(|&action| {
            let fight = self.preview(model.id, action, path);
            fight.map(|fight| ((fight.riposte.map_or(0.0, harm) - harm(fight.attack)) * 1000.0) as i64)
        });
    }
}

fn urgency(action: Action) -> Option<usize> {
    BEST_FIRST.iter().position(|&kind| kind == action.kind())
}
