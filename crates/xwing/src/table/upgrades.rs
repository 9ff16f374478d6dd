//! An upgrade in play: whether it is discarded, which side is up, and the tokens on it (X-L10 to X-L12).

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Ability, Card, CardSet, Cue, Event, Rule, Scope, Ship, ShipId, ShipState, Upgrade, View};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Fitted {
    pub card: Arc<Upgrade>,
    pub discarded: bool,
    /// It is a dual card with its back up.
    pub flipped: bool,
    /// It took another card's place during the game, and so costs nothing.
    pub brought_in: bool,
    /// By [`CardToken`].
    tokens: [u8; CardToken::ALL.len()],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CardSide {
    Front,
    Back,
}

/// A token that lies on an upgrade, and is not its ship's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CardToken {
    Ordnance,
    Illicit,
    Shield,
    Focus,
}

impl CardSide {
    pub const BOTH: [Self; 2] = [Self::Front, Self::Back];

    #[must_use]
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

impl CardToken {
    pub const ALL: [Self; 4] = [Self::Ordnance, Self::Illicit, Self::Shield, Self::Focus];

    /// Whether it can be given up in place of its card.
    pub fn spares_its_card(self) -> bool {
        matches!(self, Self::Ordnance | Self::Illicit)
    }
}

impl Fitted {
    pub(crate) fn new(card: Arc<Upgrade>) -> Self {
        Self { card, discarded: false, flipped: false, brought_in: false, tokens: [0; _] }
    }

    pub fn side(&self) -> CardSide {
        CardSide::BOTH[usize::from(self.flipped)]
    }

    pub fn tokens(&self, token: CardToken) -> u8 {
        self.tokens[token as usize]
    }

    /// The kinds that it has any of, and how many.
    pub fn tokens_held(&self) -> impl Iterator<Item = (CardToken, u8)> {
        CardToken::ALL.into_iter().zip(self.tokens).filter(|it| it.1 > 0)
    }

    /// A token that could be given up in its place.
    pub fn spare_token(&self) -> Option<CardToken> {
        self.tokens_held().map(|it| it.0).find(|token| token.spares_its_card())
    }

    /// How often it can be spared from being discarded.
    pub fn spares(&self) -> u8 {
        self.tokens_held().filter(|it| it.0.spares_its_card()).fold(0, |sum, it| sum.saturating_add(it.1))
    }
}

impl Ship {
    pub fn upgrade(&self, card: Card) -> Option<&Fitted> {
        if let Card::Upgrade(place) = card { self.upgrades.get(usize::from(place)) } else { None }
    }

    /// Neither side of a dual card works until its ship is placed.
    pub fn side_up(&self, card: Card) -> Option<CardSide> {
        let is_placed = !matches!(self.state, ShipState::Waiting | ShipState::Docked(_));
        self.upgrade(card).filter(|it| is_placed && it.card.sides.is_some()).map(Fitted::side)
    }
}

impl View {
    /// How many of these tokens the card starts a game with.
    pub fn stock_of(&self, ship: &Ship, upgrade: u8, wanted: CardToken) -> u8 {
        let mut stock = 0_u8;
        for owner in &self.ships {
            let upgrades = owner.upgrades.iter().zip(0..).map(|(it, place)| (Card::Upgrade(place), &it.card.abilities));
            for (card, abilities) in upgrades.chain([(Card::Pilot, &owner.pilot.abilities)]) {
                for ability in abilities.iter() {
                    let Ability::Always { rule: Rule::Stocks(upgrades, token, count), on, .. } = ability else {
                        continue;
                    };
                    let scope = Scope::of(owner, card, Cue::default());
                    let is_stocked = |(place, it): (u8, &Fitted)| place == upgrade && !it.brought_in;
                    if *token == wanted && self.fits(ship, on, &scope) && upgrades.on(ship, &scope).any(is_stocked) {
                        stock = stock.saturating_add(*count);
                    }
                }
            }
        }
        stock
    }

    /// Puts on each card the tokens that it starts with.
    pub(crate) fn stock_cards(&mut self) {
        if (self.marks.own_rules | self.marks.other_rules) & Rule::STOCKS == 0 {
            return;
        }
        for ship in 0..self.ships.len() {
            for place in 0..self.ships[ship].upgrades.len() {
                let stock = CardToken::ALL.map(|token| self.stock_of(&self.ships[ship], place as u8, token));
                self.ships[ship].upgrades[place].tokens = stock;
            }
        }
    }

    pub(super) fn show_on_upgrades(&mut self, event: &Event) -> Option<()> {
        let ship = match *event {
            Event::UpgradeDiscarded { ship, upgrade } => {
                self.fitted_mut(ship, upgrade)?.discarded = true;
                ship
            }
            Event::UpgradeRestored { ship, upgrade } => {
                self.fitted_mut(ship, upgrade)?.discarded = false;
                let (owner, card) = (&mut self.ships[ship.index()], CardSet::from_iter([Card::Upgrade(upgrade)]));
                owner.used.set_all(card, false);
                owner.ever_used.set_all(card, false);
                ship
            }
            Event::UpgradeFlipped { ship, upgrade, side } => {
                self.fitted_mut(ship, upgrade).filter(|it| it.card.sides.is_some())?.flipped = side == CardSide::Back;
                ship
            }
            Event::UpgradeReplaced { ship, upgrade, by } => {
                self.fitted_mut(ship, upgrade)?.tokens = [0; _];
                self.fitted_mut(ship, upgrade)?.discarded = true;
                self.bring_in(ship, self.replacements.get(usize::from(by))?.1.clone());
                ship
            }
            Event::CardTokens { ship, upgrade, token, now } => {
                self.fitted_mut(ship, upgrade)?.tokens[token as usize] = now;
                return Some(());
            }
            _ => return None,
        };
        self.refresh(ship);
        Some(())
    }

    /// It comes after the ship's other upgrades, so that they keep their places.
    pub(crate) fn bring_in(&mut self, ship: ShipId, card: Arc<Upgrade>) {
        _ = self.ships[ship.index()].upgrades.try_push(Fitted { brought_in: true, ..Fitted::new(card) });
        self.refresh(ship);
    }

    fn fitted_mut(&mut self, ship: ShipId, upgrade: u8) -> Option<&mut Fitted> {
        self.ships.get_mut(ship.index())?.upgrades.get_mut(usize::from(upgrade))
    }
}
