//! The fields of a scenario file, for the checker, the editor's forms and the reference page.
//! Those under `rules` are declared with [`Rules`].

use rangeband_core::{Cause, Field, FieldFault, FieldPath};

use crate::Rules;

macro_rules! fields {
    ($($(#[$doc:meta])* $name:ident = $field:expr;)*) => {
        $($(#[$doc])* pub const $name: Field = $field;)*

        const OTHERS: &[Field] = &[$($name,)*];
    };
}

fields! {
    SOUTH = Field::plain("south", "pe-south");
    NORTH = Field::plain("north", "pe-north");
    DOMINANCE = Field::plain("dominance", "pe-dominance");
    TERRAIN = Field::plain("terrain", "pe-terrain");
    CAGE_NAME = Field::plain("cages[].name", "pe-cage-name");
    CAGE_HOLDS = Field::plain("cages[].holds", "pe-cage-holds");

    PHASE = Field::plain("positions.under_way.phase", "pe-phase");
    /// The rules' last turn is its real limit.
    TURN = Field::number("positions.under_way.turn", "pe-turn", 1.0, 21.0);
    TO_ACT = Field::plain("positions.under_way.to_act", "pe-to-act");
    /// North has the same fields as South. The side's command values are the real limit of this one.
    SPENT = Field::number("positions.under_way.south.spent", "pe-spent", 0.0, 240.0);
    FREED_SCORE = Field::number("positions.under_way.south.freed", "pe-score-freed", 0.0, 9999.0);
    TROOPER_SCORE = Field::number("positions.under_way.south.troopers", "pe-score-troopers", 0.0, 9999.0);
    INDEPENDENT_SCORE = Field::number("positions.under_way.south.independents", "pe-score-independents", 0.0, 9999.0);
    LOSSES = Field::number("positions.under_way.south.losses", "pe-losses", 0.0, 99_999.0);
    /// A model that stands has at least one life point left.
    WOUNDS = Field::number("positions.south[].wounds", "pe-wounds", 0.0, 99.0);

    PROFILE_NAME = Field::plain("profiles[].name", "pe-profile-name");
    LIST = Field::plain("profiles[].list", "pe-list");
    RANK = Field::plain("profiles[].rank", "pe-rank");
    COST = Field::number("profiles[].cost", "pe-cost", 0.0, u16::MAX as f64);
    MOVEMENT = Field::number("profiles[].movement", "pe-movement", 1.0, 12.0).step(0.5);
    COMBAT = Field::number("profiles[].combat", "pe-combat", 1.0, 15.0);
    DEFENCE = Field::number("profiles[].defence", "pe-defence", 2.0, 6.0);
    PROTECTION = Field::number("profiles[].protection", "pe-protection", 0.0, 20.0);
    LIFE = Field::number("profiles[].life", "pe-life", 1.0, 100.0);
    COMMAND = Field::number("profiles[].command", "pe-command", 0.0, 15.0);
    MELEE = Field::plain("profiles[].melee", "pe-melee");
    RANGED = Field::plain("profiles[].ranged", "pe-ranged");
    SKILL = Field::number("profiles[].ranged.skill", "pe-skill", 1.0, 15.0);
    RANGE = Field::number("profiles[].ranged.range", "pe-range", 1.0, 150.0);
    RANGED_TABLE = Field::plain("profiles[].ranged.table", "pe-ranged-table");
    SLOW = Field::plain("profiles[].ranged.slow", "pe-slow");
    KEYWORDS = Field::plain("profiles[].keywords", "pe-keywords");
    LINKED = Field::plain("profiles[].linked", "pe-linked");
    FIGURE_SIZE = Field::number("profiles[].figure.size", "pe-figure-size", 70.0, 105.0).step(5.0);
    DIAMETER = Field::number("terrain_kinds[].diameter", "pe-diameter", 0.5, 12.0).step(0.5);
}

pub const ALL: &[Field] = &{
    let (mut all, mut place) = ([SOUTH; Rules::FIELDS.len() + OTHERS.len()], 0);
    while place < all.len() {
        all[place] = if place < OTHERS.len() { OTHERS[place] } else { Rules::FIELDS[place - OTHERS.len()] };
        place += 1;
    }
    all
};

/// `owner` leads to what holds the field. The fault names the field, since in a save its place says little.
pub(crate) fn check(field: &Field, owner: &FieldPath, value: impl Into<f64>, field_faults: &mut Vec<FieldFault>) {
    let name = field.path.rsplit('.').next().unwrap_or_default();
    field_faults.extend(field.check(&owner.field(name), value).map(|fault| {
        let cause = Cause::new("prisoners-fault-range").with("field", name);
        FieldFault { cause: cause.with("least", field.least).with("most", field.most), ..fault }
    }));
}
