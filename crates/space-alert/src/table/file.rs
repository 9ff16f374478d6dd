//! A table as files write it.

use rangeband_core::{Cause, Document, Faults, FieldFault, FieldPath, same_word};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::write::{any_station_words, lane_word, mode_word, station_words, tile_words};
use super::{TableGame, TableThreat};
use crate::numbers::out_of_range;
use crate::set::is_default;
use crate::{
    Board, Element, Lane, MOST_CREW, MOST_THREATS, Mission, Mode, PerZone, Set, Setup, Station, ThreatCard, Tile,
    Trajectories, Trajectory, Turn, Zone, expansion, fields,
};

/// A table with its boards, or a puzzle with only a crew's size. Each passes over the other's fields, as
/// [`IgnoredAny`].
/// The fields that both pass over let a test case be read as it stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct File<Crew, Tiles, Size> {
    #[serde(default, skip_serializing_if = "is_default", serialize_with = "mode_word")]
    pub(super) mode: Mode,
    pub(super) trajectories: TrajectoriesFile,
    pub(super) threats: Vec<ThreatFile>,
    pub(super) crew: Crew,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) damage_tiles: Option<Tiles>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<SetupFile>,
    #[serde(skip_serializing)]
    crew_size: Size,
    #[serde(rename = "baseline", skip_serializing)]
    _baseline: Option<IgnoredAny>,
    #[serde(rename = "id", skip_serializing)]
    _id: Option<IgnoredAny>,
    #[serde(rename = "source", skip_serializing)]
    _source: Option<IgnoredAny>,
    #[serde(rename = "note", skip_serializing)]
    _note: Option<IgnoredAny>,
    #[serde(rename = "checkpoints", skip_serializing)]
    _checkpoints: Option<IgnoredAny>,
    #[serde(rename = "final", skip_serializing)]
    _final: Option<IgnoredAny>,
}

