// The app's one client, and hooks that draw what it knows.

import AsyncStorage from "@react-native-async-storage/async-storage";
import { useCallback, useEffect, useState, useSyncExternalStore } from "react";
import { AppState, Platform } from "react-native";
import { type GameView, Talon } from "talon-sdk";

/** An Android emulator reaches your computer at this address. */
const LOCAL_SERVER = `http://${Platform.OS === "android" ? "10.0.2.2" : "127.0.0.1"}:8080`;

export const talon = new Talon(process.env.EXPO_PUBLIC_TALON_URL ?? LOCAL_SERVER, { store: AsyncStorage });

AppState.addEventListener("change", (state) => (state === "active" ? talon.resume() : talon.pause()));

/** The present value of `talon.player`, `talon.games` and the like. */
export function useWatched<T>(watched: { value: T; subscribe(listener: () => void): () => void }): T {
  const subscribe = useCallback((listener: () => void) => watched.subscribe(listener), [watched]);
  return useSyncExternalStore(subscribe, () => watched.value);
}

/** The latest view of a game. After a walkout it is that of the player's new table. */
export function useGame(id: string, onError: (error: Error) => void) {
  const [view, setView] = useState<GameView>();
  useEffect(() => {
    const leaving = new AbortController();
    const follow = async () => {
      // Each step also has the `events` that led to it, for animation.
      for await (const step of talon.follow(id, { signal: leaving.signal })) setView(step.view);
    };
    follow().catch(onError);
    return () => leaving.abort();
  }, [id, onError]);
  return view;
}
