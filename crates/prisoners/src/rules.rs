//! The numbers of the game. The shipped ones are in `assets/prisoners`, and a scenario file may change any of them.

use rangeband_core::{Field, FieldFault, FieldPath};
use rangeband_geometry::Rect;
use serde::{Deserialize, Serialize};

use crate::ids::MAX_COMPANY;
use crate::{Side, fields};

/// Declares each number once, with its name, its step in a form, and the range in which the game still works.
macro_rules! rules {
    ($($(#[$doc:meta])* $name:ident: $type:ty = ($least:expr, $most:expr, $step:expr, $message:literal),)*) => {
        /// Lengths are in fathoms.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Rules {
            $($(#[$doc])* pub $name: $type,)*
        }

        /// The numbers in which a scenario differs from the shipped [`Rules`].
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct RuleChanges {
            $(#[serde(skip_serializing_if = "Option::is_none")] pub $name: Option<$type>,)*
        }

        impl RuleChanges {
            /// `None` goes back to the shipped number.
            pub fn set(&mut self, field: &Field, number: Option<f64>) {
                $(if field.message == $message {
                    self.$name = number.map(|number| number as $type);
                })*
            }
        }

        impl Rules {
            pub const FIELDS: &[Field] = &[
                $(Field::number(concat!("rules.", stringify!($name)), $message, $least as f64, $most as f64).step($step),)*
            ];

            /// Each of [`Rules::FIELDS`], with its value.
            pub fn numbers(&self) -> impl Iterator<Item = (Field, f64)> + use<> {
                Self::FIELDS.iter().copied().zip([$(f64::from(self.$name),)*])
            }

            #[must_use]
            pub fn changed(&self, changes: &RuleChanges) -> Self {
                Self { $($name: changes.$name.unwrap_or(self.$name),)* }
            }

            pub(crate) fn changes_from(&self, usual: &Self) -> RuleChanges {
                RuleChanges { $($name: Some(self.$name).filter(|&it| it != usual.$name),)* }
            }
        }
    };
}

rules! {
    table_width: f64 = (10.0, 100.0, 1.0, "pe-table-width"),
    table_depth: f64 = (10.0, 100.0, 1.0, "pe-table-depth"),
    deployment_depth: f64 = (2.0, 25.0, 0.5, "pe-deployment-depth"),
    cage_diameter: f64 = (1.0, 6.0, 0.5, "pe-cage-diameter"),
    /// What stepping off a cage takes from the move.
    exit_cost: f64 = (0.0, 12.0, 0.5, "pe-exit-cost"),
    turns: u8 = (1, 20, 1.0, "pe-turns"),
    /// The lowest roll that gives one more turn. With 7 there is none.
    extra_turn_roll: u8 = (1, 7, 1.0, "pe-extra-turn-roll"),
    freed_points: u8 = (0, 100, 1.0, "pe-freed-points"),
    trooper_points: u8 = (0, 100, 1.0, "pe-trooper-points"),
    independent_points: u8 = (0, 100, 1.0, "pe-independent-points"),
    officer_points: u8 = (0, 100, 1.0, "pe-officer-points"),
    survivor_points: u8 = (0, 100, 1.0, "pe-survivor-points"),

    /// Diameters.
    normal_base: f64 = (0.5, 4.0, 0.1, "pe-normal-base"),
    large_base: f64 = (0.5, 4.0, 0.1, "pe-large-base"),
    /// The widest gap that is still contact.
    contact: f64 = (0.01, 0.2, 0.01, "pe-contact"),
    control_zone: f64 = (0.25, 5.0, 0.25, "pe-control-zone"),
    /// What a fathom of difficult ground counts as.
    difficult_cost: f64 = (1.0, 4.0, 0.5, "pe-difficult-cost"),
    /// How many times MOV a Run or a Rush goes.
    run_factor: f64 = (1.0, 4.0, 0.5, "pe-run-factor"),

    company_points: u16 = (1, 10_000, 10.0, "pe-company-points"),
    fewest_models: u8 = (1, MAX_COMPANY, 1.0, "pe-fewest-models"),
    most_models: u8 = (1, MAX_COMPANY, 1.0, "pe-most-models"),
    independent_copies: u8 = (1, MAX_COMPANY, 1.0, "pe-independent-copies"),
    trooper_copies: u8 = (1, MAX_COMPANY, 1.0, "pe-trooper-copies"),
    latecomer_turn: u8 = (1, 20, 1.0, "pe-latecomer-turn"),
    /// A Latecomer arrives more than this from every enemy and cage.
    latecomer_gap: f64 = (0.25, 20.0, 0.25, "pe-latecomer-gap"),
    linked_gap: f64 = (1.0, 100.0, 1.0, "pe-linked-gap"),

    bid_points: u8 = (0, 100, 1.0, "pe-bid-points"),
    highest_bid: u8 = (0, 100, 1.0, "pe-highest-bid"),
    /// From a cage or another piece.
    terrain_gap: f64 = (0.0, 10.0, 0.5, "pe-terrain-gap"),
    /// From an impassable piece to the table's edge.
    terrain_edge_gap: f64 = (0.0, 10.0, 0.5, "pe-terrain-edge-gap"),

    /// For each +1.
    push_cost: u8 = (1, 10, 1.0, "pe-push-cost"),
    most_push: u8 = (0, 5, 1.0, "pe-most-push"),
    follow_up_cost: u8 = (0, 20, 1.0, "pe-follow-up-cost"),
    charge_bonus: u8 = (0, 5, 1.0, "pe-charge-bonus"),
    rush_penalty: u8 = (0, 5, 1.0, "pe-rush-penalty"),
    frenzy_bonus: u8 = (0, 5, 1.0, "pe-frenzy-bonus"),
    /// A model is wounded at or below this share of its LP.
    wounded_share: f64 = (0.0, 1.0, 0.05, "pe-wounded-share"),
    /// For each supporter.
    support_bonus: u8 = (0, 5, 1.0, "pe-support-bonus"),
    most_support: u8 = (0, 5, 1.0, "pe-most-support"),
    cover_protection: u8 = (0, 10, 1.0, "pe-cover-protection"),
    /// For a shot at an engaged enemy.
    into_melee_penalty: u8 = (0, 5, 1.0, "pe-into-melee-penalty"),
}

impl Rules {
    /// With the extra one, if a die can give it.
    pub fn last_turn(&self) -> u8 {
        self.turns + u8::from(self.extra_turn_roll <= 6)
    }

    /// One of [`Rules::FIELDS`], held to what the other numbers allow: the two zones may not overlap.
    pub fn limits(&self, field: &Field) -> Field {
        let deepest = field.most.min(self.table_depth / 2.0).max(field.least);
        if field.path == "rules.deployment_depth" { field.within(field.least, deepest) } else { *field }
    }

    pub(crate) fn check(&self, field_path: &FieldPath, field_faults: &mut Vec<FieldFault>) {
        self.numbers().for_each(|(field, number)| fields::check(&field, field_path, number, field_faults));
        if field_faults.is_empty() {
            self.numbers()
                .for_each(|(field, number)| fields::check(&self.limits(&field), field_path, number, field_faults));
        }
    }

    pub fn table(&self) -> Rect {
        Rect::new(0.0, 0.0, self.table_width, self.table_depth)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CageSpot {
    pub name: String,
    /// The side whose model it holds.
    pub holds: Side,
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainKind {
    pub id: String,
    pub name: String,
    pub cost: u8,
    pub diameter: f64,
    pub traits: Vec<Trait>,
}

/// What a piece of terrain does: it bars bases, blocks sight, slows moves or gives cover (P-17).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trait {
    Impassable,
    Opaque,
    Difficult,
    Cover,
}

impl TerrainKind {
    pub fn is(&self, what: Trait) -> bool {
        self.traits.contains(&what)
    }
}

/// A piece that starts on the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainSpot {
    /// The id of a [`TerrainKind`].
    pub kind: String,
    pub x: f64,
    pub y: f64,
}
