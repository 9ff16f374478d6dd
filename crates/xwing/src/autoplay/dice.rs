//! Rules of thumb for the tokens and cards that improve or spoil a roll. They are far quicker than the search of
//! `odds`, so the computer's playouts go by them.

use std::cmp::Reverse;

use crate::dice::Places;
use crate::{Change, Dice, DiceStep, Face, Modifier, Source};

/// The damage that one more success is taken to be worth to an attacker, who has yet to see the defence.
const A_HIT: f64 = 0.7;
/// The chance that a rerolled die changes sides.
const A_REROLL: f64 = 0.5;

fn worth(face: Face) -> u8 {
    match face {
        Face::Blank => 0,
        Face::Focus => 1,
        Face::Hit | Face::Evade => 2,
        Face::Crit => 3,
    }
}

fn cancels(modifiers: &[Modifier]) -> u8 {
    modifiers.iter().filter(|it| it.change == Change::Cancel(Face::Evade)).count() as u8
}

/// The evades that a defence needs, if the attacker can use these as the dice are compared.
pub(super) fn with_margin(enough: u8, compared: &[Modifier]) -> u8 {
    if enough == 0 { 0 } else { enough.saturating_add(cancels(compared)) }
}

/// A roll, and what can still be used on it.
#[derive(Clone, Copy)]
pub(super) struct ModifiableRoll<'a> {
    pub step: DiceStep,
    pub dice: &'a Dice,
    pub modifiers: &'a [Modifier],
    /// More successes than this are wasted: for a defence, it is the hits and crits to cancel.
    pub enough: u8,
    /// Whether fewer than that do no good at all.
    pub is_all_or_nothing: bool,
}

