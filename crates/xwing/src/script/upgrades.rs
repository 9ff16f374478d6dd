//! How an ability names some of a ship's upgrades.

use rangeband_core::same_word;
use serde::{Deserialize, Serialize};

use super::is_default;
use crate::{Card, Detail, Fitted, Scope, Ship, Slot};

/// With nothing said, it is all of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrades {
    /// Any, if none is given.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slots: Box<[Slot]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub which: Which,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Which {
    #[default]
    Any,
    /// Any but the card that says so.
    Other,
    /// The one that the window is about.
    That,
    Named(Box<str>),
}

impl Upgrades {
    pub(crate) fn has_slot(&self, slot: Slot) -> bool {
        self.slots.is_empty() || self.slots.contains(&slot)
    }

    /// Those of this ship, discarded or not, with their places.
    pub(crate) fn on<'a>(&'a self, ship: &'a Ship, scope: &'a Scope) -> impl Iterator<Item = (u8, &'a Fitted)> {
        (0..).zip(&ship.upgrades).filter(move |&(place, fitted)| {
            self.has_slot(fitted.card.slot)
                && match &self.which {
                    Which::Any => true,
                    Which::Other => scope.card != Some(ship.card_ref(Card::Upgrade(place))),
                    Which::That => {
                        scope.cue.subject == Some(ship.id) && scope.cue.detail == Some(Detail::Upgrade(place))
                    }
                    Which::Named(id) => same_word(&fitted.card.id, id),
                }
        })
    }
}
