//! Special rules: who, when and the effect. An effect's fields are drawn from its own description.

use super::cards::AddButton;
use super::fields::{face, inches, labelled, line, lines, number, prose, variant};
use super::form::Form;
use crate::app::ui::egui::Ui;
use crate::app::ui::widgets::{heading, note, strong};
use crate::scenario::edit::Kind;
use crate::scenario::sheet::{Rule, Sheet};
use crate::scenario::{Condition, Effect, EffectField, Peril, When, limits};

impl Form<'_> {
    pub(super) fn rules(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        heading(ui, &tr!("rule-form-heading"));
        note(ui, tr!("rule-form-note"));
        let fresh = Rule {
            name: tr!("rule-form-new-name"),
            who: vec!["unit".into()],
            when: vec![When::Charging],
            effect: Effect::MeleeDice(1),
            ..Rule::default()
        };
        let add = AddButton {
            label: tr!("rule-form-add"),
            most: limits::RULES,
            fresh,
        };
        self.cards(
            ui,
            "rules",
            &mut sheet.rules,
            add,
            |rule| rule.name.clone(),
            |form, ui, rule| form.rule(ui, rule),
        );
    }

    fn rule(&self, ui: &mut Ui, rule: &mut Rule) {
        line(
            ui,
            &tr!("rule-form-name"),
            &mut rule.name,
            &tr!("rule-form-name-hint"),
        );
        strong(ui, tr!("rule-form-who"));
        ui.horizontal_wrapped(|ui| self.words(ui, &mut rule.who, &tr!("editor-everyone")));
        strong(ui, tr!("rule-form-when", always = rule.when.is_empty()));
        lines(
            ui,
            &mut rule.when,
            &tr!("rule-form-add-when"),
            When::Charging,
            |ui, when| self.when(ui, when),
        );
        strong(ui, tr!("rule-form-effect"));
        ui.horizontal_wrapped(|ui| self.effect(ui, &mut rule.effect));
        if rule.effect.may_be_surprise() || rule.surprise {
            ui.checkbox(&mut rule.surprise, tr!("rule-form-surprise"));
        }
        prose(
            ui,
            &tr!("rule-form-text"),
            &mut rule.text,
            &tr!("rule-form-text-hint"),
        );
        ui.checkbox(&mut rule.house, tr!("rule-form-house"));
    }

    fn when(&self, ui: &mut Ui, when: &mut When) {
        let options = vec![
            (tr!("rule-form-charging"), When::Charging),
            (tr!("rule-form-flanked"), When::Flanked),
            (tr!("rule-form-uphill"), When::Uphill),
            (
                tr!("rule-form-against"),
                When::Against(vec!["mounted".into()]),
            ),
            (tr!("rule-form-in"), When::In(self.first(Kind::Terrain))),
            (
                tr!("rule-form-target-in"),
                When::TargetIn(self.first(Kind::Terrain)),
            ),
            (
                tr!("rule-form-near"),
                When::Near(self.first(Kind::Objective), 6.0),
            ),
            (tr!("rule-form-down-to"), When::DownTo(3)),
            (tr!("rule-form-if"), When::If(Condition::Turn(2))),
        ];
        variant(ui, when, options);
        match when {
            When::Against(words) => self.words(ui, words, &tr!("editor-anyone")),
            When::In(terrain) | When::TargetIn(terrain) => self.name(ui, terrain, Kind::Terrain),
            When::Near(objective, within) => {
                self.name(ui, objective, Kind::Objective);
                inches(ui, within);
            }
            When::DownTo(count) => stands(ui, count),
            When::If(condition) => {
                ui.end_row();
                self.condition(ui, condition, 1);
            }
            When::Uphill | When::Charging | When::Flanked => {}
        }
    }

    fn effect(&self, ui: &mut Ui, effect: &mut Effect) {
        let choices = Effect::choices(self.first(Kind::Objective));
        variant(
            ui,
            effect,
            choices
                .into_iter()
                .map(|(label, blank)| (label.to_string(), blank))
                .collect(),
        );
        for field in effect.fields() {
            self.effect_field(ui, field);
        }
    }

    fn effect_field(&self, ui: &mut Ui, field: EffectField) {
        match field {
            EffectField::Dice(dice) => number(ui, dice, limits::DICE, ""),
            EffectField::Face(needs) => face(ui, needs),
            EffectField::Stands(count) => stands(ui, count),
            EffectField::Distance(distance) => inches(ui, distance),
            EffectField::Gap(gap) => {
                number(ui, gap, limits::DISTANCE, &tr!("rule-form-unit-apart"))
            }
            EffectField::NamedDistance {
                label,
                range,
                value,
                ..
            } => {
                ui.label(label.to_string());
                number(ui, value, range, &tr!("editor-unit-inches"));
            }
            EffectField::Troops(words) => self.words(ui, words, &tr!("editor-anyone")),
            EffectField::Objective(name) => {
                self.name(ui, name, Kind::Objective);
                ui.end_row();
            }
            EffectField::Peril(peril) => variant(ui, peril, labelled(&Peril::ALL, Peril::label)),
        }
    }
}

fn stands(ui: &mut Ui, count: &mut u8) {
    number(
        ui,
        count,
        limits::SOME_STANDS,
        &tr!("rule-form-unit-stands"),
    );
}
