//! What the window works out from a view, as text to compare.

use std::fmt::Write;

use rangeband::playable::{Coached, Playable};
use rangeband_coach::{DecisionJob, Playouts};
use rangeband_core::{Level, Seat, Viewer};
use rangeband_free_table::FreeTable;
use rangeband_prisoners::Prisoners;
use rangeband_space_alert::SpaceAlert;
use rangeband_xwing::{Bearing, Flank, XWing};

/// What the computer would play, and its words for it.
#[derive(Debug, PartialEq)]
pub struct Hint<C> {
    pub plan: Vec<C>,
    advice: Vec<(String, String)>,
}

fn think<G: Coached>(game: &G, seat: Seat, level: Level, seed: u64, step: usize) -> Hint<G::Command> {
    let decision_job = DecisionJob::new(game, seat, level, seed, step);
    let plan = decision_job.plan(&Playouts::UNTIL_DONE);
    Hint { advice: G::advice(&game.view(Viewer::Seat(seat)), seat, &plan, &decision_job.motive(&plan)), plan }
}

pub trait Previewed: Playable {
    /// `None` in a game that has no computer player.
    fn hint(&self, _: Seat, _: Level, _seed: u64, _step: usize) -> Option<Hint<Self::Command>> {
        None
    }

    /// What is shown with no decision at hand, and so for a faulty save too.
    fn drawn(view: &Self::View) -> String;

    /// That, and the odds, forecasts and legal moves that a player can call up.
    fn previews(view: &Self::View) -> String {
        Self::drawn(view)
    }
}

fn note(text: &mut String, answer: impl std::fmt::Debug) {
    _ = write!(text, "{answer:?}");
}

impl Previewed for XWing {
    fn hint(&self, seat: Seat, level: Level, seed: u64, step: usize) -> Option<Hint<Self::Command>> {
        Some(think(self, seat, level, seed, step))
    }

    fn drawn(view: &Self::View) -> String {
        let mut text = String::new();
        for ship in &view.ships {
            note(&mut text, view.ships.iter().map(|other| view.range(ship.id, other.id)).collect::<Vec<_>>());
            note(&mut text, (view.contest_for(ship.id), view.exit_of(ship), view.is_on_asteroid(ship.id)));
        }
        view.objects.iter().for_each(|object| note(&mut text, view.advance(object.id)));
        view.mission.scores.iter().for_each(|score| note(&mut text, view.count_for(score.side, &score.count)));
        view.bombs.iter().for_each(|bomb| note(&mut text, view.caught_by(bomb)));
        view.attack.iter().for_each(|attack| note(&mut text, (view.shot_odds(&attack.shot), view.uncancelled(attack))));
        text
    }

    fn previews(view: &Self::View) -> String {
        let mut text = Self::drawn(view);
        for ship in view.ships.iter().filter(|ship| ship.pose.is_some()) {
            ship.kind.dial.manoeuvres().for_each(|dialled| note(&mut text, view.forecast(ship.id, dialled)));
            note(&mut text, Bearing::BOOSTS.map(|bearing| view.boost(ship.id, bearing)));
            note(&mut text, Flank::BOTH.map(|flank| view.roll_intervals(ship.id, flank)));
            for (weapon, target) in ship.weapons().flat_map(|it| view.flying(ship.side.other()).map(move |to| (it, to)))
            {
                note(&mut text, view.shot(ship.id, weapon, target.id).map(|shot| view.shot_odds(&shot)));
            }
        }
        text
    }
}

impl Previewed for Prisoners {
    fn hint(&self, seat: Seat, level: Level, seed: u64, step: usize) -> Option<Hint<Self::Command>> {
        Some(think(self, seat, level, seed, step))
    }

    fn drawn(view: &Self::View) -> String {
        let mut text = String::new();
        view.models.iter().for_each(|it| note(&mut text, (view.control_zone(it.id), view.is_engaged(it.id))));
        view.cages.iter().for_each(|cage| note(&mut text, view.guard(cage.id)));
        view.fight.iter().for_each(|fight| note(&mut text, (fight.attack.odds(), fight.riposte.map(|it| it.odds()))));
        text
    }

    fn previews(view: &Self::View) -> String {
        let mut text = Self::drawn(view);
        note(&mut text, rangeband_prisoners::Side::BOTH.map(|side| view.suggest_bid(side)));
        for model in view.models.iter().filter(|model| model.is_waiting()).take(3) {
            note(
                &mut text,
                (view.targets(model.id, model.at), view.actions(model.id, &[]), view.suggest_act(model.id)),
            );
        }
        text
    }
}

impl Previewed for SpaceAlert {
    fn hint(&self, seat: Seat, level: Level, seed: u64, step: usize) -> Option<Hint<Self::Command>> {
        Some(think(self, seat, level, seed, step))
    }

    fn drawn(view: &Self::View) -> String {
        let lines = |state| rangeband::games::space_alert::text::Names::of(view).score_lines(state).map(|it| it.detail);
        format!("{:?}", (view.next_turn(), view.boards(), view.state().map(lines)))
    }

    fn previews(view: &Self::View) -> String {
        let forecast = rangeband_space_alert::Forecast::of(&view.mission, &view.boards());
        let ends = Vec::from_iter(view.mission.numbered().map(|(threat, _)| forecast.ends(threat)));
        format!("{}{:?}", Self::drawn(view), (&forecast.odds, &forecast.steps, ends))
    }
}

impl Previewed for FreeTable {
    fn drawn(view: &Self::View) -> String {
        let (pieces, mut text) = (|| view.pieces.iter().map(|(_, piece)| piece), String::new());
        for (piece, next) in pieces().zip(pieces().skip(1)).take(10) {
            note(&mut text, (piece.gap(next), piece.gap_in_arc(next), piece.shape.beyond(30.0, 100.0)));
        }
        text
    }
}
