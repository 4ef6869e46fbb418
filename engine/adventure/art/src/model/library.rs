//! The model language. `art/README.md` lists its words.

use std::collections::BTreeMap;

use super::material::Material;
use super::shape::Shape;
use super::solid::{Effect, Model, Piece};
use crate::Result;
use crate::outline::{Line, Words};
use crate::vector::{Placement, Vector, vector};

pub struct Library {
    materials: BTreeMap<String, Material>,
    models: BTreeMap<String, Line>,
}

/// Deeper than this, a model must be using itself.
const DEEPEST_USE: u32 = 16;

/// What the words so far have said about the shapes to come.
#[derive(Clone, Copy)]
struct Context<'a> {
    placement: Placement,
    material: Option<&'a Material>,
    blend: f64,
    effect: Option<Effect>,
    /// Cuts and paint reach back to this part of the model.
    group_start: usize,
    pose: &'a str,
    uses: u32,
}

impl Library {
    pub fn new(materials: &[Line]) -> Result<Self> {
        let mut library = Self {
            materials: BTreeMap::new(),
            models: BTreeMap::new(),
        };
        for line in materials {
            let mut words = line.words();
            library
                .materials
                .insert(words.word()?.into(), Material::parse(words)?);
        }
        Ok(library)
    }

    pub fn add(&mut self, models: Vec<Line>) -> Result<()> {
        for line in models {
            let name = line.words().word()?.to_owned();
            if self.models.contains_key(&name) {
                return Err(line
                    .words()
                    .mistake(format!("there is already a model called {name}")));
            }
            self.models.insert(name, line);
        }
        Ok(())
    }

    /// Builds the named models, one after another, into one.
    pub fn build<'a>(
        &'a self,
        names: &[&str],
        pose: &'a str,
        placement: Placement,
    ) -> Result<Model<'a>> {
        let context = Context {
            placement,
            material: None,
            blend: 0.0,
            effect: None,
            group_start: 0,
            pose,
            uses: 0,
        };
        let mut model = Model::default();
        for name in names {
            let line = self
                .models
                .get(*name)
                .ok_or_else(|| format!("there is no model called {name}"))?;
            self.obey_definition(line, context, &mut model)?;
        }
        Ok(model)
    }

    fn obey_definition<'a>(
        &'a self,
        line: &Line,
        context: Context<'a>,
        model: &mut Model<'a>,
    ) -> Result<()> {
        let mut words = line.words();
        words.word()?;
        if context.uses > DEEPEST_USE {
            return Err(words.mistake("this model uses itself"));
        }
        self.obey(
            words,
            &line.children,
            Context {
                uses: context.uses + 1,
                ..context
            },
            model,
        )
    }

    /// Each word acts on the rest of its line and on the lines beneath it.
    fn obey<'a>(
        &'a self,
        mut words: Words,
        beneath: &[Line],
        mut context: Context<'a>,
        model: &mut Model<'a>,
    ) -> Result<()> {
        while let Some(word) = words.next() {
            let here = context.placement;
            if let Some(copies) = placements(word, &mut words, here)? {
                return copies.into_iter().try_for_each(|placement| {
                    self.obey(
                        words,
                        beneath,
                        Context {
                            placement,
                            ..context
                        },
                        model,
                    )
                });
            }
            match word {
                "blend" => context.blend = words.number::<f64>()? * here.least_scale,
                "cut" => context.effect = Some(Effect::Cut),
                "paint" => context.effect = Some(Effect::Paint),
                "group" => context.group_start = model.part_count(),
                "when" | "unless" => {
                    if (words.word()? == context.pose) != (word == "when") {
                        return Ok(());
                    }
                }
                "use" => {
                    let name = words.word()?;
                    let line = self
                        .models
                        .get(name)
                        .ok_or_else(|| words.mistake(format!("there is no model called {name}")))?;
                    self.obey_definition(line, context, model)?;
                }
                _ => match Shape::parse(word, &mut words)? {
                    Some((shape, centre)) => {
                        let material = context
                            .material
                            .ok_or_else(|| words.mistake("this shape has no material"))?;
                        let piece = Piece::new(shape, here.moved(centre), material);
                        match context.effect {
                            None => model.add(piece, context.blend),
                            Some(effect) => model.apply(effect, &piece, context.group_start),
                        }
                    }
                    None => {
                        let material = self.materials.get(word);
                        context.material = Some(material.ok_or_else(|| {
                            words.mistake(format!("'{word}' means nothing here"))
                        })?);
                    }
                },
            }
        }
        beneath
            .iter()
            .try_for_each(|line| self.obey(line.words(), &line.children, context, model))
    }
}

/// If `word` moves or repeats what follows, where each copy goes.
fn placements(word: &str, words: &mut Words, here: Placement) -> Result<Option<Vec<Placement>>> {
    let triple = |words: &mut Words| -> Result<Vector> {
        Ok(vector(words.number()?, words.number()?, words.number()?))
    };
    Ok(Some(match word {
        "move" => vec![here.moved(triple(words)?)],
        "stretch" => vec![here.stretched(triple(words)?)],
        "scale" => vec![here.stretched(vector(1.0, 1.0, 1.0) * words.number()?)],
        "turn" => vec![here.turned(words.number()?)],
        "tilt" => vec![here.tilted(words.number()?)],
        "roll" => vec![here.rolled(words.number()?)],
        "mirror" => vec![here, here.stretched(vector(-1.0, 1.0, 1.0))],
        "row" => {
            let (count, step): (u32, _) = (words.number()?, triple(words)?);
            (0..count)
                .map(|i| here.moved(step * f64::from(i)))
                .collect()
        }
        "fan" | "around" => {
            let (count, step): (u32, f64) = (words.number()?, words.number()?);
            let rotate = if word == "fan" {
                Placement::rolled
            } else {
                Placement::turned
            };
            (0..count)
                .map(|i| rotate(here, step * (f64::from(i) - f64::from(count - 1) / 2.0)))
                .collect()
        }
        _ => return Ok(None),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Ray;
    use crate::outline::parse;

    fn library(models: &str) -> Library {
        let mut library = Library::new(&parse("materials", "red 8\nblue 14")).unwrap();
        library.add(parse("models", models)).unwrap();
        library
    }

    fn colour_at(library: &Library, pose: &str, x: f64) -> Option<u8> {
        let model = library
            .build(&["thing"], pose, Placement::default())
            .unwrap();
        model
            .look(Ray::straight_ahead(x, 0.0))
            .map(|shade| shade.ramp[0])
    }

    #[test]
    fn shapes_are_mirrored_painted_and_cut_by_pose() {
        let library = library(
            "thing red\n  mirror ball 9 0 0 4\n  blue paint ball 9 0 4 2\n  when attack cut ball -9 0 0 5",
        );
        let row = |pose| [-9.0, 0.0, 9.0].map(|x| colour_at(&library, pose, x));
        assert_eq!(row("front"), [Some(8), None, Some(14)]);
        assert_eq!(row("attack"), [None, None, Some(14)]);
    }

    #[test]
    fn mistakes_name_their_line() {
        let mistake = |text| {
            library(text)
                .build(&["thing"], "", Placement::default())
                .err()
                .unwrap()
                .to_string()
        };
        assert_eq!(
            mistake("thing\n  red ball 1 2 3"),
            "models:2: there is no ball of 3 numbers"
        );
        assert_eq!(
            mistake("thing\n  mauve"),
            "models:2: 'mauve' means nothing here"
        );
        assert_eq!(
            mistake("thing use thing"),
            "models:1: this model uses itself"
        );
    }
}
