import java.util.Collections;
import java.util.List;
import talon.ApiClient;
import talon.ApiException;
import talon.api.EventsApi;
import talon.api.GamesApi;
import talon.api.LobbyApi;
import talon.api.PlayersApi;
import talon.api.ServerApi;
import talon.model.Event;
import talon.model.GameOptionOverrides;
import talon.model.GameRules;
import talon.model.GameView;
import talon.model.Naming;
import talon.model.NewGame;

/** Plays a match of each game through the generated Java client. */
public final class Play {
  private Play() {}

  public static void main(String[] args) throws ApiException {
    ApiClient client = new ApiClient();
    client.updateBaseUri(args[0]);
    String token = new PlayersApi(client).signUp(new Naming().name("Jan"), null).getAccessToken();
    client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
    GamesApi games = new GamesApi(client);
    for (GameRules rules : new ServerApi(client).getRules(null).getGames()) {
      GameOptionOverrides options = new GameOptionOverrides();
      options = rules.getGame().equals("chinchon") ? options.outAt(40) : options.matchPoints(3);
      List<String> bots = Collections.nCopies(rules.getMinSeats() - 1, "regular");
      NewGame request = new NewGame().game(rules.getGame()).options(options).bots(bots);
      GameView view = new LobbyApi(client).createGame(request, null);
      while (view.getStatus().equals("active")) {
        view =
            view.getLegalMoves().isEmpty()
                ? games.getGame(view.getId(), view.getVersion().intValue(), 30, null, null)
                : games.makeMove(view.getId(), view.getLegalMoves().get(0), null, null, null);
      }
      List<Event> events = new EventsApi(client).listEvents(view.getId(), 0, 0, 500).getEvents();
      System.out.printf(
          "Java: %s ended as %s against %s, %s; %d events from %s%n",
          view.getGame(),
          view.getEndReason(),
          view.getSeats().get(1).getBot(),
          view.getState().getScores(),
          events.size(),
          events.get(0).getType());
    }
  }
}
