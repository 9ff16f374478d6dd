//! The order in which the tokens and cards that change a roll are best used.

use crate::dice::Places;
use crate::{Change, Dice, DiceStep, Face, Modifier, Source};

fn worth(face: Face) -> u8 {
    match face {
        Face::Blank => 0,
        Face::Focus => 1,
        Face::Hit | Face::Evade => 2,
        Face::Crit => 3,
    }
}

fn is_success(face: Face) -> bool {
    worth(face) >= worth(Face::Hit)
}

fn cancels(modifiers: &[Modifier]) -> u8 {
    modifiers.iter().filter(|it| it.change == Change::Cancel(Face::Evade)).count() as u8
}

/// The evades that a defence needs, if the attacker can use these as the dice are compared.
pub(crate) fn with_margin(enough: u8, compared: &[Modifier]) -> u8 {
    if enough == 0 { 0 } else { enough.saturating_add(cancels(compared)) }
}

/// A roll, and what can still be used on it.
#[derive(Clone, Copy)]
pub(crate) struct ModifiableRoll<'a> {
    pub step: DiceStep,
    pub dice: &'a Dice,
    pub modifiers: &'a [Modifier],
    /// More successes than this are wasted: for a defence, it is the hits and crits to cancel.
    pub enough: u8,
    /// Whether fewer than that do no good at all.
    pub is_all_or_nothing: bool,
}

