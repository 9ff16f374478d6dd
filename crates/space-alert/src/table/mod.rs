//! A game that was planned on a real table: whether it can be resolved, and whether it could have been dealt.
//!
//! Start at [`TableGame`]. `file` reads and writes it. Nothing here plays the boards out: `resolution` does.

mod file;
mod write;

use std::sync::Arc;

use rangeband_core::{Cause, FieldFault, FieldPath};
use serde::{Deserialize, Serialize};

use crate::mission::precedence;
use crate::numbers::out_of_range;
use crate::set::is_default;
use crate::{
    Action, Board, Cards, Element, Half, Lane, MOST_CREW, MOST_THREATS, Mission, Mode, PerZone, SLOTS, Setup, Ship,
    Threat, ThreatCard, Tile, Trajectories, Turn, Zone,
};
pub(crate) use file::{TableFile, TrajectoriesFile};
pub(crate) use write::mode_word;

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

/// The four trajectories must be different boards (S-8).
pub(crate) fn check_trajectories(boards: &Trajectories, field_path: &FieldPath, field_faults: &mut Vec<FieldFault>) {
    for (index, board) in boards.iter().enumerate().filter(|&(index, board)| boards[..index].contains(board)) {
        let cause = Cause::new("sa-trajectory-twice").with("number", board.number());
        field_faults.push(field_path.field(Lane::ALL[index].word()).fault(cause));
    }
}

