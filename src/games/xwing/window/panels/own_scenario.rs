//! Starting a scenario with other squads than its own.

use rangeband_core::{Document, Faults};
use rangeband_xwing::{Force, Library, ScenarioFile, Side, Squad, XWing};

use super::squad_builder::SquadCatalogue;
use crate::playable::Playable;
use crate::screens::force_builder::{GivenForce, ScenarioForces};
use crate::table::GameStart;

impl ScenarioForces for SquadCatalogue {
    fn of_scenario(file: &Document) -> Result<(Self, [GivenForce<Squad>; 2]), Faults> {
        let scenario = XWing::read_scenario(file)?;
        let sides = [(scenario.rebel, scenario.positions.rebel), (scenario.imperial, scenario.positions.imperial)];
        let given = sides.map(|(force, starts)| GivenForce { force, is_fixed: !starts.is_empty() });
        Ok((Self::within(&scenario.rules, Side::BOTH), given))
    }

    fn start(&self, file: &Document, others: [Option<Squad>; 2]) -> Result<GameStart, Faults> {
        let mut read: ScenarioFile = file.read()?;
        for (side, squad) in Side::BOTH.into_iter().zip(others).filter_map(|(side, squad)| Some((side, squad?))) {
            read.set_force(side, Force::Squad(squad));
        }
        read.resolve(Library::shipped()).and_then(GameStart::of_scenario::<XWing>).map_err(|found| file.faults(found))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::force_builder::tests::scenario_sides;
    use crate::screens::tests::{can_press, click, shows};

    const FILE: &str = r#"(game: "xwing", name: "Small", dogfight: (points: 100),
        rebel: Squad((name: "Lone ace", ships: [(pilot: "wedgeantilles")])),
        imperial: Squad((name: "Lone cadet", ships: [(pilot: "academypilot")])),
        positions: (imperial: [(x: 450, y: 50, heading: 0)]))"#;

    #[test]
    fn a_scenario_offers_its_own_squads_and_keeps_only_one_that_it_has_placed() {
        let screen = &mut scenario_sides::<SquadCatalogue>(FILE);
        assert!(can_press(screen, "Lone ace") && shows(screen, "Lone cadet") && !can_press(screen, "Black Flight"));
        click(screen, "Start the game");
        assert_eq!(*screen.state(), Some([None, None]));
        ["Falcon Run", "Start the game"].into_iter().for_each(|name| click(screen, name));
        let names = screen.state().clone().unwrap().map(|squad| squad.map(|it| it.name));
        assert_eq!(names, [Some("Falcon Run".to_owned()), None]);
    }

    #[test]
    fn a_squad_over_the_limit_of_the_scenario_cannot_start_it() {
        let screen = &mut scenario_sides::<SquadCatalogue>(&FILE.replace("points: 100", "points: 40"));
        click(screen, "Falcon Run");
        assert!(!can_press(screen, "Start the game") && shows(screen, "40"));
        click(screen, "Lone ace");
        assert!(can_press(screen, "Start the game"));
    }
}
