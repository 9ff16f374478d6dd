//! Saved set-ups: naming, comparing and going back to them.

use bevy::prelude::{Commands, Res, ResMut};

use egui_phosphor::regular as icon;
use rangeband_coach::{Rating, Setup};

use rangeband_geometry::Point;
use rangeband_mat::{Canvas, Mat};
use rangeband_text::{self as text, Tone, tr};

use rangeband_ui::{Button, Dialog, NameDialog, Text, space};

use super::Lab;
use super::saved::SavedSetup;
use super::setup_row::{RowAction, SetupRow};
use crate::table::panels::toast::Toast;
use crate::table::panels::{Dock, Floating, TableLayout};
use crate::table::{DuelUi, Table};
use crate::window::Job;

pub struct SetupList<G: DuelUi> {
    /// Ratings are not stored, since they depend on the computer player. They are worked out one at a time.
    rows: Vec<(SavedSetup<G>, Option<Job<Rating>>)>,
    naming: Option<String>,
    deleting: Option<usize>,
}

pub fn show_setups<G: DuelUi>(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table<G>>,
    mut lab: ResMut<Lab<G>>,
    mut layout: ResMut<TableLayout>,
    mut toast: ResMut<Toast>,
) {
    let (current, now, is_whole) = (lab.drafted().cloned(), lab.rating(), lab.is_whole);
    let mut is_busy = lab.rated.as_ref().is_none_or(|(_, job)| !job.is_done());
    let Lab { list, known, .. } = &mut *lab;
    let list = list.get_or_insert_with(|| {
        let (saved, faults) = SavedSetup::<G>::all(&G::title(table.scenario()));
        faults
            .first()
            .iter()
            .for_each(|fault| toast.show(&canvas, Tone::Danger, tr!("setups-unreadable", cause = *fault)));
        SetupList { rows: saved.into_iter().map(|saved| (saved, None)).collect(), naming: None, deleting: None }
    });
    for (saved, job) in &mut list.rows {
        if !is_busy || job.is_some() || known.get(&saved.setup).is_some() {
            let job = job.get_or_insert_with(|| known.rate(&canvas, saved.setup.clone()));
            known.listen(&saved.setup, job);
            is_busy |= !job.is_done();
        }
    }

    let panel = Floating::new("setups", Dock::TopRight).titled(Text::caption(tr!("setups-title")));
    layout.show(panel, |ui| {
        let help = if is_whole { String::new() } else { tr!("setups-save-help") };
        let save = Button::new(tr!("setups-save")).icon(icon::PLUS).enabled(is_whole).help(help);
        if ui.add(save.min_width(f32::INFINITY).height(space::COMPACT_CONTROL)).clicked() {
            list.naming = Some(tr!("setups-default-name", number = list.rows.len() + 1));
        }
        for (index, (saved, job)) in list.rows.iter().enumerate() {
            let (is_current, seat, size) = (current.as_ref() == Some(&saved.setup), saved.setup.seat, saved.table);
            let spot = |at: Point| mat.bottom().on_screen((at - size * 0.5) * size.x.max(size.y).recip());
            let row = SetupRow {
                name: &saved.name,
                seat,
                side: (&saved.side, G::seat_tone(seat)),
                dots: saved.dots.iter().map(|&(at, tone)| (spot(at), tone)).collect(),
                rating: now.filter(|_| is_current).or(job.as_ref().and_then(Job::latest).copied()),
                rival: now.filter(|_| current.as_ref().is_some_and(|current| current.seat == seat)),
                is_current,
            };
            match ui.push_id(&saved.path, |ui| row.show(ui)).inner {
                Some(RowAction::Open) => commands.queue(saved.opening()),
                Some(RowAction::Export) => commands.insert_resource(saved.sheet().export()),
                Some(RowAction::Delete) => list.deleting = Some(index),
                None => {}
            }
        }
        ui.add(Text::small(tr!(if list.rows.is_empty() { "setups-empty" } else { "setups-overlap" })).rows(3));
    });
    layout.close_right();
    if let Err(faults) = ask(&canvas, &table, list, current) {
        toast.show(&canvas, Tone::Danger, text::faults(&faults));
    }
}

fn ask<G: DuelUi>(
    canvas: &Canvas,
    table: &Table<G>,
    list: &mut SetupList<G>,
    current: Option<Setup<G>>,
) -> Result<(), rangeband_core::Faults> {
    if let Some(name) = &mut list.naming {
        let answer =
            NameDialog { title: &tr!("setups-name-title"), yes: tr!("setups-name-yes") }.ask(&canvas.ctx, name);
        let name = list.naming.take_if(|_| answer.is_some()).filter(|_| answer == Some(true));
        if let Some((name, setup)) = name.zip(current.and_then(|setup| setup.draft)) {
            list.rows.splice(..0, SavedSetup::write(table, name.trim(), setup)?.map(|saved| (saved, None)));
        }
    }
    if let Some(index) = list.deleting {
        let title = tr!("setups-delete", name = &list.rows[index].0.name);
        let dialog = Dialog { title: &title, text: &tr!("setups-delete-text"), width: 460.0 };
        let answer = dialog.ask(&canvas.ctx, Button::new(tr!("cancel")), Button::primary(tr!("setups-delete-yes")));
        if list.deleting.take_if(|_| answer.is_some()).is_some() && answer == Some(true) {
            list.rows[index].0.set_aside()?;
            list.rows.remove(index);
        }
    }
    Ok(())
}
