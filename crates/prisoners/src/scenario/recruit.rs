//! What makes a company legal (P-7, P-11, P-M11).

use std::sync::Arc;

use rangeband_core::{Cause, FieldFault, FieldPath, same_word};

use crate::{Company, MAX_COMPANY, Profile, Rank, Scenario};

impl Scenario {
    /// No model may be slower than `slowest`, or it could never get off a cage.
    pub(super) fn check_company(
        &self,
        company: &Company,
        field_path: &FieldPath,
        slowest: f64,
        field_faults: &mut Vec<FieldFault>,
    ) {
        let ids = &company.models;
        field_faults.extend(self.size_fault(ids.len()).map(|cause| field_path.fault(cause)));
        if ids.len() > usize::from(self.sizes().1) {
            return;
        }
        let entry = |index: usize| field_path.field("models").item(index);
        let look_up = |(index, id): (usize, &String)| {
            self.profile(id).ok_or_else(|| field_faults.push(entry(index).fault(self.unknown_profile(id)))).ok()
        };
        let profiles = Vec::from_iter(ids.iter().enumerate().filter_map(look_up));
        if profiles.len() < ids.len() {
            return;
        }
        if !self.positions.is_in_play() {
            field_faults.extend(self.company_faults(&profiles).into_iter().map(|cause| field_path.fault(cause)));
        }
        for index in 0..profiles.len() {
            field_faults.extend(self.model_fault(&profiles, index, slowest).map(|cause| entry(index).fault(cause)));
        }
    }

    /// The fewest and the most models of a company.
    fn sizes(&self) -> (u8, u8) {
        if self.positions.is_in_play() { (1, MAX_COMPANY) } else { (self.rules.fewest_models, self.rules.most_models) }
    }

    fn size_fault(&self, count: usize) -> Option<Cause> {
        if count == 0 && self.positions.is_in_play() {
            return Some(Cause::new("prisoners-fault-no-models"));
        }
        let (fewest, most) = self.sizes();
        let cause = Cause::new("prisoners-fault-company-size").with("count", count);
        (!(fewest.into()..=most.into()).contains(&count)).then(|| cause.with("least", fewest).with("most", most))
    }

    fn company_faults(&self, profiles: &[&Arc<Profile>]) -> Vec<Cause> {
        let mut faults = Vec::new();
        let officers = profiles.iter().filter(|profile| profile.rank == Rank::Officer).count();
        if officers != 1 {
            faults.push(Cause::new("prisoners-fault-officers").with("count", officers));
        }
        let (cost, most) = (profiles.iter().map(|it| u32::from(it.cost)).sum::<u32>(), self.rules.company_points);
        if cost > most.into() {
            faults.push(Cause::new("prisoners-fault-company-cost").with("cost", cost).with("most", most));
        }
        faults
    }

    /// A fault of a profile is given for its first model only.
    pub(super) fn model_fault(&self, profiles: &[&Arc<Profile>], index: usize, slowest: f64) -> Option<Cause> {
        let profile = profiles[index];
        if profiles[..index].contains(&profile) {
            return None;
        }
        let copies = |id: &str| profiles.iter().filter(|other| same_word(&other.id, id)).count();
        let fault = |message: &'static str| Cause::new(message).with("name", profile.name.as_str());
        let most = match profile.rank {
            Rank::Officer => u8::MAX,
            Rank::Independent => self.rules.independent_copies,
            Rank::Trooper => self.rules.trooper_copies,
        };
        let is_one_pair = |partner: &String| {
            let each = if same_word(partner, &profile.id) { 2 } else { 1 };
            copies(partner) == each && copies(&profile.id) == each
        };
        if (1.0..slowest).contains(&profile.movement) {
            Some(fault("prisoners-fault-too-slow").with("cost", slowest))
        } else if self.positions.is_in_play() {
            None
        } else if !same_word(&profile.list, &profiles[0].list) {
            Some(fault("prisoners-fault-other-list").with("first", profiles[0].name.as_str()))
        } else if copies(&profile.id) > most.into() {
            Some(fault("prisoners-fault-copies").with("most", most))
        } else {
            (!profile.linked.as_ref().is_none_or(is_one_pair)).then(|| fault("prisoners-fault-pair"))
        }
    }
}
