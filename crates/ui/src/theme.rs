//! Colours and type. Text colours keep a contrast of 4.5:1 or more on every surface.

use std::sync::{Arc, LazyLock};

use egui::epaint::text::VariationCoords;
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke, Theme,
};
use rangeband_text::Tone;

use crate::space;

pub const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const INK: Color32 = hex(0x0A0E18);
pub const WELL: Color32 = hex(0x0D1220);
pub const PANEL: Color32 = hex(0x141B2C);
pub const RAISED: Color32 = hex(0x1F2940);
pub const LINE: Color32 = hex(0x33415F);
pub const TEXT: Color32 = hex(0xEEF2F9);
pub const MUTED: Color32 = hex(0xA7B4CB);
/// For running text, between [`TEXT`] and [`MUTED`].
pub const SOFT: Color32 = hex(0xD9DFEB);
pub const GOLD: Color32 = hex(0xFFD166);
pub const WARM: Color32 = hex(0xFF9152);
pub const COOL: Color32 = hex(0x5CB8FF);
pub const GOOD: Color32 = hex(0x4FDDA9);
pub const DANGER: Color32 = hex(0xFF7585);
pub const SHIELD: Color32 = hex(0x8CE6F2);
pub const OBJECTIVE: Color32 = hex(0xBDA6FF);

pub const SHADOW: Shadow = Shadow { offset: [0, 3], blur: 8, spread: 0, color: Color32::from_black_alpha(140) };

pub fn colour(tone: Tone) -> Color32 {
    match tone {
        Tone::Plain | Tone::Strong => TEXT,
        Tone::Warm => WARM,
        Tone::Cool => COOL,
        Tone::Objective => OBJECTIVE,
        Tone::Good => GOOD,
        Tone::Danger => DANGER,
    }
}

/// From one colour, at 0, to another, at 1.
pub fn mix(from: Color32, to: Color32, share: f32) -> Color32 {
    from.lerp_to_gamma(to, share)
}

pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

static MEDIUM: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("medium".into()));
static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));
static ICONS: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("icons".into()));

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn medium(size: f32) -> FontId {
    FontId::new(size, MEDIUM.clone())
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, BOLD.clone())
}

/// Icons have a family of their own, since Inter has letters at some of their code points.
pub fn icons(size: f32) -> FontId {
    FontId::new(size, ICONS.clone())
}

pub(crate) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let inter = |weight: f32| {
        let mut font = FontData::from_static(ttf_inter::REGULAR);
        font.tweak.coords = VariationCoords::new([("wght", weight)]);
        font
    };
    for (name, family, font) in [
        ("inter", FontFamily::Proportional, inter(430.0)),
        ("inter-medium", MEDIUM.clone(), inter(580.0)),
        ("inter-bold", BOLD.clone(), inter(720.0)),
        ("phosphor", ICONS.clone(), FontData::from_static(egui_phosphor::Variant::Regular.font_bytes())),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(font));
        fonts.families.insert(family, [name.to_owned()].into_iter().chain(fallbacks.clone()).collect());
    }
    ctx.set_fonts(fonts);

    ctx.set_theme(Theme::Dark);
    ctx.options_mut(|options| {
        // Systems act on clicks as they draw, so a frame must not be run twice.
        options.max_passes = std::num::NonZero::<usize>::MIN;
        options.zoom_with_keyboard = false;
        // egui takes a press of over 0.8 s for no click at all.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    ctx.all_styles_mut(|style| {
        style.animation_time = 0.08;
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.25;
        style.spacing.item_spacing = egui::Vec2::splat(space::SMALL);
        style.spacing.interact_size.y = 0.0;
        style.spacing.menu_margin = Margin::same(12);
        style.spacing.tooltip_width = 340.0;
        style.spacing.scroll.dormant_handle_opacity = 0.5;
        style.spacing.scroll.floating_width = 4.0;
        style.spacing.scroll.bar_width = 6.0;
        style.override_font_id = Some(regular(14.0));
        let visuals = &mut style.visuals;
        visuals.override_text_color = Some(TEXT);
        visuals.window_fill = RAISED;
        visuals.window_stroke = Stroke::new(1.0, LINE);
        visuals.menu_corner_radius = CornerRadius::same(10);
        visuals.popup_shadow = SHADOW;
        // A blinking caret would keep the window drawing.
        visuals.text_cursor.blink = false;
        visuals.extreme_bg_color = WELL;
        visuals.widgets.inactive.fg_stroke.color = MUTED;
    });
}
