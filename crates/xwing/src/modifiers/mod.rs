//! What each player has at hand to change the dice of an attack. The referee offers it, and the odds search it.
//!
//! Start at [`View::modifiers`]. `bans` says which of them are forbidden, `options` what each could do to the dice as
//! they lie, `loans` which tokens a friend lends, and `prices` what using one takes from its side.

mod bans;
mod loans;
mod options;
mod prices;

pub(crate) use loans::Loan;
pub(crate) use options::BothRolls;
use prices::Price;

use crate::work::cost;
use crate::{
    Ability, Card, CardRef, Change, Cost, Cue, Detail, DiceStep, Effect, Face, FaceSet, Fight, MAX_DICE, Permit,
    Refusal, Rule, Scope, Ship, Shot, Source, Token, View, Window,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Modifier {
    pub source: Source,
    pub change: Change,
    /// For a card, the place of its ability.
    pub ability: u8,
    pub barred: Option<Refusal>,
    pub must: bool,
    /// It is paid for once for each die that is picked.
    pub per_die: bool,
    /// The card's ship does the modifying, and not the ship whose step it is.
    pub itself: bool,
    /// Whether it takes or gives anything besides dice, and whether it has only so many uses.
    pub is_trade: bool,
    pub is_once: bool,
    pub has_effects: bool,
    /// Its effects follow only if an attack die shows one of these, if there are any.
    pub on: FaceSet,
    pub spends_lock: bool,
    pub price: Price,
    /// The most attack dice that its ship may reroll in all, and the card that says so.
    pub most_rerolls: Option<(u8, CardRef)>,
}

/// A card that is used before a roll, to name a result or, with no `face`, to guess the evades.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Call {
    pub card: CardRef,
    pub ability: u8,
    pub face: Option<Face>,
}

impl Modifier {
    fn new(source: Source, change: Change) -> Self {
        Self {
            source,
            change,
            ability: 0,
            barred: None,
            must: false,
            per_die: false,
            itself: false,
            is_trade: false,
            is_once: false,
            has_effects: false,
            on: FaceSet::default(),
            spends_lock: source == Source::Lock,
            price: Price::default(),
            most_rerolls: None,
        }
    }

    fn token(source: Source, change: Change) -> Self {
        Self { is_trade: true, price: Price::of_token(source), ..Self::new(source, change) }
    }

    pub fn is_free(&self) -> bool {
        !(self.is_trade || self.is_once)
    }
}

impl View {
    /// Cards, then tokens. Some may have been used already.
    pub(crate) fn modifiers(&self, shot: &Shot, step: DiceStep) -> Vec<Modifier> {
        let (ship, mut found) = (&self[step.ship(shot)], Vec::new());
        let has_step = |steps: u8| steps >> step as u8 & 1 == 1;
        if has_step(self.marks.dice_steps) {
            let owners = self.flying(ship.side).filter(|it| has_step(it.marks.dice_steps));
            owners.for_each(|owner| self.add_cards(owner, shot, step, &mut found));
        }
        let focus = |to| Change::Turn { from: Face::Focus, to, up_to: None, rest: None, pins: false };
        if step == DiceStep::Attack {
            if self.has_for_an_attack(ship, Loan::Lock(shot.target)) {
                found.push(Modifier::token(Source::Lock, Change::Reroll { up_to: None, showing: FaceSet::default() }));
            }
            if self.has_for_an_attack(ship, Loan::Focus) {
                let sets_aside = self.has(ship, &Rule::May(Permit::SetAsideHit));
                found.push(Modifier::token(
                    Source::Focus,
                    if sets_aside { Change::TurnAside } else { focus(Face::Hit) },
                ));
            }
        } else if step == DiceStep::Defence {
            found.extend(self.reinforcement(ship, shot));
            if ship.tokens[Token::Focus] > 0 {
                found.push(Modifier::token(Source::Focus, focus(Face::Evade)));
            }
            if ship.tokens[Token::Evade] > 0 {
                found.push(Modifier::token(Source::Evade, Change::Add(Face::Evade)));
            }
        }
        found.iter_mut().for_each(|modifier| self.apply_bans(modifier, shot, step));
        found
    }

