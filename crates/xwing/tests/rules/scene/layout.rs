//! Lays out a position.

use std::collections::BTreeMap;
use std::sync::Arc;

use rangeband_core::{Document, FieldFault, Game};
use rangeband_geometry::{Point, Pose};
use rangeband_xwing::*;

use super::Play;

/// A position before round 1. So that ships can stay where a test puts them, every dial has a stop.
pub struct Scene<const N: usize> {
    pub file: ScenarioFile,
    pub library: Library,
    autoplay: bool,
}

/// Reads `"lukeskywalker r2d2"`. The pilot may be narrowed, as in `"scum:bobafett"` or `"hansolo@yt1300"`.
fn listed(cards: &str) -> (Faction, SquadShip) {
    let mut words = cards.split(' ');
    let pilot = words.next().unwrap();
    let (faction, pilot) = pilot.split_once(':').unwrap_or(("", pilot));
    let (pilot, ship) = pilot.split_once('@').unwrap_or((pilot, ""));
    let usual = Library::shipped().cards.pilot(pilot).map(|card| card.faction);
    let faction = Faction::ALL.into_iter().find(|it| it.id() == faction).or(usual).expect("the pilot exists");
    (faction, SquadShip { pilot: pilot.into(), ship: ship.into(), upgrades: words.map(String::from).collect() })
}

/// It is of its first ship's faction.
pub fn squad(ships: &[&str]) -> Squad {
    let faction = ships.first().map(|cards| listed(cards).0);
    Squad { faction, ships: ships.iter().map(|cards| listed(cards).1).collect(), ..Squad::default() }
}

impl<const N: usize> Scene<N> {
    /// Den of Thieves. Each ship is as [`listed`] reads it, and the second side begins where the faction changes.
    /// The first ship is the smuggler unless another is. The containers start against the top edge.
    pub fn new(ships: [(&str, Start); N]) -> Self {
        Self::split(ships.iter().take_while(|it| listed(it.0).0 == listed(ships[0].0).0).count(), ships)
    }

    /// As [`Scene::new`], with this many ships on the first side.
    pub fn split(first: usize, ships: [(&str, Start); N]) -> Self {
        let mut library = Library::shipped().clone();
        for mission in &mut library.missions {
            (mission.rebel.points, mission.imperial.points) = (Amount::Fixed(400.0), Amount::Fixed(400.0));
        }
        let square = [(-10.0, -10.0), (10.0, -10.0), (10.0, 10.0), (-10.0, 10.0)].map(|(x, y)| Point::new(x, y));
        let obstacle = |kind| Obstacle { id: String::new(), kind, corners: square.into() };
        library.obstacles =
            [ObstacleKind::Asteroid; 6].into_iter().chain([ObstacleKind::Debris]).map(obstacle).collect();

        let (cards, mut starts): (Vec<_>, Vec<_>) = ships.into_iter().unzip();
        if !starts.iter().any(|start| start.others.contains_key("smuggler")) {
            starts[0].others.insert("smuggler".into(), Held(1));
        }
        let file = ScenarioFile {
            game: "xwing".into(),
            name: String::new(),
            rebel: Force::Squad(squad(&cards[..first])),
            imperial: Force::Squad(squad(&cards[first..])),
            table: Table::default(),
            rules: None,
            mission: BTreeMap::new(),
            dogfight: None,
            tournament: None,
            asteroids: Some(0),
            initiative: Some(Side::Second),
            positions: Positions { imperial: starts.split_off(first), rebel: starts, ..Positions::default() },
        };
        let scene = Self { file, library, autoplay: true }.dials(|dial| _ = dial.stop.get_or_insert(Colour::White));
        scene.containers([150.0, 450.0, 750.0].map(|x| (x, 16.0)))
    }

    /// With nothing on the table yet.
    pub fn unplaced(ships: [&str; N]) -> Self {
        Self::new(ships.map(|cards| (cards, Start::default()))).cleared()
    }

    /// Takes everything off the table, for the players to place.
    pub fn cleared(mut self) -> Self {
        self.file.positions = Positions::default();
        self
    }

