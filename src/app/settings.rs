//! What this machine's users prefer, remembered from one lesson to the next.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::platform::{Shelf, Storage};
use super::ui::Notices;

const FILE: &str = "settings.ron";
pub const SCALES: RangeInclusive<f32> = 0.75..=2.0;
pub const SPEEDS: [f32; 4] = [0.5, 1.0, 2.0, 4.0];

pub fn plugin(app: &mut App) {
    app.add_systems(PreStartup, recall).add_systems(Last, remember);
}

/// A stored format: fields may be added, but never renamed.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Of the interface.
    pub scale: f32,
    /// Of animation.
    pub speed: f32,
    pub reduced_motion: bool,
    pub mute: bool,
    /// This and the timer only preset the set-up form. Each battle keeps its own.
    pub real_dice: bool,
    /// The seconds that a player has for a phase, or 0 for no limit.
    pub timer: u16,
}

impl Default for Settings {
    fn default() -> Self {
        Self { scale: 1.0, speed: 1.0, reduced_motion: false, mute: false, real_dice: false, timer: 0 }
    }
}

impl Settings {
    fn parse(file: &[u8]) -> Result<Self, ron::error::SpannedError> {
        let read: Self = ron::from_str(&encoding_rs::UTF_8.decode(file).0)?;
        let scale = if SCALES.contains(&read.scale) { read.scale } else { 1.0 };
        Ok(Self { scale, speed: if SPEEDS.contains(&read.speed) { read.speed } else { 1.0 }, ..read })
    }

    /// The next speed, and after the fastest the slowest.
    pub fn change_speed(&mut self) {
        self.speed = SPEEDS.into_iter().find(|&speed| speed > self.speed).unwrap_or(SPEEDS[0]);
    }
}

fn recall(storage: Res<Storage>, mut settings: ResMut<Settings>, mut notices: ResMut<Notices>) {
    // Until something is changed there is no file.
    let Ok(file) = storage.read(Shelf::Settings, FILE) else { return };
    match Settings::parse(&file) {
        Ok(read) => *settings = read,
        Err(error) => notices.warn(format!("{FILE} can't be read ({error}), so the usual settings are in use.")),
    }
}

fn remember(
    storage: Res<Storage>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
    mut kept: Local<Option<Settings>>,
) {
    if kept.replace(settings.clone()).is_some_and(|kept| kept != *settings)
        && let Ok(text) = ron::ser::to_string_pretty(&*settings, default())
    {
        let warning = |cause: String| format!("The settings can't be remembered: {cause}");
        match storage.write(Shelf::Settings, FILE, text.as_bytes()) {
            Err(error) => notices.warn(warning(error.to_string())),
            Ok(()) => storage.when_settled(Shelf::Settings, FILE, move |result, notices| {
                if let Err(cause) = result {
                    notices.warn(warning(cause));
                }
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_format_opens_whole() {
        let read = Settings::parse(include_bytes!("../../tests/fixtures/settings-1.ron")).unwrap();
        assert_eq!(
            read,
            Settings { scale: 1.5, speed: 2.0, reduced_motion: true, mute: true, real_dice: true, timer: 90 }
        );
    }

    #[test]
    fn impossible_numbers_give_way_to_the_usual_ones_and_the_rest_is_kept() {
        let read = Settings::parse("\u{feff}(scale: NaN,\r\n speed: 0.0, mute: true)".as_bytes()).unwrap();
        assert_eq!(read, Settings { mute: true, ..default() });
    }
}
