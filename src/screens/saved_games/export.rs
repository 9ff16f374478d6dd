//! The question before an unfinished game is exported.

use egui::Context;
use egui_phosphor::regular as icon;
use rangeband_host::Export;
use rangeband_text::{Explanation, tr};
use rangeband_ui::layout::button_column;
use rangeband_ui::{Button, Dialog};

/// Gives `Some` once it is over, with what to write unless it was called off. Enter never exports a secret.
pub fn ask_what_for(ctx: &Context, export: &Export) -> Option<Option<Vec<u8>>> {
    let nothing = || Explanation { title: tr!("export-show"), text: tr!("export-nothing-to-show"), rule: "" };
    let show = Button::primary(tr!("export-show")).icon(icon::EYE).barred(export.to_show.is_none().then(nothing));
    let choices = [
        (export.to_show.as_ref().map(String::as_bytes), show),
        (Some(&export.whole[..]), Button::new(tr!("export-play-on")).icon(icon::LOCK_SIMPLE_OPEN)),
        (None, Button::new(tr!("cancel"))),
    ];
    let dialog = Dialog { title: &tr!("export-unfinished-title"), text: &tr!("export-unfinished-text"), width: 560.0 };
    let (answer, dismissed) = dialog.show(ctx, |ui| button_column(ui, choices));
    answer.or(dismissed.then_some(None)).map(|contents| contents.map(<[u8]>::to_vec))
}