impl TableGame {
    /// Threats whose cards are unknown are left out.
    pub fn mission(&self, cards: &[Arc<ThreatCard>]) -> Mission {
        let threats = self.threats.iter().take(MOST_THREATS).filter_map(|threat| {
            Some(Threat {
                card: ThreatCard::with_code(cards, &threat.card)?.clone(),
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

    pub(crate) fn check_resolvable(
        &self,
        cards: &[Arc<ThreatCard>],
        field_path: &FieldPath,
        field_faults: &mut Vec<FieldFault>,
    ) {
        let mut fault = |field_path: FieldPath, cause| field_faults.push(field_path.fault(cause));
        for (field, count, most) in
            [("crew", self.crew.len(), MOST_CREW), ("threats", self.threats.len(), MOST_THREATS)]
        {
            if count > most {
                fault(field_path.field(field), Cause::new("sa-too-many").with("most", most));
            }
        }
        for (index, threat) in self.threats.iter().enumerate().take(MOST_THREATS) {
            let field_path = field_path.field("threats").item(index);
            match (ThreatCard::find(cards, &threat.card), threat.zone == Lane::Internal) {
                (Err(cause), _) => fault(field_path.field("card"), cause),
                (Ok(card), false) if card.is_internal() => {
                    fault(field_path.field("zone"), card.cause("sa-card-is-internal"))
                }
                (Ok(card), true) if !card.is_internal() => {
                    fault(field_path.field("zone"), card.cause("sa-card-is-external"))
                }
                _ => {}
            }
            if !(1..=SLOTS).contains(&threat.turn) {
                fault(field_path.field("turn"), out_of_range(1, SLOTS));
            }
        }
        for &zone in Zone::ALL {
            let (pile, word) = (&self.damage_tiles[zone], Lane::from(zone).word());
            if let Some(index) = (0..pile.len()).find(|&index| pile[..index].contains(&pile[index])) {
                let cause = Cause::new("sa-tile-twice").with("tile", pile[index].word()).with("zone", word);
                fault(field_path.field("damage_tiles").field(word).item(index), self.suggesting_a_tile(zone, cause));
            }
            if self.setup.shield[zone].is_some_and(|cubes| cubes > 9) {
                fault(field_path.field("setup").field("shield").field(word), out_of_range(0, 9));
            }
        }
        if self.setup.stored_squads.is_some_and(|stored| stored.iter().any(|station| !Ship::LOCKERS.contains(&station)))
        {
            fault(field_path.field("setup").field("stored_squads"), Cause::new("sa-no-locker-why"));
        }
        let no_member = || Cause::new("sa-no-such-member").with("crew", self.crew.len());
        if self.setup.stations.len() > self.crew.len() {
            fault(field_path.field("setup").field("stations").item(self.crew.len()), no_member());
        }
        if let Some(index) = self.setup.active_squad.iter().position(|&member| usize::from(member) >= self.crew.len()) {
            fault(field_path.field("setup").field("active_squad").item(index), no_member());
        }
    }

    pub(crate) fn is_legal(&self, cards: &[Arc<ThreatCard>]) -> bool {
        // Looking for the nearest code takes long, and nobody would read it.
        let is_known = |threat: &TableThreat| ThreatCard::with_code(cards, &threat.card).is_some();
        self.threats.len() <= MOST_THREATS && self.threats.iter().all(is_known) && {
            let mut field_faults = self.irregularities(cards, &FieldPath::top());
            self.check_resolvable(cards, &FieldPath::top(), &mut field_faults);
            field_faults.is_empty()
        }
    }

    /// Threats that the mode gives no way to fight.
    pub fn threats_beyond_the_mode(&self, cards: &[Arc<ThreatCard>], field_path: &FieldPath) -> Vec<FieldFault> {
        let fault = |(index, threat): (usize, &TableThreat)| {
            let card = ThreatCard::with_code(cards, &threat.card).filter(|card| !self.mode.can_fight(card))?;
            Some(field_path.field("threats").item(index).fault(card.cause("sa-card-beyond-mode")))
        };
        self.threats.iter().take(MOST_THREATS).enumerate().filter_map(fault).collect()
    }

    /// Why this table could not come about with one box of the game.
    pub fn irregularities(&self, cards: &[Arc<ThreatCard>], field_path: &FieldPath) -> Vec<FieldFault> {
        let mut field_faults = Vec::new();
        check_trajectories(&self.trajectories, &field_path.field("trajectories"), &mut field_faults);
        let mut fault = |field_path: FieldPath, cause| field_faults.push(field_path.fault(cause));
        if !(4..=5).contains(&self.crew.len()) {
            fault(field_path.field("crew"), Cause::new("sa-crew-size").with("found", self.crew.len()));
        }
        let card = |threat: &TableThreat| ThreatCard::with_code(cards, &threat.card);
        for (index, threat) in self.threats.iter().enumerate().take(MOST_THREATS) {
            let (field_path, earlier) = (field_path.field("threats").item(index), &self.threats[..index]);
            if threat.turn > self.mode.last_token() {
                fault(field_path.field("turn"), Cause::new("sa-token-too-late").with("last", self.mode.last_token()));
            } else if earlier.iter().any(|other| other.turn == threat.turn) {
                fault(field_path.field("turn"), Cause::new("sa-token-twice").with("turn", threat.turn));
            }
            if let Some(twice) = card(threat).filter(|&it| earlier.iter().any(|other| card(other) == Some(it))) {
                fault(field_path.field("card"), twice.cause("sa-card-twice"));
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
                let field_path = field_path.field("crew").item(index).item(usize::from(slot) - 1);
                fault(field_path, Cause::new(message).with("action", action.word()));
            }
        }
        field_faults
    }
}

/// Whether the cards that show this action, or that pair of heroic cards, are too few for what is laid.
fn outruns_the_deck(laid: &[Action], action: Action) -> bool {
    let deck = if action.is_heroic() { Cards::HEROIC } else { Cards::DECK };
    let copies = |action| deck.iter().filter(|card| card.shows(action)).count();
    let heroic_side = |action| Cards::HEROIC.iter().find(|card| card.shows(action)).map(|it| it.action(Half::Action));
    laid.iter().filter(|&&other| other == action).count() > copies(action)
        || heroic_side(action)
            .is_some_and(|side| laid.iter().filter(|&&other| heroic_side(other) == Some(side)).count() > 2)
}
