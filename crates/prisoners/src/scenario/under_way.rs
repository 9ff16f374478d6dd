//! Bringing a table to where a game that has begun stands, and what can be wrong with that.

use rangeband_core::{Cause, FAULT_LIMIT, FieldFault, FieldPath, same_word};

use super::side_field;
use crate::{Action, Active, Bid, Event, Phase, SectorId, Side, UnderWay, View, fields};

fn field_path() -> FieldPath {
    FieldPath::top().field("positions").field("under_way")
}

impl UnderWay {
    /// It comes before the models, since what they may be depends on it.
    pub(super) fn set_the_clock(&self, view: &mut View, field_faults: &mut Vec<FieldFault>) {
        if self.phase != Phase::Bidding && view.phase == Phase::Bidding && self.conceded.is_none() {
            field_faults.push(field_path().field("phase").fault(Cause::new("prisoners-fault-positions-terraform")));
        }
        let last = view.rules.last_turn();
        let (least, most) = match self.phase {
            Phase::Over if self.conceded.is_some() => (0, last),
            Phase::Upkeep | Phase::Activations | Phase::Over => (1, last),
            _ => (0, 0),
        };
        fields::check(&fields::TURN.within(least.into(), most.into()), &field_path(), self.turn, field_faults);
        (view.turn, view.phase) = (self.turn.clamp(least, most), self.phase);
    }

    pub(super) fn set_out(&self, view: &mut View, field_faults: &mut Vec<FieldFault>) {
        let top = field_path();
        for side in Side::BOTH {
            self.set_out_side(side, view, field_faults);
        }
        for (index, name) in self.opened.iter().enumerate() {
            if field_faults.len() > FAULT_LIMIT {
                break;
            }
            let empty = view.cages.iter().filter(|cage| cage.prisoner.is_none() && view.turn > 0);
            match empty.clone().find(|cage| same_word(&cage.name, name)).map(|cage| cage.id) {
                Some(id) => view.cages[id.index()].opened = true,
                None => {
                    let cause = Cause::unknown("prisoners-fault-not-opened", name, empty.map(|cage| &*cage.name));
                    field_faults.push(top.field("opened").item(index).fault(cause));
                }
            }
        }
        let bids = view.companies.each_ref().map(|company| company.bid.clone());
        if let (Phase::Terraforming, [Bid::Known(south), Bid::Known(north)]) = (self.phase, bids) {
            view.show(&Event::BidsRevealed { bids: [south, north] });
        }
        let is_won = |sector: &SectorId| view.sectors.get_mut(sector.index()).and_then(Option::take).is_some();
        let [are_won, may_follow] = [
            self.settled.iter().all(is_won),
            self.after.is_none_or(|model| view.model(model).is_some_and(|it| it.activated) && self.active.is_none()),
        ];
        let is_activating = self.phase == Phase::Activations;
        let misfits = [
            ("settled", !are_won),
            ("after", !may_follow || self.after.is_some() && !is_activating),
            ("active", self.active.as_ref().is_some_and(|it| !is_activating || it.set_out(view).is_none())),
            ("conceded", self.conceded.is_some() && self.phase != Phase::Over),
        ];
        for (field, _) in misfits.into_iter().filter(|it| it.1) {
            field_faults.push(top.field(field).fault(Cause::new("prisoners-fault-misfit").with("field", field)));
        }
    }

    fn set_out_side(&self, side: Side, view: &mut View, field_faults: &mut Vec<FieldFault>) {
        let (progress, owner) = (self.of(side), field_path().field(side_field(side)));
        let bid_fits = match &progress.bid {
            Some(points) => self.phase <= Phase::Terraforming && view.check_bid(points).is_ok(),
            None => self.phase != Phase::Terraforming,
        };
        if !bid_fits {
            field_faults.push(owner.field("bid").fault(Cause::new("prisoners-fault-bid")));
        }
        let company = &mut view.companies[side.index()];
        company.bid = progress.bid.clone().filter(|_| bid_fits).map_or(Bid::Unmade, Bid::Known);
        fields::check(&fields::SPENT.within(0.0, company.command.base.into()), &owner, progress.spent, field_faults);
        company.command.current = company.command.base.saturating_sub(progress.spent);
        let tallies = [
            (fields::FREED_SCORE, progress.freed, &mut company.score.freed),
            (fields::TROOPER_SCORE, progress.troopers, &mut company.score.troopers),
            (fields::INDEPENDENT_SCORE, progress.independents, &mut company.score.independents),
            (fields::LOSSES, progress.losses, &mut company.losses),
        ];
        for (field, written, tally) in tallies {
            fields::check(&field, &owner, written, field_faults);
            *tally = written.min(field.most as u32);
        }
    }
}

impl Active {
    /// `None` if no activation could have come to this.
    fn set_out(&self, view: &mut View) -> Option<()> {
        let model = view.model(self.model).filter(|model| model.is_standing() && model.activated)?;
        let most_push = if self.is_exchange() { view.rules.most_push } else { 0 };
        (self.push <= most_push && (self.path.is_empty() || self.action == Action::Disengage)).then_some(())?;
        view.fight = match self.action {
            Action::Charge(enemy) | Action::Rush(enemy) | Action::Attack(enemy) => {
                view.enemies_in_contact(model.id).contains(enemy).then_some(())?;
                Some(view.fight_of(model, self.action)?.pushed(self.push, 0))
            }
            Action::Disengage | Action::Free(_) if view.is_engaged(model.id) => {
                view.check_action(model.id, self.action, &self.path).ok().map(|_| None)?
            }
            Action::Shoot(_) if model.profile.ranged.is_some() => {
                view.check_move_on(model.id, &[]).ok().map(|_| None)?
            }
            _ => return None,
        };
        view.active = Some(self.model);
        Some(())
    }

    fn is_exchange(&self) -> bool {
        matches!(self.action, Action::Charge(_) | Action::Rush(_) | Action::Attack(_))
    }
}
