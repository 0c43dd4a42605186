// One game. It knows no rules: it draws the view, and offers the view's legal moves.

import { useState } from "react";
import { ActivityIndicator, Text, View } from "react-native";
import type { Move, SnapszerGameView } from "talon-sdk";
import { Button, opponentOf, PlayingCard, styles } from "./parts";
import { talon, useGame } from "./talon";

interface Props {
  id: string;
  onClose: () => void;
  onError: (error: Error) => void;
}

export function Table({ id, onClose, onError }: Props) {
  const view = useGame(id, onError);
  return (
    <>
      {!view && <ActivityIndicator />}
      {view?.game === "snapszer" && <Deal view={view} onError={onError} />}
      {view?.status === "aborted" && <Text style={styles.text}>This game was called off.</Text>}
      {view?.status === "waiting" && (
        <Button label="Stop looking" onPress={() => talon.api.leave(view.id).then(onClose, onError)} />
      )}
      <Button label="Back" onPress={onClose} />
    </>
  );
}

function Deal({ view, onError }: { view: SnapszerGameView; onError: Props["onError"] }) {
  // A turn is offered only once, however slow the network is.
  const [answered, setAnswered] = useState<SnapszerGameView>();
  const { state, seat } = view;
  if (!state) return <Text style={styles.text}>Looking for an opponent…</Text>;

  const moves = answered === view ? [] : view.legal_moves;
  function make(move: Move) {
    setAnswered(view);
    talon.move(view, move).catch((error) => {
      setAnswered(undefined);
      onError(error);
    });
  }
  const playOf = (card: string) => moves.find((move) => move.type === "play" && move.card === card);
  const others = moves.filter(({ type }) => type !== "play");
  return (
    <>
      <Text style={styles.title}>{`You ${state.scores[seat]} : ${state.scores[1 - seat]} ${opponentOf(view)}`}</Text>
      <Text
        style={styles.text}
      >{`Trumps: ${state.trump_suit}. Talon: ${state.talon_size}. Points: ${state.points}.`}</Text>
      <View style={styles.cards}>
        {state.trump_card && <PlayingCard card={state.trump_card} caption="trump" />}
        {state.lead && <PlayingCard card={state.lead} caption="led" />}
      </View>
      <View style={styles.cards}>
        {state.hand.map((card) => {
          const move = playOf(card);
          return <PlayingCard key={card} card={card} onPress={move && (() => make(move))} />;
        })}
      </View>
      {others.map((move) => {
        const label = Object.values(move).join(" ").replace("_", " ");
        return <Button key={label} testID="move" label={label} onPress={() => make(move)} />;
      })}
    </>
  );
}
