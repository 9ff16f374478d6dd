//! What a player has at hand to change a roll, and the order in which it is best used.

use crate::dice::Places;
use crate::{Ability, CardRef, Change, Dice, DiceStep, Face, Rule, ShipId, Shot, Source, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Modifier {
    pub source: Source,
    pub change: Change,
    pub forbidden_by: Option<CardRef>,
}

impl Modifier {
    fn new(source: Source, change: Change) -> Self {
        Self { source, change, forbidden_by: None }
    }

    pub fn focus(to: Face) -> Self {
        Self::new(Source::Focus, Change::Turn { from: Face::Focus, to, up_to: None, rest: None, pins: false })
    }

    pub fn lock() -> Self {
        Self::new(Source::Lock, Change::Reroll { up_to: None, showing: None })
    }

    pub fn evade() -> Self {
        Self::new(Source::Evade, Change::Add(Face::Evade))
    }
}

impl DiceStep {
    /// The ship whose player changes the dice.
    pub(crate) fn ship(self, shot: &Shot) -> ShipId {
        match self {
            Self::FirstRoll | Self::Attack => shot.attacker,
            Self::Disrupt | Self::Defence => shot.target,
        }
    }
}

impl View {
    /// Cards, then tokens. Some may have been used already.
    pub(crate) fn modifiers(&self, shot: &Shot, step: DiceStep) -> Vec<Modifier> {
        let (ship, during) = (&self[step.ship(shot)], Some((self, shot)));
        let mut found = Vec::new();
        for friend in self.flying(ship.side) {
            friend.abilities().for_each(|held| {
                let &Ability::Dice { step: at, change, for_friends, .. } = held.ability else { return };
                let reaches = || match for_friends {
                    None => friend.id == ship.id,
                    Some(range) => friend.id != ship.id && self.is_in_range(friend.id, ship.id, range),
                };
                if at == step && reaches() && friend.meets(held, during) {
                    found.push(Modifier::new(Source::Card(friend.card_ref(held.card)), change));
                }
            });
        }
        let tokens = match step {
            DiceStep::Attack => [
                (ship.locks.contains(shot.target), Modifier::lock()),
                (ship.tokens.focus > 0, Modifier::focus(Face::Hit)),
            ],
            DiceStep::Defence => {
                [(ship.tokens.focus > 0, Modifier::focus(Face::Evade)), (ship.tokens.evade > 0, Modifier::evade())]
            }
            DiceStep::FirstRoll | DiceStep::Disrupt => return found,
        };
        found.extend(tokens.into_iter().filter_map(|(held, modifier)| held.then_some(modifier)));

        let (attacker, target) = (&self[shot.attacker], &self[shot.target]);
        for modifier in &mut found {
            modifier.forbidden_by = match (step, modifier.source, modifier.change) {
                (DiceStep::Attack, Source::Focus, _) => target.card_with(&Rule::AttackerSpendsNoFocus, during),
                (DiceStep::Attack, _, Change::Reroll { .. } | Change::RerollAll) => {
                    target.card_with(&Rule::AttackerRerollsNothing, during)
                }
                (_, Source::Evade, _) => attacker.card_with(&Rule::TargetSpendsNoEvade, during),
                _ => None,
            };
        }
        found
    }
}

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

/// A roll, and what can still be used on it.
#[derive(Clone, Copy)]
pub(crate) struct ModifiableRoll<'a> {
    pub step: DiceStep,
    pub dice: &'a Dice,
    pub modifiers: &'a [Modifier],
    /// More successes than this are wasted: for a defence, it is the hits and crits to cancel.
    pub enough: u8,
}

impl ModifiableRoll<'_> {
    /// The best modifier to use next, with the dice to pick: rerolls first, then cards, then tokens.
    pub fn advice(self) -> Option<(Modifier, Places)> {
        let mut usable = self.modifiers.iter().copied().filter(|it| self.could_help(it.change));
        match self.step {
            DiceStep::FirstRoll | DiceStep::Disrupt => usable.next().map(|it| (it, self.best_to_spoil(it.change))),
            DiceStep::Attack | DiceStep::Defence => {
                let reroll = usable.clone().find_map(|it| Some((it, self.worth_rerolling(it.change)?)));
                reroll.or_else(|| {
                    let sure = usable.filter(|it| matches!(it.change, Change::Turn { .. } | Change::Add(_)));
                    let from = |change| if let Change::Turn { from, .. } = change { worth(from) } else { u8::MAX };
                    let best = sure.min_by_key(|it| (!matches!(it.source, Source::Card(_)), from(it.change)));
                    best.map(|it| (it, Places::new()))
                })
            }
        }
    }

    /// Whether a player could want this change.
    pub fn could_help(self, change: Change) -> bool {
        let mut open = self.dice.open_to(change).into_iter().map(|place| self.dice[usize::from(place)].face);
        match (self.step, change) {
            (DiceStep::FirstRoll, _) => open.next().is_some(),
            (DiceStep::Disrupt, _) => open.any(is_success),
            _ if self.dice.successes() >= self.enough => false,
            (_, Change::Turn { from, to, .. }) => worth(to) > worth(from) && open.next().is_some(),
            (_, Change::Reroll { .. } | Change::RerollAll) => open.any(|face| !is_success(face)),
            (_, Change::Add(_)) => true,
        }
    }

    fn best_to_spoil(self, change: Change) -> Places {
        let Change::Reroll { up_to, .. } = change else { return Places::new() };
        let mut places = self.dice.open_to(change);
        places.retain(|place| self.step == DiceStep::FirstRoll || is_success(self.dice[usize::from(*place)].face));
        places.sort_by_key(|&place| std::cmp::Reverse(worth(self.dice[usize::from(place)].face)));
        places.truncate(up_to.map_or(usize::MAX, usize::from));
        places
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
            Change::Turn { .. } | Change::Add(_) => None,
        }
    }
}
