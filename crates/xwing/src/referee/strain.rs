//! The stress of a manoeuvre, and the abilities that follow one (X-37, X-L26).

use super::{Play, Question, Task};
use crate::{
    Ability, CardUse, Colour, Cue, Decision, Detail, Effect, Manoeuvre, Moment, Permit, Resolving, Rule, ShipId,
    ShipSet, Token, TokenCause, Window,
};

/// A manoeuvre that is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Flown {
    pub manoeuvre: Manoeuvre,
    pub colour: Colour,
    pub bumped: bool,
    pub hit_obstacle: bool,
    /// The debris clouds among those, whose stress follows the colour's.
    pub clouds: u8,
    /// It was chosen on the ship's dial, and is printed there.
    pub is_from_dial: bool,
    pub is_slam: bool,
}

impl Play<'_> {
    /// A card may put the stress off until the ship has acted. It is offered only if that could change something.
    pub(super) fn strain(&mut self, id: ShipId, flown: Flown) -> Option<Question> {
        let ship = &self.view[id];
        let waits = |it: &Ability| it.effects().contains(&Effect::Await(Moment::StressCheck));
        if let Some(card) = self.view.card_with(ship, &Rule::May(Permit::StressAfterAction), None)
            && self.tasks.contains(&Task::Act(id))
            && self.is_flying(id)
            && (flown.colour != Colour::White || flown.clouds > 0 || ship.abilities().any(|it| waits(it.ability)))
        {
            let purpose = CardUse::StressLater(flown.colour);
            return self.ask(id, Decision::UseCard { card, purpose, ships: ShipSet::default(), optional: true });
        }
        self.strain_now(id, flown);
        None
    }

    pub(super) fn strain_now(&mut self, ship: ShipId, flown: Flown) {
        self.follow_manoeuvre(ship, flown);
        self.check_stress(ship, flown);
    }

    pub(super) fn strain_later(&mut self, ship: ShipId, flown: Flown) {
        let action_step = self.tasks.iter().rposition(|task| *task == Task::Act(ship));
        self.tasks.insert(action_step.unwrap_or(self.tasks.len()), Task::CheckStress(ship, flown));
        self.follow_manoeuvre(ship, flown);
    }

    /// After a SLAM, the abilities that follow an action come at the same moment.
    fn follow_manoeuvre(&mut self, ship: ShipId, flown: Flown) {
        let cue = Cue::about(ship).with(Detail::Manoeuvre(flown));
        if flown.is_slam {
            let cue = Cue { was_stressed: self.view[ship].is_stressed(), ..cue };
            self.open_together(&[(Window::Manoeuvred, cue), (Window::Acted, cue)], None);
            self.change_tokens(ship, Token::WeaponsDisabled, 1, TokenCause::Action);
        } else {
            self.open(Window::Manoeuvred, cue);
        }
    }

    pub(super) fn check_stress(&mut self, ship: ShipId, flown: Flown) {
        self.then((flown.clouds > 0).then_some(Task::DebrisStress(ship, flown.clouds)));
        match flown.colour {
            Colour::Green => self.change_tokens(ship, Token::Stress, -1, TokenCause::Manoeuvre),
            Colour::White => {}
            Colour::Red => self.change_tokens(ship, Token::Stress, 1, TokenCause::Manoeuvre),
        }
    }

    /// Leaves the ability's later effects until that moment is past, if it is still to come.
    pub(crate) fn wait_for(&mut self, moment: Moment, resolving: Resolving) {
        let (you, rest) = (resolving.card.ship, self.tasks.len());
        let awaited = self.tasks.iter().rposition(|task| match *task {
            Task::Reveal(ship) | Task::Ease(ship) => ship == you && moment == Moment::Manoeuvre,
            Task::CheckStress(ship, _) => ship == you && moment == Moment::StressCheck,
            _ => false,
        });
        self.go_on(resolving);
        if let (Some(place), Some(Task::Resolve(_))) = (awaited, self.tasks.get(rest)) {
            self.tasks[place..=rest].rotate_right(1);
        }
    }
}
