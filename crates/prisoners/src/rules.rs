//! The numbers of the game. The shipped ones are in `assets/prisoners`, and a scenario file may change any of them.

use rangeband_core::{Cause, FieldFault, FieldPath};
use rangeband_geometry::Rect;
use serde::{Deserialize, Serialize};

use crate::Side;
use crate::ids::MAX_COMPANY;

/// Declares each number once, with the range in which the game still works.
macro_rules! rules {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $range:expr,)*) => {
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
            $(pub $name: Option<$type>,)*
        }

        impl Rules {
            pub(crate) fn changed(&self, changes: &RuleChanges) -> Self {
                Self { $($name: changes.$name.unwrap_or(self.$name),)* }
            }

            pub(crate) fn check(&self, field_path: &FieldPath, field_faults: &mut Vec<FieldFault>) {
                $(check_range(field_path, stringify!($name), self.$name, $range, field_faults);)*
            }
        }
    };
}

rules! {
    table_width: f64 = 10.0..=100.0,
    table_depth: f64 = 10.0..=100.0,
    deployment_depth: f64 = 2.0..=25.0,
    cage_diameter: f64 = 1.0..=6.0,
    /// What stepping off a cage takes from the move.
    exit_cost: f64 = 0.0..=12.0,
    turns: u8 = 1..=20,
    /// The lowest roll that gives one more turn. With 7 there is none.
    extra_turn_roll: u8 = 1..=7,
    freed_points: u8 = 0..=100,
    trooper_points: u8 = 0..=100,
    independent_points: u8 = 0..=100,
    officer_points: u8 = 0..=100,
    survivor_points: u8 = 0..=100,

    /// Diameters.
    normal_base: f64 = 0.5..=4.0,
    large_base: f64 = 0.5..=4.0,
    /// The widest gap that is still contact.
    contact: f64 = 0.01..=0.2,
    control_zone: f64 = 0.25..=5.0,
    /// What a fathom of difficult ground counts as.
    difficult_cost: f64 = 1.0..=4.0,
    /// How many times MOV a Run or a Rush goes.
    run_factor: f64 = 1.0..=4.0,

    company_points: u16 = 1..=10_000,
    fewest_models: u8 = 1..=MAX_COMPANY,
    most_models: u8 = 1..=MAX_COMPANY,
    independent_copies: u8 = 1..=MAX_COMPANY,
    trooper_copies: u8 = 1..=MAX_COMPANY,
    latecomer_turn: u8 = 1..=20,
    /// A Latecomer arrives more than this from every enemy and cage.
    latecomer_gap: f64 = 0.25..=20.0,
    linked_gap: f64 = 1.0..=100.0,

    bid_points: u8 = 0..=100,
    highest_bid: u8 = 0..=100,
    /// From a cage or another piece.
    terrain_gap: f64 = 0.0..=10.0,
    /// From an impassable piece to the table's edge.
    terrain_edge_gap: f64 = 0.0..=10.0,

    /// For each +1.
    push_cost: u8 = 1..=10,
    most_push: u8 = 0..=5,
    follow_up_cost: u8 = 0..=20,
    charge_bonus: u8 = 0..=5,
    rush_penalty: u8 = 0..=5,
    frenzy_bonus: u8 = 0..=5,
    /// A model is wounded at or below this share of its LP.
    wounded_share: f64 = 0.0..=1.0,
    /// For each supporter.
    support_bonus: u8 = 0..=5,
    most_support: u8 = 0..=5,
    cover_protection: u8 = 0..=10,
    /// For a shot at an engaged enemy.
    into_melee_penalty: u8 = 0..=5,
}

impl Rules {
    pub fn table(&self) -> Rect {
        Rect::new(0.0, 0.0, self.table_width, self.table_depth)
    }
}

pub(crate) fn check_range<T: Copy + Into<f64>>(
    field_path: &FieldPath,
    field: &'static str,
    value: T,
    range: std::ops::RangeInclusive<T>,
    field_faults: &mut Vec<FieldFault>,
) {
    let (value, least, most) = (value.into(), (*range.start()).into(), (*range.end()).into());
    if !(least..=most).contains(&value) {
        let cause = Cause::new("prisoners-fault-range").with("field", field).with("least", least).with("most", most);
        field_faults.push(field_path.field(field).fault(cause));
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
