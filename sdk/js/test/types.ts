// What the compiler must let an app do, and what it must not. This is checked, never run.

import { type Event, type GameView, readCard, Refused, type Talon } from "talon-sdk";

export function trumpOrDiscard(view: GameView): string | undefined {
  switch (view.game) {
    case "snapszer":
      return view.state?.trump_suit;
    case "chinchon":
      return readCard(view.state?.discard_top ?? "joker").suit;
    default:
      // @ts-expect-error A later server may add a game, so this case is not impossible.
      view satisfies never;
      return view.id;
  }
}

export function cardOf(event: Event) {
  // @ts-expect-error Not every event has a card.
  void event.card;
  return event.type === "card_played" ? event.card : null;
}

export async function mistakes(talon: Talon, view: GameView, error: unknown) {
  // @ts-expect-error It is not a card.
  await talon.move(view, { type: "play", card: "ace" });
  // @ts-expect-error It is another game's option.
  await talon.api.createGame({ game: "snapszer", options: { jokers: 2 } });
  // @ts-expect-error There is no such code.
  return error instanceof Refused && error.code === "not_you_turn";
}
