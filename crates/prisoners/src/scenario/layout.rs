//! Laying a scenario out on the table.

use std::sync::Arc;

use rangeband_core::{Cause, FieldFault, FieldPath, same_word};
use rangeband_geometry::{Circle, Point};

use crate::{
    Bid, Cage, CageId, CompanyState, Feature, Keyword, MAX_DICE, Model, ModelId, Phase, Place, Pool, Scenario, Score,
    SectorId, Side, TerrainKindId, View,
};

impl Scenario {
    /// The table before the first event, or all that is wrong with the scenario.
    pub(crate) fn lay_out(&self) -> Result<View, Vec<FieldFault>> {
        let mut field_faults = self.check();
        // The models of one side may be at fault before the other has any.
        if field_faults.iter().any(|fault| fault.cause.message != "prisoners-fault-no-models") {
            return Err(field_faults);
        }
        let view = self.set_out(&mut field_faults);
        if field_faults.is_empty() { Ok(view) } else { Err(field_faults) }
    }

    /// Sets out all that it can, and notes what is wrong with it.
    pub(super) fn set_out(&self, field_faults: &mut Vec<FieldFault>) -> View {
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
        self.set_out_map(&mut view, field_faults);
        if let Some(under_way) = &self.positions.under_way {
            under_way.set_the_clock(&mut view, field_faults);
        }
        for side in Side::BOTH {
            self.muster(side, &mut view.models);
        }
        let earlier_faults = field_faults.len();
        for side in Side::BOTH {
            self.set_out_models(side, &mut view, field_faults);
            let free = view.models_of(side).filter(|model| !matches!(model.place, Place::Caged(_) | Place::Eliminated));
            let base = free.fold(0, |sum, model| model.profile.command.saturating_add(sum));
            view.companies[side.index()].command = Pool { current: base, base };
        }
        if let Some(under_way) = &self.positions.under_way {
            under_way.set_out(&mut view, field_faults);
        }
        // A model that could not be placed must not put the rest of the set-up at fault too.
        if field_faults.len() == earlier_faults {
            Side::BOTH.into_iter().for_each(|side| self.check_rest_of_set_up(side, &view, field_faults));
        }
        view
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
}
