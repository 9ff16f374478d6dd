//! Puts a scenario's pieces on the table.

use rangeband_core::{Cause, FieldFault, FieldPath, same_word};

use super::check::wrong_length;
use super::fixing::{Fixing, placing};
use super::ship_state::at_most;
use super::{Origin, side_route};
use crate::{
    AsteroidId, Event, MarkerId, ObjectState, OffTable, Phase, Piece, Role, Scenario, Setup, SetupStep, Ship, ShipId,
    ShipState, Side, Start, View, XWing,
};

/// The decisions that a position may play on by. A round of two full squads has far fewer.
const MOST_PLAYED: usize = 1000;

fn positions(field: &str) -> FieldPath {
    FieldPath::top().field("positions").field(field)
}

fn unless_any(field_faults: Vec<FieldFault>) -> Result<(), Vec<FieldFault>> {
    if field_faults.is_empty() { Ok(()) } else { Err(field_faults) }
}

/// One list of a scenario's positions, and the pieces that it is for.
struct Listed<'a> {
    field: &'a str,
    pieces: Vec<Piece>,
    starts: &'a [Start],
}

impl Scenario {
    pub(crate) fn lay_out(&self, origin: Origin) -> Result<XWing, Vec<FieldFault>> {
        unless_any(self.field_faults(origin))?;
        let bare = self.bare_table();
        unless_any(reinforcement_faults(&bare))?;
        unless_any(self.list_faults(&bare, &self.lists(&bare)))?;
        let (game, field_faults) = self.fix_all(bare);
        unless_any(field_faults.into_iter().map(|it| it.1).collect())?;
        unless_any(role_faults(game.table()))?;
        unless_any(Vec::from_iter(
            crowded_side(game.table())
                .map(|side| side_route(side).fault(Cause::new("xwing-no-room").with("side", side.field()))),
        ))?;
        if self.positions.has_been_played_on() {
            let at = positions("played_since");
            at_most(&self.positions.played_since, MOST_PLAYED).map_err(|cause| vec![at.fault(cause)])?;
            game.played_on().map_err(|fitting| vec![at.item(fitting).fault(Cause::new("xwing-start-played"))])?;
        }
        Ok(game)
    }

    /// As much of the table as can be laid out, and what is impossible on it. Its mission and cards must be sound.
    pub(super) fn lay_out_freely(&self) -> (XWing, Vec<(Option<Piece>, FieldFault)>) {
        self.fix_all(self.bare_table())
    }

    fn fix_all(&self, view: View) -> (XWing, Vec<(Option<Piece>, FieldFault)>) {
        let (lists, under_way) = (self.lists(&view), self.positions.under_way.as_ref());
        let mut fixing = Fixing { scenario: self, view, drawn: Default::default(), faults: Vec::new() };
        let mut entries = Vec::from_iter(lists.iter().flat_map(|list| {
            let listed = list.pieces.iter().zip(list.starts).enumerate();
            listed.map(|(nth, (&piece, start))| (piece, start, positions(list.field).item(nth)))
        }));
        entries.extend(under_way.into_iter().flat_map(|it| fixing.call_reinforcements(it)));
        self.fix_asteroids(&mut fixing);
        entries.iter().for_each(|(piece, start, at)| fixing.fix_piece(*piece, start, at));
        let ships = || entries.iter().filter_map(|(piece, start, at)| Some((piece.ship()?, *start, at)));
        under_way.inspect(|it| fixing.fix_phase(it));
        ships().for_each(|(ship, start, at)| fixing.fix_state(ship, start, at));
        under_way.inspect(|it| fixing.fix_game(it));
        ships().for_each(|(ship, start, at)| fixing.check_state(ship, start, at));
        for (piece, _, at) in entries.iter().filter(|it| it.1.off_table == Some(OffTable::Waiting)) {
            let view = &fixing.view;
            let is_begun =
                view.all_pieces().any(|it| view.pose_of(it).is_some() && view.are_placed_together(it, *piece));
            if is_begun && view.phase == Phase::Setup {
                fixing.note(*piece, at, Err(Cause::new("xwing-start-together")));
            }
        }
        let Fixing { mut view, drawn, faults, .. } = fixing;
        // In a game that is under way, the players have placed the asteroids themselves.
        let is_fixed =
            |piece| view.pose_of(piece).is_some() && !(under_way.is_some() && matches!(piece, Piece::Asteroid(_)));
        view.edges_are_open = view.phase == Phase::Setup && !view.all_pieces().any(is_fixed);
        let mut game = XWing::at(view, &self.positions);
        for (side, drawn) in Side::BOTH.into_iter().zip(drawn) {
            let Some(pile) = under_way.map(|it| &it.decks[side]) else { break };
            let usual = game.table().usual_deck(side, drawn.iter().filter(|it| it.1.is_none()).count());
            game.set_deck(side, &drawn, pile.left.map_or(usual, usize::from));
        }
        (game, faults)
    }

