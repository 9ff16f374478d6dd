//! Picking prisoners (P-M6 to P-M11).

use crate::{CageId, Model, ModelId, Place, PrisonerOption, Rank, Refusal, Side, View};

impl View {
    pub fn check_prisoner(&self, model: ModelId) -> Result<(), Refusal> {
        let picked = self.named(model)?;
        let cages = self.cages_to_fill(picked.side).len();
        if picked.profile.rank == Rank::Officer {
            return Err(Refusal::OfficerPicked { model });
        }
        if cages == 0 || !is_at_large(picked) {
            return Err(Refusal::NotAnOption);
        }
        let left = match picked.partner {
            Some(partner) => cages.checked_sub(2).ok_or(Refusal::NoCageForPartner { model, partner })?,
            None => cages - 1,
        };
        let others = self.models_of(picked.side).filter(|it| it.id != model && Some(it.id) != picked.partner);
        if can_fill(others, left) { Ok(()) } else { Err(Refusal::NoSecondPick { model }) }
    }

    /// The costliest enemy that the picker may take.
    pub fn suggest_prisoner(&self, picker: Side) -> Option<(ModelId, CageId)> {
        let legal = self.models_of(picker.other()).filter(|model| self.check_prisoner(model.id).is_ok());
        let model = legal.min_by_key(|model| std::cmp::Reverse(model.profile.cost))?;
        Some((model.id, *self.cages_to_fill(picker.other()).first()?))
    }

    pub(crate) fn prisoner_options(&self, of: Side) -> Vec<PrisonerOption> {
        let option = |model: &Model| PrisonerOption { model: model.id, barred: self.check_prisoner(model.id).err() };
        self.models_of(of).filter(|model| is_at_large(model)).map(option).collect()
    }

    /// There are none once the side is on the table, as it is from the start if the scenario places it.
    pub(crate) fn cages_to_fill(&self, of: Side) -> Vec<CageId> {
        let to_deploy = !self.placed(of, Place::Undeployed).is_empty();
        self.cages.iter().filter(|it| to_deploy && it.holds == of && it.prisoner.is_none()).map(|it| it.id).collect()
    }
}

/// Whether exactly this many of the models can be taken, with no pair split.
pub(crate) fn can_fill<'a>(models: impl Iterator<Item = &'a Model> + Clone, cages: usize) -> bool {
    let takeable = models.filter(|model| model.profile.rank != Rank::Officer && is_at_large(model));
    let linked = takeable.clone().filter(|model| model.partner.is_some()).count();
    cages - linked.min(cages / 2 * 2) <= takeable.count() - linked
}

fn is_at_large(model: &Model) -> bool {
    matches!(model.place, Place::Undeployed | Place::Late)
}
