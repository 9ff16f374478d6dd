//! The end of a lesson: what was learnt, and the way to a real game.

use bevy::prelude::{NextState, Res, ResMut};
use egui::{Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_text::{Tone, tr};
use rangeband_ui::layout::button_row;
use rangeband_ui::theme::{GOOD, MUTED, TEXT};
use rangeband_ui::{Button, Dialog, Icon, Picture, Text, space};

use super::guide::GUIDE;
use crate::table::result::{MEDAL, draw_medal};
use crate::table::{GameUi, PlayMode, Seating, Table};
use crate::window::{Requests, Screen};

const WIDTH: f32 = 640.0;

pub fn show_finish<G: GameUi>(
    canvas: Res<Canvas>,
    table: Res<Table<G>>,
    mut seating: ResMut<Seating>,
    mut requests: ResMut<Requests>,
    mut next: ResMut<NextState<Screen>>,
) {
    let Some((outcome, progress)) = table.outcome().zip(table.lesson_progress.as_ref()) else { return };
    let (headline, how) = G::result(table.view(), outcome);
    let (answer, _) = Dialog { title: "", text: "", width: WIDTH }.show(&canvas.ctx, |ui| {
        let picture = ui.add(Picture::new(G::menu_card().art, vec2(WIDTH, 200.0))).rect;
        draw_medal(ui, picture.center_bottom(), (Tone::Plain, GUIDE), icon::GRADUATION_CAP);
        ui.add_space(MEDAL);
        ui.vertical_centered(|ui| {
            ui.add(Text::headline(tr!("learn-finished")));
            ui.add(Text::body(tr!("replay-result", headline = headline, how = how)).colour(TEXT));
        });
        show_summary(ui, progress.lesson.id);
        button_row(
            ui,
            space::CONTROL,
            [
                (None, Button::new(tr!("reference-open")).icon(icon::BOOK_OPEN)),
                (Some(Screen::Menu), Button::new(tr!("main-menu")).icon(icon::HOUSE)),
                (Some(Screen::NewGame(G::ID)), Button::primary(tr!("learn-play"))),
            ],
        )
    });
    match answer {
        Some(Some(screen)) => {
            *seating = Seating::of(PlayMode::Solo);
            next.set(screen);
        }
        Some(None) => requests.reference = Some(G::ID.into()),
        None => {}
    }
}

fn show_summary(ui: &mut Ui, lesson: &str) {
    ui.add_space(space::MEDIUM);
    ui.add(Text::caption(tr!("learn-learnt")).colour(GUIDE));
    for line in tr!(&format!("learn-{lesson}-learnt")).lines() {
        ui.horizontal(|ui| {
            ui.add(Icon { sign: icon::CHECK_CIRCLE, size: 20.0, colour: GOOD });
            ui.add(Text::label(line));
        });
    }
    ui.add_space(space::SMALL);
    ui.add(Text::caption(tr!("learn-ahead")).colour(GUIDE));
    ui.add(Text::body(tr!(&format!("learn-{lesson}-ahead"))).colour(MUTED));
    ui.add_space(space::SMALL);
}
