//! The pieces that a scenario puts on the table itself.

use std::collections::BTreeMap;

use rangeband_geometry::Pose;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use super::{Held, Played, UnderWay};
use crate::script::is_default;
use crate::{BarAction, CardToken, Manoeuvre, Phase, Quadrant, Rule, ShipId, ShipSet, Side, Token, Until};

/// Stands for an `x` or a `y` that is left out, as it may be for a piece that is off the table.
pub(super) const NOWHERE: f64 = f64::MIN;

/// Pieces that start on the table, anywhere on it. Each list is whole, or empty for the players to place.
/// The pieces of one set-up step are given together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Positions {
    pub rebel: Vec<Start>,
    pub imperial: Vec<Start>,
    pub asteroids: Vec<Pose>,
    /// The mission's objects and token ships, by their ids.
    pub others: BTreeMap<String, Vec<Start>>,
    /// Each asteroid's outline, as a place among the shipped ones. Left out, they are taken in turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub asteroid_shapes: Vec<u8>,
    /// With this, the game goes on from there, and does not begin with its set-up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub under_way: Option<UnderWay>,
    /// The outcomes of chance that come before the first decision.
    #[serde(default, skip_serializing_if = "is_default")]
    pub first_dice: Vec<u32>,
    /// What has been decided since the pieces stood so. It reaches the moments that no table could show, such as the
    /// middle of an attack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub played_since: Vec<Played>,
}

/// Where one piece starts, and for a ship in what state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    #[serde(default = "nowhere", skip_serializing_if = "is_nowhere")]
    pub x: f64,
    #[serde(default = "nowhere", skip_serializing_if = "is_nowhere")]
    pub y: f64,
    /// Only a piece whose facing the mission fixes may leave it out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub heading: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub focus: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub evade: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stress: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ion: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cloak: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tractor: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub jam: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapons_disabled: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reinforce_fore: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reinforce_aft: u8,
    /// The enemy that it has locked, as a place in the other squad. The places after those are its own side's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lock: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub shields_lost: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub facedown: u8,
    /// Ids of damage cards. They count as dealt before the first round, and what they do at once is over.
    #[serde(default, skip_serializing_if = "is_default")]
    pub faceup: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mobile_arc: Quadrant,
    /// It is left off the table, for a card to dock it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub docked: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub off_table: Option<OffTable>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub second_lock: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub touching: ShipSet,
    /// Those of its facedown cards that are known, as one that has been repaired is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub known_facedown: Vec<String>,
    /// Ids of its upgrades.
    #[serde(default, skip_serializing_if = "is_default")]
    pub discarded: Vec<String>,
    /// Ids of its dual cards that have their backs up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub flipped: Vec<String>,
    /// The tokens on its upgrades, where those are not as many as the game starts with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub card_tokens: Vec<(String, CardToken, u8)>,
    /// Ids of the upgrades that have taken the place of others.
    #[serde(default, skip_serializing_if = "is_default")]
    pub brought_in: Vec<String>,
    /// Ids of the cards that it has used, and may use only once in a game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub used_up: Vec<String>,
    /// Each with the side that assigned it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub conditions: Vec<(String, Side)>,
    /// The ship that assigned a condition, if that is not the first that could have.
    #[serde(default, skip_serializing_if = "is_default")]
    pub given_by: Vec<(String, ShipId)>,
    /// Conditions, each with the damage card that lies on it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub held_damage: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules_applied: Vec<Applied>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dial_set: Option<Manoeuvre>,
    /// The enemy has looked at its dial.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dial_seen: bool,
    /// Its dial was not known to whoever made the position. The editor guesses it anew after each change.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dial_guessed: bool,
    /// It has had its turn in this phase.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_acted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub this_round: ThisRound,
    /// In the list of reinforcements: the pilot, if a card has brought it into play.
    #[serde(default, skip_serializing_if = "is_default")]
    pub summoned_as: Option<String>,
    /// The reinforcements that had its number before it, and were destroyed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forerunners: u16,
    /// The mission's markers that it carries, by their ids.
    #[serde(default, skip_serializing_if = "is_default")]
    pub others: BTreeMap<String, Held>,
}

fn nowhere() -> f64 {
    NOWHERE
}

fn is_nowhere(at: &f64) -> bool {
    *at == NOWHERE
}

/// Why a piece is not on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OffTable {
    /// Its player has yet to set it up.
    Waiting,
    Destroyed,
    Escaped,
    /// Of an object.
    Taken,
    /// Of a reinforcement.
    Declined,
    Docked(ShipId),
}

