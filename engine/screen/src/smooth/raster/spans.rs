//! Which solid panel is the nearest at each pixel of a row, so that each pixel is painted once.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::facet::Line;

/// A row that would need more leaves out the panels that come last, which are the farthest.
const MOST_SPANS: usize = 160;

#[derive(Clone, Copy, Debug)]
struct Span {
    start: usize,
    end: usize,
    nearness: Line,
    facet: Option<u16>,
}

/// From left to right, with no gaps.
#[derive(Default)]
pub struct Spans(ArrayVec<Span, MOST_SPANS>);

impl Spans {
    pub fn clear(&mut self, width: usize) {
        self.0.clear();
        self.0.push(Span {
            start: 0,
            end: width,
            nearness: Line::default(),
            facet: None,
        });
    }

    /// Gives a facet as much of `run` as it is the nearest in.
    #[inline]
    pub fn insert(&mut self, run: Range<usize>, nearness: Line, facet: u16) {
        let mut index = self
            .0
            .iter()
            .take_while(|span| span.end <= run.start)
            .count();
        while let Some(&old) = self.0.get(index).filter(|span| span.start < run.end) {
            let won = old.lost_to(&run, nearness);
            if !won.is_empty() && self.0.remaining_capacity() >= 2 {
                if old.start < won.start {
                    self.0[index].end = won.start;
                    index += 1;
                    self.0.insert(index, old);
                }
                self.0[index] = Span {
                    start: won.start,
                    end: won.end,
                    nearness,
                    facet: Some(facet),
                };
                if won.end < old.end {
                    index += 1;
                    self.0.insert(
                        index,
                        Span {
                            start: won.end,
                            ..old
                        },
                    );
                }
            }
            index += 1;
        }
    }

    /// Each run of pixels, with the facet that shows there.
    pub fn runs(&self) -> impl Iterator<Item = (Range<usize>, Option<u16>)> {
        (self.0.chunk_by(|left, right| left.facet == right.facet))
            .map(|spans| (spans[0].start..spans[spans.len() - 1].end, spans[0].facet))
    }

    /// Calls `paint` with each part of `run` in which something so near is not hidden.
    #[inline]
    pub fn in_front(&self, run: Range<usize>, nearness: Line, mut paint: impl FnMut(Range<usize>)) {
        let mut so_far = 0..0;
        for span in self
            .0
            .iter()
            .filter(|it| it.start < run.end && run.start < it.end)
        {
            match span.lost_to(&run, nearness) {
                won if won.is_empty() => {}
                won if won.start == so_far.end => so_far.end = won.end,
                won if so_far.is_empty() => so_far = won,
                won => paint(std::mem::replace(&mut so_far, won)),
            }
        }
        if !so_far.is_empty() {
            paint(so_far);
        }
    }
}

impl Span {
    /// The part of it that lies in `run` and is further away than `nearness`.
    #[inline]
    fn lost_to(&self, run: &Range<usize>, nearness: Line) -> Range<usize> {
        let (start, end) = (self.start.max(run.start), self.end.min(run.end));
        let lead = |x: usize| nearness.at(x as i32 as f32) - self.nearness.at(x as i32 as f32);
        let (first, last) = (lead(start), lead(end - 1));
        let crossing = || start + 1 + (first / (first - last) * (end - 1 - start) as f32) as usize;
        match (first > 0.0, last > 0.0) {
            (true, true) => start..end,
            (false, false) => start..start,
            (true, false) => start..crossing().min(end),
            (false, true) => crossing().min(end)..end,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_wins_each_pixel_even_where_two_cross() {
        let line = |start, per_column| Line { start, per_column };
        let mut spans = Spans::default();
        spans.clear(100);
        spans.insert(10..90, line(0.5, 0.0), 1);
        spans.insert(20..95, line(0.005, 0.01), 2);
        spans.insert(30..40, line(0.1, 0.0), 3);
        let expected = [
            (0..10, None),
            (10..50, Some(1)),
            (50..95, Some(2)),
            (95..100, None),
        ];
        assert_eq!(Vec::from_iter(spans.runs()), expected);

        let mut seen = Vec::new();
        spans.in_front(5..100, line(0.6, 0.0), |run| seen.push(run));
        assert_eq!(seen, [5..60, 95..100]);
    }
}