impl ModifiableRoll<'_> {
    /// The best modifier to use next, with the dice to pick: rerolls first, then cards, then tokens.
    pub fn advice(self) -> Option<(Modifier, Places)> {
        let mut usable = self.modifiers.iter().copied().filter(|it| self.could_help(it.change));
        if self.step.is_compulsory() || self.step.is_hostile() {
            return usable.next().map(|it| (it, self.plain_pick(it.change)));
        }
        // An added focus comes first, since it can then be rerolled or turned.
        let added = usable.clone().find(|it| it.change == Change::Add(Face::Focus)).map(|it| (it, Places::new()));
        let reroll = || usable.clone().find_map(|it| Some((it, self.worth_rerolling(it.change)?)));
        added.or_else(reroll).or_else(|| {
            let sure = usable.filter(|it| matches!(it.change, Change::Turn { .. } | Change::Add(_)));
            let from = |change| if let Change::Turn { from, .. } = change { worth(from) } else { u8::MAX };
            let best = sure.min_by_key(|it| (!matches!(it.source, Source::Card(_)), from(it.change)))?;
            let is_in_vain = self.is_all_or_nothing
                && !matches!(best.source, Source::Card(_))
                && self.most_successes() < self.enough.into();
            (!is_in_vain).then(|| (best, Places::new()))
        })
    }

    /// With every sure change made.
    fn most_successes(self) -> usize {
        let turned = [Face::Blank, Face::Focus].map(|face| usize::from(self.dice.count(face)).min(self.can_turn(face)));
        let added = self.modifiers.iter().filter(|it| matches!(it.change, Change::Add(face) if is_success(face) || face == Face::Focus && self.turns_every_focus()));
        usize::from(self.dice.successes()) + turned[0] + turned[1] + added.count()
    }

    /// Whether a player could want this change.
    pub fn could_help(self, change: Change) -> bool {
        let mut open = self.dice.open_to(change).into_iter().map(|place| self.dice[usize::from(place)].face);
        match (self.step, change) {
            (DiceStep::DefenceRoll, Change::Fix(_) | Change::Add(_)) => self.enough > 0,
            (DiceStep::FirstRoll | DiceStep::DefenceRoll, _) => {
                matches!(change, Change::Add(_)) || open.next().is_some()
            }
            (DiceStep::Compare, _) => {
                let least = if self.is_all_or_nothing { self.enough } else { 0 };
                (least..self.enough.saturating_add(cancels(self.modifiers))).contains(&self.dice.successes())
                    && open.any(is_success)
            }
            (DiceStep::Disrupt | DiceStep::Hinder, _) => self.enough > 0 && open.any(is_success),
            _ if self.dice.successes() >= self.enough => false,
            (_, Change::Turn { from, to, .. }) => worth(to) > worth(from) && open.next().is_some(),
            (_, Change::Reroll { .. } | Change::RerollAll) => open.any(|face| !is_success(face)),
            (_, Change::Add(face)) => face != Face::Blank,
            (_, Change::Fix(face)) => open.any(|shown| worth(shown) < worth(face)),
            (_, Change::Cancel(_)) => false,
        }
    }

    /// Whether making this change passes up a reroll of a failing die, which could save a token or do better than it.
    pub fn leaves_a_reroll(self, change: Change, picked: &[u8]) -> bool {
        let faces = |change| {
            self.dice.open_to(change).into_iter().map(move |place| (place, self.dice[usize::from(place)].face))
        };
        match change {
            Change::Reroll { up_to, .. } => {
                up_to.is_none_or(|most| picked.len() < most.into())
                    && faces(change).any(|(place, face)| !is_success(face) && !picked.contains(&place))
            }
            Change::Turn { from, to: Face::Hit | Face::Focus, .. } => self
                .modifiers
                .iter()
                .any(|it| matches!(it.change, Change::Reroll { .. }) && faces(it.change).any(|(_, face)| face == from)),
            _ => false,
        }
    }

    /// For a change that is compulsory or hostile: the worst die to set, or the best to spoil.
    fn plain_pick(self, change: Change) -> Places {
        let (mut places, face) = (self.dice.open_to(change), |place: u8| self.dice[usize::from(place)].face);
        match change {
            Change::Fix(_) => return self.weakest(),
            Change::Reroll { .. } => {
                places.retain(|place| self.step.is_compulsory() || is_success(face(*place)));
                places.sort_by_key(|&place| std::cmp::Reverse(worth(face(place))));
            }
            _ => places.clear(),
        }
        places.truncate(change.most_picked().unwrap_or(0).into());
        places
    }

    /// The die that gains most from being set: the worst of those that no card will turn anyway.
    pub fn weakest(self) -> Places {
        let mut places = self.dice.places(|die| !die.fixed);
        places.sort_by_key(|&place| {
            let face = self.dice[usize::from(place)].face;
            (is_success(face), !is_success(face) && self.cards_turn_every(face), worth(face))
        });
        places.truncate(1);
        places
    }

    pub fn cards_turn_every(self, face: Face) -> bool {
        let cards = Vec::from_iter(self.modifiers.iter().copied().filter(|it| matches!(it.source, Source::Card(_))));
        ModifiableRoll { modifiers: &cards, ..self }.can_turn(face) >= self.dice.count(face).into()
    }

    /// The likeliest number of evades on this many dice, of those to which one more would make a difference.
    pub fn guess(self, dice: u8) -> u8 {
        let likeliest = (3 * (u16::from(dice) + 1) / 8) as u8;
        self.enough.saturating_sub(1).min(if self.is_all_or_nothing { dice } else { likeliest })
    }

    /// How many dice showing this face can be turned into successes.
    fn can_turn(self, face: Face) -> usize {
        let turned = self.modifiers.iter().map(|modifier| match modifier.change {
            Change::Turn { from, to, up_to, rest, .. } if from == face => {
                let count = usize::from(up_to.filter(|_| rest.is_none()).unwrap_or(u8::MAX));
                match to {
                    Face::Focus if face == Face::Blank && self.turns_every_focus() => count,
                    _ if is_success(to) => count,
                    _ => 0,
                }
            }
            _ => 0,
        });
        turned.sum()
    }

    fn turns_every_focus(self) -> bool {
        self.can_turn(Face::Focus) >= usize::from(u8::MAX)
    }

    /// The dice that will fail unless they are rerolled, blanks first.
    fn failing(self) -> Places {
        let mut failing = Places::new();
        for face in [Face::Blank, Face::Focus] {
            let lost = usize::from(self.dice.count(face)).saturating_sub(self.can_turn(face));
            failing.extend(self.dice.places(|die| die.face == face && !die.pinned).into_iter().take(lost));
        }
        failing
    }

    fn worth_rerolling(self, change: Change) -> Option<Places> {
        let (open, mut failing) = (self.dice.open_to(change), self.failing());
        match change {
            Change::Reroll { up_to, .. } => {
                failing.retain(|place| open.contains(place));
                failing.truncate(up_to.map_or(usize::MAX, usize::from));
                (!failing.is_empty()).then_some(failing)
            }
            Change::RerollAll => {
                // Expected successes, in eighths.
                let each =
                    if self.step == DiceStep::Attack { 4 } else { 3 } + 2 * usize::from(self.turns_every_focus());
                let can_pick = self.modifiers.iter().any(|it| matches!(it.change, Change::Reroll { up_to: None, .. }));
                let kept = 8 * (open.len() - failing.len()) + if can_pick { each * failing.len() } else { 0 };
                (failing.len() == open.len() || each * open.len() > kept).then(Places::new)
            }
            Change::Turn { .. } | Change::Add(_) | Change::Cancel(_) | Change::Fix(_) => None,
        }
    }
}
