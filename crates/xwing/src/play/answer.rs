//! Checks a command against the question that it answers, and carries it out.

use super::actions::Acting;
use super::{Play, Question, Task};
use crate::{CardRef, Choice, Command, Decision, Event, NoAction, NoAttack, Refusal, ShipId, ShipSet, Token};

fn among(ships: ShipSet, ship: ShipId) -> Result<(), Refusal> {
    ships.contains(ship).then_some(()).ok_or(Refusal::NotAnOption)
}

impl Play<'_> {
    /// The task that asked is finished by the answer. Every check comes before the first change.
    pub fn answer(&mut self, question: &Question, command: &Command) -> Result<(), Refusal> {
        let task = self.tasks.pop().ok_or(Refusal::NotNow)?;
        let answered = match question.decision {
            Decision::Act { ship, .. } => self.answer_action(task, ship, command),
            Decision::Attack { ship, .. } => self.answer_attack(task, ship, command),
            _ => self.answer_other(task, question, command),
        };
        answered.inspect_err(|_| self.tasks.push(task))
    }

    fn answer_action(&mut self, task: Task, ship: ShipId, command: &Command) -> Result<(), Refusal> {
        match (task, command) {
            (Task::Act(_, taken), &Command::Act(action)) => {
                Acting::new(self.view, ship, None).check(action)?;
                self.then([Task::Act(ship, taken + 1)]);
                self.act(ship, action, false);
            }
            (Task::Resolve(resolving), &Command::Act(action)) => {
                self.view.acting_freely(resolving).ok_or(Refusal::NotNow)?.check(action)?;
                self.queue_remaining_effects(resolving);
                self.act(ship, action, true);
            }
            (Task::Act(_, 0), Command::Pass) => self.emit(Event::NoAction { ship, why: NoAction::Passed }),
            (_, Command::Pass) => {}
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn answer_attack(&mut self, task: Task, ship: ShipId, command: &Command) -> Result<(), Refusal> {
        match (task, command) {
            (Task::Resolve(resolving), &Command::Attack { weapon, target }) => {
                let shot = self.view.granted_shot(ship, weapon, target, Some(resolving.ability.card.card))?;
                self.progress.made_extra_attack = true;
                self.queue_remaining_effects(resolving);
                self.declare(shot);
            }
            (_, &Command::Attack { weapon, target }) => self.declare(self.view.shot(ship, weapon, target)?),
            (Task::Attack(_), Command::Pass) => self.emit(Event::NoAttack { ship, why: NoAttack::HeldFire }),
            (_, Command::Pass) => {}
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// The player uses the card that a task asked about.
    fn accept(&mut self, task: Task, card: CardRef, picked: Option<ShipId>) {
        match (task, picked) {
            (Task::Offer(ability), _) => self.use_card(ability, picked),
            (Task::Resolve(resolving), Some(enemy)) => self.resolve_on(resolving, enemy),
            (Task::SetOff(..), Some(ship)) => self.explode(card, ShipSet::from_iter([ship])),
            (Task::SecondLock(..), Some(target)) => self.emit(Event::LockAdded { ship: card.ship, target }),
            (Task::OfferStress(.., why), _) => {
                self.emit(Event::CardUsed { card, target: picked });
                self.change_own_tokens(card.ship, Token::Stress, 1, why);
            }
            (Task::PayForWeapon, _) => self.pay_for_weapon(Some(card)),
            _ => {}
        }
    }

    fn decline(&mut self, task: Task) {
        match task {
            Task::OfferStress(_, ship, why) => self.change_own_tokens(ship, Token::Stress, 1, why),
            Task::PayForWeapon => self.pay_for_weapon(None),
            _ => {}
        }
    }

    fn answer_other(&mut self, task: Task, question: &Question, command: &Command) -> Result<(), Refusal> {
        match (&question.decision, command, task) {
            (Decision::Initiative, &Command::GiveInitiative(side), _) => {
                self.emit(Event::InitiativeGiven { side });
                self.place_pieces();
            }
            (Decision::PlaceAsteroid { left }, &Command::PlaceAsteroid { asteroid, pose }, _) => {
                left.contains(&asteroid).then_some(()).ok_or(Refusal::NotAnOption)?;
                self.view.check_asteroid(asteroid, pose)?;
                self.emit(Event::AsteroidPlaced { asteroid, pose });
                self.then([Task::PlaceAsteroid(question.side.other())]);
            }
            (Decision::Deploy { .. }, Command::Deploy(setup), _) => {
                self.view.check_setup(question.side, setup)?;
                self.deploy(setup);
            }

            (&Decision::MoveSmuggler { ships, .. }, &Command::Pick(ship), _) => {
                among(ships, ship)?;
                self.give_smuggler(ship);
            }
            (Decision::MoveSmuggler { holder, .. }, Command::Pass, _) => _ = holder.ok_or(Refusal::SmugglerNeeded)?,
            (&Decision::HandOverEscort { ships, .. }, &Command::Pick(ship), _) => {
                if self.view.ship(ship).is_some_and(|ship| ship.escort) {
                    return Err(Refusal::AlreadyEscort { ship });
                }
                among(ships, ship)?;
                self.emit(Event::EscortGiven { ship });
                self.then([task]);
            }
            (Decision::HandOverEscort { .. }, Command::Pass, _) => {
                self.emit(Event::EscortRetired);
                self.then([task]);
            }
            (&Decision::Order { ships, .. }, &Command::Pick(ship), _) => {
                among(ships, ship)?;
                self.begin_turn(ship);
            }

            (&Decision::ModifyDice { step, ref options, .. }, &Command::Modify { source, ref dice }, _) => {
                let used = self.view.attack.as_ref().is_some_and(|attack| attack.used.contains(&source));
                let missing = if used { Refusal::AlreadyUsed } else { Refusal::NotAnOption };
                let option = options.iter().find(|option| option.source == source).ok_or(missing)?;
                self.check_dice(step, option, dice)?;
                self.then([task]);
                self.modify(step, source, option.change, dice);
            }
            (&Decision::ModifyDice { step, .. }, Command::Pass, _) => self.finish_dice(step),

            (&Decision::UseCard { card, ships, .. }, &Command::Pick(ship), _) => {
                among(ships, ship)?;
                self.accept(task, card, Some(ship));
            }
            (&Decision::UseCard { card, ships, .. }, Command::UseCard, _) if ships.is_empty() => {
                self.accept(task, card, None);
            }
            (Decision::UseCard { optional: true, .. } | Decision::Choose { optional: true, .. }, Command::Pass, _) => {
                self.decline(task);
            }
            (Decision::Choose { options, .. }, &Command::Choose(choice), _) => {
                options.contains(&choice).then_some(()).ok_or(Refusal::NotAnOption)?;
                match (task, choice) {
                    (Task::Resolve(resolving), _) => self.resolve_with(resolving, choice),
                    (Task::ChooseDamage(ship, _), Choice::Damage(card)) => self.choose_damage(ship, card),
                    (_, Choice::Edge(edge)) => self.take_edge(question.side, edge),
                    _ => return Err(Refusal::NotNow),
                }
            }
            (
                &Decision::DiscardWeapon { ship, ref upgrades, .. },
                &Command::Discard(upgrade),
                Task::Resolve(resolving),
            ) => {
                upgrades.contains(&upgrade).then_some(()).ok_or(Refusal::NotAnOption)?;
                self.queue_remaining_effects(resolving);
                self.emit(Event::UpgradeDiscarded { ship, upgrade });
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }
}
