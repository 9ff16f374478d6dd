//! The scenario file that stands where a game does, at any of its steps.
//!
//! Positions say all that is on the table, but not what the referee is in the middle of. So the file has the table at
//! the last step from which the referee can pick the game up, and the decisions and dice since.

use std::collections::BTreeMap;

use rangeband_core::{Chance, Duel, Events, Game, Record, Viewer, player_rng};

use super::Origin;
use crate::{
    Dial, Event, Faction, Force, Library, Manoeuvre, Mission, Phase, Piece, Played, Positions, Rules, Scenario,
    ScenarioFile, ShipId, ShipSet, Side, Squad, Table, UnderWay, Value, View, XWing,
};

impl ScenarioFile {
    /// A standard game in its first round, with nothing on the table.
    pub fn empty_board() -> Self {
        let nobody = |side| Force::Squad(Squad { faction: Some(Faction::usual_on(side)), ..Squad::default() });
        Self {
            game: XWing::ID.to_owned(),
            name: String::new(),
            rebel: nobody(Side::First),
            imperial: nobody(Side::Second),
            table: Table::default(),
            rules: Some(Rules::Ready("dogfight".to_owned())),
            mission: BTreeMap::new(),
            dogfight: None,
            tournament: None,
            asteroids: None,
            initiative: Some(Side::Second),
            positions: Positions { under_way: Some(UnderWay::default()), ..Positions::default() },
        }
    }

    /// The game after its first `steps` steps. It keeps every secret unless there is a viewer, and a dial that the
    /// viewer does not know is then left out, or guessed if play needs it.
    pub fn position_of(record: &Record<XWing>, steps: usize, viewer: Option<Viewer>, library: &Library) -> Self {
        let scenario = scenario_at(record, steps.min(record.history().steps().len()), viewer);
        let shape = |corners: &Vec<_>| library.place_of_outline(corners).unwrap_or(0);
        let shapes = Vec::from_iter(scenario.asteroids.iter().map(shape));
        let (rules, mission) = rules_of(&scenario.rules, library);
        let force = |squad| Force::of(squad, library);
        let Scenario { name, rebel, imperial, table, tournament, initiative, positions, .. } = scenario;
        let (rebel, imperial, rules) = (force(rebel), force(imperial), Some(rules));
        let mut file = Self {
            name,
            rebel,
            imperial,
            table,
            rules,
            mission,
            tournament,
            initiative,
            positions,
            ..Self::empty_board()
        };
        file.asteroids = Some(shapes.len() as u8).filter(|&count| count != file.usual_asteroids(&scenario.rules));
        file.set_shapes(shapes, library);
        file
    }
}

/// A shipped mission with the numbers that differ, or else the whole of it.
fn rules_of(mission: &Mission, library: &Library) -> (Rules, BTreeMap<String, Value>) {
    let has_only_other_numbers = |shipped: &&Mission| {
        let is_like = |(own, usual): (&crate::Number, &crate::Number)| {
            *usual == crate::Number { value: usual.value.clone(), ..own.clone() }
        };
        mission.numbers.len() == shipped.numbers.len()
            && mission.numbers.iter().zip(&shipped.numbers).all(is_like)
            && **shipped == Mission { numbers: shipped.numbers.clone(), ..mission.clone() }
    };
    let Some(shipped) = library.mission(&mission.id).filter(has_only_other_numbers) else {
        return (Rules::own(mission.clone()), BTreeMap::new());
    };
    let differs =
        |it: &&crate::Number| shipped.numbers.iter().any(|usual| usual.id == it.id && usual.value != it.value);
    let numbers = mission.numbers.iter().filter(differs).map(|it| (it.id.clone(), it.value.clone()));
    (Rules::Ready(shipped.id.clone()), numbers.collect())
}

