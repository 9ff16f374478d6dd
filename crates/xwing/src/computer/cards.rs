//! The cards that need more judgement than the rules' own suggestion has.

use super::actions::Actor;
use super::bombs::ATTACK_DIE_DAMAGE;
use super::estimate::TableEstimate;
use super::fast_pose::FastPose;
use super::hazards::stress_after;
use super::traffic::Traffic;
use super::weights::{ASTEROID, BUMP, REPOSITION, STRESS};
use crate::{
    ATTACK_DIE, Ability, Action, Card, CardRef, Choice, Command, DEFENCE_DIE, Decision, Dial, DiceStep, Effect, Face,
    Flank, Forecast, Rule, ShipId, Shot, Source, Token, View,
};

/// Turning a facedown card up, in damage.
const TURNED_CARD: f64 = 0.7;
/// Being rid of an enemy's lock, in damage.
const LOCK_SHED: f64 = 0.3;
/// With fewer successes than this against it, a ship does not take stress to spoil one.
const WORTH_SPOILING: u8 = 2;

fn chance_of(die: [Face; 8], faces: &[Face]) -> f64 {
    die.iter().filter(|face| faces.contains(face)).count() as f64 / 8.0
}

fn drops_a_bomb(view: &View, card: CardRef) -> bool {
    view.abilities_of(card).iter().flat_map(Ability::effects).any(|effect| matches!(effect, Effect::Drop(_)))
}

/// The answers to a card's question with their scores. It has none if the rules' suggestion will do.
pub fn ranked(view: &View, decision: &Decision) -> Vec<(Command, f64)> {
    match *decision {
        Decision::UseCard { card, optional: true, .. } if drops_a_bomb(view, card) => {
            vec![
                (Command::Pass, 0.0),
                (Command::UseCard, TableEstimate::foreseen(view, view[card.ship].side).drop_worth(card)),
            ]
        }
        Decision::Choose { card: Some(card), ref options, optional, .. }
            if matches!(options[0], Choice::Manoeuvre(_)) =>
        {
            let (ship, sketch) = (card.ship, TableEstimate::foreseen(view, view[card.ship].side));
            let Some(actor) = Actor::new(&sketch, ship) else { return Vec::new() };
            let kept = match view[ship].dial {
                Dial::Known(dialled) if optional => Some((Command::Pass, view.forecast(ship, dialled))),
                _ => None,
            };
            let others = options.iter().filter_map(|&choice| match choice {
                Choice::Manoeuvre(it) if optional => Some((Command::Choose(choice), view.forecast(ship, it))),
                Choice::Manoeuvre(it) => Some((Command::Choose(choice), view.forecast_extra(ship, it))),
                _ => None,
            });
            kept.into_iter().chain(others).filter_map(|(command, it)| Some((command, actor.after(&it?)))).collect()
        }
        _ => Vec::new(),
    }
}

/// The suggested change to dice, unless its price is stress and the roll is too poor to be worth it.
pub fn dice(view: &View, decision: &Decision) -> Option<Command> {
    let Decision::ModifyDice { step, options, suggested, .. } = decision else { return None };
    let stresses = |source| match source {
        Source::Card(card) => {
            view.abilities_of(card).iter().any(|it| matches!(it, Ability::Dice { stresses: true, .. }))
        }
        _ => false,
    };
    match *suggested {
        Command::Modify { source, .. }
            if *step == DiceStep::Disrupt
                && stresses(source)
                && view.attack.as_ref()?.attack.successes() < WORTH_SPOILING =>
        {
            let free = options.iter().find(|it| it.barred.is_none() && !stresses(it.source) && !it.dice.is_empty());
            Some(free.map_or(Command::Pass, |it| Command::Modify { source: it.source, dice: it.dice[..1].into() }))
        }
        _ => Some(suggested.clone()),
    }
}

/// Whether the shot has a rule that the table of plain odds knows nothing of.
pub fn is_unusual(view: &View, shot: &Shot) -> bool {
    [Rule::AttacksTwice, Rule::SureHits, Rule::SureCrit].iter().any(|rule| view.attacker_has_rule(shot, rule))
}

