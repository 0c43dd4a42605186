// Chooses the screen, and shows what concerns all of them.

import { useCallback, useEffect, useState } from "react";
import { ScrollView, Text, TextInput } from "react-native";
import { Home } from "./Home";
import { Button, outcomeOf, styles } from "./parts";
import { Table } from "./Table";
import { talon, useWatched } from "./talon";

export function App() {
  const [player, isOnline] = [useWatched(talon.player), useWatched(talon.isOnline)];
  const [isRestored, setRestored] = useState(false);
  const [gameId, setGameId] = useState<string>();
  const [notice, setNotice] = useState("");
  const onError = useCallback((error: Error) => setNotice(error.message), []);

  useEffect(() => {
    // Before `restore`, so as to hear of games that ended while the app was closed.
    const unsubscribe = talon.updates.subscribe((update) => {
      if (update.type === "game" && update.view?.status === "finished") setNotice(outcomeOf(update.view));
    });
    talon.restore().then(() => setRestored(true), onError);
    return unsubscribe;
  }, [onError]);
  // What one player was shown is not for the next.
  const playerId = player?.id;
  useEffect(() => {
    setGameId(undefined);
    if (!playerId) setNotice("");
  }, [playerId]);

  const open = (id?: string) => {
    setNotice("");
    setGameId(id);
  };
  return (
    <ScrollView style={styles.felt} contentContainerStyle={styles.column}>
      {!isOnline && <Text style={styles.notice}>No connection. Your moves are kept, and sent when it is back.</Text>}
      {notice !== "" && <Text style={styles.notice}>{notice}</Text>}
      {isRestored && !player && <SignIn onError={onError} />}
      {player && !gameId && <Home player={player} onOpen={open} onError={onError} />}
      {player && gameId && <Table id={gameId} onClose={() => open()} onError={onError} />}
    </ScrollView>
  );
}

function SignIn({ onError }: { onError: (error: Error) => void }) {
  const [name, setName] = useState("");
  return (
    <>
      <Text style={styles.title}>Snapszer</Text>
      <TextInput style={styles.field} aria-label="Your name" placeholder="Your name" onChangeText={setName} />
      <Button label="Start" onPress={() => talon.signIn(name).catch(onError)} />
    </>
  );
}
