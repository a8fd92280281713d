//! A sheet that is being edited: its problems, and the way back and forward through its changes.

use crate::scenario::review::Review;
use crate::scenario::sheet::Sheet;

const UNDO_STEPS: usize = 200;

pub struct Draft {
    sheet: Sheet,
    review: Review,
    before: Vec<Sheet>,
    after: Vec<Sheet>,
    /// The drag or the spell of typing that made the last change.
    gesture: Option<u64>,
    revision: u64,
}

impl Draft {
    pub fn new(sheet: Sheet) -> Self {
        let review = Review::of(sheet.clone());
        Self {
            sheet,
            review,
            before: Vec::new(),
            after: Vec::new(),
            gesture: None,
            revision: 0,
        }
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Rises with every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Takes the sheet as the forms have left it. All the changes of one gesture are undone
    /// together.
    pub fn settle(&mut self, mut edited: Sheet, gesture: Option<u64>) {
        if gesture != self.gesture {
            self.gesture = None;
        }
        if edited.is_same(&self.sheet) {
            return;
        }
        if self.gesture.is_none() {
            if self.before.len() >= UNDO_STEPS {
                self.before.remove(0);
            }
            self.before.push(self.sheet.clone());
        }
        // Always from where the typing began: on its way, a name may for a moment be that of
        // something else.
        let start = self.before.last().unwrap_or(&self.sheet);
        if let Some(renaming) = edited.renaming_since(&self.sheet) {
            edited = start.renamed(renaming.index, &renaming.name);
        }
        edited.follow_terrain_kinds(&self.sheet);
        edited.follow_usual_results(start);
        self.gesture = gesture;
        self.after.clear();
        self.show(edited);
    }

    /// The sheet as it was before this drag or spell of typing.
    pub fn before_gesture(&self, gesture: u64) -> &Sheet {
        match self.before.last() {
            Some(start) if self.gesture == Some(gesture) => start,
            _ => &self.sheet,
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.before.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.after.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(sheet) = self.before.pop() {
            let undone = self.show(sheet);
            self.after.push(undone);
            self.gesture = None;
        }
    }

    pub fn redo(&mut self) {
        if let Some(sheet) = self.after.pop() {
            let replaced = self.show(sheet);
            self.before.push(replaced);
        }
    }

    /// Returns the sheet that it replaces.
    fn show(&mut self, sheet: Sheet) -> Sheet {
        self.review = Review::of(sheet.clone());
        self.revision += 1;
        std::mem::replace(&mut self.sheet, sheet)
    }
}

impl Sheet {
    /// Unlike `==`, this holds for a copy of a sheet that has a NaN in it.
    pub fn is_same(&self, other: &Sheet) -> bool {
        if self == other {
            return true;
        }
        let has_nan = self.ne(self);
        has_nan && format!("{self:?}") == format!("{other:?}")
    }
}
