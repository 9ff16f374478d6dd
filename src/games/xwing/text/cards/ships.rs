//! What an ability's ships are called.

use rangeband_text::list;
use rangeband_xwing::{Ability, Among, BombKind, Mission, Presence, Ships, Test, Who};

use super::claims::{Claim, provided};
use super::grammar::{Form, Subject, spaced};
use super::nouns::at_range;
use super::window::{Role, Terms};

/// One ship, as the text refers to it.
#[derive(Clone, Copy, PartialEq)]
pub enum Name {
    You,
    That,
    /// For a second ship that is brought up, once the first is [`Name::That`].
    Chosen,
    /// The ship, or the ships, that a relative clause is about.
    Described(Form),
    Attacker,
    Defender,
    Carrier,
    Giver,
    Locked,
    Other,
    /// Each that a bomb catches.
    Caught,
}

impl Name {
    pub fn key(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::That => "that",
            Self::Chosen => "chosen",
            Self::Described(_) => "same",
            Self::Attacker => "attacker",
            Self::Defender => "defender",
            Self::Carrier => "carrier",
            Self::Giver => "giver",
            Self::Locked => "locked",
            Self::Other => "second",
            Self::Caught => "caught",
        }
    }

    pub fn form(self) -> Form {
        match self {
            Self::You => Form::You,
            Self::Described(form) => form,
            _ => Form::It,
        }
    }

    pub fn subject(self) -> Subject {
        let words = match self.form() {
            Form::You => say!("xwing-say-you"),
            Form::They => say!("xwing-say-those-ships"),
            Form::It | Form::Infinitive => say!("xwing-say-ship", ship = self.key()),
        };
        Subject { words, form: self.form() }
    }
}

/// "at range 1 of the defender". That it is of you goes without saying.
pub fn range_from(bands: (u8, u8), around: Name) -> String {
    let range = at_range(bands);
    if around == Name::You { range } else { say!("xwing-say-range-from", range = range, ship = around.key()) }
}

/// How many of a kind are meant.
#[derive(Clone, Copy, PartialEq)]
pub enum Number {
    One,
    Each,
    No,
    /// In the plural.
    Counted,
}

impl Number {
    fn key(self) -> &'static str {
        match self {
            Self::One => "any",
            Self::Each => "each",
            Self::No => "no",
            Self::Counted => "counted",
        }
    }
}

/// What the words of an ability stand for, at one place in its text.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub mission: Option<&'a Mission>,
    /// The abilities that the card's switch turns on.
    pub switched: &'a [&'a Ability],
    /// What the card drops.
    pub bomb: Option<BombKind>,
    pub subject: Name,
    pub other: Name,
    pub chosen: Name,
    pub attacker: Name,
    pub defender: Name,
}

impl<'a> Scope<'a> {
    pub fn new(mission: Option<&'a Mission>) -> Self {
        let (attacker, defender) = (Name::Attacker, Name::Defender);
        Self {
            mission,
            switched: &[],
            bomb: None,
            subject: Name::You,
            other: Name::Other,
            chosen: Name::That,
            attacker,
            defender,
        }
    }

    pub fn name(&self, who: Who) -> Name {
        match who {
            Who::You => Name::You,
            Who::Chosen => self.chosen,
            Who::Subject => self.subject,
            Who::Other => self.other,
            Who::Giver => Name::Giver,
            Who::Attacker => self.attacker,
            Who::Defender => self.defender,
            Who::Carrier => Name::Carrier,
        }
    }

    /// Once a ship has been picked.
    pub fn choosing(&self) -> Self {
        Self {
            chosen: if [self.subject, self.other].contains(&Name::That) { Name::Chosen } else { Name::That },
            ..*self
        }
    }

    pub fn with_role(&self, ship: Name, role: Role) -> Self {
        match role {
            Role::Attacker => Self { attacker: ship, other: Name::Defender, ..*self },
            Role::Defender => Self { defender: ship, other: Name::Attacker, ..*self },
            Role::Either => *self,
        }
    }

