//! Missions as data: sides, pieces, set-up steps, special rules, reinforcements, exits and victories. The standard game
//! is one of them. `docs/reference/missions.md` describes the file.
//!
//! Start at [`Mission`]. `numbers` holds what a scenario may change, `zones` and `placing` say where pieces may be set
//! up, `arrange` makes whole legal set-ups, `goals` reads what each side is after, `reshape` changes a
//! zone for the editor, and `check` limits a file.

mod arrange;
mod check;
mod edges;
mod goals;
mod numbers;
mod pieces;
mod placing;
mod reshape;
mod special_zones;
mod zones;

use rangeband_core::same_word;
use serde::{Deserialize, Serialize};

pub use check::MAX_BRIEFING;
pub use edges::{Table, TableEdge};
pub use goals::{Contest, Delivery, Goals, Haul};
pub use numbers::{Bound, Number, Sum, Value};
pub(crate) use pieces::MAX_MARKERS;
pub use pieces::{Drift, Marker, ObjectKind, Passing, TokenShip};
pub use placing::{Pieces, Placing, SetupStep};
pub use reshape::{Zone, ZoneFor};
pub use special_zones::{Anywhere, SpecialZone};
pub use zones::{Group, KeepOut, Limit, Zones};

use crate::script::is_default;
use crate::{Abilities, Ability, Amount, Count, MarkerId, RuleNumber, Ships, Side, Squad, Test};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    /// That of a shipped mission, under which the locale files have its words. A player's own has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: String,
    /// In a scenario file, the shipped mission that this is a variant of, whose words it keeps.
    #[serde(default, skip_serializing_if = "is_default")]
    pub words_of: String,
    /// The lines that are shown during set-up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub briefing: Vec<BriefingLine>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub numbers: Vec<Number>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sums: Vec<Sum>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rebel: MissionSide,
    #[serde(default, skip_serializing_if = "is_default")]
    pub imperial: MissionSide,
    /// The cheaper squad's player decides, if neither this nor the scenario says (X-N4).
    #[serde(default, skip_serializing_if = "is_default")]
    pub initiative: Option<Side>,
    /// How many there are unless the scenario says.
    #[serde(default, skip_serializing_if = "is_default")]
    pub asteroids: u8,
    /// A game that is undecided after this many ends (X-N5).
    #[serde(default = "usual_rounds")]
    pub rounds: Amount,
    /// Whether the side that has destroyed more points then wins. If not, it is a draw.
    #[serde(default, skip_serializing_if = "is_default")]
    pub points_decide: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub token_ships: Vec<TokenShip>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub objects: Vec<ObjectKind>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub markers: Vec<Marker>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub counters: Vec<String>,
    pub setup: Vec<SetupStep>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub special_rules: Vec<SpecialRule>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub exits: Vec<Exit>,
    pub victories: Vec<Objective>,
    /// What the top bar shows.
    #[serde(default, skip_serializing_if = "is_default")]
    pub scores: Vec<Score>,
}

fn usual_rounds() -> Amount {
    Amount::Fixed(20.0)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BriefingLine {
    #[serde(default, skip_serializing_if = "is_default")]
    pub picture: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MissionSide {
    /// The most that its squad may cost.
    pub points: Amount,
    /// The squad that the mission prints for it (X-N1).
    pub printed: Option<Squad>,
    pub reinforcements: Option<Reinforcements>,
}

impl Default for MissionSide {
    fn default() -> Self {
        Self { points: Amount::Fixed(100.0), printed: None, reinforcements: None }
    }
}

/// In each End phase the side may place one of these for each of its ships that was lost in the round (X-N8).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reinforcements {
    pub pilot: String,
    pub zone: Vec<Limit>,
}

/// A card that the mission gives to every ship of a squad.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpecialRule {
    pub id: String,
    pub name: String,
    /// Both, if none is given.
    #[serde(default, skip_serializing_if = "is_default")]
    pub side: Option<Side>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rule: RuleNumber,
    #[serde(default, skip_serializing_if = "is_default")]
    pub picture: String,
    pub abilities: Abilities,
}

