// Plays a match of each game through the generated Kotlin client.

import talon.apis.EventsApi
import talon.apis.GamesApi
import talon.apis.LobbyApi
import talon.apis.PlayersApi
import talon.apis.ServerApi
import talon.infrastructure.ApiClient
import talon.models.GameOptionOverrides
import talon.models.Naming
import talon.models.NewGame

fun main(args: Array<String>) {
    val url = args[0]
    ApiClient.accessToken = PlayersApi(url).signUp(Naming(name = "Kata")).accessToken
    val games = GamesApi(url)
    for (rules in ServerApi(url).getRules().games) {
        val options = if (rules.game != "chinchon") GameOptionOverrides(matchPoints = 3) else GameOptionOverrides(outAt = 40)
        var view = LobbyApi(url).createGame(NewGame(game = rules.game, options = options, bots = List(rules.minSeats - 1) { "regular" }))
        while (view.status == "active") {
            view = view.legalMoves.firstOrNull()?.let { games.makeMove(view.id, it) }
                ?: games.getGame(view.id, after = view.version.toInt(), wait = 5)
        }
        val events = EventsApi(url).listEvents(view.id, limit = 500).events
        println(
            "Kotlin: ${view.game} ended as ${view.endReason} against ${view.seats[1].bot}, " +
                "${view.state?.scores}; ${events.size} events from ${events[0].type}",
        )
    }
    ApiClient.defaultClient.dispatcher.executorService.shutdown()
}
