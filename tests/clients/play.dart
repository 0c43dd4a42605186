// Plays a match of each game through the generated Dart client.

import 'package:talon/api.dart';

Future<void> main(List<String> args) async {
  final auth = HttpBearerAuth();
  final client = ApiClient(basePath: args[0], authentication: auth);
  final me = await PlayersApi(client).signUp(Naming(name: 'Dora'));
  auth.accessToken = me!.accessToken;
  final games = GamesApi(client);
  for (final rules in (await ServerApi(client).getRules())!.games) {
    final options = rules.game != 'chinchon'
        ? GameOptionOverrides(matchPoints: 3)
        : GameOptionOverrides(outAt: 40);
    final bots = List.filled(rules.minSeats - 1, 'regular');
    final request = NewGame(game: rules.game, options: options, bots: bots);
    var view = (await LobbyApi(client).createGame(request))!;
    while (view.status == 'active') {
      final next = view.legalMoves.isEmpty
          ? games.getGame(view.id, after: view.version, wait: 30)
          : games.makeMove(view.id, view.legalMoves.first);
      view = (await next)!;
    }
    final events =
        (await EventsApi(client).listEvents(view.id, limit: 500))!.events;
    print(
      'Dart: ${view.game} ended as ${view.endReason} against ${view.seats[1].bot}, '
      '${view.state!.scores}; ${events.length} events from ${events.first.type}',
    );
  }
  client.client.close();
}
