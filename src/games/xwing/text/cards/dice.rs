//! Each change to dice as a step.

use rangeband_text::list;
use rangeband_xwing::{Ability, CardRef, Change, Count, DiceStep, Face, FaceSet, View};

use super::super::dice::face_key;
use super::ability::how_often;
use super::grammar::{either, sentence, spaced, yes_or_no};
use super::nouns::{a_token, face};
use super::ships::{Number, Scope};
use super::steps::{Step, clauses};

/// When in the attack it is, unless that is the usual time to change dice.
pub fn moment(step: DiceStep) -> String {
    match step {
        DiceStep::FirstRoll | DiceStep::DefenceRoll => say!("xwing-say-as-rolled"),
        DiceStep::Compare | DiceStep::CompareDefence => say!("xwing-say-as-compared"),
        DiceStep::Disrupt | DiceStep::Attack | DiceStep::Hinder | DiceStep::Defence => String::new(),
    }
}

fn whose_dice(step: DiceStep) -> String {
    match step {
        DiceStep::Disrupt => say!("xwing-say-in-attack-roll"),
        DiceStep::Hinder | DiceStep::Compare => say!("xwing-say-in-defence-roll"),
        DiceStep::FirstRoll
        | DiceStep::Attack
        | DiceStep::DefenceRoll
        | DiceStep::Defence
        | DiceStep::CompareDefence => String::new(),
    }
}

/// "one hit", "up to 2 hits" or "any hits", of any of these faces. With no faces, it is dice.
fn some_dice(faces: &[Face], up_to: Option<u8>) -> String {
    let named = |number| either(faces.iter().map(|&shown| face(shown, number)));
    let dice = || if faces.is_empty() { say!("xwing-say-dice", count = 2) } else { named(Number::Counted) };
    match up_to {
        Some(1) if faces.is_empty() => say!("xwing-say-one-die"),
        Some(1) => named(Number::One),
        Some(count) => say!("xwing-say-up-to", count = count, dice = dice()),
        None => say!("xwing-say-any-dice", dice = dice()),
    }
}

/// "every focus and every blank". With no faces, it is every die.
fn every(showing: FaceSet) -> String {
    if showing.is_empty() {
        say!("xwing-say-every-die")
    } else {
        list(Vec::from(showing).into_iter().map(|it| face(it, Number::Each)))
    }
}

/// A `counted` limit takes the place of the change's own.
fn predicate(change: Change, is_counted: bool, form: &'static str) -> String {
    let turn = |showing: FaceSet, to, up_to: Option<u8>| {
        let (dice, count) = match up_to {
            _ if is_counted => (some_dice(&Vec::from(showing), None), 2),
            Some(count) => (some_dice(&Vec::from(showing), up_to), count),
            None => (every(showing), 1),
        };
        say!("xwing-say-turn", form = form, dice = dice, count = count, face = face_key(to))
    };
    match change {
        Change::Turn { from, to, up_to, rest, pins: _ } => {
            let rest = rest.filter(|_| up_to.is_some() || is_counted);
            let rest = rest.map(|rest| say!("xwing-say-turn-rest", face = face_key(rest)));
            spaced([turn(FaceSet::from(vec![from]), to, up_to)].into_iter().chain(rest))
        }
        Change::TurnAny { showing, to, up_to } => turn(showing, to, up_to),
        Change::Reroll { up_to, showing } => {
            say!("xwing-say-reroll", form = form, dice = some_dice(&Vec::from(showing), up_to.filter(|_| !is_counted)))
        }
        Change::TurnAside => say!("xwing-say-turn-aside", form = form),
        Change::AddMatching => say!("xwing-say-add-matching", form = form),
        Change::RollExtra => say!("xwing-say-roll-extra", form = form),
        Change::Replace(_, 0) => say!("xwing-say-cancel-dice", form = form, dice = every(FaceSet::default())),
        Change::Replace(added, count) => {
            say!("xwing-say-replace-roll", form = form, count = count, face = face_key(added))
        }
        Change::CancelOne(showing) => {
            say!("xwing-say-cancel-dice", form = form, dice = some_dice(&Vec::from(showing), Some(1)))
        }
        Change::CancelEvery(showing) => say!("xwing-say-cancel-dice", form = form, dice = every(showing)),
        Change::CancelAll => say!("xwing-say-cancel-dice", form = form, dice = say!("xwing-say-both-rolls")),
        Change::CritsFirst => say!("xwing-say-crits-first", form = form),
        Change::Deny(token) => say!("xwing-say-deny-token", form = form, token = a_token(token)),
        Change::RerollAll => say!("xwing-say-reroll", form = form, dice = say!("xwing-say-all-dice")),
        Change::Add(added) => say!("xwing-say-add-result", form = form, face = face_key(added)),
        Change::Cancel(cancelled) => say!("xwing-say-cancel-result", form = form, face = face_key(cancelled)),
        Change::Fix(to) => {
            say!("xwing-say-turn", form = form, dice = some_dice(&[], Some(1)), count = 1, face = face_key(to))
        }
    }
}

