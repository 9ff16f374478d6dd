//! Brings a position that has been changed back into order.

use rangeband_geometry::Pose;

use super::Rearranging;
use super::fixing::placing;
use super::from_game::likely_dials;
use crate::{
    Dial, Event, OffTable, Phase, Piece, Positions, Role, ScenarioFile, Setup, SetupStep, ShipId, ShipSet, ShipState,
    Side, TableEdge, View, XWing,
};

/// Between the spots that are tried for a piece whose set-up zone is full.
const PITCH: usize = 45;

impl Positions {
    /// The table that these positions have laid out, written down again with all that it does not show.
    pub(super) fn rewritten(&self, game: &XWing) -> Self {
        let (view, mut new) = (game.table(), Self::of(game, self.under_way.is_some()));
        for ship in &view.ships {
            let piece = Piece::Ship(ship.id);
            if let Some((old, new)) = self.start(view, piece).zip(new.start_mut(view, piece)) {
                new.dial_guessed = old.dial_guessed && new.dial_set.is_some();
                new.docked = old.docked && ship.state == ShipState::Waiting;
                new.off_table.take_if(|_| new.docked);
            }
        }
        // A round that is past the mission's last stays so, as a fault.
        if let Some((old, new)) = self.under_way.as_ref().zip(new.under_way.as_mut()) {
            new.round = old.round;
        }
        let Self { asteroid_shapes, first_dice, played_since, .. } = self.clone();
        Self { asteroid_shapes, first_dice, played_since, ..new }
    }
}

impl View {
    /// Whether one side confirms the two in one go.
    pub(super) fn are_placed_together(&self, one: Piece, other: Piece) -> bool {
        let [step, other] = [one, other].map(|piece| self.assignment(piece).map(|it| it.step));
        step == other && matches!(step.and_then(|it| self.mission.setup.get(it)), Some(SetupStep::Place { .. }))
    }

    /// The free spot that is nearest to the piece's own edge.
    fn any_spot(&self, piece: Piece) -> Pose {
        let edge = TableEdge::of(piece.ship().map_or(Side::Second, |ship| self[ship].side));
        let (middle, heading) = (self.table.rect().centre(), self.fixed_facing(piece).unwrap_or(edge.inwards()));
        let along = |length: f64| (PITCH..length as usize).step_by(PITCH).map(|at| at as f64);
        let spots =
            along(self.table.width).flat_map(|x| along(self.table.depth).map(move |y| Pose::new(x, y, heading)));
        let is_clear = |spot: &Pose| {
            let mut others = self.all_pieces().filter_map(|other| self.pose_of(other));
            self.objection(piece, *spot).is_none() && others.all(|it| it.centre().distance(spot.centre()) > 60.0)
        };
        let way = |spot: &Pose| (3.0 * self.table.inside(spot.centre(), edge) + (spot.x - middle.x).abs()) as u32;
        spots.filter(is_clear).min_by_key(way).unwrap_or(Pose::new(middle.x, middle.y, heading))
    }

    /// Gives out the roles that a side would have chosen in its set-up. `new` are the pieces that have just skipped it.
    fn give_roles(&mut self, new: &[Piece]) {
        let mission = self.mission.clone();
        for step in &mission.setup {
            let &SetupStep::Place { side, ref markers, .. } = step else { continue };
            let squad = Vec::from_iter(self.flying(side).filter(|it| it.role == Role::Squad).map(|it| it.id));
            let is_new = squad.iter().all(|&ship| new.contains(&Piece::Ship(ship)));
            for (marker, count) in markers.iter().filter_map(|(id, count)| Some((mission.marker(id)?, count))) {
                let is_wanted = is_new || mission.markers[marker.index()].passes.is_none();
                if is_wanted && self.ships.iter().all(|ship| !ship.has_marker(marker)) {
                    for &ship in squad.iter().take(mission.whole(count).into()) {
                        self.show(&Event::Marked { ship, marker, now: 1 });
                    }
                }
            }
        }
    }
}

