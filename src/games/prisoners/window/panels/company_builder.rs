//! What the company builder shows of the profiles, and companies as RON files.

use std::sync::Arc;

use rangeband_core::{Cause, Document, Faults, Game, Seat, same_word};
use rangeband_prisoners::{Company, Library, Prisoners, Profile, Side};
use rangeband_storage as storage;
use rangeband_text::{Tone, faults, list, name_of, shortened, tr};

use super::profile;
use crate::games::prisoners::window::scene::crowd::Disc;
use crate::games::prisoners::window::scene::miniature::Miniature;
use crate::games::prisoners::window::tone;
use crate::games::prisoners::{companies, text};
use crate::screens::force_builder::{FileFaults, ForceCatalogue, Listing, Member, Offer, Shelf};

pub struct CompanyCatalogue {
    /// With the player's own profiles.
    pub library: Library,
    /// How many of those come from the player's folder, and not from a scenario.
    folder_profiles: usize,
    profile_faults: Faults,
}

fn side_of(seat: Seat) -> Side {
    Side::of(seat).unwrap_or(Side::South)
}

impl CompanyCatalogue {
    pub fn of(library: Library) -> Self {
        Self::with_faults(library, Faults(Vec::new()))
    }

    fn with_faults(library: Library, profile_faults: Faults) -> Self {
        Self { folder_profiles: library.profiles.len() - Library::shipped().profiles.len(), library, profile_faults }
    }

    fn counted(&self, company: &Company) -> Vec<(&Arc<Profile>, usize)> {
        let profiles = Vec::from_iter(company.models.iter().filter_map(|id| self.library.profile(id)));
        let firsts = profiles.iter().enumerate().filter(|&(nth, profile)| !profiles[..nth].contains(profile));
        firsts.map(|(_, &profile)| (profile, profiles.iter().filter(|&&other| other == profile).count())).collect()
    }

    fn listing(&self, profile: &Arc<Profile>, count: usize, seat: Seat) -> Listing {
        let (rules, shown) = (&self.library.rules, profile.clone());
        let facts = [text::rank_name(profile.rank), tr!("pw-new-life", life = profile.life)];
        let keywords = text::keywords(profile, rules).into_iter().map(|(name, _)| name);
        let damage = |id: &str| {
            let table = self.library.damage_tables.iter().filter(|table| same_word(&table.id, id));
            Vec::from_iter(table.flat_map(|table| &table.damage).map(u8::to_string)).join(" · ")
        };
        let statistics = profile::statistics(profile).map(|(name, it)| format!("{name} {}", Tone::Strong.on(it)));
        let ranged =
            profile.ranged.as_ref().map(|it| tr!("pw-profile-ranged", range = it.range, damage = damage(&it.table)));
        let text = [statistics.join("  "), tr!("pw-profile-melee", damage = damage(&profile.melee))];
        let brief = Vec::from_iter(facts.into_iter().chain(keywords)).join(" · ");
        Listing {
            picture: Box::new(move |painter, centre, width| {
                let model = Miniature { profile: &shown, side: side_of(seat), life: Some(shown.life) };
                model.draw(painter, Disc { centre, radius: width * 0.44 }, egui::Color32::WHITE);
            }),
            tooltip: None,
            signs: Vec::new(),
            name: tr!("pw-new-models", count = count, name = name_of(&profile.name)),
            figures: brief.clone(),
            brief,
            text: Vec::from_iter(text.into_iter().chain(ranged).chain(profile::keywords(profile, rules))).join("\n"),
            cost: i64::from(profile.cost) * count as i64,
        }
    }

    /// A shipped list is called after its ready-made company.
    fn list_name(&self, list: &str) -> String {
        name_of(self.library.company(list).map_or(list, |ready| &ready.company.name))
    }
}

impl ForceCatalogue for CompanyCatalogue {
    type Force = Company;

