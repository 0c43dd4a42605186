//! The macros that list the games, so that the layers above can hold a value of any game.

/// Declares `Kind`; the `Any…` types; and `with_rules!(kind, R => …)`, which runs an expression with `R` as that
/// kind's `Rules`. In the OpenAPI document, `Each…` stands for the schema of whichever game is being described.
///
/// Each entry is a family: a folder, and the games that share its types.
macro_rules! games {
    ($d:tt $($family:ident in $folder:ident { $($game:ident = $name:tt),+ })+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GameKind))]
        pub enum Kind { $($(#[serde(rename = $name)] $game),+),+ }

        impl Kind {
            pub const ALL: &[Kind] = &[$($(Kind::$game),+),+];
        }

        register::any!(#[cfg_attr(feature = "openapi", schema(as = EachState))] AnyView: $($family($folder::View)),+);
        register::any!(#[cfg_attr(feature = "openapi", schema(as = EachTable))] AnyPublicView: $($family($folder::PublicView)),+);
        register::any!(
            /// A move in any game.
            #[cfg_attr(feature = "openapi", schema(as = Move))]
            AnyMove: $($family(#[cfg_attr(feature = "openapi", schema(inline))] $folder::Move)),+
        );
        register::any!(AnyEvent: $($family(#[cfg_attr(feature = "openapi", schema(inline))] $folder::Event)),+);

        #[derive(Clone, Copy, Debug, serde::Serialize)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = EachOptions))]
        #[serde(untagged)]
        pub enum AnyOptions { $($($game($folder::Options)),+),+ }

        impl AnyOptions {
            pub fn new<R: Rules>(options: R::Options) -> AnyOptions {
                let options: &dyn std::any::Any = &options;
                let own = match R::NAME {
                    $($($name => options.downcast_ref().copied().map(AnyOptions::$game),)+)+
                    _ => None,
                };
                own.expect("a game is listed under its own name")
            }

            pub fn kind(&self) -> Kind {
                match self { $($(AnyOptions::$game(_) => Kind::$game),+),+ }
            }

            /// The options as their own type. `R` must be the rules of `self.kind()`, as it is inside `with_rules!`.
            pub fn of<R: Rules>(&self) -> R::Options {
                let options: &dyn std::any::Any = match self { $($(AnyOptions::$game(options) => options),+),+ };
                *options.downcast_ref().expect("options are opened by their own game")
            }
        }

        #[doc(hidden)]
        #[macro_export]
        macro_rules! with_rules_of_kind {
            ($d kind:expr, $d rules:ident => $d body:expr) => {
                match $d kind {
                    $($($crate::games::Kind::$game => {
                        type $d rules = $crate::games::$folder::$game;
                        $d body
                    })+)+
                }
            };
        }
        pub use with_rules_of_kind as with_rules;
    };
}
pub(super) use games;

/// Declares an enum with a variant for each family of games, which is serialised without a tag.
macro_rules! any {
    ($(#[$about:meta])* $name:ident: $($game:ident($(#[$hint:meta])? $folder:ident::$inner:ident)),+) => {
        #[derive(Clone, Debug, serde::Serialize)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
        #[serde(untagged)]
        $(#[$about])*
        pub enum $name { $($game($(#[$hint])? $folder::$inner)),+ }

        $(impl From<$folder::$inner> for $name {
            fn from(value: $folder::$inner) -> $name {
                $name::$game(value)
            }
        })+
    };
}
pub(super) use any;
