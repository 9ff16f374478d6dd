//! The rules that the first release had wrong, by which a step of one of its saves is played if today's cannot play it.
//!
//! Each only bends a task of today's referee, which so keeps its place in the turn: a game that stopped at such a step
//! goes on with all that was still to come. Nothing else in the referee knows of them.

use rangeband_core::Events;

use super::{Flying, Play, Question, Task};
use crate::{
    Action, ActionKind, Card, CardSet, Change, Command, Cue, Decision, DiceStep, Effect, Event, Face, FaceSet, Fight,
    MoveKind, Refusal, Resolving, Ship, ShipId, Side, Slot, View, Who, Window,
};

/// Whose rules the next step goes by.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Ruling {
    #[default]
    Today,
    Earlier,
    /// The earlier rules have asked the question, and so judge its answer. Today's go on from there.
    AskedEarlier,
}

/// What today's rules remember of a ship's round, and the earlier ones did not.
#[derive(Clone, Copy)]
struct Forgotten {
    /// Each copy of a card had an action of its own.
    actions: CardSet,
    /// Injured Pilot ended what was in force already.
    switched_on: CardSet,
}

impl View {
    fn forgotten_of(&self, ship: &Ship) -> Forgotten {
        let upgrades = || ship.upgrades.iter().zip(0..).map(|(it, slot)| (Card::Upgrade(slot), it.card.slot));
        let held = Vec::from_iter(upgrades().map(|it| it.0).chain(ship.faceup.iter().map(|it| Card::Damage(it.id))));
        let firsts = Vec::from_iter(held.into_iter().map(|card| self.first_copy(ship, card)));
        // A damage card's other copy may have been turned facedown by its own action.
        let has_a_twin = |card: &Card| {
            firsts.iter().filter(|&other| other == card).count() > 1
                || (matches!(card, Card::Damage(_)) && ship.facedown > 0)
        };
        let doubled = firsts.iter().copied().filter(has_a_twin);
        let skills = upgrades().filter(|it| it.1 == Slot::Elite).map(|it| it.0).chain([Card::Pilot]);
        Forgotten {
            actions: doubled.filter(|&card| ship.done.contains(ActionKind::Card(card))).collect(),
            switched_on: skills.filter(|&card| ship.no_pilot_abilities && ship.switched_on.contains(card)).collect(),
        }
    }

    /// Takes those memories from the ships, or gives them back.
    fn toggle(&mut self, forgotten: &[Forgotten], is_remembered: bool) {
        for (&Forgotten { actions, switched_on }, id) in forgotten.iter().zip((0..).map(ShipId)) {
            let ship = &mut self.ships[id.index()];
            ship.done.cards.set_all(actions, is_remembered);
            if switched_on != CardSet::default() {
                ship.switched_on.set_all(switched_on, is_remembered);
                self.refresh(id);
            }
        }
    }
}

/// Flight Instructor, the one card that rerolls a focus or a blank, could reroll an evade too.
fn with_any_reroll(view: &View, mut question: Question) -> Question {
    if let (Decision::ModifyDice { step: DiceStep::Defence, options, .. }, Some(attack)) =
        (&mut question.decision, &view.attack)
    {
        for option in options {
            if let Change::Reroll { up_to, showing } = option.change
                && showing.contains(Face::Focus)
                && showing.contains(Face::Blank)
            {
                option.change = Change::Reroll { up_to, showing: FaceSet::default() };
                option.dice = attack.defence.open_to(option.change).to_vec();
            }
        }
    }
    question
}