    fn lists<'a>(&'a self, view: &View) -> Vec<Listed<'a>> {
        let ships = |wanted: &dyn Fn(&Ship) -> bool| {
            view.ships.iter().filter(|ship| wanted(ship)).map(|ship| Piece::Ship(ship.id)).collect()
        };
        let given = |id: &str| self.positions.others.iter().find(|it| same_word(it.0, id)).map_or(&[][..], |it| it.1);
        let squads = Side::BOTH.map(|side| Listed {
            field: side.field(),
            pieces: ships(&|it| (it.side, it.role) == (side, Role::Squad)),
            starts: self.starts(side),
        });
        let tokens = self.rules.token_ships.iter().zip(0..).map(|(it, place)| Listed {
            field: &it.id,
            pieces: ships(&|it| it.role == Role::Token(place)),
            starts: given(&it.id),
        });
        let objects = self.rules.objects.iter().zip(0..).map(|(it, kind)| Listed {
            field: &it.id,
            pieces: view.objects_of(kind).map(|it| Piece::Object(it.id)).collect(),
            starts: given(&it.id),
        });
        objects.chain(squads).chain(tokens).collect()
    }

    fn list_faults(&self, view: &View, lists: &[Listed]) -> Vec<FieldFault> {
        let step =
            |list: &Listed| list.pieces.first().and_then(|&piece| view.assignment(piece)).map(|it| (it.step, it.side));
        let is_begun = |list: &Listed| {
            self.positions.phase() != Phase::Setup
                || lists.iter().any(|other| !other.starts.is_empty() && step(other) == step(list))
        };
        let wrong = lists.iter().filter(|list| is_begun(list) && list.starts.len() != list.pieces.len());
        let mut faults =
            Vec::from_iter(wrong.map(|list| wrong_length(positions(list.field), list.pieces.len(), list.starts.len())));
        let (found, wanted) = (self.positions.asteroids.len(), self.listed_asteroids().count());
        let is_given = found != 0 || self.positions.under_way.is_some();
        faults.extend((is_given && found != wanted).then(|| wrong_length(positions("asteroids"), wanted, found)));
        let fields = || lists.iter().map(|list| list.field).chain(["asteroids"]);
        // A list with nothing in it says nothing, whatever the mission.
        let unknown = self
            .positions
            .others
            .iter()
            .filter(|(id, starts)| !starts.is_empty() && !fields().any(|field| same_word(field, id)));
        faults.extend(unknown.map(|(id, _)| positions(id).fault(Cause::unknown("file-unknown-field", id, fields()))));
        faults
    }

    /// Those that the list of their positions is for.
    fn listed_asteroids(&self) -> impl Iterator<Item = Piece> {
        let waiting = self.positions.under_way.as_ref().map_or(&[][..], |it| &it.asteroids_waiting);
        (0..self.asteroids.len() as u8).filter(|nth| !waiting.contains(nth)).map(|nth| Piece::Asteroid(AsteroidId(nth)))
    }

    fn fix_asteroids(&self, fixing: &mut Fixing) {
        for (nth, (piece, &pose)) in self.listed_asteroids().zip(&self.positions.asteroids).enumerate() {
            let objection = fixing.view.objection(piece, pose);
            fixing.note(piece, &positions("asteroids").item(nth), objection.map_or(Ok(()), Err));
            fixing.view.show(&placing(piece, pose));
        }
    }
}

/// The first side whose pieces have no room, even on a table that is set up as tightly as can be.
fn crowded_side(view: &View) -> Option<Side> {
    view.with_the_rest(&Setup::default()).is_none().then_some(())?;
    let mut alone = view.clone();
    let first = view.waiting().first()?.2;
    alone
        .ships
        .iter_mut()
        .filter(|ship| ship.side != first && ship.pose.is_none())
        .for_each(|ship| ship.state = ShipState::Declined);
    Some(if alone.with_the_rest(&Setup::default()).is_none() { first } else { first.other() })
}

/// A squad that starts on the table skips the step that gives out its roles. Only some can be given later.
fn role_faults(view: &View) -> Vec<FieldFault> {
    let (mission, mut faults) = (&view.mission, Vec::new());
    for step in &mission.setup {
        let SetupStep::Place { side, markers, .. } = step else { continue };
        let is_fixed = view.flying(*side).any(|ship| ship.role == Role::Squad);
        for (id, _) in markers.iter().filter(|(_, count)| is_fixed && mission.whole(count) > 0) {
            let is_missing = |marker: MarkerId| {
                mission.markers[marker.index()].passes.is_none() && view.ships.iter().all(|it| !it.has_marker(marker))
            };
            if mission.marker(id).is_some_and(is_missing) {
                faults.push(positions(side.field()).fault(Cause::new("xwing-start-role").with("word", id.as_str())));
            }
        }
    }
    faults
}

/// The zones for reinforcements that could never hold one.
fn reinforcement_faults(bare: &View) -> Vec<FieldFault> {
    let has_no_room = |&side: &Side| {
        let (mut view, ship) = (bare.clone(), ShipId(bare.ships.len() as u8));
        view.ships.iter_mut().for_each(|other| other.state = ShipState::Declined);
        view.objects.iter_mut().for_each(|object| object.state = ObjectState::Taken);
        view.show(&Event::ShipCalled { ship, side });
        view.with_the_rest(&Setup::default()).is_none()
    };
    let at = |side: Side| FieldPath::top().field("rules").field(side.field()).field("reinforcements").field("zone");
    let reinforced = Side::BOTH.into_iter().filter(|side| bare.recruits[side.index()].is_some());
    reinforced.filter(has_no_room).map(|side| at(side).fault(Cause::new("xwing-mission-no-room"))).collect()
}
