//! A table as files write it.

use rangeband_core::{Cause, Document, Faults, Problem, Route, same_word};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{TableGame, TableThreat};
use crate::numbers::out_of_range;
use crate::{
    Board, Element, Lane, MOST_CREW, MOST_THREATS, Mission, Mode, PerZone, Setup, Station, ThreatCard, Tile,
    Trajectories, Trajectory, Turn, Zone,
};

/// A table with its boards, or a puzzle with only a crew's size. Each passes over the other's fields, as [`IgnoredAny`].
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
        route: &Route,
        problems: &mut Vec<Problem>,
    ) -> Trajectories {
        let given = [self.red, self.white, self.blue, self.internal];
        let mut spare = Trajectory::ALL.into_iter().filter(|board| !given.contains(&Some(board.number().into())));
        std::array::from_fn(|index| {
            let lane = Lane::ALL[index];
            let board = Trajectory::ALL.into_iter().find(|board| given[index] == Some(board.number().into()));
            if board.is_none() && given[index].is_some() {
                problems.push(route.field(lane.word()).problem(out_of_range(1, 7)));
            } else if board.is_none() && needed(lane) {
                problems.push(route.problem(Cause::new("file-missing-field").with("field", lane.word())));
            }
            board.or_else(|| spare.next()).unwrap_or(Trajectory::ALL[0])
        })
    }
}

impl TableFile {
    pub(crate) fn read(self, route: &Route, problems: &mut Vec<Problem>) -> TableGame {
        let mut table = bare_table(self.mode, &self.trajectories, self.threats, self.setup, route, problems);
        // One too many is enough to have the crew refused.
        let boards = self.crew.iter().enumerate().take(MOST_CREW + 1);
        table.crew =
            boards.map(|(index, words)| Board::read(words, &route.field("crew").item(index), problems)).collect();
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
    route: &Route,
    problems: &mut Vec<Problem>,
) -> TableGame {
    let needed = |lane| threats.iter().any(|threat| threat.zone == lane);
    let trajectories = trajectories.read(needed, &route.field("trajectories"), problems);
    for (index, threat) in threats.iter().enumerate().take(MOST_THREATS) {
        if let Some((name, card)) =
            threat.name.as_ref().zip(ThreatCard::with_code(ThreatCard::base_game(), &threat.card))
            && !same_word(name, &card.name)
        {
            let cause = card.cause("sa-card-misnamed").with("word", name.as_str());
            problems.push(route.field("threats").item(index).field("name").problem(cause));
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

    fn of_file(written: TableFile) -> Result<(Self, Mission), Vec<Problem>> {
        let (route, mut problems) = (Route::top(), Vec::new());
        let has_tiles = written.damage_tiles.is_some();
        let table = written.read(&route, &mut problems);
        for &zone in Zone::ALL.iter().filter(|&&zone| has_tiles && table.damage_tiles[zone].len() < Tile::ALL.len()) {
            let (word, found) = (Lane::from(zone).word(), table.damage_tiles[zone].len());
            let cause = Cause::new("sa-pile-length").with("zone", word).with("found", found);
            let cause = if found == 0 { cause } else { table.suggesting_a_tile(zone, cause) };
            problems.push(route.field("damage_tiles").field(word).problem(cause));
        }
        table.checked(problems)
    }

    /// Reads a table that has `crew_size` in place of `crew`, and gives it empty boards.
    pub(crate) fn read_unplanned(file: &Document) -> Result<(Self, Mission), Faults> {
        file.read_checked(Self::of_unplanned)
    }

    fn of_unplanned(file: UnplannedFile) -> Result<(Self, Mission), Vec<Problem>> {
        let UnplannedFile { mode, trajectories, threats, crew_size, setup, .. } = file;
        let (route, mut problems) = (Route::top(), Vec::new());
        let mut table = bare_table(mode, &trajectories, threats, setup, &route, &mut problems);
        let size = usize::try_from(crew_size).ok().filter(|size| (1..=MOST_CREW).contains(size));
        problems.extend(size.is_none().then(|| route.field("crew_size").problem(out_of_range(1, MOST_CREW as u8))));
        table.crew = vec![Board::default(); size.unwrap_or(MOST_CREW)];
        table.checked(problems)
    }

    fn checked(self, mut problems: Vec<Problem>) -> Result<(Self, Mission), Vec<Problem>> {
        self.check_resolvable(ThreatCard::base_game(), &Route::top(), &mut problems);
        let mission = self.mission(ThreatCard::base_game());
        if problems.is_empty() { Ok((self, mission)) } else { Err(problems) }
    }
}
