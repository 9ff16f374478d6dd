//! Finding a ship's cards, and which of their abilities work.

use std::sync::{Arc, LazyLock};

use rangeband_core::same_word;

use crate::{
    Abilities, Ability, Card, CardRef, DamageCard, DamageId, Fitted, Once, Ship, ShipId, Slot, SpecialRule, Test, View,
    Weapon, WeaponKind, Window,
};

/// What a card is called. Its words are in the locale files under its id, which is unique only among its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardName<'a> {
    pub id: &'a str,
    pub name: &'a str,
}

/// Why a card does nothing just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spent {
    Discarded,
    /// It can be used only so often, and has been.
    Used(Once),
    /// A damage card has switched it off.
    Ignored,
}

/// An ability, and where to find it again.
#[derive(Clone, Copy)]
pub(crate) struct AbilityOnCard<'a> {
    pub card: Card,
    pub index: u8,
    pub ability: &'a Ability,
}

fn held(card: Card, abilities: &[Ability]) -> impl Iterator<Item = AbilityOnCard<'_>> {
    abilities.iter().enumerate().map(move |(index, ability)| AbilityOnCard { card, index: index as u8, ability })
}

impl Ability {
    /// A weapon that is discarded to fire still shapes its own attack, and what is switched on stays on (X-L10).
    fn outlasts_its_card(&self) -> bool {
        self.tests().iter().any(|test| matches!(test, Test::Weapon(WeaponKind::This) | Test::SwitchedOn))
    }
}

impl Ship {
    pub fn card_ref(&self, card: Card) -> CardRef {
        CardRef { ship: self.id, card }
    }

    /// The abilities of its working cards, whether or not their tests hold.
    pub(crate) fn abilities(&self) -> impl Iterator<Item = AbilityOnCard<'_>> {
        let pilot = std::iter::once((Card::Pilot, &self.pilot.abilities, !self.no_pilot_abilities));
        let upgrades = self
            .upgrades
            .iter()
            .enumerate()
            .map(|(slot, it)| (Card::Upgrade(slot as u8), &it.card.abilities, self.has_working(it)));
        let damage = self.faceup.iter().map(|faceup| (Card::Damage(faceup.id), &faceup.card.abilities, true));
        let cards = pilot
            .chain(upgrades)
            .chain(damage)
            .chain(self.lent.iter().map(|(card, abilities)| (*card, abilities, !matches!(card, Card::Shared(_)))));
        let is_docked = self.carrier().is_some();
        cards.flat_map(move |(card, abilities, works)| {
            held(card, abilities).filter(move |it| {
                (works || it.ability.outlasts_its_card()) && (!is_docked || it.ability.tests().contains(&Test::Docked))
            })
        })
    }

    /// Whether one of its upgrades is neither discarded nor switched off by a damage card.
    pub(super) fn has_working(&self, fitted: &Fitted) -> bool {
        !(fitted.discarded || self.no_pilot_abilities && fitted.card.slot == Slot::Elite)
    }

    pub(crate) fn has_card(&self, id: &str) -> bool {
        let mut upgrades = self.upgrades.iter().filter(|it| self.has_working(it));
        same_word(&self.pilot.id, id)
            || upgrades.any(|it| same_word(&it.card.id, id))
            || self.condition_cards.iter().any(|it| same_word(&it.id, id))
    }

    pub(crate) fn reacts_to(&self, window: Window) -> bool {
        self.marks.windows & window.bit() != 0
    }

    /// `card` is the one that [`WeaponKind::This`] stands for.
    pub(crate) fn is_weapon(&self, weapon: Weapon, kind: WeaponKind, card: Option<Card>) -> bool {
        match (kind, weapon) {
            (WeaponKind::Primary, Weapon::Primary) | (WeaponKind::Secondary, Weapon::Secondary(_)) => true,
            (WeaponKind::This, Weapon::Secondary(slot)) => card == Some(Card::Upgrade(slot)),
            (WeaponKind::Slot(wanted), Weapon::Secondary(slot)) => {
                self.upgrades.get(usize::from(slot)).is_some_and(|it| it.card.slot == wanted)
            }
            _ => false,
        }
    }
}

