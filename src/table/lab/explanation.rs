//! Why a set-up does as it does: its games in figures, beside those of another set-up.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_coach::{Measure, Study};
use rangeband_core::Seat;
use rangeband_text::{self as text, decimals, tr};
use rangeband_ui::theme::{self, GOOD, MUTED, SOFT, TEXT};
use rangeband_ui::{Text, layout, paint};

use super::by_round::ByRound;
use super::{Lab, answer};
use crate::table::panels::{Dock, Floating, TableLayout};
use crate::table::{DuelUi, Table};

const ROW: f32 = 17.0;
const COLUMN: f32 = 46.0;
/// The measures that belong together: first contact, the opening, and the race.
const GROUPS: [std::ops::Range<usize>; 3] = [0..3, 3..7, 7..10];
/// The most differences that the verdict names.
const REASONS: usize = 2;

struct Explanation<'a> {
    seat: Seat,
    /// [`DuelUi::ROUND`] and [`DuelUi::OBJECTIVE_HELP`].
    unit: &'static str,
    objective_help: &'static str,
    study: &'a Study,
    /// What it is compared with, and the name of that.
    other: Option<(&'a Study, String)>,
}

pub fn show_explanation<G: DuelUi>(table: Res<Table<G>>, mut lab: ResMut<Lab<G>>, mut layout: ResMut<TableLayout>) {
    let Some(setup) = lab.drafted().filter(|_| table.lab_seat().is_some()) else { return };
    let (seat, found, nothing) = (setup.seat, lab.findings.of(setup), Study::default());
    let other = lab.rival().and_then(|(other, name)| Some((&lab.findings.of(other)?.study, name)));
    let study = found.map_or(&nothing, |found| &found.study);
    let explanation = Explanation { seat, unit: G::ROUND, objective_help: G::OBJECTIVE_HELP, study, other };
    let panel = Floating::new("explanation", Dock::BesideRight).titled(Text::caption(tr!("lab-why-title")));
    let is_switched = layout.show(panel, |ui| {
        explanation.show(ui);
        let other = explanation.other.as_ref().map(|other| other.0);
        ByRound { unit: G::ROUND, colour: theme::colour(G::seat_tone(seat)), study, other }.show(ui);
        answer::show(ui, &lab, setup, found.and_then(|found| found.answer.as_ref()))
    });
    lab.is_answer_hidden ^= is_switched.unwrap_or(false);
}

fn id(measure: Measure) -> &'static str {
    match measure {
        Measure::Contact => "contact",
        Measure::StrikesFirst => "strikes-first",
        Measure::FirstKill => "first-kill",
        Measure::AttacksMade => "attacks-made",
        Measure::AttacksTaken => "attacks-taken",
        Measure::DamageDealt => "damage-dealt",
        Measure::DamageTaken => "damage-taken",
        Measure::FirstToObjective => "first-to-objective",
        Measure::ObjectiveRound => "objective-round",
        Measure::EnemyObjectiveRound => "enemy-objective-round",
    }
}

fn figure(study: &Study, measure: Measure) -> String {
    match study.mean(measure).value() {
        Some(share) if measure.is_share() => text::percent(share),
        Some(mean) => text::number(decimals(mean, 1)),
        None => "–".to_owned(),
    }
}