    /// Leaves the obvious answers to the test.
    pub fn manual(self) -> Self {
        Self { autoplay: false, ..self }
    }

    /// A square asteroid, 20 across.
    pub fn asteroid(mut self, x: f64, y: f64) -> Self {
        self.file.asteroids = self.file.asteroids.map(|count| count + 1);
        self.file.positions.asteroids.push(Pose::new(x, y, 0.0));
        self
    }

    /// A debris cloud of the same shape.
    pub fn debris(mut self, x: f64, y: f64) -> Self {
        let positions = &mut self.file.positions;
        positions.asteroid_shapes.resize(positions.asteroids.len(), 0);
        positions.asteroid_shapes.push(6);
        self.asteroid(x, y)
    }

    pub fn containers(self, centres: [(f64, f64); 3]) -> Self {
        self.place("containers", centres.map(|(x, y)| Start { x, y, ..Start::default() }))
    }

    /// Puts a mission's objects or token ship on the table, by their id.
    pub fn place(mut self, id: &str, starts: impl Into<Vec<Start>>) -> Self {
        self.file.positions.others.insert(id.into(), starts.into());
        self
    }

    /// Another shipped mission. The containers and the smuggler go.
    pub fn mission(self, id: &str) -> Self {
        self.rules(Rules::Ready(id.into()))
    }

    pub fn rules(mut self, rules: Rules) -> Self {
        self.file.rules = Some(rules);
        self.file.positions.others.remove("containers");
        self.file.positions.rebel.iter_mut().for_each(|start| _ = start.others.remove("smuggler"));
        self
    }

    /// Sets one of the mission's numbers.
    pub fn number(mut self, id: &str, value: f64) -> Self {
        self.file.mission.insert(id.into(), Value::One(value));
        self
    }

    /// The standard game in place of the mission.
    pub fn dogfight(self, rounds: u16) -> Self {
        self.mission("dogfight").number("rounds", rounds.into())
    }

    /// Changes every ship's dial.
    pub fn dials(mut self, change: impl Fn(&mut DialRows)) -> Self {
        for ship in &mut self.library.cards.ships {
            let mut rows = DialRows::from(ship.dial.clone());
            change(&mut rows);
            Arc::make_mut(ship).dial = rows.into();
        }
        self
    }

    /// Gives a pilot these abilities, as a file writes them, in place of its own.
    pub fn abilities(mut self, pilot: &str, text: &str) -> Self {
        let pilot = self.library.cards.pilots.iter_mut().find(|card| card.id == pilot).unwrap();
        Arc::make_mut(pilot).abilities = Document::parse("", text).unwrap().read().unwrap();
        self
    }

    /// Gives every pilot one more slot.
    pub fn slot(mut self, slot: Slot) -> Self {
        self.library.cards.pilots.iter_mut().for_each(|pilot| Arc::make_mut(pilot).slots.push(slot));
        self
    }

    /// The side brings the damage deck of 2015.
    pub fn deck_2015(mut self, side: Side) -> Self {
        if let Force::Squad(squad) = if side == Side::First { &mut self.file.rebel } else { &mut self.file.imperial } {
            squad.damage_deck = DamageDeck::Core2;
        }
        self
    }

    pub fn initiative(mut self, side: Option<Side>) -> Self {
        self.file.initiative = side;
        self
    }

    pub fn field_faults(&self) -> Vec<FieldFault> {
        self.file.resolve(&self.library).err().unwrap_or_default()
    }

    pub fn start(self) -> (Play, [ShipId; N]) {
        self.start_with(&[])
    }

    /// The ids are those of the squads. A mission's token ships follow them.
    pub fn start_with(self, outcomes: &[u32]) -> (Play, [ShipId; N]) {
        let game = XWing::new(&self.file.resolve(&self.library).unwrap()).unwrap();
        (Play::begin(game, self.autoplay, outcomes), std::array::from_fn(|id| ShipId(id as u8)))
    }
}

pub fn start<const N: usize>(ships: [(&str, Start); N]) -> (Play, [ShipId; N]) {
    Scene::new(ships).start()
}
