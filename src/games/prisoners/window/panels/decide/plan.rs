//! An activation that is not yet confirmed, and what the rules make of it.

use std::sync::Arc;

use rangeband_geometry::Point;
use rangeband_prisoners::{Action, ActionKind, Actions, Command, Decision, ModelId, ModelSet, Move, Refusal, View};

use crate::games::prisoners::window::Table;
use crate::games::prisoners::window::preview::Piece;
use crate::games::prisoners::window::scene::reach::Reach;
use crate::table::PracticeQuestion;

/// Ask it before [`Plan::suggested`].
pub const SUGGESTION: PracticeQuestion = PracticeQuestion::about("practice-suggest");

/// Only what the player has chosen. The path and the action follow from them.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub model: ModelId,
    pub waypoints: Vec<Point>,
    /// Where the base was put down. With none, it stays at the last waypoint, or where it stands.
    pub goal: Option<Point>,
    /// Chosen in place of the suggested one.
    pub kind: Option<ActionKind>,
    pub target: Option<ModelId>,
    pub push: u8,
}

fn holds_to_a_walk(kind: ActionKind) -> bool {
    matches!(kind, ActionKind::Walk | ActionKind::Shoot | ActionKind::Reload)
}

/// Whether the model is likelier than its enemy to fall in the fight that this leads to.
fn is_losing(view: &View, model: ModelId, action: Action, path: &[Point]) -> bool {
    let fight = view.preview(model, action, path);
    fight.is_some_and(|fight| fight.riposte.is_some_and(|it| it.odds().eliminates > fight.attack.odds().eliminates))
}

impl Plan {
    pub fn new(model: ModelId) -> Self {
        Self { model, waypoints: Vec::new(), goal: None, kind: None, target: None, push: 0 }
    }

    /// The plan behind a command that was suggested or taken back.
    pub fn of(command: &Command) -> Option<Self> {
        let &Command::Act { model, action, ref path, push } = command else { return None };
        let plan = Self { goal: path.last().copied(), target: action.target(), push, ..Self::new(model) };
        Some(Self { kind: Some(action.kind()).filter(|&kind| !holds_to_a_walk(kind)), ..plan })
    }

    pub fn suggested(table: &Table, models: ModelSet) -> Option<Self> {
        let taught = table.lesson_example().and_then(|example| Self::of(&example));
        taught.or_else(|| Self::of(&table.view().suggest_activation(models)?))
    }

    /// The move for the gold button where the coach has no say: a lesson's own, or else only the step off a cage.
    pub fn advanced(&self, table: &Table) -> Option<Self> {
        let taught = table.lesson_example().as_ref().and_then(Self::of).filter(|plan| plan.model == self.model);
        taught.or_else(|| Self::of(&table.view().stand_by(self.model)?).filter(Self::moves))
    }

    /// What the quick player would do with the model. It names its action only if its path would suggest another.
    pub fn coached(view: &View, decision: &Decision, model: ModelId) -> Option<Self> {
        match view.suggest_for(decision, model)? {
            Command::Act { action, path, push, .. } => {
                let plan = Self { goal: path.last().copied(), target: action.target(), push, ..Self::new(model) };
                let is_usual = plan.action(view, &view.actions(model, &path)) == Some(action);
                Some(Self { kind: (!is_usual).then_some(action.kind()), ..plan })
            }
            Command::Move(path) => Some(Self::new(model).towards(path.last().copied())),
            _ => None,
        }
    }

    pub fn moves(&self) -> bool {
        self.goal.is_some() || !self.waypoints.is_empty()
    }

    /// Whether the player has chosen an action that holds the base to one MOV.
    pub fn is_held_to_a_walk(&self) -> bool {
        self.kind.is_some_and(holds_to_a_walk)
    }

    /// The same plan with the base put down elsewhere, where the drop suggests the action anew.
    pub fn towards(&self, goal: Option<Point>) -> Self {
        Self { goal, kind: self.kind.filter(|_| self.is_held_to_a_walk()), ..self.clone() }
    }

    /// Where the model can still get to, after its waypoints.
    pub fn reach(&self, view: &View) -> Option<Arc<Reach>> {
        let planner = self.waypoints.iter().try_fold(view.planner(self.model)?, |planner, &at| planner.via(at))?;
        let leash = self.is_held_to_a_walk().then(|| planner.walk());
        Some(Reach::new(view, self.model, planner, leash))
    }

    /// A model that cannot get off its cage has no reach.
    pub fn way(&self, view: &View, reach: Option<&Reach>) -> Move {
        match self.goal.or(self.waypoints.last().copied()).zip(reach) {
            Some((goal, reach)) => reach.planner.to(goal),
            None => {
                let end = view.models[self.model.index()].at;
                view.measure_move(self.model, &[]).unwrap_or(Move { end, ..Move::default() })
            }
        }
    }

    /// Unless the player has chosen, a model holds in place of an attack in which it is the likelier to fall.
    pub fn action(&self, view: &View, actions: &Actions) -> Option<Action> {
        let of_kind = |kind| actions.options.iter().find(|option| option.kind == kind && option.barred.is_none());
        let usual = || match actions.suggested? {
            attack @ Action::Attack(_) if is_losing(view, self.model, attack, &[]) => of_kind(ActionKind::Hold),
            other => of_kind(other.kind()),
        };
        let option = self.kind.and_then(of_kind).or_else(usual)?;
        let aimed = option.choices.iter().find(|action| action.target() == self.target && self.target.is_some());
        let suggested = actions.suggested.filter(|action| action.kind() == option.kind);
        aimed.copied().or(suggested).or(option.choices.first().copied())
    }

