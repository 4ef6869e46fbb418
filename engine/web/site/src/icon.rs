//! The icon of the installed game: a torch, within the middle that every launcher's mask leaves.

const TORCH: [&str; 16] = [
    "........r.......",
    ".......rr.......",
    "......rror......",
    ".....rroor.r....",
    ".....rooyorr....",
    "....rroyyoor....",
    "....rooywyor....",
    ".....roywyor....",
    "......oywyo.....",
    ".....gggggGG....",
    "......ggGGG.....",
    ".......bbB......",
    ".......bbB......",
    ".......bbB......",
    ".......bbB......",
    "........B.......",
];
const MARGIN: usize = 4;
const NIGHT: [u8; 3] = [16, 12, 10];

fn colour(letter: u8) -> [u8; 3] {
    match letter {
        b'r' => [204, 51, 17],
        b'o' => [255, 136, 0],
        b'y' => [255, 221, 51],
        b'w' => [255, 255, 221],
        b'g' => [153, 153, 153],
        b'G' => [85, 85, 85],
        b'b' => [153, 85, 34],
        b'B' => [102, 51, 17],
        _ => NIGHT,
    }
}

pub fn png(side: usize) -> Result<Vec<u8>, png::EncodingError> {
    let cell = |at: usize| (at * (TORCH.len() + 2 * MARGIN) / side).checked_sub(MARGIN);
    let letter = |x, y| TORCH.get(cell(y)?)?.as_bytes().get(cell(x)?).copied();
    let pixels = (0..side * side).flat_map(|at| letter(at % side, at / side).map_or(NIGHT, colour));

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side as u32, side as u32);
    encoder.set_color(png::ColorType::Rgb);
    (encoder.write_header()?).write_image_data(&Vec::from_iter(pixels))?;
    Ok(file)
}
