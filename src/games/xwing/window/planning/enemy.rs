//! Where an enemy can go, and what one's own move would make of each place. Its dial plays no part.

use rangeband_coach::Rating;
use rangeband_core::player_rng;
use rangeband_xwing::{Colour, Forecast, Manoeuvre, ShipId, ShipSet, Side, View};

use super::{DRIFT, only, unhindered};
use crate::games::xwing::window::scene::ranges::FARTHEST_BAND;

/// They give a margin of 5 points at the most.
pub const GUESSES: u32 = 400;

/// One for each manoeuvre that the ship could fly. It is taken to stay on the table if it can.
pub fn places(view: &View, enemy: ShipId) -> Vec<Forecast> {
    let view = view.without_dials();
    let mut options = view.dial_choice(&view[enemy]).options;
    // What stress turns into a straight 2 adds a place only if the dial has no straight 2.
    options.sort_by_key(|option| option.too_stressed);
    let mut places: Vec<Forecast> = Vec::new();
    for dialled in options.iter().map(|option| if view[enemy].is_ionised() { DRIFT } else { option.manoeuvre }) {
        let place = unhindered(&view, enemy, dialled);
        places.extend(place.filter(|place| places.iter().all(|known| known.manoeuvre != place.manoeuvre)));
    }
    let can_stay = places.iter().any(|place| !place.flees);
    places.retain(|place| !place.flees || !can_stay);
    places
}

/// The coach's guesses at the dials of one side.
#[derive(Clone, Debug, PartialEq)]
pub struct DialGuesses(Vec<(ShipId, Manoeuvre)>);

impl DialGuesses {
    /// It is slow. The same table always gives the same guesses.
    pub fn of(view: &View, side: Side) -> Self {
        Self(view.guess_dials(side, GUESSES, &mut player_rng(view.round.into())))
    }

    /// How often each place was guessed.
    pub fn counts(&self, enemy: ShipId, places: &[Forecast]) -> Vec<u32> {
        let count = |place: &Forecast| self.0.iter().filter(|&&it| it == (enemy, place.manoeuvre)).count() as u32;
        if places.len() == 1 { vec![GUESSES] } else { places.iter().map(count).collect() }
    }
}

/// The share of the guesses that fall on some of the places, as the first seat's chance.
pub fn share(counts: &[u32], is_wanted: impl Fn(usize) -> bool) -> Rating {
    let wanted = counts.iter().enumerate().filter(|it| is_wanted(it.0)).map(|it| it.1).sum();
    Rating { games: counts.iter().sum(), wins: [wanted, 0], ..Rating::default() }
}

/// How two ships stand once both have moved, and before either acts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Encounter {
    /// The enemy is in the ship's arc, and within the range ruler.
    pub is_in_arc: bool,
    /// The mean damage of the ship's best shot, if it has one, and of the enemy's.
    pub given: Option<f64>,
    pub taken: Option<f64>,
}

/// One for each of the enemy's places. The two move in their order, so one may run into the other.
pub fn encounters(view: &View, own: (ShipId, Manoeuvre), enemy: ShipId, places: &[Forecast]) -> Vec<Encounter> {
    let (ship, start) = (own.0, only(view, |it| it.id == own.0 || it.id == enemy));
    // The odds take far longer to find than the shot, and few shots differ.
    let mut known = Vec::new();
    let mut best_shot = |table: &View, from: ShipId, at: ShipId| {
        let shots = table[from].weapons().filter_map(|weapon| table.shot(from, weapon, at).ok());
        let damage = shots.map(|shot| {
            let key = (from, shot.weapon, shot.range, shot.attack_dice, shot.defence_dice);
            let found = known.iter().find(|it: &&(_, f64)| it.0 == key).map(|it| it.1);
            let damage = found.unwrap_or_else(|| table.shot_odds(&shot).expected);
            known.extend(found.is_none().then_some((key, damage)));
            damage
        });
        damage.reduce(f64::max)
    };
    let encounter = |place: &Forecast| {
        let (mut table, theirs) = (start.clone(), (enemy, place.manoeuvre));
        let [first, second] = if view.moves_before(ship, enemy) { [own, theirs] } else { [theirs, own] };
        fly(&mut table, first, second.0);
        fly(&mut table, second, first.0);
        Encounter {
            is_in_arc: table.range_in_arc(ship, enemy).is_some_and(|range| range.band <= FARTHEST_BAND),
            given: best_shot(&table, ship, enemy),
            taken: best_shot(&table, enemy, ship),
        }
    };
    places.iter().map(encounter).collect()
}

fn fly(table: &mut View, (ship, manoeuvre): (ShipId, Manoeuvre), other: ShipId) {
    let Some(Forecast { flight, flees, escapes, .. }) = table.forecast_planned(ship, manoeuvre, Colour::White) else {
        return;
    };
    let moved = &mut table.ships[ship.index()];
    (moved.pose, moved.touching) = (Some(flight.to).filter(|_| !flees && !escapes), flight.touching);
    table.ships[other.index()].touching = ShipSet::from_iter(flight.touching.contains(other).then_some(ship));
}
