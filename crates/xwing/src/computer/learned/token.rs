//! Whether to spend a focus token on these dice, or to keep it for a later attack.

use rangeband_core::Evaluation;

use super::target::could_fire;
use super::{Kind, Scored, Shortlist, damped, flag, joined};
use crate::computer::estimate::TableEstimate;
use crate::{Command, Decision, DiceStep, Face, Source, Token, View};

pub const FEATURES: usize = 16;

/// The score of each result that the token turns, and of a later attack, given or taken, that it could serve in.
const RESULT: f64 = 0.6;
const LATER_USE: f64 = 0.3;

/// Spending the token and keeping it, if the rules of thumb would spend it and it could serve later in the round.
pub fn focus(view: &View, decision: &Decision, evaluation: &Evaluation) -> Option<Scored> {
    let (&Decision::ModifyDice { ship, step, ref options }, attack) = (decision, view.attack.as_ref()?) else {
        return None;
    };
    (view[ship].tokens[Token::Focus] == 1 && view.demands_focus(step).is_none()).then_some(())?;
    let spend =
        view.quick_on_dice(decision).filter(|it| matches!(it, Command::Modify { source: Source::Focus, .. }))?;
    let (sketch, defends) = (TableEstimate::new(view), step == DiceStep::Defence);
    let (own, target) = (sketch.flyer(ship)?, sketch.flyer(attack.shot.target)?);
    let enemies = sketch.flyers.iter().filter(|it| it.ship.side != own.ship.side);
    let to_come =
        enemies.clone().filter(|it| !it.ship.had_turn && it.ship.id != attack.shot.attacker && could_fire(it, own));
    let threats = damped(to_come.map(|it| f64::from(it.ship.attack) / 3.0).sum());
    let has_a_shot = defends && !own.ship.had_turn && enemies.clone().any(|it| could_fire(own, it));
    let own_shot = flag(has_a_shot) * f64::from(own.ship.attack) / 3.0;
    (threats + own_shot > 0.0).then_some(())?;

    let (focuses, hits) = (attack.dice(step).count(Face::Focus), attack.attack.successes());
    let through = hits.saturating_sub(if defends { attack.defence.successes() } else { 0 });
    let turned = f64::from(if defends { focuses.min(through) } else { focuses });
    let evades = if defends { 0.0 } else { 0.45 * f64::from(attack.shot.defence_dice) };
    let (damage, life) = (f64::from(through) - evades, f64::from(target.ship.life()));
    let saves_it = flag(defends && damage >= life && damage - turned < life);
    let others = options.iter().filter(|it| it.source != Source::Focus).cloned().collect();
    let keep = view.quick_on_dice(&Decision::ModifyDice { ship, step, options: others })?;
    let later = LATER_USE * (own_shot + threats * f64::from(own.agility) / 3.0).min(1.5);
    let mut scored = vec![(spend.clone(), RESULT * turned + saves_it), (keep, later)];
    let features = [
        1.0,
        flag(defends),
        turned - 1.0,
        damage / 2.0,
        flag(defends && damage >= life),
        saves_it,
        flag(!defends && damage + turned >= life - 0.5),
        life.sqrt() - 2.0,
        own_shot,
        threats,
        threats * f64::from(own.agility) / 2.0,
        f64::from(own.ship.life()).sqrt() - 2.0,
        f64::from(own.ship.cost()) / 25.0 - 1.0,
        flag(own.ship.tokens[Token::Evade] > 0),
        damped(own.care - 1.0) / 2.0,
        if defends { 0.0 } else { damped(target.prize - 1.0) / 2.0 },
    ];
    let shortlist = Shortlist::of(
        Kind::Focus,
        &mut scored,
        evaluation,
        |_, _| true,
        |command, _| joined(&[if *command == spend { &[0.0; FEATURES] } else { &features }]),
    );
    Some((scored, shortlist))
}