    fn add_cards(&self, owner: &Ship, shot: &Shot, step: DiceStep, found: &mut Vec<Modifier>) {
        let ship = &self[step.ship(shot)];
        owner.abilities().for_each(|held| {
            self.work.spend(cost::ABILITY);
            let &Ability::Dice {
                step: at,
                change,
                ref of,
                once,
                ref pay,
                ref up_to,
                must,
                may,
                per_die,
                itself,
                instead,
                on,
                ref then,
                ..
            } = held.ability
            else {
                return;
            };
            let scope = Scope::of(owner, held.card, Cue::about(ship.id).during(Some(Fight::of(shot))));
            let card = owner.card_ref(held.card);
            let source = if instead { Source::Alternative(card, held.index) } else { Source::Card(card) };
            let is_first = || found.iter().all(|it| it.source != source);
            if at == step && is_first() && self.is_among(ship, of, &scope) && self.can_use(held.ability, &scope) {
                let most = up_to.as_ref().map(|most| self.count(most, &scope).min(MAX_DICE.into()) as u8);
                found.push(Modifier {
                    ability: held.index,
                    must: must || step.is_compulsory() && !may,
                    per_die,
                    itself,
                    is_trade: !(pay.is_empty() && then.is_empty()) || matches!(change, Change::Deny(_)),
                    is_once: once.is_some(),
                    has_effects: !then.is_empty(),
                    on,
                    spends_lock: pay.iter().any(|cost| matches!(cost, Cost::SpendLock(_))),
                    price: Price::of_card(owner, pay, then),
                    ..Modifier::new(source, most.map_or(change, |most| change.limited_to(most)))
                });
            }
        });
    }

    /// The evade of a reinforce token that faces the attacker (X-L30).
    fn reinforcement(&self, ship: &Ship, shot: &Shot) -> Option<Modifier> {
        (ship.tokens[Token::ReinforceFore] > 0 || ship.tokens[Token::ReinforceAft] > 0).then_some(())?;
        let is_in_arc = self.range_in(ship.id, None, shot.attacker).is_some();
        let token = if is_in_arc { Token::ReinforceFore } else { Token::ReinforceAft };
        let evade = Modifier::new(Source::Card(ship.card_ref(Card::Token(token))), Change::Add(Face::Evade));
        (ship.tokens[token] > 0).then_some(Modifier { must: true, ..evade })
    }

    /// The cards that could be used before a roll of this many dice, with the results that the game would name.
    pub(crate) fn calls(&self, shot: &Shot, defence: bool, count: u8) -> Vec<Call> {
        let (roller, window) =
            if defence { (shot.target, Window::BeforeDefenceDice) } else { (shot.attacker, Window::BeforeAttackDice) };
        let cue = Cue::about(roller).with(Detail::Dice { count, defence, cause: None }).during(Some(Fight::of(shot)));
        let mut found: Vec<Call> = Vec::new();
        for owner in self.flying(self[roller].side).filter(|it| count > 0 && it.reacts_to(window)) {
            for held in owner.abilities() {
                let Ability::When { window: at, of, then, .. } = held.ability else { continue };
                let face = match then.first() {
                    Some(Effect::NameResult) => Some(self.best_face(shot, defence)),
                    Some(Effect::GuessEvades) if defence => None,
                    _ => continue,
                };
                let (scope, card) = (Scope::of(owner, held.card, cue), owner.card_ref(held.card));
                let is_ready = *at == window
                    && self.is_among(&self[roller], of, &scope)
                    && self.can_use(held.ability, &scope)
                    && self.bars_modifying(owner, defence, cue.fight).is_none();
                if is_ready && found.iter().all(|it| it.face.is_some() != face.is_some()) {
                    found.push(Call { card, ability: held.index, face });
                }
            }
        }
        found
    }

    pub(crate) fn best_face(&self, shot: &Shot, defence: bool) -> Face {
        match defence {
            true => Face::Evade,
            false if self.sure(shot).hits => Face::Hit,
            false => Face::Crit,
        }
    }
}
