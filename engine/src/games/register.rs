//! What lets the layers above hold a value of any game.

/// Declares `Kind`; the `Any…` types; and `with_rules!(kind, R => …)`, which runs an expression with `R` as that
/// kind's `Rules`. In the OpenAPI document, `Each…` stands for the schema of whichever game is being described.
macro_rules! games {
    ($d:tt $($folder:ident::$game:ident),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GameKind))]
        #[serde(rename_all = "snake_case")]
        pub enum Kind { $($game),+ }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Kind::$game),+];
        }

        register::any!(#[derive(Copy)] #[cfg_attr(feature = "openapi", schema(as = EachOptions))] AnyOptions: $($game($folder::Options)),+);
        register::any!(#[cfg_attr(feature = "openapi", schema(as = EachState))] AnyView: $($game($folder::View)),+);
        register::any!(#[cfg_attr(feature = "openapi", schema(as = EachTable))] AnyTable: $($game($folder::Table)),+);
        register::any!(
            /// A move in any game.
            #[cfg_attr(feature = "openapi", schema(as = Move))]
            AnyMove: $($game(#[cfg_attr(feature = "openapi", schema(inline))] $folder::Move)),+
        );
        register::any!(AnyEvent: $($game(#[cfg_attr(feature = "openapi", schema(inline))] $folder::Event)),+);

        impl AnyOptions {
            pub fn kind(&self) -> Kind {
                match self { $(AnyOptions::$game(_) => Kind::$game),+ }
            }

            /// `R` must be their kind's, as it is inside `with_rules!`.
            pub fn of<R: Rules>(&self) -> R::Options {
                let options: &dyn std::any::Any = match self { $(AnyOptions::$game(options) => options),+ };
                *options.downcast_ref().expect("options are opened by their own game")
            }
        }

        #[doc(hidden)]
#[macro_export]
macro_rules! with_rules_of_kind {
            ($d kind:expr, $d rules:ident => $d body:expr) => {
                match $d kind {
                    $($crate::games::Kind::$game => {
                        type $d rules = $crate::games::$folder::$game;
                        $d body
                    })+
                }
            };
        }
        pub use with_rules_of_kind as with_rules;
    };
}
pub(super) use games;

/// One game's value or another's, written as that value alone.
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