fn scenario_at(record: &Record<XWing>, steps: usize, viewer: Option<Viewer>) -> Scenario {
    let (history, first) = (record.history(), record.history().scenario());
    let written = |from: usize| {
        let mut game = record.position(from).clone();
        if viewer.is_some() {
            game.forget_facedown_cards();
        }
        let mut positions = Positions::of(&game, true);
        positions.shorten(game.table());
        // Cargo may have been dropped since.
        let obstacles = game.table().asteroids.iter().map(|it| (it.shape.points().to_vec(), it.kind));
        let (asteroids, obstacle_kinds) = super::outlines_and_kinds(obstacles);
        Scenario { positions, asteroids, obstacle_kinds, initiative: game.table().initiative, ..first.clone() }
    };
    let is_clean = |from: usize| {
        let (game, begun) = (record.position(from), || begun(&written(from)));
        // Going back past planning would tell its dials.
        game.is_planning() || game.is_between_steps() && begun().is_some_and(|begun| begun.goes_on_as(game))
    };
    let clean = (0..=steps).rev().find(|&from| is_clean(from));
    let mut scenario = clean.map_or_else(|| first.clone(), written);
    if clean.is_none() {
        scenario.positions.first_dice.extend(history.opening_chance());
    }
    let from = clean.unwrap_or(0);
    // A shuffle names the facedown cards, which nobody has seen.
    let shuffles = |event: &Event| viewer.is_some() && matches!(event, Event::DeckShuffled { .. });
    let since =
        history.steps()[from..steps].iter().take_while(|it| !(it.earlier_rules || it.events.iter().any(shuffles)));
    scenario.positions.played_since.extend(since.clone().filter_map(|step| {
        Some(Played { side: Side::of(step.seat)?, command: step.command.clone(), dice: step.chance.clone() })
    }));
    if let Some(viewer) = viewer {
        let table = if clean.is_some() { record.position(from).view(viewer) } else { history.first_view(viewer) };
        let opening = history.witnessed(viewer, 0).filter(|_| clean.is_none());
        let told = opening.chain(since.flat_map(|step| step.events.clone())).filter_map(|event| match event {
            Event::DialRevealed { ship, .. } | Event::DialSeen { ship, .. } => Some(ship),
            _ => None,
        });
        scenario.forget_dials(&table, told.collect());
    }
    if let Err(fitting) = scenario.lay_out_freely().0.played_on() {
        scenario.positions.played_since.truncate(fitting);
    }
    scenario
}

fn begun(scenario: &Scenario) -> Option<XWing> {
    let (mut game, mut chance) = (scenario.lay_out(Origin::Save).ok()?, Chance::recording(0, 0, Vec::new()));
    game.begin(&mut chance, &mut Events::ignored());
    chance.into_outcomes().is_empty().then_some(game)
}

impl Scenario {
    /// Takes out the dials that are face down on this table, but for those that have been `told` since.
    fn forget_dials(&mut self, table: &View, told: ShipSet) {
        let hidden = table.ships.iter().filter(|ship| ship.dial == Dial::FaceDown && !told.contains(ship.id));
        let hidden = ShipSet::from_iter(hidden.map(|ship| ship.id));
        let is_planning =
            table.phase == Phase::Planning && table.redialling.is_none() && !self.positions.has_been_played_on();
        // A side that is still planning has yet to commit itself.
        let is_set = |&ship: &ShipId| !is_planning || table.dials_locked[table[ship].side.index()];
        let guesses = likely_dials(table, hidden.iter().filter(is_set).collect());
        for ship in hidden.iter() {
            if let Some(start) = self.positions.start_mut(table, Piece::Ship(ship)) {
                start.dial_set = guesses.iter().find(|it| it.0 == ship).map(|it| it.1);
                start.dial_guessed = start.dial_set.is_some();
            }
        }
    }
}

/// What these ships would probably dial, whatever they have.
pub(super) fn likely_dials(table: &View, ships: ShipSet) -> Vec<(ShipId, Manoeuvre)> {
    let is_sound = || table.ships.iter().all(|it| it.pose.is_none_or(|at| table.is_on_table(it.footprint_at(at))));
    let mut game = XWing::at(table.clone(), &Positions::default());
    ships.iter().for_each(|ship| game.table_mut().ships[ship.index()].dial = Dial::FaceDown);
    if !ships.is_empty() && is_sound() {
        Side::BOTH.into_iter().for_each(|side| game.guess(side.seat(), &mut player_rng(0)));
    }
    let dial = |ship: ShipId| match game.table()[ship].dial {
        Dial::Known(manoeuvre) => Some((ship, manoeuvre)),
        Dial::Unset | Dial::FaceDown => Some((ship, table[ship].kind.dial.manoeuvres().next()?)),
    };
    ships.iter().filter_map(dial).collect()
}
