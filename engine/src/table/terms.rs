//! The terms of a table, each stated once for all the requests that take it.
//!
//! serde's `flatten` cannot refuse an unknown field with the valid names, so a macro writes the fields out.

/// Declares a request that sets up a table.
///
/// A bare name is one of the terms below, and a doc comment on it adds to the term's own. Any other field is written
/// as usual. The request refuses unknown fields, has a schema, and gets `new_game()`, which gathers its terms.
#[macro_export]
macro_rules! table_request {
    ($(#[$meta:meta])* pub struct $request:ident { $($body:tt)* }) => {
        $crate::table_request!(@next { $(#[$meta])* pub struct $request } [] [] $($body)*);
    };

    // The brackets hold the fields so far, and the names of the terms among them.
    (@next $head:tt $fields:tt [$($terms:ident)*] $(#[doc = $doc:literal])* $term:ident, $($rest:tt)*) => {
        $crate::table_term!($term [$($doc)*] $head $fields [$($terms)* $term] $($rest)*);
    };
    (@term { $(#[doc = $doc:literal])* $(#[schema $schema:tt])? $name:ident: $type:ty }
        [$($more:literal)*] $head:tt [$($fields:tt)*] $($rest:tt)*
    ) => {
        $crate::table_request!(@next $head [$($fields)* { [$($doc)* $($more)*] [$($schema)?] pub $name: $type }] $($rest)*);
    };
    (@next $head:tt [$($fields:tt)*] $terms:tt
        $(#[doc = $doc:literal])* $(#[schema $schema:tt])? $vis:vis $name:ident: $type:ty, $($rest:tt)*
    ) => {
        $crate::table_request!(@next $head [$($fields)* { [$($doc)*] [$($schema)?] $vis $name: $type }] $terms $($rest)*);
    };
    (@next { $(#[$meta:meta])* pub struct $request:ident } [$($fields:tt)*] [$($terms:ident)*]) => {
        $crate::request_struct!({ $(#[$meta])* #[serde(deny_unknown_fields)] pub struct $request } $($fields)*);

        impl $request {
            /// A game on these terms, with the defaults for all others.
            pub fn new_game(&self) -> $crate::table::NewGame {
                $crate::table::NewGame { $($terms: Clone::clone(&self.$terms),)* ..Default::default() }
            }
        }
    };
}

/// The field that each term's name stands for.
#[doc(hidden)]
#[macro_export]
macro_rules! table_term {
    (game $($rest:tt)*) => { $crate::table_request! { @term {
        #[schema(value_type = $crate::games::Kind)]
        game: String
    } $($rest)* } };
    (preset $($rest:tt)*) => { $crate::table_request! { @term {
        /// The named set of rules that `options` overrides; by default the game's `default_preset`.
        #[schema(value_type = Option<$crate::games::EachPresetName>)]
        preset: Option<String>
    } $($rest)* } };
    (options $($rest:tt)*) => { $crate::table_request! { @term {
        /// Overrides of the preset.
        #[schema(value_type = Option<$crate::games::EachOptionOverrides>)]
        options: Option<serde_json::Map<String, serde_json::Value>>
    } $($rest)* } };
    (seats $($rest:tt)*) => { $crate::table_request! { @term {
        /// By default, the fewest that the game allows.
        #[schema(value_type = Option<$crate::games::EachSeatCount>)]
        seats: Option<usize>
    } $($rest)* } };
    (bots $($rest:tt)*) => { $crate::table_request! { @term {
        /// They take the last seats.
        #[schema(value_type = Option<Vec<$crate::bots::Level>>)]
        bots: Option<Vec<String>>
    } $($rest)* } };
    (first_dealer $($rest:tt)*) => { $crate::table_request! { @term {
        /// By lot, if not given.
        first_dealer: Option<usize>
    } $($rest)* } };
    (decks $($rest:tt)*) => { $crate::table_request! { @term {
        /// For up to 32 first deals: the top cards of each, in order, or the whole deck. The rest is shuffled. The game
        /// then counts for no statistics.
        decks: Option<Vec<Vec<String>>>
    } $($rest)* } };
    (turn_seconds $($rest:tt)*) => { $crate::table_request! { @term {
        /// The time allowed for each turn.
        #[schema(minimum = 5, maximum = 1_209_600)]
        turn_seconds: Option<u32>
    } $($rest)* } };
    (best_of $($rest:tt)*) => { $crate::table_request! { @term {
        /// Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them.
        #[schema(minimum = 1, maximum = 9)]
        best_of: Option<u8>
    } $($rest)* } };
    (hints $($rest:tt)*) => { $crate::table_request! { @term {
        /// Let the player to move ask for a hint. By default on when every other seat is a bot.
        hints: Option<bool>
    } $($rest)* } };
    (watchable $($rest:tt)*) => { $crate::table_request! { @term {
        /// Let any player follow it, without the hidden cards.
        watchable: Option<bool>
    } $($rest)* } };
    (entropy $($rest:tt)*) => { $crate::table_request! { @term {
        /// Any text of up to 256 bytes, mixed into every shuffle.
        entropy: Option<String>
    } $($rest)* } };
}

// There are two, since a `cfg_attr` in a macro would ask about the features of the crate that calls it.
#[cfg(feature = "openapi")]
#[doc(hidden)]
#[macro_export]
macro_rules! request_struct {
    ({ $($head:tt)* } $({ [$($doc:literal)*] [$($schema:tt)?] $($field:tt)* })*) => {
        #[derive(serde::Deserialize, utoipa::ToSchema)]
        $($head)* { $($(#[doc = $doc])* $(#[schema $schema])? $($field)*,)* }
    };
}

#[cfg(not(feature = "openapi"))]
#[doc(hidden)]
#[macro_export]
macro_rules! request_struct {
    ({ $($head:tt)* } $({ [$($doc:literal)*] $schema:tt $($field:tt)* })*) => {
        #[derive(serde::Deserialize)]
        $($head)* { $($(#[doc = $doc])* $($field)*,)* }
    };
}
