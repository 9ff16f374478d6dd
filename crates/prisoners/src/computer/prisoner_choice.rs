//! Whom to take prisoner, and which cage to use.

use rand::RngExt;
use rangeband_core::{Judge, PlayerRng};

use super::estimate::{TableEstimate, gap_to};
use super::learned::{Lesson, POINTS, Scored, features};
use super::might::{might, punch, toughness};
use crate::measure::clamped;
use crate::{Cage, CageId, Command, Keyword, Model, Place, PrisonerOption, Rank, Side, View};

pub(super) const FEATURES: usize = 19;
/// The most that chance adds to the case for a pick, so that games differ.
const WHIM: f64 = 0.25;

/// One model of each profile, in each cage.
pub(super) fn options(
    view: &View,
    models: &[PrisonerOption],
    cages: &[CageId],
    judge: &Judge,
    rng: &mut PlayerRng,
) -> (Vec<Command>, Vec<Scored<FEATURES>>) {
    let field = TableEstimate::new(view);
    let legal = models.iter().filter(|option| option.barred.is_none()).map(|option| field.model(option.model));
    let is_first =
        |model: &&Model| legal.clone().find(|it| it.profile.id == model.profile.id).is_some_and(|it| it.id == model.id);
    let picks = legal.clone().filter(is_first).flat_map(|model| cages.iter().map(move |&cage| (model, cage)));
    let option = |(model, cage): (&Model, CageId)| {
        // A pair takes two cages, so it counts as its mean.
        let loss = (might(model) + might(model.partner.map_or(model, |id| field.model(id)))) / 2.0;
        let features = features(&[&pick(&field, model, &view.cages[cage.index()], loss)]);
        let rule_of_thumb = POINTS * loss + WHIM * rng.random::<f64>();
        (
            Command::Imprison { model: model.id, cage },
            Lesson::Prisoner.scored(judge.evaluation, rule_of_thumb, features),
        )
    };
    picks.map(option).unzip()
}

fn pick(field: &TableEstimate, model: &Model, cage: &Cage, loss: f64) -> [f64; FEATURES] {
    let (view, profile) = (field.view, &model.profile);
    let counts = f64::from(!model.is_insignificant());
    let at_large = |side: Side| view.models_of(side).filter(|it| !matches!(it.place, Place::Caged(_)));
    let numbers = |side: Side| at_large(side).filter(|it| !it.is_insignificant()).count() as f64 / POINTS;
    let shooters = |side: Side| at_large(side).filter(|it| it.profile.ranged.is_some()).count() as f64 / POINTS;
    let start = |side: Side| clamped(cage.circle.centre, view.deployment_zone(side));
    let way = |side: Side| field.way_to(model, start(side), cage) / view.rules.table_depth;
    let others = view.cages.iter().filter(|it| it.holds != cage.holds);
    let apart = others.map(|it| gap_to(model, cage.circle.centre, it)).fold(view.rules.table_width, f64::min);
    let is_exposed = way(cage.holds.other()) - way(cage.holds) - apart / view.rules.table_width;
    let from_middle = (cage.circle.centre.x / view.rules.table_width - 0.5).abs() * 2.0;
    [
        loss,
        counts,
        punch(model),
        toughness(model),
        profile.movement / POINTS - 1.0,
        profile.ranged.as_ref().map_or(0.0, |weapon| weapon.range / 10.0),
        f64::from(profile.ranged.as_ref().is_some_and(|weapon| !weapon.slow)),
        f64::from(profile.command) / 2.0,
        f64::from(profile.rank == Rank::Independent),
        f64::from(profile.is(Keyword::Latecomer)),
        f64::from(profile.is(Keyword::Frenzy)),
        f64::from(model.partner.is_some()),
        f64::from(profile.protection) / 2.0,
        numbers(model.side),
        numbers(model.side.other()),
        shooters(model.side.other()),
        is_exposed * loss,
        from_middle * loss,
        from_middle,
    ]
}
