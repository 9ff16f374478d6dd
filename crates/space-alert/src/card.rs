//! Action cards (S-9, S-10).

use serde::{Deserialize, Serialize};

use crate::set::elements;
use crate::{Element, Station, Way};

/// What one half of a card says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Action {
    Red,
    Blue,
    Lift,
    A,
    B,
    C,
    Bots,
    HeroicA,
    HeroicB,
    HeroicBots,
    /// A heroic movement.
    To(Station),
}

impl Action {
    /// Each action, with the word that files have for it.
    pub const WORDS: [(Self, &str); 16] = [
        (Self::Red, "red"),
        (Self::Blue, "blue"),
        (Self::Lift, "lift"),
        (Self::A, "A"),
        (Self::B, "B"),
        (Self::C, "C"),
        (Self::Bots, "bots"),
        (Self::HeroicA, "heroic-A"),
        (Self::HeroicB, "heroic-B"),
        (Self::HeroicBots, "heroic-bots"),
        (Self::To(Station::UpperRed), "to:upper-red"),
        (Self::To(Station::UpperWhite), "to:upper-white"),
        (Self::To(Station::UpperBlue), "to:upper-blue"),
        (Self::To(Station::LowerRed), "to:lower-red"),
        (Self::To(Station::LowerWhite), "to:lower-white"),
        (Self::To(Station::LowerBlue), "to:lower-blue"),
    ];

    pub fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(action, _)| *action == self).map_or("", |(_, word)| word)
    }

    pub fn is_heroic(self) -> bool {
        matches!(self, Self::HeroicA | Self::HeroicB | Self::HeroicBots | Self::To(_))
    }

    pub fn half(self) -> Half {
        if matches!(self, Self::Red | Self::Blue | Self::Lift | Self::To(_)) { Half::Movement } else { Half::Action }
    }

    /// The heroic form of A, B or battlebots.
    pub(crate) fn heroic(self) -> Option<Self> {
        match self {
            Self::A => Some(Self::HeroicA),
            Self::B => Some(Self::HeroicB),
            Self::Bots => Some(Self::HeroicBots),
            _ => None,
        }
    }

    /// A heroic A, B or battlebots as a plain one. Any other action is as it was.
    pub(crate) fn plain(self) -> Self {
        match self {
            Self::HeroicA => Self::A,
            Self::HeroicB => Self::B,
            Self::HeroicBots => Self::Bots,
            _ => self,
        }
    }

    /// Where a member who plays it in this station ends up.
    pub(crate) fn leads_from(self, station: Station) -> Station {
        match self {
            Self::Red => station.beyond(Way::Red),
            Self::Blue => station.beyond(Way::Blue),
            Self::Lift => station.beyond(Way::Lift),
            Self::To(to) => to,
            _ => station,
        }
    }
}

impl From<Way> for Action {
    fn from(way: Way) -> Self {
        [Self::Red, Self::Blue, Self::Lift][way.index()]
    }
}

elements! {
    pub enum Half { Action, Movement }
}

impl Half {
    #[must_use]
    pub fn other(self) -> Self {
        Self::ALL[1 - self.index()]
    }
}

elements! {
    /// A card, named after its two halves. A heroic card is named after the station that it leads to.
    pub enum Card {
        ARed, ABlue, ALift, BRed, BBlue, BLift, CRed, CBlue, CLift, BotsRed, BotsBlue, BotsLift,
        HeroicUpperRed, HeroicLowerRed, HeroicUpperWhite, HeroicLowerWhite, HeroicUpperBlue, HeroicLowerBlue,
    }
}

impl Card {
    const ORDINARY: usize = 12;

    fn station(self) -> Option<Station> {
        self.index().checked_sub(Self::ORDINARY).map(|index| Station::ALL[index])
    }

    pub fn is_heroic(self) -> bool {
        self.station().is_some()
    }

    pub(crate) fn shows(self, action: Action) -> bool {
        self.action(action.half()) == action
    }

    pub fn action(self, half: Half) -> Action {
        match (self.station(), half) {
            (None, Half::Action) => [Action::A, Action::B, Action::C, Action::Bots][self.index() / 3],
            (None, Half::Movement) => Way::ALL[self.index() % 3].into(),
            (Some(station), Half::Movement) => Action::To(station),
            (Some(Station::LowerRed | Station::LowerBlue), Half::Action) => Action::HeroicA,
            (Some(Station::UpperRed | Station::UpperBlue), Half::Action) => Action::HeroicB,
            (Some(_), Half::Action) => Action::HeroicBots,
        }
    }
}

/// A hand or a pile, in no order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Cards([u8; 18]);

impl Cards {
    pub const DECK: Self = Self([10, 10, 10, 8, 8, 8, 7, 7, 7, 5, 5, 5, 0, 0, 0, 0, 0, 0]);
    pub const HEROIC: Self = Self([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1]);

    pub fn count(&self, card: Card) -> u8 {
        self.0[card.index()]
    }

    pub fn len(&self) -> usize {
        self.0.iter().copied().map(usize::from).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn add(&mut self, card: Card) {
        self.0[card.index()] = self.count(card).saturating_add(1);
    }

    pub fn remove(&mut self, card: Card) {
        self.0[card.index()] = self.count(card).saturating_sub(1);
    }

    /// Every card, copies included.
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        Card::ALL.iter().flat_map(move |&card| std::iter::repeat_n(card, self.count(card).into()))
    }

    /// One of each card.
    pub fn kinds(self) -> impl Iterator<Item = Card> + Clone {
        Card::ALL.iter().copied().filter(move |&card| self.count(card) > 0)
    }
}
