//! Moving the pieces of a board, and adding and removing its cages and its terrain.

use rangeband_core::same_word;
use rangeband_geometry::{Circle, Point};
use rangeband_prisoners::{
    Cage, CageId, CageSpot, Ground, MOST_CAGES, MOST_PIECES, ModelId, Place, Side, Start, TerrainId, TerrainKind,
    TerrainSpot,
};
use rangeband_text::tr;

use super::Board;
use crate::games::prisoners::window::preview::Piece;
use crate::games::prisoners::window::scene::pieces;

/// A base that is let go with a gap in this range from another, or from a cage, is put in contact with it.
const PULL: std::ops::Range<f64> = -0.45..0.25;

pub fn rounded(at: Point, parts: f64) -> Point {
    Point::new((at.x * parts).round() / parts, (at.y * parts).round() / parts)
}

/// The first such as "S3" that none of these has.
pub fn cage_name(holds: Side, cages: &[CageSpot]) -> String {
    let mut names = (1..).map(|number| format!("{}{number}", if holds == Side::South { 'S' } else { 'N' }));
    names.find(|name| cages.iter().all(|cage| !same_word(&cage.name, name))).unwrap_or_default()
}

impl<'a> Board<'a> {
    pub fn cages(&mut self) -> &mut Vec<CageSpot> {
        self.file.cages.get_or_insert_with(|| self.library.cages.clone())
    }

    pub fn change_terrain<R>(&mut self, change: impl FnOnce(&mut Vec<TerrainSpot>) -> R) -> R {
        self.end_bidding();
        let mut spots = match std::mem::take(&mut self.file.terrain) {
            Ground::Fixed(spots) => spots,
            Ground::ReadyMade | Ground::Terraform => self.library.ready_made.clone(),
        };
        let changed = change(&mut spots);
        self.file.terrain = Ground::Fixed(spots);
        changed
    }

    /// The model that is in the cage, or on it.
    pub fn occupant(&self, cage: CageId) -> Option<ModelId> {
        let is_there = |place| matches!(place, Place::Caged(id) | Place::OnCage(id) if id == cage);
        self.view.models.iter().find(|model| is_there(model.place)).map(|model| model.id)
    }

