//! The editor's changes to a position. Each keeps the rest of the file in step with it.

use rangeband_geometry::Pose;

use crate::{
    DamageId, Library, OffTable, Phase, Piece, Positions, ScenarioFile, ShipId, ShipSet, Start, ThisRound, UnderWay,
    View,
};

/// Bases that are dragged against each other stop a hair apart.
const CONTACT: f64 = 0.2;

/// A file in the middle of one change.
pub struct Rearranging<'a> {
    /// Its lists of positions are all whole.
    pub file: ScenarioFile,
    /// Its table as the change began, before whatever has been played since its positions.
    pub view: View,
    pub(super) library: &'a Library,
    /// The table after that.
    pub(super) shown: View,
    /// Each asteroid's shape, and where it lies.
    pub(super) rocks: Vec<(u8, Option<Pose>)>,
    /// The waiting pieces for which a place is to be found.
    pub(super) unplaced: Vec<Piece>,
    /// The obstacles that have left a game which is past its set-up.
    pub(super) gone: Vec<crate::AsteroidId>,
}

impl ScenarioFile {
    /// Makes a change, unless it gives `None` or would leave nothing to draw.
    pub fn rearrange<R>(&mut self, library: &Library, change: impl FnOnce(&mut Rearranging) -> Option<R>) -> Option<R> {
        let game = self.drawable(library)?.lay_out_freely().0;
        let (view, shown) = (game.table().clone(), self.sketch(library)?.view);
        let file = Self { positions: self.positions.rewritten(&game), ..self.clone() };
        let shapes = self.shapes(view.asteroids.len(), library);
        let rocks = shapes.into_iter().zip(view.asteroids.iter().map(|it| it.pose)).collect();
        let past_setup = self.positions.under_way.iter().filter(|it| it.phase != Phase::Setup);
        let gone = past_setup.flat_map(|it| &it.asteroids_waiting).map(|&nth| crate::AsteroidId(nth)).collect();
        let mut rearranging = Rearranging { file, view, library, shown, rocks, gone, unplaced: Vec::new() };
        let answer = change(&mut rearranging)?;
        *self = rearranging.settled()?;
        Some(answer)
    }

    /// After a change to the rest of the file, drops what its positions no longer have and places what is new.
    pub fn fit_positions(&mut self, library: &Library) {
        if self.positions != Positions::default() {
            self.rearrange(library, |_| Some(()));
        }
    }
}

