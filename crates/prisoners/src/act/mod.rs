//! Which actions a model may take with a path (P-24, P-28, P-29).
//!
//! It only judges, and `play` carries the action out. Start at `check_action`. `advice` picks an activation to offer a
//! player.

mod advice;

use rangeband_geometry::{Point, TOLERANCE};

use crate::{
    Action, ActionKind, ActionOption, Actions, Cage, CageId, Fight, Model, ModelId, Move, Place, Refusal, Target, View,
};

impl View {
    /// Judges a whole activation, but not whose turn it is.
    pub fn check_action(&self, model: ModelId, action: Action, path: &[Point]) -> Result<Move, Refusal> {
        let model = self.mover(model)?;
        let walked = self.check_kind(model, action.kind(), self.measure_move(model.id, path).as_ref())?;
        self.check_object(model, action, &walked)?;
        Ok(walked)
    }

    /// Every action of the model's list, and whether this path allows it.
    pub fn actions(&self, model: ModelId, path: &[Point]) -> Actions {
        let Ok(model) = self.mover(model) else { return Actions::default() };
        let measured = self.measure_move(model.id, path);
        let engaged = self.is_engaged(model.id);
        let kinds = if engaged { &ActionKind::WHEN_ENGAGED[..] } else { &ActionKind::WHEN_FREE[..] };
        let hold = self.is_stuck(model.id).then_some(ActionKind::Hold);
        let option = |kind: ActionKind| {
            let walked = self.check_kind(model, kind, measured.as_ref());
            match walked.and_then(|walked| self.choices(model, kind, &walked)) {
                Ok(choices) => ActionOption { kind, choices, barred: None },
                Err(refusal) => ActionOption { kind, choices: Vec::new(), barred: Some(refusal) },
            }
        };
        let options: Vec<ActionOption> = kinds.iter().copied().chain(hold).map(option).collect();
        let first_of = |&kind: &ActionKind| options.iter().find(|it| it.kind == kind)?.choices.first().copied();
        Actions { suggested: advice::BEST_FIRST.iter().find_map(first_of), options }
    }

    /// The rolls that an action leads to from the end of the path, with no Push, whether or not it is legal.
    ///
    /// For a one-sided attack it takes the enemy that would do the most harm.
    pub fn preview(&self, model: ModelId, action: Action, path: &[Point]) -> Option<Fight> {
        if matches!(action, Action::Disengage | Action::Free(_)) {
            let attacks = self.enemies_in_contact(model).iter().filter_map(|enemy| self.one_sided(enemy, model));
            return attacks.max_by(|a, b| a.attack.odds().mean_loss.total_cmp(&b.attack.odds().mean_loss));
        }
        let Some(&end) = path.last() else { return self.fight_of(self.model(model)?, action) };
        let mut after = self.clone();
        after.stand(model, end)?;
        after.fight_of(after.model(model)?, action)
    }

    /// Judges the move that follows a shot.
    pub fn check_move_on(&self, model: ModelId, path: &[Point]) -> Result<Move, Refusal> {
        self.check_kind(self.mover(model)?, ActionKind::Walk, self.measure_move(model, path).as_ref())
    }

    /// All that does not depend on the action's enemy or cage. What no path could mend is reported first.
    fn check_kind(&self, model: &Model, kind: ActionKind, path: Result<&Move, &Refusal>) -> Result<Move, Refusal> {
        let engaged = self.enemies_in_contact(model.id);
        match (engaged.first(), path) {
            (None, Err(Refusal::NoExit { .. })) if kind == ActionKind::Hold => {
                return Ok(Move { end: model.at, ..Move::default() });
            }
            (None, _) if kind == ActionKind::Hold && !model.is_standing() => {
                return Err(Refusal::MustLeaveCage { model: model.id });
            }
            (None, _) if !ActionKind::WHEN_FREE.contains(&kind) => return Err(Refusal::NotEngaged),
            (Some(enemy), _) if !ActionKind::WHEN_ENGAGED.contains(&kind) => return Err(Refusal::Engaged { enemy }),
            _ => {}
        }
        match kind {
            ActionKind::Shoot | ActionKind::Reload if model.profile.ranged.is_none() => Err(Refusal::NoRangedWeapon),
            ActionKind::Shoot if !model.loaded => Err(Refusal::NotLoaded),
            ActionKind::Reload if model.loaded => Err(Refusal::NothingToReload),
            ActionKind::Free if model.is_insignificant() => Err(Refusal::Insignificant { model: model.id }),
            _ => Ok(()),
        }?;

        let walked = path.map_err(|&refusal| refusal)?;
        let stays = !engaged.is_empty() && kind != ActionKind::Disengage;
        let is_double = matches!(kind, ActionKind::Run | ActionKind::Rush);
        let allowance = if is_double { self.run_of(model) } else { model.profile.movement };
        let charges = matches!(kind, ActionKind::Charge | ActionKind::Rush);
        match walked.enemies.first() {
            _ if stays && !walked.path.is_empty() => Err(Refusal::MayNotMove { action: kind }),
            _ if walked.cost > allowance + TOLERANCE => Err(Refusal::TooFar { cost: walked.cost, allowance }),
            Some(enemy) if kind == ActionKind::Disengage => Err(Refusal::StillInContact { enemy }),
            Some(enemy) if !stays && !charges => Err(Refusal::EndsInContact { enemy }),
            _ => Ok(walked.clone()),
        }
    }

