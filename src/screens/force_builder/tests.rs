//! The builder and the two sides, with no window. Each game's catalogue calls these from its own tests.

use egui_kittest::Harness;
use rangeband_core::{Document, Seat};

use super::builder::Builder;
use super::builder_panel::BuilderAction;
use super::force_list::ForceList;
use super::{ForceCatalogue, ForcePicker, ScenarioForces};
use crate::screens::tests::harness;
use crate::table::Seating;

/// A builder on a blank force, and whether that force has been put to use.
pub fn builder<A: ForceCatalogue>(catalogue: A) -> Harness<'static, (A::Force, bool)> {
    let mut builder = Builder::new(&catalogue, Seat(0), A::blank(0), None);
    builder.is_kept = false;
    harness((builder.force.clone(), false), move |ui, (force, is_used)| {
        match builder.show(ui, &catalogue) {
            Some(BuilderAction::Use) => *is_used = true,
            action => _ = action.and_then(|action| builder.carry_out(&catalogue, action)),
        }
        force.clone_from(&builder.force);
    })
}

/// A new-game screen with only the ready-made forces.
pub fn sides<A: ForceCatalogue>(catalogue: A) -> Harness<'static, (ForcePicker<A>, Seating)> {
    let picker = ForcePicker::of(ForceList::of(catalogue, None, Vec::new()));
    harness((picker, Seating::default()), |ui, (picker, seating)| picker.show_sides(ui, seating))
}

/// A scenario's new-game screen, and the other forces that it was last started with.
pub fn scenario_sides<A: ScenarioForces>(text: &str) -> Harness<'static, Option<[Option<A::Force>; 2]>> {
    let file = Document::parse("test.ron", text).unwrap();
    let (catalogue, given) = A::of_scenario(&file).unwrap();
    let mut picker = ForcePicker::of(ForceList::of(catalogue, Some(given), Vec::new()));
    let (mut seating, mut tried) = (Seating::default(), None);
    harness(None, move |ui, started| {
        *started = picker.show_scenario(ui, &file, &mut seating, &mut tried).or(started.take())
    })
}