impl Rearranging<'_> {
    /// What has been played since is forgotten if it has touched the piece, or the change would not show.
    pub fn start(&mut self, piece: Piece) -> Option<&mut Start> {
        let is_touched = match piece {
            Piece::Ship(id) => self.view.ship(id) != self.shown.ship(id),
            Piece::Object(id) => self.view.objects.get(id.index()) != self.shown.objects.get(id.index()),
            Piece::Asteroid(_) => false,
        };
        if is_touched {
            self.file.positions.forget_play_since();
        }
        self.file.positions.start_mut(&self.view, piece)
    }

    /// A game that is yet to be set up is taken to be in its first round.
    pub fn under_way(&mut self) -> &mut UnderWay {
        self.file.positions.forget_play_since();
        self.file.positions.under_way.get_or_insert_default()
    }

    pub fn put(&mut self, piece: Piece, pose: Pose) -> Option<()> {
        if let Piece::Asteroid(id) = piece {
            if self.view.pose_of(piece) != self.shown.pose_of(piece) {
                self.file.positions.forget_play_since();
            }
            self.rocks.get_mut(id.index())?.1 = Some(pose);
            return Some(());
        }
        self.start(piece)?.put(pose);
        if let Piece::Ship(id) = piece {
            self.view.ships[id.index()].pose = Some(pose);
            let touching = self.view.ships_against(id, CONTACT);
            for other in (0..self.view.ships.len() as u8).map(ShipId) {
                let start = self.file.positions.start_mut(&self.view, Piece::Ship(other))?;
                if other == id { start.touching = touching } else { start.touching.set(id, touching.contains(other)) }
            }
        }
        Some(())
    }

    /// Brings a piece to the table, at this pose or else wherever its set-up would put it.
    pub fn bring(&mut self, piece: Piece, pose: Option<Pose>) -> Option<Piece> {
        match (pose, piece) {
            (Some(pose), _) => self.put(piece, pose)?,
            (None, Piece::Asteroid(_)) => self.unplaced.push(piece),
            (None, _) => {
                let start = self.start(piece)?;
                (start.off_table, start.docked) = (Some(OffTable::Waiting), false);
                self.unplaced.push(piece);
            }
        }
        Some(piece)
    }

    /// A piece that is left to its player takes the rest of its step of the set-up with it.
    pub fn take_off(&mut self, piece: Piece, why: OffTable) -> Option<()> {
        let is_fellow = |&it: &Piece| why == OffTable::Waiting && self.view.are_placed_together(it, piece);
        for piece in Vec::from_iter(self.view.all_pieces().filter(is_fellow).chain([piece])) {
            let start = self.start(piece)?;
            if why == OffTable::Waiting {
                start.others.clear();
            }
            start.off_table = Some(why);
        }
        if why != OffTable::Waiting {
            self.under_way();
        }
        Some(())
    }

    /// Deals a faceup card of this id from the deck, or else from the discards.
    pub fn deal(&mut self, ship: ShipId, id: &str) -> Option<()> {
        let card = self.take_damage_card(ship, id)?;
        self.start(Piece::Ship(ship))?.faceup.push(card);
        Some(())
    }

    /// Puts such a card on one of the ship's conditions, in place of any that it holds.
    pub fn hold(&mut self, ship: ShipId, condition: &str, id: &str) -> Option<()> {
        self.start(Piece::Ship(ship))?.held_damage.retain(|it| it.0 != condition);
        let card = self.take_damage_card(ship, id)?;
        self.start(Piece::Ship(ship))?.held_damage.push((condition.to_owned(), card));
        Some(())
    }

    fn take_damage_card(&mut self, ship: ShipId, id: &str) -> Option<String> {
        let (view, side) = (self.view.clone(), self.view.ship(ship)?.side);
        let friends = view.ships.iter().filter(|it| it.side == side);
        let held = friends.filter_map(|it| self.file.positions.start(&view, Piece::Ship(it.id)).cloned());
        let held = Vec::from_iter(held.flat_map(|start| {
            [start.faceup, start.known_facedown, start.held_damage.into_iter().map(|it| it.1).collect()].concat()
        }));
        let mut none = Vec::new();
        let discards = self.file.positions.under_way.as_mut().map_or(&mut none, |it| &mut it.decks[side].discards);
        let word = |copy: DamageId| view.damage_word(side, copy);
        let free = view.damage_named(side, id).ok()?.into_iter().map(word).filter(|it| !held.contains(it));
        let free = free.min_by_key(|it| discards.contains(it))?;
        discards.retain(|it| *it != free);
        Some(free)
    }

    /// Nobody has acted yet in the new phase.
    pub fn set_phase(&mut self, phase: Phase) {
        let old = std::mem::take(self.under_way());
        let new = UnderWay {
            phase,
            round: old.round.max(1),
            to_act: None,
            active: None,
            has_flown: false,
            redialling: None,
            ..old
        };
        self.file.positions.under_way = (phase != Phase::Setup).then_some(new);
        for ship in &self.view.ships {
            let Some(start) = self.file.positions.start_mut(&self.view, Piece::Ship(ship.id)) else { continue };
            (start.has_acted, start.this_round.skill, start.this_round.eased) = (false, None, None);
            if phase < self.view.phase {
                (start.this_round, start.dial_seen) = (ThisRound::default(), false);
            }
            start.dial_set.take_if(|_| phase == Phase::Planning);
        }
    }

    /// Gives this ship its turn. Those that go before it have had theirs.
    pub fn set_active(&mut self, ship: ShipId) -> Option<()> {
        let before = self.view.ships.iter().filter(|it| it.pose.is_some() && self.view.moves_before(it.id, ship));
        let before = ShipSet::from_iter(before.map(|it| it.id));
        let under_way = self.under_way();
        (under_way.active, under_way.has_flown) = (Some(ship), false);
        for id in (0..self.view.ships.len() as u8).map(ShipId) {
            let is_level = id != ship && !self.view.moves_before(ship, id);
            let start = self.start(Piece::Ship(id))?;
            start.has_acted = before.contains(id) || is_level && start.has_acted;
        }
        Some(())
    }
}
