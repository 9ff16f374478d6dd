//! Settings, which open over the menu or the table and take effect at once.

mod keys;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Context, Rect, Ui, vec2};

use crate::overlay::dialog::{Dialog, row};
use crate::overlay::theme::{self, DANGER, MUTED};
use crate::overlay::{Button, links, paint};
use crate::settings::{self, SCALES, SPEEDS, Scrolling, Settings, SettingsFile, Trouble, VOLUMES};
use crate::window::{Canvas, Cue, Draw, Pass, Speaker};
use crate::words::{Language, say};

const WIDTH: f32 = 1120.0;
const HEIGHT: f32 = 492.0;

pub fn plugin(app: &mut App) {
    let trouble = SettingsFile::at_home().open().err();
    app.insert_resource(SettingsScreen { open: false, untold: trouble.is_some(), trouble, keys: default() })
        .add_systems(Draw, (show_settings, tell_trouble).chain().in_set(Pass::End));
}

#[derive(Resource)]
struct SettingsScreen {
    open: bool,
    /// What was wrong with the file when it was last read or written.
    trouble: Option<Trouble>,
    untold: bool,
    keys: keys::KeyPanel,
}

fn show_settings(canvas: Res<Canvas>, mut screen: ResMut<SettingsScreen>, mut speaker: ResMut<Speaker>) {
    screen.open |= links::take_settings_request(&canvas.ctx);
    if !screen.open {
        return;
    }
    let before = settings::in_force();
    let mut chosen = before;
    screen.keys.listen(&canvas.ctx, &mut chosen.keys);
    let (done, dismissed) = show(&canvas.ctx, &mut screen, &mut chosen);
    if chosen != before {
        chosen.put_in_force();
        screen.trouble = SettingsFile::at_home().change(&before, &chosen).err();
        screen.untold = matches!(screen.trouble, Some(Trouble::SetAside(..)));
        canvas.animate();
    }
    if chosen.volume != before.volume {
        speaker.play(Cue::Dice);
    }
    if done || dismissed {
        (screen.open, screen.keys) = (false, default());
        canvas.animate();
    }
}

fn show(ctx: &Context, screen: &mut SettingsScreen, chosen: &mut Settings) -> (bool, bool) {
    Dialog { title: &say!("settings"), text: "", width: WIDTH }.show_as("settings", ctx, |ui| {
        let halves = Vec::from_iter(paint::columns(row(ui, HEIGHT), 2, 40.0));
        show_choices(ui, halves[0], chosen);
        screen.keys.show(ui, halves[1], &mut chosen.keys);

        let foot = row(ui, 44.0);
        let (note, ink) = match screen.trouble {
            None | Some(Trouble::SetAside(..)) => (say!("settings-kept"), MUTED),
            Some(_) => (say!("settings-not-kept"), DANGER),
        };
        let line =
            paint::text_within(ui.painter(), foot.left_center(), halves[0].width(), &note, theme::regular(14.0), ink);
        let line = paint::describe(ui, line, "settings-note", &note);
        screen.trouble.iter().for_each(|trouble| paint::tooltip(&line, "", &trouble.words()));
        let slots = Vec::from_iter(paint::columns(foot.with_min_x(halves[1].left()), 2, 8.0));
        screen.keys.show_reset(ui, slots[0], &mut chosen.keys);
        Button::primary(say!("settings-done")).clicked(ui, slots[1])
    })
}

fn show_choices(ui: &Ui, mut room: Rect, chosen: &mut Settings) {
    let percents = |choices: [u16; 5]| choices.map(|number| (number, say!("percent", number = number)));
    let languages = Language::ALL.map(|language| (Some(language), language.own_name().to_owned()));
    let languages = [(None, say!("settings-language-system"))].into_iter().chain(languages);
    choose(ui, &mut room, "settings-language", &mut chosen.language, languages);
    choose(ui, &mut room, "settings-scale", &mut chosen.scale, percents(SCALES));
    choose(ui, &mut room, "settings-speed", &mut chosen.animation_speed, percents(SPEEDS));
    let motions = [(false, say!("settings-motion-full")), (true, say!("settings-motion-reduced"))];
    choose(ui, &mut room, "settings-motion", &mut chosen.reduced_motion, motions);
    let mut volumes = percents(VOLUMES);
    volumes[0].1 = say!("settings-volume-off");
    choose(ui, &mut room, "settings-volume", &mut chosen.volume, volumes);
    let ways = [
        (Scrolling::Automatic, say!("settings-scrolling-automatic")),
        (Scrolling::Zooms, say!("settings-scrolling-zooms")),
        (Scrolling::Pans, say!("settings-scrolling-pans")),
    ];
    choose(ui, &mut room, "settings-scrolling", &mut chosen.scrolling, ways);
}

/// A caption and a note, over a row of buttons of which one is chosen.
fn choose<T: PartialEq>(
    ui: &Ui,
    room: &mut Rect,
    id: &str,
    chosen: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) {
    let (choices, head) = (Vec::from_iter(choices), paint::cut_top(room, 24.0, 2.0));
    let title = paint::caption(ui.painter(), head.left_center(), Align2::LEFT_CENTER, &say!(id), MUTED);
    let note = say!(&format!("{id}-note"));
    let note = paint::line(ui.painter(), &note, theme::regular(13.0), MUTED, head.right() - title.right() - 16.0);
    paint::put(ui.painter(), head.right_center() - vec2(2.0, 0.0), Align2::RIGHT_CENTER, note);
    let slots = paint::columns(paint::cut_top(room, 40.0, 16.0), choices.len(), 6.0);
    for ((choice, name), slot) in choices.into_iter().zip(slots) {
        if Button::new(name).chosen(choice == *chosen).clicked(ui, slot) {
            *chosen = choice;
        }
    }
}

fn tell_trouble(canvas: Res<Canvas>, mut screen: ResMut<SettingsScreen>) {
    let Some(text) = screen.trouble.as_ref().filter(|_| screen.untold).map(Trouble::words) else { return };
    if (Dialog { title: &say!("settings-trouble"), text: &text, width: 640.0 }).tell(&canvas.ctx) {
        screen.untold = false;
        canvas.animate();
    }
}
