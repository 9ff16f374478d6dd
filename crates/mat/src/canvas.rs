//! The handle that systems draw, keep time and read keys through.

use std::time::Duration;

use bevy::prelude::Resource;
use egui::{Id, Key, LayerId, Modifiers, Ui, UiBuilder};
use rangeband_storage::settings::{self, Control};
use rangeband_ui::keys::{self, take_press};

#[derive(Resource)]
pub struct Canvas {
    pub ctx: egui::Context,
}

impl Canvas {
    /// A place to put widgets, anywhere in the window. Later ones are drawn over earlier ones.
    pub fn ui(&self, name: &str) -> Ui {
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(self.ctx.viewport_rect());
        Ui::new(self.ctx.clone(), Id::new(name), builder)
    }

    /// Seconds since the program started.
    pub fn now(&self) -> f64 {
        self.ctx.input(|input| input.time)
    }

    /// Asks for another frame. The window sleeps unless something does.
    pub fn animate(&self) {
        self.ctx.request_repaint();
    }

    /// Asks for one frame after a while, with none in between. egui's own timer would draw without pause until then.
    pub fn wake_after(&self, delay: Duration) {
        let ctx = self.ctx.clone();
        std::thread::spawn(move || {
            std::thread::sleep(delay + Duration::from_millis(20));
            ctx.request_repaint();
        });
    }

    /// How far an animation has come, from 0 to 1. It keeps the frames coming until it is over.
    /// `seconds` is its length at the usual speed. With reduced motion it is over at once.
    pub fn progress(&self, started: f64, seconds: f32) -> f32 {
        let settings = settings::in_force();
        if settings.reduced_motion {
            return 1.0;
        }
        let progress = ((self.now() - started) as f32 * settings.tempo() / seconds).clamp(0.0, 1.0);
        if progress < 1.0 {
            self.animate();
        }
        progress
    }

    /// Whether keys belong to the screen, and not to a text field or a dialog over it.
    pub fn has_keys(&self) -> bool {
        keys::are_free(&self.ctx)
    }

    /// Takes a fresh press of a key, if the screen has the keys.
    pub fn pressed(&self, modifiers: Modifiers, key: Key) -> bool {
        self.has_keys() && take_press(&self.ctx, modifiers, key)
    }

    /// Takes a fresh press of a control's key, if the screen has the keys.
    pub fn asked(&self, control: Control) -> bool {
        self.has_keys() && keys::take_control(&self.ctx, control)
    }

    pub fn holds(&self, control: Control) -> bool {
        self.has_keys()
            && self.ctx.input(|input| input.keys_down.iter().any(|&key| keys::works(control, key, input.modifiers)))
    }
}
