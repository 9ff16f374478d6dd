//! Whether a ship may attack, and whom (X-21, X-23, X-41, X-L27, X-L50).

use crate::{
    Ban, Card, CardRef, Fight, FiringArc, Permit, Refusal, Rule, Ship, ShipId, ShipSet, Token, View, Weapon, WeaponKind,
};

const NO_ATTACK: Rule = Rule::Cannot(Ban::Attack);
const DISABLED: Card = Card::Token(Token::WeaponsDisabled);

/// The card that grants an extra attack, and its terms.
#[derive(Clone, Copy)]
pub(crate) struct Grant {
    pub card: CardRef,
    pub with: Option<WeaponKind>,
    pub not_with: Option<Weapon>,
    /// Any target, if none are given.
    pub at: Option<ShipSet>,
    pub from: Option<FiringArc>,
}

impl Grant {
    pub(super) fn check(&self, ship: &Ship, weapon: Weapon, target: ShipId) -> Result<(), Refusal> {
        let card = self.card;
        if self.not_with == Some(weapon) || self.with.is_some_and(|kind| !ship.is_weapon(weapon, kind, Some(card.card)))
        {
            return Err(Refusal::WrongWeapon { card });
        }
        if self.at.is_some_and(|ships| !ships.contains(target)) { Err(Refusal::WrongTarget { card }) } else { Ok(()) }
    }
}

impl View {
    /// The enemies on the table, and the ship's friends too if a card lets it attack them.
    pub fn possible_targets<'a>(&'a self, ship: &'a Ship) -> impl Iterator<Item = &'a Ship> + Clone {
        let friends = self.has(ship, &Rule::May(Permit::AttackFriends));
        self.ships.iter().filter(move |it| it.pose.is_some() && (it.side != ship.side || friends && it.id != ship.id))
    }

    /// What keeps the ship from making this attack, wherever its target stands.
    pub(super) fn check_target(&self, ship: &Ship, fight: Fight) -> Result<(), Refusal> {
        let (target, may) = (fight.defender, |permit| self.card_with(ship, &Rule::May(permit), Some(fight)).is_some());
        if target == ship.id || (self[target].side == ship.side && !self.has(ship, &Rule::May(Permit::AttackFriends))) {
            return Err(Refusal::NotAnOption);
        }
        self.check_armed(ship, Some(fight), |ban| ban == DISABLED && may(Permit::AttackDisabled))?;
        if self.are_touching(ship, target) && !may(Permit::AttackTouching) {
            return Err(Refusal::Touching { target });
        }
        Ok(())
    }

    /// What keeps the ship from using this card in place of an attack. A mission's rule takes an attack that could be
    /// made (X-N10). Any other card takes only the chance of one, which a damage card leaves it.
    pub(crate) fn check_instead_of_attack(&self, ship: &Ship, card: Card) -> Result<(), Refusal> {
        self.check_armed(ship, None, |ban| matches!(ban, Card::Damage(_)) && matches!(card, Card::Upgrade(_)))
    }

    fn check_armed(&self, ship: &Ship, fight: Option<Fight>, is_lifted: impl Fn(Card) -> bool) -> Result<(), Refusal> {
        if let Some(card) = self.find_rule(ship, NO_ATTACK.bit(), fight, |card, _| !is_lifted(card.card)) {
            return Err(Refusal::Forbidden { card });
        }
        if self.is_grounded(ship) { Err(Refusal::OnAsteroid { ship: ship.id }) } else { Ok(()) }
    }

    /// Whether it is on an asteroid, and has no card that lets it attack from there.
    pub(crate) fn is_grounded(&self, ship: &Ship) -> bool {
        self.is_on_asteroid(ship.id) && !self.has(ship, &Rule::May(Permit::AttackFromObstacle))
    }

    /// A ship on an asteroid, or with its weapons disabled, does not even have the chance.
    pub(crate) fn has_a_chance_to_attack(&self, ship: &Ship) -> bool {
        ship.tokens[Token::WeaponsDisabled] == 0 && !self.is_grounded(ship)
    }

    /// Whether one of its damage cards forbids its attacks.
    pub(crate) fn is_disarmed_by_damage(&self, ship: &Ship) -> bool {
        self.find_rule(ship, NO_ATTACK.bit(), None, |card, _| matches!(card.card, Card::Damage(_))).is_some()
    }

    /// Whether they count as touching, which a card of either may deny.
    pub(crate) fn are_touching(&self, one: &Ship, other: ShipId) -> bool {
        let is_apart = |ship, from| {
            self.find_rule(ship, Rule::Cannot(Ban::Touch).bit(), None, |card, _| card.ship == from).is_some()
        };
        one.touching.contains(other) && !is_apart(one, other) && !is_apart(&self[other], one.id)
    }
}