impl Rearranging<'_> {
    /// Follows `removed` ships of a side giving way to `added` ones, from this id on.
    pub(super) fn renumber(&mut self, side: Side, first: usize, removed: usize, added: usize) {
        let moved = |from: usize, old: u8| match usize::from(old) {
            old if old < from => Some(old as u8),
            old if old < from + removed => None,
            old => Some((old - removed + added) as u8),
        };
        let ship = |id: ShipId| moved(first, id.0).map(ShipId);
        let follow = |id: &mut ShipId| ship(*id).map(|new| *id = new).is_some();
        let first_lock = self.view.ships.iter().take(first).filter(|it| it.side == side).count();
        let Positions { rebel, imperial, others, under_way, .. } = &mut self.file.positions;
        let squads =
            rebel.iter_mut().map(|it| (Side::First, it)).chain(imperial.iter_mut().map(|it| (Side::Second, it)));
        let tokens = others.iter_mut().filter_map(|(id, starts)| {
            Some((self.view.mission.token_ships.iter().find(|it| it.id == *id)?.side, starts.first_mut()?))
        });
        let mut starts = Vec::from_iter(squads.chain(tokens));
        if let Some(under_way) = under_way {
            under_way.active = under_way.active.and_then(ship);
            under_way.bombs.retain_mut(|bomb| follow(&mut bomb.ship));
            starts.extend(under_way.reinforcements.iter_mut().map(|it| (it.0, &mut it.1)));
        }
        for (own, start) in starts {
            start.touching = start.touching.iter().filter_map(ship).collect();
            start.given_by.retain_mut(|given| follow(&mut given.1));
            start.rules_applied.retain_mut(|applied| follow(&mut applied.ship));
            if let Some(OffTable::Docked(carrier)) = start.off_table {
                start.off_table = Some(ship(carrier).map_or(OffTable::Waiting, OffTable::Docked));
            }
            if own != side {
                [start.lock, start.second_lock] = [start.lock, start.second_lock].map(|it| moved(first_lock, it?));
            }
        }
    }

    pub(super) fn write_rocks(&mut self) {
        let (file, count) = (&mut self.file, self.rocks.len() as u8);
        if count != file.asteroids.unwrap_or(file.usual_asteroids(&self.view.mission)) {
            file.asteroids = Some(count);
        }
        file.set_shapes(self.rocks.iter().map(|it| it.0).collect(), self.library);
        file.positions.asteroids = self.rocks.iter().filter_map(|it| it.1).collect();
        if let Some(under_way) = &mut file.positions.under_way {
            under_way.asteroids_waiting = (0..count).filter(|&nth| self.rocks[usize::from(nth)].1.is_none()).collect();
        }
    }

    pub(super) fn settled(mut self) -> Option<ScenarioFile> {
        self.write_rocks();
        let mut game = self.file.drawable(self.library)?.lay_out_freely().0;
        self.place_the_rest(game.table_mut());
        let guessed = self.guess_dials(&mut game);
        let (view, mut file) = (game.table(), self.file);
        file.positions = file.positions.rewritten(&game);
        for ship in guessed.iter() {
            file.positions.start_mut(view, Piece::Ship(ship))?.dial_guessed = true;
        }
        file.positions.shorten(view);
        if file.drawable(self.library)?.lay_out_freely().0.played_on().is_err() {
            file.positions.forget_play_since();
        }
        Some(file)
    }

    fn place_the_rest(&mut self, view: &mut View) {
        let is_set_up = view.phase != Phase::Setup;
        let mut waiting = view.waiting().into_iter().map(|it| it.0).collect::<Vec<_>>();
        waiting.retain(|&piece| {
            let is_to_dock = self.file.positions.start(view, piece).is_some_and(|start| start.docked);
            let Piece::Ship(ship) = piece else { return true };
            let carrier = view.flying(view[ship].side).find(|it| it.can_carry()).map(|it| it.id);
            if let Some(carrier) = carrier.filter(|_| is_to_dock && is_set_up) {
                view.show(&Event::Docked { ship, carrier });
            }
            !is_to_dock || is_set_up && carrier.is_none()
        });
        let placed = view.all_pieces().filter(|&it| view.pose_of(it).is_some() || self.unplaced.contains(&it));
        let placed = Vec::from_iter(placed);
        let is_begun = |piece| placed.iter().any(|&other| other == piece || view.are_placed_together(piece, other));
        waiting.retain(|&piece| is_set_up || is_begun(piece));
        let tidy = (!waiting.is_empty()).then(|| view.with_the_rest(&Setup::default())).flatten().unwrap_or_default();
        for &piece in &waiting {
            let tidy = tidy.pose(piece).map(whole).filter(|&pose| view.objection(piece, pose).is_none());
            view.show(&placing(piece, tidy.unwrap_or_else(|| view.any_spot(piece))));
            if let Piece::Ship(ship) = piece {
                view.ships[ship.index()].had_turn = false;
            }
        }
        view.give_roles(&waiting);
        let has_rocks = placed.iter().any(|it| matches!(it, Piece::Asteroid(_)));
        for piece in
            Vec::from_iter(view.asteroids.iter().filter(|it| it.pose.is_none()).map(|it| Piece::Asteroid(it.id)))
        {
            let is_gone = matches!(piece, Piece::Asteroid(id) if self.gone.contains(&id));
            if is_set_up && !is_gone
                || self.unplaced.contains(&piece)
                || has_rocks && self.file.positions.under_way.is_none()
            {
                let suggested = view.suggest_asteroid().map(|it| whole(it.1));
                view.show(&placing(piece, suggested.unwrap_or_else(|| view.any_spot(piece))));
            }
        }
    }

    /// Sets the dials that play needs and nobody has given, and says which.
    fn guess_dials(&mut self, game: &mut XWing) -> ShipSet {
        let (has_flown, view) = (game.has_flown(), game.table_mut());
        let to_act = self.file.positions.under_way.as_ref().and_then(|it| it.to_act);
        if view.phase == Phase::Planning {
            view.dials_locked = Side::BOTH.map(|side| to_act == Some(side.other()));
        }
        for id in (0..view.ships.len() as u8).map(ShipId) {
            if self.file.positions.start(view, Piece::Ship(id)).is_some_and(|start| start.dial_guessed) {
                view.ships[id.index()].dial = Dial::Unset;
            }
        }
        let lacking = view.ships.iter().filter(|it| it.dial == Dial::Unset && view.needs_a_dial(it, has_flown));
        let guesses = likely_dials(view, lacking.map(|it| it.id).collect());
        guesses.iter().for_each(|&(ship, manoeuvre)| view.ships[ship.index()].dial = Dial::Known(manoeuvre));
        guesses.into_iter().map(|it| it.0).collect()
    }
}

/// In whole millimetres, as a person would write it.
fn whole(pose: Pose) -> Pose {
    Pose::new(pose.x.round(), pose.y.round(), pose.heading.round())
}
