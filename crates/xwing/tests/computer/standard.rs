//! The standard game, with any squads.

use rangeband_coach::Match;
use rangeband_core::Level::{Quick, Random, Strong};
use rangeband_core::Outcome;
use rangeband_testing::{check_duels, check_matches};

use crate::*;

fn dogfight_file() -> ScenarioFile {
    file_at("assets/scenarios/dogfight")
}

fn dogfight() -> Scenario {
    dogfight_file().resolve(Library::shipped()).unwrap()
}

fn with_random_squads(file: ScenarioFile, seed: u64) -> Scenario {
    let (library, rng) = (Library::shipped(), &mut player_rng(seed));
    let [rebel, imperial] = [seed, seed / 3]
        .map(|nth| Force::Squad(Squad::random(Faction::ALL[nth as usize % 3], 100, &library.cards, rng)));
    ScenarioFile { rebel, imperial, ..file }.resolve(library).unwrap()
}

fn check_random_squads(seeds: std::ops::Range<u64>) {
    for seed in seeds {
        let scenario = with_random_squads(if seed % 5 < 2 { default_file() } else { dogfight_file() }, seed);
        check_matches::<XWing>(&scenario, &[[Quick, Quick], [Quick, Random]][seed as usize % 2], seed..seed + 1);
        if seed % 4 == 0 {
            check_duels::<XWing>(&scenario, seed..seed + 1);
        }
    }
}

#[test]
fn the_dogfight_keeps_the_coachs_contracts() {
    check_matches::<XWing>(&dogfight(), &[Quick], 0..3);
    check_duels::<XWing>(&dogfight(), 0..2);
    let short = ScenarioFile { dogfight: Some([("rounds".into(), Value::One(2.0))].into()), ..dogfight_file() };
    check_matches::<XWing>(&short.resolve(Library::shipped()).unwrap(), &[Strong, Quick], 0..1);
}

#[test]
fn random_squads_keep_the_coachs_contracts() {
    check_random_squads(0..40);
}

#[test]
#[ignore = "600 checked games"]
fn many_random_squads_keep_the_coachs_contracts() {
    check_random_squads(40..640);
}

#[test]
fn quick_beats_random_in_a_dogfight_from_either_side() {
    for (side, levels) in [(Side::First, [Quick, Random]), (Side::Second, [Random, Quick])] {
        let scenarios =
            (0..40).map(|seed| if seed % 2 == 0 { dogfight() } else { with_random_squads(dogfight_file(), seed) });
        let outcomes =
            scenarios.zip(0..).map(|(it, seed)| Match::new(XWing::new(&it).unwrap(), &levels, seed).finish().unwrap());
        let wins = outcomes.filter(|outcome| *outcome == Outcome::Won(side.seat())).count();
        assert!(wins >= 36, "{side:?} won {wins} of 40");
    }
}

#[test]
fn a_squad_that_deploys_in_parts_starts_together_and_facing_the_enemy() {
    for seed in 0..10 {
        let mut game = begun(&dogfight(), seed);
        play_through(&mut game, 0, seed);
        let view = game.view(Viewer::Public);
        for ship in &view.ships {
            let friends = view.flying(ship.side).filter(|it| it.id != ship.id);
            assert_eq!(
                friends.filter_map(|it| view.range(ship.id, it.id)).map(|it| it.band).min(),
                Some(1),
                "seed {seed}"
            );
            assert!(ship.pose.unwrap().to_local(view.table.rect().centre()).y > 0.0, "seed {seed}");
        }
    }
}