    /// The plan that makes a barred action legal by moving the model, or by not moving it. Or else the reason.
    pub fn mended(
        &self,
        view: &View,
        reach: Option<&Reach>,
        kind: ActionKind,
        barred: Refusal,
    ) -> Result<Self, Refusal> {
        let mended = match (barred, reach) {
            (Refusal::MayNotMove { .. }, _) => {
                let option = view.actions(self.model, &[]).options.into_iter().find(|option| option.kind == kind);
                option.map(|it| it.barred.map_or(Ok(Self { kind: Some(kind), ..Self::new(self.model) }), Err))
            }
            (Refusal::CageEmpty { .. } | Refusal::EnemyPrisoner { .. } | Refusal::Immune { .. }, _) if self.moves() => {
                None
            }
            (Refusal::StillInContact { enemy }, Some(reach)) => self.retreat(view, reach, enemy).map(Ok),
            (_, reach) => reach.and_then(|reach| self.approach(view, reach, kind)),
        };
        mended.unwrap_or(Err(barred))
    }

    /// A step clear of all enemies, as far from this one as may be.
    fn retreat(&self, view: &View, reach: &Reach, enemy: ModelId) -> Option<Self> {
        let (around, enemy) = (view.model(self.model)?.base().grown(1.0), view.model(enemy)?.at);
        let ways = (0..12).map(|step| reach.planner.to(around.rim_at(f64::from(step) * 30.0)));
        let clear = ways.filter(|way| view.check_action(self.model, Action::Disengage, &way.path).is_ok());
        let way = clear.max_by(|a, b| a.end.distance(enemy).total_cmp(&b.end.distance(enemy)))?;
        Some(self.towards(Some(way.end)))
    }

    /// The plan that takes the model into contact for an action of this kind, or why the nearest contact will not do.
    fn approach(&self, view: &View, reach: &Reach, kind: ActionKind) -> Option<Result<Self, Refusal>> {
        let side = view.models[self.model.index()].side;
        let mut contacts = Vec::from_iter(&reach.contacts);
        contacts.sort_by_key(|(piece, _)| piece.model() != self.target);
        let tries = contacts.into_iter().filter_map(|(piece, way)| {
            let action = match (kind, *piece) {
                (ActionKind::Charge, Piece::Model(enemy)) => Action::Charge(enemy),
                (ActionKind::Rush, Piece::Model(enemy)) => Action::Rush(enemy),
                (ActionKind::Free, Piece::Cage(id)) => view
                    .cage(id)
                    .filter(|cage| cage.holds == side && cage.prisoner.is_some())
                    .map(|_| Action::Free(id))?,
                _ => return None,
            };
            let plan = || Self { goal: Some(way.end), kind: Some(kind), target: action.target(), ..self.clone() };
            Some(view.check_action(self.model, action, &way.path).map(|_| plan()))
        });
        tries.reduce(|nearest, next| nearest.or_else(|refusal| next.or(Err(refusal))))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rangeband_core::{Computer, Game, Record, Viewer, player_rng};
    use rangeband_prisoners::Prisoners;

    use super::*;
    use crate::games::prisoners::window::tests::{melee_view, shipped};

    fn offered(view: &View, plan: &Plan) -> Option<Action> {
        plan.action(view, &view.actions(plan.model, &plan.way(view, plan.reach(view).as_deref()).path))
    }

    #[test]
    fn the_gold_button_starts_no_fight_that_its_model_is_likelier_to_lose() {
        let (view, imp) = (melee_view(), Plan::new(ModelId(5)));
        assert_eq!(offered(&view, &Plan::new(ModelId(0))), Some(Action::Attack(imp.model)));
        assert_eq!(offered(&view, &imp), Some(Action::Hold));
        assert_eq!(offered(&view, &Plan { kind: Some(ActionKind::Attack), ..imp }), Some(Action::Attack(ModelId(0))));
    }

    #[test]
    fn the_gold_button_lays_out_what_the_quick_player_does_all_through_a_game() {
        let (mut record, rng) = (Record::<Prisoners>::new(shipped(), 4).unwrap(), &mut player_rng(4));
        let mut kinds = HashSet::new();
        while let Some(seat) = record.game().due().first() {
            let (view, command) = (record.game().view(Viewer::Public), record.game().quick(seat, rng).remove(0));
            if let Command::Act { model, action, ref path, push } = command {
                let plan = Plan::coached(&view, &record.game().decision(seat).unwrap(), model).unwrap();
                let end = plan.way(&view, plan.reach(&view).as_deref()).end;
                assert_eq!((offered(&view, &plan), plan.push), (Some(action), push));
                assert!(end.distance(path.last().copied().unwrap_or(end)) < 0.1, "{command:?} ends at {end:?}");
                kinds.insert(action.kind());
            }
            record.play(seat, command).unwrap();
        }
        assert!(kinds.len() >= 5, "{kinds:?}");
    }
}
