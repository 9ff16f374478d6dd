//! The scenario of an old save. Its mission becomes the shipped file of that mission, with the save's numbers.

use std::collections::BTreeMap;
use std::fmt;

use rangeband_core::{Cause, FieldFault, FieldPath};
use rangeband_geometry::{Point, Pose};
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};

use super::cards::OldCards;
use super::variants::Name;
use crate::{Faction, Held, Library, Positions, Scenario, Side, Squad, Start, Table, Value};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OldScenario {
    name: String,
    rebel: Squad,
    imperial: Squad,
    table: Table,
    mission: Numbers,
    #[serde(default)]
    dogfight: Option<Numbers>,
    asteroids: Vec<Vec<Point>>,
    initiative: Option<Side>,
    positions: OldPositions,
    cards: OldCards,
}

/// The fields of `mission` or `dogfight`, which the mission files declare under the same names.
#[derive(Default)]
struct Numbers(BTreeMap<String, Value>);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct OldPositions {
    rebel: Vec<OldStart>,
    imperial: Vec<OldStart>,
    containers: Vec<Point>,
    asteroids: Vec<Pose>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct OldStart {
    x: f64,
    y: f64,
    heading: f64,
    escort: bool,
    smuggler: bool,
    tracking: u8,
    focus: u8,
    evade: u8,
    stress: u8,
    ion: u8,
    lock: Option<u8>,
    shields_lost: u8,
    facedown: u8,
    faceup: Vec<String>,
}

impl OldScenario {
    pub fn translated(self) -> Result<Scenario, Vec<FieldFault>> {
        let Self { name, rebel, imperial, table, mission, dogfight, asteroids, initiative, positions, cards } = self;
        let (id, field, Numbers(numbers)) = match dogfight {
            Some(numbers) => ("dogfight", "dogfight", numbers),
            None => ("den-of-thieves", "mission", mission),
        };
        let (library, at) = (Library::shipped(), FieldPath::top().field(field));
        let missing = || vec![at.fault(Cause::new("xwing-unknown-mission").with("word", id))];
        let mut rules = library.mission(id).ok_or_else(missing)?.clone();
        let faults = rules.set_numbers(&numbers, &at);
        if !faults.is_empty() {
            return Err(faults);
        }
        let (rebel, imperial) =
            (Squad { faction: Some(Faction::Rebel), ..rebel }, Squad { faction: Some(Faction::Imperial), ..imperial });
        let (positions, cards) = (positions.translated(), cards.translated(&library.cards)?);
        let scenario = Scenario {
            name,
            rebel,
            imperial,
            table,
            rules,
            asteroids,
            obstacle_kinds: Vec::new(),
            tournament: None,
            initiative,
            positions,
            cards,
        };
        scenario.lay_out(crate::scenario::Origin::EarlierSave(&at))?;
        Ok(scenario)
    }
}

impl OldPositions {
    fn translated(self) -> Positions {
        let [rebel, imperial] =
            [self.rebel, self.imperial].map(|starts| starts.into_iter().map(OldStart::translated).collect());
        let containers =
            Vec::from_iter(self.containers.iter().map(|&Point { x, y }| Start { x, y, ..Start::default() }));
        let others = (!containers.is_empty()).then(|| ("containers".to_owned(), containers)).into_iter().collect();
        Positions { rebel, imperial, asteroids: self.asteroids, others, ..Positions::default() }
    }
}

impl OldStart {
    fn translated(self) -> Start {
        let Self {
            x,
            y,
            heading,
            escort,
            smuggler,
            tracking,
            focus,
            evade,
            stress,
            ion,
            lock,
            shields_lost,
            facedown,
            faceup,
        } = self;
        let markers = [("escort", escort.into()), ("smuggler", smuggler.into()), ("tracking", tracking)];
        let others =
            markers.into_iter().filter(|it| it.1 > 0).map(|(id, count)| (id.to_owned(), Held(count))).collect();
        Start { focus, evade, stress, ion, lock, shields_lost, facedown, faceup, others, ..Start::at(x, y, heading) }
    }
}

impl<'de> Deserialize<'de> for Numbers {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("", &[], Self::default())
    }
}

impl<'de> Visitor<'de> for Numbers {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a mission's numbers")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some((Name(name), value)) = fields.next_entry()? {
            self.0.insert(name, value);
        }
        Ok(self)
    }
}
