//! X-Wing's missions, flown by ready-made and random squads.

use std::sync::{LazyLock, OnceLock};

use rand::RngExt;
use rand::seq::IndexedRandom;
use rangeband_core::{Game, PlayerRng, player_rng};
use rangeband_xwing::{Faction, Force, Library, STANDARD_POINTS, ScenarioFile, Squad, SquadShip, XWing};

use crate::match_up::shipped;

/// Making a match-up takes half as long as playing it, so each is played several times.
const MATCH_UPS: usize = 12_000;
/// Each scenario with its share of the games, and the share of those that small squads fight.
const SCENARIOS: [(&str, u32, f64); 7] = [
    ("dogfight", 5, 0.15),
    ("tournament", 1, 0.0),
    ("den-of-thieves", 12, 0.03),
    ("den-of-thieves-asteroids", 1, 0.0),
    ("political-escort-100", 2, 0.5),
    ("asteroid-run-100", 2, 0.5),
    ("dark-whispers-100", 2, 0.5),
];
const SMALL_POINTS: std::ops::RangeInclusive<u32> = 25..=55;
/// The share of the other squads that are ready-made. A random one spends its points worse than a player would.
const READY_MADE: f64 = 0.45;
/// The share of the random squads that spend them on ships alone.
const WITHOUT_UPGRADES: f64 = 0.6;

static FILES: LazyLock<Vec<(ScenarioFile, u32, f64)>> = LazyLock::new(|| {
    SCENARIOS.iter().map(|&(id, share, small)| (shipped(id).expect("it is shipped"), share, small)).collect()
});

pub fn game(seed: u64) -> Option<XWing> {
    static MADE: [OnceLock<Option<Box<XWing>>>; MATCH_UPS] = [const { OnceLock::new() }; _];
    let number = seed % MATCH_UPS as u64;
    MADE[number as usize].get_or_init(|| match_up(number).map(Box::new)).as_deref().cloned()
}

fn match_up(seed: u64) -> Option<XWing> {
    let rng = &mut player_rng(!seed);
    let (file, _, small) = FILES.choose_weighted(rng, |it| it.1).ok()?;
    let points = if rng.random_bool(*small) { rng.random_range(SMALL_POINTS) } else { STANDARD_POINTS };
    let (rebel, imperial) = (force(points, rng)?, force(points, rng)?);
    XWing::new(&ScenarioFile { rebel, imperial, ..file.clone() }.resolve(Library::shipped()).ok()?).ok()
}

fn force(points: u32, rng: &mut PlayerRng) -> Option<Force> {
    let library = Library::shipped();
    if points == STANDARD_POINTS && rng.random_bool(READY_MADE) {
        let ready = library.squads.iter().map(|it| Force::Ready(it.id.clone()));
        let unused = ready.filter(|it| FILES.iter().all(|(file, ..)| file.rebel != *it && file.imperial != *it));
        return Vec::from_iter(unused).choose(rng).cloned();
    }
    let faction = *Faction::ALL.choose(rng)?;
    let bare = rng.random_bool(WITHOUT_UPGRADES).then(|| bare_squad(faction, points, rng));
    Some(Force::Squad(bare.unwrap_or_else(|| Squad::random(faction, points, &library.cards, rng))))
}

/// Pilots with no upgrades, of the cheaper half, until no more fit.
fn bare_squad(faction: Faction, points: u32, rng: &mut PlayerRng) -> Squad {
    const TRIES: usize = 20;
    let cards = &Library::shipped().cards;
    let pilots = Vec::from_iter(cards.pilots.iter().filter(|it| it.faction == faction && !it.not_for_sale));
    let mut squad = Squad { faction: Some(faction), ..Squad::default() };
    for _ in 0..TRIES {
        let pilot = pilots.sample(rng, 2).min_by_key(|it| it.cost);
        squad.ships.extend(pilot.map(|pilot| SquadShip::new(pilot)));
        if !squad.faults(points, cards).is_empty() {
            squad.ships.pop();
        }
    }
    squad
}