impl Scope<'_> {
    /// The costs of an ability that changes dice, its change and its effects.
    pub fn dice_clauses(&self, ability: &Ability) -> Vec<String> {
        let &Ability::Dice { step, change, ref pay, ref up_to, must, may, per_die, .. } = ability else {
            return Vec::new();
        };
        let is_optional = !must && (may || !step.is_compulsory());
        let mut steps = Vec::from_iter(pay.iter().map(|cost| Step::paying(self, cost)));
        // A change that has a cost is not offered again once that is paid.
        steps.push(Step { is_optional: is_optional && pay.is_empty(), ..self.change(step, change, up_to.as_ref()) });
        let mut told = clauses(steps, is_optional && !pay.is_empty());
        told.extend((per_die && !pay.is_empty()).then(|| say!("xwing-say-paid-per-die")));
        told.extend(self.after_change(ability));
        told
    }

    fn after_change(&self, ability: &Ability) -> Option<String> {
        let Ability::Dice { on, then, .. } = ability else { return None };
        let faces = either(Vec::from(*on).into_iter().map(|shown| face(shown, Number::One)));
        let clause = self.branch(then);
        (!then.is_empty())
            .then(|| say!("xwing-say-after-change", any = yes_or_no(on.is_empty()), faces = faces, clause = clause))
    }

    fn change(&self, step: DiceStep, change: Change, up_to: Option<&Count>) -> Step {
        let up_to =
            up_to.filter(|_| matches!(change, Change::Turn { .. } | Change::TurnAny { .. } | Change::Reroll { .. }));
        let (change, limit, is_counted) = match up_to {
            None => (change, String::new(), false),
            Some(Count::Ships(ships)) => {
                (change.limited_to(1), say!("xwing-say-for-ships", ships = self.ships(ships, Number::Each)), false)
            }
            Some(count) => (change, say!("xwing-say-counted-limit", count = self.count(count)), true),
        };
        let whose = if change == Change::CancelAll { String::new() } else { whose_dice(step) };
        let mut words =
            Step::by(self.subject, |form| spaced([predicate(change, is_counted, form), whose.clone(), limit.clone()]));
        words.sequel.extend(matches!(change, Change::Turn { pins: true, .. }).then(|| say!("xwing-say-pinned")));
        words.sequel.extend(matches!(change, Change::Fix(_)).then(|| say!("xwing-say-fixed")));
        words.sequel.extend(matches!(change, Change::Replace(..)).then(|| say!("xwing-say-sealed")));
        words
    }
}

/// For the button of a card's change to dice: its cost, and then its effects and how often it can be made.
pub fn terms_of_change(view: &View, card: CardRef, ability: u8) -> [String; 2] {
    let Some(ability) = view.abilities_of(card).get(usize::from(ability)) else { return Default::default() };
    let scope = Scope::new(Some(&view.mission));
    let cost = (!ability.costs().is_empty()).then(|| {
        let costs = list(ability.costs().iter().map(|cost| Step::paying(&scope, cost).infinitive));
        say!(
            "xwing-say-change-cost",
            each = yes_or_no(matches!(ability, Ability::Dice { per_die: true, .. })),
            costs = costs
        )
    });
    let often = ability.once().map(|once| how_often(Some(once)));
    [[cost, None], [scope.after_change(ability), often]].map(|it| spaced(it.into_iter().flatten().map(sentence)))
}
