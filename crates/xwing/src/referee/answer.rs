//! Checks a command against the question that it answers, and carries it out.

use super::{Acting, Flying, Play, Question, Task};
use crate::{
    About, Action, Ban, CardRef, Change, Choice, Command, Decision, Effect, Event, FreeAction, NoAction, NoAttack,
    Refusal, Rule, ShipId, ShipSet, Until,
};

fn among(ships: ShipSet, ship: ShipId) -> Result<(), Refusal> {
    ships.contains(ship).then_some(()).ok_or(Refusal::NotAnOption)
}

impl Play<'_> {
    /// The task that asked is finished by the answer. Every check comes before the first change.
    pub(super) fn answer(&mut self, question: &Question, command: &Command) -> Result<(), Refusal> {
        let task = self.tasks.pop().ok_or(Refusal::NotNow)?;
        let answered = match question.decision {
            Decision::Act { ship, .. } => self.answer_action(task, ship, command),
            Decision::Attack { ship, .. } => self.answer_attack(task, ship, command),
            Decision::Initiative | Decision::PlaceAsteroid { .. } | Decision::Deploy { .. } => {
                self.answer_setup(task, question, command)
            }
            _ => self.answer_other(task, question, command),
        };
        answered.inspect_err(|_| self.tasks.push(task))
    }

    fn answer_action(&mut self, task: Task, ship: ShipId, command: &Command) -> Result<(), Refusal> {
        match (task, command) {
            (Task::Act(_), &Command::Act(action)) => {
                Acting::new(self.view, ship, None).check(action)?;
                self.then([task]);
                self.act(ship, action, false);
            }
            (Task::Resolve(resolving), &Command::Act(action)) => {
                let Some(Effect::FreeAction(_, terms)) = resolving.effect(self.view.abilities_of(resolving.card))
                else {
                    return Err(Refusal::NotNow);
                };
                Acting::new(self.view, ship, Some((resolving.card, terms))).check(action)?;
                self.settle_pick(resolving);
                self.go_on(resolving);
                self.act(ship, action, true);
            }
            (Task::ActOnLaunch(_, card) | Task::Coordinated(_, card), &Command::Act(action)) => {
                Acting::new(self.view, ship, Some((card, &FreeAction::Any))).check(action)?;
                self.act(ship, action, true);
            }
            (Task::Decloak(_), &Command::Act(way)) => self.decloak(ship, way)?,
            (Task::Push(..), &Command::Act(way)) => self.push(ship, way)?,
            (Task::Push(..), Command::Pass) => self.emit(Event::PushDeclined { ship }),
            (Task::Decloak(_), Command::Pass) => self.emit(Event::DecloakDeclined { ship }),
            (Task::Act(_), Command::Pass) if self.progress.actions_taken == 0 => {
                self.emit(Event::NoAction { ship, why: NoAction::Passed })
            }
            (_, Command::Pass) => {}
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn answer_attack(&mut self, task: Task, ship: ShipId, command: &Command) -> Result<(), Refusal> {
        match (task, command) {
            (Task::Resolve(resolving), &Command::Attack { weapon, target }) => {
                let card = resolving.card;
                let Some(effect @ &Effect::Attack { last, .. }) = resolving.effect(self.view.abilities_of(card)) else {
                    return Err(Refusal::NotNow);
                };
                let (_, grant) = self.view.grant_of(effect, card, &resolving.scope).ok_or(Refusal::NotNow)?;
                let shot = self.view.granted_shot(ship, weapon, target, Some(grant))?;
                self.go_on(resolving);
                if last {
                    self.apply(ship, card, Rule::Cannot(Ban::Attack), Until::EndOfRound);
                }
                if grant.from.is_some() { self.declare(shot) } else { self.aim(shot) }
            }
            (_, &Command::Attack { weapon, target }) => self.aim(self.view.shot(ship, weapon, target)?),
            (Task::Attack(_), &Command::Act(action @ (Action::Card { .. } | Action::Object { .. }))) => {
                Acting::new(self.view, ship, None).check_card(action, true)?;
                self.forgo_attack(ship);
                self.start_card_action(ship, action, true);
            }
            (Task::Attack(_), Command::Pass) => {
                self.emit(Event::NoAttack { ship, why: NoAttack::HeldFire });
                self.forgo_attack(ship);
            }
            (_, Command::Pass) => {}
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn answer_setup(&mut self, task: Task, question: &Question, command: &Command) -> Result<(), Refusal> {
        match (&question.decision, command, task) {
            (Decision::Initiative, &Command::GiveInitiative(side), _) => self.emit(Event::InitiativeGiven { side }),
            (
                Decision::PlaceAsteroid { left },
                &Command::PlaceAsteroid { asteroid, pose },
                Task::PlaceAsteroid { side, alone },
            ) => {
                left.contains(&asteroid).then_some(()).ok_or(Refusal::NotAnOption)?;
                self.view.check_asteroid(asteroid, pose)?;
                self.emit(Event::AsteroidPlaced { asteroid, pose });
                self.then([Task::PlaceAsteroid { side: if alone { side } else { side.other() }, alone }]);
            }
            (Decision::Deploy { .. }, Command::Deploy(setup), _) => {
                self.view.check_setup(question.side, setup)?;
                self.then([task]);
                self.deploy(setup);
            }
            (Decision::Deploy { pieces, optional: true, .. }, Command::Pass, _) => {
                pieces.iter().filter_map(|piece| piece.ship()).for_each(|ship| self.emit(Event::CallDeclined { ship }));
                self.then([task]);
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// The player uses the card that a task asked about.
    fn accept(&mut self, task: Task, card: CardRef, picked: Option<ShipId>) {
        match (task, picked) {
            (Task::Offer(resolving), _) => self.use_card(resolving.choosing(picked)),
            (Task::Resolve(resolving), Some(enemy)) => self.resolve_on(resolving, enemy),
            (Task::PickAgain(resolving, tried), Some(ship)) => self.pick_again(resolving, tried, ship),
            (Task::SetOff(mine, _), Some(ship)) => self.trigger(mine, ShipSet::from_iter([ship])),
            (Task::SecondLock(..), Some(target)) => self.add_lock(card.ship, target),
            (Task::Juncture(resolving, before), _) => self.take_step(resolving, before, picked),
            (Task::Ease(ship), _) => self.then([Task::Fly(ship, Flying::Dial)]),
            (Task::SpareUpgrade(ship, upgrade), _) => self.spare_upgrade(ship, upgrade),
            (Task::Borrow { ship, loan, .. }, _) => self.borrow(ship, loan, card),
            (Task::Strain(ship, flown), _) => {
                self.emit(Event::CardUsed { card, target: None });
                self.strain_later(ship, flown);
            }
            (Task::PayForWeapon, _) => self.pay_for_weapon(Some(card)),
            _ => {}
        }
    }

    fn decline(&mut self, task: Task) {
        match task {
            Task::PayForWeapon => self.pay_for_weapon(None),
            Task::Borrow { ship, loan, declined } => {
                self.then([Task::Borrow { ship, loan, declined: declined.saturating_add(1) }])
            }
            Task::SpareUpgrade(ship, upgrade) => self.lose_upgrade(ship, upgrade),
            Task::SearchDeck(ship, condition, _) => self.unassign(ship, condition),
            Task::Ease(ship) => self.then([Task::Fly(ship, Flying::Uneased)]),
            Task::Juncture(resolving, _) => self.pass_juncture(resolving),
            Task::Strain(ship, flown) => self.strain_now(ship, flown),
            Task::Resolve(resolving) if resolving.announced => self.go_on(resolving),
            _ => {}
        }
    }

    fn choose(&mut self, task: Task, question: &Question, about: About, choice: Choice) {
        match (task, choice) {
            (Task::Resolve(resolving), Choice::Drop(landing)) => self.resolve_drop(resolving, landing),
            (Task::Resolve(resolving), Choice::Obstacle(obstacle)) => self.shatter(resolving, obstacle),
            (Task::Resolve(resolving), _) => self.resolve_with(resolving, about, choice),
            (Task::Window(first), Choice::Card(card)) => self.take_ability(first, card),
            (Task::Juncture(resolving, _), Choice::Branch(branch)) => self.take_branch(resolving, branch),
            (Task::Jam(ship), _) => self.lose_to_jam(ship, choice),
            (Task::Detonate, Choice::Card(card)) => self.detonate(card),
            (Task::ChooseDamage(ship, _), Choice::Damage(card)) => self.choose_damage(ship, card),
            (Task::KeepDamage(_), Choice::Damage(card)) => self.keep_damage(card),
            (Task::SearchDeck(ship, condition, _), Choice::Damage(card)) => self.hold_damage(ship, condition, card),
            (Task::ChooseSide(ship, upgrade), Choice::Side(side)) => {
                self.emit(Event::UpgradeFlipped { ship, upgrade, side })
            }
            (Task::Replace(CardRef { ship, .. }, upgrade), Choice::Replacement(by)) => {
                self.emit(Event::UpgradeReplaced { ship, upgrade, by })
            }
            (Task::ChooseArc(ship), Choice::Arc(to)) => self.emit(Event::ArcRotated { ship, to }),
            (Task::NameArc(aim, granted_by), Choice::FiringArc(arc)) => self.declare_from(aim, granted_by, arc),
            (Task::Fly(ship, flying), Choice::Slide(slide)) => self.fly_with_slide(ship, flying, slide),
            (Task::Fly(ship, flying), Choice::Manoeuvre(manoeuvre)) => self.fly_along(ship, flying, manoeuvre),
            (Task::Nudge(ship, _), Choice::Manoeuvre(manoeuvre)) => {
                self.emit(Event::DialSet { side: question.side, ship, manoeuvre: Some(manoeuvre) })
            }
            (Task::Launch(ship, card) | Task::LaunchAhead(ship, card), _) => self.launch(ship, card, about, choice),
            (Task::CheckDial(ship), Choice::Manoeuvre(manoeuvre)) => {
                self.emit(Event::DialTurned { ship, manoeuvre });
                self.then([task]);
            }
            (Task::FixDie(purpose, defence), Choice::Die(place)) => {
                if let Some((card, face)) = self.view.named {
                    self.change_roll(purpose, defence, card, Change::Fix(face), &[place]);
                }
            }
            (_, Choice::Edge(edge)) => {
                let side = question.side;
                self.emit(Event::EdgeChosen { side, edge, asteroids: self.view.asteroids_from(side, edge) });
            }
            _ => {}
        }
    }

    fn answer_other(&mut self, task: Task, question: &Question, command: &Command) -> Result<(), Refusal> {
        match (&question.decision, command) {
            (&Decision::PassRole { marker, holder, .. }, &Command::Pick(ship)) if holder == Some(ship) => {
                self.pass_role(marker, None)
            }
            (&Decision::PassRole { marker, ships, .. }, &Command::Pick(ship)) => {
                if self.view.ship(ship).is_some_and(|ship| ship.pose.is_some() && ship.has_marker(marker)) {
                    return Err(Refusal::HasRole { ship, marker });
                }
                among(ships, ship)?;
                self.pass_role(marker, Some(ship));
            }
            (&Decision::PassRole { marker, optional, .. }, Command::Pass) => {
                optional.then_some(()).ok_or(Refusal::RoleNeeded { marker })?;
                self.pass_role(marker, None);
            }
            (&Decision::Order { ships, .. }, &Command::Pick(ship)) => {
                among(ships, ship)?;
                match task {
                    Task::Each(resolving, ships) => self.resolve_for(resolving, ships, ship),
                    Task::Decloaks(waiting) => self.begin_decloak(waiting, ship),
                    _ => self.begin_turn(ship),
                }
            }
            (&Decision::ModifyDice { step, ref options, .. }, &Command::Modify { source, ref dice }) => {
                let used = self.view.attack.as_ref().is_some_and(|attack| attack.has_used(source, step));
                let option = options.iter().find(|option| option.source == source).ok_or(if used {
                    Refusal::AlreadyUsed
                } else {
                    Refusal::NotAnOption
                })?;
                self.check_dice(step, option, dice)?;
                self.then([task]);
                self.modify(step, source, option.change, dice);
            }
            (&Decision::ModifyDice { step, ref options, .. }, Command::Pass) => self.leave_dice(step, options),
            (&Decision::UseCard { card, ships, .. }, &Command::Pick(ship)) => {
                among(ships, ship)?;
                self.accept(task, card, Some(ship));
            }
            (&Decision::UseCard { card, ships, .. }, Command::UseCard) if ships.is_empty() => {
                self.accept(task, card, None)
            }
            (Decision::UseCard { optional: true, .. } | Decision::Choose { optional: true, .. }, Command::Pass) => {
                self.decline(task)
            }
            (&Decision::Choose { about, ref options, .. }, &Command::Choose(choice)) => {
                match (about, choice) {
                    _ if options.contains(&choice) => {}
                    (About::Drop(_, placement), Choice::Drop(landing))
                        if options.iter().any(|it| matches!(it, Choice::Drop(it) if it.card == landing.card)) =>
                    {
                        self.view.check_placement(placement, landing)?
                    }
                    _ => return Err(Refusal::NotAnOption),
                }
                self.choose(task, question, about, choice);
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }
}
