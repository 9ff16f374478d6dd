//! Writing a table back into its file, in the words that people write.

use serde::Serializer;

use super::TableGame;
use super::file::{TableFile, ThreatFile, TilesFile};
use crate::{Board, Lane, Mode, PerZone, Station, Tile};

pub(crate) fn mode_word<S: Serializer>(mode: &Mode, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(mode.word())
}

pub(super) fn lane_word<S: Serializer>(lane: &Lane, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(lane.word())
}

pub(super) fn station_words<S: Serializer>(stations: &[Station], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(stations.iter().map(|station| station.word()))
}

pub(super) fn any_station_words<S: Serializer>(
    stations: &Option<Vec<Station>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    station_words(stations.as_deref().unwrap_or_default(), serializer)
}

pub(super) fn tile_words<S: Serializer>(tiles: &[Tile], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(tiles.iter().map(|tile| tile.word()))
}

impl TableFile {
    /// Takes over all but the boards' cards and the set-up, which stay as they are written.
    pub(crate) fn follow(&mut self, table: &TableGame) {
        let threats = table.threats.iter().map(|threat| {
            let name = self.threats.iter().find(|old| old.card == threat.card).and_then(|old| old.name.clone());
            ThreatFile { card: threat.card.clone(), turn: threat.turn, zone: threat.zone, name }
        });
        self.threats = threats.collect();
        (self.mode, self.trajectories) = (table.mode, table.trajectories.into());
        self.crew
            .resize(table.crew.len(), Board::default().to_string().split_whitespace().map(str::to_owned).collect());
        let PerZone { red, white, blue } = table.damage_tiles.clone();
        self.damage_tiles = Some(TilesFile { red, white, blue }).filter(|tiles| *tiles != TilesFile::default());
    }
}
