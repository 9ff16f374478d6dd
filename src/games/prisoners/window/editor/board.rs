//! The file in one frame, and the changes that can be made to its models.

use std::sync::Arc;

use egui::Pos2;
use rangeband_core::{FieldPath, same_word};
use rangeband_geometry::{Circle, Point};
use rangeband_prisoners::{
    Company, Force, Ground, Keyword, Library, MAX_COMPANY, Model, ModelId, Phase, Place, Profile, Progress,
    ScenarioFile, Side, Start, UnderWay, View,
};
use rangeband_text::tr;

use super::tray::Tile;
use crate::games::prisoners::window::preview::Piece;

pub struct Board<'a> {
    /// The table as the frame began.
    pub view: &'a View,
    pub file: ScenarioFile,
    /// With the player's own profiles, but not the file's.
    pub library: &'a Library,
    pub selected: Option<Piece>,
    pub held: Option<(Tile, Pos2)>,
    /// What the player must be told of a change.
    pub news: Option<String>,
}

/// Copies one of the player's own profiles into a file that uses it, with its Linked partner.
pub fn adopt(file: &mut ScenarioFile, library: &Library, id: &str) {
    let known = file.profiles.iter().chain(&Library::shipped().profiles).any(|it| same_word(&it.id, id));
    if let Some(profile) = library.profile(id).filter(|_| !known) {
        file.profiles.push(profile.clone());
        profile.linked.iter().for_each(|partner| adopt(file, library, partner));
    }
}

impl<'a> Board<'a> {
    pub fn new(view: &'a View, file: &ScenarioFile, library: &'a Library, selected: Option<Piece>) -> Self {
        Self { view, file: file.clone(), library, selected, held: None, news: None }
    }

    pub fn has(&self, piece: Piece) -> bool {
        match piece {
            Piece::Model(id) => self.view.model(id).is_some(),
            Piece::Cage(id) => self.view.cage(id).is_some(),
            Piece::Terrain(id) => id.index() < self.view.terrain.len(),
            Piece::Feature(_) => false,
        }
    }

    pub fn company(&self, side: Side) -> Company {
        self.file.force(side).company(self.library).unwrap_or_default()
    }

    /// `None` during the set-up.
    pub fn in_play(&mut self) -> Option<&mut UnderWay> {
        let is_in_play = self.file.positions.is_in_play();
        self.file.positions.under_way.as_mut().filter(|_| is_in_play)
    }

    /// One for each of the side's models.
    fn starts(&mut self, side: Side) -> &mut Vec<Start> {
        let (count, starts) = (self.company(side).models.len(), self.file.positions.of_mut(side));
        starts.resize(count, Start::Undeployed);
        starts
    }

    fn place_in_company(&self, model: &Model) -> usize {
        self.view.models_of(model.side).take_while(|other| other.id != model.id).count()
    }

    /// Nothing can be placed on a table that is still to be bid for.
    pub fn end_bidding(&mut self) {
        if self.file.terrain == Ground::Terraform {
            (self.file.terrain, self.news) = (Ground::Fixed(Vec::new()), Some(tr!("pe-no-more-bidding")));
            self.file.positions.under_way.take_if(|it| it.phase == Phase::Bidding);
        }
    }

    pub fn set_start(&mut self, model: &Model, start: Start) {
        self.end_bidding();
        let nth = self.place_in_company(model);
        if let Some(old) = self.starts(model.side).get_mut(nth) {
            *old = start;
        }
    }

    pub fn change_model(&mut self, id: ModelId, change: impl FnOnce(&mut Model)) {
        let mut model = self.view.models[id.index()].clone();
        let before = model.place;
        change(&mut model);
        // A model that steps off its cage leaves it open.
        if let Place::OnCage(cage) = before {
            self.set_opened(cage, true);
        }
        if let Place::Caged(cage) = model.place {
            self.set_opened(cage, false);
        }
        if before == Place::Eliminated && model.place != before {
            model.life = model.profile.life;
        }
        self.set_start(&model, Start::of(self.view, &model));
    }

    /// Where a model that has no place would be put.
    pub fn free_spot(&self, side: Side, radius: f64) -> Point {
        self.view.free_spot(radius, self.view.half(side).centre())
    }

