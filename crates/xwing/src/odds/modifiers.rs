//! What each player has at hand to change the dice of an attack.

use crate::work::cost;
use crate::{
    Ability, Ban, CardRef, Change, Cue, Detail, DiceStep, Effect, Face, FaceSet, Fight, MAX_DICE, Rule, Scope, Shot,
    Source, Token, View, Window,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Modifier {
    pub source: Source,
    pub change: Change,
    /// For a card, the place of its ability.
    pub ability: u8,
    pub forbidden_by: Option<CardRef>,
    /// Whether it can be used again on a weapon's second roll.
    pub lasts: bool,
    /// It works only if the roll shows as many evades as its owner guessed.
    pub is_guess: bool,
}

impl Modifier {
    pub fn new(source: Source, change: Change) -> Self {
        Self { source, change, ability: 0, forbidden_by: None, lasts: false, is_guess: false }
    }

    pub fn focus(to: Face) -> Self {
        Self::new(Source::Focus, Change::Turn { from: Face::Focus, to, up_to: None, rest: None, pins: false })
    }

    pub fn lock() -> Self {
        Self::new(Source::Lock, Change::Reroll { up_to: None, showing: FaceSet::default() })
    }

    pub fn evade() -> Self {
        Self::new(Source::Evade, Change::Add(Face::Evade))
    }
}

impl View {
    /// Cards, then tokens. Some may have been used already.
    pub(crate) fn modifiers(&self, shot: &Shot, step: DiceStep) -> Vec<Modifier> {
        let (ship, fight, mut found) = (&self[step.ship(shot)], Some(Fight::of(shot)), Vec::new());
        let has_step = |steps: u8| steps >> step as u8 & 1 == 1;
        for owner in self
            .ships
            .iter()
            .take_while(|_| has_step(self.marks.dice_steps))
            .filter(|it| has_step(it.marks.dice_steps) && it.side == ship.side && it.pose.is_some())
        {
            owner.abilities().for_each(|held| {
                self.work.spend(cost::ABILITY);
                let Ability::Dice { step: at, change, of, once, pay, up_to, .. } = held.ability else { return };
                let scope = Scope::of(owner, held.card, Cue::about(ship.id).during(fight));
                // A player names the card that they use, so it has only one change on offer.
                let source = Source::Card(owner.card_ref(held.card));
                let is_first = || found.iter().all(|it: &Modifier| it.source != source);
                if *at == step && is_first() && self.is_among(ship, of, &scope) && self.can_use(held.ability, &scope) {
                    let change = up_to
                        .as_ref()
                        .map_or(*change, |most| change.limited_to(self.count(most, &scope).min(MAX_DICE.into()) as u8));
                    let plain = Modifier::new(source, change);
                    found.push(Modifier { ability: held.index, lasts: once.is_none() && pay.is_empty(), ..plain });
                }
            });
        }
        let (locks, focus, evade) = (ship.locks_on(shot.target), ship.tokens[Token::Focus], ship.tokens[Token::Evade]);
        let tokens = match step {
            DiceStep::Attack => [(locks, Modifier::lock()), (focus, Modifier::focus(Face::Hit))],
            DiceStep::Defence => [(focus, Modifier::focus(Face::Evade)), (evade, Modifier::evade())],
            _ => return found,
        };
        found.extend(
            tokens.into_iter().filter(|it| it.0 > 0).map(|(count, modifier)| Modifier { lasts: count > 1, ..modifier }),
        );
        for modifier in &mut found {
            let ban = match (modifier.source, modifier.change) {
                (Source::Focus, _) => Ban::SpendFocus,
                (Source::Evade, _) => Ban::SpendEvade,
                (_, Change::Reroll { .. } | Change::RerollAll) => Ban::Reroll,
                _ => continue,
            };
            modifier.forbidden_by = self.card_with(ship, &Rule::Cannot(ban), fight);
        }
        found
    }

    /// The cards that could name a result or guess the evades before one of a shot's rolls, as the changes that the
    /// game would suggest them for.
    pub(super) fn before_roll(&self, shot: &Shot, defence: bool) -> Vec<Modifier> {
        let (roller, count, window) = if defence {
            (shot.target, shot.defence_dice, Window::BeforeDefenceDice)
        } else {
            (shot.attacker, shot.attack_dice, Window::BeforeAttackDice)
        };
        let (cue, mut found) = (
            Cue::about(roller).with(Detail::Dice { count, defence, cause: None }).during(Some(Fight::of(shot))),
            Vec::new(),
        );
        for owner in self.flying(self[roller].side).filter(|it| count > 0 && it.reacts_to(window)) {
            for held in owner.abilities().filter(|held| held.ability.window() == Some(window)) {
                let (scope, source) = (Scope::of(owner, held.card, cue), Source::Card(owner.card_ref(held.card)));
                let is_ready = matches!(held.ability, Ability::When { of, .. } if self.is_among(&self[roller], of, &scope))
                    && self.can_use(held.ability, &scope);
                let modifier = match held.ability.effects().first().filter(|_| is_ready) {
                    Some(Effect::NameResult) => {
                        Some(Modifier::new(source, Change::Fix(if defence { Face::Evade } else { Face::Crit })))
                    }
                    Some(Effect::GuessEvades) => {
                        Some(Modifier { is_guess: true, ..Modifier::new(source, Change::Add(Face::Evade)) })
                    }
                    _ => None,
                };
                found.extend(modifier.map(|it| Modifier { ability: held.index, ..it }));
            }
        }
        // A guess is tested before any die is changed.
        found.sort_by_key(|it| !it.is_guess);
        found
    }
}
