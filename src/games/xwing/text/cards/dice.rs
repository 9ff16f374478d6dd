//! Each change to dice as a step.

use rangeband_xwing::{Change, Count, DiceStep, Face};

use super::super::dice::face_key;
use super::grammar::{either, spaced};
use super::nouns::face;
use super::ships::{Number, Scope};
use super::steps::Step;

/// When in the attack it is, unless that is the usual time to change dice.
pub fn moment(step: DiceStep) -> String {
    match step {
        DiceStep::FirstRoll | DiceStep::DefenceRoll => say!("xwing-say-as-rolled"),
        DiceStep::Compare => say!("xwing-say-as-compared"),
        DiceStep::Disrupt | DiceStep::Attack | DiceStep::Hinder | DiceStep::Defence => String::new(),
    }
}

fn whose_dice(step: DiceStep) -> String {
    match step {
        DiceStep::Disrupt => say!("xwing-say-in-attack-roll"),
        DiceStep::Hinder | DiceStep::Compare => say!("xwing-say-in-defence-roll"),
        DiceStep::FirstRoll | DiceStep::Attack | DiceStep::DefenceRoll | DiceStep::Defence => String::new(),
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

/// A `counted` limit takes the place of the change's own.
fn predicate(change: Change, is_counted: bool, form: &'static str) -> String {
    match change {
        Change::Turn { from, to, up_to, rest, pins: _ } => {
            let up_to = up_to.filter(|_| !is_counted);
            let is_all = up_to.is_none() && !is_counted;
            let dice = if is_all { face(from, Number::Each) } else { some_dice(&[from], up_to) };
            let count = if is_all { 1 } else { up_to.unwrap_or(2) };
            let turn = say!("xwing-say-turn", form = form, dice = dice, count = count, face = face_key(to));
            spaced(
                [turn]
                    .into_iter()
                    .chain(rest.filter(|_| !is_all).map(|rest| say!("xwing-say-turn-rest", face = face_key(rest)))),
            )
        }
        Change::Reroll { up_to, showing } => {
            say!("xwing-say-reroll", form = form, dice = some_dice(&Vec::from(showing), up_to.filter(|_| !is_counted)))
        }
        Change::RerollAll => say!("xwing-say-reroll", form = form, dice = say!("xwing-say-all-dice")),
        Change::Add(added) => say!("xwing-say-add-result", form = form, face = face_key(added)),
        Change::Cancel(cancelled) => say!("xwing-say-cancel-result", form = form, face = face_key(cancelled)),
        Change::Fix(to) => {
            say!("xwing-say-turn", form = form, dice = some_dice(&[], Some(1)), count = 1, face = face_key(to))
        }
    }
}

impl Scope<'_> {
    /// A change that has a cost is not offered again once that is paid.
    pub fn change(&self, step: DiceStep, change: Change, up_to: Option<&Count>, is_free: bool) -> Step {
        let up_to = up_to.filter(|_| matches!(change, Change::Turn { .. } | Change::Reroll { .. }));
        let (change, limit, is_counted) = match up_to {
            None => (change, String::new(), false),
            Some(Count::Ships(ships)) => {
                (change.limited_to(1), say!("xwing-say-for-ships", ships = self.ships(ships, Number::Each)), false)
            }
            Some(count) => (change, say!("xwing-say-counted-limit", count = self.count(count)), true),
        };
        let mut words = Step::by(self.subject, |form| {
            spaced([predicate(change, is_counted, form), whose_dice(step), limit.clone()])
        });
        words.is_optional = is_free && !step.is_compulsory();
        words.sequel.extend(matches!(change, Change::Turn { pins: true, .. }).then(|| say!("xwing-say-pinned")));
        words.sequel.extend(matches!(change, Change::Fix(_)).then(|| say!("xwing-say-fixed")));
        words
    }
}
