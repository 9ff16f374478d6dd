//! Deployment (P-M3, P-11, P-19).

use rangeband_geometry::{Circle, Gap, Point};

use crate::measure::{clamped, inset, nearest_room};
use crate::{Blocker, Keyword, Model, ModelSet, Place, Placement, Refusal, Side, View};

/// The distance between the centres of a suggested line of models.
const SPACING: f64 = 3.0;

impl View {
    /// Judges one model against the rest of a draft. Its own entry among `others` is passed over.
    pub fn check_placement(&self, Placement { model: id, at }: Placement, others: &[Placement]) -> Result<(), Refusal> {
        let model = self.named(id)?;
        self.check_on_table(model, at)?;
        let base = model.base_at(at);
        let zone = self.deployment_zone(model.side);
        if !zone.contains(&base.bounds()) {
            let inside = clamped(at, inset(zone, model.radius));
            let out = (at - inside).direction() * model.radius;
            let gap = Gap { from: inside + out, to: at + out, length: inside.distance(at) };
            return Err(Refusal::OutsideZone { model: id, gap });
        }
        self.check_room(model, at)?;
        for other in others.iter().filter(|other| other.model != id) {
            let (theirs, most) = (self.named(other.model)?.base_at(other.at), self.rules.linked_gap);
            if base.overlaps(theirs) {
                return Err(Refusal::Overlaps { model: id, thing: Blocker::Model(other.model) });
            }
            if model.partner == Some(other.model) && !base.is_within(most, theirs) {
                return Err(Refusal::PartnerTooFar { model: id, partner: other.model, gap: base.gap(theirs), most });
            }
        }
        Ok(())
    }

    pub(crate) fn check_deployment(&self, side: Side, placements: &[Placement]) -> Result<(), Refusal> {
        let models = self.placed(side, Place::Undeployed);
        if placements.iter().any(|placement| !models.contains(placement.model)) {
            return Err(Refusal::NotAnOption);
        }
        if let Some(model) = models.iter().find(|&model| placements.iter().filter(|it| it.model == model).count() != 1)
        {
            return Err(Refusal::NotPlacedOnce { model });
        }
        if placements.iter().any(|placement| !placement.at.is_finite()) {
            return Err(Refusal::NotANumber);
        }
        placements.iter().try_for_each(|&placement| self.check_placement(placement, placements))
    }

    /// A line along the front of the zone.
    pub fn suggest_deployment(&self, side: Side) -> Vec<Placement> {
        self.complete_deployment(side, &[]).unwrap_or_else(|| self.packed_deployment(side))
    }

    /// Adds the models that a draft lacks, if there is room for them.
    pub fn complete_deployment(&self, side: Side, kept: &[Placement]) -> Option<Vec<Placement>> {
        let models = self.placed(side, Place::Undeployed);
        let middle = self.rules.table().centre();
        let spacing = SPACING.min(self.rules.table_width / models.len().max(1) as f64);
        // The Officer comes first, so the line grows outwards from the middle.
        let place = |index: usize| index.div_ceil(2) as f64 * if index.is_multiple_of(2) { spacing } else { -spacing };
        self.arrange(models, kept, |index| middle + Point::new(place(index), 0.0))
    }

    /// Sets each model as near to its wished spot as is legal. A Linked one goes by its partner instead.
    pub(crate) fn arrange(
        &self,
        models: ModelSet,
        kept: &[Placement],
        mut wish: impl FnMut(usize) -> Point,
    ) -> Option<Vec<Placement>> {
        let mut placements = Vec::from_iter(kept.iter().copied().filter(|it| models.contains(it.model)));
        let with_partners = models.iter().flat_map(|id| [Some(id), self.models[id.index()].partner]).flatten();
        let mut seen = ModelSet::NONE;
        for id in with_partners.filter(|&id| models.contains(id)) {
            let (model, index) = (&self.models[id.index()], seen.without(id).len());
            seen = seen.with(id);
            if placements.iter().any(|placement| placement.model == id) {
                continue;
            }
            let room = inset(self.deployment_zone(model.side), model.radius);
            let partner = placements.iter().find(|placement| Some(placement.model) == model.partner);
            let wish = partner.map_or_else(|| wish(index), |partner| partner.at + Point::new(SPACING / 2.0, 0.0));
            let at = nearest_room(room, &self.taken(model, &placements), clamped(wish, room))?;
            self.check_placement(Placement { model: id, at }, &placements).ok()?;
            placements.push(Placement { model: id, at });
        }
        Some(placements)
    }

    /// Packs the whole company from one corner. A scenario is refused unless this works, so it is the last resort.
    pub(crate) fn pack(&self, side: Side) -> Option<Vec<Placement>> {
        let models = self.models_of(side).filter(|model| !model.profile.is(Keyword::Latecomer));
        self.arrange(models.map(|model| model.id).collect(), &[], |_| Point::default())
    }

    pub(crate) fn packed_deployment(&self, side: Side) -> Vec<Placement> {
        let models = self.placed(side, Place::Undeployed);
        self.pack(side).into_iter().flatten().filter(|placement| models.contains(placement.model)).collect()
    }

    /// Where the model's centre cannot be.
    pub(super) fn taken(&self, model: &Model, draft: &[Placement]) -> Vec<Circle> {
        let drafted = draft.iter().map(|other| self.models[other.model.index()].base_at(other.at));
        self.solids().map(|(_, solid)| solid).chain(drafted).map(|solid| solid.grown(model.radius)).collect()
    }
}
