// The player's games, and the ways to a new one.

import { ActivityIndicator, Text } from "react-native";
import type { GameView, Player } from "talon-sdk";
import { Button, opponentOf, styles } from "./parts";
import { talon, useWatched } from "./talon";

interface Props {
  player: Player;
  onOpen: (id: string) => void;
  onError: (error: Error) => void;
}

function describe(view: GameView) {
  if (view.status === "waiting") return "Looking for an opponent";
  return `${view.turn === view.seat ? "Your turn" : "Their turn"}: ${opponentOf(view)}`;
}

export function Home({ player, onOpen, onError }: Props) {
  const [games, status] = [[...useWatched(talon.games).values()], useWatched(talon.homeStatus)];
  const start = (request: Promise<GameView>) => request.then(({ id }) => onOpen(id), onError);
  return (
    <>
      <Text style={styles.title}>{player.name}</Text>
      {status === "loading" && <ActivityIndicator />}
      {status !== "loading" && games.length === 0 && <Text style={styles.text}>No games yet.</Text>}
      {games.map((view) => (
        <Button key={view.id} label={describe(view)} onPress={() => onOpen(view.id)} />
      ))}
      <Button label="Play a bot" onPress={() => start(talon.api.createGame({ game: "snapszer", bots: ["regular"] }))} />
      <Button label="Play anyone" onPress={() => start(talon.api.quickMatch({ game: "snapszer" }))} />
      <Button label="Sign out" onPress={() => talon.signOut().catch(onError)} />
    </>
  );
}
