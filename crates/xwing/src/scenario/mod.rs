//! What a game starts from: the file that a player writes, and the self-contained form that a save carries.
//!
//! Start at [`ScenarioFile`], which resolves into a [`Scenario`]. `check` holds its limits,
//! and `layout` and `fixing` put the pieces on the table. `describe` and `from_game` go the other way, from a game
//! to a file, and `sketch` and `rearrange` serve the editor. Nothing here plays a round.

mod adding;
mod bare_table;
mod brief;
mod card_state;
mod card_words;
mod check;
mod describe;
pub mod fields;
mod fixing;
mod from_game;
mod game_cards;
mod game_state;
mod held;
mod layout;
mod obstacle_pool;
mod own_ids;
mod positions;
mod rearrange;
mod settle;
mod ship_state;
mod sketch;
mod under_way;
mod variant;
mod weight;

use std::collections::BTreeMap;
use std::sync::Arc;

use rangeband_core::{Cause, FieldFault, FieldPath, same_word};
use rangeband_geometry::Point;
use serde::{Deserialize, Serialize};

use crate::script::is_default;
use crate::{Cards, DamageDeck, Faction, Library, Mission, ObstacleKind, Side, Squad, Table, Tournament, Value};

pub use held::Held;
pub use positions::{Applied, OffTable, Positions, Start, ThisRound};
pub use rearrange::Rearranging;
pub use sketch::Sketch;
pub use under_way::{BySide, Dropped, Pile, Played, UnderWay};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScenarioFile {
    pub game: String,
    pub name: String,
    pub rebel: Force,
    pub imperial: Force,
    #[serde(default, skip_serializing_if = "is_default")]
    pub table: Table,
    /// The mission that is played. With none it is the standard game if `dogfight` is given, and else the first one shipped.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: Option<Rules>,
    /// Changes to the mission's numbers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mission: BTreeMap<String, Value>,
    /// The same, for the standard game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dogfight: Option<BTreeMap<String, Value>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tournament: Option<Tournament>,
    /// How many asteroids there are, if not as many as the mission has.
    #[serde(default, skip_serializing_if = "is_default")]
    pub asteroids: Option<u8>,
    /// Settles initiative beforehand, in place of comparing squad points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub initiative: Option<Side>,
    #[serde(default, skip_serializing_if = "is_default", serialize_with = "Positions::write_briefly")]
    pub positions: Positions,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Force {
    /// The id of a ready-made squad.
    Ready(String),
    Squad(#[serde(serialize_with = "brief::squad")] Squad),
    /// The squad that the mission prints (X-N1).
    Printed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rules {
    /// The id of a shipped mission.
    Ready(String),
    Own(#[serde(serialize_with = "brief::mission")] Box<Mission>),
}

/// Everything that a game starts from, with the cards that it uses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub name: String,
    pub rebel: Squad,
    pub imperial: Squad,
    pub table: Table,
    /// With its numbers as the scenario has set them.
    pub rules: Mission,
    /// The outline of each asteroid, about its own centre.
    pub asteroids: Vec<Vec<Point>>,
    /// The kind of each. It is left out if they are all asteroids.
    #[serde(default, skip_serializing_if = "is_default")]
    pub obstacle_kinds: Vec<ObstacleKind>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tournament: Option<Tournament>,
    pub initiative: Option<Side>,
    pub positions: Positions,
    pub cards: Cards,
}

/// Where a scenario that is being checked comes from, which says where its faults are placed.
#[derive(Clone, Copy)]
pub(crate) enum Origin<'a> {
    /// It still has every card of the library.
    File(&'a ScenarioFile),
    Save,
    /// A save of the first release, which has the mission's numbers here.
    EarlierSave(&'a FieldPath),
}

impl ScenarioFile {
    /// Looks up the mission, the squads and the cards, and checks the whole.
    pub fn resolve(&self, library: &Library) -> Result<Scenario, Vec<FieldFault>> {
        let (mut scenario, mut field_faults) = self.assembled(library)?;
        let mut later = scenario.lay_out(Origin::File(self)).err().unwrap_or_default();
        // What stood in for a faulty value needs no second fault.
        later.retain(|fault| field_faults.iter().all(|noted| noted.field_path != fault.field_path));
        field_faults.extend(later.into_iter().chain(self.id_faults()));
        if !field_faults.is_empty() {
            return Err(field_faults);
        }
        scenario.keep_cards_used();
        Ok(scenario)
    }

    /// The scenario as it is before it is checked, and the faults of looking it up.
    fn assembled(&self, library: &Library) -> Result<(Scenario, Vec<FieldFault>), Vec<FieldFault>> {
        let (mut rules, mut field_faults) = (self.chosen_rules(library)?, Vec::new());
        if [&self.rebel, &self.imperial] == [&Force::Printed; 2] {
            rules.use_printed_numbers();
        }
        let (numbers, numbers_at) = self.numbers();
        let squads = [(Side::First, &self.rebel), (Side::Second, &self.imperial)].map(|(side, force)| {
            let squad =
                force.squad(side, &rules, library).map_err(|cause| field_faults.push(side_route(side).fault(cause)));
            // Another squad stands in for an unknown one, with no positions, so that the other faults are found too.
            squad.ok().or_else(|| Some(library.squads_of(Faction::usual_on(side)).next()?.squad.clone()))
        });
        let [Some(rebel), Some(imperial)] = squads else { return Err(field_faults) };
        let positions = if field_faults.is_empty() { self.positions.clone() } else { Positions::default() };
        field_faults.extend(rules.set_numbers(numbers, &numbers_at));
        if self.dogfight.is_some() && !self.mission.is_empty() {
            field_faults.push(FieldPath::top().field("mission").fault(Cause::new("xwing-mission-in-dogfight")));
        }
        field_faults.extend(rules.find_pictures(&library.pictures, &FieldPath::top().field("rules")));
        field_faults.extend(self.obstacle_faults(library));
        let shapes = self.shapes(self.asteroids.unwrap_or(self.usual_asteroids(&rules)).into(), library);
        let shape = |(nth, place): (usize, u8)| {
            let shape = library.obstacles.get(usize::from(place));
            let cause = Cause::new("file-out-of-range").with("min", 0).with("max", library.obstacles.len().max(1) - 1);
            field_faults
                .extend(shape.is_none().then(|| FieldPath::of("positions.asteroid_shapes[]", &[nth]).fault(cause)));
            shape.or(library.obstacles.first()).map(|it| (it.corners.clone(), it.kind))
        };
        let (asteroids, obstacle_kinds) = outlines_and_kinds(shapes.into_iter().enumerate().filter_map(shape));
        let (name, table, initiative) = (self.name.clone(), self.table, self.initiative.or(rules.initiative));
        // It is checked against the whole library, so that a misspelt id is answered with the nearest of all.
        let cards = library.cards.clone();
        Ok((
            Scenario {
                name,
                rebel,
                imperial,
                table,
                rules,
                asteroids,
                obstacle_kinds,
                tournament: self.tournament,
                initiative,
                positions,
                cards,
            },
            field_faults,
        ))
    }

    /// Its changes to the mission's numbers, and where they stand.
    fn numbers(&self) -> (&BTreeMap<String, Value>, FieldPath) {
        let (numbers, field) =
            self.dogfight.as_ref().map_or((&self.mission, "mission"), |numbers| (numbers, "dogfight"));
        (numbers, FieldPath::top().field(field))
    }

    /// Where it changes this number of its mission, or would, unless its own rules have the value.
    pub fn number_path(&self, mission: &Mission, id: &str) -> FieldPath {
        let (numbers, at) = self.numbers();
        let is_in_rules = matches!(self.rules, Some(Rules::Own(_))) && !numbers.keys().any(|it| same_word(it, id));
        if is_in_rules { mission.number_path(id) } else { at.field(id) }
    }

    fn chosen_rules(&self, library: &Library) -> Result<Mission, Vec<FieldFault>> {
        let ids = || library.missions.iter().map(|mission| mission.id.as_str());
        let shipped =
            |id: &str| library.mission(id).cloned().ok_or_else(|| Cause::unknown("xwing-unknown-mission", id, ids()));
        let chosen = match (&self.rules, &self.dogfight) {
            (Some(_), Some(_)) => Err(Cause::new("xwing-rules-in-dogfight")),
            (Some(Rules::Own(own)), None) => return own.with_its_words(library).map_err(|fault| vec![fault]),
            (Some(Rules::Ready(id)), None) => shipped(id),
            (None, Some(_)) => shipped("dogfight"),
            (None, None) => shipped(ids().next().unwrap_or_default()),
        };
        chosen.map_err(|cause| vec![FieldPath::top().field("rules").fault(cause)])
    }
}

impl Force {
    pub fn squad(&self, side: Side, mission: &Mission, library: &Library) -> Result<Squad, Cause> {
        match self {
            Self::Squad(squad) => Ok(squad.clone()),
            Self::Printed => mission.side(side).printed.clone().ok_or(Cause::new("xwing-no-printed-squad")),
            Self::Ready(id) => library.squad(id).map(|ready| ready.squad.clone()).ok_or_else(|| {
                Cause::unknown("xwing-unknown-squad", id, library.squads.iter().map(|ready| ready.id.as_str()))
            }),
        }
    }
}

impl Scenario {
    pub fn squad(&self, side: Side) -> &Squad {
        match side {
            Side::First => &self.rebel,
            Side::Second => &self.imperial,
        }
    }

    fn starts(&self, side: Side) -> &[Start] {
        match side {
            Side::First => &self.positions.rebel,
            Side::Second => &self.positions.imperial,
        }
    }

    fn keep_cards_used(&mut self) {
        fn once<'a, T: 'a>(cards: impl Iterator<Item = &'a Arc<T>>) -> Vec<Arc<T>> {
            cards.fold(Vec::new(), |mut kept, card| {
                if !kept.iter().any(|other| Arc::ptr_eq(other, card)) {
                    kept.push(card.clone());
                }
                kept
            })
        }
        let cards = &self.cards;
        let squads = || Side::BOTH.into_iter().map(|side| self.squad(side));
        let flown =
            squads().flat_map(|squad| squad.ships.iter().filter_map(|ship| cards.pilot_of(squad.faction(cards), ship)));
        let recruits = Side::BOTH
            .into_iter()
            .filter_map(|side| cards.pilot(&self.rules.side(side).reinforcements.as_ref()?.pilot));
        // The reinforcements come first, since they are found by their id alone.
        let pilots = once(recruits.chain(flown).chain(self.reserves_used()));
        let replacements = self.replacements();
        let fitted =
            squads().flat_map(|squad| &squad.ships).flat_map(|ship| &ship.upgrades).filter_map(|id| cards.upgrade(id));
        let upgrades = once(fitted.chain(replacements.iter().map(|it| &it.1)));
        let uses_2015 = squads().any(|it| it.damage_deck == DamageDeck::Core2);
        let factions = Side::BOTH.map(|side| Some(self.squad(side).faction(cards)));
        self.cards = Cards {
            ships: once(pilots.iter().filter_map(|pilot| cards.ship(&pilot.ship))),
            conditions: self.conditions_used(&replacements),
            damage_deck: cards.damage_deck.clone(),
            damage_deck_2015: if uses_2015 { cards.damage_deck_2015.clone() } else { Vec::new() },
            pilots,
            upgrades,
        };
        [self.rebel.faction, self.imperial.faction] = factions;
    }
}

/// Obstacles as a scenario holds them.
fn outlines_and_kinds(
    obstacles: impl Iterator<Item = (Vec<Point>, ObstacleKind)>,
) -> (Vec<Vec<Point>>, Vec<ObstacleKind>) {
    let (outlines, kinds): (_, Vec<_>) = obstacles.unzip();
    (outlines, if kinds.iter().all(is_default) { Vec::new() } else { kinds })
}

fn side_route(side: Side) -> FieldPath {
    FieldPath::top().field(side.field())
}
