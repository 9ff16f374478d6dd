//! The choices of a turn: who goes first, which model acts, when to pass or follow up, and what to spend on a roll.

use rand::Rng;
use rangeband_core::PlayerRng;

use super::activation::{Activations, Choice, best_place};
use super::estimate::TableEstimate;
use super::weights as w;
use crate::{Action, Blow, Command, Fight, Follow, ModelId, ModelSet, Side, View};

/// The most that chance adds to an activation's haste, so that games from one set-up differ.
const WHIM: f64 = 0.1;

/// The most that the model can Push, once any Follow up is paid for.
pub(super) fn spare_push(view: &View, model: ModelId, follow: Option<Follow>) -> u8 {
    let side = view.models[model.index()].side;
    let spare = view.company(side).command.current.saturating_sub(order_cost(model, follow));
    view.most_push(side).min(spare / view.rules.push_cost)
}

pub(super) fn order_cost(model: ModelId, follow: Option<Follow>) -> u8 {
    follow.filter(|follow| follow.partner != Some(model)).map_or(0, |follow| follow.cost)
}

pub(super) fn is_legal(view: &View, choice: &Choice) -> bool {
    view.check_action(choice.model, choice.action, &choice.path).is_ok()
}

/// The legal activation that is most pressing, if any is more so than `least`. A Follow up has its price taken off.
fn most_pressing(
    view: &View,
    models: ModelSet,
    follow: Option<Follow>,
    mut least: f64,
    rng: &mut PlayerRng,
) -> Option<Choice> {
    // One draw serves every model, so that a model's whim does not depend on who else is waiting.
    let (field, whims) = (TableEstimate::new(view), rng.next_u64());
    let think = |id: ModelId| {
        let model = field.model(id);
        let activations = Activations::new(&field, model, spare_push(view, id, follow));
        let price = match order_cost(id, follow) {
            0 => 0.0,
            cost => w::FOLLOW_ABOVE + w::FOLLOW_PRICE * f64::from(cost) * field.order_price(model.side, true),
        };
        let bias = WHIM * (whims >> (2 * id.0) & 3) as f64 / 3.0 - price + activations.peril();
        (activations.hoped_haste() + bias, bias, activations)
    };
    let mut all = Vec::from_iter(models.iter().map(think));
    let mut best = None;
    while let Some((place, _)) = best_place(all.iter().map(|it| it.0)).filter(|&(_, hope)| hope > least) {
        let (_, bias, mut activations) = all.swap_remove(place);
        let Some(choice) = activations.next() else { continue };
        let haste = activations.haste(&choice) + bias;
        if haste > least && is_legal(view, &choice) {
            (least, best) = (haste, Some(choice));
        }
    }
    best
}

pub(super) fn activate(
    view: &View,
    models: ModelSet,
    follow: Option<Follow>,
    may_pass: bool,
    rng: &mut PlayerRng,
) -> Option<Command> {
    let least = match follow {
        Some(_) => WHIM,
        None if may_pass => w::PASS_BELOW,
        None => f64::MIN,
    };
    let hold = |model| Command::Act { model, action: Action::Hold, path: Vec::new(), push: 0 };
    most_pressing(view, models, follow, least, rng)
        .map(Choice::command)
        .or(may_pass.then_some(Command::Pass))
        .or_else(|| models.iter().find(|&model| view.is_stuck(model)).map(hold))
        .or_else(|| view.suggest_activation(models))
}

/// The best that this model can do, whether or not it is the best one to activate.
pub(super) fn activate_model(view: &View, model: ModelId, follow: Option<Follow>) -> Option<Command> {
    let field = TableEstimate::new(view);
    let mut choices = Activations::new(&field, field.model(model), spare_push(view, model, follow));
    choices.find(|choice| is_legal(view, choice)).map(Choice::command)
}

pub(super) fn who_activates(view: &View, side: Side, rng: &mut PlayerRng) -> Side {
    if most_pressing(view, view.waiting(side), None, w::FIRST_ABOVE, rng).is_some() { side } else { side.other() }
}

pub(super) fn riposte(view: &View, fight: &Fight, most: u8) -> Command {
    Command::Push(fight.riposte.map_or(0, |blow| pushed(&TableEstimate::new(view), &blow, most).0))
}

pub(super) fn strike(view: &View, victim: ModelId, attackers: ModelSet, most: u8) -> Option<Command> {
    let field = TableEstimate::new(view);
    let blows = attackers.iter().filter_map(|attacker| view.one_sided(attacker, victim));
    let strikes = blows.map(|fight| (fight.attack.by, pushed(&field, &fight.attack, most)));
    let (attacker, (push, _)) = strikes.max_by(|a, b| a.1.1.total_cmp(&b.1.1))?;
    Some(Command::Strike { attacker, push })
}

/// The best Push for a blow in the enemy's activation, and the worth of the blow with it.
fn pushed(field: &TableEstimate, blow: &Blow, most: u8) -> (u8, f64) {
    let price = field.order_price(field.model(blow.by).side, false);
    let (push, harm) = field.best_push(most, price, |push| field.blow(blow, push));
    (push, harm.value)
}

/// The moves after a shot, best first. There is always one.
pub(super) fn moves_on(view: &View, model: ModelId, count: usize) -> Vec<Command> {
    let field = TableEstimate::new(view);
    let paths = Activations::after_shot(&field, field.model(model)).map(|choice| choice.path);
    let legal = paths.filter(|path| view.check_move_on(model, path).is_ok());
    legal.take(count).map(|path| if path.is_empty() { Command::Pass } else { Command::Move(path) }).collect()
}
