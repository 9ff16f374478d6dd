//! What each event does to the attack in progress and the latest roll.

use crate::{Attack, AttackStage, CardRef, Dice, Event, MAX_DICE, Roll, Shot, View};

/// Far more than real cards can nest.
const MOST_INTERRUPTED: usize = 16;
const MOST_SALVO_DICE: usize = crate::ids::MAX_SHIPS * MAX_DICE as usize;

impl View {
    pub(super) fn show_dice(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::Rolled { ship, why, defence, ref dice } => {
                self.last_roll = Some(Roll::Loose { ship: self.ship(ship)?.id, why, defence, dice: dice.clone() })
            }
            Event::RollChanged { card, dice: ref after } => {
                self.settle(card);
                if let Roll::Loose { dice, .. } = self.last_roll.as_mut()? {
                    *dice = after.clone();
                }
            }
            Event::ContestRolled { ref roll } if self.ship(roll.card.ship).is_some() => {
                self.last_roll = Some(Roll::Contest(roll.clone()))
            }
            Event::SalvoRolled { ref salvo } if salvo.0.iter().all(|dice| dice.len() <= MOST_SALVO_DICE) => {
                self.last_roll = Some(Roll::Salvo(salvo.clone()))
            }
            Event::ResultNamed { card, face } if self.ship(card.ship).is_some() => self.named = Some((card, face)),
            Event::EvadesGuessed { card, count } if self.ship(card.ship).is_some() => {
                self.guessed = Some((card, count))
            }
            Event::GuessMissed => self.guessed = None,
            Event::AttackDeclared { shot } if self.interrupted.len() < MOST_INTERRUPTED => {
                self.ship(shot.attacker).and(self.ship(shot.target))?;
                let (attack, defence, stage) = (Dice::default(), Dice::default(), AttackStage::Declared);
                let (used, nth_of_two) = (Vec::new(), self.nth_of_two(&shot));
                let attack = Attack {
                    shot,
                    stage,
                    attack,
                    defence,
                    used,
                    result: None,
                    crits_taken: 0,
                    hits_taken: 0,
                    nth_of_two,
                    dice_terms: Default::default(),
                    token_terms: Default::default(),
                    cards_used: Default::default(),
                };
                self.ships[shot.attacker.index()].has_attacked = true;
                if nth_of_two != Some(2) {
                    let attacks = &mut self.ships[shot.attacker.index()].attacks_made;
                    *attacks = attacks.saturating_add(1);
                    let defences = &mut self.ships[shot.target.index()].defences_made;
                    *defences = defences.saturating_add(1);
                }
                self.interrupted.extend(self.attack.replace(attack));
                self.last_roll = None;
            }
            Event::AttackDiceAdded { count } => {
                let shot = &mut self.attack.as_mut()?.shot;
                shot.attack_dice = shot.attack_dice.saturating_add_signed(count).min(MAX_DICE);
            }
            Event::DefenceDiceAdded { count } => {
                let shot = &mut self.attack.as_mut()?.shot;
                shot.defence_dice = shot.defence_dice.saturating_add_signed(count).min(MAX_DICE);
            }
            Event::LockHeldBack => self.attack.as_mut()?.token_terms.no_locks = true,
            Event::DiceSettled { term } => self.show_term(term)?,
            Event::CritTaken { .. } => {
                let attack = self.attack.as_mut()?;
                attack.crits_taken = attack.crits_taken.saturating_add(1);
            }
            Event::HitsTaken { count, .. } => {
                let attack = self.attack.as_mut()?;
                attack.hits_taken = attack.hits_taken.saturating_add(count);
            }
            Event::ResultsChanged { hits, crits } => self.attack.as_mut()?.result = Some((hits, crits)),
            Event::AttackRolled { ref dice } => {
                let attack = self.attack.as_mut()?;
                (attack.attack, attack.stage) = (dice.clone(), AttackStage::AttackRolled);
                self.last_roll = None;
            }
            Event::DefenceRolled { ref dice } => {
                let attack = self.attack.as_mut()?;
                (attack.defence, attack.stage) = (dice.clone(), AttackStage::DefenceRolled);
                attack.used.clear();
                (attack.dice_terms.is_sealed, attack.dice_terms.just_rerolled) = (false, false);
                self.last_roll = None;
            }
            Event::DiceModified { step, source, ref before, ref after, .. } => {
                let (rerolled, by_attacker) = self.rerolls_in(step, source, before, after);
                let attack = self.attack.as_mut()?;
                attack.dice_terms.follow(rerolled, by_attacker);
                *(if step.is_defence() { &mut attack.defence } else { &mut attack.attack }) = after.clone();
                attack.used.push((source.shared(), step.is_hostile()));
                if let Some(card) = source.card() {
                    self.settle(card);
                    self.note_use(card)?;
                }
            }
            Event::AttackResolved { hits, crits, .. } => {
                let attack = self.attack.as_mut()?;
                (attack.result, attack.stage) = (Some((hits, crits)), AttackStage::Compared);
            }
            Event::AttackEnded => {
                self.last_roll = Some(Roll::Attack(self.attack.take()?));
                self.attack = self.interrupted.pop();
                self.end_rules_of_attack();
            }
            _ => return None,
        }
        Some(())
    }

    /// A weapon's second roll is declared as soon as its first has ended.
    fn nth_of_two(&self, shot: &Shot) -> Option<u8> {
        self[shot.attacker].secondary(shot.weapon).filter(|weapon| weapon.twice)?;
        let is_its_first = |last: &Attack| last.nth_of_two == Some(1) && last.shot.attacker == shot.attacker;
        Some(if matches!(&self.last_roll, Some(Roll::Attack(last)) if is_its_first(last)) { 2 } else { 1 })
    }

    /// The card has made the change that it named or guessed, if it had one to make.
    fn settle(&mut self, card: CardRef) {
        if self.guessed.take_if(|it| it.0 == card).is_none() {
            self.named.take_if(|it| it.0 == card);
        }
    }
}
