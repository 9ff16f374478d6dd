//! Starting a scenario with other companies than its own.

use rangeband_core::{Document, Faults, same_word};
use rangeband_prisoners::{Company, Force, Prisoners, ScenarioFile};

use super::company_builder::CompanyCatalogue;
use crate::screens::force_builder::{ForceCatalogue, GivenForce, ScenarioForces};
use crate::table::GameStart;

impl ScenarioForces for CompanyCatalogue {
    fn of_scenario(file: &Document) -> Result<(Self, [GivenForce<Company>; 2]), Faults> {
        let (mut catalogue, read) = (Self::read(), file.read::<ScenarioFile>()?);
        let library = &mut catalogue.library;
        let scenario = read.resolve(library).map_err(|found| file.faults(found))?;
        library.profiles.retain(|it| read.profiles.iter().all(|own| !same_word(&own.id, &it.id)));
        library.profiles.extend(read.profiles);
        (library.rules, library.damage_tables) = (scenario.rules, scenario.damage_tables);
        let sides = [(scenario.south, scenario.positions.south), (scenario.north, scenario.positions.north)];
        Ok((catalogue, sides.map(|(force, starts)| GivenForce { force, is_fixed: !starts.is_empty() })))
    }

    fn start(&self, file: &Document, [south, north]: [Option<Company>; 2]) -> Result<GameStart, Faults> {
        let mut read: ScenarioFile = file.read()?;
        read.south = south.map_or(read.south, Force::Company);
        read.north = north.map_or(read.north, Force::Company);
        read.resolve(&self.library).and_then(GameStart::of_scenario::<Prisoners>).map_err(|found| file.faults(found))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::force_builder::tests::scenario_sides;
    use crate::screens::tests::{click, click_nth};

    #[test]
    fn a_scenario_starts_with_its_own_companies_or_with_another() {
        let file = r#"(game: "prisoners", name: "Short", south: Ready("lantern-company"), rules: (turns: 1),
            north: Company((name: "Few", models: ["lantern-captain", "swordhand", "swordhand", "swordhand"])))"#;
        let screen = &mut scenario_sides::<CompanyCatalogue>(file);
        click(screen, "Start the game");
        assert_eq!(*screen.state(), Some([None, None]));
        click_nth(screen, &rangeband_text::tr!("force-for-side", side = "South", name = "Few"), 0);
        click(screen, "Start the game");
        assert_eq!(screen.state().clone().unwrap().map(|it| it.map(|it| it.name)), [Some("Few".to_owned()), None]);
    }
}
