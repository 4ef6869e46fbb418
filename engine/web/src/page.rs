//! What the page's scripts do for the program.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn milliseconds_since_load() -> f64;

    #[wasm_bindgen(js_namespace = console, js_name = log)]
    pub fn log(line: &str);

    pub type Date;

    #[wasm_bindgen(constructor)]
    pub fn new(milliseconds: f64) -> Date;

    #[wasm_bindgen(static_method_of = Date)]
    pub fn now() -> f64;

    #[wasm_bindgen(method, js_name = getTimezoneOffset)]
    pub fn minutes_behind_utc(this: &Date) -> i32;
}

#[wasm_bindgen(raw_module = "./screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = showPicture)]
    pub fn show_picture(
        rgba: Clamped<&[u8]>,
        columns: usize,
        left: u32,
        top: u32,
        width: u32,
        height: u32,
    );

    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(is_wanted: bool);
}

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], rate: u32, repeat_from: Option<f64>, is_background: bool);

    #[wasm_bindgen(js_name = setVolume)]
    pub fn set_volume(volume: f32);
}

#[wasm_bindgen(raw_module = "./pads.js")]
extern "C" {
    pub fn rumble(pad: usize, strength: f32);
}

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    pub fn read(path: &str) -> Option<Vec<u8>>;

    pub fn modified(path: &str) -> Option<f64>;

    #[wasm_bindgen(js_name = pathsFrom)]
    pub fn paths_from(prefix: &str) -> Vec<String>;

    /// Answers `done`, `busy`, `full` or `refused`.
    pub fn write(path: &str, bytes: Vec<u8>) -> String;

    pub fn remove(path: &str) -> bool;

    #[wasm_bindgen(js_name = keepGames)]
    pub fn keep_games(paths: Vec<String>);
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    pub fn download(name: &str, bytes: Vec<u8>);

    #[wasm_bindgen(js_name = askForFiles)]
    pub fn ask_for_files();
}
