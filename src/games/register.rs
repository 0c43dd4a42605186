//! What lets the layers above hold a value of any game.

/// Declares `Kind`; the `Any…` types; and `with_rules!(kind, R => …)`, which runs an expression with `R` as that
/// kind's `Rules`. In the OpenAPI document, `Each…` stands for the schema of whichever game is being described.
macro_rules! games {
    ($d:tt $($folder:ident::$game:ident),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        #[serde(rename_all = "snake_case")]
        #[schema(as = GameKind)]
        pub enum Kind { $($game),+ }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Kind::$game),+];
        }

        register::any!(#[derive(Copy)] #[schema(as = EachOptions)] AnyOptions: $($game($folder::Options)),+);
        register::any!(#[schema(as = EachState)] AnyView: $($game($folder::View)),+);
        register::any!(#[schema(as = EachTable)] AnyTable: $($game($folder::Table)),+);
        register::any!(
            /// A move in any game.
            #[schema(as = Move)]
            AnyMove: $($game(#[schema(inline)] $folder::Move)),+
        );
        register::any!(AnyEvent: $($game(#[schema(inline)] $folder::Event)),+);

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

        macro_rules! with_rules {
            ($d kind:expr, $d rules:ident => $d body:expr) => {
                match $d kind {
                    $(crate::games::Kind::$game => {
                        type $d rules = crate::games::$folder::$game;
                        $d body
                    })+
                }
            };
        }
        pub(crate) use with_rules;
    };
}
pub(super) use games;

/// One game's value or another's, written as that value alone.
macro_rules! any {
    ($(#[$about:meta])* $name:ident: $($game:ident($(#[$hint:meta])? $folder:ident::$inner:ident)),+) => {
        #[derive(Clone, Debug, serde::Serialize, utoipa::ToSchema)]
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
