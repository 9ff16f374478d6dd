//! Putting the models where a scenario's positions say.

use rangeband_core::{Cause, FieldFault, FieldPath, same_word};
use rangeband_geometry::Point;

use super::side_field;
use crate::setup::can_fill;
use crate::{CageId, Event, Keyword, ModelId, Phase, Place, Rank, Refusal, Scenario, Side, Start, View, fields};

impl Scenario {
    pub(super) fn set_out_models(&self, side: Side, view: &mut View, field_faults: &mut Vec<FieldFault>) {
        let (field_path, starts) =
            (FieldPath::top().field("positions").field(side_field(side)), self.positions.of(side));
        let models = Vec::from_iter(view.models_of(side).map(|model| model.id));
        if starts.is_empty() && !self.positions.is_in_play() {
            return;
        }
        if self.terrain.is_none() && !starts.is_empty() {
            field_faults.push(field_path.fault(Cause::new("prisoners-fault-positions-terraform")));
        }
        if starts.len() != models.len() {
            let cause = Cause::new("prisoners-fault-positions").with("count", starts.len());
            field_faults.push(field_path.fault(cause.with("models", models.len())));
        }
        for (index, (model, start)) in models.into_iter().zip(starts).enumerate() {
            let field_path = field_path.item(index);
            field_faults.extend(set_out(view, model, start).err().map(|cause| field_path.fault(cause)));
            if let Start::Standing { wounds, .. } = *start {
                let most = f64::from(view.models[model.index()].profile.life) - 1.0;
                fields::check(&fields::WOUNDS.within(0.0, most), &field_path, wounds, field_faults);
            }
        }
    }

    /// The players must be able to finish what the positions leave to them.
    pub(super) fn check_rest_of_set_up(&self, side: Side, view: &View, field_faults: &mut Vec<FieldFault>) {
        if view.placed(side, Place::Undeployed).is_empty() || view.turn > 0 || view.phase == Phase::Over {
            return;
        }
        let (field_path, cages) = (FieldPath::top().field(side_field(side)), view.cages_to_fill(side).len());
        let is_placed = |id: ModelId| view.models[id.index()].place != Place::Undeployed;
        let splits_pair = view.models_of(side).any(|it| it.partner.is_some_and(|id| is_placed(id) != is_placed(it.id)));
        if !can_fill(view.models_of(side), cages) || splits_pair && cages > 0 {
            field_faults.push(field_path.fault(Cause::new("prisoners-fault-cannot-fill").with("cages", cages)));
        }
        if view.pack(side).is_none() {
            field_faults.push(field_path.fault(Cause::new("prisoners-fault-zone-full")));
        }
    }
}

/// It is put there even if it may not be, so that the editor can show the fault on it.
fn set_out(view: &mut View, id: ModelId, start: &Start) -> Result<(), Cause> {
    let (profile, is_in_play) = (view.models[id.index()].profile.clone(), view.turn > 0);
    let fault_if = |is_faulty: bool, message: &'static str| {
        if is_faulty { Err(Cause::new(message).with("name", profile.name.as_str())) } else { Ok(()) }
    };
    let may_not_be_caged = fault_if(profile.rank == Rank::Officer, "prisoners-fault-officer-caged");
    let model = &mut view.models[id.index()];
    match *start {
        Start::Late => fault_if(!profile.is(Keyword::Latecomer), "prisoners-fault-not-late"),
        Start::Undeployed => fault_if(is_in_play && model.place != Place::Late, "prisoners-fault-undeployed"),
        Start::At(x, y) => stand(view, id, Point::new(x, y)),
        Start::Standing { x, y, wounds, acted, unloaded, freed } => {
            (model.life, model.activated, model.freed) = (model.life.saturating_sub(wounds), acted, freed);
            model.loaded &= !unloaded;
            stand(view, id, Point::new(x, y))?;
            fault_if(unloaded && !profile.ranged.as_ref().is_some_and(|it| it.slow), "prisoners-fault-not-slow")?;
            if freed { may_not_be_caged } else { Ok(()) }
        }
        Start::Caged(ref name) => may_not_be_caged.and(imprison(view, id, name).map(drop)),
        Start::OnCage { ref cage, acted } => {
            model.activated = acted;
            let cage = imprison(view, id, cage)?;
            view.show(&Event::Freed { model: id, cage, by: id });
            may_not_be_caged.and(fault_if(!is_in_play, "prisoners-fault-freed-early"))
        }
        Start::Eliminated { x, y, acted } => {
            let at = Point::new(x, y);
            (model.place, model.life, model.activated) = (Place::Eliminated, 0, acted);
            let is_on_table =
                at.is_finite() && view.rules.table().contains(&model.base_at(at).grown(-model.radius).bounds());
            model.at = if is_on_table { at } else { model.at };
            fault_if(!is_on_table, "prisoners-fault-off-table")
        }
    }
}

fn stand(view: &mut View, id: ModelId, at: Point) -> Result<(), Cause> {
    let room = view.check_room(&view.models[id.index()], at);
    view.stand(id, Some(at).filter(|at| at.length() < super::FARTHEST).unwrap_or_default());
    room.map_err(|refusal| match refusal {
        Refusal::Overlaps { .. } => Cause::new("prisoners-fault-overlap"),
        _ => Cause::new("prisoners-fault-off-table"),
    })
}

fn imprison(view: &mut View, model: ModelId, name: &str) -> Result<CageId, Cause> {
    let side = view.models[model.index()].side;
    let empty = || view.cages.iter().filter(|cage| cage.holds == side && cage.prisoner.is_none() && !cage.opened);
    let unknown = || Cause::unknown("prisoners-fault-unknown-cage", name, empty().map(|cage| &*cage.name));
    let cage = empty().find(|cage| same_word(&cage.name, name)).ok_or_else(unknown)?.id;
    view.show(&Event::Imprisoned { model, cage });
    Ok(cage)
}
