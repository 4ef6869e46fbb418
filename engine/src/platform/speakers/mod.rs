//! The sound device. Without one the game plays in silence, and takes it up when it appears.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use rodio::cpal::{BufferSize, ErrorKind};
use rodio::{
    ChannelCount, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, SampleRate, Source,
};
use torchlit_app::voice::Voice;
use torchlit_assets::sound::Clip;

const RETRY_AFTER: Duration = Duration::from_secs(2);
/// The device's period, in frames. The library's own would make every sound 43 to 85 ms late.
const PERIOD: u32 = 512;
/// How many samples are taken from the voice each time it is locked.
const BLOCK: usize = 128;

/// Plays clips. A thread of its own looks after the device, so that the game never waits for it.
pub struct Speakers {
    voice: SharedVoice,
    keeper: Sender<News>,
}

/// What the thread that keeps the device open is told.
enum News {
    Lost(String),
    Closing,
}

#[derive(Clone)]
struct SharedVoice(Arc<Mutex<Voice>>);

impl SharedVoice {
    fn new() -> Self {
        Self(Arc::new(Mutex::new(Voice::new(48_000))))
    }

    fn lock(&self) -> MutexGuard<'_, Voice> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts to feed a device that plays `rate` samples a second.
    fn connect(&self, rate: SampleRate) -> Feed {
        self.lock().reconnect(rate.get());
        Feed {
            voice: self.clone(),
            rate,
            block: [0.0; BLOCK],
            taken: BLOCK,
        }
    }
}

impl Speakers {
    pub fn open() -> Self {
        let voice = SharedVoice::new();
        let (keeper, news) = mpsc::channel();
        let speakers = Self {
            voice: voice.clone(),
            keeper: keeper.clone(),
        };
        thread::spawn(move || {
            keep_open(
                || open_device(&voice, keeper.clone()),
                &news,
                RETRY_AFTER,
                |warning| {
                    eprintln!("torchlit: {warning}");
                },
            );
        });
        speakers
    }

    pub fn play(&self, clip: Clip) {
        self.voice.lock().play(clip);
    }

    pub fn set_background(&self, clip: Option<Clip>) {
        self.voice.lock().set_background(clip);
    }

    /// Sets the player's own volume, from 0 to 1.
    pub fn set_volume(&self, volume: f32) {
        self.voice.lock().set_volume(volume);
    }
}

impl Drop for Speakers {
    fn drop(&mut self) {
        // It fails only if the thread has gone already.
        let _ = self.keeper.send(News::Closing);
    }
}

/// Holds a device until the speakers are closed, opening it again whenever it is lost.
fn keep_open<Device, Error: std::fmt::Display>(
    mut open: impl FnMut() -> Result<Device, Error>,
    news: &Receiver<News>,
    retry_after: Duration,
    mut warn: impl FnMut(&str),
) {
    let (mut warned, mut replaced_at) = (false, None);
    loop {
        let cause = match open() {
            Ok(device) => {
                log::info!("sound device open");
                match news.recv() {
                    // Windows tells of a change of output like this, and the new one is there.
                    Ok(News::Lost(_))
                        if replaced_at.is_none_or(|at: Instant| at.elapsed() > retry_after) =>
                    {
                        drop(device);
                        if news.try_iter().any(|it| matches!(it, News::Closing)) {
                            return;
                        }
                        replaced_at = Some(Instant::now());
                        continue;
                    }
                    Ok(News::Lost(cause)) => cause,
                    Ok(News::Closing) | Err(_) => return,
                }
            }
            Err(error) => error.to_string(),
        };
        log::debug!("no sound device: {cause}");
        if !std::mem::replace(&mut warned, true) {
            warn("no sound device; playing in silence until there is one");
        }
        // A device that has gone reports it many times over.
        loop {
            match news.recv_timeout(retry_after) {
                Ok(News::Lost(_)) => {}
                Err(RecvTimeoutError::Timeout) => break,
                Ok(News::Closing) | Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}

fn open_device(
    voice: &SharedVoice,
    keeper: Sender<News>,
) -> Result<MixerDeviceSink, DeviceSinkError> {
    // ALSA would print several lines of its own at every failed attempt.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();

    let mut sink = DeviceSinkBuilder::from_default_device()?
        .with_buffer_size(BufferSize::Fixed(PERIOD))
        .with_error_callback(move |error: rodio::cpal::Error| {
            let passing = [
                ErrorKind::Xrun,
                ErrorKind::DeviceChanged,
                ErrorKind::RealtimeDenied,
            ];
            if !passing.contains(&error.kind()) {
                let _ = keeper.send(News::Lost(error.to_string()));
            }
        })
        .open_sink_or_fallback()?;
    sink.log_on_drop(false);
    sink.mixer().add(voice.connect(sink.config().sample_rate()));
    Ok(sink)
}

/// The voice, as a source for the device's mixer.
struct Feed {
    voice: SharedVoice,
    rate: SampleRate,
    block: [f32; BLOCK],
    taken: usize,
}

impl Iterator for Feed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.taken == BLOCK {
            let mut voice = self.voice.lock();
            self.block.fill_with(|| voice.next_sample());
            self.taken = 0;
        }
        self.taken += 1;
        Some(self.block[self.taken - 1])
    }
}

impl Source for Feed {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests;
