//! What cards add to the start of an attack: naming its arc, and changing how many dice it rolls (X-L38, X-L46).

use super::{Play, Question, Task};
use crate::{About, Aim, AttackStage, Card, Choice, Decision, Effect, Event, FiringArc, Scope, Shot};

impl Play<'_> {
    /// Declares a shot, once its arc is named if a card cares which of two it is from.
    pub(super) fn aim(&mut self, shot: Shot) {
        let aim = Aim { ship: shot.attacker, weapon: shot.weapon, target: shot.target };
        if self.view.arcs_to_name(aim).is_empty() {
            return self.declare(shot);
        }
        self.then([Task::NameArc(aim, shot.granted_by)]);
    }

    pub(super) fn ask_to_name_arc(&mut self, aim: Aim) -> Option<Question> {
        let options = self.view.arcs_to_name(aim).into_iter().map(Choice::FiringArc).collect();
        self.ask(aim.ship, Decision::Choose { card: None, about: About::FromArc(aim), options, optional: false })
    }

    pub(super) fn declare_from(&mut self, aim: Aim, granted_by: Option<Card>, arc: FiringArc) {
        if let Ok(shot) = self.view.measured_shot(aim, Some(arc), granted_by) {
            self.declare(shot);
        }
    }

    pub(crate) fn add_dice(&mut self, effect: &Effect, scope: &Scope) {
        if let Some(added) = self.view.dice_added(effect, scope) {
            self.change_dice_count(added);
        }
    }

    /// Puts a rule in force, and has the attack in progress roll the dice that it adds or takes away.
    pub(crate) fn recounting(&mut self, change: impl FnOnce(&mut Self)) {
        let count = |play: &Self| {
            let shot = play.view.with_dice(play.view.attack.as_ref()?.shot);
            Some((shot.attack_dice as i8, shot.defence_dice as i8))
        };
        let before = count(self);
        change(self);
        if let Some((before, after)) = before.zip(count(self)) {
            self.change_dice_count((after.0 - before.0, after.1 - before.1));
        }
    }

    fn change_dice_count(&mut self, (attack, defence): (i8, i8)) {
        let Some(stage) = self.view.attack.as_ref().map(|it| it.stage) else { return };
        if attack != 0 && stage == AttackStage::Declared {
            self.emit(Event::AttackDiceAdded { count: attack });
        }
        if defence != 0 && stage < AttackStage::DefenceRolled {
            self.emit(Event::DefenceDiceAdded { count: defence });
        }
    }
}