    /// Brings up the ship that an ability is about. If it has a name, what is asked of it joins the terms.
    pub fn about(&self, ships: &Ships, terms: &mut Terms) -> (Self, Subject) {
        let Some(name) = self.single(ships) else {
            return (Self { subject: Name::That, ..*self }, self.group(ships, Number::One));
        };
        terms.claims.extend(self.limits(ships, name, true));
        (Self { subject: name, ..*self }, name.subject())
    }

    /// Its name, if they can only be one ship.
    pub fn single(&self, ships: &Ships) -> Option<Name> {
        self.noun(ships.who).err()
    }

    /// The message for a kind of ship, or else the name of the only one.
    fn noun(&self, among: Among) -> Result<&'static str, Name> {
        match among {
            Among::Friends => Ok("xwing-say-friends"),
            Among::Own => Ok("xwing-say-own-ships"),
            Among::Enemies => Ok("xwing-say-enemies"),
            Among::Others => Ok("xwing-say-other-ships"),
            Among::All => Ok("xwing-say-all-ships"),
            Among::You => Err(Name::You),
            Among::Giver => Err(Name::Giver),
            Among::Attacker => Err(self.attacker),
            Among::Defender => Err(self.defender),
            Among::Carrier => Err(Name::Carrier),
        }
    }

    pub fn group(&self, ships: &Ships, number: Number) -> Subject {
        Subject { words: self.ships(ships, number), form: Form::It }
    }

    /// "another friend at range 1 that has a focus token".
    pub fn ships(&self, ships: &Ships, number: Number) -> String {
        let mut ships = ships.clone();
        let is_token = |test: &mut Test| {
            number == Number::One && matches!(test, Test::HasCard(Who::Chosen, id) if self.is_token_ship(id))
        };
        let token = ships.only.extract_if(.., is_token).next();
        let noun = match self.noun(ships.who) {
            _ if let Some(Test::HasCard(_, id)) = token => say!("xwing-say-token-ship", name = self.card(&id)),
            Ok(id) => say!(id, number = number.key()),
            Err(name) if number == Number::Counted => say!("xwing-say-counted-ship", ship = name.key()),
            Err(name) => say!("xwing-say-ship", ship = name.key()),
        };
        let described = Name::Described(if number == Number::Counted { Form::They } else { Form::It });
        let claims = self.limits(&Ships { nearest: None, range: None, ..ships.clone() }, described, true);
        let (own, others): (Vec<_>, Vec<_>) = claims.into_iter().partition(|claim| claim.who == Some(described));
        let own = (!own.is_empty())
            .then(|| say!("xwing-say-that", predicate = list(own.into_iter().map(|claim| claim.words))));
        let others = (!others.is_empty()).then(|| say!("xwing-say-brackets", words = provided(others)));
        spaced([Some(noun), self.nearness(&ships), own, others].into_iter().flatten())
    }

    fn nearness(&self, ships: &Ships) -> Option<String> {
        ships.range.or(ships.nearest)?;
        Some(range_from((ships.nearest.unwrap_or(1), ships.range.unwrap_or(u8::MAX)), self.name(ships.around)))
    }

    /// What has to be so of a ship for it to be one of these, or with `holds` false the opposite of each.
    pub fn limits(&self, ships: &Ships, name: Name, holds: bool) -> Vec<Claim> {
        let presence = match ships.state {
            Presence::OnTable => None,
            Presence::Waiting => Some("xwing-say-waiting"),
            Presence::Docked => Some("xwing-say-aboard"),
            Presence::InPlay => Some("xwing-say-in-play"),
            Presence::Destroyed => Some("xwing-say-destroyed"),
            Presence::Escaped => Some("xwing-say-escaped"),
            Presence::Surviving => Some("xwing-say-surviving"),
        };
        let places = presence
            .map(|id| say!(id))
            .into_iter()
            .chain(self.nearness(ships))
            .map(|place| Claim::is(name, holds, place));
        places.chain(ships.only.iter().map(|test| Self { chosen: name, ..*self }.claim(test, holds))).collect()
    }
}
