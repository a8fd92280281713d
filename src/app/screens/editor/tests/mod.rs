mod files;
mod forms;

use tempfile::TempDir;

use super::desk::{Desk, Wish};
use super::work::Work;
use crate::app::library::Deletion;
use crate::app::platform::Storage;
use crate::app::ui::egui::{self, Event, Pos2, Rect};
use crate::app::ui::{Notices, Pictures, theme};
use crate::scenario::sheet::Sheet;

/// The desk without a window, worked by finding words on its screen.
struct User {
    ctx: egui::Context,
    desk: Desk,
    pictures: Pictures,
    home: TempDir,
    storage: Storage,
    notices: Notices,
    deletion: Option<Deletion>,
    words: Vec<(String, Pos2)>,
    wish: Option<Wish>,
}

impl User {
    fn new(sheet: Sheet) -> Self {
        let ctx = egui::Context::default();
        let home = tempfile::tempdir().unwrap();
        let mut fonts = egui::FontDefinitions::empty();
        fonts.font_data.insert("text".into(), egui::FontData::from_static(crate::art::fonts::TEXT).into());
        for font in [theme::text(1.0), theme::bold(1.0), theme::title(1.0), egui::FontId::monospace(1.0)] {
            fonts.families.insert(font.family, vec!["text".into()]);
        }
        ctx.set_fonts(fonts);
        let mut user = Self {
            ctx,
            desk: Desk::new(Work::new(sheet)),
            pictures: Pictures::default(),
            storage: Storage::at(home.path()),
            home,
            notices: Notices::default(),
            deletion: None,
            words: Vec::new(),
            wish: None,
        };
        user.send([]);
        user
    }

    /// A frame for each event, and two more for the screen to settle.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events.into_iter().map(Some).chain([None, None]) {
            let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, egui::vec2(1400.0, 1400.0)));
            let input = egui::RawInput { screen_rect, events: Vec::from_iter(event), ..Default::default() };
            let mut output = self.ctx.run_ui(input, |ui| {
                let wish = self.desk.show(ui, &mut self.pictures, &self.storage, &mut self.notices);
                self.wish = wish.or(self.wish.take());
                self.deletion.take_if(|deletion| deletion.ask(ui.ctx(), &self.storage, &mut self.notices));
            });
            output.textures_delta.clear();
            let words = output.shapes.iter().filter_map(|clipped| match &clipped.shape {
                egui::Shape::Text(text) => Some((text.galley.text().into(), text.visual_bounding_rect().center())),
                _ => None,
            });
            self.words = words.collect();
        }
    }

    fn find(&self, words: &str) -> Pos2 {
        let exact = self.words.iter().find(|(text, _)| text == words);
        exact.or(self.words.iter().find(|(text, _)| text.contains(words))).unwrap_or_else(|| panic!("no '{words}'")).1
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        let (button, modifiers) = (egui::PointerButton::Primary, Default::default());
        let press = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
        let [start, half, end] = [from, from.lerp(to, 0.5), to].map(Event::PointerMoved);
        self.send([start, press(from, true), half, end, press(to, false)]);
    }

    fn click(&mut self, words: &str) {
        self.drag(self.find(words), self.find(words));
    }

    /// Clicks a field and types over it, a key at a time, without pressing Enter.
    fn type_over(&mut self, field: &str, text: &str) {
        self.click(field);
        self.send(text.chars().map(|letter| Event::Text(letter.into())));
    }

    fn open(&mut self, work: Work) {
        self.desk = Desk::new(work);
        self.wish = None;
        self.send([]);
    }

    fn sheet(&self) -> &Sheet {
        self.desk.work.draft.sheet()
    }
}