    pub fn add_model(&mut self, side: Side, profile: &Arc<Profile>, at: Option<Point>) {
        let (view, mut company) = (self.view, self.company(side));
        if company.models.len() >= MAX_COMPANY.into() {
            return self.news = Some(tr!("pe-no-more", most = MAX_COMPANY));
        }
        let radius = if profile.is(Keyword::Large) { view.rules.large_base } else { view.rules.normal_base } / 2.0;
        let id = ModelId(view.models.iter().filter(|model| side == Side::North || model.side == side).count() as u8);
        let start = match at.and_then(|at| self.cage_for(side, None, at)) {
            Some(cage) if cage.opened => Start::OnCage { cage: cage.name.to_string(), acted: false },
            Some(cage) => Start::Caged(cage.name.to_string()),
            None => {
                let at =
                    at.map_or_else(|| self.free_spot(side, radius), |at| self.snapped(None, Circle::new(at, radius)));
                Start::At(at.x, at.y)
            }
        };
        self.end_bidding();
        self.starts(side).push(start);
        if company.models.is_empty() {
            company.name = self.library.company(&profile.list).map_or(&profile.list, |it| &it.company.name).clone();
        }
        company.models.push(profile.id.clone());
        self.write_company(side, company);
        self.selected = Some(Piece::Model(id));
    }

    pub fn remove_model(&mut self, id: ModelId) {
        let model = &self.view.models[id.index()];
        let (mut company, nth) = (self.company(model.side), self.place_in_company(model));
        if nth < company.models.len() {
            self.starts(model.side).remove(nth);
            company.models.remove(nth);
            self.write_company(model.side, company);
        }
    }

    /// The models that both companies have keep their places, and the others get some if the side has been placed.
    pub fn change_company(&mut self, side: Side, company: Company) {
        let starts = std::mem::take(self.file.positions.of_mut(side));
        let was_placed = self.file.positions.is_in_play() || !starts.is_empty() && !starts.contains(&Start::Undeployed);
        let mut old = Vec::from_iter(self.company(side).models.into_iter().zip(starts));
        let kept = |id: &String| old.iter().position(|it| same_word(&it.0, id)).map(|nth| old.remove(nth).1);
        *self.file.positions.of_mut(side) =
            company.models.iter().map(kept).map(|it| it.unwrap_or(Start::Undeployed)).collect();
        self.write_company(side, company);
        self.selected = None;
        if was_placed {
            self.file.complete_set_up(side, Library::shipped());
        }
    }

    /// It starts afresh, with its cages shut.
    pub fn load_company(&mut self, side: Side, company: Company) {
        let view = self.view;
        view.cages.iter().filter(|cage| cage.holds == side).for_each(|cage| self.set_opened(cage.id, false));
        if let Some(under_way) = self.in_play() {
            *under_way.of_mut(side) = Progress::default();
        }
        self.file.positions.of_mut(side).clear();
        self.change_company(side, company);
    }

    fn write_company(&mut self, side: Side, company: Company) {
        company.models.iter().for_each(|id| adopt(&mut self.file, self.library, id));
        *self.file.force_mut(side) = Force::of(company, self.library);
        // The models have other numbers now.
        self.end_activation();
    }

    pub fn end_activation(&mut self) {
        let Some(under_way) = &mut self.file.positions.under_way else { return };
        if under_way.after.is_some() {
            under_way.to_act = under_way.to_act.map(Side::other);
        }
        if under_way.active.take().is_some() | under_way.after.take().is_some() {
            self.news = Some(tr!("pe-activation-ended"));
        }
    }

    /// The file, as short as it can be and without what its changes have made impossible.
    pub fn finish(mut self, before: &ScenarioFile) -> (ScenarioFile, Option<String>) {
        if self.file != *before {
            self.shorten();
            self.fit_progress();
        }
        (self.file, self.news)
    }

    fn shorten(&mut self) {
        let (file, shipped) = (&mut self.file, Library::shipped());
        file.cages.take_if(|cages| *cages == shipped.cages);
        if matches!(&file.terrain, Ground::Fixed(spots) if *spots == shipped.ready_made) {
            file.terrain = Ground::ReadyMade;
        }
        file.terrain_kinds.retain(|kind| !shipped.terrain.contains(kind));
        for side in Side::BOTH {
            let is_unplaced = file.positions.of(side).iter().all(|it| matches!(it, Start::Undeployed | Start::Late));
            if is_unplaced && !file.positions.is_in_play() {
                file.positions.of_mut(side).clear();
            }
        }
    }

    fn fit_progress(&mut self) {
        let view = self.file.positions.is_in_play().then(|| self.file.sketch(Library::shipped())).flatten();
        let Some((view, under_way)) = view.zip(self.in_play()) else { return };
        under_way.turn = view.turn;
        for (side, company) in Side::BOTH.into_iter().zip(&view.companies) {
            under_way.of_mut(side).spent = company.command.base - company.command.current;
        }
        let misfits = ["positions.under_way.active", "positions.under_way.after"].map(|path| FieldPath::of(path, &[]));
        let faults = self.file.resolve(Library::shipped()).err().unwrap_or_default();
        if faults.iter().any(|fault| misfits.contains(&fault.field_path)) {
            self.end_activation();
        }
    }
}