impl Play<'_> {
    fn forgetting<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        let round = self.view.round;
        let forgotten = Vec::from_iter(self.view.ships.iter().map(|ship| self.view.forgotten_of(ship)));
        self.view.toggle(&forgotten, false);
        let done = work(self);
        if self.view.round == round {
            self.view.toggle(&forgotten, true);
        }
        done
    }

    pub(super) fn answer_as_earlier(&mut self, question: &Question, command: &Command) -> Result<(), Refusal> {
        let question = with_any_reroll(self.view, question.clone());
        let rolling = match (&question.decision, command) {
            (&Decision::Act { ship, .. }, Command::Act(Action::BarrelRoll { .. })) => Some(self.view[ship].clone()),
            _ => None,
        };
        let told = std::mem::replace(self.events, Events::kept());
        let answered = self.forgetting(|play| play.answer(&question, command));
        for mut event in std::mem::replace(self.events, told).into_vec() {
            // A ship that rolled along another went on touching it.
            if let (Event::Moved { how: MoveKind::BarrelRoll(_), flight, .. }, Some(before)) = (&mut event, &rolling) {
                self.view.keep_contacts(before, flight);
                self.view.show(&event);
            }
            self.events.push(event);
        }
        answered
    }

    pub(super) fn perform_as_earlier(&mut self, task: Task) -> Option<Question> {
        self.forgetting(|play| play.perform_bent(task))
    }

    fn perform_bent(&mut self, task: Task) -> Option<Question> {
        match task {
            // Shaken Pilot did not change a dial that was set already.
            Task::CheckDial(ship) => self.open(Window::Reveal, Cue::about(ship)),
            // A stressed ship that revealed a red manoeuvre could use any card.
            Task::Window(first) if self.waiting.get(first).is_some_and(|it| self.follows_a_reveal(it)) => {
                let next = self.waiting.remove(first);
                self.then(self.view.is_possible(&next).then_some(Task::Offer(next)).into_iter().chain([task]));
            }
            // Other cards changed the colour of Daredevil's turn.
            Task::Fly(ship, Flying::Ordered(manoeuvre, colour)) => {
                let colour = self.view.recoloured(&self.view[ship], manoeuvre, colour);
                return self.ask_for_slide(ship, Flying::Ordered(manoeuvre, colour));
            }
            // A wreck set off no more mines.
            Task::Trip(_, ship) if !self.is_flying(ship) => {}
            // A blinded pilot recovered on an asteroid too.
            Task::Attack(ship) if self.view.is_on_asteroid(ship) => {
                let question = self.attack_step(ship);
                self.open(Window::CouldNotAttack, Cue::about(ship));
                return question;
            }
            // A weapon was paid for before Rebel Captive gave its stress.
            Task::Window(_) if self.tasks.last() == Some(&Task::PayForWeapon) => {
                self.tasks.pop();
                self.then([Task::PayForWeapon, task]);
            }
            Task::Resolve(resolving) if self.relocks_a_wreck(resolving) => {}
            Task::AfterRoll { first_hit } => self.after_one_of_two_attacks(first_hit),
            Task::RemoveWrecks | Task::CloseAttack | Task::EndTurn(_) => self.judge_between_wrecks(task),
            _ => return self.perform(task),
        }
        None
    }

    fn follows_a_reveal(&self, waiting: &Resolving) -> bool {
        self.view.abilities_of(waiting.card)[usize::from(waiting.index)].window() == Some(Window::Reveal)
    }

    /// R5-K6 could not lock a ship that had no hull, or that was locked already.
    fn relocks_a_wreck(&self, resolving: Resolving) -> bool {
        let (view, locks) = (&*self.view, self.view[resolving.card.ship].locks);
        resolving.effect(view.abilities_of(resolving.card)) == Some(&Effect::Lock(Who::You, Who::Other))
            && view.who(Who::Other, &resolving.scope).is_some_and(|it| it.hull == 0 || locks.contains(it.id))
    }

    /// Two rolls were two attacks: either could miss for Gunner, and the second was not made at a ship with no hull.
    fn after_one_of_two_attacks(&mut self, first_hit: Option<bool>) {
        match self.view.fight() {
            Some(fight) if first_hit.is_some() || self.view[fight.defender].hull == 0 => {
                self.finish_rolls(Fight { hit: fight.hit && first_hit != Some(false), ..fight })
            }
            _ => self.after_roll(first_hit),
        }
    }

    /// The loss of the last Rebel ended a mission before the other side's wrecks were cleared away.
    fn judge_between_wrecks(&mut self, task: Task) {
        let leaving = self.progress.leaving;
        self.progress.leaving = self.view.flying(Side::Second).map(|ship| ship.id).chain(leaving.iter()).collect();
        self.perform(task);
        self.progress.leaving = leaving;
        self.judge_at_once();
        if !self.view.is_over() {
            self.remove_wrecks();
        }
    }
}