    const GAME: &'static str = Prisoners::ID;
    const WORDS: &'static str = "company";
    const FOLDERS: &'static [&'static str] = &["companies", companies::PROFILES];
    const ENDINGS: &'static [&'static str] = &["ron", "json"];

    fn read() -> Self {
        let (library, profile_faults) = companies::library();
        Self::with_faults(library, profile_faults)
    }

    fn side(seat: Seat) -> (String, Tone) {
        (text::side_name(side_of(seat)), tone(side_of(seat)))
    }

    fn blank(_: usize) -> Company {
        Company::default()
    }

    fn ready_made(&self) -> Vec<(Company, String)> {
        let blurb = |company: &Company| tr!("pw-new-size", models = company.models.len());
        self.library.companies.iter().map(|ready| (ready.company.clone(), blurb(&ready.company))).collect()
    }

    fn name(company: &Company) -> &str {
        &company.name
    }

    fn rename(company: &mut Company, name: String) {
        company.name = name;
    }

    fn points(&self, company: &Company) -> u32 {
        self.library.points(company)
    }

    fn limit(&self) -> u32 {
        self.library.rules.company_points.into()
    }

    fn faults(&self, company: &Company) -> Vec<Cause> {
        self.library.company_faults(company).into_iter().map(|fault| fault.cause).collect()
    }

    /// One for each profile that the company has.
    fn summary(&self, company: &Company, seat: Seat) -> Vec<Listing> {
        self.counted(company).into_iter().map(|(profile, count)| self.listing(profile, count, seat)).collect()
    }

    fn members(&self, company: &Company, seat: Seat) -> Vec<Member<Company>> {
        let member = |(profile, count): (&Arc<Profile>, usize)| Member {
            listing: self.listing(profile, count, seat),
            upgrade_slots: Vec::new(),
            one_fewer: self.library.dismiss(company, profile),
            one_more: self.library.recruit(company, profile),
        };
        self.counted(company).into_iter().map(member).collect()
    }

    /// The company's own list comes first.
    fn recruits(&self, company: &Company, seat: Seat) -> Shelf<Company> {
        let (all, leader) = (&self.library.profiles, company.models.first().and_then(|id| self.library.profile(id)));
        let mut profiles = Vec::from_iter(all);
        profiles.sort_by_key(|profile| {
            let is_ours = leader.is_some_and(|leader| same_word(&leader.list, &profile.list));
            (!is_ours, all.iter().position(|other| same_word(&other.list, &profile.list)))
        });
        let offer = |profile: &Arc<Profile>| Offer {
            listing: self.listing(profile, 1, seat),
            group: self.list_name(&profile.list),
            tags: Vec::new(),
            taken: self.library.recruit(company, profile),
        };
        profiles.into_iter().map(offer).collect()
    }

    fn footnote(&self) -> String {
        let folder = storage::home().join(companies::PROFILES).display().to_string();

        let note = tr!("company-profiles", count = self.folder_profiles, folder = folder);
        match self.profile_faults.0.is_empty() {
            true => note,
            false => format!(
                "{note}\n\n{}\n{}",
                Tone::Danger.on(tr!("company-profiles-faulty")),
                faults(&self.profile_faults)
            ),
        }
    }

    fn recognises(file: &Document) -> bool {
        companies::recognises(file)
    }

    fn read_force(&self, file: &Document) -> (Option<Company>, Option<FileFaults>) {
        let (company, mut faults) = file.read_past_faults::<Company>();
        let Some(mut company) = company else { return (None, Some(FileFaults { lacking: None, faults })) };
        let mut lacking =
            Vec::from_iter(company.models.iter().filter(|id| self.library.profile(id).is_none()).cloned());
        if !lacking.is_empty() {
            faults = file.more_faults(faults, self.library.company_faults(&company));
        }
        lacking.dedup();
        lacking.truncate(self.library.rules.most_models.into());
        company.models = company.models.iter().filter_map(|id| Some(self.library.profile(id)?.id.clone())).collect();
        let names = list(lacking.iter().map(|id| shortened(id)));
        let lacking = (!lacking.is_empty()).then(|| tr!("company-lacking", profiles = names));
        (Some(company), (!faults.0.is_empty()).then_some(FileFaults { lacking, faults }))
    }

    fn write_force(&self, company: &Company) -> Option<String> {
        ron::ser::to_string_pretty(company, ron::ser::PrettyConfig::default()).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::force_builder::tests::builder;
    use crate::screens::tests::{can_press, click, shows, type_into};

    #[test]
    fn a_company_says_what_it_lacks_until_it_has_enough_models() {
        let builder = &mut builder(CompanyCatalogue::of(Library::shipped().clone()));
        click(builder, "Add Lantern Captain");
        assert!(shows(builder, "A company has 3 to 12 models") && !can_press(builder, "Add Lantern Captain"));
        type_into(builder, &tr!("force-search"), "swordh");
        ["Add Swordhand", "Another Swordhand", "Another Swordhand × 2"]
            .into_iter()
            .for_each(|name| click(builder, name));
        assert_eq!(builder.state().0.models, ["lantern-captain", "swordhand", "swordhand", "swordhand"]);
        assert!(can_press(builder, "Use this company"));
    }
}
