//! The upkeep, whose activation is next, and the end of the game.

use std::cmp::Ordering;

use super::{PendingDecision, Play};
use crate::fight::roll_die;
use crate::{
    Action, Activation, DominanceCause, Ending, Event, Follow, ModelId, Phase, Place, Placement, Pool, Refusal, Side,
    Source, View,
};

/// A side may pass only with fewer waiting models than the enemy, and never on a turn's first activation (P-21).
pub(super) fn check_pass(view: &View, side: Side, first: bool) -> Result<(), Refusal> {
    let [waiting, enemy] = [side, side.other()].map(|side| view.waiting(side).len() as u8);
    if first {
        return Err(Refusal::FirstActivation);
    }
    if waiting < enemy { Ok(()) } else { Err(Refusal::NotOutnumbered { waiting, enemy }) }
}

/// A Linked partner may activate next for nothing, and any other model for command points (P-11, P-23).
pub(super) fn follow(view: &View, side: Side, after: ModelId) -> Follow {
    let partner = view.models[after.index()].partner.filter(|&partner| view.waiting(side).contains(partner));
    let cost = view.rules.follow_up_cost;
    Follow { partner, cost, barred: view.check_order(side, cost).err() }
}

impl Play<'_> {
    /// The upkeep: command is refreshed, dominance is settled, and Latecomers arrive (P-20).
    pub(super) fn open_turn(&mut self) -> PendingDecision {
        self.emit(Event::TurnBegan(self.view.turn + 1));
        for side in Side::BOTH {
            let base = self.view.company(side).command.base;
            self.set_command(side, Pool { current: base, base });
        }
        if self.view.turn > 1 {
            let [south, north] = Side::BOTH.map(|side| self.view.company(side).losses);
            let (side, cause) = match south.cmp(&north) {
                Ordering::Less => (Side::South, DominanceCause::Eliminations),
                Ordering::Greater => (Side::North, DominanceCause::Eliminations),
                Ordering::Equal => (self.view.dominance, DominanceCause::Kept),
            };
            self.emit(Event::Dominance { side, cause });
        }
        self.next_arrival(self.view.dominance)
    }

    pub(super) fn arrive(&mut self, side: Side, placement: Placement) -> Result<PendingDecision, Refusal> {
        if !self.view.placed(side, Place::Late).contains(placement.model) {
            return Err(Refusal::NotAnOption);
        }
        self.view.check_arrival(placement)?;
        self.emit(Event::Arrived(placement));
        Ok(self.next_arrival(side))
    }

    pub(super) fn next_arrival(&mut self, side: Side) -> PendingDecision {
        if self.view.turn >= self.view.rules.latecomer_turn {
            if !self.view.arrivals(side).is_empty() {
                return PendingDecision::Arrive(side);
            }
            self.view.placed(side, Place::Late).iter().for_each(|model| self.emit(Event::Delayed(model)));
            if side == self.view.dominance {
                return self.next_arrival(side.other());
            }
        }
        match Side::BOTH.map(|side| self.view.waiting(side).is_empty()) {
            [false, false] => PendingDecision::WhoActivates,
            [false, true] => self.open_activations(Side::South),
            [true, false] => self.open_activations(Side::North),
            [true, true] => self.close_turn(),
        }
    }

    pub(super) fn open_activations(&mut self, first: Side) -> PendingDecision {
        self.enter(Phase::Activations);
        self.emit(Event::GoesFirst(first));
        self.next_activation(first, true)
    }

    pub(super) fn pass(&mut self, side: Side, first: bool) -> Result<PendingDecision, Refusal> {
        check_pass(self.view, side, first)?;
        self.emit(Event::Passed(side));
        Ok(self.next_activation(side.other(), false))
    }

    pub(super) fn next_activation(&mut self, due: Side, first: bool) -> PendingDecision {
        let Some(side) = [due, due.other()].into_iter().find(|&side| !self.view.waiting(side).is_empty()) else {
            return self.close_turn();
        };
        let waiting = self.view.waiting(side);
        match waiting.first() {
            Some(model)
                if waiting.len() == 1 && self.view.is_stuck(model) && check_pass(self.view, side, first).is_err() =>
            {
                self.emit(Event::Activated { model, action: Action::Hold, how: Activation::InTurn });
                self.close_activation(side, model, Activation::InTurn)
            }
            _ => PendingDecision::Activate { side, first },
        }
    }

    pub(super) fn close_activation(&mut self, side: Side, model: ModelId, how: Activation) -> PendingDecision {
        self.emit(Event::ActivationEnded(model));
        self.offer_follow_up(side, model, how)
    }

    pub(super) fn offer_follow_up(&mut self, side: Side, model: ModelId, how: Activation) -> PendingDecision {
        // If the enemy has nobody waiting, the side goes again anyway and has nothing to buy.
        let both_wait = Side::BOTH.into_iter().all(|side| !self.view.waiting(side).is_empty());
        let Follow { partner, barred, .. } = follow(self.view, side, model);
        if how == Activation::InTurn && both_wait && (partner.is_some() || barred.is_none()) {
            return PendingDecision::Follow { side, after: model };
        }
        self.next_activation(side.other(), false)
    }

    /// After the last regular turn a die decides on one more (P-41). When play stops, survivors score.
    fn close_turn(&mut self) -> PendingDecision {
        let (turn, turns, needed) = (self.view.turn, self.view.rules.turns, self.view.rules.extra_turn_roll);
        let mut goes_on = turn < turns;
        if turn == turns && needed <= 6 {
            let die =
                self.fortune([u8::MAX; 2]).map_or_else(|| roll_die(self.chance), |fortune| (fortune * 6.0) as u8 + 1);
            goes_on = die >= needed;
            self.emit(Event::LengthRolled { die, goes_on });
        }
        if goes_on { self.open_turn() } else { self.stop_play() }
    }

    pub(super) fn stop_play(&mut self) -> PendingDecision {
        let points = self.view.rules.survivor_points;
        for side in Side::BOTH {
            for model in self.view.survivors(side).iter() {
                self.emit(Event::Scored { side, source: Source::Survivor, model, points });
            }
        }
        self.end(match self.view.score(Side::South).total().cmp(&self.view.score(Side::North).total()) {
            Ordering::Greater => Ending::Won(Side::South),
            Ordering::Less => Ending::Won(Side::North),
            Ordering::Equal => Ending::Draw,
        })
    }

    pub(super) fn end(&mut self, ending: Ending) -> PendingDecision {
        self.emit(Event::Ended(ending));
        PendingDecision::Nothing
    }

    pub(super) fn spend(&mut self, side: Side, points: u8) {
        let pool = self.view.company(side).command;
        self.set_command(side, Pool { current: pool.current - points, ..pool });
    }

    /// A caged or eliminated model's command value comes off its side's pool (P-22).
    pub(super) fn lose_command(&mut self, model: ModelId) {
        self.change_command(model, u8::saturating_sub);
    }

    pub(super) fn gain_command(&mut self, model: ModelId) {
        self.change_command(model, u8::saturating_add);
    }

    fn change_command(&mut self, model: ModelId, change: fn(u8, u8) -> u8) {
        let model = &self.view.models[model.index()];
        let (Pool { current, base }, by) = (self.view.company(model.side).command, model.profile.command);
        self.set_command(model.side, Pool { current: change(current, by), base: change(base, by) });
    }

    fn set_command(&mut self, side: Side, pool: Pool) {
        if pool != self.view.company(side).command {
            self.emit(Event::CommandChanged { side, pool });
        }
    }
}