impl Explanation<'_> {
    fn show(&self, ui: &mut Ui) {
        // Both keep their room, so that the figures stay put while the games come in.
        layout::column(ui, ui.available_width(), |ui| {
            ui.set_min_height(86.0);
            ui.spacing_mut().item_spacing.y = 2.0;
            if let Some((_, name)) = &self.other {
                ui.add(Text::small(tr!("lab-why-other", name = name)).rows(2));
            }
            ui.add(Text::small(self.verdict()).colour(if self.other.is_some() { TEXT } else { MUTED }).rows(4));
        });
        let (studies, opening) = (self.studies(), tr!("lab-why-opening", unit = self.unit, count = Measure::OPENING));
        let has_race = studies.iter().any(|study| study.has_race());
        let groups = [
            (tr!("lab-why-contact"), String::new(), &Measure::ALL[GROUPS[0].clone()]),
            (opening, tr!("lab-why-opening-help"), &Measure::ALL[GROUPS[1].clone()]),
            (tr!("lab-why-race"), tr!(self.objective_help), &Measure::ALL[GROUPS[2].clone()]),
        ];
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (nth, (title, help, measures)) in groups.iter().enumerate().take(2 + usize::from(has_race)) {
                self.show_heading(ui, title, help, nth == 0);
                measures.iter().for_each(|&measure| self.show_row(ui, measure));
            }
        });
    }

    fn studies(&self) -> Vec<&Study> {
        [self.study].into_iter().chain(self.other.as_ref().map(|other| other.0)).collect()
    }

    fn verdict(&self) -> String {
        let Some((other, _)) = self.other else { return tr!("lab-why-alone") };
        let (id, better, worse) = match () {
            _ if self.study.rating.games == 0 || other.rating.games == 0 => return tr!("lab-starting"),
            _ if self.study.rating.beats(&other.rating, self.seat) => ("lab-why-better", self.study, other),
            _ if other.rating.beats(&self.study.rating, self.seat) => ("lab-why-worse", other, self.study),
            _ => return tr!("lab-why-level"),
        };
        let [high, low] = [better, worse].map(|study| (100.0 * study.rating.chance(self.seat)).round());
        let reason = |measure: Measure| match measure {
            Measure::Contact if better.mean(measure).value() > worse.mean(measure).value() => {
                tr!("lab-edge-contact-later")
            }
            _ => tr!(&format!("lab-edge-{}", self::id(measure))),
        };
        let (verdict, mut reasons) = (tr!(id, points = high - low), better.edges_over(worse));
        // Two of one group would say much the same thing twice.
        let mut unused = Vec::from(GROUPS);
        reasons.retain(|&measure| unused.extract_if(.., |group| group.contains(&(measure as usize))).next().is_some());
        match reasons.is_empty() {
            true => tr!("lab-why-unexplained", verdict = verdict),
            false => tr!(
                "lab-why-because",
                verdict = verdict,
                reasons = text::list(reasons.into_iter().take(REASONS).map(reason))
            ),
        }
    }

    fn show_heading(&self, ui: &mut Ui, title: &str, help: &str, names_columns: bool) {
        let row = layout::row(ui, ROW + 4.0);
        let columns = if names_columns && self.other.is_some() {
            &["lab-why-column-other", "lab-why-column-this"][..]
        } else {
            &[]
        };
        let words =
            paint::line(ui.painter(), title, theme::bold(12.5), SOFT, row.width() - COLUMN * columns.len() as f32);
        paint::put(ui.painter(), row.left_bottom(), Align2::LEFT_BOTTOM, words);
        for (column, nth) in columns.iter().zip(0u8..) {
            let at = row.right_bottom() - vec2(COLUMN * f32::from(nth), 0.0);
            paint::put(
                ui.painter(),
                at,
                Align2::RIGHT_BOTTOM,
                paint::line(ui.painter(), &tr!(column), theme::regular(12.0), MUTED, COLUMN),
            );
        }
        let described = paint::describe(ui, row, ("measures", title), title);
        if !help.is_empty() {
            paint::tooltip(&described, title, help);
        }
    }

    /// A figure that is clearly the better of the two is green, with a tick.
    fn show_row(&self, ui: &mut Ui, measure: Measure) {
        let (row, studies, label) =
            (layout::row(ui, ROW), self.studies(), tr!(&format!("lab-measure-{}", id(measure)), unit = self.unit));
        let (painter, width) = (ui.painter(), row.width() - COLUMN * studies.len() as f32);
        paint::put(
            painter,
            row.left_center(),
            Align2::LEFT_CENTER,
            paint::line(painter, &label, theme::regular(12.5), MUTED, width),
        );
        for (nth, study) in studies.iter().enumerate() {
            let is_ahead = |other: &&Study| {
                let above = study.mean(measure).above(&other.mean(measure));
                above.is_some_and(|above| measure.more_is_better() == Some(above > 0.0))
            };
            let (at, is_better) = (
                row.right_center() - vec2(COLUMN * (studies.len() - 1 - nth) as f32, 0.0),
                studies.iter().any(is_ahead),
            );
            let ink = if is_better { GOOD } else { [TEXT, MUTED][nth] };
            let drawn =
                paint::text(painter, at, Align2::RIGHT_CENTER, &figure(study, measure), theme::medium(12.5), ink);
            if is_better {
                paint::icon(painter, drawn.left_center() - vec2(6.0, 0.0), icon::CHECK, 10.0, GOOD);
            }
        }
        let figures = Vec::from_iter(studies.iter().map(|study| figure(study, measure))).join(" / ");
        paint::describe(ui, row, ("measure", id(measure)), &tr!("setups-rated", name = label, chance = figures));
    }
}

#[cfg(test)]
mod tests {
    use rangeband_coach::{Setup, SingleThread};
    use rangeband_core::{Document, Game, Record};
    use rangeband_xwing::XWing;

    use super::*;
    use crate::playable::Playable;
    use crate::screens::tests::{harness, shows};

    /// Luke against one TIE that starts at this place and heading.
    fn duel(tie: &str) -> Study {
        let text = format!(
            r#"(game: "xwing", name: "Test", initiative: Rebel, dogfight: (points: 100), asteroids: 0,
            rebel: Squad((ships: [(pilot: "rookiepilot")])), imperial: Squad((ships: [(pilot: "academypilot")])),
            positions: (rebel: [(x: 450, y: 400, heading: 0)], imperial: [({tie})]))"#
        );
        let record: Record<XWing> = XWing::start(&Document::parse("test.ron", &text).unwrap(), 1).unwrap();
        assert!(!record.game().is_setting_up());
        Setup { game: record.game().clone(), seat: Seat(0), draft: None }.study(
            Study::default(),
            96,
            &SingleThread,
            |_| {},
        )
    }

    #[test]
    fn it_says_which_of_two_is_better_and_why() {
        let [mut behind, mut ahead] = ["x: 450, y: 520, heading: 0", "x: 450, y: 260, heading: 0"].map(duel);
        (behind.rating.wins, ahead.rating.wins) = ([84, 12], [36, 60]);
        for (study, other, verdict) in
            [(&behind, &ahead, "This one wins 50 points"), (&ahead, &behind, "The other wins 50 points")]
        {
            let other = Some((other, "Wide".to_owned()));
            let explanation =
                Explanation { seat: Seat(0), unit: "round", objective_help: "lab-why-race", study, other };
            let screen = &mut harness((), |ui, ()| explanation.show(ui));
            assert!(shows(screen, verdict) && shows(screen, "Wide") && shows(screen, "Attacks made: "));
            assert!(explanation.verdict().contains(": it ") && !shows(screen, &tr!("lab-why-race")));
        }
    }
}
