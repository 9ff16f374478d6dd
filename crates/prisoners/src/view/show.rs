//! How events change the table. The rules change it in no other way.

use rangeband_geometry::{Circle, Point};

use crate::{Bid, Event, Feature, Model, ModelId, Phase, Place, SectorId, Side, Source, Terrain, TerrainId, View};

impl View {
    /// An event from a damaged save that fits nothing on the table is passed over.
    pub(crate) fn show(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::PhaseBegan(phase) => self.phase = phase,
            Event::TurnBegan(turn) => {
                (self.turn, self.phase) = (turn, Phase::Upkeep);
                self.models.iter_mut().for_each(|model| model.activated = false);
            }
            Event::Dominance { side, .. } => {
                self.dominance = side;
                self.companies.iter_mut().for_each(|company| company.losses = 0);
            }
            Event::BidMade { side, ref points } => {
                points.as_ref().is_none_or(|points| points.len() == SectorId::COUNT).then_some(())?;
                self.companies[side.index()].bid = points.clone().map_or(Bid::Secret, Bid::Known);
            }
            Event::BidsRevealed { ref bids } => {
                bids.iter().all(|bid| bid.len() == SectorId::COUNT).then(|| self.reveal(bids))?;
            }
            Event::Terraformed { sector, feature, .. } => {
                *self.sectors.get_mut(sector.index())? = None;
                self.add_terrain(feature?)?;
            }
            Event::Imprisoned { model, cage } => {
                let (model, cage) = (self.models.get_mut(model.index())?, self.cages.get_mut(cage.index())?);
                (model.place, model.at, cage.prisoner) = (Place::Caged(cage.id), cage.circle.centre, Some(model.id));
            }
            Event::Deployed { ref placements, .. } => {
                placements.iter().try_for_each(|placement| self.stand(placement.model, placement.at))?;
            }
            Event::Arrived(placement) => self.stand(placement.model, placement.at)?,
            Event::CommandChanged { side, pool } => self.companies[side.index()].command = pool,
            Event::Activated { model, .. } => {
                self.model_mut(model)?.activated = true;
                self.active = Some(model);
            }
            Event::Moved { model, ref path, .. } => self.stand(model, *path.last()?)?,
            Event::FightBegan(fight) => {
                [fight.attack].iter().chain(&fight.riposte).try_for_each(|blow| self.has_both(blow.by, blow.at))?;
                (self.fight, self.length_die) = (Some(fight), None);
                self.rolls.clear();
            }
            Event::Pushed { model, by } => {
                let fight = self.fight.as_mut()?;
                let blow = if fight.attack.by == model { &mut fight.attack } else { fight.riposte.as_mut()? };
                blow.modifiers.push = i8::try_from(by).ok()?;
            }
            Event::Rolled(ref roll) => {
                self.has_both(roll.by, roll.at).filter(|()| roll.is_possible() && self.rolls.len() < 2)?;
                self.rolls.push(roll.clone());
            }
            Event::Hurt { model, life, .. } => self.model_mut(model).filter(|it| life <= it.profile.life)?.life = life,
            Event::Eliminated(model) => {
                let model = self.models.get_mut(model.index())?;
                model.place = Place::Eliminated;
                let losses = &mut self.companies[model.side.index()].losses;
                *losses = losses.saturating_add(model.profile.cost.into());
            }
            Event::FightEnded => self.fight = None,
            Event::Loaded { model, loaded } => self.model_mut(model)?.loaded = loaded,
            Event::Freed { model, cage, .. } => {
                let (model, cage) = (self.models.get_mut(model.index())?, self.cages.get_mut(cage.index())?);
                (model.place, model.freed, cage.prisoner, cage.opened) = (Place::OnCage(cage.id), true, None, true);
            }
            Event::Scored { side, source, points, .. } => {
                let score = &mut self.companies[side.index()].score;
                *match source {
                    Source::Freed => &mut score.freed,
                    Source::Trooper => &mut score.troopers,
                    Source::Independent => &mut score.independents,
                    Source::Survivor => &mut score.survivors,
                } += u32::from(points);
            }
            Event::ActivationEnded(_) => self.active = None,
            Event::Ended(ending) => {
                (self.ending, self.phase, self.active, self.fight) = (Some(ending), Phase::Over, None, None);
            }
            Event::LengthRolled { die, .. } => self.length_die = Some(die),
            Event::GoesFirst(_) | Event::Delayed(_) | Event::Passed(_) => {}
        }
        Some(())
    }

    pub(crate) fn stand(&mut self, model: ModelId, at: Point) -> Option<()> {
        let model = self.model_mut(model).filter(|_| at.is_finite())?;
        (model.place, model.at) = (Place::Table, at);
        Some(())
    }

    pub(crate) fn add_terrain(&mut self, Feature { kind, at }: Feature) -> Option<()> {
        let kind = self.terrain_kinds.get(kind.index()).filter(|_| at.is_finite())?.clone();
        let id = TerrainId(self.terrain.len().try_into().ok()?);
        self.terrain.push(Terrain { id, circle: Circle::new(at, kind.diameter / 2.0), kind });
        Some(())
    }

    fn reveal(&mut self, bids: &[Vec<u8>; 2]) {
        for (sector, (&south, &north)) in self.sectors.iter_mut().zip(bids[0].iter().zip(&bids[1])) {
            let winner = if south > north { Side::South } else { Side::North };
            *sector = (south != north).then_some((winner, south.max(north)));
        }
        for (company, bid) in self.companies.iter_mut().zip(bids) {
            company.bid = Bid::Known(bid.clone());
        }
    }

    fn has_both(&self, one: ModelId, other: ModelId) -> Option<()> {
        self.model(one).and(self.model(other)).map(drop)
    }

    fn model_mut(&mut self, id: ModelId) -> Option<&mut Model> {
        self.models.get_mut(id.index())
    }
}
