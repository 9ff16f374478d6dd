//! A table as files write it.

use rangeband_core::{Cause, Document, Faults, FieldFault, FieldPath, same_word};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{TableGame, TableThreat};
use crate::numbers::out_of_range;
use crate::{
    Board, Element, Lane, MOST_CREW, MOST_THREATS, Mission, Mode, PerZone, Setup, Station, ThreatCard, Tile,
    Trajectories, Trajectory, Turn, Zone,
};

/// A table with its boards, or a puzzle with only a crew's size. Each passes over the other's fields, as
/// [`IgnoredAny`].
/// The fields that both pass over let a test case be read as it stands.
#[derive(Deserialize)]
pub(crate) struct File<Crew, Tiles, Size> {
    #[serde(default)]
    mode: Mode,
    trajectories: TrajectoriesFile,
    threats: Vec<ThreatFile>,
    crew: Crew,
    damage_tiles: Option<Tiles>,
    setup: Option<SetupFile>,
    crew_size: Size,
    #[serde(rename = "baseline")]
    _baseline: Option<IgnoredAny>,
    #[serde(rename = "id")]
    _id: Option<IgnoredAny>,
    #[serde(rename = "source")]
    _source: Option<IgnoredAny>,
    #[serde(rename = "note")]
    _note: Option<IgnoredAny>,
    #[serde(rename = "checkpoints")]
    _checkpoints: Option<IgnoredAny>,
    #[serde(rename = "final")]
    _final: Option<IgnoredAny>,
}

pub(crate) type TableFile = File<Vec<Vec<String>>, PerZone<Vec<Tile>>, Option<IgnoredAny>>;
type UnplannedFile = File<Option<IgnoredAny>, IgnoredAny, i64>;

#[derive(Deserialize)]
struct ThreatFile {
    card: String,
    turn: Turn,
    zone: Lane,
    /// For the reader alone, so it must be the card's.
    name: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SetupFile {
    computer_always_maintained: bool,
    stations: Vec<Station>,
    active_squad: Vec<u8>,
    shield: PerZone<Option<u8>>,
    #[serde(rename = "first_tile_is_not")]
    _first_tile_is_not: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub(crate) struct TrajectoriesFile {
    red: Option<i32>,
    white: Option<i32>,
    blue: Option<i32>,
    internal: Option<i32>,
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
            if board.is_none() && given[index].is_some() {
                field_faults.push(field_path.field(lane.word()).fault(out_of_range(1, 7)));
            } else if board.is_none() && needed(lane) {
                field_faults.push(field_path.fault(Cause::new("file-missing-field").with("field", lane.word())));
            }
            board.or_else(|| spare.next()).unwrap_or(Trajectory::ALL[0])
        })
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
        table.damage_tiles = self.damage_tiles.unwrap_or_default();
        table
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
    let SetupFile { computer_always_maintained, stations, active_squad, shield, .. } = setup.unwrap_or_default();
    let setup = Setup { computer_always_maintained, stations, active_squad, shield };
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
        for &zone in Zone::ALL.iter().filter(|&&zone| has_tiles && table.damage_tiles[zone].len() < Tile::ALL.len()) {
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
