//! What abilities can know of an attack, and what their effects add to its dice.

use crate::{
    AttackStage, Card, CardRef, Effect, Figure, FiringArc, Grant, MAX_DICE, Scope, ShipId, Shot, View, Weapon,
    WeaponKind,
};

/// What tests can ask of an attack. It outlasts the attack itself, for the abilities that follow one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fight {
    pub attacker: ShipId,
    pub defender: ShipId,
    pub weapon: Weapon,
    pub range: u8,
    pub obstructed: bool,
    pub from: Option<FiringArc>,
    pub defence_dice: u8,
    pub granted_by: Option<Card>,
    pub used: CardsUsed,
    pub hit: bool,
}

impl Fight {
    pub fn of(shot: &Shot) -> Self {
        let Shot { attacker, target, weapon, range, obstructed, from, defence_dice, granted_by, .. } = *shot;
        Self { range, obstructed, from, defence_dice, granted_by, ..Self::aimed(attacker, weapon, target) }
    }

    /// An attack that has yet to be measured.
    pub fn aimed(attacker: ShipId, weapon: Weapon, defender: ShipId) -> Self {
        Self {
            attacker,
            defender,
            weapon,
            range: 0,
            obstructed: false,
            from: None,
            defence_dice: 0,
            granted_by: None,
            used: CardsUsed::default(),
            hit: false,
        }
    }
}

/// The attacker's cards that have been used in one attack. Those that are neither its pilot nor an upgrade count as one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct CardsUsed(u16);

impl CardsUsed {
    pub fn contains(self, card: Card) -> bool {
        self.0 & Self::bit(card) != 0
    }

    pub fn insert(&mut self, card: Card) {
        self.0 |= Self::bit(card);
    }

    fn bit(card: Card) -> u16 {
        if let Card::Upgrade(slot) = card { 4 << (slot % 14) } else { 1 << u16::from(card == Card::Pilot) }
    }
}

impl View {
    /// The attack dice and the defence dice that an effect adds, if it is one that adds any.
    pub(crate) fn dice_added(&self, effect: &Effect, scope: &Scope) -> Option<(i8, i8)> {
        let dice = |count| self.count(count, scope).min(MAX_DICE.into()) as i8;
        if let Effect::ReplaceAgility(count) = effect {
            let agility = scope.cue.fight.map(|it| self.agility_in(it).min(MAX_DICE) as i8);
            return Some((0, agility.map_or(0, |agility| dice(count) - agility)));
        }
        if let Effect::AttackDiceFor(count) = effect {
            return Some((dice(count), 0));
        }
        if let Effect::AddDefenceDice(count) = *effect {
            return Some((0, count));
        }
        if let Effect::AddAttackDice(count) = *effect { Some((count, 0)) } else { None }
    }

    /// Whether such an effect would change how many dice the attack in progress rolls.
    pub(super) fn changes_dice_count(&self, effect: &Effect, scope: &Scope) -> bool {
        let Some((attack, (more_attack, more_defence))) = self.attack.as_ref().zip(self.dice_added(effect, scope))
        else {
            return false;
        };
        let Shot { attacker, target, attack_dice, defence_dice, .. } = attack.shot;
        let changes = |dice: u8, more, ship: ShipId, figure| {
            dice.saturating_add_signed(more) != dice && self.setting(&self[ship], figure, self.fight()).is_none()
        };
        (attack.stage == AttackStage::Declared && changes(attack_dice, more_attack, attacker, Figure::AttackDice))
            || (attack.stage < AttackStage::DefenceRolled
                && changes(defence_dice, more_defence, target, Figure::DefenceDice))
    }

    /// The ship that an [`Effect::Attack`] lets attack, and on what terms.
    pub(crate) fn grant_of(&self, effect: &Effect, card: CardRef, scope: &Scope) -> Option<(ShipId, Grant)> {
        let &Effect::Attack { by, with, ref at, from, .. } = effect else { return None };
        let is_another = with == Some(WeaponKind::Another);
        let grant = Grant {
            card,
            with: with.filter(|_| !is_another),
            not_with: scope.cue.fight.filter(|_| is_another).map(|fight| fight.weapon),
            at: at.as_ref().map(|ships| self.select(ships, scope)),
            from,
        };
        Some((self.who(by, scope)?.id, grant))
    }
}