    /// The side's cage at this spot, unless it has another model.
    pub fn cage_for(&self, side: Side, model: Option<ModelId>, at: Point) -> Option<&'a Cage> {
        let mut cages = self.view.cages.iter().filter(|cage| cage.holds == side && cage.circle.contains(at));
        cages.find(|cage| self.occupant(cage.id).is_none_or(|it| Some(it) == model))
    }

    fn on_table(&self, Circle { centre, radius }: Circle) -> Point {
        let (at, far) = (rounded(centre, 10.0), self.view.rules.table().max);
        Point::new(at.x.min(far.x - radius).max(radius), at.y.min(far.y - radius).max(radius))
    }

    /// No hand can put a base within the few hundredths that contact allows, so a base that is near is drawn in.
    pub fn snapped(&self, model: Option<ModelId>, base: Circle) -> Point {
        let others = self.view.solids().filter(|it| Some(it.0) != model.and_then(|id| Piece::Model(id).thing()));
        let gap = |other: &Circle| other.centre.distance(base.centre) - other.radius - base.radius;
        let mut near = Vec::from_iter(others.map(|it| it.1).filter(|other| PULL.contains(&gap(other))));
        near.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
        let mut rims = near.iter().map(|other| other.grown(base.radius + self.view.rules.contact / 2.0));
        let Some(rim) = rims.next() else { return self.on_table(base) };
        let between = rims.next().and_then(|other| rim.crossings(other)).into_iter().flatten();
        let nook = between.min_by(|a, b| a.distance(base.centre).total_cmp(&b.distance(base.centre)));
        rounded(nook.unwrap_or(rim.rim_towards(base.centre)), 1000.0)
    }

    /// Where a piece goes that the hand lets go of there.
    pub fn landing(&self, piece: Piece, at: Point) -> Point {
        let base = Circle::new(at, pieces::radius(self.view, piece));
        let Some(model) = piece.model().and_then(|id| self.view.model(id)) else { return self.on_table(base) };
        self.cage_for(model.side, Some(model.id), at)
            .map_or_else(|| self.snapped(Some(model.id), base), |it| it.circle.centre)
    }

    pub fn put(&mut self, piece: Piece, at: Point) {
        match piece {
            Piece::Model(id) => {
                let place = match self.cage_for(self.view.models[id.index()].side, Some(id), at) {
                    Some(cage) if cage.opened => Place::OnCage(cage.id),
                    Some(cage) => Place::Caged(cage.id),
                    None => Place::Table,
                };
                self.change_model(id, |model| (model.place, model.at) = (place, at));
            }
            Piece::Cage(id) => _ = self.cages().get_mut(id.index()).map(|it| (it.x, it.y) = (at.x, at.y)),
            Piece::Terrain(id) => {
                self.change_terrain(|spots| spots.get_mut(id.index()).map(|it| (it.x, it.y) = (at.x, at.y)));
            }
            Piece::Feature(_) => {}
        }
    }

    pub fn remove(&mut self, piece: Piece) {
        match piece {
            Piece::Model(id) => self.remove_model(id),
            Piece::Cage(id) => {
                self.empty_cage(id);

                retain_others(self.cages(), id.index());
            }
            Piece::Terrain(id) => self.change_terrain(|spots| retain_others(spots, id.index())),
            Piece::Feature(_) => {}
        }
        self.selected = None;
    }

    fn spot(&self, radius: f64, at: Option<Point>) -> Point {
        let middle = self.view.rules.table().centre();
        at.map_or_else(|| self.view.free_spot(radius, middle), |at| self.on_table(Circle::new(at, radius)))
    }

    pub fn add_cage(&mut self, holds: Side, at: Option<Point>) {
        let (Point { x, y }, count) = (self.spot(self.view.rules.cage_diameter / 2.0, at), self.cages().len());
        if count >= MOST_CAGES {
            return self.news = Some(tr!("pe-no-more", most = MOST_CAGES));
        }
        let name = cage_name(holds, self.cages());
        self.cages().push(CageSpot { name, holds, x, y });
        self.selected = Some(Piece::Cage(CageId(count as u8)));
    }

    pub fn add_terrain(&mut self, kind: &TerrainKind, at: Option<Point>) {
        let (Point { x, y }, count) = (self.spot(kind.diameter / 2.0, at), self.view.terrain.len());
        if count >= MOST_PIECES {
            return self.news = Some(tr!("pe-no-more", most = MOST_PIECES));
        }
        self.change_terrain(|spots| spots.push(TerrainSpot { kind: kind.id.clone(), x, y }));
        self.selected = Some(Piece::Terrain(TerrainId(count as u8)));
    }

    pub fn set_opened(&mut self, id: CageId, is_opened: bool) {
        let name = &*self.view.cages[id.index()].name;
        if let Some(under_way) = self.in_play() {
            under_way.opened.retain(|it| !same_word(it, name));
            under_way.opened.extend(is_opened.then(|| name.to_owned()));
        }
    }

    /// Its model is put beside it, or left for the players to place.
    pub fn empty_cage(&mut self, id: CageId) {
        let (view, is_in_play) = (self.view, self.file.positions.is_in_play());
        if let Some(model) = self.occupant(id) {
            let place = if is_in_play { Place::Table } else { Place::Undeployed };
            self.change_model(model, |model| (model.place, model.at) = (place, view.free_spot(model.radius, model.at)));
        }
        self.set_opened(id, false);
    }

    pub fn rename_cage(&mut self, id: CageId, name: &str) {
        let (view, is_opened) = (self.view, self.view.cages[id.index()].opened);
        self.set_opened(id, false);
        if let Some(under_way) = self.in_play().filter(|_| is_opened) {
            under_way.opened.push(name.to_owned());
        }
        if let Some(model) = self.occupant(id).and_then(|model| view.model(model)) {
            let (cage, acted) = (name.to_owned(), model.activated);
            self.set_start(model, if is_opened { Start::OnCage { cage, acted } } else { Start::Caged(cage) });
        }
        if let Some(cage) = self.cages().get_mut(id.index()) {
            name.clone_into(&mut cage.name);
        }
    }
}

/// The table may be that of an earlier file, so the item need not be there.
fn retain_others<T>(items: &mut Vec<T>, index: usize) {
    if index < items.len() {
        items.remove(index);
    }
}
