//! One scenario in the list.

use std::path::{Path, PathBuf};

use egui::{Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Faults;
use rangeband_text::{self as text, name_of, shortened, tr};
use rangeband_ui::theme::{DANGER, RAISED};
use rangeband_ui::{Button, Card, Icon, Picture, Text, art, layout, space};

use crate::scenarios::{ScenarioFile, Trial};
use crate::table::editor::{Editors, GameEditor};
use crate::table::{Games, PlayMode, WindowGame};

const PICTURE: egui::Vec2 = vec2(82.0, 56.0);
const PLAY_WIDTH: f32 = 160.0;
const EDIT_WIDTH: f32 = 124.0;

#[derive(Debug, PartialEq)]
pub enum Kind {
    Own(PathBuf),
    Shipped,
    Deleted(PathBuf),
}

impl Kind {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Own(path) | Self::Deleted(path) => Some(path),
            Self::Shipped => None,
        }
    }
}

pub struct Row {
    pub kind: Kind,
    /// `None` if it is not well formed.
    pub file: Option<ScenarioFile>,
    game: Option<WindowGame>,
    /// `None` unless enough of it can be read to edit it.
    pub editor: Option<GameEditor>,
    /// `None` for a deleted one, which is not tried.
    trial: Option<Result<Trial, Faults>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowAction {
    Play(PlayMode),
    Edit,
    Rename,
    Duplicate,
    Export,
    Delete,
    BringBack,
}

impl Row {
    pub fn of(games: &Games, editors: &Editors, kind: Kind, read: Result<ScenarioFile, Faults>) -> Self {
        let try_out = |file: &ScenarioFile| (file.game_in(games)?.try_out)(&file.document);
        let is_tried = !matches!(kind, Kind::Deleted(_));
        let (trial, file) = (is_tried.then(|| read.as_ref().map_err(Faults::clone).and_then(try_out)), read.ok());
        let editor = |file: &ScenarioFile| editors.of(&file.game).filter(|editor| (editor.can_open)(&file.document));
        let game = file.as_ref().and_then(|file| games.get(&file.game).ok().copied());
        Self { kind, game, editor: file.as_ref().and_then(editor), trial, file }
    }

    pub fn name(&self) -> String {
        let name = self.file.as_ref().map(|file| name_of(&file.name)).filter(|name| !name.is_empty());
        name.unwrap_or_else(|| self.file_name())
    }

    /// A shipped one has only its id.
    fn file_name(&self) -> String {
        let own = self.kind.path().and_then(Path::file_name).map(|name| shortened(&name.to_string_lossy()));
        own.or_else(|| Some(self.file.as_ref()?.id.clone())).unwrap_or_default()
    }

    pub fn show(&self, ui: &mut Ui) -> Option<RowAction> {
        let faults = self.trial.as_ref().and_then(|trial| trial.as_ref().err());
        let shown = Card::default().tint(if faults.is_some() { DANGER } else { RAISED }).show(ui, |ui, _| {
            let pressed = layout::line(ui, PICTURE.y, |ui| {
                let buttons = self.buttons();
                let taken: f32 = buttons.iter().map(|(width, _)| width + space::SMALL).sum();
                layout::column(ui, ui.available_width() - taken, |ui| {
                    layout::line(ui, PICTURE.y, |ui| self.show_words(ui, faults.is_some()));
                });
                let pressed = buttons.into_iter().filter_map(|(width, button)| match button {
                    Some((action, it)) => ui.add_sized([width, space::CONTROL], it).clicked().then_some(action),
                    None => {
                        ui.allocate_space(vec2(width, 0.0));
                        None
                    }
                });
                pressed.last()
            });
            faults.inspect(|faults| _ = ui.add(Text::note(text::faults(faults)).colour(DANGER)));
            pressed
        });
        shown.inner
    }

    fn show_words(&self, ui: &mut Ui, is_faulty: bool) {
        let card = self.game.map(|game| (game.menu_card)());
        let shipped = self.file.as_ref().filter(|_| self.kind == Kind::Shipped);
        let own_art = shipped.map(|file| format!("menu/{}", file.id)).filter(|own| art::picture(own).is_some());
        match card.as_ref().filter(|_| !is_faulty) {
            Some(card) => ui.add(Picture::new(own_art.as_deref().unwrap_or(card.art), PICTURE)),
            None => ui.add_sized(PICTURE, Icon { sign: icon::WARNING, size: 30.0, colour: DANGER }),
        };
        ui.add_space(space::SMALL);
        let facts = Vec::from_iter(card.map(|card| card.title).into_iter().chain([self.file_name()])).join(" · ");
        layout::stack(ui, [Text::subheading(self.name()), Text::note(facts).rows(1)]);
    }

    /// Each with its width. A kind of button keeps its column, whichever a row has.
    fn buttons(&self) -> Vec<(f32, Option<(RowAction, Button)>)> {
        if let Kind::Deleted(_) = self.kind {
            let button = Button::new(tr!("saves-bring-back")).icon(icon::ARROW_U_UP_LEFT);
            return vec![(PLAY_WIDTH, Some((RowAction::BringBack, button)))];
        }
        let is_own = self.kind != Kind::Shipped;
        let is_named = self.file.as_ref().is_some_and(|file| file.document.has_field("name"));
        let small = [
            (RowAction::Rename, icon::TEXT_AA, "saves-rename", is_own && is_named),
            (RowAction::Delete, icon::TRASH, "saves-delete", is_own),
            (RowAction::Duplicate, icon::COPY, "scenarios-duplicate", is_named),
            (RowAction::Export, icon::EXPORT, "saves-export", true),
        ];
        let small = small.map(|(action, sign, id, is_offered)| {
            (space::CONTROL, is_offered.then(|| (action, Button::flat(sign, tr!(id)))))
        });
        let help = if is_own { String::new() } else { tr!("editor-will-copy") };
        let edit = Button::new(tr!("editor-edit")).icon(icon::PENCIL_SIMPLE).help(help);
        let play = PlayMode::ALL.map(|mode| {
            let is_possible = matches!(&self.trial, Some(Ok(trial)) if mode != PlayMode::Lab || trial.has_set_up);
            let is_offered = is_possible && self.game.is_some_and(|game| game.modes.contains(&mode));
            (PLAY_WIDTH, is_offered.then(|| (RowAction::Play(mode), mode.button())))
        });
        small.into_iter().chain([(EDIT_WIDTH, self.editor.map(|_| (RowAction::Edit, edit)))]).chain(play).collect()
    }
}