impl View {
    pub fn damage_card(&self, id: DamageId) -> Option<&DamageCard> {
        self.damage_deck.get(id.index()).map(Arc::as_ref)
    }

    pub fn special_rule(&self, card: Card) -> Option<&SpecialRule> {
        if let Card::Rule(place) = card { self.mission.special_rules.get(usize::from(place)) } else { None }
    }

    fn printed(&self, CardRef { ship, card }: CardRef) -> Option<(&String, &String, &Abilities)> {
        let ship = self.ship(ship)?;
        match card {
            Card::Pilot => Some((&ship.pilot.id, &ship.pilot.name, &ship.pilot.abilities)),
            Card::Borrowed(lender) => self.printed(CardRef { ship: lender, card: Card::Pilot }),
            Card::Upgrade(slot) => {
                ship.upgrades.get(usize::from(slot)).map(|it| (&it.card.id, &it.card.name, &it.card.abilities))
            }
            Card::Damage(id) => self.damage_card(id).map(|it| (&it.id, &it.name, &it.abilities)),
            Card::Condition(id) => self.conditions.get(id.index()).map(|it| (&it.id, &it.name, &it.abilities)),
            Card::Rule(_) => self.special_rule(card).map(|it| (&it.id, &it.name, &it.abilities)),
            Card::Shared(lender) => {
                self.printed(CardRef { ship: lender, card: Card::Upgrade(self.ship(lender)?.shared_elite()?) })
            }
            Card::Token(_) | Card::Action(_) => None,
        }
    }

    /// It names a card that has been discarded or repaired too.
    pub fn card(&self, card: CardRef) -> Option<CardName<'_>> {
        self.printed(card).map(|(id, name, _)| CardName { id, name })
    }

    /// What is printed on a card, whether or not it still works.
    pub fn abilities_of(&self, card: CardRef) -> &Abilities {
        static NONE: LazyLock<Abilities> = LazyLock::new(Abilities::default);
        self.printed(card).map_or(&NONE, |it| it.2)
    }

    pub fn spent(&self, card: CardRef) -> Option<Spent> {
        let ship = self.ship(card.ship)?;
        let fitted = if let Card::Upgrade(slot) = card.card { ship.upgrades.get(usize::from(slot)) } else { None };
        if fitted.is_some_and(|it| it.discarded) {
            return Some(Spent::Discarded);
        }
        if ship.no_pilot_abilities && (card.card == Card::Pilot || fitted.is_some_and(|it| it.card.slot == Slot::Elite))
        {
            return Some(Spent::Ignored);
        }
        let is_used = |once: &Once| match once {
            Once::Round => ship.used.contains(card.card),
            Once::Game => ship.ever_used.contains(card.card),
        };
        self.abilities_of(card).iter().filter_map(Ability::once).find(is_used).map(Spent::Used)
    }

    /// The cards that the ship has besides its pilot, its upgrades and its damage.
    pub fn lent_cards(&self, ship: ShipId) -> impl Iterator<Item = CardRef> {
        self[ship].lent.iter().map(move |it| CardRef { ship, card: it.0 })
    }

    /// The first copy of the same card, since copies share their action.
    pub(crate) fn first_copy(&self, ship: &Ship, card: Card) -> Card {
        let id = |card| self.card(ship.card_ref(card)).map(|it| it.id);
        let is_same = |other: &Card| id(*other) == id(card);
        let first = match card {
            Card::Upgrade(slot) => (0..slot).map(Card::Upgrade).find(is_same),
            Card::Damage(DamageId(nth)) => {
                (self.decks[ship.side.index()].0..nth).map(|nth| Card::Damage(DamageId(nth))).find(is_same)
            }
            _ => None,
        };
        first.unwrap_or(card)
    }
}