/// What a ship remembers until the next round begins. Cards go by their ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThisRound {
    #[serde(default, skip_serializing_if = "is_default")]
    pub actions: Vec<BarAction>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub card_actions: Vec<String>,
    /// The upgrades whose second action it has taken.
    #[serde(default, skip_serializing_if = "is_default")]
    pub second_actions: Vec<String>,
    /// Those that it may use only once in a round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub used: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub switched_on: Vec<String>,
    /// The faceup cards that it has been dealt.
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dropped_bomb: bool,
    /// The attacks that it has made, and those that have been made on it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attacks: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub defences: u8,
    /// The red manoeuvre that is white for the phase.
    #[serde(default, skip_serializing_if = "is_default")]
    pub eased: Option<Manoeuvre>,
    /// In this phase.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attacked: bool,
    /// The speeds that it has flown. Left out, it is that of its dial, once that is revealed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub speeds: Vec<u8>,
    /// A tractor beam has had its chance to move it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pushed: bool,
    /// The skill that a card has given it for the phase.
    #[serde(default, skip_serializing_if = "is_default")]
    pub skill: Option<u8>,
    /// It is destroyed, but stays for its turn to attack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub doomed: bool,
}

/// A rule that the card of some ship has put on this one for a time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Applied {
    pub ship: ShipId,
    pub card: String,
    pub rule: Rule,
    pub last_round: u16,
    /// Given if it ends before that round does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub until: Option<Until>,
}

impl Positions {
    pub fn phase(&self) -> Phase {
        self.under_way.as_ref().map_or(Phase::Setup, |it| it.phase)
    }

    /// Whether it plays on from where its pieces stand, before anyone is asked anything.
    pub fn has_been_played_on(&self) -> bool {
        !(self.played_since.is_empty() && self.first_dice.is_empty())
    }

    /// Whether it only places pieces, with their tokens and damage, which is all that a save of format 3 can hold.
    pub(crate) fn is_a_set_up(&self) -> bool {
        let mut starts = self.rebel.iter().chain(&self.imperial).chain(self.others.values().flatten());
        self.under_way.is_none()
            && self.asteroid_shapes.is_empty()
            && !self.has_been_played_on()
            && starts.all(Start::is_a_set_up)
    }

    pub(super) fn conditions_named(&self) -> impl Iterator<Item = &String> {
        let called = self.under_way.iter().flat_map(|it| &it.reinforcements).map(|it| &it.1);
        let starts = self.rebel.iter().chain(&self.imperial).chain(self.others.values().flatten()).chain(called);
        starts.flat_map(|start| &start.conditions).map(|it| &it.0)
    }

    pub fn forget_play_since(&mut self) {
        (self.played_since, self.first_dice) = Default::default();
    }

    pub fn squad_mut(&mut self, side: Side) -> &mut Vec<Start> {
        if side == Side::First { &mut self.rebel } else { &mut self.imperial }
    }

    /// For a scenario's file, which leaves out the empty lists that a save has always had.
    pub fn write_briefly<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        macro_rules! write_given {
            ($($field:ident)*) => {{
                let mut fields = serializer.serialize_struct("Positions", [$(stringify!($field)),*].len())?;
                $(if !is_default(&self.$field) {
                    fields.serialize_field(stringify!($field), &self.$field)?;
                })*
                fields.end()
            }};
        }
        write_given!(rebel imperial others asteroids asteroid_shapes under_way first_dice played_since)
    }
}

impl Start {
    pub fn at(x: f64, y: f64, heading: f64) -> Self {
        Self { x, y, heading: Some(heading), ..Self::default() }
    }

    pub fn off(why: OffTable) -> Self {
        Self { x: NOWHERE, y: NOWHERE, off_table: Some(why), ..Self::default() }
    }

    fn is_a_set_up(&self) -> bool {
        let Self {
            x,
            y,
            heading,
            focus,
            evade,
            stress,
            ion,
            cloak,
            lock,
            shields_lost,
            facedown,
            mobile_arc,
            docked,
            ..
        } = *self;
        let (faceup, others) = (self.faceup.clone(), self.others.clone());
        let plain = Self {
            x,
            y,
            heading,
            focus,
            evade,
            stress,
            ion,
            cloak,
            lock,
            shields_lost,
            facedown,
            faceup,
            mobile_arc,
            docked,
            others,
            ..Self::default()
        };
        *self == plain && x != NOWHERE && y != NOWHERE
    }

    /// Brings it to the table, or moves it there.
    pub fn put(&mut self, Pose { x, y, heading }: Pose) {
        (self.x, self.y, self.heading, self.off_table, self.docked) = (x, y, Some(heading), None, false);
    }

    pub fn tokens_mut(&mut self, token: Token) -> &mut u8 {
        match token {
            Token::Focus => &mut self.focus,
            Token::Evade => &mut self.evade,
            Token::Stress => &mut self.stress,
            Token::Ion => &mut self.ion,
            Token::Cloak => &mut self.cloak,
            Token::Tractor => &mut self.tractor,
            Token::Jam => &mut self.jam,
            Token::WeaponsDisabled => &mut self.weapons_disabled,
            Token::ReinforceFore => &mut self.reinforce_fore,
            Token::ReinforceAft => &mut self.reinforce_aft,
        }
    }

    /// With this many of one of the mission's markers.
    #[must_use]
    pub fn carrying(mut self, marker: &str, count: u8) -> Self {
        self.others.insert(marker.to_owned(), Held(count));
        self
    }
}