/// Leaving by these edges does not destroy a ship of this side for which the tests hold (X-N7).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exit {
    pub side: Side,
    pub edges: Vec<TableEdge>,
    /// Of the ship, which is [`Who::Chosen`](crate::Who::Chosen).
    #[serde(default, skip_serializing_if = "is_default")]
    pub only: Vec<Test>,
    /// Of the table: the exit is shut until they hold.
    #[serde(default, skip_serializing_if = "is_default")]
    pub once: Vec<Test>,
}

/// One way to win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    pub id: String,
    pub side: Side,
    pub only: Vec<Test>,
    /// If not, the game ends the moment that it is met (X-N5).
    #[serde(default, skip_serializing_if = "is_default")]
    pub at_round_end: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rule: RuleNumber,
    /// What the end of the game says.
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub id: String,
    pub side: Side,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    pub count: Count,
    #[serde(default, skip_serializing_if = "is_default")]
    pub out_of: Option<Amount>,
}

/// The place of the entry with this id. One that is spelt just so is found first, which is the quick and usual case.
pub(crate) fn place_of<T>(entries: &[T], id: &str, id_of: impl Fn(&T) -> &String) -> Option<usize> {
    entries.iter().position(|it| id_of(it) == id).or_else(|| entries.iter().position(|it| same_word(id_of(it), id)))
}

impl Mission {
    pub fn side(&self, side: Side) -> &MissionSide {
        [&self.rebel, &self.imperial][side.index()]
    }

    pub fn marker(&self, id: &str) -> Option<MarkerId> {
        place_of(&self.markers, id, |marker| &marker.id).map(|place| MarkerId(place as u8))
    }

    /// The place in `objects`.
    pub fn object_kind(&self, id: &str) -> Option<u8> {
        place_of(&self.objects, id, |kind| &kind.id).map(|place| place as u8)
    }

    pub(crate) fn counter(&self, id: &str) -> Option<usize> {
        place_of(&self.counters, id, |counter| counter)
    }

    /// The markers that go with this role.
    pub fn markers_with(&self, role: MarkerId) -> impl Iterator<Item = MarkerId> {
        let goes_with_it = move |it: &Marker| it.with.as_ref().is_some_and(|with| self.marker(with) == Some(role));
        self.markers.iter().zip(0..).filter(move |(it, _)| goes_with_it(it)).map(|(_, place)| MarkerId(place))
    }

    /// Whether the squads take turns to deploy, as in the standard game.
    pub fn deploys_by_skill(&self) -> bool {
        self.setup.iter().any(|step| matches!(step, SetupStep::BySkill { .. }))
    }

    pub fn round_limit(&self) -> u16 {
        self.amount(&self.rounds) as u16
    }

    /// Whether a victory that ends the game at once could come of any event, such as a move or a point of damage.
    pub(crate) fn can_end_at_any_event(&self) -> bool {
        fn is_steady(test: &Test) -> bool {
            let are_steady = |ships: &Ships| ships.range.is_none() && ships.only.iter().all(is_steady);
            match test {
                Test::All(tests) | Test::Any(tests) => tests.iter().all(is_steady),
                Test::Not(test) => is_steady(test),
                Test::Exists(ships) => are_steady(ships),
                Test::AtLeast(count, _) | Test::AtMost(count, _) => match count {
                    Count::Ships(ships) | Count::Markers(ships, _) => are_steady(ships),
                    _ => {
                        matches!(count, Count::Round | Count::Objects(..) | Count::Counter(_) | Count::PointsDestroyed)
                    }
                },
                _ => matches!(test, Test::HasMarker(..) | Test::HasCard(..)),
            }
        }
        self.victories.iter().any(|victory| !victory.at_round_end && !victory.only.iter().all(is_steady))
    }

    /// Every ability that it gives to any ship.
    pub(crate) fn abilities(&self) -> impl Iterator<Item = &Ability> {
        let of_rules = self.special_rules.iter().flat_map(|rule| &*rule.abilities);
        of_rules.chain(self.token_ships.iter().flat_map(|ship| &*ship.abilities))
    }
}
