//! What an ability or a victory can ask about the table.

use std::fmt;

use serde::de::{Deserializer, Visitor};
use serde::{Deserialize, Serialize};

use super::is_default;
use crate::{
    BarAction, Colour, DamageTrait, Face, Figure, FiringArc, FreeAction, Moves, ObjectState, Phase, Ships, Slot,
    TableEdge, Token, Who,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Test {
    All(Vec<Test>),
    Any(Vec<Test>),
    Not(Box<Test>),
    AtLeast(Count, Amount),
    AtMost(Count, Amount),
    Below(Count, Count),
    Exists(Ships),
    Is(Who, Who),
    Has(Who, Token),
    HasMarker(Who, String),
    /// It has a working upgrade of this kind.
    Equipped(Who, Slot),
    /// It is of the card's side.
    Friendly(Who),
    /// Its pilot is.
    Unique(Who),
    /// It is a mission's token, and so neither small nor large.
    IsToken(Who),
    /// This card has put [`Rule::SingledOut`](crate::Rule::SingledOut) on it.
    SingledOut(Who),
    /// It is its turn.
    Active(Who),
    /// In this phase.
    HasAttacked(Who),
    /// From base to base, between the nearest and the farthest band.
    InRange(Who, Who, u8, u8),
    /// A pilot, a working upgrade or a condition, by its id.
    HasCard(Who, String),
    /// It is on the ship's action bar.
    HasAction(Who, BarAction),
    /// It has an action that it could take now.
    CanAct(Who),
    /// It is one of these types of ship, by their ids.
    Flies(Who, Vec<String>),
    /// The first ship has locked the second.
    Locked(Who, Who),
    Phase(Phase),
    /// The attack dice have been rolled.
    DiceRolled,
    Ionised(Who),
    /// Its pilot is of the Resistance or the First Order (X-L1).
    Sequel(Who),
    /// It touches any ship.
    Touching(Who),
    Touches(Who, Who),
    OnObstacle(Who),
    /// The window's bomb is of the card's side.
    OwnBomb,
    /// The ship is at range 1 of the window's bomb.
    NearBomb(Who),
    /// The attack's range is measured through a bomb token of the card's side.
    ThroughOwnBomb,
    /// The ship is up to this range from one of these objects.
    Near(Who, String, Amount),
    /// Measured within the arcs `of` the first ship, or within one of them (X-L36, X-L37).
    InArc {
        of: Who,
        ship: Who,
        #[serde(default, skip_serializing_if = "is_default")]
        arc: Option<FiringArc>,
        /// The nearest and the farthest band.
        #[serde(default, skip_serializing_if = "is_default")]
        range: Option<(u8, u8)>,
    },
    /// The card's ship is docked. Only an ability with this test works then.
    Docked,
    /// This card was switched on this round. An ability with this test outlasts its card (X-L10).
    SwitchedOn,
    /// This dual card has that side up (X-L11).
    Up(crate::CardSide),
    /// This damage card came faceup in an earlier round.
    DealtEarlier,
    /// The card being dealt is faceup, and of this trait if one is given.
    DealtFaceup(Option<DamageTrait>),
    /// The attack's range is in these bands.
    Range(u8, u8),
    Weapon(WeaponKind),
    Obstructed,
    /// The attack was measured in this arc (X-L38).
    FromArc(FiringArc),
    /// This card has been used in its ship's attack.
    UsedInAttack,
    /// The attack was granted by this card.
    ThisExtraAttack,
    /// The attack hit. Of a weapon that attacks twice, after both rolls, either did (X-L47).
    DidHit,
    /// The attack took the last of the defender's hull.
    DidDestroy,
    /// The attack that the window follows dealt the defender a faceup card, even one that was discarded at once.
    DidDealFaceup,
    /// The attack is the first of the round that this ship makes, or that is made on it.
    FirstOfRound(Who),
    /// The window's damage came from this.
    DamageFrom(DamageCause),
    /// The window's manoeuvre, or else the one that its ship has revealed, is of this colour.
    Flew(Colour),
    /// It is one of these.
    FlewOne(Moves),
    /// The window's manoeuvre was chosen on the ship's dial, and is printed there.
    FromDial,
    /// Its template or the ship's final place met an obstacle.
    HitObstacle,
    /// The window's manoeuvre bumped.
    Bumped,
    /// The window is about this token.
    Token(Token),
    /// The window is about this action.
    Did(BarAction),
    /// The window is about one of these actions.
    Took(FreeAction),
    /// The subject was stressed as it took the window's action.
    WasStressed,
    /// The window's token comes from an action on the bar.
    ByAction,
    /// The effect that gave the window's token is about to give that ship another.
    MoreToCome,
    /// The window's ship was destroyed by leaving the table.
    Fled,
}

impl Test {
    /// The tests that it joins or denies.
    pub(crate) fn inner(&self) -> &[Self] {
        if let Self::All(tests) | Self::Any(tests) = self {
            return tests;
        }
        if let Self::Not(test) = self { std::slice::from_ref(test) } else { &[] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WeaponKind {
    Primary,
    Secondary,
    /// This card's. An ability with this test works although the card was discarded to fire.
    This,
    Slot(Slot),
    /// For an extra attack: any but that of the attack which it follows.
    Another,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DamageCause {
    /// The dice of an attack on the ship.
    Attack,
    Bomb,
    Other,
}

/// Something on the table that is counted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Count {
    Number(Amount),
    Round,
    Tokens(Who, Token),
    /// The locks that are on the ship.
    LocksOn(Who),
    /// The dice that show this face in the latest roll outside an attack.
    Showing(Face),
    Skill(Who),
    Hull(Who),
    /// Those that it has left.
    Shields(Who),
    DamageCards(Who),
    /// One of the five on its card, at its full value.
    Figure(Who, Figure),
    /// The printed cost of the attack's weapon.
    WeaponPoints,
    /// Those that the attack's defender rolls.
    DefenceDice,
    Least(Box<Count>, Box<Count>),
    Most(Box<Count>, Box<Count>),
    /// The hits or the crits that the defender has coming, once the dice are compared.
    Uncancelled(crate::Face),
    /// The damage that the defender suffered in the attack that the window follows.
    Suffered,
    /// Of the fastest manoeuvre that it has flown in this round.
    Speed(Who),
    Ships(Ships),
    /// Their hull and shields together.
    Life(Ships),
    Markers(Ships, String),
    /// The range band from the nearest of them to the nearest of these edges.
    RangeToEdge(Ships, Vec<TableEdge>),
    Objects(String, ObjectState),
    Counter(String),
    /// The obstacles within this range of the ship.
    Obstacles(Who, u8),
    /// The bomb tokens, likewise.
    Bombs(Who, u8),
    /// The cost of the enemy ships that are destroyed.
    PointsDestroyed,
}

/// A number, or the name of one that the mission declares.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Amount {
    Fixed(#[serde(serialize_with = "super::write_number")] f64),
    Named(String),
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AmountVisitor)
    }
}

struct AmountVisitor;

impl Visitor<'_> for AmountVisitor {
    type Value = Amount;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number or its name")
    }

    fn visit_f64<E>(self, number: f64) -> Result<Amount, E> {
        Ok(Amount::Fixed(number))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Amount, E> {
        Ok(Amount::Fixed(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Amount, E> {
        Ok(Amount::Fixed(number as f64))
    }

    fn visit_str<E>(self, name: &str) -> Result<Amount, E> {
        Ok(Amount::Named(name.to_owned()))
    }
}
