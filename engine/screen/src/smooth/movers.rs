//! How creatures and doors get from where one tick had them to where the next has.

use std::time::Duration;

use torchlit_game::{Place, Size};

use super::sight::may_see;
use super::space::{PIXEL, Vector, mix};
use crate::scene::{Figure, FigureId, Structure, Surroundings};

/// Less than a tick, so that a creature is where it seems to be by the time that it can strike.
const STRIDE: Duration = Duration::from_millis(190);
/// Further than this is no walk.
const LONGEST_STRIDE: f32 = 1.8;
/// From the middle of a square to that of a cell.
const CELL: f32 = 0.23;
/// How far an attacker leans toward its victim.
const LUNGE: f32 = 0.07;

#[derive(Clone, Debug, Default)]
pub struct Movers {
    walkers: Vec<Walker>,
    slides: Vec<Slide>,
}

#[derive(Clone, Copy, Debug)]
struct Walker {
    id: FigureId,
    /// From where it is to where it seemed to be when it set off.
    lag: Vector,
    /// The same for its square, by which it comes into range.
    square_lag: Vector,
    began: Duration,
}

#[derive(Clone, Copy, Debug)]
struct Slide {
    place: Place,
    quarters_before: f32,
    began: Duration,
    lasts: Duration,
}

impl Movers {
    /// A door slides for as long as a `tick`, so that its four jolts join up.
    pub fn follow(
        &mut self,
        before: &Surroundings,
        after: &Surroundings,
        now: Duration,
        tick: Duration,
    ) {
        self.walkers.retain(|walker| now < walker.began + STRIDE);
        self.slides.retain(|slide| now < slide.began + slide.lasts);
        if before.place.map != after.place.map {
            return self.stop();
        }
        for figure in &after.figures {
            let was = before.figures.iter().find(|it| it.id == figure.id);
            let Some(was) = was.filter(|was| standing(was) != standing(figure)) else {
                continue;
            };
            let (at, square) = self.figure(was, now);
            let walker = Walker {
                id: figure.id,
                lag: at - standing(figure),
                square_lag: square - figure.place.into(),
                began: now,
            };
            self.walkers.retain(|other| other.id != figure.id);
            // What cannot be seen to move need not cost any frames.
            let is_seen = may_see(after, square) || may_see(after, figure.place.into());
            if is_seen && walker.lag.length() < LONGEST_STRIDE {
                self.walkers.push(walker);
            }
        }
        for place in after.plots.iter().map(|plot| plot.place) {
            let states = quarters_shut(before, place).zip(quarters_shut(after, place));
            if let Some((was, _)) =
                states.filter(|(was, is)| was != is && may_see(after, place.into()))
            {
                let quarters_before = self.door(place, was, now);
                self.slides.retain(|other| other.place != place);
                self.slides.push(Slide {
                    place,
                    quarters_before,
                    began: now,
                    lasts: tick,
                });
            }
        }
    }

    pub fn stop(&mut self) {
        self.walkers.clear();
        self.slides.clear();
    }

    /// When all will have come to rest.
    pub fn ends(&self) -> Duration {
        let walks = self.walkers.iter().map(|it| it.began + STRIDE);
        let slides = self.slides.iter().map(|it| it.began + it.lasts);
        walks.chain(slides).max().unwrap_or_default()
    }

    /// Where a creature's feet seem to be, and the middle of its square.
    pub fn figure(&self, figure: &Figure, now: Duration) -> (Vector, Vector) {
        let (at, square) = (standing(figure), Vector::from(figure.place));
        let Some(walker) = self.walkers.iter().find(|it| it.id == figure.id) else {
            return (at, square);
        };
        let done = (now.saturating_sub(walker.began).div_duration_f32(STRIDE)).min(1.0);
        let left = (1.0 - done) * (1.0 - done) * (1.0 + done);
        (at + walker.lag * left, square + walker.square_lag * left)
    }

    /// How many quarters shut a door seems to be.
    pub fn door(&self, place: Place, quarters_shut: u8, now: Duration) -> f32 {
        let slide = self.slides.iter().find(|slide| slide.place == place);
        slide.map_or(quarters_shut.into(), |slide| {
            let done = now
                .saturating_sub(slide.began)
                .div_duration_f32(slide.lasts);
            mix(slide.quarters_before, quarters_shut.into(), done.min(1.0))
        })
    }
}

fn quarters_shut(around: &Surroundings, place: Place) -> Option<u8> {
    match around.plot(place)?.structure {
        Structure::Door { door, .. } => Some(door.quarters_shut),
        _ => None,
    }
}

/// Where a creature stands. One of half size has a whole lane of its square.
fn standing(figure: &Figure) -> Vector {
    let forward = Vector::from(figure.facing);
    let right = forward.turned_right();
    let corner = figure.cell.map(Vector::from).unwrap_or_default() * CELL;
    let offset = match figure.species.size() {
        Size::Quarter => corner,
        _ => right * (0.9 * corner.dot(right)),
    };
    let [across, along] = figure.pose.shift.map(|bits| nudge(bits) * PIXEL);
    let lunge = LUNGE * f32::from(figure.pose.attacking);
    Vector::from(figure.place) + offset + right * across + forward * (lunge + 2.0 * along)
}

/// In pixels, what one of the original's three-bit shifts comes to.
pub fn nudge(bits: u8) -> f32 {
    [0.0, 1.0, 2.0, 3.0, 0.0, -3.0, -2.0, -1.0][usize::from(bits % 8)]
}
