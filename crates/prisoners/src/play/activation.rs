//! One model's activation: its move, and the fight or the freeing that goes with it.

use rangeband_geometry::Point;

use super::{Acting, PendingDecision, Play, turn};
use crate::{Action, Activation, CageId, Event, ModelId, Move, Rank, Refusal, Side, Source};

impl Play<'_> {
    /// `after` is the model that this one follows at once, if it does.
    pub(super) fn act(
        &mut self,
        side: Side,
        after: Option<ModelId>,
        model: ModelId,
        action: Action,
        path: &[Point],
        push: u8,
    ) -> Result<PendingDecision, Refusal> {
        let mover = self.view.mover(model)?;
        if mover.side != side {
            return Err(Refusal::NotAnOption);
        }
        if !mover.is_waiting() {
            return Err(Refusal::NotWaiting { model });
        }
        let (how, order) = match after.map(|after| turn::follow(self.view, side, after)) {
            None => (Activation::InTurn, 0),
            Some(follow) if follow.partner == Some(model) => (Activation::Linked, 0),
            Some(follow) => follow.barred.map_or(Ok((Activation::FollowUp, follow.cost)), Err)?,
        };
        let Move { path, cost, .. } = self.view.check_action(model, action, path)?;
        if push > 0 {
            action.target().ok_or(Refusal::NothingToPush)?;
            self.view.check_push(side, push)?;
            self.view.check_order(side, order + push * self.view.rules.push_cost)?;
        }

        self.emit(Event::Activated { model, action, how });
        self.spend(side, order);
        let acting = Acting { model, side, action, how, path, cost };
        if matches!(action, Action::Disengage | Action::Free(_)) && self.view.is_engaged(model) {
            return Ok(self.ask_for_strike(acting));
        }
        self.walk(model, &acting.path, cost);
        let Some(fight) = self.view.fight_of(&self.view.models[model.index()], action) else {
            return Ok(self.finish(acting));
        };
        self.emit(Event::FightBegan(fight));
        self.push(model, push);
        if fight.riposte.is_some() && self.view.most_push(side.other()) > 0 {
            return Ok(PendingDecision::Push(acting));
        }
        Ok(self.roll(acting))
    }

    pub(super) fn riposte(&mut self, acting: Acting, push: u8) -> Result<PendingDecision, Refusal> {
        self.view.check_push(acting.side.other(), push)?;
        self.push(acting.action.target().ok_or(Refusal::NotNow)?, push);
        Ok(self.roll(acting))
    }

    fn ask_for_strike(&mut self, acting: Acting) -> PendingDecision {
        let attackers = self.view.enemies_in_contact(acting.model);
        match attackers.first() {
            Some(only) if attackers.len() == 1 && self.view.most_push(acting.side.other()) == 0 => {
                self.strike_with(acting, only, 0)
            }
            _ => PendingDecision::Strike(acting),
        }
    }

    pub(super) fn strike(&mut self, acting: Acting, attacker: ModelId, push: u8) -> Result<PendingDecision, Refusal> {
        if !self.view.enemies_in_contact(acting.model).contains(attacker) {
            return Err(Refusal::NotAnOption);
        }
        self.view.check_push(acting.side.other(), push)?;
        Ok(self.strike_with(acting, attacker, push))
    }

    fn strike_with(&mut self, acting: Acting, attacker: ModelId, push: u8) -> PendingDecision {
        if let Some(fight) = self.view.one_sided(attacker, acting.model) {
            self.emit(Event::FightBegan(fight));
        }
        self.push(attacker, push);
        self.roll(acting)
    }

    pub(super) fn move_on(&mut self, acting: &Acting, path: &[Point]) -> Result<PendingDecision, Refusal> {
        let walked = self.view.check_move_on(acting.model, path)?;
        self.walk(acting.model, &walked.path, walked.cost);
        Ok(self.close_activation(acting.side, acting.model, acting.how))
    }

    fn walk(&mut self, model: ModelId, path: &[Point], cost: f64) {
        if !path.is_empty() {
            let path = [&[self.view.models[model.index()].at], path].concat();
            self.emit(Event::Moved { model, path, cost });
        }
    }

    fn push(&mut self, model: ModelId, by: u8) {
        if by > 0 {
            self.emit(Event::Pushed { model, by });
            self.spend(self.view.models[model.index()].side, by * self.view.rules.push_cost);
        }
    }

    /// The attack and any riposte land together (P-35).
    /// Both rolls were fixed before either, so neither result affects the other.
    fn roll(&mut self, acting: Acting) -> PendingDecision {
        let blows = self.view.fight.into_iter().flat_map(|fight| [Some(fight.attack), fight.riposte]).flatten();
        let mut losses = Vec::new();
        for blow in blows {
            let mut fated = self.fortune([blow.by.0, acting.model.0]).map(|fortune| blow.dice_for(fortune));
            let roll = blow.roll(fated.as_mut().unwrap_or(self.chance));
            losses.push((blow.at, roll.loss(), blow.life.saturating_sub(roll.loss())));
            self.emit(Event::Rolled(roll));
        }
        for &(model, loss, life) in losses.iter().filter(|&&(_, loss, _)| loss > 0) {
            self.emit(Event::Hurt { model, loss, life });
        }
        for &(model, ..) in losses.iter().filter(|&&(.., life)| life == 0) {
            self.eliminate(model);
        }
        self.emit(Event::FightEnded);
        self.finish(acting)
    }

    fn eliminate(&mut self, model: ModelId) {
        self.emit(Event::Eliminated(model));
        self.lose_command(model);
        let (fallen, rules) = (&self.view.models[model.index()], &self.view.rules);
        let (source, points) = match fallen.profile.rank {
            Rank::Officer => (Source::Independent, rules.officer_points),
            Rank::Independent => (Source::Independent, rules.independent_points),
            Rank::Trooper => (Source::Trooper, rules.trooper_points),
        };
        self.emit(Event::Scored { side: fallen.side.other(), source, model, points });
    }

    /// What is left of the action once any dice have fallen.
    fn finish(&mut self, acting: Acting) -> PendingDecision {
        let Acting { model, side, how, .. } = acting;
        let actor = &self.view.models[model.index()];
        let is_slow = actor.profile.ranged.as_ref().is_some_and(|weapon| weapon.slow);
        match acting.action {
            _ if !actor.is_standing() => {}
            Action::Disengage => self.walk(model, &acting.path, acting.cost),
            Action::Free(cage) => self.free(side, cage, model),
            Action::Reload => self.emit(Event::Loaded { model, loaded: true }),
            Action::Shoot(_) => {
                if is_slow {
                    self.emit(Event::Loaded { model, loaded: false });
                }
                if acting.path.is_empty() {
                    return PendingDecision::MoveOn(acting);
                }
            }
            _ => {}
        }
        self.close_activation(side, model, how)
    }

    /// The prisoner rejoins its company, adds its command to the pool, and scores at once (P-M17, P-M22).
    fn free(&mut self, side: Side, cage: CageId, by: ModelId) {
        let Some(model) = self.view.cages[cage.index()].prisoner else { return };
        self.emit(Event::Freed { model, cage, by });
        self.gain_command(model);
        self.emit(Event::Scored { side, source: Source::Freed, model, points: self.view.rules.freed_points });
    }
}
