//! Laying a scenario out on the table.

use std::sync::Arc;

use rangeband_core::{Cause, FieldFault, FieldPath, same_word};
use rangeband_geometry::{Circle, Point};

use super::side_field;
use crate::setup::can_fill;
use crate::{
    Bid, Cage, CageId, CompanyState, Event, Feature, Keyword, MAX_DICE, Model, ModelId, Phase, Place, Pool, Rank,
    Refusal, Scenario, Score, SectorId, Side, Start, TerrainKindId, View,
};

impl Scenario {
    /// The table before the first event, or all that is wrong with the scenario.
    pub(crate) fn lay_out(&self) -> Result<View, Vec<FieldFault>> {
        let mut field_faults = self.check();
        if !field_faults.is_empty() {
            return Err(field_faults);
        }
        let company = |side: Side| CompanyState {
            name: self.company(side).name.as_str().into(),
            command: Pool::default(),
            score: Score::default(),
            bid: Bid::Unmade,
            losses: 0,
        };
        let mut view = View {
            rules: Arc::new(self.rules.clone()),
            terrain_kinds: self.terrain_kinds.as_slice().into(),
            companies: Side::BOTH.map(company),
            models: Vec::new(),
            cages: Vec::new(),
            terrain: Vec::new(),
            sectors: [None; SectorId::COUNT],
            phase: if self.terrain.is_some() { Phase::Prisoners } else { Phase::Bidding },
            turn: 0,
            dominance: self.dominance.unwrap_or(Side::South),
            active: None,
            fight: None,
            rolls: Vec::new(),
            length_die: None,
            ending: None,
        };
        self.set_out_map(&mut view, &mut field_faults);
        for side in Side::BOTH {
            self.muster(side, &mut view.models);
        }
        for side in Side::BOTH {
            self.set_out_models(side, &mut view, &mut field_faults);
            let free = view.models_of(side).filter(|model| !matches!(model.place, Place::Caged(_)));
            let base = free.map(|model| model.profile.command).sum();
            view.companies[side.index()].command = Pool { current: base, base };
        }
        for side in Side::BOTH.into_iter().filter(|&side| self.starts(side).is_empty()) {
            let (field_path, cages) = (FieldPath::top().field(side_field(side)), view.cages_to_fill(side).len());
            if !can_fill(view.models_of(side), cages) {
                field_faults.push(field_path.fault(Cause::new("prisoners-fault-cannot-fill").with("cages", cages)));
            }
            if view.pack(side).is_none() {
                field_faults.push(field_path.fault(Cause::new("prisoners-fault-zone-full")));
            }
        }
        if field_faults.is_empty() { Ok(view) } else { Err(field_faults) }
    }

    fn set_out_map(&self, view: &mut View, field_faults: &mut Vec<FieldFault>) {
        let mut taken: Vec<Circle> = Vec::new();
        let mut place = |circle: Circle| {
            if !circle.centre.is_finite() || !self.rules.table().contains(&circle.bounds()) {
                return Err(Cause::new("prisoners-fault-off-table"));
            }
            if taken.iter().any(|other| other.overlaps(circle)) {
                return Err(Cause::new("prisoners-fault-overlap"));
            }
            taken.push(circle);
            Ok(())
        };
        for (index, spot) in self.cages.iter().enumerate() {
            let circle = Circle::new(Point::new(spot.x, spot.y), self.rules.cage_diameter / 2.0);
            field_faults
                .extend(place(circle).err().map(|cause| FieldPath::top().field("cages").item(index).fault(cause)));
            let (id, name) = (CageId(index as u8), spot.name.as_str().into());
            view.cages.push(Cage { id, name, holds: spot.holds, circle, prisoner: None, opened: false });
        }
        for (index, spot) in self.terrain.iter().flatten().enumerate() {
            let (field_path, at) = (FieldPath::top().field("terrain").item(index), Point::new(spot.x, spot.y));
            let Some(kind) = self.terrain_kinds.iter().position(|kind| same_word(&kind.id, &spot.kind)) else {
                let ids = self.terrain_kinds.iter().map(|kind| kind.id.as_str());
                let cause = Cause::unknown("prisoners-fault-unknown-terrain", &spot.kind, ids);
                field_faults.push(field_path.field("kind").fault(cause));
                continue;
            };
            let circle = Circle::new(at, self.terrain_kinds[kind].diameter / 2.0);
            field_faults.extend(place(circle).err().map(|cause| field_path.fault(cause)));
            view.add_terrain(Feature { kind: TerrainKindId(kind as u8), at });
        }
    }

