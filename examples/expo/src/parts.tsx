// What the screens are drawn with.

import { Pressable, StyleSheet, Text } from "react-native";
import { type Card, type GameView, readCard } from "talon-sdk";

const SUITS: Record<string, string> = { hearts: "❤️", bells: "🔔", leaves: "🍃", acorns: "🌰" };

export const opponentOf = ({ seats, seat }: GameView) => seats[1 - seat].name ?? "someone";

export const outcomeOf = (view: GameView) =>
  `${view.winners?.includes(view.seat) ? "You won" : "You lost"} against ${opponentOf(view)}.`;

export function Button({ label, ...press }: { label: string; onPress: () => void; testID?: string }) {
  return (
    <Pressable role="button" style={styles.button} {...press}>
      <Text>{label}</Text>
    </Pressable>
  );
}

/** One in the hand has no caption, and is dimmed unless it can be played. */
export function PlayingCard({ card, caption, onPress }: { card: Card; caption?: string; onPress?: () => void }) {
  const { rank, suit = "" } = readCard(card);
  const style = [styles.card, !onPress && !caption && styles.dimmed];
  return (
    <Pressable role="button" aria-label={card} testID="move" style={style} disabled={!onPress} onPress={onPress}>
      <Text>{rank}</Text>
      <Text style={styles.suit}>{SUITS[suit]}</Text>
      <Text style={styles.small}>{caption ? `${suit}, ${caption}` : suit}</Text>
    </Pressable>
  );
}

export const styles = StyleSheet.create({
  felt: { backgroundColor: "#17563f" },
  column: { gap: 14, padding: 16, paddingTop: 64 },
  title: { color: "white", fontSize: 22, fontWeight: "bold" },
  text: { color: "white" },
  notice: { backgroundColor: "#ffe9a8", borderRadius: 8, padding: 12 },
  field: { backgroundColor: "white", borderRadius: 8, padding: 12 },
  button: { alignItems: "center", backgroundColor: "#f4f0e4", borderRadius: 8, padding: 14 },
  cards: { flexDirection: "row", gap: 6, justifyContent: "center", minHeight: 96 },
  card: { alignItems: "center", backgroundColor: "white", borderRadius: 6, padding: 8, width: 60 },
  dimmed: { opacity: 0.6 },
  suit: { fontSize: 28 },
  small: { fontSize: 11, textAlign: "center" },
});