/// What a hit would do to the ships round the target, less what it would do to friends.
pub fn splash(sketch: &TableEstimate, shot: &Shot) -> f64 {
    let (view, ship) = (sketch.view, &sketch.view[shot.attacker]);
    if !ship.reacts_to(crate::Trigger::Hit) {
        return 0.0;
    }
    let mut effects =
        ship.abilities().filter(|&it| ship.meets(it, Some((view, shot)))).flat_map(|it| it.ability.effects());
    let Some(&Effect::Splash(range)) = effects.find(|effect| matches!(effect, Effect::Splash(_))) else { return 0.0 };
    let caught =
        sketch.flyers.iter().filter(|it| it.ship.id != shot.target && view.is_in_range(shot.target, it.ship.id, range));
    caught.map(|it| it.per_damage * if it.ship.side == ship.side { -it.care } else { it.prize }).sum()
}

impl Actor<'_> {
    /// What a manoeuvre is worth once it is flown.
    fn after(&self, forecast: &Forecast) -> f64 {
        let stress = stress_after(self.flyer.ship.tokens.stress, forecast.colour);
        self.standing(&Traffic::new(self.sketch, self.flyer), FastPose::of(forecast.flight.to))
            - STRESS * f64::from(stress)
            - ASTEROID * forecast.asteroids.len() as f64
            - if forecast.flight.bumped { BUMP } else { 0.0 }
    }

    /// What a card's action is worth, if it moves the ship, drops a bomb or works on facedown cards.
    pub fn special_worth(&self, card: Card, target: Option<ShipId>) -> Option<f64> {
        let (view, flyer, ship) = (self.sketch.view, self.flyer, self.flyer.ship);
        let effects = ship.abilities().find(|it| it.card == card && matches!(it.ability, Ability::Action { .. }))?;
        let effects = effects.ability.effects();
        let is_special = |it: &Effect| {
            matches!(
                it,
                Effect::Fly(_) | Effect::ShedLock | Effect::Drop(_) | Effect::TurnFaceup | Effect::DiscardFacedown
            )
        };
        effects.iter().find(|effect| is_special(effect))?;

        let (traffic, own) = (Traffic::new(self.sketch, flyer), flyer.care * flyer.per_damage);
        // Before its manoeuvre, a move would spoil what the dial was set for.
        let gain =
            |after: f64| if flyer.moved { after - self.standing(&traffic, flyer.now) - REPOSITION } else { f64::MIN };
        let (mut chance, mut worth, mut effects) = (1.0, 0.0, effects.iter());
        while let Some(effect) = effects.next() {
            match *effect {
                Effect::Roll(ref faces) => chance *= chance_of(ATTACK_DIE, faces),
                Effect::RollDefence(ref faces) => chance *= chance_of(DEFENCE_DIE, faces),
                Effect::UnlessOnBar(action) if ship.bar_actions().any(|held| held == action) => _ = effects.next(),
                Effect::Gain(Token::Stress) => worth -= STRESS,
                Effect::RollDamage(dice) => worth -= ATTACK_DIE_DAMAGE * f64::from(dice) * own,
                Effect::Drop(_) => worth += self.sketch.drop_worth(ship.card_ref(card)),
                Effect::DiscardFacedown if ship.facedown > 0 => worth += chance * own,
                Effect::ShedLock if !view.lockers_of(ship.id).is_empty() => worth += LOCK_SHED * own,
                Effect::TurnFaceup => {
                    let enemy = target.and_then(|it| self.sketch.flyer(it)).filter(|it| it.ship.facedown > 0);
                    worth += enemy.map_or(0.0, |it| chance * TURNED_CARD * it.prize * it.per_damage);
                }
                Effect::Fly(ref moves) => {
                    let ends = moves.iter().filter_map(|&it| view.forecast_extra(ship.id, it));
                    worth += gain(ends.map(|it| self.after(&it)).fold(f64::MIN, f64::max));
                }
                Effect::FreeAction(_) => {
                    let rolls = Flank::BOTH
                        .map(|flank| Some(Action::BarrelRoll { flank, offset: view.some_roll(ship.id, flank).ok()? }));
                    let ends = rolls.into_iter().filter_map(|roll| self.landing(roll?));
                    worth += gain(ends.map(|end| self.standing(&traffic, FastPose::of(end))).fold(f64::MIN, f64::max));
                }
                _ => {}
            }
        }
        Some(worth)
    }
}
