//! What Settings looks like.

use egui::{Context, Ui};
use rangeband_storage::settings::{Keymap, SCALES, SPEEDS, Scrolling, Settings, SettingsError, VOLUMES};
use rangeband_text::{self as text, Language, tr};
use rangeband_ui::layout::{self, button_row, choice_row};
use rangeband_ui::theme::DANGER;
use rangeband_ui::{Button, Dialog, Text, paint, space};

use super::key_list::KeyList;

const WIDTH: f32 = 1120.0;
/// It is that of the longest list of keys, so that the dialog holds still from tab to tab.
const HEIGHT: f32 = 492.0;

/// Says whether it was closed.
pub fn show(ctx: &Context, chosen: &mut Settings, keys: &mut KeyList, error: Option<&SettingsError>) -> bool {
    keys.listen(ctx, &mut chosen.keys);
    let (is_done, is_dismissed) =
        Dialog { title: &tr!("settings"), text: "", width: WIDTH }.show_as("settings", ctx, |ui| {
            layout::columns(ui, 2, space::HUGE, |half, ui| {
                ui.set_min_height(HEIGHT);
                if half == 0 { show_choices(ui, chosen) } else { keys.show(ui, &mut chosen.keys) }
            });
            let mut is_done = false;
            layout::columns(ui, 2, space::HUGE, |half, ui| {
                if half == 0 {
                    return layout::line(ui, space::CONTROL, |ui| show_whether_kept(ui, error));
                }
                let reset = Button::new(tr!("settings-keys-reset")).enabled(chosen.keys != Keymap::default());
                match button_row(ui, space::CONTROL, [(false, reset), (true, Button::primary(tr!("settings-done")))]) {
                    Some(true) => is_done = true,
                    Some(false) => keys.reset(&mut chosen.keys),
                    None => {}
                }
            });
            is_done
        });
    is_done || is_dismissed
}

fn show_whether_kept(ui: &mut Ui, error: Option<&SettingsError>) {
    let note = match error {
        None | Some(SettingsError::SetAside(..)) => Text::note(tr!("settings-kept")),
        Some(_) => Text::note(tr!("settings-not-kept")).colour(DANGER),
    };
    let note = ui.add(note.rows(1));
    if let Some(error) = error {
        paint::tooltip(&note, "", &text::settings_error(error));
    }
}

fn show_choices(ui: &mut Ui, chosen: &mut Settings) {
    let percents = |choices: [u16; 5]| choices.map(|number| (number, tr!("percent", number = number)));
    let languages = Language::ALL.map(|language| (Some(language), language.own_name().to_owned()));
    let languages = [(None, tr!("settings-language-system"))].into_iter().chain(languages);
    choose(ui, "settings-language", &mut chosen.language, languages);
    choose(ui, "settings-scale", &mut chosen.scale, percents(SCALES));
    choose(ui, "settings-speed", &mut chosen.animation_speed, percents(SPEEDS));
    let motions = [(false, tr!("settings-motion-full")), (true, tr!("settings-motion-reduced"))];
    choose(ui, "settings-motion", &mut chosen.reduced_motion, motions);
    let mut volumes = percents(VOLUMES);
    volumes[0].1 = tr!("settings-volume-off");
    choose(ui, "settings-volume", &mut chosen.volume, volumes);
    let ways = [
        (Scrolling::Automatic, tr!("settings-scrolling-automatic")),
        (Scrolling::Zooms, tr!("settings-scrolling-zooms")),
        (Scrolling::Pans, tr!("settings-scrolling-pans")),
    ];
    choose(ui, "settings-scrolling", &mut chosen.scrolling, ways);
    let views = [(false, tr!("settings-view-stays")), (true, tr!("settings-view-turns"))];
    choose(ui, "settings-view", &mut chosen.turn_with_seat, views);
    let answers = [(true, tr!("settings-obvious-played")), (false, tr!("settings-obvious-asked"))];
    choose(ui, "settings-obvious", &mut chosen.obvious_answers, answers);
}

/// A caption and a note, over a row of buttons of which one is chosen.
fn choose<T: PartialEq>(ui: &mut Ui, id: &str, chosen: &mut T, choices: impl IntoIterator<Item = (T, String)>) {
    layout::heading(ui, Text::caption(tr!(id)), Text::note(tr!(&format!("{id}-note"))));
    choice_row(ui, space::PANEL_CONTROL, chosen, choices.into_iter().map(|(choice, name)| (choice, Button::new(name))));
    ui.add_space(space::SMALL);
}

#[cfg(test)]
mod tests {
    use egui::Key;
    use egui_kittest::Harness;
    use rangeband_storage::settings::Control;

    use super::*;
    use crate::screens::tests::{can_press, click, harness, press, shows};

    fn settings() -> Harness<'static, (Settings, bool)> {
        let mut keys = KeyList::default();
        harness((Settings::default(), false), move |ui, (chosen, is_closed)| {
            *is_closed |= show(ui.ctx(), chosen, &mut keys, None)
        })
    }

    #[test]
    fn a_choice_is_taken_at_once_and_done_closes() {
        let screen = &mut settings();
        ["Français", "80%", "400%"].into_iter().for_each(|name| click(screen, name));
        let (chosen, is_closed) = screen.state();
        assert_eq!(
            (chosen.language, chosen.scale, chosen.animation_speed, *is_closed),
            (Some(Language::French), 80, 400, false)
        );
        click(screen, "Done");
        assert!(screen.state().1);
    }

    #[test]
    fn a_key_is_changed_unless_it_is_taken_or_fixed_and_all_can_be_reset() {
        let screen = &mut settings();
        let (reset, hint) = (tr!("settings-keys-reset"), |screen: &Harness<'_, (Settings, bool)>| {
            text::chord(screen.state().0.keys.chord(Control::HINT))
        });
        assert!(!can_press(screen, &reset));
        click(screen, "H");
        press(screen, Key::M);
        assert!(shows(screen, "M is taken: Measure"));
        press(screen, Key::Enter);
        assert!(shows(screen, &tr!("settings-key-fixed")) && !screen.state().1);
        press(screen, Key::J);
        assert_eq!(hint(screen), "J");
        click(screen, &reset);
        assert_eq!(hint(screen), "H");
    }
}
