//! Looking up a message in one language's [Fluent](https://projectfluent.org) files.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::message::Translations;

/// Each file has a bundle of its own, so that two games can each add cases to one code.
pub struct Phrasebook(Vec<FluentBundle<FluentResource>>);

impl Phrasebook {
    pub fn new(tag: &str, files: impl Iterator<Item = Translations>) -> Phrasebook {
        let bundle = |(_, source): &(&str, &str)| {
            let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a file is named by its language")]);
            // The marks that isolate a variable's direction would show in terminals and older text views.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new((*source).to_owned()).expect("a message file is well formed");
            bundle.add_resource(resource).expect("no message stands twice in a file");
            bundle
        };
        Phrasebook(files.flatten().filter(|(language, _)| *language == tag).map(bundle).collect())
    }

    /// `id` is `message` or `message.attribute`. `None` if it is missing, or names a variable that `args` lacks.
    pub fn format(&self, id: &str, args: Option<&FluentArgs>) -> Option<String> {
        self.0.iter().find_map(|bundle| {
            let pattern = match id.split_once('.') {
                Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
                None => bundle.get_message(id)?.value()?,
            };
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, args, &mut errors);
            errors.is_empty().then(|| text.into_owned())
        })
    }
}