pub(crate) type TableFile = File<Vec<Vec<String>>, TilesFile, Option<IgnoredAny>>;
type UnplannedFile = File<Option<IgnoredAny>, IgnoredAny, i64>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TilesFile {
    #[serde(serialize_with = "tile_words")]
    pub(super) red: Vec<Tile>,
    #[serde(serialize_with = "tile_words")]
    pub(super) white: Vec<Tile>,
    #[serde(serialize_with = "tile_words")]
    pub(super) blue: Vec<Tile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ThreatFile {
    pub card: String,
    pub turn: Turn,
    #[serde(serialize_with = "lane_word")]
    pub zone: Lane,
    /// For the reader alone, so it must be the card's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SetupFile {
    #[serde(skip_serializing_if = "is_default")]
    computer_always_maintained: bool,
    #[serde(skip_serializing_if = "is_default", serialize_with = "station_words")]
    stations: Vec<Station>,
    #[serde(skip_serializing_if = "is_default")]
    active_squad: Vec<u8>,
    #[serde(skip_serializing_if = "is_default")]
    shield: PerZone<Option<u8>>,
    #[serde(skip_serializing_if = "is_default")]
    carried_damage: TilesFile,
    #[serde(skip_serializing_if = "is_default", serialize_with = "any_station_words")]
    stored_squads: Option<Vec<Station>>,
    #[serde(skip_serializing)]
    double_actions: Option<IgnoredAny>,
    #[serde(skip_serializing)]
    specialisations: Option<IgnoredAny>,
    #[serde(skip_serializing)]
    teleport: Option<IgnoredAny>,
    #[serde(rename = "first_tile_is_not", skip_serializing)]
    _first_tile_is_not: Option<IgnoredAny>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TrajectoriesFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    red: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    white: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blue: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    internal: Option<i32>,
}

impl From<Trajectories> for TrajectoriesFile {
    fn from(boards: Trajectories) -> Self {
        let [red, white, blue, internal] = boards.map(|board| Some(board.number().into()));
        Self { red, white, blue, internal }
    }
}

impl TrajectoriesFile {
    /// A lane that is not `needed` may be left out, and gets a board that no other lane has.
    pub(crate) fn read(
        &self,
        needed: impl Fn(Lane) -> bool,
        field_path: &FieldPath,
        field_faults: &mut Vec<FieldFault>,
    ) -> Trajectories {
        let given = [self.red, self.white, self.blue, self.internal];
        let mut spare = Trajectory::ALL.into_iter().filter(|board| !given.contains(&Some(board.number().into())));
        std::array::from_fn(|index| {
            let lane = Lane::ALL[index];
            let board = Trajectory::ALL.into_iter().find(|board| given[index] == Some(board.number().into()));
            if let Some(number) = given[index] {
                field_faults.extend(fields::TRAJECTORY[index].check(&field_path.field(lane.word()), number));
            } else if needed(lane) {
                field_faults.push(field_path.fault(Cause::new("file-missing-field").with("field", lane.word())));
            }
            board.or_else(|| spare.next()).unwrap_or(Trajectory::ALL[0])
        })
    }
}

impl SetupFile {
    /// The fields that it has of the expansion's.
    fn of_the_expansion(&self) -> impl Iterator<Item = &'static str> + use<> {
        let fields = [
            ("double_actions", self.double_actions),
            ("specialisations", self.specialisations),
            ("teleport", self.teleport),
        ];
        fields.into_iter().filter_map(|(name, value)| value.map(|_| name))
    }

    fn read(self, field_path: &FieldPath, field_faults: &mut Vec<FieldFault>) -> Setup {
        field_faults.extend(self.of_the_expansion().map(|name| field_path.field(name).fault(expansion::refusal(name))));
        let Self { computer_always_maintained, stations, active_squad, shield, carried_damage, stored_squads, .. } =
            self;
        let carried = PerZone { red: carried_damage.red, white: carried_damage.white, blue: carried_damage.blue };
        let carried_damage = PerZone::from_fn(|zone| {
            let (word, mut tiles) = (Lane::from(zone).word(), Set::NONE);
            if let Some(index) = carried[zone].iter().position(|&tile| !tiles.insert(tile)) {
                let cause = Cause::new("sa-tile-twice").with("tile", carried[zone][index].word()).with("zone", word);
                field_faults.push(field_path.field("carried_damage").field(word).item(index).fault(cause));
            }
            tiles
        });
        let stored_squads = stored_squads.map(Set::from_iter);
        Setup { computer_always_maintained, stations, active_squad, shield, carried_damage, stored_squads }
    }
}

impl TableFile {
    pub(crate) fn read(self, field_path: &FieldPath, field_faults: &mut Vec<FieldFault>) -> TableGame {
        let mut table = bare_table(self.mode, &self.trajectories, self.threats, self.setup, field_path, field_faults);
        // One too many is enough to have the crew refused.
        let boards = self.crew.iter().enumerate().take(MOST_CREW + 1);
        table.crew = boards
            .map(|(index, words)| Board::read(words, &field_path.field("crew").item(index), field_faults))
            .collect();
        let TilesFile { red, white, blue } = self.damage_tiles.unwrap_or_default();
        table.damage_tiles = PerZone { red, white, blue };
        table
    }

    /// The fields that it has and passes over, which are not written back.
    pub(crate) fn passed_over(&self) -> impl Iterator<Item = &'static str> {
        let setup = self.setup.as_ref().and_then(|setup| setup._first_tile_is_not);
        let fields = [
            ("crew_size", self.crew_size),
            ("baseline", self._baseline),
            ("id", self._id),
            ("source", self._source),
            ("note", self._note),
            ("checkpoints", self._checkpoints),
            ("final", self._final),
            ("setup.first_tile_is_not", setup),
        ];
        let unplayed = self.setup.iter().flat_map(SetupFile::of_the_expansion);
        fields.into_iter().filter_map(|(name, value)| value.map(|_| name)).chain(unplayed)
    }
}

