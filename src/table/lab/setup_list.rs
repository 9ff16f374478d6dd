//! Saved set-ups: naming, comparing and going back to them.

use bevy::prelude::{Commands, Res, ResMut};

use egui_phosphor::regular as icon;
use rangeband_coach::Setup;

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

pub struct SetupList<G: DuelUi> {
    /// Their ratings are not stored, since those depend on the computer player.
    pub saved: Vec<SavedSetup<G>>,
    pointed: Option<usize>,
    naming: Option<String>,
    deleting: Option<usize>,
}

impl<G: DuelUi> SetupList<G> {
    pub fn pointed(&self) -> Option<&SavedSetup<G>> {
        self.saved.get(self.pointed?)
    }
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

    let Lab { list, findings, .. } = &mut *lab;
    let list = list.get_or_insert_with(|| {
        let (saved, faults) = SavedSetup::<G>::all(&G::title(table.scenario()));
        faults
            .first()
            .iter()
            .for_each(|fault| toast.show(&canvas, Tone::Danger, tr!("setups-unreadable", cause = *fault)));
        SetupList { saved, pointed: None, naming: None, deleting: None }
    });
    list.pointed = None;

    let panel = Floating::new("setups", Dock::TopRight).titled(Text::caption(tr!("setups-title")));
    layout.show(panel, |ui| {
        let help = if is_whole { String::new() } else { tr!("setups-save-help") };
        let save = Button::new(tr!("setups-save")).icon(icon::PLUS).enabled(is_whole).help(help);
        if ui.add(save.min_width(f32::INFINITY).height(space::COMPACT_CONTROL)).clicked() {
            list.naming = Some(tr!("setups-default-name", number = list.saved.len() + 1));
        }
        for (index, saved) in list.saved.iter().enumerate() {
            let (is_current, seat, size) = (current.as_ref() == Some(&saved.setup), saved.setup.seat, saved.table);
            let spot = |at: Point| mat.bottom().on_screen((at - size * 0.5) * size.x.max(size.y).recip());
            let row = SetupRow {
                name: &saved.name,
                seat,
                side: (&saved.side, G::seat_tone(seat)),
                dots: saved.dots.iter().map(|&(at, tone)| (spot(at), tone)).collect(),
                rating: findings.rating(&saved.setup),
                rival: now.filter(|_| current.as_ref().is_some_and(|current| current.seat == seat)),
                is_current,
            };
            let shown = ui.push_id(&saved.path, |ui| row.show(ui));
            list.pointed = list.pointed.or(ui.rect_contains_pointer(shown.response.rect).then_some(index));
            match shown.inner {
                Some(RowAction::Open) => commands.queue(saved.opening()),
                Some(RowAction::Export) => commands.insert_resource(saved.sheet().export()),
                Some(RowAction::Delete) => list.deleting = Some(index),
                None => {}
            }
        }
        ui.add(Text::small(tr!(if list.saved.is_empty() { "setups-empty" } else { "setups-overlap" })).rows(3));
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
            list.saved.splice(..0, SavedSetup::write(table, name.trim(), setup)?);
        }
    }
    if let Some(index) = list.deleting {
        let title = tr!("setups-delete", name = &list.saved[index].name);
        let dialog = Dialog { title: &title, text: &tr!("setups-delete-text"), width: 460.0 };
        let answer = dialog.ask(&canvas.ctx, Button::new(tr!("cancel")), Button::primary(tr!("setups-delete-yes")));
        if list.deleting.take_if(|_| answer.is_some()).is_some() && answer == Some(true) {
            list.saved[index].set_aside()?;
            list.saved.remove(index);
        }
    }
    Ok(())
}
