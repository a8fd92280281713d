//! A few quiet sounds, synthesised.

use std::f32::consts::{PI, TAU};
use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};
use libm::{expf, sinf};

use super::scatter::Scatter;

const RATE: u32 = 22_050;
/// The loudest sample of any sound, as a share of full scale.
const PEAK: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sound {
    Move,
    Arrows,
    Charge,
    Dice,
    Loss,
    Phase,
    Victory,
}

impl Sound {
    #[cfg(test)]
    pub const ALL: [Self; 7] = [
        Self::Move,
        Self::Arrows,
        Self::Charge,
        Self::Dice,
        Self::Loss,
        Self::Phase,
        Self::Victory,
    ];
}

/// A WAV file: one channel, 16 bits.
pub fn sound(sound: Sound) -> Vec<u8> {
    // Each part starts so many seconds in. Pitches are in hertz, and volume comes last.
    let mut track = Track::default();
    match sound {
        Sound::Move => {
            track.rustle(0.0, 0.26, 0.06, 0.5);
            track.knock(0.22, 210.0, 0.3);
        }
        Sound::Arrows => {
            for (start, brightness) in [(0.0, 0.5), (0.07, 0.35), (0.16, 0.6)] {
                track.rustle(start, 0.3, brightness, 0.25);
                track.knock(start + 0.32, 330.0 + brightness * 200.0, 0.2);
            }
        }
        Sound::Charge => {
            for stride in [0.0, 1.0, 2.0] {
                for hoof in [0.0, 1.0, 2.0] {
                    track.knock(
                        stride * 0.24 + hoof * 0.06,
                        150.0 + hoof * 28.0,
                        0.35 + stride * 0.2,
                    );
                }
            }
        }
        Sound::Dice => {
            let bounces = [
                (0.0, 1180.0),
                (0.04, 1520.0),
                (0.12, 980.0),
                (0.17, 1360.0),
                (0.26, 1100.0),
                (0.31, 1450.0),
            ];
            for (start, pitch) in bounces {
                track.knock(start, pitch, 0.6 - start);
            }
        }
        Sound::Loss => {
            track.knock(0.0, 260.0, 0.6);
            track.knock(0.09, 175.0, 0.5);
        }
        Sound::Phase => {
            track.chime(0.0, 392.0, 0.7, 0.3);
            track.chime(0.12, 587.3, 0.8, 0.3);
        }
        Sound::Victory => {
            let notes = [
                (0.0, 261.6),
                (0.16, 329.6),
                (0.32, 392.0),
                (0.56, 523.3),
                (0.56, 392.0),
                (0.56, 329.6),
            ];
            for (start, pitch) in notes {
                track.chime(start, pitch, 1.0 + start, 0.35);
            }
        }
    }
    track.wav().expect("a short sound can be written to memory")
}

#[derive(Default)]
struct Track {
    samples: Vec<f32>,
}

impl Track {
    /// Mixes in a wave, given as a function of seconds, and eases its ends so they don't click.
    fn add(&mut self, start: f32, length: f32, mut wave: impl FnMut(f32) -> f32) {
        let first = (start * RATE as f32) as usize;
        let count = (length * RATE as f32) as usize;
        self.samples
            .resize(self.samples.len().max(first + count), 0.0);
        for (index, sample) in self.samples[first..first + count].iter_mut().enumerate() {
            let time = index as f32 / RATE as f32;
            let fade_in = time / 0.002;
            let fade_out = (length - time) / 0.02;
            *sample += wave(time) * fade_in.min(fade_out).min(1.0);
        }
    }

    /// Wood on wood.
    fn knock(&mut self, start: f32, pitch: f32, volume: f32) {
        let ring = |time: f32| sinf(TAU * pitch * time) + 0.4 * sinf(TAU * pitch * 2.37 * time);
        self.add(start, 0.14, |time| {
            volume * ring(time) * expf(-time * (30.0 + pitch / 14.0))
        });
    }

    fn chime(&mut self, start: f32, pitch: f32, length: f32, volume: f32) {
        let ring = |time: f32| {
            sinf(TAU * pitch * time) + 0.3 * sinf(2.0 * TAU * pitch * time) * expf(-time * 6.0)
        };
        self.add(start, length, |time| {
            volume * ring(time) * expf(-time * 5.0 / length)
        });
    }

    /// Filtered noise that swells and fades.
    fn rustle(&mut self, start: f32, length: f32, brightness: f32, volume: f32) {
        let mut noise = Scatter::new(start.to_bits().into());
        let mut level = 0.0;
        self.add(start, length, |time| {
            level += (noise.between(-1.0, 1.0) - level) * brightness;
            volume * level * sinf(PI * time / length).powi(2)
        });
    }

    fn wav(self) -> hound::Result<Vec<u8>> {
        let loudest = self
            .samples
            .iter()
            .fold(1.0, |loudest, sample| sample.abs().max(loudest));
        let gain = PEAK / loudest;
        let format = WavSpec {
            channels: 1,
            sample_rate: RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let mut file = Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut file, format)?;
        for sample in self.samples {
            writer.write_sample((sample * gain * f32::from(i16::MAX)) as i16)?;
        }
        writer.finalize()?;
        Ok(file.into_inner())
    }
}