impl ModifiableRoll<'_> {
    /// The best modifier to use next, with the dice to pick: added dice first, then rerolls, then cards, then tokens.
    pub fn advice(self) -> Option<(Modifier, Places)> {
        let usable = self.modifiers.iter().copied().filter(|it| self.could_help(it));
        if self.step.is_hostile() {
            return usable
                .map(|it| (it, self.to_spoil(it.change)))
                .find(|(it, picked)| self.is_worth_spoiling(it, picked));
        }
        let unpicked = |it| (it, Places::new());
        // An added die can then be rerolled or turned.
        let adds = |it: &Modifier| {
            it.change == Change::AddMatching
                || !it.is_trade && matches!(it.change, Change::Add(Face::Focus | Face::Blank))
        };
        let reroll = |is_trade: bool| {
            usable.clone().filter(|it| it.is_trade == is_trade).find_map(|it| Some((it, self.worth_rerolling(&it)?)))
        };
        let beats_the_lock = |it: &Modifier| {
            let gain = if it.spends_lock && !it.change.is_reroll() { self.gain(it.change) } else { 0 };
            gain > 0 && (self.step.is_defence() || gain as f64 >= A_REROLL * self.failing().len() as f64)
        };
        let replaces = |it: &Modifier| {
            matches!(it.change, Change::Replace(_, count) if self.most_successes() <= count.into()) && self.pays(it)
        };
        (usable.clone().find(adds).map(unpicked))
            .or_else(|| reroll(false))
            .or_else(|| usable.clone().find(beats_the_lock).map(|it| (it, self.to_turn(it.change))))
            .or_else(|| reroll(true))
            .or_else(|| usable.clone().find(replaces).map(unpicked))
            .or_else(|| self.best_sure(usable.clone()))
    }

    /// Of the changes that need no luck: those that are free, then the one that gains most for the least.
    fn best_sure(self, usable: impl Iterator<Item = Modifier>) -> Option<(Modifier, Places)> {
        let is_paid = |it: &Modifier| it.is_trade && !it.price.is_a_relief();
        let sure = usable.filter(|it| {
            matches!(it.change, Change::Turn { .. } | Change::TurnAny { .. } | Change::TurnAside | Change::Add(_))
                && (!is_paid(it) || self.pays(it))
        });
        let best = sure.min_by_key(|it| {
            let (from, to) = match it.change {
                Change::Turn { from, to, .. } => (worth(from), worth(to)),
                _ => (u8::MAX, 0),
            };
            let gain = if is_paid(it) { self.gain(it.change) } else { 0 };
            (it.price.total() > 0.0, is_paid(it), it.is_once, Reverse(gain), from, Reverse(to))
        })?;
        let is_in_vain = self.is_all_or_nothing && is_paid(&best) && self.most_successes() < self.enough.into();
        (!is_in_vain).then(|| (best, self.to_turn(best.change)))
    }

    /// Whether a sure change gains more than it takes.
    fn pays(self, modifier: &Modifier) -> bool {
        let each = if self.step.is_defence() { 1.0 } else { A_HIT };
        each * self.gain(modifier.change) as f64 > modifier.price.total()
    }

    /// The successes that a sure change adds, of those that are wanted.
    fn gain(self, change: Change) -> usize {
        let failing = self.open_faces(change).filter(|face| !face.is_success()).count();
        let gain = match change {
            Change::Turn { to, up_to, rest, .. } if to.is_success() => {
                failing.min(up_to.filter(|_| rest.is_none()).map_or(usize::MAX, usize::from))
            }
            Change::TurnAny { to, up_to, .. } if to.is_success() => failing.min(up_to.map_or(usize::MAX, usize::from)),
            Change::TurnAside => failing,
            Change::Add(face) => (face.is_success() || face == Face::Focus && self.turns_every_focus()).into(),
            Change::Replace(face, count) if face.is_success() => count.saturating_sub(self.dice.successes()).into(),
            _ => 0,
        };
        gain.min(self.enough.saturating_sub(self.dice.successes()).into())
    }

    fn open_faces(self, change: Change) -> impl Iterator<Item = Face> {
        self.dice.open_to(change).into_iter().map(move |place| self.dice[usize::from(place)].face)
    }

    /// With every sure change made.
    fn most_successes(self) -> usize {
        let turned = [Face::Blank, Face::Focus].map(|face| usize::from(self.dice.count(face)).min(self.can_turn(face)));
        let others = self.modifiers.iter().filter(|it| match it.change {
            Change::Turn { .. } => it.is_trade && it.source.card().is_some() && !it.price.is_a_relief(),
            change => matches!(change, Change::Add(_) | Change::TurnAny { .. }),
        });
        usize::from(self.dice.successes())
            + turned[0]
            + turned[1]
            + others.map(|it| self.gain(it.change)).sum::<usize>()
    }

    /// Whether a player could want this change. Those that give up dice for something else are for `dice_trades`.
    pub fn could_help(self, modifier: &Modifier) -> bool {
        let (change, mut open) = (modifier.change, self.open_faces(modifier.change));
        match (self.step, change) {
            _ if modifier.price.is_a_relief() => true,
            _ if modifier.is_a_swap(self.step) => false,
            (DiceStep::Compare, _) => {
                let least = if self.is_all_or_nothing { self.enough } else { 0 };
                (least..self.enough.saturating_add(cancels(self.modifiers))).contains(&self.dice.successes())
                    && open.any(Face::is_success)
            }
            (DiceStep::Disrupt | DiceStep::Hinder, _) => self.enough > 0 && open.any(Face::is_success),
            _ if self.dice.successes() >= self.enough => false,
            (_, Change::Turn { to, .. } | Change::TurnAny { to, .. } | Change::Fix(to)) => {
                open.any(|shown| worth(shown) < worth(to))
            }
            (_, Change::TurnAside | Change::Reroll { .. } | Change::RerollAll) => open.any(|face| !face.is_success()),
            (_, Change::Add(Face::Blank)) => modifier.is_free() || self.could_use_a_blank(),
            (_, Change::AddMatching) => self.dice.all_show() != Some(Face::Blank) || self.could_use_a_blank(),
            (_, Change::Add(_) | Change::RollExtra) => true,
            (_, Change::Replace(..)) => self.gain(change) > 0,
            (
                _,
                Change::Cancel(_)
                | Change::CancelOne(_)
                | Change::CancelEvery(_)
                | Change::CancelAll
                | Change::CritsFirst
                | Change::Deny(_),
            ) => false,
        }
    }

    fn could_use_a_blank(self) -> bool {
        let blank = Dice::from_iter([Face::Blank]);
        self.modifiers
            .iter()
            .any(|it| !matches!(it.change, Change::Replace(..)) && !blank.open_to(it.change).is_empty())
    }

    /// Whether making this change passes up a reroll of a failing die, which could save a token or do better than it.
    pub fn leaves_a_reroll(self, change: Change, picked: &[u8]) -> bool {
        let faces = |change| {
            self.dice.open_to(change).into_iter().map(move |place| (place, self.dice[usize::from(place)].face))
        };
        match change {
            Change::Reroll { up_to, .. } => {
                up_to.is_none_or(|most| picked.len() < most.into())
                    && faces(change).any(|(place, face)| !face.is_success() && !picked.contains(&place))
            }
            Change::Turn { from, to: Face::Hit | Face::Focus, .. } => self
                .modifiers
                .iter()
                .any(|it| matches!(it.change, Change::Reroll { .. }) && faces(it.change).any(|(_, face)| face == from)),
            _ => false,
        }
    }

    /// The best of the other player's dice, to reroll.
    fn to_spoil(self, change: Change) -> Places {
        let (mut places, face) = (self.dice.open_to(change), |place: u8| self.dice[usize::from(place)].face);
        places.retain(|place| change.is_reroll() && face(*place).is_success());
        places.sort_by_key(|&place| Reverse(worth(face(place))));
        places.truncate(change.most_picked().unwrap_or(0).into());
        places
    }

    /// A lone hit is likely to be cancelled anyway, and spare evades make up for those that are lost.
    fn is_worth_spoiling(self, modifier: &Modifier, picked: &[u8]) -> bool {
        let (successes, count) = (self.dice.successes(), picked.len().max(1) as f64);
        let spoilt = if modifier.change.is_reroll() { A_REROLL * count } else { count };
        let spare = if self.step.is_defence() { successes.saturating_sub(self.enough).into() } else { 0.0 };
        let gain = if !self.step.is_defence() && successes < 2 { 0.0 } else { spoilt - spare };
        let price = modifier.price.total() * if modifier.per_die { count } else { 1.0 };
        !modifier.is_trade || self.step == DiceStep::Compare || gain > price
    }

    /// The dice to turn, if they could be of several faces.
    fn to_turn(self, change: Change) -> Places {
        let Change::TurnAny { up_to: Some(most), .. } = change else { return Places::new() };
        self.worst_first(self.dice.open_to(change), most)
    }

    /// The die that gains most from being set.
    pub fn weakest(self) -> Places {
        self.worst_first(self.dice.places(|die| !die.fixed), 1)
    }

    /// The worst of the dice that no card will turn anyway come first.
    pub fn worst_first(self, mut places: Places, most: u8) -> Places {
        places.sort_by_key(|&place| {
            let face = self.dice[usize::from(place)].face;
            (face.is_success(), !face.is_success() && self.cards_turn_every(face), worth(face))
        });
        places.truncate(most.into());
        places
    }

    pub fn cards_turn_every(self, face: Face) -> bool {
        let cards = Vec::from_iter(self.modifiers.iter().copied().filter(|it| it.source.card().is_some()));
        ModifiableRoll { modifiers: &cards, ..self }.can_turn(face) >= self.dice.count(face).into()
    }

    /// The likeliest number of evades on this many dice, of those to which one more would make a difference.
    pub fn guess(self, dice: u8) -> u8 {
        let likeliest = (3 * (u16::from(dice) + 1) / 8) as u8;
        self.enough.saturating_sub(1).min(if self.is_all_or_nothing { dice } else { likeliest })
    }

    /// How many dice showing this face can be turned into successes, by a token or for nothing.
    fn can_turn(self, face: Face) -> usize {
        let is_at_hand = |it: &&Modifier| !it.is_trade || it.source == Source::Focus || it.price.is_a_relief();
        let turned = self.modifiers.iter().filter(is_at_hand).map(|modifier| match modifier.change {
            Change::Turn { from, to, up_to, rest, .. } if from == face => {
                let count = usize::from(up_to.filter(|_| rest.is_none()).unwrap_or(u8::MAX));
                match to {
                    Face::Focus if face == Face::Blank && self.turns_every_focus() => count,
                    _ if to.is_success() => count,
                    _ => 0,
                }
            }
            Change::TurnAside if face == Face::Focus => u8::MAX.into(),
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

    fn worth_rerolling(self, modifier: &Modifier) -> Option<Places> {
        modifier.change.is_reroll().then_some(())?;
        let (open, mut failing, price) = (self.dice.open_to(modifier.change), self.failing(), modifier.price.total());
        if let Change::Reroll { up_to, .. } = modifier.change {
            failing.retain(|place| open.contains(place));
            failing.truncate(up_to.map_or(usize::MAX, usize::from));
            let wanted = failing.len().min(self.enough.saturating_sub(self.dice.successes()).into());
            let paid_for = if modifier.per_die { wanted.min(1) } else { wanted };
            return (A_REROLL * paid_for as f64 > price.max(0.0)).then_some(failing);
        }
        // Expected successes, in eighths.
        let each = if self.step == DiceStep::Attack { 4 } else { 3 } + 2 * usize::from(self.turns_every_focus());
        let can_pick = self.modifiers.iter().any(|it| matches!(it.change, Change::Reroll { up_to: None, .. }));
        let kept = 8 * (open.len() - failing.len()) + if can_pick { each * failing.len() } else { 0 };
        let gain = ((each * open.len()) as f64 - kept as f64) / 8.0;
        (gain > price || failing.len() == open.len() && !modifier.is_trade).then(Places::new)
    }
}