/// A table with no boards and no tiles.
fn bare_table(
    mode: Mode,
    trajectories: &TrajectoriesFile,
    threats: Vec<ThreatFile>,
    setup: Option<SetupFile>,
    field_path: &FieldPath,
    field_faults: &mut Vec<FieldFault>,
) -> TableGame {
    let needed = |lane| threats.iter().any(|threat| threat.zone == lane);
    let trajectories = trajectories.read(needed, &field_path.field("trajectories"), field_faults);
    for (index, threat) in threats.iter().enumerate().take(MOST_THREATS) {
        if let Some((name, card)) =
            threat.name.as_ref().zip(ThreatCard::with_code(ThreatCard::base_game(), &threat.card))
            && !same_word(name, &card.name)
        {
            let cause = card.cause("sa-card-misnamed").with("word", name.as_str());
            field_faults.push(field_path.field("threats").item(index).field("name").fault(cause));
        }
    }
    let threats = threats.into_iter().map(|ThreatFile { card, turn, zone, .. }| TableThreat { card, turn, zone });
    let setup = setup.unwrap_or_default().read(&field_path.field("setup"), field_faults);
    TableGame {
        mode,
        trajectories,
        threats: threats.collect(),
        crew: Vec::new(),
        damage_tiles: PerZone::default(),
        setup,
    }
}

impl TableGame {
    /// Reads a table that can be resolved, whether or not it is legal. If it gives any tiles, it must give them all.
    pub fn read(file: &Document) -> Result<(Self, Mission), Faults> {
        file.read_checked(Self::of_file)
    }

    fn of_file(written: TableFile) -> Result<(Self, Mission), Vec<FieldFault>> {
        let (field_path, mut field_faults) = (FieldPath::top(), Vec::new());
        let has_tiles = written.damage_tiles.is_some();
        let table = written.read(&field_path, &mut field_faults);
        // A pile may leave out the tiles that are carried.
        let lacks = |zone: Zone| {
            let pile = &table.damage_tiles[zone];
            pile.len() + table.setup.carried_damage[zone].iter().filter(|tile| !pile.contains(tile)).count()
                < Tile::ALL.len()
        };
        for &zone in Zone::ALL.iter().filter(|&&zone| has_tiles && lacks(zone)) {
            let (word, found) = (Lane::from(zone).word(), table.damage_tiles[zone].len());
            let cause = Cause::new("sa-pile-length").with("zone", word).with("found", found);
            let cause = if found == 0 { cause } else { table.suggesting_a_tile(zone, cause) };
            field_faults.push(field_path.field("damage_tiles").field(word).fault(cause));
        }
        table.checked(field_faults)
    }

    /// Reads a table that has `crew_size` in place of `crew`, and gives it empty boards.
    pub(crate) fn read_unplanned(file: &Document) -> Result<(Self, Mission), Faults> {
        file.read_checked(Self::of_unplanned)
    }

    fn of_unplanned(file: UnplannedFile) -> Result<(Self, Mission), Vec<FieldFault>> {
        let UnplannedFile { mode, trajectories, threats, crew_size, setup, .. } = file;
        let (field_path, mut field_faults) = (FieldPath::top(), Vec::new());
        let mut table = bare_table(mode, &trajectories, threats, setup, &field_path, &mut field_faults);
        let size = usize::try_from(crew_size).ok().filter(|size| (1..=MOST_CREW).contains(size));
        field_faults
            .extend(size.is_none().then(|| field_path.field("crew_size").fault(out_of_range(1, MOST_CREW as u8))));
        table.crew = vec![Board::default(); size.unwrap_or(MOST_CREW)];
        table.checked(field_faults)
    }

    fn checked(self, mut field_faults: Vec<FieldFault>) -> Result<(Self, Mission), Vec<FieldFault>> {
        self.check_resolvable(ThreatCard::base_game(), &FieldPath::top(), &mut field_faults);
        let mission = self.mission(ThreatCard::base_game());
        if field_faults.is_empty() { Ok((self, mission)) } else { Err(field_faults) }
    }
}
