//! Prisoners between random companies, on random tables, with now and then other profiles, cages or rules.

use std::sync::{Arc, LazyLock};

use rand::RngExt;
use rand::seq::IndexedRandom;
use rangeband_core::{Game, PlayerRng, player_rng};
use rangeband_prisoners::{Company, Force, Ground, Library, Prisoners, Profile, Rank, ScenarioFile, TerrainSpot};

use crate::match_up::shipped;

/// The share of the games on the ready-made table, and of those whose players terraform. The rest have terrain strewn.
const READY_MADE: f64 = 0.4;
const TERRAFORMED: f64 = 0.1;
/// The share of the games with other points for a company, and those points.
const OTHER_SIZE: (f64, std::ops::RangeInclusive<u16>) = (0.15, 130..=280);
/// The share of the games with each of these changed: the profiles, the cages, the turns and the conquest points.
const VARIANT: f64 = 0.1;

static SHIPPED: LazyLock<[ScenarioFile; 2]> =
    LazyLock::new(|| ["prisoners", "prisoners-terraforming"].map(|id| shipped(id).expect("it is shipped")));

pub fn game(seed: u64) -> Option<Prisoners> {
    let (rng, library) = (&mut player_rng(!seed), Library::shipped());
    let points =
        if rng.random_bool(OTHER_SIZE.0) { rng.random_range(OTHER_SIZE.1) } else { library.rules.company_points };
    let (south, north) = (company(points, rng)?, company(points, rng)?);
    if SHIPPED.iter().any(|file| is_pair_of(file, [&south, &north])) {
        return None;
    }
    let mut file = ScenarioFile { south: Force::Company(south), north: Force::Company(north), ..SHIPPED[0].clone() };
    file.rules.company_points = Some(points);
    vary(&mut file, rng);
    file.terrain = match rng.random::<f64>() {
        drawn if drawn < READY_MADE && file.cages.is_none() => Ground::ReadyMade,
        drawn if drawn < READY_MADE + TERRAFORMED => Ground::Terraform,
        _ => Ground::Fixed(terrain(&file, rng)),
    };
    Prisoners::new(&file.resolve(library).ok()?).ok()
}

/// An Officer, and models of its list until no more fit.
fn company(points: u16, rng: &mut PlayerRng) -> Option<Company> {
    const TRIES: usize = 30;
    let library = Library::shipped();
    let officer = *Vec::from_iter(library.profiles.iter().filter(|it| it.rank == Rank::Officer)).choose(rng)?;
    let list = Vec::from_iter(library.profiles.iter().filter(|it| it.list == officer.list && it.rank != Rank::Officer));
    let mut company = Company { name: officer.list.clone(), models: vec![officer.id.clone()] };
    for _ in 0..TRIES {
        let profile = list.choose(rng)?;
        if library.points(&company) + u32::from(profile.cost) <= points.into()
            && let Ok(more) = library.recruit(&company, profile)
            && library.points(&more) <= points.into()
        {
            company = more;
        }
    }
    Some(company)
}

fn is_pair_of(file: &ScenarioFile, companies: [&Company; 2]) -> bool {
    let sorted = |company: &Company| {
        let mut models = company.models.clone();
        models.sort();
        models
    };
    let companies = companies.map(sorted);
    [&file.south, &file.north]
        .iter()
        .all(|it| it.company(Library::shipped()).is_ok_and(|it| companies.contains(&sorted(&it))))
}

fn vary(file: &mut ScenarioFile, rng: &mut PlayerRng) {
    let library = Library::shipped();
    if rng.random_bool(VARIANT) {
        let nudged = |number: u8, rng: &mut PlayerRng| number.saturating_add_signed(rng.random_range(-1..=1));
        let other = |profile: &Arc<Profile>| Profile {
            movement: profile.movement + f64::from(rng.random_range(-1..=1)),
            combat: nudged(profile.combat, rng).max(1),
            protection: nudged(profile.protection, rng),
            life: nudged(nudged(profile.life, rng), rng),
            ..Profile::clone(profile)
        };
        file.profiles = library.profiles.iter().map(other).map(Arc::new).collect();
    }
    if rng.random_bool(VARIANT) {
        let mut cages = library.cages.clone();
        cages.retain(|_| rng.random_bool(1.0 - VARIANT));
        for cage in &mut cages {
            (cage.x, cage.y) = (cage.x + rng.random_range(-3.0..3.0), cage.y + rng.random_range(-3.0..3.0));
        }
        file.cages = Some(cages);
    }
    if rng.random_bool(VARIANT) {
        (file.rules.turns, file.rules.extra_turn_roll) = (Some(rng.random_range(2..=6)), Some(rng.random_range(2..=7)));
    }
    if rng.random_bool(VARIANT) {
        (file.rules.freed_points, file.rules.survivor_points) =
            (Some(rng.random_range(0..=6)), Some(rng.random_range(0..=4)));
        (file.rules.trooper_points, file.rules.officer_points) =
            (Some(rng.random_range(1..=2)), Some(rng.random_range(0..=5)));
    }
}

/// Pieces between the deployment zones, clear of the cages and of each other.
fn terrain(file: &ScenarioFile, rng: &mut PlayerRng) -> Vec<TerrainSpot> {
    const MOST_TRIES: usize = 24;
    const APART: f64 = 4.5;
    let (library, mut spots) = (Library::shipped(), Vec::new());
    let mut taken = Vec::from_iter(file.cages.as_ref().unwrap_or(&library.cages).iter().map(|cage| (cage.x, cage.y)));
    for _ in 0..rng.random_range(0..MOST_TRIES) {
        let (x, y): (f64, f64) = (rng.random_range(2.0..28.0), rng.random_range(7.0..23.0));
        if taken.iter().all(|it| (it.0 - x) * (it.0 - x) + (it.1 - y) * (it.1 - y) > APART * APART) {
            taken.push((x, y));
            spots.extend(library.terrain.choose(rng).map(|kind| TerrainSpot { kind: kind.id.clone(), x, y }));
        }
    }
    spots
}

#[cfg(test)]
mod tests {
    #[test]
    fn nearly_every_seed_gives_a_legal_game() {
        assert!((0..100).filter_map(super::game).count() >= 90);
    }
}
