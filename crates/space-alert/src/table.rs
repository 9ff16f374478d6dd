//! A game that was planned on a real table: reading it, and judging whether it could have been dealt.

use std::sync::Arc;

use rangeband_core::{Cause, Document, Faults, Problem, Route};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::mission::precedence;
use crate::numbers::out_of_range;
use crate::set::is_default;
use crate::{
    Action, Board, Card, Cards, Element, Half, Lane, MOST_CREW, MOST_THREATS, Mission, Mode, PerZone, SLOTS, Setup,
    Station, Threat, ThreatCard, Tile, Trajectories, Trajectory, Turn, Zone,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableGame {
    pub mode: Mode,
    pub trajectories: Trajectories,
    pub threats: Vec<TableThreat>,
    pub crew: Vec<Board>,
    /// The top tiles of each pile, as far as they are known.
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage_tiles: PerZone<Vec<Tile>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub setup: Setup,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableThreat {
    /// Its code.
    pub card: String,
    pub turn: Turn,
    pub zone: Lane,
}

impl TableThreat {
    pub fn precedence(&self) -> (Turn, bool) {
        precedence(self.turn, self.zone)
    }
}

/// A table as files write it. The fields that are passed over let a test case be resolved as it stands.
#[derive(Deserialize)]
pub(crate) struct TableFile {
    #[serde(default)]
    mode: Mode,
    trajectories: TrajectoriesFile,
    threats: Vec<ThreatFile>,
    crew: Vec<Vec<String>>,
    damage_tiles: Option<PerZone<Vec<Tile>>>,
    setup: Option<SetupFile>,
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

#[derive(Deserialize)]
struct ThreatFile {
    card: String,
    turn: Turn,
    zone: Lane,
    #[serde(rename = "name")]
    _name: Option<IgnoredAny>,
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

/// S-8.
pub(crate) fn check_trajectories(boards: &Trajectories, route: &Route, problems: &mut Vec<Problem>) {
    for (index, board) in boards.iter().enumerate().filter(|&(index, board)| boards[..index].contains(board)) {
        let cause = Cause::new("sa-trajectory-twice").with("number", board.number());
        problems.push(route.field(Lane::ALL[index].word()).problem(cause));
    }
}

impl TableFile {
    pub(crate) fn read(self, route: &Route, problems: &mut Vec<Problem>) -> TableGame {
        let needed = |lane| self.threats.iter().any(|threat| threat.zone == lane);
        let trajectories = self.trajectories.read(needed, &route.field("trajectories"), problems);
        let boards = self.crew.iter().enumerate();
        let crew =
            boards.map(|(index, words)| Board::read(words, &route.field("crew").item(index), problems)).collect();
        let threats =
            self.threats.into_iter().map(|ThreatFile { card, turn, zone, .. }| TableThreat { card, turn, zone });
        let SetupFile { computer_always_maintained, stations, active_squad, shield, .. } =
            self.setup.unwrap_or_default();
        TableGame {
            mode: self.mode,
            trajectories,
            threats: threats.collect(),
            crew,
            damage_tiles: self.damage_tiles.unwrap_or_default(),
            setup: Setup { computer_always_maintained, stations, active_squad, shield },
        }
    }
}

impl TableGame {
    /// Reads a table that can be resolved, whether or not it is legal. If it gives any tiles, it must give them all.
    pub fn read(file: &Document) -> Result<(Self, Mission), Faults> {
        let (written, route, mut problems) = (file.read::<TableFile>()?, Route::top(), Vec::new());
        let has_tiles = written.damage_tiles.is_some();
        let table = written.read(&route, &mut problems);
        for &zone in Zone::ALL.iter().filter(|&&zone| has_tiles && table.damage_tiles[zone].len() < Tile::ALL.len()) {
            let (word, found) = (Lane::from(zone).word(), table.damage_tiles[zone].len());
            let cause = Cause::new("sa-pile-length").with("zone", word).with("found", found);
            let cause = if found == 0 { cause } else { table.suggesting_a_tile(zone, cause) };
            problems.push(route.field("damage_tiles").field(word).problem(cause));
        }
        table.check_resolvable(ThreatCard::base_game(), &route, &mut problems);
        let mission = table.mission(ThreatCard::base_game());
        if problems.is_empty() { Ok((table, mission)) } else { Err(file.faults(problems)) }
    }

    /// Threats whose cards are unknown are left out.
    pub fn mission(&self, cards: &[Arc<ThreatCard>]) -> Mission {
        let threats = self.threats.iter().filter_map(|threat| {
            Some(Threat {
                card: ThreatCard::find(cards, &threat.card).ok()?.clone(),
                turn: threat.turn,
                lane: threat.zone,
            })
        });
        let mut mission = Mission::new(self.mode, self.trajectories, threats);
        mission.setup = self.setup.clone();
        mission
    }

    fn suggesting_a_tile(&self, zone: Zone, cause: Cause) -> Cause {
        let missing = Tile::ALL.iter().find(|tile| !self.damage_tiles[zone].contains(tile));
        Cause { nearest: missing.map(|tile| tile.word().to_owned()), ..cause }
    }

    pub(crate) fn check_resolvable(&self, cards: &[Arc<ThreatCard>], route: &Route, problems: &mut Vec<Problem>) {
        let mut fault = |route: Route, cause| problems.push(route.problem(cause));
        for (field, count, most) in
            [("crew", self.crew.len(), MOST_CREW), ("threats", self.threats.len(), MOST_THREATS)]
        {
            if count > most {
                fault(route.field(field), Cause::new("sa-too-many").with("most", most));
            }
        }
        for (index, threat) in self.threats.iter().enumerate().take(MOST_THREATS) {
            let route = route.field("threats").item(index);
            match (ThreatCard::find(cards, &threat.card), threat.zone == Lane::Internal) {
                (Err(cause), _) => fault(route.field("card"), cause),
                (Ok(card), false) if card.is_internal() => {
                    fault(route.field("zone"), card.cause("sa-card-is-internal"))
                }
                (Ok(card), true) if !card.is_internal() => {
                    fault(route.field("zone"), card.cause("sa-card-is-external"))
                }
                _ => {}
            }
            if !(1..=SLOTS).contains(&threat.turn) {
                fault(route.field("turn"), out_of_range(1, SLOTS));
            }
        }
        for &zone in Zone::ALL {
            let (pile, word) = (&self.damage_tiles[zone], Lane::from(zone).word());
            if let Some(index) = (0..pile.len()).find(|&index| pile[..index].contains(&pile[index])) {
                let cause = Cause::new("sa-tile-twice").with("tile", pile[index].word()).with("zone", word);
                fault(route.field("damage_tiles").field(word).item(index), self.suggesting_a_tile(zone, cause));
            }
            if self.setup.shield[zone].is_some_and(|cubes| cubes > 9) {
                fault(route.field("setup").field("shield").field(word), out_of_range(0, 9));
            }
        }
        let no_member = || Cause::new("sa-no-such-member").with("crew", self.crew.len());
        if self.setup.stations.len() > self.crew.len() {
            fault(route.field("setup").field("stations").item(self.crew.len()), no_member());
        }
        if let Some(index) = self.setup.active_squad.iter().position(|&member| usize::from(member) >= self.crew.len()) {
            fault(route.field("setup").field("active_squad").item(index), no_member());
        }
    }

    /// Why this table could not come about with one box of the game.
    pub fn irregularities(&self, cards: &[Arc<ThreatCard>], route: &Route) -> Vec<Problem> {
        let mut problems = Vec::new();
        check_trajectories(&self.trajectories, &route.field("trajectories"), &mut problems);
        let mut fault = |route: Route, cause| problems.push(route.problem(cause));
        if !(4..=5).contains(&self.crew.len()) {
            fault(route.field("crew"), Cause::new("sa-crew-size").with("found", self.crew.len()));
        }
        let card = |threat: &TableThreat| ThreatCard::find(cards, &threat.card).ok();
        for (index, threat) in self.threats.iter().enumerate().take(MOST_THREATS) {
            let (route, earlier) = (route.field("threats").item(index), &self.threats[..index]);
            if threat.turn > self.mode.slots().min(8) {
                fault(route.field("turn"), Cause::new("sa-token-too-late").with("last", self.mode.slots().min(8)));
            } else if earlier.iter().any(|other| other.turn == threat.turn) {
                fault(route.field("turn"), Cause::new("sa-token-twice").with("turn", threat.turn));
            }
            if let Some(twice) = card(threat).filter(|&it| earlier.iter().any(|other| card(other) == Some(it))) {
                fault(route.field("card"), twice.cause("sa-card-twice"));
            }
        }

        let mut laid = Vec::new();
        for (index, board) in self.crew.iter().enumerate().take(MOST_CREW) {
            let mut heroic = 0;
            for (slot, action) in board.actions() {
                heroic += u8::from(action.is_heroic());
                laid.push(action);
                let message = match action {
                    _ if slot > self.mode.slots() || !self.mode.allows(action) => "sa-action-not-in-mode",
                    _ if action.is_heroic() && heroic > 1 => "sa-heroic-twice",
                    _ if outruns_the_deck(&laid, action) => "sa-action-too-often",
                    _ => continue,
                };
                let route = route.field("crew").item(index).item(usize::from(slot) - 1);
                fault(route, Cause::new(message).with("action", action.word()));
            }
        }
        problems
    }
}

/// Whether the cards that show this action, or that pair of heroic cards, are too few for what is laid.
fn outruns_the_deck(laid: &[Action], action: Action) -> bool {
    let deck = if action.is_heroic() { Cards::HEROIC } else { Cards::DECK };
    let shows = |card: &Card, action: Action| card.action(action.half()) == action;
    let copies = |action| deck.iter().filter(|card| shows(card, action)).count();
    let heroic_side = |action| Cards::HEROIC.iter().find(|card| shows(card, action)).map(|it| it.action(Half::Action));
    laid.iter().filter(|&&other| other == action).count() > copies(action)
        || heroic_side(action)
            .is_some_and(|side| laid.iter().filter(|&&other| heroic_side(other) == Some(side)).count() > 2)
}
