//! The set-up, from initial dominance to deployment (P-15).

use std::cmp::Ordering;

use super::{PendingDecision, Play};
use crate::{
    Bid, CageId, DominanceCause, Event, Feature, ModelId, Phase, Place, Placement, Rank, Refusal, SectorId, Side,
};

impl Play<'_> {
    pub(super) fn open(&mut self, dominance_given: bool) -> PendingDecision {
        let (side, cause) =
            if dominance_given { (self.view.dominance, DominanceCause::Given) } else { self.dominant() };
        self.emit(Event::Dominance { side, cause });
        if self.view.phase == Phase::Bidding {
            self.enter(Phase::Bidding);
            return PendingDecision::Bids;
        }
        self.open_picks(self.view.dominance)
    }

    /// The higher total starts with dominance. Ties go to more models, the Officer's command, then a toss (P-13).
    fn dominant(&mut self) -> (Side, DominanceCause) {
        let [south, north] = Side::BOTH.map(|side| {
            let officer = self.view.models_of(side).find(|model| model.profile.rank == Rank::Officer);
            let command = officer.map_or(0, |officer| officer.profile.command);
            [self.view.initial_dominance(side), self.view.models_of(side).count() as u32, command.into()]
        });
        let causes = [DominanceCause::Total, DominanceCause::MoreModels, DominanceCause::OfficerCommand];
        let settled = causes.into_iter().enumerate().find_map(|(test, cause)| match south[test].cmp(&north[test]) {
            Ordering::Greater => Some((Side::South, cause)),
            Ordering::Less => Some((Side::North, cause)),
            Ordering::Equal => None,
        });
        settled.unwrap_or_else(|| (Side::BOTH[self.chance.below(2) as usize], DominanceCause::Toss))
    }

    pub(super) fn bid(&mut self, side: Side, points: &[u8]) -> Result<PendingDecision, Refusal> {
        self.view.check_bid(points)?;
        self.emit(Event::BidMade { side, points: Some(points.to_vec()) });
        Ok(self.count_bids())
    }

    pub(super) fn count_bids(&mut self) -> PendingDecision {
        let [Bid::Known(south), Bid::Known(north)] = self.view.companies.each_ref().map(|it| it.bid.clone()) else {
            return PendingDecision::Bids;
        };
        self.emit(Event::BidsRevealed { bids: [south, north] });
        self.enter(Phase::Terraforming);
        self.next_sector(self.view.dominance)
    }

    pub(super) fn terraform(
        &mut self,
        side: Side,
        sector: SectorId,
        feature: Option<Feature>,
    ) -> Result<PendingDecision, Refusal> {
        let won = self.view.sectors.get(sector.index()).ok_or(Refusal::NotAnOption)?;
        won.filter(|&(winner, _)| winner == side).ok_or(Refusal::SectorNotWon { sector })?;
        feature.map_or(Ok(()), |feature| self.view.check_terrain(sector, feature))?;
        self.emit(Event::Terraformed { side, sector, feature });
        Ok(self.next_sector(side.other()))
    }

    pub(super) fn next_sector(&mut self, due: Side) -> PendingDecision {
        for side in [due, due.other()] {
            let options = self.view.sector_options(side);
            if options.iter().flat_map(|option| &option.pieces).any(|piece| piece.barred.is_none()) {
                return PendingDecision::Terraform(side);
            }
            // Pieces are only ever added, so a sector that has no room now never will.
            for option in options {
                self.emit(Event::Terraformed { side, sector: option.sector, feature: None });
            }
        }
        self.open_picks(self.view.dominance)
    }

    pub(super) fn open_picks(&mut self, due: Side) -> PendingDecision {
        if Side::BOTH.into_iter().any(|side| !self.view.cages_to_fill(side).is_empty()) {
            self.enter(Phase::Prisoners);
        }
        self.next_pick(due)
    }

    pub(super) fn pick(&mut self, picker: Side, model: ModelId, cage: CageId) -> Result<PendingDecision, Refusal> {
        if self.view.named(model)?.side == picker || !self.view.cages_to_fill(picker.other()).contains(&cage) {
            return Err(Refusal::NotAnOption);
        }
        self.view.check_prisoner(model)?;
        Ok(self.imprison(picker, model, cage))
    }

    fn imprison(&mut self, picker: Side, model: ModelId, cage: CageId) -> PendingDecision {
        self.lock_up(model, cage);
        if let Some(partner) = self.view.models[model.index()].partner
            && let Some(&cage) = self.view.cages_to_fill(picker.other()).first()
        {
            self.lock_up(partner, cage);
        }
        self.next_pick(picker.other())
    }

    fn lock_up(&mut self, model: ModelId, cage: CageId) {
        self.emit(Event::Imprisoned { model, cage });
        self.lose_command(model);
    }

    fn next_pick(&mut self, due: Side) -> PendingDecision {
        for picker in [due, due.other()] {
            let cages = self.view.cages_to_fill(picker.other());
            let options = self.view.prisoner_options(picker.other());
            let legal = Vec::from_iter(options.iter().filter(|option| option.barred.is_none()));
            match (&legal[..], &cages[..]) {
                ([], _) => {}
                (&[only], &[cage]) => return self.imprison(picker, only.model, cage),
                _ => return PendingDecision::Pick(picker),
            }
        }
        let to_deploy = Side::BOTH.map(|side| !self.view.placed(side, Place::Undeployed).is_empty());
        if to_deploy.contains(&true) {
            self.enter(Phase::Deployment);
        }
        if to_deploy == [true; 2] { PendingDecision::WhoDeploys } else { self.next_deployment() }
    }

    pub(super) fn deploy(&mut self, side: Side, placements: &[Placement]) -> Result<PendingDecision, Refusal> {
        self.view.check_deployment(side, placements)?;
        self.emit(Event::Deployed { side, placements: placements.to_vec() });
        Ok(self.next_deployment())
    }

    fn next_deployment(&mut self) -> PendingDecision {
        let side = Side::BOTH.into_iter().find(|&side| !self.view.placed(side, Place::Undeployed).is_empty());
        side.map_or_else(|| self.open_turn(), PendingDecision::Deploy)
    }
}