    fn check_object(&self, model: &Model, action: Action, walked: &Move) -> Result<(), Refusal> {
        if let Action::Free(cage) = action {
            return self.check_freeing(model, self.cage(cage).ok_or(Refusal::NotAnOption)?, walked.end);
        }
        let Some(enemy) = action.target() else { return Ok(()) };
        let enemy = self.model(enemy).filter(|enemy| enemy.side != model.side).ok_or(Refusal::NotAnOption)?;
        match enemy.place {
            Place::Caged(_) | Place::OnCage(_) => Err(Refusal::Immune { model: enemy.id }),
            Place::Undeployed | Place::Late | Place::Eliminated => Err(Refusal::NotAnOption),
            Place::Table if action.kind() == ActionKind::Shoot => {
                let target = self.targets(model.id, walked.end).into_iter().find(|target| target.model == enemy.id);
                target.ok_or(Refusal::NotAnOption)?.barred.map_or(Ok(()), Err)
            }
            Place::Table if walked.enemies.contains(enemy.id) => Ok(()),
            Place::Table => {
                Err(Refusal::NotInContact { enemy: enemy.id, gap: model.base_at(walked.end).gap(enemy.base()) })
            }
        }
    }

    /// Why a model cannot free anyone from a cage, however near it gets.
    pub fn cage_barred(&self, model: ModelId, cage: CageId) -> Option<Refusal> {
        let (model, cage) = (self.model(model)?, self.cage(cage)?);
        match self.models_of(model.side.other()).find(|enemy| enemy.place == Place::OnCage(cage.id)) {
            Some(enemy) => Some(Refusal::Immune { model: enemy.id }),
            None => wrong_prisoner(model, cage)
                .or(model.is_insignificant().then_some(Refusal::Insignificant { model: model.id }))
                .or_else(|| self.guarded(cage)),
        }
    }

    /// A model frees only its own side's prisoner, in contact with a cage that no enemy guards (P-M14, P-M16).
    fn check_freeing(&self, model: &Model, cage: &Cage, at: Point) -> Result<(), Refusal> {
        wrong_prisoner(model, cage).map_or(Ok(()), Err)?;
        if !self.in_contact(model.base_at(at), cage.circle) {
            return Err(Refusal::NotAtCage { cage: cage.id, gap: model.base_at(at).gap(cage.circle) });
        }
        self.guarded(cage).map_or(Ok(()), Err)
    }

    fn guarded(&self, cage: &Cage) -> Option<Refusal> {
        self.guard(cage.id).map(|guard| Refusal::CageGuarded { cage: cage.id, guard })
    }

    /// The legal actions of a kind, or why the likeliest one is not.
    fn choices(&self, model: &Model, kind: ActionKind, walked: &Move) -> Result<Vec<Action>, Refusal> {
        let melee = |action: fn(ModelId) -> Action| {
            Some(Vec::from_iter(walked.enemies.iter().map(action)))
                .filter(|it| !it.is_empty())
                .ok_or(Refusal::NoEnemyInContact)
        };
        let mut choices = match kind {
            ActionKind::Walk => vec![Action::Walk],
            ActionKind::Run => vec![Action::Run],
            ActionKind::Reload => vec![Action::Reload],
            ActionKind::Disengage => vec![Action::Disengage],
            ActionKind::Hold => vec![Action::Hold],
            ActionKind::Charge => melee(Action::Charge)?,
            ActionKind::Rush => melee(Action::Rush)?,
            ActionKind::Attack => melee(Action::Attack)?,
            ActionKind::Shoot => {
                let verdict = |target: Target| target.barred.map_or(Ok(Action::Shoot(target.model)), Err);
                any_legal(self.targets(model.id, walked.end).into_iter().map(verdict), Refusal::NoTarget)?
            }
            ActionKind::Free => {
                let verdict = |cage: CageId| {
                    self.check_freeing(model, &self.cages[cage.index()], walked.end).map(|()| Action::Free(cage))
                };
                let cages = walked.cage.filter(|&cage| model.place != Place::OnCage(cage)).into_iter();
                let own = self.cages_to_open(model, walked.end).into_iter().filter(|&it| Some(it) != walked.cage);
                any_legal(cages.chain(own).map(verdict), Refusal::NoPrisoner)?
            }
        };
        if choices.len() > 1 {
            self.rank(model, &mut choices, &walked.path);
        }
        Ok(choices)
    }

    /// The cages that hold the model's friends, nearest first.
    pub(crate) fn cages_to_open(&self, model: &Model, from: Point) -> Vec<CageId> {
        let mut cages = Vec::from_iter(self.cages.iter().filter(|it| it.holds == model.side && it.prisoner.is_some()));
        cages.sort_by(|a, b| a.circle.centre.distance(from).total_cmp(&b.circle.centre.distance(from)));
        cages.into_iter().map(|cage| cage.id).collect()
    }
}

/// The legal ones, or else the first refusal, or else `none`.
fn any_legal(verdicts: impl Iterator<Item = Result<Action, Refusal>>, none: Refusal) -> Result<Vec<Action>, Refusal> {
    let mut first = None;
    let legal = Vec::from_iter(verdicts.filter_map(|verdict| verdict.map_err(|it| *first.get_or_insert(it)).ok()));
    if legal.is_empty() { Err(first.unwrap_or(none)) } else { Ok(legal) }
}

/// Why a cage holds nobody that this model could free.
fn wrong_prisoner(model: &Model, cage: &Cage) -> Option<Refusal> {
    match cage.prisoner {
        None => Some(Refusal::CageEmpty { cage: cage.id }),
        Some(_) => (cage.holds != model.side).then_some(Refusal::EnemyPrisoner { cage: cage.id }),
    }
}
