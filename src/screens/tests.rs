//! A screen with no window, to click on.

use egui::{Key, Ui, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

/// Shows a screen in a window of the size that it is designed for.
pub fn harness<'a, State>(state: State, mut show: impl FnMut(&mut Ui, &mut State) + 'a) -> Harness<'a, State> {
    let mut is_ready = false;
    let frame = move |ui: &mut Ui, state: &mut State| {
        // Fonts can be used only from the frame after they are installed.
        if std::mem::replace(&mut is_ready, true) { show(ui, state) } else { rangeband_ui::install(ui.ctx()) }
    };
    let mut harness = Harness::builder().with_size(vec2(1600.0, 900.0)).with_max_steps(20).build_ui_state(frame, state);
    harness.run_steps(3);
    harness
}

/// Clicks the middle of the first button of this name, as a mouse would.
#[track_caller]
pub fn click<State>(harness: &mut Harness<'_, State>, name: &str) {
    click_nth(harness, name, 0);
}

#[track_caller]
pub fn click_nth<State>(harness: &mut Harness<'_, State>, name: &str, nth: usize) {
    let mut buttons = Vec::from_iter(harness.get_all_by_role_and_label(egui::accesskit::Role::Button, name));
    buttons.sort_by_key(|button| (button.rect().top() as i32, button.rect().left() as i32));
    buttons[nth].click();
    harness.run();
}

pub fn can_press<State>(harness: &Harness<'_, State>, name: &str) -> bool {
    harness
        .query_all_by_role_and_label(egui::accesskit::Role::Button, name)
        .any(|button| !button.accesskit_node().is_disabled())
}

pub fn shows<State>(harness: &Harness<'_, State>, words: &str) -> bool {
    harness.query_all_by_label_contains(words).next().is_some()
}

/// Clicks the field of this name, and types.
pub fn type_into<State>(harness: &mut Harness<'_, State>, name: &str, text: &str) {
    harness.get_by_role_and_label(egui::accesskit::Role::TextInput, name).click();
    harness.run();
    harness.event(egui::Event::Text(text.into()));
    harness.run();
}

pub fn press<State>(harness: &mut Harness<'_, State>, key: Key) {
    harness.key_press(key);
    harness.run();
}
