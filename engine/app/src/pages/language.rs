//! The question of which language to play in.

use torchlit_assets::edition::Language;

use super::{Context, Intent, Page, notice};

/// What its speakers call it, in the letters that the font has.
pub fn name(language: Language) -> &'static str {
    match language {
        Language::English => "ENGLISH",
        Language::French => "FRANCAIS",
        Language::German => "DEUTSCH",
    }
}

pub fn open(context: &Context) -> Box<dyn Page> {
    let on_offer = context.setup.translations.iter();
    let rows = on_offer.map(|&(language, _)| (name(language), Intent::Speak(language)));
    notice("LANGUAGE", "YOU CAN CHANGE IT LATER, UNDER SETTINGS.", rows)
}
