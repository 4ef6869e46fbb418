//! The inner loops of drawing. They work in runs of a fixed length, which become vector
//! instructions. The last run of a row overlaps the one before, so no pixel is left to do alone.

/// Up to this width, runs are quicker than a call to copy or fill each row.
pub const SHORT: i32 = 32;

/// `if first { a } else { b }`, in a form that can be vectorised.
#[inline(always)]
pub fn choose(first: bool, a: u8, b: u8) -> u8 {
    let mask = u8::from(first).wrapping_neg();
    (a & mask) | (b & !mask)
}

/// Fills rows that are all `width` long.
#[inline(always)]
pub fn fill<'a>(rows: impl Iterator<Item = &'a mut [u8]>, width: i32, colour: u8) {
    match width {
        ..=SHORT => mix(
            rows.map(|row| (row, &[0; SHORT as usize][..])),
            width,
            |_, _| colour,
        ),
        _ => rows.for_each(|row| row.fill(colour)),
    }
}

/// Replaces each pixel of the first row of each pair, which is `width` long, by what `mix` makes of
/// it and its fellow in the second.
#[inline(always)]
pub fn mix<'a, 'b>(
    rows: impl Iterator<Item = (&'a mut [u8], &'b [u8])>,
    width: i32,
    mix: impl Fn(u8, u8) -> u8,
) {
    match width {
        16.. => mix_in::<16>(rows, mix),
        8.. => mix_in::<8>(rows, mix),
        4.. => mix_in::<4>(rows, mix),
        _ => mix_in::<1>(rows, mix),
    }
}

#[inline(always)]
fn mix_in<'a, 'b, const RUN: usize>(
    rows: impl Iterator<Item = (&'a mut [u8], &'b [u8])>,
    mix: impl Fn(u8, u8) -> u8,
) {
    for (under, over) in rows {
        let over = &over[..under.len().min(over.len())];
        let under = &mut under[..over.len()];
        let (Some(&under_ending), Some(&over_ending)) = (under.last_chunk(), over.last_chunk())
        else {
            continue;
        };
        // Mixed first, while the pixels that it shares are still as they were.
        let (ending, last) = (
            mix_run::<RUN>(under_ending, over_ending, &mix),
            over.len() - RUN,
        );
        let runs = under[..last + RUN - 1].as_chunks_mut::<RUN>().0.iter_mut();
        for (under, &over) in runs.zip(over.as_chunks().0) {
            *under = mix_run(*under, over, &mix);
        }
        under[last..].copy_from_slice(&ending);
    }
}

#[inline(always)]
fn mix_run<const RUN: usize>(
    under: [u8; RUN],
    over: [u8; RUN],
    mix: impl Fn(u8, u8) -> u8,
) -> [u8; RUN] {
    let mut run = [0; RUN];
    for x in 0..RUN {
        run[x] = mix(under[x], over[x]);
    }
    run
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pixel_is_mixed_once_at_any_width() {
        for width in 0..70 {
            let (mut under, over) = (vec![100; width], Vec::from_iter(0..width as u8));
            let rows = [(&mut under[..], &over[..])].into_iter();
            mix(rows, width as i32, |under, over| under + over);
            assert_eq!(under, Vec::from_iter(100..100 + width as u8));
        }
    }
}
