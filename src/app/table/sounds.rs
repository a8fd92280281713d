//! Plays the stage's sounds.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::app::playback::Stage;
use crate::app::schedule::Frame;
use crate::app::settings::Settings;
use crate::art::{self, Sound};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play_sounds.in_set(Frame::Animate));
}

fn play_sounds(
    mut commands: Commands,
    mut stage: ResMut<Stage>,
    settings: Res<Settings>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut made: Local<HashMap<Sound, Handle<AudioSource>>>,
    unplayed: Query<Entity, (With<AudioPlayer>, Without<AudioSink>)>,
) {
    // One a frame is plenty when animation is being skipped.
    let Some(sound) = stage.sounds.drain(..).next_back() else {
        return;
    };
    if settings.mute {
        return;
    }
    // With no audio device, nothing ever takes these away.
    for entity in &unplayed {
        commands.entity(entity).try_despawn();
    }
    let source = made.entry(sound).or_insert_with(|| {
        sources.add(AudioSource {
            bytes: art::sound(sound).into(),
        })
    });
    commands.spawn((AudioPlayer::new(source.clone()), PlaybackSettings::DESPAWN));
}
