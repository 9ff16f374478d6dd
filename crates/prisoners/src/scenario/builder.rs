//! What a company builder asks: whom a company may take, what is wrong with it, and whether a profile is sound.

use std::sync::Arc;

use rangeband_core::{Cause, FAULT_LIMIT, FieldFault, FieldPath, same_word};

use super::check::MOST_ENTRIES;
use crate::{Company, Library, Positions, Profile, Rank, Scenario};

impl Library {
    /// Adds all of a player's profiles, or none. `at` gives the route to each in its file.
    pub fn add_profiles(
        &mut self,
        own: &[Arc<Profile>],
        at: impl Fn(usize) -> FieldPath,
    ) -> Result<(), Vec<FieldFault>> {
        if self.profiles.len() + own.len() > MOST_ENTRIES {
            let cause = Cause::new("prisoners-fault-too-many").with("field", "profiles").with("most", MOST_ENTRIES);
            return Err(vec![FieldPath::top().fault(cause)]);
        }
        let (mut trial, mut field_faults) = (self.trial(&Company::default()), Vec::new());
        trial.profiles.extend_from_slice(own);
        for (index, profile) in own.iter().enumerate() {
            if self.profiles.iter().chain(&own[..index]).any(|other| same_word(&other.id, &profile.id)) {
                let cause = Cause::new("prisoners-fault-profile-taken").with("word", profile.id.as_str());
                field_faults.push(at(index).field("id").fault(cause));
            }
            if field_faults.len() <= FAULT_LIMIT {
                trial.check_profile(profile, &at(index), &mut field_faults);
            }
        }
        if !field_faults.is_empty() {
            return Err(field_faults);
        }
        self.profiles = trial.profiles;
        Ok(())
    }

    /// The cost of the models whose profiles are known.
    pub fn points(&self, company: &Company) -> u32 {
        company.models.iter().filter_map(|id| self.profile(id)).map(|profile| u32::from(profile.cost)).sum()
    }

    /// All that keeps a company from the shipped scenario. Routes start at the company.
    pub fn company_faults(&self, company: &Company) -> Vec<FieldFault> {
        let (trial, mut field_faults) = (self.trial(company), Vec::new());
        trial.check_company(company, &FieldPath::top(), self.slowest(), &mut field_faults);
        if field_faults.is_empty() {
            field_faults.extend(trial.lay_out().err().into_iter().flatten().map(|it| FieldPath::top().fault(it.cause)));
            // It stands on both sides of the trial, so each fault comes twice.
            field_faults = field_faults
                .iter()
                .enumerate()
                .filter(|&(nth, it)| !field_faults[..nth].contains(it))
                .map(|it| it.1.clone())
                .collect();
        }
        field_faults
    }

    /// The company with this model and its Linked partner, if the company may take them (P-7). Points are left to
    /// [`Library::company_faults`], so that a player can go over and then cut back.
    pub fn recruit(&self, company: &Company, profile: &Profile) -> Result<Company, Cause> {
        let mut more = company.clone();
        more.models.extend([&profile.id].into_iter().chain(&profile.linked).cloned());
        let trial = self.trial(&more);
        let profiles = Vec::from_iter(more.models.iter().filter_map(|id| self.profile(id)));
        let first = profiles.iter().position(|other| other.id == profile.id);
        let officers = profiles.iter().filter(|other| other.rank == Rank::Officer).count();
        let bars = [
            first.and_then(|first| trial.model_fault(&profiles, first, self.slowest())),
            (profile.rank == Rank::Officer && officers > 1).then(|| Cause::new("prisoners-fault-second-officer")),
            (more.models.len() > self.rules.most_models.into())
                .then(|| Cause::new("prisoners-fault-company-full").with("most", self.rules.most_models)),
        ];
        if let Some(cause) = bars.into_iter().flatten().next() {
            return Err(cause);
        }
        let place = |id: &String| self.profiles.iter().position(|profile| same_word(&profile.id, id));
        more.models.sort_by_key(|id| (self.profile(id).map(|profile| profile.rank as u8), place(id)));
        Ok(more)
    }

    /// The company without one model of this profile, and without its Linked partner.
    pub fn dismiss(&self, company: &Company, profile: &Profile) -> Company {
        let mut fewer = company.clone();
        for id in [&profile.id].into_iter().chain(&profile.linked) {
            if let Some(place) = fewer.models.iter().rposition(|model| same_word(model, id)) {
                fewer.models.remove(place);
            }
        }
        fewer
    }

    fn slowest(&self) -> f64 {
        self.rules.exit_cost.max(1.0)
    }

    /// The company against itself, on the ready-made table.
    fn trial(&self, company: &Company) -> Scenario {
        Scenario {
            name: String::new(),
            south: company.clone(),
            north: company.clone(),
            terrain: Some(self.ready_made.clone()),
            cages: self.cages.clone(),
            rules: self.rules.clone(),
            dominance: None,
            positions: Positions::default(),
            profiles: self.profiles.clone(),
            damage_tables: self.damage_tables.clone(),
            terrain_kinds: self.terrain.clone(),
        }
    }
}