    fn muster(&self, side: Side, models: &mut Vec<Model>) {
        let profiles = Vec::from_iter(self.company(side).models.iter().filter_map(|id| self.profile(id)));
        let first = models.len();
        let table = |id: &str| self.damage_table(id).and_then(|it| <[u8; MAX_DICE]>::try_from(&it.damage[..]).ok());
        for (index, &profile) in profiles.iter().enumerate() {
            let copies = |among: usize| profiles[..among].iter().filter(|&&other| other == profile).count() as u8;
            let partner = profile
                .linked
                .as_ref()
                .and_then(|id| (0..profiles.len()).find(|&other| other != index && same_word(&profiles[other].id, id)));
            models.push(Model {
                id: ModelId((first + index) as u8),
                side,
                profile: profile.clone(),
                number: (copies(profiles.len()) > 1).then(|| copies(index + 1)),
                partner: partner.map(|other| ModelId((first + other) as u8)),
                place: if profile.is(Keyword::Latecomer) { Place::Late } else { Place::Undeployed },
                at: Point::default(),
                radius: if profile.is(Keyword::Large) { self.rules.large_base } else { self.rules.normal_base } / 2.0,
                life: profile.life,
                loaded: profile.ranged.is_some(),
                activated: false,
                freed: false,
                melee_damage: table(&profile.melee).unwrap_or_default(),
                ranged_damage: profile.ranged.as_ref().and_then(|weapon| table(&weapon.table)).unwrap_or_default(),
            });
        }
    }

    fn set_out_models(&self, side: Side, view: &mut View, field_faults: &mut Vec<FieldFault>) {
        let (field_path, starts) = (FieldPath::top().field("positions").field(side_field(side)), self.starts(side));
        let models = Vec::from_iter(view.models_of(side).map(|model| model.id));
        if starts.is_empty() {
            return;
        }
        if self.terrain.is_none() {
            field_faults.push(field_path.fault(Cause::new("prisoners-fault-positions-terraform")));
        }
        if starts.len() != models.len() {
            let cause = Cause::new("prisoners-fault-positions").with("count", starts.len());
            return field_faults.push(field_path.fault(cause.with("models", models.len())));
        }
        for (index, (model, start)) in models.into_iter().zip(starts).enumerate() {
            field_faults.extend(set_out(view, model, start).err().map(|cause| field_path.item(index).fault(cause)));
        }
    }
}

fn set_out(view: &mut View, id: ModelId, start: &Start) -> Result<(), Cause> {
    let model = &view.models[id.index()];
    let fault = |message: &'static str| Cause::new(message).with("name", model.profile.name.as_str());
    match start {
        Start::Late if model.place == Place::Late => {}
        Start::Late => return Err(fault("prisoners-fault-not-late")),
        &Start::At(x, y) => {
            view.check_room(model, Point::new(x, y)).map_err(|refusal| match refusal {
                Refusal::Overlaps { .. } => Cause::new("prisoners-fault-overlap"),
                _ => Cause::new("prisoners-fault-off-table"),
            })?;
            view.stand(id, Point::new(x, y));
        }
        Start::Caged(_) if model.profile.rank == Rank::Officer => return Err(fault("prisoners-fault-officer-caged")),
        Start::Caged(name) => {
            let empty = || view.cages.iter().filter(|cage| cage.holds == model.side && cage.prisoner.is_none());
            let unknown = || Cause::unknown("prisoners-fault-unknown-cage", name, empty().map(|cage| &*cage.name));
            let cage = empty().find(|cage| same_word(&cage.name, name)).ok_or_else(unknown)?.id;
            view.show(&Event::Imprisoned { model: id, cage });
        }
    }
    Ok(())
}
