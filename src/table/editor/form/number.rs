//! A figure that can be typed, or stepped down and up within its limits.

use egui::emath::Numeric;
use egui::text::CCursorRange;
use egui::{Align, Frame, Key, Modifiers, Rect, StrokeKind, TextEdit, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::{Field, FieldPath};
use rangeband_text::{self as text, tr};
use rangeband_ui::keys::take_press;
use rangeband_ui::theme::{self, DANGER, GOLD, LINE, SOFT, WELL};
use rangeband_ui::{Button, Text, clicks, layout, paint};

use super::{CONTROL, faults_under, field_path, help, lasting_id, show_faults};

const STEPPER_WIDTH: f32 = 112.0;
const BUTTON: f32 = 26.0;
const LONGEST_FIGURE: usize = 9;

pub struct Number {
    name: String,
    help: String,
    field: Field,
    at: Option<FieldPath>,
    is_time: bool,
}

impl Number {
    pub fn of(field: &Field) -> Self {
        Self { name: tr!(field.message), help: help(field), field: *field, at: None, is_time: false }
    }

    /// For a number that is declared in data, such as a mission's own.
    pub fn new(name: impl Into<String>, least: f64, most: f64) -> Self {
        Self {
            name: name.into(),
            help: String::new(),
            field: Field::number("", "", least, most),
            at: None,
            is_time: false,
        }
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    pub fn step(self, step: f64) -> Self {
        Self { field: self.field.step(step), ..self }
    }

    /// For seconds, which are shown and typed as 1:05.
    pub fn time(self) -> Self {
        Self { is_time: true, ..self }
    }

    /// Whose faults it shows, if not those of its field's path.
    pub fn at(self, path: FieldPath) -> Self {
        Self { at: Some(path), ..self }
    }

    /// A whole row: its name over its limits, the stepper, and any faults.
    pub fn show<N: Numeric>(self, ui: &mut Ui, value: &mut N) -> bool {
        let shown = ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let words = |ui: &mut Ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.add(Text::label(&self.name).colour(SOFT).rows(2));
                ui.add(Text::small(self.limits()));
            };
            let row = ui.horizontal_top(|ui| {
                let width = ui.available_width() - STEPPER_WIDTH - ui.spacing().item_spacing.x;
                let name = ui.scope(|ui| layout::column(ui, width, words)).response;
                paint::tooltip(&name, &self.name, &self.help);
                self.stepper(ui, STEPPER_WIDTH, value)
            });
            show_faults(ui, self.path(ui).as_ref());
            row.inner
        });
        shown.inner
    }

    /// Only the figure between its minus and its plus. Its limits are in its tooltip.
    pub fn stepper<N: Numeric>(&self, ui: &mut Ui, width: f32, value: &mut N) -> bool {
        let (before, Field { least, most, step, .. }) = (value.to_f64(), self.field);
        let rect = ui.allocate_space(vec2(width, CONTROL)).1;
        let (surface, id) = (ui.painter().add(egui::Shape::Noop), lasting_id(ui, &self.name));
        let mut press = |side: f32, sign, label: &str, enabled| {
            let place =
                Rect::from_center_size(rect.center() + vec2(side * (width - CONTROL) / 2.0, 0.0), [BUTTON; 2].into());
            let button = Button::flat(sign, tr!(label, name = &self.name)).height(BUTTON).repeats(true);
            ui.new_child(UiBuilder::new().id(id.with(label)).max_rect(place)).add(button.enabled(enabled)).clicked()
        };
        let less = press(-1.0, icon::MINUS, "form-less", before > least).then_some(before - step);
        let more = press(1.0, icon::PLUS, "form-more", before < most).then_some(before + step);
        let figure = UiBuilder::new().id(id.with("figure")).max_rect(rect.shrink2(vec2(BUTTON + 1.0, 0.0)));
        let (typed, has_focus) = self.type_figure(&mut ui.new_child(figure), before);
        let rim = match faults_under(ui, self.path(ui).as_ref()).is_empty() {
            _ if has_focus => GOLD,
            true => LINE,
            false => DANGER,
        };
        ui.painter().set(surface, egui::epaint::RectShape::new(rect, 9, WELL, (1.0, rim), StrokeKind::Inside));
        // Steps of a tenth would otherwise leave long tails of decimals in the file.
        let tidy = |number: f64| if N::INTEGRAL { number.round() } else { (number * 1e6).round() / 1e6 };
        if let Some(number) = less.or(more).or(typed) {
            *value = N::from_f64(tidy(number).min(most).max(least));
        }
        value.to_f64() != before
    }

    /// Gives a figure as it is typed, unless it is outside the limits or may be only the start of another. Such a one
    /// is given when the typing ends. Also says whether it has the keys.
    fn type_figure(&self, ui: &mut Ui, value: f64) -> (Option<f64>, bool) {
        let usual = if self.is_time { clock(value) } else { text::number((value * 100.0).round() / 100.0) };
        let id = ui.id().with("typed");
        let half_typed = ui.data_mut(|data| data.remove_temp::<String>(id));
        let mut words =
            half_typed.clone().filter(|_| ui.memory(|it| it.had_focus_last_frame(id))).unwrap_or(usual.clone());
        let edit = TextEdit::singleline(&mut words).id(id).char_limit(LONGEST_FIGURE).frame(Frame::NONE).margin(0);
        let edit = edit.font(theme::bold(15.0)).horizontal_align(Align::Center).vertical_align(Align::Center);
        let mut shown = edit.desired_width(ui.available_width()).min_size(ui.available_size()).show(ui);
        let response = shown.response.response;
        ui.ctx().accesskit_node_builder(id, |node| node.set_label(text::plain(&self.name)));
        clicks::take_every_click(&response);
        if response.has_focus() {
            if half_typed.is_none() || response.clicked() {
                shown.state.cursor.set_char_range(Some(CCursorRange::two(shown.galley.begin(), shown.galley.end())));
                shown.state.store(ui.ctx(), id);
            }
            response.gained_focus().then(|| response.scroll_to_me(None));
            ui.data_mut(|data| data.insert_temp(id, words.clone()));
        } else {
            paint::tooltip(&response, &self.name, format!("{} {}", self.help, self.limits()).trim());
        }
        // The Enter that ends typing must not press the gold button too.
        if response.lost_focus() {
            take_press(ui.ctx(), Modifiers::NONE, Key::Enter);
        }
        // The start of a time is another time. The 1 of 12 would remove pieces that the 2 could not bring back.
        let is_unfinished =
            |number: f64| self.is_time || number < value && words.len() < self.field.most.ceil().to_string().len();
        let is_at_once = |number: f64| (self.field.least..=self.field.most).contains(&number) && !is_unfinished(number);
        // A press elsewhere may take this field away before it has lost the keys.
        let (is_cancelled, is_pressed) =
            ui.input(|input| (input.key_pressed(Key::Escape), input.pointer.any_pressed()));
        let is_ended = response.lost_focus() && !is_cancelled
            || response.has_focus() && is_pressed && !response.contains_pointer();
        let is_taken = |&number: &f64| is_at_once(number) && response.changed() || is_ended && words != usual;
        (if self.is_time { parse_time(&words) } else { parse(&words) }.filter(is_taken), response.has_focus())
    }

    fn path(&self, ui: &Ui) -> Option<FieldPath> {
        self.at.clone().or_else(|| field_path(ui, self.field.path))
    }

    pub fn limits(&self) -> String {
        match self.is_time {
            true => tr!("form-limits", least = clock(self.field.least), most = clock(self.field.most)),
            false => limits(&self.field),
        }
    }
}

pub(super) fn limits(field: &Field) -> String {
    let [least, most] = [field.least, field.most].map(|limit| (limit * 100.0).round() / 100.0);
    if field.has_limits() { tr!("form-limits", least = least, most = most) } else { String::new() }
}

fn clock(seconds: f64) -> String {
    format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60)
}

/// Seconds, with or without minutes before them.
fn parse_time(words: &str) -> Option<f64> {
    let (minutes, seconds) = words.split_once([':', '.', ',']).unwrap_or(("0", words));
    Some(60.0 * parse(minutes)? + parse(seconds)?)
}

/// With a point or a comma before its decimals.
fn parse(words: &str) -> Option<f64> {
    let plain = words.replace(',', ".").replace('−', "-").replace(char::is_whitespace, "");
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}
